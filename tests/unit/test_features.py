"""Program features, and the edits of values that experiments apply."""

import pickle

import numpy as np
import pytest

from mlir_difftest.fuzz.triage.dialects.transform import list_script_ops
from mlir_difftest.fuzz.triage.edit_registry import Condition
from mlir_difftest.fuzz.triage.features import (
    Feature,
    FeatureKind,
    compute_features,
    compute_local_features,
    format_feature,
    is_local,
    parse_feature,
)
from mlir_difftest.fuzz.triage.value_edits import make_input_edit
from mlir_difftest.reference.ir.attributes import TYPES
from mlir_difftest.reference.ir.ops import Block, Op, make_function, make_module, make_signature
from mlir_difftest.reference.ir.program import Program
from mlir_difftest.reference.values.value import Value


def make_program(*descriptions):
    """Return a chain of ops, each given as its name, type and properties."""
    ops = []
    for index, (name, type_text, properties) in enumerate(descriptions):
        types = (TYPES[type_text],)
        sig = make_signature(name, types, types, properties)
        ops.append(Op(sig, [f"%{index + 1}"], [f"%{index}"]))
    ops.append(Op(make_signature("func.return", types), (), ops[-1].results))
    return Program(make_module([make_function("f", Block(["%0"], ops[0].sig.ins, ops))]))


@pytest.mark.parametrize(
    ("descriptions", "expected"),
    [
        ([("arith.addi", "i32", "overflowFlags = #arith.overflow<none>")], "arith.addi ~combiner"),
        (
            [("arith.subi", "i128", "overflowFlags = #arith.overflow<nsw>")],
            "arith.subi +flags +wide",
        ),
        ([("arith.divsi", "vector<[2]xi8>", "")], "arith.divsi ~division +scalable"),
        ([("tosa.abs", "tensor<?xi1>", "")], "tosa.abs ~elementwise +dynamic +i1"),
        ([("linalg.matmul", "tensor<f32>", "")], "linalg.matmul ~linalg +reduction +rank-0"),
        ([("scf.for", "i8", "unsignedCmp")], "scf.for ~scf.for +unsigned-loop"),
        (
            [("vector.extract", "f8E5M2", "static_position = array<i64: -1>")],
            "vector.extract ~vector.extract +poison-index +small-float",
        ),
        ([("a.b", "i8", ""), ("c.d", "i8", "")], "a.b ~a.b c.d ~c.d a.b>c.d"),
    ],
)
def test_features_of_a_program(descriptions, expected):
    program = make_program(*descriptions)
    features = compute_features(program)
    assert set(map(format_feature, features)) == set(expected.split())
    assert set(filter(is_local, features)) <= compute_local_features(program) <= features


@pytest.mark.parametrize(
    ("text", "feature"),
    [
        ("scf.for", Feature(FeatureKind.OP, "scf.for")),
        ("~linalg", Feature(FeatureKind.CATEGORY, "linalg")),
        ("+scalable", Feature(FeatureKind.PROPERTY, "scalable")),
        ("a.b>c.d", Feature(FeatureKind.LINK, "a.b", "c.d")),
    ],
)
def test_stored_spelling_of_a_feature(text, feature):
    assert format_feature(feature) == text
    assert parse_feature(text) == feature == pickle.loads(pickle.dumps(feature))


def test_a_script_is_read_from_text_and_from_ops():
    names = ["transform.structured.match", "transform.structured.pad", "transform.loop.unroll"]
    module = make_program(("a.b", "i8", "")).module
    sequence = Op(
        make_signature("transform.named_sequence"),
        regions=[[Block((), (), [Op(make_signature(name)) for name in names])]],
    )
    as_text = Program(module, script="\n".join(names))
    as_ops = Program(make_module([*module.body.ops, sequence]))
    assert list_script_ops(as_text) == list_script_ops(as_ops) == names[1:]


FLOATS = [np.nan, -np.inf, -0.0, 0.0, -2.0, 4096.0]


@pytest.mark.parametrize(
    ("condition", "type_text", "inputs", "expected"),
    [
        (Condition.NAN, "f16", FLOATS, [1.0, *FLOATS[1:]]),
        (Condition.INFINITY, "f16", FLOATS, [np.nan, -65504.0, *FLOATS[2:]]),
        (Condition.NEGATIVE_ZERO, "f16", FLOATS, [*FLOATS[:2], 0.0, *FLOATS[3:]]),
        (Condition.ZERO, "f16", FLOATS, [*FLOATS[:3], 1.0, *FLOATS[4:]]),
        (Condition.EXTREME_VALUE, "f16", FLOATS, [*FLOATS[:5], 2.0]),
        (Condition.EXTREME_VALUE, "i8", [-128, -3, 127], [-1, -3, 4]),
        (Condition.NEGATIVE_VALUE, "i8", [-128, -1, 0, 5], [127, 1, 0, 5]),
        (Condition.NEGATIVE_VALUE, "i1", [-1, 0], [-1, 0]),
        (Condition.ZERO, "index", [0, 3], [0, 3]),
    ],
)
def test_an_input_edit_removes_only_its_class(condition, type_text, inputs, expected):
    edited = make_input_edit([condition])(Value(np.array(inputs)), TYPES[type_text])
    assert repr(edited.data.tolist()) == repr(expected)
