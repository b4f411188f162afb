"""A fork server for an unmodified compiler: forking a started one costs a sixth of a new process.

The server is stopped where it reads its arguments from an `@file`, so it serves any arguments.
"""

import atexit
import os
import re
import threading
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace

from . import process, ptrace
from .confinement import is_elf
from .process import Completed, Limits

_MAX_SERVERS = 8  # per thread; each holds about 7 MB of private memory
_UNLIMITED_SECONDS = 10**6
# LD_BIND_NOW would speed up the children, but changes what a bug reads from uninitialized memory.
_PROLOGUE = "kill -STOP $$; "
_SPECIAL_CHARACTER = re.compile(r"""[\s\\'"]""")


class _ForkServer:
    """A started program. Its children share its stream files, which are reset for each."""

    def __init__(self, program: Sequence[str], limits: Limits) -> None:
        with ExitStack() as stack:
            self.files = [stack.enter_context(process.open_stream_file()) for _ in range(4)]
            descriptor = self.files[3].fileno()
            command = [*program, f"@/proc/self/fd/{descriptor}"]
            server = process.start_process(command, self.files, limits, prologue=_PROLOGUE)
            stack.callback(server.wait)
            stack.callback(server.kill)
            self.checkpoint = ptrace.Checkpoint(server.pid, descriptor)
            self.sizes = [file.tell() for file in self.files]
            self.close = stack.pop_all().close

    def run(self, arguments: Sequence[str], stdin: bytes, limits: Limits) -> Completed:
        for file, size in zip(self.files, self.sizes, strict=True):
            file.truncate(file.seek(size))
        process.write_stream_file(self.files[0], stdin)
        escaped = [_SPECIAL_CHARACTER.sub(r"\\\g<0>", argument) for argument in arguments]
        process.write_stream_file(self.files[3], os.fsencode(" ".join(escaped)))
        pid = self.checkpoint.fork()
        limits.apply_cpu_limit(pid)
        self.checkpoint.release(pid)
        return process.supervise_process(
            pid, lambda: os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), self.files[:3], limits
        )


class _ThreadState(threading.local):
    """Only the thread that traces a server can use it."""

    def __init__(self) -> None:
        # Least recently used first. None marks a program that cannot be a fork server.
        self.servers: dict[object, _ForkServer | None] = {}


_STATE = _ThreadState()


def _start_server(program: Sequence[str], limits: Limits) -> _ForkServer | None:
    with suppress(OSError):
        if ptrace.SUPPORTED and is_elf(program[0]):  # a script has to run from its start
            return _ForkServer(program, limits)
    return None


def stop_servers(keep_count: int = 0) -> None:
    """Stop this thread's fork servers, except the `keep_count` most recently used."""
    servers = _STATE.servers
    while len(servers) > keep_count:
        if server := servers.pop(next(iter(servers))):
            server.close()


atexit.register(stop_servers)


def run(
    program: Sequence[str],
    arguments: Sequence[str],
    stdin: bytes,
    limits: Limits,
    identity: str = "",
) -> Completed:
    """Run `program` with `arguments` like `process.run`, the fallback where ptrace is unavailable.

    A server is reused only for the `identity`, or content digest, that it was started with.
    """
    server_limits = replace(limits, seconds=_UNLIMITED_SECONDS, idle_timeout=None)
    servers, key = _STATE.servers, (tuple(program), identity, server_limits)
    server = servers.pop(key) if key in servers else _start_server(program, server_limits)
    stop_servers(_MAX_SERVERS - 1)
    servers[key] = server
    if server is not None:
        try:
            return server.run(arguments, stdin, limits)
        except OSError:
            server.close()
            del servers[key]
    return process.run([*program, *arguments], stdin, limits)
