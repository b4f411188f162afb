"""Regression files: lit tests that fail while a bug is there and pass once it is fixed."""

import hashlib
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...reference.errors import UsageError
from ...reference.reasons import Reason
from ...reference.refinement.verdict import VerdictKind
from ..compilers.compiler import DEFAULT_TIMEOUT_SECONDS, parse_version
from .signature import BugSignature

FORMAT = 2

_FIELD = re.compile(
    r"^// (TITLE|KIND|BLAME|AFFECTS|FIXED|UPSTREAM|ORIGIN|CAUSE|FLAKY|IGNORED|OUTPUT|FORMAT): *(.*)$",
    re.MULTILINE,
)


_WITNESS = re.compile(r"^// WITNESS: *(.*)\n((?://\|.*(?:\n|\Z))*)", re.MULTILINE)
_WITNESS_PREFIX = re.compile(r"^//\| ?", re.MULTILINE)
_RUN_PREFIX = "// RUN: "
_FRONT_END = re.compile(r"^// FRONT-END: *(.*)\n((?://>.*\n)*)", re.MULTILINE)
_FRONT_END_PREFIX = re.compile(r"^//> ?", re.MULTILINE)
_LIT_DIRECTIVE = re.compile(r"(RUN|XFAIL|REQUIRES|UNSUPPORTED|DEFINE|ALLOW_RETRIES):")
# With XFAIL, lit would fail an ignored file on a compiler that does not have the bug.
_LIT_SKIP = "// UNSUPPORTED: true\n"
_IGNORED = re.compile(rf"^(?:{_LIT_SKIP})?// IGNORED:.*\n", re.MULTILINE)


@dataclass(frozen=True)
class FrontEnd:
    """A program `text`, and the `flags` of a pipeline in which one pass has a finding's bug."""

    flags: str
    text: str


@dataclass
class Header:
    """The fields in the comments of a regression file; docs/formats.md describes them."""

    title: str = ""
    kind: str = ""
    blame: str = ""
    affects: str = ""
    fixed: str = ""  # the first release known to be correct again
    upstream: str = ""
    origin: str = ""
    flaky: str = ""
    ignored: str = ""  # the user's reason for ignoring the bug
    front_end: FrontEnd | None = None
    signatures: list[BugSignature] = field(
        default_factory=list
    )  # each signature with which it has failed
    output: str = ""  # `release=digest` for each release with a wrong output, separated by commas

    @property
    def releases(self) -> list[str]:
        return self.affects.split(", ")

    def get_output_digest(self, release: str) -> str | None:
        return dict(item.partition("=")[::2] for item in self.output.split(", ")).get(release)

    def has_location(self, location: str) -> bool:
        """Return whether the blame or a signature names the pattern, fold or pass `location`."""
        blamed = self.blame.partition(" (")[0].rpartition(": ")[2]
        return location == blamed or any(
            bug_signature.location == location for bug_signature in self.signatures
        )

    def is_fixed_in(self, version: str) -> bool:
        """Return whether the release `version` is recorded as having the fix."""
        return bool(self.fixed) and parse_version(version) >= parse_version(self.fixed)


def read_header(text: str, name: str) -> Header:
    """Parse the header of the first witness in `text`. `name` is the file's name, for errors."""
    header = Header()
    for key, value in _FIELD.findall(text):
        if key == "CAUSE":
            header.signatures.append(BugSignature.parse(value))
        elif key != "FORMAT":
            setattr(header, key.lower(), value.strip())
        elif not value.strip().isdigit() or int(value) > FORMAT:
            raise UsageError(f"{name} has format {value.strip()}; upgrade mlir-difftest to read it")
    if match := _FRONT_END.search(text):
        header.front_end = FrontEnd(match[1], _FRONT_END_PREFIX.sub("", match[2]))
    return header


def read_body(text: str) -> str:
    """Return the IR of the first witness in the regression file `text`."""
    return split_witnesses(text)[0].partition("\n\n")[2]


def read_command(text: str) -> str:
    """Return the first RUN line of the regression file `text`."""
    return text.partition(_RUN_PREFIX)[2].partition("\n")[0]


def expand_command(text: str, file: str, tool: str = "") -> str:
    """Return the RUN line of the regression file `text` as a shell command on `file`.

    `tool` replaces the compiler's name. If it ends with `<`, it takes the file on stdin.
    """
    command, executable = read_command(text), tool.removesuffix(" <")
    if tool and (name := re.match(r"(?:timeout \S+ )?(\S+)", command)):
        position = rf"(^|[|&] |^timeout \S+ ){re.escape(name[1])}(?!\S)"
        command = re.sub(position, lambda match: match[1] + executable, command)
        if tool == executable:
            command = command.replace(f" --mlir-opt={name[1]}", f" --mlir-opt={tool}")
    if tool != executable:
        command = re.sub(r"(?<!compare )%s", "< %s", command)
    return re.sub("%[st]", lambda match: file if match[0] == "%s" else "expected.mlir", command)


def read_details(text: str) -> list[str]:
    """Return the lines with the reason and counterexample in the regression file `text`."""
    comments = _FRONT_END.sub("", text.partition("\n\n")[0] + "\n")
    details = re.split(r"^// FORMAT:.*\n", comments, maxsplit=1, flags=re.MULTILINE)[1:]
    return re.findall(r"^// (.+)", "".join(details), re.MULTILINE)


