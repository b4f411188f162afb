"""Generated programs, checked against the real compiler and the interpreter."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mlir_difftest.fuzz.compilers.compiler import SPLIT_MARKER
from mlir_difftest.generators import strategies
from mlir_difftest.generators.choices import Choices
from mlir_difftest.generators.programs import get_pipeline, sample_cases
from mlir_difftest.generators.registry import (
    FAMILIES,
    OP_PROBES,
    PROBES,
    SCENARIOS,
    get_disabled_scenarios,
    get_enabled_scenarios,
)
from mlir_difftest.reference.interpreter.core import get_known_attributes
from mlir_difftest.reference.ir.parser import parse_module
from mlir_difftest.reference.ir.pipeline import INTERPRETER, Pipeline
from mlir_difftest.reference.ir.printer import print_op
from mlir_difftest.reference.refinement.checker import check_refinement
from mlir_difftest.reference.refinement.verdict import VerdictKind

from .support import run


def sample_programs(features, families, count):
    return [
        program
        for _, program in sample_cases(
            get_enabled_scenarios(features, families), features, 1, count
        )
    ]


def count_accepted_programs(compiler, programs):
    text = SPLIT_MARKER.join(program.text() + "\n" for program in programs)
    result = compiler.run(["--split-input-file"], text)
    outputs = result.stdout.split(SPLIT_MARKER)
    assert len(outputs) == len(programs), result.stderr[:2000]
    return sum("func.func" in output for output in outputs), result.stderr[:2000]


@pytest.mark.parametrize("family", FAMILIES)
def test_the_verifier_accepts_programs(compiler, family):
    programs = sample_programs(compiler.features, [family], 1000)
    accepted_count, stderr = count_accepted_programs(compiler, programs)
    assert accepted_count >= 999, stderr


@pytest.mark.parametrize("major_version", [19, 21])
def test_older_releases_accept_programs(release, major_version):
    compiler = release(major_version)
    programs = sample_programs(compiler.features, list(FAMILIES), 500)
    accepted_count, stderr = count_accepted_programs(compiler, programs)
    assert accepted_count >= 499, stderr


@pytest.mark.parametrize("major_version", [19, 21, 22])
def test_releases_accept_every_pass_and_option(release, major_version):
    compiler, choices = release(major_version), Choices.from_seed(1)
    passes = {
        each_pass
        for scenario in get_enabled_scenarios(compiler.features, list(FAMILIES), test_passes=True)
        for _ in range(100)
        for each_pass in get_pipeline(scenario.configure(choices, compiler.features)).passes
        if each_pass.name != INTERPRETER  # it fails without a script
    }
    result = compiler.run([f"--pass-pipeline={Pipeline(tuple(passes)).text()}"], "")
    assert result.status == 0, result.stderr[:2000]


@pytest.mark.parametrize("family", ["vector", "arith", "linalg", "memory"])
def test_a_program_survives_printing_and_refines_itself(compiler, family):
    verdict_counts = Counter()

    @given(data=st.data())
    def check_program(data):
        module = data.draw(strategies.generate_programs(family, compiler.features)).module
        parsed = parse_module(print_op(module))
        assert [op.name for op in parsed.walk()] == [op.name for op in module.walk()]
        verdict = check_refinement(module, parsed, "f")
        assert not verdict.failed
        verdict_counts[verdict.kind] += 1

    check_program()
    # The others are inconclusive, because they have undefined behavior or unspecified results.
    assert verdict_counts[VerdictKind.OK] >= 0.7 * verdict_counts.total(), verdict_counts


def test_every_generated_op_and_attribute_has_semantics(compiler):
    features = compiler.features.union(PROBES, OP_PROBES)  # including those of newer releases
    signatures = {
        op.sig
        for program in sample_programs(features, list(FAMILIES), 3000)
        for function in program.module.body.ops
        for op in function.walk()
        # The enclosing op evaluates its terminators and parallel insertions.
        if op is not function
        and not op.sig.info.is_terminator
        and op.name != "tensor.parallel_insert_slice"
    }
    assert len({sig.name for sig in signatures}) > 250
    assert {sig.name for sig in signatures if get_known_attributes(sig.name) is None} == set()
    unknown_attributes = {
        (sig.name, attribute)
        for sig in signatures
        for attribute in sig.texts.keys() - get_known_attributes(sig.name) - {"operandSegmentSizes"}
    }
    assert unknown_attributes == set()


@pytest.mark.parametrize(("major_version", "option"), [(19, "fusion-maximal"), (22, "maximal")])
def test_renamed_pass_options_are_probed(release, major_version, option):
    candidates = {"affine-loop-fusion{fusion-maximal}", "affine-loop-fusion{maximal}"}
    assert candidates & release(major_version).features == {f"affine-loop-fusion{{{option}}}"}


def test_release_22_runs_every_scenario(release):
    assert get_disabled_scenarios(release(22).features, list(FAMILIES), True) == {}


def test_the_shard_family_runs_without_tosa(compiler):
    features = frozenset(name for name in compiler.features if not name.startswith("tosa"))
    assert "shard/partition" in {each.name for each in get_enabled_scenarios(features, ["shard"])}
    programs = sample_programs(features, ["shard"], 100)
    assert not any("tosa." in program.text() for program in programs)
    assert count_accepted_programs(compiler, programs)[0] == 100


def test_tosa_programs_omit_ops_that_the_available_passes_cannot_lower(compiler):
    features = compiler.features - {"tosa-to-linalg-named"}
    op_names = {
        op.name
        for pipeline, program in sample_cases([SCENARIOS["linalg/tosa"]], features, 1, 300)
        if "tosa-to-linalg" in pipeline.names
        for op in program.module.walk()
    }
    assert "tosa.add" in op_names
    assert op_names.isdisjoint({"tosa.matmul", "tosa.conv2d", "tosa.transpose", "tosa.scatter"})


def test_a_seed_determines_the_programs():
    first, second, other = (run("generate", "--seed", seed, status=0).stdout for seed in (1, 1, 2))
    assert first == second != other
