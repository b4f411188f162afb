"""Evaluating the independent iterations of loops over buffers together, on whole arrays.

The evaluation is speculative. Each scalar gets a leading axis with one entry for each iteration of
the enclosing loops, and accesses are tracked. If an iteration turns out to depend on another, memory
is restored, the loop that carries the dependence is marked as sequential, and the nest starts over.
"""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from ..ir.editing import collect_uses
from ..ir.memref_types import is_memref
from ..ir.op_info import Effects
from ..ir.ops import Op
from ..values.value import Array, Value, select_lanes
from .buffers import Address, Allocation
from .core import Diverged, Interpreter, UndefinedBehavior
from .dependences import AccessTracker
from .memory import get_memory
from .races import RaceDetector

_MAX_LANES = 2**18  # iterations times trials
_MIN_ITERATIONS = 48  # below this, a nest is faster sequentially
_ASSUMED_INNER_TRIPS = 16
_CELLS_PER_ITERATION = 512  # tracking this many cells costs as much as one sequential iteration
_MAX_BOUND = 2**31


class LoopRange(NamedTuple):
    """The values of one induction variable. A bound may be an array with a trial axis."""

    start: Address
    stop: Address
    step: Address

    @staticmethod
    def intersect(starts: Sequence[Address], stops: Sequence[Address], step: int) -> LoopRange:
        """The range from the largest of `starts` to the smallest of `stops`."""
        return LoopRange(reduce(np.maximum, starts), reduce(np.minimum, stops), step)


@dataclass
class _Level:
    """A loop whose iterations are being evaluated together."""

    op: Op
    parents: Array  # for each iteration, that of the enclosing level
    tracker: AccessTracker = field(default_factory=lambda: AccessTracker(1))
    is_checked: bool = False


class _Dependence(Exception):
    def __init__(self, loop: Op) -> None:
        self.loop = loop


@lru_cache(maxsize=256)
def _find_written_memrefs(loop: Op) -> list[tuple[Op, str]] | None:
    """The stores of `loop` with their memref operands; None unless it works on scalars only."""
    stores = []
    for op in loop.walk()[1:]:
        sig = op.sig
        if not all(type_.is_scalar for type_ in sig.outs):
            return None
        memrefs = [
            name for name, type_ in zip(op.operands, sig.ins, strict=True) if is_memref(type_)
        ]
        if sum(not type_.is_scalar for type_ in sig.ins) > len(memrefs) or sig.successors:
            return None
        if sig.info.accesses_one_element:
            stores += [(op, memrefs[0])] * (sig.info.effects is Effects.WRITE)
        elif sig.info.effects is not Effects.NONE or (memrefs and not sig.outs):
            return None
    return stores


