"""Deciding whether one function refines another."""

from . import buffer_abi, sharded_abi, wide_int_abi  # noqa: F401 (they register with `abi`)
