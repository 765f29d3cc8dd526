"""The `objects` observation holds what the state says that a player can see."""

import hashlib
from collections import Counter

import numpy as np
import pytest

import encore_arcade
from encore_arcade import NEAREST, read_objects
from support import BREAKOUT, CHASE, HALLS, REPO, SWARM, demo_of, make, play


def states(env_id, steps=400):
    env = make(env_id)
    for seed in range(3):
        env.reset(seed=seed)
        for obs, *_ in play(env, steps, seed):
            yield env.state(), read_objects(env_id, obs)


def of(seen, role):
    return [it for it in seen.objects if it["role"] == role]


@pytest.mark.parametrize("env_id", encore_arcade.ENV_IDS)
def test_over_a_whole_game_nothing_is_left_out_or_out_of_bounds(env_id):
    most = 0
    for step in demo_of(env_id).steps():
        assert np.abs(step.obs).max() <= 8
        assert step.obs[3] == 0, "the gauge left_out"
        most = max(most, np.count_nonzero(step.obs[NEAREST.stop :: 10]))
    # A quarter of the shared rows is still free.
    assert most <= 224 * 3 // 4


def test_swarm_has_every_threat_with_its_velocity():
    for state, seen in states(SWARM):
        bodies = state["enemies"] + state["enemy_shots"]
        expected = Counter(
            (it["x"] - state["ship_x"], it["dx"], it["dy"]) for it in bodies
        )
        threats = [it for it in of(seen, "threat") if it["kind"] != 3]
        assert (
            Counter((256 * it["x"], 256 * it["dx"], 256 * it["dy"]) for it in threats)
            == expected
        )
        assert (seen.gauges["lives"], seen.gauges["chain"]) == (
            state["lives"],
            state["chain"],
        )


def test_a_maze_has_every_wall():
    for state, seen in states(CHASE, 20):
        cells = set()
        for wall in of(seen, "wall"):
            left = state["eater"]["x"] / 256 + wall["x"] - wall["width"] / 2
            top = state["eater"]["y"] / 256 + wall["y"] - wall["height"] / 2
            cols = np.arange(left - 8, left - 8 + wall["width"], 16) / 16
            rows = np.arange(top - 16, top - 16 + wall["height"], 16) / 16
            cells |= {(col, row) for col in cols for row in rows}
        assert cells == set(map(tuple, state["walls"]))


def test_breakout_has_every_brick_with_its_health():
    for state, seen in states(BREAKOUT, 100):
        bricks = [it["health"] for it in of(seen, "prize") if it["kind"] < 13]
        assert sorted(bricks) == sorted(it["health"] for it in state["bricks"])


@pytest.mark.parametrize("env_id", [HALLS, SWARM, BREAKOUT, CHASE])
def test_the_player_is_first_and_the_nearest_of_each_role_have_their_rows(env_id):
    env = make(env_id)
    env.reset(seed=1)
    for obs, *_ in play(env, 100):
        rows = obs[32:].reshape(256, 10)
        gaps = np.hypot(*np.maximum(np.abs(rows[:, 2:4]) - rows[:, 4:6] / 2, 0).T)
        if (rows[:, 1] == 0)[rows[:, 0] == 0.25].any():
            assert list(rows[0, :4]) == [0.25, 0, 0, 0]
        for role, (first, count) in enumerate(
            [(0, 4), (4, 8), (12, 8), (20, 8), (28, 4)], 1
        ):
            nearest = np.sort(gaps[rows[:, 0] == role / 4])[:count]
            assert gaps[first : first + len(nearest)] == pytest.approx(
                nearest, abs=0.04
            )
            assert not rows[first + len(nearest) : first + count].any()


def test_what_agents_were_trained_on_does_not_change():
    """A pin. For a new edition, add the line that the failure shows."""
    lines = []
    for env_id in encore_arcade.ENV_IDS:
        env = make(env_id)
        digest = hashlib.sha256(
            repr((env.get_action_meanings(), env.reset(seed=1)[1])).encode()
        )
        for step in demo_of(env_id).steps(frameskip=30):
            digest.update(step.obs.astype("<f4").tobytes())
        lines.append(f"{env_id} {digest.hexdigest()[:16]}")
    assert lines == (REPO / "tests/python/pinned.txt").read_text().splitlines()
