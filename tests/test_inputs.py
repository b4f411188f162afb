"""Properties of the input plan that single pairs do not show."""

import numpy as np
import pytest

from mlir_difftest.fuzz.loading.loader import load_module
from mlir_difftest.reference.ir.ops import collect_symbols
from mlir_difftest.reference.refinement.checker import check_refinement
from mlir_difftest.reference.refinement.evidence import ComparisonStats
from mlir_difftest.reference.refinement.function_pair import FunctionPair
from mlir_difftest.reference.refinement.input_plan import generate_input_sets

ABSOLUTE = """func.func @f(%x: tensor<?xf32>) -> tensor<?xf32> {
  %tile_size = arith.constant 32 : index
  %r = math.absf %x : tensor<?xf32>
  return %r : tensor<?xf32>
}"""
TOSA_ABSOLUTE = ABSOLUTE.replace("math.absf %x : ", "tosa.abs %x : (tensor<?xf32>) -> ")
ROWS, WEIGHTS = "tensor<2x128xf32>", "tensor<128x128xf32>"


def list_first_arguments(compiler, text, use_extended_inputs, max_size=None, has_evidence=False):
    """The first argument of each input set for the function in `text` against itself."""
    table = collect_symbols(load_module(compiler, text, "the test"))
    stats = ComparisonStats(has_evidence=has_evidence)
    with np.errstate(all="ignore"):
        sets = generate_input_sets(
            FunctionPair(table, table, "f"), use_extended_inputs, stats, max_size
        )
        return [arguments[0] for arguments, *_ in sets]


def list_sizes(compiler, text, max_size=None):
    return {value.shape[0] for value in list_first_arguments(compiler, text, True, max_size)}


def test_thorough_check_begins_with_the_quick_inputs(compiler):
    (quick,) = list_first_arguments(compiler, ABSOLUTE, False)
    first, *others = list_first_arguments(compiler, ABSOLUTE, True)
    assert first.data.tobytes() == quick.data.tobytes()
    assert others


def test_unchanged_function_with_evidence_gets_only_the_quick_inputs(compiler):
    assert len(list_first_arguments(compiler, ABSOLUTE, True, has_evidence=True)) == 1


def test_sizes_surround_the_tile_size(compiler):
    assert list_sizes(compiler, ABSOLUTE) >= {0, 1, 31, 32, 33, 64, 65}


def test_sizes_respect_the_maximum(compiler):
    assert max(list_sizes(compiler, ABSOLUTE, max_size=32)) == 32


def test_tosa_gets_no_empty_tensor(compiler):
    assert min(list_sizes(compiler, TOSA_ABSOLUTE)) == 1


def write_network(activation, layer_count, scaled_layer=None, factor=1.0):
    """An unnormalized network in which the product of `scaled_layer` is multiplied by `factor`."""
    weights = ", ".join(f"%w{n}: {WEIGHTS}" for n in range(layer_count))
    layers = "".join(
        f"""%m{n} = linalg.matmul ins(%x{n}, %w{n} : {ROWS}, {WEIGHTS}) outs(%zero : {ROWS}) -> {ROWS}
        %k{n} = arith.constant dense<{factor if n == scaled_layer else 1.0}> : {ROWS}
        %s{n} = arith.mulf %m{n}, %k{n} : {ROWS}
        %x{n + 1} = {activation.format(f"%s{n}")} : {ROWS}
        """
        for n in range(layer_count)
    )
    return f"""func.func @f(%x0: {ROWS}, {weights}) -> {ROWS} {{
        %zero = arith.constant dense<0.0> : {ROWS}
        {layers}
        return %x{layer_count} : {ROWS}
    }}"""


@pytest.mark.parametrize("activation", ["math.tanh {}", "arith.maximumf {}, %zero"])
def test_small_fault_shows_through_twenty_unnormalized_layers(compiler, activation):
    source, target = (
        load_module(compiler, write_network(activation, 20, 3, factor), "the test")
        for factor in (1.0, 1.05)
    )
    assert check_refinement(source, target, "f", True).kind == "miscompile"
