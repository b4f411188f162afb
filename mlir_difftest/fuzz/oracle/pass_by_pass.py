"""Checking every pass of a pipeline that changes the IR, and naming the first wrong one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...reference.ir.ops import is_public
from ...reference.ir.pipeline import Pass
from ...reference.reasons import Reason
from ...reference.refinement.function_pair import get_symbol_scope
from ...reference.refinement.tolerance import ErrorSize
from ...reference.refinement.verdict import OK, Verdict, VerdictKind, make_inconclusive
from ..compilers.compiler import Compiler
from .model_check import ModelCheck, ModelOptions
from .review import review_verdict
from .stages import PipelineCheck, list_required_boundaries

_AFTER_FAILURE = make_inconclusive("not checked: an earlier pass is wrong", Reason.NO_EVIDENCE)
_NOT_RUN = make_inconclusive("not run", Reason.DECLINED)


@dataclass(slots=True)
class StageResult:
    """The verdict on one pass. A pass that changes nothing is `ok`."""

    step: Pass
    is_changed: bool
    verdict: Verdict
    was_native: bool = False
    largest_error: ErrorSize | None = None  # measured on fixed inputs, and under a tolerance


@dataclass(slots=True)
class PipelineResult:
    """The verdict on a whole pipeline, and on each of its passes.

    A `verdict` other than `ok` is about the passes from index `start` to `end`, exclusive. Those
    are several if the IR between them cannot be evaluated, or if they are wrong only together.
    """

    verdict: Verdict
    stages: list[StageResult]
    start: int = 0
    end: int = 0
    is_large: bool = False  # the function was checked on a few fixed inputs, for its size

    @property
    def is_interpretable(self) -> bool:
        """Whether the interpreter alone can check the function thoroughly."""
        return not (self.is_large or any(stage.was_native for stage in self.stages))


class PassByPassCheck:
    """The check of one function after each pass.

    `check` has all snapshots up to the pass that ends the compilation with the verdict
    `compiler_error`, if there is one. `changes` says of each earlier pass whether it changed the IR.
    """

    def __init__(
        self,
        compiler: Compiler,
        check: PipelineCheck,
        changes: Sequence[bool],
        compiler_error: Verdict | None,
        options: ModelOptions,
    ) -> None:
        self.check, self.changes, self.compiler_error = check, changes, compiler_error
        self.compiler = compiler
        self._model = ModelCheck(check, options, sum(changes))

    def run(self) -> PipelineResult:
        passes = self.check.passes
        stages = [
            StageResult(step, is_changed, _AFTER_FAILURE if is_changed else OK)
            for step, is_changed in zip(passes, self.changes, strict=False)
        ]
        result = PipelineResult(OK, stages, is_large=self._model.is_large)
        for start, end, verdict in self._check_stages():
            stage, model = stages[end - 1], self._model
            stage.verdict, stage.was_native = verdict, model.was_native
            stage.largest_error = model.tolerance.largest_error
            is_confirmed = verdict.kind == VerdictKind.OK and start <= result.start
            if verdict.failed or is_confirmed or result.verdict.kind == VerdictKind.OK:
                result.verdict, result.start, result.end = verdict, start, end
        if not result.verdict.failed and self.check.use_extended_inputs:
            self._check_composition(result)
        if (error := self.compiler_error) is not None:
            if not result.verdict.failed and (error.failed or result.verdict.kind == OK.kind):
                result.verdict, result.start, result.end = error, len(stages), len(stages) + 1
            verdicts = [error, *[_NOT_RUN] * len(passes)]
            remaining = zip(passes[len(stages) :], verdicts, strict=False)
            stages += [StageResult(step, False, verdict) for step, verdict in remaining]
        return result

    def _check_composition(self, result: PipelineResult) -> None:
        """Compare the last stage that allows it with the input, thoroughly.

        A pass may break a precondition of a later one, so that each is right alone but not both.
        And the stages of a large function have not had special values yet.
        """
        model = self._model
        ends = [
            count
            for count, stage in enumerate(result.stages, 1)
            if stage.is_changed
            and stage.verdict.kind == VerdictKind.OK
            and not stage.was_native
            and model.allows_extended_inputs(count)
        ]
        boundaries = list_required_boundaries(self.check.passes)
        start = max((index for index in boundaries if ends and index < ends[-1]), default=0)
        ends = [end for end in ends if end > start]
        if len(ends) < (1 if model.is_large else 2):
            return
        model.options.report_progress(f"checking @{self.check.function_name} on special values")
        end_to_end = start, ends[-1], self._check_span(start, ends[-1], uses_extended_inputs=True)
        if not end_to_end[2].failed:
            return
        unchecked = ends if model.is_large else []
        singles = (
            (n - 1, n, self._check_span(n - 1, n, uses_extended_inputs=True)) for n in unchecked
        )
        result.start, result.end, result.verdict = next(
            (s for s in singles if s[2].failed), end_to_end
        )
        result.stages[result.end - 1].verdict = result.verdict

    def _check_stages(self) -> Iterator[tuple[int, int, Verdict]]:
        """Yield the verdict on each changed stage with its span of passes, up to a failure.

        A stage is compared with the last one that could be evaluated, and if that decides nothing,
        with its predecessor.
        """
        ends = [count for count, is_changed in enumerate(self.changes, 1) if is_changed]
        if not ends and self.compiler_error is None:
            yield 0, len(self.changes), self._check_span(0, len(self.changes))
        boundaries = list_required_boundaries(self.check.passes)
        evaluated = previous = last_source = None
        for end in ends:
            start = end - 1
            if evaluated is None or evaluated == previous or start in boundaries:
                evaluated = start
            verdict = self._check_span(evaluated, end)
            if verdict.code is Reason.SOURCE_UNDEFINED and last_source is not None:
                # A stage may be defined only for arguments as the earlier IR passes them.
                evaluated, verdict = last_source, self._check_span(last_source, end)
            elif evaluated != start and verdict.kind != VerdictKind.OK:
                adjacent = self._check_span(start, end)
                if adjacent.failed or (adjacent.kind == VerdictKind.OK and not verdict.failed):
                    verdict, evaluated = adjacent, start
            yield evaluated, end, verdict
            if verdict.failed:
                return
            if verdict.kind == VerdictKind.OK:
                evaluated, last_source = end, evaluated
            elif verdict.code is Reason.EXEMPTED:
                evaluated, last_source = end, None
            previous = end

    def _check_span(self, start: int, end: int, uses_extended_inputs: bool = False) -> Verdict:
        check = self.check
        if self._is_private(start) and not self._is_private(0):
            start = 0  # a pass may assume that it sees all callers, which the user's file does not
        self._model.options.report_progress(
            f"checking @{check.function_name} after pass {end} of {len(check.passes)}, "
            f"{check.passes[end - 1].name}"
        )
        check_span = (
            self._model.check_thoroughly if uses_extended_inputs else self._model.check_span
        )
        verdict = check_span(start, end)
        return review_verdict(self.compiler, check, (start, end), verdict, self._model.options)

    def _is_private(self, pass_count: int) -> bool:
        name = self.check.function_name
        symbols = get_symbol_scope(self.check.get_module(pass_count), name)
        function = symbols.get(name.rpartition("::")[2])
        return function is not None and not is_public(function)
