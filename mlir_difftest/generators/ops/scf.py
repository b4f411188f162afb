"""Op generators for loops and conditionals on scalars."""

from collections.abc import Sequence

from ...reference.ir.affine import AffineMap, format_expr, make_dim_expr
from ...reference.ir.attributes import format_dense_array, format_segment_sizes
from ...reference.ir.ops import Region
from ...reference.ir.types import I1, I32, INDEX, Type, make_integer_type
from ..builder import Builder, SSAValue
from ..registry import format_probe, op_generator, register_probe
from . import arith
from .affine import pick_expression
from .bodies import (
    emit_combiner,
    emit_table_lookup,
    emit_wrapped_index,
    generate_scalar_ops,
    pick_combining_kind,
)

I4 = make_integer_type(4)
UNSIGNED_LOOPS = register_probe(
    "unsigned-loops",
    format_probe(
        'scf.for ({ ^bb0(%i: i32): "scf.yield"() : () -> () })', "unsignedCmp", "i32, i32, i32", ""
    ),
    "unsignedCmp",
)


def _pick_bound(builder: Builder, type_: Type, low: int, high: int) -> SSAValue:
    return (
        builder.pick_value(type_, 0.3)
        if builder.draw_bool(0.3)
        else builder.emit_number(builder.draw_between(low, high), type_)
    )


def pick_scalar(builder: Builder) -> SSAValue:
    """Return a recent or new scalar, preferably not an `i1`."""
    return builder.find_recent_value(lambda t: t.is_scalar and t is not I1) or builder.create_value(
        builder.pick_element_type()
    )


def pick_carried_values(builder: Builder) -> list[SSAValue]:
    """Return one or two scalars, as the initial values of a loop."""
    first = builder.pick_value(INDEX) if builder.draw_bool(0.12) else pick_scalar(builder)
    return [
        first,
        builder.pick_value(builder.pick((first.type, builder.pick_element_type(), INDEX))),
    ][: builder.draw_between(1, 2)]


def _emit_print(builder: Builder) -> None:
    """Emit an op with a side effect, which no pass may move or delete."""
    value = builder.pick([v for v in builder.pool if v.type.is_scalar] or [builder.emit_number(1)])
    builder.emit_variadic_op(
        "vector.print", [value], (), "punctuation = #vector.punctuation<newline>"
    )


def _emit_invariant_term(builder: Builder, element: Type) -> SSAValue:
    """Emit a term of only the function's arguments, which a pass may hoist unless it can trap."""
    saved_pool = builder.pool
    builder.pool = [value for value in builder.arguments if value.type.is_scalar]
    builder.pick_value(builder.pick_element_type(False))
    if builder.draw_bool(0.6):
        arith.generate_division(builder)
    term = generate_scalar_ops(builder, builder.draw_below(2), element)
    builder.pool = saved_pool + [value for value in builder.pool if value not in saved_pool]
    return term


def _emit_term(builder: Builder, counters: Sequence[SSAValue], element: Type) -> SSAValue:
    if builder.draw_bool(builder.config.loop_invariant_probability):
        return _emit_invariant_term(builder, element)
    if not counters or builder.draw_bool(0.5):
        return generate_scalar_ops(builder, 1, element)
    if builder.draw_bool(0.2):  # a term that is nonzero in only some iterations
        counter = builder.pick(counters)
        comparison = arith.emit_comparison(
            builder, [counter, builder.emit_number(builder.draw_between(-1, 4), counter.type)]
        )
        return arith.emit_cast(builder, comparison, element, False)
    if builder.draw_bool(0.75):
        return arith.emit_cast(builder, builder.pick(counters), element)
    bounded_index = emit_wrapped_index(
        builder, arith.emit_cast(builder, builder.pick(counters), INDEX)
    )
    return emit_table_lookup(builder, [bounded_index], builder.pick(("vector", "tensor")), element)


