"""An immutable compiler, and the state that accumulates while it runs."""

import hashlib
import os
import re
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import Protocol

from ...reference.errors import ToolchainError, UsageError
from ...reference.ir.large_literals import encode_with_literals
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.resources import RESOURCE_PREFIX, attach_resource_section
from ..system.paths import describe_full_disk
from .process import MEMORY_BYTES, OUTPUT_BYTES, WALL_FACTOR, Completed, Limits, Runner
from .symbol_cache import SymbolCache, has_bare_stack

UPSTREAM_TOOL = "mlir-opt"
SPLIT_MARKER = "// -----\n"
GENERIC_FLAGS = ("--mlir-print-op-generic", "--mlir-print-local-scope")
QUIET_FLAGS = ("--mlir-disable-threading", "--mlir-print-op-on-diagnostic=false")
THREADED_FLAG = "--mlir-disable-threading=false"
NO_VERIFY_FLAG = "--verify-each=false"
SNAPSHOT = "snapshot-op-locations"  # the one upstream pass that prints its op to stdout
ACTION_LOG = "action-log"
DEBUG_COUNTER = "debug-counter"
REPRODUCER = "reproducer"

# The target input size of one process. It rescans its input for each chunk, and the chunks after a
# crash have to be sent again.
_RUN_BYTES = 1_000_000
# The default timeouts are for a release build, and are scaled by `slowdown`.
DEFAULT_TIMEOUT_SECONDS = 10
_REDUCED_SECONDS = 2
_IDLE_SECONDS = 0.06
_BYTES_PER_SECOND = 300_000
_STARTUP_FACTOR = 3  # a timeout allows for this many times the measured start-up time
_REDUCED_MEMORY_BYTES = 400 * 2**20
_OUTPUT_GROWTH = 16  # the output limit is at least this many times the input size
# The names by which a RUN line is recognized as running a compiler, apart from upstream's.
_DOWNSTREAM_TOOL = re.compile(r"(?!mlir-opt(-\d+)?$)\w[\w.-]*[-_]opt(-\d+)?")
_CANNOT_EXECUTE = (126, 127)  # exit statuses of the shell and of the dynamic loader
# A diagnostic quotes its input above a caret line, and such a quote must not match.
_NO_THREADS = re.compile(r"^LLVM ERROR: pthread_create failed.*$(?!\n\s*\^)", re.MULTILINE)
_NO_SPACE = re.compile(
    r'^[^\s"][^"\n]*: (No space left on device|Disk quota exceeded)$(?!\n\s*\^)', re.MULTILINE
)


@dataclass(frozen=True)
class CompilerCapabilities:
    """What probing found out about a compiler. The `repr` omits what depends on the machine."""

    version: str
    assertions: bool
    passes: list[str]
    probed: list[str]  # the features other than passes
    snapshot: str  # the options with which SNAPSHOT prints the generic form, if any
    sanitized: bool  # it maps more memory than the limit allows, so only resident memory counts
    confinable: bool = field(repr=False)  # it works under `confinement`
    start_seconds: float = field(repr=False)
    slowdown: float = field(repr=False)  # relative to a release build; at least 1


@dataclass
class RunState:
    """What is learned while a compiler runs. Compilers derived from it share this."""

    # Whether each diagnostic seen so far comes from the verifier rather than from a pass.
    from_verifier: dict[str, bool] = field(default_factory=dict)
    # Pipelines that carry state from one module to the next, so that each needs its own chunk.
    stateful_pipelines: set[Pipeline] = field(default_factory=set)
    valid_pipelines: set[Pipeline] = field(default_factory=set)
    symbols: SymbolCache = field(default_factory=SymbolCache)


class Multiplexer(Protocol):
    """Merges the compiler runs of several jobs into one process."""

    def submit(self, arguments: Sequence[str], stdin: bytes, limits: Limits) -> Completed: ...


