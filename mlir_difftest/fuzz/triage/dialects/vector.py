"""The vector dialect."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from ....reference.ir.affine import AffineMap
from ....reference.ir.attributes import OPERAND, format_dense_array, format_segment_sizes
from ....reference.ir.ops import Op, Signature
from ..edit_registry import (
    ARITHMETIC_KIND_PREFIXES,
    ARITHMETIC_SUBSTITUTIONS,
    KIND_FUNCTIONS,
    Condition,
    FunctionEditor,
    OpKind,
    register_attribute_edit,
    register_edit,
)
from ..feature_registry import (
    ATTRIBUTE_FUNCTIONS,
    OPERAND_FEATURES,
    OPERAND_FUNCTIONS,
    Feature,
    make_property,
    register,
)
from .affine import list_indexing_features

MASK_OP = "vector.mask"
_POISON_INDEX = make_property("poison-index")
_FIRST_POSITION_OPERAND = {"vector.extract": 1, "vector.insert": 2}
_TRANSFERS = ("vector.transfer_read", "vector.transfer_write")
_ADD = "#vector.kind<add>"
_COMBINER_PREFIX = "combiner:"
_COMBINER_COMPLEXITY = 100  # more than that of any elementwise op
# The kinds other than `add`, in the groups that lowerings treat alike.
_COMBINER_GROUPS = {
    "mul": "product",
    "and|or": "bitwise",
    "[su]i>": "extremum",
    "f>": "float-extremum",
}

OPERAND_FEATURES.add(_POISON_INDEX)
ARITHMETIC_KIND_PREFIXES.append(_COMBINER_PREFIX)
register_attribute_edit(
    Condition.COMBINING_KIND, "kind", lambda text: _ADD if text.startswith("#vector.") else text
)


@register(KIND_FUNCTIONS, "vector")
def _list_kinds(sig: Signature) -> Iterator[OpKind]:
    """A mask is a condition, and a print only makes a value observable."""
    if sig.name not in (MASK_OP, "vector.print"):
        yield OpKind(sig.name)
    combiner = sig.texts.get("kind", "").removeprefix("#vector.kind")
    groups = (group for pattern, group in _COMBINER_GROUPS.items() if re.search(pattern, combiner))
    yield from (OpKind(_COMBINER_PREFIX + group, _COMBINER_COMPLEXITY) for group in groups)


def _substitute_combiner(op: Op, editor: FunctionEditor) -> list[Op] | None:
    """Replace a kind other than `add` by one from another group."""
    kind = op.sig.texts.get("kind", _ADD)
    if kind == _ADD or not kind.startswith("#vector."):
        return None
    extremum = "maxnumf" if op.sig.ins[0].is_float else "maxsi"
    other = extremum if kind.endswith("<mul>") else "mul"
    return [replace(op, sig=op.sig.replace_attributes(kind=f"#vector.kind<{other}>"))]


ARITHMETIC_SUBSTITUTIONS.append(_substitute_combiner)


@register(ATTRIBUTE_FUNCTIONS, "vector")
def _list_attribute_features(sig: Signature) -> Iterator[Feature]:
    yield from list_indexing_features(sig)
    if sig.texts.get("kind", _ADD) != _ADD:
        yield make_property("kind")
    if any(re.search(r"-1\b", sig.texts.get(name, "")) for name in ("static_position", "mask")):
        yield _POISON_INDEX
    if "<none>" not in sig.texts.get("fastmath", "<none>"):
        yield make_property("flags")


def _is_poison_index(producer: Op | None) -> bool:
    return producer is not None and producer.sig.texts.get("value") == "-1 : index"


@register(OPERAND_FUNCTIONS, *_FIRST_POSITION_OPERAND)
def _list_position_features(op: Op, producers: dict[str, Op]) -> list[Feature]:
    positions = op.operands[_FIRST_POSITION_OPERAND[op.name] :]
    return [_POISON_INDEX] if any(_is_poison_index(producers.get(n)) for n in positions) else []


def unwrap_mask(op: Op) -> list[Op]:
    """Return `op`, followed by the ops in its region if it is a mask."""
    return op.walk() if op.name == MASK_OP else [op]


@register_edit(Condition.MASK, MASK_OP)
def _inline_mask(op: Op, editor: FunctionEditor) -> list[Op]:
    *ops, terminator = op.body.ops
    editor.replacements.update(zip(op.results, terminator.operands, strict=True))
    return ops


@register_edit(Condition.MASK, *_TRANSFERS)
def _drop_mask_operand(op: Op, editor: FunctionEditor) -> list[Op] | None:
    *sizes, has_mask = op.sig.attrs["operandSegmentSizes"]
    if not has_mask:
        return None
    sig = op.sig.replace_types(op.sig.ins[:-1], op.sig.outs)
    sig = sig.replace_attributes(operandSegmentSizes=format_segment_sizes(*sizes, 0))
    return [replace(op, sig=sig, operands=op.operands[:-1])]


@register_edit(Condition.PERMUTATION, *_TRANSFERS)
def _use_minor_identity(op: Op, editor: FunctionEditor) -> list[Op] | None:
    old = op.sig.attrs["permutation_map"]
    if len(old.results) > old.dims:
        return None
    identity = AffineMap.make_projection(old.dims, range(old.dims - len(old.results), old.dims))
    return [replace(op, sig=op.sig.replace_attributes(permutation_map=str(identity)))]


def _replace_positions(op: Op, should_replace: Callable[[int, str | None], bool]) -> list[Op]:
    """Replace a position by 0 if `should_replace` holds for its static value and its operand."""
    first = _FIRST_POSITION_OPERAND[op.name]
    operands, remaining = list(op.operands[:first]), iter(op.operands[first:])
    positions = []
    for position in op.sig.attrs["static_position"]:
        operand = next(remaining) if position == OPERAND else None
        is_replaced = should_replace(position, operand)
        positions.append(0 if is_replaced else position)
        if operand is not None and not is_replaced:
            operands.append(operand)
    sig = op.sig.replace_types(op.sig.ins[: len(operands)], op.sig.outs)
    return [
        replace(
            op,
            sig=sig.replace_attributes(static_position=format_dense_array(positions)),
            operands=operands,
        )
    ]


@register_edit(Condition.DYNAMIC_POSITION, *_FIRST_POSITION_OPERAND)
def _make_positions_static(op: Op, editor: FunctionEditor) -> list[Op]:
    return _replace_positions(
        op,
        lambda position, operand: (
            operand is not None and not _is_poison_index(editor.definitions.get(operand))
        ),
    )


@register_edit(Condition.POISON, *_FIRST_POSITION_OPERAND)
def _replace_poison_positions(op: Op, editor: FunctionEditor) -> list[Op]:
    return _replace_positions(
        op,
        lambda position, operand: (
            position == -1 or _is_poison_index(editor.definitions.get(operand or ""))
        ),
    )


@register_edit(Condition.POISON, "vector.shuffle")
def _replace_poison_elements(op: Op, editor: FunctionEditor) -> list[Op]:
    return [
        replace(op, sig=op.sig.replace_attributes(mask=re.sub(r"-1\b", "0", op.sig.texts["mask"])))
    ]
