"""Op generators for tensor programs in which an update in place would overwrite a live value.

They use few tensor types and often pick a tensor that has already been used.
"""

from collections.abc import Sequence

from ...reference.ir.attributes import OPERAND, format_segment_sizes
from ...reference.ir.memref_editing import make_memref_type
from ...reference.ir.ops import make_function
from ...reference.ir.types import I1, INDEX, Type
from ..builder import Builder, SSAValue
from ..registry import op_generator, register_op_probe
from .arith import emit_binary, emit_cast
from .linalg import IterationSpace, emit_fill, emit_generic
from .slices import emit_extract_slice, emit_insert_slice, format_slice_properties
from .tensor import emit_empty

TO_BUFFER = register_op_probe("bufferization.to_buffer")
_MATERIALIZE = "bufferization.materialize_in_destination"
_MAX_DEPTH = 2


def pick_live_tensor(builder: Builder, type_: Type | None = None) -> SSAValue:
    """Return an old, recent or new static tensor with defined contents, of `type_` if given."""
    candidates = [
        value
        for value in builder.pool
        if value.type.kind == "tensor"
        and not (value.op and value.op.name == "tensor.empty")
        and (value.type is type_ if type_ else value.type.lanes and not value.type.dynamic)
    ]
    if candidates and builder.draw_fraction() < 0.85:
        return candidates[-1] if builder.draw_bool(0.4) else builder.pick(candidates)
    if type_ is None:
        type_ = builder.pick_shaped_type(min_rank=1)
        type_ = type_.with_shape(max(size, 2) if size < 0 else size for size in type_.shape)
    if builder.draw_bool(0.2):
        return emit_fill(builder, builder.pick_value(type_.element), emit_empty(builder, type_))
    return builder.create_value(type_)


def _pick_position(builder: Builder, type_: Type) -> list[SSAValue]:
    """Return indices into a tensor of `type_`. A loop counter is 0 or 1."""
    counters = [
        v for v in builder.pool if v.type is INDEX and v.op is None and v not in builder.arguments
    ]
    return [
        builder.pick(counters)
        if counters and size > 1 and builder.draw_bool(0.5)
        else builder.emit_number(builder.draw_below(min(size, 2)))
        for size in type_.shape
    ]


def _emit_sum(builder: Builder, left: SSAValue, right: SSAValue) -> SSAValue:
    return emit_binary(builder, "arith.addf" if left.type.is_float else "arith.addi", left, right)


def _emit_extract(builder: Builder, source: SSAValue) -> SSAValue:
    operands = [source, *_pick_position(builder, source.type)]
    return builder.emit_op("tensor.extract", operands, source.type.element)


@op_generator("hazards", 2)
def generate_element_read(builder: Builder) -> None:
    _emit_extract(builder, pick_live_tensor(builder))


def emit_update(builder: Builder, destination: SSAValue) -> SSAValue:
    """Emit an op that bufferizes to a write of `destination`, and return the new tensor."""
    type_, element = destination.type, destination.type.element
    variant = builder.draw_below(10)
    if variant < 4:
        value = builder.pick_value(element)
        if builder.draw_bool(0.5):
            value = _emit_sum(
                builder, _emit_extract(builder, pick_live_tensor(builder, type_)), value
            )
        operands = [value, destination, *_pick_position(builder, type_)]
        return builder.emit_op("tensor.insert", operands, type_)
    if variant < 5:
        return emit_fill(builder, builder.pick_value(element), destination)
    if variant < 8 or not type_.rank or builder.depth > _MAX_DEPTH:
        return _emit_elementwise_update(builder, destination)
    return _emit_slice_update(builder, destination)


def _emit_elementwise_update(builder: Builder, destination: SSAValue) -> SSAValue:
    """Emit a `linalg.generic` whose inputs, or whose body, may read its destination elsewhere."""
    type_ = destination.type
    loops, identity = IterationSpace(list(type_.shape)), list(range(type_.rank))
    for _ in range(builder.draw_between(1, 2)):
        is_transposed = type_.shape == type_.shape[::-1] and builder.draw_bool(0.3)
        loops.add_operand(pick_live_tensor(builder, type_), identity[:: -1 if is_transposed else 1])
    loops.add_operand(destination, identity)
    captured = pick_live_tensor(builder, type_) if builder.draw_bool(0.2) else None

    def emit_body(arguments: list[SSAValue]) -> list[SSAValue]:
        other = builder.pick(arguments)
        if captured is not None:
            source = captured
            if builder.draw_bool(0.3):
                operands = [other, captured, *_pick_position(builder, type_)]
                source = builder.emit_op("tensor.insert", operands, type_)
            other = _emit_extract(builder, source)
        return [_emit_sum(builder, arguments[0], other)]

    return emit_generic(builder, loops, 1, emit_body)[0]


