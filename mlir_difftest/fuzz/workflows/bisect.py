"""The `bisect` workflow: one file on several compilers, to find where a bug begins and ends."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...reference.errors import ToolchainError, UsageError
from ...reference.ir.printer import print_op
from ...reference.refinement.verdict import VerdictKind
from ..compilers.compiler import SPLIT_MARKER, Compiler, parse_version
from ..loading.flags import DEFAULT_SPLIT_MARKER, parse_passes_option
from ..loading.loader import load_text, read_text
from ..loading.run_lines import RunPlan, plan_commands
from ..triage.failing_case import FailingCase
from ..triage.regression_file import split_witnesses
from .replay import FileStatus, find_first_failure


@dataclass
class ReleaseResult:
    """The verdict on the file under one compiler."""

    compiler: str
    release: str
    verdict: str
    reason: str = ""

    def to_json(self) -> dict[str, str]:
        return {
            "compiler": self.compiler,
            "release": self.release,
            "verdict": self.verdict,
            "reason": self.reason,
        }


def _make_variants(text: str, name: str, compilers: Sequence[Compiler]) -> list[str]:
    """Return `text`, and its generic form from each compiler that can parse it.

    Custom forms change more often between releases than the generic form.
    """
    comments = "".join(
        line
        for line in text.splitlines(keepends=True)
        if line.lstrip().startswith("//") and DEFAULT_SPLIT_MARKER not in line
    )
    variants = [text]
    for compiler in compilers:
        modules = [chunk.module for chunk in load_text(compiler, text, name, name_elided=True)]
        if None not in modules:
            variants.append(comments + SPLIT_MARKER.join(print_op(m) for m in modules if m))
    return list(dict.fromkeys(variants))


def _evaluate_variants(
    compiler: Compiler, variants: Sequence[str], name: str, passes: str | None
) -> FileStatus:
    """Return the status of the first of `variants` that has a definite one."""
    reasons = []
    for text in variants:
        try:
            pipelines = None if passes is None else [parse_passes_option(passes, compiler.passes)]
            status = find_first_failure(compiler, text, name, pipelines)
        except (UsageError, ToolchainError) as error:
            status = str(error)
        if not isinstance(status, str):
            return status
        reasons.append(status)
    return reasons[0]


def _evaluate_release(
    compiler: Compiler, witnesses: Sequence[Sequence[str]], name: str, passes: str | None
) -> ReleaseResult:
    identity = compiler.runner.name, compiler.release
    reasons = []
    for variants in witnesses:
        status = _evaluate_variants(compiler, variants, name, passes)
        if isinstance(status, FailingCase):
            return ReleaseResult(*identity, status.verdict.kind, status.verdict.reason)
        if status is not None:
            reasons.append(status)
    if len(reasons) < len(witnesses):
        return ReleaseResult(*identity, VerdictKind.OK)
    return ReleaseResult(*identity, VerdictKind.INCONCLUSIVE, reasons[0])


def evaluate_releases(
    name: str, compilers: Sequence[Compiler], passes: str | None
) -> list[ReleaseResult]:
    """Evaluate the file `name` under `passes`, or else its RUN lines, on each of `compilers`.

    The results are oldest first. Compilers of one version, or of none, keep the order given.
    """
    text = read_text(name, compilers[0])
    if passes is None and plan_commands(text, compilers[0].passes) == RunPlan():
        raise UsageError(f"{name} has no RUN line that runs mlir-opt on it; give --passes")
    witnesses = [_make_variants(witness, name, compilers) for witness in split_witnesses(text)]
    ordered = sorted(compilers, key=lambda c: parse_version(c.capabilities.version) or (10**6,))
    return [_evaluate_release(compiler, witnesses, name, passes) for compiler in ordered]


def find_first_bad_and_fixed(
    results: Sequence[ReleaseResult],
) -> tuple[ReleaseResult | None, ReleaseResult | None]:
    """Return the first failing one of `results`, and the first `ok` one after the last failure."""
    passing = VerdictKind.OK, VerdictKind.INCONCLUSIVE
    failing = [index for index, result in enumerate(results) if result.verdict not in passing]
    if not failing:
        return None, None
    later = results[failing[-1] :]
    return results[failing[0]], next((r for r in later if r.verdict == VerdictKind.OK), None)
