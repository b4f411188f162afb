"""Conversion of constants between attribute text and arrays."""

import math
import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import batched

import numpy as np

from ..errors import Unsupported
from ..ir.attributes import TYPES
from ..ir.large_literals import get_digits
from ..ir.ops import Signature
from ..ir.resources import RESOURCE_PREFIX, decode_resource, is_named_elided
from ..ir.scanning import Memo, split_commas
from ..ir.types import F64, I1, I64, Type, is_unsigned
from ..reasons import Reason
from .element_kinds import get_component_type, get_composite_kind, join_components
from .floats import get_format
from .integers import wrap, wrap_number
from .value import Array, Value

_MAX_GENERATED_LANES = 2**24
_LITERAL = re.compile(r"dense<|-?\d\S* : ")
_ITEM = re.compile(r"[^\[\](), ]+")


def _decode_hex(blob: str, type_: Type) -> Array:
    raw, width = bytes.fromhex(blob), type_.width
    if width == 1 and len(raw) != type_.lanes:
        bits = np.unpackbits(np.frombuffer(raw, np.uint8), bitorder="little")[: type_.lanes]
        return wrap(bits[:1] if len(bits) < type_.lanes else bits, 1)
    size = (width + 7) // 8
    if size in (1, 2, 4, 8):
        words = np.frombuffer(raw, f"<u{size}")
    else:
        chunks = [raw[i : i + size] for i in range(0, len(raw), size)]
        words = np.array([int.from_bytes(chunk, "little") for chunk in chunks], object)
    return get_format(type_.element).from_bits(words) if type_.is_float else wrap(words, width)


def _parse_numbers(items: Sequence[str], element: Type) -> Array:
    if element.is_int:
        booleans = {"true": 1, "false": 0}
        numbers = [
            wrap_number(booleans[i] if i in booleans else int(i), element.width) for i in items
        ]
        return np.array(numbers, np.int64 if element.width <= 64 else object)
    float_format = get_format(element)
    with np.errstate(all="ignore"):
        floats = [
            float(float_format.from_bits(np.array([int(i, 16)], np.uint64))[0])
            if "x" in i
            else float(i)
            for i in items
        ]
        return float_format.round(np.array(floats))


@lru_cache(maxsize=4096)  # a splat recurs with many shapes
def _parse_splat(item: str, element: Type) -> Array:
    return _parse_numbers([item], element)


def is_sparse(sig: Signature) -> bool:
    return sig.properties.startswith("value = sparse")


def _parse_sparse(body: str, type_: Type) -> Array:
    if type_.scalable or type_.lanes > _MAX_GENERATED_LANES or '"' in body:
        raise Unsupported("a sparse constant that is scalable, huge or in hexadecimal")
    if type_.is_float and not get_format(type_.element).has_sign:
        raise Unsupported(f"a sparse constant of {type_.element}, which has no zero")
    data = np.full((*type_.shape, 1), _parse_splat("0", type_.element))
    if body:
        indices, values = (_ITEM.findall(field) for field in split_commas(body))
        positions = np.array(indices * (type_.rank if len(indices) == 1 else 1), np.int64)
        positions = positions.reshape(-1, type_.rank)
        if len(np.unique(positions, axis=0)) < len(positions):
            raise Unsupported("a sparse constant that repeats an index")
        data[*positions.T, 0] = _parse_numbers(values, type_.element)
    return data


def _generate_contents(key: str, type_: Type) -> Array:
    """Return pseudo-random lanes that depend only on `key`, the lane count and the element type."""
    generator = np.random.default_rng(zlib.crc32(key.encode()))
    if type_.is_int:
        return wrap(generator.integers(-128, 128, type_.lanes), type_.width)
    # About 1/sqrt(n) for an n x n weight matrix, which keeps a deep network in range.
    lanes = generator.standard_normal(type_.lanes) / max(type_.lanes, 1) ** 0.25
    float_format = get_format(type_.element)
    with np.errstate(all="ignore"):
        return float_format.round(lanes if float_format.has_sign else np.abs(lanes))


