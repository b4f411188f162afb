"""Reductions for the `linalg` dialect."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ....reference.dialects.affine_maps import map_leaves
from ....reference.dialects.linalg import STRUCTURED_OPS, STRUCTURES, find_combiners
from ....reference.ir.affine import AffineMap, Expr, collect_dims
from ....reference.ir.attributes import format_array_attribute, format_segment_sizes
from ....reference.ir.editing import (
    collect_uses,
    generate_fresh_names,
    replace_op,
    substitute_operands,
)
from ....reference.ir.ops import (
    Block,
    Name,
    Op,
    Signature,
    collect_functions,
    make_result_names,
    make_signature,
)
from ....reference.ir.scanning import split_commas
from ....reference.values.reductions import KIND_OF_OP, get_combining_op
from ..registry import (
    Edit,
    Scope,
    register_edits,
    register_invariant,
    register_pass,
    register_penalty,
)
from ..simplify import make_signature_edit
from ..structure import rebuild_function
from .transform import drop_loop_from_script

_OPS_WITH_CUSTOM_BODY = ("linalg.generic", "linalg.map", "linalg.reduce")


def _is_tensor_generic(op: Op) -> bool:
    return op.name == "linalg.generic" and bool(op.results)


def _keep_operands(op: Op, indices: Sequence[int]) -> Op:
    """The generic `op` with only the operands at `indices`, and the results of those inits."""
    input_count, body = len(op.groups()[0]), op.body
    outputs = [i - input_count for i in indices if i >= input_count]
    result_types = [op.sig.outs[i] for i in outputs] if op.results else []
    sig = op.sig.replace_types([op.sig.ins[i] for i in indices], result_types)
    sig = sig.replace_attributes(
        indexing_maps=format_array_attribute(op.sig.attrs["indexing_maps"][i] for i in indices),
        operandSegmentSizes=format_segment_sizes(len(indices) - len(outputs), len(outputs)),
    )
    *body_ops, old_yield = body.ops
    new_yield = Op(
        make_signature(old_yield.name, tuple(old_yield.sig.ins[i] for i in outputs)),
        (),
        [old_yield.operands[i] for i in outputs],
    )
    block = Block(
        [body.names[i] for i in indices], [body.types[i] for i in indices], [*body_ops, new_yield]
    )
    results = make_result_names(op.results[0].partition("#")[0], len(outputs)) if op.results else []
    return Op(sig, results, [op.operands[i] for i in indices], [[block]])


@register_pass(Scope.SINGLE_BLOCK)
def drop_unused_operands(function: Op) -> Iterator[Op]:
    """Remove a generic's input that its body ignores, or an init whose result is unused."""
    used = set(collect_uses(function))
    for op in [op for op in function.walk() if op.name == "linalg.generic"]:
        input_count = len(op.groups()[0])
        for index, argument in enumerate(op.body.names):
            result = (
                op.results[index - input_count] if op.results and index >= input_count else None
            )
            is_only_init = index == input_count == len(op.operands) - 1
            if (result or argument) in used or is_only_init:
                continue
            smaller = _keep_operands(op, [i for i in range(len(op.operands)) if i != index])
            kept_results = [name for name in op.results if name != result]
            names = dict(zip(kept_results, smaller.results, strict=True))
            yield rebuild_function(substitute_operands(replace_op(function, op, [smaller]), names))


def _project_input(op: Op, index: int, operand: Name) -> Op | None:
    """The generic `op` with `operand` as input `index`, indexed by the first loop of each of the old
    index expressions. None if the size of one of those loops is unknown."""
    maps, types = list(STRUCTURES[op.sig].maps), list(op.sig.ins)
    sizes = {
        loop: size
        for indexing, type_ in zip(maps, types, strict=True)
        for loop, size in zip(indexing.positions, type_.shape, strict=False)
    }
    loops = dict.fromkeys(min(dims) for expr in maps[index].results if (dims := collect_dims(expr)))
    if not loops.keys() <= sizes.keys():
        return None
    maps[index] = AffineMap.make_projection(maps[index].dims, loops)
    types[index] = types[index].with_shape(sizes[loop] for loop in loops)
    operands = [operand if i == index else name for i, name in enumerate(op.operands)]
    sig = op.sig.replace_types(types, op.sig.outs).replace_attributes(
        indexing_maps=format_array_attribute(maps)
    )
    return replace(op, sig=sig, operands=operands)


