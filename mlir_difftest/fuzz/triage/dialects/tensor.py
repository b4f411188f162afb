"""The tensor dialect."""

from dataclasses import replace

from ....reference.ir.attributes import format_dense_array, format_segment_sizes
from ....reference.ir.ops import Op
from ..edit_registry import (
    KIND_FUNCTIONS,
    TYPE_REPAIRS,
    Condition,
    FunctionEditor,
    OpKind,
    register_edit,
)
from ..feature_registry import CATEGORY_FUNCTIONS, make_category

_EMPTY = "tensor.empty"
_SLICE_OPS = ("tensor.extract_slice", "tensor.insert_slice", "tensor.parallel_insert_slice")

CATEGORY_FUNCTIONS["tensor"] = lambda name: [] if name == _EMPTY else [make_category(name)]
KIND_FUNCTIONS["tensor"] = lambda sig: [] if sig.name == _EMPTY else [OpKind(sig.name)]


@register_edit(Condition.STRIDE, *_SLICE_OPS)
def _make_strides_one(op: Op, editor: FunctionEditor) -> list[Op]:
    *sizes, stride_count = op.sig.attrs["operandSegmentSizes"]
    kept = len(op.operands) - stride_count
    sig = op.sig.replace_types(op.sig.ins[:kept], op.sig.outs).replace_attributes(
        static_strides=format_dense_array([1] * len(op.sig.attrs["static_strides"])),
        operandSegmentSizes=format_segment_sizes(*sizes, 0),
    )
    return [replace(op, sig=sig, operands=op.operands[:kept])]


def _drop_dynamic_sizes(op: Op, editor: FunctionEditor) -> list[Op] | None:
    """Remove the size operands of an op whose result type has become static."""
    if op.name not in (_EMPTY, "tensor.generate", "tensor.splat") or op.sig.out.dynamic:
        return None
    kept = int(op.name == "tensor.splat")
    sig = op.sig.replace_types(op.sig.ins[:kept], op.sig.outs)
    return [replace(op, sig=sig, operands=op.operands[:kept])]


TYPE_REPAIRS.append(_drop_dynamic_sizes)
