"""Folding `shape_cast(broadcast(x))` into one broadcast."""

from collections.abc import Iterator
from math import prod

from ..ir.editing import drop_dead_ops, rewrite_ops
from ..ir.ops import Op, make_signature
from ..ir.types import Shape
from .registry import make_function_pass, register_rewrite


def can_fold(source: Shape, broadcast: Shape, result: Shape) -> bool:
    """Whether broadcasting `source` directly to `result` equals the broadcast and shape cast."""
    if len(source) > len(result):
        return False
    for offset, size in enumerate(reversed(source), 1):
        strides = [prod(shape[len(shape) - offset + 1 :]) for shape in (broadcast, result)]
        if size != 1 and (size != result[-offset] or strides[0] != strides[1]):
            return False
    return True


def _find_pairs(module: Op) -> Iterator[tuple[Op, Op]]:
    broadcasts: dict[str, Op] = {}
    for op in module.walk():
        name = op.sig.name
        if name == "vector.broadcast":
            broadcasts[op.results[0]] = op
        elif name == "vector.shape_cast" and op.operands[0] in broadcasts:
            yield broadcasts[op.operands[0]], op
        elif name == "func.func":
            broadcasts.clear()


def _has_pair(module: Op) -> bool:
    for op in module.body.ops:  # a fast pre-check, since a campaign calls this for every case
        if op.name == "func.func" and all(
            not o.regions and o.sig.name != "vector.shape_cast"
            for b in op.regions[0]
            for o in b.ops
        ):
            continue
        if any(_find_pairs(op)):
            return True
    return False


@register_rewrite("canonicalize", _has_pair, _has_pair)
@make_function_pass
def canonicalize(function: Op, module: Op, options: str) -> Op:
    """Fold every pair that `can_fold` accepts, and remove the dead ops without effects."""
    while True:
        folded = {}
        for broadcast, cast in _find_pairs(function):
            (source,), middle, result = broadcast.sig.ins, broadcast.sig.out, cast.sig.out
            if can_fold(source.shape, middle.shape, result.shape):
                sig = make_signature("vector.broadcast", (source,), (result,))
                folded[cast] = [Op(sig, cast.results, broadcast.operands)]
        if not folded:
            return function
        function = drop_dead_ops(rewrite_ops(function, folded.get))
