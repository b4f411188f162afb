"""Programs that end in one structured op, and scripts that transform that op in several steps."""

from collections.abc import Callable, Sequence

from ...reference.dialects.linalg import STRUCTURES
from ...reference.ir.types import I1, I32
from ..builder import Builder, OpGenerator, SSAValue, TransformTarget
from ..choices import Choices
from ..ops import linalg
from ..registry import ProgramSpec, ScenarioConfig, run_script
from ..transform_ops import (
    HANDLE,
    format_generic_step,
    format_get_producer,
    format_handle_types,
    format_match,
)
from .linalg import STRUCTURED_GROUPS, pick_tensor_config


class ScriptBuilder:
    """A transform script under construction. `handle` refers to the current form of its target."""

    def __init__(self, builder: Builder) -> None:
        self.builder, self.step_count = builder, 0
        target = builder.context.target
        assert target is not None
        self.op, self.sizes = target.op, list(target.sizes)
        self.reductions = STRUCTURES[self.op.sig].reductions
        self.handle, self.text = "%op", format_match("%op", self.op.name)
        if sum(op.name == self.op.name for op in builder.ops) > 1:
            self.text = format_match("%return", "func.return")
            self.text += format_get_producer("%op", "%return", 0)

    def add_step(
        self, name: str, arguments: str = "", result_count: int = 1, operand: str = ""
    ) -> list[str]:
        """Append `transform.<name>` in custom form, and return its `result_count` handles.

        The step applies to the target, which becomes its first result, unless `operand` is given.
        """
        self.step_count += 1
        names = [f"%h{self.step_count}_{i}" for i in range(result_count)]
        self.text += (
            f"  {', '.join(names)} = transform.{name} {operand or self.handle} "
            f"{arguments} : {format_handle_types(1)} -> "
            f"{format_handle_types(result_count) if result_count > 1 else HANDLE}\n"
        )
        self.handle = self.handle if operand else names[0]
        return names

    def add_generic_step(self, name: str, properties: str, result_count: int) -> None:
        """Append `transform.<name>` in generic form. The target becomes its first result."""
        self.step_count += 1
        self.text += format_generic_step(
            name, self.handle, properties, result_count, f"%h{self.step_count}"
        )
        self.handle = f"%h{self.step_count}#0"

    def pick_tile_sizes(
        self, loops: Sequence[int] | None = None, tile_all_loops: bool = False
    ) -> list[int]:
        """Return a size for each loop. Some of `loops` get a nonzero one, or all of them do."""
        builder, tiled_loops = self.builder, range(len(self.sizes)) if loops is None else loops
        sizes = [
            builder.pick((2, 3, 1, 4, 2))
            if i in tiled_loops and (tile_all_loops or builder.draw_bool(0.55))
            else 0
            for i in range(len(self.sizes))
        ]
        if tiled_loops and not any(sizes):
            sizes[builder.pick(tiled_loops)] = 2
        return sizes

    def tile_target(self, tile_all_loops: bool = False) -> tuple[list[int], list[str]]:
        """Tile the target with `scf.for` loops, and return the sizes and the loops' handles."""
        sizes = self.pick_tile_sizes(tile_all_loops=tile_all_loops)
        order = (
            f" interchange = {self.builder.draw_permutation(len(sizes))}"
            if len(sizes) > 1 and self.builder.draw_bool(0.2)
            else ""
        )
        count = len(sizes) - sizes.count(0)
        loops = self.add_step("structured.tile_using_for", f"tile_sizes {sizes}{order}", 1 + count)[
            1:
        ]
        return sizes, loops

    @property
    def parallel_loops(self) -> list[int]:
        """The indices of the target's loops that are not reductions."""
        return [loop for loop in range(len(self.sizes)) if loop not in self.reductions]


def configure_script_scenario(
    choices: Choices,
    features: frozenset[str],
    target_generators: Sequence[OpGenerator],
    write_steps: Callable[[ScriptBuilder], None],
    max_producers: int = 2,
    dim_sizes: Sequence[int] = (),
) -> ScenarioConfig:
    """Return programs of one op from `target_generators`, and scripts that `write_steps` builds.

    Up to `max_producers` other ops precede the target. `dim_sizes` overrides the random sizes.
    """
    config = pick_tensor_config(choices, features)
    config.ranks = [rank for rank in config.ranks if rank]
    config.integer_types = [I32] if config.integer_types == [I1] else config.integer_types
    config.dim_sizes = dim_sizes or config.dim_sizes

    def generate_body(builder: Builder) -> list[SSAValue]:
        builder.generate_ops(builder.draw_between(0, max_producers))
        target = _generate_target(builder, target_generators)
        result_count = [v for v in builder.pool if v.op is target.op]
        return result_count + [v for v in builder.pool if not v.is_used and v not in result_count]

    def write_script(builder: Builder) -> str:
        script = ScriptBuilder(builder)
        write_steps(script)
        return script.text

    groups = {**STRUCTURED_GROUPS, "tensor": 1, "packing": 1}
    return ScenarioConfig(
        run_script(write_script), ProgramSpec(config, groups, generate_body=generate_body)
    )


def _generate_target(builder: Builder, generators: Sequence[OpGenerator]) -> TransformTarget:
    """Run `generators` until one emits a structured op with at least one loop."""

    def get_target() -> TransformTarget | None:
        target = builder.context.target
        return target if target and target.sizes else None

    builder.context.target, failure_count = None, 0
    while (target := get_target()) is None:
        builder.pick(generators)(builder)
        if get_target() is None:
            builder.create_value(builder.pick_shaped_type(min_rank=1))
            failure_count += 1
            if failure_count > 2:
                linalg.generate_reduction_generic(builder)
    return target
