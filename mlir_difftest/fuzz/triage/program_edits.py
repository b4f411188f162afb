"""The fixed list of program edits. Each removes one `Condition` and knows no pass."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from ...generators.constants import make_constant_signature
from ...generators.encodings import (
    copy_annotations,
    get_quantization,
    remove_quantization,
    set_tensor_encoding,
)
from ...reference.errors import Unsupported
from ...reference.ir.editing import (
    collect_value_types,
    convert_signature_types,
    is_identical,
    map_types,
    rewrite_ops,
)
from ...reference.ir.memref_editing import convert_memref_type, get_shaped_type, uses_buffers
from ...reference.ir.memref_types import is_memref
from ...reference.ir.ops import Op, Signature, collect_functions
from ...reference.ir.printer import print_ops
from ...reference.ir.types import (
    DYNAMIC,
    F16,
    F32,
    I8,
    I16,
    I32,
    I64,
    INDEX,
    Type,
    get_base_size,
    has_signedness,
    list_large_sizes,
    make_integer_type,
    replace_dim,
)
from ...reference.values.literals import LITERALS, is_sparse
from ...reference.values.value import Array
from ..reduce.rare_types import replace_rare_types
from ..reduce.simplify import repair_module
from . import dialects  # noqa: F401 (fills the registries)
from .edit_registry import (
    ARITHMETIC_SUBSTITUTIONS,
    MEMORY_EDITS,
    OP_EDITS,
    TYPE_REPAIRS,
    Condition,
    apply_op_edits,
)
from .value_edits import VALUE_EDITS

type TypeEdit = Callable[[Type], Type]

_MAX_VARIANTS = 4
_MAX_CONSTANT_ELEMENTS = 4096
# For each condition: the element types that have it, and their replacements.
_ELEMENT_EDITS: dict[Condition, tuple[Callable[[Type], bool], tuple[Type, ...]]] = {
    Condition.WIDE_INTEGER: (lambda t: t.is_int and t.width > 64, (I64, I32)),
    Condition.ODD_INTEGER: (
        lambda t: t.is_int and t.width < 64 and t.width not in (1, 8, 16, 32),
        (I32, I8, I16),
    ),
    Condition.BOOLEAN: (lambda t: t.is_int and t.width == 1, (I32,)),
    Condition.SMALL_FLOAT: (lambda t: t.is_float and t.width <= 8, (F32, F16)),
}


def _has_numbers(type_: Type) -> bool:
    return type_.element.is_int or type_.element.is_float


def _rewrite_constant(
    sig: Signature, edit: Callable[[Array, Type], Array] | None = None
) -> Signature:
    """Print the value of the constant `sig` for its result type, after applying `edit`."""
    attribute = next((name for name in ("value", "values") if name in sig.texts), None)
    result = sig.out
    if get_quantization(result):  # the literal has the storage type
        result = result.with_shape(result.shape)
    if attribute is None or not _has_numbers(result) or result.lanes > _MAX_CONSTANT_ELEMENTS:
        return sig
    with suppress(Unsupported), np.errstate(all="ignore"):
        data = LITERALS[sig.texts[attribute]].ravel()
        edited = edit(data, result.element) if edit else data
        if not data.size or (edit and repr(edited.tolist()) == repr(data.tolist())):
            return sig
        if result.is_int and edited.dtype.kind == "f":
            edited = np.nan_to_num(edited)
        count = 1 if result.scalable or result.dynamic or data.size == 1 else max(result.lanes, 1)
        literal = make_constant_signature(np.resize(edited, count).tolist(), result).texts["value"]
        return sig.replace_attributes(**{attribute: literal})
    return sig


def _map_constants(module: Op, edit: Callable[[Signature], Signature]) -> Op:
    return rewrite_ops(
        module, lambda op: [replace(op, sig=edit(op.sig))] if op.sig.info.is_constant else None
    )


def retype_module(module: Op, edit: TypeEdit) -> Op:
    """Return `module` with `edit` applied to its types of numbers, and constants to match."""

    def edit_type(old: Type) -> Type:
        if is_memref(old):
            return convert_memref_type(edit, old)
        if not _has_numbers(old) or old.unranked:
            return old
        return copy_annotations(old, edit(old))

    def edit_signature(old: Signature) -> Signature:
        sig = convert_signature_types(edit_type, old)
        return _rewrite_constant(sig) if sig.info.is_constant and sig.outs != old.outs else sig

    return repair_module(apply_op_edits(map_types(module, edit_type, edit_signature), TYPE_REPAIRS))


def _replace_elements(predicate: Callable[[Type], bool], new: Type, type_: Type) -> Type:
    return type_.with_element(new) if predicate(type_.element) else type_


def _fix_scalable_dims(type_: Type) -> Type:
    return type_.with_shape(map(get_base_size, type_.shape)) if type_.scalable else type_


def _make_signless(type_: Type) -> Type:
    return type_.with_element(make_integer_type(type_.width)) if has_signedness(type_) else type_


def _add_unit_dim(type_: Type) -> Type:
    return type_ if type_.is_scalar or type_.shape else type_.with_shape([1])


def _is_data_element(element: Type) -> bool:
    return _has_numbers(element) and element is not INDEX and element.width > 1


def _list_type_edits(condition: Condition, types: list[Type]) -> list[TypeEdit]:
    """Return alternative ways to remove `condition` from a program that has `types`."""
    edits: list[TypeEdit] = []
    if condition in _ELEMENT_EDITS:
        predicate, replacements = _ELEMENT_EDITS[condition]
        edits = [partial(_replace_elements, predicate, new) for new in replacements]
    elif condition is Condition.SIGNEDNESS:
        edits = [_make_signless]
    elif condition is Condition.LARGE_DIM:
        large_sizes = (n for t in types for n in list_large_sizes(t))
        edits = [partial(replace_dim, size, 4) for size in dict.fromkeys(large_sizes)]
    elif condition is Condition.ZERO_DIM:
        edits = [partial(replace_dim, 0, 2)]
    elif condition is Condition.SCALABLE:
        edits = [_fix_scalable_dims]
    elif condition is Condition.RANK_0:
        edits = [_add_unit_dim]
    elif condition is Condition.UNIT_DIM:
        edits = [partial(replace_dim, 1, 2)]
    elif condition is Condition.DYNAMIC_SIZE:
        # A bug in the handling of remainders needs a size that no tile size divides.
        static_sizes = (get_base_size(n) for t in types for n in t.shape if n > 0)
        sizes = dict.fromkeys([*static_sizes, 2, 7])
        edits = [partial(replace_dim, DYNAMIC, size) for size in sizes]
    elif condition is Condition.MIXED_TYPES:
        elements = dict.fromkeys(t.element for t in types if _is_data_element(t.element))
        edits = [partial(_replace_elements, _is_data_element, new) for new in elements]
    return [edit for edit in edits if any(edit(t) is not t for t in types)][:_MAX_VARIANTS]


def _densify_constant(sig: Signature) -> Signature:
    return _rewrite_constant(sig) if is_sparse(sig) else sig


def _generate_variants(module: Op, condition: Condition, types: list[Type]) -> Iterator[Op]:
    if condition in OP_EDITS:
        module = apply_op_edits(module, OP_EDITS[condition])
    if condition in MEMORY_EDITS and uses_buffers(module):
        yield from MEMORY_EDITS[condition](module)
    if condition is Condition.ENCODING and any(type_.encoded for type_ in types):
        module = set_tensor_encoding("", module)
    elif condition is Condition.QUANTIZED and any(map(get_quantization, types)):
        module = remove_quantization(module)
    elif condition is Condition.RARE_TYPE:
        module = next(replace_rare_types(module), module)
    elif condition is Condition.SPARSE_CONSTANT:
        module = _map_constants(module, _densify_constant)
    elif condition in VALUE_EDITS and condition is not Condition.ZERO:
        # A zero constant is usually an offset or a neutral element, which is no special case.
        module = _map_constants(module, partial(_rewrite_constant, edit=VALUE_EDITS[condition]))
    type_edits = _list_type_edits(condition, types)
    yield from (retype_module(module, edit) for edit in type_edits) if type_edits else [module]


def _drop_unchanged(module: Op, variants: Iterable[Op]) -> list[Op]:
    changed = (variant for variant in variants if not is_identical(variant, module))
    return list({print_ops([variant]): variant for variant in changed}.values())


def list_variants(module: Op, condition: Condition) -> list[Op]:
    """Return alternative versions of `module` without `condition`, some of which may be invalid.

    The list is empty if `module` does not have `condition`.
    """
    all_types = (
        t for f in collect_functions(module).values() for t in collect_value_types(f).values()
    )
    types = [
        t
        for t in dict.fromkeys(map(get_shaped_type, all_types))
        if _has_numbers(t) and not t.unranked
    ]
    return _drop_unchanged(module, _generate_variants(module, condition, types))


def list_arithmetic_variants(module: Op) -> list[Op]:
    """Return versions of `module` whose elementwise arithmetic is replaced by other operations."""
    variants = (apply_op_edits(module, [edit]) for edit in ARITHMETIC_SUBSTITUTIONS)
    return _drop_unchanged(module, variants)
