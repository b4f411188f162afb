"""Padding a structured op's loops with values that leave its reductions unchanged."""

from collections.abc import Iterator, Sequence

from ..dialects.linalg import STRUCTURED_OPS, STRUCTURES
from ..dialects.linalg_padding import (
    PAD,
    PAD_TILING,
    compute_neutral_padding,
    get_padding_sizes,
    get_padding_values,
    is_neutral_padding,
)
from ..errors import Declined, Unsupported
from ..ir.attributes import OPERAND, format_dense_array, format_segment_sizes
from ..ir.editing import generate_fresh_names, replace_op, substitute_operands
from ..ir.ops import Block, Name, Op, collect_functions, make_signature
from ..ir.types import DYNAMIC, INDEX
from ..values.literals import format_literal
from .emitter import Emitter, TypedValue
from .registry import register_rewrite


class _PadEmitter(Emitter):
    """Pads each loop in `sizes` to that size, or to a multiple of it if `to_multiple` is set."""

    def __init__(self, names: Iterator[Name], sizes: dict[int, int], to_multiple: bool) -> None:
        super().__init__(names)
        self.sizes, self.to_multiple = sizes, to_multiple

    def emit_pad(self, value: TypedValue, loops: Sequence[int], literal: str) -> TypedValue:
        """Pad `value`, whose dims are indexed by `loops`, with the constant `literal`."""
        type_, high, dynamic_high, shape = value[1], [], [], []
        for axis, (size, loop) in enumerate(zip(type_.shape, loops, strict=True)):
            target = self.sizes.get(loop)
            if target is None:
                high.append(0)
            elif not isinstance(extent := self.emit_dim(value, axis), int):
                total = f"(d0 ceildiv {target}) * {target}" if self.to_multiple else str(target)
                affine_map = f"affine_map<(d0) -> ({total} - d0)>"
                dynamic_high.append(self.emit_op("affine.apply", [extent], INDEX, map=affine_map))
                high.append(OPERAND)
            else:
                high.append(-size % target if self.to_multiple else target - size)
                if high[-1] < 0:
                    raise Declined(f"cannot pad a loop of size {size} to {target}")
            shape.append(size if size == DYNAMIC else size + high[-1])
        if not any(high):
            return value
        constant, _ = self.emit_op("arith.constant", [], type_.element, value=literal)
        yield_op = Op(make_signature("tensor.yield", (type_.element,)), (), [constant])
        block = Block([next(self.names) for _ in shape], [INDEX] * len(shape), [yield_op])
        return self.emit_op(
            "tensor.pad", [value, *dynamic_high], type_.with_shape(shape), [[block]],
            operandSegmentSizes=format_segment_sizes(1, 0, len(dynamic_high)),
            static_low=format_dense_array([0] * len(shape)), static_high=format_dense_array(high),
        )  # fmt: skip

    def emit_crop(self, padded: TypedValue, original: TypedValue) -> Name:
        """Extract the slice of `padded` that has the shape of `original`."""
        sizes = [self.emit_dim(original, axis) for axis in range(original[1].rank)]
        return self.emit_slice(padded, [0] * len(sizes), sizes)[0]


def _pad_op(op: Op, request: Op, names: Iterator[Name]) -> tuple[list[Op], dict[Name, Name]]:
    """The ops that replace `op` under the transform op `request`, and its results' replacements."""
    structure = STRUCTURES[op.sig]
    sizes, explicit = get_padding_sizes(request), get_padding_values(request)
    if min(sizes.values(), default=1) <= 0 or any(m.projected is None for m in structure.maps):
        raise Declined(
            "only loops that index their operands directly can be padded, by positive sizes"
        )
    to_multiple = request.name == PAD or bool(request.sig.attrs["pad_to_multiple_of"])
    emitter = _PadEmitter(names, sizes, to_multiple)
    inferred = {} if explicit else compute_neutral_padding(op, list(sizes))
    if explicit and (
        len(explicit) != len(op.operands) or not is_neutral_padding(op, list(sizes), explicit)
    ):
        raise Declined("the given padding values would change the result")
    operands = list(zip(op.operands, op.sig.ins, strict=True))
    padded = [
        emitter.emit_pad(
            operand,
            indexing.projected or (),
            format_literal([inferred.get(i, 0)], operand[1].element)
            if not explicit or "#" in explicit[i]
            else explicit[i],
        )
        for i, (operand, indexing) in enumerate(zip(operands, structure.maps, strict=True))
    ]
    types = [type_ for _, type_ in padded]
    sig = op.sig.replace_types(types, types[structure.inputs :])
    emitter.ops.append(Op(sig, op.results, [name for name, _ in padded], op.regions))
    results = zip(op.results, sig.outs, operands[structure.inputs :], strict=True)
    return emitter.ops, {n: emitter.emit_crop((n, type_), init) for n, type_, init in results}


def _get_script_ops(module: Op) -> list[Op]:
    sequences = [op for op in module.walk() if op.name == "transform.named_sequence"]
    return [op for sequence in sequences for op in sequence.body.ops[:-1]]


def _is_match_and_pad_script(module: Op) -> bool:
    names = [op.name for op in _get_script_ops(module)]
    return names in (["transform.structured.match", pad] for pad in (PAD, PAD_TILING))


def _has_pad_op(module: Op) -> bool:
    return any(op.name == "tensor.pad" for op in module.walk())


@register_rewrite("transform-interpreter", _is_match_and_pad_script, _has_pad_op)
def apply_padding_script(module: Op, options: str) -> Op:
    """Apply a transform script that matches ops by name and pads them."""
    if not _is_match_and_pad_script(module):
        raise Unsupported(
            "only a transform script that matches ops by name and pads them is reimplemented"
        )
    matcher, request = _get_script_ops(module)
    matched_names = STRUCTURED_OPS.intersection(matcher.sig.attrs["ops"] or STRUCTURED_OPS)
    for function in collect_functions(module).values():
        names, edited = generate_fresh_names(function), function
        for index in [i for i, op in enumerate(function.walk()) if op.name in matched_names][::-1]:
            ops, cropped = _pad_op(edited.walk()[index], request, names)
            edited = substitute_operands(edited, cropped)
            edited = replace_op(edited, edited.walk()[index], ops)
        module = replace_op(module, function, [edited])
    return module
