"""Stable-Baselines3, and the Python in the manual."""

import os
import re
import runpy
import subprocess
import sys

import gymnasium as gym
import numpy as np
import pytest
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import DummyVecEnv

from encore_arcade import Replay
from encore_arcade.sb3 import EncoreVecEnv
from support import HALLS, REPO, SWARM, encore

COUNTDOWN = "Encore/Eater-Countdown-v1"
#: A block of Python, and perhaps what it prints.
EXAMPLE = r"```python\n(.*?)```(?:\s*```text\n(.*?)```)?"


def test_the_adapter_does_what_sb3s_own_loop_does():
    ours = EncoreVecEnv(HALLS, 3, frameskip=30)
    loop = DummyVecEnv([lambda: gym.make(HALLS, frameskip=30)] * 3)
    for envs in (ours, loop):
        envs.seed(4)
    assert np.array_equal(ours.reset(), loop.reset())
    ends = 0
    for actions in np.random.default_rng(0).integers(10, size=(300, 3)):
        (*arrays, infos), (*expected, theirs) = ours.step(actions), loop.step(actions)
        assert all(map(np.array_equal, arrays, expected))
        for info, its in zip(infos, theirs, strict=True):
            assert all(
                np.array_equal(info.get(key, False), value)
                for key, value in its.items()
            )
        ends += arrays[2].sum()
    assert ends >= 3


def test_a_convolutional_policy_takes_stacked_pictures():
    envs = EncoreVecEnv(SWARM, 2, obs_type="grayscale", stack=4)
    assert (
        PPO("CnnPolicy", envs, n_steps=16, batch_size=32, n_epochs=1)
        .learn(32)
        .num_timesteps
        == 32
    )


def test_training_logs_the_return_of_each_episode(tmp_path):
    envs = EncoreVecEnv(COUNTDOWN, 2, frameskip=60, record_dir=tmp_path)
    # Each game lasts 60 of these steps.
    model = PPO("MlpPolicy", envs, n_steps=64, n_epochs=1, seed=0).learn(128)
    scores = sorted(Replay.load(path).score for path in tmp_path.iterdir())
    assert sorted(it["r"] for it in model.ep_info_buffer) == scores
    assert len(scores) == 2
    with pytest.raises(TypeError, match="leave out autoreset_mode"):
        EncoreVecEnv(COUNTDOWN, autoreset_mode="SameStep")


def test_the_examples_extractor_takes_a_stack():
    nearest = runpy.run_path(REPO / "examples/train_ppo.py")["Nearest"]
    envs = EncoreVecEnv(COUNTDOWN, 2, stack=3)
    extractor = nearest(envs.observation_space)
    features = extractor(torch.as_tensor(envs.reset()))
    assert features.shape == (2, extractor.features_dim) == (2, 3 * 352)


def run(tmp_path, *args):
    path = f"{REPO / 'target/debug'}{os.pathsep}{os.environ['PATH']}"
    env = {**os.environ, "PATH": path, "ENCORE_HOME": str(tmp_path)}
    ran = subprocess.run(
        [sys.executable, *args],
        check=False,
        cwd=tmp_path,
        env=env,
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


def test_even_a_short_training_scores_three_times_random_play(tmp_path):
    said = run(tmp_path, REPO / "examples/train_ppo.py", "--steps", "200000")
    random = float(re.search(r"random: (.*)", said)[1])
    assert float(re.findall(r"steps: (.*)", said)[-1]) >= 3 * random > 0
    assert encore("verify", tmp_path / "agent.replay").startswith("ok")


def examples(page, *, of_ray=False):
    blocks = re.findall(EXAMPLE, (REPO / page).read_text(), re.DOTALL)
    return [block for block in blocks if ("from ray" in block[0]) == of_ray]


@pytest.mark.parametrize(
    "page", ["README.md", "docs/agents.md", "docs/reference/objects.md"]
)
def test_the_python_of_a_page_runs_and_prints_what_it_says(page, tmp_path):
    blocks = examples(page)
    assert blocks
    said = run(tmp_path, "-c", "\n".join(code for code, _ in blocks))
    assert all(output in said for _, output in blocks), said


@pytest.mark.ray
def test_the_example_of_ray_trains_on_whole_episodes(tmp_path):
    [(code, _)] = examples("docs/agents.md", of_ray=True)
    returns = run(tmp_path, "-c", code).splitlines()[-3:]
    assert len(returns) == 3 and all(float(mean) > 0 for mean in returns)