class _Nest:
    """One speculative evaluation of an outermost loop."""

    def __init__(self, interpreter: Interpreter, written: set[Allocation]) -> None:
        self.m, self.written = interpreter, written
        self.levels: list[_Level] = []

    def observe(
        self, allocation: Allocation, cells: Address, mask: Array | None, is_write: bool
    ) -> None:
        level = self.levels[-1]
        if allocation not in self.written:
            return
        iterations: Array = np.arange(len(level.parents), dtype=np.int32)[:, None]
        if mask is None:
            keys, iterations = (a.ravel() for a in np.broadcast_arrays(cells, iterations))
        else:
            keys, iterations, mask = np.broadcast_arrays(cells, iterations, mask)
            keys, iterations = keys[mask], iterations[mask]
        level.tracker.record(allocation, keys, iterations, is_write)
        if is_write and not level.is_checked:  # most dependences show at the first store
            level.is_checked = True
            self._check_independence()

    def _check_independence(self) -> None:
        """Raise `_Dependence` for the innermost loop that separates two conflicting iterations."""
        for _, _, first, last in self.levels[-1].tracker.find_conflicts():
            for level in reversed(self.levels):
                first, last = level.parents[first], level.parents[last]
                if (first == last).any():
                    raise _Dependence(level.op)

    def run_level(self, op: Op, ranges: Sequence[LoopRange]) -> bool:
        """Run all iterations of `op` for all iterations of the enclosing levels, if they fit."""
        interpreter = self.m
        expansion = _expand_iterations(
            ranges, len(self.levels[-1].parents) if self.levels else 1, interpreter.trials
        )
        if expansion is None:
            return False
        parents, induction_values = expansion
        if not len(parents):
            return True
        env, active = interpreter.env, interpreter.active
        captured = {name: env[name] for name in _list_captures(op) if env[name].data.ndim == 2}
        level = _Level(op, parents)
        self.levels.append(level)
        env.update({name: _gather_rows(value, parents) for name, value in captured.items()})
        interpreter.active = (
            active
            if active is None or active.ndim == 1
            else _gather_rows(Value(active), parents).data
        )
        interpreter.run(op.body, [Value(index[:, None]) for index in induction_values])
        self._check_independence()
        self.levels.pop()
        env.update(captured)
        interpreter.active = active
        if self.levels:
            level.tracker.merge_into(self.levels[-1].tracker, parents)
        return True

    def step_through(
        self, op: Op, loop_range: LoopRange, carried: Sequence[Value]
    ) -> list[Value] | None:
        """Run the sequential loop `op`, whose bounds differ between the iterations of the enclosing
        levels. Return None, with nothing done, if they do not, or if they differ between trials."""
        interpreter = self.m
        if all(np.ndim(b) < 2 for b in loop_range) or (bounds := _get_columns(loop_range)) is None:
            return None
        start, stop, step = (column[:, None] for column in bounds)
        trips = -((start - stop) // step)
        results, counters = list(carried), range(int(trips.max()))
        for counter in interpreter.iterate_within_budget(counters, len(counters)):
            arguments, is_running = [Value(start + counter * step), *results], trips > counter
            if is_running.all():
                results = interpreter.run(op.body, arguments)
                continue
            with interpreter.restrict_to(is_running):
                pairs = zip(interpreter.run(op.body, arguments), results, strict=True)
            results = [select_lanes(Value(is_running), new, old) for new, old in pairs]
        return results


def _get_columns(loop_range: LoopRange) -> list[Array] | None:
    """The bounds and the step in each iteration of the enclosing levels. None if they differ
    between trials, are near overflow, or if a step is not positive."""
    arrays = [np.atleast_2d(bound) for bound in loop_range]
    if any(
        (a != a[:, :1]).any() or a.min() <= -_MAX_BOUND or a.max() >= _MAX_BOUND for a in arrays
    ):
        return None
    return [array[:, 0] for array in arrays] if arrays[2].min() > 0 else None


@lru_cache(maxsize=256)
def _list_captures(loop: Op) -> set[str]:
    ops = loop.walk()
    arguments = [name for op in ops for region in op.regions for b in region for name in b.names]
    return set(collect_uses(loop)).difference(arguments, *(op.results for op in ops))


def _gather_rows(value: Value, rows: Array) -> Value:
    return value if len(value.data) == 1 else value[rows]


def _expand_iterations(
    ranges: Sequence[LoopRange], parent_count: int, trial_count: int
) -> tuple[Array, list[Array]] | None:
    """The parent and the induction values of each iteration. None if a bound differs between
    trials, or if there are too many iterations."""
    parents, induction_values = np.arange(parent_count), list[Array]()
    for bounds in ranges:
        if (columns := _get_columns(bounds)) is None:
            return None
        start, stop, step = (np.broadcast_to(column, parent_count)[parents] for column in columns)
        trips = np.maximum(0, -((start - stop) // step))
        if trips.sum() * trial_count > _MAX_LANES:
            return None
        rows = np.arange(len(trips)).repeat(trips)
        counters = np.arange(len(rows)) - (np.cumsum(trips) - trips)[rows]
        induction_values = [
            *(each[rows] for each in induction_values),
            start[rows] + counters * step[rows],
        ]
        parents = parents[rows]
    return parents, induction_values


@lru_cache(maxsize=1024)
def _count_inner_loops(loop: Op) -> int:
    return sum(op.sig.info.is_loop for op in loop.walk()[1:])


def _estimate_iterations(loop: Op, ranges: Sequence[LoopRange]) -> int:
    """The iterations of `loop` and of the loops in it, whose bounds are not known yet."""
    iterations = _ASSUMED_INNER_TRIPS ** min(_count_inner_loops(loop), 3)
    for start, stop, step in ranges:
        if not (isinstance(start, int) and isinstance(stop, int) and isinstance(step, int)):
            start, stop, step = int(np.min(start)), int(np.max(stop)), int(np.min(step))
        iterations *= max(0, stop - start) // max(1, step)
    return iterations


def run_sequential_loop(
    interpreter: Interpreter, op: Op, loop_range: LoopRange, carried: Sequence[Value]
) -> list[Value] | None:
    """Run the loop `op`, with the initial values `carried`, on whole arrays and return its results.
    Return None, with nothing changed, if the caller has to run it."""
    if interpreter.memory is None:
        return None
    if not carried and run_on_arrays(interpreter, op, lambda: [loop_range]):
        return []
    observers = interpreter.memory.observers
    if observers and isinstance(nest := observers[-1], _Nest):
        return nest.step_through(op, loop_range, carried)
    return None


def run_on_arrays(
    interpreter: Interpreter, op: Op, get_ranges: Callable[[], Sequence[LoopRange]]
) -> bool:
    """Run the loop `op`, which has no results, on whole arrays. Return False, with nothing
    changed, if its iterations have to run one at a time."""
    if interpreter.memory is None or op in interpreter.sequential_loops:
        return False
    memory = get_memory(interpreter)
    if memory.observers and isinstance(nest := memory.observers[-1], _Nest):
        return nest.run_level(op, get_ranges())
    if interpreter.indices is not None:
        return False
    iterations = _estimate_iterations(op, ranges := get_ranges())
    if iterations < _MIN_ITERATIONS * (4 if _count_inner_loops(op) else 1):
        return False
    if (stores := _find_written_memrefs(op)) is None:
        return False
    views = [view for _, name in stores for view in set(interpreter.env[name].data.tolist())]
    written = {view.allocation for view in views if view}
    cell_count = sum(len(allocation.cells.data) for allocation in written)
    # Independent iterations write different cells, so there are few of them if cells are few.
    if 0 < cell_count < _MIN_ITERATIONS or iterations < cell_count // _CELLS_PER_ITERATION:
        return False
    memory.has_bulk_work = True
    while op not in interpreter.sequential_loops:
        interpreter.steps -= cell_count // _CELLS_PER_ITERATION
        saved_cells = {
            each: (each.cells.map_lanes(np.copy), copy(each.unknown_bits)) for each in written
        }
        trackers = {
            each: each.tracker.copy() for each in memory.observers if isinstance(each, RaceDetector)
        }
        restore, nest = interpreter.create_checkpoint(), _Nest(interpreter, written)
        memory.observers.append(nest)
        interpreter.indices = ()
        try:
            return nest.run_level(op, ranges)
        except (_Dependence, Diverged, UndefinedBehavior) as error:
            # A parallel loop can run in order only if all loops around it do.
            ordered = [op, *(each.op for each in nest.levels if not each.op.sig.info.is_parallel)]
            interpreter.sequential_loops.add(
                error.loop if isinstance(error, _Dependence) else ordered[-1]
            )
            restore()
            for allocation, saved in saved_cells.items():
                allocation.cells, allocation.unknown_bits = saved
            for detector, tracker in trackers.items():
                detector.tracker = tracker
        finally:
            memory.observers.pop()
            interpreter.indices = None
    return False
