"""The order on modules that reduction minimizes."""

from collections.abc import Callable
from typing import NamedTuple

from ...generators.encodings import get_quantization
from ...reference.errors import Unsupported
from ...reference.ir.memref_editing import (
    get_layout,
    get_shaped_type,
    parse_ranked_memref,
    uses_buffers,
)
from ...reference.ir.ops import Op, Signature, collect_functions, count_ops
from ...reference.ir.scanning import Memo
from ...reference.ir.types import F32, I1, I8, I32, INDEX, Type, get_base_size
from .in_place import find_dead_ops
from .registry import PENALTIES, SIGNATURE_COSTS

_COMMON_ELEMENT_TYPES = I32, F32, I8, I1, INDEX
_DEFAULT_ENUM_CASES = "<none>", "<add>"


class Cost(NamedTuple):
    """Compared lexicographically; smaller is simpler."""

    penalty: int
    op_count: int  # with blocks other than entry blocks; without the index constants of buffers
    dead_op_count: int
    value_count: int  # values that enter or leave a function, region or block
    complexity: int  # the number of uncommon types and attributes
    extent: int  # the sum of all ranks and dims
    text_length: int  # of the attributes


def _get_type_complexity(type_: Type) -> int:
    if (memref := parse_ranked_memref(type_)) and (shaped := get_shaped_type(type_)) is not type_:
        extras = get_layout(memref), memref.memory_space, memref.element.shape
        return _get_type_complexity(shaped) + sum(map(bool, extras))
    is_uncommon = type_.element not in _COMMON_ELEMENT_TYPES or (
        type_.element is I1 and type_.kind == "tensor"
    )
    is_shaped = type_.element is not type_
    is_uncommon |= bool(get_quantization(type_))
    return is_uncommon + is_shaped + type_.scalable + type_.dynamic + type_.encoded


def _compute_signature_cost(sig: Signature) -> tuple[int, int, int]:
    """The op's contribution to `complexity`, `extent` and `text_length`."""
    types = *sig.ins, *sig.outs
    complexity = sum(map(_get_type_complexity, types)) + sum(
        not any(case in text for case in _DEFAULT_ENUM_CASES) for text in sig.texts.values()
    )
    extent = sum(
        1 + abs(get_base_size(size)) for type_ in types for size in get_shaped_type(type_).shape
    )
    for get_cost in SIGNATURE_COSTS:
        if extra := get_cost(sig):
            complexity, extent = complexity + extra.complexity, extent + extra.extent
    return (
        complexity,
        extent,
        0 if sig.info.is_function else len(sig.properties) + len(sig.discardable),
    )


_SIGNATURE_COSTS: Memo[Signature, tuple[int, int, int]] = Memo(_compute_signature_cost, 10_000)


def _compute_penalty(count_defects: Callable[[Op], int], module: Op) -> int:
    """A module that cannot be analyzed gets a positive penalty that shrinks with the module."""
    try:
        return count_defects(module)
    except Unsupported:
        return len(module.body.ops)


def compute_cost(module: Op) -> Cost:
    ops, defined = module.walk(), collect_functions(module).values()
    blocks = [block for op in ops for region in op.regions for block in region[1:]]
    value_count = (
        sum(len(f.body.names) + 2 * len(f.regions[0][-1].ops[-1].operands) for f in defined)
        + sum(len(op.operands) + len(op.results) for op in ops if op.regions)
        + sum(len(block.names) for block in blocks)
    )
    # An access with constant indices reads better than one with arguments, and is always defined.
    index_count = sum(op.sig.info.is_constant and op.sig.outs == (INDEX,) for op in ops)
    free_op_count = index_count if index_count and uses_buffers(module) else 0
    return Cost(
        sum(_compute_penalty(count_defects, module) for count_defects in PENALTIES),
        count_ops(module) + len(blocks) - free_op_count,
        sum(len(find_dead_ops(function)) for function in defined),
        value_count,
        *map(sum, zip(*[_SIGNATURE_COSTS[op.sig] for op in ops], strict=True)),
    )
