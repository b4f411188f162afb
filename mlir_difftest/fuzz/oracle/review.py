"""What decides a verdict besides the comparison of two modules."""

from ...reference.ir.ops import Op
from ...reference.reasons import Reason
from ...reference.refinement.opaque import discount_elided_constants
from ...reference.refinement.verdict import Verdict
from ..compilers.compiler import Compiler
from .llvm_translation import find_untranslatable_op
from .lowering import reevaluate_lowered
from .model_check import ModelCheck, ModelOptions
from .stages import PipelineCheck


def review_verdict(
    compiler: Compiler,
    check: PipelineCheck,
    span: tuple[int, int],
    verdict: Verdict,
    options: ModelOptions,
) -> Verdict:
    """Return the final verdict on the passes in `span`, for which `check` has given `verdict`."""
    (start, end), name = span, check.function_name
    source, target, passes = check.snapshots[start], check.get_module(end), check.passes[start:end]
    assert source is not None

    def recheck(before: Op, after: Op) -> Verdict:
        snapshots = dict.fromkeys(range(len(passes))) | {0: before}
        lowered = PipelineCheck(passes, snapshots, after, name, check.use_extended_inputs)
        return ModelCheck(lowered, options, 1).check_span(0, len(passes))

    verdict = reevaluate_lowered(compiler, verdict, (source, target), name, passes, recheck)
    verdict = discount_elided_constants(verdict, source, target, name)
    if not verdict.failed and (check.use_extended_inputs or verdict.code is Reason.UNSUPPORTED):
        return find_untranslatable_op(compiler, source, target) or verdict
    return verdict
