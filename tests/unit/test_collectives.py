"""The collectives of the `shard` dialect, on a grid of three devices."""

import numpy as np
import pytest

from mlir_difftest.reference import semantics  # noqa: F401 (fills the registry)
from mlir_difftest.reference.errors import Unsupported
from mlir_difftest.reference.interpreter.core import Interpreter
from mlir_difftest.reference.interpreter.device_grid import Grid
from mlir_difftest.reference.interpreter.run import execute
from mlir_difftest.reference.ir.ops import collect_symbols
from mlir_difftest.reference.values.value import UNSPECIFIED, Value

from .generic_ir import format_function, format_op, parse_lines

INPUTS = [[1, 2, 3], [40, -5, 6], [7, 80, -9]]  # one row per device
GRID = format_op("shard.grid", "() -> ()", 'shape = array<i64: 3>, sym_name = "g"')
GROUP = "grid = @g, grid_axes = array<i16: 0>"
ROOT = "root = array<i64: 1>"
UNDEFINED = [None] * 3


def format_collective(name, attributes, size=3, element="i32", result="%r"):
    type_ = f"(tensor<3x{element}>) -> tensor<{size}x{element}>"
    return format_op(f"{result} = shard.{name} %a", type_, attributes)


def run_on_grid(lines, result_type, element="i32"):
    """Each device's `%r`, with None for an unspecified element, or the message of its UB."""
    function = format_function(f"%a: tensor<3x{element}>", lines, f"%r: {result_type}")
    symbol_table = collect_symbols(parse_lines(GRID, function))

    def run_device(device):
        interpreter = Interpreter(symbol_table, 1)
        interpreter.device = device
        row = np.array(INPUTS[device.index[0]], float if element == "f32" else int)
        run = execute(interpreter, symbol_table["f"], [Value(row[:, None])])
        if run.undefined_records:
            return str(run.undefined_records[0][1])
        (value,) = run.values
        return np.where(value.get_definedness() >= UNSPECIFIED, None, value.data)[..., 0].tolist()

    return Grid([3]).run(run_device)


@pytest.mark.parametrize(
    ("name", "attributes", "expected"),
    [
        ("all_gather", "gather_axis = 0", [[1, 2, 3, 40, -5, 6, 7, 80, -9]] * 3),
        ("all_reduce", "reduction = #shard<partial sum>", [[48, 77, 0]] * 3),
        ("all_reduce", "reduction = #shard<partial min>", [[1, -5, -9]] * 3),
        ("all_reduce", "reduction = #shard<partial product>", [[280, -800, -162]] * 3),
        ("all_slice", "slice_axis = 0", [[1], [-5], [-9]]),
        ("all_to_all", "concat_axis = 0, split_axis = 0", [[1, 40, 7], [2, -5, 80], [3, 6, -9]]),
        ("reduce_scatter", "scatter_axis = 0", [[48], [77], [0]]),
        ("broadcast", ROOT, [INPUTS[1]] * 3),
        ("scatter", f"{ROOT}, scatter_axis = 0", [[40], [-5], [6]]),
        ("reduce", ROOT, [UNDEFINED, [48, 77, 0], UNDEFINED]),
        (
            "gather",
            f"gather_axis = 0, {ROOT}",
            [UNDEFINED * 3, [1, 2, 3, 40, -5, 6, 7, 80, -9], UNDEFINED * 3],
        ),
        ("shift", "offset = 1, shift_axis = 0", [UNDEFINED, INPUTS[0], INPUTS[1]]),
        ("shift", "offset = -1, rotate, shift_axis = 0", [INPUTS[1], INPUTS[2], INPUTS[0]]),
    ],
)
def test_collective_results(name, attributes, expected):
    size = len(expected[0])
    op = format_collective(name, f"{GROUP}, {attributes}", size)
    assert run_on_grid([op], f"tensor<{size}xi32>") == expected


