"""The Python API. Each function calls the workflow of the command that it corresponds to.

Import these names from `mlir_difftest`; docs/api.md has examples.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from numpy.typing import ArrayLike

from .fuzz.campaign import coordinator
from .fuzz.campaign.events import Listener
from .fuzz.campaign.settings import make_settings
from .fuzz.compilers import discovery
from .fuzz.compilers.compiler import Compiler
from .fuzz.loading.compiler_setup import configure_baseline, configure_compiler
from .fuzz.loading.loader import print_custom_form, read_text
from .fuzz.plugins.loading import attribute_plugin_errors, load_plugins
from .fuzz.reports.summary import CampaignSummary, FindingSummary, summarize_campaign
from .fuzz.triage.regression_file import strip_outer_module
from .fuzz.workflows import check, interpret, reduce
from .fuzz.workflows.results import Result
from .reference.errors import (
    DifftestError,
    InternalError,
    ToolchainError,
    UndefinedInput,
    UsageError,
)
from .reference.ir.large_literals import scope_large_literals
from .reference.values.value import Array

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

__all__ = [
    "CampaignSummary",
    "Compiler",
    "DifftestError",
    "FindingSummary",
    "InternalError",
    "ReducedProgram",
    "Result",
    "ToolchainError",
    "UndefinedInput",
    "UsageError",
    "check_pipeline",
    "compare_programs",
    "generate_programs",
    "interpret_function",
    "load_plugins",
    "open_compiler",
    "reduce_program",
    "run_campaign",
]

type PathName = str | os.PathLike[str]
# MLIR text as a `str`, or a file as a `Path`.
type Source = str | os.PathLike[str]
# An open compiler; a release, a path or `image:NAME`; or None for the default.
type CompilerName = Compiler | PathName | None

_TEXT_NAME = "input.mlir"  # stands for a program that is not in a file


def open_compiler(
    name: PathName | None = None,
    *,
    timeout: float | None = None,
    flags: str = "",
    lower_with: str | None = None,
) -> Compiler:
    """Open the compiler `name`: a release such as `"22a"`, a path, or `"image:NAME"`.

    The default is `$MLIR_OPT`, else the newest installed; a missing release is installed. The other
    parameters are the options `--timeout`, `--compiler-flags` and `--lower-with`.
    """
    load_plugins()
    if name is None:
        compiler = discovery.select_compiler(timeout=timeout)
    else:
        compiler = discovery.open_compiler_by_name(os.fspath(name), timeout)
    return configure_compiler(compiler, None, flags, lower_with)[0]


def _resolve_compiler(name: CompilerName) -> Compiler:
    return name if isinstance(name, Compiler) else open_compiler(name)


@contextmanager
def _use_compiler(
    name: CompilerName, passes: str | None = None
) -> Iterator[tuple[Compiler, str | None]]:
    """Yield the compiler `name` with the tool's own options in `passes`, and the other flags."""
    with attribute_plugin_errors():
        yield configure_compiler(_resolve_compiler(name), passes)


def _open_baseline(name: CompilerName, compiler: Compiler) -> Compiler | None:
    return None if name is None else configure_baseline(_resolve_compiler(name), compiler)


def _read_source(source: Source, compiler: Compiler) -> tuple[str, str]:
    """Return the text of `source`, and its name for messages."""
    if not isinstance(source, str):
        return read_text(os.fspath(source), compiler), os.fspath(source)
    if source.endswith((".mlir", ".mlirbc")) and "\n" not in source:
        raise UsageError(f"a str is MLIR text; give a file as Path({source!r})")
    return source, _TEXT_NAME


def check_pipeline(
    program: Source,
    passes: str | None = None,
    *,
    compiler: CompilerName = None,
    inputs: Sequence[ArrayLike] | None = None,
    rtol: float = 0.0,
    atol: float = 0.0,
    opaque: bool = False,
    baseline: CompilerName = None,
    corpus: Sequence[PathName] = (),
) -> list[Result]:
    """Check the flags `passes` on each function of `program`, as `mlir-difftest check` does.

    `program` may also be a directory. Without `passes`, its RUN lines are checked. `inputs` are
    the function's arguments; the remaining parameters are the command's options.
    """
    with _use_compiler(compiler, passes) as (tool, flags):
        options = check.CheckOptions(
            opaque=opaque,
            inputs=inputs,
            rtol=rtol,
            atol=atol,
            corpus_directories=[os.fspath(path) for path in corpus],
            baseline=_open_baseline(baseline, tool),
        )
        if isinstance(program, str):
            return list(check.check_text(tool, *_read_source(program, tool), flags, options))
        return list(check.check_paths(tool, [os.fspath(program)], flags, options))


