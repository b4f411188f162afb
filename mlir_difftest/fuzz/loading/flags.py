"""Parsing of `mlir-opt` flags, from `--passes` or from a RUN line."""

import re
import shlex
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from ...reference.errors import UsageError
from ...reference.ir.pipeline import Pass, Pipeline, parse_pipeline_text
from ..compilers.process import PLUGIN_FLAGS

DEFAULT_SPLIT_MARKER = "// -----"

_FORWARDED_FLAGS = {"allow-unregistered-dialect"}
_FLAGS_WITH_VALUE = {"o", "p", "pass-pipeline"}
# These affect only diagnostics or the form of the output, which the harness controls.
_IGNORED_FLAGS = re.compile(
    r"verify-(diagnostics|each|roundtrip)|mlir-(print|elide|timing|pass-stat).*"
    r"|mlir-disable-threading|mlir-pretty-debuginfo|mlir-use-nameloc-as-prefix|debug(-only)?"
    r"|emit-bytecode(-version)?|mlir-diagnostic-verbosity-level|output-split-marker"
    r"|dump-pass-pipeline"
)


@dataclass
class OptArguments:
    """The arguments of one `mlir-opt` command. A path of `-` is stdin or stdout."""

    input_paths: list[str] = field(default_factory=list)
    output_path: str = "-"
    split_marker: str = ""
    runs_reproducer: bool = False
    pipeline_texts: list[str] = field(default_factory=list)
    pass_flags: list[Pass] = field(default_factory=list)
    global_flags: list[str] = field(default_factory=list)

    def make_pipeline(self, known_passes: Collection[str] | None) -> Pipeline:
        """Raise `UsageError` unless the pipeline is well-formed and has only `known_passes`.

        With None, every name is accepted.
        """
        passes = [each for text in self.pipeline_texts for each in parse_pipeline_text(text)]
        for each in (*self.pass_flags, *passes):
            if each.name in PLUGIN_FLAGS:
                raise UsageError(f"a file cannot request --{each.name}; use --compiler-flags")
            if known_passes is not None and each.name not in known_passes:
                raise UsageError(
                    f"unknown pass '{each.name}'{_suggest_pass(each.name, known_passes)}"
                )
        if passes and self.pass_flags:
            raise UsageError("--pass-pipeline cannot be combined with single passes")
        return Pipeline(tuple(passes or self.pass_flags), tuple(self.global_flags), bool(passes))


def _split_flag(token: str) -> tuple[str, str]:
    name, _, value = token.lstrip("-").partition("=")
    return name, value


def drop_tool_flags(flags: Sequence[Pass], tool_flags: Sequence[str]) -> list[Pass]:
    """Return `flags` without those that the user's `tool_flags` already apply to every run.

    A plugin is dropped whatever its path, which a lit test builds from substitutions.
    """
    given = set(map(_split_flag, tool_flags))
    plugin_flags = {name for name, _ in given}.intersection(PLUGIN_FLAGS)
    return [
        flag
        for flag in flags
        if flag.name not in plugin_flags and (flag.name, flag.options) not in given
    ]


def parse_arguments(tokens: Sequence[str]) -> OptArguments:
    """Classify `tokens`. Any flag that is not known to be something else is taken as a pass."""
    arguments = OptArguments()
    remaining = iter(tokens)
    for token in remaining:
        name, separator, value = token.lstrip("-").partition("=")
        if token == "-" or not token.startswith("-"):
            arguments.input_paths.append(token)
            continue
        if name in _FLAGS_WITH_VALUE and not separator:
            value = next(remaining, "")
        if name == "o":
            arguments.output_path = value
        elif name in ("p", "pass-pipeline"):
            arguments.pipeline_texts.append(value)
        elif name == "split-input-file":
            arguments.split_marker = value or DEFAULT_SPLIT_MARKER
        elif name == "run-reproducer":
            arguments.runs_reproducer = True
        elif name in _FORWARDED_FLAGS:
            arguments.global_flags.append(f"--{name}")
        elif not _IGNORED_FLAGS.fullmatch(name):
            arguments.pass_flags.append(Pass(name, value, None))
    return arguments


def _suggest_pass(name: str, known_passes: Collection[str]) -> str:
    from difflib import get_close_matches

    matches = get_close_matches(name, known_passes, 1)
    return f"; did you mean --{matches[0]}?" if matches else ""


def _has_open_bracket(text: str) -> bool:
    return text.count("(") + text.count("{") > text.count(")") + text.count("}")


def parse_passes_option(text: str, known_passes: Collection[str] | None) -> Pipeline:
    """Return the pipeline that `text`, the value of `--passes`, gives."""
    return parse_option_arguments(text).make_pipeline(known_passes)


def parse_split_marker(text: str | None) -> str | None:
    """Return the split marker that `text`, the value of `--passes`, requests, if any."""
    return parse_option_arguments(text or "").split_marker or None


def split_option_text(text: str) -> list[str]:
    """Return the flags in `text`, the value of `--passes`."""
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise UsageError(f"cannot parse --passes: {error}") from None
    # Rejoin an unquoted pipeline that was split at the spaces in its options.
    tokens: list[str] = []
    for word in words:
        if tokens and _has_open_bracket(tokens[-1]):
            tokens[-1] += " " + word
        elif tokens and tokens[-1].lstrip("-") in PLUGIN_FLAGS:
            tokens[-1] += "=" + word
        else:
            tokens.append(word)
    return tokens


def parse_option_arguments(text: str) -> OptArguments:
    """Classify the flags in `text`, the value of `--passes`."""
    arguments = parse_arguments(split_option_text(text))
    for path in arguments.input_paths:
        if path not in ("%s", "-", "<"):
            raise UsageError(f"'{path}' is not an mlir-opt flag; write passes as --canonicalize")
    if arguments.runs_reproducer:
        raise UsageError("omit --passes to run the pipeline of a crash reproducer")
    return arguments
