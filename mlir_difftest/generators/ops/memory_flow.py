"""Op generators for branches and calls that access buffers, and that pass buffers as values."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...reference.ir.affine import format_expr, make_dim_expr
from ...reference.ir.attributes import format_dense_array, format_segment_sizes
from ...reference.ir.memref_editing import make_memref_type
from ...reference.ir.ops import Region, make_function
from ...reference.ir.types import I1, Type
from ..builder import SSAValue
from ..loop_builder import emit_loop, pick_bounds
from ..memory_builder import Buffer, MemoryBuilder
from ..registry import op_generator
from ..subscripts import build_affine_map, emit_index, is_affine, pick_subscripts, pick_symbol
from . import arith, memref, memref_views
from .memory_loops import emit_while_loop, generate_block

# Branches


def _pick_condition(builder: MemoryBuilder) -> SSAValue:
    if builder.counters and builder.draw_bool(0.4):
        number = builder.get_index_constant(builder.draw_below(builder.extent))
        return arith.emit_comparison(builder, [builder.pick(builder.counters).value, number])
    return builder.pick_value(I1, 0.5)


def _emit_branch(
    builder: MemoryBuilder, types: Sequence[Type], emit_arm: Callable[[], Sequence[SSAValue]]
) -> list[SSAValue]:
    """Emit an `scf.if`, `affine.if` or `scf.index_switch` whose regions `emit_arm` fills."""

    def build_regions(count: int, terminator: str = "scf.yield") -> list[Region]:
        regions = []
        for _ in range(count):
            with builder.open_region() as (region, _):
                results = emit_arm()
                builder.free_buffers()
                builder.emit_variadic_op(terminator, results)
            regions.append(region)
        return regions

    has_else = bool(types) or builder.draw_bool(0.3)
    no_else: list[Region] = [] if has_else else [[]]
    if builder.draw_fraction() < builder.config.affine_probability * 0.6:
        counter_count = len(builder.counters)
        variable = (
            make_dim_expr(builder.draw_below(counter_count))
            if counter_count
            else pick_symbol(builder, 2)
        )
        bound = builder.draw_between(1, max(1, builder.extent - 1))
        expr = builder.pick(
            (("+", variable, -bound), ("+", ("*", variable, -1), bound), ("mod", variable, 2))
        )
        if is_affine(builder, (expr,)):
            affine_map, operands = build_affine_map(builder, (expr,))
            constraint = format_expr(affine_map.results[0])
            relation = "==" if expr[0] == "mod" or builder.draw_bool(0.25) else ">="
            variables = "(d0)" if counter_count else "()[s0]"
            condition = f"condition = affine_set<{variables} : ({constraint} {relation} 0)>"
            regions = build_regions(1 + has_else, "affine.yield") + no_else
            return builder.emit_variadic_op("affine.if", operands, types, "", regions, condition)
    if builder.draw_bool(0.08):
        selector, properties = emit_index(builder, pick_symbol(builder, 2)), format_dense_array([1])
        return builder.emit_variadic_op(
            "scf.index_switch", [selector], types, f"cases = {properties}", build_regions(2)
        )
    operands = [_pick_condition(builder)]
    regions = build_regions(1 + has_else) + no_else
    return builder.emit_variadic_op("scf.if", operands, types, "", regions)


@op_generator("conditionals", 3)
def generate_conditional(builder: MemoryBuilder) -> None:
    """Generate a branch that stores, or that yields an element."""
    if not builder.can_open_region():
        return
    has_result = builder.draw_bool(0.3)

    def emit_arm() -> list[SSAValue]:
        if not has_result or builder.draw_bool(0.2):
            generate_block(builder)
        return [memref.pick_term(builder)] if has_result else []

    _emit_branch(builder, [builder.element] * has_result, emit_arm)


@op_generator("conditionals", 1)
def generate_scope(builder: MemoryBuilder) -> None:
    """Generate a region that runs once."""
    if not builder.can_open_region():
        return
    name, terminator = builder.pick(
        (("scf.execute_region", "scf.yield"), ("memref.alloca_scope", "memref.alloca_scope.return"))
    )
    if name in builder.config.excluded_ops:
        return
    with builder.open_region() as (region, _):
        if builder.draw_bool(0.5):
            memref.generate_allocation(builder)
        generate_block(builder)
        builder.free_buffers()
        builder.emit_variadic_op(terminator, [])
    builder.emit_variadic_op(name, [], regions=[region])


# Buffers as values


def _pick_same_type_buffer(builder: MemoryBuilder, prototype: Buffer, depth: int) -> Buffer:
    """Return a buffer with the type and sizes of `prototype` that is still alive at `depth`."""
    type_ = prototype.type
    can_allocate = not (type_.layout or type_.layout_map or type_.memory_space)
    if can_allocate and builder.draw_fraction() < builder.config.local_probability:
        buffer = memref.emit_allocation(builder, prototype.sizes, type_.shape, may_escape=True)
        return memref.initialize_buffer(builder, buffer)
    candidates = [
        buffer
        for buffer in builder.buffers
        if buffer.value.type is prototype.value.type
        and buffer.sizes == prototype.sizes
        and (buffer.depth <= depth or not buffer.is_local)
    ]
    others = [buffer for buffer in candidates if buffer is not prototype]
    if others or prototype.sizes != type_.shape or builder.draw_bool(0.3):
        return builder.pick(others if others and builder.draw_bool(0.7) else candidates)
    return memref.add_buffer_argument(builder, prototype.sizes, prototype.value.type)


@op_generator("aliases", 3)
def generate_buffer_select(builder: MemoryBuilder) -> None:
    if builder.parallel_depth:
        return
    first = memref.pick_buffer(builder)
    second = _pick_same_type_buffer(builder, first, builder.depth)
    operands = [_pick_condition(builder), first.value, second.value]
    value = builder.emit_op("arith.select", operands, first.value.type)
    builder.add_alias(value, first.sizes, first, second)


@op_generator("aliases", 3)
def generate_buffer_branch(builder: MemoryBuilder) -> None:
    """Generate a branch that yields existing or new buffers."""
    if builder.parallel_depth or not builder.can_open_region():
        return
    prototype, depth, sources = memref.pick_buffer(builder), builder.depth, list[Buffer]()
    result_count = builder.pick((1, 1, 1, 2))

    def emit_arm() -> list[SSAValue]:
        builder.generate_extra_statements()
        sources.extend(
            _pick_same_type_buffer(builder, prototype, depth) for _ in range(result_count)
        )
        return [buffer.value for buffer in sources[-result_count:]]

    for value in _emit_branch(builder, [prototype.value.type] * result_count, emit_arm):
        builder.add_alias(value, prototype.sizes, *sources)


@op_generator("aliases", 3)
def generate_buffer_carrying_loop(builder: MemoryBuilder) -> None:
    """Generate a loop whose carried buffers are kept, swapped or replaced by new ones."""
    if builder.parallel_depth or builder.get_max_nest_depth() < 1:
        return
    prototype = memref.pick_buffer(builder, True)
    initial = [prototype]
    if builder.draw_bool(0.35):
        initial.append(_pick_same_type_buffer(builder, prototype, builder.depth))
    sources = list(initial)

    def emit_body(carried: list[SSAValue]) -> list[SSAValue]:
        # The next values are chosen from `sources`, so that all aliases are known in the body.
        inner = [builder.add_alias(value, prototype.sizes, *sources) for value in carried]
        results = inner[::-1] if builder.draw_bool(0.5) else list(inner)
        type_ = prototype.type
        has_default_layout = not (type_.layout or type_.layout_map or type_.memory_space)
        if has_default_layout and builder.draw_bool(0.5):
            new = memref.emit_allocation(builder, prototype.sizes, type_.shape, may_escape=True)
            builder.buffers.remove(new)
            if builder.draw_bool(0.5):
                memref.emit_copy(builder, inner[0], new)
            else:
                memref.initialize_buffer(builder, new)
            builder.buffers.append(new)
            results[builder.draw_below(len(results))] = new
        elif builder.draw_bool(0.2):
            results[0] = builder.pick(sources)
        generate_block(builder)
        return [buffer.value for buffer in results]

    values = [buffer.value for buffer in initial]
    if builder.draw_bool(0.2):
        results = emit_while_loop(builder, values, emit_body)
    else:
        is_affine_loop = builder.draw_fraction() < builder.config.affine_probability
        results = emit_loop(builder, pick_bounds(builder), is_affine_loop, emit_body, values)
    for value in results:
        builder.add_alias(value, prototype.sizes, *sources)


@op_generator("stored-buffers", 2)
def generate_stored_buffer(builder: MemoryBuilder) -> None:
    """Generate an alias by storing a memref in a buffer of memrefs and loading it again."""
    buffer = memref.pick_buffer(builder)
    properties = f"operandSegmentSizes = {format_segment_sizes(0, 0)}"
    cell = builder.emit_op("memref.alloca", [], make_memref_type((), buffer.value.type), properties)
    builder.emit_variadic_op("memref.store", [buffer.value, cell])
    builder.add_alias(
        builder.emit_op("memref.load", [cell], buffer.value.type), buffer.sizes, buffer
    )


def generate_staging_loop(builder: MemoryBuilder) -> None:
    """Generate a loop that copies into an allocation of the enclosing block, and then uses it."""
    source = memref.pick_buffer(builder)
    temporary = memref.emit_allocation(builder, source.sizes)

    def emit_body(carried: list[SSAValue]) -> list[SSAValue]:
        if builder.draw_bool(0.2):
            builder.generate_statement()
        memref.emit_copy(builder, source, temporary)
        memref.emit_load(builder, temporary, pick_subscripts(builder, temporary))
        generate_block(builder)
        return carried

    emit_loop(builder, pick_bounds(builder), False, emit_body)
    builder.buffers.remove(temporary)


@op_generator("ownership", 4)
def generate_conditional_deallocation(builder: MemoryBuilder) -> None:
    """Generate a `bufferization.dealloc` of new buffers and their aliases, and retain some.

    Afterwards only the retained ones of the new buffers are in scope.
    """
    if builder.depth:
        return
    outer, builder.buffers = builder.buffers, []
    sizes = memref.pick_sizes(builder)
    for _ in range(builder.draw_between(1, 2)):
        memref.initialize_buffer(builder, memref.emit_allocation(builder, sizes, sizes, True))
    allocated = [buffer for buffer in builder.buffers if buffer.value.op is not None]
    outer += [buffer for buffer in builder.buffers if buffer.value.op is None]
    builder.buffers = list(allocated)
    for _ in range(builder.draw_below(3)):
        first, second = builder.pick(allocated), builder.pick(allocated)
        operands = [_pick_condition(builder), first.value, second.value]
        value = builder.emit_op("arith.select", operands, first.value.type)
        allocated.append(builder.add_alias(value, sizes, first, second))
    if builder.draw_bool(0.4):
        memref_views.emit_subview(builder, builder.pick(allocated))
    freed = [builder.pick(allocated).value for _ in range(builder.draw_between(1, 3))]
    conditions = [builder.pick_value(I1, 0.3) for _ in freed]
    retained = [builder.pick(builder.buffers + outer) for _ in range(builder.draw_below(3))]
    ownerships = builder.emit_variadic_op(
        "bufferization.dealloc",
        [*freed, *conditions, *[buffer.value for buffer in retained]],
        [I1] * len(retained),
        f"operandSegmentSizes = {format_segment_sizes(len(freed), len(freed), len(retained))}",
    )
    builder.buffers = outer + [buffer for buffer in retained if buffer not in outer]
    for ownership in ownerships:
        arith.emit_cast(builder, ownership, builder.element, False)


# Functions


def _pick_results(builder: MemoryBuilder) -> list[SSAValue]:
    """Return the unused values, and make the contents of the function's allocations observable."""
    returned = list[Buffer]()
    if builder.draw_fraction() < builder.config.return_probability:
        candidates = [buffer for buffer in builder.buffers if not buffer.is_local]
        returned = [builder.pick(candidates[-3:]) for _ in candidates[: builder.pick((1, 1, 2))]]
    internal = [b for b in builder.buffers if b.value.op is not None and b not in returned]
    for buffer in internal[-2:]:
        if not buffer.value.is_used or builder.draw_bool(0.5):
            memref.emit_load(builder, buffer, pick_subscripts(builder, buffer))
    builder.free_buffers()
    values = [v for v in builder.pool if not v.is_used and v.type.kind != "opaque"]
    return values + [buffer.value for buffer in returned]


