"""Trains PPO to play Eater's `countdown`, in a few minutes on two cores.

    pip install ".[sb3]"
    python examples/train_ppo.py

It prints a learning curve, and saves an episode as agent.replay and agent.html.
"""

import argparse
from collections.abc import Callable
from typing import Any

import gymnasium as gym
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor

import encore_arcade
from encore_arcade.sb3 import EncoreVecEnv

ENV_ID = "Encore/Eater-Countdown-v1"
#: Training draws its games from the seeds below 10**9, so it never sees these.
TEST_SEEDS = [10**9 + n for n in range(32)]


class Nearest(BaseFeaturesExtractor):
    """Shows the network only the gauges and the nearest objects."""

    def __init__(self, space: gym.spaces.Box) -> None:
        super().__init__(space, space.low[..., encore_arcade.NEAREST].size)

    def forward(self, obs: torch.Tensor) -> torch.Tensor:
        return obs[..., encore_arcade.NEAREST].flatten(1)


def mean_score(act: Callable[[Any], Any]) -> float:
    """Plays each test seed once. Every game of this mode lasts a minute."""
    envs = gym.make_vec(ENV_ID, num_envs=len(TEST_SEEDS))
    obs, info = envs.reset(options={"seed": TEST_SEEDS})
    ended = np.array(False)
    while not ended.all():
        obs, _, ended, _, info = envs.step(act(obs))
    return float(info["score"].mean())


def main(steps: int) -> None:
    envs = EncoreVecEnv(ENV_ID, num_envs=64)
    model = PPO(
        "MlpPolicy",
        envs,
        n_steps=64,
        batch_size=512,
        n_epochs=4,
        gamma=0.95,
        learning_rate=5e-4,
        ent_coef=0.002,
        policy_kwargs={"features_extractor_class": Nearest},
        seed=0,
    )
    count = envs.action_space.n
    rng = np.random.default_rng(0)
    print("medals:", encore_arcade.medals(ENV_ID))
    print("random:", mean_score(lambda obs: rng.integers(count, size=len(obs))))
    for _ in range(10):
        model.learn(steps // 10, reset_num_timesteps=False)
        score = mean_score(lambda obs: model.predict(obs)[0])
        print(f"{model.num_timesteps} steps: {score:.1f}", flush=True)

    env = gym.make(ENV_ID)
    obs, _ = env.reset(options={"seed": TEST_SEEDS[0]})
    terminated = False
    while not terminated:
        obs, _, terminated, _, _ = env.step(model.predict(obs)[0])
    episode = env.get_wrapper_attr("replay")()
    episode.save("agent.replay")
    episode.save_page("agent.html")
    print(episode)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=2_000_000)
    main(parser.parse_args().steps)
