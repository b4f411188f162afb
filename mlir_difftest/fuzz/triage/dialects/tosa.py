"""The TOSA dialect."""

from ....reference.dialects.iteration_space import TOSA_ELEMENTWISE
from ....reference.ir.ops import Signature
from ..edit_registry import (
    ARITHMETIC_KIND_PREFIXES,
    KIND_FUNCTIONS,
    Condition,
    OpKind,
    register_attribute_edit,
)
from ..feature_registry import CATEGORY_FUNCTIONS, Feature, make_category, register

ARITHMETIC_KIND_PREFIXES.extend((*TOSA_ELEMENTWISE, "tosa.cast"))
for _attribute in ("input_unsigned", "output_unsigned"):
    register_attribute_edit(Condition.UNSIGNED, _attribute, lambda text: "false")
register_attribute_edit(
    Condition.FLAGS, "nan_mode", lambda text: text.replace("IGNORE", "PROPAGATE")
)


@register(CATEGORY_FUNCTIONS, "tosa")
def _list_categories(name: str) -> list[Feature]:
    return [make_category("elementwise" if name in TOSA_ELEMENTWISE else name)]


@register(KIND_FUNCTIONS, "tosa")
def _list_kinds(sig: Signature) -> list[OpKind]:
    if sig.name == "tosa.cast":
        # One op stands for what are separate ops in arith.
        source, result = ("float" if t.is_float else "int" for t in (sig.ins[0], sig.out))
        return [OpKind(f"tosa.cast:{source}-to-{result}", 1)]
    if sig.name == "tosa.const_shape":
        return []
    return [OpKind(sig.name, int(sig.name in TOSA_ELEMENTWISE))]
