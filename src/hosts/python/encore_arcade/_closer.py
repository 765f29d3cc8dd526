"""Keeps the last episodes of an environment that is never closed."""

import weakref
from typing import Any

from . import _native


class Closer:
    """Closes a native environment when it is itself dropped, or when Python exits.

    `record_dir` then gets the episodes that were still being played.
    """

    def __init__(self, native: _native.Env | _native.Batch) -> None:
        self._native = native
        weakref.finalize(self, native.close)

    def __reduce__(self) -> tuple[Any, ...]:
        return Closer, (self._native,)
