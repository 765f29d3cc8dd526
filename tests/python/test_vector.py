"""The native vector environment."""

import multiprocessing
import pickle
import resource
import subprocess
import sys
import threading

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

from encore_arcade import EncoreVectorEnv
from support import CHASE, DEEP, HALLS, SWARM


def rollout(envs, steps):
    """Random steps. Those that end are reset by hand, if nothing else will."""
    rng = np.random.default_rng(0)
    for _ in range(steps):
        step = envs.step(rng.integers(envs.single_action_space.n, size=envs.num_envs))
        yield step
        ended = step[2] | step[3]
        if ended.any() and envs.metadata["autoreset_mode"] is AutoresetMode.DISABLED:
            yield envs.reset(options={"reset_mask": ended})


def assert_same(ours, theirs):
    """Values in an info count only where their mask says so."""
    if isinstance(theirs, tuple | list):
        for pair in zip(ours, theirs, strict=True):
            assert_same(*pair)
    elif isinstance(theirs, dict):
        assert ours.keys() == theirs.keys()
        for key in (key for key in theirs if not key.startswith("_")):
            mask = theirs[f"_{key}"]
            assert np.array_equal(ours[f"_{key}"], mask)
            if isinstance(theirs[key], dict):
                assert_same(ours[key], theirs[key])
            else:
                assert_same(list(ours[key][mask]), list(theirs[key][mask]))
    else:
        assert np.array_equal(ours, theirs)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("obs_type", ["objects", "grayscale"])
def test_it_does_what_gymnasiums_own_loop_does(mode, obs_type):
    kwargs = {"num_envs": 3, "obs_type": obs_type, "stack": 2, "frameskip": 30}
    ours = gym.make_vec(HALLS, autoreset_mode=mode, **kwargs)
    loop = gym.make_vec(
        HALLS,
        vectorization_mode="sync",
        vector_kwargs={"autoreset_mode": mode},
        **kwargs,
    )
    assert (ours.observation_space, ours.action_space) == (
        loop.observation_space,
        loop.action_space,
    )
    assert_same(ours.reset(seed=5), loop.reset(seed=5))
    ends = 0
    for pair in zip(rollout(ours, 300), rollout(loop, 300), strict=True):
        assert_same(*pair)
        ends += len(pair[0]) == 5 and pair[0][2].sum()
    assert ends >= 3


@pytest.mark.parametrize("env_id", DEEP)
def test_threads_change_nothing(env_id):
    def results(threads):
        envs = gym.make_vec(
            env_id, 7, num_threads=threads, obs_type="grayscale", frameskip=40
        )
        return [envs.reset(seed=1), *rollout(envs, 100)]

    for threads in (2, 5):
        assert_same(results(threads), results(1))


@pytest.mark.parametrize("obs_type", ["objects", "grayscale", "rgb"])
@pytest.mark.parametrize("stack", [None, 3])
def test_an_observation_keeps_nothing_that_was_in_its_memory(obs_type, stack):
    # The module takes `numpy.empty` at its first use, so this needs a new process.
    script = f"""
import sys
import gymnasium as gym, numpy as np, encore_arcade
envs = gym.make_vec({SWARM!r}, 3, obs_type={obs_type!r}, stack={stack}, num_threads=2)
np.empty = lambda shape, dtype: np.full(shape, int(sys.argv[1]), dtype)
first, _ = envs.reset(seed=1)
stepped, *_ = envs.step([0, 1, 2])
recalled, _ = envs.reset(options={{"reset_mask": np.array([True, False, False])}})
sys.stdout.buffer.write(first.tobytes() + stepped.tobytes() + recalled.tobytes())
"""
    clean, dirty = (
        subprocess.check_output([sys.executable, "-c", script, litter])
        for litter in ("0", "77")
    )
    assert clean == dirty


def test_python_goes_on_during_a_step():
    envs = gym.make_vec(SWARM, 2_000, obs_type="grayscale", frameskip=600)
    envs.reset(seed=1)
    stepping = threading.Thread(target=envs.step, args=[np.zeros(2_000, int)])
    stepping.start()
    # Only while native code is stepping it, and this thread can run, is it refused.
    with pytest.raises(RuntimeError, match="borrowed"):
        while stepping.is_alive():
            envs._batch.__reduce__()
    stepping.join()


def test_it_pickles_and_survives_a_fork():
    envs = gym.make_vec(CHASE, 4, num_threads=2, stack=3, frameskip=50)
    envs.reset(seed=1)
    list(rollout(envs, 20))
    copy = pickle.loads(pickle.dumps(envs))
    child = multiprocessing.get_context("fork").Process(
        target=lambda: list(rollout(envs, 5)), daemon=True
    )
    child.start()
    child.join(60)
    assert child.exitcode == 0
    assert_same(list(rollout(copy, 200)), list(rollout(envs, 200)))


def test_memory_is_flat_over_ten_million_steps():
    def memory_after(steps):
        for _ in rollout(envs, steps // 64):
            pass
        with open("/proc/self/statm") as statm:
            return int(statm.read().split()[1]) * resource.getpagesize()

    envs = gym.make_vec(SWARM, 64)
    envs.reset(seed=1)
    early = memory_after(1_000_000)
    assert memory_after(9_000_000) - early < 2 << 20


def test_a_wrong_call_is_named_and_changes_nothing():
    envs = gym.make_vec(HALLS, 2, autoreset_mode="Disabled", frameskip=600)
    with pytest.raises(gym.error.ResetNeeded, match="no episode in environment 0"):
        envs.step([0, 0])
    assert list(envs.reset(options={"seed": [7, 8]})[1]["seed"]) == [7, 8]
    for call, error, words in [
        (lambda: envs.step([0]), ValueError, r"shape \(2,\)"),
        (lambda: envs.step([0.0, 1.0]), TypeError, "whole numbers"),
        (lambda: envs.step([0, 99]), ValueError, "no action 99"),
        (lambda: envs.reset(seed=[1, 2, 3]), ValueError, "or a list of 2, not a"),
        (
            lambda: gym.make_vec(SWARM, autoreset_mode="same_step"),
            ValueError,
            "one of 'NextStep', 'SameStep', 'Disabled'",
        ),
        (lambda: envs.reset(options={"reset_mask": [1]}), ValueError, "2 booleans"),
        (lambda: gym.make_vec(HALLS, 2, num_threads=0), ValueError, "num_threads"),
        (
            lambda: gym.make_vec(HALLS, 9_999, obs_type="rgb", stack=9),
            ValueError,
            "4 GiB",
        ),
    ]:
        with pytest.raises(error, match=words):
            call()
    assert envs.step([0, 0])[4]["tick"].max() <= 600
    with pytest.raises(gym.error.ResetNeeded, match="has ended"):
        for _ in range(200):
            envs.step([0, 0])


def test_one_whose_arguments_were_refused_can_be_closed():
    envs = EncoreVectorEnv.__new__(EncoreVectorEnv)
    with pytest.raises(ValueError, match="num_envs"):
        envs.__init__("eater", "chase", 2, num_envs=0)
    envs.close()
    assert envs.closed
