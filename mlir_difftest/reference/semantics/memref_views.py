"""The `memref` ops that make views of a buffer, or read the layout of one."""

from collections.abc import Sequence
from itertools import pairwise
from math import prod
from operator import mul

import numpy as np

from ..errors import Unsupported
from ..interpreter.buffers import Storage, View, compute_row_major_strides, wrap_view
from ..interpreter.core import (
    Interpreter,
    OutOfBounds,
    SizeMismatch,
    UndefinedBehavior,
    register_semantics,
    require_shape,
)
from ..interpreter.indexing import resolve_mixed_list
from ..interpreter.memory import get_memory
from ..interpreter.pointers import get_address
from ..ir.attributes import OPERAND
from ..ir.memref_types import MemRefType, parse_memref_type
from ..ir.ops import Op, split_segments
from ..ir.types import DYNAMIC
from ..reasons import Reason
from ..values.reinterpretation import get_byte_size
from ..values.value import UNSPECIFIED, Value
from .memref import resolve_sizes

_MIXED_LISTS = "static_offsets static_sizes static_strides"
_MAX_EXTENT, _MAX_RANK = 2**31, 16


def make_result(interpreter: Interpreter, op: Op, view: View, index: int = 0) -> Value:
    """Result `index` of `op`, which is undefined unless `view` fits what its type states."""
    return wrap_checked_view(interpreter, op, view, parse_memref_type(op.sig.outs[index]))


def wrap_checked_view(interpreter: Interpreter, op: Op, view: View, type_: MemRefType) -> Value:
    """`view` as a memref of `type_` that `op` produces. It is undefined unless it fits the type."""
    if max(map(abs, (view.offset, *view.sizes, *view.strides))) > _MAX_EXTENT:
        raise interpreter.abandon_trials(f"{op.name} with a size, stride or offset near overflow")
    if min(view.sizes, default=0) < 0:
        raise UndefinedBehavior(f"{op.name} has a negative size")
    if type_.shape is not None:
        require_shape(op, view.sizes, type_.shape)
        if not fits_layout(view, type_):
            message = f"the strides or the offset of {op.name} contradict its type"
            raise UndefinedBehavior(message, Reason.WRONG_LAYOUT, op.name)
    interpreter.update_count += 1
    return wrap_view(view, interpreter.trials)


def fits_layout(view: View, type_: MemRefType) -> bool:
    """Whether every element of `view` has the address that the static layout of `type_` gives it."""
    if 0 in view.sizes:
        return True
    if type_.layout is None:
        return view.is_contiguous() and not view.offset
    triples = zip(view.sizes, view.strides, type_.layout.strides, strict=True)
    return type_.layout.offset in (None, view.offset) and all(
        size == 1 or static in (None, stride) for size, stride, static in triples
    )


def _get_strided_view(interpreter: Interpreter, op: Op, memref: Value) -> View:
    type_ = parse_memref_type(op.sig.ins[0])
    if type_.layout_map is not None and type_.layout is None:
        raise Unsupported(f"{op.name} of a memref whose layout is not strided")
    return get_memory(interpreter).get_view(op, memref)


def _read_mixed_lists(
    interpreter: Interpreter, op: Op, operands: Sequence[Value]
) -> list[list[int]]:
    names, (_, *dynamic) = _MIXED_LISTS.split(), split_segments(op.sig, operands)
    return [
        resolve_mixed_list(interpreter, op, op.sig.attrs[name], each)
        for name, each in zip(names, dynamic, strict=True)
    ]


@register_semantics("memref.cast memref.memory_space_cast")
def eval_cast(interpreter: Interpreter, op: Op, source: Value) -> Value:
    """A static stride or offset that addresses nothing has to hold only in a source."""
    view, layout = (
        get_memory(interpreter).get_view(op, source),
        parse_memref_type(op.sig.out).layout,
    )
    result = make_result(interpreter, op, view)
    if layout is not None and interpreter.source is None:
        pairs = zip((layout.offset, *layout.strides), (view.offset, *view.strides), strict=True)
        interpreter.mark_unspecified(
            np.full(1, any(static not in (None, actual) for static, actual in pairs))
        )
    return result


@register_semantics("memref.assume_alignment", "alignment")
def eval_assume_alignment(interpreter: Interpreter, op: Op, source: Value) -> list[Value]:
    """Every allocation is taken to be aligned as required."""
    return [source] * len(op.results)


@register_semantics("memref.distinct_objects")
def eval_distinct_objects(interpreter: Interpreter, op: Op, *operands: Value) -> list[Value]:
    allocations = {get_memory(interpreter).get_view(op, operand).allocation for operand in operands}
    interpreter.mark_unspecified(np.full(1, len(allocations) < len(operands)))
    return list(operands)


