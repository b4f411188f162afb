"""How a function of the LLVM dialect passes the arguments and results of the function that it lowers."""

from dataclasses import dataclass
from functools import lru_cache

from ..ir.attributes import FunctionType
from ..ir.llvm_types import get_field_types, is_aggregate, is_pointer
from ..ir.memref_types import is_memref, parse_memref_type
from ..ir.types import Type
from .llvm import is_descriptor, is_lowering_of


@dataclass(frozen=True)
class CallingConvention:
    """A function of the type `high`, lowered to one of the type `low`."""

    high: FunctionType
    low: FunctionType
    # For each argument of `high`, its number of parameters in `low`. A descriptor has several.
    parameter_counts: tuple[int, ...]
    # For each result of `high`, its type in `low`, where several are packed into one struct.
    result_types: tuple[Type, ...]


@lru_cache(maxsize=1024)
def match_convention(high: FunctionType, low: FunctionType) -> CallingConvention | None:
    """The convention by which `low` is the lowering of `high`, or None if it is not.

    A function passes either all ranked memrefs as bare pointers, or none.
    """
    results = low[1]
    if len(high[1]) > 1 and len(results) == 1 and is_aggregate(results[0]):
        results = get_field_types(results[0])
    if len(results) != len(high[1]) or not all(map(is_lowering_of, high[1], results, strict=True)):
        return None
    if len(high[0]) == len(low[0]):
        is_match = all(map(is_lowering_of, high[0], low[0], strict=True))
        return CallingConvention(high, low, (1,) * len(low[0]), results) if is_match else None
    counts, remaining = [], low[0]
    for type_ in high[0]:
        if is_memref(type_):
            shape = parse_memref_type(type_).shape
            counts.append(2 if shape is None else 3 + 2 * len(shape))
            is_match = is_descriptor(type_, remaining[: counts[-1]])
        else:
            counts.append(1)
            is_match = bool(remaining) and is_lowering_of(type_, remaining[0])
        if not is_match:
            return None
        remaining = remaining[counts[-1] :]
    return None if remaining else CallingConvention(high, low, tuple(counts), results)


def matches_c_interface(convention: CallingConvention, wrapper: FunctionType) -> bool:
    """Whether `wrapper` is the type of the C interface of a function with `convention`.

    It takes a pointer to each descriptor, after a pointer to the result if that is a struct.
    """
    parameters, results = wrapper
    if has_indirect_result(convention):
        if not parameters or not is_pointer(parameters[0]) or results:
            return False
        parameters = parameters[1:]
    elif results != convention.low[1]:
        return False
    return len(parameters) == len(convention.high[0]) and all(
        is_pointer(low) if is_memref(high) else is_lowering_of(high, low)
        for high, low in zip(convention.high[0], parameters, strict=True)
    )


def has_indirect_result(convention: CallingConvention) -> bool:
    """Whether the C interface of a function with `convention` returns its result through memory."""
    return any(type_.text.startswith("!llvm.struct<") for type_ in convention.low[1])
