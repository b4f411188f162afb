"""Partitioning an annotated function into the one that each device runs."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile

from ..dialects.iteration_space import get_iteration_space
from ..dialects.linalg import STRUCTURED_OPS
from ..dialects.shard_annotations import is_annotated
from ..dialects.shard_names import ANNOTATIONS, PARTITIONS, SHARDING_OPS
from ..dialects.sharding import Axes, Sharding, Split, format_split_axes
from ..errors import Declined, Unsupported
from ..ir.attributes import format_dense_array, format_segment_sizes
from ..ir.editing import (
    drop_dead_ops,
    generate_fresh_names,
    replace_function_body,
    substitute_operands,
)
from ..ir.ops import Block, Name, Op, collect_functions, make_signature
from ..ir.types import DYNAMIC, I1, INDEX, Type, make_tensor_type
from ..values.literals import format_literal
from ..values.reductions import get_neutral_element
from .emitter import Emitter, TypedValue
from .registry import make_function_pass, register_rewrite
from .sharding_plan import COLLECTIVE_KINDS, ShardingPlan, has_annotations


@lru_cache(maxsize=4096)
def _compute_local_type(global_type: Type, grid: Axes, *splits: Split) -> Type:
    if len(splits) != global_type.rank:
        raise Unsupported(f"a sharding of {len(splits)} dims for {global_type}")
    shape = []
    for size, split in zip(global_type.shape, splits, strict=True):
        shard_count = split.count_shards(grid)
        if size == DYNAMIC or split.offsets or any(isinstance(n, str) for n in split.halo):
            shape.append(DYNAMIC)
        elif size % shard_count:
            raise Declined(f"{size} elements do not divide evenly among {shard_count} devices")
        else:
            shape.append(size // shard_count + sum(map(int, split.halo)))
    return global_type.with_shape(shape) if global_type.rank else global_type


class _Partitioner(Emitter):
    def __init__(self, names: Iterator[Name], plan: ShardingPlan) -> None:
        super().__init__(names)
        self.plan = plan

    def get_local_type(self, global_type: Type, splits: Sequence[Split]) -> Type:
        return _compute_local_type(global_type, self.plan.shape, *splits)

    def emit_grid_op(
        self,
        name: str,
        value: Sequence[TypedValue],
        out: Type,
        axes: Axes | None,
        /,
        **properties: str,
    ) -> TypedValue:
        dialect_names = self.plan.dialect_names
        properties[dialect_names.grid_term] = f"@{self.plan.grid}"
        if axes is not None:
            properties[dialect_names.translate_name("grid_axes")] = format_dense_array(axes, "i16")
        return self.emit_op(dialect_names.op(name), value, out, (), **properties)

    def emit_group_index(self, axes: Axes) -> TypedValue:
        """This device's linear index in its group along `axes`."""
        indices = [
            self.emit_grid_op(
                "process_multi_index", [], INDEX, None, axes=format_dense_array([axis], "i16")
            )
            for axis in axes
        ]
        total = "0"
        for n, axis in enumerate(axes):
            total = f"({total}) * {self.plan.shape[axis]} + d{n}"
        dims = ", ".join(f"d{n}" for n in range(len(axes)))
        return self.emit_op(
            "affine.apply", indices, INDEX, map=f"affine_map<({dims}) -> ({total})>"
        )

    def scale_dim(self, value: TypedValue, axis: int, factor: int, divisor: int = 1) -> Type:
        return value[1].with_shape(
            s * factor // divisor if i == axis and s != DYNAMIC else s
            for i, s in enumerate(value[1].shape)
        )

    def emit_resharding(
        self,
        value: TypedValue,
        global_type: Type,
        source_sharding: Sharding,
        target_sharding: Sharding,
    ) -> TypedValue:
        """Drop the old halos, gather and slice the axes that differ, and add the new halos."""
        if (
            source_sharding is target_sharding
            or source_sharding == target_sharding
            or global_type.kind != "tensor"
        ):
            return value
        old, new, grid = (
            source_sharding.dims(global_type.rank),
            target_sharding.dims(global_type.rank),
            self.plan.shape,
        )
        if any(isinstance(n, str) for split in (*old, *new) for n in (*split.halo, *split.offsets)):
            raise Declined("resharding with dynamic halos or offsets is not reimplemented")
        if any(split.halo for split in old):
            value = self.emit_slice(value, *self._get_core_slice(global_type, old))
        kept = [
            ()
            if a.offsets != b.offsets or (a.offsets and a != b)
            else _get_common_prefix(a.axes, b.axes)
            for a, b in zip(old, new, strict=True)
        ]
        gathered = [
            (axis, s.axes[len(k) :])
            for axis, (s, k) in enumerate(zip(old, kept, strict=True))
            if s.axes != k
        ]
        sliced = [
            (axis, s.axes[len(k) :])
            for axis, (s, k) in enumerate(zip(new, kept, strict=True))
            if s.axes != k
        ]
        if (
            len(gathered) == len(sliced) == 1
            and gathered[0][1] == sliced[0][1]
            and not any(s.offsets for s in (*old, *new))
        ):
            (source, axes), (target, _) = gathered.pop(), sliced.pop()
            shard_count = Split(axes).count_shards(grid)
            out = self.scale_dim(
                (value[0], self.scale_dim(value, source, shard_count)), target, 1, shard_count
            )
            value = self.emit_grid_op(
                "all_to_all",
                [value],
                out,
                axes,
                split_axis=f"{target} : index",
                concat_axis=f"{source} : index",
            )
        for axis, axes in gathered:
            value = self.emit_grid_op(
                "all_gather",
                [value],
                self.scale_dim(value, axis, Split(axes).count_shards(grid)),
                axes,
                gather_axis=f"{axis} : index",
            )
        for axis, axes in sliced:
            if new[axis].offsets:
                value = self._emit_uneven_slice(value, axis, new[axis])
            else:
                value = self.emit_grid_op(
                    "all_slice",
                    [value],
                    self.scale_dim(value, axis, 1, Split(axes).count_shards(grid)),
                    axes,
                    slice_axis=f"{axis} : index",
                )
        core = self.get_local_type(global_type, [split._replace(halo=()) for split in new])
        value = value if value[1] is core else self.emit_op("tensor.cast", [value], core)
        return (
            self._emit_halos(value, global_type, new) if any(split.halo for split in new) else value
        )

    def _get_core_slice(
        self, global_type: Type, splits: Sequence[Split]
    ) -> tuple[list[int], Sequence[int]]:
        """The offsets and sizes of a shard's core within the shard with its halos."""
        sizes = self.get_local_type(
            global_type, [split._replace(halo=()) for split in splits]
        ).shape
        if DYNAMIC in sizes or any(
            max(map(int, s.halo), default=0) > n for s, n in zip(splits, sizes, strict=True)
        ):
            raise Declined("a halo needs a static core that is at least as wide")
        return [int(split.halo[0]) if split.halo else 0 for split in splits], sizes

    def _emit_halos(
        self, value: TypedValue, global_type: Type, splits: Sequence[Split]
    ) -> TypedValue:
        offsets, sizes = self._get_core_slice(global_type, splits)
        local = self.get_local_type(global_type, splits)
        ones = self.emit_op("arith.constant", [], local, value=format_literal([1], local))
        halos = format_dense_array(
            int(n) for split in splits if split.axes for n in split.halo or (0, 0)
        )
        with_halos = self.emit_slice(ones, offsets, sizes, value)
        return self.emit_grid_op(
            "update_halo",
            [with_halos],
            local,
            None,
            split_axes=format_split_axes(self.plan.dialect_names, splits),
            static_halo_sizes=halos,
        )

    def _emit_uneven_slice(self, value: TypedValue, axis: int, split: Split) -> TypedValue:
        offsets, group_index = [int(n) for n in split.offsets], self.emit_group_index(split.axes)
        start_and_size = []
        for numbers in (offsets[:-1], [end - start for start, end in pairwise(offsets)]):
            type_ = make_tensor_type([len(numbers)], INDEX)
            table = self.emit_op(
                "arith.constant", [], type_, value=format_literal([*numbers], type_)
            )
            start_and_size.append(self.emit_op("tensor.extract", [table, group_index], INDEX))
        axes = range(value[1].rank)
        return self.emit_slice(
            value,
            [start_and_size[0] if i == axis else 0 for i in axes],
            [start_and_size[1] if i == axis else self.emit_dim(value, i) for i in axes],
        )

    def emit_reduction_init(self, init: TypedValue, axes: Axes, kind: str) -> TypedValue:
        """The init on the group's first device, and the neutral element on the others."""
        element = init[1].element
        number = self.emit_op(
            "arith.constant",
            [],
            element,
            value=format_literal([get_neutral_element(kind, element)], element),
        )
        names = [next(self.names), next(self.names)]
        body = Block(
            names, [element] * 2, [Op(make_signature("linalg.yield", (element,)), (), names[:1])]
        )
        neutral_init = self.emit_op(
            "linalg.fill",
            [number, init],
            init[1],
            [[body]],
            operandSegmentSizes=format_segment_sizes(1, 1),
        )
        is_first_device = self.emit_op(
            "arith.cmpi", [self.emit_group_index(axes), self.emit_index(0)], I1, predicate="0 : i64"
        )
        return self.emit_op("arith.select", [is_first_device, init, neutral_init], init[1])

    def emit_local_op(
        self, op: Op, operands: list[TypedValue], captured: dict[Name, Name]
    ) -> list[TypedValue]:
        loops, plan = get_iteration_space(op), self.plan
        outs = [
            self.get_local_type(t, plan.value_shardings[n].dims(t.rank))
            for n, t in zip(op.results, op.sig.outs, strict=True)
        ]
        assignment = plan.assignments.get(op, {})
        axes = tuple(
            a
            for loop in (loops.reductions if loops else ())
            for a in assignment.get(loop, Split()).axes
        )
        kinds = loops.kinds if loops and axes else ()
        if kinds and op.name in STRUCTURED_OPS:
            operands[-len(outs) :] = [
                self.emit_reduction_init(i, axes, k)
                for i, k in zip(operands[-len(outs) :], kinds, strict=True)
            ]
        self.ops.append(
            Op(
                op.sig.replace_types([t for _, t in operands], outs),
                op.results,
                [n for n, _ in operands],
                (substitute_operands(op, captured) if captured else op).regions,
            )
        )
        results = list(zip(op.results, outs, strict=True))
        for n, kind in enumerate(kinds):
            reduction = f"#{plan.dialect_names.dialect}<partial {COLLECTIVE_KINDS[kind]}>"
            results[n] = self.emit_grid_op(
                "all_reduce", [results[n]], outs[n], axes, reduction=reduction
            )
        return results


