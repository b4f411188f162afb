"""Compares the interpreter with native execution, on generated programs.

Each disagreement is reduced. It is attributed to upstream if `check` then shows a miscompile in one
of the lowering's own steps, or if LLVM agrees with the interpreter at another optimization level.
Every other kind is printed in full.
"""

import argparse
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from mlir_difftest.fuzz.compilers.compiler import Compiler
from mlir_difftest.fuzz.compilers.discovery import select_compiler
from mlir_difftest.fuzz.native.conformance import DEFAULT_TRIALS, check_conformance
from mlir_difftest.fuzz.native.dialects.lowering import CHECKABLE_STEPS
from mlir_difftest.fuzz.native.dialects.lowering_bugs import (
    can_lower_to_sve,
    find_lowering_bug,
    is_scalable,
)
from mlir_difftest.fuzz.native.execute import can_execute
from mlir_difftest.fuzz.native.jobs import collect_dependencies
from mlir_difftest.fuzz.oracle.evaluation import EvaluationOptions, evaluate_program
from mlir_difftest.fuzz.reduce.driver import Reducer
from mlir_difftest.fuzz.triage.driver import Finding, triage_case
from mlir_difftest.fuzz.triage.failing_case import FailingCase
from mlir_difftest.generators.programs import sample_cases
from mlir_difftest.generators.registry import get_enabled_scenarios
from mlir_difftest.reference.errors import Unsupported
from mlir_difftest.reference.ir.ops import collect_symbols, is_terminator
from mlir_difftest.reference.ir.program import Program
from mlir_difftest.reference.refinement.verdict import VerdictKind

BATCH_SIZE = 500
MAX_PRINTED_PER_KIND = 2


def generate_programs(
    compiler: Compiler, family: str, seed: int, scalable: bool, skipped: Counter[str]
) -> Iterator[Program]:
    """Programs without their scripts. `skipped` counts those that a known lowering bug affects."""
    scenarios = get_enabled_scenarios(compiler.features, [family])
    for _, program in sample_cases(scenarios, compiler.features, seed, 10**9):
        try:
            module = collect_dependencies(collect_symbols(program.module), program.entry)
        except Unsupported:
            continue
        if is_scalable(module) == scalable and (not scalable or can_lower_to_sve(module)):
            if bug := find_lowering_bug(module):
                skipped[bug] += 1
            else:
                yield Program(module)


def reduce_disagreement(compiler: Compiler, program: Program, vscale: int | None) -> Program:
    def find_first_disagreement(candidates: Sequence[Program], may_be_invalid: bool) -> int | None:
        executable = [p for p in candidates if not find_lowering_bug(p.module)]
        results = check_conformance(compiler, executable, vscale)
        return min((candidates.index(r.program) for r in results if r.disagreement), default=None)

    return Reducer(program, find_first_disagreement).shrink()


def find_lowering_miscompile(compiler: Compiler, program: Program) -> Finding | None:
    """The finding for a step of the lowering that miscompiles `program`, if any."""
    for pipeline in CHECKABLE_STEPS:
        evaluation = evaluate_program(compiler, pipeline, program, EvaluationOptions(True))
        if evaluation.verdict.kind == VerdictKind.MISCOMPILE:
            case = FailingCase(compiler, pipeline, program, evaluation, use_extended_inputs=True)
            if triaged := triage_case(case, "a disagreement with native execution"):
                return triaged.finding
    return None


def list_op_names(program: Program) -> str:
    ops = program.entry.walk()[1:]
    names = {op.name for op in ops if not is_terminator(op) and not op.sig.info.is_constant}
    return ", ".join(sorted(names))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mlir-opt")
    parser.add_argument(
        "--family", default="arith", choices=["vector", "arith", "linalg", "memory"]
    )
    parser.add_argument("--programs", type=int, default=2000, help="how many to execute")
    parser.add_argument("--trials", type=int, default=DEFAULT_TRIALS, help="input sets of each")
    parser.add_argument("--vscale", type=int, help="run scalable programs under qemu")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", type=Path, help="a directory for the lowering's regression files")
    options = parser.parse_args()
    if not 0 < options.trials <= DEFAULT_TRIALS:
        parser.error(f"--trials must be from 1 to {DEFAULT_TRIALS}")
    return options


def main() -> None:
    options = parse_arguments()
    compiler, vscale = select_compiler(options.mlir_opt), options.vscale
    if not can_execute(compiler, vscale):
        raise SystemExit(f"{compiler} lacks the tools to execute programs")
    check_programs = partial(check_conformance, compiler, vscale=vscale)
    generated_count, executed_count, op_names = 0, 0, set()
    skipped, explained, unexplained = Counter(), Counter(), Counter()
    programs = generate_programs(compiler, options.family, options.seed, bool(vscale), skipped)
    while executed_count < options.programs:
        batch = list(islice(programs, min(BATCH_SIZE, options.programs)))
        generated_count += len(batch)
        for result in check_programs(batch, trial_count=options.trials):
            executed_count += 1
            op_names.update(op.name for op in result.program.module.walk())
            if not result.disagreement:
                continue
            reduced = reduce_disagreement(compiler, result.program, vscale)
            finding = find_lowering_miscompile(compiler, reduced)
            if finding is not None:
                explained[finding.title] += 1
                if options.save and explained[finding.title] == 1:
                    options.save.mkdir(parents=True, exist_ok=True)
                    path = options.save / f"lowering-{options.seed}-{executed_count}.mlir"
                    path.write_text(finding.regression)
                continue
            if any(not r.disagreement for r in check_programs([reduced], opt_level=1)):
                explained["LLVM at -O0, unlike -O1"] += 1
                continue
            kind = list_op_names(reduced)
            unexplained[kind] += 1
            if unexplained[kind] <= MAX_PRINTED_PER_KIND:
                reruns = check_programs([reduced])
                print(
                    reduced.format_body("  "), *(r.disagreement[:300] for r in reruns), flush=True
                )
    print(
        f"{executed_count} programs with {len(op_names)} kinds of op executed, "
        f"of {generated_count} tried, in {sum(os.times()[:4]):.0f} CPU-seconds"
    )
    for label, counts in (("skipped", skipped), ("miscompiled by", explained)):
        for explanation, count in counts.items():
            print(f"{count} {label}: {explanation}")
    print(f"{unexplained.total()} other disagreements: {dict(unexplained.most_common())}")


if __name__ == "__main__":
    main()
