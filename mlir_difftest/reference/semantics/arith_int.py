"""The integer ops of `arith`."""

import operator
from collections.abc import Callable
from functools import partial

import numpy as np

from ..errors import Unsupported
from ..interpreter.core import Interpreter, register_semantics, require_shape
from ..interpreter.memory import make_poison_memrefs
from ..interpreter.partial_values import PartialValue, combine_known_bits, move_known_bits
from ..ir.memref_types import is_memref
from ..ir.ops import Op
from ..ir.scanning import Memo
from ..ir.types import INDEX, Shape
from ..values.integers import from_bool, get_signed_min, to_unsigned, widen, wrap
from ..values.literals import LITERALS
from ..values.value import (
    POISON,
    UNSPECIFIED,
    Array,
    Value,
    derive_value,
    fill_array,
    has_any,
    select_lanes,
)

type BinaryFunction = Callable[[Array, Array], Array]


def require_same_shape(op: Op, *values: Value) -> None:
    """Raise `SizeMismatch` unless the tensors among the elementwise `op`'s `values` agree in shape."""
    if op.sig.outs[0].dynamic:
        shaped = [v for v, t in zip(values, op.sig.ins, strict=False) if t.shape]
        for value in shaped[1:]:
            require_shape(op, value.shape, shaped[0].shape)


_SMALL_CONSTANTS: Memo[tuple[str, Shape], Value] = Memo(
    lambda key: Value(fill_array(key[1], LITERALS[key[0]])), limit=4096
)


@register_semantics("arith.constant", "value")
def eval_constant(interpreter: Interpreter, op: Op) -> Value:
    sig = op.sig
    text = sig.texts["value"]
    lanes, shape = LITERALS[text], interpreter.shape(sig.out)
    if sig.out is INDEX:
        return interpreter.number(lanes.item())
    if sig.lanes * interpreter.trials > 256:
        return Value(fill_array(shape, lanes))
    return _SMALL_CONSTANTS[text, shape]


@register_semantics("ub.poison", "value")
def eval_poison(interpreter: Interpreter, op: Op) -> Value:
    if is_memref(out := op.sig.out):
        return make_poison_memrefs((interpreter.trials,))
    if out.dynamic or out.kind == "opaque":
        raise Unsupported(f"ub.poison of type {out}")
    return interpreter.poison(out.element, interpreter.shape(out))


_WRAPPING: dict[str, BinaryFunction] = {
    "arith.addi": operator.add,
    "arith.subi": operator.sub,
    "arith.muli": operator.mul,
}


