"""Reductions for the `memref` dialect: globals, the types of buffers, and the attributes of views."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ....reference.dialects.affine_maps import ACCESSES, replace_results
from ....reference.dialects.memref_inference import ALLOCATIONS, repair_buffer_types
from ....reference.ir.attributes import OPERAND, format_dense_array, format_segment_sizes
from ....reference.ir.editing import collect_value_types, replace_op, rewrite_ops
from ....reference.ir.memref_editing import get_layout, make_memref_type, parse_ranked_memref
from ....reference.ir.memref_types import MemRefType
from ....reference.ir.ops import Name, Op, Signature, collect_functions
from ....reference.ir.types import DYNAMIC, Type
from ..buffers import generate_op_replacements, retype_value
from ..effects import drop_unused_ops
from ..registry import (
    Edit,
    Scope,
    SignatureCost,
    SizeMap,
    register_edits,
    register_invariant,
    register_pass,
    register_repair,
    register_signature_cost,
    register_size_rewrite,
)
from ..simplify import make_attribute_edits

_SLICES = ("memref.subview", "memref.reinterpret_cast")
# The mixed static and dynamic lists of a slice in operand order, and their simplest entries.
_SLICE_LISTS = {"static_offsets": 0, "static_sizes": 2, "static_strides": 1}
# Their memref operand is followed by one index for each of its dims.
_INDEXED_ACCESSES = (
    *("memref.load", "memref.store", "memref.atomic_rmw", "memref.generic_atomic_rmw"),
    *("vector.load", "vector.store", "vector.maskedload", "vector.maskedstore"),
)

register_repair(repair_buffer_types)


@register_pass(Scope.MODULE)
def drop_unused_globals(module: Op) -> Iterator[Op]:
    """Remove the globals that no op refers to."""
    ops = module.walk()
    references = {text for op in ops for text in op.sig.texts.values() if text[:1] == "@"}
    unused = {
        op
        for op in ops
        if op.name == "memref.global" and f"@{op.sig.attrs['sym_name']}" not in references
    }
    if unused:
        yield rewrite_ops(module, lambda op: [] if op in unused else None)


@register_invariant
def collect_freed_arguments(module: Op) -> set[str]:
    """The functions that free an argument. That is valid, but a poor substitute for an allocation."""
    return {
        name
        for name, function in collect_functions(module).items()
        for op in function.walk()
        if op.name == "memref.dealloc" and op.operands[0] in function.body.names
    }


@register_edits
def generate_edits(module: Op) -> Iterator[Edit]:
    return make_attribute_edits(["alignment", "nontemporal"])


@register_signature_cost
def get_signature_cost(sig: Signature) -> SignatureCost | None:
    """A slice costs its offsets and strides, and more for each dynamic entry."""
    if sig.name not in _SLICES:
        return None
    entries = [entry for name in _SLICE_LISTS for entry in sig.attrs[name]]
    return SignatureCost(entries.count(OPERAND), sum(abs(n) for n in entries if n != OPERAND))


@register_size_rewrite
def rewrite_sizes(sig: Signature, convert: SizeMap) -> Signature:
    """Convert the static offsets and sizes of a slice or reshape, of a buffer or a tensor."""
    names = [n for n in ("static_offsets", "static_sizes", "static_output_shape") if n in sig.texts]
    return (
        sig.replace_attributes(**{n: format_dense_array(map(convert, sig.attrs[n])) for n in names})
        if names
        else sig
    )


def replace_slice_entries(op: Op, name: str, entries: Sequence[int]) -> Op:
    """Return the slice `op` with `entries` as its list `name`. No entry may become dynamic."""
    groups, index = op.groups(), 1 + list(_SLICE_LISTS).index(name)
    remaining = [
        new for old, new in zip(op.sig.attrs[name], entries, strict=True) if old == OPERAND
    ]
    groups[index] = [n for n, new in zip(groups[index], remaining, strict=True) if new == OPERAND]
    operands = [operand for group in groups for operand in group]
    sig = op.sig.replace_types(op.sig.ins[: len(operands)], op.sig.outs).replace_attributes(
        operandSegmentSizes=format_segment_sizes(*map(len, groups)),
        **{name: format_dense_array(entries)},
    )
    return replace(op, sig=sig, operands=operands)


def _list_simpler_slices(op: Op) -> Iterator[Op]:
    for name, simplest in _SLICE_LISTS.items() if op.name in _SLICES else ():
        entries = op.sig.attrs[name]
        for index, old in enumerate(entries):
            options = (simplest, simplest + 1, simplest + 2) if old == OPERAND else (old - 1,)
            for new in dict.fromkeys((simplest, *options)):
                if old == OPERAND or simplest <= new < old:
                    edited = [*entries[:index], new, *entries[index + 1 :]]
                    yield replace_slice_entries(op, name, edited)


@register_pass(Scope.SIMPLIFY_MODULE)
def simplify_slices(module: Op) -> Iterator[Op]:
    """Make one offset, size or stride of a view static, or smaller."""
    return map(repair_buffer_types, generate_op_replacements(module, _list_simpler_slices))


def find_root_buffers(function: Op) -> dict[Name, MemRefType]:
    """Return the ranked buffers of `function` whose types do not follow from another value's."""
    roots = (op for op in function.walk() if op.name in (*ALLOCATIONS, "memref.get_global"))
    types, names = (
        collect_value_types(function),
        [*function.body.names, *(op.results[0] for op in roots)],
    )
    return {name: parsed for name in names if (parsed := parse_ranked_memref(types[name]))}


