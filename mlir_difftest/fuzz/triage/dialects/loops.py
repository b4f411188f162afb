"""The loops and conditionals of `affine` and `scf`, in programs on buffers."""

from collections.abc import Iterator
from functools import partial

from ....generators.constants import NUMBER
from ....reference.dialects.affine_maps import LOOPS, Range, get_ranges, replace_ranges
from ....reference.ir.attributes import format_segment_sizes
from ....reference.ir.editing import substitute_operands
from ....reference.ir.memref_editing import get_shaped_type
from ....reference.ir.memref_types import is_memref
from ....reference.ir.ops import Block, Op
from ..edit_registry import (
    Condition,
    FunctionEditor,
    apply_op_edits,
    register_memory_edit,
    replace_operand,
)

_SMALL_UPPER_BOUNDS = (1, 2, 3)


def _list_range_operands(op: Op) -> list[tuple[int, int, int]]:
    """Return the operand indices of each lower bound, upper bound and step of an `scf` loop."""
    count = len(op.body.names) if op.name == "scf.parallel" else int(op.name == "scf.for")
    return [(index, index + count, index + 2 * count) for index in range(count)]


def _get_constant(op: Op, index: int, editor: FunctionEditor) -> int | None:
    producer = editor.definitions.get(op.operands[index])
    return producer.sig.attrs["value"] if producer and producer.sig.info.is_constant else None


def _set_operands(op: Op, numbers: dict[int, int], editor: FunctionEditor) -> list[Op]:
    """Return constants for `numbers`, followed by `op` with them as the operands at their keys."""
    constants = []
    for index, number in numbers.items():
        name, type_ = editor.make_name(), op.sig.ins[index]
        constants.append(Op(NUMBER[type_, number], [name]))
        op = replace_operand(op, index, name, type_)
    return [*constants, op]


def _set_ranges(loop: Op, ranges: list[Range]) -> list[Op] | None:
    return None if ranges == get_ranges(loop) else [replace_ranges(loop, ranges)]


def _make_step_one(op: Op, editor: FunctionEditor) -> list[Op] | None:
    if op.name in LOOPS:
        return _set_ranges(op, [each._replace(step=1) for each in get_ranges(op)])
    steps = (step for _, _, step in _list_range_operands(op))
    return _set_operands(op, {i: 1 for i in steps if _get_constant(op, i, editor) != 1}, editor)


@register_memory_edit(Condition.STEP)
def _make_steps_one(module: Op) -> list[Op]:
    return [apply_op_edits(module, [_make_step_one])]


def _choose_bounds(lower: object, upper: object, size: int) -> tuple[int, int]:
    """Return constant bounds of a range that is not empty: `lower` and `upper` where they are
    constants that allow it, and else 0 and `size`."""
    if isinstance(upper, int) and upper > (start := lower if isinstance(lower, int) else 0):
        return start, upper
    return lower if isinstance(lower, int) and lower < size else 0, size


def _make_bounds_constant(size: int, op: Op, editor: FunctionEditor) -> list[Op] | None:
    if op.name in LOOPS:
        ranges = []
        for old in get_ranges(op):
            bounds = (side[0] if len(side) == 1 else None for side in (old.lower, old.upper))
            lower, upper = _choose_bounds(next(bounds), next(bounds), size)
            ranges.append(Range((lower,), (upper,), old.step))
        return _set_ranges(op, ranges)
    numbers = {}
    for lower_index, upper_index, _ in _list_range_operands(op):
        constants = _get_constant(op, lower_index, editor), _get_constant(op, upper_index, editor)
        if (chosen := _choose_bounds(*constants, size)) != constants:
            numbers[lower_index], numbers[upper_index] = chosen
    return _set_operands(op, numbers, editor)


@register_memory_edit(Condition.LOOP_BOUND)
def _make_all_bounds_constant(module: Op) -> Iterator[Op]:
    """Replace variable bounds and empty ranges. A bug may need any number of iterations."""
    types = {type_ for op in module.walk() for type_ in op.sig.ins if is_memref(type_)}
    largest = max((size for type_ in types for size in get_shaped_type(type_).shape), default=0)
    for size in dict.fromkeys((*_SMALL_UPPER_BOUNDS, max(largest, 1))):
        yield apply_op_edits(module, [partial(_make_bounds_constant, size)])


def _drop_carried_values(op: Op, editor: FunctionEditor) -> list[Op] | None:
    """Use the initial values in every iteration, and as the results."""
    if op.name not in ("affine.for", "scf.for") or not op.results:
        return None
    count, (variable, *carried) = len(op.operands) - len(op.results), op.body.names
    inits = [editor.replacements.get(name, name) for name in op.operands[count:]]
    editor.replacements.update(zip(op.results, inits, strict=True))
    sig = op.sig.replace_types(op.sig.ins[:count], ())
    if sizes := sig.attrs["operandSegmentSizes"]:
        sig = sig.replace_attributes(operandSegmentSizes=format_segment_sizes(*sizes[:-1], 0))
    *ops, terminator = op.body.ops
    body = Block([variable], op.body.types[:1], [*ops, Op(terminator.sig.replace_types((), ()))])
    loop = Op(sig, (), op.operands[:count], [[body]])
    return [substitute_operands(loop, dict(zip(carried, inits, strict=True)))]


@register_memory_edit(Condition.LOOP_CARRIED)
def _drop_all_carried_values(module: Op) -> list[Op]:
    return [apply_op_edits(module, [_drop_carried_values])]


def _inline_branch(index: int, op: Op, editor: FunctionEditor) -> list[Op] | None:
    if op.name not in ("affine.if", "scf.if"):
        return None
    *ops, terminator = (op.regions[index] or op.regions[0])[0].ops
    yielded = (editor.replacements.get(name, name) for name in terminator.operands)
    editor.replacements.update(zip(op.results, yielded, strict=True))
    return ops


@register_memory_edit(Condition.CONDITIONAL)
def _inline_branches(module: Op) -> list[Op]:
    return [apply_op_edits(module, [partial(_inline_branch, index)]) for index in (0, 1)]
