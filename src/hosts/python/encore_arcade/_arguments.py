"""Turns what a caller gives into what the native module takes, or says why not."""

import operator
import os
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

import gymnasium as gym
import numpy as np
from gymnasium.vector import AutoresetMode

from . import _native

ObsType = Literal["objects", "grayscale", "rgb"]
AnyPath = str | os.PathLike[str]

LARGEST_SEED = 2**64 - 1
TICKS_A_SECOND = 60
#: The limits are far past any use, and keep a slip from taking all the memory.
MOST_FRAMESKIP = 600
MOST_STACKED = 64


def env_id_of(game: str, mode: str, rules: int) -> str:
    """The id under which an edition is registered."""
    return f"Encore/{game.capitalize()}-{mode.capitalize()}-v{rules}"


EDITIONS = {env_id_of(*edition): edition for edition in _native.EDITIONS}


def register_all() -> tuple[str, ...]:
    """Registers every edition with Gymnasium, and gives their ids."""
    for env_id, (game, mode, rules) in EDITIONS.items():
        gym.register(
            env_id,
            entry_point="encore_arcade:EncoreEnv",
            vector_entry_point="encore_arcade:EncoreVectorEnv",
            kwargs={"game": game, "mode": mode, "rules": rules},
        )
    return tuple(EDITIONS)


def edition_of(env_id: str) -> tuple[str, str, int]:
    """The game, the mode and the rules that an id stands for."""
    if env_id not in EDITIONS:
        raise ValueError(f"there is no {env_id!r}; there are {', '.join(EDITIONS)}")
    return EDITIONS[env_id]


def whole_number(name: str, value: Any) -> int:
    """An argument that must be a whole number."""
    try:
        return operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {value!r}") from None


def whole(name: str, value: Any, least: int, most: int) -> int:
    """An argument that must be a whole number within a range."""
    number = whole_number(name, value)
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def seed_or_none(name: str, value: Any) -> int | None:
    """An argument that is a seed, if it is given."""
    return None if value is None else whole(name, value, 0, LARGEST_SEED)


def path_of(given: AnyPath) -> Path:
    """An argument that is a path. `~` is the home folder, as in a shell."""
    return Path(given).expanduser()


def known_options(options: Any, *known: str) -> Mapping[str, Any]:
    """The options of a reset. One that is misspelt would silently do nothing."""
    if not isinstance(options, Mapping | None):
        raise TypeError(f"options must be a dict, not {options!r}")
    for name in options or {}:
        if name not in known:
            raise ValueError(f"reset has no option {name!r}, only {', '.join(known)}")
    return options or {}


def checked_render_mode(render_mode: str | None) -> str | None:
    """The one way of rendering, or none."""
    if render_mode not in (None, "rgb_array"):
        raise ValueError(
            f"render_mode must be 'rgb_array' or None, not {render_mode!r}"
        )
    return render_mode


def autoreset_mode_of(given: AutoresetMode | str) -> AutoresetMode:
    """One of Gymnasium's ways to start the next episode, or its name."""
    try:
        return AutoresetMode(given)
    except ValueError:
        names = ", ".join(repr(mode.value) for mode in AutoresetMode)
        raise ValueError(
            f"autoreset_mode must be one of {names}, not {given!r}"
        ) from None


def new_seat() -> tuple[int, int, None]:
    """A seat with no episode, whose seeds are a surprise until it is given one."""
    return (secrets.randbits(64), 0, None)


def setup_of(
    edition: tuple[str, str, int],
    obs_type: str = "objects",
    frameskip: int = 4,
    stack: int | None = None,
    record_dir: AnyPath | None = None,
) -> _native.Setup:
    """Checks an environment's arguments, and makes its folder for replays."""
    game, mode, rules = edition
    folder = None if record_dir is None else path_of(record_dir).absolute()
    setup = _native.Setup(
        (
            game,
            mode,
            whole("rules", rules, 1, 2**32 - 1),
            str(obs_type),
            whole("frameskip", frameskip, 1, MOST_FRAMESKIP),
            None if stack is None else whole("stack", stack, 1, MOST_STACKED),
            folder,
        )
    )
    if folder is not None:
        folder.mkdir(parents=True, exist_ok=True)
    return setup


def observation_space_of(setup: _native.Setup, obs_type: str) -> gym.spaces.Box:
    """The space of one environment's observations."""
    shape = tuple(setup.shape())
    if obs_type == "objects":
        return gym.spaces.Box(-_native.BOUND, _native.BOUND, shape, np.float32)
    return gym.spaces.Box(0, 255, shape, np.uint8)
