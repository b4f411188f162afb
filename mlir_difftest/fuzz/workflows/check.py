"""The `check` and `compare` workflows: a result for each function of a user's file."""

import shlex
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from ...reference.dialects.atomic_kinds import use_atomic_kinds
from ...reference.errors import UsageError
from ...reference.ir.large_literals import scope_large_literals
from ...reference.ir.ops import Op, collect_functions, is_public
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ...reference.reasons import Reason
from ...reference.refinement.opaque import find_reachable_elided_keys, reevaluate_as_opaque
from ...reference.refinement.verdict import Verdict, VerdictKind, make_inconclusive
from ..compilers.compiler import Compiler
from ..loading.compiler_setup import format_compare_options
from ..loading.flags import DEFAULT_SPLIT_MARKER, parse_passes_option, parse_split_marker
from ..loading.loader import find_mlir_files, load_text, read_text, split_text
from ..loading.locations import find_location
from ..loading.run_lines import OptCommand
from ..native.model_runner import ModelRunner
from ..oracle.baseline import BaselineComparison, compare_with_baseline
from ..oracle.formatting import format_first_difference
from ..oracle.model_check import ModelOptions, convert_inputs
from ..oracle.pass_by_pass import PassByPassCheck
from ..oracle.stages import make_unknown_pass_check
from ..triage import regression_file
from ..triage.failing_case import FailingCase
from .file_evaluation import (
    FileOptions,
    FileOutcome,
    Stage,
    describe_load_failure,
    evaluate_file,
    find_custom_marker,
)
from .results import Result, describe_passes, make_result

if TYPE_CHECKING:
    from ..triage.blame import Blame
    from ..triage.model_fault import StageFault

_BLAME_SECONDS = 3
_NARROWING_SECONDS, _LARGE_NARROWING_SECONDS = 10, 60
_MATCH_SECONDS = 30


@dataclass(frozen=True)
class CheckOptions:
    """The options of `check` and `compare`; the latter has no corpus and no baseline.

    `inputs` are the arguments, in order, and `input_files` their origin, for the command that
    reproduces a failure. `report_progress` is told of each step that begins.
    """

    opaque: bool = False
    inputs: Sequence[ArrayLike] | None = None
    rtol: float = 0.0
    atol: float = 0.0
    counterexample_directory: Path | None = None
    corpus_directories: Sequence[str] = ()
    baseline: Compiler | None = None
    report_progress: Callable[[str], None] = lambda step: None
    input_files: Sequence[str] = ()


def _describe_elided_constants(program: Program, verdict: Verdict) -> list[str]:
    if verdict.counterexample and find_reachable_elided_keys(program.module, program.function):
        return ["elided constants have the same pseudo-random contents on both sides"]
    return []


def _find_blame(case: FailingCase) -> Blame:
    """Reduce `case` in place for a few seconds, and return the code that it blames."""
    from ..triage.blame import Blame, Role, isolate_pass, localize_failure

    if case.verdict.kind == VerdictKind.HANG:
        return Blame(Role.PASS, "+".join(case.pipeline.names))
    case.deadline = time.monotonic() + _BLAME_SECONDS
    case.try_quick_inputs()
    isolate_pass(case)
    case.shrink()
    return localize_failure(case)


def _format_reproduction(
    compiler: Compiler,
    file: str,
    text: str,
    command: OptCommand,
    verdict: Verdict,
    options: CheckOptions,
) -> str:
    """Return a shell command that fails while `command` gives `verdict` on `file`."""
    marker = command.split_marker
    split_flags = []
    if marker and marker != DEFAULT_SPLIT_MARKER:
        split_flags = [f"--split-input-file={marker}", f"--output-split-marker={marker}"]
    elif marker != "" and len(split_text(text, marker)) > 1:
        split_flags = ["--split-input-file"]
    tool, input_path, steps = compiler.command, shlex.quote(file), []
    for index, earlier in enumerate(command.chain[:-1]):
        flags, output_path = (
            shlex.join([*earlier.pipeline.flags(), *split_flags]),
            f"stage{index + 1}.mlir",
        )
        steps.append(f"{tool} {input_path} {flags} > {output_path}")
        input_path = output_path
    is_round_trip = verdict.after_round_trip
    last_flags = [*command.pipeline.flags(), *split_flags]
    comparison = [f"--input={path}" for path in options.input_files]
    comparison += [f"--{k}={v}" for k, v in (("rtol", options.rtol), ("atol", options.atol)) if v]
    compare_options = format_compare_options(compiler) + f" {shlex.join(comparison)}".rstrip()
    steps.append(
        regression_file.format_command(
            last_flags, verdict.kind, is_round_trip, input_path, tool, compare_options, verdict.code
        )
    )
    return " && ".join(steps)


