"""The `tensor` dialect, and the `bufferization` ops that stay on tensors."""

from collections.abc import Sequence
from math import prod

import numpy as np

from ..interpreter.core import (
    Interpreter,
    OutOfBounds,
    SizeMismatch,
    TooLarge,
    UndefinedBehavior,
    register_semantics,
    require_lanes,
    require_shape,
)
from ..interpreter.indexing import build_gather_index, make_ramp, resolve_mixed_list
from ..ir.attributes import OPERAND
from ..ir.ops import Op
from ..ir.types import DYNAMIC
from ..values.value import Array, Value, merge_values, store_lanes
from .linalg import bind_loop_indices

_MAX_RANK = 31
_SLICE = "static_offsets static_sizes static_strides"
_SLICE_LISTS = _SLICE.split()


def _resolve_result_shape(
    interpreter: Interpreter, op: Op, dynamic: Sequence[Value]
) -> tuple[int, ...]:
    return interpreter.check_shape(
        resolve_mixed_list(
            interpreter, op, [OPERAND if d == DYNAMIC else d for d in op.sig.out.shape], dynamic
        )
    )


def check_result_type(op: Op, result: Value) -> Value:
    """Return `result`; a shape that contradicts the result type of `op` is undefined behaviour."""
    require_lanes(result.data.size)  # a loop may keep doubling it
    if not op.sig.outs[0].unranked:
        require_shape(op, result.shape, op.sig.outs[0].shape)
    return result


@register_semantics("tensor.empty")
def eval_empty(interpreter: Interpreter, op: Op, *sizes: Value) -> Value:
    return interpreter.poison(op.sig.out.element, _resolve_result_shape(interpreter, op, sizes))


@register_semantics("tensor.cast")
def eval_cast(interpreter: Interpreter, op: Op, source: Value) -> Value:
    return check_result_type(op, source)


@register_semantics("tensor.dim")
def eval_dim(interpreter: Interpreter, op: Op, source: Value, index: Value) -> Value:
    axis = interpreter.get_uniform_scalar(index, op)
    if not 0 <= axis < len(source.shape):
        raise UndefinedBehavior("tensor.dim of a dim that the tensor lacks")
    return interpreter.number(source.shape[axis])


@register_semantics("tensor.rank")
def eval_rank(interpreter: Interpreter, op: Op, source: Value) -> Value:
    return interpreter.number(len(source.shape))


@register_semantics("tensor.splat")
def eval_splat(interpreter: Interpreter, op: Op, element: Value, *sizes: Value) -> Value:
    return element.broadcast(_resolve_result_shape(interpreter, op, sizes))


def _locate_element(
    interpreter: Interpreter, op: Op, source: Value, indices: Sequence[Value]
) -> tuple[Array, ...]:
    if not source.data.size:
        raise OutOfBounds(op)
    for index in indices:
        interpreter.record_control_dependence(index, op)
    element_index, outside = build_gather_index(
        source.data.shape, [index.data for index in indices]
    )
    interpreter.record_undefined_behavior(outside, OutOfBounds(op))
    return element_index


@register_semantics("tensor.extract")
def eval_extract(interpreter: Interpreter, op: Op, source: Value, *indices: Value) -> Value:
    return source[_locate_element(interpreter, op, source, indices)]


@register_semantics("tensor.insert")
def eval_insert(
    interpreter: Interpreter, op: Op, element: Value, destination: Value, *indices: Value
) -> Value:
    return store_lanes(destination, _locate_element(interpreter, op, destination, indices), element)


def _resolve_slice(
    interpreter: Interpreter, op: Op, full_tensor: Value, operands: Sequence[Value]
) -> tuple[tuple[slice, ...], list[int]]:
    """Return the NumPy index and the sizes of the slice of `full_tensor` that `op` selects."""
    attrs, operand_iterator = op.sig.attrs, iter(operands)
    offsets, sizes, strides = [
        resolve_mixed_list(interpreter, op, attrs[name], operand_iterator) for name in _SLICE_LISTS
    ]
    index = []
    for offset, size, stride, extent in zip(
        offsets, sizes, strides, full_tensor.shape, strict=True
    ):
        last = offset + (size - 1) * stride
        if size < 0 or (size and not (0 <= offset < extent and 0 <= last < extent)):
            raise OutOfBounds(op)
        if stride == 0 and size > 1:
            raise interpreter.abandon_trials("a slice with a stride of zero")
        stop = last + (1 if stride >= 0 else -1)
        index.append(slice(offset, stop if stop >= 0 else None, stride or 1) if size else slice(0))
    return tuple(index), sizes


def _drop_unit_dims(op: Op, sizes: Sequence[int], reduced: Sequence[int]) -> tuple[int, ...]:
    """The sizes without the static unit dims that the type `reduced` drops."""
    if len(sizes) == len(reduced):
        return tuple(sizes)
    kept: list[int] = []
    static = op.sig.attrs["static_sizes"]
    for position, size in enumerate(sizes):
        can_drop = len(sizes) - position > len(reduced) - len(kept)
        if not (can_drop and static[position] == 1 and reduced[len(kept) : len(kept) + 1] != (1,)):
            kept.append(size)
    return tuple(kept)


@register_semantics("tensor.extract_slice", _SLICE)
def eval_extract_slice(interpreter: Interpreter, op: Op, source: Value, *operands: Value) -> Value:
    index, sizes = _resolve_slice(interpreter, op, source, operands)
    return source[index].reshape(_drop_unit_dims(op, sizes, op.sig.outs[0].shape))


