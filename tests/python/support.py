"""What several files of tests need."""

import json
import os
import subprocess
from pathlib import Path

import gymnasium as gym
import numpy as np

import encore_arcade

REPO = Path(__file__).parents[2]
DEEP = [
    "Encore/Halls-Quest-v2",
    "Encore/Swarm-Arcade-v3",
    "Encore/Breakout-Arcade-v3",
    "Encore/Eater-Chase-v2",
]
HALLS, SWARM, BREAKOUT, CHASE = DEEP
OBS_TYPES = ["objects", "grayscale", "rgb"]


def make(env_id, **kwargs):
    """By its spec, so that Gymnasium does not say that a newer edition exists."""
    return gym.make(gym.spec(env_id), **kwargs).unwrapped


def encore(*args, home=None):
    """What the program, as `cargo build` leaves it, prints."""
    env = {**os.environ, "ENCORE_HOME": str(home or os.devnull)}
    command = [REPO / "target/debug/encore", *map(str, args)]
    return subprocess.run(
        command, env=env, check=True, capture_output=True, text=True
    ).stdout


def encore_json(*args):
    return [json.loads(line) for line in encore(*args).splitlines()]


def play(env, steps, seed=0):
    """Random steps, up to the episode's end."""
    for action in np.random.default_rng(seed).integers(env.action_space.n, size=steps):
        step = env.step(action)
        yield step
        if step[2] or step[3]:
            return


def demo_of(env_id):
    """The committed run of an edition."""
    game, mode, rules = gym.spec(env_id).kwargs.values()
    name = mode if rules == 1 else f"{mode}-{rules}"
    return encore_arcade.Replay.load(REPO / f"replays/{game}/{name}.replay")
