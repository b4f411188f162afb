"""The calling convention of `arith-emulate-wide-int`: a wide integer is a pair of halves."""

from collections.abc import Sequence

import numpy as np

from ..interpreter.core import UndefinedBehavior
from ..ir.attributes import FunctionType
from ..ir.types import Type, get_base_size
from ..reasons import Reason
from ..values.integers import to_unsigned, widen, wrap
from ..values.value import Value, derive_value, merge_values
from .abi import AbiAdapter, register_abi_adapter


def is_split_type(wide_type: Type, split_type: Type) -> bool:
    """Whether `split_type` has a trailing dim for the two halves of each lane of `wide_type`.

    Scalability is ignored here, so that a change of it is reported as a wrong shape.
    """
    return (
        wide_type.kind in ("int", "vector")
        and split_type.kind == "vector"
        and wide_type.element.kind == split_type.element.kind == "int"
        and wide_type.width == 2 * split_type.width
        and [*map(get_base_size, split_type.shape)] == [*map(get_base_size, wide_type.shape), 2]
    )


def split_halves(value: Value, half_width: int) -> Value:
    low, high = (
        Value(wrap(value.data >> shift, half_width), value.definedness) for shift in (0, half_width)
    )
    return merge_values(lambda *halves: np.stack(halves, -2), low, high)


def join_halves(value: Value, half_width: int) -> Value:
    low, high = value[..., 0, :], value[..., 1, :]
    width = 2 * half_width
    low_bits, high_bits = widen(to_unsigned(low.data, half_width), width), widen(high.data, width)
    return derive_value(wrap(low_bits + (high_bits << half_width), width), low, high)


class WideIntAdapter(AbiAdapter):
    """Passes each wide integer as its low half followed by its high half."""

    def convert_arguments(self, arguments: Sequence[Value], vscale: int) -> list[Value]:
        converted = list(arguments)
        for index, split_type in enumerate(self.callee_type[0]):
            if split_type is not self.caller_type[0][index]:
                converted[index] = halves = split_halves(arguments[index], split_type.width)
                if halves.shape != split_type.get_shape_at(vscale):
                    raise UndefinedBehavior(
                        f"argument {index} has type {split_type}, "
                        f"but its halves have shape {list(halves.shape)}",
                        Reason.WRONG_SHAPE,
                    )
        return converted

    def convert_results(self, results: Sequence[Value]) -> list[Value]:
        typed_results = zip(results, self.caller_type[1], self.callee_type[1], strict=True)
        return [
            value if wide_type is split_type else join_halves(value, split_type.width)
            for value, wide_type, split_type in typed_results
        ]


@register_abi_adapter
def match_wide_integers(source_type: FunctionType, callee_type: FunctionType) -> AbiAdapter | None:
    """Return an adapter if `callee_type` splits some integer of `source_type` into halves."""
    if [*map(len, source_type)] != [*map(len, callee_type)]:
        return None
    argument_types, result_types = (
        tuple(
            wide if is_split_type(wide, split) else split
            for wide, split in zip(source_types, callee_types, strict=True)
        )
        for source_types, callee_types in zip(source_type, callee_type, strict=True)
    )
    caller_type = argument_types, result_types
    return None if caller_type == callee_type else WideIntAdapter(caller_type, callee_type)
