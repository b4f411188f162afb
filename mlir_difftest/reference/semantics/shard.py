"""The sharding dialect: annotations, device indices, and the collectives."""

from collections.abc import Sequence
from functools import lru_cache
from math import prod

import numpy as np

from ..dialects.shard_names import expand_op_names, get_grid_name, get_grid_shape, get_group_axes
from ..dialects.sharding import (
    Sharding,
    compute_linear_index,
    make_halo_splits,
    parse_split_axes,
    read_sharding,
)
from ..errors import Unsupported
from ..interpreter.core import (
    Diverged,
    Interpreter,
    UndefinedBehavior,
    register_semantics,
    require_shape,
)
from ..interpreter.device_grid import Device
from ..interpreter.indexing import resolve_mixed_list
from ..ir.ops import Op, Signature, split_segments
from ..ir.types import Shape, Type
from ..values.integers import wrap
from ..values.reductions import reduce
from ..values.value import ANY_ZERO, UNSPECIFIED, Value, merge_values, store_lanes
from .arith_float import convert_float, mark_unspecified
from .tensor import check_result_type, concatenate_values

_GROUP_ATTRIBUTES = "grid mesh grid_axes mesh_axes"
_KINDS = {
    "sum": "add",
    "product": "mul",
    "bitwise_and": "and",
    "bitwise_or": "or",
    "bitwise_xor": "xor",
}


def _get_grid_shape(interpreter: Interpreter, op: Op) -> tuple[int, ...]:
    return get_grid_shape(interpreter.symbols[get_grid_name(op)])


def _get_device(interpreter: Interpreter, op: Op) -> Device:
    if interpreter.device is None or interpreter.device.grid.shape != _get_grid_shape(
        interpreter, op
    ):
        raise Unsupported(f"{op.name} in a function that is not partitioned, or on a second grid")
    if interpreter.active is not None:
        raise Diverged
    return interpreter.device


@register_semantics(
    expand_op_names("sharding"),
    "grid mesh split_axes static_halo_sizes static_sharded_dims_offsets partial_axes partial_type",
)
def eval_sharding(interpreter: Interpreter, op: Op, *entries: Value) -> Sharding:
    numbers = (
        tuple([interpreter.get_uniform_scalar(entry, op) for entry in entries]) if entries else ()
    )
    return _read_checked_sharding(op.sig, interpreter.symbols[get_grid_name(op)].sig, numbers)


@lru_cache(maxsize=4096)
def _read_checked_sharding(sig: Signature, grid: Signature, numbers: tuple[int, ...]) -> Sharding:
    sharding = read_sharding(Op(sig), get_grid_shape(Op(grid)), numbers)
    for split in sharding.splits:
        if split.halo and not all(0 <= int(size) < 2**16 for size in split.halo):
            raise UndefinedBehavior("a halo size that is negative or huge")
    return sharding


@register_semantics(expand_op_names("shard"), "annotate_for_users")
def eval_shard(interpreter: Interpreter, op: Op, value: Value, sharding: Sharding) -> Value:
    _require_fit(op.sig, interpreter.symbols[sharding.grid].sig, sharding, value.data.shape)
    return value


@lru_cache(maxsize=4096)
def _require_fit(sig: Signature, grid: Signature, sharding: Sharding, data_shape: Shape) -> None:
    if not sharding.fits(len(data_shape) - 1, get_grid_shape(Op(grid))):
        raise UndefinedBehavior("a sharding does not fit its tensor")
    for split, size in zip(sharding.splits, data_shape, strict=False):
        if split.offsets:
            offsets = [int(offset) for offset in split.offsets]
            if offsets[0] != 0 or offsets != sorted(offsets):
                raise UndefinedBehavior("shard offsets that do not increase from zero")
            require_shape(Op(sig), [size], offsets[-1:])


@register_semantics(expand_op_names("grid_shape"), "grid mesh axes")
def eval_grid_shape(interpreter: Interpreter, op: Op) -> list[Value]:
    shape = _get_grid_shape(interpreter, op)
    return [interpreter.number(shape[axis]) for axis in op.sig.attrs["axes"] or range(len(shape))]


@register_semantics(expand_op_names("process_multi_index"), "grid mesh axes")
def eval_process_multi_index(interpreter: Interpreter, op: Op) -> list[Value]:
    if interpreter.device is None or interpreter.device.grid.shape != _get_grid_shape(
        interpreter, op
    ):
        raise Unsupported(f"{op.name} in a function that is not partitioned, or on a second grid")
    index = interpreter.device.index
    return [interpreter.number(index[axis]) for axis in op.sig.attrs["axes"] or range(len(index))]


