"""Localization: the pass, and the pattern or fold in it, after which the IR is first wrong."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import chain

from ...reference.ir.op_info import get_op_info
from ...reference.ir.ops import Op, collect_functions
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ...reference.refinement.verdict import VerdictKind
from ..compilers.compiler import ACTION_LOG, DEBUG_COUNTER
from ..compilers.crash_parser import CRASH_KINDS, simplify_function_name
from ..oracle.evaluation import Evaluation, EvaluationOptions, evaluate_program
from ..reduce.options import generate_option_removals
from .dialects.builtin import (
    CANONICALIZE,
    FOLDING_PIPELINES,
    is_canonicalization,
    limit_to_one_rewrite,
)
from .dialects.shard import has_grid
from .dialects.transform import (
    ends_with_patterns,
    get_last_step,
    remove_last_patterns,
    remove_script,
)
from .dialects.vector import unwrap_mask
from .failing_case import FailingCase
from .fold_isolation import generate_fold_candidates, generate_without_last_op

_ATTEMPT = re.compile(r'begins .*?apply-pattern pattern: (.*?) ?\((?:%\S+ = )?"([\w.]+)"\(')
_MAX_STEPS = 12


class Role(Enum):
    PASS = auto()
    PATTERN = auto()
    FOLD = auto()
    PRINTER = auto()
    VERIFIER = auto()


@dataclass(frozen=True)
class Blame:
    """The code that makes a case fail."""

    role: Role
    stage: str  # the pass or transform op of the original pipeline that runs the code
    op: str = ""  # the op that the pattern, fold, printer or verifier acts on
    pattern: str = ""  # empty if the pattern has no name
    is_canonicalization: bool = False  # the pattern is in the op's canonicalization set

    @property
    def location(self) -> str:
        """The blamed code. For a fold or a named pattern, it is the same in every pass."""
        if self.role is Role.PATTERN:
            owner = "canonicalization" if self.is_canonicalization else self.stage
            return self.pattern or f"{owner} pattern for {self.op}"
        return self.stage if self.role is Role.PASS else f"{self.role.name.lower()} of {self.op}"

    def __str__(self) -> str:
        is_shared = self.pattern or self.is_canonicalization or self.role is Role.FOLD
        return f"{self.stage}: {self.location}" if self.stage and is_shared else self.location


def _limit_attempts(count: int) -> list[str]:
    """Return the flags that disable all pattern attempts after the first `count`."""
    return [f"--mlir-debug-counter=apply-pattern-skip=0,apply-pattern-count={count}"]


def _get_last_op(program: Program) -> str:
    names = [
        op.name
        for function in collect_functions(program.module).values()
        for outer in function.body.ops
        for op in unwrap_mask(outer)
        if not op.sig.info.is_terminator
    ]
    return names[-1] if names else "func.func"


def _get_stage(case: FailingCase) -> str:
    return get_last_step(case.program, case.pipeline) or "+".join(case.pipeline.names) or "parser"


def _blame_fold(case: FailingCase) -> Blame:
    return Blame(Role.FOLD, _get_stage(case), _get_last_op(case.program))


def _blame_pattern(case: FailingCase, attempt: tuple[str, str]) -> Blame:
    pattern, op = attempt
    return Blame(Role.PATTERN, _get_stage(case), op, pattern, is_canonicalization(case.pipeline))


def parse_pattern_attempts(log: str) -> list[tuple[str, str]]:
    """Return the pattern name and op name of each pattern attempt in the action `log`."""
    return [
        (simplify_function_name(name).rpartition("::")[2], op) for name, op in _ATTEMPT.findall(log)
    ]


def _isolate_printer(case: FailingCase) -> bool:
    """Remove all passes if the round trip of the program of `case`, or of its output, fails alike."""
    no_passes = case.pipeline.replace_passes(())
    if case.try_replace(pipeline=no_passes):
        return True
    if case.verdict.kind == VerdictKind.MISCOMPILE:
        return False  # a pass has changed something that the op's name implies, such as its region
    output = evaluate_program(
        case.compiler, case.pipeline, case.program, EvaluationOptions()
    ).output
    return output is not None and case.try_replace(
        Program(output, case.program.function), no_passes
    )


def isolate_pass(case: FailingCase) -> None:
    """Remove passes from `case`, starting from the last correct IR where that helps."""
    passes, with_passes = case.pipeline.passes, case.pipeline.replace_passes
    if case.needs_round_trip and passes and _isolate_printer(case):
        return
    if len(passes) < 2:
        return
    previous: Evaluation | None = None
    for count, last_pass in enumerate(passes, 1):
        prefix = with_passes(passes[:count])
        evaluation = case.evaluation if count == len(passes) else case.run(pipeline=prefix)
        if evaluation.verdict.failed:
            isolated = with_passes([last_pass])
            case.adopt(evaluation, pipeline=prefix)
            if previous and not case.try_replace(pipeline=isolated) and previous.output:
                if any(len(region) > 1 for op in previous.output.walk() for region in op.regions):
                    case.shrink()  # first, because branches between blocks are hard to reduce
                    previous = case.run(pipeline=with_passes(passes[: count - 1]))
                module = previous.output or case.program.module
                case.try_replace(Program(module, case.program.function), isolated)
            break
        previous = evaluation
    for each in case.pipeline.passes[:-1]:
        case.try_replace(pipeline=with_passes(p for p in case.pipeline.passes if p is not each))


def localize_failure(case: FailingCase) -> Blame:
    """Localize the failure of the reduced `case`.

    `case` may be replaced by later IR that is still correct, and its pipeline by canonicalization
    if that fails alike. The result's `stage` is in the pipeline that `case` had on entry.
    """
    pass_names, stage = case.pipeline.names, _get_stage(case)
    result = _check_folds(case, _find_first_wrong_step(case))
    if result.role is Role.FOLD and case.verdict.kind == VerdictKind.INVALID_OUTPUT:
        for program in generate_without_last_op(case):
            evaluation = case.run(program)
            if evaluation.verdict.kind == case.verdict.kind and case.guard(program, case.pipeline):
                case.adopt(evaluation, program)
                result = _blame_fold(case)
                break
    return result if case.pipeline.names == pass_names else replace(result, stage=stage)


def is_blame_valid(case: FailingCase, previous_blame: Blame) -> bool:
    """Return whether the pattern of `previous_blame` still runs on `case`, which has changed."""
    return (
        not previous_blame.pattern
        or case.verdict.kind != VerdictKind.MISCOMPILE
        or previous_blame.pattern in case.run_logged()[1]
    )


def recompute_blame(case: FailingCase, previous_blame: Blame) -> Blame:
    """Rerun localization on the simplified `case`.

    Return `previous_blame` if it is a fold, or if the new result is a pattern: a second pattern
    that is also wrong has another bug.
    """
    copy = replace(case)
    if previous_blame.role is Role.FOLD or (result := localize_failure(copy)).role is Role.PATTERN:
        return previous_blame
    case.adopt(copy.evaluation, copy.program, copy.pipeline)
    return result


def drop_options(case: FailingCase, result: Blame) -> None:
    """Remove each pass option and global flag without which the code in `result` still fails."""
    for omit in generate_option_removals(case.pipeline):
        copy = replace(case)
        if not copy.try_replace(pipeline=omit(case.pipeline)) or not is_blame_valid(copy, result):
            continue
        if result.role is not Role.FOLD or _fails_without_patterns(copy):
            case.adopt(copy.evaluation, pipeline=copy.pipeline)


def _fails_without_patterns(
    case: FailingCase, program: Program | None = None, pipeline: Pipeline | None = None
) -> bool:
    return case.run(program, pipeline, _limit_attempts(0)).verdict.failed


def _check_folds(case: FailingCase, suspect: Blame) -> Blame:
    """Return a fold in place of `suspect` if folding alone fails on the input or on its output."""
    if (
        suspect.role in (Role.FOLD, Role.PRINTER, Role.VERIFIER)
        or case.is_past_deadline
        or has_grid(case.program.module)
        or case.verdict.kind == VerdictKind.HANG
        or DEBUG_COUNTER not in case.compiler.features
    ):
        return suspect
    for program in generate_fold_candidates(case, suspect.op):
        if not _fails_without_patterns(case, program, CANONICALIZE):
            continue
        for pipeline in FOLDING_PIPELINES:
            evaluation = case.run(program, pipeline)
            if evaluation.verdict.failed and case.guard(program, pipeline):
                case.adopt(evaluation, program, pipeline)
                case.shrink()
                return _blame_fold(case)
    return suspect


def _try_folding_pipeline(
    case: FailingCase, pipeline: Pipeline, later_programs: Iterable[Program] = ()
) -> None:
    """Switch to `pipeline` if it fails alike on `case` or on one of `later_programs`."""
    if any(case.try_replace(program, pipeline) for program in chain([None], later_programs)):
        case.program = remove_script(case.program)
        case.shrink()


def _skip_last_patterns(case: FailingCase) -> None:
    """Drop a script's last patterns if their input is wrong, or if canonicalization fails too."""
    later_programs = []
    if (shorter := remove_last_patterns(case.program)) is not None:
        evaluation = case.run(shorter)
        if evaluation.verdict.failed and case.guard(shorter, case.pipeline):
            case.adopt(evaluation, shorter)
            case.shrink()
            return
        if evaluation.output is not None and not evaluation.verdict.failed:
            later_programs.append(Program(evaluation.output, case.program.function))
    _try_folding_pipeline(case, CANONICALIZE, later_programs)