def _emit_slice_update(builder: Builder, destination: SSAValue) -> SSAValue:
    """Emit an insertion of a slice that is new, or updated from the same or another position."""
    type_ = destination.type
    shape = [builder.draw_between(1, size) for size in type_.shape]
    slice_type = type_.with_shape(shape)

    def pick_slice() -> tuple[list[SSAValue], str]:
        offsets = [
            builder.draw_below(n - size + 1) for n, size in zip(type_.shape, shape, strict=True)
        ]
        operands = []
        if builder.draw_bool(0.2):
            operands, offsets[0] = [builder.emit_number(offsets[0])], OPERAND
        return operands, format_slice_properties(offsets, shape, [1] * type_.rank)

    position = pick_slice()
    if builder.draw_bool(0.25):
        value = emit_empty(builder, slice_type)
        value = emit_fill(builder, builder.pick_value(type_.element), value)
    else:
        source = destination if builder.draw_bool(0.7) else pick_live_tensor(builder, type_)
        source_position = position if builder.draw_bool(0.65) else pick_slice()
        value = emit_extract_slice(builder, source, *source_position, slice_type)
    if builder.draw_bool(0.7) and slice_type is not type_:
        value = emit_update(builder, value)
    if builder.draw_bool(0.2):
        builder.generate_ops(1)
    return emit_insert_slice(builder, value, destination, *position)


@op_generator("hazards", 6)
def generate_update(builder: Builder) -> None:
    emit_update(builder, pick_live_tensor(builder))


def _emit_next_tensors(builder: Builder, values: Sequence[SSAValue]) -> list[SSAValue]:
    """Return a tensor of the type of each of `values`: mostly its update, or any other."""
    if builder.draw_bool(0.4):
        builder.generate_ops(1)
    results = []
    for value in values:
        source = value if builder.draw_bool(0.7) else pick_live_tensor(builder, value.type)
        results.append(emit_update(builder, source) if builder.draw_bool(0.7) else source)
    return results


@op_generator("hazards", 2)
def generate_tensor_branch(builder: Builder) -> None:
    """Generate a select, a conditional or a region that yields one of several tensors."""
    first = pick_live_tensor(builder)
    condition, variant = builder.pick_value(I1), builder.draw_below(8)
    if variant < 2 or builder.depth >= _MAX_DEPTH:
        operands = [condition, first, pick_live_tensor(builder, first.type)]
        builder.emit_op("arith.select", operands, first.type)
        return
    name, operands, region_count = (
        ("scf.execute_region", [], 1) if variant < 3 else ("scf.if", [condition], 2)
    )
    regions = []
    for _ in range(region_count):
        with builder.open_region() as (region, _):
            builder.emit_variadic_op("scf.yield", _emit_next_tensors(builder, [first]))
        regions.append(region)
    builder.emit_op(name, operands, first.type, regions=regions)


@op_generator("hazard-loops", 3)
def generate_tensor_loop(builder: Builder) -> None:
    """Generate a loop of at most two iterations that carries tensors and an element."""
    if builder.depth >= _MAX_DEPTH:
        return
    first = pick_live_tensor(builder)
    initial = [
        first,
        *[pick_live_tensor(builder, first.type) for _ in range(builder.draw_bool(0.3))],
    ]
    initial += [builder.pick_value(first.type.element) for _ in range(builder.draw_bool(0.3))]
    types = [value.type for value in initial]
    zero, one = builder.emit_number(0), builder.emit_number(1)
    limit = builder.emit_number(builder.pick((2, 2, 2, 1, 0)))
    if builder.draw_bool(0.2):
        limit = emit_cast(builder, builder.pick_value(I1), INDEX, False)

    def emit_body(carried: list[SSAValue]) -> list[SSAValue]:
        tensors = [value for value in carried if value.type is first.type]
        results = builder.maybe_shuffle(_emit_next_tensors(builder, tensors), 0.15)
        for total in carried[len(tensors) :]:
            term = _emit_extract(builder, pick_live_tensor(builder, first.type))
            results.append(_emit_sum(builder, total, term))
        return results

    if builder.draw_bool(0.75):
        with builder.open_region([INDEX, *types]) as (region, (_, *carried)):
            builder.emit_variadic_op("scf.yield", emit_body(carried))
        builder.emit_variadic_op("scf.for", [zero, limit, one, *initial], types, "", [region])
        return
    with builder.open_region([INDEX, *types]) as (before, (counter, *carried)):
        condition = builder.emit_op("arith.cmpi", [counter, limit], I1, "predicate = 2 : i64")
        builder.pool.remove(counter)  # it reaches 2
        forwarded = emit_body(carried) if builder.draw_bool(0.3) else carried
        builder.emit_variadic_op("scf.condition", [condition, counter, *forwarded])
    with builder.open_region([INDEX, *types]) as (after, (counter, *carried)):
        results = emit_body(carried)
        builder.emit_variadic_op("scf.yield", [_emit_sum(builder, counter, one), *results])
    builder.emit_variadic_op("scf.while", [zero, *initial], [INDEX, *types], "", [before, after])


