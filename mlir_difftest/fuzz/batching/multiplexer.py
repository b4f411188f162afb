"""Lets several jobs share compiler processes, since starting one is much of their cost.

Each job is ordinary sequential code in a greenlet. When all of them wait for the compiler, their
calls become one `--split-input-file` run, whose output is split among them. Each chunk has its own
pipeline, as a crash reproducer does, so only the calls' other flags have to agree.
"""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from greenlet import getcurrent, greenlet

from ..compilers.chunks import SPLIT_INPUT, split_chunks
from ..compilers.compiler import (
    NO_VERIFY_FLAG,
    REPRODUCER,
    SPLIT_MARKER,
    Compiler,
    count_inputs_per_run,
)
from ..compilers.process import Completed, Limits
from .output_parser import is_unlocated_crash

_PIPELINE = "--pass-pipeline="
_BOUNDARY = f"\n{SPLIT_MARKER}".encode()
# A chunk that fails to parse, and so marks in stderr where one call's diagnostics end.
_FENCE = b"fence.fence"
_FENCE_ERROR = re.compile(
    r"^.*error: .*fence.*\n(?:.*note: .*\n)*(?:fence\.fence\n *\^\n)?(?:.*note: .*\n)*",
    re.MULTILINE,
)
_POSITION = re.compile(r"^(within split at )?<stdin>:(\d+)", re.MULTILINE)
_MODULE = re.compile(r'^(?:"builtin.module"|module )', re.MULTILINE)


@dataclass(eq=False)
class _Call:
    """A compiler run for which the greenlet `caller` is waiting."""

    caller: greenlet
    arguments: tuple[str, ...]
    stdin: bytes
    limits: Limits

    @cached_property
    def chunks(self) -> list[bytes]:
        """The chunks of `stdin`, each without its last newline."""
        *others, last = self.stdin.split(_BOUNDARY)
        return [*others, last.rstrip(b"\n")]

    def split_shared_flags(self, features: frozenset[str]) -> tuple[tuple[str, ...], bytes]:
        """Return the flags of a shared process, and the resource section to append to each chunk."""
        flags = {SPLIT_INPUT, *self.arguments}
        pipeline = next((flag for flag in flags if flag.startswith(_PIPELINE)), None)
        if pipeline is None or REPRODUCER not in features:
            return tuple(dict.fromkeys([*self.arguments, SPLIT_INPUT])), b""
        passes, verified = (
            json.dumps(pipeline[len(_PIPELINE) :]),
            json.dumps(NO_VERIFY_FLAG not in flags),
        )
        resource = f"mlir_reproducer: {{pipeline: {passes}, verify_each: {verified}}}"
        shared = sorted(flags - {pipeline, NO_VERIFY_FLAG} | {"--run-reproducer"})
        return tuple(shared), f" {{-# external_resources: {{{resource}}} #-}}".encode()


class _CallQueue:
    """The `Multiplexer` of `run_multiplexed`: it suspends each caller until its result is ready."""

    def __init__(self) -> None:
        self.scheduler = getcurrent()
        self.calls: list[_Call] = []

    def submit(self, arguments: Sequence[str], stdin: bytes, limits: Limits) -> Completed:
        self.calls.append(_Call(getcurrent(), tuple(arguments), stdin, limits))
        return self.scheduler.switch()


def run_multiplexed[T](compiler: Compiler, jobs: Sequence[Callable[[Compiler], T]]) -> list[T]:
    """Call each of `jobs` with a variant of `compiler` that merges their runs; return the results."""
    queue, results = _CallQueue(), dict[int, T]()
    waiting = queue.calls

    def run_job(index: int) -> None:
        results[index] = jobs[index](shared)

    shared = replace(compiler, multiplexer=queue)
    for index in range(len(jobs)):
        greenlet(run_job).switch(index)
    flags_in_use: object = None
    while waiting:
        groups: dict[object, list[_Call]] = {}
        for call in waiting:
            flags = (
                frozenset(call.split_shared_flags(compiler.features)[0]),
                call.limits.idle_timeout,
            )
            groups.setdefault(flags, []).append(call)
        # Staying with the last flags lets the calls of the next step accumulate.
        if flags_in_use not in groups:
            flags_in_use = max(groups, key=lambda each: len(groups[each]))
        calls = groups[flags_in_use]
        calls = calls[: count_inputs_per_run(len(call.stdin) for call in calls)]
        call_results = _run_merged(compiler, calls) or [
            compiler.submit(calls[0].arguments, calls[0].stdin, calls[0].limits)
        ]
        for call, result in zip(calls, call_results, strict=False):
            waiting.remove(call)
            call.caller.switch(result)
    return [results[index] for index in range(len(jobs))]


def _locate_crash(compiler: Compiler, calls: Sequence[_Call], crash: Completed) -> list[Completed]:
    """Rerun the halves of `calls`, any of which may have caused `crash`, like `_run_merged`.

    If it does not recur, it is the result of the first call, since the process printed nothing.
    """
    middle = len(calls) // 2
    results = _run_merged(compiler, calls[:middle])
    if len(results) == middle and not results[-1].killed:
        results += _run_merged(compiler, calls[middle:])
    if len(results) == len(calls) and not (crash.timed_out or any(r.killed for r in results)):
        results[0] = crash
    return results


def _run_merged(compiler: Compiler, calls: Sequence[_Call]) -> list[Completed]:
    """Run `calls` in one process. After a crash, only the leading calls have a result."""
    pieces = []
    for call in calls:
        arguments, resource_section = call.split_shared_flags(compiler.features)
        for chunk in call.chunks:
            pieces += [chunk, resource_section, _BOUNDARY]
        pieces += [_FENCE, _BOUNDARY]
    seconds = max(call.limits.seconds for call in calls) + len(calls) // 2
    limits = replace(
        calls[0].limits, seconds=seconds, output=max(c.limits.output or 0 for c in calls)
    )
    merged = compiler.submit(arguments, b"".join([*pieces[:-3], b"\n"]), limits)
    if len(calls) == 1:
        return [merged]
    if is_unlocated_crash(merged):
        return _locate_crash(compiler, calls, merged)
    outputs, errors = split_chunks(merged.stdout), _FENCE_ERROR.split(merged.stderr)
    call_results: list[Completed] = []
    line_offset = 0
    for call, stderr in zip(calls, errors, strict=False):
        count = len(call.chunks)
        call_outputs, outputs = outputs[:count], outputs[count + 1 :]
        crashed = merged.killed and len(call_results) == len(errors) - 1
        if (len(call_outputs) < count and not crashed) or not call_outputs:
            break
        if crashed and merged.timed_out and call_results and not limits.idle_timeout:
            break  # the calls before this one used part of the timeout
        stderr = _POSITION.sub(lambda m: f"{m[1] or ''}<stdin>:{int(m[2]) - line_offset}", stderr)  # noqa: B023
        status = merged.status if crashed else int(not all(map(_MODULE.search, call_outputs)))
        call_results.append(
            Completed(status, SPLIT_MARKER.join(call_outputs), stderr, crashed and merged.timed_out)
        )
        line_offset += sum(chunk.count(b"\n") + 2 for chunk in (*call.chunks, _FENCE))
    return call_results
