"""The `llvm` ops and intrinsics that move or combine lanes, through their twins in `vector`."""

import numpy as np

from ..interpreter.aggregates import make_aggregate
from ..interpreter.core import Interpreter, register_semantics
from ..interpreter.indexing import make_ramp
from ..ir.llvm_types import get_field_types
from ..ir.ops import Op
from ..ir.types import I64, Type
from ..values.integers import to_unsigned, wrap
from ..values.value import POISON, Value, derive_value
from .llvm_arith import FLOAT_FLAGS
from .twins import format_fastmath, make_twin, run_twin

_REDUCTION_KINDS = {
    "add": "add", "mul": "mul", "and": "and", "or": "or", "xor": "xor", "smax": "maxsi",
    "smin": "minsi", "umax": "maxui", "umin": "minui", "fadd": "add", "fmul": "mul",
    "fmax": "maxnumf", "fmin": "minnumf", "fmaximum": "maximumf", "fminimum": "minimumf",
}  # fmt: skip
_TWIN_NAMES = {
    "llvm.intr.stepvector": "vector.step",
    "llvm.intr.experimental.stepvector": "vector.step",
    "llvm.intr.vscale": "vector.vscale",
    "llvm.intr.vector.interleave2": "vector.interleave",
    "llvm.intr.vector.extract": "vector.scalable.extract",
}


@register_semantics(" ".join(_TWIN_NAMES), "pos")
def eval_by_twin(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    sig = op.sig
    twin = make_twin(_TWIN_NAMES[sig.name], sig.ins, sig.outs, sig.properties)
    return run_twin(interpreter, twin, *operands)


@register_semantics("llvm.intr.vector.insert", "pos")
def eval_insert_subvector(
    interpreter: Interpreter, op: Op, vector: Value, subvector: Value
) -> Value:
    twin = make_twin("vector.scalable.insert", op.sig.ins[::-1], op.sig.outs, op.sig.properties)
    return run_twin(interpreter, twin, subvector, vector)


@register_semantics("llvm.intr.vector.deinterleave2")
def eval_deinterleave(interpreter: Interpreter, op: Op, vector: Value) -> Value:
    twin = make_twin("vector.deinterleave", op.sig.ins, get_field_types(op.sig.out))
    return make_aggregate(run_twin(interpreter, twin, vector), interpreter.trials)


def _convert_position(position: Value, type_: Type) -> Value:
    """A position is unsigned."""
    if type_.width == 64:
        return position
    lanes = np.minimum(to_unsigned(position.data, type_.width), 2**62)
    return Value(wrap(lanes, 64), position.definedness)


@register_semantics("llvm.extractelement")
def eval_extractelement(interpreter: Interpreter, op: Op, vector: Value, position: Value) -> Value:
    twin = make_twin("vector.extractelement", [op.sig.ins[0], I64], op.sig.outs)
    return run_twin(interpreter, twin, vector, _convert_position(position, op.sig.ins[1]))


@register_semantics("llvm.insertelement")
def eval_insertelement(
    interpreter: Interpreter, op: Op, vector: Value, lane: Value, position: Value
) -> Value:
    twin = make_twin("vector.insertelement", [op.sig.ins[1], op.sig.out, I64], op.sig.outs)
    return run_twin(interpreter, twin, lane, vector, _convert_position(position, op.sig.ins[2]))


@register_semantics("llvm.shufflevector", "mask")
def eval_shufflevector(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    """A scalable shuffle is a splat of lane 0, or of poison."""
    sig = op.sig
    if sig.out.scalable:
        splat = a[0].broadcast(interpreter.shape(sig.out))
        return splat.mark(np.full(1, sig.attrs["mask"][0] < 0), POISON)
    twin = make_twin("vector.shuffle", sig.ins, sig.outs, sig.properties)
    return run_twin(interpreter, twin, a, b)


def _make_reduction(op: Op, vector_type: Type) -> Op:
    kind = _REDUCTION_KINDS[op.name.rpartition(".")[2]]
    properties = f"{format_fastmath(op.sig.attrs['fastmathFlags'])}, kind = #vector.kind<{kind}>"
    return make_twin("vector.reduction", [vector_type], op.sig.outs, properties)


@register_semantics(" ".join(f"llvm.intr.vector.reduce.{k}" for k in _REDUCTION_KINDS), FLOAT_FLAGS)
def eval_reduction(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    """A float sum or product has a start value before its vector."""
    return run_twin(interpreter, _make_reduction(op, op.sig.ins[-1]), *operands[::-1])


@register_semantics(" ".join(f"llvm.intr.vp.reduce.{kind}" for kind in _REDUCTION_KINDS))
def eval_predicated_reduction(
    interpreter: Interpreter, op: Op, start: Value, vector: Value, mask: Value, length: Value
) -> Value:
    is_enabled = make_ramp(vector.shape[0], 0, 1) < to_unsigned(length.data, 32)
    interpreter.mask = derive_value(mask.data * is_enabled, mask, length)
    result = run_twin(interpreter, _make_reduction(op, op.sig.ins[1]), vector, start)
    interpreter.mask = None
    return result