def _report_outcome(file: str, outcome: FileOutcome) -> Result:
    case = outcome.case
    function, by_pass = (case.program.function, case.evaluation.by_pass) if case else ("", None)
    result = make_result(file, function, outcome.verdict, outcome.line, by_pass)
    if outcome.command is not None:
        result.passes = str(outcome.command.pipeline)
        if outcome.stage is Stage.ORIGINAL_TEXT:
            result.blame = "+".join(outcome.command.pipeline.names)
    elif outcome.verdict.failed:
        result.blame = "parser or verifier"
    return result


class _Session:
    """One run of `check` or `compare` with `compiler` and `options`."""

    def __init__(self, compiler: Compiler, options: CheckOptions) -> None:
        for name, value in (("rtol", options.rtol), ("atol", options.atol)):
            if not 0 <= value < np.inf:
                raise UsageError(f"{name} must be a finite number of at least 0, not {value}")
        self.compiler, self.options = compiler, options
        self._counterexample_numbers = count(1)
        self._find_known_file: Callable[[FailingCase], str] | None = None
        if options.corpus_directories:
            from .known_bugs import KnownBugs
            from .replay import find_corpus_files

            corpus = find_corpus_files(options.corpus_directories, with_shipped=False)
            self._find_known_file = KnownBugs(compiler, corpus).find_match

    @cached_property
    def _model(self) -> ModelOptions:
        options = self.options
        return ModelOptions(
            None if options.inputs is None else [*map(np.asarray, options.inputs)],
            options.rtol,
            options.atol,
            ModelRunner(self.compiler),
            report_progress=options.report_progress,
        )

    def require_matching_inputs(self, modules: Iterable[Op]) -> None:
        """Raise `UsageError` if there are inputs, and they fit no function of `modules`."""
        if (inputs := self._model.inputs) is None:
            return
        errors = []
        for function in (f for module in modules for f in collect_functions(module).values()):
            try:
                convert_inputs(inputs, function)
            except UsageError as error:
                errors.append((not is_public(function), str(error)))
            else:
                return
        if errors:
            raise UsageError(f"the inputs fit no function: {min(errors)[1]}")

    def _save_counterexample(self, result: Result, verdict: Verdict, *modules: Op | None) -> None:
        if (directory := self.options.counterexample_directory) is not None:
            from .array_files import save_counterexample

            if (number := next(self._counterexample_numbers)) > 1:
                directory /= str(number)
            save_counterexample(self.compiler, directory, verdict.counterexample, modules)
            result.details.append(f"counterexample: {directory}")

    def check_file(self, name: str, passes: str | None, strict: bool) -> Iterator[Result]:
        """If `strict`, an unusable file raises `UsageError`; otherwise it is inconclusive."""
        with scope_large_literals():
            self.options.report_progress(f"reading {name}")
            try:
                text = read_text(name, self.compiler)
            except UsageError as error:
                if strict:
                    raise
                yield make_result(name, "", make_inconclusive(str(error), Reason.INVALID_INPUT))
                return
            yield from self.check_text(text, name, passes, strict)

    def check_text(
        self, text: str, name: str, passes: str | None, strict: bool
    ) -> Iterator[Result]:
        compiler = self.compiler
        pipelines = None if passes is None else [parse_passes_option(passes, compiler.passes)]
        options = FileOptions(
            self.options.opaque,
            compile_original=True,
            split_marker=parse_split_marker(passes),
            check_each_pass=True,
            model=self._model,
            validate_modules=self.require_matching_inputs if strict else None,
        )
        for outcome in evaluate_file(compiler, text, name, pipelines, options):
            if outcome.usage_error and strict:
                raise UsageError(outcome.usage_error)
            if outcome.is_expected:
                continue
            result = _report_outcome(name, outcome)
            if outcome.verdict.failed and self.options.baseline is not None:
                comparison = self._run_baseline(self.options.baseline, outcome, text, options)
                result.is_preexisting = comparison.also_fails
                result.details += filter(None, [comparison.note])
            if outcome.verdict.failed and not result.is_preexisting:
                if self._find_known_file is not None:
                    result.known_file = ""
                self._explain_failure(result, outcome, text)
            yield result

    def _run_baseline(
        self, baseline: Compiler, outcome: FileOutcome, text: str, options: FileOptions
    ) -> BaselineComparison:
        model = replace(self._model, run_natively=ModelRunner(baseline))
        if (case := outcome.case) is not None:
            by_pass, passes = case.evaluation.by_pass, case.pipeline.passes
            end = by_pass.end if by_pass and case.evaluation.failing_stage else len(passes)
            prefix, cases = (
                case.pipeline.replace_passes(passes[:end]),
                [(case.program, case.verdict.kind)],
            )
            return compare_with_baseline(baseline, self.compiler, prefix, cases, model)[0]
        pipeline = outcome.command.pipeline if outcome.command else Pipeline()
        if not baseline.passes.issuperset(pipeline.names):
            return BaselineComparison(note="the baseline lacks one of the passes")
        outcomes = evaluate_file(
            baseline, text, "the file", [pipeline], replace(options, model=model)
        )
        is_entire_file = outcome.stage is Stage.ORIGINAL_TEXT
        return BaselineComparison(
            any(
                each.verdict.failed and (is_entire_file or each.line == outcome.line)
                for each in outcomes
            )
        )

    def _explain_failure(self, result: Result, outcome: FileOutcome, text: str) -> None:
        """Add the blame, the first wrong value, and what reproduces the failure to `result`."""
        from ..native.cross_check import confirm_natively  # only a failure pays for these imports
        from ..triage.model_fault import narrow_fault

        case, command, verdict = outcome.case, outcome.command, outcome.verdict
        if case is None or command is None:
            return
        by_pass, stage = case.evaluation.by_pass, case.evaluation.failing_stage or case
        modules = stage.program.module, stage.evaluation.output
        result.details += _describe_elided_constants(case.program, verdict)
        if not any(each.was_native for each in result.stages):
            result.details += confirm_natively(self.compiler, verdict, modules[1], result.function)
        self._save_counterexample(result, verdict, *modules)
        seconds = _LARGE_NARROWING_SECONDS if by_pass and by_pass.is_large else _NARROWING_SECONDS
        fault = narrow_fault(case, self._model, time.monotonic() + seconds)
        suspects = case.pipeline.names[fault.start : fault.end]
        result.blame = "+".join(suspects)
        if fault.is_interpretable:
            self.options.report_progress("looking for the wrong pattern")
            result.blame = str(blame := _find_blame(fault.case))
            if self._find_known_file is not None:
                fault.case.deadline = time.monotonic() + _MATCH_SECONDS
                result.known_file = self._find_known_file(fault.case)
            if suspects.count(blame.stage) == 1:  # the reduced case has cleared the others
                fault.start += suspects.index(blame.stage)
                fault.end = fault.start + 1
        if len(result.stages) > 1 and stage is not case:
            result.details[:0] = self._locate_fault(result, fault, outcome)
            prefix = command.pipeline.replace_passes(command.pipeline.passes[: fault.end])
            command = replace(command, pipeline=prefix)
        elif fault.first_wrong_op is not None:
            result.details[:0] = self._locate_fault(result, fault, outcome)[1:]
        result.command = _format_reproduction(
            self.compiler, result.file, text, command, verdict, self.options
        )

    def _locate_fault(self, result: Result, fault: StageFault, outcome: FileOutcome) -> list[str]:
        """Return lines on the wrong pass and on the first wrong value, and mark that stage."""
        stages = result.stages
        failed = next(stage for stage in stages if stage.verdict.failed)
        if failed is not (narrowed := stages[fault.end - 1]):
            unchecked = make_inconclusive("not checked: an earlier pass is wrong")
            narrowed.verdict, failed.verdict = failed.verdict, unchecked
        lines = [f"first wrong: {describe_passes(stages, fault.start, fault.end)}"]
        if (op := fault.first_wrong_op) and fault.first_wrong_value and outcome.chunk:
            location = find_location(self.compiler, outcome.chunk, result.file, op)
            example = fault.first_wrong_value.counterexample
            difference = format_first_difference(example) if example else ""
            lines.append(
                f"first wrong value: the result of {op.name}{f' ({location})' * bool(location)}"
                + (f" {difference}" if difference else f": {fault.first_wrong_value.reason}")
            )
        return lines

    def compare_modules(self, source: Op, target: Op, file: str, line: int) -> Iterator[Result]:
        for function in collect_functions(source):
            check = make_unknown_pass_check(source, target, function)
            with use_atomic_kinds(self.compiler.features):
                by_pass = PassByPassCheck(self.compiler, check, [True], None, self._model).run()
            verdict = by_pass.verdict
            if self.options.opaque:
                verdict = reevaluate_as_opaque(verdict, source, target, function)
            result = make_result(file, function, verdict, line, by_pass)
            result.stages = []
            result.details += _describe_elided_constants(Program(source, function), verdict)
            if verdict.failed:
                self._save_counterexample(result, verdict, source, target)
            yield result


