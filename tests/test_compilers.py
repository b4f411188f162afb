"""A failure of a compiler's environment is an error or is avoided; it is never a finding."""

import os
import pickle
import shutil
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import psutil
import pytest

from mlir_difftest.fuzz.compilers import install, process
from mlir_difftest.fuzz.compilers.chunks import run_chunks
from mlir_difftest.fuzz.compilers.compiler import THREADED_FLAG
from mlir_difftest.fuzz.compilers.confinement import get_landlock_version
from mlir_difftest.fuzz.compilers.discovery import open_compiler, open_local_compiler
from mlir_difftest.fuzz.compilers.identity import compute_identity
from mlir_difftest.fuzz.compilers.local import LocalRunner
from mlir_difftest.fuzz.compilers.probing import Probes
from mlir_difftest.fuzz.compilers.process import Limits
from mlir_difftest.reference.errors import ToolchainError, UsageError
from mlir_difftest.reference.ir.pipeline import Pass, Pipeline

from .support import CASES, COMMAND, CORRECT, run, run_json, script, write

CRASHING = (CASES / "vector" / "vector-empty-mask-scalar.mlir").read_text()
NO_PROBES = Probes({}, [])


def wrap_compiler(compiler, prologue, timeout=None):
    """Return `compiler` behind a script that first runs `prologue`, without probing it again."""
    path = script("wrapper", f'{prologue}\nexec {compiler.runner.command} "$@"')
    runner = LocalRunner(str(path), timeout)
    return replace(compiler, runner=runner, identity=runner.get_identity())


def build_c(output, source, *flags):
    if not shutil.which("cc"):
        pytest.skip("needs a C compiler")
    subprocess.run(
        ["cc", "-xc", "-", "-xnone", "-o", output, *flags], input=source.encode(), check=True
    )
    return os.path.abspath(output)


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("the condition never became true")


def test_identity_follows_the_content_of_binary_libraries_and_wrapper_targets():
    library = build_c("libpass.so", "int get(void) { return 1; }", "-shared", "-fPIC")
    binary = build_c("tool", "int get(void); int main() { return !get(); }", library)
    wrapper = str(script("wrapper", 'name=tool; exec "$(dirname "$0")/$name" "$@"'))
    before = compute_identity(binary), compute_identity(wrapper)
    os.utime(binary, (1, 1))
    assert (
        compute_identity(binary)
        == compute_identity(os.path.abspath(shutil.copy(binary, "copy")))
        == before[0]
    )
    stat = os.stat(library)
    build_c("libpass.so", "int get(void) { return 2; }", "-shared", "-fPIC")
    os.utime(library, ns=(stat.st_atime_ns, stat.st_mtime_ns))
    assert compute_identity(binary) != before[0] and compute_identity(wrapper) != before[1]


@pytest.mark.parametrize("change", ["deleted", "rebuilt"])
def test_a_fork_server_does_not_hide_a_changed_binary(release, change):
    original = Path(release(22).runner.name)
    Path("lib").symlink_to(original.parent.parent / "lib")
    Path("bin").mkdir()
    binary = Path(shutil.copy(original, "bin"))
    compiler = open_local_compiler(str(binary))
    assert compiler.run([], CORRECT).status == 0
    binary.unlink()
    if change == "rebuilt":
        binary.write_bytes(original.read_bytes() + b"\0")
        binary.chmod(0o755)
    with pytest.raises(ToolchainError, match=change):
        compiler.run([], CORRECT)


@pytest.mark.parametrize(
    ("prologue", "message"),
    [
        ("exec ./missing-opt", "not found"),
        ("echo 'sh: cannot create temp file: No space left on device' >&2", "temporary directory"),
        ("echo 'LLVM ERROR: pthread_create failed: busy' >&2; kill -ABRT $$", "start a thread"),
    ],
)
def test_a_broken_environment_is_a_toolchain_error(compiler, prologue, message):
    with pytest.raises(ToolchainError, match=message):
        wrap_compiler(compiler, prologue).run([], CORRECT)


def test_a_diagnostic_that_quotes_an_error_message_is_only_a_diagnostic(compiler):
    assert compiler.run([], "bad // sh: No space left on device").status == 1


@pytest.mark.parametrize("flags", [[], [THREADED_FLAG]])
def test_thread_stacks_do_not_count_against_the_memory_limit(compiler, flags):
    wrapper = wrap_compiler(compiler, f'ulimit -S -s 4200000; set -- "$@" {THREADED_FLAG}')
    result = wrapper.run([*flags, "--canonicalize"], CORRECT + CORRECT.replace("@f", "@g"))
    assert (result.status, result.stderr) == (0, "")


def test_the_timeout_option_replaces_the_default(compiler):
    slow = wrap_compiler(compiler, 'case "$*" in *--cse*) sleep 0.5;; esac', timeout=0.2)
    assert slow.run(["--cse"], CORRECT).timed_out
    assert pickle.loads(pickle.dumps(slow.runner)).timeout == 0.2
    assert not replace(slow, runner=LocalRunner(slow.runner.name)).run(["--cse"], CORRECT).timed_out
    assert "--timeout" in run("check", "a.mlir", "--timeout=nan", status=2).stderr


def test_the_default_timeout_grows_for_a_slow_compiler(compiler):
    delay = 'case "$*" in *"--sccp --cse"*) sleep 2;; esac'
    slow = open_compiler(wrap_compiler(compiler, delay).runner, probes=NO_PROBES)
    assert slow.capabilities.slowdown > 2
    assert slow._choose_limits([], 0, use_idle_timeout=False).seconds > 20


