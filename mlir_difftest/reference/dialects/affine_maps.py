"""Reading and replacing the maps and loop ranges of `affine` ops."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from ..errors import Unsupported
from ..ir.affine import AffineMap, Expr, evaluate_expr, iter_subexpressions
from ..ir.attributes import format_array_attribute, format_segment_sizes
from ..ir.ops import Name, Op
from ..ir.types import INDEX
from ..values.literals import LITERALS

ACCESSES = ("affine.load", "affine.store", "affine.vector_load", "affine.vector_store")
_BOUND_MAPS = {
    "affine.for": ("lowerBoundMap", "upperBoundMap"),
    "affine.parallel": ("lowerBoundsMap", "upperBoundsMap"),
}
_MAP_NAMES = _BOUND_MAPS | dict.fromkeys(
    (*ACCESSES, "affine.apply", "affine.min", "affine.max", "affine.prefetch"), ("map",)
)
LOOPS = tuple(_BOUND_MAPS)


class Range(NamedTuple):
    """One induction variable's range. The bounds are results of its loop's two maps."""

    lower: tuple[Expr, ...]
    upper: tuple[Expr, ...]
    step: int


def get_map_names(op_name: str) -> tuple[str, ...]:
    """Return the attributes of `op_name` that are maps applied to operands, in operand order."""
    return _MAP_NAMES.get(op_name, ())


def map_leaves(convert: Callable[[Expr], Expr], expr: Expr) -> Expr:
    """Return `expr` with `convert` applied to each dim and symbol, and with constants folded."""
    if isinstance(expr, int):
        return expr
    if len(expr) == 2:
        return convert(expr)
    operator, left, right = expr[0], map_leaves(convert, expr[1]), map_leaves(convert, expr[2])
    if right == 0 and operator not in ("+", "*"):
        raise Unsupported("an affine expression that divides by zero")
    if isinstance(left, int) and isinstance(right, int):
        return int(evaluate_expr((operator, left, right), ()))
    if operator == "+" and 0 in (left, right):
        return left or right
    return left if operator == "*" and right == 1 else (operator, left, right)


def _compact_map(
    old: AffineMap, results: Sequence[Expr], operands: Sequence[Name], constants: Mapping[Name, int]
) -> tuple[AffineMap, list[Name]]:
    """Return the map to `results` and its operands, without the unused ones and `constants`."""
    leaves = [*(("d", i) for i in range(old.dims)), *(("s", i) for i in range(old.symbols))]
    names: dict[Expr, Name] = dict(zip(leaves, operands, strict=True))
    used = {subexpression for expr in results for subexpression in iter_subexpressions(expr)}
    kept = [leaf for leaf in leaves if leaf in used and names[leaf] not in constants]
    dim_count = sum(kind == "d" for kind, _ in kept)
    renumbered: dict[Expr, Expr] = {
        leaf: (leaf[0], index - dim_count * (leaf[0] == "s")) for index, leaf in enumerate(kept)
    }
    converted = (
        map_leaves(lambda leaf: renumbered.get(leaf) or constants[names[leaf]], expr)
        for expr in results
    )
    return AffineMap(dim_count, tuple(converted), len(kept) - dim_count), [names[k] for k in kept]


def replace_results(
    op: Op, results: Mapping[str, Sequence[Expr]], constants: Mapping[Name, int] | None = None
) -> Op:
    """Return `op` with new `results` for the maps of those names.

    The operands in `constants` are folded into the maps, and unused operands are removed.
    """
    maps: dict[str, AffineMap] = {name: op.sig.attrs[name] for name in get_map_names(op.name)}
    count = sum(each.dims + each.symbols for each in maps.values())
    start = end = 0 if op.name in LOOPS else len(op.operands) - count
    texts, groups = {}, []
    for name, old in maps.items():
        operands = op.operands[end : (end := end + old.dims + old.symbols)]
        new, kept = _compact_map(old, results.get(name, old.results), operands, constants or {})
        texts[name] = str(new)
        groups.append(kept)
    if op.name == "affine.for":
        texts["operandSegmentSizes"] = format_segment_sizes(
            *map(len, groups), len(op.operands) - end
        )
    names = [name for group in groups for name in group]
    types = [*op.sig.ins[:start], *[INDEX] * len(names), *op.sig.ins[end:]]
    sig = op.sig.replace_types(types, op.sig.outs).replace_attributes(**texts)
    return replace(op, sig=sig, operands=[*op.operands[:start], *names, *op.operands[end:]])


def get_ranges(loop: Op) -> list[Range]:
    """Return the range of each induction variable of `loop`."""
    attrs = loop.sig.attrs
    lower, upper = (attrs[name].results for name in _BOUND_MAPS[loop.name])
    if loop.name == "affine.for":
        return [Range(lower, upper, attrs["step"])]

    def split_groups(side: str, bounds: tuple[Expr, ...]) -> list[tuple[Expr, ...]]:
        sizes = np.resize(LITERALS[loop.sig.texts[f"{side}BoundsGroups"]], len(attrs["steps"]))
        return [bounds[start:end] for start, end in pairwise(accumulate(sizes.tolist(), initial=0))]

    if not attrs["steps"]:
        return []
    groups = split_groups("lower", lower), split_groups("upper", upper)
    return [*map(Range, *groups, attrs["steps"], strict=True)]


def replace_ranges(loop: Op, ranges: Sequence[Range]) -> Op:
    """Return `loop` with `ranges`. The arguments of its body are not changed."""
    lower, upper, steps = zip(*ranges, strict=True)
    texts = {"step": f"{steps[0]} : index"}
    if loop.name == "affine.parallel":
        texts = {"steps": format_array_attribute(steps)} | {
            f"{side}BoundsGroups": f"dense<{format_array_attribute(map(len, groups))}> : tensor<{len(steps)}xi32>"
            for side, groups in (("lower", lower), ("upper", upper))
        }
    bounds = ([expr for group in groups for expr in group] for groups in (lower, upper))
    results = dict(zip(_BOUND_MAPS[loop.name], bounds, strict=True))
    return replace_results(replace(loop, sig=loop.sig.replace_attributes(**texts)), results)
