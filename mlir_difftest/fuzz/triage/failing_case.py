"""A failing case under triage. It is only ever replaced by a case with the same failure."""

import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...reference.dialects.atomic_kinds import use_atomic_kinds
from ...reference.errors import InternalError
from ...reference.ir.memref_editing import get_shaped_type, uses_buffers
from ...reference.ir.ops import UNREALIZED_CAST, Op, collect_functions
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ...reference.ir.types import Type
from ...reference.reasons import Reason
from ...reference.refinement.checker import check_refinement
from ...reference.refinement.verdict import Verdict, VerdictKind
from ...reference.values.value import POISON, Value
from ..batching.compilation import DEFAULT_GROUP_SIZE, BatchOptions
from ..compilers.compiler import Compiler
from ..compilers.crash_parser import CRASH_KINDS
from ..oracle.evaluation import (
    Evaluation,
    EvaluationOptions,
    choose_budget,
    evaluate_batch,
    evaluate_program,
)
from ..oracle.stages import PipelineCheck
from ..reduce.driver import Reducer
from .signature import classify_failure

_ROUND_TRIP_BATCH_SIZE, _SIMPLIFY_BATCH_SIZE = 4, 6


def check_output(
    compiler: Compiler,
    pipeline: Pipeline,
    program: Program,
    output: Op,
    use_extended_inputs: bool = False,
    edit_input: Callable[[Value, Type], Value] | None = None,
) -> Verdict:
    """Compare `program` with its `output` from `pipeline` again, without running `compiler`."""
    snapshots = dict.fromkeys(range(len(pipeline.passes))) | {0: program.module}
    check = PipelineCheck(
        pipeline.passes,
        snapshots,
        output,
        program.function,
        use_extended_inputs,
        edit_input=edit_input,
        budget=choose_budget(compiler),
    )
    with use_atomic_kinds(compiler.features):
        return check.run()


def _is_always_undefined(compiler: Compiler, module: Op) -> bool:
    verdicts = (check_refinement(module, module, name) for name in collect_functions(module))
    try:
        with use_atomic_kinds(compiler.features):
            return any(verdict.code is Reason.SOURCE_UNDEFINED for verdict in verdicts)
    except InternalError:
        # A compiler that crashes before its verifier has run also crashes on invalid programs.
        return True


def _is_cast_to_another_shape(op: Op) -> bool:
    types = map(get_shaped_type, (*op.sig.ins, *op.sig.outs))
    return op.name == UNREALIZED_CAST and len({t.shape for t in types if t.kind == "tensor"}) > 1


def _may_be_defined(compiler: Compiler, module: Op) -> bool:
    """A cast to another shape has no meaning, but keeps the interpreter from showing that."""
    has_cast = any(map(_is_cast_to_another_shape, module.walk()))
    return not (has_cast or _is_always_undefined(compiler, module))


def _expects_only_poison(verdict: Verdict) -> bool:
    expected = verdict.counterexample.expected if verdict.counterexample else ()
    return bool(expected) and all((snapshot.definedness == POISON).all() for snapshot in expected)