def _format_comment(text: str, prefix: str = "//") -> str:
    """Return `text` as one comment line in which lit finds no directive."""
    escaped = _LIT_DIRECTIVE.sub(r"\1 ", " ".join(text.splitlines()))
    return f"{prefix} {escaped}".rstrip() + "\n"


def set_ignore_reason(text: str, reason: str) -> str:
    """Return the regression file `text` marked as ignored for `reason`, or unmarked if that is ""."""
    mark = _LIT_SKIP + _format_comment(f"IGNORED: {reason}") if reason else ""
    return _FIELD.sub(lambda field: mark + field[0], _IGNORED.sub("", text), count=1)


def add_front_end(text: str, front_end: FrontEnd) -> str:
    """Return the regression file `text` with `front_end` at the end of its header."""
    lines = [_format_comment(line, "//>") for line in front_end.text.splitlines()]
    block = "".join(["//\n", _format_comment(f"FRONT-END: {front_end.flags}"), *lines])
    return text.replace("\n\n", f"\n{block}\n", 1)


def format_command(
    flags: Sequence[str],
    kind: str,
    printed: bool,
    file: str = "%s",
    tool: str = "mlir-opt",
    compare_options: str = "",
    code: Reason = Reason.NONE,
) -> str:
    """Return the shell command that runs `tool` with `flags` on `file`, and fails on the bug.

    `kind` and `code` are those of the verdict. If `printed`, the command parses the output back.
    `compare_options` are appended to `mlir-difftest compare`.
    """
    run = f"{tool} {file} {shlex.join(flags)}".strip()
    if kind == VerdictKind.MISCOMPILE or code is Reason.UNTRANSLATABLE:
        return f"{run} | mlir-difftest compare {file} -{compare_options}"
    if kind == VerdictKind.HANG:
        return f"timeout {DEFAULT_TIMEOUT_SECONDS} {run}"
    if printed and kind == VerdictKind.INVALID_OUTPUT:
        # A round trip can also lose an attribute, which only a comparison shows.
        generic, saved = "--mlir-print-op-generic", "%t" if file == "%s" else "expected.mlir"
        round_trip = f"{run} | {tool.removesuffix(' <')} {generic}"
        return f"{run} {generic} > {saved} && {round_trip} | diff {saved} -"
    return f"{run} | {tool.removesuffix(' <')}" if printed else run


def format_regression_file(header: Header, run: str, detail_lines: Sequence[str], body: str) -> str:
    """Return a regression file with the command `run`, the comment lines `detail_lines` and the IR `body`."""
    fields = [
        (name.upper(), getattr(header, name))
        for name in (
            "title",
            "kind",
            "blame",
            "affects",
            "fixed",
            "upstream",
            "origin",
            "flaky",
            "output",
        )
    ]
    fields += [("CAUSE", bug_signature.text()) for bug_signature in header.signatures] + [
        ("FORMAT", FORMAT)
    ]
    lines = ["", *(f"{key}: {value}" for key, value in fields if value)]
    lines += ["", *detail_lines] if detail_lines else []
    comments = f"{_RUN_PREFIX}{' '.join(run.splitlines())}\n" + "".join(map(_format_comment, lines))
    text = f"{comments}\n{body}"
    text = add_front_end(text, header.front_end) if header.front_end else text
    return set_ignore_reason(text, header.ignored) if header.ignored else text


def split_witnesses(text: str) -> list[str]:
    """Return each witness in the regression file `text` as a regression file of its own."""
    others = [
        f"{_RUN_PREFIX}{run}\n{_WITNESS_PREFIX.sub('', block)}"
        for run, block in _WITNESS.findall(text)
    ]
    return [_WITNESS.sub("", text).rstrip("\n") + "\n", *others] if others else [text]


def join_witnesses(witnesses: Sequence[str]) -> str:
    """Invert `split_witnesses`. All but the first become comments, which lit and mlir-opt skip."""
    blocks = [witnesses[0]]
    for witness in witnesses[1:]:
        run, *lines = witness.splitlines()
        quoted = "".join(f"//| {line}".rstrip() + "\n" for line in lines)
        blocks.append(f"// WITNESS: {run.removeprefix(_RUN_PREFIX)}\n{quoted}")
    return "\n".join(blocks)


def strip_outer_module(module_text: str) -> str:
    """Return the custom form `module_text` without the `module { }` that the parser adds."""
    match = re.fullmatch(r"(.*?)^module \{\n(.*)^\}\n", module_text, re.DOTALL | re.MULTILINE)
    if match is None or match[2].lstrip().startswith("module"):
        return module_text
    return match[1] + re.sub(r"^  ", "", match[2], flags=re.MULTILINE)


def make_file_stem(bug_signature: BugSignature) -> str:
    """Return a file name that describes `bug_signature` and is unique to it."""
    words = re.sub(
        r"(?<=[a-z])(?=[A-Z])", "-", f"{bug_signature.location} {bug_signature.kind}"
    ).lower()
    digest = hashlib.sha256(bug_signature.text().encode()).hexdigest()[:6]
    return f"{re.sub(r'[^a-z0-9]+', '-', words).strip('-')[:70]}-{digest}"