def compare_programs(
    source: Source,
    target: Source,
    *,
    compiler: CompilerName = None,
    inputs: Sequence[ArrayLike] | None = None,
    rtol: float = 0.0,
    atol: float = 0.0,
    opaque: bool = False,
) -> list[Result]:
    """Check whether each function of `target` refines that of `source`, as `compare` does.

    The other parameters are those of `check_pipeline`.
    """
    options = check.CheckOptions(opaque=opaque, inputs=inputs, rtol=rtol, atol=atol)
    with _use_compiler(compiler) as (tool, _), scope_large_literals():
        texts, names = zip(_read_source(source, tool), _read_source(target, tool), strict=True)
        return list(check.compare_texts(tool, texts, names, options))


@dataclass(frozen=True)
class ReducedProgram:
    """`text` is a regression file whose failure has the verdict `kind` and `op_count` ops."""

    text: str
    kind: str
    title: str
    blame: str
    op_count: int


def reduce_program(
    program: Source,
    passes: str | None = None,
    *,
    compiler: CompilerName = None,
    seconds: float = 300,
) -> ReducedProgram:
    """Minimize the first failure of `program` under the flags `passes`, as `reduce` does.

    After `seconds`, the smallest case so far is kept. Raise `UsageError` if nothing fails.
    """
    with _use_compiler(compiler, passes) as (tool, flags), scope_large_literals():
        reduced = reduce.reduce_text(tool, *_read_source(program, tool), flags, seconds)
    return ReducedProgram(
        reduced.text, *(reduced.summary[key] for key in ("kind", "title", "blame", "ops"))
    )


def interpret_function(
    program: Source,
    *arguments: ArrayLike,
    function: str | None = None,
    compiler: CompilerName = None,
) -> list[Array]:
    """Call `function` of `program`, by default its only public one, and return its results.

    A result with poison or unspecified lanes is a masked array. An array that is passed as a memref
    is updated in place. Raise `UndefinedInput` if the call has undefined behaviour, and
    `Unsupported` for an op without semantics. `compiler` only parses the program.
    """
    with _use_compiler(compiler) as (tool, _), scope_large_literals():
        return interpret.interpret_text(tool, *_read_source(program, tool), arguments, function)


def run_campaign(
    output_directory: PathName,
    *,
    seconds: float | None = None,
    cases: int | None = None,
    compiler: CompilerName = None,
    passes: str | None = None,
    families: Sequence[str] = (),
    seed: int | None = None,
    jobs: int = 1,
    seeds: Sequence[PathName] = (),
    corpus: Sequence[PathName] = (),
    use_shipped_corpus: bool = True,
    baseline: CompilerName = None,
    listeners: Sequence[Listener] = (),
) -> CampaignSummary:
    """Run or resume the campaign in `output_directory`, and return what `fuzz --json` prints.

    The parameters are the options of `fuzz`. Each of `listeners` is called with every event. After
    KeyboardInterrupt the campaign is saved, and the exception is raised again.
    """
    with _use_compiler(compiler, passes) as (tool, flags):
        settings = make_settings(
            tool,
            output_directory=Path(output_directory),
            seconds=seconds,
            cases=cases,
            passes=flags,
            families=families,
            seed=seed,
            jobs=jobs,
            seeds=[os.fspath(path) for path in seeds],
            corpus=[os.fspath(path) for path in corpus],
            use_shipped_corpus=use_shipped_corpus,
            baseline=_open_baseline(baseline, tool),
        )
        result = coordinator.run_campaign(tool, settings, listeners)
    if result.was_interrupted:
        raise KeyboardInterrupt
    return summarize_campaign(result, tool, settings)


def generate_programs(
    family: str | None = None, *, compiler: CompilerName = None
) -> SearchStrategy[str]:
    """Return a Hypothesis strategy for the texts of programs that `compiler` accepts.

    They are those of `family`, or of every family. The function to test is `@f`.
    """
    from .generators import strategies

    tool = _resolve_compiler(compiler)
    programs = strategies.generate_programs(family, tool.features)
    texts = programs.map(lambda program: print_custom_form(tool, program.text()) or "")
    return texts.filter(bool).map(strip_outer_module)