@dataclass
class FailingCase:
    """A `program` that fails under `pipeline`, with its `evaluation` and the limits of triage."""

    compiler: Compiler
    pipeline: Pipeline
    program: Program
    evaluation: Evaluation
    deadline: float = float("inf")  # in `time.monotonic()` seconds
    use_extended_inputs: bool = False  # only the extended inputs show the failure
    # A further condition on every candidate, such as being correct on a baseline compiler.
    guard: Callable[[Program, Pipeline], bool] = lambda program, pipeline: True
    confirm_in_isolation: bool = False  # a candidate must also fail in a process of its own
    # If set, a miscompiled candidate must also be wrong on inputs that this function has edited.
    edit_input: Callable[[Value, Type], Value] | None = None

    @property
    def verdict(self) -> Verdict:
        return self.evaluation.verdict

    @property
    def needs_round_trip(self) -> bool:
        """Whether the failure shows only after the output is printed and parsed back."""
        return self.verdict.after_round_trip

    @property
    def is_past_deadline(self) -> bool:
        return time.monotonic() > self.deadline

    def _make_options(self, batching: BatchOptions, program_count: int = 1) -> EvaluationOptions:
        if self.verdict.kind == VerdictKind.INVALID_OUTPUT:
            # The process that classified this diagnostic may have been another.
            self.compiler.state.from_verifier[self.verdict.failure_signature] = True
        batching.use_idle_timeout = (
            self.compiler.use_reduced_limits or self.verdict.kind == VerdictKind.HANG
        )
        return EvaluationOptions(
            self.use_extended_inputs, program_count * self.needs_round_trip, batching=batching
        )

    def has_same_failure_signature(self, other: Evaluation) -> bool:
        """Return whether `other` is a failure of the same kind, with the same class of symptom."""
        first, second = (
            (verdict.kind, classify_failure(verdict.kind, verdict.failure_signature))
            for verdict in (self.verdict, other.verdict)
        )
        return first == second

    def has_same_failure(self, other: Evaluation) -> bool:
        """Like `has_same_failure_signature`, but a diagnostic or crash title must be equal in full."""
        first, second = self.verdict, other.verdict
        if first.kind == VerdictKind.MISCOMPILE:
            is_same_path = first.after_round_trip == second.after_round_trip
            # On buffers, an op that uses poison and a wrong store are often two bugs of one pass.
            is_same_fault = bool(first.op_name) == bool(second.op_name) or not uses_buffers(
                self.program.module
            )
            return is_same_path and is_same_fault and self.has_same_failure_signature(other)
        return (first.kind, first.stored_failure_signature) == (
            second.kind,
            second.stored_failure_signature,
        )

    def run(
        self,
        program: Program | None = None,
        pipeline: Pipeline | None = None,
        flags: Sequence[str] = (),
    ) -> Evaluation:
        """Evaluate the case with another `program` or `pipeline`, or with extra `flags`."""
        options = self._make_options(BatchOptions(flags=flags))
        return evaluate_program(
            self.compiler, pipeline or self.pipeline, program or self.program, options
        )

    def run_batch(self, programs: Sequence[Program]) -> list[Evaluation]:
        """Evaluate `programs`, any of which may be invalid, in one batch."""
        options = self._make_options(BatchOptions(1, classify_diagnostics=False), len(programs))
        evaluations = dict(evaluate_batch(self.compiler, self.pipeline, programs, options))
        return [evaluations[index] for index in range(len(programs))]

    def run_logged(self, pipeline: Pipeline | None = None) -> tuple[Evaluation, str]:
        """Like `run`, and also return the compiler's action log."""
        logs: list[str] = []
        options = self._make_options(BatchOptions(logs=logs))
        return evaluate_program(
            self.compiler, pipeline or self.pipeline, self.program, options
        ), logs[0]

    def adopt(
        self,
        evaluation: Evaluation,
        program: Program | None = None,
        pipeline: Pipeline | None = None,
    ) -> None:
        """Replace the judgement, and the `program` and `pipeline` if given, without any check."""
        self.evaluation = evaluation
        self.program = program or self.program
        self.pipeline = pipeline or self.pipeline

    def try_replace(self, program: Program | None = None, pipeline: Pipeline | None = None) -> bool:
        """Adopt `program` and `pipeline` if they have the same failure. Return whether they do."""
        evaluation = self.run(program, pipeline)
        if not self._is_acceptable(evaluation, program or self.program, pipeline or self.pipeline):
            return False
        self.adopt(evaluation, program, pipeline)
        return True

    def try_quick_inputs(self) -> None:
        """Stop using the extended inputs if the quick ones show the failure."""
        output = self.evaluation.output
        if (
            self.verdict.kind != VerdictKind.MISCOMPILE
            or output is None
            or check_output(self.compiler, self.pipeline, self.program, output).failed
        ):
            self.use_extended_inputs = False

    def _is_acceptable(self, evaluation: Evaluation, program: Program, pipeline: Pipeline) -> bool:
        if not self.has_same_failure(evaluation):
            return False
        if self.verdict.kind != VerdictKind.MISCOMPILE:
            # A crash on a well-defined program must not turn into one on an undefined program.
            is_new = program is not self.program and _is_always_undefined(
                self.compiler, program.module
            )
            if is_new and _may_be_defined(self.compiler, self.program.module):
                return False
        elif _expects_only_poison(evaluation.verdict) and not _expects_only_poison(self.verdict):
            return False  # a program that computes nothing is an unconvincing reproducer
        elif self.edit_input and evaluation.output:
            arguments = self.compiler, pipeline, program, evaluation.output
            if not check_output(*arguments, self.use_extended_inputs, self.edit_input).failed:
                return False
        return self.guard(program, pipeline)

    def _find_failing_candidate(
        self, programs: Sequence[Program], may_be_invalid: bool
    ) -> int | None:
        group_size = (
            1 if may_be_invalid or self.verdict.kind == VerdictKind.HANG else DEFAULT_GROUP_SIZE
        )
        options = self._make_options(
            BatchOptions(group_size, classify_diagnostics=False), len(programs)
        )
        for index, evaluation in evaluate_batch(self.compiler, self.pipeline, programs, options):
            if self._is_acceptable(evaluation, programs[index], self.pipeline):
                if self.confirm_in_isolation:
                    evaluation = self.run(programs[index])
                    if not self.has_same_failure(evaluation):
                        continue
                self.evaluation = evaluation
                return index
            if self.is_past_deadline:
                break
        return None

    def _make_reducer(self, first_batch_size: int = sys.maxsize) -> Reducer:
        # Only a miscompile is tied to one function.
        function = self.program.function if self.verdict.kind == VerdictKind.MISCOMPILE else ""
        program = Program(self.program.module, function)
        # A round trip does not stop at its first failure, and each crash costs a process.
        first_batch_size = _ROUND_TRIP_BATCH_SIZE if self.needs_round_trip else first_batch_size
        return Reducer(program, self._find_failing_candidate, self.deadline, first_batch_size)

    def shrink(self) -> None:
        """Remove ops from the program while it has the same failure."""
        self.program = self._make_reducer().shrink()

    def simplify_program(self) -> None:
        """Simplify types, constants and attributes while the program has the same failure."""
        # Each candidate needs a chunk of its own, and only a crash spares the later ones.
        is_crash = self.verdict.kind in CRASH_KINDS
        self.program = self._make_reducer(
            sys.maxsize if is_crash else _SIMPLIFY_BATCH_SIZE
        ).simplify()
