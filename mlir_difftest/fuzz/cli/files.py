"""The commands that work on users' files."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ...reference.errors import UsageError
from .check_output import ProgressDisplay, report_results
from .common import (
    EXIT_CLEAN,
    EXIT_FINDING,
    EXIT_INCONCLUSIVE,
    Command,
    CompilerChoice,
    add_compiler_options,
    jobs_option,
    json_option,
    passes_option,
    print_json,
    print_line,
)

if TYPE_CHECKING:
    from ..workflows.check import CheckOptions

_COMPARISON_OPTIONS: list[Callable[[Command], Command]] = [
    click.option(
        "--input",
        "input_files",
        multiple=True,
        metavar="FILE",
        help="Concrete arguments: one .npy file each, in order, or one .npz file.",
    ),
    click.option("--rtol", default=0.0, help="The relative tolerance for float results."),
    click.option("--atol", default=0.0, help="The absolute tolerance for float results."),
    click.option(
        "--save-counterexample",
        "counterexample_directory",
        metavar="DIR",
        type=click.Path(file_okay=False, path_type=Path),
        help="Write a failure's inputs, results and IR here.",
    ),
    click.option(
        "--opaque",
        is_flag=True,
        help="Accept unchanged functions, and take unknown ops as external calls.",
    ),
]


def _add_comparison_options(command: Command) -> Command:
    for add_option in reversed(_COMPARISON_OPTIONS):
        command = add_option(command)
    return command


def _make_check_options(input_files: tuple[str, ...], **options: Any) -> CheckOptions:
    from ..workflows.check import CheckOptions

    inputs = None
    if input_files:
        from ..workflows.array_files import read_arrays

        inputs = read_arrays(input_files)
    return CheckOptions(inputs=inputs, input_files=input_files, **options)


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="FILE-OR-DIR...")
@passes_option
@click.option(
    "--corpus",
    "corpus_directories",
    multiple=True,
    metavar="DIR",
    help="Regression files of known bugs, which then do not set status 1; may be repeated.",
)
@click.option(
    "--baseline",
    metavar="COMPILER",
    help="Report only regressions from this release, path or image:NAME.",
)
@_add_comparison_options
@add_compiler_options
@json_option
def check(
    paths: tuple[str, ...],
    passes: str | None,
    baseline: str | None,
    choice: CompilerChoice,
    as_json: bool,
    **options: Any,
) -> int:
    """Check each pass of a pipeline on each function of each file.

    Without --passes, the pipelines are those of each file's RUN lines.
    """
    from ..workflows.check import check_paths

    compiler, progress = choice.get(), ProgressDisplay()
    check_options = _make_check_options(
        baseline=None if baseline is None else choice.get_by_name(baseline),
        report_progress=progress.show_step,
        **options,
    )
    results = check_paths(compiler, paths, passes, check_options)
    shows_all_stages = passes is not None and len(paths) == 1 and not Path(paths[0]).is_dir()
    return report_results(results, as_json, progress, shows_all_stages)


@click.command()
@click.argument("source")
@click.argument("target")
@_add_comparison_options
@add_compiler_options
@json_option
def compare(source: str, target: str, choice: CompilerChoice, as_json: bool, **options: Any) -> int:
    """Check whether TARGET refines SOURCE, function by function; - is stdin."""
    from ..workflows.check import compare_files

    results = compare_files(choice.get(), source, target, _make_check_options(**options))
    return report_results(results, as_json, ProgressDisplay())


@click.command()
@click.argument("file")
@click.option(
    "-o", "--output", required=True, type=click.Path(path_type=Path), help="The file to write."
)
@click.option("--test", metavar="SCRIPT", help="An interestingness script, instead of --passes.")
@click.option(
    "--time",
    "seconds",
    type=click.FloatRange(0, min_open=True),
    default=300,
    show_default=True,
    help="Seconds after which the best case so far is kept.",
)
@passes_option
@add_compiler_options
@json_option
def reduce(
    file: str,
    output: Path,
    test: str | None,
    seconds: float,
    passes: str | None,
    choice: CompilerChoice,
    as_json: bool,
) -> int:
    """Minimize a failing file and its pipeline into a regression file."""
    from ..system.paths import write_atomically
    from ..workflows.reduce import reduce_by_script, reduce_file

    if output.is_dir() or (
        output.exists() and file != "-" and Path(file).exists() and output.samefile(file)
    ):
        raise UsageError(f"-o has to name a file other than the input, not {output}")
    if test is not None and passes is not None:
        raise UsageError("give either --test or --passes")
    compiler = choice.get()
    reduced = (
        reduce_file(compiler, file, passes, seconds)
        if test is None
        else reduce_by_script(compiler, file, test, seconds)
    )
    write_atomically(output, reduced.text)
    if as_json:
        print_json({**reduced.summary, "file": str(output)})
    else:
        print_line(
            f"{reduced.summary['title']}\n{reduced.summary['ops_before']} "
            f"ops reduced to {reduced.summary['ops']}: {output}"
        )
    return EXIT_FINDING


@click.command()
@click.argument("directories", nargs=-1, metavar="[DIR]...")
@jobs_option
@add_compiler_options
@json_option
def replay(directories: tuple[str, ...], jobs: int, choice: CompilerChoice, as_json: bool) -> int:
    """Run regression files, by default the shipped corpus."""
    from ..workflows.replay import ReplayStatus, find_corpus_files, replay_files

    compiler, results = choice.get(), []
    paths = find_corpus_files(directories, with_shipped=not directories)
    for result in replay_files(compiler, paths, jobs):
        results.append(result)
        if not as_json:
            reason = f": {result.reason}" if result.reason else ""
            print_line(
                f"{result.status:<15} {result.file}{reason}",
                fg="red" if result.status == ReplayStatus.REGRESSED else None,
            )
    counts = Counter(result.status for result in results)
    if as_json:
        print_json({"results": [result.to_json() for result in results], "counts": counts})
    else:
        print_line(
            ", ".join(f"{count} {status}" for status, count in counts.most_common())
            or "There is no regression file."
        )
    if counts[ReplayStatus.REGRESSED]:
        return EXIT_FINDING
    return (
        EXIT_CLEAN
        if counts[ReplayStatus.STILL_FAILS] + counts[ReplayStatus.FIXED]
        else EXIT_INCONCLUSIVE
    )


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1, required=True, metavar="FILE [PASS]...")
@passes_option
@add_compiler_options
@json_option
def opt(
    arguments: tuple[str, ...], passes: str | None, choice: CompilerChoice, as_json: bool
) -> int:
    """Run the Python reimplementation as a small mlir-opt.

    The real compiler only parses and prints. The status is 1 if a pass declines.
    """
    import shlex

    from ...reference.errors import Declined
    from ..workflows.opt import run_reimplemented_passes

    files = [argument for argument in arguments if argument == "-" or not argument.startswith("-")]
    if len(files) != 1:
        raise UsageError("opt takes one file")
    flags = " ".join([passes or "", shlex.join(a for a in arguments if a != files[0])]).strip()
    try:
        text = run_reimplemented_passes(choice.get(), files[0], flags)
    except Declined as error:
        if as_json:
            print_json({"declined": str(error)})
        click.echo(f"declined: {error}", err=True)
        return EXIT_FINDING
    if as_json:
        print_json({"output": text})
    else:
        click.echo(text, nl=False)
    return EXIT_CLEAN
