"""Reductions for the `tensor` dialect."""

from collections.abc import Iterator

from ....reference.ir.ops import Op
from ..registry import Edit, register_edits
from ..simplify import make_attribute_edits


@register_edits
def generate_edits(module: Op) -> Iterator[Edit]:
    return make_attribute_edits(["nofold"])
