"""Functions on a grid of devices."""

import pytest

from mlir_difftest.fuzz.oracle.evaluation import EvaluationOptions, evaluate_batch
from mlir_difftest.generators.choices import Choices
from mlir_difftest.generators.programs import configure_scenario, generate_program, get_pipeline
from mlir_difftest.generators.registry import get_enabled_scenarios
from mlir_difftest.reference.interpreter import lockstep
from mlir_difftest.reference.refinement import sharded_abi
from mlir_difftest.reference.refinement.checker import check_refinement

from .support import verdict


def test_lockstep_changes_no_verdict(release, monkeypatch):
    compiler, choices, cases = release(22), Choices.from_seed(1), []
    for scenario in get_enabled_scenarios(compiler.features, ["shard"]) * 4:
        config = configure_scenario(scenario, choices, compiler.features)
        programs = [generate_program(config, choices) for _ in range(20)]
        evaluations = evaluate_batch(compiler, get_pipeline(config), programs, EvaluationOptions())
        cases += [(programs[i].module, each.output) for i, each in evaluations if each.output]

    def collect_verdicts(runner):
        monkeypatch.setattr(sharded_abi, lockstep.run_in_lockstep.__name__, runner)
        return [(v.kind, v.reason) for v in (check_refinement(*case, "f") for case in cases)]

    runs = []
    lockstep_verdicts = collect_verdicts(
        lambda *arguments: runs.append(lockstep.run_in_lockstep(*arguments)) or runs[-1]
    )
    assert lockstep_verdicts == collect_verdicts(lambda *arguments: None)
    assert sum(run is not None for run in runs) > 100
    assert {"ok", "miscompile"} <= {kind for kind, _ in lockstep_verdicts}


@pytest.mark.parametrize(("axes", "kind"), [("", "ok"), ("0", "inconclusive")])
def test_a_replicated_result(release, axes, kind):
    def format_module(steps, name):
        return f"""shard.grid @g(shape = 2)
func.func @f() -> tensor<2xi32> {{
  %c = arith.constant dense<[5, 6]> : tensor<2xi32>
  {steps}
  return {name} : tensor<2xi32>
}}"""

    annotated = f"""%s = shard.sharding @g split_axes = [[{axes}]] : !shard.sharding
  %r = shard.shard %c to %s : tensor<2xi32>"""
    assert (
        verdict(release(22), format_module(annotated, "%r"), format_module("", "%c")).kind == kind
    )
