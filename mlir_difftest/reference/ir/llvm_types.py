"""The aggregate types of the LLVM dialect, and the sizes of all types in LLVM's default data layout."""

import re
from functools import lru_cache
from typing import NamedTuple

from ..errors import Unsupported
from ..reasons import Reason
from .attributes import parse_nested_type
from .scanning import split_commas
from .types import Shape, Type, make_scalar_type

POINTER = make_scalar_type("!llvm.ptr")
_MAX_ARRAY_LENGTH = 4096  # of an array that is a value; one in memory has no limit
_ARRAY = re.compile(r"!llvm\.array<(\d+) x (.*)>")
_STRUCT = re.compile(r'!llvm\.struct<(?:"[^"]*", )?(packed )?\((.*)\)>')


class MemoryLayout(NamedTuple):
    """Byte counts. `size` includes the padding between the elements of an array."""

    size: int
    alignment: int
    field_offsets: tuple[int, ...] = ()  # of a struct


def is_pointer(type_: Type) -> bool:
    """Whether `type_` is a pointer or a vector of pointers."""
    return type_.element.kind == "pointer"


def is_aggregate(type_: Type) -> bool:
    return type_.kind == "opaque" and type_.text.startswith(("!llvm.struct<", "!llvm.array<"))


@lru_cache(maxsize=1024)
def parse_array_type(type_: Type) -> tuple[int, Type] | None:
    """The length and the element type, or None if `type_` is no array."""
    match = _ARRAY.fullmatch(type_.text)
    return (int(match[1]), parse_nested_type(match[2])) if match else None


def split_array_dims(type_: Type) -> tuple[Shape, Type]:
    """The lengths of the nested arrays in `type_`, and the innermost element type."""
    if (array := parse_array_type(type_)) is None:
        return (), type_
    shape, element = split_array_dims(array[1])
    return (array[0], *shape), element


@lru_cache(maxsize=1024)
def get_field_types(type_: Type) -> tuple[Type, ...]:
    """The types of the fields of a struct, or of the elements of an array."""
    if (array := parse_array_type(type_)) and array[0] <= _MAX_ARRAY_LENGTH:
        return (array[1],) * array[0]
    if match := _STRUCT.fullmatch(type_.text):
        return tuple(map(parse_nested_type, split_commas(match[2])))
    raise Unsupported(f"type {type_.text[:60]}", Reason.UNKNOWN_TYPE)


def _round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def get_bit_count(type_: Type, vscale: int = 1) -> int:
    """The number of bits in the scalar or 1-D vector `type_`."""
    if type_.kind in ("opaque", "tensor") or type_.rank > 1:
        raise Unsupported(f"type {type_.text[:60]}", Reason.UNKNOWN_TYPE)
    return type_.width * type_.lanes * (vscale if type_.scalable else 1)


@lru_cache(maxsize=1024)
def compute_layout(type_: Type, vscale: int = 1) -> MemoryLayout:
    """The layout of `type_` in memory. Integers are aligned to at most 4 bytes."""
    if array := parse_array_type(type_):
        element = compute_layout(array[1], vscale)
        return MemoryLayout(array[0] * element.size, element.alignment)
    if is_aggregate(type_):
        is_packed = (match := _STRUCT.fullmatch(type_.text)) and match[1]
        offsets, size, alignment = [], 0, 1
        for field in (compute_layout(each, vscale) for each in get_field_types(type_)):
            field_alignment = 1 if is_packed else field.alignment
            offsets.append(_round_up(size, field_alignment))
            size, alignment = offsets[-1] + field.size, max(alignment, field_alignment)
        return MemoryLayout(_round_up(size, alignment), alignment, tuple(offsets))
    byte_count = -(-get_bit_count(type_, vscale) // 8)
    alignment = 1 << (byte_count - 1).bit_length()
    if type_.is_int and type_.is_scalar:
        alignment = min(alignment, 4)
    return MemoryLayout(_round_up(byte_count, alignment), alignment)
