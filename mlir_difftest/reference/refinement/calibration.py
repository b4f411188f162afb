"""Probing runs: what a function costs, and which input scales keep its values in range."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from ..interpreter.core import Budget
from ..interpreter.tracing import TracingInterpreter
from ..ir.ops import Op
from ..values.distributions import Scale
from ..values.value import Array, Value, has_any

_PRODUCTS_PER_LANE = 32  # multiply-adds of a contraction that cost as much as one elementwise lane
_SAMPLED_LANES = 4096
_PRUNING_INTERVAL = 2**22  # in lanes; a loop's dead values must not be kept alive
_MIXED = -1  # the origin of a value that depends on several arguments


class CostEstimator(TracingInterpreter):
    """Counts the lanes that one trial reads and writes."""

    def __init__(self, symbols: Mapping[str, Op], vscale: int, budget: Budget) -> None:
        super().__init__(symbols, 1, vscale, budget)
        self.lane_count = 0

    def evaluate_op(self, op: Op) -> None:
        super().evaluate_op(op)
        results = [self.env[name] for name in op.results]
        self.lane_count += sum(v.data.size for v in results if isinstance(v, Value))
        if op.regions and len(op.operands) > 1:
            # For a contraction, the geometric mean below is its number of multiply-adds.
            sizes = [v.data.size for name in op.operands if isinstance(v := self.env[name], Value)]
            self.lane_count += math.isqrt(math.prod(sorted(sizes)[-3:])) // _PRODUCTS_PER_LANE


def _measure_magnitude(data: Array) -> float:
    """The root mean square of a sample of `data`."""
    sample = data.flat[:: data.size // _SAMPLED_LANES | 1]
    return math.sqrt(np.mean(np.square(sample))) if sample.size else 1.0


class ScaleCalibrator(CostEstimator):
    """Scales each float argument so that the first op that mixes or sums it gives values near 1,
    as layer-sequential unit-variance initialization does for a network's weights. An argument
    that makes an op return NaN, as a variance under a square root does, becomes positive."""

    def __init__(
        self, symbols: Mapping[str, Op], vscale: int, budget: Budget, arguments: Sequence[Value]
    ) -> None:
        super().__init__(symbols, vscale, budget)
        self.scales = [Scale()] * len(arguments)
        # For each value that depends on float arguments: the index of the only one, or _MIXED.
        self._origins = {v: n for n, v in enumerate(arguments) if v.data.dtype.kind == "f"}
        self._uncalibrated = set(self._origins.values())
        self._next_pruning = _PRUNING_INTERVAL

    def evaluate_op(self, op: Op) -> None:
        super().evaluate_op(op)
        if self.indices is not None or not op.results:
            return
        if self.lane_count > self._next_pruning:
            live = [value for value in self.env.values() if isinstance(value, Value)]
            self._origins = {v: self._origins[v] for v in live if v in self._origins}
            self._next_pruning = self.lane_count + _PRUNING_INTERVAL
        names = [
            name
            for name in op.operands
            if isinstance(value := self.env[name], Value) and value in self._origins
        ]
        origins = {name: self._origins[self.env[name]] for name in names}
        if not origins or not op.sig.out.is_float:
            return
        is_mixing = len(set(origins.values())) > 1
        pending = [name for name in names if origins[name] in self._uncalibrated]
        if pending and self.env[op.results[0]] not in self._origins:
            # Of equally large operands, the second is the likeliest to hold weights.
            name = max(pending, key=lambda n: (self.env[n].data.size, n in op.operands[1:2]))
            self._calibrate_operand(op, name, is_mixing)
        if is_mixing:
            self._uncalibrated -= set(origins.values())
        for name in op.results:
            self._origins.setdefault(self.env[name], _MIXED if is_mixing else origins[names[0]])

    def _calibrate_operand(self, op: Op, name: str, is_mixing: bool) -> None:
        operand, result = self.env[name], self.env[op.results[0]]
        origin, magnitude = self._origins[operand], _measure_magnitude(result.data)
        scale = self.scales[origin]
        if has_any(np.isnan(result.data)):
            data, scale = np.abs(operand.data) + 0.25, scale._replace(is_positive=True)
        elif magnitude > 2 or (is_mixing and 0 < magnitude < 0.5):
            factor = 2.0 ** -round(math.log2(min(magnitude, 2.0**20)))
            data, scale = operand.data * factor, scale._replace(factor=scale.factor * factor)
        else:
            return
        lane_count, self.env[name] = self.lane_count, Value(data, operand.definedness)
        super().evaluate_op(op)
        self.lane_count, changed = lane_count, _measure_magnitude(self.env[op.results[0]].data)
        old_error, new_error = (abs(np.log2(m)) for m in (magnitude, changed))
        if new_error < old_error or (math.isnan(magnitude) and not math.isnan(changed)):
            self.scales[origin], self._origins[self.env[name]] = scale, origin
        else:
            self.env[name], self.env[op.results[0]] = operand, result
