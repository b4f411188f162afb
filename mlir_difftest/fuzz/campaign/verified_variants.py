"""Varies programs until the compiler's verifier accepts them, and so learns what each op accepts."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from ...generators.choices import Choices
from ...reference.ir.editing import is_identical
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ..batching.compilation import BatchOptions, compile_all
from ..batching.output_parser import Outcome, OutcomeKind
from ..compilers.compiler import Compiler
from ..compilers.crash_parser import CRASH_KINDS
from .variations import Variation, pick_variations

_ROUND_COUNT = 4
_GROUP_SIZE = 40  # a program that does not parse costs its group another run
_REJECTED_OP = re.compile(r"'([\w.]+)' op")


@dataclass(slots=True)
class CrashedProgram(Program):
    """A variant on which the verifier crashed or hung, with that `outcome`. It need not recur."""

    outcome: Outcome = field(kw_only=True)


def vary_cases[P: Program](
    compiler: Compiler,
    cases: Sequence[tuple[Pipeline, P]],
    indices: Iterable[int],
    choices: Choices,
) -> list[tuple[Pipeline, P | CrashedProgram]]:
    """Return `cases` with a valid variant in place of each at `indices`, or without it if it has none.

    All share a few variations. An op that the verifier rejects after one of them is left out of
    that variation's later programs. A `CrashedProgram` gets no passes.
    """
    rejected_ops: dict[Variation, set[str]] = {
        variation: set() for variation in pick_variations(choices, compiler.features)
    }
    pending = {index: choices.pick(list(rejected_ops)) for index in indices}
    results: list[tuple[Pipeline, P | CrashedProgram]] = list(cases)
    for _ in range(_ROUND_COUNT):
        candidates: list[tuple[int, Program]] = []
        for index, variation in list(pending.items()):
            original = cases[index][1].module
            module = variation.edit(original, choices, rejected_ops[variation])
            if is_identical(module, original):
                pending[index] = choices.pick(list(rejected_ops))
            else:
                candidates.append((index, Program(module)))
        options = BatchOptions(
            _GROUP_SIZE, use_idle_timeout=True, classify_diagnostics=False, lost_crashes=[]
        )
        programs = [program for _, program in candidates]
        for position, outcome in compile_all(compiler, Pipeline(), programs, options):
            index, candidate = candidates[position]
            has_crashed = outcome.kind in (*CRASH_KINDS, OutcomeKind.HANG)
            if outcome.kind != OutcomeKind.COMPILED and not has_crashed:
                rejected_ops[pending[index]].update(_REJECTED_OP.findall(outcome.message)[:1])
                continue
            (pipeline, program), variation = cases[index], pending.pop(index)
            if has_crashed:
                results[index] = Pipeline(), CrashedProgram(candidate.module, "", outcome=outcome)
            else:
                function = program.function if variation.preserves_meaning else ""
                variant = replace(program, module=candidate.module, function=function)
                results[index] = pipeline, variant
        results += [
            (Pipeline(), CrashedProgram(programs[suspects[-1]].module, "", outcome=outcome))
            for outcome, suspects in options.lost_crashes or ()
        ]
    return [case for index, case in enumerate(results) if index not in pending]
