"""A server for libFuzzer runs of a scenario's generator, under coverage of our own semantics and
rewrites. Instrumenting those takes seconds, so each run is a fork.

It reads one JSON request a line, and answers each with the run's exit status.
"""

import json
import os
import sys
from pathlib import Path

import atheris


def _run_libfuzzer(
    scenario_name: str, features: list[str], directory: str, arguments: list[str]
) -> None:
    """Write each input that libFuzzer tries to `inputs` in `directory`, and its output to `log`."""
    from ...generators.programs import decode_case
    from ...generators.registry import SCENARIOS
    from ...reference.refinement.checker import check_refinement
    from ...reference.refinement.verdict import OK
    from ...reference.rewrites.registry import REWRITES
    from ..oracle.reference_run import run_reference

    os.chdir(directory)
    with Path("log").open("w") as log, Path("inputs").open("w", buffering=1) as input_log:
        for stream in sys.stdout, sys.stderr:
            os.dup2(log.fileno(), stream.fileno())

        def test_input(data: bytes) -> None:
            input_log.write(data.hex() + "\n")
            pipeline, program = decode_case(SCENARIOS[scenario_name], frozenset(features), data)
            check_refinement(program.module, program.module, program.function)
            if REWRITES.keys() >= set(pipeline.names):
                run_reference(program, pipeline, None, OK, {})

        atheris.Setup([sys.argv[0], *arguments], test_input)
        atheris.Fuzz()


def main() -> None:
    reference = "mlir_difftest.reference"
    with atheris.instrument_imports(include=[f"{reference}.semantics", f"{reference}.rewrites"]):
        from ...reference import rewrites, semantics  # noqa: F401
    from ...generators import programs  # noqa: F401 (so that no fork has to import these)
    from ..oracle import reference_run  # noqa: F401

    for line in sys.stdin:
        if (pid := os.fork()) == 0:
            _run_libfuzzer(*json.loads(line))
            os._exit(0)
        print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)


if __name__ == "__main__":
    main()
