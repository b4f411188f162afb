"""Op generators for index arithmetic: the value ops of `affine`, and the `index` dialect."""

from math import prod

from ...reference.ir.affine import AffineMap, Expr, make_dim_expr
from ...reference.ir.attributes import format_dense_array, format_segment_sizes
from ...reference.ir.types import I1, INDEX
from ...reference.semantics.arith_int import PREDICATES
from ..builder import Builder, SSAValue
from ..registry import format_probe, op_generator, register_op_probe, register_probe

INDEX_DIALECT = register_probe(
    "index-dialect", format_probe("index.constant", "value = 0 : index", "", "index")
)
LINEARIZE_INDEX = register_op_probe("affine.linearize_index")


def pick_expression(builder: Builder, symbol_count: int, depth: int, dim_count: int = 0) -> Expr:
    """Return an expression of at most `depth` levels over `dim_count` dims and `symbol_count`
    symbols. Sometimes a symbol is a factor or divisor, which makes it semi-affine."""
    variant = builder.draw_below(6) if depth else 0
    if variant == 0 and dim_count and builder.draw_bool(0.6):
        return make_dim_expr(builder.draw_below(dim_count))
    if variant == 0:
        return (
            ("s", builder.draw_below(symbol_count))
            if builder.draw_bool(0.9)
            else builder.draw_between(-3, 8)
        )
    left = pick_expression(builder, symbol_count, depth - 1, dim_count)
    if variant < 3:
        is_constant_offset = builder.draw_bool(0.35)
        return (
            "+",
            left,
            builder.draw_between(-3, 8)
            if is_constant_offset
            else pick_expression(builder, symbol_count, depth - 1, dim_count),
        )
    symbol = (
        ("s", builder.draw_below(symbol_count))
        if builder.draw_bool(builder.config.semi_affine_probability)
        else None
    )
    if variant == 3:
        return "*", left, symbol or builder.pick((2, -1, 3, 4, -2))
    name, divisor = (
        builder.pick(("floordiv", "mod", "ceildiv")),
        symbol or builder.draw_between(2, 4),
    )
    if name == "mod" or builder.draw_bool(0.7):
        return name, left, divisor
    # `left` rounded to a multiple of `divisor`, or the remainder of that rounding.
    rounded: Expr = "*", (name, left, divisor), divisor
    return rounded if builder.draw_bool(0.5) else ("+", left, ("*", rounded, -1))


@op_generator("affine", 6)
def generate_affine_map_op(builder: Builder) -> None:
    """Generate `affine.apply`, `affine.min` or `affine.max`."""
    dim_count, symbol_count = builder.pick(((0, 1), (0, 2), (1, 1), (2, 1)))
    operands = [builder.pick_value(INDEX, 0.8) for _ in range(dim_count + symbol_count)]
    if builder.draw_bool(0.1):  # an operand with a small known range
        bounds = [builder.emit_number(builder.draw_between(-2, 9)) for _ in range(2)]
        operands[0] = builder.emit_op("arith.select", [builder.pick_value(I1), *bounds], INDEX)
    name = builder.pick(("apply", "apply", "min", "max"))
    result_count = 1 if name == "apply" else 2
    results = tuple(
        pick_expression(builder, symbol_count, builder.draw_between(1, 3), dim_count)
        for _ in range(result_count)
    )
    builder.emit_op(
        f"affine.{name}", operands, INDEX, f"map = {AffineMap(dim_count, results, symbol_count)}"
    )


def _create_basis(builder: Builder, sizes: list[int]) -> tuple[list[SSAValue], str]:
    operands: list[SSAValue] = []
    probability = 0.4 if builder.draw_bool(0.25) else 0
    static = [builder.create_mixed_entry(size, operands, probability) for size in sizes]
    return operands, f"static_basis = {format_dense_array(static)}"


def _pick_bounded_index(builder: Builder, limit: int) -> SSAValue:
    """Return an index that is often below `limit`, as the operands of a linearization must be."""
    value = builder.pick_value(INDEX, 0.6)
    modulo_map = AffineMap(0, (("mod", ("s", 0), limit),), 1)
    return (
        builder.emit_op("affine.apply", [value], INDEX, f"map = {modulo_map}")
        if builder.draw_bool(0.5)
        else value
    )


def _emit_delinearize(
    builder: Builder, index: SSAValue, sizes: list[int], count: int
) -> list[SSAValue]:
    operands, basis = _create_basis(builder, sizes)
    return builder.emit_variadic_op(
        "affine.delinearize_index", [index, *operands], [INDEX] * count, basis
    )