def _find_first_wrong_step(case: FailingCase) -> Blame:
    if ends_with_patterns(case.program, case.pipeline):
        _skip_last_patterns(case)
    pass_blame = Blame(Role.PASS, _get_stage(case))
    if not case.pipeline.passes:
        role = Role.PRINTER if case.needs_round_trip else Role.VERIFIER
        return Blame(role, pass_blame.stage, _get_last_op(case.program))
    can_bisect = {ACTION_LOG, DEBUG_COUNTER} <= case.compiler.features
    # In a hang, patterns undo each other, and none is the single culprit.
    if not can_bisect or case.verdict.kind == VerdictKind.HANG:
        return pass_blame
    if _fails_without_patterns(case):
        if is_canonicalization(case.pipeline):
            return _blame_fold(case)
        for pipeline in FOLDING_PIPELINES:
            if case.has_same_failure(case.run(pipeline=pipeline, flags=_limit_attempts(0))):
                _try_folding_pipeline(case, pipeline)
                return _blame_fold(case)
        return pass_blame
    if case.verdict.kind in CRASH_KINDS:
        log = case.run_logged()[1]
        attempts = parse_pattern_attempts(log)
        is_inside_pattern = log.count("pattern pattern:") > log.count("`apply-pattern`")
        if attempts and is_inside_pattern:
            # An earlier pattern may have left the invalid IR on which this one crashes.
            before = case.run(flags=_limit_attempts(len(attempts) - 1))
            if before.verdict.kind not in (VerdictKind.INVALID_OUTPUT, VerdictKind.MISCOMPILE):
                return _blame_pattern(case, attempts[-1])
    return (is_canonicalization(case.pipeline) and _step_through(case)) or _bisect_attempts(case)