def _list_collectives(module: Op) -> tuple[str, ...]:
    names = (
        op.name.partition(".")[2]
        for function in collect_functions(module).values()
        for op in function.walk()
    )
    return tuple(sorted(name for name in names if name.startswith("all_") or name == "update_halo"))


@make_function_pass
def partition_function(function: Op, module: Op, options: str) -> Op:
    """The per-device version of an annotated `function`."""
    if not is_annotated(function):
        return function
    plan, body = ShardingPlan(function, module), function.body
    out = _Partitioner(generate_fresh_names(function), plan)
    plan.value_shardings.update(
        {
            name: plan.replicated
            for name in body.names
            if not plan.annotations.get_annotations_on(name)
        }
    )
    types = [
        out.get_local_type(t, plan.value_shardings[n].dims(t.rank))
        for n, t in zip(body.names, body.types, strict=True)
    ]
    local: dict[Name, TypedValue] = {
        name: (name, type_) for name, type_ in zip(body.names, types, strict=True)
    }
    for op in body.ops[:-1]:
        if op.name in SHARDING_OPS:
            continue
        required = (
            [plan.value_shardings[op.results[0]]]
            if op.name in ANNOTATIONS
            else plan.operand_shardings[op]
        )
        operands = [
            out.emit_resharding(local[n], t, plan.value_shardings[n], s)
            for n, t, s in zip(op.operands, op.sig.ins, required, strict=False)
        ]
        if op.name not in ANNOTATIONS:
            inner = [name for nested in op.walk()[1:] for name in nested.operands]
            operands = out.emit_local_op(
                op, operands, {n: local[n][0] for n in inner if n in local}
            )
        local.update(zip(op.results, operands, strict=True))
    # A result without an annotation is returned replicated.
    results = [
        local[n]
        if plan.annotations.get_defining_annotation(n)
        else out.emit_resharding(local[n], t, plan.value_shardings[n], plan.replicated)
        for n, t in zip(body.ops[-1].operands, body.ops[-1].sig.ins, strict=True)
    ]
    return_op = Op(
        make_signature("func.return", tuple(t for _, t in results)), (), [n for n, _ in results]
    )
    return drop_dead_ops(
        replace_function_body(function, Block(body.names, types, [*out.ops, return_op]))
    )


for _name in PARTITIONS:
    register_rewrite(_name, has_annotations, _list_collectives)(partition_function)


def _get_common_prefix(a: tuple[int, ...], b: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(x for x, _ in takewhile(lambda pair: pair[0] == pair[1], zip(a, b, strict=False)))
