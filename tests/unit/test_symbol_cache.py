"""Naming the frames of a bare stack trace from earlier traces."""

from mlir_difftest.fuzz.compilers.symbol_cache import SymbolCache

HANDLER = "0  libLLVM.so 0x00007f0000000f3b llvm::sys::PrintStackTrace() + 43\n"
CULPRIT = "1  libMLIR.so 0x00007f0000001565 mlir::a::BOp::fold() + 430\n"


def format_bare_trace(*offsets):
    frames = (f"{{{{{{bt:{i}:0x00007e0000000{offset}}}}}}}\n" for i, offset in enumerate(offsets))
    return "message\n{{{reset}}}\n" + "".join(frames)


def test_a_trace_names_those_with_the_same_innermost_frames():
    cache = SymbolCache()
    cache.add_trace(HANDLER + CULPRIT)
    assert (
        cache.symbolize(format_bare_trace("f3b", "565", "001")) == "message\n" + HANDLER + CULPRIT
    )
    assert cache.symbolize(format_bare_trace("f3b", "777", "001")) is None


def test_a_truncated_trace_names_no_longer_one():
    cache = SymbolCache()
    cache.add_trace("0  libLLVM.so 0x00007f0000000f3b malloc(): corrupted top size\n")
    assert cache.symbolize(format_bare_trace("f3b", "565", "001")) is None
