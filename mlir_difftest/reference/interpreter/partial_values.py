"""Integers of which only some bits are initialized, as in a byte that holds two narrow elements."""

from collections.abc import Callable

import numpy as np

from ..values.value import POISON, Array, Value


class PartialValue(Value):
    """A lane with any of its `unknown_bits` set is poison, except to ops that work bit by bit."""

    __slots__ = ("unknown_bits",)

    def __init__(self, value: Value, unknown_bits: Array) -> None:
        super().__init__(value.data, value.definedness)
        self.unknown_bits = unknown_bits


def split_known_bits(value: Value) -> tuple[Value, Array]:
    """`value` with arbitrary but exact bits in place of the unknown ones, and the mask of those."""
    if not isinstance(value, PartialValue):
        return value, np.zeros(1, np.int64)
    return Value(
        value.data, value.get_definedness() * (value.unknown_bits == 0)
    ), value.unknown_bits


def join_known_bits(value: Value, unknown_bits: Array) -> Value:
    """The inverse of `split_known_bits`. A lane that is not exact stays wholly poison."""
    definedness = np.where(unknown_bits != 0, np.uint8(POISON), value.get_definedness())
    return PartialValue(
        Value(value.data, definedness), unknown_bits * (value.get_definedness() == 0)
    )


def combine_known_bits(
    combine: Callable[[Value, Value], Value], is_and: bool, a: Value, b: Value
) -> Value:
    """Apply `combine`, which is bitwise AND if `is_and`, and otherwise OR, to `a` and `b`."""
    if not isinstance(a, PartialValue) and not isinstance(b, PartialValue):
        return combine(a, b)
    (a, a_unknown), (b, b_unknown) = split_known_bits(a), split_known_bits(b)
    # A known 0 decides a bit of an AND, and a known 1 a bit of an OR.
    a_open, b_open = (a.data, b.data) if is_and else (~a.data, ~b.data)
    unknown_bits = (a_unknown | b_unknown) & (a_open | a_unknown) & (b_open | b_unknown)
    return join_known_bits(combine(a, b), unknown_bits)


def move_known_bits(move: Callable[[Value], Value], value: PartialValue) -> Value:
    """Apply `move`, which shifts or drops bits, to `value`."""
    known, unknown_bits = split_known_bits(value)
    return join_known_bits(move(known), move(Value(unknown_bits)).data)
