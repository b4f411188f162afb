"""The sharding annotations of a function, and whether they agree with each other."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache

from ..errors import Unsupported
from ..ir.editing import collect_uses
from ..ir.ops import Name, Op
from .iteration_space import get_iteration_space
from .shard_names import ANNOTATIONS, GRID_OPS, SHARDING_OPS, get_grid_name, get_grid_shape
from .sharding import UNSPLIT, Sharding, Split, read_sharding

_SPLITTABLE_SOURCES = ("tensor.empty", "tensor.splat", "arith.constant")


def is_for_users(annotation: Op) -> bool:
    return bool(annotation.sig.attrs["annotate_for_users"])


def is_annotated(function: Op) -> bool:
    names = [op.sig.name for block in function.regions[0] for op in block.ops]
    return not ANNOTATIONS.isdisjoint(names)


def collect_grids(symbols: Mapping[str, Op]) -> dict[str, tuple[int, ...]]:
    """The shape of each grid among `symbols`."""
    return {name: get_grid_shape(op) for name, op in symbols.items() if op.sig.name in GRID_OPS}


class Annotations:
    """An index of the `shard.shard` ops in `function`. `grids` gives each grid's shape."""

    def __init__(self, function: Op, grids: Mapping[str, tuple[int, ...]]) -> None:
        self.function, self.grids = function, grids
        self.all: list[Op] = []
        self._sharding_ops: dict[Name, Op] = {}
        self._results: dict[Name, Op] = {}
        self._applied: dict[Name, list[Op]] = {}
        self._shardings: dict[Op, Sharding] = {}
        for op in function.walk():
            if op.sig.name in ANNOTATIONS:
                self.all.append(op)
                self._results[op.results[0]] = op
                self._applied.setdefault(op.operands[0], []).append(op)
            elif op.sig.name in SHARDING_OPS:
                self._sharding_ops[op.results[0]] = op

    @cached_property
    def users(self) -> Counter[Name]:
        return Counter(collect_uses(self.function))

    def sharding(self, annotation: Op) -> Sharding | None:
        """The sharding that `annotation` applies; None if no op in the function defines it."""
        if annotation not in self._shardings:
            if (source := self._sharding_ops.get(annotation.operands[1])) is None:
                return None
            if (grid := self.grids.get(get_grid_name(source))) is None:
                raise Unsupported(f"a sharding on the unknown grid @{get_grid_name(source)}")
            self._shardings[annotation] = read_sharding(source, grid)
        return self._shardings[annotation]

    def get_defining_annotation(self, value: Name) -> Op | None:
        """The annotation whose result is `value`."""
        return self._results.get(value)

    def get_annotations_on(self, value: Name) -> Sequence[Op]:
        """The annotations whose operand is `value`."""
        return self._applied.get(value, ())

    def get_op_shardings(self, op: Op, propagated: bool) -> list[Sharding | None]:
        """The annotated shardings of the operands and results of `op`. Unless `propagated`, only an
        annotation with `annotate_for_users` constrains an operand."""
        on_operands = [self.get_defining_annotation(name) for name in op.operands]
        on_results = [
            next((a for a in self.get_annotations_on(name) if not is_for_users(a)), None)
            for name in op.results
        ]
        binding = [a if a and (propagated or is_for_users(a)) else None for a in on_operands]
        return [self.sharding(a) if a else None for a in (*binding, *on_results)]

    def find_errors(self, propagated: bool) -> Iterator[str]:
        """A message for each contradictory annotation and, if `propagated`, for each missing one."""
        for op in self.function.body.ops[:-1]:
            if op.name in ANNOTATIONS:
                yield from self._find_chain_errors(op)
            elif op.name not in SHARDING_OPS and any(
                t.kind == "tensor" for t in (*op.sig.ins, *op.sig.outs)
            ):
                yield from self._find_op_errors(op, propagated)
        body = self.function.body
        for name, type_ in zip(body.names, body.types, strict=True):
            if (
                propagated
                and type_.rank
                and not (len(self.get_annotations_on(name)) == self.users[name] == 1)
            ):
                yield "an argument's only use is not its annotation"

    def _find_chain_errors(self, annotation: Op) -> Iterator[str]:
        sharding, value = self.sharding(annotation), annotation.operands[0]
        earlier = self.get_defining_annotation(value)
        if sharding is not None and not sharding.fits(
            annotation.sig.out.rank, self.grids[sharding.grid]
        ):
            yield "a sharding does not fit its tensor"
        if (
            earlier
            and self.sharding(earlier) != sharding
            and (is_for_users(earlier) or not is_for_users(annotation))
        ):
            yield "annotations of one value contradict each other"
        if not is_for_users(annotation) and any(
            not is_for_users(a) and self.sharding(a) != sharding
            for a in self.get_annotations_on(value)
        ):
            yield "annotations of one value contradict each other"

    def _find_op_errors(self, op: Op, propagated: bool) -> Iterator[str]:
        shardings, loops = self.get_op_shardings(op, propagated), get_iteration_space(op)
        types = *op.sig.ins, *op.sig.outs
        if (
            propagated
            and op.operands
            and any(s is None and t.rank for s, t in zip(shardings, types, strict=True))
        ):
            yield f"{op.name} is not fully annotated"
        if loops is None:
            if op.name not in _SPLITTABLE_SOURCES and any(s and s.axes for s in shardings):
                yield f"{op.name} is split, but has no loops to split"
            return
        assignment: dict[int, Split] = {}
        for sharding, dims in zip(shardings, loops.tensors, strict=True):
            for loop, split in (
                zip(dims, sharding.dims(len(dims)), strict=False) if sharding else ()
            ):
                if split != (UNSPLIT if loop is None else assignment.setdefault(loop, split)):
                    yield f"the annotations around {op.name} contradict each other"
        axes = [axis for split in assignment.values() for axis in split.axes]
        if len(set(axes)) != len(axes) or any(
            assignment.get(loop, UNSPLIT).axes for loop in loops.ambiguous
        ):
            yield f"the annotations around {op.name} contradict each other"


def get_annotations(function: Op, grids: Mapping[str, tuple[int, ...]]) -> Annotations:
    """The cached `Annotations` of `function`."""
    return _analyze_annotations(function, tuple(grids.items()))


@lru_cache(maxsize=1000)  # a batch's functions are analyzed several times
def _analyze_annotations(
    function: Op, grids: tuple[tuple[str, tuple[int, ...]], ...]
) -> Annotations:
    return Annotations(function, dict(grids))
