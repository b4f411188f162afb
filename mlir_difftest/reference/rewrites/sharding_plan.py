"""Sharding propagation: choosing how each op's loops are split, and annotating accordingly."""

from collections.abc import Iterable, Sequence
from itertools import repeat

from ..dialects.iteration_space import IterationSpace, get_iteration_space
from ..dialects.shard_annotations import collect_grids, get_annotations, is_annotated, is_for_users
from ..dialects.shard_names import ANNOTATIONS, PROPAGATION, SHARDING_OPS, get_dialect_names
from ..dialects.sharding import UNSPLIT, Sharding, Split, make_annotation_signatures
from ..errors import Declined
from ..ir.editing import collect_uses, generate_fresh_names, substitute_operands
from ..ir.ops import Name, Op, collect_functions, collect_symbols
from ..ir.types import Type
from .registry import make_function_pass, register_rewrite

# The combining kinds that have a collective, with its reduction kind.
COLLECTIVE_KINDS = {
    "add": "sum", "mul": "product", "maxsi": "max", "minsi": "min", "maximumf": "max",
    "minimumf": "min", "and": "bitwise_and", "or": "bitwise_or", "xor": "bitwise_xor",
}  # fmt: skip


def assign_loop_splits(
    op: Op, loops: IterationSpace, constraints: Iterable[tuple[int, Sharding | None]]
) -> dict[int, Split]:
    """Choose a split per loop. Each of `constraints` is a tensor's index and its requested sharding;
    earlier ones take priority."""
    has_collective = loops.kinds and all(kind in COLLECTIVE_KINDS for kind in loops.kinds)
    assignment = dict.fromkeys(
        [*loops.indexed, *(() if has_collective else loops.reductions)], UNSPLIT
    )
    used_axes: set[int] = set()
    for index, sharding in constraints:
        dims = loops.tensors[index]
        for loop, split in zip(dims, sharding.dims(len(dims)), strict=False) if sharding else ():
            if loop is not None and loop not in assignment and used_axes.isdisjoint(split.axes):
                used_axes.update(split.axes)
                # A reduction would count halo elements twice, so an op with one gets no halos.
                assignment[loop] = Split(split.axes) if loops.reductions or split.offsets else split
    if any(assignment.get(loop, UNSPLIT).axes for loop in loops.ambiguous):
        raise Declined(f"{op.name} is split along a dynamic dim that may be a broadcast")
    return assignment


class ShardingPlan:
    """The sharding of every value where it is defined, and of every operand where it is used."""

    def __init__(self, function: Op, module: Op) -> None:
        self.annotations = annotations = get_annotations(
            function, collect_grids(collect_symbols(module))
        )
        annotation_ops = annotations.all
        shardings = [annotations.sharding(op) for op in annotation_ops]
        grids = {sharding and sharding.grid for sharding in shardings}
        if (
            len(grids) != 1
            or any(not s or s.partial for s in shardings)
            or len(function.regions[0]) > 1
        ):
            raise Declined("only complete shardings of one block on one grid are reimplemented")
        if not set(function.body.ops).issuperset(annotation_ops):
            raise Declined("an annotation is inside a region")
        self.grid = grids.pop() or ""
        self.shape, self.dialect_names = (
            annotations.grids[self.grid],
            get_dialect_names(annotation_ops[0]),
        )
        self.replicated = Sharding(self.grid)
        self.requested: dict[Name, Sharding] = {}
        self.value_shardings: dict[Name, Sharding] = {}
        self.operand_shardings: dict[Op, list[Sharding]] = {}
        self.assignments: dict[Op, dict[int, Split]] = {}
        ops = [op for op in function.body.ops[:-1] if op.sig.name not in SHARDING_OPS]
        for op in reversed(ops):
            if op.sig.name not in ANNOTATIONS and (loops := get_iteration_space(op)) is not None:
                self._propagate_backward(op, loops)
        for name in function.body.names:
            self.value_shardings[name] = self._get_annotated_sharding(name) or self.requested.get(
                name, self.replicated
            )
        for op in ops:
            if op.sig.name in ANNOTATIONS:
                self.value_shardings[op.results[0]] = annotations.sharding(op) or self.replicated
            else:
                self._choose_shardings(op)

    def _get_annotated_sharding(self, value: Name) -> Sharding | None:
        """The sharding annotated on `value`, preferring one without `annotate_for_users`."""
        annotation_ops = sorted(self.annotations.get_annotations_on(value), key=is_for_users)
        return self.annotations.sharding(annotation_ops[0]) if annotation_ops else None

    def _get_result_constraints(self, op: Op) -> list[tuple[int, Sharding | None]]:
        return [
            (len(op.operands) + i, self._get_annotated_sharding(n) or self.requested.get(n))
            for i, n in enumerate(op.results)
        ]

    def _propagate_backward(self, op: Op, loops: IterationSpace) -> None:
        """Derive the operands' requested shardings from those of the results."""
        constraints = self._get_result_constraints(op)
        if any(sharding for _, sharding in constraints):
            assignment = assign_loop_splits(op, loops, constraints)
            for index, name in enumerate(op.operands):
                self.requested[name] = loops.sharding(index, self.grid, assignment)

    def _choose_shardings(self, op: Op) -> None:
        loops, count = get_iteration_space(op), len(op.operands)
        if loops is None:
            shardings = [self.replicated] * (count + len(op.results))
        else:
            constraints = [
                *self._get_result_constraints(op),
                *enumerate(self.value_shardings[name] for name in op.operands),
            ]
            assignment = self.assignments[op] = assign_loop_splits(op, loops, constraints)
            shardings = [
                loops.sharding(i, self.grid, assignment) for i in range(len(loops.tensors))
            ]
        if op.regions and any(
            name in self.value_shardings and self.value_shardings[name].axes
            for name in set(collect_uses(op)) - set(op.operands)
        ):
            raise Declined(f"the body of {op.name} uses a split tensor")
        self.operand_shardings[op] = shardings[:count]
        self.value_shardings.update(zip(op.results, shardings[count:], strict=True))


