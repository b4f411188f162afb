"""The scenarios of the `variants` family: those of other families, whose programs campaigns vary."""

from collections.abc import Callable

from ..choices import Choices
from ..ops.tosa import TOSA
from ..registry import SCENARIOS, Scenario, ScenarioConfig, get_enabled_scenarios, scenario


def _register_variants(
    name: str, weight: float, requirement: str, is_base: Callable[[Scenario], bool]
) -> None:
    """Register `variants/name`, which configures one of the scenarios that satisfy `is_base`."""

    @scenario(f"variants/{name}", weight, requirement, cost=2)
    def configure_variant(choices: Choices, features: frozenset[str]) -> ScenarioConfig:
        families = [each.family for each in SCENARIOS.values() if is_base(each)]
        bases = [*filter(is_base, get_enabled_scenarios(features, families))]
        base = choices.pick_weighted(bases, [each.weight for each in bases])
        return base.configure(choices, features)


_register_variants("arith", 1, "canonicalize", lambda base: base.family == "arith")
_register_variants("vector", 1, "canonicalize", lambda base: base.family == "vector")
_register_variants("tosa", 2, TOSA, lambda base: base.name == "linalg/tosa")
_register_variants("linalg", 3, "canonicalize", lambda base: base.family == "linalg")
_register_variants("memory", 2, "canonicalize", lambda base: base.family == "memory")
_register_variants(
    "lowering", 2, "canonicalize", lambda base: base.family == "lowering" and base.cost == 1
)
