"""The registry of composite element types, such as complex numbers.

A composite type names the component type of which it consists. It is sampled, compared, formatted
and stored as a trailing dim of components, so that code for numbers needs no case for it.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..ir.types import I64, Shape, Type, make_scalar_type
from .inputs import make_inputs
from .value import Array, Value


@dataclass(frozen=True)
class CompositeKind:
    """Lanes are arrays of `dtype`, each with `component_count` components."""

    dtype: type
    component_count: int
    get_component_type: Callable[[Type], Type]
    split: Callable[[Array], tuple[Array, ...]]
    join: Callable[..., Array]


_COMPOSITE_KINDS: dict[str, CompositeKind] = {}


def register_composite_kind(name: str, kind: CompositeKind) -> None:
    """Register `kind` for the scalar types whose `Type.kind` is `name`."""
    _COMPOSITE_KINDS[name] = kind


def get_composite_kind(type_: Type) -> CompositeKind | None:
    """The kind of the elements of `type_`, or None if they are not composite."""
    return _COMPOSITE_KINDS.get(type_.element.kind)


def get_component_type(type_: Type) -> Type:
    """The component of the element type of `type_`. Any other element is its own component."""
    kind = get_composite_kind(type_)
    return kind.get_component_type(type_.element) if kind else type_.element


def get_dtype(element: Type) -> type:
    """The NumPy type of the lanes of `element`."""
    if kind := _COMPOSITE_KINDS.get(element.kind):
        return kind.dtype
    return np.float64 if element.is_float else np.int64 if element.width <= 64 else object


def split_components(value: Value, type_: Type) -> Value:
    """`value` with a trailing dim of components, if the elements of `type_` are composite."""
    if (kind := get_composite_kind(type_)) is None:
        return value
    levels = value.definedness
    return Value(
        np.stack(kind.split(value.data), -2),
        None if levels is None else np.stack([levels] * kind.component_count, -2),
    )


def join_components(value: Value, type_: Type) -> Value:
    """The inverse of `split_components`. A lane is as defined as its least defined component."""
    if (kind := get_composite_kind(type_)) is None:
        return value
    levels = value.definedness
    data = kind.join(*np.moveaxis(value.data, -2, 0))
    return Value(data, None if levels is None else levels.max(-2))


def make_arbitrary_value(element: Type, shape: Shape, trial_count: int, round_index: int) -> Value:
    """Like `make_inputs`, for one value of any scalar `element`."""
    if kind := get_composite_kind(element):
        component, shape = get_component_type(element), (*shape, kind.component_count)
        return join_components(
            make_inputs([component], [shape], trial_count, round_index)[0], element
        )
    element = I64 if element.kind == "pointer" else element
    return make_inputs([element], [shape], trial_count, round_index)[0]


def make_complex(real: Array, imaginary: Array) -> Array:
    """Unlike `real + 1j * imaginary`, this keeps infinities and signed zeros."""
    data = np.empty(np.broadcast(real, imaginary).shape, np.complex128)
    data.real, data.imag = real, imaginary
    return data


register_composite_kind(
    "complex",
    CompositeKind(
        np.complex128,
        2,
        lambda type_: make_scalar_type(type_.text[len("complex<") : -1]),
        lambda data: (data.real, data.imag),
        make_complex,
    ),
)
