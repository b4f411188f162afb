"""Reductions for `scf` loops, and for the values that `scf` and `affine` control flow yields.

Loop-carried values come last among operands and block arguments, so each `offset` here counts from
the end, starting at 1.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ....reference.ir.attributes import format_segment_sizes
from ....reference.ir.editing import (
    collect_definitions,
    generate_fresh_names,
    replace_op,
    rewrite_ops,
    substitute_operands,
)
from ....reference.ir.ops import Block, Op, collect_functions, make_result_names
from ..effects import drop_unused_ops
from ..registry import Edit, Scope, register_edits, register_invariant, register_pass
from ..simplify import make_attribute_edits
from ..structure import inline_block, rebuild_function

_COUNTED_LOOPS = ("scf.for", "affine.for", "scf.forall")
_CONDITIONALS = ("scf.if", "affine.if", "scf.index_switch", "scf.execute_region")


def _drop_item[T](items: Sequence[T], offset: int) -> list[T]:
    return [item for index, item in enumerate(items) if index != len(items) - offset]


def _drop_operand(op: Op, offset: int) -> Op:
    sig = op.sig.replace_types(_drop_item(op.sig.ins, offset), op.sig.outs)
    if sizes := sig.attrs["operandSegmentSizes"]:
        sig = sig.replace_attributes(
            operandSegmentSizes=format_segment_sizes(*sizes[:-1], sizes[-1] - 1)
        )
    return replace(op, sig=sig, operands=_drop_item(op.operands, offset))


def _drop_argument(block: Block, offset: int) -> Block:
    return replace(
        block, names=_drop_item(block.names, offset), types=_drop_item(block.types, offset)
    )


def _drop_yielded_value(block: Block, offset: int) -> Block:
    *ops, terminator = block.ops
    if terminator.name == "scf.forall.in_parallel":
        kept = [op for op in terminator.body.ops if block.names[-offset] not in op.operands[1:2]]
        return replace(block, ops=[*ops, terminator.replace_ops(kept)])
    return replace(block, ops=[*ops, _drop_operand(terminator, offset)])


def _drop_result(op: Op, offset: int, blocks: Sequence[Block]) -> Op:
    results = make_result_names(op.results[0].partition("#")[0], len(op.results) - 1)
    sig = op.sig.replace_types(op.sig.ins, _drop_item(op.sig.outs, offset))
    return Op(sig, results, op.operands, [[block] for block in blocks])


def _generate_smaller_ops(op: Op) -> Iterator[tuple[Op, int]]:
    """`op` with one value fewer, and the offset of the result that it lost, or 0."""
    blocks = [block for region in op.regions for block in region]
    if len(blocks) != len(op.regions):
        return
    for offset in range(1, len(op.results) + 1):
        if op.name in _COUNTED_LOOPS:
            body = _drop_argument(_drop_yielded_value(op.body, offset), offset)
            yield _drop_result(_drop_operand(op, offset), offset, [body]), offset
        elif op.name in _CONDITIONALS:
            yield _drop_result(op, offset, [_drop_yielded_value(b, offset) for b in blocks]), offset
        elif op.name == "scf.while":
            edited = _drop_yielded_value(blocks[0], offset), _drop_argument(blocks[1], offset)
            yield _drop_result(op, offset, edited), offset
    if op.name == "scf.while":
        for offset in range(1, len(op.operands) + 1):
            edited = _drop_argument(blocks[0], offset), _drop_yielded_value(blocks[1], offset)
            yield replace(_drop_operand(op, offset), regions=[[block] for block in edited]), 0


@register_pass(Scope.SINGLE_BLOCK)
def drop_carried_values(function: Op) -> Iterator[Op]:
    """Remove one loop-carried or yielded value. Its remaining uses get a new function argument."""
    for op in function.walk()[1:]:
        for smaller, offset in _generate_smaller_ops(op):
            names = dict(zip(_drop_item(op.results, offset), smaller.results, strict=True))
            if offset:
                names[op.results[-offset]] = next(generate_fresh_names(function))
            yield rebuild_function(substitute_operands(replace_op(function, op, [smaller]), names))


def _drop_parallel_dim(loop: Op, index: int) -> Op:
    """The `scf.parallel` `loop` with its induction variable `index` fixed at the lower bound."""
    *bounds, inits = loop.groups()
    offset = len(bounds[0]) - index
    groups = [*(_drop_item(group, offset) for group in bounds), inits]
    sig = loop.sig.replace_types(loop.sig.ins[len(bounds) :], loop.sig.outs)
    sig = sig.replace_attributes(operandSegmentSizes=format_segment_sizes(*map(len, groups)))
    operands = [name for group in groups for name in group]
    smaller = Op(sig, loop.results, operands, [[_drop_argument(loop.body, offset)]])
    return substitute_operands(smaller, {loop.body.names[index]: bounds[0][index]})


@register_pass(Scope.SINGLE_BLOCK, Scope.MULTI_BLOCK, Scope.CALLEE)
def drop_loop_levels(function: Op) -> Iterator[Op]:
    """Replace one induction variable with its lower bound."""
    nests = [op for op in function.walk() if op.name == "scf.parallel" and len(op.body.names) > 1]
    # Two loops can be fused only while they have as many levels.
    for index in range(min(len(op.body.names) for op in nests) if len(nests) > 1 else 0):
        smaller = {op: [_drop_parallel_dim(op, index)] for op in nests}
        yield drop_unused_ops(rewrite_ops(function, smaller.get))
    for op in function.walk():
        if op in nests:
            for index in range(len(op.body.names)):
                yield drop_unused_ops(replace_op(function, op, [_drop_parallel_dim(op, index)]))
        elif op.name in ("scf.for", "scf.parallel"):
            arguments = [op.operands[0], *op.operands[3:]]
            yield drop_unused_ops(inline_block(function, op, op.body, arguments))


@register_invariant
def collect_invalid_steps(module: Op) -> set[str]:
    """The functions with a loop whose step is a constant that is not positive."""
    names = set()
    for name, function in collect_functions(module).items():
        producers = collect_definitions(function)
        loops = (op for op in function.walk() if op.name == "scf.for")
        steps = (producers[op.operands[2]] for op in loops if op.operands[2] in producers)
        if any(step.name == "arith.constant" and step.sig.attrs["value"] <= 0 for step in steps):
            names.add(name)
    return names


@register_edits
def generate_edits(module: Op) -> Iterator[Edit]:
    return make_attribute_edits(["unsignedCmp"])
