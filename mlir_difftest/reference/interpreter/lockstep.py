"""Runs all devices of a grid at once, as additional trials, while their control flow agrees."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

import numpy as np

from ..errors import Unsupported
from ..ir.ops import Op
from ..values.value import Value, merge_values
from .core import Budget, Diverged, Interpreter, UndefinedBehavior, bind_handler, require_lanes
from .device_grid import Device, Grid, Index
from .run import Run

_MAX_LANES = 2**18  # joining larger values costs more than it saves


class _LockstepDevice(Device):
    """A device that never blocks, since the `operands` of all devices are known."""

    operands: Mapping[Index, Sequence[Any]]

    def exchange_values(self, op: Op, axes: Sequence[int], value: Value) -> list[Value]:
        if value is not self.operands[self.index][0]:
            raise Diverged
        return [self.operands[member][0] for member in self.get_group(axes)]


def _concatenate_trials(values: Sequence[Value]) -> Value:
    shape = values[0].data.shape
    require_lanes(values[0].data.size * len(values), _MAX_LANES)
    for value in values:
        if value.data.shape != shape:
            raise Diverged
    return merge_values(lambda *arrays: np.concatenate(arrays, -1), *values)


def _is_per_device(op: Op) -> bool:
    return op.sig.info.is_per_device


def run_in_lockstep(
    symbols: Mapping[str, Op],
    function: Op,
    arguments: Mapping[Index, Sequence[Value]],
    trials: int,
    grid: Grid,
    budget: Budget,
) -> list[Run] | None:
    """Each device's run of `function` on its `arguments`. None if the devices diverge, or if there
    is undefined behaviour or an effect; the caller then has to use `Grid.run`."""
    (body, *other_blocks), device_count = function.regions[0], len(grid.indices)
    all_devices, one_device = (
        Interpreter(symbols, trials * device_count, 1, budget),
        Interpreter(symbols, trials, 1, budget),
    )
    devices = [_LockstepDevice(grid, index) for index in grid.indices]
    trial_slices = [(..., slice(n * trials, (n + 1) * trials)) for n in range(device_count)]

    def split_operands(op: Op) -> list[list[Value]]:
        values = [all_devices.env[name] for name in op.operands]
        return [[value[trial_slice] for value in values] for trial_slice in trial_slices]

    def evaluate_per_device(op: Op) -> None:
        operands, results = dict(zip(grid.indices, split_operands(op), strict=True)), []
        for device in devices:
            one_device.device, device.operands = device, operands
            result = (op.sig.handler or bind_handler(op.sig))(
                one_device, op, *operands[device.index]
            )
            results.append(result if isinstance(result, list) else [result])
        all_devices.env.update(
            zip(op.results, map(_concatenate_trials, zip(*results, strict=True)), strict=True)
        )

    # An opaque result, such as a sharding, has no trial axis to concatenate along.
    per_device_types = [t for op in body.ops if op.sig.info.is_per_device for t in op.sig.outs]
    if other_blocks or any(type_.kind == "opaque" for type_ in per_device_types):
        return None
    try:
        joined_arguments = map(_concatenate_trials, zip(*arguments.values(), strict=True))
        all_devices.env.update(zip(body.names, joined_arguments, strict=True))
        for is_per_device, ops in groupby(body.ops[:-1], _is_per_device):
            if is_per_device:
                for op in ops:
                    evaluate_per_device(op)
            else:
                all_devices.evaluate(list(ops))
    except Diverged, UndefinedBehavior, Unsupported:
        return None
    if all_devices.update_count or one_device.update_count or all_devices.printed:
        return None
    return [Run(values, list(body.ops[-1].sig.ins)) for values in split_operands(body.ops[-1])]
