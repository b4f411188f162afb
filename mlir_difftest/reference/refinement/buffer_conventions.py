"""Inferring from two signatures how a function passes the source's arguments and results."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ..errors import Unsupported
from ..ir.attributes import FunctionType
from ..ir.memref_types import is_memref
from ..ir.types import I1, Type, get_value_domain
from .buffer_layouts import Layout, infer_layout

_MAX_CONVENTIONS = 64


class Slot(NamedTuple):
    """The parameter or result at `position`. If it is a buffer, `layout` is that of its value."""

    is_parameter: bool
    position: int
    layout: Layout | None


@dataclass(frozen=True)
class Convention:
    """Where a function has each argument and each result of the source."""

    arguments: Sequence[Slot]
    results: Sequence[Slot]


def _match_slot(
    source: Type, types: Sequence[Type], position: int, is_parameter: bool
) -> Slot | None:
    """The slot at `position` of `types`, if it exists and can hold a value of `source`."""
    if position >= len(types):
        return None
    if is_memref(actual := types[position]):
        layout = infer_layout(source, actual)
        return Slot(is_parameter, position, layout) if layout else None
    if (
        is_memref(source)
        or get_value_domain(source)[0] != get_value_domain(actual)[0]
        or source.rank != actual.rank
    ):
        return None
    return Slot(is_parameter, position, None)


@lru_cache(maxsize=256)
def infer_conventions(source_type: FunctionType, actual_type: FunctionType) -> Sequence[Convention]:
    """Each way in which a function of `actual_type` may stand for one of `source_type`.

    A result is still a result, or has become a further parameter, or was dropped for being an
    argument. Ownership flags may follow the results. Raises `Unsupported` if nothing fits.
    """
    (source_ins, source_outs), (ins, outs) = source_type, actual_type
    flag_count = sum(map(is_memref, outs))
    if len(outs) == len(source_outs) + flag_count and set(outs[len(source_outs) :]) <= {I1}:
        outs = outs[: len(source_outs)]

    def assign_results(index: int, next_result: int, next_parameter: int) -> Iterator[list[Slot]]:
        """Yield the slots of the source's results from `index` on."""
        spare_count = len(source_outs) - index - len(outs[next_result:]) - len(ins[next_parameter:])
        if spare_count < 0:
            return
        if index == len(source_outs):
            yield []
            return
        if slot := _match_slot(source_outs[index], outs, next_result, is_parameter=False):
            for rest in assign_results(index + 1, next_result + 1, next_parameter):
                yield [slot, *rest]
        for position in (next_parameter, *(range(len(source_ins)) if spare_count else ())):
            slot = _match_slot(source_outs[index], ins, position, is_parameter=True)
            if slot and slot.layout:
                following = next_parameter + (position == next_parameter)
                for rest in assign_results(index + 1, next_result, following):
                    yield [slot, *rest]

    matches = [_match_slot(type_, ins, i, is_parameter=True) for i, type_ in enumerate(source_ins)]
    arguments = [slot for slot in matches if slot]
    assignments = list(islice(assign_results(0, 0, len(source_ins)), _MAX_CONVENTIONS + 1))
    if len(arguments) < len(source_ins) or not assignments:
        raise Unsupported("the function's type changed")
    if len(assignments) > _MAX_CONVENTIONS:
        raise Unsupported("results were dropped, and too many arguments may hold them")
    return [Convention(arguments, results) for results in assignments]
