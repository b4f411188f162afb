"""Findings for failures that were captured in a batch but do not recur in isolation."""

import time
from collections.abc import Sequence

from ...reference.ir.pipeline import Pipeline
from ..compilers.compiler import Compiler
from ..compilers.crash_parser import CRASH_KINDS
from ..loading.compiler_setup import format_compare_options
from ..reduce.structure import generate_bisection_ranges
from .driver import Finding
from .regression_file import Header, format_command, format_regression_file
from .signature import BugSignature

_FAILURE_SIGNATURE = "did not recur in isolation"


def _get_batch_flags(pipeline: Pipeline) -> list[str]:
    return [f"--pass-pipeline=builtin.module({pipeline.text()})", "--mlir-disable-threading"]


def _join_programs(programs: Sequence[str]) -> str:
    return "module {\n" + "".join(f"{program}\n" for program in programs) + "}\n"


def minimize_crashing_batch(
    compiler: Compiler, pipeline: Pipeline, programs: list[str], deadline: float
) -> list[str]:
    """Return a small subset of `programs` that crashes in one process; empty if they all do not.

    `deadline` is a `time.monotonic()` value, after which the search stops.
    """

    def crashes_compiler(subset: Sequence[str]) -> bool:
        result = compiler.run(
            _get_batch_flags(pipeline)[:1], _join_programs(subset), use_idle_timeout=True
        )
        return result.status < 0 and not result.timed_out

    if not crashes_compiler(programs):
        return []
    has_shrunk = True
    while has_shrunk and len(programs) > 1:
        has_shrunk = False
        for removed in generate_bisection_ranges(len(programs)):
            subset = programs[: removed.start] + programs[removed.stop :]
            if time.monotonic() > deadline:
                return programs
            if subset and crashes_compiler(subset):
                programs, has_shrunk = subset, True
                break
    return programs


def make_flaky_signature(kind: str, pipeline: Pipeline) -> BugSignature:
    """No experiment can tell such failures apart, so those of one `kind` and pass set are one bug.

    The symptom is left out because heap corruption crashes in arbitrary functions.
    """
    return BugSignature(kind, "flaky " + "+".join(sorted(set(pipeline.names))), _FAILURE_SIGNATURE)


def make_flaky_finding(
    compiler: Compiler,
    pipeline: Pipeline,
    programs: Sequence[str],
    *,
    kind: str,
    reason: str,
    output: str,
    origin: str,
) -> Finding:
    """Save the unreduced `programs`, of which there are several if a crash needs them all.

    `output` is what the compiler printed, and `reason` is why that is a failure of this `kind`.
    """
    signature, location = make_flaky_signature(kind, pipeline), "+".join(pipeline.names)
    is_batch = len(programs) > 1 and kind in CRASH_KINDS
    flags = _get_batch_flags(pipeline) if is_batch else pipeline.flags()
    title = f"{location}: {kind} that {_FAILURE_SIGNATURE}"
    header = Header(
        title,
        kind,
        location,
        compiler.release,
        origin=origin,
        flaky=_FAILURE_SIGNATURE,
        signatures=[signature],
    )
    details = [reason, f"This failure {_FAILURE_SIGNATURE}, so the program is not reduced."]
    body = _join_programs(programs) if is_batch else programs[-1] + "\n"
    run = format_command(
        flags,
        kind,
        False,
        tool=compiler.lit_command,
        compare_options=format_compare_options(compiler),
    )
    text = format_regression_file(header, run, details, body)
    return Finding(signature, title, location, flags, False, 0, text, details, output, flaky=True)
