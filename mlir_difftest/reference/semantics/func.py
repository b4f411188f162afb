"""Calls, branches between blocks, and printing."""

from collections.abc import Sequence

import numpy as np

from ..errors import Unsupported
from ..interpreter.core import Interpreter, UndefinedBehavior, register_semantics
from ..interpreter.effects import (
    CALL_INDEX,
    PLACEHOLDER,
    Effect,
    count_external_calls,
    make_text_effect,
)
from ..ir.memref_types import get_logical_type
from ..ir.ops import Op, get_edges
from ..ir.types import I1, I64, Shape, Type, is_unsigned
from ..values.inputs import make_inputs
from ..values.integers import to_unsigned
from ..values.literals import LITERALS
from ..values.value import Value
from .buffer_calls import (
    allocate_external_results,
    call_with_assumptions,
    read_external_arguments,
    write_external_arguments,
)
from .memref import INPUT_ROUNDS
from .runtime_library import PUNCTUATION, call_library_function

_PUNCTUATION = {"no_punctuation": "", **PUNCTUATION}


@register_semantics("func.call", "callee no_inline")
def eval_call(interpreter: Interpreter, op: Op, *arguments: Value) -> list[Value]:
    name = op.sig.attrs["callee"]
    if (callee := interpreter.symbols[name]).regions[0]:
        if interpreter.relaxations and interpreter.source is None:
            return call_with_assumptions(interpreter, op, callee, arguments)
        return interpreter.call(callee, arguments)
    results = call_library_function(interpreter, op, arguments)
    return call_external(interpreter, op, name, arguments) if results is None else results


def call_external(
    interpreter: Interpreter, op: Op, name: str, operands: Sequence[Value]
) -> list[Value]:
    """A call of a declaration is an observable effect, and its results are further inputs."""
    ins, outs = ([*map(get_logical_type, types)] for types in (op.sig.ins, op.sig.outs))
    if interpreter.indices is not None or not all(t.is_int or t.is_float for t in (*ins, *outs)):
        raise Unsupported("call of a function without a body")
    arguments = read_external_arguments(interpreter, op, operands)
    call_index = count_external_calls(interpreter.printed)
    formats = ", ".join([PLACEHOLDER + (str(list(a.shape)) if a.shape else "") for a in arguments])
    interpreter.printed.append(make_text_effect(f"<call @{name}({formats})>", interpreter.trials))
    interpreter.printed.append((interpreter.number(call_index), CALL_INDEX))
    interpreter.printed.extend(zip(arguments, ins, strict=True))
    write_external_arguments(interpreter, op, operands, call_index)
    shape_by_type = {t: value.shape for t, value in zip(ins, arguments, strict=True)}
    shapes = [
        shape_by_type.get(t) or tuple(map(abs, t.get_shape_at(interpreter.vscale))) for t in outs
    ]
    for shape in shapes:
        interpreter.check_shape(shape)
    results = make_inputs(outs, shapes, interpreter.trials, (call_index + 1) % INPUT_ROUNDS)
    return allocate_external_results(interpreter, op, results)


@register_semantics("cf.br")
def eval_br(interpreter: Interpreter, op: Op, *arguments: Value) -> tuple[str, Sequence[Value]]:
    return get_edges(op, arguments)[0]


@register_semantics("cf.cond_br", "branch_weights")
def eval_cond_br(interpreter: Interpreter, op: Op, *operands: Value) -> tuple[str, Sequence[Value]]:
    return get_edges(op, operands)[0 if interpreter.get_uniform_scalar(operands[0], op) else 1]


@register_semantics("cf.switch", "case_values case_operand_segments")
def eval_switch(interpreter: Interpreter, op: Op, *operands: Value) -> tuple[str, Sequence[Value]]:
    default, *cases = get_edges(op, operands)
    values = np.resize(LITERALS[op.sig.texts["case_values"]], len(cases)) if cases else ()
    number = interpreter.get_uniform_scalar(operands[0], op)
    return next((case for case, n in zip(cases, values, strict=True) if n == number), default)


@register_semantics("ub.unreachable")
def eval_unreachable(interpreter: Interpreter, op: Op) -> None:
    raise UndefinedBehavior("ub.unreachable is reached")


@register_semantics("cf.assert", "msg")
def eval_assert(interpreter: Interpreter, op: Op, condition: Value) -> list[Value]:
    interpreter.record_control_dependence(condition, op)
    interpreter.record_undefined_behavior(
        condition.data == 0, UndefinedBehavior("cf.assert fails", op_name=op.name)
    )
    return []


def _make_format(shape: Shape) -> str:
    """Return the format string with which the runtime prints a vector of this `shape`."""
    text = PLACEHOLDER
    for size in reversed(shape or (1,)):
        text = (
            _PUNCTUATION["open"] + _PUNCTUATION["comma"].join([text] * size) + _PUNCTUATION["close"]
        )
    return text


def _convert_to_printed(value: Value, element: Type) -> Effect:
    """Integers print as numbers, whatever their width: `i1` and unsigned types zero-extended."""
    if not element.is_int or element.width > 64:
        return value, element
    if element.width < 64 and (element is I1 or is_unsigned(element)):
        value = Value(to_unsigned(value.data, element.width), value.definedness)
    return value, I64


@register_semantics("vector.print", "punctuation stringLiteral")
def eval_print(interpreter: Interpreter, op: Op, *values: Value) -> list[Value]:
    attrs = op.sig.attrs
    if attrs["stringLiteral"] is not None:
        # The lowering ignores the punctuation of a string. The only escapes are `\\` and `\XX`.
        text = "\\\\".join([p.replace("\\0A", "\n") for p in attrs["stringLiteral"].split("\\\\")])
        interpreter.printed.append(
            make_text_effect(text.replace("{", "{{").replace("}", "}}"), interpreter.trials)
        )
        return []
    text = _PUNCTUATION[attrs["punctuation"] or "newline"]
    if not values:
        interpreter.printed.append(make_text_effect(text, interpreter.trials))
        return []
    (value,), (type_,) = values, op.sig.ins
    if not (type_.is_int or type_.is_float):
        raise Unsupported(f"vector.print of {type_}")
    text = (PLACEHOLDER if type_.is_scalar else _make_format(value.shape)) + text
    interpreter.printed += (
        make_text_effect(text, interpreter.trials),
        _convert_to_printed(value, type_.element),
    )
    return []
