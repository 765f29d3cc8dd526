"""One environment."""

import json
from typing import Any, SupportsIndex

import gymnasium as gym
from numpy.typing import NDArray

from . import _arguments, _native
from ._arguments import AnyPath, ObsType
from ._closer import Closer
from ._replay import Replay

Snapshot = _native.Snapshot


class EncoreEnv(gym.Env[NDArray[Any], Any]):
    """One edition of a game. Make it with `gym.make`.

    Args:
        obs_type: `objects`, `grayscale` (84 by 84) or `rgb` (240 by 320 by 3).
        frameskip: the ticks for which each action is held.
        stack: how many of the last observations are given, on a first axis.
        record_dir: a folder that gets every episode as a replay.
    """

    metadata = {"render_modes": ["rgb_array"], "render_fps": 15}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        mode: str,
        rules: int,
        obs_type: ObsType = "objects",
        frameskip: int = 4,
        stack: int | None = None,
        record_dir: AnyPath | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = _arguments.checked_render_mode(render_mode)
        edition = (game, mode, rules)
        self._setup = _arguments.setup_of(
            edition, obs_type, frameskip, stack, record_dir
        )
        self._env = _native.Env(self._setup, _arguments.new_seat())
        self._closer = Closer(self._env)
        self.metadata = {
            **self.metadata,
            "render_fps": _arguments.TICKS_A_SECOND / frameskip,
        }
        self.observation_space = _arguments.observation_space_of(self._setup, obs_type)
        self.action_space = gym.spaces.Discrete(len(self.get_action_meanings()))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Starts an episode.

        `seed` decides the stream of games that this and later resets take.
        `options={"seed": 7}` plays exactly the game of `encore --seed 7`.
        """
        stream = _arguments.seed_or_none("seed", seed)
        exact = _arguments.known_options(options, "seed").get("seed")
        exact = _arguments.seed_or_none('options["seed"]', exact)
        super().reset(seed=stream)
        return self._env.reset(stream, exact)

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        """Holds an action for `frameskip` ticks."""
        return self._env.step(_arguments.whole_number("action", action))

    def render(self) -> Any:
        """The screen as 240 by 320 by 3 bytes, if `render_mode` is `rgb_array`."""
        if self.render_mode is None:
            raise RuntimeError("to render, make it with render_mode='rgb_array'")
        return self._env.render()

    def close(self) -> None:
        """Gives `record_dir` the episode that was still being played."""
        self._env.close()

    def get_action_meanings(self) -> list[str]:
        """The name of each action, such as `LEFTFIRE`."""
        return self._setup.action_meanings()

    def state(self) -> dict[str, Any]:
        """All that a player can see, as `encore trace` has it. This is slow."""
        state: dict[str, Any] = json.loads(self._env.state())
        return state

    def clone_state(self) -> Snapshot:
        """The episode as it stands, for `restore_state`."""
        return self._env.snapshot()

    def restore_state(self, state: Snapshot) -> NDArray[Any]:
        """Goes back or forward to a state, and gives its observation."""
        if not isinstance(state, Snapshot):
            raise TypeError(
                "restore_state takes what clone_state() gave, "
                f"not a {type(state).__name__}"
            )
        return self._env.restore(state)

    def replay(self) -> Replay:
        """The episode so far. In a notebook, it shows as a page that plays it."""
        return Replay(self._env.replay())

    def save_replay(self, path: AnyPath) -> None:
        """Writes the episode so far as a replay, in place of any file there."""
        self.replay().save(path)
