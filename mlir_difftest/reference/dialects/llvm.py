"""Static facts about the `llvm` dialect: its literals, its globals, and the types that lower to it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ..errors import Unsupported
from ..ir.attributes import ENTRIES, TYPES
from ..ir.llvm_types import (
    compute_layout,
    get_field_types,
    is_aggregate,
    is_pointer,
    parse_array_type,
    split_array_dims,
)
from ..ir.memref_types import is_memref, parse_memref_type
from ..ir.ops import Op, Signature, make_signature
from ..ir.scanning import split_commas
from ..ir.types import I1, I64, Type
from ..values.element_kinds import get_component_type, get_composite_kind

LLVM_FUNCTION, GLOBAL, ADDRESS_OF = "llvm.func", "llvm.mlir.global", "llvm.mlir.addressof"
C_INTERFACE_PREFIX = "_mlir_ciface_"
_ESCAPE = re.compile(rb"\\(\\|[0-9A-F]{2})")


def convert_string_literal(text: str) -> str:
    """The dense attribute with the bytes of the string attribute `text`. Any other is unchanged."""
    if not text.startswith('"'):
        return text
    raw = _ESCAPE.sub(
        lambda match: match[1] if match[1] == b"\\" else bytes.fromhex(match[1].decode()),
        text[1:-1].encode(),
    )
    return f"dense<{list(raw) or ''}> : tensor<{len(raw)}xi8>"


def get_literal_type(text: str) -> Type:
    """The type of the number or dense attribute `text`."""
    literal, _, type_text = text.rpartition(" : ")
    return (
        TYPES[type_text]
        if literal
        else I1
        if text.isalpha()
        else TYPES["f64" if "." in text else "i64"]
    )


def convert_global(op: Op, original: Op | None) -> Signature:
    """The `memref.global` with the contents of the LLVM global `op`, apart from its initializer
    region. It has the type of `original`, the global from which `op` was lowered, if there is one."""
    texts, type_ = op.sig.texts, TYPES[op.sig.texts["global_type"]]
    value, (dims, leaf) = convert_string_literal(texts.get("value", "")), split_array_dims(type_)
    if value.startswith(("[", "#")):
        raise Unsupported(f"the initial value of {op.name}")
    if value:
        leaf = get_literal_type(value).element if leaf.is_scalar or is_aggregate(leaf) else leaf
    elif is_aggregate(leaf) or is_pointer(leaf):
        dims, leaf = (compute_layout(type_).size,), TYPES["i8"]
    memref = f"memref<{''.join(f'{size}x' for size in dims)}{leaf}>"
    if original is not None and "type" in original.sig.texts:
        memref = original.sig.texts["type"]
        if not has_addressable_lanes(TYPES[memref]):
            raise Unsupported(f"a global {memref} in the LLVM dialect")
    properties = [f"type = {memref}", *["constant"] * ("constant" in texts)]
    if value or op.regions[0]:
        properties.append(f"initial_value = {value}" if value else "initial_value")
    return make_signature("memref.global", properties=", ".join(properties))


@lru_cache(maxsize=256)
def list_by_value_types(function: Signature) -> dict[int, Type]:
    """The type that each `llvm.byval` parameter of `function` points to, by the parameter's index."""
    dictionaries = split_commas(function.texts.get("arg_attrs", "[]")[1:-1])
    entries = [dict(ENTRIES[text[1:-1]]) for text in dictionaries]
    return {i: TYPES[each["llvm.byval"]] for i, each in enumerate(entries) if "llvm.byval" in each}


def has_addressable_lanes(memref: Type) -> bool:
    """Whether each scalar in the elements of `memref` has an address of its own after the lowering."""
    element = parse_memref_type(memref).element
    return element.is_scalar or (element.kind == "vector" and element.width in (8, 16, 32, 64))


def _has_pattern(types: Sequence[Type], pointer_count: int, integer_count: int) -> bool:
    """Whether `types` are `pointer_count` pointers followed by `integer_count` times `i64`."""
    kinds = ["pointer" if is_pointer(type_) else type_.text for type_ in types]
    return kinds == ["pointer"] * pointer_count + [I64.text] * integer_count


def list_leaf_types(type_: Type) -> list[Type]:
    """The scalars and vectors in `type_`, in order."""
    if not is_aggregate(type_):
        return [type_]
    return [leaf for field in get_field_types(type_) for leaf in list_leaf_types(field)]


def is_descriptor(memref: Type, leaves: Sequence[Type]) -> bool:
    """Whether `leaves` are the types of the fields of a descriptor of `memref`."""
    if (shape := parse_memref_type(memref).shape) is None:
        return _has_pattern(leaves[::-1], 1, 1)
    return _has_pattern(leaves, 2, 1 + 2 * len(shape))


def is_bare_pointer(memref: Type, type_: Type) -> bool:
    """Whether `type_` is a pointer that can stand for `memref`, which needs a static layout."""
    parsed = parse_memref_type(memref)
    entries = (parsed.layout.offset, *parsed.layout.strides) if parsed.layout else ()
    is_static = parsed.shape is not None and min(parsed.shape, default=0) >= 0
    return is_pointer(type_) and type_.is_scalar and is_static and None not in entries


@lru_cache(maxsize=4096)
def is_lowering_of(high: Type, low: Type) -> bool:
    """Whether the LLVM type converter may turn `high` into `low`."""
    if high is low:
        return True
    if is_memref(high):
        return is_bare_pointer(high, low) or is_descriptor(high, list_leaf_types(low))
    if high.kind == "vector" and high.rank > 1:
        array = parse_array_type(low)
        row = high.with_shape(high.shape[1:])
        return array is not None and array[0] == high.shape[0] and is_lowering_of(row, array[1])
    if high.kind == "vector":
        has_shape = low.kind == "vector" and low.shape == (high.shape or (1,))
        return has_shape and is_lowering_of(high.element, low.element)
    if not high.is_scalar:
        return False
    if kind := get_composite_kind(high):
        fields = get_field_types(low) if is_aggregate(low) else ()
        return len(fields) == kind.component_count and all(
            is_lowering_of(get_component_type(high), field) for field in fields
        )
    is_bits = high.is_int or (high.is_float and high.width <= 8)
    return is_bits and low.kind == "int" and low.width == high.width
