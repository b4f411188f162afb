"""A campaign directory: a versioned SQLite database, and a directory of files for each finding."""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from cattrs import BaseValidationError
from filelock import FileLock, Timeout

from ...reference.errors import UsageError
from ..system.paths import write_atomically
from ..triage.driver import FailurePattern, Finding
from .events import Checkpoint, Event, FindingAdded, FlakyHitAdded, InternalErrorRaised
from .records import CampaignState, Entry, Failure
from .serialization import CONVERTER

FORMAT = 1
DATABASE = "campaign.db"

_MAX_SAVED_FLAKY_HITS = 100  # for each finding
_SCHEMA = f"""
BEGIN;
CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE findings (name TEXT PRIMARY KEY, finding TEXT NOT NULL, found_at REAL NOT NULL,
                       triggers TEXT NOT NULL, hits INTEGER NOT NULL, known TEXT NOT NULL,
                       fixed INTEGER NOT NULL);
PRAGMA user_version = {FORMAT};
COMMIT;
"""
# The fields of `Entry` that are stored in the JSON of the `finding` column, with their keys.
_ENTRY_KEYS = {
    "similar_file": "resembles",
    "ignore_reason": "ignored",
    "upstream": "upstream",
    "related_upstream": "related_upstream",
}


def get_regression_path(directory: Path, entry: Entry) -> Path:
    """Return the path of the regression file of `entry` in the campaign `directory`."""
    return directory / "findings" / entry.name / f"{entry.name}.mlir"


def get_error_path(directory: Path, report: str) -> Path:
    """Return the path under which the campaign `directory` keeps an internal error's `report`."""
    return directory / "errors" / f"{zlib.crc32(report.encode(errors='surrogateescape')):08x}.txt"


def _has_findings(directory: Path) -> bool:
    return any(directory.glob("findings/*/*.mlir"))


def _make_database_error(directory: Path, problem: str) -> UsageError:
    advice = (
        f"The files in {directory / 'findings'} are still usable: keep them with `mlir-difftest "
        f"promote {directory / 'findings'}`, and then restore the database or give another --out"
        if _has_findings(directory)
        else "Restore it, or give another --out"
    )
    return UsageError(f"{directory / DATABASE} is {problem}. {advice}")


@contextmanager
def _translate_errors(directory: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) in (
            sqlite3.SQLITE_CORRUPT,
            sqlite3.SQLITE_NOTADB,
            sqlite3.SQLITE_ERROR,  # a missing table or column
        ):
            raise _make_database_error(directory, f"damaged ({error})") from None
        detail = getattr(error, "strerror", None) or error
        raise UsageError(f"cannot use the campaign directory {directory}: {detail}") from None
    except (json.JSONDecodeError, BaseValidationError) as error:
        raise _make_database_error(directory, f"damaged (unreadable record: {error})") from None


@contextmanager
def open_store(directory: Path, writable: bool = False) -> Iterator[Store]:
    """Open the campaign in `directory`. If `writable`, create it if necessary, and lock it."""
    with ExitStack() as stack:
        with _translate_errors(directory):
            if writable:
                directory.mkdir(parents=True, exist_ok=True)
                try:
                    stack.enter_context(FileLock(directory / "lock").acquire(timeout=0))
                except Timeout:
                    raise UsageError(
                        f"another campaign is writing to {directory}; wait for it, or give another --out"
                    ) from None
            if not (directory / DATABASE).exists():
                if _has_findings(directory):
                    raise _make_database_error(directory, "missing")
                if not writable:
                    raise UsageError(
                        f"{directory} is not a campaign directory: it has no {DATABASE}"
                    )
            database = sqlite3.connect(directory / DATABASE, timeout=30)
            stack.enter_context(closing(database))
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise UsageError(
                    f"{directory} has format {version}; upgrade mlir-difftest to open it"
                )
            if version == 0:
                if not writable or _has_findings(directory):
                    raise _make_database_error(directory, "empty")
                database.executescript(_SCHEMA)
        yield Store(directory, database)


class Store:
    """An open campaign directory. A finding's files are written before its database row."""

    def __init__(self, directory: Path, database: sqlite3.Connection) -> None:
        self.directory = directory
        self._database = database

    def load_state(self) -> CampaignState:
        with _translate_errors(self.directory):
            rows = self._database.execute("SELECT key, value FROM state")
            return CONVERTER.structure({key: json.loads(text) for key, text in rows}, CampaignState)

    def load_entries(self) -> list[Entry]:
        with _translate_errors(self.directory):
            rows = self._database.execute("SELECT * FROM findings ORDER BY rowid")
            return [
                Entry(
                    name,
                    CONVERTER.loads(finding, Finding),
                    CONVERTER.loads(failure_patterns, list[FailurePattern]),
                    found_at,
                    hits,
                    known,
                    bool(fixed),
                    **_read_entry_fields(finding),
                )
                for name, finding, found_at, failure_patterns, hits, known, fixed in rows
            ]

    def handle_event(self, event: Event) -> None:
        """Write whatever `event` adds to the campaign."""
        with _translate_errors(self.directory):
            if not (self.directory / DATABASE).exists():
                raise UsageError(
                    f"{self.directory / DATABASE} was deleted while the campaign was running"
                )
            match event:
                case FindingAdded(entry, failure):
                    self._write_finding(entry, failure)
                case FlakyHitAdded(entry, failure) if entry.hits <= _MAX_SAVED_FLAKY_HITS:
                    finding_directory = get_regression_path(self.directory, entry).parent
                    _write_failure(finding_directory / f"hit-{entry.hits}", failure)
                case InternalErrorRaised(report):
                    write_atomically(get_error_path(self.directory, report), report)
                case Checkpoint(state, changed_entries):
                    self._save_checkpoint(state, changed_entries)

    def _write_finding(self, entry: Entry, failure: Failure) -> None:
        path, finding = get_regression_path(self.directory, entry), entry.finding
        write_atomically(path, finding.regression)
        _write_failure(path.parent, failure)
        write_atomically(
            path.with_name("log.txt"), "\n".join([*finding.details, "", finding.output])
        )
        write_atomically(path.with_name("report.md"), entry.draft)

    def _save_checkpoint(self, state: CampaignState, entries: Iterable[Entry]) -> None:
        """Use one transaction, so that a killed campaign resumes from a consistent state."""
        rows = [
            (
                entry.name,
                json.dumps(
                    CONVERTER.unstructure(entry.finding)
                    | {key: getattr(entry, name) for name, key in _ENTRY_KEYS.items()}
                ),
                entry.found_at,
                CONVERTER.dumps(entry.failure_patterns, list[FailurePattern]),
                entry.hits,
                entry.known,
                entry.fixed,
            )
            for entry in entries
        ]
        values = [(key, json.dumps(value)) for key, value in CONVERTER.unstructure(state).items()]
        with self._database:
            self._database.executemany(
                "INSERT INTO findings VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (name) DO UPDATE SET "
                "finding = excluded.finding, triggers = excluded.triggers, hits = excluded.hits, "
                "known = excluded.known, fixed = excluded.fixed",
                rows,
            )
            self._database.executemany("INSERT OR REPLACE INTO state VALUES (?, ?)", values)


def _read_entry_fields(finding_json: str) -> dict[str, Any]:
    stored = json.loads(finding_json)
    return {name: stored[key] for name, key in _ENTRY_KEYS.items() if key in stored}


def _write_failure(directory: Path, failure: Failure) -> None:
    write_atomically(directory / "original.txt", failure.file_text)
    if failure.output:
        write_atomically(directory / "original-output.txt", failure.output)
