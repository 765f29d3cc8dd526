"""Runs to watch, to keep and to learn from."""

import html
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self

from numpy.typing import NDArray

from . import _arguments, _native
from ._arguments import AnyPath, ObsType

Skill = Literal["novice", "average", "expert", "flawless"]
#: The endings of what `encore export` makes of a replay.
EXPORTS = (".gif", ".png", ".mp4", ".wav", ".html")


class Step(NamedTuple):
    """One step of a replay, as an environment would have had it."""

    obs: NDArray[Any]
    #: The action that is most like what was held.
    action: int
    reward: float
    next_obs: NDArray[Any]
    terminated: bool
    #: Whether the replay stops here, though the game has not ended.
    truncated: bool
    #: Whether just that action was held throughout. If not, the player changed
    #: buttons within the step, or used the mouse or a cheat.
    exact: bool


class Replay:
    """A verified run. Get one from `load`, `by_bot` or an environment's `replay`.

    In a notebook it shows as a page, where it can be wound back and raced.
    """

    def __init__(self, native: _native.Replay) -> None:
        if not isinstance(native, _native.Replay):
            raise TypeError("to read a file, use Replay.load(path)")
        self._native = native
        game, mode, rules, seed = native.start()
        score, ticks, outcome = native.result()
        self._edition = (game, mode, rules)
        #: The id of its environment.
        self.env_id: str = _arguments.env_id_of(game, mode, rules)
        #: The seed of its game, for `reset(options={"seed": seed})`.
        self.seed: int = seed
        self.score: int = score
        self.ticks: int = ticks
        #: `won`, `lost`, or `quit` if the game had not ended.
        self.outcome: str = outcome

    @classmethod
    def load(cls, path: AnyPath) -> Self:
        """Reads and verifies a replay, a tape, or a file with a code."""
        file = _arguments.path_of(path)
        file.stat()  # For Python's own error, if it is not there.
        return cls(_native.Replay.load(file))

    @classmethod
    def by_bot(cls, env_id: str, skill: Skill = "expert", seed: int = 0) -> Self:
        """Lets a built-in bot play the game of an exact seed."""
        setup = _arguments.setup_of(_arguments.edition_of(env_id))
        seed = _arguments.whole("seed", seed, 0, _arguments.LARGEST_SEED)
        return cls(_native.Replay.by_bot(setup, str(skill), seed))

    def steps(
        self,
        obs_type: ObsType = "objects",
        frameskip: int = 4,
        stack: int | None = None,
    ) -> Iterator[Step]:
        """It as a demonstration, with the arguments of an environment."""
        setup = _arguments.setup_of(self._edition, obs_type, frameskip, stack)
        return _steps_of(_native.Demonstration(setup, self._native))

    def save(self, path: AnyPath) -> None:
        """Writes it as a replay, in place of any file there."""
        if Path(path).suffix.lower() in EXPORTS:
            raise ValueError(
                f"{path} would hold a replay, whatever its name: save it as .replay, "
                "and then use `encore export`, or save_page for a page"
            )
        self._native.save(_arguments.path_of(path))

    def save_page(self, path: AnyPath) -> None:
        """Writes one HTML file that plays it in any browser, and lets it be raced."""
        _arguments.path_of(path).write_text(self._native.page(), encoding="utf-8")

    def _repr_html_(self) -> str:
        page = html.escape(self._native.page())
        return (
            f'<iframe title="{html.escape(repr(self))}" srcdoc="{page}" '
            'style="width: 100%; height: 560px; border: 0" allow="fullscreen"></iframe>'
        )

    def __repr__(self) -> str:
        return (
            f"<Replay of {self.env_id}, seed {self.seed}: "
            f"{self.outcome} after {self.ticks} ticks, score {self.score}>"
        )

    def __reduce__(self) -> tuple[Any, tuple[bytes]]:
        return _unpickle, (self._native.data(),)


def _unpickle(data: bytes) -> Replay:
    return Replay(_native.Replay(data))


def _steps_of(demonstration: _native.Demonstration) -> Iterator[Step]:
    obs = demonstration.look()
    while step := demonstration.step():
        action, reward, terminated, truncated, exact = step
        next_obs = demonstration.look()
        yield Step(obs, action, reward, next_obs, terminated, truncated, exact)
        obs = next_obs


def medals(env_id: str, seed: int | None = None) -> dict[str, int]:
    """What bronze, silver and gold take: a score, or in a race the most ticks.

    Only a race needs the seed. A mode without medals gives none.
    """
    setup = _arguments.setup_of(_arguments.edition_of(env_id))
    marks = setup.medals(_arguments.seed_or_none("seed", seed))
    return dict(zip(("bronze", "silver", "gold"), marks, strict=True)) if marks else {}