def _read_resource(key: str, type_: Type) -> Array:
    if not (type_.is_int or type_.is_float) or type_.dynamic or type_.scalable:
        raise Unsupported(f"resource constant of type {type_}")
    if (blob := decode_resource(key)) is not None:
        # Each element takes whole bytes, even an `i1`, and there is no splat form.
        if len(blob) != 2 * type_.lanes * ((type_.width + 7) // 8):
            raise Unsupported(f"a resource of {len(blob) // 2} bytes for a constant of {type_}")
        with np.errstate(all="ignore"):
            data = _decode_hex(blob, type_)
    elif is_named_elided(key) and type_.lanes <= _MAX_GENERATED_LANES:
        data = _generate_contents(key, type_)
    else:
        raise Unsupported("a constant whose contents are elided", Reason.ELIDED_CONSTANT)
    return data if data.size == 1 else data.reshape((*type_.shape, 1))


def _parse_composite(body: str, type_: Type, component_count: int) -> Array:
    """The lanes of a dense attribute whose elements are tuples of components."""
    component = get_component_type(type_)
    with np.errstate(all="ignore"):
        if body.startswith('"'):
            components = _decode_hex(get_digits(body[3:-1]), component)
        else:
            components = _parse_numbers(_ITEM.findall(body), component)
    data = join_components(Value(components.reshape(-1, component_count, 1)), type_).data
    return data.reshape(1 if data.size == 1 else (*type_.shape, 1))


def _parse_literal(text: str) -> Array:
    if text.startswith(("[", '"')):
        raise Unsupported("an array or string attribute as a number", Reason.UNREADABLE_CONSTANT)
    literal, _, type_text = text.rpartition(" : ")  # an array omits i64 and f64
    type_ = TYPES[type_text] if literal else I1 if text.isalpha() else F64 if "." in text else I64
    literal = literal or text
    if literal.startswith(RESOURCE_PREFIX):
        return _read_resource(literal[len(RESOURCE_PREFIX) : -1], type_)
    if literal.startswith("sparse<") and (type_.is_int or type_.is_float):
        return _parse_sparse(literal[7:-1], type_)
    if literal.startswith("dense<"):
        literal = literal[6:-1]
    elif "<" in literal:
        raise Unsupported(f"attribute {literal.partition('<')[0]}", Reason.UNKNOWN_ATTRIBUTE)
    if (kind := get_composite_kind(type_)) and not type_.dynamic:
        return _parse_composite(literal, type_, kind.component_count)
    if not (type_.is_int or type_.is_float) or type_.dynamic:
        raise Unsupported(f"constant of type {type_}", Reason.UNREADABLE_CONSTANT)
    if literal.startswith('"'):
        with np.errstate(all="ignore"):
            data = _decode_hex(get_digits(literal[3:-1]), type_)
    elif literal.startswith("[") or not literal:
        data = _parse_numbers(_ITEM.findall(literal), type_.element)
    else:
        return _parse_splat(literal, type_.element)
    return data if data.size == 1 else data.reshape((*type_.shape, 1))


# A constant attribute's lanes, with a trial axis of size 1. A splat has that axis alone.
LITERALS: Memo[str, Array] = Memo(_parse_literal, limit=10_000)


@lru_cache(maxsize=4096)
def read_real_literal(text: str) -> Array | None:
    """The lanes of the attribute `text`, if it is a number or a dense constant of integers or floats."""
    if _LITERAL.match(text) and "complex<" not in text[-32:]:
        with suppress(Unsupported):
            return LITERALS[text]
    return None


def format_element(number: float, element: Type) -> str:
    if element is I1:
        return "true" if number else "false"
    if element.is_int:
        wrapped = wrap_number(int(number), element.width)
        return str(wrapped % 2**element.width if is_unsigned(element) else wrapped)
    if not element.is_float:
        raise Unsupported(f"constant of type {element}", Reason.UNKNOWN_TYPE)
    float_format = get_format(element)
    if not math.isfinite(number):
        bits = int(float_format.to_bits(np.array([number]))[0]) % 2**element.width
        return f"0x{bits:0{element.width // 4}X}"
    short = f"{number:.6e}"
    return short if float(short) == number else f"{number:.16e}"


def format_literal(numbers: list[float], type_: Type) -> str:
    """Return the attribute of `type_` with `numbers` in row-major order, or a splat of one."""
    return format_elements([format_element(number, type_.element) for number in numbers], type_)


def format_elements(items: Sequence[str], type_: Type) -> str:
    if type_.is_scalar:
        return items[0] if type_ is I1 else f"{items[0]} : {type_.text}"
    if len(set(items)) == 1:
        return f"dense<{items[0]}> : {type_.text}"
    for size in reversed(type_.shape):
        items = [f"[{', '.join(row)}]" for row in batched(items, size, strict=True)]
    return f"dense<{items[0]}> : {type_.text}"
