"""Whether and how a pipeline changed the cases of a batch."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from ...reference.ir.editing import is_identical
from ...reference.ir.ops import Op
from ...reference.ir.parser import parse_module
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ...reference.refinement.verdict import VerdictKind
from ..batching.compilation import BatchOptions, compile_all
from ..batching.output_parser import OutcomeKind
from ..compilers.compiler import Compiler
from ..oracle.evaluation import Evaluation
from ..triage.blame import parse_pattern_attempts
from ..triage.driver import remove_module_name
from .pass_source import TracedProgram

_CASE_NAME = re.compile(r'sym_name = "case(\d+)"')
_MAX_EXAMPLE_OPS = 40


@dataclass
class CaseFeedback:
    """What a pipeline did to one program from the origin with the index `origin_index`."""

    origin_index: int
    is_changed: bool
    # It created an op that is no constant, or failed. Most passes also fold and erase dead ops.
    is_rewritten: bool = False
    # The names of the patterns that were tried, and of the ops that were created or erased.
    coverage: set[str] = field(default_factory=set)
    text: str = ""  # the program, if it is worth mutating


def _have_same_names(first: Sequence[Op], second: Sequence[Op]) -> bool:
    """Whether the ops `first` and `second`, and those nested in them, have the same names."""
    return len(first) == len(second) and all(
        a.sig.name == b.sig.name
        and (not a.regions or _have_same_names(_list_children(a), _list_children(b)))
        for a, b in zip(first, second, strict=True)
    )


def _list_children(op: Op) -> list[Op]:
    return [child for region in op.regions for block in region for child in block.ops]


def _list_functions(module: Op) -> list[Op]:
    return [op for op in module.body.ops if op.sig.info.is_function]


def has_other_ops(program: Program, evaluation: Evaluation) -> bool:
    """Return whether the output is invalid, or its functions have another sequence of ops."""
    if evaluation.output is None:
        return evaluation.verdict.kind == VerdictKind.INVALID_OUTPUT
    return not _have_same_names(_list_functions(program.module), _list_functions(evaluation.output))


def _count_ops_by_name(module: Op) -> Counter[str]:
    return Counter([op.sig.name for op in module.walk() if op.operands or op.regions])


def _describe_change(program: TracedProgram, evaluation: Evaluation) -> CaseFeedback:
    feedback = CaseFeedback(program.origin_index, has_other_ops(program, evaluation))
    if evaluation.output is not None and feedback.is_changed:
        before, after = _count_ops_by_name(program.module), _count_ops_by_name(evaluation.output)
        created, erased = after - before, before - after
        feedback.is_rewritten = bool(created)
        feedback.coverage = {f"+{name}" for name in created} | {f"-{name}" for name in erased}
    feedback.is_rewritten |= evaluation.verdict.failed
    return feedback


def collect_feedback(
    compiler: Compiler, pipeline: Pipeline, cases: Sequence[tuple[TracedProgram, Evaluation]]
) -> dict[Op, CaseFeedback]:
    """Return the feedback on each of `cases`, by its module.

    The compiler adds default attributes and respells others. So an output with the ops of its
    input is compared with what the compiler prints without the passes of `pipeline`.
    """
    feedback = {program.module: _describe_change(program, result) for program, result in cases}
    similar = [
        (program, result.output)
        for program, result in cases
        if result.output is not None
        and not feedback[program.module].is_changed
        and not is_identical(program.module, result.output)
    ]
    programs, options = [program for program, _ in similar], BatchOptions(use_idle_timeout=True)
    for index, outcome in compile_all(compiler, pipeline.replace_passes(()), programs, options):
        program, output = similar[index]
        if outcome.kind == OutcomeKind.COMPILED:
            unchanged, output = map(remove_module_name, (parse_module(outcome.text), output))
            feedback[program.module].is_changed = not is_identical(unchanged, output)
    for program, result in cases:
        is_example = feedback[program.module].is_changed and not result.verdict.failed
        if is_example and len(program.module.walk()) <= _MAX_EXAMPLE_OPS:
            feedback[program.module].text = program.text()
    return feedback


def split_action_log(log: str) -> dict[int, list[str]]:
    """Map the index of each program of a batch to the patterns in `log` that precede its output."""
    pieces = _CASE_NAME.split(log)
    patterns: dict[int, list[str]] = {}
    for text, index in zip(pieces[::2], [*pieces[1::2], -1], strict=True):
        patterns.setdefault(int(index), []).extend(
            pattern or f"a pattern for {op}" for pattern, op in parse_pattern_attempts(text)
        )
    return patterns