@register_semantics(expand_op_names("process_linear_index"), "grid mesh")
def eval_process_linear_index(interpreter: Interpreter, op: Op) -> Value:
    index = _get_device(interpreter, op).index
    return interpreter.number(
        compute_linear_index(range(len(index)), _get_grid_shape(interpreter, op), index)
    )


def _is_on_grid(index: Sequence[int], shape: Sequence[int]) -> bool:
    return len(index) == len(shape) and all(0 <= i < n for i, n in zip(index, shape, strict=True))


@register_semantics(expand_op_names("neighbors_linear_indices"), "grid mesh split_axes")
def eval_neighbors_linear_indices(interpreter: Interpreter, op: Op, *device: Value) -> list[Value]:
    shape, index = (
        _get_grid_shape(interpreter, op),
        [interpreter.get_uniform_scalar(coordinate, op) for coordinate in device],
    )
    axes = op.sig.attrs["split_axes"]
    if len(axes) != 1 or not 0 <= axes[0] < len(shape) or not _is_on_grid(index, shape):
        raise Unsupported(f"{op.name} along several axes, or of a device outside the grid")
    (axis,), results = axes, []
    for step in (-1, 1):
        other = [i + step * (a == axis) for a, i in enumerate(index)]
        number = interpreter.number(compute_linear_index(range(len(shape)), shape, other))
        results.append(number.mark(np.full(1, not 0 <= other[axis] < shape[axis]), UNSPECIFIED))
    return results


@register_semantics(expand_op_names("shard_shape"), "dims device")
def eval_shard_shape(interpreter: Interpreter, op: Op, *operands: Value) -> list[Value]:
    dims, (sharding,), device = split_segments(op.sig, operands)
    sizes, index = (
        resolve_mixed_list(interpreter, op, op.sig.attrs["dims"], dims),
        resolve_mixed_list(interpreter, op, op.sig.attrs["device"], device),
    )
    grid = get_grid_shape(interpreter.symbols[sharding.grid])
    if _is_on_grid(index, [prod(grid)]):  # a linear index
        index = list(map(int, np.unravel_index(index[0], grid)))
    if not _is_on_grid(index, grid) or not sharding.fits(len(sizes), grid):
        raise Unsupported(f"{op.name} of a device outside the grid, or of too few dims")
    return [
        interpreter.number(len(s.get_halo_range(n, grid, index)))
        for s, n in zip(sharding.dims(len(sizes)), sizes, strict=True)
    ]


def _exchange_in_group(interpreter: Interpreter, op: Op, value: Value) -> list[Value]:
    return _get_device(interpreter, op).exchange_values(op, get_group_axes(op), value)


def _get_group_index(interpreter: Interpreter, op: Op) -> int:
    device = _get_device(interpreter, op)
    return device.get_group(get_group_axes(op)).index(device.index)


def _get_root_index(interpreter: Interpreter, op: Op, dynamic: Sequence[Value]) -> int:
    axes, device = get_group_axes(op), _get_device(interpreter, op)
    return device.get_group(axes).index(
        device.get_peer(axes, resolve_mixed_list(interpreter, op, op.sig.attrs["root"], dynamic))
    )


def _slice_for_device(interpreter: Interpreter, op: Op, value: Value, axis: int) -> Value:
    """This device's slice of `value` along `axis`, which its group has to divide evenly."""
    device = _get_device(interpreter, op)
    group = device.get_group(get_group_axes(op))
    size, remainder = divmod(value.data.shape[axis], len(group))
    if remainder:
        raise UndefinedBehavior(f"{op.name} cannot divide {value.shape[axis]} elements evenly")
    start = size * group.index(device.index)
    return value[(slice(None),) * axis + (slice(start, start + size),)]