def emit_next_values(
    builder: Builder, carried: Sequence[SSAValue], counters: Sequence[SSAValue]
) -> list[SSAValue]:
    """Emit a body, and return a value to yield for each of `carried`.

    Most are computed from `counters` and the values in scope; some are existing values.
    """
    builder.ranks = (None,)
    builder.pool = [v for v in builder.pool if v.type.is_scalar]
    results = []
    if builder.draw_bool(0.08 if carried else 0.7) and not builder.context.is_pure:
        _emit_print(builder)
    for value in carried:
        random_fraction = builder.draw_fraction()
        if random_fraction > 0.75:
            results.append(builder.pick_value(value.type, 0.9))
            continue
        if random_fraction > 0.6 and builder.depth < 2:
            builder.pick((generate_for, generate_if))(builder)
        term = _emit_term(builder, counters, value.type)
        results.append(
            emit_combiner(builder, pick_combining_kind(builder, value.type, 0.6), value, term)
        )
    return results


def _pick_counter_type(builder: Builder) -> Type:
    if builder.draw_bool(builder.config.narrow_counter_probability):
        return I4
    return (
        INDEX
        if builder.draw_bool(0.7)
        else builder.pick([t for t in (I32, I4, *builder.config.integer_types) if t.width > 3])
    )


def _pick_loop_bounds(
    builder: Builder, type_: Type, allow_zero_step: bool = True
) -> list[SSAValue]:
    """Return the lower bound, upper bound and step of a loop with few or no iterations.

    The bounds of an `i4` counter may be anywhere in its range.
    """
    if type_ is I4:
        return [
            builder.emit_constant(I4),
            builder.emit_constant(I4),
            builder.emit_number(builder.draw_between(1, 3), I4),
        ]
    low = (
        _pick_bound(builder, type_, -1, 3)
        if builder.draw_bool(0.5)
        else builder.emit_number(0, type_)
    )
    high = low if builder.draw_bool(0.05) else _pick_bound(builder, type_, 0, 7)
    if type_ is INDEX and builder.draw_bool(builder.config.tile_bound_probability):
        # The size of a tile that may be partial.
        tile = AffineMap(1, (builder.draw_between(1, 4), make_dim_expr(0)))
        high = builder.emit_op("affine.min", [builder.add_argument(INDEX)], INDEX, f"map = {tile}")
    step = builder.pick((1, 2, 3, 1, 4)) if builder.draw_bool(0.995) or not allow_zero_step else 0
    return [
        low,
        high,
        builder.add_argument(type_)
        if builder.draw_bool(0.06)
        else builder.emit_number(step, type_),
    ]


def _pick_affine_bounds(
    builder: Builder, outer_indices: Sequence[SSAValue], carried_count: int
) -> tuple[list[SSAValue], str]:
    """Return an `affine.for`'s bound operands and properties.

    A bound is a constant, or a map of an argument or of an index in `outer_indices`.
    """
    maps, operands = [], []
    for low, high, probability in ((-1, 2, 0.1), (0, 3 if outer_indices else 6, 0.2)):
        number = builder.draw_between(low, high)
        if not builder.draw_bool(probability):
            maps.append(AffineMap(0, (number,)))
            continue
        operands.append(
            builder.pick(outer_indices) if outer_indices else builder.add_argument(INDEX)
        )
        variable = make_dim_expr(0) if outer_indices else ("s", 0)
        results = ("+", ("*", variable, builder.pick((1, 1, 2, -1))), builder.draw_below(3)), number
        maps.append(
            AffineMap(
                int(bool(outer_indices)),
                results[: builder.draw_between(1, 2)],
                int(not outer_indices),
            )
        )
    counts = [each.dims + each.symbols for each in maps]
    return operands, (
        f"lowerBoundMap = {maps[0]}, operandSegmentSizes = {format_segment_sizes(*counts, carried_count)}, "
        f"step = {builder.pick((1, 1, 2, 3))} : index, upperBoundMap = {maps[1]}"
    )


