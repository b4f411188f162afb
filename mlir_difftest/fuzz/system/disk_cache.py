"""JSON values in the user's cache directory. A missing, damaged or read-only cache is no error."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from .paths import get_cache_directory, write_atomically


def _get_path(section: str, key: object) -> Path:
    return (
        get_cache_directory()
        / section
        / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:24]}.json"
    )


def read_cache(section: str, key: object) -> Any:
    """Return the value stored in `section` under the `repr` of `key`, or None."""
    with suppress(OSError, ValueError):
        return json.loads(_get_path(section, key).read_text())
    return None


def write_cache(section: str, key: object, value: object) -> None:
    """Store `value` in `section` under the `repr` of `key`."""
    with suppress(OSError):
        write_atomically(_get_path(section, key), json.dumps(value))
