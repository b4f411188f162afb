"""Edits that exclude some values of a source program from the comparison."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ....reference.ir.editing import generate_fresh_names, rewrite_ops
from ....reference.ir.ops import Name, Op, make_signature
from ....reference.ir.types import INDEX, Type
from ....reference.semantics.unspecified import ASSUME_RANGE_OP, UNSPECIFIED_OP
from .registry import Exemption, Stage


def _build_marker(result: Name, operand: Name, type_: Type) -> Op:
    return Op(make_signature(UNSPECIFIED_OP, (type_,), (type_,)), [result], [operand])


def mark_results_unspecified(is_selected: Callable[[Op], bool], module: Op) -> Op:
    """Return `module` with the results of each op that `is_selected` left unspecified."""
    names = generate_fresh_names(module)

    def mark_op(op: Op) -> Sequence[Op] | None:
        if not is_selected(op):
            return None
        results = [next(names) for _ in op.results]
        return [
            replace(op, results=results),
            *map(_build_marker, op.results, results, op.sig.outs, strict=True),
        ]

    return rewrite_ops(module, mark_op)


def mark_tensor_operands_unspecified(is_selected: Callable[[Op], bool], module: Op) -> Op:
    """Return `module` where each op that `is_selected` gets tensors with unspecified contents."""
    names = generate_fresh_names(module)

    def mark_op(op: Op) -> Sequence[Op] | None:
        if not is_selected(op):
            return None
        operands, markers = list(op.operands), []
        for index, type_ in enumerate(op.sig.ins):
            if type_.kind == "tensor":
                operands[index] = next(names)
                markers.append(_build_marker(operands[index], op.operands[index], type_))
        return [*markers, replace(rewrite_ops(op, mark_op), operands=operands)]

    return rewrite_ops(module, mark_op)


def assume_index_range(is_selected: Callable[[Op], bool], numbers: range, module: Op) -> Op:
    """Return `module` without the runs in which an op that `is_selected`, or an op nested in it,
    gets an `index` operand outside `numbers`. Those operands have to be defined outside the op."""
    properties = f"high = {numbers.stop}, low = {numbers.start}"

    def guard_op(op: Op) -> Sequence[Op] | None:
        if not is_selected(op):
            return None
        typed = [
            pair for each in op.walk() for pair in zip(each.operands, each.sig.ins, strict=True)
        ]
        indices = {name: type_ for name, type_ in typed if type_ is INDEX}
        sig = make_signature(ASSUME_RANGE_OP, tuple(indices.values()), (), properties)
        return [Op(sig, (), list(indices)), op]

    return rewrite_ops(module, guard_op)


def exempt_results(
    stage: Stage, is_selected: Callable[[Op], bool], reason: str
) -> Exemption | None:
    """Exempt the results of the source ops that `is_selected`; None if `stage` has no such op."""
    if not any(map(is_selected, stage.source.walk())):
        return None
    return Exemption(reason, edit_source=partial(mark_results_unspecified, is_selected))
