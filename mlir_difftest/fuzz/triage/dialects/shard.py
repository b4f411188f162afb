"""The shard dialect, which is called mesh up to release 21."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from ....reference.dialects.iteration_space import get_iteration_space
from ....reference.dialects.shard_annotations import Annotations, collect_grids, get_annotations
from ....reference.dialects.shard_names import ANNOTATIONS, DIALECT_NAMES, GRID_OPS, SHARDING_OPS
from ....reference.dialects.sharding import Split
from ....reference.errors import Unsupported
from ....reference.ir.ops import Op, Signature, collect_functions, collect_symbols
from ....reference.ir.scanning import Memo
from ..edit_registry import KIND_FUNCTIONS, STRUCTURAL_FEATURES, OpKind
from ..feature_registry import (
    ATTRIBUTE_FUNCTIONS,
    CATEGORY_FUNCTIONS,
    MODULE_FUNCTIONS,
    Feature,
    make_property,
    register,
)

_DIALECTS = [dialect_names.dialect for dialect_names in DIALECT_NAMES]
_COMBINER_PROPERTIES = {
    "and": "and",
    "maxui": "unsigned",
    "minui": "unsigned",
    "maxnumf": "numf",
    "minnumf": "numf",
    "sub": "unusual-reduction",
}

CATEGORY_FUNCTIONS.update(dict.fromkeys(_DIALECTS, lambda name: []))
STRUCTURAL_FEATURES.update(
    map(make_property, ("uneven", "halo", "offsets", "moved-axes", "resharding", "broadcast"))
)


def has_grid(module: Op) -> bool:
    return any(op.name in GRID_OPS for op in module.body.ops)


@register(KIND_FUNCTIONS, *_DIALECTS)
def _list_kinds(sig: Signature) -> list[OpKind]:
    is_annotation = sig.name in ANNOTATIONS or sig.name in SHARDING_OPS
    return [OpKind("" if is_annotation else f"shard.{sig.name.partition('.')[2]}")]


@register(ATTRIBUTE_FUNCTIONS, *_DIALECTS)
def _list_attribute_features(sig: Signature) -> Iterator[Feature]:
    if ":" in sig.texts.get("static_halo_sizes", ""):
        yield make_property("halo")
    if ":" in sig.texts.get("static_sharded_dims_offsets", ""):
        yield make_property("offsets")


@register(MODULE_FUNCTIONS, *GRID_OPS)
@lru_cache(maxsize=1000)
def _compute_module_features(module: Op) -> frozenset[Feature]:
    """Return what makes partitioning hard: the grid, uneven sizes, resharding and reductions."""
    grids, names = collect_grids(collect_symbols(module)), set()
    if any(len(shape) > 1 for shape in grids.values()):
        names.add("multi-axis-grid")
    for function in collect_functions(module).values():
        annotations = get_annotations(function, grids)
        if any(annotations.users[name] != 1 for name in function.body.names):
            names.add("argument-not-used-once")
        with suppress(Unsupported, KeyError):
            for op in function.body.ops:
                if op.sig.name not in SHARDING_OPS:
                    names.update(_list_op_properties(op, annotations))
    return frozenset(map(make_property, names))


def _is_uneven(key: tuple[Sequence[Split], Sequence[int], Sequence[int]]) -> bool:
    splits, shape, grid = key
    pairs = zip(splits, shape, strict=False)
    return any(
        size > 0 and size % split.count_shards(grid) and not split.offsets for split, size in pairs
    )


_UNEVEN = Memo(_is_uneven)


def _list_op_properties(op: Op, annotations: Annotations) -> Iterator[str]:
    if op.name in ANNOTATIONS and (sharding := annotations.sharding(op)):
        if _UNEVEN[sharding.splits, op.sig.out.shape, annotations.grids[sharding.grid]]:
            yield "uneven"
        producer = annotations.get_defining_annotation(op.operands[0])
        previous = annotations.sharding(producer) if producer else None
        if previous and previous is not sharding and previous != sharding:
            yield "resharding"
            if [s.axes for s in previous.splits] != [s.axes for s in sharding.splits]:
                yield "moved-axes"
    elif op.name == "tensor.splat":
        yield "scalar-operand"
    elif (loops := get_iteration_space(op)) is not None:
        yield from (_COMBINER_PROPERTIES[k] for k in loops.kinds if k in _COMBINER_PROPERTIES)
        if len(op.results) > 1:
            yield "several-results"
        if loops.reductions and not loops.kinds:
            yield "unusual-reduction"
        if op.name != "tosa.matmul" and any(None in dims for dims in loops.tensors[:2]):
            yield "broadcast"
        if len(set(op.operands)) < len(op.operands):
            yield "operand-twice"
