"""The locations of our own files, and atomic writes."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

_LOW_SPACE_BYTES = 16 * 2**20


def get_cache_directory() -> Path:
    return Path(os.environ.get("MLIR_DIFFTEST_CACHE") or user_cache_path("mlir-difftest"))


def get_data_directory(name: str) -> Path:
    """Return the data directory `name`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parents[2]
    return package / name if (package / name).is_dir() else package.parent / name


def describe_full_disk(detail: str) -> str:
    """Extend `detail`, an out-of-space message, with the temporary directory if that is full."""
    directory = os.environ.get("TMPDIR") or "/tmp"
    with suppress(OSError):
        usage = os.statvfs(directory)
        if usage.f_bavail * usage.f_frsize < _LOW_SPACE_BYTES or (
            usage.f_files and not usage.f_favail
        ):
            return f"{detail}; the temporary directory {directory} is full: free it, or set TMPDIR"
    return (
        f"{detail}; check the free space for the output and in the temporary directory {directory}"
    )


def write_atomically(path: Path, text: str) -> None:
    """Replace `path` with `text`, so that a reader never sees a partial file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("w", encoding="utf-8", errors="surrogateescape") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
