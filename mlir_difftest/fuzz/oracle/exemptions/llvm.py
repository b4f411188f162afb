"""Exemptions of the conversions to the LLVM dialect."""

import re
from functools import partial

from ....reference.interpreter.relaxations import Relaxation
from ....reference.ir.attributes import TYPES
from ....reference.ir.ops import Op, collect_functions
from ....reference.ir.types import I8
from ....reference.refinement.verdict import Verdict
from .edits import assume_index_range
from .registry import UNKNOWN_PASS, Exemption, Stage, register_exemption

_TO_LLVM, _VECTOR_TO_LLVM = "convert-to-llvm", "convert-vector-to-llvm"
_WIDE_INDICES = re.compile(r"force-32bit-vector-indices=(0|false)")
_MASK_BUILDERS = "vector.create_mask", "vector.transfer_read", "vector.transfer_write"
# The difference of two such numbers fits into 32 bits.
_NARROW_INDICES = range(-(2**30), 2**30)


def _packs_narrow_elements(function: Op) -> bool:
    """Whether `function` loads a whole byte from the address of an element narrower than that."""
    ops = function.walk()
    addresses = {
        op.results[0]
        for op in ops
        if op.name == "llvm.getelementptr" and 0 < TYPES[op.sig.texts["elem_type"]].width < 8
    }
    return any(
        op.name == "llvm.load" and op.sig.out is I8 and op.operands[0] in addresses for op in ops
    )


@register_exemption("finalize-memref-to-llvm", _TO_LLVM, UNKNOWN_PASS)
def exempt_packed_elements(stage: Stage, verdict: Verdict) -> Exemption | None:
    """Upstream gives each narrow element a byte but does not document it, and some builds differ."""
    if not any(map(_packs_narrow_elements, collect_functions(stage.target).values())):
        return None
    return Exemption("this compiler packs several elements of a memref into one byte")


@register_exemption("convert-math-to-llvm", _TO_LLVM)
def exempt_cancellation(stage: Stage, verdict: Verdict) -> Exemption | None:
    """The option `approximate-log1p`, which is on by default, permits `log(1 + x)`, and `expm1` is
    documented as `exp(x) - 1`."""
    if not any(op.name in ("math.log1p", "math.expm1") for op in stage.source.walk()):
        return None
    return Exemption(
        "log1p and expm1 have no documented error bound near zero",
        frozenset({Relaxation.APPROXIMATE_FUNCTIONS}),
        is_conclusive=True,
    )


def _builds_mask(op: Op) -> bool:
    return (op.body.ops[0] if op.name == "vector.mask" else op).name in _MASK_BUILDERS


@register_exemption(_VECTOR_TO_LLVM)
def exempt_wide_vector_indices(stage: Stage, verdict: Verdict) -> Exemption | None:
    """The option `force-32bit-vector-indices`, which is on by default, states this assumption."""
    steps = [step for step in stage.steps if step.name == _VECTOR_TO_LLVM]
    if all(_WIDE_INDICES.search(step.options) for step in steps):
        return None
    if not any(map(_builds_mask, stage.source.walk())):
        return None
    return Exemption(
        "the lowering assumes that vector indices fit into 32 bits",
        edit_source=partial(assume_index_range, _builds_mask, _NARROW_INDICES),
        is_conclusive=True,
    )