def _derive_index(builder: Builder, index: SSAValue, limit: SSAValue) -> SSAValue:
    """Return `index`, a multiple or offset of it, or the size of the tile that starts at it."""
    if builder.draw_bool(0.4):
        other = (
            builder.pick_value(index.type)
            if builder.draw_bool(0.3)
            else builder.emit_number(builder.draw_between(-2, 3), index.type)
        )
        return arith.emit_binary(builder, builder.pick(("arith.muli", "arith.addi")), index, other)
    if index.type is INDEX and builder.draw_bool(0.3):
        tile = AffineMap(
            1, (builder.draw_between(1, 4), ("+", ("s", 0), ("*", make_dim_expr(0), -1))), 1
        )
        return builder.emit_op(
            builder.pick(("affine.min",) * 3 + ("affine.max",)),
            [index, limit],
            INDEX,
            f"map = {tile}",
        )
    return index


class _LoopNest:
    """Perfectly nested loops. The innermost body uses all indices and carried values."""

    def __init__(self, builder: Builder, depth: int, dialect: str) -> None:
        self.builder, self.depth, self.dialect = builder, depth, dialect
        self.type = type_ = INDEX if dialect == "affine" else _pick_counter_type(builder)
        self.is_unsigned = (
            UNSIGNED_LOOPS in builder.config.features
            and type_ is not INDEX
            and builder.draw_bool(0.4)
        )
        self.bounds = [
            _pick_loop_bounds(builder, type_) for _ in range(depth if dialect == "scf" else 0)
        ]

    def emit_loops(self, no_results_probability: float = 0.08) -> list[SSAValue]:
        """Emit the loops, without carried values with `no_results_probability`."""
        return self._emit_loop(
            []
            if self.builder.draw_bool(no_results_probability)
            else pick_carried_values(self.builder),
            [],
        )

    def _emit_loop(
        self, initial: Sequence[SSAValue], outer_indices: list[SSAValue]
    ) -> list[SSAValue]:
        builder, types = self.builder, [v.type for v in initial]
        if self.bounds:
            bounds, properties = self.bounds[len(outer_indices)], "unsignedCmp" * self.is_unsigned
        else:
            bounds, properties = _pick_affine_bounds(builder, outer_indices, len(initial))
        with builder.open_region([self.type, *types]) as (region, (index, *carried)):
            if len(outer_indices) + 1 < self.depth:
                inner = (
                    carried if carried or builder.draw_bool(0.3) else [builder.add_argument(I32)]
                )
                results = self._emit_loop(inner, [*outer_indices, index])[: len(carried)]
            else:
                position = _derive_index(
                    builder,
                    index,
                    bounds[1] if self.bounds else builder.emit_number(builder.draw_below(8)),
                )
                for other in outer_indices:
                    square = arith.emit_binary(builder, "arith.muli", position, position)
                    position = arith.emit_binary(builder, "arith.subi", other, square)
                results = emit_next_values(builder, carried, [position])
            builder.emit_variadic_op(f"{self.dialect}.yield", results)
        return builder.emit_variadic_op(
            f"{self.dialect}.for", [*bounds, *initial], types, properties, [region]
        )


@op_generator("control", 6)
def generate_for(builder: Builder) -> None:
    _LoopNest(builder, 1, "scf").emit_loops()


@op_generator("control", 1)
def generate_for_nest(builder: Builder) -> None:
    _LoopNest(builder, builder.pick((2, 2, 2, 3)), "scf").emit_loops()


def generate_pipelinable_for(builder: Builder) -> None:
    """Generate a loop without side effects, with a static trip count that allows pipelining."""
    builder.context.is_pure, nest = True, _LoopNest(builder, 1, "scf")
    nest.type = type_ = builder.pick((INDEX, INDEX, I32))
    nest.is_unsigned &= type_ is I32
    low, step = builder.draw_between(-1, 2), builder.draw_between(1, 3)
    high = low + builder.draw_between(3, 8) * step - builder.draw_below(step)
    nest.bounds = [[builder.emit_number(n, type_) for n in (low, high, step)]]
    nest.emit_loops(0)


def generate_sibling_loops(builder: Builder) -> list[SSAValue]:
    """Generate two independent loops with equal bounds.

    Return their results, starting with the first result of each.
    """
    builder.context.is_pure, nest = True, _LoopNest(builder, 1, "scf")
    first = nest.emit_loops(0)
    builder.pool = [value for value in builder.pool if value not in first]
    second = nest.emit_loops(0)
    return [first[0], second[0], *first[1:], *second[1:]]


