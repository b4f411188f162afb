"""Narrowing a failure in a pipeline to one pass, and in a model to a few ops."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain

from ...reference.errors import Unsupported
from ...reference.interpreter.core import Diverged, UndefinedBehavior
from ...reference.ir.large_literals import count_replaced_digits
from ...reference.ir.ops import Op
from ...reference.ir.program import Program
from ...reference.refinement.verdict import Verdict, VerdictKind
from ...reference.values.arrays import convert_to_array
from ..oracle.evaluation import Evaluation, EvaluationOptions, evaluate_program
from ..oracle.model_check import ModelOptions
from ..reduce.driver import Reducer
from ..reduce.model_slices import (
    ModelSlice,
    can_slice,
    elide_large_constants,
    generate_slices,
    observe_values,
)
from .failing_case import FailingCase

_MAX_LOOP_LANES = 2**9  # a search has many candidates, so only tiny loops are interpreted


@dataclass
class StageFault:
    """A failure that is narrowed to the passes from index `start` to `end`.

    `case` runs them on the IR before them, if they fail so. Unless `is_interpretable`, ordinary
    triage cannot evaluate it. `first_wrong_op` is the op of the input whose result is the first that
    is wrong although its operands are right, and `first_wrong_value` the verdict on that result.
    """

    case: FailingCase
    start: int
    end: int
    is_interpretable: bool = True
    first_wrong_op: Op | None = None
    first_wrong_value: Verdict | None = None


def _is_interpretable(evaluation: Evaluation) -> bool:
    return evaluation.by_pass is None or evaluation.by_pass.is_interpretable


class _FaultSearch:
    """Evaluates variants of the program of `case` up to its first wrong pass."""

    def __init__(self, case: FailingCase, options: ModelOptions, deadline: float) -> None:
        assert case.evaluation.by_pass is not None
        self.case, self.deadline, self.result = case, deadline, case.evaluation.by_pass
        self.prefix = case.pipeline.replace_passes(case.pipeline.passes[: self.result.end])
        self.report_progress = options.report_progress
        self.options = replace(
            options,
            inputs=None,
            trusted_pass_count=self.result.start,
            report_progress=lambda step: None,
        )
        if not self.result.is_interpretable:
            self.options = replace(self.options, max_loop_lanes=_MAX_LOOP_LANES)

    def find_failure(
        self, program: Program, observed: ModelSlice | None = None
    ) -> Evaluation | None:
        """Return the evaluation of `program` if it is miscompiled, on `observed` inputs if given."""
        model = self.options
        if observed is not None:
            typed = zip(observed.arguments, program.entry.body.types, strict=True)
            inputs = [convert_to_array(value.data[..., 0], t.element) for value, t in typed]
            model = replace(model, inputs=inputs)
        options = EvaluationOptions(True, check_each_pass=True, model=model)
        evaluation = evaluate_program(self.case.compiler, self.prefix, program, options)
        return evaluation if evaluation.verdict.kind == VerdictKind.MISCOMPILE else None

    def generate_failing_slices(self) -> Iterator[tuple[ModelSlice, Evaluation]]:
        """Yield each slice of the program that is miscompiled on its observed arguments."""
        program, example = self.case.program, self.case.verdict.counterexample
        if example is None or example.grid or example.vscale or not can_slice(program):
            return
        with suppress(Unsupported, UndefinedBehavior, Diverged):
            observed = observe_values(program, [each.value for each in example.inputs])
            for candidate in generate_slices(program, observed):
                if time.monotonic() > self.deadline:
                    break
                self.report_progress(f"looking for the first wrong value, at {candidate.root.name}")
                if evaluation := self.find_failure(candidate.program, candidate):
                    yield candidate, evaluation

    def shrink_slice(
        self, failing_slice: ModelSlice, evaluation: Evaluation
    ) -> tuple[Program, Evaluation]:
        """Return a variant of `failing_slice` that fails by itself, with shapes that can be interpreted
        if there is such a one."""
        program = failing_slice.program
        if (standalone := self.find_failure(program)) is None:
            program = failing_slice.bind_arguments()
            if (standalone := self.find_failure(program)) is None:
                return failing_slice.program, evaluation
        best = standalone

        def find_failing(candidates: Sequence[Program], may_be_invalid: bool) -> int | None:
            nonlocal best
            for index, candidate in enumerate(candidates):
                if _is_interpretable(best) or time.monotonic() > self.deadline:
                    reducer.deadline = 0
                    break
                if failure := self.find_failure(candidate):
                    best = failure
                    return index
            return None

        self.report_progress("shrinking the shapes of the wrong ops")
        reducer = Reducer(program, find_failing, self.deadline)
        return reducer.simplify(), best


def _isolate_stage(case: FailingCase) -> StageFault:
    """A pass may depend on state that an earlier one left in the compiler; then all are kept."""
    result, stage = case.evaluation.by_pass, case.evaluation.failing_stage
    assert result is not None and stage is not None
    isolated = replace(case)
    isolated.adopt(stage.evaluation, stage.program, stage.pipeline)
    fault = StageFault(isolated, result.start, result.end, _is_interpretable(case.evaluation))
    if result.start and case.verdict.kind != VerdictKind.HANG:
        rerun = case.compiler.run(stage.pipeline.flags(), stage.program.text())
        if bool(rerun.status) != (stage.evaluation.output is None):
            prefix = case.pipeline.replace_passes(case.pipeline.passes[: result.end])
            isolated.adopt(stage.evaluation, case.program, prefix)
    return fault


def narrow_fault(case: FailingCase, options: ModelOptions, deadline: float) -> StageFault:
    """Narrow the failure of `case`, which was checked under `options`, until `deadline`."""
    result, evaluation = case.evaluation.by_pass, case.evaluation
    if result is None or evaluation.failing_stage is None:
        return StageFault(case, 0, len(case.pipeline.passes))
    if case.verdict.kind != VerdictKind.MISCOMPILE:
        fault = _isolate_stage(case)
        fault.is_interpretable = True  # no value is compared
        if count_replaced_digits(fault.case.program.format_body()):
            fault.case.try_replace(elide_large_constants(fault.case.program))
        return fault
    needs_slice = not _is_interpretable(evaluation) or options.inputs is not None
    search = _FaultSearch(case, options, deadline)
    slices = search.generate_failing_slices()
    failing_slice = next(slices, None) if needs_slice or len(result.stages) > 1 else None
    if failing_slice is None:
        return _isolate_stage(case)
    for each in chain([failing_slice], slices) if needs_slice else ():
        program, evaluation = search.shrink_slice(*each)
        case = replace(case, pipeline=search.prefix, program=program, evaluation=evaluation)
        stage = evaluation.failing_stage
        # Among several suspects, only the interpreter can tell; another slice may shrink further.
        if _is_interpretable(evaluation) or (stage and len(stage.pipeline.passes) == 1):
            break
    fault = _isolate_stage(case)
    fault.first_wrong_op, fault.first_wrong_value = failing_slice[0].root, failing_slice[1].verdict
    return fault
