"""Which modules in the LLVM dialect may run natively: those that can only compute."""

import re

from ....reference.errors import Unsupported
from ....reference.ir.ops import Op, collect_symbols

_LIBM_FUNCTIONS = """acos acosh asin asinh atan atan2 atanh cbrt ceil cos cosh erf erfc exp exp2 expm1
fabs floor fma fmod log log10 log1p log2 pow round roundeven sin sinh sqrt tan tanh trunc"""
_ALLOWED_FUNCTIONS = frozenset(
    "malloc aligned_alloc free memcpy memmove memset memrefCopy abort puts".split()  # noqa: SIM905
).union(name + suffix for name in _LIBM_FUNCTIONS.split() for suffix in ("", "f"))
_ALLOWED_OP = re.compile(
    r"""llvm\.(
      func | call | return | br | cond_br | switch | unreachable | alloca | load | store
    | mlir\.(constant|global|addressof|poison|undef|zero) | getelementptr | atomicrmw | cmpxchg
    | (insert|extract)(value|element) | shufflevector | select | freeze | [if]cmp | f?(add|sub|mul)
    | [suf](div|rem) | fneg | and | or | xor | shl | [al]shr | bitcast | addrspacecast | ptrtoint
    | inttoptr | trunc | [sz]ext | fp(ext|trunc|to[su]i) | [su]itofp
    | intr\.(
        mem(cpy|move|set) | stack(save|restore) | (lifetime|masked|vector|matrix)\..+ | assume
      | prefetch | stepvector | get\.active\.lane\.mask | [su](min|max|cmp) | abs | ct[lt]z | ctpop
      | fsh[lr] | bswap | bitreverse | [su](add|sub|mul)\.(with\.overflow|sat) | (min|max)(num|imum)
      | fabs | fma | fmuladd | floor | ceil | trunc | copysign | round | roundeven | rint | nearbyint
      | sqrt | powi? | (exp|log)(2|10)? | a?(sin|cos|tan)h? | atan2 | sincos | is\.fpclass
    ))""",
    re.VERBOSE,
)
# These make the loader or the unwinder run code.
_FORBIDDEN_ATTRIBUTES = ("section", "personality")
# The harness calls these, so a module may not define them.
_RESERVED_SYMBOLS = ("read", "write", "_exit", "prctl", "syscall")


def _find_violation(op: Op, symbols: dict[str, Op]) -> str | None:
    attributes, texts = op.sig.attrs, op.sig.texts
    if not _ALLOWED_OP.fullmatch(op.name):
        return f"has the op {op.name}"
    if attribute := next((name for name in _FORBIDDEN_ATTRIBUTES if name in texts), None):
        return f"has the attribute {attribute}"
    if op.name == "llvm.call" and "callee" not in texts:
        return "has an indirect call"
    if op.name == "llvm.mlir.addressof":
        symbol = symbols.get(attributes["global_name"])
        if symbol is None or symbol.name != "llvm.mlir.global":
            return "takes the address of a function"
    if "sym_name" in texts:
        name, is_defined = attributes["sym_name"], any(op.regions) or "value" in texts
        is_allowed = op.name == "llvm.func" and name in _ALLOWED_FUNCTIONS
        if name in _RESERVED_SYMBOLS or not (is_defined or is_allowed):
            return f"refers to the external symbol @{name}"
    return None


def require_sandboxed(module: Op) -> None:
    """Raise `Unsupported` unless `module` has only computational ops, and calls only itself,
    allocation and copy functions, libm, and the functions of a failed assertion."""
    symbols = collect_symbols(module)
    for op in module.walk()[1:]:
        if violation := _find_violation(op, symbols):
            raise Unsupported(f"it may not run natively, as it {violation}")
