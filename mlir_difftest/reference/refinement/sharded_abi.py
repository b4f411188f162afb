"""The execution model of functions that run on every device of a grid."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from math import prod
from typing import Any

import numpy as np

from ..dialects.shard_annotations import collect_grids, get_annotations, is_annotated
from ..dialects.shard_names import DIALECT_PREFIXES, SHARDING_OPS, get_grid_name
from ..dialects.sharding import Sharding, Split
from ..errors import Unsupported
from ..interpreter.core import UndefinedBehavior
from ..interpreter.device_grid import Device, Grid, Index
from ..interpreter.lockstep import run_in_lockstep
from ..interpreter.run import Run, execute, unite_masks
from ..ir.ops import UNREALIZED_CAST, Name, Op
from ..ir.types import DYNAMIC, Shape, Type
from ..reasons import Reason
from ..semantics.shard import reduce_group_values
from ..values.value import APPROXIMATE, POISON, Value, store_lanes
from .abi import AbiAdapter, AdaptedPair, Symbols, register_execution_model
from .function_pair import FunctionPair
from .verdict import Counterexample

type DeviceArguments = Mapping[Index, Sequence[Value]]


@lru_cache(maxsize=1024)
def _format_device(device: Index) -> str:
    return f"({', '.join(map(str, device))})"


def _merge_runs(runs: Sequence[Run], devices: Sequence[Index]) -> Run:
    """Merge the `run_both` of `devices` into one run, with a value for each result and device."""
    named_runs = list(zip(map(_format_device, devices), runs, strict=True))
    merged = Run(
        [],
        [],
        unite_masks(*[run.undefined for run in runs]),
        unite_masks(*[run.unspecified for run in runs]),
        [
            (
                trials,
                UndefinedBehavior(f"{behavior} on device {name}", behavior.code, behavior.op_name),
            )
            for name, run in named_runs
            for trials, behavior in run.undefined_records
        ],
        inexact_control=unite_masks(*[run.inexact_control for run in runs]),
    )
    if len({len(run.values) for run in runs}) == 1:
        entries = [(i, name, run) for i in range(len(runs[0].values)) for name, run in named_runs]
        merged.values = [run.values[i] for i, _, run in entries]
        merged.types = [run.types[i] for i, _, run in entries]
        merged.labels = [f"result {i} on device {name}" for i, name, _ in entries]
    return merged


@lru_cache(maxsize=8192)
def _locate_shard(
    sharding: Sharding, array_shape: Shape, grid_shape: Index, device: Index
) -> tuple[tuple[slice, ...], Shape, tuple[slice, ...]]:
    """Locate the shard of `device` in a tensor of `array_shape`, which includes the trial axis.

    Returns the shard's slice of the tensor, its shape with halos, and the slice's index in it.
    """
    ranges = [
        split.get_halo_range(size, grid_shape, device)
        for split, size in zip(sharding.splits, array_shape[:-1], strict=False)
    ]
    tensor_index = [
        slice(max(cells.start, 0), min(cells.stop, size))
        for cells, size in zip(ranges, array_shape, strict=False)
    ]
    shard_index = [
        slice(inner.start - cells.start, inner.stop - cells.start)
        for inner, cells in zip(tensor_index, ranges, strict=True)
    ]
    return tuple(tensor_index), (*map(len, ranges), *array_shape[len(ranges) :]), tuple(shard_index)


def _accepts_shape(type_: Type, shape: Shape) -> bool:
    sizes = zip(type_.shape, shape, strict=False)
    return type_.shape == shape or (
        type_.rank == len(shape) and all(static in (DYNAMIC, size) for static, size in sizes)
    )


class GridPair(AdaptedPair):
    """Two functions that both run on every device, with different inputs on each."""

    has_independent_trials = False  # the devices' inputs are rotations across the trials

    def __init__(
        self, before: Symbols, after: Symbols, name: str, adapters: Sequence[AbiAdapter]
    ) -> None:
        super().__init__(before, after, name, adapters)
        self.grids = collect_grids(before)
        used_grids = set(self.grids)
        if len(used_grids) > 1:
            used_grids &= {get_grid_name(op) for op in self.source.walk()}
        if len(used_grids) != 1:
            raise Unsupported("a function on several grids")
        self.grid_shape = self.grids[used_grids.pop()]
        self.devices = Grid(self.grid_shape).indices
        self.size_unit = prod(self.grid_shape)

    def _run_on_grid(
        self, symbols: Symbols, function: Op, arguments: DeviceArguments, trials: int
    ) -> list[Run]:
        memo: dict[Any, Any] = {}

        def run_device(device: Device) -> Run:
            interpreter = self.create_interpreter(symbols, trials, 1)
            interpreter.device = device
            return execute(interpreter, function, arguments[device.index], memo)

        runs = None
        if not self.create_interpreter(symbols, trials, 1).relaxations:  # lockstep runs are strict
            grid = Grid(self.grid_shape)
            runs = run_in_lockstep(symbols, function, arguments, trials, grid, self.budget)
        return runs or Grid(self.grid_shape).run(run_device)

    def _run_target_on_grid(self, arguments: DeviceArguments, trials: int) -> list[Run]:
        """Run the target through the ABI adapters, with each device's `arguments`."""
        converted = {
            device: self.convert_arguments(values, 1) for device, values in arguments.items()
        }
        runs = self._run_on_grid(self.after, self.target, converted, trials)
        return [*map(self.convert_run, runs)]

    def find_source_undefined_behavior(
        self, arguments: Sequence[Value], vscale: int, strict: bool = False
    ) -> UndefinedBehavior | None:
        return None

    def run_both(
        self, arguments: Sequence[Value], trials: int, vscale: int
    ) -> tuple[Run, Run] | None:
        local_arguments = {
            device: [
                Value(np.roll(argument.data, number * (trials + 1))) if argument.shape else argument
                for argument in arguments
            ]
            for number, device in enumerate(self.devices)
        }
        source_runs = self._run_on_grid(self.before, self.source, local_arguments, trials)
        expected = _merge_runs(source_runs, self.devices)
        if expected.undefined is not None and expected.undefined.all():
            return None
        target_runs = self._run_target_on_grid(local_arguments, trials)
        return expected, _merge_runs(target_runs, self.devices)

    def annotate_counterexample(self, example: Counterexample) -> Counterexample:
        result_types = self.target.sig.attrs["function_type"][1]
        actual_types = [type_ for type_ in result_types for _ in self.devices]
        return replace(example, grid=self.grid_shape, actual_types=actual_types)


