"""What mutation knows about the ops of the built-in dialects."""

from ...reference.dialects.linalg import STRUCTURED_OPS
from ...reference.ir.ops import Signature
from ...reference.ir.types import INDEX
from ...reference.values.reductions import FLOAT_KINDS, INT_KINDS
from .. import constants
from ..choices import Choices
from ..registry import OPS_WITH_FIXED_BODY, register_interchangeable_ops, signature_mutator

register_interchangeable_ops(
    "arith",
    "addi subi muli andi ori xori maxsi minsi maxui minui shli shrsi shrui",
    "divsi divui ceildivsi ceildivui floordivsi remsi remui",
    "addf subf mulf divf maximumf minimumf maxnumf minnumf",
    "extsi extui",
    "sitofp uitofp",
    "index_cast index_castui",
)
register_interchangeable_ops(
    "math", "absf ceil floor round roundeven trunc sqrt exp log", "absi ctlz cttz ctpop"
)
register_interchangeable_ops("tosa", "add sub", "maximum minimum", "reduce_max reduce_min")
OPS_WITH_FIXED_BODY.update(STRUCTURED_OPS - {"linalg.generic", "linalg.reduce", "linalg.map"})


@signature_mutator
def _mutate_constant(choices: Choices, sig: Signature) -> Signature | None:
    if sig.name != "arith.constant" or not (sig.out.is_int or sig.out.is_float):
        return None
    if sig.out is INDEX:  # it may be a size or an index, so it stays small
        return constants.NUMBER[sig.out, choices.draw_below(4)]
    return constants.SPLAT[sig.out, choices.draw_below(constants.SPLAT_COUNT)]


@signature_mutator
def _mutate_predicate(choices: Choices, sig: Signature) -> Signature | None:
    if "predicate" not in sig.texts:
        return None
    return sig.replace_attributes(
        predicate=f"{choices.draw_below(16 if sig.ins[0].is_float else 10)} : i64"
    )


@signature_mutator
def _mutate_combining_kind(choices: Choices, sig: Signature) -> Signature | None:
    if not sig.texts.get("kind", "").startswith("#vector"):
        return None
    kind = choices.pick(FLOAT_KINDS if sig.out.is_float else INT_KINDS)
    return sig.replace_attributes(kind=f"#vector.kind<{kind}>")


@signature_mutator
def _mutate_overflow_flags(choices: Choices, sig: Signature) -> Signature | None:
    if "overflowFlags" not in sig.texts or not choices.draw_bool(0.4):
        return None
    return sig.replace_attributes(
        overflowFlags=f"#arith.overflow<{choices.pick(('none', 'nsw', 'nuw'))}>"
    )
