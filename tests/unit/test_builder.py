"""The program builder and its source of decisions."""

from itertools import chain, repeat

import pytest

from mlir_difftest.generators.builder import Builder, GeneratorConfig, fits_lane_limit
from mlir_difftest.generators.choices import Choices
from mlir_difftest.reference.ir.attributes import OPERAND
from mlir_difftest.reference.ir.types import (
    DYNAMIC,
    F32,
    I32,
    INDEX,
    VSCALE,
    make_tensor_type,
    make_vector_type,
)

HIGHEST = 0.999


def make_choices(*fractions):
    """Return choices that draw `fractions`, then zeros."""
    return Choices(chain(fractions, repeat(0.0)).__next__)


def make_builder(*fractions, **config_fields):
    # The builder's first draw decides whether the program has dynamic shapes.
    return Builder(make_choices(0.0, *fractions), GeneratorConfig(frozenset(), **config_fields))


def get_op_names(ops):
    return [op.name for op in ops]


@pytest.mark.parametrize(
    ("decide", "lowest", "highest"),
    [
        (lambda choices: choices.draw_below(4), 0, 3),
        (lambda choices: choices.draw_between(-1, 2), -1, 2),
        (lambda choices: choices.draw_bool(0.5), False, True),
        (lambda choices: choices.draw_bool(0), False, False),
        (lambda choices: choices.pick("abc"), "a", "c"),
        (lambda choices: choices.pick_weighted("abcd", [0, 1, 1, 0]), "b", "c"),
        (lambda choices: choices.sample("abc", 5), list("abc"), list("cba")),
        (lambda choices: choices.maybe_shuffle("abc"), list("abc"), list("cba")),
        (lambda choices: choices.draw_permutation(3), [0, 1, 2], [2, 1, 0]),
    ],
)
def test_decisions_span_their_range(decide, lowest, highest):
    assert decide(Choices(lambda: 0.0)) == lowest
    assert decide(Choices(lambda: HIGHEST)) == highest


def test_choices_from_bytes_continue_deterministically_after_the_data():
    first, second = (Choices.from_bytes(bytes([3, 200])) for _ in range(2))
    numbers = [first.draw_below(256) for _ in range(6)]
    assert numbers[:2] == [3, 200]
    assert numbers == [second.draw_below(256) for _ in range(6)]


@pytest.mark.parametrize(
    ("probability", "multiplier", "expected"), [(0.1, 1, False), (0.1, 3, True), (0.2, 3, False)]
)
def test_the_multiplier_applies_only_to_rare_cases(probability, multiplier, expected):
    assert make_builder(0.75, rare_case_multiplier=multiplier).draw_bool(probability) is expected


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        ((), True),
        ((8, 9), True),
        ((73,), False),
        ((DYNAMIC, 24), True),
        ((DYNAMIC, 25), False),
        ((36 * VSCALE,), True),
        ((37 * VSCALE,), False),
        ((VSCALE, VSCALE, VSCALE), False),
    ],
)
def test_lane_limit(shape, expected):
    assert fits_lane_limit(shape) is expected


def test_shapes_recur_and_fit_the_lane_limit():
    builder = Builder(Choices.from_seed(1), GeneratorConfig(frozenset(), dim_sizes=(4, 5, 6)))
    shapes = {builder.pick_shape(4) for _ in range(100)}
    assert 1 < len(shapes) <= builder.config.shapes_per_rank
    assert all(map(fits_lane_limit, shapes))


@pytest.mark.parametrize(
    ("fraction", "type_", "expected_ops"),
    [
        (0.0, I32, []),
        (0.8, I32, ["arith.constant"]),
        (HIGHEST, I32, ["ub.poison"]),
        (0.05, make_vector_type([2], F32), ["vector.broadcast"]),
        (0.8, make_tensor_type([DYNAMIC], F32), []),
    ],
)
def test_create_value(fraction, type_, expected_ops):
    builder = make_builder(fraction)
    assert builder.create_value(type_).type is type_
    assert get_op_names(builder.ops) == expected_ops


def test_pick_value_reuses_only_a_value_of_the_same_type():
    builder = make_builder()
    integer, _ = builder.add_argument(I32), builder.add_argument(F32)
    assert builder.pick_value(I32) is integer
    assert builder.pick_value(INDEX) is builder.arguments[2]


@pytest.mark.parametrize(
    ("fraction", "expected_name"), [(0.0, "%a3"), (0.8, "%a1"), (0.9, "%a0"), (0.95, None)]
)
def test_find_recent_value(fraction, expected_name):
    builder = make_builder(fraction)
    for type_ in (I32, I32, F32, I32, F32):
        builder.add_argument(type_)
    value = builder.find_recent_value(lambda type_: type_ is I32)
    assert (value and value.name) == expected_name


@pytest.mark.parametrize(
    ("fractions", "expected_entry", "expected_ops"),
    [
        ((0.0,), 7, []),
        ((0.9, 0.5), OPERAND, ["arith.constant"]),
        ((0.9, 0.0, 0.9, 0.0), OPERAND, ["ub.poison"]),
    ],
)
def test_create_mixed_entry(fractions, expected_entry, expected_ops):
    builder, operands = make_builder(*fractions), []
    assert builder.create_mixed_entry(7, operands, 0.5) == expected_entry
    assert get_op_names(value.op for value in operands) == expected_ops


def test_values_of_a_region_go_out_of_scope():
    builder = make_builder()
    outer = builder.add_argument(I32)
    with builder.open_region([F32]) as ((block,), (argument,)):
        inner = builder.emit_op("arith.negf", [argument], F32)
        assert builder.pool == [outer, argument, inner]
        assert builder.depth == 1
    assert (builder.pool, builder.ops, builder.depth) == ([outer], [], 0)
    assert get_op_names(block.ops) == ["arith.negf"]


def test_another_function_captures_no_values():
    builder = make_builder()
    outer = builder.add_argument(I32)
    with builder.open_function_body([F32]) as (block, _):
        value = builder.pick_value(I32)
    assert value is not outer
    assert [(op.name, op.results) for op in block.ops] == [("arith.constant", [value.name])]
    assert builder.arguments == [outer]


def test_the_function_returns_the_unused_results():
    builder = make_builder()
    argument = builder.add_argument(I32)
    types = [I32, I32]
    low, high = builder.emit_variadic_op("arith.mulsi_extended", [argument, argument], types)
    converted = builder.emit_op("arith.sitofp", [low], F32)
    terminator = builder.build_function().body.ops[-1]
    assert (terminator.name, terminator.operands) == ("func.return", [high.name, converted.name])


@pytest.mark.parametrize(("ops_per_call", "expected_count"), [(0, 0), (1, 3), (2, 4)])
def test_generate_ops_stops_at_the_count_or_after_bounded_attempts(ops_per_call, expected_count):
    builder = make_builder()
    builder.generate_ops(3, [lambda each: [each.emit_number(1) for _ in range(ops_per_call)]])
    assert len(builder.ops) == expected_count
