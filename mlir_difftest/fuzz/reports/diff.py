"""A side-by-side, highlighted diff of two IR texts."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest

from markupsafe import Markup
from pygments import highlight, token
from pygments.formatters import HtmlFormatter
from pygments.lexer import RegexLexer

_VALUE_NUMBER = re.compile(r"(?<=[%^])(\d+|bb\d+)|(?<=\w)_\d+\b")


class _MlirLexer(RegexLexer):
    tokens = {  # noqa: RUF012
        "root": [
            (r"//.*", token.Comment),
            (r"[%^][\w#]+", token.Name.Variable),
            (r"[@#!][\w.]+", token.Name.Attribute),
            (r'"[^"\n]*"', token.String),
            (
                r"\b(?:vector|tensor|memref)<[^<>\n]*>|\b(?:[su]?i\d+|b?f\d\w*|index)\b",
                token.Keyword.Type,
            ),
            (r"[a-z]\w*(?:\.\w+)+|\breturn\b", token.Keyword),
            (r"-?\d[\w.+-]*", token.Number),
            (r"\w+|\s+|.", token.Text),
        ]
    }


@dataclass(frozen=True)
class DiffRow:
    """One line of each side, as HTML. A side is None if it has no line in this row."""

    before: Markup | None
    after: Markup | None
    is_changed: bool


def highlight_mlir(text: str) -> Markup:
    return Markup(highlight(text, _MlirLexer(), HtmlFormatter(nowrap=True)))


def compute_diff(before: str, after: str) -> list[DiffRow]:
    """Align the lines of `before` and `after`.

    The printer renumbers values after any edit, so lines that differ only in those numbers or in
    their indentation are aligned. They count as changed if a different op defines an operand.
    """
    sides = [text.strip("\n").replace("\r", " ").split("\n") for text in (before, after)]
    keys = [[_VALUE_NUMBER.sub("", line).strip() for line in lines] for lines in sides]
    markup = [highlight_mlir("\n".join(lines)).split("\n") for lines in sides]
    rows, renamed = [], dict[str, str]()
    for tag, start, end, other_start, other_end in SequenceMatcher(
        None, keys[0], keys[1], autojunk=False
    ).get_opcodes():
        for left, right in zip_longest(range(start, end), range(other_start, other_end)):
            is_same = tag == "equal" and _match_values(sides[0][left], sides[1][right], renamed)
            rows.append(
                DiffRow(
                    None if left is None else markup[0][left],
                    None if right is None else markup[1][right],
                    not is_same,
                )
            )
    return rows


def _match_values(before: str, after: str, renamed: dict[str, str]) -> bool:
    """Return whether two aligned lines use corresponding values, and add theirs to `renamed`."""
    pairs = list(zip(*(re.findall(r"%\w+", line) for line in (before, after)), strict=False))
    result_count = before.partition(" = ")[0].count("%") if before.lstrip().startswith("%") else 0
    renamed.update(pairs[:result_count])
    return all(renamed.get(old, old) == new for old, new in pairs)
