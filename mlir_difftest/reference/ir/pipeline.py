"""Pass pipelines, and their text as `mlir-opt` flags."""

import shlex
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby

from ..errors import UsageError
from .scanning import split_commas

ON_FUNCTIONS = ("func.func",)
INTERPRETER = "transform-interpreter"


@dataclass(frozen=True)
class Pass:
    """`anchor` names the ops that the pass is nested in; None leaves that to `mlir-opt`."""

    name: str
    options: str = ""
    anchor: tuple[str, ...] | None = ()

    def __str__(self) -> str:
        return f"{self.name}{{{self.options}}}" if self.options else self.name


@dataclass(frozen=True)
class Pipeline:
    """A sequence of passes, and the global `mlir-opt` flags to run them with."""

    passes: tuple[Pass, ...] = ()
    global_flags: tuple[str, ...] = ()  # flags that do not name a pass
    # Always written as `--pass-pipeline`, the only form in which a plugin's passes can be named.
    is_textual: bool = field(default=False, compare=False)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(p.name for p in self.passes)

    @property
    def anchored(self) -> bool:
        """Whether the nesting of every pass is known."""
        return all(p.anchor is not None for p in self.passes)

    def replace_passes(self, passes: Iterable[Pass]) -> Pipeline:
        return replace(self, passes=tuple(passes))

    def text(self) -> str:
        """The textual pipeline for one module."""
        parts = []
        for anchor, passes in groupby(self.passes, lambda p: p.anchor or ()):
            inner = ",".join(map(str, passes))
            parts.append("".join(f"{op}(" for op in anchor) + inner + ")" * len(anchor))
        return f"builtin.module({','.join(parts)})"

    def flags(self) -> list[str]:
        """The `mlir-opt` arguments that run this pipeline."""
        if (self.is_textual and self.passes) or any(p.anchor for p in self.passes):
            return [f"--pass-pipeline={self.text()}", *self.global_flags]
        passes = [f"--{p.name}={p.options}" if p.options else f"--{p.name}" for p in self.passes]
        return [*passes, *self.global_flags]

    def __str__(self) -> str:
        return shlex.join(self.flags())


def parse_passes(text: str, anchor: tuple[str, ...] = ()) -> Iterator[Pass]:
    """The passes in the comma-separated `text`, nested in the ops `anchor`. Raises `UsageError`."""
    for item in split_commas(text):
        head = item.split("{")[0]
        if "(" in head and item.endswith(")"):
            op, _, inner = item[:-1].partition("(")
            yield from parse_passes(inner, (*anchor, op.strip()))
        elif "(" in head or ")" in head or not head or ("{" in item) != item.endswith("}"):
            raise UsageError(f"cannot read the pass pipeline at '{item}'")
        else:
            yield Pass(head.strip(), item[len(head) + 1 : -1].strip(), anchor)


def parse_pipeline_text(text: str) -> list[Pass]:
    """The passes of the `--pass-pipeline` value `text`. Raises `UsageError`."""
    passes = list(parse_passes(text.strip()))
    if any((p.anchor or ("",))[0] not in ("builtin.module", "any") for p in passes):
        raise UsageError(f"a pass pipeline has to be wrapped in builtin.module(...): {text}")
    return [replace(p, anchor=(p.anchor or ())[1:]) for p in passes]
