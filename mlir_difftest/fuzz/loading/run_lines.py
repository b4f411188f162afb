"""The `mlir-opt` commands that a file requests, in RUN lines or as a crash reproducer.

The file's contents are followed through pipes and temporary files, which gives the input of each
command. A command with any other input is reported as a problem.
"""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from ...reference.errors import Unsupported, UsageError
from ...reference.ir.pipeline import Pipeline
from .flags import OptArguments, drop_tool_flags, parse_arguments
from .lit_script import ShellCommand, expand_conditionals, parse_shell_line, read_run_lines
from .passes.side_effects import find_side_effect

_OPT_TOOL = re.compile(r"(?:\S*/)?%?\{?\w[\w.-]*[-_]opt(?:-\d+)?(?:\.exe)?\}?")
_REPRODUCER_PIPELINE = re.compile(
    r'\bmlir_reproducer:\s*\{[^"]*?\bpipeline:\s*"((?:[^"\\]|\\.)*+)"', re.DOTALL
)
_TEST_FILE = "%s"
# Commands that run the rest of their arguments, and the arguments of their own.
_WRAPPERS = ("not", "env", "timeout", "time", "!")
_WRAPPER_ARGUMENT = re.compile(r"-.*|\w+=.*|[\d.]+[smh]?")
# Commands that neither write to the files that they name nor run another command.
_READ_ONLY_TOOLS = {
    "FileCheck", "cat", "cmp", "count", "diff", "echo", "grep", "mkdir", "mlir-difftest", "test",
    "wc", "which",
}  # fmt: skip


@dataclass(frozen=True)
class OptCommand:
    """One `mlir-opt` command. Its input is the output of `previous`, or else the file.

    `split_marker` is where the file is split; it is empty if the file is taken whole, and None
    if that is left to the loader. `expects_failure` is set for a command under `not`.
    """

    pipeline: Pipeline
    split_marker: str | None = None
    previous: OptCommand | None = None
    expects_failure: bool = False

    @property
    def chain(self) -> list[OptCommand]:
        """The commands that lead from the file to this one's output."""
        return [*(self.previous.chain if self.previous else ()), self]


@dataclass(frozen=True)
class RunProblem:
    """Why a command cannot be checked. `is_invalid` is set if its flags are wrong or refused."""

    message: str
    is_invalid: bool = False


@dataclass
class RunPlan:
    commands: list[OptCommand] = field(default_factory=list)
    problems: list[RunProblem] = field(default_factory=list)


@dataclass(frozen=True)
class _TestContents:
    """The test file after `producer`, or unchanged but for being split at `split_marker`."""

    producer: OptCommand | None = None
    split_marker: str = ""


class _Stream(Enum):
    EMPTY = auto()
    REPORTED = auto()  # the output of a command whose problem is in the plan


# A string describes contents that cannot be followed.
type _Contents = _TestContents | _Stream | str


