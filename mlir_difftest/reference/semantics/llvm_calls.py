"""Branches and calls in the `llvm` dialect, and calls between it and functions with built-in types."""

from collections.abc import Sequence
from itertools import islice

from ..dialects.llvm import C_INTERFACE_PREFIX, LLVM_FUNCTION, list_by_value_types
from ..dialects.llvm_conventions import (
    CallingConvention,
    has_indirect_result,
    match_convention,
    matches_c_interface,
)
from ..errors import Unsupported
from ..interpreter.aggregates import get_fields, make_aggregate
from ..interpreter.buffers import Storage
from ..interpreter.core import Interpreter, UndefinedBehavior, register_semantics
from ..interpreter.memory import get_memory
from ..interpreter.pointers import allocate_bytes, copy_bytes, get_address
from ..ir.attributes import FunctionType
from ..ir.llvm_types import compute_layout
from ..ir.memref_types import is_memref
from ..ir.ops import Op
from ..ir.types import Type
from ..reasons import Reason
from ..values.value import Value
from .func import call_external, eval_br, eval_cond_br, eval_switch
from .llvm_arith import FLOAT_FLAGS
from .llvm_casts import (
    describe_memref,
    list_leaves,
    lower_value,
    raise_value,
    restore_memref,
    store_fields,
)
from .llvm_memory import load_value
from .runtime_library import call_library_function
from .twins import make_twin

_CALL_HINTS = f"""callee CConv TailCallKind op_bundle_sizes op_bundle_tags var_callee_type no_inline
    always_inline inline_hint memory_effects will_return no_unwind convergent access_groups
    alias_scopes noalias_scopes tbaa {FLOAT_FLAGS}"""

register_semantics("llvm.br", "loop_annotation")(eval_br)
register_semantics("llvm.cond_br", "branch_weights loop_annotation")(eval_cond_br)
register_semantics("llvm.switch", "case_values case_operand_segments branch_weights")(eval_switch)


@register_semantics("llvm.unreachable")
def eval_unreachable(interpreter: Interpreter, op: Op) -> None:
    raise UndefinedBehavior(f"{op.name} is reached", op_name=op.name)


def _call_defined(
    interpreter: Interpreter, function: Op, arguments: Sequence[Value]
) -> list[Value]:
    """Call `function`, which gets its own copy of what each `byval` argument points to."""
    copied, stack_size = list(arguments), len(interpreter.stack)
    for index, type_ in list_by_value_types(function.sig).items():
        size = compute_layout(type_).size
        allocation = allocate_bytes(interpreter, function, Storage.STACK, size)
        copied[index] = interpreter.number(get_address(allocation))
        copy_bytes(interpreter, function, copied[index], arguments[index], size)
    results = interpreter.call(function, copied)
    interpreter.pop_stack(stack_size, function)
    return results


def _call_declared(
    interpreter: Interpreter, op: Op, declaration: Op, operands: Sequence[Value]
) -> list[Value]:
    """Call the external function as its `declaration` in the source has it."""
    high = declaration.sig.attrs["function_type"]
    if (convention := match_convention(high, (op.sig.ins, op.sig.outs))) is None:
        raise Unsupported("the type of an external function changed")
    remaining, low_types, arguments = iter(operands), iter(op.sig.ins), []
    for type_, count in zip(high[0], convention.parameter_counts, strict=True):
        fields, (low, *_) = list(islice(remaining, count)), list(islice(low_types, count))
        arguments.append(
            restore_memref(interpreter, op, fields, type_)
            if count > 1
            else raise_value(interpreter, op, fields[0], type_, low)
        )
    twin = make_twin("func.call", high[0], high[1], f"callee = {op.sig.texts['callee']}")
    results = call_external(interpreter, twin, op.sig.attrs["callee"], arguments)
    typed = zip(results, high[1], convention.result_types, strict=True)
    results = [lower_value(interpreter, op, *each) for each in typed]
    return [make_aggregate(results, interpreter.trials)] if len(results) > 1 else results


@register_semantics("llvm.call", _CALL_HINTS)
def eval_call(interpreter: Interpreter, op: Op, *operands: Value) -> list[Value]:
    if (callee := interpreter.symbols.get(name := op.sig.attrs["callee"])) is None:
        raise Unsupported("an indirect call")
    declaration = (interpreter.source or interpreter).symbols.get(name)
    is_external = declaration is not None and not declaration.regions[0]
    if callee.regions[0] and not is_external:
        return _call_defined(interpreter, callee, operands)
    if (results := call_library_function(interpreter, op, operands)) is not None:
        return results
    if declaration is None:
        raise Unsupported(f"call of the library function {name}", Reason.UNKNOWN_OP)
    return _call_declared(interpreter, op, declaration, operands)


def _check_allocated_pointer(
    interpreter: Interpreter, op: Op, memref: Value, descriptor: Value, type_: Type
) -> None:
    """The caller frees a buffer on the heap through the first field of its ranked `descriptor`."""
    allocation = get_memory(interpreter).get_view(op, memref).allocation
    if allocation.storage is Storage.HEAP and len(fields := list_leaves(descriptor, type_)) > 2:
        error = UndefinedBehavior(
            f"a result has a wrong allocated pointer for {allocation}", Reason.INVALID_LIFETIME
        )
        is_wrong = fields[0].data != get_address(allocation)
        interpreter.record_undefined_behavior(is_wrong, error)


def call_lowered(
    interpreter: Interpreter,
    function: Op,
    convention: CallingConvention,
    arguments: Sequence[Value],
) -> list[Value]:
    """Call the lowered `function` with the `arguments` and results of the type `convention.high`.

    The call goes through the C interface of `function`, if it has one.
    """
    wrapper = interpreter.symbols.get(C_INTERFACE_PREFIX + function.sig.attrs["sym_name"])
    if wrapper is not None and not (
        function.name == wrapper.name == LLVM_FUNCTION
        and wrapper.regions[0]
        and matches_c_interface(convention, wrapper.sig.attrs["function_type"])
    ):
        wrapper = None
    lowered, position = [], 0
    for value, type_, count in zip(
        arguments, convention.high[0], convention.parameter_counts, strict=True
    ):
        if count == 1:
            lowered.append(
                lower_value(interpreter, function, value, type_, convention.low[0][position])
            )
        else:
            fields = describe_memref(interpreter, function, value, type_)
            lowered += [store_fields(interpreter, function, fields)] if wrapper else fields
        position += count
    if wrapper and has_indirect_result(convention):
        (result_type,) = convention.low[1]
        size = compute_layout(result_type, interpreter.vscale).size
        allocation = allocate_bytes(interpreter, function, Storage.STACK, size)
        pointer = interpreter.number(get_address(allocation))
        _call_defined(interpreter, wrapper, [pointer, *lowered])
        returned: Sequence[Value] = [load_value(interpreter, function, pointer, result_type)]
    else:
        returned = _call_defined(interpreter, wrapper or function, lowered)
    if len(returned) < len(convention.result_types):
        returned = get_fields(returned[0])
    results = []
    for value, high, low in zip(returned, convention.high[1], convention.result_types, strict=True):
        results.append(raise_value(interpreter, function, value, high, low))
        if is_memref(high) and high is not low:
            _check_allocated_pointer(interpreter, function, results[-1], value, low)
    return results


def get_convention(function: Op, high: FunctionType) -> CallingConvention:
    """The convention by which `function` has the type `high`. Raises `Unsupported` if there is none."""
    if (convention := match_convention(high, function.sig.attrs["function_type"])) is None:
        raise Unsupported("the function's type changed")
    return convention
