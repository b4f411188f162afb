"""`--lower-with`: unknown ops get their meaning from the user's lowering to known dialects."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from ...reference.errors import Unsupported
from ...reference.interpreter.core import get_known_attributes
from ...reference.ir.ops import Op, collect_functions
from ...reference.ir.parser import parse_module
from ...reference.ir.pipeline import Pass, Pipeline
from ...reference.ir.program import Program
from ...reference.reasons import MISSING_SEMANTICS, Reason
from ...reference.refinement.verdict import Verdict, VerdictKind, make_inconclusive
from ..batching.compilation import BatchOptions, compile_all
from ..batching.output_parser import OutcomeKind
from ..compilers.compiler import Compiler


@lru_cache(maxsize=4)  # the functions of one module, and its stages, come in a row
def _lower_module(compiler: Compiler, lowering: Pipeline, module: Op) -> Op | str:
    """Return `module` after `lowering`, or the compiler's message if that fails."""
    options = BatchOptions(classify_diagnostics=False)
    ((_, outcome),) = compile_all(compiler, lowering, [Program(module)], options)
    if outcome.kind != OutcomeKind.COMPILED:
        return outcome.message or outcome.kind
    try:
        return parse_module(outcome.text)
    except Unsupported as error:
        return str(error)


def _collect_unknown_ops(module: Op) -> set[str]:
    return {op.name for op in module.walk() if get_known_attributes(op.name) is None}


def reevaluate_lowered(
    compiler: Compiler,
    verdict: Verdict,
    modules: tuple[Op, Op],
    function_name: str,
    passes: Sequence[Pass],
    recheck: Callable[[Op, Op], Verdict],
) -> Verdict:
    """If `verdict` lacks semantics, return `recheck` of the two `modules` after `compiler.lowering`.

    `passes` turned the first module into the second. Both are lowered, since a lowering may change
    the function's type.
    """
    lowering = compiler.lowering
    if lowering is None or verdict.code not in MISSING_SEMANTICS:
        return verdict
    lowered = []
    for module in modules:
        result = _lower_module(compiler, lowering, module)
        if isinstance(result, str) or function_name not in collect_functions(result):
            problem = result if isinstance(result, str) else "it removes the function"
            return replace(verdict, reason=f"{verdict.reason}, and --lower-with fails: {problem}")
        lowered.append(result)
    verdict = recheck(*lowered)
    if verdict.kind != VerdictKind.OK:
        return replace(verdict, reason=f"{verdict.reason} (after --lower-with)")
    shared = [each.name for each in passes if each.name in lowering.names]
    if shared and _collect_unknown_ops(modules[0]) - _collect_unknown_ops(modules[1]):
        message = f"{shared[0]} is part of --lower-with, so it would be compared with itself"
        return make_inconclusive(message, Reason.NO_EVIDENCE)
    return verdict