def _step_through(case: FailingCase) -> Blame | None:
    """Apply one rewrite at a time, and reduce in between, so that only a wrong one is blamed."""
    one_rewrite = limit_to_one_rewrite(case.pipeline)
    for _ in range(_MAX_STEPS):
        evaluation, log = case.run_logged(one_rewrite)
        attempts = parse_pattern_attempts(log)
        if len(attempts) == 1 and case.has_same_failure(evaluation):
            return _blame_pattern(case, attempts[0])
        if evaluation.verdict.failed or evaluation.output is None:
            return None
        if not case.try_replace(Program(evaluation.output, case.program.function)):
            return None
        case.shrink()
        if _fails_without_patterns(case):
            return _blame_fold(case)
    return None


def _find_first_bad_count(case: FailingCase, total: int) -> tuple[int, Op | None, Evaluation]:
    """Return how many of `total` attempts make the IR wrong, the last correct IR, and the failure.

    Invalid IR that later patterns repair is skipped.
    """
    good, bad, last_correct, first_wrong = 0, total, None, case.evaluation
    while bad - good > 1:
        # The wrong rewrite of a reduced case is usually its first, so search near the start first.
        middle = min((good + bad) // 2, 2 * good + 2)
        evaluation = case.run(flags=_limit_attempts(middle))
        if evaluation.verdict.failed:
            bad, first_wrong = middle, evaluation
        else:
            good, last_correct = middle, evaluation.output
        is_invalid = first_wrong.verdict.kind == VerdictKind.INVALID_OUTPUT
        if bad - good == 1 and is_invalid and not case.has_same_failure(first_wrong):
            for count in range(bad + 1, min(total, bad + _MAX_STEPS)):
                evaluation = case.run(flags=_limit_attempts(count))
                if evaluation.output is not None and not evaluation.verdict.failed:
                    good, bad, last_correct = count, total, evaluation.output
                    first_wrong = case.evaluation
                    break
    return bad, last_correct, first_wrong


def _bisect_attempts(case: FailingCase) -> Blame:
    """Find the first pattern attempt after which the output is wrong or invalid."""
    attempts = parse_pattern_attempts(case.run_logged()[1])
    if not attempts:
        is_fold = is_canonicalization(case.pipeline)
        return _blame_fold(case) if is_fold else Blame(Role.PASS, _get_stage(case))
    bad, last_correct, first_wrong = _find_first_bad_count(case, len(attempts))
    source_ops = {op.name for op in case.program.module.walk()}
    # An incomplete conversion fails, so that its first or last step, on the function, seems at fault.
    inner = [a for a in attempts[:bad] if not a[1].startswith("func.")]
    if not inner and not case.has_same_failure(first_wrong):
        inner = [
            (pattern, op)
            for pattern, op in attempts
            if op in source_ops and not (op.startswith("func.") or get_op_info(op).is_constant)
        ]
    attempts = attempts[:bad]
    culprit = (inner or attempts)[-1]
    if culprit[1] not in source_ops:
        # An earlier pattern created this op. If the IR that it left does not fail on its own, it
        # was wrong already, in elements that cannot be compared at that point.
        later = last_correct and Program(last_correct, case.program.function)
        if later and case.try_replace(later):
            case.shrink()
        else:
            culprit = next((a for a in reversed(attempts) if a[1] in source_ops), attempts[0])
    return _blame_pattern(case, culprit)
