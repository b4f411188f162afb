"""Reductions for the `arith` dialect: constants, flags and conversions."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from operator import itemgetter

import numpy as np

from ....generators.constants import NUMBER, make_constant_signature
from ....reference import semantics  # noqa: F401 (fills the registry)
from ....reference.errors import Unsupported
from ....reference.interpreter.core import Diverged, Interpreter, UndefinedBehavior
from ....reference.ir.editing import replace_op
from ....reference.ir.memref_editing import uses_buffers
from ....reference.ir.op_info import Effects
from ....reference.ir.ops import Op, Signature
from ....reference.ir.types import INDEX
from ....reference.values.literals import LITERALS, is_sparse
from ....reference.values.reductions import KIND_OF_OP
from ..buffers import generate_op_replacements
from ..chains import merge_unary_pairs
from ..registry import (
    Edit,
    Scope,
    SignatureCost,
    SizeMap,
    register_edits,
    register_pass,
    register_retype_hook,
    register_signature_cost,
    register_size_rewrite,
)
from ..simplify import make_attribute_edits, make_signature_edit
from ..structure import rebuild_function

type ElementMap = Callable[[list[float]], list[float]]

_SMALL_INDICES = (0, 1, 2, 3)
_MAX_FOLDED_LANES = 256
_MAX_FOLDED_OPS = 40
_MAX_EDITED_CONSTANTS = 4  # the constants that are edited individually in one round
_MAX_SPLAT_CANDIDATES = 6  # a constant with more elements is not tried with each as a splat


@register_signature_cost
def get_signature_cost(sig: Signature) -> SignatureCost:
    """Sparse literals, and combining ops other than addition, count as uncommon. An index
    constant counts as a size."""
    complexity = is_sparse(sig) + (KIND_OF_OP.get(sig.name, "add") != "add")
    return SignatureCost(complexity, abs(sig.attrs["value"]) if _is_index_constant(sig) else 0)


def _is_index_constant(sig: Signature) -> bool:
    return sig.name == "arith.constant" and sig.out is INDEX


@register_size_rewrite
def rewrite_sizes(sig: Signature, convert: SizeMap) -> Signature:
    return NUMBER[INDEX, convert(sig.attrs["value"])] if _is_index_constant(sig) else sig


def _list_smaller_indices(op: Op) -> Iterator[Op]:
    old = op.sig.attrs["value"] if _is_index_constant(op.sig) else 0
    numbers = dict.fromkeys((*_SMALL_INDICES, old // 2, old - 1))
    return (Op(NUMBER[INDEX, number], op.results) for number in numbers if 0 <= number < old)


@register_pass(Scope.SIMPLIFY_MODULE)
def shrink_indices(module: Op) -> Iterable[Op]:
    """Make one index constant of a program on buffers smaller."""
    return generate_op_replacements(module, _list_smaller_indices) if uses_buffers(module) else ()


@register_pass(Scope.SIMPLIFY_FUNCTION)
def bind_index_arguments(function: Op) -> Iterator[Op]:
    """Replace one index argument of a function on buffers with a small constant."""
    body = function.body
    for name, type_ in zip(body.names, body.types, strict=True) if uses_buffers(function) else ():
        for number in _SMALL_INDICES if type_ is INDEX else ():
            ops = [Op(NUMBER[INDEX, number], [name]), *body.ops]
            yield rebuild_function(function.replace_ops(ops))


@register_retype_hook("arith.constant")
def rewrite_literal(sig: Signature, map_elements: ElementMap = list) -> Signature:
    """The constant `sig` with `map_elements` applied to its elements, repeated to fill its type."""
    type_ = sig.out
    try:
        elements = map_elements(LITERALS[sig.texts["value"]].ravel().tolist())
    except Unsupported:
        return sig
    if not elements or (type_.is_int and not np.isfinite(np.array(elements, float)).all()):
        return sig
    count = 1 if type_.scalable or type_.dynamic or len(elements) == 1 else max(type_.lanes, 1)
    return make_constant_signature([elements[i % len(elements)] for i in range(count)], type_)


def _edit_constant(map_elements: ElementMap, literal: str | None, sig: Signature) -> Signature:
    is_selected = sig.name == "arith.constant" and literal in (None, sig.texts["value"])
    return rewrite_literal(sig, map_elements) if is_selected else sig


def _make_constant_edit(map_elements: ElementMap, literal: str | None = None) -> Edit:
    """The edit of the constants whose value is `literal`, or of all constants."""
    return make_signature_edit(partial(_edit_constant, map_elements, literal))


@register_edits
def generate_edits(module: Op) -> Iterator[Edit]:
    """Edits that remove flags, and that replace constants with splats or sequences."""
    yield from make_attribute_edits(["isExact", "roundingmode", "overflowFlags", "fastmath"])
    yield _make_constant_edit(lambda elements: elements[:1])
    yield _make_constant_edit(lambda elements: list(range(1, len(elements) + 1)))
    literals = [op.sig.texts["value"] for op in module.walk() if op.name == "arith.constant"]
    for literal in list(dict.fromkeys(literals))[:_MAX_EDITED_CONSTANTS]:
        element_count = literal.count(",") + 1
        if element_count <= _MAX_SPLAT_CANDIDATES:
            for index in range(1, element_count):
                yield _make_constant_edit(itemgetter(slice(index, index + 1)), literal)
        yield _make_constant_edit(lambda elements: [1], literal)


@register_pass(Scope.SINGLE_BLOCK)
def fold_constants(function: Op) -> Iterator[Op]:
    """Replace an op whose operands are constant with the constant that it computes."""
    interpreter = Interpreter({}, 1)
    for op in function.body.ops[:-1][:_MAX_FOLDED_OPS]:
        if len(op.results) != 1 or op.regions or not all(n in interpreter.env for n in op.operands):
            continue
        out = op.sig.out
        is_static = not (out.dynamic or out.scalable or out.kind == "opaque")
        if (
            not is_static
            or op.sig.info.effects is not Effects.NONE
            or not 0 < out.lanes <= _MAX_FOLDED_LANES
        ):
            continue
        try:
            with np.errstate(all="ignore"):
                interpreter.evaluate([op])
        except Unsupported, UndefinedBehavior, Diverged:
            continue
        value = interpreter.env[op.results[0]]
        # TOSA passes expect `tosa.const`, not `arith.constant`.
        if op.operands and value.definedness is None and not op.name.startswith("tosa."):
            constant = make_constant_signature(value.data.ravel().tolist(), out)
            yield rebuild_function(replace_op(function, op, [Op(constant, op.results)]))


def _is_conversion(op: Op) -> bool:
    return op.name.startswith("arith.") and op.sig.ins != op.sig.outs


@register_pass(Scope.SIMPLIFY_FUNCTION)
def merge_conversions(function: Op) -> Iterator[Op]:
    """Merge two consecutive conversions into one."""
    return merge_unary_pairs(function, lambda *pair: all(map(_is_conversion, pair)))
