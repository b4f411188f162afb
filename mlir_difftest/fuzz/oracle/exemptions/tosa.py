"""Exemptions of the `tosa` passes that are lossy on purpose."""

from ....reference.ir.types import F64, I64, Type, is_unsigned
from ....reference.refinement.verdict import Verdict
from .edits import exempt_results
from .registry import Exemption, Stage, register_exemption


def _exempt_element_type(stage: Stage, element: Type) -> Exemption | None:
    return exempt_results(
        stage,
        lambda op: (
            op.name.startswith("tosa.")
            and any(type_.element is element for type_ in (*op.sig.ins, *op.sig.outs))
        ),
        f"narrowing {element} is not meant to preserve results",
    )


@register_exemption("tosa-narrow-i64-to-i32")
def exempt_narrowed_integers(stage: Stage, verdict: Verdict) -> Exemption | None:
    return _exempt_element_type(stage, I64)


@register_exemption("tosa-narrow-f64-to-f32")
def exempt_narrowed_floats(stage: Stage, verdict: Verdict) -> Exemption | None:
    return _exempt_element_type(stage, F64)


@register_exemption("tosa-convert-integer-type-to-signless")
def exempt_unsigned_integers(stage: Stage, verdict: Verdict) -> Exemption | None:
    return exempt_results(
        stage,
        lambda op: (
            op.name.startswith("tosa.") and any(map(is_unsigned, (*op.sig.ins, *op.sig.outs)))
        ),
        "the pass leaves it to its user to carry signedness",
    )


@register_exemption("tosa-test-quant-utils")
def exempt_requantized_ops(stage: Stage, verdict: Verdict) -> Exemption | None:
    """The pass rebuilds these two ops with other quantization parameters."""
    return exempt_results(
        stage,
        lambda op: op.name in ("tosa.negate", "tosa.conv2d"),
        "tosa-test-quant-utils is not meant to preserve results",
    )
