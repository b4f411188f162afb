"""Reductions for transform scripts."""

from collections.abc import Iterator
from functools import partial

from ....reference.ir.attributes import format_array_attribute, format_boolean, format_dense_array
from ....reference.ir.editing import collect_uses, replace_op, rewrite_ops, substitute_operands
from ....reference.ir.ops import Op, is_terminator
from ..registry import Edit, Scope, register_edits, register_pass
from ..simplify import make_attribute_edits


def _is_empty_pattern_set(op: Op) -> bool:
    return op.name == "transform.apply_patterns" and not any(b.ops for b in op.regions[0])


def _drop_no_ops(sequence: Op) -> Op:
    """`sequence` without empty `apply_patterns` ops and unused matches."""
    sequence = rewrite_ops(sequence, lambda op: [] if _is_empty_pattern_set(op) else None)
    used = set(collect_uses(sequence))
    return rewrite_ops(
        sequence,
        lambda op: [] if op.name.endswith(".match") and used.isdisjoint(op.results) else None,
    )


@register_pass(Scope.MODULE)
def drop_script_ops(module: Op) -> Iterator[Op]:
    """Remove one op of a transform script. Its first operand replaces its results."""
    for sequence in module.walk():
        if sequence.name in ("transform.named_sequence", "transform.sequence"):
            for op in sequence.walk()[1:]:
                if not is_terminator(op) and (op.operands or not op.results):
                    names = dict.fromkeys(op.results, op.operands[0]) if op.results else {}
                    edited = substitute_operands(replace_op(sequence, op, []), names)
                    yield replace_op(module, sequence, [_drop_no_ops(edited)])


@register_edits
def generate_edits(module: Op) -> Iterator[Edit]:
    """Edits that each remove one unit attribute of the transform ops."""
    ops = [op for op in module.walk() if op.name.startswith("transform.")]
    names = [name for op in ops for name, text in op.sig.texts.items() if not text]
    return make_attribute_edits(dict.fromkeys(names))


def _drop_loop_from_op(op: Op, loop: int, loop_count: int) -> list[Op] | None:
    if not op.name.startswith("transform.structured."):
        return None
    attrs = op.sig.attrs
    changes: dict[str, str | None] = {}
    dropped_handle_count = 0
    for name, text in op.sig.texts.items():
        format_list = (
            partial(format_dense_array, element=text[6:].partition(":")[0].rstrip(">"))
            if text.startswith("array<")
            else format_array_attribute
        )
        if name == "dimension":
            changes[name] = f"{attrs[name] - (attrs[name] > loop)} : i64"
        elif name.endswith("interchange") or name == "padding_dimensions":
            changes[name] = format_list([d - (d > loop) for d in attrs[name] if d != loop])
        elif name == "static_pad_to_multiple_of":
            pairs = zip(attrs[name], attrs["padding_dimensions"] or (), strict=False)
            changes[name] = format_list([size for size, d in pairs if d != loop])
        elif (
            name.endswith(("sizes", "threads"))
            and isinstance(sizes := attrs[name], tuple)
            and len(sizes) == loop_count
        ):
            kept = sizes[:loop] + sizes[loop + 1 :]
            changes[name] = format_list(map(format_boolean, kept) if "scalable" in name else kept)
            has_loop_handles = op.name.endswith(("tile_using_for", "fuse"))
            dropped_handle_count += has_loop_handles and "scalable" not in name and sizes[loop] != 0
    result_count = len(op.results) - dropped_handle_count
    if dropped_handle_count and result_count <= 1:  # no loop is tiled any more
        return []
    sig = op.sig.replace_attributes(**changes).replace_types(op.sig.ins, op.sig.outs[:result_count])
    return [Op(sig, op.results[:result_count], op.operands, op.regions)]


def drop_loop_from_script(module: Op, loop: int, loop_count: int) -> Op:
    """Update the script's loop indices and sizes for a payload op that lost `loop` of `loop_count`."""
    return rewrite_ops(module, partial(_drop_loop_from_op, loop=loop, loop_count=loop_count))
