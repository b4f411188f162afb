"""The `linalg` ops without a body: pack, unpack and softmax."""

from collections.abc import Sequence

import numpy as np

from ..interpreter.core import Interpreter, UndefinedBehavior, register_semantics, require_shape
from ..interpreter.indexing import resolve_mixed_list, transpose_value
from ..ir.ops import Op, split_segments
from ..reasons import Reason
from ..values.floats import get_format
from ..values.reductions import reduce
from ..values.rounding import mark_inexact
from ..values.value import Array, Value, derive_value, store_lanes
from .linalg_buffers import accepts_buffers
from .math import approximate

_ATTRIBUTES = "inner_dims_pos outer_dims_perm static_inner_tiles"


def _compute_layout(
    op: Op, shape: Sequence[int], tiles: Sequence[int]
) -> tuple[list[int], list[int], list[int]]:
    """The shape padded to whole tiles, that shape with each tiled dim split in two, and the
    permutation from the split shape to the packed one."""
    if min(tiles, default=1) <= 0:
        message = f"{op.name} has a tile size that is not positive"
        raise UndefinedBehavior(message, Reason.SIZE_MISMATCH, op.name)
    tile_sizes = dict(zip(op.sig.attrs["inner_dims_pos"], tiles, strict=True))
    padded, split, outer = [], list[int](), []
    for axis, size in enumerate(shape):
        tile = tile_sizes.get(axis, 1)
        padded.append(-(-size // tile) * tile)
        outer.append(len(split))
        split += [padded[-1] // tile, tile] if axis in tile_sizes else [size]
    order = [outer[axis] for axis in op.sig.attrs["outer_dims_perm"] or range(len(shape))]
    return padded, split, order + [outer[axis] + 1 for axis in tile_sizes]


@register_semantics("linalg.pack tensor.pack", _ATTRIBUTES)
@accepts_buffers
def eval_pack(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    (source,), (destination,), padding, dynamic = split_segments(op.sig, operands)
    padded, split, order = _compute_layout(
        op,
        source.shape,
        resolve_mixed_list(interpreter, op, op.sig.attrs["static_inner_tiles"], dynamic),
    )
    require_shape(op, destination.shape, tuple([split[axis] for axis in order]))
    if tuple(padded) != source.shape:
        if not padding:
            raise UndefinedBehavior(f"{op.name} needs padding, but has no padding value")
        source = store_lanes(
            padding[0].broadcast(interpreter.check_shape(padded)),
            tuple(map(slice, source.shape)),
            source,
        )
    return transpose_value(source.reshape(split), order)


@register_semantics("linalg.unpack tensor.unpack", _ATTRIBUTES)
@accepts_buffers
def eval_unpack(
    interpreter: Interpreter, op: Op, source: Value, destination: Value, *dynamic: Value
) -> Value:
    padded, split, order = _compute_layout(
        op,
        destination.shape,
        resolve_mixed_list(interpreter, op, op.sig.attrs["static_inner_tiles"], dynamic),
    )
    require_shape(op, source.shape, tuple([split[axis] for axis in order]))
    padded_tensor = transpose_value(source, np.argsort(order).tolist()).reshape(padded)
    return padded_tensor[tuple(map(slice, destination.shape))]


@register_semantics("linalg.softmax", "dimension")
@accepts_buffers
def eval_softmax(interpreter: Interpreter, op: Op, source: Value, destination: Value) -> Value:
    require_shape(op, destination.shape, source.shape)
    axis, element = op.sig.attrs["dimension"], op.sig.out.element
    float_format, all_lanes = get_format(element), np.ones(1, bool)

    def reduce_rows(kind: str, value: Value) -> Value:
        return reduce(kind, value, (axis,), element).map_lanes(lambda a: np.expand_dims(a, axis))

    def round_inexactly(data: Array, *operands: Value) -> Value:
        rounded = float_format.round_value(derive_value(data, *operands))
        return mark_inexact(rounded, all_lanes, element, lambda: float_format.compute_ulp(data))

    maximum = reduce_rows("maximumf", source)
    shifted = round_inexactly(source.data - maximum.data, source, maximum)
    powers = approximate(np.exp, element, shifted)
    total = reduce_rows("add", powers)
    return round_inexactly(powers.data / total.data, powers, total)
