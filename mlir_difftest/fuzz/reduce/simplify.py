"""Dialect-independent edits that simplify types and attributes.

Each edit maps a module to a module, so edits compose. The verifier rejects the invalid results.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from ...generators.encodings import (
    copy_annotations,
    get_quantization,
    remove_quantization,
    set_tensor_encoding,
)
from ...reference.ir.attributes import ENTRIES
from ...reference.ir.editing import (
    collect_value_types,
    map_types,
    replace_function_body,
    rewrite_ops,
)
from ...reference.ir.memref_editing import convert_memref_type, get_shaped_type, uses_buffers
from ...reference.ir.memref_types import is_memref
from ...reference.ir.ops import Op, Signature
from ...reference.ir.types import DYNAMIC, F32, I8, I32, VSCALE, Type, get_base_size, replace_dim
from .registry import REPAIRS, RETYPE_HOOKS, Edit, Scope, register_edits, register_pass

_MAX_SIZES = 6  # the number of distinct dim sizes to shrink in one round


def make_signature_edit(convert: Callable[[Signature], Signature]) -> Edit:
    """The edit that applies `convert` to the signature of every op nested in a module."""

    def visit_op(op: Op) -> list[Op]:
        return [rewrite_ops(replace(op, sig=convert(op.sig)), visit_op)]

    return lambda module: rewrite_ops(module, visit_op)


def _reset_attribute(name: str, sig: Signature) -> Signature:
    text = sig.texts.get(name)
    if text is None:
        return sig
    return sig.replace_attributes(
        **{name: text.partition("<")[0] + "<none>" if text[:1] == "#" else None}
    )


def make_attribute_edits(names: Iterable[str]) -> Iterator[Edit]:
    """For each attribute in `names`, an edit that removes it; an enum becomes `none` instead."""
    return (make_signature_edit(partial(_reset_attribute, name)) for name in names)


def _drop_annotations(sig: Signature) -> Signature:
    """`sig` without the discardable attributes that belong to no dialect."""
    names = [name for name, _ in ENTRIES[sig.discardable] if "." not in name]
    return sig if sig.name == "builtin.module" else sig.replace_attributes(**dict.fromkeys(names))


@register_edits
def generate_attribute_edits(module: Op) -> Iterator[Edit]:
    yield from make_attribute_edits(["arg_attrs", "res_attrs"])
    yield make_signature_edit(_drop_annotations)


def repair_module(module: Op) -> Op:
    """`module` with the types and attributes that follow from its buffers' types updated."""
    for repair in REPAIRS if uses_buffers(module) else ():
        module = repair(module)
    return module


def convert_types(convert: Callable[[Type], Type], module: Op) -> Op:
    """`module` with `convert` applied to every type. Tensors keep their encodings, and a memref
    is converted as the tensor of its contents."""

    def convert_type(old: Type) -> Type:
        if is_memref(old):
            return convert_memref_type(convert, old)
        return copy_annotations(old, convert(old))

    def convert_signature(old: Signature) -> Signature:
        new = old.replace_types(map(convert_type, old.ins), map(convert_type, old.outs))
        hook = RETYPE_HOOKS.get(new.name)
        return hook(new) if hook and new.outs != old.outs else new

    def update_function_type(op: Op) -> list[Op] | None:
        is_single_block = len(op.regions) == 1 and len(op.regions[0]) == 1
        has_builtin_type = op.sig.texts.get("function_type", "").startswith("(")
        is_updated = op.sig.info.is_function and has_builtin_type and is_single_block
        return [replace_function_body(op, op.body)] if is_updated else None

    converted = map_types(module, convert_type, convert_signature)
    return repair_module(rewrite_ops(converted, update_function_type))


def _replace_element(old: Type, new: Type, type_: Type) -> Type:
    return type_.with_element(new) if type_.element is old else type_


def _map_dims(convert: Callable[[int], int], type_: Type) -> Type:
    return type_.with_shape(map(convert, type_.shape)) if type_.shape else type_


def _drop_leading_dim(rank: int, type_: Type) -> Type:
    return type_.with_shape(type_.shape[1:]) if type_.rank == rank else type_


def _generate_type_conversions(types: list[Type]) -> Iterator[Callable[[Type], Type]]:
    for element in dict.fromkeys(
        t.element for t in types if t.element.is_int or t.element.is_float
    ):
        for simple in (I32, I8) if element.is_int else (F32,):
            if element not in (I32, F32, simple):
                yield partial(_replace_element, element, simple)
    yield partial(_map_dims, get_base_size)
    yield partial(replace_dim, DYNAMIC, 2)
    for size in sorted({n for t in types for n in t.shape if get_base_size(n) > 1})[-_MAX_SIZES:]:
        unit = VSCALE if size >= VSCALE else 1
        for smaller in dict.fromkeys((2, 3, get_base_size(size) // 2)):
            if 1 < smaller * unit < size:
                yield partial(replace_dim, size, smaller * unit)
    if any(t.element is not t for t in types):
        yield lambda type_: type_.element
        yield partial(_drop_leading_dim, max(t.rank for t in types))


@register_edits
def generate_type_edits(module: Op) -> Iterator[Edit]:
    """Edits toward common element types, static and small dims, and lower ranks."""
    all_types = (type_ for op in module.body.ops for type_ in collect_value_types(op).values())
    types = list(dict.fromkeys(map(get_shaped_type, all_types)))
    return (partial(convert_types, convert) for convert in _generate_type_conversions(types))


@register_pass(Scope.MODULE)
def drop_encodings(module: Op) -> Iterator[Op]:
    """Remove all encodings or all quantization, which would otherwise count among a bug's features."""
    types = {type_ for op in module.walk() for type_ in (*op.sig.ins, *op.sig.outs)}
    if any(type_.encoded for type_ in types):
        yield set_tensor_encoding("", module)
    if any(map(get_quantization, types)):
        yield remove_quantization(module)