def _list_simpler_types(old: MemRefType) -> Iterator[Type]:
    shape, layout = old.shape or (), get_layout(old)
    if layout or old.memory_space:
        yield make_memref_type(shape, old.element)
        yield make_memref_type(shape, old.element, layout)
    for axis, size in enumerate(shape):
        for new in dict.fromkeys((2, 3, 4, size // 2, size - 1)):
            if new > 1 and (new < size or size == DYNAMIC):
                smaller = (*shape[:axis], new, *shape[axis + 1 :])
                yield make_memref_type(smaller, old.element, layout, old.memory_space)


def _drop_index(op: Op, buffer: Name, axis: int) -> list[Op] | None:
    """Return the access `op` without its index for `axis`, if it accesses `buffer`."""
    if buffer not in op.operands:
        return None
    if op.name in ACCESSES:
        results = op.sig.attrs["map"].results
        return [replace_results(op, {"map": [*results[:axis], *results[axis + 1 :]]})]
    if op.name not in _INDEXED_ACCESSES:
        return None
    kept = [i for i in range(len(op.operands)) if i != op.operands.index(buffer) + 1 + axis]
    sig = op.sig.replace_types([op.sig.ins[i] for i in kept], op.sig.outs)
    return [replace(op, sig=sig, operands=[op.operands[i] for i in kept])]


def _drop_axis(function: Op, buffer: Name, type_: MemRefType, axis: int) -> Op:
    shape = tuple(size for index, size in enumerate(type_.shape or ()) if index != axis)
    edited = drop_unused_ops(rewrite_ops(function, lambda op: _drop_index(op, buffer, axis)))
    return retype_value(
        edited, buffer, make_memref_type(shape, type_.element, None, type_.memory_space)
    )


@register_pass(Scope.SIMPLIFY_MODULE)
def simplify_buffers(module: Op) -> Iterator[Op]:
    """Give one buffer the identity layout, a smaller or static size, or one dim fewer."""
    for function in collect_functions(module).values():
        for name, old in find_root_buffers(function).items():
            edited = [retype_value(function, name, new) for new in _list_simpler_types(old)]
            if (rank := len(old.shape or ())) > 1:
                edited += [_drop_axis(function, name, old, axis) for axis in range(rank)]
            yield from (repair_buffer_types(replace_op(module, function, [f])) for f in edited)