@op_generator("affine-control", 4)
def generate_affine_for(builder: Builder) -> None:
    _LoopNest(builder, builder.pick((1, 2, 1, 1, 2, 3)), "affine").emit_loops(0.2)


@op_generator("affine-control", 1)
def generate_affine_if(builder: Builder) -> None:
    operands = [builder.pick_value(INDEX, 0.8)]
    constraints = [
        format_expr(pick_expression(builder, 1, 2)) + builder.pick((" >= 0", " >= 0", " == 0"))
        for _ in range(builder.draw_between(1, 2))
    ]
    prototypes = [] if builder.draw_bool(0.15) else pick_carried_values(builder)
    condition = f"condition = affine_set<()[s0] : ({', '.join(constraints)})>"
    regions = _build_branches(builder, prototypes, 2, "affine.yield")
    builder.emit_variadic_op(
        "affine.if", operands, [v.type for v in prototypes], "", regions, condition
    )


def pick_condition(builder: Builder) -> SSAValue:
    """Return an existing or new `i1` value, often a comparison."""
    if builder.draw_bool(0.4):
        return builder.pick_value(I1, 0.8)
    first = builder.find_recent_value(lambda t: t.is_scalar and t.is_int) or builder.create_value(
        builder.pick_element_type(False)
    )
    return arith.emit_comparison(builder, [first, builder.pick_second_operand(first)])


def _build_branches(
    builder: Builder, prototypes: Sequence[SSAValue], count: int, terminator: str = "scf.yield"
) -> list[Region]:
    regions = []
    for _ in range(count):
        with builder.open_region() as (region, _):
            has_computation = builder.draw_bool(0.6)
            results = (
                emit_next_values(builder, prototypes, ())
                if has_computation
                else [
                    builder.emit_constant(I1) if v.type is I1 else builder.pick_value(v.type, 0.7)
                    for v in prototypes
                ]
            )
            builder.emit_variadic_op(terminator, results)
        regions.append(region)
    return regions


def _emit_if(builder: Builder, condition: SSAValue) -> list[SSAValue]:
    prototypes = [] if builder.draw_bool(0.1) else pick_carried_values(builder)
    if builder.draw_bool(0.2):
        prototypes.append(builder.pick_value(I1))
    return builder.emit_variadic_op(
        "scf.if",
        [condition],
        [v.type for v in prototypes],
        "",
        _build_branches(builder, prototypes, 2),
    )


@op_generator("control", 4)
def generate_if(builder: Builder) -> None:
    """Generate an `scf.if`, sometimes nested in another or followed by one on the same condition."""
    condition, random_fraction = pick_condition(builder), builder.draw_fraction()
    if random_fraction > 0.85:
        other = pick_condition(builder)
        with builder.open_region() as (then_region, _):
            results = _emit_if(builder, other)
            builder.emit_variadic_op("scf.yield", results)
        with builder.open_region() as (else_region, _):
            builder.emit_variadic_op(
                "scf.yield", [builder.pick_value(v.type, 0.8) for v in results]
            )
        builder.emit_variadic_op(
            "scf.if", [condition], [v.type for v in results], "", [then_region, else_region]
        )
        return
    negated = random_fraction > 0.78 and arith.emit_binary(
        builder, "arith.xori", condition, builder.emit_number(1, I1)
    )
    _emit_if(builder, condition)
    if random_fraction > 0.65:
        _emit_if(builder, negated or condition)


@op_generator("control math vector tensor bounded", 1)
def move_last_op_into_if(builder: Builder) -> None:
    """Move the last op into an `scf.if`, so that the ops of an idiom are in different blocks."""
    value = builder.pool[-1] if builder.pool else None
    if value is None or not builder.ops or value.op is not builder.ops[-1] or value.type.dynamic:
        return
    if len(value.op.results) == 1 and value.op.operands and not value.op.regions:
        del builder.pool[-1]
        op = builder.ops.pop()
        with builder.open_region() as (then_region, _):
            builder.ops.append(op)
            builder.emit_variadic_op("scf.yield", [value])
        with builder.open_region() as (else_region, _):
            builder.emit_variadic_op("scf.yield", [builder.pick_value(value.type)])
        builder.emit_op(
            "scf.if", [builder.add_argument(I1)], value.type, "", [then_region, else_region]
        )


