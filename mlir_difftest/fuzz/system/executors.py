"""Where jobs run: in this process, in local workers, or on a Dask cluster."""

import atexit
import math
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from typing import Any, NoReturn

from ...reference.errors import InternalError, ToolchainError, UsageError
from .memory_limits import keep_freed_memory, limit_thread_stacks

type Job = Callable[[], Any]
_ATTEMPTS = 3
_JOBS_PER_WORKER = 3
_EXIT_SECONDS = 8
_CONNECT_SECONDS = 10
_FIRST_WORKER_SECONDS = 60
_REPLACEMENT_SECONDS = 30  # how long a cluster may be without a live worker
_HEARTBEAT_SECONDS = 6  # a live Dask worker reports to its scheduler more often than this
_POLL_SECONDS = 0.5
_job_running = threading.Event()  # set in a local worker while it runs a job


class Pool:
    """Runs each job in this process, when its result is requested."""

    @property
    def width(self) -> int:
        """How many jobs to keep submitted. It can change while the pool is open."""
        return 1

    def submit(self, job: Job) -> Callable[[], Any]:
        """Start `job`, and return the function that waits for its result."""
        return job

    def close(self) -> None:
        """Cancel the remaining jobs."""


def _exit_process() -> NoReturn:
    atexit._run_exitfuncs()
    os._exit(1)


def _exit_worker(*_: object) -> None:
    """Handle SIGTERM: unwind a running job, so that its compilers stop, and exit."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a second signal must not interrupt the cleanup
    signal.alarm(_EXIT_SECONDS)  # in case a running finalizer swallows the SystemExit
    if _job_running.is_set():
        sys.exit(1)
    if threading.main_thread().is_alive():  # otherwise the exit functions are already running
        # An exception would unlock the job queue in mid-message, for another worker to misread.
        _exit_process()


def _initialize_worker() -> None:
    """Make this worker ignore Ctrl-C, which the coordinator handles, and exit with its parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _exit_worker)
    keep_freed_memory()
    limit_thread_stacks()

    def wait_for_parent() -> None:
        parent = multiprocessing.parent_process()
        if parent is not None:
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=wait_for_parent, daemon=True).start()


def _run_job(job: Job) -> Any:
    try:
        _job_running.set()
        try:
            return job()
        finally:
            _job_running.clear()
    except SystemExit:
        # The executor would send this to the coordinator and wait for the next job.
        _exit_process()


class LocalPool(Pool):
    """Runs jobs in `worker_count` processes. If one dies, it restarts them and the lost jobs."""

    def __init__(self, worker_count: int) -> None:
        self.worker_count = worker_count
        self.executor = self._create_executor()

    @property
    def width(self) -> int:
        return _JOBS_PER_WORKER * self.worker_count

    def _create_executor(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self.worker_count, context, _initialize_worker)

    def _submit(self, job: Job) -> Future[Any]:
        try:
            return self.executor.submit(_run_job, job)
        except BrokenProcessPool:
            self.executor.shutdown()
            self.executor = self._create_executor()
            return self.executor.submit(_run_job, job)

    def _wait_for_result(self, job: Job, future: Future[Any]) -> Any:
        for _ in range(_ATTEMPTS):
            try:
                return future.result()
            except BrokenProcessPool:
                future = self._submit(job)
        raise InternalError(
            f"workers died {_ATTEMPTS} times in a row; is the machine out of memory?"
        )

    def submit(self, job: Job) -> Callable[[], Any]:
        return partial(self._wait_for_result, job, self._submit(job))

    def close(self) -> None:
        # terminate_workers() does not wait, and the executor's thread ends after the workers.
        manager = getattr(self.executor, "_executor_manager_thread", None)
        self.executor.terminate_workers()
        if manager is not None:
            manager.join()


