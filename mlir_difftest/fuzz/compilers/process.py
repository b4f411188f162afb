"""Starts every local subprocess, with limits on its time, memory and output."""

import ctypes
import errno
import math
import os
import resource
import shutil
import signal
import subprocess
import tempfile
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from typing import IO, TYPE_CHECKING, Protocol

from .confinement import spawn_confined
from .orphan_guard import start_guard

if TYPE_CHECKING:
    import psutil

PLUGIN_FLAGS = ("load-pass-plugin", "load-dialect-plugin")
MEMORY_BYTES = 4 * 2**30
OUTPUT_BYTES = 64 * 2**20
WALL_FACTOR = 4
POLL_SECONDS = 0.03
# A hung compiler gets SIGABRT, so that it prints a stack trace, and SIGKILL after this long.
GRACE_SECONDS = 0.2
_HARD_MARGIN_SECONDS = 2  # from SIGXCPU to SIGKILL
_POLLS_PER_MEMORY_CHECK = 8
_ASAN_DEFAULTS = "abort_on_error=1:detect_leaks=0"
_MIN_FREE_BYTES = 2**20
# Portable builds of Python lack os.memfd_create, even on Linux.
_MEMFD_CREATE = getattr(ctypes.CDLL(None, use_errno=True), "memfd_create", None)
_MFD_CLOEXEC = 1


def get_environment() -> dict[str, str]:
    """Return the variables to set for a compiler. The user's ASAN_OPTIONS override our defaults."""
    return {
        # Unsymbolized stack traces still name exported functions, and take a tenth of the time.
        "LLVM_DISABLE_SYMBOLIZATION": "1",
        "ASAN_OPTIONS": ":".join(filter(None, [_ASAN_DEFAULTS, os.environ.get("ASAN_OPTIONS")])),
    }


@dataclass(frozen=True)
class Limits:
    """The resource limits of one process, and how it is started."""

    seconds: float  # of CPU time
    memory: int | None = MEMORY_BYTES  # resident bytes of the process and its descendants
    output: int | None = OUTPUT_BYTES  # bytes in each file
    idle_timeout: float | None = None  # CPU seconds without new output
    bare_stack: bool = False  # a crash prints addresses, and spends no time on symbol lookup
    use_fork_server: bool = False
    wall_factor: float = WALL_FACTOR  # the wall-clock limit, as a multiple of `seconds`
    # Also apply `memory` to mapped data. Sanitizers and thread stacks map far more than they use.
    limit_data_segment: bool = True
    confined: bool = False  # see `confinement`

    @property
    def _cpu_limits(self) -> tuple[int, int]:
        return math.ceil(self.seconds), math.ceil(self.seconds) + _HARD_MARGIN_SECONDS

    def format_script(self) -> str:
        """Return shell commands that apply these limits to the commands after them."""
        soft, hard = self._cpu_limits
        options = ["-c 0", f"-t {hard}", f"-S -t {soft}"]
        if self.memory and self.limit_data_segment:
            options.append(f"-d {self.memory // 1024}")
        else:
            options.append('-S -d "$(ulimit -H -d)"')
        options += [f"-f {self.output // 512}"] if self.output else []
        markup = "export LLVM_ENABLE_SYMBOLIZER_MARKUP=1; " * self.bare_stack
        return markup + "".join(f"ulimit {option} 2>/dev/null; " for option in options)

    def apply_cpu_limit(self, pid: int) -> None:
        """Lower the CPU limit of the running process `pid`. A lower hard limit is kept."""
        with suppress(ValueError, PermissionError):
            resource.prlimit(pid, resource.RLIMIT_CPU, self._cpu_limits)


