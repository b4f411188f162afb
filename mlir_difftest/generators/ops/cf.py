"""The op generator for unstructured control flow."""

from collections.abc import Sequence

from ...reference.ir.attributes import format_segment_sizes
from ...reference.ir.ops import Block, Op, make_signature
from ...reference.ir.types import I1, I32, Type
from ..builder import Builder, SSAValue
from ..registry import op_generator
from . import arith
from .scf import emit_next_values, pick_carried_values, pick_condition


class _ControlFlowGraph:
    """The blocks of a region under construction.

    Each block takes arguments of all `types`, or of only the first. The first argument counts
    the back edges taken, which limits an execution to two of them.
    """

    def __init__(self, builder: Builder, types: Sequence[Type]) -> None:
        self.builder = builder
        self.types = [
            types[: builder.pick((len(types), len(types), 1))]
            for _ in range(builder.draw_between(3, 6))
        ]
        self.condition, self.selector = pick_condition(builder), builder.pick_value(I32, 0.3)

    def _pick_successor_operands(self, target: int, values: Sequence[SSAValue]) -> list[SSAValue]:
        builder = self.builder
        types_and_values = zip(self.types[target][1:], [*values[1:], None, None], strict=False)
        return [
            values[0],
            *(
                v if v and builder.draw_bool(0.6) else builder.pick_value(t, 0.8)
                for t, v in types_and_values
            ),
        ]

    def _emit_branch(
        self, name: str, operands: list[SSAValue], targets: list[int], properties: str
    ) -> None:
        labels = f"[{', '.join(f'^bb{target}' for target in targets)}]"
        sig = make_signature(name, tuple(v.type for v in operands), (), properties, "", labels)
        self.builder.ops.append(Op(sig, (), [v.name for v in operands]))

    def emit_terminator(self, block_index: int, values: list[SSAValue]) -> None:
        """End block `block_index` with a branch that forwards some of `values`."""
        builder, random_fraction = self.builder, self.builder.draw_fraction()
        targets = [
            block_index + 1,
            *(builder.draw_between(block_index + 1, len(self.types) - 1) for _ in range(2)),
        ]
        if random_fraction < 0.35:
            target = builder.pick(targets) if builder.draw_bool(0.15) else block_index + 1
            self._emit_branch("cf.br", self._pick_successor_operands(target, values), [target], "")
            return
        if random_fraction > 0.88 and block_index:
            condition = builder.emit_op(
                "arith.cmpi", [values[0], builder.emit_number(2, I32)], I1, "predicate = 2 : i64"
            )
            values[0] = arith.emit_binary(
                builder, "arith.addi", values[0], builder.emit_number(1, I32)
            )
            targets = [builder.draw_between(1, block_index), block_index + 1]
        elif random_fraction > 0.55:
            condition = self.condition if builder.draw_bool(0.6) else pick_condition(builder)
            targets = builder.sample(targets[:2], 2)
        else:
            condition = (
                self.selector
                if builder.draw_bool(0.7)
                else builder.emit_number(builder.draw_below(3), I32)
            )
            targets = builder.sample(targets[: builder.draw_between(2, 3)], 3)
        successor_operands = [self._pick_successor_operands(target, values) for target in targets]
        first_count, *counts = map(len, successor_operands)
        properties = f"operandSegmentSizes = {format_segment_sizes(1, first_count, sum(counts))}"
        if condition.type is I32:
            case_values = builder.sample((0, 1, -1 if builder.draw_bool(0.1) else 2), len(counts))
            cases = f"dense<{case_values}> : vector<{len(counts)}xi32>"
            properties = f"case_operand_segments = {format_segment_sizes(*counts)}, case_values = {cases}, {properties}"
        operands = [condition, *(value for each in successor_operands for value in each)]
        self._emit_branch(
            "cf.cond_br" if condition.type is I1 else "cf.switch", operands, targets, properties
        )


@op_generator("branches", 4)
def generate_control_flow_graph(builder: Builder) -> None:
    """Generate a multi-block region. Many blocks only forward values, and some are unreachable."""
    if builder.depth:
        return
    initial = [builder.emit_number(0, I32), *pick_carried_values(builder)]
    graph, region = _ControlFlowGraph(builder, [v.type for v in initial]), list[Block]()
    for block_index, types in enumerate(graph.types):
        with builder.open_region(types if block_index else ()) as ((block,), arguments):
            values = list(arguments or initial)
            if builder.draw_bool(0.5):
                values[1:] = emit_next_values(builder, values[1:], values[:1])
            if block_index + 1 < len(graph.types):
                graph.emit_terminator(block_index, values)
            else:
                builder.emit_variadic_op("scf.yield", values)
        block.label = f"^bb{block_index}"
        region.append(block)
    builder.emit_variadic_op("scf.execute_region", [], graph.types[-1], regions=[region])
