"""The commands that run campaigns and print their programs."""

from pathlib import Path

import click

from ...reference.errors import UsageError
from .common import (
    EXIT_CLEAN,
    EXIT_ERROR,
    EXIT_FINDING,
    EXIT_INCONCLUSIVE,
    EXIT_INTERRUPTED,
    CompilerChoice,
    add_compiler_options,
    family_option,
    jobs_option,
    json_option,
    print_json,
)
from .findings import print_lines


@click.command()
@click.option(
    "--time",
    "seconds",
    type=click.FloatRange(0, min_open=True),
    help="Seconds to run, triage included. Default: 60.",
)
@click.option("--cases", type=click.IntRange(1), help="Cases to run, instead of a time.")
@click.option(
    "--passes", metavar="FLAGS", help="Run only this pipeline, on programs that it changes."
)
@family_option
@click.option("--seed", type=int, help="Default: random.")
@jobs_option
@click.option(
    "--out",
    "output_directory",
    type=click.Path(path_type=Path),
    help="The campaign's directory; an existing one is resumed.",
)
@click.option("--no-corpus", is_flag=True, help="Do not use the shipped corpus of known bugs.")
@click.option(
    "--corpus",
    "corpus_directories",
    multiple=True,
    metavar="DIR",
    help="More regression files of known bugs.",
)
@click.option(
    "--seeds",
    "seed_locations",
    multiple=True,
    metavar="PATH",
    help="Files or directories to mutate, under --passes or else their RUN lines.",
)
@click.option(
    "--baseline",
    "baseline_name",
    metavar="COMPILER",
    help="Omit failures that this release, path or image:NAME also has.",
)
@click.option(
    "--engine",
    type=click.Choice(["feedback", "blind", "atheris"]),
    default="feedback",
    show_default=True,
)
@click.option("--test-passes", is_flag=True, help="Also run the --test-* passes.")
@click.option(
    "--scheduler",
    "scheduler_address",
    metavar="ADDRESS",
    help="Run the batches on this Dask cluster.",
)
@add_compiler_options
@json_option
def fuzz(
    choice: CompilerChoice,
    as_json: bool,
    seconds: float | None,
    cases: int | None,
    passes: str | None,
    families: tuple[str, ...],
    seed: int | None,
    jobs: int,
    output_directory: Path | None,
    no_corpus: bool,
    corpus_directories: tuple[str, ...],
    seed_locations: tuple[str, ...],
    baseline_name: str | None,
    engine: str,
    test_passes: bool,
    scheduler_address: str | None,
) -> int:
    """Run a campaign."""
    from ..campaign.coordinator import run_campaign
    from ..campaign.progress import ProgressPrinter
    from ..campaign.scheduler import has_changed_few_cases
    from ..campaign.settings import Engine, make_settings
    from ..reports.summary import summarize_campaign
    from ..reports.terminal import format_summary

    compiler = choice.get()
    settings = make_settings(
        compiler,
        output_directory=output_directory,
        seconds=seconds,
        cases=cases,
        families=families,
        passes=passes,
        seed=seed,
        corpus=corpus_directories,
        use_shipped_corpus=not no_corpus,
        seeds=seed_locations,
        baseline=None if baseline_name is None else choice.get_by_name(baseline_name),
        jobs=jobs,
        engine=Engine(engine),
        test_passes=test_passes,
        scheduler_address=scheduler_address,
        tune_garbage_collector=True,
    )
    directory = settings.output_directory
    click.echo(f"Fuzzing {compiler} with seed {settings.seed} into {directory}", err=True)
    with ProgressPrinter(settings.output_directory) as printer:
        result = run_campaign(compiler, settings, [printer.handle_event])
    if as_json:
        print_json(summarize_campaign(result, compiler, settings))
    else:
        print_lines(format_summary(result, directory, compiler.runner.command))
    totals = result.totals
    is_untested = passes is not None and has_changed_few_cases(totals)
    if is_untested:
        click.echo(
            f"The pipeline changed only {totals.changed:,} of {totals.cases:,} cases, so it is almost "
            "untested. Give it input with --seeds, or put the passes that produce its input first.",
            err=True,
        )
    if result.was_interrupted:
        return EXIT_INTERRUPTED
    if result.internal_error_paths:
        return EXIT_ERROR
    if any(entry.is_new for entry in result.entries):
        return EXIT_FINDING
    return EXIT_CLEAN if totals.compared and not is_untested else EXIT_INCONCLUSIVE


@click.command()
@family_option
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--cases", type=click.IntRange(1), default=10, show_default=True)
@add_compiler_options
@json_option
def generate(
    families: tuple[str, ...], seed: int, cases: int, choice: CompilerChoice, as_json: bool
) -> int:
    """Print programs that the compiler accepts, separated by `// -----`."""
    from ...generators.programs import sample_cases
    from ...generators.registry import FAMILIES, get_enabled_scenarios
    from ..compilers.compiler import SPLIT_MARKER

    compiler = choice.get()
    scenarios = get_enabled_scenarios(compiler.features, families or list(FAMILIES))
    if not scenarios:
        raise UsageError(f"{compiler} has no passes for {', '.join(families)}")
    texts = (
        f"// Pipeline: {pipeline}\n{program.text(indent='  ')}\n"
        for pipeline, program in sample_cases(scenarios, compiler.features, seed, cases)
    )
    if as_json:
        print_json({"programs": list(texts)})
    else:
        for index, text in enumerate(texts):
            click.echo(SPLIT_MARKER * bool(index) + text, nl=False)
    return EXIT_CLEAN
