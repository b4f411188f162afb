"""Reductions for the `cf` dialect: functions with several blocks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ....reference.ir.attributes import format_segment_sizes
from ....reference.ir.editing import collect_value_types, replace_op, substitute_operands
from ....reference.ir.ops import Block, Name, Op, get_edges, get_successors, make_signature
from ....reference.ir.types import Type
from ..effects import drop_unused_ops
from ..in_place import rebuild_arguments
from ..registry import MAX_CANDIDATES, Scope, register_pass

type Edge = tuple[str, Sequence[Name]]  # a successor's label and operands


def _replace_blocks(function: Op, blocks: Sequence[Block]) -> Op:
    return replace(function, regions=[list(blocks)])


def _make_branch(condition: Sequence[Name], targets: Sequence[Edge], types: dict[Name, Type]) -> Op:
    """A `cf.cond_br` if `condition` holds a value, otherwise a `cf.br`."""
    groups = [condition, *(names for _, names in targets)]
    operands = [name for group in groups for name in group]
    sig = make_signature(
        "cf.cond_br" if condition else "cf.br",
        tuple(types[name] for name in operands),
        properties=f"operandSegmentSizes = {format_segment_sizes(*map(len, groups))}"
        if condition
        else "",
        successors=f"[{', '.join(label for label, _ in targets)}]",
    )
    return Op(sig, (), operands)


def _simplify_cfg(function: Op) -> Op:
    """Remove unreachable blocks, and merge each block into its only predecessor."""
    blocks = {block.label: block for block in function.regions[0]}
    predecessor_counts = Counter([function.body.label])
    reachable = [function.body.label]
    for label in reachable:
        for target in get_successors(blocks[label].ops[-1]):
            if target not in predecessor_counts:
                reachable.append(target)
            predecessor_counts[target] += 1
    blocks = {label: block for label, block in blocks.items() if label in predecessor_counts}
    names: dict[Name, Name] = {}
    for label in reachable:
        while label in blocks and (branch := blocks[label].ops[-1]).name == "cf.br":
            if predecessor_counts[target := get_successors(branch)[0]] > 1:
                break
            merged = blocks.pop(target)
            names.update(zip(merged.names, [names.get(n, n) for n in branch.operands], strict=True))
            blocks[label] = replace(blocks[label], ops=[*blocks[label].ops[:-1], *merged.ops])
    return substitute_operands(_replace_blocks(function, list(blocks.values())), names)


@register_pass(Scope.MULTI_BLOCK, Scope.CALLEE)
def fold_branches(function: Op) -> Iterator[Op]:
    """Replace a conditional branch with a branch to one of its successors."""
    if len(function.regions[0]) == 1:
        return
    yield _simplify_cfg(function)
    types = collect_value_types(function)
    for block in function.regions[0][:MAX_CANDIDATES]:
        branch = block.ops[-1]
        if branch.name in ("cf.cond_br", "cf.switch"):
            for edge in get_edges(branch, branch.operands):
                folded = replace_op(function, branch, [_make_branch((), [edge], types)])
                yield drop_unused_ops(_simplify_cfg(folded))


def _replace_yield_with_return(block: Block) -> Block:
    *ops, terminator = block.ops
    return_op = Op(make_signature("func.return", terminator.sig.ins), (), terminator.operands)
    return block if get_successors(terminator) else replace(block, ops=[*ops, return_op])


@register_pass(Scope.SINGLE_BLOCK)
def hoist_blocks(function: Op) -> Iterator[Op]:
    """Make a nested region with several blocks the function's body, where the passes here apply."""
    for op in function.walk()[1:]:
        for region in op.regions:
            if len(region) > 1:
                hoisted = _replace_blocks(function, [*map(_replace_yield_with_return, region)])
                yield rebuild_arguments(hoisted, collect_value_types(function))


def _drop_block_argument(function: Op, target: Block, index: int, types: dict[Name, Type]) -> Op:
    def drop_item(names: Sequence[Name]) -> list[Name]:
        return [*names[:index], *names[index + 1 :]]

    def update_block(block: Block) -> Block:
        *ops, branch = block.ops
        if target.label in get_successors(branch):
            targets = [
                (label, drop_item(operands) if label == target.label else operands)
                for label, operands in get_edges(branch, branch.operands)
            ]
            branch = _make_branch(branch.operands[: len(targets) - 1], targets, types)
        names = drop_item(block.names) if block is target else block.names
        return Block(names, [types[name] for name in names], [*ops, branch], block.label)

    return _replace_blocks(function, [update_block(block) for block in function.regions[0]])


@register_pass(Scope.MULTI_BLOCK)
def drop_block_arguments(function: Op) -> Iterator[Op]:
    """Remove one block argument. Its remaining uses get a new function argument."""
    types, blocks = collect_value_types(function), function.regions[0]
    excluded_labels = {
        label
        for block in blocks
        if block.ops[-1].name not in ("cf.br", "cf.cond_br")
        for label in get_successors(block.ops[-1])
    }
    arguments = [
        (block, index)
        for block in blocks[1:]
        if block.label not in excluded_labels
        for index in range(len(block.names))
    ]
    for block, index in arguments[:MAX_CANDIDATES]:
        yield rebuild_arguments(_drop_block_argument(function, block, index, types), types)
