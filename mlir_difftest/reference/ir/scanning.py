"""Bracket-aware scanning and memoizing, shared by the parsers."""

import re
from collections.abc import Callable

STRING = r'"(?:[^"\\]|\\.)*"'
_PUNCTUATION = re.compile(STRING + r"|->|[<>]=|[<>(){}\[\],]")
_DEPTH = {"<": 1, "(": 1, "{": 1, "[": 1, ">": -1, ")": -1, "}": -1, "]": -1}


class Memo[K, V](dict[K, V]):
    """Caches `compute` by argument. A hit costs one dict lookup; at `limit` entries it is cleared."""

    def __init__(self, compute: Callable[[K], V], limit: int = 36_000) -> None:
        self._compute = compute
        self._limit = limit

    def __missing__(self, key: K) -> V:
        value = self._compute(key)
        if len(self) >= self._limit:
            self.clear()
        self[key] = value
        return value

    def remember(self, key: K, value: V) -> None:
        """Store a `value` that the caller has already computed."""
        if len(self) >= self._limit:
            self.clear()
        self[key] = value


def split_commas(text: str) -> list[str]:
    """Split `text` at the commas that are outside every bracket and string."""
    if "," not in text:
        return [text.strip()] if text.strip() else []
    parts, start, depth = [], 0, 0
    for match in _PUNCTUATION.finditer(text):
        token = match[0]
        if token == "," and depth == 0:
            parts.append(text[start : match.start()].strip())
            start = match.end()
        else:
            depth += _DEPTH.get(token, 0)
    return [*parts, text[start:].strip()]


def find_closing_bracket(text: str, start: int) -> int:
    """The index after the bracket that closes the one at index `start` of `text`."""
    depth = 0
    for match in _PUNCTUATION.finditer(text, start):
        depth += _DEPTH.get(match[0], 0)
        if depth == 0:
            return match.end()
    return len(text)
