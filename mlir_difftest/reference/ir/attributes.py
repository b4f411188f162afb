"""Attributes are kept as text, so unknown ones are preserved; this module reads and writes that text."""

import re
from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import Any

from ..errors import ParseError
from . import grammar
from .scanning import Memo, find_closing_bracket, split_commas
from .types import KNOWN_TYPES, Type, make_scalar_type, make_tensor_variant

# Marks an entry of a static list whose value is an operand.
OPERAND = -(2**63)

# The names of attributes that tests and analyses attach to ops, and that have no semantics.
NON_SEMANTIC_ATTRIBUTE = re.compile(r'__|"?test\.|transform\.target_tag')
ANNOTATIONS: set[str] = set()  # more such names, from plugins
_QUANTIZED = re.compile(r"!quant\.uniform<([iu])(\d+)\b.*")
# The parameters begin at the first parenthesis that does not open the fields of a struct.
_LLVM_FUNCTION = re.compile(r"!llvm\.func<(.*?)(?<!,)(?<!packed) \((.*)\)>")
_TEXT = attrgetter("text")

type Entries = tuple[tuple[str, str], ...]
type FunctionType = tuple[tuple[Type, ...], tuple[Type, ...]]


def _get_storage_tensor_text(text: str) -> str:
    shape_and_element = [*split_commas(text[7:-1]), ""][0].replace("*", "?", 1)
    stored = _QUANTIZED.sub(
        lambda match: f"{'ui' if match[1] == 'u' else 'i'}{match[2]}", shape_and_element
    )
    return f"tensor<{stored}>"


def _parse_type(text: str) -> Type:
    if text in KNOWN_TYPES:
        return KNOWN_TYPES[text]
    if not text.startswith(("tensor<", "vector<")):
        return make_scalar_type(text)
    if text.startswith("tensor<") and (storage_text := _get_storage_tensor_text(text)) != text:
        return make_tensor_variant(text, TYPES[storage_text])
    try:
        parsed: Type = grammar.parse(text, "type")
    except ParseError:
        return make_scalar_type(text)
    return parsed


def _parse_function_type(text: str) -> FunctionType:
    end = text.find(")") + 1
    if text.count("(", 0, end) > 1:
        end = find_closing_bracket(text, 0)
    results = text[end + 4 :]
    return TYPE_LISTS[text[1 : end - 1]], TYPE_LISTS[
        results[1:-1] if results[0] == "(" else results
    ]


def parse_nested_type(text: str) -> Type:
    """The type `text` inside a type of the LLVM dialect, which omits the prefix of its own types."""
    return TYPES[f"!llvm.{text}" if text.startswith(("ptr", "struct<", "array<")) else text]


def _parse_llvm_function_type(text: str) -> FunctionType:
    result, parameters = _LLVM_FUNCTION.findall(text)[0]
    inputs = [parse_nested_type(each) for each in split_commas(parameters) if each != "..."]
    return tuple(inputs), () if result == "void" else (parse_nested_type(result),)


def _parse_type_list(text: str) -> tuple[Type, ...]:
    known = [KNOWN_TYPES.get(item) for item in text.split(", ")]
    if None in known:
        return tuple([TYPES[item] for item in split_commas(text)])
    return tuple(known)  # type: ignore[arg-type]


def _decode_attribute(text: str) -> Any:
    try:
        return _parse_attribute(text)
    except LookupError, ValueError, RecursionError:
        raise ParseError(f"unknown attribute {text[:60]}") from None


def _parse_attribute(text: str) -> Any:
    if not text:
        return True
    if text[0] == "[":
        return tuple([DECODED[item] for item in split_commas(text[1:-1])])
    if text[0] == "(":
        return FUNCTION_TYPES[text]
    if text.startswith("!llvm.func<"):
        return _parse_llvm_function_type(text)
    if text.startswith("array<"):
        items = text[:-1].partition(":")[2].replace("true", "1").replace("false", "0")
        return tuple(map(int, items.split(","))) if items else ()
    return grammar.parse(text, "attribute")


def _parse_entries(text: str) -> Entries:
    name, _, value = text.partition(" = ")
    if value[-1:] in (">", "]") and "=" not in value and "," not in name:
        return ((name, value),)
    return tuple([item.partition(" = ")[::2] for item in split_commas(text)])


TYPES: Memo[str, Type] = Memo(_parse_type)
TYPE_LISTS: Memo[str, tuple[Type, ...]] = Memo(_parse_type_list)
FUNCTION_TYPES: Memo[str, FunctionType] = Memo(_parse_function_type)
# Numbers, strings, symbols, enums and unit attributes decode to plain values, arrays to tuples.
DECODED: Memo[str, Any] = Memo(_decode_attribute)
# By the text of a dictionary without its braces: each name with the text of its value.
ENTRIES: Memo[str, Entries] = Memo(_parse_entries)


def format_entries(entries: Mapping[str, str]) -> str:
    """The text of a dictionary attribute without its braces, sorted as `mlir-opt` prints it."""
    return ", ".join([f"{k} = {v}" if v else k for k, v in sorted(entries.items())])


def format_function_type(inputs: Iterable[Type], results: tuple[Type, ...]) -> str:
    """The text of the function type from `inputs` to `results`."""
    if len(results) != 1 or (outputs := results[0].text).startswith("("):
        outputs = f"({', '.join(map(_TEXT, results))})"
    return f"({', '.join(map(_TEXT, inputs))}) -> {outputs}"


def format_dense_array(values: Iterable[object], element: str = "i64") -> str:
    """The text of an `array<element: ...>` attribute."""
    return _DENSE_ARRAYS[element, *values]


def _format_dense_array(key: tuple[object, ...]) -> str:
    element, items = key[0], ", ".join(map(str, key[1:]))
    return f"array<{element}: {items}>" if items else f"array<{element}>"


_DENSE_ARRAYS = Memo(_format_dense_array)


def format_segment_sizes(*sizes: int) -> str:
    """The text of an `operandSegmentSizes` attribute."""
    return format_dense_array(sizes, "i32")


def format_array_attribute(items: Iterable[object]) -> str:
    """The text of an array attribute."""
    return f"[{', '.join(map(str, items))}]"


def format_boolean(value: bool) -> str:
    return "true" if value else "false"
