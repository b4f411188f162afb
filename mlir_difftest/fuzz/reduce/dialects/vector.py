"""Reductions for the `vector` dialect."""

from collections.abc import Iterator

from ....reference.ir.ops import Op, Signature
from ..registry import Edit, register_edits
from ..simplify import make_signature_edit


def _reset_combining_kind(sig: Signature) -> Signature:
    has_kind = sig.texts.get("kind", "").startswith("#vector.kind")
    return sig.replace_attributes(kind="#vector.kind<add>") if has_kind else sig


@register_edits
def generate_edits(module: Op) -> Iterator[Edit]:
    yield make_signature_edit(_reset_combining_kind)
