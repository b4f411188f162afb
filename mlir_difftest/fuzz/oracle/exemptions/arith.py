"""Exemptions of the `arith` passes."""

import re
from collections.abc import Sequence
from functools import partial

from ....reference.interpreter.relaxations import Relaxation
from ....reference.ir.editing import generate_fresh_names, rewrite_ops
from ....reference.ir.op_info import Effects
from ....reference.ir.ops import Op, make_signature
from ....reference.ir.types import Type, make_integer_type
from ....reference.reasons import Reason
from ....reference.refinement.verdict import Verdict
from .registry import Exemption, Stage, register_exemption, register_relaxation

_WIDE_INT_PASSES = (
    "arith-emulate-wide-int",
    "memref-emulate-wide-int",
    "test-arith-emulate-wide-int",
)
_DEFAULT_HALF_WIDTH = 32
_EXTENSION_OF_CAST = {"arith.index_cast": "arith.extsi", "arith.index_castui": "arith.extui"}

register_relaxation(
    Relaxation.UNFUSED_FMA,
    "an fma in a wider type rounds twice",
    "arith-emulate-unsupported-floats",
)


def _get_half_width(stage: Stage) -> int:
    options = " ".join(step.options for step in stage.steps if step.name in _WIDE_INT_PASSES)
    match = re.search(r"widest-int-supported\D*(\d+)", options)
    return int(match[1]) if match else _DEFAULT_HALF_WIDTH


def _has_wide_integer(types: Sequence[Type], half_width: int) -> bool:
    return any(t.element.kind == "int" and t.width == 2 * half_width for t in types)


def _is_wide_index_cast(op: Op, half_width: int) -> bool:
    return op.name in _EXTENSION_OF_CAST and _has_wide_integer(
        (*op.sig.ins, *op.sig.outs), half_width
    )


def _narrow_index_casts(half_width: int, module: Op) -> Op:
    """Route each cast between `index` and a wide integer through an integer of `half_width`."""
    names = generate_fresh_names(module)

    def narrow_cast(op: Op) -> Sequence[Op] | None:
        if not _is_wide_index_cast(op, half_width):
            return None
        narrow_types, narrow_value = (
            (op.sig.out.with_element(make_integer_type(half_width)),),
            [next(names)],
        )
        if op.sig.out.element.kind == "index":
            first_name, second_name = "arith.trunci", op.name
        else:
            first_name, second_name = op.name, _EXTENSION_OF_CAST[op.name]
        return [
            Op(make_signature(first_name, op.sig.ins, narrow_types), narrow_value, op.operands),
            Op(make_signature(second_name, narrow_types, op.sig.outs), op.results, narrow_value),
        ]

    return rewrite_ops(module, narrow_cast)


@register_exemption(*_WIDE_INT_PASSES)
def exempt_index_width(stage: Stage, verdict: Verdict) -> Exemption | None:
    """The emulated target has no wide integers, so its `index` is narrow too."""
    half_width = _get_half_width(stage)
    if not any(_is_wide_index_cast(op, half_width) for op in stage.source.walk()):
        return None
    return Exemption(
        "wide integer emulation assumes that `index` is a narrow integer",
        edit_source=partial(_narrow_index_casts, half_width),
    )


@register_exemption(*_WIDE_INT_PASSES)
def exempt_wide_effects(stage: Stage, verdict: Verdict) -> Exemption | None:
    """Printing and external calls receive a wide integer as a pair of halves."""
    half_width = _get_half_width(stage)
    declarations = {
        op.sig.attrs["sym_name"]
        for op in stage.source.walk()
        if op.sig.info.is_function and not op.regions[0]
    }
    has_wide_effects = any(
        op.sig.info.effects is Effects.WRITE
        and (not op.sig.info.is_call or op.sig.attrs["callee"] in declarations)
        and _has_wide_integer((*op.sig.ins, *op.sig.outs), half_width)
        for op in stage.source.walk()
    )
    if verdict.code is Reason.MISSING_SYMBOL or not has_wide_effects:
        return None
    return Exemption("a wide integer is printed or passed to an external function as two halves")
