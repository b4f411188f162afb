"""Compiles many programs in few processes, so that no failure costs another program its result.

Programs become nested modules, in groups that `--split-input-file` separates. A pass prints each
module as soon as it is compiled, so only the programs after a crash run again.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import batched, compress

from ...reference.ir.ops import Op
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ..compilers.chunks import SPLIT_INPUT
from ..compilers.compiler import (
    ACTION_LOG,
    GENERIC_FLAGS,
    NO_VERIFY_FLAG,
    Compiler,
    count_inputs_per_run,
)
from ..compilers.crash_parser import CRASH_KINDS
from .output_parser import BatchRun, Outcome, OutcomeKind, build_snapshot_flag, is_unlocated_crash

DEFAULT_GROUP_SIZE = 200

type LostCrash = tuple[Outcome, list[int]]  # a crash, and the indices of the suspected programs


@dataclass
class BatchOptions:
    """How `compile_all` batches programs, and what else it records."""

    group: int = DEFAULT_GROUP_SIZE  # the most programs that are parsed together
    use_idle_timeout: bool = False  # see `Compiler.run`
    classify_diagnostics: bool = (
        True  # run more processes to learn whether a new diagnostic is the verifier's
    )
    flags: Sequence[str] = ()
    logs: list[str] | None = None  # if given, receives each process's full action log
    # The caller may add modules while it iterates. Those may get no outcome, unless they were in
    # a process whose crash is not yet attributed.
    dropped: set[Op] = field(default_factory=set)
    # If given, receives each crash of a process whose suspects did not crash when they ran again.
    lost_crashes: list[LostCrash] | None = None


def compile_all(
    compiler: Compiler, pipeline: Pipeline, programs: Sequence[Program], options: BatchOptions
) -> Iterator[tuple[int, Outcome]]:
    """Run `pipeline` on `programs`, and yield each one's index and outcome, roughly in order.

    Processes start on demand, so a caller that stops early saves their cost.
    """
    from_verifier, unclassified = compiler.state.from_verifier, dict[int, Outcome]()

    def classify_failure(outcome: Outcome) -> Outcome:
        if outcome.kind == OutcomeKind.FAILED:
            is_invalid = from_verifier.get(outcome.failure_signature)
            outcome.kind = OutcomeKind.INVALID_OUTPUT if is_invalid else OutcomeKind.DECLINED
        return outcome

    for index, outcome in _run_batches(compiler, pipeline, programs, options):
        has_diagnostic = outcome.kind == OutcomeKind.FAILED and outcome.failure_signature
        if (
            has_diagnostic
            and options.classify_diagnostics
            and outcome.failure_signature not in from_verifier
        ):
            unclassified[index] = outcome
        else:
            yield index, classify_failure(outcome)
    if not unclassified:
        return
    examples = {
        outcome.failure_signature: programs[index] for index, outcome in unclassified.items()
    }
    verifier_errors = _find_verifier_errors(compiler, pipeline, examples, options)
    suspects = [examples[signature] for signature in verifier_errors]
    if _can_nest(compiler, pipeline, programs, options) and not all(
        _check_isolated_failures(compiler, pipeline, suspects, options)
    ):
        indices, isolated = list(unclassified), replace(options, group=1, lost_crashes=None)
        reruns = list(compile_all(compiler, pipeline, [programs[i] for i in indices], isolated))
        # A rare failure in a batch probably depends on the heap, and does not justify a chunk each.
        compiled_count = sum(outcome.kind == OutcomeKind.COMPILED for _, outcome in reruns)
        if compiled_count > max(1, len(programs) // 10):
            compiler.state.stateful_pipelines.add(pipeline)
        yield from ((indices[position], outcome) for position, outcome in reruns)
    else:
        from_verifier.update({signature: signature in verifier_errors for signature in examples})
        yield from ((index, classify_failure(outcome)) for index, outcome in unclassified.items())


def _can_nest(
    compiler: Compiler, pipeline: Pipeline, programs: Sequence[Program], options: BatchOptions
) -> bool:
    is_supported = pipeline.anchored and bool(compiler.capabilities.snapshot)
    is_useful = options.group > 1 and len(programs) > 1
    return is_supported and is_useful and pipeline not in compiler.state.stateful_pipelines


def _build_flags(
    compiler: Compiler, pipeline: Pipeline, options: BatchOptions, nested: bool
) -> list[str]:
    flags = [*GENERIC_FLAGS, SPLIT_INPUT, "--dump-pass-pipeline", *options.flags]
    if nested:
        flags += [build_snapshot_flag(compiler, pipeline), *pipeline.global_flags]
    elif pipeline.anchored and pipeline.passes:
        flags += [f"--pass-pipeline={pipeline.text()}", *pipeline.global_flags]
    else:
        flags += pipeline.flags()
    if options.logs is not None and ACTION_LOG in compiler.features:
        flags.append("--log-actions-to=-")
    return flags


def _run_batches(
    compiler: Compiler, pipeline: Pipeline, programs: Sequence[Program], options: BatchOptions
) -> Iterator[tuple[int, Outcome]]:
    """Like `compile_all`, but every diagnostic of the pipeline gives the kind FAILED."""
    nested = _can_nest(compiler, pipeline, programs, options)
    flags = _build_flags(compiler, pipeline, options, nested)
    texts = [program.text(f"case{i}") + "\n" for i, program in enumerate(programs)]
    group_size = options.group if nested else 1
    unattributed: list[LostCrash] = []
    crashed: set[int] = set()
    suspected: set[int] = set()  # these run again even if they are dropped

    def make_groups(isolated: list[int], shared: list[int]) -> list[list[int]]:
        return [[i] for i in isolated] + list(map(list, batched(shared, group_size, strict=False)))

    pending = [make_groups([], list(range(len(texts))))]
    while pending:
        remaining = (
            [i for i in group if i in suspected or programs[i].module not in options.dropped]
            for group in pending.pop()
        )
        if not (groups := [group for group in remaining if group]):
            continue
        count = count_inputs_per_run(sum([len(texts[i]) for i in group]) for group in groups)
        pending.append(groups[count:])
        groups = groups[:count]
        run = BatchRun(groups, texts, nested)
        result = compiler.run(flags, run.text, options.use_idle_timeout)
        if len(groups) > 1 and is_unlocated_crash(result):
            pending += [groups[len(groups) // 2 :], groups[: len(groups) // 2]]
            suspects = [i for group in groups for i in group]
        else:
            if options.logs is not None:
                options.logs.append(result.stdout)
            for index, outcome in run.parse_outcomes(result):
                if (
                    outcome.kind == OutcomeKind.HANG
                    and not options.use_idle_timeout
                    and index != groups[0][0]
                ):
                    pending.append([[index]])  # the programs before it used part of the timeout
                    continue
                if outcome.kind in CRASH_KINDS:
                    crashed.add(index)
                yield index, outcome
            pending.append(make_groups(run.isolated_reruns, run.batched_reruns))
            suspects = run.suspects
        if suspects and options.lost_crashes is not None and not result.timed_out:
            unattributed.append((Outcome.from_crash(result), suspects))
            suspected.update(suspects)
    if options.lost_crashes is not None:
        # A later crash has fewer suspects, and explains the earlier ones that include them.
        for outcome, suspects in reversed(unattributed):
            if crashed.isdisjoint(suspects):
                options.lost_crashes.append((outcome, suspects))
                crashed.update(suspects)


def _check_isolated_failures(
    compiler: Compiler, pipeline: Pipeline, programs: Sequence[Program], options: BatchOptions
) -> list[bool]:
    """Return whether each of `programs` gets an error in a chunk of its own."""
    isolated = BatchOptions(1, options.use_idle_timeout, flags=options.flags)
    outcomes = dict(_run_batches(compiler, pipeline, programs, isolated))
    return [_has_error(outcomes[index]) for index in range(len(programs))]


def _has_error(outcome: Outcome) -> bool:
    if outcome.kind == OutcomeKind.COMPILED:
        return bool(outcome.message)
    return outcome.kind in (OutcomeKind.FAILED, OutcomeKind.REJECTED)


def _find_verifier_errors(
    compiler: Compiler, pipeline: Pipeline, examples: dict[str, Program], options: BatchOptions
) -> list[str]:
    """Return the keys of `examples` whose diagnostic comes from the verifier, not from a pass."""

    def filter_failing(signatures: Sequence[str], pass_count: int, *flags: str) -> list[str]:
        prefix = Pipeline(pipeline.passes[:pass_count], (*pipeline.global_flags, *flags))
        programs = [examples[signature] for signature in signatures]
        return list(
            compress(signatures, _check_isolated_failures(compiler, prefix, programs, options))
        )

    # With the verifier off, all passes succeed, or at least those up to where it would stop.
    failing = filter_failing(list(examples), len(pipeline.passes), NO_VERIFY_FLAG)
    verifier_errors = [signature for signature in examples if signature not in failing]
    for count in range(len(pipeline.passes) - 1, 0, -1):
        tried, failing = failing, filter_failing(failing, count, NO_VERIFY_FLAG)
        verifier_errors += filter_failing([s for s in tried if s not in failing], count)
    return verifier_errors
