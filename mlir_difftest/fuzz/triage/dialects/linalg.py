"""The linalg dialect."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from ....reference.dialects.linalg import STRUCTURED_OPS
from ....reference.ir.affine import AffineMap
from ....reference.ir.attributes import format_array_attribute
from ....reference.ir.ops import Op, Signature, make_signature
from ..edit_registry import (
    GENERAL_KINDS,
    IMPLICIT_REGION_OPS,
    KIND_FUNCTIONS,
    STRUCTURAL_FEATURES,
    Condition,
    FunctionEditor,
    OpKind,
    register_edit,
    replace_operand,
)
from ..feature_registry import (
    ATTRIBUTE_FUNCTIONS,
    CATEGORY_FUNCTIONS,
    TYPE_FUNCTIONS,
    Feature,
    make_category,
    make_property,
    register,
)
from .affine import COMPUTED_INDEX, REDUCTION, list_indexing_features

_SCALAR_OPERAND = make_property("scalar-operand")
STRUCTURED = make_category("linalg")
_GENERIC = "linalg.generic"
_CONVOLUTION = re.compile("conv|pooling")
_CONTRACTION = re.compile("mat|dot|mmt|contract")

IMPLICIT_REGION_OPS.update(STRUCTURED_OPS - {_GENERIC, "linalg.map", "linalg.reduce"})
ATTRIBUTE_FUNCTIONS["linalg"] = list_indexing_features
STRUCTURAL_FEATURES.add(_SCALAR_OPERAND)


@register(CATEGORY_FUNCTIONS, "linalg")
def _list_categories(name: str) -> list[Feature]:
    if name not in STRUCTURED_OPS:
        return [make_category(name)]
    if _CONVOLUTION.search(name):
        return [STRUCTURED, REDUCTION, COMPUTED_INDEX]
    is_reduction = _CONTRACTION.search(name) or name == "linalg.reduce"
    return [STRUCTURED, REDUCTION] if is_reduction else [STRUCTURED]


def _has_scalar_operand(sig: Signature) -> bool:
    return (
        sig.name in STRUCTURED_OPS
        and sig.name != "linalg.fill"
        and any(t.is_scalar for t in sig.ins)
    )


@register(TYPE_FUNCTIONS, "linalg")
def _list_type_features(sig: Signature) -> list[Feature]:
    return [_SCALAR_OPERAND] if _has_scalar_operand(sig) else []


GENERAL_KINDS.update({"linalg.convolution": "linalg.reduction"})


@register(KIND_FUNCTIONS, "linalg")
def _list_kinds(sig: Signature) -> Iterator[OpKind]:
    """A structured op is classified by its loops, as transformations see it."""
    if sig.name == "linalg.index":
        return  # a condition
    if sig.name not in STRUCTURED_OPS:
        yield OpKind(sig.name)
        return
    yield OpKind("linalg.structured")
    if _CONVOLUTION.search(sig.name):
        yield OpKind("linalg.convolution")
    elif REDUCTION in (*_list_categories(sig.name), *list_indexing_features(sig)):
        yield OpKind("linalg.reduction")
    if len(sig.outs) > 1:
        yield OpKind("linalg.several-results")


@register_edit(Condition.LOOP_INDEX, "linalg.index")
def _replace_loop_index(op: Op, editor: FunctionEditor) -> list[Op]:
    editor.replacements[op.results[0]] = editor.add_argument(op.sig.out)
    return []


@register_edit(Condition.UNSIGNED, *STRUCTURED_OPS)
def _make_cast_signed(op: Op, editor: FunctionEditor) -> list[Op] | None:
    if "unsigned" not in op.sig.texts.get("cast", ""):
        return None
    signed = {
        "arith.extui": "arith.extsi",
        "arith.uitofp": "arith.sitofp",
        "arith.fptoui": "arith.fptosi",
    }
    body = [
        replace(inner, sig=make_signature(signed[inner.name], inner.sig.ins, inner.sig.outs))
        if inner.name in signed
        else inner
        for inner in op.body.ops
    ]
    return [replace(op.replace_ops(body), sig=op.sig.replace_attributes(cast=None))]


@register_edit(Condition.STRIDE, *STRUCTURED_OPS)
def _make_strides_one(op: Op, editor: FunctionEditor) -> list[Op]:
    changes = {
        name: re.sub(r"dense<.*?>", "dense<1>", op.sig.texts[name], count=1)
        for name in ("strides", "dilations")
        if name in op.sig.texts
    }
    return [replace(op, sig=op.sig.replace_attributes(**changes))]


def _select_map_results(
    op: Op, editor: FunctionEditor, select: Callable[[AffineMap], list[int]]
) -> list[Op]:
    """Keep the results that `select` lists in each input's map; the input becomes an argument."""
    maps = list(op.sig.attrs["indexing_maps"])
    for index in range(op.sig.attrs["operandSegmentSizes"][0]):
        old_map, old_type = maps[index], op.sig.ins[index]
        kept = select(old_map)
        if old_type.rank == len(old_map.results) and kept != list(range(old_type.rank)):
            maps[index] = replace(old_map, results=tuple(old_map.results[i] for i in kept))
            new_type = old_type.with_shape(old_type.shape[i] for i in kept)
            op = replace_operand(op, index, editor.add_argument(new_type), new_type)
    if tuple(maps) == op.sig.attrs["indexing_maps"]:
        return [op]
    return [replace(op, sig=op.sig.replace_attributes(indexing_maps=format_array_attribute(maps)))]


@register_edit(Condition.COMPUTED_INDEX, _GENERIC)
def _drop_computed_indices(op: Op, editor: FunctionEditor) -> list[Op]:
    def select_dims(indexing_map: AffineMap) -> list[int]:
        dims = indexing_map.positions
        return [i for i, dim in enumerate(dims) if dim is not None and dims.index(dim) == i]

    return _select_map_results(op, editor, select_dims)


@register_edit(Condition.PERMUTATION, _GENERIC)
def _sort_indices(op: Op, editor: FunctionEditor) -> list[Op]:
    def sort_dims(indexing_map: AffineMap) -> list[int]:
        dims = indexing_map.projected or range(len(indexing_map.results))
        return sorted(range(len(dims)), key=dims.__getitem__)

    return _select_map_results(op, editor, sort_dims)