@dataclass(frozen=True, eq=False)
class Compiler:
    """An `mlir-opt`. Get one from `discovery`, and derive variants with `dataclasses.replace`."""

    runner: Runner
    identity: str  # what `runner.get_identity` returned when the compiler was opened
    capabilities: CompilerCapabilities
    # Lower limits on time and memory, which suit generated programs; and no symbols for assertions.
    use_reduced_limits: bool = False
    use_fork_server: bool = True
    multiplexer: Multiplexer | None = None
    lowering: Pipeline | None = None  # turns unknown ops into known ones, to evaluate them
    state: RunState = field(default_factory=RunState)

    @cached_property
    def passes(self) -> frozenset[str]:
        return frozenset(self.capabilities.passes)

    @cached_property
    def features(self) -> frozenset[str]:
        """The names of its passes and of the probes that succeeded."""
        return self.passes | frozenset(self.capabilities.probed)

    @cached_property
    def isolated(self) -> Compiler:
        """This compiler with a new process for each run, to confirm a failure."""
        return replace(self, use_fork_server=False, multiplexer=None)

    @property
    def tool_name(self) -> str:
        """The name of the executable in a RUN line, such as `iree-opt`."""
        name = os.path.basename(self.runner.executable)
        return name if _DOWNSTREAM_TOOL.fullmatch(name) else UPSTREAM_TOOL

    @property
    def lit_command(self) -> str:
        """The tool and the user's flags for it, as a RUN line starts."""
        return shlex.join([self.tool_name, *self.runner.flags])

    @property
    def command(self) -> str:
        """As `runner.command`, with the user's flags for the tool."""
        executable = self.runner.command.removesuffix(" <")
        flags = "".join(f" {shlex.quote(flag)}" for flag in self.runner.flags)
        return self.runner.command.replace(executable, executable + flags, 1)

    @property
    def release(self) -> str:
        return self.capabilities.version + (
            " with assertions" if self.capabilities.assertions else ""
        )

    @property
    def fingerprint(self) -> str:
        """A digest that is equal for copies of one build on different machines."""
        content = self.capabilities, self.identity.partition("+")[0]
        return hashlib.sha256(repr(content).encode()).hexdigest()

    def __str__(self) -> str:
        return f"{self.runner.name} ({self.release})"

    def check_unchanged(self) -> None:
        """Raise ToolchainError if a file of the compiler was deleted or has different content."""
        if self.runner.get_identity() != self.identity:
            raise ToolchainError(
                f"the compiler {self.runner.name} changed while it was in use: its binary or a "
                "library was rebuilt or deleted. Run the command again, or test a copy of the build."
            )

    def validate_pipeline(self, pipeline: Pipeline) -> None:
        """Raise UsageError with the compiler's message if it rejects an option in `pipeline`."""
        if pipeline in self.state.valid_pipelines or not any(p.options for p in pipeline.passes):
            return
        # The pipeline is dumped after its options are parsed and before its passes run.
        result = self.isolated.run(["--dump-pass-pipeline", *pipeline.flags()], "")
        if result.status > 0 and "Pass Manager with" not in result.stderr:
            lines = (re.sub(r"^\S+: (error:)?", "", line) for line in result.stderr.splitlines())
            detail = "; ".join(filter(None, map(str.strip, lines)))[:400]
            raise UsageError(f"the compiler rejects the pass options in {pipeline}: {detail}")
        self.state.valid_pipelines.add(pipeline)

    def run(
        self, flags: Sequence[str], text: str | bytes, use_idle_timeout: bool = False
    ) -> Completed:
        """Run mlir-opt with `flags` on `text`.

        With `use_idle_timeout`, abort it when its output stalls; the caller must confirm that timeout.
        """
        if isinstance(text, str) and RESOURCE_PREFIX in text:
            text = SPLIT_MARKER.join(map(attach_resource_section, text.split(SPLIT_MARKER)))
        stdin = text if isinstance(text, bytes) else encode_with_literals(text)
        return self.submit(
            [*QUIET_FLAGS, *flags], stdin, self._choose_limits(flags, len(stdin), use_idle_timeout)
        )

    def submit(self, arguments: Sequence[str], stdin: bytes, limits: Limits) -> Completed:
        """Run mlir-opt with exactly these `arguments` and `limits`, through any multiplexer."""
        if self.multiplexer is not None:
            return self.multiplexer.submit(arguments, stdin, limits)
        result = self._run_process(arguments, stdin, limits)
        self._symbolize_stack(result, arguments, stdin, limits)
        return result

    def _choose_limits(
        self, flags: Sequence[str], input_size: int, use_idle_timeout: bool
    ) -> Limits:
        capabilities, timeout = self.capabilities, self.runner.timeout
        startup = _STARTUP_FACTOR * capabilities.start_seconds
        base = _REDUCED_SECONDS if self.use_reduced_limits else DEFAULT_TIMEOUT_SECONDS
        default_timeout = round(
            capabilities.slowdown * (base + input_size // _BYTES_PER_SECOND) + startup
        )
        idle_scale = max(capabilities.slowdown, (timeout or 0) / DEFAULT_TIMEOUT_SECONDS)
        return Limits(
            timeout or default_timeout,
            _REDUCED_MEMORY_BYTES
            if self.use_reduced_limits and not capabilities.sanitized
            else MEMORY_BYTES,
            OUTPUT_BYTES * (1 + _OUTPUT_GROWTH * input_size // OUTPUT_BYTES),
            idle_timeout=max(_IDLE_SECONDS * idle_scale, startup) if use_idle_timeout else None,
            bare_stack=use_idle_timeout or self.use_reduced_limits,
            use_fork_server=self.can_fork(flags),
            wall_factor=1 if timeout else WALL_FACTOR,
            limit_data_segment=not capabilities.sanitized and THREADED_FLAG not in flags,
            confined=capabilities.confinable,
        )

    def can_fork(self, flags: Sequence[str]) -> bool:
        """A fork server reads an `@file`, whose text MLIR frees before it parses `--PASS=OPTIONS`."""
        parts = (flag.lstrip("-").partition("=") for flag in flags)
        has_pass_options = any(options and name in self.passes for name, _, options in parts)
        return self.use_fork_server and not has_pass_options

    def _run_process(self, arguments: Sequence[str], stdin: bytes, limits: Limits) -> Completed:
        """Run one process. A failure of its environment raises ToolchainError."""
        result = self.runner.run(arguments, stdin, limits)
        self.check_unchanged()
        if result.status in _CANNOT_EXECUTE:
            raise ToolchainError(f"cannot run {self.runner.name}: {result.stderr.strip()[-300:]}")
        if ("No space" in result.stderr or "quota" in result.stderr) and (
            match := _NO_SPACE.search(result.stderr)
        ):
            raise ToolchainError(f"{self.runner.name} failed: {describe_full_disk(match[0])}")
        if result.status and "pthread_create" in result.stderr:
            match = _NO_THREADS.search(result.stderr)
            if match and (limits.limit_data_segment or THREADED_FLAG in arguments):
                unthreaded = [argument for argument in arguments if argument != THREADED_FLAG]
                return self._run_process(
                    unthreaded, stdin, replace(limits, limit_data_segment=False)
                )
            if match:
                raise ToolchainError(
                    f"{self.runner.name} cannot start a thread ({match[0]}); "
                    "check `ulimit -s` and `ulimit -u`"
                )
        return result

    def _symbolize_stack(
        self, result: Completed, arguments: Sequence[str], stdin: bytes, limits: Limits
    ) -> None:
        """Replace the addresses in `result.stderr` by names, rerunning the input if they are new."""
        if not has_bare_stack(result.stderr) or result.timed_out or "Assertion `" in result.stderr:
            return
        symbols = self.state.symbols
        if (symbolized := symbols.symbolize(result.stderr)) is None:
            remaining = stdin.split(SPLIT_MARKER.encode(), result.stdout.count(SPLIT_MARKER))[-1]
            rerun = self._run_process(arguments, remaining, replace(limits, bare_stack=False))
            symbols.add_trace(rerun.stderr)
            symbolized = symbols.symbolize(result.stderr)
        result.stderr = symbolized or result.stderr


def count_inputs_per_run(sizes: Iterable[int]) -> int:
    """Return how many of the leading inputs, whose byte counts are `sizes`, one process gets."""
    count = 0
    for count, total in enumerate(accumulate(sizes), 1):
        if total >= _RUN_BYTES:
            return count
    return count


def parse_version(version: str) -> tuple[int, ...]:
    """Return the numbers in `version`, as a sort key."""
    return tuple(int(digits) for digits in re.findall(r"\d+", version))
