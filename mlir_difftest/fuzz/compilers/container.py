"""Runs the compiler in a container.

An `exec` costs several times as much as starting `mlir-opt`. So each process keeps one container
whose main process is a shell, and talks to that shell over the attached stream.
"""

import atexit
import re
import secrets
import select
import shlex
import signal
import socket
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from docker.errors import DockerException, ImageNotFound
from docker.types import LogConfig
from docker.utils.socket import SocketError, next_frame_header, read_exactly
from requests import RequestException

from ...reference.errors import ToolchainError
from .compiler import UPSTREAM_TOOL
from .container_client import connect, translate_engine_errors
from .process import (
    GRACE_SECONDS,
    MEMORY_BYTES,
    OUTPUT_BYTES,
    POLL_SECONDS,
    Completed,
    Limits,
    Watchdog,
    decode_output,
    get_environment,
    make_result,
)

LABEL = "mlir-difftest"
_ATTEMPTS = 3
_SCRIPT_LIMITS = Limits(10)
# The engine closes the shell's stdin when our process is gone, which ends the container. In case
# it does not, the container ends itself after this long without a command.
_IDLE_SECONDS = 60
_START = f"""
trap 'exit 0' TERM
(while sleep {_IDLE_SECONDS}; do
   if [ -s /scratch/used ] || [ -s /scratch/pid ]; then : >/scratch/used; else kill 1; fi
 done) </dev/null >/dev/null 2>&1 &
for tool in $(command -v "$name") /usr/lib/llvm-*/bin/"$name"; do
  [ -x "$tool" ] && command -v head cat sleep >/dev/null && compiler=$tool && break
done
echo "$compiler"
"""
_KILL = "read pid </scratch/pid; kill -s {} $pid 2>/dev/null"
_OOM_KILLS = "cat /sys/fs/cgroup/memory.events /sys/fs/cgroup/memory/memory.oom_control 2>/dev/null"


class _ContainerLostError(Exception):
    """The container died or stopped answering."""


class _Session:
    """A running container of `image`, which error messages call `name`, for `executable`."""

    def __init__(self, image: str, name: str, executable: str) -> None:
        self.oom_kills = 0
        with translate_engine_errors("starting a container"):
            self.client = connect()
            self.container = self.client.containers.create(
                image,
                entrypoint=["/bin/sh"],
                command=["-s"],
                stdin_open=True,
                auto_remove=True,
                network_mode="none",
                read_only=True,
                user="65534:65534",
                working_dir="/",
                cap_drop=["ALL"],
                security_opt=["no-new-privileges"],
                mem_limit=MEMORY_BYTES + 2**29,
                pids_limit=128,
                tmpfs={"/scratch": "rw,noexec,size=256m,mode=1777"},
                environment=get_environment(),
                labels=[LABEL],
                log_config=LogConfig(type=LogConfig.types.NONE),
            )
            atexit.register(self.close)
            options = {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}
            self.stream = self.client.api.attach_socket(str(self.container.id), options)
            self.socket: socket.socket = getattr(self.stream, "_sock", self.stream)
            try:
                self.container.start()
            except DockerException as error:
                self.close()
                raise ToolchainError(f"cannot start /bin/sh in the image {name}: {error}") from None
        if not self._run_script(f"name={shlex.quote(executable)}{_START}").strip():
            self.close()
            raise ToolchainError(
                f"the image {name} needs {executable} on its PATH, and head, cat and sleep; "
                "make one with `mlir-difftest toolchain build` or `toolchain pack`"
            )

    def close(self) -> None:
        atexit.unregister(self.close)
        # If the garbage collector closed the response, it would flush a closed file and print a
        # traceback. It is closed first because a signal may interrupt this method.
        with suppress(AttributeError):
            self.stream._response.close()
        with suppress(DockerException, RequestException, OSError):
            self.container.kill()
        with suppress(DockerException, RequestException, OSError):
            self.container.remove(force=True)
        self.client.close()

    def _send(self, data: str | bytes) -> None:
        try:
            self.socket.sendall(
                data if isinstance(data, bytes) else data.encode(errors="surrogateescape")
            )
        except OSError:
            raise _ContainerLostError from None

    def _receive(self, marker: str, limits: Limits) -> tuple[str, str, bool]:
        """Return stdout and stderr up to `marker`, and whether `limits` killed the compiler."""
        streams, end = {1: bytearray(), 2: bytearray()}, marker.encode() + b"\n"
        watchdog, expired = Watchdog(limits), False
        while not all(stream.endswith(end) for stream in streams.values()):
            size = sum(map(len, streams.values()))
            ready = select.select([self.socket], [], [], POLL_SECONDS)[0]
            overflowed = size > (limits.output or OUTPUT_BYTES) and not expired
            if overflowed or (not ready and watchdog.has_expired(size)):
                if expired:
                    raise _ContainerLostError
                self._send(
                    f"{_KILL.format('ABRT')}; sleep {GRACE_SECONDS}; {_KILL.format('KILL')}\n"
                )
                watchdog, expired = Watchdog(_SCRIPT_LIMITS), True
            elif ready:
                try:
                    number, length = next_frame_header(self.socket)
                    streams[number] += read_exactly(self.socket, length)
                except OSError, SocketError, KeyError:
                    raise _ContainerLostError from None
        stdout, stderr = (decode_output(bytes(stream[: -len(end)])) for stream in streams.values())
        return stdout, stderr, expired

    def _run_script(self, script: str) -> str:
        marker = secrets.token_hex(8)
        self._send(f"{script}\necho {marker}; echo {marker} >&2\n")
        return self._receive(marker, _SCRIPT_LIMITS)[0]

    def run(self, arguments: Sequence[str], stdin: bytes, limits: Limits) -> Completed:
        ready, done = secrets.token_hex(8), secrets.token_hex(8)
        inner = shlex.quote(f'echo $$ >/scratch/pid; {limits.format_script()} exec "$@"')
        # One line, so that the shell has read all of it before the input follows.
        self._send(
            f"echo >/scratch/used; echo {ready}; echo {ready} >&2; head -c {len(stdin)} >/scratch/in || exit; "
            f'(/bin/sh -c {inner} sh "$compiler" {shlex.join(arguments)} </scratch/in 2>/scratch/err; status=$?; '
            f': >/scratch/pid; cat /scratch/err >&2; printf " %s" $status; echo {done}; echo {done} >&2) &\n'
        )
        self._receive(ready, _SCRIPT_LIMITS)
        self._send(stdin)
        stdout, stderr, expired = self._receive(done, limits)
        stdout, _, status = stdout.rpartition(" ")
        result = make_result(int(status), stdout, stderr, expired)
        if result.status == -signal.SIGKILL and not expired:
            kills = sum(
                map(int, re.findall(r"^oom_kill (\d+)", self._run_script(_OOM_KILLS), re.MULTILINE))
            )
            if kills == self.oom_kills:
                raise _ContainerLostError  # another process killed it
            self.oom_kills = kills
            result.stderr += "LLVM ERROR: out of memory (killed at the container's limit)\n"
        return result


