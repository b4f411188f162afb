"""The call in a wrapper function, which presents a callee with types that can be sampled and compared.

A composite element becomes a trailing dim of components, an aggregate its scalars and vectors, and
a pointer a buffer of bytes. The callee may also be lowered to the LLVM dialect.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..dialects.llvm import list_leaf_types
from ..errors import Unsupported
from ..interpreter.buffers import wrap_view
from ..interpreter.core import Interpreter, register_semantics
from ..interpreter.memory import get_memory
from ..interpreter.pointers import get_address
from ..ir.attributes import TYPES
from ..ir.llvm_types import is_pointer
from ..ir.memref_types import is_memref, parse_memref_type
from ..ir.ops import Op
from ..ir.types import I64, Type, make_shaped_type, make_vector_type
from ..reasons import Reason
from ..values.element_kinds import (
    get_component_type,
    get_composite_kind,
    join_components,
    split_components,
)
from ..values.value import Value
from .llvm_calls import call_lowered, get_convention
from .llvm_casts import assemble_leaves, list_leaves
from .llvm_memory import convert_to_integer

WRAPPER_CALL = "difftest.call"
# What a pointer argument points to.
_POINTEE = TYPES["memref<128xi8>"]


def _get_element(type_: Type) -> Type:
    return parse_memref_type(type_).element if is_memref(type_) else type_.element


def _present_leaf_type(type_: Type, is_argument: bool) -> Type:
    if is_pointer(type_):
        if type_.shape and is_argument:
            raise Unsupported(f"argument of type {type_}", Reason.UNKNOWN_TYPE)
        return _POINTEE if is_argument else type_.with_element(I64)
    if (
        "complex<" not in type_.text
        or (kind := get_composite_kind(element := _get_element(type_))) is None
    ):
        return type_
    components = make_vector_type([kind.component_count], get_component_type(element))
    if is_memref(type_):
        return TYPES[type_.text.replace(element.text, components.text, 1)]
    if type_.unranked:
        raise Unsupported(f"type {type_}", Reason.UNKNOWN_TYPE)
    container = "vector" if type_.is_scalar else type_.kind
    return make_shaped_type(container, (*type_.shape, *components.shape), components.element)


def present_types(types: Sequence[Type], is_argument: bool) -> tuple[Type, ...]:
    """The types with which a wrapper presents arguments or results of `types`."""
    leaves = [leaf for type_ in types for leaf in list_leaf_types(type_)]
    return tuple([_present_leaf_type(leaf, is_argument) for leaf in leaves])


def _retype_view(interpreter: Interpreter, op: Op, memref: Value, type_: Type) -> Value:
    """The same bytes as `memref`, with the elements of the memref `type_`."""
    view, element = get_memory(interpreter).get_view(op, memref), _get_element(type_)
    base = view.base * view.element.width // element.width
    view = replace(view, element=element.element, vector_shape=element.shape, base=base)
    return wrap_view(view, interpreter.trials)


def _convert_arguments(
    interpreter: Interpreter, op: Op, arguments: Sequence[Value], types: Sequence[Type]
) -> Iterator[Value]:
    """Yield the leaves of the arguments of `types`, from the presented `arguments` of `op`."""
    leaves = [leaf for type_ in types for leaf in list_leaf_types(type_)]
    for value, presented, leaf in zip(arguments, op.sig.ins, leaves, strict=True):
        if presented is leaf:
            yield value
        elif is_pointer(leaf):
            view = get_memory(interpreter).get_view(op, value)
            yield interpreter.number(get_address(view.allocation))
        elif is_memref(leaf):
            yield _retype_view(interpreter, op, value, leaf)
        else:
            yield join_components(value, leaf)


def _present_result(
    interpreter: Interpreter, op: Op, value: Value, leaf: Type, presented: Type
) -> Value:
    if presented is leaf:
        return value
    if is_pointer(leaf):
        return convert_to_integer(interpreter, value)
    if is_memref(leaf):
        return _retype_view(interpreter, op, value, presented)
    return split_components(value, leaf)


@register_semantics(WRAPPER_CALL, "callee interface")
def eval_wrapper_call(interpreter: Interpreter, op: Op, *presented: Value) -> list[Value]:
    """`interface` is the type of the callee, or the type from which the callee was lowered."""
    callee, interface = interpreter.symbols[op.sig.attrs["callee"]], op.sig.attrs["interface"]
    leaves = _convert_arguments(interpreter, op, presented, interface[0])
    arguments = [assemble_leaves(interpreter, leaves, type_) for type_ in interface[0]]
    returned = call_lowered(interpreter, callee, get_convention(callee, interface), arguments)
    typed = [
        pair
        for value, type_ in zip(returned, interface[1], strict=True)
        for pair in zip(list_leaves(value, type_), list_leaf_types(type_), strict=True)
    ]
    return [
        _present_result(interpreter, op, *pair, out)
        for pair, out in zip(typed, op.sig.outs, strict=True)
    ]
