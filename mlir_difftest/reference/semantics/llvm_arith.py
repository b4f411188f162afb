"""The lane-wise ops and intrinsics of the `llvm` dialect.

Each is evaluated by its twin in `arith` or `math`. LLVM defines some cases that those leave open.
"""

import numpy as np

from ..errors import Unsupported
from ..interpreter.aggregates import make_aggregate
from ..interpreter.core import Interpreter, UndefinedBehavior, register_semantics
from ..ir.llvm_types import get_bit_count, get_field_types
from ..ir.ops import Op, Signature
from ..ir.scanning import Memo
from ..ir.types import Type, make_vector_type
from ..values.directed_rounding import compute_fma
from ..values.floats import get_format
from ..values.integers import from_bool, get_signed_min, wrap
from ..values.reductions import combine
from ..values.rounding import mark_inexact
from ..values.value import POISON, UNSPECIFIED, Array, Value, derive_value, select_lanes
from .arith_float import convert_float
from .fastmath import apply_fastmath
from .twins import format_fastmath, make_twin, run_twin

# Some releases leave the attributes of `arith` on an op, where they have no meaning.
FLOAT_FLAGS = "fastmathFlags fastmath"
_OVERFLOW_FLAGS = ("none", "nsw", "nuw", "nsw, nuw")
_ARITH_TWINS = """add:addi sub:subi mul:muli sdiv:divsi udiv:divui srem:remsi urem:remui and:andi
    or:ori xor:xori shl:shli lshr:shrui ashr:shrsi icmp:cmpi fadd:addf fsub:subf fmul:mulf fdiv:divf
    frem:remf fneg:negf fcmp:cmpf sext:extsi zext:extui trunc:trunci fpext:extf fptrunc:truncf
    sitofp:sitofp uitofp:uitofp fptosi:fptosi fptoui:fptoui intr.smax:maxsi intr.smin:minsi
    intr.umax:maxui intr.umin:minui intr.maximum:maximumf intr.minimum:minimumf intr.maxnum:maxnumf
    intr.minnum:minnumf intr.uadd.with.overflow:addui_extended"""
_MATH_TWINS = """fabs:absf pow:powf powi:fpowi fmuladd:fma ctlz cttz ctpop copysign ceil floor round
    roundeven trunc sqrt fma exp exp2 log log2 log10 sin cos sincos tan asin acos atan atan2 sinh
    cosh tanh"""
_TWIN_NAMES = {
    f"{prefix}{entry.partition(':')[0]}": f"{dialect}.{entry.rpartition(':')[2]}"
    for prefix, dialect, entries in (
        ("llvm.", "arith", _ARITH_TWINS),
        ("llvm.intr.", "math", _MATH_TWINS),
    )
    for entry in entries.split()
}
_TO_NEAREST_EVEN, _DYNAMIC_ROUNDING = 1, 7  # LLVM's numbers for these rounding modes


def _translate_signature(sig: Signature) -> Op:
    attrs, properties = sig.attrs, []
    if attrs["fastmathFlags"] not in (None, "none"):
        properties.append(format_fastmath(attrs["fastmathFlags"]))
    if flags := attrs["overflowFlags"]:
        flags = _OVERFLOW_FLAGS[flags] if isinstance(flags, int) else flags
        if flags != "none" and not sig.texts["overflowFlags"].startswith("#arith"):
            properties.append(f"overflowFlags = #arith.overflow<{flags}>")
    properties += [name for name in ("isExact", "nonNeg") if attrs[name]]
    if "predicate" in sig.texts:
        properties.append(f"predicate = {sig.texts['predicate']}")
    outs = get_field_types(sig.out) if sig.out.kind == "opaque" else sig.outs
    return make_twin(_TWIN_NAMES[sig.name], sig.ins, outs, ", ".join(properties))


_TWINS: Memo[Signature, Op] = Memo(_translate_signature)


def _poison_lanes(value: Value, where: Array) -> Value:
    """Unlike `Value.mark`, this also raises the lanes that are unspecified."""
    return Value(value.data, np.where(where, np.uint8(POISON), value.get_definedness()))


