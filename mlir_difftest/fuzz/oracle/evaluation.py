"""Evaluating a batch of programs: compile them, check each output, and round-trip a sample."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ...reference.dialects.atomic_kinds import use_atomic_kinds
from ...reference.errors import InternalError, Unsupported
from ...reference.interpreter.core import FULL_BUDGET, PROBE_BUDGET, Budget
from ...reference.ir.editing import is_identical
from ...reference.ir.large_literals import count_replaced_digits, replace_large_literals
from ...reference.ir.ops import Op, collect_functions
from ...reference.ir.parser import parse_module
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ...reference.reasons import Reason
from ...reference.refinement.checker import check_refinement
from ...reference.refinement.function_pair import Memos
from ...reference.refinement.verdict import Verdict, make_inconclusive
from ..batching.compilation import BatchOptions, compile_all
from ..batching.output_parser import Outcome, OutcomeKind
from ..batching.snapshots import capture_snapshots
from ..compilers.compiler import Compiler
from .attribute_loss import find_attribute_loss
from .model_check import ModelOptions
from .pass_by_pass import PassByPassCheck, PipelineResult
from .reference_run import is_reimplemented, run_reference
from .review import review_verdict
from .round_trip import RoundTripSampler, run_round_trip
from .stages import MissingSnapshots, PipelineCheck, list_required_boundaries

_parse_cached = lru_cache(maxsize=1)(parse_module)  # the functions of one module come in a row
_FUNCTION_ATTRIBUTES = (
    "sym_name",
    "sym_visibility",
    "function_type",
    "linkage",
    "arg_attrs",
    "res_attrs",
)
_MAX_ROUND_TRIP_DIGITS = 2**22  # in the large constants of one output


@dataclass(slots=True)
class FailingStage:
    """The first wrong pass as a case of its own: `program` is the IR before it."""

    pipeline: Pipeline
    program: Program
    evaluation: Evaluation


@dataclass(slots=True)
class Evaluation:
    """The verdict on one program, with the compiler's `outcome` and its parsed `output`."""

    verdict: Verdict
    outcome: Outcome
    output: Op | None = None
    reference_output: Op | None = None  # the output of the reimplemented passes
    diverged: bool = False  # both outputs are correct, but made different decisions
    # Under `check_each_pass`: the verdict on each pass, and the case of the first one that fails.
    by_pass: PipelineResult | None = None
    failing_stage: FailingStage | None = None


@dataclass
class EvaluationOptions:
    """Options of an evaluation."""

    use_extended_inputs: bool = False  # use the extended input sets
    round_trip_count: int = 0  # the minimum number of outputs that are printed and parsed back
    # If given, so is each output with an op whose form is not in this set, which then gains it.
    known_forms: set[str] | None = None
    use_reference_run: bool = False  # also run the reimplemented passes
    batching: BatchOptions = field(default_factory=BatchOptions)
    check_each_pass: bool = False  # check the IR after every pass that changes it
    model: ModelOptions = field(default_factory=ModelOptions)  # under `check_each_pass`


@dataclass(slots=True)
class _Compilation:
    """One compiled module, and the indices of the programs in it that still need a verdict."""

    program: Program
    indices: list[int]
    outcome: Outcome
    snapshots: dict[int, Op | None] = field(default_factory=dict)  # by the number of passes run
    # Under `check_each_pass`: the outcome after each pass, and whether the passes up to the first
    # one without output changed the IR.
    outcomes: list[Outcome] = field(default_factory=list)
    changes: list[bool] = field(default_factory=list)

    def add_stages(self, outcomes: list[Outcome]) -> None:
        """Record the `outcomes` of all passes. Equal outputs are parsed once."""
        self.outcomes, module, text = outcomes, self.program.module, None
        self.snapshots[0] = module
        for count, outcome in enumerate(outcomes, 1):
            output = module if outcome.text == text else _read_outcome(outcome).output
            if output is None:
                return
            self.changes.append(output is not module and not is_identical(module, output))
            module, text = output if self.changes[-1] else module, outcome.text
            self.snapshots[count] = module


def choose_budget(compiler: Compiler) -> Budget:
    """Return the limit on one interpreted run. A generated program that exceeds the smaller one
    has usually been reduced to an infinite loop."""
    return PROBE_BUDGET if compiler.use_reduced_limits else FULL_BUDGET


