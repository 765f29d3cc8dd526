"""Measures the Python package beside ale-py and MinAtar, in one run.

    pip install . ale-py minatar
    python benches/gym.py

Contenders take turns, and each figure is the median of the rounds.
"""

import os
import statistics
import time
from collections.abc import Callable
from typing import Any

import ale_py
import gymnasium as gym
import minatar
import numpy as np

import encore_arcade

DEEP = ["Halls-Quest-v2", "Swarm-Arcade-v3", "Breakout-Arcade-v3", "Eater-Chase-v2"]
ENVS = 64
ROUNDS = int(os.environ.get("ENCORE_ROUNDS", "31"))
#: How long each contender plays in a round, in seconds.
TURN = 0.25
ALL_CORES = os.sched_getaffinity(0)
ONE_CORE = {min(ALL_CORES)}

#: Plays a turn of random actions, and gives the steps that it took a second.
Contender = Callable[[], float]


def timed(
    step: Callable[[Any], object], actions: Any, each: int, cores: set[int]
) -> Contender:
    """A contender whose every call of `step` takes `each` steps."""

    def contend() -> float:
        os.sched_setaffinity(0, cores)
        begun, calls = time.perf_counter(), 0
        while time.perf_counter() - begun < TURN:
            for _ in range(max(1, 256 // each)):
                step(actions[calls % len(actions)])
                calls += 1
        return calls * each / (time.perf_counter() - begun)

    return contend


def vector(envs: Any, cores: set[int] = ONE_CORE) -> Contender:
    envs.reset(seed=0)
    actions = np.random.default_rng(0).integers(
        envs.single_action_space.n, size=(4096, ENVS)
    )
    return timed(envs.step, actions, ENVS, cores)


def single(env: Any) -> Contender:
    def step(action: int) -> None:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()

    env.reset(seed=0)
    actions = np.random.default_rng(0).integers(env.action_space.n, size=65536)
    return timed(step, actions.tolist(), 1, ONE_CORE)


def minatar_breakout() -> Contender:
    env = minatar.Environment("breakout")

    def step(action: int) -> None:
        if env.act(action)[1]:
            env.reset()
        env.state()

    actions = np.random.default_rng(0).choice(env.minimal_action_set(), 65536)
    return timed(step, actions.tolist(), 1, ONE_CORE)


def contenders() -> dict[str, Contender]:
    gym.register_envs(ale_py)
    # A thread keeps to the cores that it was started on.
    os.sched_setaffinity(0, ONE_CORE)
    every = {
        "ale vector": vector(ale_py.AtariVectorEnv("breakout", ENVS, num_threads=1)),
        "ale single": single(gym.make("ALE/Breakout-v5")),
        "minatar": minatar_breakout(),
    }
    grey = {"obs_type": "grayscale", "stack": 4}
    for name in DEEP:
        env_id = f"Encore/{name}"
        os.sched_setaffinity(0, ALL_CORES)
        every[f"{name} two"] = vector(
            gym.make_vec(env_id, ENVS, num_threads=2, **grey), ALL_CORES
        )
        every[f"{name} grey"] = vector(gym.make_vec(env_id, ENVS, **grey))
        every[f"{name} objects"] = vector(gym.make_vec(env_id, ENVS))
        every[f"{name} single"] = single(gym.make(env_id))
    return every


def main() -> None:
    every = contenders()
    rounds = [
        {name: contend() for name, contend in every.items()} for _ in range(ROUNDS)
    ]
    rate = {name: statistics.median(it[name] for it in rounds) for name in every}
    print(f"Encore {encore_arcade.__version__}. Steps a second, and times the peer.\n")
    for peer in ["ale vector", "ale single", "minatar"]:
        print(f"{peer}: {rate[peer]:,.0f}")
    print("\n| edition | 64 `objects` | 64 `grayscale` | one `objects` | two threads |")
    print("| --- | --- | --- | --- | --- |")
    for name in DEEP:
        peers = {
            "objects": "ale vector",
            "grey": "ale vector",
            "single": "ale single",
            "two": f"{name} grey",
        }
        cells = []
        for work, peer in peers.items():
            ours = f"{name} {work}"
            ratio = statistics.median(it[ours] / it[peer] for it in rounds)
            cells.append(f"{rate[ours]:,.0f} ({ratio:.3g}x)")
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
