"""Which modules in the LLVM dialect may run natively."""

import pytest

from mlir_difftest.fuzz.native.dialects.llvm_sandbox import require_sandboxed
from mlir_difftest.reference.errors import Unsupported
from mlir_difftest.reference.ir.parser import parse_module


def declare_function(name):
    return f'"llvm.func"() <{{function_type = !llvm.func<void ()>, sym_name = "{name}"}}> ({{\n}}) : () -> ()\n'


def define_function(body="", name="f"):
    return declare_function(name).replace("({\n", f'({{\n{body}"llvm.return"() : () -> ()\n')


def define_global(attributes):
    return f'"llvm.mlir.global"() <{{global_type = i32, sym_name = "g"{attributes}}}> ({{\n}}) : () -> ()\n'


def take_address(name):
    return f'%0 = "llvm.mlir.addressof"() <{{global_name = @{name}}}> : () -> !llvm.ptr\n'


def test_computation_allocation_and_libm_are_allowed():
    body = take_address("g") + '"llvm.call"() <{callee = @tanhf}> : () -> ()\n'
    body += '%1 = "llvm.intr.vector.reduce.add"(%2) : (vector<2xi8>) -> i8\n'
    symbols = (
        declare_function("tanhf") + declare_function("malloc") + define_global(", value = 1 : i32")
    )
    assert require_sandboxed(parse_module(symbols + define_function(body))) is None


@pytest.mark.parametrize(
    ("text", "violation"),
    [
        (declare_function("getpid"), "external symbol @getpid"),
        (define_function(name="write"), "external symbol @write"),
        (define_global(""), "external symbol @g"),
        (define_global(', section = ".init_array", value = 1 : i32'), "attribute section"),
        (define_function('"llvm.inline_asm"() <{asm_string = "nop"}> : () -> ()\n'), "inline_asm"),
        (
            define_function('"llvm.call_intrinsic"() <{intrin = "llvm.trap"}> : () -> ()\n'),
            "call_intrinsic",
        ),
        (define_function('"llvm.call"(%0) : (!llvm.ptr) -> ()\n'), "indirect call"),
        (define_function(take_address("f")), "address of a function"),
        ('"llvm.mlir.global_ctors"() <{ctors = [@f]}> : () -> ()\n', "global_ctors"),
    ],
)
def test_anything_else_is_refused(text, violation):
    with pytest.raises(Unsupported, match=violation):
        require_sandboxed(parse_module(text))