@op_generator("affine", 4, LINEARIZE_INDEX)
def generate_linearization_chain(builder: Builder) -> None:
    """Generate alternating delinearizations and linearizations, by the same or a regrouped basis."""
    sizes = [builder.pick((2, 3, 1, 4, 6)) for _ in range(builder.draw_between(1, 3))]
    has_no_outer_bound, multi_index = builder.draw_bool(0.75), list[SSAValue]()
    index = (
        _pick_bounded_index(builder, 8 if has_no_outer_bound else prod(sizes))
        if builder.draw_bool(0.5)
        else None
    )
    for _ in range(builder.draw_between(1, 3)):
        count = len(sizes) + has_no_outer_bound
        if index is not None:
            multi_index = _emit_delinearize(builder, index, sizes, count)
            index = None
        else:
            multi_index = (
                [
                    _pick_bounded_index(builder, n)
                    for n in [8, *sizes][-count:][: count - len(multi_index)]
                ]
                + multi_index
            )[-count:]
            operands, basis = _create_basis(builder, sizes)
            segment_sizes = f"operandSegmentSizes = {format_segment_sizes(count, len(operands))}"
            properties = f"{'disjoint, ' * builder.draw_bool(0.4)}{segment_sizes}, {basis}"
            index = builder.emit_op(
                "affine.linearize_index", multi_index + operands, INDEX, properties
            )
        axis, variant = builder.draw_below(len(sizes)), builder.draw_below(6)
        if variant < 3:
            factor = builder.pick([n for n in (1, 2, 3) if sizes[axis] % n == 0])
            sizes[axis : axis + 1] = (
                [builder.draw_between(1, 4)],
                [factor, sizes[axis] // factor],
                [builder.draw_between(1, 3), sizes[axis]],
            )[variant]


_TOTAL_OPS = ("add", "sub", "mul", "and", "or", "xor", "maxs", "maxu", "mins", "minu")
_DIVISIONS = ("divs", "divu", "ceildivs", "ceildivu", "floordivs", "rems", "remu")
_SHIFTS = ("shl", "shrs", "shru")


def _emit_index_constant(builder: Builder, number: int) -> SSAValue:
    return builder.emit_op("index.constant", [], INDEX, f"value = {number} : index")


def _pick_index_operand(builder: Builder) -> SSAValue:
    if builder.draw_bool(0.5):
        return builder.pick_value(INDEX, 0.8)
    return builder.emit_op("index.constant", [], INDEX, builder.pick_splat(INDEX).properties)


@op_generator("affine index", 4, INDEX_DIALECT)
def generate_index_op(builder: Builder) -> None:
    """Generate a comparison, cast or binary op of the `index` dialect."""
    recent_value = (
        builder.find_recent_value(lambda t: t is INDEX) if builder.draw_bool(0.5) else None
    )
    first, random_fraction = recent_value or _pick_index_operand(builder), builder.draw_fraction()
    if random_fraction < 0.2:
        other = (
            _emit_index_constant(builder, 0)
            if builder.draw_bool(0.4)
            else _pick_index_operand(builder)
        )
        if builder.draw_bool(0.3):  # compare a sum or a difference
            first = builder.emit_op(
                builder.pick(("index.add", "index.sub")),
                [first, _pick_index_operand(builder)],
                INDEX,
            )
        predicate = f"pred = #index<cmp_predicate {builder.pick(PREDICATES)}>"
        builder.emit_op("index.cmp", builder.sample([first, other], 2), I1, predicate)
    elif random_fraction < 0.3 and (narrow_type := builder.pick_element_type(False)) is not INDEX:
        for type_ in (narrow_type, INDEX)[: builder.draw_between(1, 2)]:
            first = builder.emit_op(builder.pick(("index.casts", "index.castu")), [first], type_)
    elif random_fraction < 0.6:
        builder.emit_op(
            f"index.{builder.pick(_TOTAL_OPS)}", [first, _pick_index_operand(builder)], INDEX
        )
    else:
        name = builder.pick(_DIVISIONS + _SHIFTS)
        amount = builder.pick((1, 2, 31, 32) if name in _SHIFTS else (2, 3, -1, -2, 1, 2**31))
        builder.emit_op(f"index.{name}", [first, _emit_index_constant(builder, amount)], INDEX)
