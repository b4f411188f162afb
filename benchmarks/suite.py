"""How many functions `check` decides in directories of lit tests, each under its own RUN lines.

A function counts once for each pipeline.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from mlir_difftest.fuzz.compilers.compiler import Compiler
from mlir_difftest.fuzz.compilers.crash_parser import normalize_message
from mlir_difftest.fuzz.compilers.discovery import select_compiler
from mlir_difftest.fuzz.loading.flags import parse_passes_option
from mlir_difftest.fuzz.loading.loader import find_mlir_files, read_text
from mlir_difftest.fuzz.oracle.evaluation import Evaluation
from mlir_difftest.fuzz.oracle.model_check import ModelOptions
from mlir_difftest.fuzz.plugins.loading import load_plugins
from mlir_difftest.fuzz.workflows.file_evaluation import (
    FileOptions,
    evaluate_modules,
    find_pipelines,
    load_chunks,
)
from mlir_difftest.reference.interpreter.core import get_supported_ops
from mlir_difftest.reference.ir.ops import collect_functions
from mlir_difftest.reference.ir.printer import print_op
from mlir_difftest.reference.ir.program import Program
from mlir_difftest.reference.refinement.opaque import reevaluate_as_opaque
from mlir_difftest.reference.refinement.verdict import VerdictKind

_DIALECT = re.compile(r'^ *(?:%\S+ = )?"([^".]+)[."]', re.MULTILINE)


def evaluate_functions(
    compiler: Compiler, path: Path, passes: str, options: FileOptions
) -> Iterator[tuple[Program, Evaluation, str]]:
    """Yield each function of `path`, its evaluation, and its text before and after `passes`."""
    text = read_text(str(path), compiler)
    pipelines = (
        [parse_passes_option(passes, compiler.passes)] if passes else find_pipelines(compiler, text)
    )
    chunks = load_chunks(compiler, text, str(path), None, explain=False) if pipelines else []
    modules = [c.module for c in chunks if c.module is not None and not c.expects_error]
    for pipeline in pipelines:
        for pairs in evaluate_modules(compiler, pipeline, modules, options):
            for program, evaluation in pairs:
                outputs = collect_functions(evaluation.output) if evaluation.output else {}
                if program.function:
                    versions = [program.entry, outputs.get(program.function)]
                    yield program, evaluation, "".join(print_op(f) for f in versions if f)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directories", nargs="+")
    parser.add_argument("--mlir-opt")
    parser.add_argument("--passes", default="", help="instead of the RUN lines")
    parser.add_argument("--plugin", action="append", default=[])
    parser.add_argument("--rtol", type=float, default=0.0)
    parser.add_argument("--atol", type=float, default=0.0)
    options = parser.parse_args()
    load_plugins(options.plugin)
    file_options = FileOptions(
        check_each_pass=True, model=ModelOptions(rtol=options.rtol, atol=options.atol)
    )
    compiler, dialects = (
        select_compiler(options.mlir_opt),
        {op.partition(".")[0] for op in get_supported_ops()},
    )
    all_counts, supported_counts, opaque_counts, reasons = (
        Counter(),
        Counter(),
        Counter(),
        Counter(),
    )
    for path in find_mlir_files(options.directories):
        for program, evaluation, text in evaluate_functions(
            compiler, path, options.passes, file_options
        ):
            verdict = evaluation.verdict
            all_counts[verdict.kind] += 1
            if (dialects - {"test"}).issuperset(_DIALECT.findall(text)):
                supported_counts[verdict.kind] += 1
            if evaluation.output is not None:
                verdict = reevaluate_as_opaque(
                    verdict, program.module, evaluation.output, program.function
                )
            opaque_counts[verdict.kind] += 1
            reasons[normalize_message(verdict.reason)[:70]] += (
                verdict.kind == VerdictKind.INCONCLUSIVE
            )
            if verdict.failed:
                print(verdict.kind, path.name, program.function, verdict.reason[:80], flush=True)
    rows = {
        "all": all_counts,
        "with ops of our dialects only": supported_counts,
        "all, --opaque": opaque_counts,
    }
    for label, counts in rows.items():
        decided = 1 - counts[VerdictKind.INCONCLUSIVE] / counts.total()
        print(f"{label}: {decided:.1%} of {counts.total()} decided: {dict(counts)}")
    print(*(f"{count:5} {reason}" for reason, count in reasons.most_common(40)), sep="\n")


if __name__ == "__main__":
    main()
