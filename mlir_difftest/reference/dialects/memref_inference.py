"""Result type inference for `memref` ops, which makes a module valid again after an edit."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from math import prod

import numpy as np

from ..errors import Unsupported
from ..ir.attributes import OPERAND, format_function_type, format_segment_sizes
from ..ir.editing import rewrite_ops
from ..ir.memref_editing import get_shaped_type, get_strided_layout, make_memref_type
from ..ir.memref_editing import parse_ranked_memref as parse_ranked
from ..ir.memref_types import MemRefType, StridedLayout, is_memref
from ..ir.ops import Name, Op, Signature
from ..ir.types import DYNAMIC, LARGE_SIZE, Shape, Type
from ..values.floats import get_format
from ..values.literals import LITERALS, format_element, format_elements

type _Entry = int | None  # a size, stride or offset; None if it is dynamic
# From an op and the types of its source and result: the shape and layout of its result.
type _Rule = Callable[[Signature, MemRefType, MemRefType], tuple[Shape, StridedLayout | None]]

ALLOCATIONS = ("memref.alloc", "memref.alloca")
# By op name: the operand whose type its result has.
_SAME_TYPE_OPERANDS = {"memref.assume_alignment": 0, "bufferization.clone": 0, "arith.select": 1}


def _get_entries(sig: Signature, name: str) -> list[_Entry]:
    return [None if entry == OPERAND else entry for entry in sig.attrs[name]]


def _convert_to_shape(entries: Iterable[_Entry]) -> Shape:
    return tuple(DYNAMIC if entry is None else entry for entry in entries)


def _multiply(a: _Entry, b: _Entry) -> _Entry:
    return 0 if 0 in (a, b) else None if a is None or b is None else a * b


def _find_kept_axes(sizes: Shape, reduced: Shape) -> list[int]:
    """Return the axes of `sizes` that a subview keeps, if its shape was `reduced` before an edit."""
    kept: list[int] = []
    for axis, size in enumerate(sizes):
        remaining = reduced[len(kept) :]
        if size != 1 or remaining[:1] == (1,) or len(remaining) == len(sizes) - axis:
            kept.append(axis)
    return kept


def _infer_subview(
    sig: Signature, source: MemRefType, result: MemRefType
) -> tuple[Shape, StridedLayout]:
    layout, sizes = get_strided_layout(source), _convert_to_shape(_get_entries(sig, "static_sizes"))
    if len(sizes) != len(layout.strides):
        raise Unsupported("a subview of a buffer with another rank")
    terms, strides = (
        [*map(_multiply, layout.strides, _get_entries(sig, name), strict=True)]
        for name in ("static_offsets", "static_strides")
    )
    terms.append(layout.offset)
    axes = _find_kept_axes(sizes, result.shape or ())
    offset = None if None in terms else sum(filter(None, terms))
    return tuple(sizes[a] for a in axes), StridedLayout(tuple(strides[a] for a in axes), offset)


def _infer_reinterpret_cast(
    sig: Signature, source: MemRefType, result: MemRefType
) -> tuple[Shape, StridedLayout | None]:
    shape = _convert_to_shape(_get_entries(sig, "static_sizes"))
    (offset,), strides = _get_entries(sig, "static_offsets"), _get_entries(sig, "static_strides")
    layout = StridedLayout(tuple(strides), offset)
    identity = get_strided_layout(replace(result, shape=shape, layout=None))
    return shape, None if result.layout is None and layout == identity else layout


def _infer_cast(
    sig: Signature, source: MemRefType, result: MemRefType
) -> tuple[Shape, StridedLayout | None]:
    """Return the result's shape and layout, with the source's entry where two static ones differ."""

    def reconcile(sources: Sequence[_Entry], results: Sequence[_Entry]) -> list[_Entry]:
        return [b if None in (a, b) else a for a, b in zip(sources, results, strict=True)]

    old, new = (
        [None if size == DYNAMIC else size for size in each.shape or ()]
        for each in (source, result)
    )
    if len(old) != len(new):
        return source.shape or (), source.layout
    shape = _convert_to_shape(reconcile(old, new))
    before, after = get_strided_layout(source), get_strided_layout(replace(result, shape=shape))
    offset, *strides = reconcile((before.offset, *before.strides), (after.offset, *after.strides))
    layout = StridedLayout(tuple(strides), offset)
    return shape, result.layout if layout == after else layout


def _get_groups(sig: Signature) -> Sequence[Sequence[int]]:
    groups: Sequence[Sequence[int]] = sig.attrs["reassociation"]
    return groups


def _infer_collapse_shape(
    sig: Signature, source: MemRefType, result: MemRefType
) -> tuple[Shape, StridedLayout | None]:
    sizes, groups = source.shape or (), _get_groups(sig)
    if groups and groups[-1][-1] + 1 != len(sizes):
        raise Unsupported("a collapse_shape of a buffer with another rank")
    merged = ([sizes[axis] for axis in group] for group in groups)
    shape = tuple(DYNAMIC if DYNAMIC in each else prod(each) for each in merged)
    if source.layout is None:
        return shape, None
    strides = []
    for group in groups:
        axis = next((axis for axis in reversed(group) if sizes[axis] != 1), group[0])
        is_static = sizes[axis] != DYNAMIC or axis == group[0]
        strides.append(source.layout.strides[axis] if is_static else None)
    return shape, StridedLayout(tuple(strides), source.layout.offset)


def _infer_expand_shape(
    sig: Signature, source: MemRefType, result: MemRefType
) -> tuple[Shape, StridedLayout | None]:
    sizes, groups = _get_entries(sig, "static_output_shape"), _get_groups(sig)
    if source.layout is None or len(groups) != len(source.layout.strides):
        return _convert_to_shape(sizes), None
    strides: list[_Entry] = [1] * len(sizes)
    for group, stride in zip(groups, source.layout.strides, strict=True):
        for axis in reversed(group):
            strides[axis], stride = stride, _multiply(stride, sizes[axis])
    return _convert_to_shape(sizes), StridedLayout(tuple(strides), source.layout.offset)


def _infer_transpose(
    sig: Signature, source: MemRefType, result: MemRefType
) -> tuple[Shape, StridedLayout]:
    axes, sizes = sig.attrs["permutation"].projected, source.shape or ()
    if len(axes) != len(sizes):
        raise Unsupported("a transpose of a buffer with another rank")
    layout = get_strided_layout(source)
    strides = tuple(layout.strides[axis] for axis in axes)
    return tuple(sizes[axis] for axis in axes), StridedLayout(strides, layout.offset)


_RULES: dict[str, _Rule] = {
    "memref.subview": _infer_subview,
    "memref.reinterpret_cast": _infer_reinterpret_cast,
    "memref.cast": _infer_cast,
    "memref.memory_space_cast": lambda sig, source, result: (source.shape or (), source.layout),
    "memref.collapse_shape": _infer_collapse_shape,
    "memref.expand_shape": _infer_expand_shape,
    "memref.transpose": _infer_transpose,
}


def _infer_result_types(sig: Signature) -> Sequence[Type]:
    if sig.name in _SAME_TYPE_OPERANDS and sig.outs and is_memref(sig.out):
        return [sig.ins[_SAME_TYPE_OPERANDS[sig.name]]]
    if sig.name == "memref.distinct_objects":
        return sig.ins
    if sig.name in _RULES and (source := parse_ranked(sig.ins[0])) and not source.layout_map:
        with suppress(Unsupported):
            if (result := parse_ranked(sig.out)) and not result.layout_map:
                shape, layout = _RULES[sig.name](sig, source, result)
                space = (result if sig.name == "memref.memory_space_cast" else source).memory_space
                return [make_memref_type(shape, source.element, layout, space)]
    return sig.outs


def _drop_unneeded_sizes(allocation: Op) -> Op:
    """Remove the operands of `allocation` for sizes and symbols that its type no longer has."""
    if (type_ := parse_ranked(allocation.sig.out)) is None:
        return allocation
    sizes, symbols = allocation.groups()
    sizes = sizes[: (type_.shape or ()).count(DYNAMIC)]
    operands = [*sizes, *(symbols if type_.layout or type_.layout_map else ())]
    sig = allocation.sig.replace_types(allocation.sig.ins[: len(operands)], allocation.sig.outs)
    sig = sig.replace_attributes(
        operandSegmentSizes=format_segment_sizes(len(sizes), len(operands) - len(sizes))
    )
    return replace(allocation, sig=sig, operands=operands)


def _propagate_types(function: Op) -> Op:
    """Give each use of a buffer the type of its definition, and infer the types of views."""
    blocks = [block for op in function.walk() for region in op.regions for block in region]
    types: dict[Name, Type] = {n: t for b in blocks for n, t in zip(b.names, b.types, strict=True)}

    def visit(op: Op) -> list[Op]:
        op = rewrite_ops(op, visit)
        sig = op.sig.replace_types(
            map(types.get, op.operands, op.sig.ins, strict=True), op.sig.outs
        )
        op = replace(op, sig=sig.replace_types(sig.ins, _infer_result_types(sig)))
        types.update(zip(op.results, op.sig.outs, strict=True))
        return [_drop_unneeded_sizes(op) if op.name in ALLOCATIONS else op]

    function = rewrite_ops(function, visit)
    returns = (op.sig.ins for op in function.walk() if op.name == "func.return")
    results = next(returns, function.sig.attrs["function_type"][1])
    sig = function.sig.replace_attributes(
        function_type=format_function_type(function.body.types, results)
    )
    return replace(function, sig=sig)


def _retype_global(sig: Signature, type_: Type) -> Signature:
    """Return the global `sig` with `type_`, and its initial value repeated or cut to fit."""
    text, contents = sig.texts.get("initial_value"), get_shaped_type(type_)
    if sig.texts["type"] == type_.text or contents.kind != "tensor" or contents.dynamic:
        return sig
    if not (contents.is_int or contents.is_float) or contents.lanes >= LARGE_SIZE:
        text = text and ""  # uninitialized
    if text:
        numbers = np.resize(LITERALS[text], max(contents.lanes, 1))
        if contents.is_int and numbers.dtype.kind == "f":
            numbers = np.nan_to_num(numbers, posinf=1, neginf=-1).astype(np.int64)
        if contents.is_float:  # so that the compiler has nothing to round
            with np.errstate(all="ignore"):
                numbers = get_format(contents.element).round(numbers.astype(float))
        text = format_elements(
            [format_element(n, contents.element) for n in numbers.tolist()], contents
        )
    return sig.replace_attributes(type=type_.text, initial_value=text)


def repair_buffer_types(module: Op) -> Op:
    """Update the views, allocations, function types and globals of `module`, after an edit of its
    buffers' types or of its views' attributes. The result may still be invalid."""
    global_types = {
        op.sig.attrs["name"]: op.sig.out for op in module.walk() if op.name == "memref.get_global"
    }

    def visit(op: Op) -> list[Op] | None:
        if op.name == "memref.global" and (type_ := global_types.get(op.sig.attrs["sym_name"])):
            with suppress(Unsupported), np.errstate(all="ignore"):
                return [replace(op, sig=_retype_global(op.sig, type_))]
        return [_propagate_types(op)] if op.name == "func.func" and op.regions[0] else None

    return rewrite_ops(module, visit)