def has_annotations(module: Op) -> bool:
    return any(map(is_annotated, collect_functions(module).values()))


def _get_argument_shardings(module: Op) -> tuple[object, ...]:
    """The shardings that an output gives to the functions' arguments."""
    grids = collect_grids(collect_symbols(module))
    annotations = [
        get_annotations(function, grids) for function in collect_functions(module).values()
    ]
    return tuple(
        n.sharding(a)
        for n in annotations
        for name in n.function.body.names
        for a in n.get_annotations_on(name)[:1]
    )


@register_rewrite(PROPAGATION, has_annotations, _get_argument_shardings)
@make_function_pass
def propagate_shardings(function: Op, module: Op, options: str) -> Op:
    """Annotate every tensor at its definition, and with `annotate_for_users` at each use."""
    if not is_annotated(function):
        return function
    plan, names = ShardingPlan(function, module), generate_fresh_names(function)
    ops, latest = list[Op](), dict[Name, Name]()

    def annotate_value(value: Name, type_: Type, sharding: Sharding, is_for_users: bool) -> Name:
        if type_.kind != "tensor":
            return value
        sharding_signature, dynamic, sig = make_annotation_signatures(
            plan.dialect_names, sharding, type_, is_for_users
        )
        handle, result = next(names), next(names)
        ops.append(Op(sharding_signature, [handle], dynamic))
        ops.append(Op(sig, [result], [latest.get(value, value), handle]))
        return result

    def annotate_definitions(values: Sequence[Name], types: Sequence[Type]) -> None:
        for name, type_ in zip(values, types, strict=True):
            latest[name] = annotate_value(name, type_, plan.value_shardings[name], False)

    def annotate_operands(op: Op, shardings: Iterable[Sharding]) -> None:
        operands = [*map(annotate_value, op.operands, op.sig.ins, shardings, repeat(True))]
        ops.append(Op(op.sig, op.results, operands, substitute_operands(op, latest).regions))

    # Constants come first, since a sharding may take its sizes from them.
    *body, return_op = sorted(
        function.body.ops, key=lambda op: op.name != "arith.constant" or bool(op.sig.out.rank)
    )
    constants = [
        op
        for op in body
        if op.name == "arith.constant" and not op.sig.out.rank and op.sig.out.is_scalar
    ]
    ops += constants
    annotate_definitions(function.body.names, function.body.types)
    for op in body:
        if op.name in ANNOTATIONS:
            latest[op.results[0]] = latest[op.operands[0]]
        elif op.name not in SHARDING_OPS and op not in constants:
            annotate_operands(op, plan.operand_shardings[op])
            annotate_definitions(op.results, op.sig.outs)
    annotate_operands(return_op, map(plan.value_shardings.__getitem__, return_op.operands))
    return function.replace_ops(ops)
