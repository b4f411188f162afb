"""Reductions for the `affine` dialect: maps, loop bounds and loop levels.

The values that its loops and conditionals yield are reduced with those of `scf`.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ....generators.constants import NUMBER
from ....reference.dialects.affine_maps import (
    LOOPS,
    Range,
    get_map_names,
    get_ranges,
    map_leaves,
    replace_ranges,
    replace_results,
)
from ....reference.ir.affine import Expr, iter_subexpressions
from ....reference.ir.editing import replace_op, rewrite_ops
from ....reference.ir.ops import Name, Op, Signature
from ....reference.ir.types import INDEX
from ..buffers import generate_op_replacements
from ..effects import drop_unused_ops
from ..registry import (
    Edit,
    Scope,
    SignatureCost,
    SizeMap,
    register_edits,
    register_pass,
    register_signature_cost,
    register_size_rewrite,
)
from ..simplify import make_attribute_edits
from ..structure import inline_block


@register_edits
def generate_edits(module: Op) -> Iterator[Edit]:
    return make_attribute_edits(["disjoint"])


@register_signature_cost
def get_signature_cost(sig: Signature) -> SignatureCost | None:
    """A map costs its operators and constants, and a loop also its steps."""
    if not (names := get_map_names(sig.name)):
        return None
    terms = [
        p for name in names for expr in sig.attrs[name].results for p in iter_subexpressions(expr)
    ]
    steps = sig.attrs["steps"] or [sig.attrs["step"] or 0]
    return SignatureCost(
        sum(isinstance(term, tuple) and len(term) == 3 for term in terms) + (sig.name in LOOPS),
        len(terms) + sum(abs(term) for term in terms if isinstance(term, int)) + sum(steps),
    )


def _convert_addends(convert: SizeMap, expr: Expr) -> Expr:
    if isinstance(expr, int):
        return convert(expr)
    return ("+", *(_convert_addends(convert, e) for e in expr[1:])) if expr[0] == "+" else expr


@register_size_rewrite
def rewrite_sizes(sig: Signature, convert: SizeMap) -> Signature:
    """Convert the constant terms of bounds and subscripts."""
    for name in get_map_names(sig.name):
        old = sig.attrs[name]
        results = tuple(_convert_addends(convert, expr) for expr in old.results)
        sig = sig.replace_attributes(**{name: str(replace(old, results=results))})
    return sig


def _list_simpler_exprs(expr: Expr) -> Iterator[Expr]:
    """Yield `expr` with one constant made smaller, or one operator replaced by an operand."""
    if isinstance(expr, int):
        sign = -1 if expr < 0 else 1
        sizes = dict.fromkeys((0, 1, 2, 3, abs(expr) // 2, abs(expr) - 1))
        yield from (sign * size for size in sizes if 0 <= size < abs(expr))
    elif len(expr) == 3:
        operator, left, right = expr
        yield from (left, right) if operator == "+" else (left,)
        edited = [(operator, new, right) for new in _list_simpler_exprs(left)]
        edited += [(operator, left, new) for new in _list_simpler_exprs(right) if new]
        yield from (map_leaves(lambda leaf: leaf, each) for each in edited)


def _replace_item[T](items: Sequence[T], index: int, *new: T) -> tuple[T, ...]:
    return *items[:index], *new, *items[index + 1 :]


def _list_simpler_bounds(
    bound: tuple[Expr, ...], constants: Sequence[int]
) -> list[tuple[Expr, ...]]:
    if len(bound) > 1:
        return [*((expr,) for expr in bound), *((number,) for number in constants)]
    options = [*_list_simpler_exprs(bound[0]), *(() if isinstance(bound[0], int) else constants)]
    return [(expr,) for expr in options]


def _list_simpler_ranges(old: Range) -> Iterator[Range]:
    yield from (old._replace(step=step) for step in (1, 2) if step < old.step)
    yield from (old._replace(lower=bound) for bound in _list_simpler_bounds(old.lower, (0, 1)))
    yield from (old._replace(upper=bound) for bound in _list_simpler_bounds(old.upper, (2, 3, 4)))


def _list_simpler_ops(op: Op) -> Iterator[Op]:
    if op.name in LOOPS:
        for index, old in enumerate(ranges := get_ranges(op)):
            for new in _list_simpler_ranges(old):
                yield replace_ranges(op, _replace_item(ranges, index, new))
    elif get_map_names(op.name):
        results = op.sig.attrs["map"].results
        yield replace_results(op, {})
        for index, expr in enumerate(results):
            options = [*_list_simpler_exprs(expr), *(() if isinstance(expr, int) else [0])]
            for simpler in dict.fromkeys(options):
                yield replace_results(op, {"map": _replace_item(results, index, simpler)})


@register_pass(Scope.SIMPLIFY_MODULE)
def simplify_maps(module: Op) -> Iterator[Op]:
    """Simplify one subscript, loop bound or step."""
    return generate_op_replacements(module, _list_simpler_ops)


@register_pass(Scope.SIMPLIFY_FUNCTION)
def fold_constant_operands(function: Op) -> Iterator[Op]:
    """Move the constant operands of all maps into the maps."""
    constants = {
        op.results[0]: op.sig.attrs["value"]
        for op in function.walk()
        if op.name == "arith.constant" and op.sig.out is INDEX
    }
    yield drop_unused_ops(_fold_constants(function, constants))


def _fold_constants(root: Op, constants: Mapping[Name, int]) -> Op:
    def visit(op: Op) -> list[Op] | None:
        if not get_map_names(op.name) or constants.keys().isdisjoint(op.operands):
            return None
        return [replace_results(rewrite_ops(op, visit), {}, constants)]

    return rewrite_ops(root, visit)


def _bind_variable(loop: Op, variable: Name, number: int) -> Op:
    """Return `loop` with `variable` defined as `number` in its body, and folded into maps."""
    ops = _fold_constants(loop, {variable: number}).body.ops
    return loop.replace_ops([Op(NUMBER[INDEX, number], [variable]), *ops])


def _list_iterations(loop_range: Range) -> list[int]:
    """Return the first and last values in `loop_range`, or small values for variable bounds."""
    lower, upper = ([bound for bound in side if isinstance(bound, int)] for side in loop_range[:2])
    first = max(lower, default=0)
    values = range(first, min(upper, default=first + loop_range.step + 1), loop_range.step)
    return list(dict.fromkeys([first, *values[-1:]]))


@register_pass(Scope.SINGLE_BLOCK, Scope.MULTI_BLOCK, Scope.CALLEE)
def drop_loop_levels(function: Op) -> Iterator[Op]:
    """Replace one induction variable with its first or last value."""
    for loop in [op for op in function.walk() if op.name in LOOPS]:
        for index, loop_range in enumerate(ranges := get_ranges(loop)):
            for number in _list_iterations(loop_range):
                body = _bind_variable(loop, loop.body.names[index], number).body
                names, types = _replace_item(body.names, index), _replace_item(body.types, index)
                body = replace(body, names=names, types=types)
                if len(ranges) == 1:
                    inits = loop.operands[len(loop.operands) - len(names) :]
                    yield drop_unused_ops(inline_block(function, loop, body, inits))
                else:
                    smaller = replace_ranges(loop, _replace_item(ranges, index))
                    edited = replace_op(function, loop, [replace(smaller, regions=[[body]])])
                    yield drop_unused_ops(edited)
