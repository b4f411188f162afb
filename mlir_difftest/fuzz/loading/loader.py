"""Loading of input files. The compiler converts each to generic form, the only one that we parse."""

import mmap
import os
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from ...reference.errors import ParseError, UsageError
from ...reference.ir.large_literals import replace_large_literals, split_at_large_literals
from ...reference.ir.ops import Op
from ...reference.ir.parser import MAX_NESTING, parse_module
from ...reference.ir.resources import embed_resources, restore_resource_names
from ..compilers.chunks import run_chunks
from ..compilers.compiler import GENERIC_FLAGS, Compiler
from ..compilers.crash_parser import describe_crash
from ..compilers.process import Completed
from .flags import DEFAULT_SPLIT_MARKER
from .passes.side_effects import find_side_effect_in_ir

MAX_BYTES = 2**30
MAX_IR_BYTES = 64 * 2**20  # without the digits of large constants

_MAX_UNMAPPED_BYTES = 16 * 2**20
_BYTECODE_MAGIC = b"ML\xefR"
ALLOW_UNREGISTERED = "--allow-unregistered-dialect"
_MARKER_LINE = re.compile(r"^[ \t]*// -----(?=[ \t]*(?://|$))(?:[ \t]*\n)?", re.MULTILINE)
_ESCAPED_MARKER = r"// \2D----"
_NON_BRACKETS = re.compile(r'//.*|"(?:[^"\\\n]++|\\.)*+"|->|[<>]=')
_BRACKET = re.compile(r"[(\[{<>}\])]")


class LoadFailure(Enum):
    INVALID = auto()
    CRASH = auto()  # the compiler crashed while parsing or verifying the chunk
    UNSUPPORTED = auto()  # the chunk is valid, but our parser cannot read it
    REFUSED = auto()  # the chunk would make the compiler access files or start programs


@dataclass
class Chunk:
    """The part of a file between two split markers. It has either a `module` or a `failure`."""

    line: int
    text: str
    module: Op | None = None
    failure: LoadFailure | None = None
    error: str = ""
    crash: tuple[str, str] | None = None  # the verdict kind and the title

    @property
    def expects_error(self) -> bool:
        return "expected-error" in self.text


def _map_file(file: BinaryIO, path: str) -> bytes | mmap.mmap:
    """Return the contents of `file`. Those of a large regular file are read on demand."""
    size = os.fstat(file.fileno()).st_size
    data: bytes | mmap.mmap = b""
    if size <= _MAX_UNMAPPED_BYTES:
        data = b"".join(islice(iter(partial(file.read, 2**20), b""), (MAX_BYTES >> 20) + 1))
    elif size <= MAX_BYTES:
        data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    if max(size, len(data)) > MAX_BYTES:
        raise UsageError(f"{path} is larger than the limit of {MAX_BYTES >> 20} MB")
    return data


def read_text(path: str, compiler: Compiler | None = None) -> str:
    """Return the text of the file `path`, or of stdin for `-`. `compiler` converts bytecode.

    Large constants are placeholders in the result; see `large_literals`.
    """
    try:
        with open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-") as file:
            contents = _map_file(file, path)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    if contents[: len(_BYTECODE_MAGIC)] == _BYTECODE_MAGIC and compiler is not None:
        flags = [GENERIC_FLAGS[0], "--mlir-print-debuginfo", ALLOW_UNREGISTERED]
        result = compiler.run(flags, contents[:])
        if result.status:
            raise UsageError(
                f"{path} is bytecode that {compiler} cannot read: {result.stderr[:300]}"
            )
        return replace_large_literals(result.stdout)
    pieces = split_at_large_literals(contents)
    if sum(map(len, pieces)) > MAX_IR_BYTES:
        raise UsageError(
            f"{path} is larger than the limit of {MAX_IR_BYTES >> 20} MB for text other than "
            "hexadecimal constants; save it as bytecode, or print it with mlir-opt"
        )
    data = b"".join(pieces)
    if b"\0" in data:
        raise UsageError(f"{path} is not MLIR text: it is binary or UTF-16; save it as UTF-8")
    text = data.decode("utf-8-sig", errors="surrogateescape")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def split_text(text: str, split_marker: str | None = None) -> list[Chunk]:
    """Split `text` as `mlir-opt --split-input-file=<split_marker>` does: anywhere in a line.

    An empty `split_marker` gives one chunk. None splits only at lines that consist of the default
    marker and an optional comment, so that a row of dashes in an ordinary file is no marker.
    """
    matches: Iterable[re.Match[str]] = ()
    if split_marker is None:
        matches = _MARKER_LINE.finditer(text)
    elif split_marker:
        # mlir-opt takes a marker at the end of the file, or before a `0`, for a near miss.
        matches = re.finditer(re.escape(split_marker) + r"(?=[^0])(?:[ \t]*\n)?", text)
    chunks, start, line = [], 0, 1
    for match in matches:
        chunks.append(Chunk(line, text[start : match.start()]))
        line += text.count("\n", start, match.end())
        start = match.end()
    return [*chunks, Chunk(line, text[start:])]