class Watchdog:
    """Detects timeouts. It counts polls, not clock time, so a suspended machine causes none."""

    def __init__(self, limits: Limits, get_cpu_seconds: Callable[[], float] | None = None) -> None:
        self.limits = limits
        self.get_cpu_seconds = get_cpu_seconds
        self.wall_seconds = 0.0
        self.output_size = -1
        self.idle_since = 0.0

    def _estimate_seconds(self) -> float:
        """CPU time plus a fraction of wall time, so that a blocked process times out too."""
        if self.get_cpu_seconds:
            return self.get_cpu_seconds() + self.wall_seconds / 20
        return self.wall_seconds / 3

    def has_expired(self, output_size: int) -> bool:
        """Call every POLL_SECONDS; `output_size` is the number of bytes written so far."""
        self.wall_seconds += POLL_SECONDS
        if self.limits.idle_timeout:
            if output_size != self.output_size:
                self.output_size, self.idle_since = output_size, self._estimate_seconds()
            elif self._estimate_seconds() - self.idle_since > self.limits.idle_timeout:
                return True
        return self.wall_seconds > self.limits.seconds * self.limits.wall_factor


def get_cpu_seconds(pid: int) -> float:
    """Return the CPU time of the running process `pid`, and of the children that it has reaped."""
    import psutil  # slow to import, and most runs end before it is needed

    with suppress(psutil.Error):
        return sum(psutil.Process(pid).cpu_times()[:4])
    return 0


def _list_process_tree(pid: int) -> list[psutil.Process]:
    import psutil

    with suppress(psutil.Error):
        root = psutil.Process(pid)
        return [root, *root.children(recursive=True)]
    return []


def _measure_resident_bytes(pid: int) -> int:
    """The resident memory of `pid` and its descendants, without mapped files."""
    import psutil

    total = 0
    for member in _list_process_tree(pid):
        with suppress(psutil.Error):
            usage = member.memory_info()
            total += usage.rss - getattr(usage, "shared", 0)
    return total


@dataclass
class Completed:
    """The result of one process."""

    status: int  # negative for a signal
    stdout: str
    stderr: str
    timed_out: bool = False

    @property
    def killed(self) -> bool:
        """Whether the process ended by a signal or a timeout."""
        return self.status < 0 or self.timed_out


class Runner(Protocol):
    """Runs one compiler, locally or in a container. It can be pickled and sent to a worker."""

    @property
    def name(self) -> str: ...

    @property
    def command(self) -> str:
        """The shell command with which a user would run it, without `flags`."""

    @property
    def executable(self) -> str:
        """The path or name of the tool, in its container if it has one."""

    @property
    def flags(self) -> tuple[str, ...]:
        """The user's plugins and tool options, which precede the arguments of every run."""

    def replace_flags(self, flags: tuple[str, ...]) -> Runner: ...

    @property
    def provenance(self) -> str:
        """What a finding records about it, besides the release."""

    @property
    def timeout(self) -> float | None:
        """The user's limit on one run in seconds, or None for the default."""

    def __hash__(self) -> int: ...

    def get_identity(self) -> str:
        """Return a digest of the compiler's content. A suffix after `+` is machine-specific."""

    def run(self, arguments: Sequence[str], stdin: bytes, limits: Limits) -> Completed: ...


def decode_output(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def open_stream_file() -> IO[bytes]:
    """Open an anonymous file for a standard stream; in memory, so a full disk cannot truncate it."""
    if _MEMFD_CREATE is None:
        return tempfile.TemporaryFile(buffering=0)
    if (descriptor := _MEMFD_CREATE(b"mlir-difftest", _MFD_CLOEXEC)) < 0:
        raise OSError(ctypes.get_errno(), f"memfd_create: {os.strerror(ctypes.get_errno())}")
    return open(descriptor, "r+b", buffering=0)


def _read_stream_file(file: IO[bytes]) -> str:
    if _MEMFD_CREATE is None:
        directory = tempfile.gettempdir()
        if shutil.disk_usage(directory).free < _MIN_FREE_BYTES:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), directory)
    file.seek(0)
    return decode_output(file.read())


