"""Reading values through affine maps and through per-trial positions."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from ..errors import Unsupported
from ..ir.attributes import OPERAND
from ..ir.ops import Op
from ..ir.types import Shape
from ..values.value import Array, Value
from .core import Interpreter


def resolve_mixed_list(
    interpreter: Interpreter, op: Op, static: Sequence[int], dynamic: Iterable[Value]
) -> list[int]:
    """The sizes or offsets `static`, with each dynamic entry taken from `dynamic`."""
    if OPERAND not in static:
        return list(static)
    remaining = iter(dynamic)
    try:
        return [
            interpreter.get_uniform_scalar(next(remaining), op) if entry == OPERAND else entry
            for entry in static
        ]
    except StopIteration:  # some verifiers do not count the operands
        raise Unsupported(f"{op.name} with a dynamic entry that has no operand") from None


@lru_cache(maxsize=8192)
def _compute_alignment(
    shape: Shape, loops: tuple[int, ...], count: int
) -> tuple[Shape | None, Shape]:
    """The transposition, if any, and the new shape that `align_to_loops` needs, trial axis included."""
    sizes = dict(zip(loops, shape, strict=False))
    order = sorted(range(len(loops)), key=loops.__getitem__)
    transposition = None if order == sorted(order) else (*order, len(loops))
    return transposition, (*[sizes.get(loop, 1) for loop in range(count)], shape[-1])


def align_to_loops(value: Value, loops: Sequence[int], count: int) -> Value:
    """Give the value one axis for each of `count` loops, where its dim i runs along `loops[i]`."""
    order, shape = _compute_alignment(value.data.shape, tuple(loops), count)
    if order is None:
        return value if len(loops) == count else value.reshape(shape[:-1])
    definedness = (
        None if value.definedness is None else value.definedness.transpose(order).reshape(shape)
    )
    return Value(value.data.transpose(order).reshape(shape), definedness)


def transpose_value(value: Value, permutation: Sequence[int]) -> Value:
    order = (*permutation, len(permutation))
    return Value(
        value.data.transpose(order),
        None if value.definedness is None else value.definedness.transpose(order),
    )


def reorder_from_loops(value: Value, loops: Sequence[int]) -> Value:
    """Reorder axes that are in loop order, so that dim i runs along `loops[i]`."""
    ordered = sorted(loops)
    if ordered == list(loops):
        return value
    return transpose_value(value, [ordered.index(loop) for loop in loops])


@lru_cache(maxsize=1024)
def make_ramp(size: int, axis: int, rank: int) -> Array:
    """`range(size)` along `axis` of `rank` axes, followed by a trial axis of size 1."""
    return np.arange(size).reshape([size if i == axis else 1 for i in range(rank + 1)])


def build_gather_index(
    shape: Sequence[int], positions: Sequence[Array]
) -> tuple[tuple[Array, ...], Array]:
    """An index that picks a position for each trial, and where that position is out of bounds.

    `shape` includes the trial axis. Positions out of bounds are moved to 0.
    """
    out_of_bounds: Array = np.zeros(1, bool)
    index = []
    for position, size in zip(positions, shape, strict=False):
        out_of_range = (position < 0) | (position >= size)
        out_of_bounds = out_of_bounds | out_of_range
        index.append(np.where(out_of_range, 0, position))
    return (*index, np.arange(shape[-1])), out_of_bounds
