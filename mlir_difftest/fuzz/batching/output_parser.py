"""Builds the input of one batch process, and attributes its output to the programs."""

import re
import signal
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import accumulate
from operator import methodcaller

from ...reference.ir.pipeline import Pass, Pipeline
from ..compilers.chunks import split_chunks
from ..compilers.compiler import SNAPSHOT, SPLIT_MARKER, Compiler
from ..compilers.crash_parser import describe_crash, normalize_message
from ..compilers.process import Completed

_MAX_BUFFERED_MODULES = 24  # more modules than fit in an output buffer
_MAX_STDERR_LENGTH = 20_000

MODULE = '"builtin.module"()'
_PRINTED = re.compile(r'"builtin.module"\(\) <\{sym_name = "case(\d+)"[^\n]*?\}>(?=[^\n]*\(\{\n)')
# Printing to this file fails, which keeps the compiler from printing the whole group again.
_UNWRITABLE_PATH = "/dev/null/nowhere"
_count_lines = methodcaller("count", "\n")
_MODULE_END = " : () -> ()"
# `--dump-pass-pipeline` prints its first line once for each group that parses.
_EVENT = re.compile(
    r"^(Pass Manager with \d+ pass)"
    r"|^(?:within split at <stdin>:(\d+) offset |<stdin>):(\d+):\d+: error: (.*)"
    r"|^\S*:[\d:]* error: (.*)",
    re.MULTILINE,
)
_LOG_NOISE = re.compile(
    r"^ExecutionContext .*\n|^Pass Manager with .*\n(?:builtin|any).*\n(?: .*\n|\)\n)*\n?",
    re.MULTILINE,
)


class OutcomeKind(StrEnum):
    """How the compilation of one program ended. A finding's kind has its `VerdictKind`'s value."""

    COMPILED = "compiled"
    REJECTED = "rejected"  # the input is invalid
    FAILED = "failed"  # a diagnostic, not yet classified as DECLINED or INVALID_OUTPUT
    DECLINED = "declined"  # a pass reported an error
    INVALID_OUTPUT = "invalid-output"
    ASSERT = "assert"
    CRASH = "crash"
    HANG = "hang"


@dataclass(slots=True)
class Outcome:
    """The result of compiling one program."""

    kind: OutcomeKind
    text: str = ""  # the output, or else the compiler's stderr
    message: str = ""  # a pass may also report an error and continue
    failure_signature: str = ""  # `message` without numbers and types
    # For a crash: the programs that ran before it in its group, in case it depends on the heap.
    preceding_indices: Sequence[int] = ()

    @staticmethod
    def from_crash(result: Completed, preceding_programs: Sequence[int] = ()) -> Outcome:
        """Return the outcome for `result`, a process that crashed or timed out."""
        kind, title = _classify_crash(result) or (OutcomeKind.CRASH, "crash")
        stderr = _LOG_NOISE.sub("", result.stderr[-_MAX_STDERR_LENGTH:])
        return Outcome(OutcomeKind(kind), stderr, title, title, preceding_programs)


def _classify_crash(result: Completed) -> tuple[str, str] | None:
    if result.timed_out:
        return OutcomeKind.HANG, "does not finish"
    return describe_crash(result.status, result.stderr) if result.status else None


def is_unlocated_crash(result: Completed) -> bool:
    """Return whether `result` is a crash or timeout whose output does not show in which chunk."""
    return not result.stdout and bool(_classify_crash(result)) and not _EVENT.search(result.stderr)


def build_snapshot_flag(compiler: Compiler, pipeline: Pipeline) -> str:
    """Return the flag that runs `pipeline` on each nested module and prints it immediately."""
    inner = pipeline.replace_passes(
        [*pipeline.passes, Pass(SNAPSHOT, compiler.capabilities.snapshot)]
    )
    return (
        f"--pass-pipeline=builtin.module({inner.text()},{SNAPSHOT}{{filename={_UNWRITABLE_PATH}}})"
    )


def extract_printed_modules(output: str) -> dict[int, str]:
    """Map N to the text, without its name, of each complete module `caseN` in `output`."""
    printed = {}
    for match in _PRINTED.finditer(output):
        closing = output.find("\n})", match.end())
        if closing >= 0 and (end := output.find(_MODULE_END, closing)) >= 0:
            printed[int(match[1])] = MODULE + output[match.end() : end + len(_MODULE_END)]
    return printed


def _count_finished(group: list[int], printed: dict[int, str]) -> int:
    """Return the position in `group` after the last program that is in `printed`."""
    return next((offset for offset in range(len(group), 0, -1) if group[offset - 1] in printed), 0)


