"""The `vector` ops that load from and store to buffers, apart from transfers."""

from collections.abc import Sequence

import numpy as np

from ..interpreter.buffers import Address, View
from ..interpreter.core import Interpreter, register_semantics
from ..interpreter.indexing import make_ramp
from ..interpreter.memory import convert_index, get_memory
from ..ir.ops import Op
from ..ir.types import Shape
from ..values.value import UNSPECIFIED, Array, Value, select_lanes
from .memref import ACCESS_HINTS


def _spread_indices(view: View, indices: Sequence[Address], shape: Shape) -> list[Address]:
    """The indices of each lane of a vector of `shape`, which spans the last dims of `view`."""
    rank = len(shape) - len(view.vector_shape)
    leading = len(indices) - rank
    offsets = [make_ramp(size, axis, rank) for axis, size in enumerate(shape[:rank])]
    return [*indices[:leading], *(i + o for i, o in zip(indices[leading:], offsets, strict=True))]


def _locate_unmasked(
    interpreter: Interpreter, op: Op, view: View, indices: Sequence[Address], shape: Shape
) -> tuple[Address, Array | None]:
    """The address of each lane, and the mask of the lanes that are in the allocation.

    What a lane beyond the end of a dim does is target-specific. A source that has one is not
    compared, and in a target it continues in memory, as the lowering to LLVM does.
    """
    if len(shape) - len(view.vector_shape) > len(indices):
        if set(shape) != {1}:
            raise interpreter.abandon_trials(
                f"{op.name} of a vector with more dims than the memref"
            )
        return get_memory(interpreter).check_bounds(
            op, view, [index + np.zeros((*shape, 1), np.int64) for index in indices]
        )
    lanes = _spread_indices(view, indices, shape)
    if interpreter.source is None:
        for index, size in zip(lanes, view.sizes, strict=True):
            interpreter.mark_unspecified(np.atleast_1d((index < 0) | (index >= size)))
    return view.compute_address(lanes), None


def load_vector(
    interpreter: Interpreter, op: Op, memref: Value, indices: Sequence[Address]
) -> Value:
    """The vector result of `op`, read from `memref` at `indices`."""
    memory, shape = get_memory(interpreter), interpreter.shape(op.sig.out)
    view = memory.get_view(op, memref)
    return memory.load(
        op, view, *_locate_unmasked(interpreter, op, view, indices, shape[:-1])
    ).broadcast(shape)


def store_vector(
    interpreter: Interpreter, op: Op, memref: Value, indices: Sequence[Address], vector: Value
) -> None:
    memory = get_memory(interpreter)
    view = memory.get_view(op, memref)
    address, mask = _locate_unmasked(interpreter, op, view, indices, vector.shape)
    memory.store(op, view, address, vector, mask)


def _convert_indices(interpreter: Interpreter, op: Op, indices: Sequence[Value]) -> list[Address]:
    return [convert_index(interpreter, op, index) for index in indices]


@register_semantics("vector.load", ACCESS_HINTS)
def eval_load(interpreter: Interpreter, op: Op, memref: Value, *indices: Value) -> Value:
    return load_vector(interpreter, op, memref, _convert_indices(interpreter, op, indices))


@register_semantics("vector.store", ACCESS_HINTS)
def eval_store(
    interpreter: Interpreter, op: Op, vector: Value, memref: Value, *indices: Value
) -> list[Value]:
    store_vector(interpreter, op, memref, _convert_indices(interpreter, op, indices), vector)
    return []


def _locate_masked(
    interpreter: Interpreter, op: Op, memref: Value, indices: Sequence[Value], mask: Value
) -> tuple[View, Address, Array]:
    """The view, each lane's address, and the enabled lanes of a masked or compressing access."""
    view, starts = (
        get_memory(interpreter).get_view(op, memref),
        _convert_indices(interpreter, op, indices),
    )
    interpreter.record_control_dependence(mask, op)
    enabled = mask.data != 0
    is_packed = op.name in ("vector.expandload", "vector.compressstore")
    if len(mask.shape) > (1 if is_packed else len(starts)) or not starts or view.strides[-1] != 1:
        raise interpreter.abandon_trials(f"{op.name} that does not run along a contiguous dim")
    if is_packed:
        lanes = [*starts[:-1], starts[-1] + np.cumsum(enabled, 0) - 1]
    else:
        lanes = _spread_indices(view, starts, mask.shape)
    for index, size in () if interpreter.source else zip(lanes, view.sizes, strict=True):
        interpreter.mark_unspecified(enabled & ((index < 0) | (index >= size)))
    return view, view.compute_address(lanes), enabled


@register_semantics("vector.maskedload vector.expandload", "alignment")
def eval_masked_load(interpreter: Interpreter, op: Op, memref: Value, *operands: Value) -> Value:
    *indices, mask, passthru = operands
    view, address, enabled = _locate_masked(interpreter, op, memref, indices, mask)
    return select_lanes(
        Value(enabled), get_memory(interpreter).load(op, view, address, enabled), passthru
    )


@register_semantics("vector.maskedstore vector.compressstore", "alignment")
def eval_masked_store(
    interpreter: Interpreter, op: Op, memref: Value, *operands: Value
) -> list[Value]:
    *indices, mask, vector = operands
    view, address, enabled = _locate_masked(interpreter, op, memref, indices, mask)
    get_memory(interpreter).store(op, view, address, vector, enabled)
    return []


def store_unordered(
    interpreter: Interpreter, op: Op, view: View, address: Array, vector: Value, enabled: Array
) -> None:
    """Store the `enabled` lanes of `vector`. A cell that several of them write is unspecified."""
    flat_address = np.where(enabled, address, -1).reshape(-1, interpreter.trials)
    is_repeated = (flat_address[:, None] == flat_address).sum(1) > 1
    vector = vector.mark(is_repeated.reshape(enabled.shape), UNSPECIFIED)
    get_memory(interpreter).store(op, view, address, vector, enabled)
