"""Evaluating an op through its *twin*: an op of another dialect with the same semantics."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from ..interpreter.core import Interpreter, bind_handler
from ..ir.ops import Op, make_signature
from ..ir.types import Type
from ..values.value import Value


@lru_cache(maxsize=4096)
def _make_cached_twin(
    name: str, ins: tuple[Type, ...], outs: tuple[Type, ...], properties: str
) -> Op:
    return Op(make_signature(name, ins, outs, properties), [""] * len(outs))


def make_twin(name: str, ins: Sequence[Type], outs: Sequence[Type], properties: str = "") -> Op:
    """An op `name` with these types and `properties`, for `run_twin`."""
    return _make_cached_twin(name, tuple(ins), tuple(outs), properties)


def run_twin(interpreter: Interpreter, twin: Op, *operands: Value) -> Any:
    """Evaluate `twin` on `operands`, and return what its handler returns."""
    return (twin.sig.handler or bind_handler(twin.sig))(interpreter, twin, *operands)


def format_fastmath(flags: str | None) -> str:
    """The `arith` property for the decoded fastmath attribute `flags` of any dialect."""
    return f"fastmath = #arith.fastmath<{flags or 'none'}>"
