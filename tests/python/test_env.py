"""One environment, as Gymnasium and the manual define it."""

import copy
import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import encore_arcade
from support import (
    BREAKOUT,
    CHASE,
    DEEP,
    HALLS,
    OBS_TYPES,
    SWARM,
    encore_json,
    make,
    play,
)


def test_every_mode_of_the_program_is_registered():
    [games] = encore_json("games", "--json")
    modes = {(game["id"], mode) for game in games for mode in game["modes"]}
    specs = [gym.spec(env_id).kwargs for env_id in encore_arcade.ENV_IDS]
    assert {(it["game"], it["mode"]) for it in specs} == modes
    assert {"Encore/Swarm-Arcade-v1", "Encore/Swarm-Arcade-v2", SWARM} <= set(
        encore_arcade.ENV_IDS
    )


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("obs_type", OBS_TYPES)
@pytest.mark.parametrize("env_id", encore_arcade.ENV_IDS)
def test_check_env_passes_without_warnings(env_id, obs_type):
    check_env(make(env_id, obs_type=obs_type, render_mode="rgb_array"))


@pytest.mark.parametrize("env_id", encore_arcade.ENV_IDS)
def test_rewards_add_up_to_what_ranks_a_run(env_id):
    env = make(env_id)
    _, first = env.reset(seed=1)
    steps = list(play(env, 3_000))
    info = steps[-1][4]
    is_race = any(f"Eater-{mode}" in env_id for mode in ["Classic", "Maze", "Blaster"])
    expected = info["score"] - first["score"] - (info["tick"] / 60 if is_race else 0)
    assert sum(step[1] for step in steps) == pytest.approx(expected)
    assert first["score"] == (1 if "Halls" in env_id and "Quest" not in env_id else 0)


def test_idling_in_a_race_is_truncated_and_worse_than_any_win():
    env = make("Encore/Eater-Classic-v1", frameskip=7)
    env.reset(seed=1)
    total, truncated = 0, False
    while not truncated:
        _, reward, terminated, truncated, info = env.step(0)
        total += reward
        assert not terminated
    assert info["tick"] == 108_000
    assert total == pytest.approx(-1_800)


def test_actions_are_the_buttons_of_a_mode_and_no_cheat():
    assert make(BREAKOUT).get_action_meanings() == [
        "NOOP",
        "LEFT",
        "RIGHT",
        "FIRE",
        "LEFTFIRE",
        "RIGHTFIRE",
    ]
    assert make(CHASE).get_action_meanings() == ["NOOP", "LEFT", "RIGHT", "UP", "DOWN"]
    assert make("Encore/Eater-Blaster-v1").action_space.n == 18


def test_a_seed_decides_the_stream_and_an_option_the_game():
    env = make(SWARM)
    streams = [
        [env.reset(seed=seed)[1]["seed"], env.reset()[1]["seed"]] for seed in (1, 1, 2)
    ]
    assert streams[0] == streams[1]
    assert len({*streams[0], *streams[2]}) == 4
    assert make(SWARM).reset()[1]["seed"] != make(SWARM).reset()[1]["seed"]
    assert env.reset(options={"seed": 2**64 - 1})[1]["seed"] == 2**64 - 1


def test_an_exact_seed_is_the_programs_game(tmp_path):
    env = make(HALLS)
    env.reset(options={"seed": 7})
    env.step(env.get_action_meanings().index("UP"))
    (tmp_path / "a.tape").write_text(
        "game: halls\nmode: quest\nrules: 2\nseed: 7\n4 up\n"
    )
    assert (
        encore_json("trace", tmp_path / "a.tape", "--lean")[-1]["state"] == env.state()
    )


@pytest.mark.parametrize("obs_type", OBS_TYPES)
def test_a_stack_holds_the_last_observations_oldest_first(obs_type):
    plain, stacked = (
        make(SWARM, obs_type=obs_type, stack=stack) for stack in (None, 3)
    )
    for seed in (1, 2):
        seen = [plain.reset(seed=seed)[0]] * 3
        assert np.array_equal(stacked.reset(seed=seed)[0], seen)
        for one, many in zip(play(plain, 9), play(stacked, 9), strict=True):
            seen.append(one[0])
            assert np.array_equal(many[0], seen[-3:])


