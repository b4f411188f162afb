"""The affine dialect, and affine maps in the attributes of other dialects."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from ....reference.dialects.affine_maps import ACCESSES, LOOPS, get_map_names, replace_results
from ....reference.errors import Unsupported
from ....reference.ir.affine import Expr, iter_subexpressions
from ....reference.ir.ops import Op, Signature
from ..edit_registry import (
    GENERAL_KINDS,
    KIND_FUNCTIONS,
    Condition,
    FunctionEditor,
    OpKind,
    register_attribute_edit,
    register_edit,
)
from ..feature_registry import ATTRIBUTE_FUNCTIONS, Feature, make_property, register

COMPUTED_INDEX = make_property("computed-index")
REDUCTION = make_property("reduction")
_DIVISIONS = ("floordiv", "ceildiv", "mod")

GENERAL_KINDS.update({"affine.access": "memref.access"})
KIND_FUNCTIONS["affine"] = lambda sig: [
    OpKind("affine.access" if sig.name in ACCESSES else sig.name)
]

register_attribute_edit(Condition.FLAGS, "disjoint", lambda text: None)


def _make_affine(expression: Expr) -> Expr:
    """Replace each divisor, and each second factor, that is not a constant by 2."""
    if isinstance(expression, int) or len(expression) == 2:
        return expression
    operator, left, right = expression
    left, right = _make_affine(left), _make_affine(right)
    is_affine = (
        operator == "+" or isinstance(right, int) or (operator == "*" and isinstance(left, int))
    )
    return operator, left, right if is_affine else 2


@register_edit(Condition.SEMI_AFFINE, "affine.apply", "affine.min", "affine.max")
def _make_map_affine(op: Op, editor: FunctionEditor) -> list[Op] | None:
    old = op.sig.attrs["map"]
    new = replace(old, results=tuple(map(_make_affine, old.results)))
    return None if new == old else [replace(op, sig=op.sig.replace_attributes(map=str(new)))]


def _edit_subscripts(op: Op, convert: Callable[[Expr], Expr]) -> list[Op] | None:
    old = op.sig.attrs["map"].results
    new = tuple(map(convert, old))
    return None if new == old else [replace_results(op, {"map": new})]


def _drop_divisions(expression: Expr) -> Expr:
    if isinstance(expression, int) or len(expression) == 2:
        return expression
    operator, left, right = expression
    left = _drop_divisions(left)
    return left if operator in _DIVISIONS else (operator, left, _drop_divisions(right))


def _find_first_variable(expression: Expr) -> Expr:
    variables = (e for e in iter_subexpressions(expression) if isinstance(e, tuple) and len(e) == 2)
    return next(variables, expression)


@register_edit(Condition.NONLINEAR_INDEX, *ACCESSES)
def _make_subscripts_linear(op: Op, editor: FunctionEditor) -> list[Op] | None:
    return _edit_subscripts(op, _drop_divisions)


@register_edit(Condition.COMPUTED_INDEX, *ACCESSES)
def _make_subscripts_variables(op: Op, editor: FunctionEditor) -> list[Op] | None:
    return _edit_subscripts(op, _find_first_variable)


@register(ATTRIBUTE_FUNCTIONS, "affine")
def _list_attribute_features(sig: Signature) -> Iterator[Feature]:
    with suppress(Unsupported):
        results = [result for name in get_map_names(sig.name) for result in sig.attrs[name].results]
        if sig.name in ACCESSES and any(_find_first_variable(each) != each for each in results):
            yield COMPUTED_INDEX
        if sig.name in LOOPS and not all(isinstance(each, int) for each in results):
            yield make_property("variable-bound")
        if sig.name in LOOPS and set(sig.attrs["steps"] or [sig.attrs["step"]]) != {1}:
            yield make_property("step")


def list_indexing_features(sig: Signature) -> Iterator[Feature]:
    """Yield the features of the `indexing_maps` and `iterator_types` of `sig`."""
    if "reduction" in sig.texts.get("iterator_types", ""):
        yield REDUCTION
    with suppress(Unsupported):
        for indexing_map in sig.attrs["indexing_maps"] or ():
            if indexing_map.projected is None:
                yield COMPUTED_INDEX
            subexpressions = (
                subexpression
                for result in indexing_map.results
                for subexpression in iter_subexpressions(result)
            )
            if any(isinstance(p, tuple) and p[0] in _DIVISIONS for p in subexpressions):
                yield make_property("nonlinear-map")
