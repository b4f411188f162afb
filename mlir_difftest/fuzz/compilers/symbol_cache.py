"""Symbolizes stack traces that were printed as bare addresses.

A crashing compiler takes longer to look up its frames' names than to start. A frame's offset within
its page is the same in every run, so the names from one trace serve for later traces.
"""

import re
from itertools import compress, count

from .crash_parser import find_relevant_frame

_BARE_FRAME = re.compile(r"^\{\{\{bt:\d+:0x\w*(\w{3})\}\}\}$", re.MULTILINE)
_NAMED_FRAME = re.compile(r"^\d+ +\S+ +0x\w*(\w{3})\b.*\n", re.MULTILINE)
_MARKUP = "{{{reset}}}"
_PASS_MANAGER = "OpToOpPassAdaptor"  # its callers vary with the batch, and are never relevant
_END = ""  # follows the offsets of a trace that has to match in full
_CALLER_COUNT = 1  # frames kept beyond the relevant one, since one offset could match by chance


def has_bare_stack(stderr: str) -> bool:
    return _MARKUP in stderr


class SymbolCache:
    """Maps the page offsets of a trace's innermost frames to their symbolized lines."""

    def __init__(self) -> None:
        self.traces: dict[tuple[str, ...], str] = {}

    def add_trace(self, stderr: str) -> None:
        """Record the symbolized trace in `stderr`."""
        frames = list(_NAMED_FRAME.finditer(stderr))
        is_last = (find_relevant_frame(each[0]) or _PASS_MANAGER in each[0] for each in frames)
        depth = next(compress(count(), is_last), len(frames))
        # A corrupted heap can cut a trace short, and its first frames are those of every crash.
        end = (_END,) * (depth == len(frames))
        if frames := frames[: depth + 1 + _CALLER_COUNT]:
            offsets = (*(frame[1] for frame in frames), *end)
            self.traces[offsets] = "".join(frame[0] for frame in frames)

    def symbolize(self, stderr: str) -> str | None:
        """Return `stderr` with names for its innermost frames, or None if they are not cached."""
        message, _, markup = stderr.partition(_MARKUP)
        offsets = (*_BARE_FRAME.findall(markup), _END)
        prefixes = (offsets[:length] for length in range(len(offsets), 0, -1))
        return next((message + self.traces[key] for key in prefixes if key in self.traces), None)
