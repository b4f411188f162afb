"""Capturing the IR between the passes of a pipeline."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import batched

from ...reference.ir.large_literals import count_replaced_digits, replace_large_literals
from ...reference.ir.pipeline import Pass, Pipeline
from ...reference.ir.program import Program
from ..compilers.chunks import run_chunks
from ..compilers.compiler import GENERIC_FLAGS, SNAPSHOT, Compiler, count_inputs_per_run
from .compilation import BatchOptions, compile_all
from .output_parser import MODULE, Outcome, OutcomeKind

# The outcome of each prefix of a pipeline, by its number of passes.
type PrefixOutcomes = dict[int, Outcome]

_MODULE_END = " : () -> ()"
# The output limit of one compiler run allows for this many snapshots of a full-sized input.
_SNAPSHOTS_PER_INPUT = 4
_MAX_PRINTED_DIGITS = 2**28


def capture_snapshots(
    compiler: Compiler,
    pipeline: Pipeline,
    programs: Sequence[Program],
    pass_counts: Sequence[int],
    options: BatchOptions,
) -> list[PrefixOutcomes]:
    """Return for each of `programs` its outcome after each of the ascending `pass_counts`.

    One compiler run prints all snapshots. Where its output ends early, the next prefix is compiled
    by itself, which classifies the failure; longer prefixes have the same outcome.
    """
    options = replace(options, logs=None, dropped=set(), lost_crashes=None)
    captured: list[PrefixOutcomes] = [{} for _ in programs]
    # Each snapshot repeats the weights that are not resources, so few fit in the output of one run.
    bodies = (program.format_body() for program in programs)
    digit_count = max((count_replaced_digits(b, with_resources=False) for b in bodies), default=0)
    counts_per_run = len(pass_counts)
    if digit_count:
        counts_per_run = min(_SNAPSHOTS_PER_INPUT, _MAX_PRINTED_DIGITS // digit_count)
    if counts_per_run > 1 and compiler.capabilities.snapshot:
        for counts in batched(pass_counts, counts_per_run, strict=False):
            outputs = _run_with_snapshots(compiler, pipeline, programs, counts, options)
            for outcomes, output in zip(captured, outputs, strict=True):
                for count, text in zip(counts, _extract_modules(output), strict=False):
                    outcomes[count] = Outcome(OutcomeKind.COMPILED, text)
    for position, count in enumerate(pass_counts):
        pending = [index for index, outcomes in enumerate(captured) if count not in outcomes]
        prefix = pipeline.replace_passes(pipeline.passes[:count])
        for offset, outcome in compile_all(
            compiler, prefix, [programs[index] for index in pending], options
        ):
            outcome.text = replace_large_literals(outcome.text)
            is_final = outcome.kind != OutcomeKind.COMPILED
            decided = pass_counts[position:] if is_final else [count]
            captured[pending[offset]].update(dict.fromkeys(decided, outcome))
    return captured


def _run_with_snapshots(
    compiler: Compiler,
    pipeline: Pipeline,
    programs: Sequence[Program],
    pass_counts: Sequence[int],
    options: BatchOptions,
) -> Iterator[str]:
    """Yield the stdout for each of `programs`. The last snapshot is the compiler's own output."""
    snapshot = Pass(SNAPSHOT, compiler.capabilities.snapshot, () if pipeline.anchored else None)
    passes: list[Pass] = []
    for count, each in enumerate(pipeline.passes[: pass_counts[-1]], 1):
        passes += [each, snapshot] if count in pass_counts[:-1] else [each]
    instrumented = pipeline.replace_passes(passes)
    pass_flags = [f"--pass-pipeline={instrumented.text()}", *pipeline.global_flags]
    flags = [*GENERIC_FLAGS, *options.flags]
    flags += pass_flags if pipeline.anchored else instrumented.flags()
    run = partial(compiler.run, use_idle_timeout=options.use_idle_timeout)
    texts = [program.text() + "\n" for program in programs]
    growth = max(1, len(pass_counts) // _SNAPSHOTS_PER_INPUT)
    while texts:
        count = count_inputs_per_run(growth * len(text) for text in texts)
        for result in run_chunks(run, flags, texts[:count]):
            yield replace_large_literals(result.stdout)
        texts = texts[count:]


def _extract_modules(output: str) -> Iterator[str]:
    """Yield each complete top-level module in `output`, skipping what the passes print."""
    end = 0
    while (start := output.find(MODULE, end)) >= 0 and (closing := output.find("\n})", start)) >= 0:
        if (end := output.find(_MODULE_END, closing)) < 0:
            return
        end += len(_MODULE_END)
        yield output[start:end]
