"""Makes a child process fork where it first uses a file that it has opened, through `ptrace`.

This needs Linux on x86-64. Every failure raises OSError.
"""

import ctypes
import os
import signal
from contextlib import suppress

SUPPORTED = (os.uname().sysname, os.uname().machine) == ("Linux", "x86_64")

_GETREGS, _SETREGS, _DETACH, _SYSCALL, _SETOPTIONS, _SEIZE = 12, 13, 17, 24, 0x4200, 0x4206
_TRACESYSGOOD, _TRACEFORK, _EXITKILL = 1, 2, 0x100000
_CLONE, _SETSID = 56, 112
_CLONE_PARENT = 0x8000
# Positions in `user_regs_struct`.
_RAX, _RSI, _RDI, _ORIG_RAX, _RIP = 10, 13, 14, 15, 16
_Registers = ctypes.c_long * 27
_SYSCALL_BYTES = 2
_LIBC = ctypes.CDLL(None, use_errno=True)


def _call_ptrace(request: int, pid: int, data: int = 0) -> None:
    if _LIBC.ptrace(*map(ctypes.c_long, (request, pid, 0, data))) < 0:
        raise OSError(ctypes.get_errno(), "ptrace failed")


def _get_registers(pid: int) -> list[int]:
    registers = _Registers()
    _call_ptrace(_GETREGS, pid, ctypes.addressof(registers))
    return list(registers)


def _set_registers(pid: int, values: list[int]) -> None:
    registers = _Registers(*values)
    _call_ptrace(_SETREGS, pid, ctypes.addressof(registers))


def _wait_until_stopped(pid: int) -> int:
    status = os.waitpid(pid, os.WUNTRACED)[1]
    if not os.WIFSTOPPED(status):
        raise ChildProcessError("the traced process has ended")
    return status


def _run_to_syscall(pid: int) -> None:
    """Resume `pid` until it enters or leaves a system call."""
    pending = 0
    while pending != signal.SIGTRAP | 0x80:
        _call_ptrace(_SYSCALL, pid, pending)
        status = _wait_until_stopped(pid)
        pending = 0 if status >> 16 else os.WSTOPSIG(status)  # a ptrace event is not a signal


def _is_reopened(pid: int, number: int, descriptor: int) -> bool:
    """Whether `number` is a new descriptor of `pid` for the file inherited as `descriptor`."""
    with suppress(OSError):
        return number != descriptor and os.path.samestat(
            os.stat(f"/proc/{pid}/fd/{number}"), os.fstat(descriptor)
        )
    return False


class Checkpoint:
    """A child process that is stopped before it reads a file. It dies with the creating thread."""

    def __init__(self, pid: int, descriptor: int) -> None:
        """`pid` must first stop itself with SIGSTOP, and later reopen the empty file `descriptor`."""
        self.pid = pid
        _wait_until_stopped(pid)
        _call_ptrace(_SEIZE, pid, _TRACESYSGOOD | _EXITKILL)
        _wait_until_stopped(pid)
        os.kill(pid, signal.SIGCONT)
        while True:
            _run_to_syscall(pid)
            self.registers = _get_registers(pid)
            if _is_reopened(pid, self.registers[_RDI], descriptor):
                break
        _run_to_syscall(pid)
        self.registers[_RIP] -= _SYSCALL_BYTES
        self.registers[_RAX] = self.registers[_ORIG_RAX]
        if len(os.listdir(f"/proc/{pid}/task")) > 1:
            raise ChildProcessError("a forked child would lack the other threads")
        # Tracing forks any earlier would deadlock a launcher that waits for its child.
        _call_ptrace(_SETOPTIONS, pid, _TRACESYSGOOD | _TRACEFORK | _EXITKILL)

    def _inject_syscall(self, pid: int, number: int, argument: int = 0) -> int:
        """Make `pid` execute system call `number` instead of the one at the checkpoint."""
        registers = self.registers.copy()
        registers[_RAX], registers[_RDI], registers[_RSI] = number, argument, 0
        _set_registers(pid, registers)
        _run_to_syscall(pid)
        _run_to_syscall(pid)
        if (result := _get_registers(pid)[_RAX]) < 0:
            raise OSError(-result, os.strerror(-result))
        return result

    def fork(self) -> int:
        """Fork the process, and return the pid of our new child: a stopped session leader."""
        child = self._inject_syscall(self.pid, _CLONE, _CLONE_PARENT | signal.SIGCHLD)
        _wait_until_stopped(child)
        self._inject_syscall(child, _SETSID)
        _set_registers(child, self.registers)
        return child

    def release(self, child: int) -> None:
        """Let the process `child`, which `fork` returned, run."""
        _call_ptrace(_DETACH, child)