def check_paths(
    compiler: Compiler,
    paths: Sequence[str],
    passes: str | None,
    options: CheckOptions = CheckOptions(),
) -> Iterator[Result]:
    """Yield the results of the files and directories `paths` under the flags `passes`, or else
    under each file's RUN lines.

    An unusable file raises `UsageError` if `paths` names it, and is inconclusive otherwise.
    """
    if passes is not None:
        parse_passes_option(passes, compiler.passes)  # a bad flag is an error even without files
    session = _Session(compiler, options)
    for path in paths:
        for file in find_mlir_files([path]):
            yield from session.check_file(str(file), passes, not Path(path).is_dir())


def check_text(
    compiler: Compiler,
    text: str,
    name: str,
    passes: str | None,
    options: CheckOptions = CheckOptions(),
) -> Iterator[Result]:
    """As `check_paths`, for the contents `text` of one file. `name` is used in messages."""
    with scope_large_literals():
        yield from _Session(compiler, options).check_text(text, name, passes, True)


def compare_files(
    compiler: Compiler, source: str, target: str, options: CheckOptions = CheckOptions()
) -> Iterator[Result]:
    """Yield, for each function of the file `source`, whether the file `target` refines it."""
    if source == target == "-":
        raise UsageError("only one of SOURCE and TARGET can be stdin")
    with scope_large_literals():
        texts = read_text(source, compiler), read_text(target, compiler)
        yield from compare_texts(compiler, texts, (source, target), options)


