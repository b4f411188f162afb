"""The scf and cf dialects."""

from ....reference.ir.ops import Signature
from ..edit_registry import (
    KIND_FUNCTIONS,
    Condition,
    OpKind,
    register_attribute_edit,
    register_edit,
    replace_computed_condition,
)
from ..feature_registry import ATTRIBUTE_FUNCTIONS, Feature, make_property, register

KIND_FUNCTIONS["cf"] = lambda sig: [OpKind("cf.branch" if sig.successors else sig.name)]

register_attribute_edit(Condition.UNSIGNED, "unsignedCmp", lambda text: None)
register_edit(
    Condition.COMPUTED_CONDITION, "scf.if", "scf.index_switch", "cf.cond_br", "cf.switch"
)(replace_computed_condition)


@register(ATTRIBUTE_FUNCTIONS, "scf")
def _list_attribute_features(sig: Signature) -> list[Feature]:
    return [make_property("unsigned-loop")] if "unsignedCmp" in sig.texts else []
