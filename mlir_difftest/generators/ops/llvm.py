"""Op generators for the `llvm` dialect: stack slots, aggregates, casts and calls."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...reference.ir.attributes import TYPES, format_dense_array, format_segment_sizes
from ...reference.ir.llvm_types import (
    POINTER,
    compute_layout,
    get_bit_count,
    get_field_types,
    is_aggregate,
)
from ...reference.ir.ops import Op, make_signature
from ...reference.ir.types import I1, I8, I32, I64, Type, make_integer_type, make_vector_type
from ..builder import Builder, SSAValue
from ..registry import format_probe, op_generator, register_probe

_DYNAMIC_INDEX = -(2**31)
_BINARY_OPS = "add sub mul and or or xor shl shl lshr ashr"
_OP_BUNDLES = register_probe(
    "llvm-op-bundles",
    format_probe("llvm.intr.assume", "op_bundle_sizes = array<i32>", "i1", ""),
    "op_bundle_sizes",
)


@dataclass
class _Slot:
    """`pointer` points to a `type`, which is followed by `spare_bytes` of the same allocation."""

    pointer: SSAValue
    type: Type
    spare_bytes: int = 0

    @property
    def byte_count(self) -> int:
        return compute_layout(self.type).size + self.spare_bytes


def _pick_leaf_type(builder: Builder) -> Type:
    element = builder.pick_element_type()
    return (
        make_vector_type([builder.pick_dim_size()], element) if builder.draw_bool(0.25) else element
    )


def _pick_aggregate_type(builder: Builder, depth: int = 1) -> Type:
    def pick_field() -> Type:
        is_nested = depth and builder.draw_bool(0.2)
        return _pick_aggregate_type(builder, depth - 1) if is_nested else _pick_leaf_type(builder)

    def format_field() -> str:
        return pick_field().text.removeprefix("!llvm.")

    count = 0 if builder.draw_bool(0.03) else builder.draw_between(1, 3)
    if builder.draw_bool(0.35):
        return TYPES[f"!llvm.array<{count} x {format_field()}>"]
    fields = ", ".join([format_field() for _ in range(count)])
    return TYPES[f"!llvm.struct<{'packed ' * builder.draw_bool(0.15)}({fields})>"]


def _emit_constant(builder: Builder, number: int, type_: Type) -> SSAValue:
    return builder.emit_op("llvm.mlir.constant", (), type_, f"value = {number} : {type_}")


def _pick_value(builder: Builder, type_: Type) -> SSAValue:
    """Like `Builder.pick_value`, with constants of the LLVM dialect, and aggregates built by field."""
    if is_aggregate(type_):
        value = builder.emit_op(builder.pick(("llvm.mlir.zero", "llvm.mlir.poison")), (), type_)
        for index, field in builder.maybe_shuffle(list(enumerate(get_field_types(type_)))):
            operands = [value, _pick_value(builder, field)]
            value = builder.emit_op("llvm.insertvalue", operands, type_, _format_position([index]))
        return value
    if builder.draw_bool(0.2):
        return builder.emit_op(
            "llvm.mlir.constant", (), type_, builder.pick_splat(type_).properties
        )
    candidates = [value for value in builder.pool if value.type is type_]
    return (
        builder.pick(candidates)
        if candidates and builder.draw_bool(0.4)
        else builder.add_argument(type_)
    )


def _format_position(position: Sequence[int]) -> str:
    return f"position = {format_dense_array(position)}"


def _pick_position(builder: Builder, type_: Type, to_leaf: bool = False) -> tuple[list[int], Type]:
    """Return a position inside `type_`, and the type that is there."""
    position: list[int] = []
    while is_aggregate(type_) and (fields := get_field_types(type_)):
        if position and not to_leaf and builder.draw_bool(0.3):
            break
        position.append(builder.draw_below(len(fields)))
        type_ = fields[position[-1]]
    return position, type_


def _expose_fields(builder: Builder, value: SSAValue) -> None:
    """Extract scalars or vectors from `value`, so that the function returns them."""
    for _ in range(2):
        position, type_ = _pick_position(builder, value.type, to_leaf=True)
        if position:
            builder.emit_op("llvm.extractvalue", [value], type_, _format_position(position))


def _emit_pointer(
    builder: Builder, name: str, operands: Sequence[SSAValue], properties: str
) -> SSAValue:
    """Emit an op with a pointer result, which stays out of the pool of values."""
    builder.emit_op(name, operands, POINTER, properties)
    return builder.pool.pop()


def _allocate_slot(builder: Builder, type_: Type) -> _Slot:
    count = _emit_constant(builder, 1, I32)
    slot = _Slot(_emit_pointer(builder, "llvm.alloca", [count], f"elem_type = {type_}"), type_)
    if builder.draw_bool(0.9):
        builder.emit_variadic_op("llvm.store", [_pick_value(builder, type_), slot.pointer])
    return slot


def _pick_subslot(builder: Builder, slot: _Slot) -> _Slot:
    """Return `slot`, or a field of it that is addressed by its indices or by its byte offset."""
    position, field = _pick_position(builder, slot.type)
    if not position or builder.draw_bool(0.25):
        return slot
    offset, type_ = 0, slot.type
    for index in position:
        offsets, type_ = compute_layout(type_).field_offsets, get_field_types(type_)[index]
        offset += offsets[index] if offsets else index * compute_layout(type_).size
    element, indices = (I8, [offset]) if builder.draw_bool(0.25) else (slot.type, [0, *position])
    operands = [slot.pointer]
    if builder.draw_bool(0.15):
        operands.append(_emit_constant(builder, indices[0], builder.pick((I32, I64))))
        indices[0] = _DYNAMIC_INDEX
    properties = f"elem_type = {element}, rawConstantIndices = {format_dense_array(indices, 'i32')}"
    pointer = _emit_pointer(builder, "llvm.getelementptr", operands, properties)
    return _Slot(pointer, field, slot.byte_count - offset - compute_layout(field).size)


def _pick_access_type(builder: Builder, slot: _Slot) -> Type:
    """Return the type of `slot`, or sometimes another that fits into the rest of its allocation."""
    other = _pick_leaf_type(builder)
    fits = compute_layout(other).size <= slot.byte_count
    return other if fits and builder.draw_bool(0.3) else slot.type


def _emit_byte_count(builder: Builder, *slots: _Slot) -> SSAValue:
    limit = min(slot.byte_count for slot in slots)
    exact = min(limit, compute_layout(slots[0].type).size)
    return _emit_constant(
        builder, builder.pick((exact, exact, builder.draw_between(0, limit))), I32
    )


def _emit_load(builder: Builder, slot: _Slot) -> None:
    _expose_fields(
        builder, builder.emit_op("llvm.load", [slot.pointer], _pick_access_type(builder, slot))
    )


def _emit_access(builder: Builder, slots: Sequence[_Slot]) -> None:
    """Emit a load, a store, a `memset` or a copy that accesses one of `slots`."""
    first, *others = builder.sample(slots, 2)
    slot, kind = _pick_subslot(builder, first), builder.draw_fraction()
    if kind < 0.3:
        _emit_load(builder, slot)
    elif kind < 0.7:
        value = _pick_value(builder, _pick_access_type(builder, slot))
        builder.emit_variadic_op("llvm.store", [value, slot.pointer])
    elif kind < 0.85 or not others:
        operands = [slot.pointer, _pick_value(builder, I8), _emit_byte_count(builder, slot)]
        builder.emit_variadic_op("llvm.intr.memset", operands, (), "isVolatile = false")
    else:
        source = _pick_subslot(builder, others[0])
        operands = [slot.pointer, source.pointer, _emit_byte_count(builder, slot, source)]
        name = builder.pick(("llvm.intr.memcpy", "llvm.intr.memmove"))
        builder.emit_variadic_op(name, operands, (), "isVolatile = false")


@op_generator("llvm-slots", 4)
def generate_stack_slots(builder: Builder) -> None:
    """Generate one or two allocations on the stack, accesses to them, and final loads."""
    pick_type = builder.pick((_pick_leaf_type, _pick_aggregate_type))
    types = [pick_type(builder)]
    if builder.draw_bool(0.4):
        types.append(builder.pick((types[0], pick_type(builder))))
    slots = [_allocate_slot(builder, type_) for type_ in types]
    for _ in range(builder.draw_between(1, 3)):
        _emit_access(builder, slots)
    for slot in slots:
        _emit_load(builder, _pick_subslot(builder, slot))


@op_generator("llvm", 3)
def generate_aggregate_chain(builder: Builder) -> None:
    """Generate insertions into an aggregate and extractions from it, at overlapping positions."""
    value = _pick_value(builder, _pick_aggregate_type(builder, 2))
    for _ in range(builder.draw_between(1, 3)):
        position, field = _pick_position(builder, value.type)
        if not position:
            break
        if is_aggregate(field) and builder.draw_bool(0.4):
            value = builder.emit_op("llvm.extractvalue", [value], field, _format_position(position))
        else:
            operands = [value, _pick_value(builder, field)]
            value = builder.emit_op(
                "llvm.insertvalue", operands, value.type, _format_position(position)
            )
    _expose_fields(builder, value)
    if all(is_aggregate(each.type) for each in builder.pool):  # a function needs a value to return
        _emit_constant(builder, 0, I32)


def _pick_integer(builder: Builder) -> SSAValue:
    recent = builder.find_recent_value(lambda type_: type_.is_int)
    return recent or _pick_value(builder, builder.pick_element_type(False))


@op_generator("llvm", 4)
def generate_llvm_integer_op(builder: Builder) -> None:
    """Generate a binary op, a comparison or a cast of integers."""
    a = _pick_integer(builder)
    if builder.draw_bool(0.3):
        element = builder.pick_element_type(False)
        if element.width != a.type.width:
            name = "trunc" if element.width < a.type.width else builder.pick(("zext", "sext"))
            builder.emit_op(f"llvm.{name}", [a], a.type.with_element(element))
        return
    operands = builder.maybe_shuffle([a, _pick_value(builder, a.type)])
    if builder.draw_bool(0.25):
        predicate = f"predicate = {builder.draw_below(10)} : i64"
        builder.emit_op("llvm.icmp", operands, a.type.with_element(I1), predicate)
    else:
        builder.emit_op(f"llvm.{builder.pick(_BINARY_OPS.split())}", operands, a.type)


@op_generator("llvm", 2)
def generate_llvm_lane_op(builder: Builder) -> None:
    """Generate a shuffle, an extraction or a bitcast of a vector."""
    vector = builder.find_recent_value(lambda type_: type_.kind == "vector") or _pick_value(
        builder, make_vector_type([builder.pick_dim_size()], builder.pick_element_type())
    )
    type_, kind = vector.type, builder.draw_fraction()
    if kind < 0.5:
        mask = [builder.draw_below(2 * type_.lanes) for _ in range(builder.pick_dim_size())]
        operands, properties = (
            [vector, _pick_value(builder, type_)],
            f"mask = {format_dense_array(mask, 'i32')}",
        )
        builder.emit_op("llvm.shufflevector", operands, type_.with_shape([len(mask)]), properties)
    elif kind < 0.75:
        position = _emit_constant(builder, builder.draw_below(type_.lanes), I64)
        builder.emit_op("llvm.extractelement", [vector, position], type_.element)
    else:
        bits = builder.emit_op("llvm.bitcast", [vector], make_integer_type(get_bit_count(type_)))
        if builder.draw_bool(0.5):
            builder.emit_op("llvm.bitcast", [bits], type_)


@op_generator("llvm-calls", 3)
def generate_llvm_call(builder: Builder) -> None:
    """Generate a function that updates a slot of its caller and has one of its own, and calls of it."""
    slot, type_ = (
        _allocate_slot(builder, _pick_aggregate_type(builder)),
        builder.pick_element_type(),
    )
    name, is_by_value = f"g{len(builder.global_ops)}", builder.draw_bool(0.4)
    with builder.open_function_body([POINTER, type_]) as (block, (pointer, _)):
        builder.pool.remove(pointer)
        slots = [_Slot(pointer, slot.type), _allocate_slot(builder, type_)]
        for _ in range(builder.draw_between(1, 3)):
            _emit_access(builder, slots)
        builder.emit_variadic_op(
            "llvm.return", [builder.emit_op("llvm.load", [slots[1].pointer], type_)]
        )
    attributes = f"llvm.byval = {slot.type}" if is_by_value else builder.pick(("", "llvm.noalias"))
    properties = (
        f"arg_attrs = [{{{attributes}}}, {{}}], function_type = !llvm.func<{type_} (ptr, {type_})>, "
        f'sym_name = "{name}", sym_visibility = "private"'
    )
    builder.global_ops.append(
        Op(make_signature("llvm.func", properties=properties), regions=[[block]])
    )
    properties = f"callee = @{name}"
    if _OP_BUNDLES in builder.config.features:
        properties += (
            f", op_bundle_sizes = array<i32>, operandSegmentSizes = {format_segment_sizes(2, 0)}"
        )
    for _ in range(builder.draw_between(1, 2)):
        builder.emit_op("llvm.call", [slot.pointer, _pick_value(builder, type_)], type_, properties)
    _emit_load(builder, slot)
