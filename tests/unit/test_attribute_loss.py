"""Attributes before and after a round trip through the custom form."""

import pytest

from mlir_difftest.fuzz.oracle.attribute_loss import find_attribute_loss
from mlir_difftest.reference.ir.parser import parse_module


@pytest.mark.parametrize(
    ("before", "after", "is_lost"),
    [
        ("<{kind = #x.kind<xor>}>", "<{kind = #x.kind<add>}>", True),
        ("<{alignment = 16 : i64}>", "", True),
        ("<{nontemporal}>", "", True),
        ("{note = 0 : i64}", "", True),
        ("", "<{kind = #x.kind<add>}>", False),
        ("<{in_bounds = [false, false]}>", "", False),
        ("<{strides = dense<1> : tensor<2xi64>}>", "", False),
        ("<{cast = #x.cast<signed>}>", "", False),
        ("<{map = affine_map<(d0) -> (d0 + 0)>}>", "<{map = affine_map<(d0) -> (d0)>}>", False),
    ],
)
def test_a_lost_attribute_is_found_but_a_default_is_not(before, after, is_lost):
    modules = [
        parse_module(f'"x.op"() {text} : () -> ()'.replace("  ", " ")) for text in (before, after)
    ]
    assert (find_attribute_loss(*modules) is not None) == is_lost


@pytest.mark.parametrize(("name", "is_lost"), [("util.func", False), ("func.func", True)])
def test_only_a_known_function_has_to_keep_its_properties(name, is_lost):
    text = f'"{name}"() <{{function_type = () -> (), sym_name = "f", tied = [-1]}}> : () -> ()'
    modules = parse_module(text), parse_module(text.replace(", tied = [-1]", ""))
    assert (find_attribute_loss(*modules) is not None) == is_lost
