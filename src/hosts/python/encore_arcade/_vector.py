"""Many environments that step together in native code."""

from collections.abc import Sequence
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _native
from ._arguments import AnyPath, ObsType
from ._closer import Closer

Array = NDArray[Any]
Info = dict[str, Any]

MOST_ENVS = 65_536
MOST_THREADS = 1_024
#: The bytes that one step's observations may take.
LARGEST_BATCH = 2**32


class EncoreVectorEnv(VectorEnv[Array, Any, Array]):
    """`num_envs` games of one edition. Make it with `gym.make_vec`.

    It takes the arguments of `EncoreEnv`, and these:

    Args:
        num_threads: how many threads step them. The results are the same.
        autoreset_mode: when an episode that has ended is followed by the next,
            as Gymnasium defines it. By default that is on the next step.
    """

    def __init__(
        self,
        game: str,
        mode: str,
        rules: int,
        num_envs: int = 1,
        num_threads: int = 1,
        obs_type: ObsType = "objects",
        frameskip: int = 4,
        stack: int | None = None,
        record_dir: AnyPath | None = None,
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        self.num_envs = _arguments.whole("num_envs", num_envs, 1, MOST_ENVS)
        threads = _arguments.whole("num_threads", num_threads, 1, MOST_THREADS)
        self.render_mode = _arguments.checked_render_mode(render_mode)
        self._autoreset = _arguments.autoreset_mode_of(autoreset_mode)
        edition = (game, mode, rules)
        self._setup = _arguments.setup_of(
            edition, obs_type, frameskip, stack, record_dir
        )
        single = _arguments.observation_space_of(self._setup, obs_type)
        if single.low.nbytes * self.num_envs > LARGEST_BATCH:
            raise ValueError(
                "one step's observations would be over 4 GiB: lower num_envs or stack"
            )
        seats = [_arguments.new_seat() for _ in range(self.num_envs)]
        self._batch = _native.Batch(self._setup, seats, threads)
        self._closer = Closer(self._batch)
        self.metadata = {
            "render_modes": ["rgb_array"],
            "render_fps": _arguments.TICKS_A_SECOND / frameskip,
            "autoreset_mode": self._autoreset,
        }
        self.single_observation_space = single
        self.single_action_space = gym.spaces.Discrete(len(self.get_action_meanings()))
        self.observation_space = batch_space(single, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, Info]:
        """Starts an episode in each environment.

        `seed` decides their streams of games: one number, to which each adds its
        own place, or a list. `options["seed"]` gives exact games: one for all,
        or a list. `options["reset_mask"]` resets only some.
        """
        known = _arguments.known_options(options, "seed", "reset_mask")
        streams = self._seeds("seed", seed, step=1)
        exact = self._seeds('options["seed"]', known.get("seed"), step=0)
        mask = np.asarray(known.get("reset_mask", [True] * self.num_envs))
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans")
        super().reset(seed=streams[0])
        seen, _, _, _, *facts = self._batch.reset(mask.tolist(), streams, exact, True)
        return seen, _info(facts, mask)

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, Info]:
        """Holds an action in each environment for `frameskip` ticks."""
        given = np.asarray(actions)
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions must be whole numbers, not {given.dtype}")
        if given.shape != (self.num_envs,):
            raise ValueError(
                f"actions must have the shape ({self.num_envs},), not {given.shape}"
            )
        seen, rewards, terminated, truncated, *facts = self._batch.step(
            given.astype(np.int64, copy=False),
            self._autoreset is AutoresetMode.NEXT_STEP,
        )
        info = _info(facts, np.ones(self.num_envs, np.bool_))
        if self._autoreset is AutoresetMode.SAME_STEP:
            ended = terminated | truncated
            if ended.any():
                info = self._start_again(ended, seen, facts)
        return seen, rewards, terminated, truncated, info

    def render(self) -> tuple[Any, ...]:
        """Each one's screen, if `render_mode` is `rgb_array`."""
        if self.render_mode is None:
            raise RuntimeError("to render, make it with render_mode='rgb_array'")
        return tuple(self._batch.render())

    def close_extras(self, **kwargs: Any) -> None:
        """Gives `record_dir` the episodes that were still being played."""
        # Gymnasium also calls this on one whose arguments were refused.
        if hasattr(self, "_batch"):
            self._batch.close()

    def get_action_meanings(self) -> list[str]:
        """The name of each action, such as `LEFTFIRE`."""
        return self._setup.action_meanings()

    def _seeds(self, name: str, given: Any, step: int) -> list[int | None]:
        """A seed or none for each environment, from one or from a list."""
        if np.ndim(given) == 0:
            first = _arguments.seed_or_none(name, given)
            given = [
                None if first is None else first + step * n
                for n in range(self.num_envs)
            ]
        if len(given) != self.num_envs:
            raise ValueError(
                f"{name} must be a number or a list of {self.num_envs}, "
                f"not a list of {len(given)}"
            )
        return [_arguments.seed_or_none(name, seed) for seed in given]

    def _start_again(self, ended: Array, seen: Array, last_facts: list[Array]) -> Info:
        """Resets those that have ended. Their last observations go into the info."""
        none: list[int | None] = [None] * self.num_envs
        first, _, _, _, *facts = self._batch.reset(ended.tolist(), none, none, False)
        last = np.full(self.num_envs, None, dtype=object)
        for n in np.flatnonzero(ended):
            last[n] = seen[n].copy()
            seen[n] = first[n]
        return {
            **_info(facts, np.ones(self.num_envs, np.bool_)),
            "final_obs": last,
            "_final_obs": ended,
            "final_info": _info(last_facts, ended),
            "_final_info": ended.copy(),
        }


def _info(facts: list[Array], mask: Array) -> Info:
    """The scores, ticks and seeds, each with the mask that Gymnasium expects."""
    info = {}
    for name, values in zip(("score", "tick", "seed"), facts, strict=True):
        info[name] = values
        info[f"_{name}"] = mask.copy()
    return info
