"""The result that `check` and `compare` give for each function."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...reference.reasons import Reason
from ...reference.refinement.tolerance import ErrorSize
from ...reference.refinement.verdict import Verdict, VerdictKind
from ..oracle.formatting import format_counterexample, format_error_size, measure_counterexample
from ..oracle.pass_by_pass import PipelineResult, StageResult


@dataclass
class Result:
    """The verdict on one function, or on a whole file if `function` is empty."""

    file: str
    function: str
    verdict: str
    reason: str = ""
    code: Reason = Reason.NONE
    blame: str = ""
    line: int = 1  # the first line of the function's chunk
    passes: str = ""
    details: list[str] = field(default_factory=list)
    command: str = ""
    known_file: str | None = None  # for a failure under `--corpus`; empty if the bug is new
    bare_reason: str = ""  # `reason` without the passes that it concerns
    stages: list[StageResult] = field(default_factory=list)
    largest_error: ErrorSize | None = None
    is_preexisting: bool = False  # the baseline compiler fails too

    def format_lines(self, shows_all_stages: bool = False) -> list[str]:
        """Return the headline and the indented details.

        These have a table of stages if the verdict depends on the pass, or if `shows_all_stages`.
        """
        location = self.file + (f":{self.line}" if self.line > 1 else "")
        function = f" @{self.function}" if self.function else ""
        reason = f": {self.reason}" if self.reason else ""
        known = [f"known: {self.known_file}"] if self.known_file else []
        blame = [f"blame: {self.blame}"] if self.blame else []
        command = [f"reproduce: {self.command}"] if self.command else []
        has_failed = self.verdict not in (VerdictKind.OK, VerdictKind.INCONCLUSIVE)
        has_table = shows_all_stages or has_failed or self.reason != self.bare_reason
        table = _format_stages(self.stages) if has_table and len(self.stages) > 1 else []
        details = [*table, *known, *blame, *self.details, *command]
        return [f"{self.verdict:<12} {location}{function}{reason}", *(f"    {x}" for x in details)]

    def to_json(self) -> dict[str, Any]:
        optional = {
            "known": self.known_file,
            "largest_error": self.largest_error and self.largest_error._asdict(),
        }
        return {
            "file": self.file,
            "function": self.function,
            "verdict": self.verdict,
            "reason": self.reason,
            "blame": self.blame,
            "line": self.line,
            "passes": self.passes,
            "details": self.details,
            "command": self.command,
            "stages": [
                {"pass": each.step.name, "changed": each.is_changed, "verdict": each.verdict.kind}
                for each in self.stages
            ],
            **{key: value for key, value in optional.items() if value is not None},
        }


def _format_stages(stages: Sequence[StageResult]) -> Iterator[str]:
    width = max(len(stage.step.name) for stage in stages)
    for number, stage in enumerate(stages, 1):
        verdict, error = stage.verdict, stage.largest_error
        annotations = [
            "unchanged" if verdict.kind == "ok" and not stage.is_changed else "",
            "run natively" if stage.was_native else "",
            f"largest error {error.absolute:.2g}" if error and error.absolute else "",
            verdict.reason,
        ]
        row = f"{number:3}  {stage.step.name:<{width}}  {verdict.kind:<12}"
        yield f"{row}  {'; '.join(filter(None, annotations))}".rstrip()


def describe_passes(stages: list[StageResult], start: int, end: int) -> str:
    """Name the passes of `stages` from index `start` to `end` that may be at fault."""
    numbers = [n for n in range(start + 1, end) if stages[n - 1].is_changed] + [end]
    names = ", ".join(stages[number - 1].step.name for number in numbers)
    return (
        f"pass {end} ({names})" if len(numbers) == 1 else f"passes {numbers[0]} to {end} ({names})"
    )


def _describe_extent(verdict: Verdict, by_pass: PipelineResult) -> str:
    """Return the reason for an inconclusive `verdict`, with how far the pipeline is correct."""
    if not any(stage.is_changed for stage in by_pass.stages[: by_pass.start]):
        return verdict.reason
    last_pass = describe_passes(by_pass.stages, by_pass.end - 1, by_pass.end)
    if verdict.code is Reason.UNKNOWN_OP:
        problem = f"cannot evaluate `{verdict.reason.removeprefix('op ')}` after {last_pass}"
    elif verdict.code is Reason.DECLINED:
        problem = f"at {last_pass}, {verdict.reason}"
    else:
        problem = f"cannot evaluate the IR after {last_pass}: {verdict.reason}"
    return f"correct through pass {by_pass.start}; {problem}"


def make_result(
    file: str, function: str, verdict: Verdict, line: int = 1, by_pass: PipelineResult | None = None
) -> Result:
    """Return the result for `verdict`, with the stages of `by_pass`."""
    result = Result(
        file,
        function,
        verdict.kind,
        verdict.reason,
        verdict.code,
        line=line,
        bare_reason=verdict.reason,
    )
    if by_pass is not None:
        result.stages = by_pass.stages
        for error in filter(None, (stage.largest_error for stage in by_pass.stages)):
            result.largest_error = error.merge(result.largest_error or error)
        if verdict is by_pass.verdict and verdict.kind == VerdictKind.INCONCLUSIVE:
            result.reason = _describe_extent(verdict, by_pass)
    if (example := verdict.counterexample) is not None:
        result.details = format_counterexample(example, by_pass is not None and by_pass.is_large)
        result.largest_error = measure_counterexample(example)
    if result.largest_error is not None and result.largest_error.absolute:
        result.details.append(f"largest error: {format_error_size(result.largest_error)}")
    return result