@register_semantics(" ".join(_WRAPPING), "overflowFlags")
def eval_wrapping_arithmetic(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    require_same_shape(op, a, b)
    sig = op.sig
    apply, width, flags = _WRAPPING[sig.name], sig.outs[0].width, sig.attrs["overflowFlags"]
    result = derive_value(wrap(apply(a.data, b.data), width), a, b)
    if not flags or flags == "none":
        return result
    bits = 2 * width + 1 if apply is operator.mul else width + 2
    if "nsw" in flags:
        result = result.mark(apply(widen(a.data, bits), b.data) != result.data, POISON)
    if "nuw" in flags:
        exact = apply(widen(to_unsigned(a.data, width), bits), to_unsigned(b.data, width))
        result = result.mark(exact != to_unsigned(result.data, width), POISON)
    return result


def _build_unsigned_extremum(prefer_first: BinaryFunction) -> BinaryFunction:
    # Sign-extended numbers are in the unsigned order when read as uint64.
    return lambda a, b: np.where(prefer_first(_to_unsigned_order(a), _to_unsigned_order(b)), a, b)


def _to_unsigned_order(data: Array) -> Array:
    return data % (1 << 2048) if data.dtype == object else data.view(np.uint64)


_TOTAL_OPS: dict[str, BinaryFunction] = {
    "arith.andi": operator.and_,
    "arith.ori": operator.or_,
    "arith.xori": operator.xor,
    "arith.maxsi": np.maximum,
    "arith.minsi": np.minimum,
    "arith.maxui": _build_unsigned_extremum(operator.gt),
    "arith.minui": _build_unsigned_extremum(operator.lt),
}


@register_semantics(" ".join(_TOTAL_OPS))
def eval_total_op(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    require_same_shape(op, a, b)
    if PartialValue in (a.__class__, b.__class__) and op.name in ("arith.andi", "arith.ori"):
        apply = _TOTAL_OPS[op.name]
        return combine_known_bits(
            lambda x, y: derive_value(apply(x.data, y.data), x, y), apply is operator.and_, a, b
        )
    return derive_value(_TOTAL_OPS[op.sig.name](a.data, b.data), a, b)


def divide_toward_zero(a: Array, b: Array) -> Array:
    result: Array = a // b + ((a % b != 0) & ((a < 0) != (b < 0)))
    return result


_DIVISIONS: dict[str, BinaryFunction] = {
    "arith.divsi": divide_toward_zero,
    "arith.divui": operator.floordiv,
    "arith.floordivsi": operator.floordiv,
    "arith.ceildivsi": lambda a, b: a // b + (a % b != 0),
    "arith.ceildivui": lambda a, b: a // b + (a % b != 0),
    "arith.remsi": lambda a, b: a - divide_toward_zero(a, b) * b,
    "arith.remui": operator.mod,
}


@register_semantics(" ".join(_DIVISIONS), "isExact")
def eval_division(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    require_same_shape(op, a, b)
    name, width = op.sig.name, op.sig.outs[0].width
    interpreter.record_control_dependence(b, op)
    zero = b.data == 0
    x, y = a.data, b.data
    if has_any(zero):
        interpreter.record_undefined_behavior(zero, f"{op.name} divides by zero")
        y = np.where(zero, 1, y)
    if name.endswith("ui"):
        x, y = to_unsigned(x, width), to_unsigned(y, width)
    else:
        overflow = (x == get_signed_min(width)) & (b.data == -1)
        if a.definedness is not None:
            interpreter.mark_unspecified((a.definedness >= UNSPECIFIED) & (b.data == -1))
        if name == "arith.remsi":
            interpreter.mark_unspecified(
                overflow
            )  # undefined in LLVM, but not by arith's documentation
        else:
            interpreter.record_undefined_behavior(overflow, f"{op.name} overflows")
    result = derive_value(wrap(_DIVISIONS[name](x, y), width), a, b)
    return result.mark(x % y != 0, POISON) if op.sig.attrs["isExact"] else result


def _has_no_flags(op: Op) -> bool:
    return op.sig.attrs["overflowFlags"] in (None, "none") and not op.sig.attrs["isExact"]


@register_semantics("arith.shli arith.shrsi arith.shrui", "overflowFlags isExact")
def eval_shift(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    if isinstance(a, PartialValue) and _has_no_flags(op):
        return move_known_bits(lambda value: eval_shift(interpreter, op, value, b), a)
    require_same_shape(op, a, b)
    sig = op.sig
    width, flags = sig.outs[0].width, sig.attrs["overflowFlags"] or ""
    is_poison = (b.data < 0) | (b.data >= width)
    amount = np.where(is_poison, 0, b.data)

    def shift_right_logical(data: Array) -> Array:
        bits = to_unsigned(data, width)
        return wrap(bits >> amount.astype(bits.dtype), width)

    if sig.name == "arith.shli":
        data = wrap(a.data << amount, width)
        if "nsw" in flags:
            is_poison = is_poison | (data >> amount != a.data)
        if "nuw" in flags:
            is_poison = is_poison | (shift_right_logical(data) != a.data)
    else:
        data = a.data >> amount if sig.name == "arith.shrsi" else shift_right_logical(a.data)
        if sig.attrs["isExact"]:
            is_poison = is_poison | (wrap(data << amount, width) != a.data)
    return derive_value(data, a, b).mark(is_poison, POISON)


@register_semantics("arith.addui_extended arith.subui_extended")
def eval_carry_arithmetic(interpreter: Interpreter, op: Op, a: Value, b: Value) -> list[Value]:
    require_same_shape(op, a, b)
    is_addition = op.name == "arith.addui_extended"
    result = wrap(a.data + b.data if is_addition else a.data - b.data, op.sig.out.width)
    carry = (
        _to_unsigned_order(result) < _to_unsigned_order(a.data)
        if is_addition
        else _to_unsigned_order(a.data) < _to_unsigned_order(b.data)
    )
    return [derive_value(result, a, b), derive_value(from_bool(carry), a, b)]


@register_semantics("arith.mulsi_extended arith.mului_extended")
def eval_extended_multiplication(
    interpreter: Interpreter, op: Op, a: Value, b: Value
) -> list[Value]:
    require_same_shape(op, a, b)
    width, x, y = op.sig.out.width, a.data, b.data
    if op.name == "arith.mului_extended":
        x, y = to_unsigned(x, width), to_unsigned(y, width)
    product = widen(x, 2 * width) * y
    return [derive_value(wrap(half, width), a, b) for half in (product, product >> width)]


PREDICATES = ("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge")


@register_semantics("arith.cmpi", "predicate")
def eval_cmpi(interpreter: Interpreter, op: Op, a: Value, b: Value) -> Value:
    require_same_shape(op, a, b)
    predicate = PREDICATES[op.sig.attrs["predicate"]]
    x, y = (
        (_to_unsigned_order(a.data), _to_unsigned_order(b.data))
        if predicate[0] == "u"
        else (a.data, b.data)
    )
    return derive_value(from_bool(getattr(operator, predicate[-2:])(x, y)), a, b)


@register_semantics("arith.select")
def eval_select(interpreter: Interpreter, op: Op, condition: Value, a: Value, b: Value) -> Value:
    if op.sig.outs[0].dynamic and a.shape != b.shape and not op.sig.ins[0].shape:
        # As an elementwise op it needs equal sizes, but upstream creates it from any `scf.if`.
        raise interpreter.abandon_trials("arith.select between tensors of different sizes")
    require_same_shape(op, condition, a, b)
    return select_lanes(condition, a, b)


@register_semantics("arith.extsi arith.index_cast")
def eval_signed_cast(interpreter: Interpreter, op: Op, a: Value) -> Value:
    return Value(wrap(a.data, op.sig.outs[0].width), a.definedness)


@register_semantics("arith.extui arith.index_castui", "nonNeg")
def eval_unsigned_cast(interpreter: Interpreter, op: Op, a: Value) -> Value:
    sig = op.sig
    result = Value(wrap(to_unsigned(a.data, sig.ins[0].width), sig.outs[0].width), a.definedness)
    return result.mark(a.data < 0, POISON) if sig.attrs["nonNeg"] else result


@register_semantics("arith.trunci", "overflowFlags")
def eval_trunci(interpreter: Interpreter, op: Op, a: Value) -> Value:
    if isinstance(a, PartialValue) and _has_no_flags(op):
        return move_known_bits(partial(eval_trunci, interpreter, op), a)
    width, flags = op.sig.outs[0].width, op.sig.attrs["overflowFlags"] or ""
    result = Value(wrap(a.data, width), a.definedness)
    if "nsw" in flags:
        result = result.mark(result.data != a.data, POISON)
    if "nuw" in flags:
        result = result.mark(a.data >> width != 0, POISON)
    return result
