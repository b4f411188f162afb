"""The iteration spaces of linalg and TOSA ops, which a sharding can split."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from ..ir.ops import Block, Op, Signature
from ..ir.types import DYNAMIC, Shape
from .linalg import STRUCTURED_OPS, STRUCTURES, find_combiners, has_flags
from .sharding import UNSPLIT, Sharding, Split, make_sharding

type Dims = tuple[int | None, ...]  # for each dim of a tensor, its loop; None if it follows no loop

TOSA_ELEMENTWISE = {
    f"tosa.{name}"
    for name in """
    add sub mul maximum minimum pow intdiv abs negate ceil floor exp log reciprocal rsqrt sigmoid
    tanh clamp clz select equal greater greater_equal bitwise_and bitwise_or bitwise_xor bitwise_not
    logical_and logical_or logical_xor logical_not logical_left_shift logical_right_shift
    arithmetic_right_shift cast erf sin cos identity
    """.split()  # noqa: SIM905
}
_TOSA_REDUCTIONS = {"tosa.reduce_sum": "add", "tosa.reduce_all": "and", "tosa.reduce_any": "or"}


@dataclass
class IterationSpace:
    """The loops of an op, and how its tensors are indexed by them."""

    tensors: list[Dims]  # the operands, then the results
    reductions: Sequence[int] = ()
    kinds: Sequence[str] = ()  # each result's combining kind, if all have one
    # Loops along which an operand's `?` dim may be either the full size or a broadcast 1.
    ambiguous: set[int] = field(default_factory=set)
    indexed: Sequence[int] = ()  # the loops whose index the body reads

    def sharding(self, index: int, grid: str, assignment: dict[int, Split]) -> Sharding:
        """The sharding of tensor `index` on `grid` if the loops are split as in `assignment`."""
        dims = self.tensors[index]
        return make_sharding(
            grid, *[UNSPLIT if d is None else assignment.get(d, UNSPLIT) for d in dims]
        )


def _align_broadcast_dims(shapes: Sequence[Shape], result: Shape) -> tuple[list[Dims], set[int]]:
    """Align shapes with the result from the right."""
    tensors: list[Dims] = []
    ambiguous = set()
    for index, shape in enumerate(shapes):
        loops = range(len(result) - len(shape), len(result))
        tensors.append(
            tuple(None if size == 1 else loop for size, loop in zip(shape, loops, strict=True))
        )
        for size, loop in zip(shape, loops, strict=True):
            offset = loop - len(result)
            others = [s[offset] for i, s in enumerate(shapes) if i != index and len(s) >= -offset]
            if size == DYNAMIC and any(other != 1 for other in others):
                ambiguous.add(loop)
    return tensors, ambiguous


def _get_matmul_loops(sig: Signature) -> IterationSpace:
    """A loop for each dim of the result, then the reduction."""
    left, right, *zero_points = (type_.shape for type_ in sig.ins)
    result = sig.out.shape
    rank = len(result)
    batches, ambiguous = _align_broadcast_dims([left[:-2], right[:-2]], result[:-2])
    tensors = [(*batches[0], rank - 2, rank), (*batches[1], rank, rank - 1)]
    return IterationSpace(
        [*tensors, *[(None,)] * len(zero_points), tuple(range(rank))], [rank], ["add"], ambiguous
    )


def get_iteration_space(op: Op) -> IterationSpace | None:
    """The iteration space of `op`, or None if it can only run replicated."""
    if not op.sig.name.startswith(("linalg.", "tosa.")):
        return None
    return _compute_loops(op.sig, op.body if op.sig.name in STRUCTURED_OPS else None)


@lru_cache(4096)
def _compute_loops(sig: Signature, body: Block | None) -> IterationSpace | None:
    if body is not None and sig.outs:
        structure = STRUCTURES[sig]
        maps = [indexing.projected for indexing in structure.maps]
        if None in maps:
            return None
        body_combiners = find_combiners(body, len(sig.outs)) or []
        kinds = (
            []
            if any(has_flags(combiner.op) for combiner in body_combiners)
            else [combiner.kind for combiner in body_combiners]
        )
        tensors: list[Dims] = [dims or () for dims in (*maps, *maps[structure.inputs :])]
        body_signatures = [inner.sig for op in body.ops for inner in op.walk()]
        indexed = [each.attrs["dim"] for each in body_signatures if each.name == "linalg.index"]
        return IterationSpace(tensors, structure.reductions, kinds, indexed=indexed)
    if sig.name == "tosa.matmul":
        return _get_matmul_loops(sig)
    all_dims = tuple(range(sig.out.rank)) if sig.outs else ()
    if sig.name in TOSA_ELEMENTWISE:
        shapes = [type_.shape for type_ in sig.ins]
        count = {"tosa.mul": 2, "tosa.negate": 1}.get(sig.name, len(shapes))
        tensors, ambiguous = _align_broadcast_dims(shapes[:count], sig.out.shape)
        return IterationSpace(
            [*tensors, *[(None,)] * (len(shapes) - count), all_dims], ambiguous=ambiguous
        )
    if sig.name in _TOSA_REDUCTIONS:
        axis = sig.attrs["axis"]
        return IterationSpace(
            [all_dims, tuple(None if d == axis else d for d in all_dims)],
            [axis],
            [_TOSA_REDUCTIONS[sig.name]],
        )
    return None