class BatchRun:
    """The input and output of one process.

    Each of `groups` lists indices into `texts` and becomes one chunk; with `nested`, the programs
    of a group are wrapped in one module.
    """

    def __init__(self, groups: list[list[int]], texts: Sequence[str], nested: bool) -> None:
        self.groups, self.nested = groups, nested
        self.pieces: list[str] = []
        self.owners: list[tuple[int, int | None]] = []  # each piece's group and program
        for number, group in enumerate(groups):
            opening = SPLIT_MARKER * bool(number) + '"builtin.module"() ({\n' * nested
            self.pieces += [opening, *[texts[i] for i in group], f"}}){_MODULE_END}\n" * nested]
            self.owners += [(number, owner) for owner in (None, *group, None)]
        self.text = "".join(self.pieces)
        self.isolated_reruns: list[int] = []  # programs to run again, each in its own chunk
        self.batched_reruns: list[int] = []  # programs to run again in groups
        self.suspects: list[int] = []  # the group of a crash that is attributed to no program
        self.errors: dict[int, str] = {}  # the first error of each program
        self.unparsed: set[int] = set()  # the groups that failed to parse
        self.unattributed: set[int] = set()  # the groups with an error outside every program

    @cached_property
    def _last_lines(self) -> list[int]:
        return list(accumulate(map(_count_lines, self.pieces)))

    def _read_errors(self, stderr: str) -> int:
        """Record the errors in `stderr`, and return how many groups the compiler tried to parse."""
        parsed = 0
        for dump, start, line, message, unattributed in _EVENT.findall(stderr):
            parsed += bool(dump)
            if dump or _UNWRITABLE_PATH in message:
                continue
            number, owner = parsed + len(self.unparsed) - 1, None
            if line:
                piece = bisect_right(self._last_lines, int(line) + int(start or 1) - 2)
                number, owner = self.owners[min(piece, len(self.owners) - 1)]
                if number >= parsed + len(self.unparsed):
                    self.unparsed.add(number)
            if number < 0:
                continue
            group = self.groups[number]
            if owner is not None or len(group) == 1:
                self.errors.setdefault(
                    group[0] if owner is None else owner, message or unattributed
                )
            else:
                self.unattributed.add(number)
        return parsed + len(self.unparsed)

    def _extract_modules(self, output: str, group: list[int]) -> dict[int, str]:
        """Return the modules in `output`, skipping an action log and what the passes print."""
        if not self.nested:
            start = output.rfind('\n"builtin.module"') + 1
            logged = not start and output.startswith("[thread")
            return {group[0]: output[start:]} if output.strip() and not logged else {}
        return extract_printed_modules(output)

    def _yield_finished(
        self, number: int, members: list[int], printed: dict[int, str], stderr: str
    ) -> Iterator[tuple[int, Outcome]]:
        """Yield the outcomes of the finished `members` of group `number`, or queue them again."""
        unparsed, is_isolated = number in self.unparsed, len(self.groups[number]) == 1
        has_attributed_error = not self.errors.keys().isdisjoint(members)
        finished_count = _count_finished(members, printed)
        for offset, index in enumerate(members):
            if index in printed:
                message = self.errors.get(index, "")
                yield index, Outcome(OutcomeKind.COMPILED, printed[index], message)
            elif offset > finished_count and not unparsed and index not in self.errors:
                # Some releases stop at a group's first failure.
                (self.batched_reruns if printed else self.isolated_reruns).append(index)
            elif (
                index in self.errors or is_isolated or not (unparsed or number in self.unattributed)
            ):
                stderr_text = (
                    _LOG_NOISE.sub("", stderr).strip()
                    if is_isolated and len(self.groups) == 1
                    else ""
                )
                message = self.errors.get(index) or stderr_text.partition("\n")[0]
                kind = OutcomeKind.REJECTED if unparsed else OutcomeKind.FAILED
                yield (
                    index,
                    Outcome(kind, stderr_text or message, message, normalize_message(message)),
                )
            else:
                (
                    self.batched_reruns
                    if unparsed and has_attributed_error
                    else self.isolated_reruns
                ).append(index)

    def parse_outcomes(self, result: Completed) -> Iterator[tuple[int, Outcome]]:
        """Yield the index and outcome of each program that `result` decides; queue the others."""
        crash, groups = _classify_crash(result), self.groups
        outputs = split_chunks(result.stdout)
        done = len(groups) if crash is None else min(len(outputs), len(groups)) - 1
        outputs += [""] * (len(groups) - len(outputs))
        read = (
            self._read_errors(result.stderr) if result.status or "error: " in result.stderr else 0
        )
        for number, (group, output) in enumerate(zip(groups[:done], outputs, strict=False)):
            yield from self._yield_finished(
                number, group, self._extract_modules(output, group), result.stderr
            )
        if crash is not None:
            # Some releases also lose the output of groups before the one that crashes.
            crashed_group = max(done, read - 1)
            for group in groups[done:crashed_group] + groups[crashed_group + 1 :]:
                (self.isolated_reruns if len(group) == 1 else self.batched_reruns).extend(group)
            yield from self._attribute_crash(
                crashed_group, outputs[crashed_group], crashed_group < read, result
            )

    def _attribute_crash(
        self, number: int, output: str, parsed: bool, result: Completed
    ) -> Iterator[tuple[int, Outcome]]:
        """Attribute a crash in group `number` to the first error-free program after the last output.

        That program may instead have failed silently, so the caller must confirm it in isolation.
        """
        group, position = self.groups[number], 0
        self.suspects = group
        if len(group) > 1:
            printed = self._extract_modules(output, group)
            finished_count = _count_finished(group, printed)
            unfinished = range(finished_count, len(group))
            position = next((i for i in unfinished if group[i] not in self.errors), -1)
            if not parsed or position < 0:
                self.isolated_reruns += group  # the parser or the cleanup crashed, on any of them
                return
            yield from self._yield_finished(number, group[:finished_count], printed, result.stderr)
            last = (
                printed[group[finished_count - 1]].removeprefix(MODULE)
                if finished_count
                else SPLIT_MARKER
            )
            if not result.stdout.endswith(last) or result.status == -signal.SIGKILL:
                # The last outputs were still in the compiler's buffer.
                self.isolated_reruns += group[finished_count : position + _MAX_BUFFERED_MODULES]
                self.batched_reruns += group[position + _MAX_BUFFERED_MODULES :]
                return
            if position > finished_count:
                # The previous program may have crashed right after its error, as a wrong fold does.
                yield from self._yield_finished(
                    number, group[finished_count : position - 1], {}, result.stderr
                )
                self.isolated_reruns += group[position - 1 : position + 1]
                self.batched_reruns += group[position + 1 :]
                return
        self.batched_reruns += group[position + 1 :]
        self.suspects = []
        yield group[position], Outcome.from_crash(result, group[:position])
