"""Rewriting an elementwise `linalg.generic` as the named op or `linalg.elementwise`."""

from collections.abc import Iterator
from dataclasses import replace

from ..dialects.linalg import ELEMENTWISE, STRUCTURES
from ..ir.affine import AffineMap
from ..ir.attributes import format_array_attribute, format_entries, format_segment_sizes
from ..ir.editing import collect_definitions, drop_dead_ops, generate_fresh_names, rewrite_ops
from ..ir.ops import Block, Name, Op, make_signature
from ..ir.types import I1, make_tensor_type
from ..values.literals import LITERALS
from .registry import make_function_pass, register_rewrite

_NAMED_OPS = {op: name for name, ops in ELEMENTWISE.items() for op in ops if op} | {
    "arith.select": "select"
}
_ONLY_AS_KIND = {"arith.maxui": "max_unsigned", "arith.minui": "min_unsigned"}
_KINDS = {"max": "max_signed", "min": "min_signed"}
_SPECIALIZED_OPS = {
    f"linalg.{name}" for name in (*_NAMED_OPS.values(), "square", "reciprocal", "elementwise")
}


def _is_one(op: Op | None) -> bool:
    return (
        op is not None
        and op.name == "arith.constant"
        and LITERALS[op.sig.texts["value"]].item(0) == 1
    )


def _match_payload(
    payload: Op, arguments: list[Name], producers: dict[Name, Op]
) -> tuple[str, list[Name]] | None:
    """The named op's kind, and its inputs in order: block arguments, or one captured scalar."""
    operands, kind = (
        list(payload.operands),
        _NAMED_OPS.get(payload.name) or _ONLY_AS_KIND.get(payload.name),
    )
    # On `i1` the named ops are logical, not arithmetic.
    if kind is None or (payload.sig.out is I1 and kind != "select"):
        return None
    if payload.name == "arith.mulf" and len(arguments) == 1 and operands == arguments * 2:
        return "square", arguments
    if (
        payload.name == "arith.divf"
        and operands[1:] == arguments
        and _is_one(producers.get(operands[0]))
    ):
        return "reciprocal", arguments
    if kind == "select":
        if operands[0] != arguments[0]:
            return None
        values, expected = operands[1:], arguments[1:]
    else:
        values, expected = operands, arguments
    used_arguments = [name for name in values if name in arguments]
    captures_scalar = used_arguments == expected and len(used_arguments) == 1 and len(values) == 2
    return (kind, operands) if captures_scalar or sorted(values) == sorted(expected) else None


def _specialize_op(
    op: Op, producers: dict[Name, Op], names: Iterator[Name], use_named_op: bool
) -> list[Op] | None:
    structure, body = STRUCTURES[op.sig], op.body
    input_count, (*payloads, yield_op) = structure.inputs, body.ops
    if structure.reductions or len(op.results) != 1 or len(payloads) != 1 or not input_count:
        return None
    (payload,), init = payloads, body.names[-1]
    if list(yield_op.operands) != list(payload.results) or init in payload.operands:
        return None
    if (
        any(t.kind != "tensor" for t in op.sig.ins)
        or len(structure.maps[-1].projected or ()) != structure.loops
    ):
        return None
    arguments = list(body.names[:input_count])
    match = _match_payload(payload, arguments, producers)
    if match is None or any(indexing.projected is None for indexing in structure.maps):
        return None
    kind, order = match
    setup_ops, inputs = [], []
    for name in order:
        if name in arguments:
            index = arguments.index(name)
            inputs.append((op.operands[index], op.sig.ins[index], structure.maps[index]))
        else:
            scalar = payload.sig.ins[payload.operands.index(name)]
            boxed = make_signature(
                "tensor.from_elements", (scalar,), (make_tensor_type((), scalar),)
            )
            setup_ops.append(Op(boxed, [next(names)], [name]))
            inputs.append((setup_ops[-1].results[0], boxed.out, AffineMap(structure.loops, ())))
    operands, types, maps = zip(
        *inputs, (op.operands[-1], op.sig.ins[-1], structure.maps[-1]), strict=True
    )
    properties = {"operandSegmentSizes": format_segment_sizes(len(order), 1)}
    name = f"linalg.{kind}"
    if not use_named_op or len(set(maps)) > 1 or payload.name in _ONLY_AS_KIND:
        name = "linalg.elementwise"
        properties["kind"] = f"#linalg.elementwise_kind<{_KINDS.get(kind, kind)}>"
        properties["indexing_maps"] = format_array_attribute(maps)
    renamed = {old: next(names) for old in order}
    inner = replace(payload, operands=[renamed.get(n, n) for n in payload.operands])
    block = Block([*renamed.values(), init], [t.element for t in types], [inner, yield_op])
    return [
        *setup_ops,
        Op(
            make_signature(name, types, op.sig.outs, format_entries(properties)),
            op.results,
            operands,
            [[block]],
        ),
    ]


def _has_generic(module: Op) -> bool:
    return any(op.name == "linalg.generic" and len(op.body.ops) == 2 for op in module.walk())


def _count_specialized_ops(module: Op) -> int:
    return sum(op.name in _SPECIALIZED_OPS for op in module.walk())


@register_rewrite("linalg-specialize-generic-ops", _has_generic, _count_specialized_ops)
@make_function_pass
def specialize_function(function: Op, module: Op, options: str) -> Op:
    """With the option `emit-category-ops`, the result is always `linalg.elementwise`."""
    producers, names, use_named_op = (
        collect_definitions(function),
        generate_fresh_names(function),
        "category" not in options,
    )
    changed = rewrite_ops(
        function,
        lambda op: (
            _specialize_op(op, producers, names, use_named_op)
            if op.name == "linalg.generic" and op.results
            else None
        ),
    )
    return drop_dead_ops(changed)
