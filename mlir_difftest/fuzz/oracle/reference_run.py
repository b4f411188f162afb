"""The reference run of a case: its passes as `reference.rewrites` reimplements them."""

from itertools import pairwise

from ...reference.errors import Declined, InternalError, Unsupported
from ...reference.ir.ops import Op
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.printer import print_op
from ...reference.ir.program import Program
from ...reference.refinement.checker import check_refinement
from ...reference.refinement.function_pair import Memos
from ...reference.refinement.verdict import Verdict, VerdictKind
from ...reference.rewrites.registry import REWRITES
from .transform_script import select_script_ops


def is_reimplemented(pipeline: Pipeline) -> bool:
    """Whether `pipeline` has passes, and all of them have a reimplementation."""
    return bool(pipeline.passes) and all(map(REWRITES.__contains__, pipeline.names))


def run_reference(
    program: Program, pipeline: Pipeline, compiler_output: Op | None, verdict: Verdict, memos: Memos
) -> tuple[Op | None, bool]:
    """Run the reimplementation of `pipeline` on `program`; `verdict` is on `compiler_output`.

    Returns the reference output if it was verified, and whether the compiler is correct but made
    another decision. If the compiler is correct and made the same one, nothing is interpreted.
    A wrong reference output raises `InternalError`, and is never a finding.
    """
    module = program.module
    if program.script and compiler_output is not None:
        # A generated script is text; the compiler's output has it in parsed form.
        module = module.replace_ops([*module.body.ops, *select_script_ops(compiler_output)])
    if not program.function or not REWRITES[pipeline.names[0]].applies(module):
        return None, False
    is_compiler_correct, modules = verdict.kind == VerdictKind.OK, [module]
    for each in pipeline.passes:
        try:
            modules.append(REWRITES[each.name].run(modules[-1], each.options))
        except Unsupported:
            return None, False
        except Declined:
            return None, is_compiler_correct
    get_decision = REWRITES[pipeline.names[-1]].decision
    correct_output = compiler_output if is_compiler_correct else None
    if correct_output is not None and get_decision(modules[-1]) == get_decision(correct_output):
        return None, False
    is_verified = True
    for each, (before, after) in zip(pipeline.passes, pairwise(modules), strict=True):
        if after.body.ops != before.body.ops:
            reference_verdict = check_refinement(before, after, program.function, memos=memos)
            if reference_verdict.failed:
                raise InternalError(
                    f"our own {each.name} is wrong ({reference_verdict.reason}) on:\n"
                    + print_op(before)
                )
            is_verified &= reference_verdict.kind == VerdictKind.OK
    return modules[-1] if is_verified else None, correct_output is not None
