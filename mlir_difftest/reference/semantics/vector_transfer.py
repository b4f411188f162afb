"""The `vector` ops that transfer, gather and scatter lanes of a tensor or a buffer."""

from collections.abc import Sequence
from functools import lru_cache
from math import prod

import numpy as np

from ..errors import Unsupported
from ..interpreter.buffers import Address, View
from ..interpreter.core import Interpreter, OutOfBounds, register_semantics
from ..interpreter.indexing import align_to_loops, make_ramp
from ..interpreter.memory import convert_index, get_memory
from ..interpreter.run import unite_masks
from ..ir.affine import AffineMap
from ..ir.ops import Op, split_segments
from ..ir.types import Shape
from ..values.value import UNSPECIFIED, Array, Value, fill_array, select_lanes, store_lanes
from .vector_memory import store_unordered

# An exemption sets this attribute on a gather whose offsets must not pass the end of a row.
WITHIN_ROW = "difftest.within_row"
_ATTRIBUTES = "in_bounds permutation_map"


def permute_transfer_mask(transfer: Op, mask: Value) -> Value:
    """Reorder the `mask` of `transfer` from the tensor's dim order to the vector's."""
    positions = transfer.sig.attrs["permutation_map"].positions
    dims = sorted(p for p in positions if p is not None)
    if not dims:
        return mask.reshape([1] * len(positions))
    return align_to_loops(mask, [positions.index(d) for d in dims], len(positions))


def _get_view(interpreter: Interpreter, op: Op, position: int, operand: Value) -> View | None:
    """The view of the `operand` at `position`, or None if it is a tensor."""
    if op.sig.ins[position].kind == "tensor":
        return None
    view = get_memory(interpreter).get_view(op, operand)
    if view.vector_shape:
        raise Unsupported(f"{op.name} on a memref of vectors")
    return view


@lru_cache(maxsize=1024)
def _list_offsets(indexing: AffineMap, shape: Shape) -> list[tuple[int | None, Address, int]]:
    """For each dim of the tensor: the axis of a vector of `shape` that runs along it, the offsets
    of the lanes in that dim, and their count."""
    axes = {dim: axis for axis, dim in enumerate(indexing.positions)}
    return [
        (None, 0, 1)
        if (axis := axes.get(dim)) is None
        else (axis, make_ramp(shape[axis], axis, len(shape)), shape[axis])
        for dim in range(indexing.dims)
    ]


def _locate_transfer_lanes(
    interpreter: Interpreter,
    op: Op,
    sizes: Shape,
    shape: Shape,
    indices: Sequence[Value],
    masks: Sequence[Value],
) -> tuple[list[Address], Array | None]:
    """The position in the tensor of each lane of a vector of `shape`, which includes the trial
    axis, and the mask of the lanes that are transferred. That is None if all are."""
    tensor_indices, borderline_dims = list[Address](), []
    offsets = _list_offsets(op.sig.attrs["permutation_map"], shape[:-1])
    for index, size, (axis, ramp, extent) in zip(indices, sizes, offsets, strict=True):
        start = convert_index(interpreter, op, index)
        tensor_indices.append(start + ramp)
        if not (isinstance(start, int) and 0 <= start <= size - extent):
            borderline_dims.append((index.data, tensor_indices[-1], size, axis))
    masks = [*masks, interpreter.mask] if interpreter.mask else masks
    if not masks and not borderline_dims:
        return tensor_indices, None
    enabled, in_bounds = np.ones(shape, bool), op.sig.attrs["in_bounds"]
    for mask in masks:
        interpreter.record_control_dependence(mask, op)
        enabled &= permute_transfer_mask(op, mask).data != 0
    violates_in_bounds, is_requested = None, enabled.copy()
    for starts, positions, size, axis in borderline_dims:
        outside = np.atleast_1d((positions < 0) | (positions >= size))
        if axis is None or (in_bounds and in_bounds[axis]):
            violates_in_bounds = unite_masks(violates_in_bounds, outside)
            is_requested |= outside & (axis is None)
        else:
            interpreter.mark_unspecified((starts < 0) | (starts > 2**62))
            enabled &= ~outside
    if violates_in_bounds is None:
        return tensor_indices, enabled
    interpreter.record_undefined_behavior(violates_in_bounds & enabled, OutOfBounds(op))
    # `in_bounds` is also violated by a lane that is out of bounds in another dim.
    interpreter.mark_unspecified(violates_in_bounds & is_requested)
    return tensor_indices, enabled & ~violates_in_bounds


def _gather_lanes(
    interpreter: Interpreter,
    source: Value,
    tensor_indices: Sequence[Address],
    enabled: Array,
    fallback: Value,
) -> Value:
    if not source.data.size:
        return fallback.broadcast(enabled.shape)
    index = (
        *[np.where(enabled, position, 0) for position in tensor_indices],
        fill_array(enabled.shape, np.arange(interpreter.trials)),
    )
    return select_lanes(Value(enabled), source[index], fallback)


