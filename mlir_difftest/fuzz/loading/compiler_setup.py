"""Applies the user's flags to a compiler: its plugins, its own options and a lowering."""

import os
import re
import shlex
from collections.abc import Sequence
from dataclasses import replace

from ...reference.errors import UsageError
from ...reference.ir.pipeline import ON_FUNCTIONS, Pass, Pipeline
from ..compilers.compiler import UPSTREAM_TOOL, Compiler
from ..compilers.discovery import open_compiler
from ..compilers.process import PLUGIN_FLAGS
from .flags import parse_option_arguments, parse_passes_option, split_option_text

PLUGIN_FILES: list[str] = []  # the Python plugins that this process has loaded


def _list_tool_options(compiler: Compiler) -> set[str]:
    """Return the names of the options of `compiler` that are not passes."""
    help_text = compiler.isolated.run(["--help-hidden"], "").stdout
    return set(re.findall(r"^  --?([\w-]+)", help_text, re.MULTILINE)) - compiler.passes


def _format_tool_flag(compiler: Compiler, flag: Pass) -> str:
    is_local_file = flag.name in PLUGIN_FLAGS and not compiler.runner.provenance
    value = os.path.abspath(os.path.expanduser(flag.options)) if is_local_file else flag.options
    return f"--{flag.name}={value}" if value else f"--{flag.name}"


def _add_flags(compiler: Compiler, flags: Sequence[str]) -> Compiler:
    all_flags = tuple(dict.fromkeys([*compiler.runner.flags, *flags]))
    if all_flags == compiler.runner.flags:
        return compiler
    reopened = open_compiler(compiler.runner.replace_flags(all_flags))
    return replace(reopened, lowering=compiler.lowering)


def _extract_tool_flags(compiler: Compiler, text: str) -> tuple[Compiler, str]:
    """Move the flags in `text` that are options of `compiler` into it; return the other flags."""
    flags = parse_option_arguments(text).pass_flags
    plugins = [flag for flag in flags if flag.name in PLUGIN_FLAGS]
    compiler = _add_flags(compiler, [_format_tool_flag(compiler, flag) for flag in plugins])
    if not (unknown := [flag for flag in flags if flag.name not in compiler.passes]):
        return compiler, text
    options = _list_tool_options(compiler)
    extracted = [flag for flag in unknown if flag.name in options]
    remaining = [
        token
        for token in split_option_text(text)
        if token.lstrip("-").partition("=")[0] not in {flag.name for flag in extracted}
    ]
    compiler = _add_flags(compiler, [_format_tool_flag(compiler, flag) for flag in extracted])
    return compiler, shlex.join(remaining)


def _nest_plugin_passes(compiler: Compiler, text: str) -> str:
    """Return the flags `text` with single passes as a `--pass-pipeline`, which a plugin's need."""
    has_plugin = any(flag[2:].partition("=")[0] in PLUGIN_FLAGS for flag in compiler.runner.flags)
    if not has_plugin or not (arguments := parse_option_arguments(text)).pass_flags:
        return text
    pipeline = anchor_pipeline(compiler, arguments.make_pipeline(compiler.passes))
    marker = [f"--split-input-file={arguments.split_marker}"] * bool(arguments.split_marker)
    return shlex.join([*replace(pipeline, is_textual=True).flags(), *marker])


def configure_compiler(
    compiler: Compiler, passes: str | None, compiler_flags: str = "", lower_with: str | None = None
) -> tuple[Compiler, str | None]:
    """Return `compiler` with the flags of the options of these names, and the rest of `passes`.

    Plugins and the tool's own options may be in any of the three, and apply to every run.
    """
    compiler, rest = _extract_tool_flags(compiler, compiler_flags)
    if rest:
        raise UsageError(
            f"--compiler-flags takes plugins and options of {compiler} that are not passes, "
            f"as --NAME=VALUE, not {rest}"
        )
    if lower_with is not None:
        compiler, lower_with = _extract_tool_flags(compiler, lower_with)
    if passes is not None:
        compiler, passes = _extract_tool_flags(compiler, passes)
        passes = _nest_plugin_passes(compiler, passes)
    if lower_with is not None:
        lowering = parse_passes_option(_nest_plugin_passes(compiler, lower_with), compiler.passes)
        if not lowering.passes:
            raise UsageError("--lower-with needs at least one pass")
        compiler.validate_pipeline(lowering)
        compiler = replace(compiler, lowering=anchor_pipeline(compiler, lowering))
    return compiler, passes


def configure_baseline(baseline: Compiler, tested: Compiler) -> Compiler:
    """Return `baseline` with the lowering of `tested`, and those of its flags that it has too."""
    if tested.runner.flags:
        options = _list_tool_options(baseline)
        flags = [flag for flag in tested.runner.flags if flag[2:].partition("=")[0] in options]
        baseline = _add_flags(baseline, flags)
    return replace(baseline, lowering=tested.lowering)


def _find_anchor(compiler: Compiler, step: Pass) -> tuple[str, ...] | None:
    """Return the ops to nest `step` in, or None if that is neither the module nor a child of it."""
    anchors: list[tuple[str, ...]] = [()]
    for anchor in anchors:
        flag = f"--pass-pipeline={Pipeline((replace(step, anchor=anchor),)).text()}"
        stderr = compiler.run([flag, "--dump-pass-pipeline"], "").stderr
        if "Pass Manager" in stderr and "schedule" not in stderr:
            return anchor
        if not anchor:
            match = re.search(r"restricted to '([\w.]+)'", stderr)
            anchors.append((match[1],) if match else ON_FUNCTIONS)
    return None


def anchor_pipeline(compiler: Compiler, pipeline: Pipeline) -> Pipeline:
    """Give the passes of `pipeline` explicit anchors, which batching needs, if that is possible."""
    if pipeline.anchored:
        return pipeline
    anchored = pipeline.replace_passes(
        replace(step, anchor=_find_anchor(compiler, step)) for step in pipeline.passes
    )
    return anchored if anchored.anchored else pipeline


def format_compare_options(compiler: Compiler) -> str:
    """Return the options, each after a space, with which `compare` reads IR as this process does."""
    options = [f"--mlir-opt={compiler.tool_name}"] * (compiler.tool_name != UPSTREAM_TOOL)
    if compiler.runner.flags:
        options.append(f"--compiler-flags={shlex.join(compiler.runner.flags)}")
    if compiler.lowering is not None:
        options.append(f"--lower-with={compiler.lowering}")
    options += [f"--plugin={path}" for path in PLUGIN_FILES]
    return "".join(f" {shlex.quote(option)}" for option in options)
