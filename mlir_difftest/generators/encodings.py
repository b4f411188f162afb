"""What a tensor type has besides its shape and storage type: an encoding, and quantization."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from ..reference.ir.attributes import TYPES
from ..reference.ir.editing import convert_signature_types, map_types
from ..reference.ir.ops import Op, Signature
from ..reference.ir.scanning import split_commas
from ..reference.ir.types import Type

ENCODING = '"layout"'


def get_encoding(type_: Type) -> str:
    """Return the text of the encoding of `type_`, or "" if it has none."""
    return split_commas(type_.text[7:-1])[1] if type_.encoded else ""


def get_quantization(type_: Type) -> str:
    """Return the text of the quantized element type of the tensor `type_`, or "" for any other."""
    start = type_.text.find("!quant.") if type_.kind == "tensor" else -1
    return split_commas(type_.text[start:-1])[0] if start >= 0 else ""


@lru_cache(maxsize=4096)
def annotate_tensor(type_: Type, encoding: str = "", quantization: str = "") -> Type:
    """Return the ranked tensor `type_` with exactly this `encoding` and `quantization`.

    Any other type is returned as it is.
    """
    if type_.kind != "tensor" or type_.unranked:
        return type_
    dims = type_.with_shape(type_.shape).text.removesuffix(f"{type_.element}>")
    return TYPES[f"{dims}{quantization or type_.element}{', ' * bool(encoding)}{encoding}>"]


def copy_annotations(old: Type, new: Type) -> Type:
    """Return `new` with what it lacks of the encoding of `old` and, if their elements are equal,
    of its quantization."""
    quantization = get_quantization(new) or get_quantization(old) * (old.element is new.element)
    return annotate_tensor(new, get_encoding(new) or get_encoding(old), quantization)


@lru_cache(maxsize=4096)
def _convert_signature(convert: Callable[[Type], Type], sig: Signature) -> Signature:
    converted = convert_signature_types(convert, sig)
    if sig.outs and (literal := sig.texts.get("value", "")).endswith(sig.out.text):
        literal = literal.removesuffix(sig.out.text) + converted.out.text
        return converted.replace_attributes(value=literal)
    return converted


def convert_literally(convert: Callable[[Type], Type], op: Op) -> Op:
    """Return `op` with `convert` applied to all types. Constants keep their digits."""
    return map_types(op, convert, partial(_convert_signature, convert))


@cache
def _make_encoder(encoding: str) -> Callable[[Type], Type]:
    return lambda type_: annotate_tensor(type_, encoding, get_quantization(type_))


def set_tensor_encoding(encoding: str, op: Op) -> Op:
    """Return `op` with the text `encoding` on every ranked tensor, or with none if that is empty."""
    return convert_literally(_make_encoder(encoding), op)


def remove_quantization(op: Op) -> Op:
    """Return `op` with the storage type in place of each quantized element type."""
    return convert_literally(lambda type_: annotate_tensor(type_, get_encoding(type_)), op)