_SESSIONS: dict[tuple[str, str, int], _Session] = {}


@dataclass(frozen=True)
class ContainerRunner:
    """The `Runner` for the image `name`, whose id is `digest`."""

    name: str
    digest: str
    timeout: float | None = None
    executable: str = UPSTREAM_TOOL
    flags: tuple[str, ...] = ()

    @staticmethod
    def from_image(
        name: str, timeout: float | None = None, executable: str = UPSTREAM_TOOL
    ) -> ContainerRunner:
        """Return a runner of `executable` that is pinned to the image that `name` refers to now."""
        with translate_engine_errors("looking up the image"):
            try:
                return ContainerRunner(
                    name, str(connect().images.get(name).id), timeout, executable
                )
            except ImageNotFound:
                raise ToolchainError(
                    f"there is no image {name}; pull it, or make one with "
                    "`mlir-difftest toolchain build` or `toolchain pack`"
                ) from None

    @property
    def command(self) -> str:
        return f"docker run --rm -i --entrypoint {shlex.join([self.executable, self.name])} <"

    def replace_flags(self, flags: tuple[str, ...]) -> ContainerRunner:
        return replace(self, flags=flags)

    @property
    def provenance(self) -> str:
        return f", image {self.digest}"

    def get_identity(self) -> str:
        is_default = self.executable == UPSTREAM_TOOL and not self.flags
        return (
            self.digest
            if is_default
            else shlex.join([self.digest, self.executable, *self.flags]).replace("+", "%2B")
        )

    def run(self, arguments: Sequence[str], stdin: bytes, limits: Limits) -> Completed:
        """Run the compiler. If its container dies, repeat the run in a new one."""
        key = self.digest, self.executable, threading.get_ident()
        for _ in range(_ATTEMPTS):
            try:
                if key not in _SESSIONS:
                    _SESSIONS[key] = _Session(self.digest, self.name, self.executable)
                return _SESSIONS[key].run([*self.flags, *arguments], stdin, limits)
            except BaseException as error:
                if key in _SESSIONS:
                    _SESSIONS.pop(key).close()
                if not isinstance(error, _ContainerLostError):
                    raise
        raise ToolchainError(
            f"containers of {self.name} died {_ATTEMPTS} times in a row; check the engine"
        )