def compare_texts(
    compiler: Compiler,
    texts: tuple[str, str],
    names: tuple[str, str],
    options: CheckOptions = CheckOptions(),
) -> Iterator[Result]:
    """As `compare_files`, for the contents `texts` of two files. `names` are used in messages."""
    source, target = names
    session, marker = _Session(compiler, options), find_custom_marker(compiler, texts[0])
    source_chunks, target_chunks = (
        load_text(compiler, text, name, marker if marker and marker in text else None)
        for text, name in zip(texts, names, strict=True)
    )
    if len(source_chunks) != len(target_chunks):
        raise UsageError(
            f"{source} has {len(source_chunks)} chunks between split markers, "
            f"but {target} has {len(target_chunks)}"
        )
    session.require_matching_inputs(chunk.module for chunk in source_chunks if chunk.module)
    for before, after in zip(source_chunks, target_chunks, strict=True):
        if before.module is None or after.module is None:
            file, chunk = (source, before) if before.module is None else (target, after)
            outcome = describe_load_failure(chunk, is_fatal=True)
            if outcome.usage_error:
                raise UsageError(outcome.usage_error)
            if not outcome.is_expected:
                yield _report_outcome(file, outcome)
            continue
        yield from session.compare_modules(before.module, after.module, source, before.line)