@dataclass
class _BatchEvaluator:
    compiler: Compiler
    pipeline: Pipeline
    programs: Sequence[Program]
    options: EvaluationOptions

    @property
    def _is_pass_by_pass(self) -> bool:
        return self.options.check_each_pass and bool(self.pipeline.passes)

    def evaluate_outputs(self) -> Iterator[tuple[int, Evaluation]]:
        """Yield verdicts as outputs arrive, and last those that need intermediate IR."""
        missing_counts = set(list_required_boundaries(self.pipeline.passes))
        if self._is_pass_by_pass:
            missing_counts.clear()
        has_boundaries, deferred = bool(missing_counts), []
        for compilation in self._compile_modules():
            if not (has_boundaries and compilation.outcome.kind == OutcomeKind.COMPILED):
                yield from self._evaluate_module(compilation, missing_counts)
            if compilation.indices:
                deferred.append(compilation)
        while deferred:
            self._capture_snapshots(deferred, sorted(missing_counts))
            missing_counts.clear()
            for compilation in deferred:
                yield from self._evaluate_module(compilation, missing_counts)
            deferred = [compilation for compilation in deferred if compilation.indices]

    def _compile_modules(self) -> Iterator[_Compilation]:
        indices_by_module: dict[Op, list[int]] = {}
        for index, program in enumerate(self.programs):
            indices_by_module.setdefault(program.module, []).append(index)
        groups = list(indices_by_module.values())
        distinct = [self.programs[indices[0]] for indices in groups]
        arguments, batching = (self.compiler, self.pipeline, distinct), self.options.batching
        if not self._is_pass_by_pass:
            for group, outcome in compile_all(*arguments, batching):
                yield _Compilation(distinct[group], groups[group], outcome)
            return
        counts = range(1, len(self.pipeline.passes) + 1)
        for group, outcomes in enumerate(capture_snapshots(*arguments, counts, batching)):
            compilation = _Compilation(distinct[group], groups[group], outcomes[counts[-1]])
            compilation.add_stages([outcomes[count] for count in counts])
            yield compilation

    def _capture_snapshots(self, compilations: Sequence[_Compilation], counts: list[int]) -> None:
        """Give each of `compilations` its IR after each of `counts` passes."""
        programs = [compilation.program for compilation in compilations]
        captured = capture_snapshots(
            self.compiler, self.pipeline, programs, counts, self.options.batching
        )
        for compilation, outcomes in zip(compilations, captured, strict=True):
            compilation.snapshots |= {n: _read_outcome(each).output for n, each in outcomes.items()}

    def _evaluate_module(
        self, compilation: _Compilation, missing_counts: set[int]
    ) -> Iterator[tuple[int, Evaluation]]:
        """Yield the verdicts that need no further snapshot; add the others' to `missing_counts`."""
        indices, compilation.indices = compilation.indices, []
        for index in indices:
            try:
                with use_atomic_kinds(self.compiler.features):
                    evaluation = self._evaluate_function(self.programs[index], compilation)
            except MissingSnapshots as error:
                missing_counts.update(error.pass_counts)
                compilation.indices.append(index)
            else:
                yield index, evaluation

    def _check_each_pass(
        self, program: Program, compilation: _Compilation, evaluation: Evaluation, memos: Memos
    ) -> None:
        """Set the verdict of `evaluation`, with its results by pass and its failing stage."""
        passes, snapshots, changes = (
            self.pipeline.passes,
            compilation.snapshots,
            compilation.changes,
        )
        last_module, error = snapshots[len(changes)], None
        assert last_module is not None
        if len(changes) < len(passes):
            error = _read_outcome(compilation.outcomes[len(changes)]).verdict
        check = PipelineCheck(
            passes,
            snapshots,
            last_module,
            program.function,
            self.options.use_extended_inputs,
            memos,
        )
        result = evaluation.by_pass = PassByPassCheck(
            self.compiler, check, changes, error, self.options.model
        ).run()
        evaluation.verdict = result.verdict
        if result.verdict.failed:
            evaluation.failing_stage = FailingStage(
                self.pipeline.replace_passes(passes[result.start : result.end]),
                Program(check.get_module(result.start), program.function)
                if result.start
                else program,
                Evaluation(
                    result.verdict, compilation.outcomes[result.end - 1], snapshots.get(result.end)
                ),
            )

    def _check_output(
        self, program: Program, compilation: _Compilation, output: Op, memos: Memos
    ) -> Verdict:
        check = PipelineCheck(
            self.pipeline.passes,
            compilation.snapshots | {0: program.module},
            output,
            program.function,
            self.options.use_extended_inputs,
            memos,
            budget=choose_budget(self.compiler),
        )
        span = 0, len(self.pipeline.passes)
        return review_verdict(self.compiler, check, span, check.run(), self.options.model)

    def _evaluate_function(self, program: Program, compilation: _Compilation) -> Evaluation:
        evaluation, memos = _read_outcome(compilation.outcome), Memos()
        try:
            if program.function and self._is_pass_by_pass:
                self._check_each_pass(program, compilation, evaluation, memos)
            elif program.function and evaluation.output is not None:
                evaluation.verdict = self._check_output(
                    program, compilation, evaluation.output, memos
                )
        except InternalError:
            if evaluation.output is None:
                raise
            # The interpreter assumes valid IR, but a compiler may print invalid IR.
            (reparsed,) = run_round_trip(self.compiler, [compilation.outcome.text])
            if reparsed.kind != OutcomeKind.INVALID_OUTPUT:
                raise
            return _evaluate_round_trip(evaluation, reparsed, program.function, False)
        if (
            self.options.use_reference_run
            and compilation.outcome.kind != OutcomeKind.REJECTED
            and is_reimplemented(self.pipeline)
        ):
            evaluation.reference_output, evaluation.diverged = run_reference(
                program, self.pipeline, evaluation.output, evaluation.verdict, memos
            )
        return evaluation


