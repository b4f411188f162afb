"""Extraction of the shell commands of a lit test. The commands are parsed, never executed."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import compress, product
from typing import Any

from ...reference.errors import Unsupported

MAX_LINE_LENGTH = 20_000
_MAX_UNKNOWN_FEATURES = 5

# As in lit, a keyword counts anywhere in a line.
_DIRECTIVE = re.compile(r"(RUN:|REDEFINE:|DEFINE:|END\.)(.*)")
_CONDITION = re.compile(r"%if (.*?)%\{")
_FEATURE = re.compile(r"[-+=.\w]+")


@dataclass(frozen=True)
class ShellCommand:
    """One simple command. `stdin_path` and `stdout_path` are empty unless they are redirected."""

    words: tuple[str, ...]
    stdin_path: str = ""
    stdout_path: str = ""
    appends: bool = False


def read_run_lines(text: str) -> Iterator[str]:
    """Yield the RUN lines of `text` before `END.`, with continuations and DEFINEs resolved.

    Raises `Unsupported` for a script that lit rejects too, or whose lines expand too far.
    """
    definitions: dict[str, str] = {}
    pending = ""
    for keyword, rest in _DIRECTIVE.findall(text):
        if keyword == "END.":
            if rest.strip():
                continue
            break
        pending += rest.strip()
        if pending.endswith("\\"):
            pending = pending[:-1] + " "
            continue
        line, pending = pending, ""
        if keyword == "RUN:":
            yield _substitute_definitions(line, definitions)
        else:
            name, _, value = line.partition("=")
            if name.strip():
                definitions[name.strip()] = value.strip()
    if pending:
        raise Unsupported("the last line ends in a backslash")


def _substitute_definitions(line: str, definitions: Mapping[str, str]) -> str:
    for name, value in reversed(list(definitions.items())):
        if len(line) + line.count(name) * len(value) > MAX_LINE_LENGTH:
            raise Unsupported(f"a line expands to more than {MAX_LINE_LENGTH} characters")
        line = line.replace(name, value)
    return line


def expand_conditionals(lines: list[str], known_features: Mapping[str, bool]) -> list[list[str]]:
    """Return each distinct script that the `%if` substitutions in `lines` can give.

    Only the test suite's configuration defines features, so each one that is not in
    `known_features` is tried both as available and as missing.
    """
    conditions = [condition for line in lines for condition in _CONDITION.findall(line)]
    if not any("%if " in line for line in lines):
        return [lines]
    from lit.TestRunner import applySubstitutions  # slow to import

    names = {name for condition in conditions for name in _FEATURE.findall(condition)}
    unknown = sorted(names - {*known_features, "true"})
    if len(unknown) > _MAX_UNKNOWN_FEATURES or any("{{" in each for each in conditions):
        raise Unsupported("the %if conditions have too many features, or a regular expression")
    available = [name for name, is_available in known_features.items() if is_available]
    scripts: list[list[str]] = []
    for selection in product((False, True), repeat=len(unknown)):
        try:
            script = applySubstitutions(lines, [], {*available, *compress(unknown, selection)})
        except (ValueError, RecursionError) as error:
            raise Unsupported(str(error).partition("\n")[0]) from None
        if script not in scripts:
            scripts.append(script)
    return scripts


def parse_shell_line(line: str) -> list[list[ShellCommand]]:
    """Return the shell pipelines of `line` in order, whichever operators separate them."""
    from lit.ShCommands import Seq
    from lit.ShUtil import ShParser

    if not line.strip():
        return []
    if len(line) > MAX_LINE_LENGTH:
        raise Unsupported(f"it has more than {MAX_LINE_LENGTH} characters")
    # lit only warns about an open quote, on our stderr.
    if re.search(r"""["'\\]""", re.sub(r"""'[^']*'|"(?:[^"\\]|\\.)*"|\\.""", "", line)):
        raise Unsupported("a quotation is not closed")
    try:
        node = ShParser(line.strip().removesuffix(";")).parse()
    except Exception:  # lit raises several types for malformed lines
        raise Unsupported(f"invalid shell syntax in {line[:100]!r}") from None
    pipelines = []
    while isinstance(node, Seq):
        pipelines.append(node.rhs)
        node = node.lhs
    pipelines.append(node)
    return [list(map(_convert_command, each.commands)) for each in reversed(pipelines)]


def _get_word(token: Any) -> str:
    return getattr(token, "pattern", None) or str(token)


def _convert_command(command: Any) -> ShellCommand:
    stdin_path, stdout_path, appends = "", "", False
    for (operator, *descriptor), target in command.redirects:
        if operator == "<":
            stdin_path = _get_word(target)
        elif operator in (">", ">>", "&>", ">&") and descriptor in ([], [1]):
            stdout_path, appends = _get_word(target), operator == ">>"
    return ShellCommand(tuple(map(_get_word, command.args)), stdin_path, stdout_path, appends)