@register_semantics("vector.transfer_read", _ATTRIBUTES)
def eval_transfer_read(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    (source,), indices, (padding,), masks = split_segments(op.sig, operands)
    view, shape = _get_view(interpreter, op, 0, source), interpreter.shape(op.sig.out)
    sizes = source.shape if view is None else view.sizes
    lanes, enabled = _locate_transfer_lanes(interpreter, op, sizes, shape, indices, masks)
    if view is None:
        if enabled is None:
            return source[*lanes, np.arange(interpreter.trials)].broadcast(shape)
        return _gather_lanes(interpreter, source, lanes, enabled, padding)
    memory, address = get_memory(interpreter), view.compute_address(lanes)
    if enabled is None:
        return memory.load(op, view, address).broadcast(shape)
    loaded = memory.load(op, view, fill_array(shape, np.asarray(address)), enabled)
    return select_lanes(Value(enabled), loaded, padding)


@register_semantics("vector.transfer_write", _ATTRIBUTES)
def eval_transfer_write(interpreter: Interpreter, op: Op, *operands: Value) -> Value | list[Value]:
    (vector,), (destination,), indices, masks = split_segments(op.sig, operands)
    view, shape = _get_view(interpreter, op, 1, destination), interpreter.shape(op.sig.ins[0])
    sizes = destination.shape if view is None else view.sizes
    lanes, enabled = _locate_transfer_lanes(interpreter, op, sizes, shape, indices, masks)
    if view is not None:
        get_memory(interpreter).store(op, view, view.compute_address(lanes), vector, enabled)
        return []
    index = (*lanes, np.arange(interpreter.trials))
    if enabled is None:
        return store_lanes(destination, index, vector)
    enabled_index = tuple([fill_array(shape, np.asarray(each))[enabled] for each in index])
    return store_lanes(destination, enabled_index, vector[enabled])


@register_semantics("vector.gather", f"alignment {WITHIN_ROW}")
def eval_gather(interpreter: Interpreter, op: Op, source: Value, *operands: Value) -> Value:
    """Offsets index the flattened tensor, as the vectorizer assumes, unless `WITHIN_ROW` is set."""
    *indices, offsets, mask, passthru = operands
    if (view := _get_view(interpreter, op, 0, source)) is not None:
        address, enabled = _locate_offset_cells(interpreter, op, view, indices, offsets, mask)
        result = select_lanes(
            Value(enabled), get_memory(interpreter).load(op, view, address, enabled), passthru
        )
    else:
        flat = source.reshape([source.data.size // interpreter.trials])
        position, enabled = _locate_offset_lanes(
            interpreter, op, source.shape, indices, offsets, mask
        )
        result = _gather_lanes(interpreter, flat, [position], enabled, passthru)
    return (
        result if interpreter.mask is None else result.mark(interpreter.mask.data == 0, UNSPECIFIED)
    )


@register_semantics("vector.scatter", "alignment")
def eval_scatter(
    interpreter: Interpreter, op: Op, destination: Value, *operands: Value
) -> Value | list[Value]:
    *indices, offsets, mask, vector = operands
    if (view := _get_view(interpreter, op, 0, destination)) is not None:
        address, enabled = _locate_offset_cells(interpreter, op, view, indices, offsets, mask)
        store_unordered(interpreter, op, view, address, vector, enabled)
        return []
    position, enabled = _locate_offset_lanes(
        interpreter, op, destination.shape, indices, offsets, mask
    )
    index = position[enabled], fill_array(enabled.shape, np.arange(interpreter.trials))[enabled]
    flat = destination.reshape([destination.data.size // interpreter.trials])
    writes = np.zeros(flat.data.shape, np.int64)
    np.add.at(writes, index, 1)
    result = store_lanes(flat, index, vector[enabled]).mark(writes > 1, UNSPECIFIED)
    return result.reshape(destination.shape)


def _locate_offset_cells(
    interpreter: Interpreter,
    op: Op,
    view: View,
    indices: Sequence[Value],
    offsets: Value,
    mask: Value,
) -> tuple[Array, Array]:
    """Each lane's address in the buffer `view`, and which lanes are transferred."""
    position, enabled = _locate_offset_lanes(interpreter, op, view.sizes, indices, offsets, mask)
    if view.is_contiguous():
        return view.offset + position, enabled
    # Upstream does not say how an offset continues in a view with gaps.
    interpreter.mark_unspecified(
        enabled & ((view.strides[-1] != 1) | (indices[-1].data + offsets.data >= view.sizes[-1]))
    )
    return view.compute_address([index.data for index in indices]) + offsets.data, enabled


def _locate_offset_lanes(
    interpreter: Interpreter,
    op: Op,
    sizes: Shape,
    indices: Sequence[Value],
    offsets: Value,
    mask: Value,
) -> tuple[Array, Array]:
    """Each lane's position in the flattened tensor, and which lanes are transferred."""
    enabled = (
        mask.data != 0
        if interpreter.mask is None
        else (mask.data != 0) & (interpreter.mask.data != 0)
    )
    interpreter.record_control_dependence(
        select_lanes(Value(enabled), offsets, Value(np.zeros(1, np.int64))), op
    )
    position = np.zeros(1, np.int64)
    for value, size in zip(indices, sizes, strict=True):
        interpreter.record_control_dependence(value, op)
        interpreter.mark_unspecified((value.data < 0) | (value.data > 2**31))
        position = position * size + value.data
    interpreter.record_control_dependence(mask, op)
    position = position + offsets.data
    outside = (position < 0) | (position >= prod(sizes))
    if op.sig.attrs[WITHIN_ROW]:
        outside = outside | (indices[-1].data + offsets.data >= sizes[-1])
        for index, size in zip(indices, sizes, strict=True):
            outside = outside | (index.data >= size)
    interpreter.mark_unspecified(enabled & (offsets.data < 0))
    interpreter.record_undefined_behavior(enabled & outside, OutOfBounds(op))
    return position, enabled & ~outside
