"""Keeps the weights of a model out of its IR text.

A long hexadecimal string, the data of a `dense` attribute or of a resource, is replaced by the
placeholder `"0x$DIGEST"`. Its digits stay where they are, for example in a memory-mapped file, until
the interpreter evaluates the constant or the text goes to a compiler. Placeholders are valid only in
the process that made them.
"""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from mmap import mmap

MIN_DIGITS = 2**16
DIGEST = r"\$[0-9a-f]{32}"

_PREFIX = '"0x$'
_PLACEHOLDER = re.compile(rf'(?<="0x)({DIGEST})(?=")')
_ANY_DIGEST = re.compile(rf"0x({DIGEST})")
_HEX_DIGITS = b"0123456789abcdefABCDEF"
_VALIDATED_DIGITS = 2**24  # at a time

_DIGITS: dict[str, memoryview | bytes] = {}


def _store_digits(digits: memoryview | bytes) -> str | None:
    """Return the digest that now stands for `digits`, or None if they are not hexadecimal."""
    digest = "$" + hashlib.sha256(digits).hexdigest()[:32]
    if digest not in _DIGITS:
        for start in range(0, len(digits), _VALIDATED_DIGITS):
            if bytes(digits[start : start + _VALIDATED_DIGITS]).translate(None, _HEX_DIGITS):
                return None
        _DIGITS[digest] = digits
    return digest


def _find_long_strings[T: (str, bytes)](text: T | mmap, opening: T) -> Iterator[slice]:
    """Yield the span of the digits of each long string that begins with `opening`."""
    find = text.find
    end = 0
    while (start := find(opening, end)) >= 0 and (end := find(opening[:1], start + 1)) >= 0:  # type: ignore[arg-type]
        if end - start > MIN_DIGITS:
            yield slice(start + len(opening), end)


def split_at_large_literals(data: bytes | mmap) -> list[bytes | memoryview]:
    """Return the pieces of the file contents `data`, with placeholders. No digits are copied."""
    view, pieces, position = memoryview(data), list[bytes | memoryview](), 0
    for span in _find_long_strings(data, b'"0x'):
        if (digest := _store_digits(view[span])) is not None:
            pieces += [view[position : span.start], digest.encode()]
            position = span.stop
    return [*pieces, view[position:]]


def replace_large_literals(text: str) -> str:
    """Return `text` with a placeholder for each long hexadecimal string."""
    pieces, position = list[str](), 0
    for span in _find_long_strings(text, '"0x') if len(text) > MIN_DIGITS else ():
        if (digest := _store_digits(text[span].encode(errors="surrogateescape"))) is not None:
            pieces += [text[position : span.start], digest]
            position = span.stop
    return "".join([*pieces, text[position:]]) if pieces else text


def encode_with_literals(text: str) -> bytes:
    """Return `text` as bytes, with the digits of each placeholder."""
    if _PREFIX not in text:
        return text.encode(errors="surrogateescape")
    return b"".join(
        _DIGITS[piece] if index % 2 and piece in _DIGITS else piece.encode(errors="surrogateescape")
        for index, piece in enumerate(_PLACEHOLDER.split(text))
    )


def get_digits(digits: str) -> str:
    """Return the digits for which the digest `digits` stands; other `digits` stand for themselves."""
    return str(_DIGITS[digits], "ascii") if digits in _DIGITS else digits


def count_replaced_digits(text: str, with_resources: bool = True) -> int:
    """Return the number of digits that the placeholders in `text` stand for.

    `with_resources` includes the digests in the keys of resources.
    """
    pattern = _ANY_DIGEST if with_resources else _PLACEHOLDER
    digests = pattern.findall(text) if _DIGITS else ()
    return sum(len(_DIGITS.get(digest, b"")) for digest in digests)


@contextmanager
def scope_large_literals() -> Iterator[None]:
    """Free the digits of the placeholders that are made inside this context, when it ends."""
    earlier = set(_DIGITS)
    try:
        yield
    finally:
        for digest in _DIGITS.keys() - earlier:
            del _DIGITS[digest]
