"""The stack frame by which two crashes are recognized as one bug."""

import re

from ..compilers.crash_parser import find_relevant_frame, is_in_core_library

_FRAME_LINE = re.compile(r"^\s*#?\d+\s+(?:(\S+)\s+)?0x([0-9a-f]+)\b ?(.*)$", re.MULTILINE)
# A symbolizer prints a frame without a symbol as `(library+0xoffset)`.
_LIBRARY_OFFSET = re.compile(r"\((?:.*/)?([^/]+)\+0x([0-9a-f]+)\)")
_TEMPLATE_ASSERTION = re.compile(r"(?:\[with |\[\w+ = ).*Assertion")
_C_LIBRARY = re.compile(r"libc[.-]|libpthread|libsystem")
# These run passes, patterns and folds, or inspect their results; their callers say nothing.
_DRIVER = re.compile(
    r"PatternApplicator|Operation::fold|OpToOpPassAdaptor|PassManager|Greedily|::verify|Diagnostic"
)


def find_culprit_frame(log: str, title: str) -> str:
    """Return the innermost function in the crash `log` that is not a container or core IR class.

    `title` is the crash's title. A function without a symbol is named by its library and page
    offset, unless it may be a generic one itself. Return "" if there is no such function.
    """
    function = title.rpartition(" in ")[2]
    if title.startswith("assertion ") and not is_in_core_library(title):
        return function
    frames = _FRAME_LINE.findall(log)
    # The signal handler's frames end with the last one in the C library before any MLIR frame.
    end = next((i for i, frame in enumerate(frames) if "mlir" in frame[2]), len(frames))
    start = max((i + 1 for i in range(end) if _C_LIBRARY.search(" ".join(frames[i]))), default=end)
    # LLVM's non-template checks are inlined, so that their address identifies the caller.
    is_specific = " in llvm::" in title and not _TEMPLATE_ASSERTION.search(log)
    for library, address, symbol in frames[start:]:
        if unnamed := _LIBRARY_OFFSET.fullmatch(symbol):
            library, address, symbol = unnamed[1], unnamed[2], ""
        if _DRIVER.search(symbol):
            break
        if not symbol and is_specific:
            return f"{library}+{address[-3:]}"
        name = find_relevant_frame(f"0 library 0x0 {symbol}") if symbol else ""
        if name and not is_in_core_library(f" in {name}"):
            return re.sub(r"[|\s]", "_", name)
        is_specific = bool(symbol)
    return ""
