"""Loading and evaluating one file: the step that `check`, `replay`, `reduce` and `bisect` share."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from ...reference.ir.ops import Op, collect_functions
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ...reference.ir.resources import find_elided_keys
from ...reference.reasons import Reason
from ...reference.refinement.opaque import reevaluate_as_opaque
from ...reference.refinement.verdict import Verdict, VerdictKind, make_inconclusive
from ..batching.compilation import BatchOptions
from ..batching.output_parser import OutcomeKind
from ..compilers.compiler import THREADED_FLAG, Compiler
from ..compilers.crash_parser import describe_crash
from ..loading.flags import DEFAULT_SPLIT_MARKER
from ..loading.loader import Chunk, LoadFailure, load_text
from ..loading.run_lines import OptCommand, RunPlan, plan_commands
from ..oracle.evaluation import Evaluation, EvaluationOptions, evaluate_batch
from ..oracle.model_check import ModelOptions
from ..reduce.structure import extract_function
from ..triage.failing_case import FailingCase


class Stage(Enum):
    """Where an outcome arose."""

    PLANNING = auto()
    LOADING = auto()
    ORIGINAL_TEXT = auto()  # in compiling the file in its own form, with threading on
    FUNCTION = auto()


@dataclass(frozen=True)
class FileOptions:
    """`opaque` is `--opaque`. `use_idle_timeout` reports a hang as soon as output stalls.
    `compile_original` adds the stage `ORIGINAL_TEXT` for each command that shows no failure.
    `split_marker` is the one that `--passes` requests. `check_each_pass` and `model` are as in
    `EvaluationOptions`. `validate_modules` gets the loaded modules before any is compiled."""

    opaque: bool = False
    use_idle_timeout: bool = False
    compile_original: bool = False
    split_marker: str | None = None
    check_each_pass: bool = False
    model: ModelOptions = field(default_factory=ModelOptions)
    validate_modules: Callable[[Sequence[Op]], None] | None = None


@dataclass
class FileOutcome:
    """One verdict on a file. `case` is set in the stage `FUNCTION`, whatever the verdict.

    `usage_error` is set if the file as a whole cannot be evaluated through the user's fault.
    `is_expected` marks an error that the test itself announces.
    """

    stage: Stage
    verdict: Verdict
    line: int = 1
    command: OptCommand | None = None
    case: FailingCase | None = None
    usage_error: str = ""
    is_expected: bool = False
    chunk: Chunk | None = None  # that `case` comes from


def plan_file(compiler: Compiler, text: str) -> RunPlan:
    """Return the commands that the file `text` requests of `compiler`."""
    return plan_commands(
        text,
        compiler.passes,
        compiler.capabilities.assertions,
        compiler.validate_pipeline,
        compiler.runner.flags,
    )


def find_pipelines(compiler: Compiler, text: str) -> list[Pipeline]:
    """Return the distinct pipelines of the commands that the file `text` requests."""
    return list(dict.fromkeys(command.pipeline for command in plan_file(compiler, text).commands))


def find_custom_marker(compiler: Compiler, text: str) -> str | None:
    """Return the split marker of the RUN lines in `text`, unless it is the default or absent."""
    commands = plan_commands(text, compiler.passes).commands if "split-input-file=" in text else []
    markers = (command.split_marker for command in commands)
    return next((marker for marker in markers if marker and marker != DEFAULT_SPLIT_MARKER), None)


def load_chunks(
    compiler: Compiler, text: str, name: str, split_marker: str | None, explain: bool = True
) -> list[Chunk]:
    """As `load_text`, but a file that is to be taken whole is split if it is valid only in parts."""
    chunks = load_text(compiler, text, name, split_marker, explain, name_elided=True)
    if (
        split_marker == ""
        and chunks[0].failure is LoadFailure.INVALID
        and DEFAULT_SPLIT_MARKER in text
    ):
        return load_text(compiler, text, name, None, explain, name_elided=True)
    return chunks


def evaluate_file(
    compiler: Compiler,
    text: str,
    name: str,
    pipelines: Sequence[Pipeline] | None = None,
    options: FileOptions = FileOptions(),
) -> Iterator[FileOutcome]:
    """Yield the outcomes of the file `text` under `pipelines`, or else under its own commands.

    Each command is evaluated on its own input, so one in a shell pipeline gets the outputs of the
    one before it. Evaluation is lazy by command. `name` is used in messages.
    """
    if pipelines is None:
        plan = plan_file(compiler, text)
    else:
        for pipeline in pipelines:
            compiler.validate_pipeline(pipeline)
        marker = options.split_marker or find_custom_marker(compiler, text)
        plan = RunPlan([OptCommand(pipeline, marker) for pipeline in pipelines])
    yield from _describe_problems(plan, name)

    chunks_by_marker: dict[str | None, list[Chunk]] = {}
    outputs: dict[OptCommand, list[Chunk]] = {}
    for command in plan.commands:
        marker = command.split_marker
        if marker not in chunks_by_marker:
            chunks = chunks_by_marker[marker] = load_chunks(compiler, text, name, marker)
            if options.validate_modules is not None:
                options.validate_modules([chunk.module for chunk in chunks if chunk.module])
            # In a split lit test, one invalid chunk does not make the file unusable.
            is_fatal = pipelines is not None or (len(chunks) == 1 and not command.expects_failure)
            yield from (describe_load_failure(c, is_fatal) for c in chunks if c.module is None)
        options.model.report_progress(f"compiling {name}")
        inputs = outputs[command.previous] if command.previous else chunks_by_marker[marker]
        outcomes = list(_evaluate_command(compiler, command, inputs, options))
        if any(later.previous == command for later in plan.commands):
            outputs[command] = _collect_outputs(outcomes, inputs)
        needs_original = (
            options.compile_original
            and command.previous is None
            and not command.expects_failure
            and all(chunk.module is not None for chunk in inputs)
            and not any(outcome.verdict.failed for outcome in outcomes)
        )
        if needs_original and (crash := _compile_original(compiler, command.pipeline, inputs)):
            yield FileOutcome(Stage.ORIGINAL_TEXT, Verdict(*crash), command=command)
        yield from outcomes


def _describe_problems(plan: RunPlan, name: str) -> Iterator[FileOutcome]:
    if plan == RunPlan():
        message = "has no RUN line that runs mlir-opt on it; give --passes"
        verdict = make_inconclusive(f"the file {message}")
        yield FileOutcome(Stage.PLANNING, verdict, usage_error=f"{name} {message}")
    for problem in plan.problems:
        usage_error = (
            f"{name}: {problem.message}" if problem.is_invalid and not plan.commands else ""
        )
        yield FileOutcome(
            Stage.PLANNING, make_inconclusive(problem.message), usage_error=usage_error
        )


def describe_load_failure(chunk: Chunk, is_fatal: bool) -> FileOutcome:
    """Return the outcome of a `chunk` without a module. If `is_fatal`, invalid IR is a usage error."""
    if chunk.crash is not None:
        return FileOutcome(Stage.LOADING, Verdict(*chunk.crash), chunk.line)
    is_invalid = chunk.failure is LoadFailure.INVALID
    is_expected = is_invalid and chunk.expects_error
    is_usage_error = chunk.failure is LoadFailure.REFUSED or (
        is_invalid and is_fatal and not is_expected
    )
    verdict = make_inconclusive(
        f"cannot be loaded: {chunk.error.splitlines()[0]}", Reason.INVALID_INPUT
    )
    usage_error = chunk.error if is_usage_error else ""
    return FileOutcome(
        Stage.LOADING, verdict, chunk.line, usage_error=usage_error, is_expected=is_expected
    )


def _evaluate_command(
    compiler: Compiler, command: OptCommand, chunks: Sequence[Chunk], options: FileOptions
) -> Iterator[FileOutcome]:
    loaded = [
        (chunk, chunk.module)
        for chunk in chunks
        if chunk.module is not None and (chunk.module.body.ops or len(chunks) == 1)
    ]
    pipeline, modules = command.pipeline, [module for _, module in loaded]
    results = evaluate_modules(compiler, pipeline, modules, options)
    for (chunk, _), evaluations in zip(loaded, results, strict=True):
        for program, evaluation in evaluations:
            verdict = evaluation.verdict
            expects_error = chunk.expects_error and verdict.kind == VerdictKind.INVALID_OUTPUT
            has_failed = evaluation.output is None and verdict.kind != VerdictKind.MISCOMPILE
            if expects_error or (command.expects_failure and has_failed):
                verdict = make_inconclusive("the test expects an error here", Reason.DECLINED)
            case = FailingCase(compiler, pipeline, program, evaluation, use_extended_inputs=True)
            yield FileOutcome(Stage.FUNCTION, verdict, chunk.line, command, case, chunk=chunk)


def _collect_outputs(outcomes: Sequence[FileOutcome], inputs: Sequence[Chunk]) -> list[Chunk]:
    """Return the compiled modules, each in a copy of the input chunk that it came from.

    The data of a resource that a pass created is not printed, so such a module has no successor.
    """
    chunk_by_line = {chunk.line: chunk for chunk in inputs}
    outputs = {
        outcome.case.program.module: (chunk_by_line[outcome.line], outcome.case.evaluation.output)
        for outcome in outcomes
        if outcome.case is not None and outcome.case.evaluation.output is not None
    }
    return [
        replace(chunk, module=output)
        for source, (chunk, output) in outputs.items()
        if find_elided_keys(output) <= find_elided_keys(source)
    ]


def evaluate_modules(
    compiler: Compiler,
    pipeline: Pipeline,
    modules: Sequence[Op],
    options: FileOptions = FileOptions(),
) -> list[list[tuple[Program, Evaluation]]]:
    """Return, for each of `modules`, the evaluation of each function under `pipeline`.

    If a module does not compile as a whole, each function is evaluated without the others.
    """

    def evaluate_programs(programs: list[Program]) -> list[tuple[Program, Evaluation]]:
        batching = BatchOptions(group=1, use_idle_timeout=options.use_idle_timeout)
        evaluations = dict(
            evaluate_batch(
                compiler,
                pipeline,
                programs,
                EvaluationOptions(
                    True,
                    len(programs),
                    batching=batching,
                    check_each_pass=options.check_each_pass,
                    model=options.model,
                ),
            )
        )
        return [(program, evaluations[index]) for index, program in enumerate(programs)]

    programs_by_module = [
        [Program(m, name) for name in collect_functions(m) or [""]] for m in modules
    ]
    remaining = iter(evaluate_programs([p for programs in programs_by_module for p in programs]))
    results = []
    for module, programs in zip(modules, programs_by_module, strict=True):
        evaluations = [next(remaining) for _ in programs]
        first = evaluations[0][1]
        if len(programs) > 1 and first.outcome.kind != OutcomeKind.COMPILED:
            evaluations = evaluate_programs(
                [
                    Program(extract_function(module, op), name)
                    for name, op in collect_functions(module).items()
                ]
            )
            kinds = {evaluation.verdict.kind for _, evaluation in evaluations}
            if first.verdict.failed and first.verdict.kind not in kinds:
                evaluations.append((Program(module, ""), first))
        for program, evaluation in evaluations:
            if options.opaque and evaluation.output is not None:
                evaluation.verdict = reevaluate_as_opaque(
                    evaluation.verdict, program.module, evaluation.output, program.function
                )
        results.append(evaluations)
    return results


def _compile_original(
    compiler: Compiler, pipeline: Pipeline, chunks: Sequence[Chunk]
) -> tuple[str, str] | None:
    """Return the kind and title of a crash that `chunks` cause in their own form, with threading.

    Heap corruption may show only so.
    """
    texts = [chunk.text + "\n" for chunk in chunks]
    # With a marker that the text cannot contain, the compiler sees just the chunks that we loaded.
    digest = hashlib.sha256("".join(texts).encode(errors="surrogateescape")).hexdigest()
    marker = f"//{digest}--"
    flags = [THREADED_FLAG, *pipeline.flags()]
    flags += [f"--split-input-file={marker}"] if len(chunks) > 1 else []
    result = compiler.run(flags, f"{marker}\n".join(texts))
    has_crashed = result.status < 0 and not result.timed_out
    return describe_crash(result.status, result.stderr) if has_crashed else None
