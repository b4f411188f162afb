"""Titles and stack frames from real logs of mlir-opt 22, and one of a sanitized C program."""

from pathlib import Path

import pytest

from mlir_difftest.fuzz.compilers.crash_parser import (
    describe_crash,
    find_relevant_frame,
    normalize_message,
    simplify_function_name,
)

LOG_DIRECTORY = Path(__file__).parent / "crash_logs"
SIGABRT, SIGSEGV = -6, -11
# Each log's exit status, kind, title and innermost non-generic frame.
LOGS = {
    "segfault-in-fold": (
        SIGSEGV,
        "crash",
        "SIGSEGV in vector::MaskOp::fold",
        "vector::MaskOp::fold",
    ),
    "segfault-below-conversion-driver": (
        SIGSEGV,
        "crash",
        "SIGSEGV in RankedTensorType::getShape",
        "RankedTensorType::getShape",
    ),
    "segfault-without-symbols": (SIGSEGV, "crash", "SIGSEGV", ""),
    "heap-corruption": (SIGABRT, "crash", "heap corruption", "vector::InsertOp::fold"),
    "fatal-error": (SIGABRT, "crash", "operation destroyed but still has uses", ""),
    "assertion-in-container": (
        SIGABRT,
        "assert",
        "assertion 'Too many bits for int64_t' in llvm::APInt::getSExtValue",
        "emitNormalizedLoopBounds",
    ),
    "assertion-in-attribute": (
        SIGABRT,
        "assert",
        "assertion 'type must have static shape' in DenseIntOrFPElementsAttr::getRaw",
        "DenseIntOrFPElementsAttr::getRaw",
    ),
    "assertion-in-unexported-pattern": (
        SIGABRT,
        "assert",
        "assertion 'dyn_cast on a non-existent value' in llvm::dyn_cast",
        "transform::ApplyPatternsOp::applyToOne",
    ),
    "unreachable": (
        SIGABRT,
        "assert",
        "unreachable code in APFloat.cpp: semantics don't support inf!",
        "AsmPrinter::Impl::printAttributeImpl",
    ),
    "address-sanitizer": (
        SIGABRT,
        "crash",
        "AddressSanitizer: heap-use-after-free in readOperand",
        "readOperand",
    ),
}


def read_log(name):
    return (LOG_DIRECTORY / f"{name}.log").read_text()


@pytest.mark.parametrize("name", LOGS)
def test_crash_log(name):
    status, kind, title, frame = LOGS[name]
    assert describe_crash(status, read_log(name)) == (kind, title)
    assert find_relevant_frame(read_log(name)) == frame


def test_a_diagnostic_is_not_a_crash():
    assert describe_crash(1, read_log("diagnostic")) is None


def test_a_truncated_log_keeps_its_assertion():
    first_line = read_log("assertion-in-container").splitlines()[0]
    assert describe_crash(SIGABRT, first_line) == LOGS["assertion-in-container"][1:3]
    assert describe_crash(SIGSEGV, "") == ("crash", "SIGSEGV")


@pytest.mark.parametrize(
    ("signature", "expected"),
    [
        ("void mlir::Foo<int, Bar<char>>::run(int) const + 12", "mlir::Foo::run"),
        ("(anonymous namespace)::Pattern::rewrite(mlir::Operation*)", "Pattern::rewrite"),
        ("decltype(auto) llvm::cast(From&) [with To = int]", "llvm::cast"),
    ],
)
def test_function_names_lose_their_parameters(signature, expected):
    assert simplify_function_name(signature) == expected


def test_messages_that_differ_in_numbers_and_types_are_equal():
    assert normalize_message("index 3 of vector<4xi32> at 0xff") == normalize_message(
        "index -1 of tensor<?xf16> at 0x1"
    )
    assert normalize_message("operand 1 is null") != normalize_message("result 1 is null")
