"""Formatting of counterexamples as text."""

import json
import math

import numpy as np

from ...reference.interpreter.effects import TEXT
from ...reference.ir.types import Type
from ...reference.refinement.tolerance import ErrorSize, measure_error
from ...reference.refinement.verdict import Counterexample, ValueSnapshot
from ...reference.values.floats import get_format
from ...reference.values.value import POISON, UNSPECIFIED, Array

_MAX_LANES, _MAX_BRIEF_LANES = 96, 6
_MAX_TEXT_LENGTH = 400


def _format_lane(number: float, definedness: int, element: Type) -> str:
    if element is TEXT:
        return json.dumps(str(number)[:_MAX_TEXT_LENGTH])
    if definedness >= UNSPECIFIED:
        return "poison" if definedness == POISON else "any"
    if element.is_int:
        return str(int(number) & 1 if element.width == 1 else int(number))
    if not math.isfinite(number):
        return str(number)
    float_format = get_format(element)
    with np.errstate(all="ignore"):
        candidates = (float(f"{number:.{digits}g}") for digits in range(1, 18))
        return repr(next(x for x in candidates if float_format.round(np.array([x]))[0] == number))


def _format_array(data: Array, definedness: Array, element: Type, lane_budget: list[int]) -> str:
    if data.ndim == 0:
        lane_budget[0] -= 1
        return _format_lane(data.item(), int(definedness), element)
    items = []
    for i in range(len(data)):
        if lane_budget[0] <= 0:
            items.append("...")
            break
        items.append(_format_array(data[i, ...], definedness[i, ...], element, lane_budget))
    return f"[{', '.join(items)}]"


def format_value(snapshot: ValueSnapshot, lane_count: int = _MAX_LANES) -> str:
    return _format_array(snapshot.data, snapshot.definedness, snapshot.type.element, [lane_count])


def format_error_size(error: ErrorSize) -> str:
    return f"{error.absolute:.3g} absolute, {error.relative:.3g} relative"


def measure_counterexample(example: Counterexample) -> ErrorSize | None:
    """Return the largest error in the wrong float result of `example`, if it has finite ones."""
    if example.result is None or example.lane is None:
        return None
    expected, actual = example.expected[example.result], example.actual[example.result]
    if not expected.type.is_float or expected.data.shape != actual.data.shape:
        return None
    error = measure_error(expected.value, actual.value)
    return error if error.absolute else None


def format_first_difference(example: Counterexample) -> str:
    """Return the index and both values of the first wrong lane of `example`, or ""."""
    if example.result is None or example.lane is None:
        return ""
    pair = example.expected[example.result], example.actual[example.result]
    expected, actual = (
        _format_lane(s.data[example.lane], s.definedness[example.lane], s.type.element)
        for s in pair
    )
    return f"at {list(example.lane)}: expected {expected}, actual {actual}"


def format_counterexample(example: Counterexample, is_brief: bool = False) -> list[str]:
    """Return `example` as lines. If `is_brief`, omit the inputs and most lanes of the results."""
    lane_count = _MAX_BRIEF_LANES if is_brief else _MAX_LANES
    lines = [] if example.vscale is None else [f"vscale = {example.vscale}"]
    if example.grid is not None:
        lines.append(f"grid = {'x'.join(map(str, example.grid))}")
    lines += [
        f"input {s.label}: {s.declared_type or s.type} = {format_value(s)}"
        for s in ([] if is_brief else example.inputs)
    ]
    for index, expected in enumerate(example.expected):
        if example.result in (None, index) or example.grid is not None:
            lines.append(f"expected {expected.label} = {format_value(expected, lane_count)}")
            if index < len(example.actual):
                lines.append(
                    f"actual   {expected.label} = {format_value(example.actual[index], lane_count)}"
                )
            elif index < len(example.actual_types):
                lines.append(
                    f"actual   {expected.label} = a {example.actual_types[index]} that cannot be computed"
                )
    if example.result is not None and example.lane:
        lines.append(f"first difference {format_first_difference(example)}")
    return lines + [f"{role}: {position} of the output" for role, position in example.events]