@op_generator("control", 1)
def generate_index_switch(builder: Builder) -> None:
    """Generate an `scf.index_switch` or a single-block `scf.execute_region`."""
    selector, prototypes = _pick_bound(builder, INDEX, 0, 2), pick_carried_values(builder)
    cases = builder.sample((0, 1, 2, -1, 2**32), builder.draw_below(3))
    types, regions = (
        [v.type for v in prototypes],
        _build_branches(builder, prototypes, 1 + len(cases)),
    )
    if cases or builder.draw_bool(0.2):
        builder.emit_variadic_op(
            "scf.index_switch", [selector], types, f"cases = {format_dense_array(cases)}", regions
        )
    else:
        builder.emit_variadic_op("scf.execute_region", [], types, regions=regions)


@op_generator("control", 1)
def generate_parallel(builder: Builder) -> None:
    rank, start = builder.draw_between(1, 2), builder.pick_value(builder.pick_element_type(False))
    limits = [_pick_loop_bounds(builder, INDEX, allow_zero_step=False) for _ in range(rank)]
    bounds = [value for side in zip(*limits, strict=True) for value in side]
    with builder.open_region([INDEX] * rank) as (region, indices):
        term = arith.emit_binary(
            builder, builder.pick(("arith.addi", "arith.muli")), indices[0], indices[-1]
        )
        term = arith.emit_cast(builder, term, start.type)
        with builder.open_region([start.type] * 2) as (reducer, pair):
            name = builder.pick(("arith.addi", "arith.xori", "arith.maxsi"))
            builder.emit_variadic_op("scf.reduce.return", [arith.emit_binary(builder, name, *pair)])
        builder.emit_variadic_op("scf.reduce", [term], regions=[reducer])
    properties = f"operandSegmentSizes = {format_segment_sizes(rank, rank, rank, 1)}"
    builder.emit_op("scf.parallel", [*bounds, start], start.type, properties, [region])


@op_generator("control", 3)
def generate_while(builder: Builder) -> None:
    """Generate an `scf.while` that a counter terminates.

    Its condition forwards values in any order, some twice and some not at all.
    """
    initial, limit = (
        [builder.emit_number(builder.draw_below(2)), *pick_carried_values(builder)],
        builder.emit_number(builder.draw_between(0, 4)),
    )
    with builder.open_region([v.type for v in initial]) as (before_region, values):
        predicate = f"predicate = {builder.pick((2, 3, 6))} : i64"
        condition = builder.emit_op("arith.cmpi", [values[0], limit], I1, predicate)
        forwarded = list(values)
        if builder.draw_bool(0.6):
            forwarded += (
                _emit_if(builder, condition)
                if builder.draw_bool(0.4)
                else [builder.pick((condition, pick_scalar(builder)))]
            )
            forwarded += builder.sample(forwarded, builder.draw_below(3))
            forwarded = [values[0], *(v for v in forwarded[1:] if builder.draw_bool(0.8))]
        forwarded = builder.maybe_shuffle(forwarded)
        builder.emit_variadic_op("scf.condition", [condition, *forwarded])
    types = [v.type for v in forwarded]
    with builder.open_region(types) as (after_region, arguments):
        counter = arguments[forwarded.index(values[0])]
        if builder.draw_bool(0.2):
            arith.emit_comparison(builder, [counter, limit])
        next_counter = arith.emit_binary(
            builder, "arith.addi", counter, builder.emit_number(builder.draw_between(1, 2))
        )
        prototypes = [
            builder.pick([a for a in arguments if a.type is v.type] or [v]) for v in initial[1:]
        ]
        builder.emit_variadic_op(
            "scf.yield", [next_counter, *emit_next_values(builder, prototypes, [counter])]
        )
    results = builder.emit_variadic_op(
        "scf.while", initial, types, regions=[before_region, after_region]
    )
    builder.pick(results).is_used = True