def _exceeds_nesting_limit(text: str) -> bool:
    depth = 0
    for bracket in _BRACKET.findall(_NON_BRACKETS.sub("", text)):
        depth = depth + 1 if bracket in "([{<" else max(0, depth - 1)
        if depth > 2 * MAX_NESTING:
            return True
    return False


def load_text(
    compiler: Compiler,
    text: str,
    name: str,
    split_marker: str | None = None,
    explain: bool = True,
    name_elided: bool = False,
) -> list[Chunk]:
    """Split `text` as `split_text` does, and parse each chunk. `name` is used in messages.

    With `explain`, an invalid chunk gets the compiler's diagnostic, which costs a process. With
    `name_elided`, each `dense_resource<__elided__>` becomes a distinct constant that can be
    evaluated; that is sound only if the other side of a comparison is compiled from this module.
    """
    chunks = split_text(replace_large_literals(text), split_marker)
    for chunk in chunks:
        if _exceeds_nesting_limit(chunk.text):
            chunk.failure = LoadFailure.INVALID
            chunk.error = f"{name}: brackets are nested more than {2 * MAX_NESTING} deep"
    pending = [chunk for chunk in chunks if chunk.failure is None]
    results = run_chunks(
        compiler.run,
        [*GENERIC_FLAGS, ALLOW_UNREGISTERED],
        [chunk.text + "\n" for chunk in pending],
        needs_diagnostics=lambda index: explain and not pending[index].expects_error,
    )
    for chunk, result in zip(pending, results, strict=True):
        if result.status or not result.stdout.strip():
            _record_error(chunk, result, name)
        else:
            _parse_output(chunk, replace_large_literals(result.stdout), name, name_elided)
    return chunks


def _record_error(chunk: Chunk, result: Completed, name: str) -> None:
    chunk.crash = describe_crash(result.status, result.stderr)
    chunk.failure = LoadFailure.CRASH if chunk.crash else LoadFailure.INVALID
    stderr = re.sub(
        r"<stdin>:(\d+)", lambda m: f"{name}:{int(m[1]) + chunk.line - 1}", result.stderr
    )
    lines = [line[:300] for line in stderr.strip().splitlines()[:3]]
    chunk.error = "\n".join(lines) or f"{name}:{chunk.line}: the IR is invalid"


def _parse_output(chunk: Chunk, generic_text: str, name: str, name_elided: bool) -> None:
    if refusal := find_side_effect_in_ir(generic_text):
        chunk.failure, chunk.error = LoadFailure.REFUSED, f"{name}:{chunk.line}: {refusal}"
        return
    # A marker can only be in a string here. Unescaped, it would split a later batch.
    generic_text = generic_text.replace(DEFAULT_SPLIT_MARKER, _ESCAPED_MARKER)
    try:
        chunk.module = parse_module(embed_resources(generic_text, chunk.text, name_elided))
    except ParseError as error:
        chunk.failure, chunk.error = LoadFailure.UNSUPPORTED, f"{name}:{chunk.line}: {error}"


def load_module(compiler: Compiler, text: str, name: str) -> Op:
    """Return all of `text` as one module, or raise `UsageError`. `name` is used in messages."""
    (chunk,) = load_text(compiler, text, name, split_marker="")
    if chunk.module is None:
        raise UsageError(chunk.error)
    return chunk.module


def print_custom_form(compiler: Compiler, generic_text: str) -> str | None:
    """Return `generic_text` in custom form with its resources, or None if it is invalid."""
    result = compiler.run([ALLOW_UNREGISTERED], generic_text)
    return None if result.status else restore_resource_names(result.stdout.strip()) + "\n"


def find_mlir_files(paths: list[str]) -> list[Path]:
    """Return the files in `paths`, and the MLIR files below the directories in `paths`."""
    files: list[Path] = []
    for path in map(Path, paths):
        files += (
            sorted(p for p in path.rglob("*") if p.suffix in (".mlir", ".mlirbc") and p.is_file())
            if path.is_dir()
            else [path]
        )
    return files
