"""Identifies a local compiler by the content of the files that it runs.

Hashing takes about a second per gigabyte, so digests are cached and validated with `stat`.
"""

import hashlib
import os
import re
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..system.disk_cache import read_cache, write_cache
from . import process
from .confinement import is_elf

type FileStamp = tuple[int, ...]

_LOADER_VARIABLES = ("LD_LIBRARY_PATH", "LD_PRELOAD")
_LOADED_FILE = re.compile(r"(?:calling init|initialize program): (.+)")
_SCRIPT_VARIABLE = re.compile(r"\$\{?([A-Za-z_]\w*)")
_SCRIPT_PROGRAM = re.compile(r"[\w.+~/-]*/[\w.+-]+|[\w.+-]+-opt(?:-\d+)?")
_MAX_SCRIPT_BYTES = 2**16
# Machines of a cluster may differ in these.
_SYSTEM_FILE = re.compile(r"(/usr)?/(lib\w*|s?bin)/(?!.*(llvm|mlir|-opt))", re.IGNORECASE)
_TRACE_LIMITS = process.Limits(60, limit_data_segment=False)


@dataclass(frozen=True)
class _Manifest:
    identity: str
    stamps: dict[str, FileStamp]

    def is_current(self) -> bool:
        return all(_get_stamp(path) == tuple(stamp) for path, stamp in self.stamps.items())


_MANIFESTS: dict[str, _Manifest] = {}


def _get_stamp(path: str) -> FileStamp:
    """Metadata that every write changes, or () for a missing file. No tool can restore ctime."""
    try:
        stat = os.stat(path)
    except OSError:
        return ()
    return stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


@cache
def _hash_file(path: str, stamp: FileStamp) -> str:
    key = os.path.realpath(path), stamp
    if isinstance(digest := read_cache("digests", key), str):
        return digest
    with suppress(OSError), open(path, "rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
        write_cache("digests", key, digest)
        return digest
    return repr(stamp)  # executable but not readable


def _read_script(path: str) -> str:
    """The text of `path` without comment lines, or "" if it is a binary."""
    with suppress(OSError), open(path, "rb") as file:
        if not is_elf(path) and b"\0" not in (data := file.read(_MAX_SCRIPT_BYTES)):
            return re.sub(r"(?m)^\s*#.*", "", os.fsdecode(data))
    return ""


def _add_script_targets(path: str, paths: set[str]) -> None:
    """Add `path` to `paths`, and recursively the executables that it names if it is a script."""
    paths.add(path)
    for word in _SCRIPT_PROGRAM.findall(os.path.expandvars(_read_script(path))):
        target = shutil.which(os.path.expanduser(word)) or shutil.which(
            f"{os.path.dirname(path)}/{word}"
        )
        if target and (target := os.path.abspath(target)) not in paths:
            _add_script_targets(target, paths)


def _trace_loaded_files(path: str) -> set[str] | None:
    """The programs and libraries that glibc loads for `path --version`, or None if that fails."""
    with tempfile.TemporaryDirectory() as directory:
        variables = ["LD_DEBUG=libs", f"LD_DEBUG_OUTPUT={directory}/trace"]
        launcher = ["/bin/sh", "-c", 'export "$1" "$2"; exec "$3" --version', "sh"]
        result = process.run([*launcher, *variables, path], b"", _TRACE_LIMITS)
        trace = "".join(os.fsdecode(file.read_bytes()) for file in Path(directory).iterdir())
        if result.status or shutil.disk_usage(directory).free == 0:
            return None
    names = set(_LOADED_FILE.findall(trace))
    paths = (name if "/" in name else shutil.which(name) for name in names)
    return {os.path.join(os.getcwd(), path) for path in paths if path and os.path.isfile(path)}


def _build_manifest(paths: set[str], compiler_path: str) -> _Manifest:
    stamps = {path: _get_stamp(path) for path in paths}
    digests: tuple[set[str], set[str]] = set(), set()
    for path, stamp in stamps.items():
        is_system_file = path != compiler_path and bool(_SYSTEM_FILE.match(path))
        digests[is_system_file].add(_hash_file(path, stamp))
    parts = (hashlib.sha256(repr(sorted(entries)).encode()).hexdigest()[:32] for entries in digests)
    return _Manifest("+".join(parts), stamps)


def _load_manifest(path: str) -> _Manifest:
    script = _read_script(path)
    variables = [*_LOADER_VARIABLES, *["PATH"] * bool(script), *_SCRIPT_VARIABLE.findall(script)]
    key = path, [os.environ.get(name) for name in variables]
    with suppress(TypeError, AttributeError):
        if (manifest := _Manifest(**read_cache("manifests", key))).is_current():
            return manifest
    paths: set[str] = set()
    _add_script_targets(path, paths)
    loaded_files = _trace_loaded_files(path)
    manifest = _build_manifest(paths | (loaded_files or set()), path)
    if loaded_files is not None:
        write_cache("manifests", key, vars(manifest))
    return manifest


def compute_identity(path: str) -> str:
    """Return a digest of the executable `path`, its libraries and, for a wrapper, its targets.

    The part after `+` covers the operating system's files. While no file changes, a call costs one
    `stat` per file.
    """
    manifest = _MANIFESTS.get(path)
    if manifest is None or not manifest.is_current():
        manifest = _MANIFESTS[path] = _load_manifest(path)
    return manifest.identity


def digest_flags(flags: Sequence[str]) -> str:
    """Return a digest of the tool flags `flags` and of the plugins that they load, or "" for none."""
    if not flags:
        return ""
    parts = [
        (name, _hash_file(value, _get_stamp(value)) if name in process.PLUGIN_FLAGS else value)
        for name, _, value in (flag[2:].partition("=") for flag in flags)
    ]
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def get_last_identity(path: str) -> str:
    """Return what `compute_identity` last returned for `path`, without checking the files again."""
    return _MANIFESTS[path].identity if path in _MANIFESTS else ""
