"""Dialect-independent reduction passes for programs on buffers."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from ...reference.ir.editing import (
    collect_value_types,
    replace_op,
    rewrite_ops,
    substitute_operands,
)
from ...reference.ir.memref_editing import get_shaped_type, uses_buffers
from ...reference.ir.memref_types import is_memref
from ...reference.ir.ops import Name, Op, Signature, collect_functions
from ...reference.ir.types import Type
from .effects import drop_idle_ops, drop_unused_ops, is_write
from .registry import (
    MAX_CANDIDATES,
    SIZE_REWRITES,
    Edit,
    Scope,
    SizeMap,
    register_edits,
    register_pass,
)
from .simplify import convert_types, make_signature_edit, repair_module
from .structure import generate_bisection_ranges, rebuild_function

_MAX_SHRUNK_SIZES = 4  # the number of distinct buffer sizes to shrink in one round
_MAX_MARGIN = 2  # a stencil's bounds are this close to its buffer's size


def generate_op_replacements(
    module: Op, list_alternatives: Callable[[Op], Iterable[Op]]
) -> Iterator[Op]:
    """Yield `module` with one op replaced by one of its alternatives, and without unused ops."""
    for function in collect_functions(module).values():
        for op in function.walk()[1:MAX_CANDIDATES]:
            for alternative in list_alternatives(op):
                edited = drop_unused_ops(replace_op(function, op, [alternative]))
                yield replace_op(module, function, [edited])


def _drop_ops(function: Op, ops: Collection[Op], types: dict[Name, Type]) -> Op:
    edited = rewrite_ops(function, lambda op: [] if op in ops else None)
    return rebuild_function(drop_idle_ops(edited), types)


@register_pass(Scope.STATEMENTS)
def drop_writes(function: Op) -> Iterator[Op]:
    """Remove consecutive writes, with the ops and loops that served only them."""
    writes, types = [*filter(is_write, function.walk())], collect_value_types(function)
    for indices in islice(generate_bisection_ranges(len(writes)), MAX_CANDIDATES):
        yield _drop_ops(function, {writes[index] for index in indices}, types)


@register_pass(Scope.STATEMENTS)
def drop_buffers(function: Op) -> Iterator[Op]:
    """Remove all users of one buffer and of its views. The loaded values become arguments."""
    types, users = collect_value_types(function), defaultdict[Name, list[Op]](list)
    for op in function.walk():
        for name in () if op.sig.info.is_terminator else op.operands:
            users[name].append(op)
    for name in [name for name, type_ in types.items() if is_memref(type_)][:MAX_CANDIDATES]:
        removed = list(users[name])
        for op in removed:
            views = (result for result in op.results if is_memref(types[result]))
            removed += [user for view in views for user in users[view] if user not in removed]
        yield _drop_ops(function, set(removed), types)


@register_pass(Scope.MODULE)
def bypass_views(module: Op) -> Iterator[Op]:
    """Replace a view or cast with its source, if that has the same rank but another type."""
    for function in collect_functions(module).values():
        for op in function.walk()[1:]:
            if not (op.operands and op.results and is_memref(op.sig.out)):
                continue
            source, view = op.sig.ins[0], op.sig.out
            is_same_rank = get_shaped_type(source).rank == get_shaped_type(view).rank
            if is_memref(source) and source is not view and is_same_rank:
                edited = drop_unused_ops(
                    substitute_operands(function, {op.results[0]: op.operands[0]})
                )
                yield repair_module(replace_op(module, function, [edited]))


def _resize_buffers(convert: SizeMap, module: Op) -> Op:
    """Apply `convert` to the dims of buffers and tensors, and to loop bounds and indices."""

    def convert_type(type_: Type) -> Type:
        return type_.with_shape(map(convert, type_.shape)) if type_.kind == "tensor" else type_

    def convert_attributes(sig: Signature) -> Signature:
        for rewrite in SIZE_REWRITES:
            sig = rewrite(sig, convert)
        return sig

    return convert_types(convert_type, make_signature_edit(convert_attributes)(module))


def _shift_size(old: int, new: int, number: int) -> int:
    """Map `old` to `new`. The numbers near and above it keep their distance from it."""
    threshold = old - min(new - 1, _MAX_MARGIN)
    return number - old + new if number >= threshold else min(number, new)


def _replace_size(old: int, new: int, number: int) -> int:
    """Map only `old` to `new`, so that the products in a reshape of other dims still hold."""
    return new if number == old else number


def _halve_size(number: int) -> int:
    return number if number <= 2 else (number + 1) // 2


@register_edits
def generate_size_edits(module: Op) -> Iterator[Edit]:
    """Edits that shrink buffers together with the loop bounds and indices that refer to them."""
    if not uses_buffers(module):
        return
    types = {type_ for op in module.walk() for type_ in op.sig.ins if is_memref(type_)}
    sizes = sorted({size for type_ in types for size in get_shaped_type(type_).shape})
    for old in sizes[-_MAX_SHRUNK_SIZES:]:
        for new in dict.fromkeys((2, 3, 4, old // 2, old - 1)):
            if 1 < new < old:
                yield partial(_resize_buffers, partial(_shift_size, old, new))
                yield partial(_resize_buffers, partial(_replace_size, old, new))
    yield partial(_resize_buffers, _halve_size)


def retype_value(function: Op, name: Name, type_: Type) -> Op:
    """Return `function` with `type_` for its argument or single result `name`. Uses are unchanged."""

    def visit(op: Op) -> list[Op] | None:
        is_definition = list(op.results) == [name]
        return (
            [replace(op, sig=op.sig.replace_types(op.sig.ins, [type_]))] if is_definition else None
        )

    entry, *others = (function := rewrite_ops(function, visit)).regions[0]
    types = [type_ if n == name else t for n, t in zip(entry.names, entry.types, strict=True)]
    return replace(function, regions=[[replace(entry, types=types), *others]])
