"""Reduction passes for functions that cannot be rebuilt from their results: those with callers,
with several blocks, or with a dead op that the failure depends on."""

from collections.abc import Iterator
from dataclasses import replace

from ...generators.constants import NUMBER
from ...reference.ir.attributes import format_function_type
from ...reference.ir.editing import (
    collect_uses,
    collect_value_types,
    replace_op,
    substitute_operands,
)
from ...reference.ir.ops import Name, Op, is_terminator
from ...reference.ir.types import Type
from .effects import contains_write, drop_unused_ops
from .registry import MAX_CANDIDATES, Scope, register_pass


def find_removable_ops(function: Op) -> list[Op]:
    """The ops nested in `function` that do not end a block."""
    last_ops = {block.ops[-1] for block in function.regions[0]}  # may be unknown terminators
    return [
        op
        for op in function.walk()[1:]
        if not (is_terminator(op) or op.sig.successors or op in last_ops)
    ]


def find_dead_ops(function: Op) -> list[Op]:
    """The ops nested in `function` that have results, all of which are unused, and write nothing."""
    used = set(collect_uses(function))
    return [
        op
        for op in function.walk()
        if op.results and used.isdisjoint(op.results) and not contains_write(op)
    ]


def make_standalone_name(name: Name) -> Name:
    """`name` as the name of an argument or a single result. MLIR rejects `%0#1` and `%0_1`."""
    return "%r" + name[1:].replace("#", "_") if "#" in name else name


def _list_returns(function: Op) -> list[Op]:
    last_ops = [op for block in function.regions[0] for op in block.ops[-1:]]
    return [op for op in last_ops if op.name.endswith(".return")]


def rebuild_arguments(function: Op, types: dict[Name, Type]) -> Op:
    """`function` with exactly the values that it uses but does not define as its arguments."""
    entry, *other_blocks = function.regions[0]
    nullary = replace(function, regions=[[replace(entry, names=(), types=()), *other_blocks]])
    defined = collect_value_types(nullary)
    used = dict.fromkeys(name for name in collect_uses(nullary) if name not in defined)
    ordered = [*(name for name in entry.names if name in used), *used]
    arguments = {name: make_standalone_name(name) for name in ordered}
    entry = replace(entry, names=list(arguments.values()), types=[types[n] for n in arguments])
    result_types = next((op.sig.ins for op in _list_returns(nullary)), ())
    sig = function.sig.replace_attributes(
        function_type=format_function_type(entry.types, result_types),
        arg_attrs=None,
        res_attrs=None,
    )
    return substitute_operands(Op(sig, regions=[[entry, *other_blocks]]), arguments)


def _drop_result(function: Op, index: int) -> Op:
    for op in _list_returns(function):
        kept = [i for i in range(len(op.operands)) if i != index]
        sig = op.sig.replace_types([op.sig.ins[i] for i in kept], ())
        function = replace_op(function, op, [Op(sig, (), [op.operands[i] for i in kept])])
    return function


@register_pass(Scope.MULTI_BLOCK)
def drop_values(function: Op) -> Iterator[Op]:
    """Remove the unused arguments, and one result or op. A remaining use gets a new argument."""
    types = collect_value_types(function)
    yield rebuild_arguments(function, types)
    for index in range(len(function.sig.attrs["function_type"][1]))[:MAX_CANDIDATES]:
        yield rebuild_arguments(_drop_result(function, index), types)
    for op in find_removable_ops(function)[:MAX_CANDIDATES]:
        yield rebuild_arguments(replace_op(function, op, []), types)


@register_pass(Scope.MULTI_BLOCK, Scope.CALLEE)
def replace_ops(function: Op) -> Iterator[Op]:
    """Remove unused ops, or replace an op with an operand or constants. The type is unchanged."""
    yield drop_unused_ops(function)
    used = set(collect_uses(function))
    for op in find_removable_ops(function):
        if used.isdisjoint(op.results):
            yield replace_op(function, op, [])
            continue
        if len(op.results) == 1 and op.sig.out in op.sig.ins:
            operand = op.operands[op.sig.ins.index(op.sig.out)]
            yield substitute_operands(replace_op(function, op, []), {op.results[0]: operand})
        if op.operands and all(type_.is_scalar for type_ in op.sig.outs):
            names = {name: make_standalone_name(name) for name in op.results}
            typed_names = zip(names.values(), op.sig.outs, strict=True)
            ones = [Op(NUMBER[type_, 1], [name]) for name, type_ in typed_names]
            edited = substitute_operands(replace_op(function, op, ones), names)
            yield drop_unused_ops(edited)


def _yield_dead_result(function: Op, dead_op: Op) -> Iterator[Op]:
    """Replace an operand of the terminator of `dead_op`'s block with `dead_op`'s first result."""
    blocks = (block for op in function.walk() for region in op.regions for block in region)
    terminator = next(block.ops[-1] for block in blocks if dead_op in block.ops)
    for name, type_ in zip(terminator.operands, terminator.sig.ins, strict=True):
        if type_ is dead_op.sig.out:
            edited = substitute_operands(terminator, {name: dead_op.results[0]})
            yield replace_op(function, terminator, [edited])


@register_pass(Scope.SINGLE_BLOCK)
def reduce_around_dead_ops(function: Op) -> Iterator[Op]:
    """Reduce without removing all dead ops, as the other passes do; the failure may need one."""
    if dead_ops := find_dead_ops(function):
        for op in dead_ops[:MAX_CANDIDATES]:
            yield from _yield_dead_result(function, op)
        yield from drop_values(function)
        yield from replace_ops(function)
