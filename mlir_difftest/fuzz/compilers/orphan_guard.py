"""Kills our subprocesses, and all their descendants, when this process ends for any reason.

Each subprocess inherits a random environment variable. A shell blocks on a pipe whose only writer
is this process; at end of file, it kills every process that has the variable. Unlike a process
group, the variable survives `setsid` and `timeout`, and it costs nothing per run. Needs `/proc`.
"""

import os
import subprocess
from functools import cache

# The loop repeats because a process can fork between the scan and the signal.
_SCRIPT = """
cd /; read -r line
for attempt in 1 2 3 4 5; do
  files=$(grep -lszxF "$1=1" /proc/[0-9]*/environ)
  [ -n "$files" ] || break
  for file in $files; do
    pid=${file%/environ}
    kill -s KILL -- "-${pid#/proc/}" "${pid#/proc/}"
  done
done
"""


@cache
def _spawn_guard() -> tuple[str, subprocess.Popen[bytes]]:
    """The cache keeps the process object, and so the pipe, open."""
    variable = f"MLIR_DIFFTEST_OWNER_{os.urandom(12).hex()}"
    return variable, subprocess.Popen(
        ["/bin/sh", "-c", _SCRIPT, "mlir-difftest-guard", variable],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PATH": os.pathsep.join([os.defpath, *os.get_exec_path()])},
        start_new_session=True,
    )


def start_guard() -> str:
    """Start this process's guard, once, and return the variable that subprocesses must set to 1."""
    return _spawn_guard()[0]