def locate_insertion(
    interpreter: Interpreter,
    op: Op,
    slice_value: Value,
    full_tensor: Value,
    operands: Sequence[Value],
) -> tuple[tuple[slice, ...], Value]:
    """Return the index of `slice_value` in `full_tensor`, and that value at the tensor's rank."""
    index, sizes = _resolve_slice(interpreter, op, full_tensor, operands)
    require_shape(op, slice_value.shape, _drop_unit_dims(op, sizes, op.sig.ins[0].shape))
    return index, slice_value.reshape(sizes)


@register_semantics("tensor.insert_slice", _SLICE)
def eval_insert_slice(
    interpreter: Interpreter, op: Op, slice_value: Value, destination: Value, *operands: Value
) -> Value:
    index, slice_value = locate_insertion(interpreter, op, slice_value, destination, operands)
    if op not in interpreter.in_place or (
        slice_value.definedness is not None and destination.definedness is None
    ):
        return store_lanes(destination, index, slice_value)
    destination.data[index] = slice_value.data
    if destination.definedness is not None:
        destination.definedness[index] = (
            0 if slice_value.definedness is None else slice_value.definedness
        )
    return destination


def _evaluate_body(interpreter: Interpreter, op: Op, shape: tuple[int, ...]) -> Value:
    """The body's value at every index."""
    if 0 in shape:
        return interpreter.poison(op.sig.out.element, shape)
    loops = [make_ramp(size, axis, len(shape) - 1) for axis, size in enumerate(shape[:-1])]
    with bind_loop_indices(interpreter, op.body, loops):
        (value,) = interpreter.run(op.body, [Value(loop) for loop in loops])
    return value.broadcast(shape)


@register_semantics("tensor.generate")
def eval_generate(interpreter: Interpreter, op: Op, *sizes: Value) -> Value:
    return _evaluate_body(interpreter, op, _resolve_result_shape(interpreter, op, sizes))


@register_semantics("tensor.pad", "static_low static_high nofold")
def eval_pad(interpreter: Interpreter, op: Op, source: Value, *operands: Value) -> Value:
    operand_iterator = iter(operands)
    low, high = (
        resolve_mixed_list(interpreter, op, op.sig.attrs[name], operand_iterator)
        for name in ("static_low", "static_high")
    )
    if min(low + high, default=0) < 0:
        raise interpreter.abandon_trials("tensor.pad by a negative amount")
    shape = interpreter.check_shape(
        [sum(sizes) for sizes in zip(low, source.shape, high, strict=True)]
    )
    inner = tuple(
        [slice(start, start + size) for start, size in zip(low, source.shape, strict=True)]
    )
    if (len(op.body.ops) <= 2 and not op.body.ops[0].operands) or len(op.body.ops) == 1:
        return check_result_type(
            op, store_lanes(_evaluate_body(interpreter, op, shape), inner, source)
        )
    border = np.ones((*shape[:-1], 1), bool)
    border[inner] = False
    with interpreter.restrict_to(border):
        return check_result_type(
            op, store_lanes(_evaluate_body(interpreter, op, shape), inner, source)
        )


@register_semantics("tensor.collapse_shape", "reassociation")
def eval_collapse_shape(interpreter: Interpreter, op: Op, source: Value) -> Value:
    sizes = [
        prod([source.shape[axis] for axis in group]) for group in op.sig.attrs["reassociation"]
    ]
    return check_result_type(op, reshape_checked(op, source, sizes))


def reshape_checked(op: Op, source: Value, sizes: Sequence[int]) -> Value:
    """Reshape `source` to `sizes`. Another number of elements is undefined behaviour of `op`."""
    if min(sizes, default=0) < 0 or prod(sizes) != prod(source.shape):
        raise SizeMismatch(op, prod(source.shape), prod(sizes))
    require_lanes(prod([size or 1 for size in sizes]))
    return source.reshape(sizes)


@register_semantics("tensor.expand_shape", "reassociation static_output_shape")
def eval_expand_shape(interpreter: Interpreter, op: Op, source: Value, *dynamic: Value) -> Value:
    sizes = resolve_mixed_list(interpreter, op, op.sig.attrs["static_output_shape"], dynamic)
    groups = op.sig.attrs["reassociation"]
    require_shape(
        op, source.shape, tuple([prod([sizes[axis] for axis in group]) for group in groups])
    )
    return check_result_type(op, reshape_checked(op, source, sizes))


@register_semantics("tensor.reshape")
def eval_reshape(interpreter: Interpreter, op: Op, source: Value, shape: Value) -> Value:
    if shape.shape[0] > _MAX_RANK:
        raise TooLarge(f"a tensor of rank above {_MAX_RANK}")
    return check_result_type(
        op,
        reshape_checked(
            op,
            source,
            [interpreter.get_uniform_scalar(shape[i], op) for i in range(shape.shape[0])],
        ),
    )


def concatenate_values(op: Op, axis: int, inputs: Sequence[Value]) -> Value:
    """Return the result of `op`: `inputs` concatenated along `axis`."""
    expected_shape = tuple([-1 if i == axis else size for i, size in enumerate(inputs[0].shape)])
    for slice_value in inputs[1:]:
        require_shape(op, slice_value.shape, expected_shape)
    return check_result_type(
        op, merge_values(lambda *arrays: np.concatenate(arrays, axis), *inputs)
    )


@register_semantics("tensor.concat", "dim")
def eval_concat(interpreter: Interpreter, op: Op, *inputs: Value) -> Value:
    return concatenate_values(op, op.sig.attrs["dim"], inputs)