class PartitionPair(GridPair):
    """An annotated function, and the function that each device runs instead of it."""

    has_independent_trials = True
    find_source_undefined_behavior = FunctionPair.find_source_undefined_behavior

    def check_types(self) -> None:
        source_elements, target_elements = (
            [[type_.element for type_ in types] for types in function.sig.attrs["function_type"]]
            for function in (self.source, self.target)
        )
        if source_elements != target_elements or len(self.source.regions[0]) > 1:
            raise Unsupported("the function's type changed, or it has several blocks")

    def _get_boundary_shardings(self, env: Mapping[Name, object]) -> list[list[Sharding]]:
        """Return the shardings of the arguments and of the results, given the source's `env`.

        A value without an annotation is replicated if it keeps its static type.
        """
        annotations, body = get_annotations(self.source, self.grids), self.source.body

        def get_sharding(annotation: Op | None, global_type: Type, local_type: Type) -> Sharding:
            if annotation is None and (global_type is not local_type or global_type.dynamic):
                raise Unsupported(
                    "an argument or result was split without an annotation that says how"
                )
            sharding = env[annotation.operands[1]] if annotation else None
            return sharding if isinstance(sharding, Sharding) else Sharding("")

        boundary_annotations = (
            [next(iter(annotations.get_annotations_on(name)), None) for name in body.names],
            [annotations.get_defining_annotation(name) for name in body.ops[-1].operands],
        )
        function_types = (f.sig.attrs["function_type"] for f in (self.source, self.target))
        return [
            [*map(get_sharding, *side, strict=True)]
            for side in zip(boundary_annotations, *function_types, strict=True)
        ]

    def _divides_evenly(self, env: Mapping[Name, Any]) -> bool:
        """Whether the size of each split dynamic dim in `env` is a multiple of its shard count."""
        annotations = get_annotations(self.source, self.grids)
        return not any(
            static_size == DYNAMIC
            and not split.offsets
            and size % split.count_shards(self.grid_shape)
            for op in annotations.all
            if op.sig.out.dynamic
            and op.results[0] in env
            and (sharding := annotations.sharding(op))
            for split, static_size, size in zip(
                sharding.splits, op.sig.out.shape, env[op.results[0]].shape, strict=False
            )
        )

    def _extract_shard(
        self, tensor: Value, sharding: Sharding, device: Index, is_argument: bool
    ) -> Value:
        """Halo cells outside `tensor` hold 1 in an argument, and may hold anything in a result."""
        tensor_index, shape, shard_index = _locate_shard(
            sharding, tensor.data.shape, self.grid_shape, device
        )
        shard = tensor[tensor_index] if tensor_index else tensor
        if shard.data.shape != shape:
            level = None if is_argument else np.full(1, POISON, np.uint8)
            halo = Value(np.ones(1, tensor.data.dtype), level)
            shard = store_lanes(halo.broadcast(shape), shard_index, shard)
        if (
            is_argument
            and any(device[axis] for axis in sharding.partial)
            and sharding.partial_kind not in ("max", "min")
        ):
            if sharding.partial_kind != "sum":
                raise Unsupported(f"an argument that is a partial {sharding.partial_kind}")
            return Value(np.zeros_like(shard.data))
        return shard

    def _distribute(
        self, tensors: Sequence[Value], shardings: Sequence[Sharding], is_argument: bool
    ) -> dict[Index, list[Value]]:
        """Return each device's shards of `tensors`."""
        pairs = list(zip(tensors, shardings, strict=True))
        return {
            device: [self._extract_shard(*pair, device, is_argument) for pair in pairs]
            for device in self.devices
        }

    def run_both(
        self, arguments: Sequence[Value], trials: int, vscale: int
    ) -> tuple[Run, Run] | None:
        interpreter = self.create_interpreter(self.before, trials, vscale)
        try:
            results = interpreter.run(self.source.body, arguments, self.get_memo(trials, vscale))
        except UndefinedBehavior:
            return None
        if not self._divides_evenly(interpreter.env):
            return None
        if interpreter.inexact_control is not None:
            results = [value.mark(interpreter.inexact_control, APPROXIMATE) for value in results]
        argument_shardings, result_shardings = self._get_boundary_shardings(interpreter.env)
        local_arguments = self._distribute(arguments, argument_shardings, is_argument=True)
        local_results = self._distribute(results, result_shardings, is_argument=False)
        global_run = Run(
            results,
            list(self.source.sig.attrs["function_type"][1]),
            interpreter.undefined,
            interpreter.unspecified,
            inexact_control=interpreter.inexact_control,
        )
        expected_runs = [replace(global_run, values=shards) for shards in local_results.values()]

        argument_types, result_types = self.target.sig.attrs["function_type"]
        argument_mismatch = _find_type_mismatch("argument", local_arguments, argument_types)
        mismatch = argument_mismatch or _find_type_mismatch("result", local_results, result_types)
        actual = Run([], [])
        try:
            if argument_mismatch is None:
                runs = self._run_target_on_grid(local_arguments, trials)
                actual = _merge_runs(self._reduce_partials(runs, result_shardings), self.devices)
        except Unsupported:
            if mismatch is None:
                raise
        if mismatch is not None:
            behavior = np.ones(trials, bool), UndefinedBehavior(mismatch, Reason.WRONG_SHAPE)
            actual = replace(actual, undefined_records=[behavior], unspecified=None)
        return _merge_runs(expected_runs, self.devices), actual

    def _reduce_partials(self, runs: list[Run], shardings: Sequence[Sharding]) -> list[Run]:
        """Return `run_both` with each partial result combined over the devices that contribute."""
        if not any(each.partial for each in shardings) or not all(run.values for run in runs):
            return runs
        reduced_runs = [replace(run, values=list(run.values)) for run in runs]
        for device, run in zip(self.devices, reduced_runs, strict=True):
            for index, sharding in enumerate(shardings):
                group = Device(Grid(self.grid_shape), device).get_group(sharding.partial)
                partials = [runs[self.devices.index(member)].values[index] for member in group]
                try:
                    run.values[index] = reduce_group_values(
                        self.target, sharding.partial_kind, partials, run.types[index].element
                    )
                except UndefinedBehavior as error:
                    raise Unsupported(f"a partial result: {error}") from None
        return reduced_runs


