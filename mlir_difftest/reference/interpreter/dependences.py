"""Finding the cells that one iteration of a loop writes and another accesses."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..values.value import Array
from .buffers import Allocation

_NO_ITERATION = np.iinfo(np.int32).max


@dataclass(slots=True)
class _Shadow:
    """For each key, the first and the last iteration that accessed it, and whether one wrote it."""

    first: Array
    last: Array
    written: Array


class AccessTracker:
    """The accesses of one execution of a loop. A key is a cell, or a cell in one trial."""

    def __init__(self, keys_per_cell: int) -> None:
        self.keys_per_cell = keys_per_cell
        self._shadows: dict[Allocation, _Shadow] = {}

    def _get_shadow(self, allocation: Allocation) -> _Shadow:
        if (shadow := self._shadows.get(allocation)) is None:
            size = len(allocation.cells.data) * self.keys_per_cell
            shadow = self._shadows[allocation] = _Shadow(
                np.full(size, _NO_ITERATION, np.int32),
                np.full(size, -1, np.int32),
                np.zeros(size, bool),
            )
        return shadow

    def record(
        self, allocation: Allocation, keys: Array, iterations: Array, is_write: bool
    ) -> None:
        """Record that each of `iterations` accessed the corresponding one of `keys`."""
        shadow = self._get_shadow(allocation)
        np.minimum.at(shadow.first, keys, iterations)
        np.maximum.at(shadow.last, keys, iterations)
        if is_write:
            shadow.written[keys] = True

    def copy(self) -> AccessTracker:
        result = AccessTracker(self.keys_per_cell)
        for allocation, shadow in self._shadows.items():
            arrays = shadow.first.copy(), shadow.last.copy(), shadow.written.copy()
            result._shadows[allocation] = _Shadow(*arrays)
        return result

    def merge_into(self, outer: AccessTracker, parents: Array) -> None:
        """Pass the accesses on to the enclosing loop. `parents` maps iterations to its own."""
        for allocation, shadow in self._shadows.items():
            keys, target = np.flatnonzero(shadow.last >= 0), outer._get_shadow(allocation)
            target.first[keys] = np.minimum(target.first[keys], parents[shadow.first[keys]])
            target.last[keys] = np.maximum(target.last[keys], parents[shadow.last[keys]])
            target.written |= shadow.written

    def find_conflicts(self) -> Iterator[tuple[Allocation, Array, Array, Array]]:
        """Yield each allocation with its conflicting keys, and two iterations that share each."""
        for allocation, shadow in self._shadows.items():
            keys = np.flatnonzero(shadow.written & (shadow.first != shadow.last))
            if len(keys):
                yield allocation, keys, shadow.first[keys], shadow.last[keys]
