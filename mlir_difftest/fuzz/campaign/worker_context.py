"""What a job needs from the process that runs it: the compilers, and CPU accounting."""

import gc
import itertools
import resource
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field

from ..compilers.compiler import Compiler
from ..plugins.loading import attribute_plugin_errors
from ..workflows.compiler_handle import CompilerHandle, resolve_compiler
from .atheris_client import get_server_cpu_seconds
from .records import Totals

_JOB_NUMBERS = itertools.count(1)
_JOBS_PER_COLLECTION = 120


def _get_cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime + get_server_cpu_seconds()


@contextmanager
def measure_cpu_time(totals: Totals, is_triage: bool) -> Iterator[None]:
    """Add the CPU time of the block, a local compiler's included, to `totals`."""
    start = _get_cpu_seconds()
    try:
        yield
    finally:
        seconds = _get_cpu_seconds() - start
        totals.cpu_seconds += seconds
        totals.triage_seconds += seconds * is_triage


@contextmanager
def _suspend_garbage_collection() -> Iterator[None]:
    """Jobs allocate many objects but few cycles, so the collector runs only between some jobs."""
    gc.disable()
    try:
        yield
    finally:
        if next(_JOB_NUMBERS) % _JOBS_PER_COLLECTION == 0:
            gc.unfreeze()
            gc.collect()
        gc.freeze()
        gc.enable()


@dataclass
class JobResult:
    totals: Totals = field(default_factory=Totals)
    wall_seconds: float = 0


@dataclass(frozen=True)
class WorkerContext:
    compiler_handle: CompilerHandle
    baseline_handle: CompilerHandle | None
    tune_garbage_collector: bool

    @property
    def baseline(self) -> Compiler | None:
        return resolve_compiler(self.baseline_handle) if self.baseline_handle else None

    @contextmanager
    def enter_job(self, result: JobResult, is_triage: bool) -> Iterator[Compiler]:
        """Yield the compiler under test, and record the time of the block in `result`."""
        start = time.monotonic()
        with (
            attribute_plugin_errors(),
            measure_cpu_time(result.totals, is_triage),
            _suspend_garbage_collection() if self.tune_garbage_collector else nullcontext(),
        ):
            yield resolve_compiler(self.compiler_handle)
        result.wall_seconds = time.monotonic() - start
