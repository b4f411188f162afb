"""The arith, math, index and ub dialects."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from ....reference.ir.attributes import OPERAND
from ....reference.ir.ops import Op, Signature, make_signature
from ....reference.values.literals import is_sparse
from ....reference.values.reductions import KIND_OF_OP
from ..edit_registry import (
    ARITHMETIC_KIND_PREFIXES,
    ARITHMETIC_SUBSTITUTIONS,
    KIND_FUNCTIONS,
    Condition,
    FunctionEditor,
    OpKind,
    register_attribute_edit,
    register_edit,
)
from ..feature_registry import (
    ATTRIBUTE_FUNCTIONS,
    CATEGORY_FUNCTIONS,
    TYPE_FUNCTIONS,
    Feature,
    make_category,
    make_property,
    register,
)

_CATEGORIES = (
    (r"extui|uitofp|fptoui", "unsigned-cast"),
    (r"\.(ext|trunc[if]|sub)|tofp|fpto|index_cast", ""),
    (r"(div|rem)\w*i$", "division"),
    ("select", "select"),
)
# From simple to complex. An op that matches none, such as a transcendental, is the most complex.
_COMPLEXITY_ORDER = (
    r"\.(min|max)", r"\.andi?$", r"\.(ext[su]i|extf)$", r"\.cmp", r"\.select", r"\.ori?$",
    r"\.add[if]?$", r"\.(sub[if]?|negf)$", r"\.xor", r"\.(trunci|index_cast|cast)", r"\.mul[if]?$",
    r"\.sh[lr]", r"\.(div|rem)",
)  # fmt: skip
# In a static list of sizes or offsets, this number stands for an operand.
_DYNAMIC_MARKER = f"value = {OPERAND} : index"


@register(CATEGORY_FUNCTIONS, "arith", "math")
def _list_categories(name: str) -> list[Feature]:
    if name in KIND_OF_OP:
        return [make_category("combiner")]
    category = next((c for pattern, c in _CATEGORIES if re.search(pattern, name)), "arithmetic")
    return [make_category(category)] if category else []


@register(ATTRIBUTE_FUNCTIONS, "arith", "math")
def _list_attribute_features(sig: Signature) -> Iterator[Feature]:
    flags = (sig.texts.get(name, "<none>") for name in ("overflowFlags", "fastmath", "isExact"))
    if any("<none>" not in text for text in flags):
        yield make_property("flags")
    if not sig.texts.get("roundingmode", "0").startswith("0"):
        yield make_property("directed-rounding")


@register(TYPE_FUNCTIONS, "arith")
def _list_constant_features(sig: Signature) -> Iterator[Feature]:
    if is_sparse(sig):
        yield make_property("sparse")
    if sig.properties == _DYNAMIC_MARKER:
        yield make_property("marker")


@register(KIND_FUNCTIONS, "arith", "math", "index")
def _list_kinds(sig: Signature) -> list[OpKind]:
    ranks = (rank for rank, each in enumerate(_COMPLEXITY_ORDER, 1) if re.search(each, sig.name))
    return [OpKind(sig.name, next(ranks, len(_COMPLEXITY_ORDER) + 1))]


ARITHMETIC_KIND_PREFIXES.extend(("arith.", "math.", "index."))
KIND_FUNCTIONS["ub"] = lambda sig: []  # poison is a condition

register_attribute_edit(Condition.FLAGS, "overflowFlags", lambda text: "#arith.overflow<none>")
register_attribute_edit(Condition.FLAGS, "fastmath", lambda text: "#arith.fastmath<none>")
for _attribute in ("isExact", "nonNeg", "roundingmode"):
    register_attribute_edit(Condition.FLAGS, _attribute, lambda text: None)


@register_edit(Condition.POISON, "ub.poison")
def _replace_poison(op: Op, editor: FunctionEditor) -> list[Op]:
    editor.replacements[op.results[0]] = editor.add_argument(op.sig.out)
    return []


def _substitute_binary_op(operation: str, op: Op, editor: FunctionEditor) -> list[Op] | None:
    sig = op.sig
    if not sig.name.startswith("arith.") or len(sig.outs) != 1 or sig.ins != sig.outs * 2:
        return None
    name = f"arith.{operation}{'f' if sig.out.is_float else 'i'}"
    return None if name == sig.name else [replace(op, sig=make_signature(name, sig.ins, sig.outs))]


ARITHMETIC_SUBSTITUTIONS.extend(
    partial(_substitute_binary_op, operation) for operation in ("add", "sub", "mul")
)
