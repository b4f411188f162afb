"""Progress output on stderr: a live line on a terminal, plain lines elsewhere."""

import time
from pathlib import Path

from rich.console import Console
from rich.live import Live
from rich.text import Text

from .events import Checkpoint, Event, FindingAdded, InternalErrorRaised, JobFinished, Notice
from .records import Entry
from .store import get_error_path, get_regression_path

_LOG_INTERVAL_SECONDS = 15


class ProgressPrinter:
    """A listener that prints the events of the campaign in `directory`."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._console = Console(
            stderr=True, highlight=False, markup=False, emoji=False, soft_wrap=True
        )
        self._live = Live(console=self._console, auto_refresh=False, transient=True)
        self._start_time = self._last_print_time = time.monotonic()
        self._unannounced: list[Entry] = []

    def __enter__(self) -> ProgressPrinter:
        if self._console.is_terminal:
            self._live.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._live.stop()

    def handle_event(self, event: Event) -> None:
        match event:
            case Notice(message):
                self._console.print(message)
            case InternalErrorRaised(report):
                path = get_error_path(self._directory, report)
                self._console.print(f"internal error: please report {path}")
            case FindingAdded(entry):
                self._unannounced.append(entry)
            case Checkpoint():  # only now does a finding survive SIGKILL
                while self._unannounced:
                    self._print_finding(self._unannounced.pop(0))
            case JobFinished():
                self._print_status(event)

    def _print_finding(self, entry: Entry) -> None:
        finding = entry.finding
        label, style = ("NEW", "bold red") if entry.is_new else (entry.status, "dim")
        kind = finding.kind + " (flaky)" * finding.flaky
        self._console.print(Text.assemble((f"{label} {kind}", style), f"  {finding.title}"))
        if entry.similar_file:
            self._console.print(f"    resembles {Path(entry.similar_file).stem}", style="dim")
        if entry.is_new:
            self._console.print(f"    {get_regression_path(self._directory, entry)}", style="dim")

    def _print_status(self, event: JobFinished) -> None:
        now, totals = time.monotonic(), event.totals
        elapsed = now - self._start_time
        new_count = sum(entry.is_new for entry in event.entries)
        line = (
            f"{elapsed:4.0f} s  {totals.cases:,} cases ({totals.cases / elapsed:,.0f}/s)"
            f"  {totals.compared / max(totals.cases, 1):.1%} compared"
            f"  {totals.inconclusive:,} inconclusive"
            f"  {new_count} new and {len(event.entries) - new_count} known findings"
            f"  {event.backlog_size} awaiting triage"
        )
        if self._console.is_terminal:
            self._live.update(Text(line, "cyan"), refresh=True)
        elif now - self._last_print_time >= _LOG_INTERVAL_SECONDS:
            self._last_print_time = now
            self._console.print(line)