def reduce_group_values(op: Op, kind: str, values: Sequence[Value], element: Type) -> Value:
    """The group's values under one of the dialect's reduction kinds; `max` and `min` are signed."""
    if kind == "generic":
        raise UndefinedBehavior(f"{op.name} has the kind `generic`, which names no operation")
    if kind == "average" and element.is_int:
        raise Unsupported("an average of integers")
    for value in values:
        require_shape(op, value.shape, values[0].shape)
    stack = merge_values(lambda *arrays: np.stack(arrays), *values)
    stack = (
        convert_float(stack, element)
        if element.is_float
        else Value(wrap(stack.data, element.width), stack.definedness)
    )
    if kind in ("max", "min"):
        result = reduce(kind + ("imumf" if element.is_float else "si"), stack, (0,), element)
        return mark_unspecified(result, result.data != result.data).mark(
            (result.data == 0) & element.is_float, ANY_ZERO
        )
    result = reduce(_KINDS.get(kind, "add"), stack, (0,), element)
    if kind == "average":
        mean = result.data / len(values)
        return convert_float(Value(mean, result.definedness), element).mark(
            mean != np.rint(mean), UNSPECIFIED
        )
    return result


def _reduce_in_group(interpreter: Interpreter, op: Op, value: Value) -> Value:
    if op.sig.ins[0].is_float != op.sig.out.is_float:
        raise Unsupported(f"{op.name} between integers and floats")
    kind, group_values = (
        op.sig.attrs["reduction"] or "sum",
        _exchange_in_group(interpreter, op, value),
    )
    cache, key = _get_device(interpreter, op).grid.group_results, (op, *group_values)
    if key not in cache:
        cache[key] = reduce_group_values(op, kind, group_values, op.sig.out.element)
    return cache[key]


def _poison_unless(interpreter: Interpreter, op: Op, is_receiver: bool, value: Value) -> Value:
    return check_result_type(
        op, value if is_receiver else interpreter.poison(op.sig.out.element, value.data.shape)
    )


@register_semantics(expand_op_names("all_gather"), f"{_GROUP_ATTRIBUTES} gather_axis")
def eval_all_gather(interpreter: Interpreter, op: Op, value: Value) -> Value:
    return concatenate_values(
        op, op.sig.attrs["gather_axis"], _exchange_in_group(interpreter, op, value)
    )


@register_semantics(expand_op_names("all_reduce"), f"{_GROUP_ATTRIBUTES} reduction")
def eval_all_reduce(interpreter: Interpreter, op: Op, value: Value) -> Value:
    return check_result_type(op, _reduce_in_group(interpreter, op, value))


@register_semantics(expand_op_names("all_slice"), f"{_GROUP_ATTRIBUTES} slice_axis")
def eval_all_slice(interpreter: Interpreter, op: Op, value: Value) -> Value:
    return check_result_type(
        op, _slice_for_device(interpreter, op, value, op.sig.attrs["slice_axis"])
    )


@register_semantics(expand_op_names("all_to_all"), f"{_GROUP_ATTRIBUTES} split_axis concat_axis")
def eval_all_to_all(interpreter: Interpreter, op: Op, value: Value) -> Value:
    slices = [
        _slice_for_device(interpreter, op, other, op.sig.attrs["split_axis"])
        for other in _exchange_in_group(interpreter, op, value)
    ]
    return concatenate_values(op, op.sig.attrs["concat_axis"], slices)


@register_semantics(
    expand_op_names("reduce_scatter"), f"{_GROUP_ATTRIBUTES} reduction scatter_axis scatter_dim"
)
def eval_reduce_scatter(interpreter: Interpreter, op: Op, value: Value) -> Value:
    axis = op.sig.attrs["scatter_axis"] or op.sig.attrs["scatter_dim"] or 0
    return check_result_type(
        op, _slice_for_device(interpreter, op, _reduce_in_group(interpreter, op, value), axis)
    )


@register_semantics(expand_op_names("broadcast"), f"{_GROUP_ATTRIBUTES} root")
def eval_broadcast(interpreter: Interpreter, op: Op, value: Value, *root: Value) -> Value:
    return check_result_type(
        op, _exchange_in_group(interpreter, op, value)[_get_root_index(interpreter, op, root)]
    )


@register_semantics(
    expand_op_names("scatter"), f"{_GROUP_ATTRIBUTES} root scatter_axis scatter_dim"
)
def eval_scatter(interpreter: Interpreter, op: Op, value: Value, *root: Value) -> Value:
    axis = op.sig.attrs["scatter_axis"] or op.sig.attrs["scatter_dim"] or 0
    return check_result_type(
        op,
        _slice_for_device(
            interpreter,
            op,
            _exchange_in_group(interpreter, op, value)[_get_root_index(interpreter, op, root)],
            axis,
        ),
    )