def _find_kept_dims(op: Op, view: View) -> list[int]:
    """The dims of the full-rank subview `view` that a rank-reducing `op` keeps."""
    result, static_sizes = parse_memref_type(op.sig.out), op.sig.attrs["static_sizes"]
    expected = [OPERAND if size == DYNAMIC else size for size in result.shape or ()]

    def match(dim: int, count: int) -> list[int] | None:
        if dim == len(static_sizes):
            return [] if count == len(expected) else None
        if count < len(expected) and static_sizes[dim] == expected[count]:
            stride = result.layout.strides[count] if result.layout else None
            fits = static_sizes[dim] != 1 or stride in (None, view.strides[dim])
            if fits and (rest := match(dim + 1, count + 1)) is not None:
                return [dim, *rest]
        return match(dim + 1, count) if static_sizes[dim] == 1 else None

    if (kept := match(0, 0)) is None:
        raise Unsupported(f"{op.name} whose dropped dims cannot be inferred")
    return kept


@register_semantics("memref.subview", _MIXED_LISTS)
def eval_subview(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    source = _get_strided_view(interpreter, op, operands[0])
    offsets, sizes, steps = _read_mixed_lists(interpreter, op, operands)
    for offset, size, step, extent in zip(offsets, sizes, steps, source.sizes, strict=True):
        if size and not (0 <= offset < extent and 0 <= offset + (size - 1) * step < extent):
            raise OutOfBounds(op)
        if (not size and not 0 <= offset <= extent) or (size > 1 and step < 1):
            raise interpreter.abandon_trials(
                f"{op.name} is empty and out of bounds, or has a stride below 1"
            )
    strides = [*map(mul, source.strides, steps, strict=True)]
    view = source.replace_layout(sizes, strides, int(source.compute_address(offsets)))
    if len(sizes) > len(parse_memref_type(op.sig.out).shape or ()):
        kept = _find_kept_dims(op, view)
        view = view.replace_layout(
            [sizes[d] for d in kept], [strides[d] for d in kept], view.offset
        )
    return make_result(interpreter, op, view)


@register_semantics("memref.reinterpret_cast", _MIXED_LISTS)
def eval_reinterpret_cast(interpreter: Interpreter, op: Op, *operands: Value) -> Value:
    source = _get_strided_view(interpreter, op, operands[0])
    (offset,), sizes, strides = _read_mixed_lists(interpreter, op, operands)
    view = source.replace_layout(sizes, strides, offset)
    result = make_result(interpreter, op, view)
    if interpreter.source is None and not view.is_contiguous():
        interpreter.check_shape(sizes)
        interpreter.mark_unspecified(np.full(1, view.overlaps_itself()))
    return result


@register_semantics("memref.collapse_shape", "reassociation")
def eval_collapse_shape(interpreter: Interpreter, op: Op, source: Value) -> Value:
    view, sizes, strides = _get_strided_view(interpreter, op, source), [], []
    static_shape = parse_memref_type(op.sig.ins[0]).shape or ()
    for group in op.sig.attrs["reassociation"]:
        spanning = [d for d in group if view.sizes[d] != 1] or [group[-1]]
        for outer, inner in pairwise(spanning):
            if (
                view.strides[outer] != view.strides[inner] * view.sizes[inner]
                and 0 not in view.sizes
            ):
                raise UndefinedBehavior(
                    f"{op.name} collapses dims that are not contiguous",
                    Reason.WRONG_LAYOUT,
                    op.name,
                )
        # Upstream does not say whether a dynamic dim of size 1 has to be contiguous.
        trailing = [d for d in group if d > spanning[-1] and static_shape[d] == DYNAMIC]
        if any(view.strides[d] != view.strides[spanning[-1]] for d in trailing):
            raise interpreter.abandon_trials(f"{op.name} of a dynamic unit dim with another stride")
        sizes.append(prod(view.sizes[d] for d in group))
        strides.append(view.strides[spanning[-1]])
    if not op.sig.attrs["reassociation"]:
        require_shape(op, view.sizes, (1,) * len(view.sizes))
    return make_result(interpreter, op, view.replace_layout(sizes, strides, view.offset))


@register_semantics("memref.expand_shape", "reassociation static_output_shape")
def eval_expand_shape(interpreter: Interpreter, op: Op, source: Value, *dynamic: Value) -> Value:
    view = _get_strided_view(interpreter, op, source)
    sizes = resolve_mixed_list(interpreter, op, op.sig.attrs["static_output_shape"], dynamic)
    strides = [1] * len(sizes)
    for group, size, stride in zip(
        op.sig.attrs["reassociation"], view.sizes, view.strides, strict=True
    ):
        group_sizes = [sizes[d] for d in group]
        if prod(group_sizes) != size:
            raise SizeMismatch(op, size, prod(group_sizes))
        for dim, inner in zip(group, compute_row_major_strides(tuple(group_sizes)), strict=True):
            strides[dim] = stride * inner
    return make_result(interpreter, op, view.replace_layout(sizes, strides, view.offset))


@register_semantics("memref.reshape")
def eval_reshape(interpreter: Interpreter, op: Op, source: Value, shape: Value) -> Value:
    memory = get_memory(interpreter)
    view, entries = memory.get_view(op, source), memory.load_all(op, memory.get_view(op, shape))
    if entries.shape[0] > _MAX_RANK:
        raise interpreter.abandon_trials(f"{op.name} to more than {_MAX_RANK} dims")
    sizes = tuple([interpreter.get_uniform_scalar(entries[i], op) for i in range(entries.shape[0])])
    if prod(sizes) != prod(view.sizes):
        raise SizeMismatch(op, prod(view.sizes), prod(sizes))
    if not view.is_contiguous():
        raise interpreter.abandon_trials(f"{op.name} of a view that is not contiguous")
    return make_result(
        interpreter, op, view.replace_layout(sizes, compute_row_major_strides(sizes), view.offset)
    )


@register_semantics("memref.transpose", "permutation")
def eval_transpose(interpreter: Interpreter, op: Op, source: Value) -> Value:
    view, order = _get_strided_view(interpreter, op, source), op.sig.attrs["permutation"].projected
    sizes, strides = (tuple([each[d] for d in order]) for each in (view.sizes, view.strides))
    return make_result(interpreter, op, view.replace_layout(sizes, strides, view.offset))


@register_semantics("memref.view")
def eval_view(
    interpreter: Interpreter, op: Op, source: Value, byte_shift: Value, *dynamic: Value
) -> Value:
    view, type_ = get_memory(interpreter).get_view(op, source), parse_memref_type(op.sig.out)
    element, vector_shape = type_.element.element, type_.element.get_shape_at(interpreter.vscale)
    sizes, shift = (
        resolve_sizes(interpreter, op, type_.shape, dynamic),
        interpreter.get_uniform_scalar(byte_shift, op),
    )
    base, misalignment = divmod(view.base + shift, get_byte_size(element))
    if shift < 0 or misalignment:
        raise interpreter.abandon_trials(f"{op.name} with a negative or misaligned byte shift")
    byte_count = prod(sizes) * prod(vector_shape) * get_byte_size(element)
    if shift + byte_count > view.sizes[0]:
        raise OutOfBounds(op)
    strides = compute_row_major_strides(sizes)
    return make_result(
        interpreter, op, View(view.allocation, element, sizes, strides, 0, base, vector_shape)
    )


@register_semantics("vector.type_cast")
def eval_type_cast(interpreter: Interpreter, op: Op, source: Value) -> Value:
    view, type_ = get_memory(interpreter).get_view(op, source), parse_memref_type(op.sig.out)
    shape, rank = (*view.sizes, *view.vector_shape), len(type_.shape or ())
    base, strides = view.base + view.offset * view.lanes, compute_row_major_strides(shape[:rank])
    if not view.is_contiguous():
        raise interpreter.abandon_trials(f"{op.name} of a view that is not contiguous")
    layout = shape[:rank], strides, 0, base, shape[rank:], view.row_padding
    return make_result(interpreter, op, View(view.allocation, view.element, *layout))


@register_semantics("memref.dim")
def eval_dim(interpreter: Interpreter, op: Op, source: Value, index: Value) -> Value:
    sizes, dim = (
        get_memory(interpreter).get_view(op, source).sizes,
        interpreter.get_uniform_scalar(index, op),
    )
    if not 0 <= dim < len(sizes):
        raise UndefinedBehavior(f"{op.name} of a dim that the memref lacks")
    return interpreter.number(sizes[dim])


@register_semantics("memref.rank")
def eval_rank(interpreter: Interpreter, op: Op, source: Value) -> Value:
    return interpreter.number(len(get_memory(interpreter).get_view(op, source).sizes))


@register_semantics("memref.extract_strided_metadata")
def eval_extract_strided_metadata(interpreter: Interpreter, op: Op, source: Value) -> list[Value]:
    """The stride of a dim of size 1, and the layout of an empty view, address nothing. They are
    unspecified in a source, unless the type states them."""
    view, layout = (
        _get_strided_view(interpreter, op, source),
        parse_memref_type(op.sig.ins[0]).layout,
    )
    static = (
        (layout.offset, *layout.strides) if layout else (0, *compute_row_major_strides(view.sizes))
    )
    numbers = []
    for size, actual, stated in zip(
        (0, *view.sizes), (view.offset, *view.strides), static, strict=True
    ):
        is_arbitrary = (
            stated is None and interpreter.source is None and (size == 1 or 0 in view.sizes)
        )
        number = interpreter.number(actual if stated is None else stated)
        numbers.append(number.mark(np.ones(1, bool), UNSPECIFIED) if is_arbitrary else number)
    base = make_result(interpreter, op, view.replace_layout((), (), 0))
    return [base, numbers[0], *map(interpreter.number, view.sizes), *numbers[1:]]


@register_semantics("memref.extract_aligned_pointer_as_index")
def eval_extract_aligned_pointer(interpreter: Interpreter, op: Op, source: Value) -> Value:
    """Only an argument has the same address in a source and its target."""
    view = get_memory(interpreter).get_view(op, source)
    pointer = interpreter.number(get_address(view.allocation))
    is_stable = interpreter.source is not None or (
        view.allocation.storage is Storage.ARGUMENT and not view.base
    )
    interpreter.update_count += 1
    return pointer.mark(np.full(1, not is_stable), UNSPECIFIED)
