"""Generators of programs and pipelines. Importing this package fills its registries."""

from . import ops, scenarios  # noqa: F401