class _ScriptTracer:
    """Follows the test file through one script, and adds what it finds to `plan`."""

    def __init__(self, plan: RunPlan, make_pipeline: Callable[[OptArguments], Pipeline]) -> None:
        self.plan, self.make_pipeline = plan, make_pipeline
        self.files: dict[str, _Contents] = {_TEST_FILE: _TestContents()}

    def trace_line(self, line: str) -> None:
        # These substitutions differ only in their path separators.
        line = re.sub(r"%(?:/([st])|\{/?([st]):real\})", r"%\1\2", line)
        try:
            shell_pipelines = parse_shell_line(line)
        except Unsupported as error:
            self._report(str(error))
            return
        for commands in shell_pipelines:
            stream: _Contents = _Stream.EMPTY
            for command in commands:
                stream = self._trace_command(command, self._read(command.stdin_path or "-", stream))
                if command.stdout_path:
                    is_concatenated = command.appends and command.stdout_path in self.files
                    self.files[command.stdout_path] = (
                        "a concatenation" if is_concatenated else stream
                    )
                    stream = _Stream.EMPTY

    def _report(self, message: str, is_invalid: bool = False) -> _Contents:
        prefix = "RUN line: " if is_invalid else "cannot follow a RUN line: "
        self.plan.problems.append(RunProblem(prefix + message, is_invalid))
        return _Stream.REPORTED

    def _read(self, path: str, stdin: _Contents) -> _Contents:
        return stdin if path == "-" else self.files.get(path, f"another file, {path}")

    def _trace_command(self, command: ShellCommand, stdin: _Contents) -> _Contents:
        """Return the contents of the command's stdout."""
        words, is_negated = list(command.words), False
        while len(words) > 1 and words[0] in _WRAPPERS:
            is_negated ^= words.pop(0) in ("not", "!")
            while len(words) > 1 and _WRAPPER_ARGUMENT.fullmatch(words[0]):
                del words[0]
        if _OPT_TOOL.fullmatch(words[0]):
            return self._trace_opt(words[0], parse_arguments(words[1:]), stdin, is_negated)
        tool, paths = words[0].rpartition("/")[2], [w for w in words[1:] if not w.startswith("-")]
        if tool == "cat" and len(paths) <= 1:
            return self._read(paths[0] if paths else "-", stdin)
        if tool == "tee" and len(paths) == len(words) - 1:
            self.files.update(dict.fromkeys(paths, stdin))
            return stdin
        if tool in ("cp", "mv") and len(paths) == 2:
            self.files[paths[1]] = self._read(paths[0], stdin)
        elif tool == "rm":
            self.files = {path: each for path, each in self.files.items() if path not in paths}
        elif tool not in _READ_ONLY_TOOLS:
            return self._trace_unknown(tool, words[1:])
        return f"the output of {tool}"

    def _trace_unknown(self, tool: str, arguments: Sequence[str]) -> _Contents:
        if any(
            _OPT_TOOL.fullmatch(word) for each in arguments for word in re.split(r"[\s(`;|&]", each)
        ):
            return self._report(f"{tool} runs mlir-opt")
        if re.fullmatch(r"%\{.*\}", tool):
            return self._report(f"the substitution {tool} is not defined in the file")
        for path in (self.files.keys() & arguments) - {_TEST_FILE}:
            self.files[path] = f"{path}, which {tool} may have changed"
        return f"the output of {tool}"

    def _trace_opt(
        self, tool: str, arguments: OptArguments, stdin: _Contents, is_negated: bool
    ) -> _Contents:
        output = self._add_command(tool, arguments, stdin, is_negated)
        if arguments.output_path == "-":
            return output
        self.files[arguments.output_path] = output
        return _Stream.EMPTY

    def _add_command(
        self, tool: str, arguments: OptArguments, stdin: _Contents, is_negated: bool
    ) -> _Contents:
        paths = arguments.input_paths or ["-"]
        if len(paths) > 1:
            return self._report(f"{tool} has several arguments that are no flag: {' '.join(paths)}")
        source = self._read(paths[0], stdin)
        if isinstance(source, _Stream):  # as for `mlir-opt --version`
            return source
        if isinstance(source, str):
            return self._report(f"{tool} reads {source}")
        try:
            pipeline = self.make_pipeline(arguments)
        except UsageError as error:
            return self._report(str(error), is_invalid=True)
        if source.producer is not None and not pipeline.passes:
            return source  # every output is parsed back in any case
        is_first = source == _TestContents()
        split_marker = arguments.split_marker if is_first else source.split_marker
        command = OptCommand(pipeline, split_marker, source.producer, is_negated)
        self.plan.commands.append(command)
        return _TestContents(command if pipeline.passes else None, split_marker)


def find_reproducer_pipeline(text: str) -> str | None:
    """Return the textual pipeline in the resource section of an MLIR crash reproducer."""
    match = _REPRODUCER_PIPELINE.search(text.partition("{-#")[2])
    return match and re.sub(
        r"\\([0-9A-Fa-f]{2})|\\(.)", lambda m: m[2] or chr(int(m[1], 16)), match[1]
    )


def plan_commands(
    text: str,
    known_passes: Collection[str],
    has_assertions: bool = False,
    validate_pipeline: Callable[[Pipeline], None] = lambda pipeline: None,
    tool_flags: Sequence[str] = (),
) -> RunPlan:
    """Return the commands that the file `text` requests, each after the one that gives its input.

    A crash reproducer without RUN lines requests its own pipeline. `has_assertions` decides
    `%if asserts`. `validate_pipeline` may raise `UsageError`; it gets no unsafe pipeline.
    A command may repeat the `tool_flags` from the command line, but cannot add any.
    """

    def make_pipeline(arguments: OptArguments) -> Pipeline:
        if arguments.runs_reproducer and (embedded := find_reproducer_pipeline(text)) is not None:
            arguments = replace(arguments, pipeline_texts=[embedded], pass_flags=[])
        arguments = replace(arguments, pass_flags=drop_tool_flags(arguments.pass_flags, tool_flags))
        pipeline = arguments.make_pipeline(known_passes)
        if refusal := find_side_effect(pipeline.text()):
            raise UsageError(refusal)
        validate_pipeline(pipeline)
        return pipeline

    plan = RunPlan()
    try:
        scripts = expand_conditionals(list(read_run_lines(text)), {"asserts": has_assertions})
    except Unsupported as error:
        return RunPlan(problems=[RunProblem(f"cannot follow the RUN lines: {error}")])
    for script in scripts:
        tracer = _ScriptTracer(plan, make_pipeline)
        for line in script:
            tracer.trace_line(line)
    if plan == RunPlan() and find_reproducer_pipeline(text) is not None:
        try:
            plan.commands.append(OptCommand(make_pipeline(OptArguments(runs_reproducer=True))))
        except UsageError as error:
            plan.problems.append(RunProblem(f"reproducer pipeline: {error}", is_invalid=True))
    return RunPlan(list(dict.fromkeys(plan.commands)), list(dict.fromkeys(plan.problems)))
