"""A seccomp filter that leaves native code only its open streams and its own memory.

A stray store can redirect even code that calls nothing, so the list of allowed calls is not enough.
"""

import errno
import platform
import struct
import sys
from typing import NamedTuple

_LOAD_WORD, _JUMP_IF_EQUAL, _RETURN = 0x20, 0x15, 0x06
_NUMBER_OFFSET, _ARCHITECTURE_OFFSET = 0, 4
_ALLOW, _DENY = 0x7FFF0000, 0x00050000 | errno.EPERM
# By machine: its audit architecture, the number of `seccomp`, and the numbers of read, write, mmap,
# munmap, mremap, madvise, brk, futex, rt_sigaction, rt_sigprocmask, rt_sigreturn and exit_group.
_MACHINES = {
    "x86_64": (0xC000003E, 317, (0, 1, 9, 11, 25, 28, 12, 202, 13, 14, 15, 231)),
    "aarch64": (0xC00000B7, 277, (63, 64, 222, 215, 216, 233, 214, 98, 134, 135, 139, 94)),
}


class SyscallFilter(NamedTuple):
    """The number of the system call that installs a filter, and the filter's BPF instructions."""

    syscall_number: int
    instructions: list[bytes]


def build_syscall_filter() -> SyscallFilter | None:
    """Return the filter for this machine, or None if it is not Linux on x86-64 or AArch64."""
    if sys.platform != "linux" or platform.machine() not in _MACHINES:
        return None
    architecture, syscall_number, allowed = _MACHINES[platform.machine()]
    program = [
        (_LOAD_WORD, 0, 0, _ARCHITECTURE_OFFSET),
        (_JUMP_IF_EQUAL, 0, len(allowed) + 1, architecture),
        (_LOAD_WORD, 0, 0, _NUMBER_OFFSET),
        *((_JUMP_IF_EQUAL, len(allowed) - i, 0, number) for i, number in enumerate(allowed)),
        (_RETURN, 0, 0, _DENY),
        (_RETURN, 0, 0, _ALLOW),
    ]
    return SyscallFilter(syscall_number, [struct.pack("=HBBI", *each) for each in program])
