"""A finding's diagnostics and whole stack trace, as a user who runs its command sees them."""

import json
import os
import re
import shutil
import subprocess
import weakref
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from ...reference.refinement.verdict import VerdictKind
from ..compilers import process
from ..compilers.compiler import DEFAULT_TIMEOUT_SECONDS, QUIET_FLAGS, Compiler
from ..compilers.crash_parser import clean_diagnostics
from .driver import Finding
from .regression_file import read_body

# The elements of LLVM's symbolizer markup, in which a crash prints bare addresses.
_MODULE = re.compile(r"^\{\{\{module:(\d+):(.*):elf:", re.MULTILINE)
_MAPPING = re.compile(r"^\{\{\{mmap:(\w+):(\w+):load:(\d+):\w*:(\w+)\}", re.MULTILINE)
_FRAME = re.compile(r"^\{\{\{bt:\d+:(\w+)\}", re.MULTILINE)


def _find_symbolizer(compiler: Compiler) -> str | None:
    """Return the `llvm-symbolizer` of a local compiler's build, or else that on the PATH."""
    if compiler.runner.provenance:
        return None
    directory = Path(compiler.runner.name).resolve().parent
    directories = [directory, directory / "../../llvm/bin", *os.get_exec_path()]
    return shutil.which("llvm-symbolizer", path=os.pathsep.join(map(str, directories)))


def _list_frames(log: str) -> list[tuple[str, int]]:
    """Return the file and the address in it of each frame of the markup in `log`."""
    modules = dict(_MODULE.findall(log))
    mappings = [
        (int(start, 16), int(size, 16), modules[module], int(offset, 16))
        for start, size, module, offset in _MAPPING.findall(log)
    ]
    # A return address is just after the call, which may be the last instruction of its function.
    return [
        (path, address - start + offset - 1)
        for address in (int(text, 16) for text in _FRAME.findall(log))
        for start, size, path, offset in mappings
        if start <= address < start + size
    ]


def _stop_symbolizer(symbolizer: subprocess.Popen[bytes]) -> None:
    symbolizer.kill()
    symbolizer.communicate()


class DiagnosticsRecorder:
    """Runs findings on `compiler` for their errors and symbolized stack traces.

    One symbolizer serves all of them, because loading the symbols costs ten times as much as a run.
    """

    def __init__(self, compiler: Compiler) -> None:
        self._compiler, self._symbolizer_path = compiler, _find_symbolizer(compiler)

    @cached_property
    def _symbolizer(self) -> subprocess.Popen[bytes]:
        """It ends with this object, or with this process, which closes its stdin."""
        symbolizer = subprocess.Popen(
            [str(self._symbolizer_path), "--output-style=JSON"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        weakref.finalize(self, _stop_symbolizer, symbolizer)
        return symbolizer

    def _describe_frame(self, path: str, address: int) -> Iterator[str]:
        """Yield the function at `address` in the file `path`, after those inlined into it."""
        queries, answers = self._symbolizer.stdin, self._symbolizer.stdout
        assert queries is not None and answers is not None
        queries.write(os.fsencode(f'"{path}" {address:#x}\n'))
        queries.flush()
        for symbol in json.loads(answers.readline()).get("Symbol") or [{}]:
            position = f"({Path(path).name}+{address:#x})"
            if symbol.get("Line"):
                position = f"{symbol['FileName']}:{symbol['Line']}"
            yield " ".join(filter(None, [symbol.get("FunctionName"), position]))

    def capture_diagnostics(self, finding: Finding) -> str:
        """Return what the regression file of `finding` prints on stderr.

        Return "" if its failure is not an error of that one run, or does not recur.
        """
        if finding.kind in (VerdictKind.MISCOMPILE, VerdictKind.HANG) or finding.printed:
            return ""
        runner, capabilities = self._compiler.runner, self._compiler.capabilities
        limits = process.Limits(
            runner.timeout or DEFAULT_TIMEOUT_SECONDS * capabilities.slowdown,
            bare_stack=self._symbolizer_path is not None,
            limit_data_segment=not capabilities.sanitized,
            confined=capabilities.confinable,
            # The finding is confirmed already, but a memory error may need a process of its own.
            use_fork_server=finding.kind != VerdictKind.CRASH
            and self._compiler.can_fork(finding.flags),
        )
        body = read_body(finding.regression).encode(errors="surrogateescape")
        result = runner.run([*QUIET_FLAGS, *finding.flags], body, limits)
        if not result.status or result.timed_out:
            return ""
        frames = _list_frames(result.stderr) if limits.bare_stack else []
        try:
            lines = [line for frame in frames for line in self._describe_frame(*frame)]
        except OSError, ValueError:
            # The symbolizer is broken. Without one, the compiler names its exported functions.
            self._symbolizer_path = None
            return self.capture_diagnostics(finding)
        trace = "".join(f"\n#{index:<2} {line}" for index, line in enumerate(lines))
        return clean_diagnostics(result.stderr) + trace
