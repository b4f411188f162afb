"""Parses crash logs and diagnostics into titles and stack frames. It starts no process."""

import re
import signal
from collections.abc import Iterator

CRASH_KINDS = ("assert", "crash")  # the kinds of failure that end the process
INPUT_NAME = "repro.mlir"

_ASSERTION = re.compile(r"(?<![\w.+-])([\w.+-]+):\d+: (.*?): Assertion [`'](.*)' failed")
_MAC_ASSERTION = re.compile(r"Assertion failed: \((.*)\), function (\S+), file")
_UNREACHABLE = re.compile(
    r"(?:^(.*)\n)?UNREACHABLE executed(?: at \S*?([\w.+-]+):\d+)?", re.MULTILINE
)
_FATAL = re.compile(
    r"^LLVM ERROR: (.*)|^terminate called after throwing an instance of (.*)", re.MULTILINE
)
_SANITIZER = re.compile(r"ERROR: (\w+Sanitizer: [\w-]+)|runtime error: (.*)")
_HEAP = re.compile(
    r"^(?:malloc|free|realloc|munmap_chunk)\(\)|^double free|^corrupted ", re.MULTILINE
)
_FRAME = re.compile(
    r"^\s*#?\d+\s+(?:\S+\s+)?0x[0-9a-f]+ (?:in )?([^(\s].*|\(anonymous.*)$", re.MULTILINE
)

# Frames of the signal handler and of core code that any pass calls.
_GENERIC_FRAMES = re.compile(
    r"llvm::|std::|_|[a-z_]+$|operator|mlir::(detail::|tracing::|OpBuilder::|OperationState::|Builder::"
    r"|(Value|Type|Attribute|Operation|OpOperand|Block|Region|StorageUniquer|ShapedType"
    r"|ValueRange|TypeRange|OperandRange|ResultRange|OpResult|RewriterBase|PatternApplicator"
    r"|OpPassManager|PassManager|MlirOptMain|splitAndProcessBuffer|MLIRContext|apply\w*Greedily|verify|FrozenRewritePatternSet)\b)|\w+RunMain"
)
_CORE_TITLE = re.compile(
    r" in (llvm|std|detail|RewriterBase|Block|Operation|\w*Type|\w+Attr)::"
    r"| in (checkFold|getMixedValues)|APFloat|::build"
)
_BOILERPLATE = re.compile(
    r"^(\{\{\{|PLEASE submit a bug report|0\.\tProgram arguments|Stack dump without symbol).*\n?",
    re.MULTILINE,
)
_FOLD = re.compile(r"\b([a-z_]+::\w+Op)::fold\b")
_MASKS = (
    (re.compile(r"0x[0-9a-fA-F]+"), "N"),
    (re.compile(r"(?:vector|tensor|memref)<[^<>]*>"), "T"),
    (re.compile(r"\b(?:[su]?i\d+|b?f\d+\w*|index)\b"), "T"),
    (re.compile(r"-?\d+"), "N"),
    (re.compile(r"[\[(](?:[NT?],? ?)*[\])]|\b[NT](?:(?:x|, )[NT?])+"), "N"),
)


def simplify_function_name(name: str) -> str:
    """Return the C++ function `name` without template arguments, parameters and anonymous namespaces."""
    name = re.sub(r"\(anonymous namespace\)::|\{anonymous\}::| \[with .*", "", name)
    while (shorter := re.sub(r"<[^<>]*>|\([^()]*\)", "", name)) != name:
        name = shorter
    words = [word for word in re.sub(r" \+ \d+$", "", name).split() if word not in ("const", "&")]
    return next(
        (word for word in reversed(words) if "::" in word), words[-1] if words else ""
    ).strip("*&:")


def clean_diagnostics(log: str) -> str:
    """Return the compiler's `log` without markup and without the arguments that we passed."""
    return _BOILERPLATE.sub("", log).replace("<stdin>", INPUT_NAME).strip()


def normalize_message(message: str) -> str:
    """Return `message` without the numbers and types that differ between hits of one bug."""
    for pattern, replacement in _MASKS:
        message = pattern.sub(replacement, message)
    return message[:160]


def is_in_core_library(title: str) -> bool:
    """Return whether `title` names one of MLIR's data structures, which any pass can misuse."""
    return bool(_CORE_TITLE.search(title))


def _iterate_frames(stderr: str) -> Iterator[str]:
    """Yield the function names of the stack trace in `stderr`, innermost first."""
    for match in _FRAME.finditer(stderr):
        if name := simplify_function_name(re.sub(r" (\(/.*|/\S+|\S+:\d+)$", "", match[1])):
            yield name


def find_relevant_frame(stderr: str) -> str:
    """Return the innermost non-generic function of the stack trace in `stderr`, or ""."""
    names = (name for name in _iterate_frames(stderr) if not _GENERIC_FRAMES.match(name))
    return next(names, "").removeprefix("mlir::")


def describe_crash(status: int, stderr: str) -> tuple[str, str] | None:
    """Return the kind and title of a crash, or None if `status` and `stderr` show a normal exit."""
    if "Assertion `" in stderr and (match := _ASSERTION.search(stderr)):
        return "assert", _format_assertion_title(match[3], simplify_function_name(match[2]))
    if match := _MAC_ASSERTION.search(stderr):
        return "assert", _format_assertion_title(match[1], match[2])
    if "UNREACHABLE" in stderr and (match := _UNREACHABLE.search(stderr)):
        message = (
            "" if "ExecutionContext" in (match[1] or "") else normalize_message(match[1] or "")
        )
        return (
            "assert",
            f"unreachable code in {match[2] or find_relevant_frame(stderr)}: {message}".rstrip(
                ": "
            ),
        )
    if match := _SANITIZER.search(stderr) or _FATAL.search(stderr):
        detail = normalize_message(match[1] or match[2])
    elif status >= 0 and "Stack dump" not in stderr:
        return None
    elif _HEAP.search(stderr):
        return "crash", "heap corruption"
    else:
        detail = signal.Signals(-status).name if -status in tuple(signal.Signals) else "crash"
    frame = find_relevant_frame(stderr)
    return "crash", f"{detail} in {frame}" if frame else detail


def _format_assertion_title(condition: str, function: str) -> str:
    message = re.search(r'&&\s*"(.*)"', condition)
    text = message[1].replace('" "', "") if message else condition
    return f"assertion '{text[:100]}' in {function.removeprefix('mlir::')}"


def find_folded_op(text: str) -> str:
    """Return the C++ name of the op whose `fold` appears in `text`, a title or stack trace."""
    match = _FOLD.search(text)
    return match[1] if match else ""
