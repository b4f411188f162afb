"""A real engine, Docker or Podman, at $DOCKER_HOST."""

import gc
import shutil
import signal
import subprocess
import time
import uuid
from contextlib import suppress

import pytest
from docker.errors import APIError

from mlir_difftest.fuzz.compilers import images
from mlir_difftest.fuzz.compilers.container import ContainerRunner, _Session
from mlir_difftest.fuzz.compilers.container_client import connect
from mlir_difftest.fuzz.compilers.process import Limits
from mlir_difftest.reference.errors import ToolchainError

from .support import CASES, COMMAND, CORRECT, names, run, run_json, script
from .test_cases import read_field


@pytest.fixture(scope="module")
def engine():
    try:
        client = connect()
        client.ping()
    except ToolchainError, OSError:
        pytest.skip("needs a container engine")
    return client


@pytest.fixture(scope="module")
def image(engine, compiler):
    tag = f"mlir-difftest-test:{uuid.uuid4().hex[:8]}"
    run("toolchain", "pack", tag, "--mlir-opt", compiler.runner.name, status=0)
    yield tag
    engine.images.remove(tag, force=True)


def list_containers(engine, image):
    digest = engine.images.get(image).id.removeprefix("sha256:")
    return {c["Id"] for c in engine.api.containers() if digest in c["ImageID"]}


def test_a_campaign_finds_what_it_finds_locally(image):
    options = ["fuzz", "--family=vector", "--no-corpus", "--cases=4000", "--seed=2", "--jobs=1"]
    in_container = names(run_json(*options, "--image", image, status=1))
    local = names(run_json(*options, status=1))

    # A crash on corrupted memory is reduced and blamed according to the memory layout.
    differing = set(in_container) ^ set(local)
    assert all("-crash-" in name for name in differing), differing
    assert {"-crash-" in name for name in set(in_container) & set(local)} == {False, True}


def test_a_crash(image, release):
    release(22)
    file = CASES / "shard" / "shard-unused-argument.mlir"
    (result,) = run_json(
        "check", file, f"--passes={read_field(file, 'PASSES')}", "--image", image, status=1
    )["results"]
    assert result["verdict"] == "crash"


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
def test_a_closed_session_leaves_nothing_to_the_garbage_collector(image):
    session = _Session(image, image, "mlir-opt")
    session.close()
    assert session.socket.fileno() == -1
    del session
    gc.collect()


def test_a_timeout_ends_the_compiler_only(image):
    runner = ContainerRunner.from_image(image)
    slow = (
        "func.func @f(%a: i32) {\n"
        + "".join(f"%{i} = arith.addi %a, %a : i32\n" for i in range(20000))
        + "return }"
    )
    assert runner.run(
        [f"--pass-pipeline=builtin.module({','.join(['symbol-dce'] * 5000)})"],
        slow.encode(),
        Limits(1),
    ).timed_out
    assert runner.run([], CORRECT.encode(), Limits(10)).status == 0


def test_a_killed_container_is_replaced(engine, image):
    runner = ContainerRunner.from_image(image)
    runner.run([], b"", Limits(10))
    (first,) = list_containers(engine, image)
    details = engine.api.inspect_container(first)
    assert (
        details["HostConfig"]["ReadonlyRootfs"] and details["HostConfig"]["NetworkMode"] == "none"
    )
    with suppress(APIError):  # Podman may remove the container before it answers
        engine.api.kill(first)
    assert "arith.addi" in runner.run([], CORRECT.encode(), Limits(10)).stdout
    assert list_containers(engine, image) - {first}


def test_no_container_outlives_ctrl_c(engine, image):
    before = list_containers(engine, image)
    with subprocess.Popen(
        [*COMMAND, "fuzz", "--image", image, "--jobs=2"],
        stdout=subprocess.DEVNULL,
        # A shell's background job ignores SIGINT, and passes that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while len(list_containers(engine, image) - before) < 2 and process.poll() is None:
            time.sleep(0.2)
        time.sleep(1)
        process.send_signal(signal.SIGINT)
    assert process.returncode == 130
    assert list_containers(engine, image) <= before


def test_a_missing_image(engine):
    assert "there is no image" in run("fuzz", "--image=no-such-image", status=2).stderr


def test_a_missing_engine(monkeypatch, tmp_path):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none")
    assert "DOCKER_HOST" in run("fuzz", "--image=any", status=2).stderr


# The branch moves at every lookup. The built `mlir-opt` holds the number of files in the cache.
STUBS = {
    "apt-get": "",
    "git": """case $1 in
  ls-remote) read -r id </proc/sys/kernel/random/uuid; echo "0000$id\t$3";;
  fetch) echo "$5" >/src/fetched;;
  rev-parse) cat /src/fetched;;
esac""",
    "cmake": """[ "$1" = --build ] || exit 0
read -r id </proc/sys/kernel/random/uuid
mkdir -p /build/bin; : >/ccache/$id; set -- /ccache/*
echo $# >/build/bin/mlir-opt""",
}


@pytest.fixture
def build_with_stubs(engine):
    """Runs the source Dockerfile on a local base image whose apt-get, git and cmake are stubs."""
    prefix = f"mlir-difftest-test:{uuid.uuid4().hex[:8]}"
    programs = {f"/bin/{name}": shutil.which(name) for name in ("sh", "cat", "cp", "mkdir", "rm")}
    programs |= {f"/bin/{name}": str(script(name, text)) for name, text in STUBS.items()}
    images.import_image(f"{prefix}-base", programs, {})

    def build(use_cache):
        arguments = {"BASE": f"{prefix}-base", "REF": "main"}
        images.build_from_source(
            prefix, arguments, "none", f"{prefix}-cache" if use_cache else None
        )
        files = ["/usr/local/bin/mlir-opt.commit", "/usr/local/bin/mlir-opt"]
        container = engine.containers.create(prefix, ["cat", *files], network_mode="none")
        try:
            container.start()
            assert container.wait()["StatusCode"] == 0
            return container.logs().decode().split()
        finally:
            container.remove(force=True)

    yield build
    for tag in (prefix, f"{prefix}-cache", f"{prefix}-base"):
        with suppress(APIError):
            engine.images.remove(tag, force=True)


def test_each_source_build_gets_the_current_commit_and_keeps_the_cache(build_with_stubs):
    builds = [build_with_stubs(use_cache) for use_cache in (False, True, True)]
    commits, cache_sizes = zip(*builds, strict=True)
    assert len(set(commits)) == 3 and set(map(len, commits)) == {40}
    assert cache_sizes == ("1", "1", "2")