def generate_function_body(builder: MemoryBuilder) -> list[SSAValue]:
    """Generate the configuration's main statements among random ones, and return the results."""
    for _ in range(builder.draw_between(*builder.config.main_count_range)):
        builder.generate_extra_statements()
        builder.pick(builder.config.main_generators)(builder)
    builder.generate_extra_statements()
    return _pick_results(builder)


@op_generator("buffer-calls", 3)
def generate_call_with_buffers(builder: MemoryBuilder) -> None:
    """Generate a function that accesses disjoint buffers and may return one, and calls of it."""
    if builder.context.is_callee or builder.parallel_depth:
        return
    operands = [memref.pick_buffer(builder, True)]
    other = memref.pick_buffer(builder)
    if builder.draw_bool(0.5) and other.allocations.isdisjoint(operands[0].allocations):
        operands.append(other)
    config = builder.config
    callee = MemoryBuilder(
        builder, replace(config, max_depth=1, buffer_count=1, return_probability=0)
    )
    callee.element, callee.extent, callee.context.is_callee = builder.element, builder.extent, True
    for buffer in operands:
        parameter = memref.add_buffer_argument(callee, buffer.sizes, buffer.value.type)
        parameter.is_writable, parameter.base_size = builder.can_write(buffer), 0
    returned = list[Buffer]()
    if builder.draw_fraction() < 2 * config.return_probability:
        prototype = builder.pick(callee.buffers)
        returned = [_pick_same_type_buffer(callee, prototype, 0)]
        if builder.draw_bool(0.3):
            returned.append(builder.pick((returned[0], memref_views.emit_view(callee, prototype))))
    if builder.draw_bool(0.3):
        callee.generate_statement()
    else:
        generate_block(callee)
    results = [*_pick_results(callee), *[buffer.value for buffer in returned]]
    name = f"g{len(builder.global_ops)}"
    body = callee.build_function(results).body
    builder.global_ops.append(make_function(name, body, '"private"' * builder.draw_bool(0.85)))

    arguments = [buffer.value for buffer in operands]
    sizes = {buffer.value: buffer.sizes for buffer in callee.buffers}
    for parameter_value in callee.arguments[len(operands) :]:
        type_ = parameter_value.type
        if type_.kind != "opaque":
            arguments.append(builder.pick_value(type_))
        elif parameter_value in sizes:
            operands.append(memref.add_buffer_argument(builder, sizes[parameter_value], type_))
            arguments.append(operands[-1].value)
        else:
            arguments.append(builder.add_argument(type_))
    for _ in range(builder.pick((1, 1, 1, 2))):
        values = builder.emit_variadic_op(
            "func.call", arguments, [value.type for value in results], f"callee = @{name}"
        )
        for value, buffer in zip(values[len(values) - len(returned) :], returned, strict=True):
            builder.add_alias(value, buffer.sizes, *operands)
