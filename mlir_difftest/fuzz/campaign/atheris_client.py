"""Gets generator inputs from libFuzzer, through one `atheris_driver` server for each process."""

import json
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from ...generators.choices import Choices
from ...reference.errors import InternalError
from ..compilers.process import get_cpu_seconds

_INPUT_BYTES = 600
_CONFIG_COUNT = 12  # among the random inputs of one run
_TIMEOUT_SECONDS = 300


@cache
def _start_server() -> subprocess.Popen[str]:
    """The server ends with this process, which closes its stdin."""
    return subprocess.Popen(
        [sys.executable, "-m", f"{__package__}.atheris_driver"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        start_new_session=True,
    )


def get_server_cpu_seconds() -> float:
    """Return the CPU time of the server and its finished runs, or 0 if there is no server."""
    return get_cpu_seconds(_start_server().pid) if _start_server.cache_info().currsize else 0


def _write_random_inputs(directory: Path, choices: Choices, count: int) -> None:
    first_bytes = [choices.draw_below(256) for _ in range(_CONFIG_COUNT)]
    directory.mkdir()
    for index in range(count):
        rest = [choices.draw_below(256) for _ in range(_INPUT_BYTES - 1)]
        (directory / str(index)).write_bytes(bytes([choices.pick(first_bytes), *rest]))


def generate_inputs(
    scenario_name: str, features: frozenset[str], corpus: Path, choices: Choices, count: int
) -> list[bytes]:
    """Return up to `count` inputs for `decode_case`: half of them random, and half mutants of the
    inputs in `corpus`. Those that reach new coverage are added there."""
    corpus.mkdir(parents=True, exist_ok=True)
    saved, server = {path.read_bytes() for path in corpus.iterdir()}, _start_server()
    assert server.stdin is not None and server.stdout is not None
    with tempfile.TemporaryDirectory(prefix="mlir-difftest-") as directory:
        _write_random_inputs(Path(directory, "random"), choices, count // 2)
        arguments = [
            *(str(corpus.resolve()), "random", f"-runs={len(saved) + count}"),
            *(f"-seed={1 + choices.draw_below(2**31)}", f"-max_len={_INPUT_BYTES}"),
            *("-len_control=0", "-reduce_inputs=0", f"-max_total_time={_TIMEOUT_SECONDS}"),
        ]
        request = scenario_name, sorted(features), directory, arguments
        print(json.dumps(request), file=server.stdin, flush=True)
        if server.stdout.readline() != "0\n":
            log = "".join(path.read_text() for path in Path(directory).glob("log"))
            raise InternalError(f"Atheris failed on {scenario_name}:\n{log[-4000:]}")
        lines = Path(directory, "inputs").read_text().splitlines()
    return [data for data in map(bytes.fromhex, dict.fromkeys(lines)) if data not in saved][-count:]
