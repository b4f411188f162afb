"""MLIR types. Each is interned, so `is` compares them."""

from collections.abc import Iterable
from math import prod
from typing import Any

from .scanning import split_commas

type Shape = tuple[int, ...]

DYNAMIC = -1
# A scalable dim `[n]` is the number n * VSCALE. As VSCALE is a large prime, products and
# comparisons of dims behave as if it were a symbol: `[1]` is not 1, and 2 x [3] equals [6].
VSCALE = 2**61 - 1
LARGE_SIZE = 2**31  # the first size that overflows a 32-bit signed integer

FLOAT_WIDTHS = {
    "f64": 64, "f32": 32, "f16": 16, "bf16": 16,
    "f8E5M2": 8, "f8E4M3": 8, "f8E4M3FN": 8, "f8E5M2FNUZ": 8, "f8E4M3FNUZ": 8,
    "f8E4M3B11FNUZ": 8, "f8E3M4": 8, "f8E8M0FNU": 8, "f6E2M3FN": 6, "f6E3M2FN": 6, "f4E2M1FN": 4,
}  # fmt: skip


class Type:
    """A scalar, a vector, a tensor, or an opaque type known only by its text.

    A scalar has the empty shape and is its own element. An unranked tensor has the shape `?`.
    """

    __slots__ = (
        "dynamic", "element", "is_float", "is_int", "is_scalar", "kind", "lanes", "rank",
        "scalable", "shape", "text", "unranked", "width",
    )  # fmt: skip

    def __init__(
        self, text: str, kind: str, width: int = 0, shape: Shape = (), element: Type | None = None
    ) -> None:
        self.text = text
        self.kind = kind
        self.shape = shape
        self.element: Type = element or self
        self.width: int = element.width if element else width
        self.is_int: bool = self.element.kind in ("int", "index")
        self.is_float: bool = self.element.kind == "float"
        self.scalable = any(d >= VSCALE for d in shape)
        self.is_scalar = element is None and kind != "opaque"
        self.rank, self.unranked = len(shape), text.startswith("tensor<*")
        self.dynamic = DYNAMIC in shape
        self.lanes: int = prod(abs(get_base_size(d)) for d in shape)

    def __repr__(self) -> str:
        return self.text

    def __reduce__(self) -> tuple[Any, ...]:
        if self.is_scalar or self.kind == "opaque":
            return make_scalar_type, (self.text,)
        key = self.kind, self.shape, self.element
        storage_type = make_shaped_type(*key)
        return (
            (make_shaped_type, key)
            if self is storage_type
            else (make_tensor_variant, (self.text, storage_type))
        )

    @property
    def encoded(self) -> bool:
        is_possible = self.kind == "tensor" and ", " in self.text
        return is_possible and len(split_commas(self.text[7:-1])) > 1

    def with_element(self, element: Type) -> Type:
        return element if self.element is self else make_shaped_type(self.kind, self.shape, element)

    def with_shape(self, shape: Iterable[int]) -> Type:
        key = self.kind, tuple(shape), self.element
        return _SHAPED.get(key) or make_shaped_type(*key)

    def get_shape_at(self, vscale: int) -> Shape:
        """The shape with scalable dims multiplied out for `vscale`."""
        if not self.scalable:
            return self.shape
        return tuple([d // VSCALE * vscale if d >= VSCALE else d for d in self.shape])


def get_value_domain(type_: Type) -> tuple[object, ...]:
    """A key that is equal for types with the same values, regardless of signedness and encoding."""
    return type_.element.text.lstrip("su"), type_.kind, type_.shape


def get_base_size(dim: int) -> int:
    """The n of the scalable `dim` `[n]`; any other dim is unchanged."""
    return dim // VSCALE if dim >= VSCALE else dim


def _format_dim(dim: int) -> str:
    return "?" if dim == DYNAMIC else f"[{dim // VSCALE}]" if dim >= VSCALE else str(dim)


KNOWN_TYPES: dict[str, Type] = {}
_SHAPED: dict[tuple[str, Shape, Type], Type] = {}


def make_scalar_type(text: str) -> Type:
    """The integer, index, float, complex or pointer type with this name, or else an opaque type."""
    if text not in KNOWN_TYPES:
        digits = text.removeprefix("s").removeprefix("u").removeprefix("i")
        if text == "index":
            type_ = Type(text, "index", 64)
        elif text in FLOAT_WIDTHS:
            type_ = Type(text, "float", FLOAT_WIDTHS[text])
        elif text.startswith("complex<") and text[8:-1] in FLOAT_WIDTHS:
            type_ = Type(text, "complex", 2 * FLOAT_WIDTHS[text[8:-1]])
        elif text.partition("<")[0] == "!llvm.ptr":
            type_ = Type(text, "pointer", 64)
        elif digits.isdigit() and 0 < int(digits) <= 1024:
            type_ = Type(text, "int", int(digits))
        else:
            type_ = Type(text, "opaque")
        KNOWN_TYPES[text] = type_
    return KNOWN_TYPES[text]


def make_shaped_type(kind: str, shape: Shape, element: Type) -> Type:
    """The "vector" or "tensor" `kind` of type; opaque unless `element` is a scalar."""
    key = kind, shape, element
    type_ = _SHAPED.get(key)
    if type_ is None:
        text = f"{kind}<{''.join([_format_dim(d) + 'x' for d in shape])}{element.text}>"
        type_ = Type(text, kind, 0, shape, element) if element.is_scalar else make_scalar_type(text)
        _SHAPED[key] = KNOWN_TYPES[text] = type_
    return type_


def make_tensor_variant(text: str, storage_type: Type) -> Type:
    """The unranked, encoded or quantized tensor type `text`, with the values of `storage_type`."""
    if storage_type.kind != "tensor":
        return make_scalar_type(text)
    return KNOWN_TYPES.setdefault(
        text, Type(text, "tensor", 0, storage_type.shape, storage_type.element)
    )


def make_vector_type(shape: Iterable[int], element: Type) -> Type:
    return make_shaped_type("vector", tuple(shape), element)


def make_tensor_type(shape: Iterable[int], element: Type) -> Type:
    return make_shaped_type("tensor", tuple(shape), element)


def make_integer_type(width: int) -> Type:
    return make_scalar_type(f"i{width}")


I1, I8, I16, I32, I64 = (make_integer_type(width) for width in (1, 8, 16, 32, 64))
INDEX, F16, BF16, F32, F64 = (
    make_scalar_type(name) for name in ("index", "f16", "bf16", "f32", "f64")
)


def replace_dim(old: int, new: int, type_: Type) -> Type:
    """Return `type_` with the size `new` in each dim of size `old`."""
    if old not in type_.shape:
        return type_
    return type_.with_shape(new if size == old else size for size in type_.shape)


def has_signedness(type_: Type) -> bool:
    """Return whether the elements of `type_` are signed or unsigned integers, not signless ones."""
    return type_.is_int and type_.element.text[0] in "su"


def is_unsigned(type_: Type) -> bool:
    """Return whether the elements of `type_` are unsigned integers, such as `ui8`."""
    return type_.element.text.startswith("ui")


def list_large_sizes(type_: Type) -> list[int]:
    """Return the fixed dims of `type_` that are at least `LARGE_SIZE`."""
    return [size for size in type_.shape if LARGE_SIZE <= size < VSCALE]