def evaluate_batch(
    compiler: Compiler, pipeline: Pipeline, programs: Sequence[Program], options: EvaluationOptions
) -> Iterator[tuple[int, Evaluation]]:
    """Run `pipeline` on `programs`, and yield each one's index and evaluation in any order.

    Programs that share a module are compiled once.
    """
    sample = RoundTripSampler(options.round_trip_count, options.known_forms)
    sampled: list[tuple[int, Evaluation]] = []
    for index, evaluation in _BatchEvaluator(
        compiler, pipeline, programs, options
    ).evaluate_outputs():
        if (
            evaluation.output is not None
            and sample.select_output(evaluation.output, evaluation.verdict)
            and count_replaced_digits(evaluation.outcome.text) <= _MAX_ROUND_TRIP_DIGITS
        ):
            sampled.append((index, evaluation))
        else:
            yield index, evaluation
    if not sampled:
        return
    texts = list(dict.fromkeys(evaluation.outcome.text for _, evaluation in sampled))
    changed_outcomes = {
        text: outcome
        for text, outcome in zip(texts, run_round_trip(compiler, texts), strict=True)
        if outcome.kind != OutcomeKind.COMPILED or outcome.text.split() != text.split()
    }
    for index, evaluation in sampled:
        if (outcome := changed_outcomes.get(evaluation.outcome.text)) is not None:
            name = programs[index].function
            with use_atomic_kinds(compiler.features):
                evaluation = _evaluate_round_trip(
                    evaluation, outcome, name, options.use_extended_inputs
                )
        yield index, evaluation


def evaluate_program(
    compiler: Compiler, pipeline: Pipeline, program: Program, options: EvaluationOptions
) -> Evaluation:
    """Run `pipeline` on one `program` and return its evaluation."""
    return next(evaluate_batch(compiler, pipeline, [program], options))[1]


_UNCHECKED = make_inconclusive("no function to check", Reason.NO_EVIDENCE)


def _read_outcome(outcome: Outcome) -> Evaluation:
    """Return the verdict that `outcome` implies by itself, with its parsed output if it has one."""
    if outcome.kind == OutcomeKind.REJECTED:
        verdict = make_inconclusive(
            f"the input is invalid: {outcome.message}", Reason.INVALID_INPUT
        )
    elif outcome.kind == OutcomeKind.DECLINED:
        message = outcome.message or "no message"
        verdict = make_inconclusive(f"a pass declined: {message}", Reason.DECLINED)
    elif outcome.kind != OutcomeKind.COMPILED:
        verdict = Verdict(outcome.kind, outcome.message, outcome.failure_signature)
    else:
        try:
            return Evaluation(
                _UNCHECKED, outcome, _parse_cached(replace_large_literals(outcome.text))
            )
        except Unsupported as error:
            verdict = make_inconclusive(str(error), error.code)
    return Evaluation(verdict, outcome)


def _summarize_code(module: Op) -> list[object]:
    """The ops of `module`, without the attributes of functions to which a parser adds defaults."""
    return [
        (
            [op.sig.texts.get(name) for name in _FUNCTION_ATTRIBUTES]
            if op.sig.info.is_function
            else op.sig,
            op.results,
            op.operands,
            [
                [(block.label, block.names, len(block.ops)) for block in region]
                for region in op.regions
            ],
        )
        for op in module.walk()
    ]


def _evaluate_round_trip(
    evaluation: Evaluation, outcome: Outcome, function_name: str, use_extended_inputs: bool
) -> Evaluation:
    """Return a failure if `outcome`, the reparsed output of `evaluation`, is invalid or differs.

    Otherwise return `evaluation`. No exemption applies to a printer or parser.
    """
    reparsed = _read_outcome(outcome)
    before, after, verdict = evaluation.output, reparsed.output, reparsed.verdict
    if before is not None and after is not None:
        is_affordable = evaluation.by_pass is None or evaluation.by_pass.is_interpretable
        has_same_code = _summarize_code(before) == _summarize_code(after)
        if is_affordable and not has_same_code and function_name in collect_functions(before):
            verdict = check_refinement(before, after, function_name, use_extended_inputs)
        if not verdict.failed:
            verdict = find_attribute_loss(before, after) or verdict
    if not verdict.failed:
        return evaluation
    reason = f"after the output is printed and parsed back: {verdict.reason}"
    verdict = replace(verdict, reason=reason, after_round_trip=True)
    return replace(reparsed, verdict=verdict, by_pass=evaluation.by_pass)
