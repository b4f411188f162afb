"""The commands that process a campaign's findings."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ...reference.errors import UsageError
from .common import (
    EXIT_CLEAN,
    CompilerChoice,
    add_compiler_options,
    json_option,
    print_json,
    print_line,
)

if TYPE_CHECKING:
    from ..campaign.finding_catalog import FindingCatalog
    from ..campaign.records import Entry
    from ..reports.terminal import Line

# The values of `Status` and `VerdictKind`, whose modules are too slow to import for `--help`.
STATUSES = ("new", "known", "ignored", "fixed")
KINDS = ("miscompile", "invalid-output", "assert", "crash", "hang")

_directory_argument = click.argument("directory", type=click.Path(path_type=Path), metavar="DIR")


def print_lines(lines: Iterable[Line]) -> None:
    for line in lines:
        print_line(line.text, fg=line.color, bold=line.is_bold)


def _print_entries(catalog: FindingCatalog, entries: list[Entry], as_json: bool) -> None:
    from ..reports.summary import summarize_entry
    from ..reports.terminal import format_listing

    if as_json:
        rows = [summarize_entry(entry, catalog.get_path(entry), catalog.tool) for entry in entries]
        print_json({"findings": rows})
    else:
        print_lines(format_listing(entries))


@click.group()
def findings() -> None:
    """List, show and ignore the findings of a campaign or a corpus.

    A NAME may be any part of a finding's name that is unique, such as its last six characters.
    """


@findings.command("list")
@_directory_argument
@click.option(
    "--status", "statuses", multiple=True, type=click.Choice(STATUSES), help="May be repeated."
)
@click.option("--kind", "kinds", multiple=True, type=click.Choice(KINDS), help="May be repeated.")
@click.option(
    "--pass", "pass_names", multiple=True, metavar="NAME", help="A pass; may be repeated."
)
@click.option("--search", metavar="TEXT", default="", help="Words in the regression file.")
@click.option("--quiet", "-q", is_flag=True, help="Print only their names.")
@json_option
def _list_findings(
    directory: Path,
    statuses: tuple[str, ...],
    kinds: tuple[str, ...],
    pass_names: tuple[str, ...],
    search: str,
    quiet: bool,
    as_json: bool,
) -> int:
    """List the findings in DIR, highest priority first."""
    from ..campaign.finding_catalog import FindingCatalog
    from ..reports.ranking import list_pass_names, rank_entries
    from ..reports.terminal import format_status_counts

    catalog, passes = FindingCatalog(directory), {name.lstrip("-") for name in pass_names}
    entries = rank_entries(
        entry
        for entry in catalog.entries
        if entry.status in (statuses or STATUSES)
        and entry.finding.kind in (kinds or KINDS)
        and (not passes or passes.intersection(list_pass_names(entry.finding)))
        and all(
            word in f"{entry.name} {entry.finding.regression}".lower()
            for word in search.lower().split()
        )
    )
    if quiet and not as_json:
        click.echo("".join(f"{entry.name}\n" for entry in entries), nl=False)
        return EXIT_CLEAN
    _print_entries(catalog, entries, as_json)
    if not as_json:
        hidden_count = len(catalog.entries) - len(entries)
        hidden = f"; {hidden_count} more do not match the filters" * bool(hidden_count)
        print_line(format_status_counts(entries) + hidden, bold=True)
    return EXIT_CLEAN


@findings.command("show")
@_directory_argument
@click.argument("name", required=False)
@click.option("--draft", is_flag=True, help="Run the finding again, and print a bug report.")
@add_compiler_options
@json_option
def _show_finding(
    directory: Path, name: str | None, draft: bool, choice: CompilerChoice, as_json: bool
) -> int:
    """Show the finding NAME, by default the one with the highest priority.

    --draft uses the campaign's compiler if that is on this machine and no other is given.
    """
    from ..campaign.finding_catalog import FindingCatalog, redraft_report
    from ..reports.ranking import rank_entries
    from ..reports.summary import summarize_entry
    from ..reports.terminal import format_finding

    catalog = FindingCatalog(directory)
    if not catalog.entries:
        raise UsageError(f"{directory} has no finding")
    entry = rank_entries(catalog.entries)[0] if name is None else catalog.find_entry(name)
    path, finding = catalog.get_path(entry), entry.finding
    texts = {"regression": finding.regression, "output": finding.output}
    if draft:
        if catalog.tool and not choice.given and catalog.compiler is not None:
            choice = replace(choice, path=catalog.compiler.name)
        texts["draft"] = redraft_report(choice.get(), entry)
    if as_json:
        print_json({**summarize_entry(entry, path, catalog.tool), **texts})
    elif draft:
        print_line(texts["draft"].rstrip())
    else:
        print_lines(format_finding(entry, path, catalog.tool))
    return EXIT_CLEAN


@findings.command("ignore")
@_directory_argument
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
@click.option("--reason", metavar="TEXT", default="", help="Why they need no fix now.")
@click.option("--undo", is_flag=True, help="Stop ignoring them.")
@json_option
def _ignore_findings(
    directory: Path, names: tuple[str, ...], reason: str, undo: bool, as_json: bool
) -> int:
    """Ignore findings, so that they fail neither campaigns nor lit."""
    from ..campaign.finding_catalog import FindingCatalog

    if bool(reason.strip()) == undo:
        raise UsageError("give either --reason with a text, or --undo")
    catalog = FindingCatalog(directory)
    entries = [catalog.find_entry(name) for name in names]
    _print_entries(catalog, catalog.set_ignore_reason(entries, reason.strip()), as_json)
    return EXIT_CLEAN


@click.command()
@_directory_argument
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), help="Where to write them. Default: DIR."
)
@json_option
def report(directory: Path, output: Path | None, as_json: bool) -> int:
    """Write a campaign's report.html, junit.xml and summary.md."""
    from ..reports.pages import write_reports

    written = write_reports(directory, output or directory)
    if as_json:
        print_json({path.suffix[1:]: str(path) for path in written})
    else:
        print_line("\n".join(map(str, written)))
    return EXIT_CLEAN


@click.command()
@click.argument(
    "paths",
    nargs=-1,
    required=True,
    type=click.Path(path_type=Path),
    metavar="FINDING-OR-CAMPAIGN...",
)
@click.option(
    "--to",
    "directory",
    type=click.Path(path_type=Path),
    default="corpus",
    show_default=True,
    help="The corpus.",
)
@json_option
def promote(paths: tuple[Path, ...], directory: Path, as_json: bool) -> int:
    """Copy new and ignored findings into a corpus, which makes their bugs known."""
    from ..campaign.promotion import promote_findings

    written = [str(file) for path in paths for file in promote_findings(path, directory)]
    if as_json:
        print_json({"files": written})
    else:
        print_line("\n".join(written) or "There is no new finding.")
    return EXIT_CLEAN
