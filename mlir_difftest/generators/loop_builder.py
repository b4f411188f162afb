"""The bounds of loops in programs on buffers, and the emission of sequential loops."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ..reference.ir.affine import make_dim_expr
from ..reference.ir.attributes import format_segment_sizes
from ..reference.ir.types import INDEX
from .builder import SSAValue
from .memory_builder import IndexVariable, MemoryBuilder, Subscripts
from .subscripts import build_affine_map, compute_range, emit_index, is_affine, pick_symbol

# Emits a loop's body, given its carried values, and returns their next values.
type LoopBody = Callable[[list[SSAValue]], Sequence[SSAValue]]


@dataclass(frozen=True)
class LoopBounds:
    """A loop from the maximum of `lower` to the minimum of `upper`."""

    lower: Subscripts
    upper: Subscripts
    step: int = 1

    def make_counter(
        self, builder: MemoryBuilder, value: SSAValue, is_affine_loop: bool
    ) -> IndexVariable:
        """Return `value` as the counter of a loop with these bounds."""
        low = max(compute_range(builder, expr)[0] for expr in self.lower)
        high = min(compute_range(builder, expr)[1] for expr in self.upper) - 1
        if all(isinstance(expr, int) for expr in self.lower):
            high -= (high - low) % self.step
        return IndexVariable(value, low, max(low, high), is_affine_loop)


def pick_bounds(builder: MemoryBuilder, is_rectangular: bool = False) -> LoopBounds:
    """Return bounds within about `builder.extent`: strided, shifted, empty, symbolic or triangular."""
    extent = builder.extent
    bounds = LoopBounds((0,), (extent,))
    while builder.draw_fraction() < builder.config.irregular_bound_probability:
        variant = builder.draw_below(10 if builder.counters and not is_rectangular else 7)
        outer = make_dim_expr(len(builder.counters) - 1)
        if variant < 2:
            bounds = replace(bounds, step=builder.pick((2, 2, 3)))
        elif variant < 3:
            bounds = replace(bounds, lower=(builder.pick((1, 1, 2, -1)),))
        elif variant < 5:
            bounds = replace(bounds, upper=(builder.pick((extent - 1, extent - 1, 1, 0)),))
        elif variant < 6:
            bounds = replace(bounds, upper=(pick_symbol(builder, extent),))
        elif variant < 7:
            bounds = replace(bounds, lower=(pick_symbol(builder, extent - 1),))
        elif variant < 8:
            bounds = replace(bounds, lower=builder.pick(((outer,), (("+", outer, -1), 0))))
        elif variant < 9:
            bounds = replace(bounds, upper=builder.pick(((outer,), (("+", outer, 1),))))
        else:  # a tile that may be partial
            bounds = LoopBounds((outer,), (("+", outer, 2), extent))
    return bounds


def _emit_bound(builder: MemoryBuilder, name: str, exprs: Subscripts) -> SSAValue:
    if len(exprs) == 1:
        return emit_index(builder, exprs[0])
    affine_map, operands = build_affine_map(builder, exprs)
    return builder.emit_op(name, operands, INDEX, f"map = {affine_map}")


def emit_scf_bounds(builder: MemoryBuilder, bounds: Sequence[LoopBounds]) -> list[SSAValue]:
    """Return the lower bounds, upper bounds and steps of `bounds` as operands of an `scf` loop."""
    return [
        *[_emit_bound(builder, "affine.max", each.lower) for each in bounds],
        *[_emit_bound(builder, "affine.min", each.upper) for each in bounds],
        *[builder.get_index_constant(each.step) for each in bounds],
    ]


def emit_loop(
    builder: MemoryBuilder,
    bounds: LoopBounds,
    is_affine_loop: bool,
    body: LoopBody,
    initial: Sequence[SSAValue] = (),
) -> list[SSAValue]:
    """Emit an `affine.for` or an `scf.for` that carries `initial`, and return its results."""
    is_affine_loop = is_affine_loop and is_affine(builder, bounds.lower + bounds.upper)
    if is_affine_loop:
        lower_map, lower_operands = build_affine_map(builder, bounds.lower)
        upper_map, upper_operands = build_affine_map(builder, bounds.upper)
        dialect, operands = "affine", lower_operands + upper_operands
        counts = format_segment_sizes(len(lower_operands), len(upper_operands), len(initial))
        properties = (
            f"lowerBoundMap = {lower_map}, operandSegmentSizes = {counts}, "
            f"step = {bounds.step} : index, upperBoundMap = {upper_map}"
        )
    else:
        dialect, operands, properties = "scf", emit_scf_bounds(builder, [bounds]), ""
    types = [value.type for value in initial]
    for value in initial:
        value.is_used = True
    with builder.open_region([INDEX, *types]) as (region, (counter, *carried)):
        builder.counters.append(bounds.make_counter(builder, counter, is_affine_loop))
        results = body(carried)
        builder.free_buffers()
        builder.emit_variadic_op(f"{dialect}.yield", results)
    return builder.emit_variadic_op(
        f"{dialect}.for", [*operands, *initial], types, properties, [region]
    )