def test_an_exact_float_average():
    op = format_collective("all_reduce", f"{GROUP}, reduction = #shard<partial average>", 3, "f32")
    assert run_on_grid([op], "tensor<3xf32>", "f32")[0][::2] == [16, 0]


def test_halos_come_from_the_neighbors():
    attributes = (
        "grid = @g, split_axes = #shard<axisarray[[0]]>, static_halo_sizes = array<i64: 1, 1>"
    )
    results = run_on_grid([format_collective("update_halo", attributes)], "tensor<3xi32>")
    assert results == [[1, 2, -5], [2, -5, 80], [-5, 80, -9]]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("grid_shape", [3, 3, 3]),
        ("process_linear_index", [0, 1, 2]),
        ("process_multi_index", [0, 1, 2]),
    ],
)
def test_grid_queries(name, expected):
    op = format_op(f"%r = shard.{name}", "() -> index", "grid = @g")
    assert run_on_grid([op], "index") == expected


def test_halos_along_a_missing_dim_are_undefined():
    attributes = "grid = @g, split_axes = #shard<axisarray[[], [0]]>"
    results = run_on_grid([format_collective("update_halo", attributes)], "tensor<3xi32>")
    assert all("do not fit" in result for result in results)


@pytest.mark.parametrize(("device", "expected"), [(0, 2), (2, 3), (3, None)])
def test_uneven_shard_sizes(device, expected):
    sharding = (
        "grid = @g, operandSegmentSizes = array<i32: 0, 0>, split_axes = #shard<axisarray[[0]]>"
    )
    query = (
        f"device = array<i64: {device}>, dims = array<i64: 7>, "
        "operandSegmentSizes = array<i32: 0, 1, 0>"
    )
    lines = [
        format_op("%s = shard.sharding", "() -> !shard.sharding", sharding),
        format_op("%r = shard.shard_shape %s", "(!shard.sharding) -> index", query),
    ]
    if expected is None:
        with pytest.raises(Unsupported):
            run_on_grid(lines, "index")
    else:
        assert run_on_grid(lines, "index") == [expected] * 3


def test_a_neighbor_beyond_the_edge_is_unspecified():
    attributes = "grid = @g, split_axes = array<i16: 0>"
    lines = [
        format_op("%i = shard.process_linear_index", "() -> index", "grid = @g"),
        format_op(
            "%n:2 = shard.neighbors_linear_indices %i", "(index) -> (index, index)", attributes
        ),
        format_op("%r = tensor.from_elements %n#0 %n#1", "(index, index) -> tensor<2xindex>"),
    ]
    assert run_on_grid(lines, "tensor<2xindex>") == [[None, 1], [0, 2], [1, None]]


def test_a_receive_without_a_send_is_a_deadlock():
    lines = [
        format_collective("send", f"destination = array<i64: 2>, {GROUP}", result="%s"),
        format_collective("recv", f"{GROUP}, source = array<i64: 1>"),
    ]
    results = run_on_grid(lines, "tensor<3xi32>")
    assert results == [
        *(f"deadlock: device ({i},) is blocked in shard.recv" for i in (0, 1)),
        INPUTS[1],
    ]


@pytest.mark.parametrize(
    ("name", "attributes", "message"),
    [
        ("broadcast", "root = array<i64: 3>", "outside its group"),
        ("shift", "offset = 1, shift_axis = 1", "outside its group"),
        ("all_reduce", "reduction = #shard<partial generic>", "names no operation"),
    ],
)
def test_undefined_collectives(name, attributes, message):
    op = format_collective(name, f"{GROUP}, {attributes}")
    assert all(message in result for result in run_on_grid([op], "tensor<3xi32>"))


@pytest.mark.parametrize(
    ("name", "attributes"),
    [("all_reduce", f"{GROUP}, reduction = #shard<partial average>"), ("recv", GROUP)],
)
def test_unsupported_collectives(name, attributes):
    with pytest.raises(Unsupported):
        run_on_grid([format_collective(name, attributes)], "tensor<3xi32>")
