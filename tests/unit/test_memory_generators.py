"""The programs of the `memory` family are defined and have the shapes that its passes need."""

import re
from collections import Counter

import pytest

from mlir_difftest.generators.choices import Choices
from mlir_difftest.generators.ops.tensor_hazards import TO_BUFFER
from mlir_difftest.generators.pass_options import PassTemplate
from mlir_difftest.generators.programs import sample_cases
from mlir_difftest.generators.registry import OP_PROBES, OPTION_PROBES, SCENARIOS
from mlir_difftest.reference.dialects.atomic_kinds import SORTED_KINDS
from mlir_difftest.reference.ir.ops import count_ops
from mlir_difftest.reference.refinement.checker import check_refinement
from mlir_difftest.reference.refinement.verdict import VerdictKind

MEMORY_SCENARIOS = [each for each in SCENARIOS.values() if each.family == "memory"]
FEATURES = frozenset(
    {SORTED_KINDS, TO_BUFFER, *OP_PROBES, *OPTION_PROBES}
    | {option.partition("{")[0] for option in OPTION_PROBES}
    | {requirement for each in MEMORY_SCENARIOS for requirement in each.requirements}
)


@pytest.fixture(scope="module")
def cases():
    return list(sample_cases(MEMORY_SCENARIOS, FEATURES, 1, 1500))


def test_programs_are_small_and_nearly_always_defined(cases):
    modules = [program.module for _, program in cases]
    assert 8 <= sum(map(count_ops, modules)) / len(modules) <= 20
    kinds = Counter(
        check_refinement(module, module, "f", use_extended_inputs=False).kind
        for module in modules[:300]
    )
    assert kinds[VerdictKind.OK] >= 290, kinds


@pytest.mark.parametrize(
    "pattern",
    [
        r"upperBoundMap = affine_map<\(d0\) -> \(d0",  # triangular
        r"upperBoundMap = affine_map<\(\) -> \(0\)",  # zero-trip
        r"upperBoundMap = affine_map<\(\)\[s0\]",
        r"step = 2 : index",
        r'"affine.load".*\(d0 \+ 1',  # a stencil
        r'"arith.select".*-> memref',
        r'"scf.yield".* : \(memref',
        r'"func.call".* : \(memref',
        r'"memref.subview".*\?',
        r'(?s)"memref.get_global".*"memref.get_global"',
        r'"vector.mask".*\n"vector.transfer_write".*memref',
        r'"memref.atomic_rmw"',
        r'"bufferization.dealloc"',
        r"memref<[\dx]*i4>",
        r"memref<[^>]*affine_map",
    ],
)
def test_a_rare_shape_is_reached(cases, pattern):
    assert any(re.search(pattern, program.text()) for _, program in cases)


@pytest.mark.parametrize(
    "pass_name", ["ownership-based-buffer-deallocation", "buffer-loop-hoisting", "buffer-hoisting"]
)
def test_passes_that_precede_deallocation_get_no_deallocations(pass_name):
    scenarios = [SCENARIOS["memory/deallocation"], SCENARIOS["memory/placement"]]
    op_names = {
        op.name
        for pipeline, program in sample_cases(scenarios, FEATURES | {pass_name}, 1, 150)
        if pass_name in pipeline.names
        for op in program.module.walk()
    }
    assert "memref.alloc" in op_names
    assert op_names.isdisjoint({"memref.dealloc", "memref.realloc", "bufferization.dealloc"})


@pytest.mark.parametrize("scenario", MEMORY_SCENARIOS, ids=lambda each: each.name)
def test_a_scenario_runs_with_only_its_requirements(scenario):
    features = frozenset(scenario.requirements)
    for pipeline, _ in sample_cases([scenario], features, 1, 10):
        assert features.issuperset(pipeline.names)
        assert not any(each.options for each in pipeline.passes)


def test_a_pass_template_omits_the_options_that_a_compiler_lacks():
    template = PassTemplate("affine-loop-fusion", "maximal|fusion-maximal", "mode=sibling")
    features = frozenset({"affine-loop-fusion{maximal}", "affine-loop-fusion{mode}"})
    choices = Choices.from_seed(1)
    options = {template.instantiate(choices, features).options for _ in range(20)}
    assert options == {"maximal mode=sibling", "mode=sibling"}
