"""Wrappers for functions that are lowered to the LLVM dialect, or whose types cannot be sampled.

A wrapper is a `func.func` with built-in types around one call, see `semantics/wrapper_calls.py`.
The ABI adapters and execution models then see the wrapper in place of the function.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product

from ..dialects.llvm import LLVM_FUNCTION
from ..dialects.llvm_conventions import match_convention
from ..errors import Unsupported
from ..ir.attributes import TYPES, FunctionType, format_function_type
from ..ir.editing import map_blocks
from ..ir.memref_types import is_memref
from ..ir.ops import Block, Op, Signature, make_function, make_signature
from ..ir.types import Type
from ..semantics.wrapper_calls import WRAPPER_CALL, present_types

# On a lowered function: the type from which it was lowered.
_INTERFACE = "__difftest_interface"
_WRAPPED_TYPES = "complex<", "!llvm."


def get_interface(function: Op) -> FunctionType:
    """The type from which `function` was lowered, if that is recorded, or else its own."""
    attrs = function.sig.attrs
    interface: FunctionType = attrs[_INTERFACE] or attrs["function_type"]
    return interface


def _bufferize_type(type_: Type, is_strided: bool) -> Type:
    """The memref for the tensor `type_`; with `is_strided`, one that fits any layout."""
    if type_.kind != "tensor" or type_.encoded:
        return type_
    layout = f", strided<[{', '.join('?' * type_.rank)}], offset: ?>"
    return TYPES[
        f"memref{type_.text[len('tensor') : -1]}{layout * is_strided * (not type_.unranked)}>"
    ]


def _list_interfaces(source_type: FunctionType) -> Iterator[FunctionType]:
    """Yield the types that a function of `source_type` may have just before it is lowered.

    Tensors have become memrefs, and memref results may have become parameters.
    """
    parameters = tuple([_bufferize_type(type_, False) for type_ in source_type[0]])
    for has_out_parameters, is_strided in product((False, True), (True, False)):
        results = [_bufferize_type(type_, is_strided) for type_ in source_type[1]]
        moved = [type_ for type_ in results if has_out_parameters and is_memref(type_)]
        if not (moved and is_strided):
            yield (*parameters, *moved), tuple([type_ for type_ in results if type_ not in moved])


@lru_cache(maxsize=1024)
def _infer_interface(source_type: FunctionType, lowered_type: FunctionType) -> FunctionType | None:
    candidates = _list_interfaces(source_type)
    return next((each for each in candidates if match_convention(each, lowered_type)), None)


def record_interfaces(module: Op, earlier: Op) -> Op:
    """`module`, in which each lowered function has the type that it has in the `earlier` module.

    A check whose source is the result passes memrefs to such a function, and not arbitrary fields
    of their descriptors.
    """
    types = {
        op.sig.attrs["sym_name"]: get_interface(op)
        for op in earlier.walk()
        if op.sig.info.is_function
    }

    def annotate(op: Op) -> Op:
        if op.name != LLVM_FUNCTION:
            return op if op.sig.info.is_function else map_blocks(op, annotate_block)
        source_type = types.get(op.sig.attrs["sym_name"])
        interface = source_type and _infer_interface(source_type, op.sig.attrs["function_type"])
        if not interface:
            return op
        text = format_function_type(*interface)
        return replace(op, sig=op.sig.replace_attributes(**{_INTERFACE: text}))

    def annotate_block(block: Block) -> Block:
        return replace(block, ops=[*map(annotate, block.ops)])

    return annotate(module)


@lru_cache(maxsize=1024)
def _make_wrapper(name: str, callee: Signature, interface: FunctionType) -> Op:
    ins, outs = present_types(interface[0], True), present_types(interface[1], False)
    arguments, results = ([f"%{p}{i}" for i in range(len(t))] for p, t in (("a", ins), ("r", outs)))
    properties = (
        f"callee = @{callee.texts['sym_name']}, interface = {format_function_type(*interface)}"
    )
    call = Op(make_signature(WRAPPER_CALL, ins, outs, properties), results, arguments)
    terminator = Op(make_signature("func.return", outs), (), results)
    wrapper = make_function(name, Block(arguments, ins, [call, terminator]))
    if len(ins) == len(callee.attrs["function_type"][0]) and "arg_attrs" in callee.texts:
        wrapper.sig = wrapper.sig.replace_attributes(arg_attrs=callee.texts["arg_attrs"])
    return wrapper


def needs_wrapper(function: Op) -> bool:
    """Whether `function` is lowered, or has a type that cannot be sampled or compared."""
    text = function.sig.texts["function_type"]
    return any(marker in text for marker in _WRAPPED_TYPES)


def check_return_types(functions: Sequence[Op]) -> None:
    """Raise `Unsupported` if a conversion lowered a return in one of `functions`, but not its type."""
    for function, block in ((each, block) for each in functions for block in each.regions[0]):
        sig = block.ops[-1].sig
        if sig.name == "llvm.return" and sig.ins != function.sig.attrs["function_type"][1]:
            raise Unsupported(f"{sig.name} does not return the results of its function")


def add_wrappers(
    before: Mapping[str, Op], after: Mapping[str, Op], name: str
) -> tuple[dict[str, Op], dict[str, Op], str]:
    """The symbol tables with an entry point for the function `name`, and the name of that.

    Raises `Unsupported` if the type of a lowered function does not follow from the source's.
    """
    source, target, entry_name = before[name], after[name], f"{name}$entry"
    source_type, target_type = get_interface(source), get_interface(target)
    if target.name == LLVM_FUNCTION and not target.sig.attrs[_INTERFACE]:
        if (inferred := _infer_interface(source_type, target_type)) is None:
            raise Unsupported("the function's type changed")
        target_type = inferred
    source, target = (
        _make_wrapper(entry_name, function.sig, interface) if needs_wrapper(function) else function
        for function, interface in ((source, source_type), (target, target_type))
    )
    return {**before, entry_name: source}, {**after, entry_name: target}, entry_name
