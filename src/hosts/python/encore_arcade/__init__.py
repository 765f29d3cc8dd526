"""Encore's games as Gymnasium environments, where every episode is a replay.

Importing this registers `Encore/GAME-MODE-vRULES` for every edition, such as
`Encore/Swarm-Arcade-v3`. `ENV_IDS` lists them.
"""

from . import _native
from ._arguments import register_all
from ._env import EncoreEnv, Snapshot
from ._objects import NEAREST, Objects, read_objects
from ._replay import Replay, Step, medals
from ._vector import EncoreVectorEnv

__all__ = [
    "ENV_IDS",
    "NEAREST",
    "EncoreEnv",
    "EncoreVectorEnv",
    "Objects",
    "Replay",
    "Snapshot",
    "Step",
    "medals",
    "read_objects",
]
__version__: str = _native.VERSION

ENV_IDS: tuple[str, ...] = register_all()
