"""A draft of an upstream bug report. A person has to review and file it."""

import re
from collections.abc import Sequence
from pathlib import Path

from ...reference.refinement.verdict import VerdictKind
from ..compilers.compiler import Compiler
from ..compilers.crash_parser import INPUT_NAME, clean_diagnostics
from .driver import Finding
from .regression_file import expand_command, read_body, read_details, read_header

_MAX_OUTPUT_LENGTH = 40_000  # GitHub accepts 65,536 characters in an issue
_RELEASE = re.compile(r"\d+\.\d+\.\d+(-rc\d+)?")
_REVISION_HEADER = "include/llvm/Support/VCSRevision.h"
_EXPECTED_BEHAVIOR: dict[str, str] = {
    VerdictKind.MISCOMPILE: "The output computes the same results as the input.",
    VerdictKind.INVALID_OUTPUT: "The input is valid, so the output should be valid too.",
    VerdictKind.HANG: "The command finishes.",
}
_NO_CRASH = "The input is valid, so it should be transformed or rejected with a diagnostic."


def _format_code_block(text: str, language: str = "") -> str:
    """Return a Markdown code block whose fence is longer than any in `text`."""
    fence = "`" * max(3, 1 + max(map(len, re.findall(r"`+", text)), default=0))
    return f"{fence}{language}\n{text.strip()}\n{fence}"


def find_revision(compiler: Compiler) -> str:
    """Return the tag of a release, the commit of a local source build, or else ""."""
    if _RELEASE.fullmatch(version := compiler.capabilities.version):
        return f"llvmorg-{version}"
    header = Path(compiler.runner.name).resolve().parent.parent / _REVISION_HEADER
    match = re.search(r'LLVM_REVISION R?"\(?(\w+)', header.read_text() if header.is_file() else "")
    return match[1] if match else ""


def format_standalone_command(regression: str) -> str:
    """Return the command of the file `regression`, without lit's and this project's syntax."""
    return expand_command(regression, INPUT_NAME).partition(" | mlir-difftest")[0]


def _describe_actual_behavior(finding: Finding) -> list[str]:
    details = "\n".join(read_details(finding.regression))
    output = clean_diagnostics(finding.output)[:_MAX_OUTPUT_LENGTH]
    if finding.kind == VerdictKind.HANG:
        return ["The command does not finish."]
    if finding.kind == VerdictKind.MISCOMPILE:
        parts = ["The output differs from the input:", _format_code_block(details)]
        return parts + ["The output is:", _format_code_block(output, "mlir")] * bool(output)
    is_log = output and not finding.printed
    return [_format_code_block(output if is_log else f"{details}\n\n{output}")]


def format_issue_draft(
    finding: Finding, compiler: Compiler, upstream: Sequence[str], related: Sequence[str]
) -> str:
    """Return a Markdown bug report for `finding`, which `compiler` has.

    `upstream` are the existing reports of this bug, and `related` those with the same blame.
    """
    command, revision = format_standalone_command(finding.regression), find_revision(compiler)
    header = read_header(finding.regression, finding.title)
    parts = [
        f"# {'[mlir] ' * ('mlir-opt' in command)}{finding.title}",
        f"Version: LLVM {compiler.release}"
        + f", commit `{revision}`" * bool(revision)
        + f"{compiler.runner.provenance}. The fault is in `{finding.blame}`.",
        "## Reproducer",
        f"`{INPUT_NAME}`:",
        _format_code_block(read_body(finding.regression), "mlir"),
        _format_code_block(command, "sh"),
        "## Expected behavior",
        _EXPECTED_BEHAVIOR.get(finding.kind, _NO_CRASH),
    ]
    if finding.reference_output:
        parts += ["A correct output is:", _format_code_block(finding.reference_output, "mlir")]
    parts += ["## Actual behavior", *_describe_actual_behavior(finding)]
    if finding.flaky:
        parts.append("The failure is nondeterministic: it does not occur in every run.")
    if header.front_end is not None:
        tool = command.partition(f" {INPUT_NAME}")[0]
        parts += [
            "## Where the input comes from",
            "The reproducer is reduced from the IR that earlier passes produce for `original.mlir`. "
            "The last pass of this pipeline has the same fault:",
            _format_code_block(header.front_end.text, "mlir"),
            _format_code_block(f"{tool} original.mlir {header.front_end.flags}", "sh"),
        ]
    references = [f"- Already reported: {reference}" for reference in upstream]
    references += [f"- In the same code: {reference}" for reference in related]
    if references:
        parts += ["## Related issues", "\n".join(references)]
    parts += [
        "Found and reduced by the mlir-difftest fuzzer.",
        "<!-- Before filing:\n"
        f"- Reproduce it on current main{', and give the commit' * (not revision)}.\n"
        f"- Search the tracker for: {finding.signature.location.replace('-->', '')}\n"
        "- Read the ops' documentation, and check this text yourself.\n-->",
    ]
    return "\n\n".join(parts) + "\n"
