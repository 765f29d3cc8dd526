"""Reads an `objects` observation back into pixels and names."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _arguments, _native

#: The start of an observation: the gauges, and the nearest objects of each role.
#: `obs[..., NEAREST]` is an eighth of the whole, and all that a small network needs.
NEAREST = slice(0, _native.GAUGES + _native.NEAREST * len(_native.COLUMNS))

ROLES = ("own", "threat", "prize", "wall", "sign")


class Objects(NamedTuple):
    """What an `objects` observation says."""

    #: Each gauge by its name.
    gauges: dict[str, int]
    #: Each object's role, kind, x, y, width, height, dx, dy, health and ticks.
    #: Lengths are in pixels, and x and y count from the player.
    objects: list[dict[str, Any]]


def read_objects(env_id: str, obs: NDArray[np.float32]) -> Objects:
    """One `objects` observation of an environment, for a person to read."""
    setup = _arguments.setup_of(_arguments.edition_of(env_id))
    if list(np.shape(obs)) != setup.shape():
        raise ValueError(
            f"one observation has the shape {tuple(setup.shape())}, not {np.shape(obs)}"
        )
    gauges = {
        name: round(float(obs[n]) * full)
        for n, (name, full) in enumerate(setup.gauges())
    }
    names, units = zip(*_native.COLUMNS, strict=True)
    rows = obs[_native.GAUGES :].reshape(-1, len(names)) * np.array(units)
    objects = [dict(zip(names, row, strict=True)) for row in rows.tolist() if row[0]]
    for one in objects:
        one.update({name: round(one[name]) for name in ("kind", "health", "ticks")})
        one["role"] = ROLES[round(one["role"]) - 1]
    return Objects(gauges, objects)
