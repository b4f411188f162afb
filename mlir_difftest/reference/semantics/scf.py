"""Structured control flow. Divergent branches and loops run for all trials under a mask."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import product
from math import prod

import numpy as np

from ..errors import Unsupported
from ..interpreter.core import (
    PROBE_BUDGET,
    Diverged,
    Interpreter,
    TooLarge,
    UndefinedBehavior,
    register_semantics,
)
from ..interpreter.indexing import resolve_mixed_list
from ..interpreter.loop_nests import LoopRange, run_on_arrays, run_sequential_loop
from ..interpreter.memory import convert_index
from ..interpreter.races import detect_races
from ..interpreter.relaxations import Relaxation
from ..ir.editing import collect_uses
from ..ir.ops import Name, Op, Region, split_segments
from ..ir.types import INDEX
from ..reasons import Reason
from ..values.integers import get_signed_max, to_unsigned, wrap, wrap_number
from ..values.value import UNSPECIFIED, Array, UniformValue, Value, select_lanes
from .tensor import locate_insertion

# When trials differ in a loop's trip count, those beyond these limits are excluded.
_MAX_MASKED_TRIPS = 16
_MAX_MASKED_LANE_TRIPS = 2**16
_MIN_IN_PLACE_LANES = 2**14
_FIRST_CYCLE_CHECK = 32  # the first iteration of scf.while that is checked; a power of two


def _run_optional_region(
    interpreter: Interpreter, region: Region, arguments: Sequence[Value] = ()
) -> list[Value]:
    return interpreter.run_region(region, arguments) if region else []


def _merge_branches(
    interpreter: Interpreter, taken: Array, new: Sequence[Value], old: Sequence[Value]
) -> list[Value]:
    if interpreter.indices is None and any(
        a.data.shape != b.data.shape for a, b in zip(new, old, strict=True)
    ):
        raise Diverged(taken.ravel().tolist())
    return [select_lanes(Value(taken), a, b) for a, b in zip(new, old, strict=True)]


@register_semantics("scf.if")
def eval_if(interpreter: Interpreter, op: Op, condition: Value) -> list[Value]:
    interpreter.record_control_dependence(condition, op)
    return run_branches(interpreter, op, condition.data != 0)


def run_branches(interpreter: Interpreter, op: Op, taken: Array) -> list[Value]:
    """Run the first region of `op` in the lanes that are `taken`, and the second in the others."""
    count = np.count_nonzero(taken)
    if count in (0, taken.size):
        return _run_optional_region(interpreter, op.regions[0 if count else 1])
    with interpreter.restrict_to(taken):
        first = _run_optional_region(interpreter, op.regions[0])
    with interpreter.restrict_to(~taken):
        second = _run_optional_region(interpreter, op.regions[1])
    return _merge_branches(interpreter, taken, first, second)


def _find_in_place_updates(loop: Op, position: int) -> list[Op]:
    """The nested loops and the insertion by which `loop` updates its iteration argument at
    `position`. Empty unless the only other uses of that tensor extract slices beforehand."""
    body = loop.body
    carried, last = body.names[1 + position], body.ops[-2:][0]
    users = [op for op in body.ops if carried in collect_uses(op)]
    if (
        len(loop.results) != 1
        or list(body.ops[-1].operands) != list(last.results)
        or last not in users
    ):
        return []
    if last.name == "scf.for" and users == [last] and list(collect_uses(last)).count(carried) == 1:
        return [last, *inner] if (inner := _find_in_place_updates(last, 0)) else []
    reads_only = all(op.name == "tensor.extract_slice" for op in users[:-1])
    return (
        [last]
        if last.name == "tensor.insert_slice" and last.operands[0] != carried and reads_only
        else []
    )


@lru_cache(maxsize=4096)
def _compute_trip_count(start: int, stop: int, stride: int, width: int, is_signed: bool) -> int:
    """-1 if the loop is undefined: `stride` is not positive, or the final increment overflows."""
    if stride <= 0:
        return -1
    trip_count = max(0, -((start - stop) // stride))
    limit = get_signed_max(width) if is_signed else 2**width - 1
    return trip_count if start + trip_count * stride <= limit else -1


def _get_masked_trip_limit(interpreter: Interpreter, trip_counts: Array) -> int:
    """The longest loop to run under a mask. All trials pay for it, so it is short unless every
    trial can be evaluated."""
    longest = trip_counts.max()
    is_affordable = longest * max(trip_counts.size, 128) <= _MAX_MASKED_LANE_TRIPS
    has_full_budget = interpreter.steps > PROBE_BUDGET.steps
    return (
        longest
        if is_affordable and has_full_budget and interpreter.active is None
        else _MAX_MASKED_TRIPS
    )


_compute_trip_counts = np.frompyfunc(_compute_trip_count, 5, 1)


def _read_range(interpreter: Interpreter, op: Op, *bounds: Value) -> LoopRange:
    """The range of the loop `op` with the lower bound, upper bound and step in `bounds`."""
    return LoopRange(*[convert_index(interpreter, op, bound) for bound in bounds])


@register_semantics("scf.for", "unsignedCmp")
def eval_for(
    interpreter: Interpreter,
    op: Op,
    lower_bound: Value,
    upper_bound: Value,
    step: Value,
    *initial: Value,
) -> list[Value]:
    width, is_signed, carried = op.sig.ins[0].width, not op.sig.attrs["unsignedCmp"], list(initial)
    if interpreter.memory is not None and op.sig.ins[0] is INDEX and is_signed:
        loop_range = _read_range(interpreter, op, lower_bound, upper_bound, step)
        if (results := run_sequential_loop(interpreter, op, loop_range, carried)) is not None:
            return results
    for bound in (lower_bound, upper_bound, step):
        interpreter.record_control_dependence(bound, op)
    bounds = [
        v.data if is_signed else to_unsigned(v.data, width)
        for v in (lower_bound, upper_bound, step)
    ]
    columns = [data.ravel().tolist() for data in bounds]
    is_uniform = all(column.count(column[0]) == len(column) for column in columns)
    max_trips = (
        _compute_trip_count(*[column[0] for column in columns], width, is_signed)
        if is_uniform
        else -1
    )
    if max_trips < 0:
        trip_counts = np.asarray(_compute_trip_counts(*bounds, width, is_signed))
        max_trips = trip_counts.max()
        is_uniform = trip_counts.min() == max_trips
        if max_trips < 0 or not is_uniform:
            interpreter.record_undefined_behavior(
                bounds[2] <= 0, "scf.for has a step that is not positive"
            )
            interpreter.record_undefined_behavior(
                trip_counts < 0, "the induction variable of scf.for overflows"
            )
            is_too_long = trip_counts > _get_masked_trip_limit(interpreter, trip_counts)
            interpreter.mark_unspecified(is_too_long)
            trip_counts = np.where(is_too_long | (trip_counts < 0), 0, trip_counts)
            max_trips = trip_counts.max()
    induction, in_place_ops = lower_bound, list[Op]()
    if induction.definedness is not None:  # the control dependence is recorded already
        induction = Value(induction.data)
    if is_uniform and interpreter.active is None and op not in interpreter.in_place:
        for n, value in enumerate(carried):
            if value.data.size > _MIN_IN_PLACE_LANES and (chain := _find_in_place_updates(op, n)):
                carried[n] = value.map_lanes(np.copy)
                interpreter.in_place.update(in_place_ops := chain)
    for trip in interpreter.iterate_within_budget(range(max_trips), max_trips):
        running = None if is_uniform else trip_counts > trip
        if running is None:
            carried = interpreter.run(op.body, [induction, *carried])
        else:
            with interpreter.restrict_to(running):
                carried = _merge_branches(
                    interpreter, running, interpreter.run(op.body, [induction, *carried]), carried
                )
        if isinstance(induction, UniformValue) and isinstance(step, UniformValue):
            induction = interpreter.number(wrap_number(induction.scalar + step.scalar, width))
        else:
            induction = Value(wrap(induction.data + step.data, width))
    interpreter.in_place.difference_update(in_place_ops)
    return carried


@register_semantics("scf.while", "unsignedCmp")  # `scf-for-to-while` copies that attribute
def eval_while(interpreter: Interpreter, op: Op, *carried: Value) -> list[Value]:
    """A loop that returns to an earlier state without effects never ends (Brent's algorithm)."""
    values, iteration = list(carried), 0
    checkpoint: object = None
    while True:
        condition, *values = _run_optional_region(interpreter, op.regions[0], values)
        if not interpreter.get_uniform_scalar(condition, op):
            return values
        values, iteration = _run_optional_region(interpreter, op.regions[1], values), iteration + 1
        if iteration >= _FIRST_CYCLE_CHECK and interpreter.device is None:
            state = (
                len(interpreter.printed),
                interpreter.update_count,
                [*map(_snapshot_value, values)],
            )
            if state == checkpoint:
                raise UndefinedBehavior("scf.while never ends", Reason.NONTERMINATION, op.name)
            if iteration.bit_count() == 1:
                checkpoint = state


def _snapshot_value(value: Value) -> object:
    data = value.data
    return data.shape, data.tolist() if data.dtype.hasobject else data.tobytes()


def iterate_parallel_indices(
    interpreter: Interpreter,
    op: Op,
    lower_bound: Sequence[int],
    upper_bound: Sequence[int],
    step: Sequence[int],
) -> Iterator[tuple[int, ...]]:
    """Yield the index tuples of the parallel loop `op`, and record if it has unordered effects."""
    if min(step, default=1) <= 0:
        raise UndefinedBehavior(f"{op.name} has a step that is not positive")
    bounds = [range(*group) for group in zip(lower_bound, upper_bound, step, strict=True)]
    trip_counts = prod(max(0, -((r.start - r.stop) // r.step)) for r in bounds)
    printed = len(interpreter.printed)
    if trip_counts > interpreter.steps:  # `product` materializes each range, however long
        raise TooLarge("a loop with too many iterations")
    yield from (
        interpreter.iterate_within_budget(
            detect_races(interpreter, op, product(*bounds)), trip_counts
        )
        if trip_counts
        else ()
    )
    interpreter.unordered |= len(interpreter.printed) != printed


def _reads_other_tiles(loop: Op, shared: Sequence[Name]) -> bool:
    """Whether a thread of `loop` may use more of the tensors `shared` than the slices it writes."""

    def describe_slice(op: Op, position: int) -> object:
        static = [op.sig.attrs[f"static_{name}"] for name in ("offsets", "sizes", "strides")]
        return list(op.operands[position:]), static

    insertions = loop.body.ops[-1].walk()[1:]
    written = [describe_slice(op, 1) for op in insertions]
    return any(
        not (op.name == "tensor.extract_slice" and describe_slice(op, 0) in written)
        for op in loop.walk()[1:]
        if op not in insertions and op.name != "tensor.dim" and set(op.operands) & set(shared)
    )


@register_semantics("scf.forall", "staticLowerBound staticUpperBound staticStep mapping")
def eval_forall(interpreter: Interpreter, op: Op, *operands: Value) -> list[Value]:
    """Each thread reads the initial shared tensors. A lane written twice is unspecified."""
    *dynamic, shared = split_segments(op.sig, operands)
    names = "staticLowerBound", "staticUpperBound", "staticStep"
    limits = [
        resolve_mixed_list(interpreter, op, op.sig.attrs[n], d)
        for n, d in zip(names, dynamic, strict=True)
    ]
    if not shared and run_on_arrays(
        interpreter, op, lambda: [*map(LoopRange, *limits, strict=True)]
    ):
        return []
    iterations = iterate_parallel_indices(interpreter, op, *limits)
    body, targets = op.body, op.body.names[len(op.body.names) - len(shared) :]
    results = {
        n: Value(v.data.copy(), v.get_definedness().copy())
        for n, v in zip(targets, shared, strict=True)
    }
    write_counts = {name: np.zeros((*value.shape, 1), np.int32) for name, value in results.items()}
    for indices in iterations:
        interpreter.run(body, [*map(interpreter.number, indices), *shared])
        for insertion in body.ops[-1].body.ops if body.ops[-1].regions[0] else ():
            if insertion.name != "tensor.parallel_insert_slice":
                raise Unsupported(f"op {insertion.name}", Reason.UNKNOWN_OP)
            tile, _, *slice_operands = (interpreter.env[name] for name in insertion.operands)
            result = results[insertion.operands[1]]
            index, tile = locate_insertion(interpreter, insertion, tile, result, slice_operands)
            result.data[index], result.get_definedness()[index] = (
                tile.data,
                0 if tile.definedness is None else tile.definedness,
            )
            write_counts[insertion.operands[1]][index] += 1
    if Relaxation.INDEPENDENT_ITERATIONS in interpreter.relaxations and interpreter.source is None:
        is_overwritten = any((counts > 1).any() for counts in write_counts.values())
        interpreter.mark_unspecified(np.full(1, is_overwritten or _reads_other_tiles(op, targets)))
    merged_results = [
        Value(v.data, np.where(write_counts[n] > 1, np.uint8(UNSPECIFIED), v.get_definedness()))
        for n, v in results.items()
    ]
    return [
        value if value.get_definedness().any() else Value(value.data) for value in merged_results
    ]


@register_semantics("scf.parallel", "mapping")
def eval_parallel(interpreter: Interpreter, op: Op, *operands: Value) -> list[Value]:
    *limits, carried = split_segments(op.sig, operands)
    if not carried and run_on_arrays(
        interpreter, op, lambda: [*map(partial(_read_range, interpreter, op), *limits, strict=True)]
    ):
        return []
    reducers, reordered = op.body.ops[-1].regions, interpreter.reordered
    for indices in iterate_parallel_indices(
        interpreter,
        op,
        *([interpreter.get_uniform_scalar(v, op) for v in group] for group in limits),
    ):
        terms = interpreter.run(op.body, [interpreter.number(index) for index in indices])
        interpreter.reordered = True
        carried = [
            _run_optional_region(interpreter, *group)[0]
            for group in zip(reducers, zip(carried, terms, strict=True), strict=True)
        ]
        interpreter.reordered = reordered
    return list(carried)


@register_semantics("scf.execute_region", "no_inline")
def eval_execute_region(interpreter: Interpreter, op: Op) -> list[Value]:
    return _run_optional_region(interpreter, op.regions[0])


@register_semantics("scf.index_switch", "cases")
def eval_index_switch(interpreter: Interpreter, op: Op, selector: Value) -> list[Value]:
    cases, number = op.sig.attrs["cases"], interpreter.get_uniform_scalar(selector, op)
    return _run_optional_region(
        interpreter, op.regions[cases.index(number) + 1 if number in cases else 0]
    )
