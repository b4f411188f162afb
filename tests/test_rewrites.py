"""The reimplemented passes preserve semantics, and decline where they must."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mlir_difftest.fuzz.loading.loader import load_module
from mlir_difftest.fuzz.oracle.reference_run import run_reference
from mlir_difftest.fuzz.workflows.opt import run_reimplemented_passes
from mlir_difftest.generators.programs import sample_cases
from mlir_difftest.generators.registry import get_enabled_scenarios
from mlir_difftest.reference.ir.parser import parse_module
from mlir_difftest.reference.ir.printer import print_op
from mlir_difftest.reference.refinement.checker import check_refinement
from mlir_difftest.reference.refinement.verdict import OK
from mlir_difftest.reference.rewrites.registry import REWRITES

from .support import CASES, run, verdict, write
from .test_cases import read_field


@pytest.mark.parametrize("family", ["vector", "linalg", "shard"])
def test_generated_programs_keep_their_semantics(compiler, family):
    """`run_reference` raises if a reimplemented pass's output does not refine its input."""
    changed = 0
    for pipeline, program in sample_cases(
        get_enabled_scenarios(compiler.features, [family]), compiler.features, 2, 800
    ):
        if REWRITES.keys() >= set(pipeline.names):
            output, _ = run_reference(program, pipeline, None, OK, {})
            changed += output is not None and output.body.ops != program.module.body.ops
    assert changed


@pytest.mark.parametrize(
    "name",
    [
        "vector/shape-cast-of-broadcast",
        "vector/shape-cast-of-broadcast-same-strides",
        "vector/shape-cast-of-broadcast-scalable",
        "linalg/specialize-select-mask-moved",
        "linalg/specialize-scalar-operand",
        "linalg/pad-max-default-zero",
        "linalg/pad-tiling-max-plus-default-zero",
        "shard/shard-tosa-matmul-k-no-all-reduce",
        "shard/shard-2d-reshard-half-done",
        "shard/shard-halo-removed",
    ],
)
def test_right_where_upstream_is_wrong(release, name):
    compiler, path = release(22), CASES / f"{name}.mlir"
    output = run_reimplemented_passes(compiler, str(path), read_field(path, "PASSES"))
    assert verdict(compiler, path.read_text(), output).kind == "ok"


def format_tensor(shape):
    return f"tensor<{'x'.join(map(str, shape))}xi32>"


def format_resharding(shape, source_axes, target_axes):
    t = format_tensor(shape)
    return f"""shard.grid @g(shape = 2x2)
    func.func @f(%a: {t}) -> {t} {{
      %s = shard.sharding @g split_axes = {source_axes} : !shard.sharding
      %t = shard.sharding @g split_axes = {target_axes} : !shard.sharding
      %0 = shard.shard %a to %s : {t}
      %1 = shard.shard %0 to %t annotate_for_users : {t}
      return %1 : {t}
    }}"""


@st.composite
def draw_splits(draw, rank):
    axes = [[] for _ in range(rank)]
    for axis in draw(st.permutations([0, 1])):
        if (dim := draw(st.integers(0, rank))) < rank:
            axes[dim].append(axis)
    return axes


@given(data=st.data(), rank=st.integers(2, 4))
def test_any_resharding_on_a_2d_grid(release22, data, rank):
    text = format_resharding([4] * rank, data.draw(draw_splits(rank)), data.draw(draw_splits(rank)))
    output = run_reimplemented_passes(release22, str(write("in.mlir", text)), "--shard-partition")
    assert "shard.shard " not in output
    assert verdict(release22, text, output).kind == "ok"


@pytest.fixture(scope="module")
def release22(release):
    return release(22)


def format_matmul(left, right, result, dim):
    a, b, c = (format_tensor(shape).replace("i32", "f32") for shape in (left, right, result))
    return f"""shard.grid @g(shape = 2)
    func.func @f(%a: {a}, %b: {b}) -> {c} {{
      %s = shard.sharding @g split_axes = {[[]] * dim + [[0]]} : !shard.sharding
      %z = "tosa.const"() <{{values = dense<0.0> : tensor<1xf32>}}> : () -> tensor<1xf32>
      %0 = shard.shard %a to %s annotate_for_users : {a}
      %1 = tosa.matmul %0, %b, %z, %z : ({a}, {b}, tensor<1xf32>, tensor<1xf32>) -> {c}
      return %1 : {c}
    }}"""


def test_an_ambiguous_dynamic_batch_is_declined(release22):
    def run_propagation(dim, status):
        file = write("in.mlir", format_matmul(["?", 4, 8], ["?", 8, 16], ["?", 4, 16], dim))
        return run(
            "opt",
            file,
            "--sharding-propagation",
            "--mlir-opt",
            release22.runner.name,
            status=status,
        )

    assert run_propagation(1, 0).stdout.count("shard.shard ") > 1
    assert "declined" in run_propagation(0, 1).stderr


@pytest.mark.parametrize(
    ("rank", "broadcast"), list(itertools.product([2, 3, 4, 5], [False, True]))
)
def test_matmuls_of_any_rank(release22, rank, broadcast):
    """No released verifier takes these shapes, so they replace those of a program that it takes."""

    batch = [2] * (rank - 2)
    shapes = [*batch, 4, 6], [*([1] * len(batch) if broadcast else batch), 6, 2], [*batch, 4, 2]
    for dim in range(rank):
        text = print_op(
            load_module(release22, format_matmul([7, 3, 5], [7, 5, 9], [7, 3, 9], dim), "in")
        )
        for old, new in zip(("7x3x5", "7x5x9", "7x3x9"), shapes, strict=True):
            text = text.replace(old, "x".join(map(str, new)))
        source = parse_module(text)
        annotated = REWRITES["sharding-propagation"].run(source, "")
        output = REWRITES["shard-partition"].run(annotated, "")
        (product,) = (op for op in output.walk() if op.name == "tosa.matmul")
        assert product.sig.ins[0].shape[dim] == shapes[0][dim] // 2
        assert check_refinement(source, annotated, "f", True).kind == "ok"
        assert check_refinement(annotated, output, "f", True).kind == "ok"


def test_a_select_whose_condition_is_also_a_choice(compiler):
    text = """#m = affine_map<(i) -> (i)>
func.func @f(%a: tensor<4xi1>, %b: tensor<4xi1>) -> tensor<4xi1> {
  %0 = linalg.generic {indexing_maps = [#m, #m, #m], iterator_types = ["parallel"]}
      ins(%a, %b : tensor<4xi1>, tensor<4xi1>) outs(%a : tensor<4xi1>) {
  ^bb0(%x: i1, %y: i1, %z: i1):
    %1 = arith.select %x, %x, %y : i1
    linalg.yield %1 : i1
  } -> tensor<4xi1>
  return %0 : tensor<4xi1>
}"""
    output = run_reimplemented_passes(
        compiler, str(write("in.mlir", text)), "--linalg-specialize-generic-ops"
    )
    assert verdict(compiler, text, output).kind == "ok"
