"""Uses Linux's Landlock to keep a compiler from changing files and from starting other programs.

A Landlock ruleset binds one thread and what it spawns. So a short-lived thread restricts itself
and starts the compiler, and the rest of this process is unaffected.
"""

import ctypes
import os
import re
import shutil
import struct
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from glob import glob

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_GET_VERSION = _RULE_PATH_BENEATH = 1
_PR_SET_NO_NEW_PRIVS = 38
_EXECUTE, _WRITE_FILE, _TRUNCATE = 1 << 0, 1 << 1, 1 << 14
_CREATE_OR_REMOVE = (1 << 13) - (1 << 4)  # from REMOVE_DIR to MAKE_SYM
_TRUNCATE_VERSION = 3
_DYNAMIC_LOADERS = ("/lib*/ld-*.so*", "/lib/*/ld-linux*.so*")
_SYMBOLIZERS = ("llvm-symbolizer", "addr2line")
_LIBC = ctypes.CDLL(None, use_errno=True)


def _call_system(number: int, *arguments: int | bytes) -> int:
    words = [ctypes.c_long(a) if isinstance(a, int) else a for a in (number, *arguments)]
    if (result := _LIBC.syscall(*words)) < 0:
        raise OSError(ctypes.get_errno(), "cannot confine the compiler with Landlock")
    return result


@cache
def get_landlock_version() -> int:
    """Return the kernel's Landlock ABI version, or 0 if Landlock is unavailable."""
    with suppress(OSError):
        if sys.platform == "linux":
            return _call_system(_CREATE_RULESET, 0, 0, _GET_VERSION)
    return 0


def is_elf(path: str) -> bool:
    """Return whether `path` is a readable Linux binary, as opposed to a script."""
    with suppress(OSError), open(path, "rb") as file:
        return file.read(4) == b"\x7fELF"
    return False


@cache
def _list_helper_programs() -> list[str]:
    """The shell that sets resource limits, dynamic loaders, and the sanitizers' symbolizers."""
    symbolizers = [os.environ.get("ASAN_SYMBOLIZER_PATH"), *map(shutil.which, _SYMBOLIZERS)]
    loaders = [path for pattern in _DYNAMIC_LOADERS for path in glob(pattern)]
    return ["/bin/sh", *loaders, *filter(None, symbolizers)]


def _list_log_directories() -> list[str]:
    """The directories where the user's environment asks for coverage data or sanitizer logs."""
    options = f"{os.environ.get('ASAN_OPTIONS', '')}:{os.environ.get('UBSAN_OPTIONS', '')}"
    paths = re.findall(r"log_path=(?!stderr|stdout)([^:\s]+)", options)
    paths += filter(None, [os.environ.get("LLVM_PROFILE_FILE")])
    return [os.path.dirname(os.path.abspath(path)) for path in paths]


def _restrict_thread(binary: str) -> None:
    write = _WRITE_FILE | (_TRUNCATE if get_landlock_version() >= _TRUNCATE_VERSION else 0)
    rules = dict.fromkeys([binary, *_list_helper_programs()], _EXECUTE)
    rules |= dict.fromkeys(_list_log_directories(), write | _CREATE_OR_REMOVE)
    rules[os.devnull] = write
    handled = struct.pack("=Q", _EXECUTE | write | _CREATE_OR_REMOVE)
    ruleset = _call_system(_CREATE_RULESET, handled, len(handled), 0)
    try:
        for path, access in rules.items():
            with suppress(OSError):  # a missing path needs no rule
                descriptor = os.open(path, os.O_PATH)
                try:
                    rule = struct.pack("=Qi", access, descriptor)
                    _call_system(_ADD_RULE, ruleset, _RULE_PATH_BENEATH, rule, 0)
                finally:
                    os.close(descriptor)
        _LIBC.prctl(*map(ctypes.c_ulong, (_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)))
        _call_system(_RESTRICT_SELF, ruleset, 0)
    finally:
        os.close(ruleset)


def spawn_confined[T](binary: str, spawn: Callable[[], T]) -> T:
    """Call `spawn`, which starts `binary`, so that the new process is confined.

    A wrapper script is not confined, because it may need any file and any program.
    """
    if not get_landlock_version() or not is_elf(binary):
        return spawn()

    results: list[T] = []
    errors: list[Exception] = []

    def restrict_and_spawn() -> None:
        try:
            _restrict_thread(binary)
            results.append(spawn())
        except Exception as error:
            errors.append(error)

    thread = threading.Thread(target=restrict_and_spawn)
    thread.start()
    thread.join()
    if errors:
        raise errors[0]
    return results[0]
