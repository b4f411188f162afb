"""Memory settings for our own processes."""

import ctypes
import resource
import threading
from contextlib import suppress

_MEMORY_BYTES = 8 * 2**30
_THREAD_STACK_BYTES = 16 * 2**20
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from glibc's malloc.h


def limit_memory() -> None:
    """Limit this process's data, so that an oversized program raises MemoryError."""
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    if soft == resource.RLIM_INFINITY:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_BYTES, hard))


def limit_thread_stacks() -> None:
    """Give new threads a fixed stack size. The default, `ulimit -s`, can exceed the memory limit."""
    threading.stack_size(_THREAD_STACK_BYTES)


def keep_freed_memory() -> None:
    """Keep glibc from returning freed arrays to the kernel, which costs page faults in each run."""
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_TRIM_THRESHOLD, 128 * 2**20)
        mallopt(_M_MMAP_THRESHOLD, 32 * 2**20)
