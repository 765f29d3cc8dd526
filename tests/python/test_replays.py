"""Episodes as replays, and replays as demonstrations."""

import pickle
import subprocess
import sys
from collections import Counter

import gymnasium as gym
import numpy as np
import pytest

from encore_arcade import Replay, medals
from support import (
    BREAKOUT,
    CHASE,
    DEEP,
    HALLS,
    REPO,
    SWARM,
    encore,
    encore_json,
    make,
    play,
)


def test_100_recorded_episodes_verify_with_the_scores_that_python_saw(tmp_path):
    seen = Counter()
    for env_id in DEEP:
        envs = gym.make_vec(env_id, 5, num_threads=2, record_dir=tmp_path / "new/runs")
        envs.reset(seed=1)
        envs.action_space.seed(1)
        goal = seen.total() + 25
        while seen.total() < goal:
            _, _, terminated, truncated, info = envs.step(envs.action_space.sample())
            for n in np.flatnonzero(terminated | truncated):
                seen[
                    int(info["seed"][n]), int(info["score"][n]), int(info["tick"][n])
                ] += 1
        envs.close()
    verdicts = encore_json("verify", "--json", tmp_path)
    assert {(it["status"], it["source"]) for it in verdicts} == {("ok", "bot")}
    # Closing also keeps the episodes that had not ended.
    verdicts = [it for it in verdicts if not it["message"].startswith("quit")]
    score_of = lambda it: int(it["message"].split("score ")[1].split(",")[0])  # noqa: E731
    assert Counter((it["seed"], score_of(it), it["ticks"]) for it in verdicts) == seen
    assert seen.total() >= 100


def test_an_episode_that_is_left_early_is_recorded_once(tmp_path):
    env = make(SWARM, record_dir=tmp_path)
    for steps in (3, 0, 5):
        env.reset(options={"seed": 7})
        list(play(env, steps))
    env.close()
    env.close()
    assert [Replay.load(path).ticks for path in sorted(tmp_path.iterdir())] == [12, 20]


def test_a_search_records_the_way_that_it_ends_on(tmp_path):
    env = make(SWARM, record_dir=tmp_path)
    env.reset(options={"seed": 7})
    list(play(env, 5))
    fork = env.clone_state()
    for steps in (1, 2, 3):
        list(play(env, steps))
        env.restore_state(fork)
    env.close()
    assert [Replay.load(path).ticks for path in tmp_path.iterdir()] == [20]


def test_an_episode_is_recorded_when_another_game_is_restored(tmp_path):
    env = make(SWARM, record_dir=tmp_path)
    env.reset(options={"seed": 7})
    list(play(env, 5))
    other = env.clone_state()
    env.reset(options={"seed": 8})
    list(play(env, 3))
    env.restore_state(other)
    env.close()
    replays = [Replay.load(path) for path in sorted(tmp_path.iterdir())]
    assert [(it.seed, it.ticks) for it in replays] == [(7, 20), (8, 12)]


def test_episodes_are_recorded_even_if_nothing_is_closed(tmp_path):
    script = f"""
import pickle, sys
import gymnasium as gym, encore_arcade
def stepped(env, steps):
    env.reset(seed=1)
    for _ in range(steps):
        env.step(env.action_space.sample())
    return env
kwargs = {{"id": {SWARM!r}, "record_dir": sys.argv[1]}}
stepped(gym.make(**kwargs), 1)
kept = stepped(gym.make(**kwargs), 2)
copy = stepped(pickle.loads(pickle.dumps(kept)), 3)
many = stepped(gym.make_vec(num_envs=2, num_threads=2, **kwargs), 4)
"""
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)
    ticks = sorted(Replay.load(path).ticks for path in tmp_path.iterdir())
    assert ticks == [4, 8, 12, 16, 16]


