"""The `reduce` workflow: minimizing a file, by its own failure or by an interestingness script."""

import os
import shutil
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...reference.errors import UsageError
from ...reference.ir.large_literals import encode_with_literals
from ...reference.ir.ops import Op, collect_functions, count_ops
from ...reference.ir.printer import print_op
from ...reference.ir.program import Program
from ...reference.ir.resources import restore_resource_names
from ..compilers import process
from ..compilers.chunks import run_chunks
from ..compilers.compiler import Compiler
from ..loading.compiler_setup import format_compare_options
from ..loading.flags import parse_passes_option, parse_split_marker
from ..loading.loader import load_module, print_custom_form, read_text
from ..native.model_runner import ModelRunner
from ..oracle.model_check import ModelOptions
from ..reduce.driver import Reducer
from ..triage.driver import triage_case
from ..triage.failing_case import FailingCase
from ..triage.model_fault import narrow_fault
from ..triage.regression_file import (
    Header,
    format_command,
    format_regression_file,
    strip_outer_module,
)
from .file_evaluation import FileOptions, FileOutcome, Stage, evaluate_file

_SCRIPT_SECONDS = 60


@dataclass
class Reduced:
    """The reduced file's `text`, and the `summary` that `--json` prints."""

    text: str
    summary: dict[str, Any]


def _count_module_ops(module: Op) -> int:
    return sum(map(count_ops, collect_functions(module).values())) or count_ops(module)


def reduce_file(compiler: Compiler, name: str, passes: str | None, seconds: float) -> Reduced:
    """Reduce the first failure of the file `name` under `passes`, or else under its own commands.

    After `seconds`, the smallest case so far is kept.
    """
    return reduce_text(compiler, read_text(name, compiler), name, passes, seconds)


def reduce_text(
    compiler: Compiler, text: str, name: str, passes: str | None, seconds: float
) -> Reduced:
    """As `reduce_file`, for the contents `text` of a file. `name` is used in messages."""
    deadline, origin = time.monotonic() + seconds, f"reduced from {Path(name).name}"
    pipelines = None if passes is None else [parse_passes_option(passes, compiler.passes)]
    options = FileOptions(
        compile_original=True,
        split_marker=parse_split_marker(passes),
        check_each_pass=True,
        model=ModelOptions(run_natively=ModelRunner(compiler)),
    )
    outcomes = []
    for outcome in evaluate_file(compiler, text, name, pipelines, options):
        outcomes.append(outcome)
        if outcome.case is None or not outcome.verdict.failed:
            continue
        op_count = _count_module_ops(outcome.case.program.module)
        fault = narrow_fault(outcome.case, options.model, deadline)
        case, case.deadline = fault.case, deadline
        if not fault.is_interpretable and not case.run().verdict.failed:
            return _format_native_case(case, origin, op_count)
        case.try_quick_inputs()
        triaged = triage_case(case, origin)
        if triaged is not None and (finding := triaged.finding) is not None:
            summary = {"kind": finding.kind, "title": finding.title, "blame": finding.blame}
            return Reduced(
                finding.regression, {**summary, "ops_before": op_count, "ops": finding.ops}
            )
    raise UsageError(_explain_no_reduction(compiler, name, outcomes))


def _format_native_case(case: FailingCase, origin: str, op_count: int) -> Reduced:
    """Return the regression file of a `case` whose failure shows only in native execution."""
    blame, module = "+".join(case.pipeline.names), case.program.module
    header = Header(
        f"{blame}: {case.verdict.reason}",
        case.verdict.kind,
        blame,
        case.compiler.release,
        origin=origin,
    )
    body = strip_outer_module(print_custom_form(case.compiler, print_op(module)) or "")
    run = format_command(
        case.pipeline.flags(),
        case.verdict.kind,
        False,
        "%s",
        case.compiler.lit_command,
        format_compare_options(case.compiler),
    )
    summary = {"kind": header.kind, "title": header.title, "blame": blame}
    return Reduced(
        format_regression_file(header, run, [case.verdict.reason], body),
        {**summary, "ops_before": op_count, "ops": _count_module_ops(module)},
    )


def _explain_no_reduction(compiler: Compiler, name: str, outcomes: Sequence[FileOutcome]) -> str:
    for outcome in outcomes:
        if outcome.verdict.failed and outcome.stage is Stage.LOADING:
            return (
                f"{name} crashes the parser or verifier of {compiler} "
                f"({outcome.verdict.reason}); use a text reducer, such as C-Vise"
            )
        if outcome.verdict.failed:
            return (
                f"{name} fails on {compiler} nondeterministically (possible heap corruption); "
                "retry with --llvm 22a or --test"
            )
    if usage_error := next(filter(None, (outcome.usage_error for outcome in outcomes)), ""):
        return usage_error
    reason = next(filter(None, (outcome.verdict.reason for outcome in outcomes)), "")
    message = f"{name} does not fail on {compiler}, so there is nothing to reduce"
    return f"{message} ({reason})" if reason else message


def reduce_by_script(compiler: Compiler, name: str, script: str, seconds: float) -> Reduced:
    """Reduce the file `name` for up to `seconds`, while `script` exits as it does for the input.

    The script gets each candidate as its argument, as from `mlir-reduce`, and under the input's
    name in its working directory, as from C-Vise. So scripts for either tool work.
    """
    deadline = time.monotonic() + seconds
    script_path = shutil.which(script) or shutil.which(os.path.abspath(script))
    if script_path is None:
        raise UsageError(f"{script} is not an executable file")
    executable, text = os.path.abspath(script_path), read_text(name, compiler)

    def run_script(candidate: str) -> int:
        with tempfile.TemporaryDirectory(prefix="mlir-difftest-") as directory:
            path = Path(directory, Path(name).name)
            path.write_bytes(encode_with_literals(candidate))
            limits = process.Limits(_SCRIPT_SECONDS, None)
            return process.run([executable, str(path)], b"", limits, directory).status

    def format_module(module: Op) -> str:
        return strip_outer_module(print_custom_form(compiler, print_op(module)) or "")

    module = load_module(compiler, text, name)
    expected_status = run_script(text)
    if expected_status == run_script(""):
        raise UsageError(
            f"{script} gives status {expected_status} for both {name} and an empty file"
        )
    if run_script(format_module(module)) != expected_status:
        raise UsageError(
            f"{script} depends on comments or layout that are lost when the IR is printed"
        )

    def find_interesting(programs: Sequence[Program], risky: bool) -> int | None:
        texts = [print_op(program.module) for program in programs]
        results = run_chunks(compiler.run, ["--allow-unregistered-dialect"], texts)
        for index, result in enumerate(results):
            if time.monotonic() > deadline:
                break
            candidate = restore_resource_names(result.stdout.strip())
            if candidate and run_script(strip_outer_module(candidate + "\n")) == expected_status:
                return index
        return None

    reducer = Reducer(Program(module, ""), find_interesting, deadline)
    reducer.shrink()
    smallest = reducer.simplify().module
    summary = {
        "title": f"{script} gives status {expected_status}",
        "ops_before": _count_module_ops(module),
        "ops": _count_module_ops(smallest),
    }
    return Reduced(format_module(smallest), summary)
