"""What `check` and `compare` print."""

import re
import shutil
import sys
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import click

from ...reference.reasons import MISSING_SEMANTICS
from .common import get_exit_status, print_json, print_line

if TYPE_CHECKING:
    from ..workflows.results import Result

_COLORS = {"ok": "green", "inconclusive": "yellow"}
_QUIET_SECONDS = 2  # without a result, before progress is shown
_MAX_LISTED_REASONS = 25
# What differs between the instances of one cause: a line and column, or a file with them.
_POSITION = re.compile(r"\S+:\d+(?::\d+)?: ")


class ProgressDisplay:
    """Shows the current step on stderr while a result is slow to come: in one line on a terminal,
    and otherwise in a new line every few seconds."""

    def __init__(self) -> None:
        self._start = self._last_output = time.monotonic()
        self._is_line_open = False

    def show_step(self, step: str) -> None:
        now = time.monotonic()
        if now - self._last_output < _QUIET_SECONDS:
            return
        line = "".join(filter(str.isprintable, f"[{now - self._start:.0f} s] {step}"))
        if sys.stderr.isatty():
            width = shutil.get_terminal_size().columns - 1
            click.echo(f"\r\x1b[K{line[:width]}", err=True, nl=False)
            self._is_line_open = True
        else:
            click.echo(line, err=True)
            self._last_output = now

    def clear_line(self) -> None:
        if self._is_line_open:
            click.echo("\r\x1b[K", err=True, nl=False)
        self._is_line_open, self._last_output = False, time.monotonic()


def _print_result(result: Result, shows_all_stages: bool) -> None:
    color = "yellow" if result.known_file else _COLORS.get(result.verdict, "red")
    headline, *details = result.format_lines(shows_all_stages)
    print_line(headline, fg=color)
    for line in details:
        print_line(line)


def _rank_reasons(results: Iterable[Result]) -> Counter[str]:
    """Count the causes of the inconclusive `results`, as the summary words them."""
    return Counter(
        f"blocked by {result.bare_reason}"
        if result.code in MISSING_SEMANTICS
        else _POSITION.sub("", result.bare_reason.replace(result.file, "the file"))
        for result in results
        if result.verdict == "inconclusive"
    )


def _print_summary(results: Sequence[Result]) -> None:
    counts = Counter(f"known {r.verdict}" if r.known_file else r.verdict for r in results)
    print_line(", ".join(f"{count} {verdict}" for verdict, count in counts.most_common()))
    reasons = _rank_reasons(results).most_common()
    for reason, count in reasons[:_MAX_LISTED_REASONS]:
        print_line(f"{count:6} {reason}")
    if rest := reasons[_MAX_LISTED_REASONS:]:
        total = sum(count for _, count in rest)
        print_line(f"{total:6} of {len(rest)} rarer causes, which --json lists")


def report_results(
    pending_results: Iterable[Result],
    as_json: bool,
    progress: ProgressDisplay,
    shows_all_stages: bool = False,
) -> int:
    """Print each result as it arrives, then a summary, and return the exit status.

    `shows_all_stages` is an argument of `Result.format_lines`.
    """
    results, preexisting = list["Result"](), list["Result"]()
    try:
        for result in pending_results:
            progress.clear_line()
            (preexisting if result.is_preexisting else results).append(result)
            if not (as_json or result.is_preexisting):
                _print_result(result, shows_all_stages)
    finally:
        progress.clear_line()
    if as_json:
        blockers = Counter(
            result.bare_reason for result in results if result.code in MISSING_SEMANTICS
        )
        print_json(
            {
                "results": [result.to_json() for result in results],
                "blockers": dict(blockers.most_common()),
                "inconclusive_causes": dict(_rank_reasons(results).most_common()),
                **({"preexisting": [r.to_json() for r in preexisting]} if preexisting else {}),
            }
        )
    else:
        if len(results) > 1:
            _print_summary(results)
        if preexisting:
            print_line(f"Not shown: {len(preexisting)} failures that the baseline has too.")
        elif not results:
            print_line("There is no function to check.")
    return get_exit_status(
        "ok" if result.known_file or result.is_preexisting else result.verdict
        for result in (*results, *preexisting)
    )