@op_generator("hazard-calls", 3)
def generate_tensor_call(builder: Builder) -> None:
    """Generate a function that updates, returns or ignores its tensors, and calls of it."""
    if builder.depth or builder.context.is_callee:
        return
    type_ = pick_live_tensor(builder).type
    callee = Builder(builder, builder.config)
    callee.context.is_callee = True
    parameters = [callee.add_argument(type_) for _ in range(builder.pick((1, 1, 2)))]
    results = _emit_next_tensors(callee, parameters[: builder.draw_between(1, 2)])
    if builder.draw_bool(0.25):
        results.append(builder.pick((results[0], callee.emit_constant(type_))))
    if builder.draw_bool(0.3):
        results.append(_emit_extract(callee, builder.pick(parameters)))
    if any(value.type.dynamic or value.type.kind == "opaque" for value in callee.arguments):
        return
    name = f"g{len(builder.global_ops)}"
    builder.global_ops.append(make_function(name, callee.build_function(results).body, '"private"'))
    for _ in range(builder.pick((1, 1, 2))):
        arguments = [
            pick_live_tensor(builder, type_) if v.type is type_ else builder.pick_value(v.type)
            for v in callee.arguments
        ]
        builder.emit_variadic_op(
            "func.call", arguments, [value.type for value in results], f"callee = @{name}"
        )


@op_generator("hazard-boundaries", 3)
def generate_buffer_boundary(builder: Builder) -> None:
    """Generate a tensor that is read from, or stored to, a buffer that nothing else accesses."""
    source = pick_live_tensor(builder)
    type_, variant = source.type, builder.draw_below(5)
    buffer_type = make_memref_type(type_.shape, type_.element)
    if variant == 0:
        name = TO_BUFFER if TO_BUFFER in builder.config.features else "bufferization.to_memref"
        buffer = builder.emit_op(name, [source], buffer_type, "read_only")
        builder.emit_op("memref.load", [buffer, *_pick_position(builder, type_)], type_.element)
    elif variant == 1 and not builder.depth:
        properties = "restrict" + ", writable" * builder.draw_bool(0.5)
        buffer = builder.add_argument(buffer_type)
        builder.emit_op("bufferization.to_tensor", [buffer], type_, properties)
    else:
        operands = [source, builder.add_argument(buffer_type)]
        properties = "restrict, " * builder.draw_bool(0.7) + "writable"
        if builder.depth or builder.draw_bool(0.7):
            builder.emit_variadic_op(_MATERIALIZE, operands, (), properties)
            return
        condition = builder.pick_value(I1)
        with builder.open_region() as (region, _):
            builder.emit_variadic_op(_MATERIALIZE, operands, (), properties)
            builder.emit_variadic_op("scf.yield", [])
        builder.emit_variadic_op("scf.if", [condition], regions=[region, []])


@op_generator("hazards", 1)
def generate_tensor_copy(builder: Builder) -> None:
    source = pick_live_tensor(builder)
    properties = f"operandSegmentSizes = {format_segment_sizes(0, 1, 0)}"
    builder.emit_op("bufferization.alloc_tensor", [source], source.type, properties)


@op_generator("hazard-empties", 3)
def generate_computed_temporary(builder: Builder) -> None:
    """Generate a tensor that is computed into a `tensor.empty`, which may have other uses."""
    type_ = pick_live_tensor(builder).type
    empty = emit_empty(builder, type_)
    builder.pool.remove(empty)
    for _ in range(builder.pick((1, 1, 2))):
        loops, identity = IterationSpace(list(type_.shape)), range(type_.rank)
        loops.add_operand(pick_live_tensor(builder, type_), identity)
        loops.add_operand(empty, identity)
        emit_generic(builder, loops, 1, lambda a: [_emit_sum(builder, a[0], a[0])])


def generate_hazard_body(builder: Builder) -> list[SSAValue]:
    """Generate random ops, and return the unused values and sometimes tensors that were used."""
    builder.generate_ops(builder.draw_between(*builder.config.op_count_range))
    results = [
        v for v in builder.pool if not v.is_used and v.type.kind != "opaque" and v.type is not INDEX
    ]
    tensors = [value for value in builder.pool if value.type.kind == "tensor"]
    return results + builder.sample(tensors, builder.pick((0, 1, 1, 2)))