@register_semantics("llvm.sdiv llvm.udiv llvm.srem llvm.urem", "isExact")
def eval_division(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    interpreter.record_control_dependence(b, op)
    is_invalid = b.data == 0
    if op.name in ("llvm.sdiv", "llvm.srem"):
        is_minimum = (a.data == get_signed_min(op.sig.out.width)) & (a.get_definedness() == 0)
        is_invalid = is_invalid | (is_minimum & (b.data == -1))
    error = UndefinedBehavior(f"{op.name} divides by zero or overflows", op_name=op.name)
    interpreter.record_undefined_behavior(is_invalid, error)
    return run_twin(interpreter, _TWINS[op.sig], a, b)


@register_semantics("llvm.or", "isDisjoint")
def eval_or(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    result: Value = run_twin(interpreter, _TWINS[op.sig], a, b)
    return result.mark(a.data & b.data != 0, POISON) if op.sig.attrs["isDisjoint"] else result


@register_semantics("llvm.fptosi llvm.fptoui")
def eval_float_to_int(interpreter: Interpreter, op: Op, a: Value) -> Value:
    """An exact number that is out of range gives poison."""
    result: Value = run_twin(interpreter, _TWINS[op.sig], a)
    if result.definedness is None or op.sig.out.width > 64:
        return result
    return _poison_lanes(result, (result.definedness == UNSPECIFIED) & (a.get_definedness() == 0))


@register_semantics("llvm.intr.ctlz llvm.intr.cttz", "is_zero_poison")
def eval_zero_count(interpreter: Interpreter, op: Op, a: Value) -> Value:
    result: Value = run_twin(interpreter, _TWINS[op.sig], a)
    return result.mark(a.data == 0, POISON) if op.sig.attrs["is_zero_poison"] else result


@register_semantics("llvm.intr.uadd.with.overflow llvm.intr.sincos", FLOAT_FLAGS)
def eval_struct_result(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    return make_aggregate(run_twin(interpreter, _TWINS[op.sig], *operands), interpreter.trials)


@register_semantics("llvm.intr.fmuladd", FLOAT_FLAGS)
def eval_fmuladd(interpreter: Interpreter, op: Op, a: Value, b: Value, c: Value) -> Value:
    """The product may be rounded or not."""
    element = op.sig.out.element
    fused = compute_fma(a, b, c, element)
    error = np.abs(fused.data - combine("add", combine("mul", a, b, element), c, element).data)
    result = mark_inexact(fused, error > 0, element, lambda: np.where(np.isfinite(error), error, 0))
    return apply_fastmath(interpreter, _TWINS[op.sig], result, a, b, c)


_SPECIAL_OPS = """sdiv udiv srem urem or fptosi fptoui intr.ctlz intr.cttz intr.uadd.with.overflow
    intr.sincos intr.fmuladd"""


@register_semantics(
    " ".join(_TWIN_NAMES.keys() - {f"llvm.{name}" for name in _SPECIAL_OPS.split()}),
    f"{FLOAT_FLAGS} overflowFlags isExact nonNeg predicate",
)
def eval_by_twin(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    return run_twin(interpreter, _TWINS[op.sig], *operands)


@register_semantics("llvm.intr.abs", "is_int_min_poison")
def eval_abs(interpreter: Interpreter, op: Op, a: Value) -> Value:
    result = derive_value(wrap(np.abs(a.data), op.sig.out.width), a)
    return result.mark(result.data < 0, POISON) if op.sig.attrs["is_int_min_poison"] else result


@register_semantics("llvm.select", FLOAT_FLAGS)
def eval_select(interpreter: Interpreter, op: Op, condition: Value, a: Value, b: Value) -> Value:
    result, flags = select_lanes(condition, a, b), op.sig.attrs["fastmathFlags"]
    if not op.sig.out.is_float or flags in (None, "none"):
        return result
    twin = make_twin("arith.negf", op.sig.outs, op.sig.outs, format_fastmath(flags))
    return apply_fastmath(interpreter, twin, result)


@register_semantics(
    "llvm.intr.experimental.constrained.fptrunc", "roundingmode fpExceptionBehavior"
)
def eval_constrained_fptrunc(interpreter: Interpreter, op: Op, a: Value) -> Value:
    """The rounding mode does not select how to round. It lets LLVM assume that the floating-point
    environment has that mode, whereas a program runs in the default one."""
    is_contradicted = op.sig.attrs["roundingmode"] not in (_TO_NEAREST_EVEN, _DYNAMIC_ROUNDING)
    result = convert_float(a, op.sig.out.element)
    return result.mark(np.full(1, is_contradicted and interpreter.source is None), UNSPECIFIED)


@register_semantics("llvm.intr.is.fpclass", "bit")
def eval_is_fpclass(interpreter: Interpreter, op: Op, a: Value) -> Value:
    """From the lowest, the bits select signaling and quiet NaNs, then the classes from -inf to inf."""
    bits, size = op.sig.attrs["bit"], np.abs(a.data)
    smallest_normal = 2.0 ** get_format(op.sig.ins[0].element).min_exponent
    distance = np.sum([size > 0, size >= smallest_normal, size == np.inf], 0)
    position = np.where(np.signbit(a.data), 5 - distance, 6 + distance)
    is_nan = np.isnan(a.data)
    result = derive_value(from_bool(bits >> np.where(is_nan, 1, position) & 1 != 0), a)
    return result.mark(is_nan & (bits & 3 in (1, 2)), UNSPECIFIED)


def cast_bits(interpreter: Interpreter, source: Type, result: Type, value: Value) -> Value:
    """The bits of `value` of the type `source` as `result`. Each is a scalar or a 1-D vector."""
    if get_bit_count(source, interpreter.vscale) != get_bit_count(result, interpreter.vscale):
        raise Unsupported(f"a bitcast from {source} to {result}")
    if source.shape == result.shape:
        return run_twin(interpreter, make_twin("arith.bitcast", [source], [result]), value)
    ins, outs = ([t if t.shape else make_vector_type([1], t)] for t in (source, result))
    lanes: Value = run_twin(
        interpreter, make_twin("vector.bitcast", ins, outs), value.reshape([-1])
    )
    return lanes.reshape(result.get_shape_at(interpreter.vscale))


@register_semantics("llvm.bitcast")
def eval_bitcast(interpreter: Interpreter, op: Op, value: Value) -> Value:
    return cast_bits(interpreter, op.sig.ins[0], op.sig.out, value)
