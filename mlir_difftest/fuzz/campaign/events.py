"""The events that a campaign emits. Storage and progress output are listeners."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .records import CampaignState, Entry, Failure, Totals


@dataclass(frozen=True)
class Notice:
    message: str


@dataclass(frozen=True)
class FindingAdded:
    """`entry` is a new finding, made from `failure` on the compiler release `release`."""

    entry: Entry
    failure: Failure
    release: str


@dataclass(frozen=True)
class FlakyHitAdded:
    """`failure` did not recur, and is another hit of the flaky finding `entry`."""

    entry: Entry
    failure: Failure


@dataclass(frozen=True)
class InternalErrorRaised:
    """A job raised an exception. `report` has the traceback and the job's cases."""

    report: str


@dataclass(frozen=True)
class JobFinished:
    """`totals` are those of the current run; `entries` include earlier runs' findings."""

    totals: Totals
    entries: Sequence[Entry]
    backlog_size: int


@dataclass(frozen=True)
class Checkpoint:
    """A consistent state, and the entries that changed since the previous checkpoint."""

    state: CampaignState
    changed_entries: Sequence[Entry]


type Event = Notice | FindingAdded | FlakyHitAdded | InternalErrorRaised | JobFinished | Checkpoint
type Listener = Callable[[Event], None]
