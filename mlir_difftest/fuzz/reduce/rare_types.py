"""Replaces the number types that have no semantics, and whose shapes no other edit can change."""

import re
from collections.abc import Iterator

from ...generators.encodings import convert_literally
from ...reference.ir.attributes import TYPES
from ...reference.ir.ops import Op, Signature
from ...reference.ir.types import Type
from .registry import Scope, SignatureCost, register_pass, register_signature_cost

_RARE_TYPE = re.compile(r"(?:^|(?<=[<x]))(?:i0|tf32|f80|f128)\b")
_COMPLEXITY = 5  # more than that of any type that replaces it


def is_rare_type(type_: Type) -> bool:
    return type_.kind == "opaque" and _RARE_TYPE.search(type_.text) is not None


def _make_common_type(type_: Type) -> Type:
    return TYPES[_RARE_TYPE.sub(lambda match: "i32" if match[0] == "i0" else "f32", type_.text)]


@register_signature_cost
def _get_rare_type_cost(sig: Signature) -> SignatureCost:
    return SignatureCost(_COMPLEXITY * sum(map(is_rare_type, sig.ins + sig.outs)))


@register_pass(Scope.MODULE)
def replace_rare_types(module: Op) -> Iterator[Op]:
    if any(is_rare_type(type_) for op in module.walk() for type_ in op.sig.ins + op.sig.outs):
        yield convert_literally(_make_common_type, module)
