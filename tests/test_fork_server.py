"""A child of a fork server behaves like a new process."""

import shutil
import subprocess
import sys
from dataclasses import replace

import psutil
import pytest

from mlir_difftest.fuzz.compilers import fork_server, process
from mlir_difftest.fuzz.compilers.process import Limits

from .support import CASES, CORRECT, script

CRASHING = (CASES / "vector" / "vector-empty-mask-scalar.mlir").read_bytes()
LIMITS = Limits(1)
# Prints its pid at start-up, opens its `@file`, and executes its stdin.
SCRIPTED_PROGRAM = [
    sys.executable,
    "-uc",
    "import os, sys; print(os.getpid()); [open(a[1:]) for a in sys.argv[1:]]; exec(sys.stdin.read())",
]


@pytest.fixture(autouse=True)
def stop_servers():
    yield
    fork_server.stop_servers()


def start_server(program):
    fork_server.run(program, [], b"", LIMITS)
    return lambda stdin, limits=LIMITS, flags=(): fork_server.run(program, flags, stdin, limits)


def is_forked(run):
    started, running = run(b"print(os.getpid())").stdout.split()
    return started != running


def test_results_are_those_of_a_fresh_process(release):
    program, flags = [release(22).runner.name], ["--mlir-disable-threading", "--canonicalize"]
    run, statuses = start_server(program), []
    for text in (CORRECT.encode() * 2, CRASHING, CORRECT.encode(), b""):
        forked, fresh = run(text, flags=flags), process.run(program + flags, text, LIMITS)
        assert (forked.status, forked.stdout) == (fresh.status, fresh.stdout)
        assert forked.stderr.splitlines()[:1] == fresh.stderr.splitlines()[:1]
        statuses.append(forked.status)
    assert statuses == [1, -11, 0, 0]


@pytest.mark.parametrize("major", [19, 22])
def test_each_child_gets_its_own_arguments_unchanged(release, major):
    run = start_server([release(major).runner.name])
    assert any(fork_server._STATE.servers.values())
    for word in ("a b", "it's", 'a "b"', "a\\ \\", "a\nb\tc", "é # @x"):
        assert f"'--{word}'" in run(b"", flags=["--cse", f"--{word}"]).stderr
    assert run(b"", flags=["--mlir-print-op-generic"]).stdout.startswith('"builtin.module"')


def test_the_options_in_a_passes_own_flag_arrive(release):
    flag = "--arith-emulate-wide-int=widest-int-supported=16"
    assert "vector<2xi16>" in release(22).run([flag], CORRECT).stdout


def test_a_child_has_limits_of_its_own():
    run = start_server(SCRIPTED_PROGRAM)
    assert run(b"while True: pass").timed_out
    assert run(b"import time; time.sleep(60)", replace(LIMITS, idle_timeout=0.01)).timed_out
    assert "MemoryError" in run(b"bytearray(2**33)").stderr
    assert is_forked(run)


def test_a_server_that_was_killed_is_replaced():
    run = start_server(SCRIPTED_PROGRAM)
    psutil.Process(int(run(b"").stdout)).kill()
    assert run(b"print('ran')").stdout.endswith("ran\n")
    assert is_forked(start_server(SCRIPTED_PROGRAM))


def test_scripts_launchers_and_threaded_programs_get_a_new_process():
    wrapper = script("wrapper", 'exec "$@"')
    assert not is_forked(start_server([str(wrapper), *SCRIPTED_PROGRAM]))
    assert not is_forked(start_server([shutil.which("timeout"), "9", *SCRIPTED_PROGRAM]))
    thread = "import threading, time; threading.Thread(None, time.sleep, args=[9], daemon=True).start()\n"
    assert not is_forked(start_server([*SCRIPTED_PROGRAM[:2], thread + SCRIPTED_PROGRAM[2]]))


def test_a_server_does_not_outlive_its_owner():
    owner = f"""import os
from mlir_difftest.fuzz.compilers import fork_server, process
output = fork_server.run({SCRIPTED_PROGRAM}, [], b"", process.Limits(1)).stdout
print(output, flush=True)
os.kill(os.getpid(), 9)"""
    pid = int(subprocess.run([sys.executable, "-c", owner], capture_output=True).stdout)
    remaining = [p for p in psutil.process_iter() if p.pid == pid]
    alive = psutil.wait_procs(remaining, timeout=2)[1]
    assert all(p.status() == psutil.STATUS_ZOMBIE for p in alive)
