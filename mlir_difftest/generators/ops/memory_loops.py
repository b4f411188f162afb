"""Op generators for sequential and parallel loops that access buffers."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

from ...reference.ir.affine import Expr, make_dim_expr
from ...reference.ir.attributes import (
    OPERAND,
    format_array_attribute,
    format_dense_array,
    format_segment_sizes,
)
from ...reference.ir.ops import Block, Region
from ...reference.ir.types import I1, INDEX
from ..builder import SSAValue
from ..loop_builder import LoopBody, LoopBounds, emit_loop, emit_scf_bounds, pick_bounds
from ..memory_builder import Buffer, IndexVariable, MemoryBuilder, Subscripts
from ..registry import op_generator
from ..subscripts import (
    build_affine_map,
    emit_index,
    pick_subscript,
    pick_symbol,
    shift_into_bounds,
)
from . import arith, memref
from .bodies import emit_combiner, pick_combining_kind


def generate_block(builder: MemoryBuilder) -> None:
    """Generate a store, sometimes with other statements around it."""
    if builder.draw_fraction() < builder.config.temporary_probability:
        memref.generate_allocation(builder)
    builder.generate_extra_statements()
    memref.generate_assignment(builder)
    builder.generate_extra_statements()
    if any(not value.is_used and value.type is builder.element for value in builder.pool[-3:]):
        memref.generate_assignment(builder)


def _emit_reduction_step(builder: MemoryBuilder, accumulator: SSAValue) -> SSAValue:
    kind = pick_combining_kind(builder, builder.element, 0.5)
    term = memref.pick_term(builder)
    if builder.draw_bool(0.2):  # not a reduction
        return builder.pick((term, memref.emit_arithmetic(builder, accumulator, term)))
    return emit_combiner(builder, kind, accumulator, term)


def _pick_owned_element(
    builder: MemoryBuilder, buffer: Buffer, counters: Sequence[Expr]
) -> Subscripts | None:
    """Return subscripts of `buffer` that differ for all values of `counters`, if there are any."""
    rank = len(buffer.sizes)
    if rank < len(counters):
        return None
    order = builder.maybe_shuffle([*[None] * (rank - len(counters)), *counters], 0.25)
    subscripts = []
    for counter, size in zip(order, buffer.sizes, strict=True):
        if counter is not None and builder.draw_bool(
            builder.config.irregular_subscript_probability
        ):
            counter = "*", counter, -1
        expr = (
            pick_subscript(builder, None, size - 1)
            if counter is None
            else shift_into_bounds(builder, counter, size - 1)
        )
        if expr is None:
            return None
        subscripts.append(expr)
    return tuple(subscripts)


@contextmanager
def _partition_buffers(builder: MemoryBuilder, counter_count: int) -> Iterator[None]:
    """Make the iterations of the innermost `counter_count` loops independent.

    Each iteration owns one element of some buffers, whose other aliases go out of scope. All
    remaining buffers are read-only.
    """
    counters = [*map(make_dim_expr, range(len(builder.counters))[-counter_count:])]
    sizes = tuple(max(c.high + 1, c.high - c.low + 1) for c in builder.counters[-counter_count:])
    owners = list[Buffer]()
    for _ in range(builder.pick((1, 1, 2))):
        buffer = memref.find_buffer(
            builder,
            lambda b: (
                builder.can_write(b)
                and all(b.allocations.isdisjoint(o.allocations) for o in owners)
            ),
        )
        if buffer is None or (element := _pick_owned_element(builder, buffer, counters)) is None:
            buffer = memref.add_buffer_argument(builder, sizes)
            element = tuple(
                ("+", expr, -counter.low) if counter.low < 0 else expr
                for expr, counter in zip(counters, builder.counters[-counter_count:], strict=True)
            )
        buffer.owned_element = element
        builder.accesses.append((buffer, element))
        owners.append(buffer)
    hidden = [
        buffer
        for buffer in builder.buffers
        if buffer.owned_element is None
        and any(buffer.allocations & owner.allocations for owner in owners)
    ]
    builder.buffers = [buffer for buffer in builder.buffers if buffer not in hidden]
    builder.parallel_depth = builder.depth
    yield
    builder.buffers = hidden + builder.buffers
    for buffer in owners:
        buffer.owned_element = None


def emit_loop_nest(builder: MemoryBuilder, depth: int, is_affine_loop: bool) -> None:
    """Emit `depth` nested loops that sometimes carry a reduction or are not perfectly nested."""
    config = builder.config
    is_independent = config.has_independent_iterations and not builder.parallel_depth

    def emit_level(level: int, initial: list[SSAValue]) -> list[SSAValue]:
        def emit_body(carried: list[SSAValue]) -> list[SSAValue]:
            if level + 1 < depth:
                return emit_level(level + 1, carried)
            with _partition_buffers(builder, depth) if is_independent else nullcontext():
                results = [_emit_reduction_step(builder, value) for value in carried]
                for value in results:
                    value.is_used = builder.draw_bool(0.8)
                if not carried or builder.draw_bool(0.3):
                    generate_block(builder)
            return results

        is_imperfect = level > 0 and not is_independent and builder.draw_bool(0.15)
        if is_imperfect and builder.draw_bool(0.5):
            builder.generate_statement()
        has_own_reduction = (
            not initial
            and not (is_independent and level)
            and builder.draw_fraction() < config.carried_value_probability
        )
        operands = [memref.pick_scalar(builder)] if has_own_reduction else initial
        results = emit_loop(builder, pick_bounds(builder), is_affine_loop, emit_body, operands)
        if (is_imperfect and builder.draw_bool(0.6)) or (has_own_reduction and level):
            memref.generate_assignment(builder)
        return results[: len(initial)]

    emit_level(0, [])


def _pick_nest_depth(builder: MemoryBuilder) -> int:
    """Return a depth near the rank of the buffers, or 0 if no further loop fits."""
    depth = max(1, builder.buffer_rank + builder.pick((0, 0, 0, 0, 1, -1)))
    return min(depth, builder.get_max_nest_depth())


@op_generator("loops", 4)
def generate_loop_nest(builder: MemoryBuilder) -> None:
    if (depth := _pick_nest_depth(builder)) > 0:
        emit_loop_nest(builder, depth, builder.draw_fraction() < builder.config.affine_probability)


@op_generator("scf-loops", 2)
def generate_scf_loop(builder: MemoryBuilder) -> None:
    if _pick_nest_depth(builder) > 0:
        emit_loop_nest(builder, 1, False)


def emit_while_loop(
    builder: MemoryBuilder, initial: Sequence[SSAValue], body: LoopBody
) -> list[SSAValue]:
    """Emit an `scf.while` that a counter terminates, and return the final carried values."""
    limit = emit_index(builder, pick_symbol(builder, 2) if builder.draw_bool(0.4) else 2)
    types = [INDEX, *[value.type for value in initial]]
    with builder.open_region(types) as (before, arguments):
        condition = builder.emit_op("arith.cmpi", [arguments[0], limit], I1, "predicate = 2 : i64")
        builder.emit_variadic_op("scf.condition", [condition, *arguments])
    with builder.open_region(types) as (after, (counter, *carried)):
        builder.counters.append(IndexVariable(counter, 0, 1, is_affine=False))
        results = body(carried)
        builder.free_buffers()
        counter = arith.emit_binary(builder, "arith.addi", counter, builder.get_index_constant(1))
        builder.emit_variadic_op("scf.yield", [counter, *results])
    operands = [builder.get_index_constant(0), *initial]
    final_counter, *results = builder.emit_variadic_op(
        "scf.while", operands, types, "", [before, after]
    )
    final_counter.is_used = True
    return list(results)


@op_generator("scf-loops", 1)
def generate_while_loop(builder: MemoryBuilder) -> None:
    def emit_body(carried: list[SSAValue]) -> list[SSAValue]:
        generate_block(builder)
        return carried

    if _pick_nest_depth(builder) > 0:
        emit_while_loop(builder, [], emit_body)


# Parallel loops


def _pick_parallel_bounds(builder: MemoryBuilder) -> list[LoopBounds]:
    """Return the bounds of a parallel loop, or none if there is no room for one."""
    if builder.parallel_depth:
        return []
    rank = min(_pick_nest_depth(builder), max(1, builder.buffer_rank))
    return [pick_bounds(builder, is_rectangular=True) for _ in range(rank)]


def _emit_scf_parallel(builder: MemoryBuilder, bounds: Sequence[LoopBounds]) -> None:
    rank, element = len(bounds), builder.element
    has_reduction = element.is_int and builder.draw_bool(builder.config.carried_value_probability)
    initial = [builder.pick_value(element)] if has_reduction else []
    operands, reducers = [*emit_scf_bounds(builder, bounds), *initial], []
    with _open_parallel_body(builder, bounds, False) as region:
        terms = [memref.generate_load(builder) for _ in initial]
        builder.free_buffers()
        for _ in terms:
            with builder.open_region([element] * 2) as (reducer, pair):
                total = arith.emit_binary(
                    builder, builder.pick(("arith.addi", "arith.xori")), *pair
                )
                builder.emit_variadic_op("scf.reduce.return", [total])
            reducers.append(reducer)
        builder.emit_variadic_op("scf.reduce", terms, regions=reducers)
    properties = f"operandSegmentSizes = {format_segment_sizes(rank, rank, rank, len(initial))}"
    builder.emit_variadic_op(
        "scf.parallel", operands, [element] * len(initial), properties, [region]
    )


@contextmanager
def _open_parallel_body(
    builder: MemoryBuilder, bounds: Sequence[LoopBounds], is_affine_loop: bool
) -> Iterator[Region]:
    """Generate the statements of a parallel loop, and yield its region for the terminator."""
    with builder.open_region([INDEX] * len(bounds)) as (region, counters):
        builder.counters += [
            each.make_counter(builder, counter, is_affine_loop)
            for each, counter in zip(bounds, counters, strict=True)
        ]
        with _partition_buffers(builder, len(bounds)):
            generate_block(builder)
            yield region


@op_generator("parallel-loops", 4)
def generate_scf_parallel(builder: MemoryBuilder) -> None:
    if bounds := _pick_parallel_bounds(builder):
        _emit_scf_parallel(builder, bounds)


def generate_adjacent_parallel_loops(builder: MemoryBuilder) -> None:
    """Generate two or three `scf.parallel` loops over one iteration space."""
    bounds = _pick_parallel_bounds(builder)
    for _ in range(builder.pick((2, 2, 3)) if bounds else 0):
        _emit_scf_parallel(builder, bounds)
        if builder.draw_bool(0.15):
            builder.generate_statement()


def _format_forall_properties(lists: Sequence[list[int]]) -> str:
    """`lists` has the static lower bounds, upper bounds and steps."""
    lower, upper, step = map(format_dense_array, lists)
    return (
        f"operandSegmentSizes = {format_segment_sizes(*[each.count(OPERAND) for each in lists], 0)}, "
        f"staticLowerBound = {lower}, staticStep = {step}, staticUpperBound = {upper}"
    )


def _format_parallel_properties(
    lower_map: object, upper_map: object, steps: Sequence[object], result_count: int
) -> str:
    groups = f"dense<{'1' * bool(steps)}> : tensor<{len(steps)}xi32>"
    return (  # the reduction kind 1 is `addi` in every release
        f"lowerBoundsGroups = {groups}, lowerBoundsMap = {lower_map}, "
        f"reductions = {[1] * result_count}, steps = {format_array_attribute(steps)}, "
        f"upperBoundsGroups = {groups}, upperBoundsMap = {upper_map}"
    )


@op_generator("parallel-loops", 1)
def generate_forall(builder: MemoryBuilder) -> None:
    if not (bounds := _pick_parallel_bounds(builder)):
        return
    operands, lists = list[SSAValue](), []
    for exprs in zip(*[(each.lower[0], each.upper[0], each.step) for each in bounds], strict=True):
        operands += [emit_index(builder, expr) for expr in exprs if not isinstance(expr, int)]
        lists.append([expr if isinstance(expr, int) else OPERAND for expr in exprs])
    with _open_parallel_body(builder, bounds, False) as region:
        builder.free_buffers()
        builder.emit_variadic_op("scf.forall.in_parallel", [], regions=[[Block((), (), [])]])
    builder.emit_variadic_op("scf.forall", operands, (), _format_forall_properties(lists), [region])


@op_generator("parallel-loops", 1)
def generate_zero_dim_loop(builder: MemoryBuilder) -> None:
    """Generate a parallel loop without induction variables, whose body runs once."""
    if builder.parallel_depth or builder.get_max_nest_depth() < 1 or builder.draw_bool(0.7):
        return
    is_affine, empty_map = builder.draw_bool(0.5), "affine_map<() -> ()>"
    with builder.open_region() as (region, _):
        generate_block(builder)
        builder.free_buffers()
        if is_affine:
            builder.emit_variadic_op("affine.yield", [])
        else:
            builder.emit_variadic_op("scf.forall.in_parallel", [], regions=[[Block((), (), [])]])
    name, properties = (
        ("affine.parallel", _format_parallel_properties(empty_map, empty_map, [], 0))
        if is_affine
        else ("scf.forall", _format_forall_properties([[], [], []]))
    )
    builder.emit_variadic_op(name, [], (), properties, [region])


@op_generator("parallel-loops affine-parallel", 1)
def generate_affine_parallel(builder: MemoryBuilder) -> None:
    if not (bounds := _pick_parallel_bounds(builder)):
        return
    lower_map, lower_operands = build_affine_map(builder, tuple(each.lower[0] for each in bounds))
    upper_map, upper_operands = build_affine_map(builder, tuple(each.upper[0] for each in bounds))
    types = [builder.element] if builder.element.kind == "int" and builder.draw_bool(0.25) else []
    with _open_parallel_body(builder, bounds, True) as region:
        terms = [memref.generate_load(builder) for _ in types]
        builder.free_buffers()
        builder.emit_variadic_op("affine.yield", terms)
    steps = [each.step for each in bounds]
    properties = _format_parallel_properties(lower_map, upper_map, steps, len(types))
    builder.emit_variadic_op(
        "affine.parallel", lower_operands + upper_operands, types, properties, [region]
    )
