"""The `replay` workflow: running regression files."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path

from ...reference.errors import ParseError, UsageError
from ...reference.ir.parser import parse_module
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ...reference.refinement.verdict import VerdictKind
from ..batching.output_parser import OutcomeKind
from ..compilers.compiler import Compiler
from ..loading.loader import find_mlir_files, read_text
from ..oracle.evaluation import EvaluationOptions, evaluate_program
from ..system.executors import open_pool
from ..system.paths import get_data_directory
from ..triage.failing_case import FailingCase
from ..triage.regression_file import Header, read_body, read_header, split_witnesses
from .compiler_handle import CompilerHandle, resolve_compiler
from .file_evaluation import FileOptions, FileOutcome, evaluate_file

_MIN_FILES_PER_WORKER = 25  # fewer take less time than starting the worker
_FLAKY_RUN_COUNT = 3

# A file's failure; or why its status cannot be determined; or None if it passes.
type FileStatus = FailingCase | str | None


class ReplayStatus(StrEnum):
    """The values appear in JSON output."""

    STILL_FAILS = "still-fails"
    FIXED = "fixed"
    REGRESSED = "regressed"
    NOT_APPLICABLE = "not-applicable"


@dataclass
class Replay:
    file: str
    status: ReplayStatus
    verdict: str = VerdictKind.INCONCLUSIVE
    reason: str = ""
    title: str = ""

    def to_json(self) -> dict[str, str]:
        return {
            "file": self.file,
            "status": self.status,
            "verdict": self.verdict,
            "reason": self.reason,
            "title": self.title,
        }


def find_corpus_files(directories: Sequence[str], with_shipped: bool) -> list[Path]:
    """Return the files in `directories`, and with `with_shipped` those of the shipped corpus."""
    for directory in directories:
        if not Path(directory).exists():
            raise UsageError(f"{directory} does not exist")
    return find_mlir_files([*directories, *[str(get_data_directory("corpus"))] * with_shipped])


def _expects_hang(compiler: Compiler, header: Header) -> bool:
    """Whether `header` records a hang, or an assertion that this release build is known to run
    past. Those need not be waited out; a hang that would be a regression is."""
    lacks_assertion = (
        header.kind == VerdictKind.ASSERT
        and compiler.release in header.releases
        and not compiler.capabilities.assertions
    )
    is_recorded = header.kind == VerdictKind.HANG or lacks_assertion
    return is_recorded and not header.is_fixed_in(compiler.capabilities.version)


def _shows_fix(outcome: FileOutcome, compares_values: bool) -> bool:
    """A pass may decline its input, and a crash is fixed once the file compiles."""
    if outcome.case is None:
        return False
    has_declined = outcome.case.evaluation.outcome.kind == OutcomeKind.DECLINED
    return outcome.verdict.kind == VerdictKind.OK or has_declined or not compares_values


def _find_verifier_crash(compiler: Compiler, text: str) -> FailingCase | None:
    """Return the case of the file `text`, on which `compiler` crashes, if it is in generic form."""
    try:
        program = Program(parse_module(read_body(text)), "")
    except ParseError:
        return None
    evaluation = evaluate_program(compiler, Pipeline(), program, EvaluationOptions())
    return (
        FailingCase(compiler, Pipeline(), program, evaluation)
        if evaluation.verdict.failed
        else None
    )


def find_first_failure(
    compiler: Compiler, text: str, name: str, pipelines: Sequence[Pipeline] | None = None
) -> FileStatus:
    """Return the status of the file `text` under `pipelines`, or else under its RUN lines.

    A file that is marked flaky is run several times, and passing does not show that it is fixed.
    """
    header = read_header(text, name)
    options = FileOptions(use_idle_timeout=_expects_hang(compiler, header))
    compares_values = "| mlir-difftest compare" in text or not header.kind
    reasons = []
    for _ in range(_FLAKY_RUN_COUNT if header.flaky else 1):
        for outcome in evaluate_file(compiler, text, name, pipelines or None, options):
            if outcome.verdict.failed and outcome.case is not None:
                return outcome.case
            if outcome.verdict.failed and (case := _find_verifier_crash(compiler, text)):
                return case
            if not outcome.is_expected and not _shows_fix(outcome, compares_values):
                reasons.append(outcome.verdict.reason)
    if header.flaky:
        reasons.append(f"it is flaky, so {_FLAKY_RUN_COUNT} passing runs do not show a fix")
    return reasons[0] if reasons else None


def evaluate_witnesses(
    compiler: Compiler, text: str, name: str, pipelines: Sequence[Pipeline] | None = None
) -> FileStatus:
    """As `find_first_failure`, over all witnesses in `text`: the file fails if any of them fails, and
    otherwise passes if any of them passes. An assertion can pass only on a build that has them."""
    statuses: list[str | None] = []
    for witness in split_witnesses(text):
        status = find_first_failure(compiler, witness, name, pipelines)
        if isinstance(status, FailingCase):
            return status
        needs_assertions = read_header(witness, name).kind == VerdictKind.ASSERT
        if status is None and needs_assertions and not compiler.capabilities.assertions:
            status = "it passes, but this build has no assertions"
        statuses.append(status)
    is_flaky = any(read_header(witness, name).flaky for witness in split_witnesses(text))
    return None if None in statuses and not is_flaky else next(filter(None, statuses))


def replay_file(compiler: Compiler, path: Path) -> Replay:
    """Run the regression file `path`. A failure that it does not record for this release regressed."""
    file = str(path)
    text = read_text(file, compiler)
    header = read_header(text, file)
    status = evaluate_witnesses(compiler, text, file)
    if status is None:
        return Replay(file, ReplayStatus.FIXED, VerdictKind.OK, title=header.title)
    if isinstance(status, str):
        return Replay(file, ReplayStatus.NOT_APPLICABLE, reason=status, title=header.title)
    is_recorded = header.kind and not header.is_fixed_in(compiler.capabilities.version)
    replay_status = ReplayStatus.STILL_FAILS if is_recorded else ReplayStatus.REGRESSED
    return Replay(file, replay_status, status.verdict.kind, status.verdict.reason, header.title)


def _replay_in_worker(handle: CompilerHandle, path: Path) -> Replay:
    return replay_file(resolve_compiler(handle, use_reduced_limits=False), path)


def replay_files(compiler: Compiler, paths: Sequence[Path], jobs: int) -> Iterator[Replay]:
    """Yield the result of each of `paths`, in order, using up to `jobs` processes."""
    handle = CompilerHandle.from_compiler(compiler)
    with closing(open_pool(min(jobs, len(paths) // _MIN_FILES_PER_WORKER), None)) as pool:
        results = [pool.submit(partial(_replay_in_worker, handle, path)) for path in paths]
        yield from (get_result() for get_result in results)
