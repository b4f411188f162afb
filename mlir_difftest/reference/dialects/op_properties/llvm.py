"""Op properties of the `llvm` and `complex` dialects. An `llvm` op that is not listed has effects."""

from dataclasses import replace

from ...ir.op_info import CONSTANT, PURE, TERMINATOR, Effects, OpInfo, get_op_info, register_op_info
from . import cf  # noqa: F401 (the branches have the same operands)

_PURE_OPS = """add sub mul sdiv udiv srem urem and or xor shl lshr ashr icmp select fadd fsub fmul
    fdiv frem fneg fcmp sext zext trunc fpext fptrunc sitofp uitofp fptosi fptoui bitcast
    addrspacecast mlir.poison mlir.zero extractvalue insertvalue extractelement insertelement
    shufflevector"""
_PURE_INTRINSICS = """smax smin umax umin abs ctlz cttz ctpop uadd.with.overflow maximum minimum
    maxnum minnum fabs copysign ceil floor round roundeven trunc sqrt fma fmuladd is.fpclass exp
    exp2 log log2 log10 pow powi sin cos sincos tan asin acos atan atan2 sinh cosh tanh stepvector
    vector.insert vector.extract vector.interleave2 vector.deinterleave2"""

register_op_info(" ".join(f"llvm.{name}" for name in _PURE_OPS.split()), PURE)
register_op_info(" ".join(f"llvm.intr.{name}" for name in _PURE_INTRINSICS.split()), PURE)
register_op_info("llvm.intr.vscale", replace(PURE, reads_vscale=True))
register_op_info("llvm.mlir.constant", CONSTANT)
# These are not memoized, as their results belong to one run.
register_op_info(
    """llvm.alloca llvm.load llvm.getelementptr llvm.ptrtoint llvm.inttoptr llvm.mlir.addressof
    llvm.mlir.undef llvm.freeze llvm.intr.masked.load llvm.intr.masked.gather
    llvm.intr.masked.expandload""",
    OpInfo(effects=Effects.READ),
)
register_op_info("llvm.func", OpInfo(is_function=True))
register_op_info("llvm.call", OpInfo(is_call=True))
register_op_info("llvm.return", TERMINATOR)
for _name in ("br", "cond_br", "switch"):
    register_op_info(f"llvm.{_name}", replace(get_op_info(f"cf.{_name}")))

# The body of a wrapper, see `refinement/llvm_abi.py`. No compiler ever sees it.
register_op_info("difftest.call", OpInfo(is_call=True, accepts_unranked=True))

register_op_info("complex.*", PURE)
register_op_info("complex.constant", CONSTANT)
