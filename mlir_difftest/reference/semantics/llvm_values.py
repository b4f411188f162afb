"""The `llvm` ops that make constants, and those that take aggregates apart."""

from collections.abc import Callable, Sequence
from math import prod

import numpy as np

from ..dialects.llvm import convert_string_literal, get_literal_type
from ..errors import Unsupported
from ..interpreter.aggregates import get_fields, make_aggregate
from ..interpreter.core import Interpreter, register_semantics
from ..ir.llvm_types import get_field_types, is_aggregate, split_array_dims
from ..ir.ops import Op
from ..ir.scanning import split_commas
from ..ir.types import I64, Type
from ..reasons import Reason
from ..values.element_kinds import get_composite_kind, make_arbitrary_value, split_components
from ..values.floats import get_format
from ..values.integers import wrap
from ..values.literals import LITERALS
from ..values.value import POISON, UNSPECIFIED, Value, fill_array

_UNDEFINED_ROUND = 3  # of `make_inputs`


def fill_value(interpreter: Interpreter, type_: Type, make_leaf: Callable[[Type], Value]) -> Value:
    """A value of `type_`, in which `make_leaf` makes each scalar and vector from its type."""
    if type_.kind != "opaque":
        return make_leaf(type_)
    types = get_field_types(type_)
    fields = {each: fill_value(interpreter, each, make_leaf) for each in set(types)}
    return make_aggregate([fields[each] for each in types], interpreter.trials)


def nest_lanes(interpreter: Interpreter, value: Value, type_: Type) -> Value:
    """`value` as the aggregate `type_`, with one level of nesting for each of its leading dims."""
    if not is_aggregate(type_):
        return value
    fields = [nest_lanes(interpreter, value[i], t) for i, t in enumerate(get_field_types(type_))]
    return make_aggregate(fields, interpreter.trials)


def _build_constant(interpreter: Interpreter, text: str, type_: Type) -> Value:
    if text.startswith("["):
        pairs = zip(split_commas(text[1:-1]), get_field_types(type_), strict=True)
        return make_aggregate([_build_constant(interpreter, *p) for p in pairs], interpreter.trials)
    if text.startswith("#"):
        raise Unsupported(f"attribute {text[:30]}", Reason.UNKNOWN_ATTRIBUTE)
    text = convert_string_literal(text)
    lanes, (dims, leaf), literal_type = (
        LITERALS[text],
        split_array_dims(type_),
        get_literal_type(text),
    )
    if kind := get_composite_kind(literal_type):
        lanes = split_components(Value(lanes), literal_type).data
        shape = interpreter.check_shape((*dims, kind.component_count))
        return nest_lanes(interpreter, Value(fill_array(shape, lanes)), type_)
    if not (leaf.is_int or leaf.is_float):
        raise Unsupported(f"constant of type {type_}", Reason.UNREADABLE_CONSTANT)
    if leaf.is_int:
        bits = get_format(literal_type.element).to_bits(lanes) if literal_type.is_float else lanes
        lanes = wrap(bits, leaf.width)
    shape = interpreter.check_shape((*dims, *leaf.get_shape_at(interpreter.vscale)))
    if lanes.size not in (1, prod(shape[:-1])):
        raise Unsupported(f"a constant of {literal_type} for {type_}")
    lanes = lanes.reshape((*shape[:-1], 1) if lanes.size > 1 else 1)
    return nest_lanes(interpreter, Value(fill_array(shape, lanes)), type_)


@register_semantics("llvm.mlir.constant", "value")
def eval_constant(interpreter: Interpreter, op: Op) -> Value:
    """An integer attribute may be wider or narrower than the result, and a float one gives its bits."""
    text, out = op.sig.texts["value"], op.sig.out
    if out is I64 and text.endswith((": index", ": i64")):
        return interpreter.number(LITERALS[text].item())
    return _build_constant(interpreter, text, out)


@register_semantics("llvm.mlir.poison")
def eval_poison(interpreter: Interpreter, op: Op) -> Value:
    return fill_value(
        interpreter,
        op.sig.out,
        lambda leaf: interpreter.poison(leaf.element, interpreter.shape(leaf)),
    )


@register_semantics("llvm.mlir.zero")
def eval_zero(interpreter: Interpreter, op: Op) -> Value:
    def make_zero(leaf: Type) -> Value:
        return Value(interpreter.poison(leaf.element, interpreter.shape(leaf)).data)

    return fill_value(interpreter, op.sig.out, make_zero)


@register_semantics("llvm.mlir.undef")
def eval_undef(interpreter: Interpreter, op: Op) -> Value:
    """Like uninitialized memory: a source allows anything, and a target has arbitrary bits."""

    def make_arbitrary(leaf: Type) -> Value:
        shape = interpreter.shape(leaf)
        if interpreter.source is None:
            return interpreter.poison(leaf.element, shape)
        return make_arbitrary_value(leaf.element, shape[:-1], interpreter.trials, _UNDEFINED_ROUND)

    return fill_value(interpreter, op.sig.out, make_arbitrary)


@register_semantics("llvm.freeze")
def eval_freeze(interpreter: Interpreter, op: Op, value: Value) -> Value:
    if op.sig.out.kind == "opaque":
        raise Unsupported(f"{op.name} of {op.sig.out}", Reason.UNKNOWN_TYPE)
    if value.definedness is None:
        return value
    frozen = UNSPECIFIED if interpreter.source is None else 0
    levels = np.where(value.definedness == POISON, np.uint8(frozen), value.definedness)
    return Value(value.data, levels)


@register_semantics("llvm.extractvalue", "position")
def eval_extractvalue(interpreter: Interpreter, op: Op, aggregate: Value) -> Value:
    for index in op.sig.attrs["position"]:
        aggregate = get_fields(aggregate)[index]
    return aggregate


def _replace_field(aggregate: Value, position: Sequence[int], value: Value, trials: int) -> Value:
    if not position:
        return value
    fields = list(get_fields(aggregate))
    fields[position[0]] = _replace_field(fields[position[0]], position[1:], value, trials)
    return make_aggregate(fields, trials)


@register_semantics("llvm.insertvalue", "position")
def eval_insertvalue(interpreter: Interpreter, op: Op, aggregate: Value, value: Value) -> Value:
    return _replace_field(aggregate, op.sig.attrs["position"], value, interpreter.trials)
