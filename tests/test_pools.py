"""Pools stop their own workers, and follow the size of a cluster."""

import multiprocessing
import os
import time
from contextlib import closing, suppress
from functools import partial

import psutil
import pytest

from mlir_difftest.fuzz.system.executors import ClusterPool, LocalPool
from mlir_difftest.reference.errors import ToolchainError

from .test_compilers import wait_until


def ignore_exit(started):
    with suppress(SystemExit):
        started.touch()
        time.sleep(100)
    time.sleep(100)
    started.unlink()


def test_a_worker_that_ignores_its_exit_still_ends(tmp_path):
    pool, started = LocalPool(1), tmp_path / "started"
    pool.submit(partial(ignore_exit, started))
    wait_until(started.exists)
    pool.close()
    assert started.exists() and not multiprocessing.active_children()


def test_closing_a_pool_leaves_other_children_running():
    other = multiprocessing.get_context("spawn").Process(target=time.sleep, args=[100])
    other.start()
    try:
        pool = LocalPool(1)
        worker_pid = pool.submit(os.getpid)()
        pool.close()
        assert other.is_alive() and not psutil.pid_exists(worker_pid)
    finally:
        other.kill()
        other.join()


def test_a_cluster_uses_late_workers_and_reports_losing_all():
    distributed = pytest.importorskip("distributed")
    options = {"processes": False, "threads_per_worker": 1, "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(
            n_workers=1, protocol="tcp", host="127.0.0.1", **options
        ) as cluster,
        closing(ClusterPool(cluster.scheduler_address, deadline=time.monotonic())) as pool,
    ):
        width = pool.width
        cluster.scale(2)
        wait_until(lambda: pool.width == 2 * width)
        assert pool.submit(partial(abs, -3))() == 3
        cluster.scale(0)
        wait_until(lambda: not cluster.scheduler.workers)
        with pytest.raises(ToolchainError, match="lost all workers"):
            pool.submit(partial(abs, -3))()
