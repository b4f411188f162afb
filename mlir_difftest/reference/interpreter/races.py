"""Detecting data races between the iterations of a parallel loop."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

import numpy as np

from ..ir.op_info import Effects
from ..ir.ops import Op
from ..reasons import Reason
from ..values.value import Array
from .buffers import Address, Allocation, Storage
from .core import Diverged, Interpreter, UndefinedBehavior
from .dependences import AccessTracker
from .memory import Memory, get_memory

# An exemption sets this attribute on a sequential loop whose iterations must not race.
ASSUMED_PARALLEL = "difftest.assumed_parallel"


class RaceDetector:
    """Observes one execution of a parallel loop, in each trial separately."""

    def __init__(self, memory: Memory) -> None:
        self.trial_count, self.iteration = memory.m.trials, np.int32(0)
        self.tracker = AccessTracker(self.trial_count)
        self.is_atomic = False
        self._trial_indices = np.arange(self.trial_count)
        self._first_private = len(memory.allocations)  # later allocations belong to one iteration

    def observe(
        self, allocation: Allocation, cells: Address, mask: Array | None, is_write: bool
    ) -> None:
        if self.is_atomic or (
            allocation.number >= self._first_private and allocation.storage is not Storage.GLOBAL
        ):
            return
        keys = cells * self.trial_count + self._trial_indices
        if mask is not None:
            keys, mask = np.broadcast_arrays(keys, mask)
            keys = keys[mask]
        self.tracker.record(allocation, keys.ravel(), np.asarray(self.iteration), is_write)


@lru_cache(maxsize=256)
def _has_effects(op: Op) -> bool:
    return any(inner.sig.info.effects is not Effects.NONE for inner in op.walk())


def detect_races[T](interpreter: Interpreter, op: Op, iterations: Iterable[T]) -> Iterator[T]:
    """Yield the `iterations` of the parallel loop `op`. It is undefined behaviour if one of them
    writes a cell that another accesses."""
    if interpreter.memory is None and not _has_effects(op):
        yield from iterations  # any buffer is private to one iteration
        return
    memory = get_memory(interpreter)
    if any(not isinstance(observer, RaceDetector) for observer in memory.observers):
        raise Diverged  # the iterations of an enclosing loop are being evaluated together
    detector = RaceDetector(memory)
    memory.observers.append(detector)
    memory.parallel_depth += 1
    try:
        for iteration in iterations:
            yield iteration
            detector.iteration += 1
    finally:
        memory.observers.remove(detector)
        memory.parallel_depth -= 1
    for allocation, keys, _, _ in detector.tracker.find_conflicts():
        trials = np.bincount(keys % interpreter.trials, minlength=interpreter.trials) > 0
        message = f"the iterations of {op.name} race on {allocation}"
        events = allocation.list_events(loop=op)
        interpreter.record_undefined_behavior(
            trials, UndefinedBehavior(message, Reason.DATA_RACE, op.name, events)
        )


@contextmanager
def access_atomically(memory: Memory) -> Iterator[None]:
    """Exempt the accesses inside the context from race detection."""
    detectors = [each for each in memory.observers if isinstance(each, RaceDetector)]
    for detector in detectors:
        detector.is_atomic = True
    try:
        yield
    finally:
        for detector in detectors:
            detector.is_atomic = False
