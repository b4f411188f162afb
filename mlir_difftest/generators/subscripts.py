"""Subscripts that stay in bounds, and the index operands that compute them."""

from collections.abc import Sequence
from functools import lru_cache

from ..reference.ir.affine import AffineMap, Expr, evaluate_expr, iter_subexpressions, make_dim_expr
from ..reference.ir.types import INDEX
from .builder import SSAValue
from .memory_builder import Buffer, IndexVariable, MemoryBuilder, Subscripts
from .ops.arith import emit_binary

_ARITH_OPS = {"+": "arith.addi", "*": "arith.muli"}


def _get_variable(builder: MemoryBuilder, kind: str, position: int) -> IndexVariable:
    return (builder.counters if kind == "d" else builder.symbols)[position]


def compute_range(builder: MemoryBuilder, expr: Expr) -> tuple[int, int]:
    """Return inclusive bounds of `expr`. Raises `IndexError` if a counter is out of scope."""
    if isinstance(expr, int):
        return expr, expr
    if len(expr) == 2:
        variable = _get_variable(builder, *expr)
        return variable.low, variable.high
    operator, left, right = expr
    low, high = compute_range(builder, left)
    if operator == "+":
        right_low, right_high = compute_range(builder, right)
        return low + right_low, high + right_high
    if operator == "mod":
        return 0, right - 1
    first, second = (evaluate_expr((operator, bound, right), ()) for bound in (low, high))
    return min(first, second), max(first, second)


def is_in_bounds(builder: MemoryBuilder, subscripts: Subscripts, limits: Sequence[int]) -> bool:
    """Return whether each of `subscripts` is valid here and within [0, its entry of `limits`]."""
    try:
        ranges = [compute_range(builder, expr) for expr in subscripts]
    except IndexError:
        return False
    return all(low >= 0 and high <= n for (low, high), n in zip(ranges, limits, strict=True))


def pick_symbol(builder: MemoryBuilder, max_value: int) -> Expr:
    """Return a symbol whose value depends on an argument and is in [0, `max_value`]."""
    for position, symbol in enumerate(builder.symbols):
        if symbol.high == max_value and builder.draw_bool(0.7):
            return "s", position
    with builder.insert_at_top_level():
        modulus = builder.get_index_constant(max_value + 1)
        value = emit_binary(builder, "arith.remui", builder.add_argument(INDEX), modulus)
    builder.symbols.append(IndexVariable(value, 0, max_value))
    return "s", len(builder.symbols) - 1


def shift_into_bounds(builder: MemoryBuilder, expr: Expr, limit: int) -> Expr | None:
    """Return `expr` plus an offset with which it is in [0, `limit`], or None if there is none."""
    low, high = compute_range(builder, expr)
    if high - low > limit:
        return None
    if low >= 0 and high <= limit and not builder.config.is_stencil and builder.draw_bool(0.55):
        return expr
    offset = builder.draw_between(-low, limit - high)
    return ("+", expr, offset) if offset else expr


def _pick_irregular_expression(builder: MemoryBuilder, counter: Expr, limit: int) -> Expr:
    other = make_dim_expr(builder.draw_below(len(builder.counters)))
    match builder.draw_below(9):
        case 0 | 1:
            return "*", counter, -1
        case 2:
            return "*", counter, 2
        case 3:
            return "+", counter, builder.pick((other, ("*", other, -1)))
        case 4:
            return builder.pick(("floordiv", "mod", "ceildiv")), counter, 2
        case 5:
            return "+", counter, pick_symbol(builder, 1)
        case 6:
            return other
    return builder.draw_below(limit + 1)


def pick_subscript(builder: MemoryBuilder, counter: Expr | None, limit: int) -> Expr:
    """Return an expression in [0, `limit`], usually `counter` plus an offset."""
    is_irregular = builder.draw_fraction() < builder.config.irregular_subscript_probability
    if counter is None:
        if limit and is_irregular and builder.draw_bool(0.6):
            return pick_symbol(builder, limit)
        return builder.draw_below(limit + 1) if builder.draw_bool(0.6) else 0
    expr = _pick_irregular_expression(builder, counter, limit) if is_irregular else counter
    shifted = shift_into_bounds(builder, expr, limit)
    if shifted is not None:
        return shifted
    return (
        ("mod", expr, limit + 1)
        if limit and builder.draw_bool(0.4)
        else builder.draw_below(limit + 1)
    )


