"""Reductions for the `shard` dialect."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from ....reference.dialects.shard_annotations import Annotations, collect_grids, is_annotated
from ....reference.dialects.shard_names import (
    GRID_OPS,
    SHARDING_OPS,
    get_dialect_names,
    get_grid_name,
    get_grid_shape,
)
from ....reference.dialects.sharding import Axes, Split, read_sharding
from ....reference.errors import Unsupported
from ....reference.ir.attributes import format_dense_array
from ....reference.ir.editing import rewrite_ops
from ....reference.ir.ops import Op, Signature, collect_functions, collect_symbols, make_signature
from ....reference.ir.types import I64
from ..registry import (
    Edit,
    SignatureCost,
    register_edits,
    register_penalty,
    register_signature_cost,
)
from ..simplify import make_signature_edit


@register_signature_cost
def get_signature_cost(sig: Signature) -> SignatureCost | None:
    return SignatureCost(extent=sum(get_grid_shape(Op(sig)))) if sig.name in GRID_OPS else None


@register_penalty
def count_annotation_errors(module: Op) -> int:
    """Missing and contradictory annotations, and arguments that cannot be annotated. The sharding
    passes crash on most of these, which would replace the failure under reduction."""
    grids = collect_grids(collect_symbols(module))
    if not grids:
        return 0
    annotated = [
        function for function in collect_functions(module).values() if is_annotated(function)
    ]
    errors = [e for f in annotated for e in Annotations(f, grids).find_errors(propagated=True)]
    scalar_count = sum(t.kind != "tensor" for function in annotated for t in function.body.types)
    return len(errors) + scalar_count + (not annotated)


def _map_splits(convert: Callable[[Split], Split], module: Op) -> Op:
    grids = collect_grids(collect_symbols(module))

    def visit_op(op: Op) -> list[Op] | None:
        if op.name not in SHARDING_OPS or get_grid_name(op) not in grids:
            return None
        try:
            sharding = read_sharding(op, grids[get_grid_name(op)])
        except Unsupported:
            return None
        sharding = replace(sharding, splits=tuple(map(convert, sharding.splits)))
        properties, operands = sharding.properties(get_dialect_names(op))
        sig = make_signature(op.name, (I64,) * len(operands), op.sig.outs, properties)
        return [Op(sig, op.results, operands)]

    return rewrite_ops(module, visit_op)


def _make_grid_edit(convert: Callable[[Axes], Iterable[int]]) -> Edit:
    def convert_signature(sig: Signature) -> Signature:
        if sig.name not in GRID_OPS:
            return sig
        return sig.replace_attributes(shape=format_dense_array(convert(sig.attrs["shape"])))

    return make_signature_edit(convert_signature)


def _drop_grid_axis(axis: int, module: Op) -> Op:
    def convert_split(split: Split) -> Split:
        axes = tuple(a - (a > axis) for a in split.axes if a != axis)
        has_stale_offsets = axis in split.axes and split.offsets
        return split._replace(axes=axes) if axes and not has_stale_offsets else Split(axes)

    def convert_shape(shape: Axes) -> Axes:
        return shape[:axis] + shape[axis + 1 :] if len(shape) > 1 else shape

    return _make_grid_edit(convert_shape)(_map_splits(convert_split, module))


@register_edits
def generate_edits(module: Op) -> Iterator[Edit]:
    """Edits that remove halos and offsets, shrink the grid, or remove one of its axes."""
    for shape in collect_grids(collect_symbols(module)).values():
        yield partial(_map_splits, lambda split: Split(split.axes))
        yield _make_grid_edit(lambda sizes: [min(size, 2) for size in sizes])
        if len(shape) > 1:
            yield from (partial(_drop_grid_axis, axis) for axis in reversed(range(len(shape))))
