"""Resource constants: their keys, and what the interpreter reads from them."""

import pytest

from mlir_difftest.reference.errors import Unsupported
from mlir_difftest.reference.ir.resources import (
    attach_resource_section,
    embed_resources,
    restore_resource_names,
)
from mlir_difftest.reference.reasons import Reason
from mlir_difftest.reference.values.literals import LITERALS


def embed_constant(type_text, data, key="w"):
    section = f'{{-# dialect_resources: {{ builtin: {{ {key}: "0x01000000{data}" }} }} #-}}'
    return embed_resources(f"dense_resource<{key}> : {type_text}", section)


@pytest.mark.parametrize(
    ("type_text", "data", "expected"),
    [
        ("tensor<3xi1>", "010001", [-1, 0, -1]),
        ("vector<2xi8>", "03FF", [3, -1]),
        ("tensor<1x2xi16>", "01000001", [1, 256]),
        ("tensor<2xf32>", "0000803F000000C0", [1.0, -2.0]),
        ("tensor<bf16>", "803F", [1.0]),
    ],
)
@pytest.mark.parametrize("key", ["w", '"a b>"', "layer.0.weight"])
def test_the_interpreter_reads_the_blob(type_text, data, expected, key):
    assert LITERALS[embed_constant(type_text, data, key)].ravel().tolist() == expected


def test_a_blob_of_the_wrong_size_is_unsupported():
    with pytest.raises(Unsupported, match="1 bytes"):
        LITERALS[embed_constant("tensor<8xi1>", "01")]


def test_the_section_is_regenerated_without_a_new_line():
    text = restore_resource_names(attach_resource_section(embed_constant("vector<1xi8>", "03")))
    expected = '{-# dialect_resources: {builtin: {w: "0x0100000003"}} #-} dense_resource<w>'
    assert text == expected + " : vector<1xi8>"


@pytest.mark.parametrize(
    "key", ["__elided__", "new_embedded$w$0x0100000003", "embedded$w$0x0100000003_1"]
)
def test_an_anonymous_or_derived_resource_has_no_contents(key):
    with pytest.raises(Unsupported) as error:
        LITERALS[f"dense_resource<{key}> : tensor<1xi8>"]
    assert error.value.code is Reason.ELIDED_CONSTANT


def test_each_anonymous_elided_constant_gets_its_own_contents():
    text = "dense_resource<__elided__> : tensor<4xf32>\n" * 2
    first, second = embed_resources(text, "", name_anonymous=True).splitlines()
    assert LITERALS[first].tolist() != LITERALS[second].tolist()
