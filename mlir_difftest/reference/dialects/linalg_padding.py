"""The padding values that leave a structured op's results unchanged, and the transform ops that
request padding."""

import math
from collections.abc import Sequence

from ..errors import Declined, Unsupported
from ..ir.editing import collect_definitions
from ..ir.ops import Op
from ..ir.scanning import split_commas
from ..values.floats import get_format
from ..values.literals import LITERALS
from ..values.reductions import KIND_OF_OP, get_neutral_element
from .linalg import STRUCTURES, find_combiners, has_flags

PAD, PAD_TILING = "transform.structured.pad", "transform.structured.pad_tiling_interface"

# Pairs of an elementwise kind and the kind of the reduction that it feeds, for which the
# reduction's neutral element p is absorbing: `elementwise(p, x) == p`.
_ABSORBING = {
    ("mul", "add"), ("and", "or"), ("and", "xor"), ("and", "add"), ("or", "and"),
    ("minsi", "maxsi"), ("maxsi", "minsi"), ("minui", "maxui"), ("maxui", "minui"),
    ("minimumf", "maximumf"), ("maximumf", "minimumf"), ("add", "maximumf"), ("add", "minimumf"),
}  # fmt: skip
_ZERO_PRESERVING_CASTS = frozenset(
    f"arith.{name}" for name in ("extsi", "extui", "extf", "trunci", "truncf", "sitofp", "uitofp")
)
_TRAPPING_NAME_PARTS = ("div", "rem", "tensor.extract", "ipowi", "call")


def _may_trap(op: Op) -> bool:
    return not op.name.endswith("f") and any(
        substring in op.name for substring in _TRAPPING_NAME_PARTS
    )


def compute_neutral_padding(op: Op, padded_loops: Sequence[int]) -> dict[int, float]:
    """By index, the required padding value of each input of `op` whose padding affects the results.
    Raises `Declined` if no values preserve the results."""
    structure, body = STRUCTURES[op.sig], op.body
    if any(map(_may_trap, body.ops)):
        raise Declined("the body could trap on a padded lane")
    loops = set(padded_loops) & set(structure.reductions)
    if not loops:
        return {}
    body_combiners = find_combiners(body, len(op.results))
    if body_combiners is None or any(map(has_flags, body.ops)):
        raise Declined("the body is not a simple reduction or contraction")
    producers, values = collect_definitions(op), dict[int, float]()
    arguments = body.names[: structure.inputs]
    for combiner, result_type in zip(body_combiners, op.sig.outs, strict=True):
        kind = "add" if combiner.kind == "sub" else combiner.kind
        value, sources = get_neutral_element(kind, result_type.element) + 0, [combiner.term]
        if not (math.isfinite(value) or get_format(result_type.element).has_infinity):
            raise Declined(f"{result_type.element} cannot represent the neutral element {value}")
        producer = producers.get(combiner.term)
        if producer is not None and (KIND_OF_OP.get(producer.name), kind) in _ABSORBING:
            sources = list(producer.operands)
        inputs = []
        for name in sources:
            while (
                value == 0 and (cast := producers.get(name)) and cast.name in _ZERO_PRESERVING_CASTS
            ):
                name = cast.operands[0]
            inputs.append(arguments.index(name) if name in arguments else None)
        for loop in loops:
            padded = [i for i in inputs if i is not None and loop in structure.maps[i].positions]
            # On floats the other factor could be an infinity, unless it is padded too.
            if len(padded) < (len(inputs) if result_type.is_float else 1):
                raise Declined("no padding value leaves the reduction unchanged")
            for index in padded:
                if repr(values.setdefault(index, value)) != repr(value):
                    raise Declined("two reductions need different padding values")
    return values


def get_padding_values(pad_op: Op) -> list[str]:
    """The text of each padding value that the transform op `pad_op` specifies."""
    return split_commas(pad_op.sig.texts.get("padding_values", "[]")[1:-1])


def is_neutral_padding(op: Op, padded_loops: Sequence[int], padding_values: Sequence[str]) -> bool:
    """Whether padding `padded_loops` with `padding_values` leaves the results of `op` unchanged."""
    try:
        required = compute_neutral_padding(op, padded_loops)
        if any(index >= len(padding_values) for index in required):
            return False
        pairs = [(LITERALS[padding_values[i]].item(0), value) for i, value in required.items()]
    except Declined, Unsupported:
        return False
    return all(a == b or (math.isnan(a) and math.isnan(b)) for a, b in pairs)


def get_padding_sizes(pad_op: Op) -> dict[int, int]:
    """For each loop that the transform op `pad_op` pads, the requested size or multiple."""
    attrs = pad_op.sig.attrs
    if pad_op.name == PAD_TILING:
        return {loop: size for loop, size in enumerate(attrs["static_padding_sizes"] or ()) if size}
    loops = attrs["padding_dimensions"] or ()
    return dict(zip(loops, attrs["static_pad_to_multiple_of"] or [1] * len(loops), strict=False))