class ClusterPool(Pool):
    """Runs jobs on the Dask scheduler at `address`, which reruns those of a lost worker.

    Waiting raises ToolchainError when no worker is alive at `deadline`, a `time.monotonic` value,
    or when none has been for _REPLACEMENT_SECONDS.
    """

    def __init__(self, address: str, deadline: float = math.inf) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise UsageError(
                "--scheduler needs the `cluster` extra: pip install '.[cluster]'"
            ) from None
        self.address, self.deadline = address, deadline
        self.thread_count = 0
        self.heartbeats: set[float] = set()
        self.polled_at, self.alive_at = -math.inf, time.monotonic()
        try:
            self.client: Any = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, ValueError) as error:
            raise ToolchainError(f"no Dask scheduler at {address}: {error}") from None
        try:
            self._wait_for_first_worker()
        except BaseException:
            self.close()
            raise

    def _wait_for_first_worker(self) -> None:
        deadline = min(self.deadline, time.monotonic() + _FIRST_WORKER_SECONDS)
        self._poll_workers()
        while not self.thread_count:
            if time.monotonic() >= deadline:
                raise ToolchainError(f"the Dask scheduler at {self.address} has no workers")
            time.sleep(_POLL_SECONDS)
            self._poll_workers()

    def _poll_workers(self) -> None:
        """Update `thread_count` and `alive_at`, at most once in _POLL_SECONDS."""
        if time.monotonic() - self.polled_at < _POLL_SECONDS:
            return
        workers = []
        if self.client.scheduler is not None:  # None while the client is disconnected
            with suppress(OSError, RuntimeError):
                request = partial(self.client.scheduler.identity, n_workers=-1)
                identity = self.client.sync(request, callback_timeout=_HEARTBEAT_SECONDS)
                workers = list(identity["workers"].values())
        self.polled_at = time.monotonic()
        self.thread_count = sum(worker["nthreads"] for worker in workers)
        # A worker whose machine vanished stays listed for minutes, but its heartbeat stops.
        heartbeats = {worker["last_seen"] for worker in workers}
        if heartbeats - self.heartbeats:
            self.alive_at = self.polled_at
        self.heartbeats = heartbeats

    @property
    def width(self) -> int:
        self._poll_workers()
        return _JOBS_PER_WORKER * max(1, self.thread_count)

    def _wait_for_result(self, future: Any) -> Any:
        from distributed import KilledWorker

        while True:
            try:
                # Fetching a finished result needs a timeout too, since its worker can be lost.
                return future.result(timeout=_CONNECT_SECONDS if future.done() else _POLL_SECONDS)
            except KilledWorker as error:
                raise ToolchainError(f"lost every Dask worker that ran a job: {error}") from None
            except CancelledError:
                raise ToolchainError(f"lost the Dask scheduler at {self.address}") from None
            except TimeoutError:
                if future.status == "error":  # the job itself failed
                    return future.result()
            self._poll_workers()
            now = time.monotonic()
            is_lost = not self.thread_count or now - self.alive_at > _HEARTBEAT_SECONDS
            if is_lost and now >= min(self.deadline, self.alive_at + _REPLACEMENT_SECONDS):
                raise ToolchainError(f"lost all workers of the Dask scheduler at {self.address}")

    def submit(self, job: Job) -> Callable[[], Any]:
        if self.client.status != "running":
            raise ToolchainError(f"lost the Dask scheduler at {self.address}")
        return partial(self._wait_for_result, self.client.submit(job, pure=False))

    def close(self) -> None:
        with suppress(OSError):
            self.client.close(timeout=_CONNECT_SECONDS)


def open_pool(jobs: int, scheduler: str | None, deadline: float | None = None) -> Pool:
    """Open a pool of `jobs` local processes, or of the workers at the Dask address `scheduler`.

    `deadline` is the `time.monotonic` value after which a cluster without workers is an error.
    """
    if scheduler is not None:
        return ClusterPool(scheduler, math.inf if deadline is None else deadline)
    return LocalPool(jobs) if jobs > 1 else Pool()