def _find_type_mismatch(role: str, shards: DeviceArguments, types: Sequence[Type]) -> str | None:
    """Describe the first of the local `types` that cannot hold its shard on some device."""
    for device, values in shards.items():
        for index, value in enumerate(values):
            if not _accepts_shape(types[index], value.shape):
                return (
                    f"{role} {index} has type {types[index]}, but the shard of "
                    f"device {_format_device(device)} has shape {list(value.shape)}"
                )
    return None


@register_execution_model
def build_grid_pair(
    before: Symbols, after: Symbols, name: str, adapters: Sequence[AbiAdapter]
) -> FunctionPair | None:
    """Return the pair for the function `name` if it needs a device grid to run."""
    if len(before) == 1:  # no grid is declared
        return None
    source, target = before[name], after[name]
    if not is_annotated(source):
        uses_grid = any(
            get_grid_name(op) for op in source.walk() if op.name.startswith(DIALECT_PREFIXES)
        )
        return GridPair(before, after, name, adapters) if uses_grid else None
    # With a cast, the function's type is not the local one.
    if any(op.name == UNREALIZED_CAST for op in target.body.ops):
        raise Unsupported(f"op {UNREALIZED_CAST}", Reason.UNKNOWN_OP)
    if is_annotated(target):
        return None
    if _is_partitioned(source, target):
        return PartitionPair(before, after, name, adapters)
    splits = _find_result_splits(source, collect_grids(before))
    if not all(split.halo for split in splits):  # halos can make up for the split
        raise Unsupported("the annotations are gone, but a split result has kept its type")
    return PartitionPair(before, after, name, adapters) if splits else None


def _is_partitioned(source: Op, target: Op) -> bool:
    """Whether `target`, which has no annotations, must be evaluated as a partition of `source`.

    One that has the same static type and no op on the grid can be evaluated on a single device.
    """
    source_type, target_type = (f.sig.attrs["function_type"] for f in (source, target))
    uses_grid = any(
        op.name.startswith(DIALECT_PREFIXES) and op.name not in SHARDING_OPS for op in target.walk()
    )
    is_dynamic = any(type_.dynamic for types in source_type for type_ in types)
    return source_type != target_type or uses_grid or is_dynamic


def _find_result_splits(function: Op, grids: Mapping[str, Index]) -> list[Split]:
    """Return the splits of `function`'s results that involve several devices."""
    annotations = get_annotations(function, grids)
    return [
        split
        for name in function.body.ops[-1].operands
        if (annotation := annotations.get_defining_annotation(name))
        and (sharding := annotations.sharding(annotation))
        for split in sharding.splits
        if split.count_shards(grids[sharding.grid]) > 1
    ]
