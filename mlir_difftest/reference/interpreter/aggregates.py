"""Structs and arrays as values.

Like a memref, an aggregate is a scalar `Value` with an object in each trial. So selection, branches,
loops and calls treat it like any other value.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..values.value import UniformValue, Value, add_dependence, select_lanes


@dataclass(eq=False, slots=True)
class _Fields:
    values: Sequence[Value]  # each with all trials


def make_aggregate(fields: Sequence[Value], trial_count: int) -> Value:
    """The aggregate of `fields`."""
    data, contents = np.empty(trial_count, object), _Fields(fields)
    data.fill(contents)
    return UniformValue(data, contents)


def get_fields(aggregate: Value) -> Sequence[Value]:
    """The fields of `aggregate`, which may be another one in each trial."""
    if isinstance(aggregate, UniformValue):
        return aggregate.scalar.values
    first, *others = dict.fromkeys(aggregate.data.ravel().tolist())
    fields = first.values
    for other in others:
        is_selected = Value(aggregate.data == other)
        fields = [
            select_lanes(is_selected, *pair) for pair in zip(other.values, fields, strict=True)
        ]
    if (levels := aggregate.definedness) is None:
        return fields
    shapes = [np.broadcast(field.data, levels).shape for field in fields]
    return [add_dependence(f.broadcast(s), aggregate) for f, s in zip(fields, shapes, strict=True)]