@register_semantics(expand_op_names("gather"), f"{_GROUP_ATTRIBUTES} root gather_axis")
def eval_gather(interpreter: Interpreter, op: Op, value: Value, *root: Value) -> Value:
    return _poison_unless(
        interpreter,
        op,
        _get_group_index(interpreter, op) == _get_root_index(interpreter, op, root),
        eval_all_gather(interpreter, op, value),
    )


@register_semantics(expand_op_names("reduce"), f"{_GROUP_ATTRIBUTES} root reduction")
def eval_reduce(interpreter: Interpreter, op: Op, value: Value, *root: Value) -> Value:
    return _poison_unless(
        interpreter,
        op,
        _get_group_index(interpreter, op) == _get_root_index(interpreter, op, root),
        _reduce_in_group(interpreter, op, value),
    )


@register_semantics(expand_op_names("shift"), f"{_GROUP_ATTRIBUTES} shift_axis offset rotate")
def eval_shift(interpreter: Interpreter, op: Op, value: Value) -> Value:
    axis, device = op.sig.attrs["shift_axis"], _get_device(interpreter, op)
    if axis not in get_group_axes(op):
        raise UndefinedBehavior("shard.shift along an axis outside its group")
    group_values, source = (
        device.exchange_values(op, [axis], value),
        device.index[axis] - op.sig.attrs["offset"],
    )
    return _poison_unless(
        interpreter,
        op,
        op.sig.attrs["rotate"] or 0 <= source < len(group_values),
        group_values[source % len(group_values)],
    )


@register_semantics(expand_op_names("send"), f"{_GROUP_ATTRIBUTES} destination")
def eval_send(interpreter: Interpreter, op: Op, value: Value, *coordinates: Value) -> Value:
    device = _get_device(interpreter, op)
    device.send_value(
        op,
        device.get_peer(
            get_group_axes(op),
            resolve_mixed_list(interpreter, op, op.sig.attrs["destination"], coordinates),
        ),
        value,
    )
    return mark_unspecified(value, np.ones(1, bool))  # the result is not documented


@register_semantics(expand_op_names("recv"), f"{_GROUP_ATTRIBUTES} source")
def eval_recv(interpreter: Interpreter, op: Op, value: Value, *coordinates: Value) -> Value:
    if op.sig.attrs["source"] is None:
        raise Unsupported(f"{op.name} from any device")
    device = _get_device(interpreter, op)
    return check_result_type(
        op,
        device.receive_value(
            op,
            device.get_peer(
                get_group_axes(op),
                resolve_mixed_list(interpreter, op, op.sig.attrs["source"], coordinates),
            ),
        ),
    )


@register_semantics(expand_op_names("update_halo"), "grid mesh split_axes static_halo_sizes")
def eval_update_halo(interpreter: Interpreter, op: Op, value: Value, *sizes: Value) -> Value:
    """Updates one dim at a time, which fills the corners too. Halos at the grid's edge are unchanged."""
    device = _get_device(interpreter, op)
    splits = make_halo_splits(
        parse_split_axes(op),
        resolve_mixed_list(interpreter, op, op.sig.attrs["static_halo_sizes"] or (), sizes),
    )
    if not Sharding(get_grid_name(op), tuple(splits)).fits(len(value.shape), device.grid.shape):
        raise UndefinedBehavior(f"the split axes of {op.name} do not fit its tensor or grid")
    for axis, split in enumerate(splits):
        if not split.halo:
            continue
        low, high = map(int, split.halo)
        group_values, group_index = (
            device.exchange_values(op, split.axes, value),
            compute_linear_index(split.axes, device.grid.shape, device.index),
        )
        if min(low, high) < 0 or any(
            other.shape[axis] - low - high < max(low, high) for other in group_values
        ):
            interpreter.mark_unspecified(
                np.ones(1, bool)
            )  # a halo that is wider than its neighbour's core
            continue
        leading_dims, end = (slice(None),) * axis, value.shape[axis] - high
        if group_index > 0:
            neighbor_end = group_values[group_index - 1].shape[axis] - high
            value = store_lanes(
                value,
                (*leading_dims, slice(low)),
                group_values[group_index - 1][*leading_dims, neighbor_end - low : neighbor_end],
            )
        if group_index + 1 < len(group_values):
            value = store_lanes(
                value,
                (*leading_dims, slice(end, None)),
                group_values[group_index + 1][*leading_dims, low : low + high],
            )
    return value
