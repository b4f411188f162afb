"""Comparing the run of a target with the run of its source."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..interpreter.run import Run, unite_masks
from ..ir.ops import Op
from ..reasons import Reason
from ..values.value import POISON, Array, Value, has_any, reduce_to_trials
from .comparison import compare_lanes
from .evidence import ComparisonStats, find_evidence
from .monte_carlo import Difference
from .verdict import make_inconclusive


class Fault(NamedTuple):
    """The first way in which a target's run is wrong."""

    code: Reason
    message: str
    trial: int
    result: int | None = None
    lane: tuple[int, ...] | None = None
    op_name: str = ""
    is_undefined: bool = False  # the target has no results in this trial
    events: Sequence[tuple[str, Op]] = ()  # as in `Undefined`


def _have_same_bits(a: Value, b: Value) -> bool:
    return (
        not a.data.dtype.hasobject
        and a.data.tobytes() == b.data.tobytes()
        and (
            a.definedness is b.definedness
            or a.get_definedness().tobytes() == b.get_definedness().tobytes()
        )
    )


def _exclude(lanes: Array, void_trials: Array | None) -> Array:
    return lanes if void_trials is None else lanes & ~void_trials


def find_undefined_behavior(expected: Run, actual: Run, void_trials: Array | None) -> Fault | None:
    """The first undefined behaviour of `actual` outside `void_trials`."""
    for trials, behavior in actual.undefined_records:
        excluded = unite_masks(void_trials, expected.inexact_control, actual.inexact_control)
        if has_any(trials := _exclude(trials, excluded)):
            fault = Fault(
                behavior.code, str(behavior), int(trials.argmax()), events=behavior.events
            )
            if behavior.code in (Reason.WRONG_SHAPE, Reason.LEAK, Reason.WRONG_ALIASING):
                return fault
            message = f"new undefined behaviour: {behavior}"
            return fault._replace(message=message, op_name=behavior.op_name, is_undefined=True)
    return None


def find_shape_mismatch(expected: Run, actual: Run) -> Fault | None:
    """A difference in the number or shapes of the results. It holds for every trial."""
    if len(expected.values) != len(actual.values):
        message = "the number of printed values and external calls differs"
        return Fault(Reason.WRONG_EFFECTS, message, 0)
    for index, (a, b) in enumerate(zip(expected.values, actual.values, strict=True)):
        if a is not b and a.data.shape != b.data.shape:
            label = expected.get_label(index)
            message = f"{label} has shape {list(b.shape)} instead of {list(a.shape)}"
            return Fault(Reason.WRONG_SHAPE, message, 0, index)
    return None


def _describe_wrong_lane(expected: Run, actual: Run, index: int, wrong: Array) -> Fault:
    trial, label = int(reduce_to_trials(wrong).argmax()), expected.get_label(index)
    lane = tuple(np.argwhere(wrong[..., trial])[0].tolist())
    if actual.values[index].get_definedness()[*lane, trial] == POISON:
        message = f"{label} is poison where the source defines it"
        return Fault(Reason.NEW_POISON, message, trial, index, lane)
    return Fault(Reason.WRONG_VALUE, f"{label} has a wrong value", trial, index, lane)


def find_wrong_value(
    expected: Run,
    actual: Run,
    void_trials: Array | None,
    stats: ComparisonStats,
    measure_spread: Callable[[Mapping[int, Difference]], float],
    is_constant: Callable[[int], bool],
) -> Fault | None:
    """The first wrong lane outside `void_trials`. If there is none, add the evidence to `stats`.

    `measure_spread` reruns both sides with noise. `is_constant` tells whether the result with an
    index is independent of the arguments.
    """
    differences: dict[int, Difference] = {}
    pairs = list(enumerate(zip(expected.values, actual.values, strict=True)))
    for index, (a, b) in pairs:
        if a is b:
            stats.covered_results.add(index)
        elif not _have_same_bits(a, b):
            element = expected.types[index].element
            wrong, suspect = compare_lanes(a, b, element)
            if has_any(wrong) and has_any(wrong := _exclude(wrong, void_trials)):
                return _describe_wrong_lane(expected, actual, index, wrong)
            if suspect is not None and has_any(suspect := _exclude(suspect, void_trials)):
                differences[index] = Difference(a, b, element, suspect)
    margin = measure_spread(differences) if differences else 0
    for index, difference in differences.items():
        if difference.exceeds(margin):
            wrong = difference.find_lanes_beyond(margin)
            return _describe_wrong_lane(expected, actual, index, wrong)
        if difference.exceeds(1):
            message = f"{expected.get_label(index)} differs by slightly more than rounding explains"
            stats.undecided = make_inconclusive(message, Reason.ROUNDING)
    for index, (a, b) in () if stats.has_evidence else pairs:
        is_float = expected.types[index].is_float
        for finite_only in (True, False) if is_float else (False,):
            if index in stats.covered_results or (
                is_float and not finite_only and not is_constant(index)
            ):
                break
            lanes = _exclude(find_evidence(a, b, finite_only), void_trials)
            if index in differences:
                lanes &= ~differences[index].find_uninformative_lanes()
            stats.add_evidence(index, lanes)
    covered_count = len(stats.covered_results.intersection(range(len(pairs))))
    stats.has_evidence |= covered_count >= stats.min_covered_fraction * len(pairs)
    return None