def test_a_sanitized_build_gets_the_users_options_and_a_resident_limit(monkeypatch):
    source = """#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int main(int argc, char **argv) {
  char *p = malloc(1 << 26);
  if (argc > 1) { memset(p, 1, 1 << 26); sleep(60); }
  return p[1 << 26];
}"""
    binary = build_c("sanitized", source, "-fsanitize=address")
    limits = Limits(20, 2**25, limit_data_segment=False, confined=True)
    assert process.run([binary], b"", replace(limits, memory=None)).status == -signal.SIGABRT
    assert "out of memory" in process.run([binary, "fill"], b"", limits).stderr
    monkeypatch.setenv("ASAN_OPTIONS", "abort_on_error=0:exitcode=7")
    assert process.run([binary], b"", replace(limits, memory=None)).status == 7


def test_a_binary_cannot_write_files_or_start_programs(compiler):
    if not get_landlock_version():
        pytest.skip("needs Landlock")
    existing = write("existing", "kept")
    for variant in (compiler, compiler.isolated):
        for name in (existing, "new"):
            pipeline = f"--pass-pipeline=builtin.module(snapshot-op-locations{{filename={name}}})"
            assert variant.run([pipeline], CORRECT).status == 1
    assert existing.read_text() == "kept" and not Path("new").exists()
    launch = process.run([shutil.which("env"), "true"], b"", Limits(10, confined=True))
    assert "Permission denied" in launch.stderr


def test_a_wrapper_script_may_write_files(compiler):
    assert wrap_compiler(compiler, "echo ran >counter").run([], CORRECT).status == 0
    assert Path("counter").read_text() == "ran\n"


def test_no_descendant_outlives_a_killed_owner():
    child = script("child", "echo $$ >>pids; exec sleep 100")
    wrapper = script("wrapper", f"setsid {child} & timeout 100 {child} & exec {child}")
    source = f"""from mlir_difftest.fuzz.compilers import process
process.run([{str(wrapper)!r}], b"", process.Limits(100))"""
    pids = write("pids", "")
    with subprocess.Popen([sys.executable, "-c", source]) as owner:
        wait_until(lambda: len(pids.read_text().split()) == 3)
        descendants = [psutil.Process(int(pid)) for pid in pids.read_text().split()]
        owner.kill()

    def has_ended(descendant):
        try:
            return descendant.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(lambda: all(map(has_ended, descendants)))


@pytest.mark.parametrize(("arguments", "stream"), [(["--help"], "stdout"), (["nothing"], "stderr")])
def test_a_closed_pipe_gives_status_2(arguments, stream):
    read_end, write_end = os.pipe()
    os.close(read_end)
    with open(write_end, "wb") as pipe:
        assert subprocess.run([*COMMAND, *arguments], timeout=60, **{stream: pipe}).returncode == 2


def test_a_bad_pass_option_is_a_usage_error(compiler):
    for options, expected_message in (
        ("nothing=1", "no such option nothing"),
        ("max-iterations=x", "'x' value"),
    ):
        with pytest.raises(UsageError, match=expected_message):
            compiler.validate_pipeline(Pipeline((Pass("canonicalize", options, None),)))
    # This pass fails on an empty module, but its option is valid.
    compiler.validate_pipeline(Pipeline((Pass("transform-interpreter", "entry-point=main"),)))


def test_each_chunk_gets_its_own_result(release):
    with_marker = 'module attributes {test.text = "// -----"} {}'
    texts = [CORRECT, "first_error", CRASHING, with_marker, "second_error", CORRECT, CORRECT]
    results = run_chunks(release(22).run, ["--canonicalize"], texts, lambda index: index == 1)
    assert [result.status for result in results] == [0, 1, -signal.SIGSEGV, 0, 1, 0, 0]
    assert results[1].stderr.startswith("<stdin>:1:") and "// -----" in results[3].stdout
    assert results[0].stdout.strip() == results[6].stdout.strip() != ""


def test_an_op_of_a_missing_dialect_is_not_a_feature(compiler):
    probes = Probes({}, ["arith.addi", "arith.nothing", "nothing.op"])
    features = open_compiler(compiler.runner, probes=probes).features
    assert features.intersection(probes.op_names) == {"arith.addi"}


def test_the_list_of_compilers_explains_disabled_scenarios(release):
    (row,) = run_json("toolchain", "list", "--mlir-opt", release(19).runner.name)["compilers"]
    reasons = [
        text for name, text in row["disabled_scenarios"].items() if name.startswith("shard/")
    ]
    assert reasons and all("lacks" in reason for reason in reasons)


def test_help_omits_subcommands():
    lines = run("--help", status=0).stdout.partition("Commands:")[2].strip().splitlines()
    commands = {line.split()[0] for line in lines}
    assert "toolchain" in commands and commands.isdisjoint({"build", "install", "list", "pack"})


def test_installing_without_a_release_looks_for_the_newest(monkeypatch, tmp_path):
    monkeypatch.setenv("MLIR_DIFFTEST_CACHE", str(tmp_path))
    for name in ("19.1.7", "22a", "23.1.0"):
        (tmp_path / "toolchains" / name).mkdir(parents=True)
    for name in ("19.1.7", "22a"):
        (tmp_path / "toolchains" / name / "complete").touch()
    monkeypatch.setattr(install, "_install_conda", lambda _: tmp_path / "toolchains" / "23.1.0")
    assert "19.1.7" in install.install_release("19").parts
    assert "23.1.0" in install.install_release(None).parts