@pytest.mark.parametrize("env_id", DEEP)
def test_grayscale_is_the_mean_brightness_of_each_area(env_id):
    env = make(env_id, obs_type="grayscale", render_mode="rgb_array")
    env.reset(seed=1)
    *_, (obs, *_) = play(env, 40)
    luma = env.render().astype(np.int64) @ [77, 150, 29]
    fine = luma.repeat(7, axis=0).repeat(21, axis=1)
    sums = fine.reshape(84, 20, 84, 80).sum(axis=(1, 3))
    whole = 20 * 80 * 256
    assert np.array_equal(obs, (sums + whole // 2) // whole)


@pytest.mark.parametrize(
    "way", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_goes_on_as_the_original_does(way):
    env = gym.make(CHASE, obs_type="grayscale", stack=4)
    way(env).reset()
    env.reset(seed=1)
    list(play(env, 30))
    other = way(env)
    assert data_equivalence(list(play(env, 50)), list(play(other, 50)), exact=True)
    assert data_equivalence(env.reset(), other.reset(), exact=True)


def test_a_state_can_be_gone_back_to_in_any_like_environment():
    env, other = (make(SWARM, stack=2) for _ in range(2))
    env.reset(seed=1)
    *_, (seen, *_) = play(env, 30)
    state = env.clone_state()
    first = list(play(env, 50))
    for it, saved in [(env, state), (other, pickle.loads(pickle.dumps(state)))]:
        assert np.array_equal(it.restore_state(saved), seen)
        assert data_equivalence(list(play(it, 50)), first, exact=True)
        assert it.replay().ticks == 4 * 80
    with pytest.raises(ValueError, match="another environment"):
        make(CHASE, stack=2).restore_state(state)
    with pytest.raises(TypeError, match=r"what clone_state\(\) gave, not a dict"):
        env.restore_state(env.state())


@pytest.mark.parametrize(
    ("kwargs", "error", "words"),
    [
        ({"obs_type": "ram"}, ValueError, "obs_type must be"),
        ({"frameskip": 0}, ValueError, "frameskip must be from 1"),
        ({"frameskip": 2.5}, TypeError, "frameskip must be a whole number"),
        ({"stack": 10**9}, ValueError, "stack must be from 1 to 64"),
        ({"rules": 9}, ValueError, "no rules 9"),
        ({"record_dir": __file__}, FileExistsError, "test_env.py"),
    ],
)
def test_a_wrong_argument_is_named(kwargs, error, words):
    with pytest.raises(error, match=words):
        make(SWARM, **kwargs)


def test_a_wrong_call_is_named_and_changes_nothing():
    env = make(HALLS)
    with pytest.raises(gym.error.ResetNeeded, match="no episode yet"):
        env.step(0)
    for call in (env.state, env.clone_state, env.replay):
        with pytest.raises(RuntimeError, match="call reset"):
            call()
    env.reset(seed=1)
    for call, error, words in [
        (lambda: env.step(10), ValueError, "no action 10: they are 0 to 9"),
        (lambda: env.step(-1), ValueError, "no action -1"),
        (lambda: env.step(1.0), TypeError, "action must be a whole number"),
        (lambda: env.step("LEFT"), TypeError, "action must be .*, not 'LEFT'"),
        (lambda: env.reset(seed=-1), ValueError, "seed must be from 0"),
        (lambda: env.reset(seed="7"), TypeError, "seed must be a whole number"),
        (lambda: env.reset(options={"sed": 7}), ValueError, "no option 'sed'"),
        (env.render, RuntimeError, "render_mode"),
    ]:
        with pytest.raises(error, match=words):
            call()
    assert env.step(0)[4]["tick"] == 4
    list(play(env, 10**5))
    with pytest.raises(gym.error.ResetNeeded, match="has ended"):
        env.step(0)
