"""Options that make the reimplemented linalg passes emit only ops that a compiler has."""

from collections.abc import Collection


def get_compatibility_options(features: Collection[str]) -> str:
    """Return the options for a compiler with `features`. Newer ones lack named elementwise ops."""
    return "" if "linalg.add" in features else "emit-category-ops"