def pick_subscripts(
    builder: MemoryBuilder, buffer: Buffer, widths: Sequence[int] = ()
) -> Subscripts:
    """Return a position in `buffer` that has room for `widths` elements in its trailing dims.

    It is often the position of an earlier access, so that accesses depend on each other.
    """
    if buffer.owned_element is not None:
        return buffer.owned_element
    rank = len(buffer.sizes)
    widths = [*[1] * (rank - len(widths)), *widths]
    limits = [size - width for size, width in zip(buffer.sizes, widths, strict=True)]
    earlier = [subscripts for each, subscripts in builder.accesses if each is buffer]
    if not (
        earlier
        and builder.draw_bool(0.1 if builder.config.is_stencil else 0.5)
        and is_in_bounds(builder, subscripts := builder.pick(earlier), limits)
    ):
        counters = [*[None] * rank, *map(make_dim_expr, range(len(builder.counters)))]
        if builder.draw_bool(0.05 if builder.config.is_stencil else 0.25):
            counters = builder.sample(counters[min(rank, len(builder.counters)) :], rank)
        subscripts = tuple(
            pick_subscript(builder, counter, limit)
            for counter, limit in zip(counters[len(counters) - rank :], limits, strict=True)
        )
    builder.accesses.append((buffer, subscripts))
    return subscripts


@lru_cache(maxsize=8192)
def _compact_variables(exprs: Subscripts) -> tuple[AffineMap, list[tuple[str, int]]]:
    """Return `exprs` as a map of only the variables that they use, and those variables."""
    variables = sorted(
        {
            e
            for expr in exprs
            for e in iter_subexpressions(expr)
            if isinstance(e, tuple) and len(e) == 2
        }
    )
    dim_count = sum(kind == "d" for kind, _ in variables)

    def renumber(expr: Expr) -> Expr:
        if isinstance(expr, int):
            return expr
        if len(expr) == 2:
            return expr[0], variables.index(expr) - dim_count * (expr[0] == "s")
        return expr[0], renumber(expr[1]), renumber(expr[2])

    return AffineMap(dim_count, tuple(map(renumber, exprs)), len(variables) - dim_count), variables


def build_affine_map(builder: MemoryBuilder, exprs: Subscripts) -> tuple[AffineMap, list[SSAValue]]:
    """Return the map that computes `exprs`, and its operands."""
    affine_map, variables = _compact_variables(exprs)
    return affine_map, [_get_variable(builder, *variable).value for variable in variables]


def is_affine(builder: MemoryBuilder, exprs: Subscripts) -> bool:
    """Return whether `exprs` use only valid operands of `affine` accesses, bounds and conditions."""
    return all(_get_variable(builder, *each).is_affine for each in _compact_variables(exprs)[1])


def emit_index(builder: MemoryBuilder, expr: Expr) -> SSAValue:
    """Return a value that equals `expr`, computed by `arith` ops or by `affine.apply`."""
    if isinstance(expr, int):
        return builder.get_index_constant(expr)
    if len(expr) == 2:
        return _get_variable(builder, *expr).value
    if expr not in builder.index_values:
        if expr[0] in _ARITH_OPS and builder.draw_bool(0.6):
            operands = emit_index(builder, expr[1]), emit_index(builder, expr[2])
            value = emit_binary(builder, _ARITH_OPS[expr[0]], *operands)
        else:
            affine_map, variables = build_affine_map(builder, (expr,))
            value = builder.emit_op("affine.apply", variables, INDEX, f"map = {affine_map}")
        builder.index_values[expr] = value
    return builder.index_values[expr]


def emit_indices(builder: MemoryBuilder, subscripts: Subscripts) -> list[SSAValue]:
    """Return one index value for each of `subscripts`."""
    return [emit_index(builder, expr) for expr in subscripts]