def write_stream_file(file: IO[bytes], data: bytes) -> None:
    """Write `data` to `file`, and rewind it for the process that reads it."""
    with open(file.fileno(), "wb", closefd=False) as writer:
        writer.write(data)
    file.seek(0)


def start_process(
    command: Sequence[str],
    files: Sequence[IO[bytes]],
    limits: Limits,
    directory: str | None = None,
    prologue: str = "",
) -> subprocess.Popen[bytes]:
    """Start `command` in a new session in `directory`, after the shell commands of `prologue`.

    `files` are its stdin, stdout and stderr, followed by other files that it inherits.
    """
    environment = {**os.environ, **get_environment(), start_guard(): "1"}

    def spawn() -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            ["/bin/sh", "-c", f'{limits.format_script()}{prologue}exec "$@"', "sh", *command],
            stdin=files[0],
            stdout=files[1],
            stderr=files[2],
            pass_fds=[file.fileno() for file in files[3:]],
            cwd=directory,
            env=environment,
            start_new_session=True,
        )

    return spawn_confined(command[0], spawn) if limits.confined else spawn()


def _signal_groups(groups: set[int], signal_number: signal.Signals) -> None:
    for group in groups:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(group, signal_number)


def supervise_process(
    pid: int, wait: Callable[[], int], files: Sequence[IO[bytes]], limits: Limits
) -> Completed:
    """Enforce `limits` on `pid` until `wait` returns its status, then kill its process group.

    `files` are its stdin, stdout and stderr.
    """
    finished, groups = threading.Event(), {pid}
    timed_out = out_of_memory = False

    def watch_limits() -> None:
        nonlocal timed_out, out_of_memory
        watchdog, poll_count = Watchdog(limits, partial(get_cpu_seconds, pid)), 0
        while not (timed_out or out_of_memory):
            if finished.wait(POLL_SECONDS):
                return
            poll_count += 1
            if limits.memory and poll_count % _POLLS_PER_MEMORY_CHECK == 0:
                out_of_memory = _measure_resident_bytes(pid) > limits.memory
            timed_out = watchdog.has_expired(sum(os.fstat(f.fileno()).st_size for f in files[1:]))
        for member in _list_process_tree(pid):  # a wrapper may have made more process groups
            with suppress(ProcessLookupError):
                groups.add(os.getpgid(member.pid))
        if timed_out:
            _signal_groups(groups, signal.SIGABRT)
            finished.wait(GRACE_SECONDS)
        _signal_groups(groups, signal.SIGKILL)

    watcher, status = threading.Thread(target=watch_limits, daemon=True), None
    try:
        watcher.start()
        status = wait()
    finally:
        finished.set()
        _signal_groups({pid}, signal.SIGKILL)
        if status is None:
            with suppress(ChildProcessError):
                wait()
    watcher.join()
    stdout, stderr = map(_read_stream_file, files[1:3])
    result = make_result(status, stdout, stderr, timed_out)
    if out_of_memory and result.status:
        result.stderr += "LLVM ERROR: out of memory (killed at the resident memory limit)\n"
    return result


def run(
    command: Sequence[str], stdin: bytes, limits: Limits, directory: str | None = None
) -> Completed:
    """Run `command` in `directory` on the input `stdin`, under `limits`."""
    with ExitStack() as stack:
        files = [stack.enter_context(open_stream_file()) for _ in range(3)]
        write_stream_file(files[0], stdin)
        process = start_process(command, files, limits, directory)
        return supervise_process(process.pid, process.wait, files, limits)


def make_result(status: int, stdout: str, stderr: str, timed_out: bool) -> Completed:
    """Normalize `status`, and count an exceeded CPU or output limit as a timeout."""
    if 128 < status < 128 + signal.NSIG:  # a wrapper script reports its child's signal
        status = 128 - status
    exceeded_limit = -status in (signal.SIGXCPU, signal.SIGXFSZ)
    return Completed(status, stdout, stderr, timed_out or exceeded_limit)
