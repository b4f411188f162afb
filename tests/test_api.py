"""The Python API, its Hypothesis strategy and the pytest fixture."""

import random
import re
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable

import mlir_difftest
from mlir_difftest import (
    UndefinedInput,
    Unsupported,
    UsageError,
    check_pipeline,
    compare_programs,
    generate_programs,
    interpret_function,
    reduce_program,
    run_campaign,
)

from .support import CORRECT, MISCOMPILED, ROOT, run_json

UNKNOWN_OP = CORRECT.replace("arith.addi %a, %a : i32", '"x.y"(%a) : (i32) -> i32')
BUFFERS = """
func.func @f(%m: memref<?xf32>, %i: index, %n: vector<2xi8>) -> (f32, vector<2xi8>) {
  %old = memref.load %m[%i] : memref<?xf32>
  %new = arith.negf %old : f32
  memref.store %new, %m[%i] : memref<?xf32>
  %sum = arith.addi %n, %n overflow<nsw> : vector<2xi8>
  return %old, %sum : f32, vector<2xi8>
}
"""


def test_importing_the_package_loads_no_other_module():
    code = "import sys, mlir_difftest.fuzz; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_every_exported_name_is_documented():
    manual = "".join((ROOT / "docs" / page).read_text() for page in ("api.md", "plugins.md"))
    assert [name for name in mlir_difftest.__all__ if name not in manual] == []
    assert all(getattr(mlir_difftest, name).__doc__ for name in mlir_difftest.__all__)
    assert not hasattr(mlir_difftest, "missing")


def test_the_examples_in_the_manual_run(capsys, assert_pipeline_preserves):
    namespace = {"__name__": "__main__"}
    for code in re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL):
        exec(code, namespace)
    namespace["test_cse"](assert_pipeline_preserves)
    assert "// KIND: miscompile" in capsys.readouterr().out


def test_check_gives_the_results_of_the_command():
    expected = run_json("check", MISCOMPILED, "--passes=--canonicalize", status=1)["results"]
    assert [each.to_json() for each in check_pipeline(MISCOMPILED, "--canonicalize")] == expected


def test_compare_takes_inputs():
    target = CORRECT.replace("addi", "muli")
    verdicts = [compare_programs(CORRECT, target, inputs=[n])[0].verdict for n in (2, 3)]
    assert verdicts == ["ok", "miscompile"]


def test_interpret_masks_poison_and_updates_buffers():
    buffer = np.array([1.5, 2.5], np.float32)
    old, total = interpret_function(BUFFERS, buffer, 1, [3, 100])
    assert old == 2.5 and old.dtype == np.float32 and buffer.tolist() == [1.5, -2.5]
    assert total.dtype == np.int8 and total.tolist() == [6, None]


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: interpret_function(BUFFERS, [1.0], 1, [0, 0]), UndefinedInput, "memref.load"),
        (lambda: interpret_function(UNKNOWN_OP, 1), Unsupported, "x.y"),
        (lambda: interpret_function(CORRECT), UsageError, "takes 1 arguments, not 0"),
        (lambda: interpret_function(CORRECT, 1, function="g"), UsageError, "name a function"),
        (lambda: check_pipeline("a.mlir", "--cse"), UsageError, r"Path\('a.mlir'\)"),
        (lambda: check_pipeline("func.func", "--cse"), UsageError, "input.mlir:.*error"),
        (lambda: reduce_program(CORRECT, "--cse"), UsageError, "nothing to reduce"),
        (lambda: run_campaign("out", families=["x"]), UsageError, "unknown family"),
    ],
)
def test_bad_input_is_explained(call, error, message):
    with pytest.raises(error, match=message):
        call()


@pytest.mark.parametrize(
    ("family", "op"), [("arith", "arith.muli"), ("vector", "vector.transpose")]
)
def test_the_strategy_shrinks_to_a_few_ops(family, op):
    text = find(
        generate_programs(family),
        lambda text: op in text,
        settings=settings(max_examples=500),
        random=random.Random(1),
    )
    assert text.count(" = ") <= 3, text


def test_the_fixture_fails_unless_the_program_is_preserved(assert_pipeline_preserves):
    assert_pipeline_preserves(CORRECT, "--canonicalize")
    with pytest.raises(AssertionError, match=r"(?s)miscompile.*expected result 0"):
        assert_pipeline_preserves(MISCOMPILED, "--canonicalize")
    with pytest.raises(AssertionError, match="inconclusive"):
        assert_pipeline_preserves(UNKNOWN_OP, "--cse --allow-unregistered-dialect")

    @given(st.just(UNKNOWN_OP))
    def check_program(program):
        assert_pipeline_preserves(program, "--cse --allow-unregistered-dialect")

    with pytest.raises(Unsatisfiable):
        check_program()
