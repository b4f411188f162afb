"""The constants of generated programs, cached by type and variant number."""

import math
import random
from functools import cache, lru_cache

import numpy as np

from ..reference.ir.llvm_types import is_pointer
from ..reference.ir.ops import Signature, make_signature
from ..reference.ir.scanning import Memo
from ..reference.ir.types import I64, Type
from ..reference.values.element_kinds import get_component_type, get_composite_kind
from ..reference.values.floats import get_format
from ..reference.values.inputs import list_boundary_values
from ..reference.values.literals import format_element, format_elements
from ..reference.values.value import Value

_MAX_DENSE_LANES = 4096
SPLAT_COUNT = 96
DENSE_COUNT = 6
_BOUNDARY_VARIANT_COUNT = 56  # the first splat variants are boundary values


def _format_items(numbers: list[float], element: Type) -> list[str]:
    if get_composite_kind(element):
        parts = ([n.real for n in numbers], [n.imag for n in numbers])
        real, imaginary = (_format_items(each, get_component_type(element)) for each in parts)
        return [f"({a},{b})" for a, b in zip(real, imaginary, strict=True)]
    if is_pointer(element):
        return []
    numbers = [
        number.real for number in numbers
    ]  # a reduction may change a complex constant's type
    if element.is_float:
        with np.errstate(all="ignore"):
            numbers = get_format(element).round_value(Value(np.array(numbers, float))).data.tolist()
    return [format_element(number, element) for number in numbers]


def _make_signature(items: list[str], type_: Type) -> Signature:
    """A pointer has no other constant than null."""
    if is_pointer(type_):
        return make_signature("llvm.mlir.zero", (), (type_,))
    if type_.is_scalar and get_composite_kind(type_):
        parts = [f"{number} : {get_component_type(type_)}" for number in items[0][1:-1].split(",")]
        return make_signature("complex.constant", (), (type_,), f"value = [{', '.join(parts)}]")
    return make_signature(
        "arith.constant", (), (type_,), f"value = {format_elements(items, type_)}"
    )


def make_constant_signature(numbers: list[float], type_: Type) -> Signature:
    """Return an `arith.constant` of `type_` with one of `numbers` per lane, or a splat of one."""
    return _make_signature(_format_items(numbers, type_.element), type_)


def _get_number(element: Type, variant: int) -> float:
    """Return the number of a splat. Low variants are boundary values, then small, then random."""
    element = I64 if is_pointer(element) else get_component_type(element)
    boundary_values = list_boundary_values(element)
    if variant < _BOUNDARY_VARIANT_COUNT:
        scaled_index = variant * len(boundary_values) // _BOUNDARY_VARIANT_COUNT
        return boundary_values[
            scaled_index
            if len(boundary_values) > _BOUNDARY_VARIANT_COUNT
            else variant % len(boundary_values)
        ]
    if variant < 76:
        return (variant - 50) // 2 * (-1) ** variant
    rng = random.Random(variant)
    if element.is_float:
        return rng.uniform(-9, 9)
    return rng.getrandbits(element.width if variant % 2 else min(element.width, 7))


@cache
def find_extreme_variants(element: Type) -> list[int]:
    """Return the splat variants that are -1, not finite, or at an end of the range of `element`."""
    numbers = [_get_number(element, variant) for variant in range(_BOUNDARY_VARIANT_COUNT)]
    finite = [number for number in numbers if math.isfinite(number)]
    extremes = min(finite), max(finite), -1
    return [
        v for v, number in enumerate(numbers) if number in extremes or not math.isfinite(number)
    ]


@cache
def _format_splat(element: Type, variant: int) -> list[str]:
    return _format_items([_get_number(element, variant)], element)


@lru_cache(maxsize=4096)
def _format_dense(element: Type, variant: int, count: int) -> list[str]:
    rng, lanes = random.Random(variant), range(count)
    if element.width == 1:
        return _format_items(
            [i < variant if variant % 2 else rng.getrandbits(1) for i in lanes], element
        )
    if variant < 3:
        return _format_items([(1, -20, 3)[variant] + i % 40 for i in lanes], element)
    return _format_items([_get_number(element, rng.randrange(76)) for _ in lanes], element)


def _make_dense_signature(key: tuple[Type, int]) -> Signature:
    """Return a constant with a number for each lane, or a splat if a seed's type has too many."""
    type_, variant = key
    if type_.lanes > _MAX_DENSE_LANES:
        return SPLAT[key]
    return _make_signature(_format_dense(type_.element, variant, type_.lanes), type_)


def _make_sparse_signature(key: tuple[Type, int]) -> Signature:
    """Return a sparse constant in which only the last lane can be nonzero."""
    type_, variant = key
    if not (type_.is_int or type_.is_float):
        return SPLAT[key]
    entries = (
        f"{[[size - 1 for size in type_.shape]]}, [{_format_splat(type_.element, variant)[0]}]"
    )
    return make_signature("arith.constant", (), (type_,), f"value = sparse<{entries}> : {type_}")


SPLAT: Memo[tuple[Type, int], Signature] = Memo(
    lambda key: _make_signature(_format_splat(key[0].element, key[1]), key[0])
)
DENSE: Memo[tuple[Type, int], Signature] = Memo(_make_dense_signature)
SPARSE: Memo[tuple[Type, int], Signature] = Memo(_make_sparse_signature)
NUMBER: Memo[tuple[Type, float], Signature] = Memo(
    lambda key: make_constant_signature([key[1]], key[0])
)