@register_pass(Scope.SINGLE_BLOCK)
def simplify_indexing_maps(function: Op) -> Iterator[Op]:
    """Replace a generic's input that has computed or constant indices with a new argument."""
    for op in filter(_is_tensor_generic, function.walk()):
        structure = STRUCTURES[op.sig]
        for index, indexing in enumerate(structure.maps[: structure.inputs]):
            if indexing.projected is None and (
                simpler := _project_input(op, index, next(generate_fresh_names(function)))
            ):
                yield rebuild_function(replace_op(function, op, [simpler]))


@register_penalty
def count_degenerate_reductions(module: Op) -> int:
    """The reductions whose bodies do not combine a term with the accumulator. They can fail as real
    reductions do, but make unconvincing reproducers."""
    return sum(
        bool(STRUCTURES[op.sig].reductions) and find_combiners(op.body, len(op.results)) is None
        for op in module.walk()
        if op.name in ("linalg.generic", "linalg.reduce") and op.results
    )


def _describe_body_op(op: Op) -> str:
    """`andi` and `ori` stand for the product and sum of `i1` only, so their type is included."""
    return f"{op.name} {op.sig.out}" if op.name in ("arith.andi", "arith.ori") else op.name


@register_invariant
def collect_named_op_bodies(module: Op) -> set[tuple[str, ...]]:
    """The bodies of the named ops. The verifier accepts any body, but only one matches the name."""
    named = [
        op
        for op in module.walk()
        if op.name in STRUCTURED_OPS and op.name not in _OPS_WITH_CUSTOM_BODY
    ]
    return {tuple(map(_describe_body_op, op.walk())) for op in named}


def _replace_with_addition(name: str, sig: Signature) -> Signature:
    return (
        make_signature(get_combining_op("add", sig.out), sig.ins, sig.outs)
        if sig.name == name
        else sig
    )


@register_edits
def generate_edits(module: Op) -> Iterator[Edit]:
    """Edits that each replace one kind of combining op with addition."""
    names = dict.fromkeys(op.name for op in module.walk())
    if not STRUCTURED_OPS.isdisjoint(names):
        for name in filter(KIND_OF_OP.__contains__, names):
            yield make_signature_edit(partial(_replace_with_addition, name))


def _drop_dim(expr: Expr, loop: int) -> Expr:
    """`expr` with `loop` fixed at 0 and the later loops renumbered. MLIR parses `0 + d0` as `d0`,
    which determines that loop's size, so the result is folded in the same way."""

    def renumber_dim(leaf: Any) -> Expr:
        return 0 if leaf[1] == loop else ("d", leaf[1] - (leaf[1] > loop))

    return map_leaves(renumber_dim, expr)


def _drop_loop(op: Op, loop: int) -> Op | None:
    """The generic `op` without `loop`, on new operands. None if its body reads a shifted index."""
    if any(inner.sig.attrs["dim"] >= loop for inner in op.walk() if inner.name == "linalg.index"):
        return None
    maps, types = [], []
    for indexing, type_ in zip(STRUCTURES[op.sig].maps, op.sig.ins, strict=True):
        axes = [axis for axis, expr in enumerate(indexing.results) if collect_dims(expr) != {loop}]
        results = tuple(_drop_dim(indexing.results[axis], loop) for axis in axes)
        maps.append(AffineMap(indexing.dims - 1, results))
        types.append(type_.with_shape(type_.shape[axis] for axis in axes) if type_.rank else type_)
    iterators = split_commas(op.sig.texts["iterator_types"][1:-1])
    sig = op.sig.replace_types(types, types[-len(op.results) :]).replace_attributes(
        indexing_maps=format_array_attribute(maps),
        iterator_types=format_array_attribute(iterators[:loop] + iterators[loop + 1 :]),
    )
    return replace(op, sig=sig, operands=[f"%in{i}" for i in range(len(types))])


@register_pass(Scope.SIMPLIFY_MODULE)
def drop_loops(module: Op) -> Iterator[Op]:
    """Remove one loop of a generic that is the last op of a single-block function."""
    for function in collect_functions(module).values():
        if len(function.regions[0]) > 1 or len(function.body.ops) < 2:
            continue
        *preceding, op, _ = function.body.ops
        if not _is_tensor_generic(op) or (loop_count := STRUCTURES[op.sig].loops) < 2:
            continue
        for loop in range(loop_count):
            if (smaller := _drop_loop(op, loop)) is not None:
                return_op = Op(make_signature("func.return", smaller.sig.outs), (), smaller.results)
                edited = rebuild_function(function.replace_ops([*preceding, smaller, return_op]))
                yield drop_loop_from_script(
                    replace_op(module, function, [edited]), loop, loop_count
                )