def test_a_path_may_start_from_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    env = make(SWARM, record_dir="~/runs")
    env.reset(seed=1)
    env.step(0)
    env.save_replay("~/a.replay")
    Replay.load("~/a.replay").save_page("~/a.html")
    env.close()
    assert [path.name for path in tmp_path.iterdir()] == ["home"]
    names = {path.name for path in (tmp_path / "home").iterdir()}
    assert names == {"runs", "a.replay", "a.html"}
    assert len(list((tmp_path / "home/runs").iterdir())) == 1


def test_an_episode_reads_back_as_its_own_steps(tmp_path):
    env = make(HALLS, stack=2)
    env.reset(seed=3)
    played = list(play(env, 2_000))
    env.save_replay(tmp_path / "a.replay")
    replay = pickle.loads(pickle.dumps(Replay.load(tmp_path / "a.replay")))
    assert (replay.env_id, replay.outcome, replay.score) == (
        HALLS,
        "lost",
        played[-1][4]["score"],
    )
    actions = np.random.default_rng(0).integers(env.action_space.n, size=2_000)
    for step, (obs, reward, terminated, *_), action in zip(
        replay.steps(stack=2), played, actions[: len(played)], strict=True
    ):
        assert (step.action, step.reward, step.terminated, step.exact) == (
            action,
            reward,
            terminated,
            True,
        )
        assert np.array_equal(step.next_obs, obs)


@pytest.mark.parametrize("env_id", DEEP)
def test_a_bots_actions_earn_its_score_in_an_environment(env_id):
    replay, env = Replay.by_bot(env_id, "novice", seed=7), make(env_id, frameskip=1)
    env.reset(options={"seed": 7})
    assert (
        sum(env.step(step.action)[1] for step in replay.steps(frameskip=1))
        == replay.score
        > 0
    )


def test_a_mouse_reads_as_arrows_that_are_not_exact():
    steps = list(Replay.by_bot(BREAKOUT, "flawless").steps())
    assert {1, 2} <= {step.action for step in steps if not step.exact}


def test_medals_are_the_programs():
    assert medals(CHASE) == {"bronze": 5_600, "silver": 26_000, "gold": 50_000}
    assert medals("Encore/Halls-Classic-v1") == {}
    with pytest.raises(ValueError, match="depend on its seed"):
        medals("Encore/Eater-Maze-v1")
    said = encore("medals", "--game", "eater", "--mode", "maze", "--seed", 7, "--json")
    assert all(
        str(ticks) in said for ticks in medals("Encore/Eater-Maze-v1", seed=7).values()
    )


def test_a_page_holds_the_run(tmp_path):
    replay = Replay.by_bot(CHASE, "novice")
    replay.save_page(tmp_path / "a.html")
    assert Replay.load(tmp_path / "a.html").score == replay.score
    shown = replay._repr_html_()
    assert shown.startswith("<iframe") and shown.count("<") == 2
    # `tests/page/own.test.js` opens this.
    (REPO / "target/tmp/own-notebook.html").write_text(
        f"<!doctype html><title>Notebook</title>{shown}", "utf-8"
    )


def test_a_bad_file_or_name_is_refused(tmp_path):
    Replay.by_bot(CHASE, "novice").save(tmp_path / "a.replay")
    (tmp_path / "cut.replay").write_bytes((tmp_path / "a.replay").read_bytes()[:-9])
    for call, error, words in [
        (lambda: Replay.load(tmp_path / "none"), FileNotFoundError, "none"),
        (lambda: Replay.load(tmp_path / "cut.replay"), ValueError, "without an end"),
        (lambda: Replay("a.replay"), TypeError, "Replay.load"),
        (lambda: Replay.by_bot(CHASE, "pro"), ValueError, "skill must be"),
        (lambda: Replay.by_bot("Pong"), ValueError, "there is no 'Pong'"),
        (
            lambda: Replay.by_bot(CHASE).save(tmp_path / "no/a"),
            OSError,
            "does not exist",
        ),
        (lambda: Replay.by_bot(CHASE).save(tmp_path / "a.gif"), ValueError, "export"),
    ]:
        with pytest.raises(error, match=words):
            call()
