"""A reduction pass that shortens chains of unary ops whose types prevent removing a single op."""

from collections.abc import Callable, Iterator

from ...reference.ir.editing import collect_definitions, replace_op
from ...reference.ir.ops import Op
from .registry import Scope, register_pass
from .structure import rebuild_function

_MAX_OPS = 40


def merge_unary_pairs(function: Op, can_merge: Callable[[Op, Op], bool]) -> Iterator[Op]:
    """Replace a unary producer and its unary consumer that satisfy `can_merge` with one of them."""
    producers = collect_definitions(function)
    for op in function.walk()[:_MAX_OPS]:
        producer = producers.get(op.operands[0]) if len(op.operands) == 1 and op.results else None
        if producer is not None and len(producer.operands) == 1 and can_merge(producer, op):
            for sig in dict.fromkeys((op.sig, producer.sig)):
                merged = Op(
                    sig.replace_types(producer.sig.ins, op.sig.outs), op.results, producer.operands
                )
                yield rebuild_function(replace_op(function, op, [merged]))


@register_pass(Scope.SIMPLIFY_FUNCTION)
def merge_repeated_ops(function: Op) -> Iterator[Op]:
    """Merge two consecutive ops with the same name, such as broadcasts."""
    return merge_unary_pairs(function, lambda producer, consumer: producer.name == consumer.name)
