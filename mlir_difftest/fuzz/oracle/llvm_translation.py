"""Finding ops of the LLVM dialect that pass MLIR's verifier but cannot be translated to LLVM IR.

An output is usually converted only in part, so each op is translated alone, in a function that
takes its operands.
"""

import re
import tempfile
from collections.abc import Sequence

from ...reference.interpreter.core import get_known_attributes
from ...reference.ir.ops import Block, Op, Signature, make_result_names, make_signature
from ...reference.ir.printer import print_ops
from ...reference.ir.scanning import Memo
from ...reference.reasons import Reason
from ...reference.refinement.verdict import Verdict, VerdictKind
from ..compilers import process
from ..compilers.compiler import Compiler
from ..compilers.sibling_tools import find_sibling_tool

_LIMITS = process.Limits(10)
_MAX_CACHED_OPS = 20_000
_MAX_PROPERTY_LENGTH = 2000
# These need a particular kind of operand, or the verifier of MLIR is as strict as that of LLVM.
_SKIPPED_OPS = frozenset(
    f"llvm.{name}"
    for name in (
        "intr.lifetime.start", "intr.lifetime.end", "unreachable", "extractvalue", "insertvalue",
        "mlir.poison", "mlir.undef", "intr.dbg.declare", "intr.dbg.value",
        "intr.experimental.noalias.scope.decl",
    )
)  # fmt: skip
_LOCATION = re.compile(r"^\S+: error: |^error: ")
# By the path of the translator and an op's signature: the error message, or "" if there is none.
_ERRORS: dict[tuple[str, Signature], str] = {}


def _is_self_contained(sig: Signature) -> bool:
    """Whether `sig` is an op of the LLVM dialect that refers to no symbol, block or metadata."""
    text = sig.properties + sig.discardable
    return (
        sig.name.startswith("llvm.")
        and sig.name not in _SKIPPED_OPS
        and get_known_attributes(sig.name) is not None
        and not sig.successors
        and len(text) < _MAX_PROPERTY_LENGTH
        and not re.search(r'@|distinct\[|dense_resource|"', text)
    )


_IS_SELF_CONTAINED: Memo[Signature, bool] = Memo(_is_self_contained)


def _wrap_in_function(index: int, sig: Signature) -> Op:
    operands = [f"%a{position}" for position in range(len(sig.ins))]
    results = make_result_names("%r", len(sig.outs))
    ops = [Op(sig, results, operands), Op(make_signature("llvm.return"))]
    function_type = f"!llvm.func<void ({', '.join(type_.text for type_ in sig.ins)})>"
    properties = f'function_type = {function_type}, sym_name = "f{index}"'
    return Op(
        make_signature("llvm.func", properties=properties),
        regions=[[Block(operands, sig.ins, ops)]],
    )


def _translate(tool: str, sigs: Sequence[Signature]) -> str:
    """The first error of `tool` on the ops `sigs`, or "" if there is none."""
    text = print_ops([_wrap_in_function(*each) for each in enumerate(sigs)])
    with tempfile.TemporaryDirectory(prefix="mlir-difftest-") as directory:
        result = process.run([tool, "--mlir-to-llvmir"], text.encode(), _LIMITS, directory)
    if not result.status:
        return ""
    return _LOCATION.sub("", result.stderr.strip().partition("\n")[0]) or "no message"


def _record_errors(tool: str, sigs: Sequence[Signature]) -> None:
    """Translate `sigs` together, and bisect if that fails."""
    error = _translate(tool, sigs)
    if error and len(sigs) > 1:
        _record_errors(tool, sigs[: len(sigs) // 2])
        _record_errors(tool, sigs[len(sigs) // 2 :])
    else:
        _ERRORS.update({(tool, sig): error for sig in sigs})


def find_untranslatable_op(compiler: Compiler, source: Op, output: Op) -> Verdict | None:
    """Return `invalid-output` if `output` has an op that `mlir-translate` rejects and `source` has none.

    Return None also if there is no `mlir-translate` beside `compiler`.
    """
    sigs = [*dict.fromkeys(op.sig for op in output.walk() if _IS_SELF_CONTAINED[op.sig])]
    if not sigs or (tool := find_sibling_tool(compiler, "mlir-translate")) is None:
        return None
    if len(_ERRORS) > _MAX_CACHED_OPS:
        _ERRORS.clear()
    source_sigs = [*dict.fromkeys(op.sig for op in source.walk() if _IS_SELF_CONTAINED[op.sig])]
    if unknown := [
        sig for sig in dict.fromkeys([*sigs, *source_sigs]) if (tool, sig) not in _ERRORS
    ]:
        _record_errors(tool, unknown)
    rejected = next((sig for sig in sigs if _ERRORS[tool, sig]), None)
    if rejected is None or any(_ERRORS[tool, sig] for sig in source_sigs) or _translate(tool, []):
        return None
    summary = f"{rejected.name} cannot be translated to LLVM IR"
    reason = f"{summary}: {_ERRORS[tool, rejected]}"
    return Verdict(VerdictKind.INVALID_OUTPUT, reason, summary, code=Reason.UNTRANSLATABLE)
