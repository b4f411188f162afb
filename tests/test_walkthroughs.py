"""Runs the pages in docs/walkthroughs, block by block, in an empty directory.

A fenced block with `file=NAME` in its info string is written to that file. An `sh` block is run, and
must exit with its `status=N`, by default 0; one with `skip` is not run. Each line of a `text` block
must occur in the output of the last `sh` block, where `...` matches anything and all runs of spaces
are equal. The directory has a copy of `examples/`.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from .support import COMMAND, ROOT, script, write

FENCED_BLOCK = re.compile(r"^```(\w+)(.*)\n((?s:.*?))^```$", re.MULTILINE)


def install_commands(compiler):
    """Return a directory with the commands that the pages use."""
    commands = {
        "mlir-difftest": COMMAND,
        "mlir-opt": [compiler.runner.name],
        "python": [sys.executable],
        "pytest": [sys.executable, "-m", "pytest"],
    }
    for name, command in commands.items():
        path = script(f".bin/{name}", f'exec {shlex.join(command)} "$@"\n')
    return path.parent


def assert_lines_occur(expected, output):
    lines = [" ".join(line.split()) for line in output.splitlines()]
    for expected_line in expected.splitlines():
        pattern = ".*".join(map(re.escape, " ".join(expected_line.split()).split("...")))
        assert any(re.search(pattern, line) for line in lines), f"{expected_line}\n\n{output}"


@pytest.mark.parametrize(
    "page", sorted((ROOT / "docs" / "walkthroughs").glob("*.md")), ids=lambda page: page.stem
)
def test_walkthrough(page, compiler, monkeypatch):
    monkeypatch.setenv("PATH", str(install_commands(compiler)), prepend=os.pathsep)
    if (ROOT / "examples").is_dir():
        shutil.copytree(ROOT / "examples", Path("examples"))
    output = None
    for language, info, body in FENCED_BLOCK.findall(page.read_text()):
        options = dict(word.partition("=")[::2] for word in info.split())
        if "file" in options:
            write(options["file"], body)
        elif language == "sh" and "skip" not in options:
            result = subprocess.run(
                ["bash", "-ec", body],
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                timeout=300,
            )
            output = result.stdout
            assert result.returncode == int(options.get("status", 0)), f"{body}\n{output}"
            assert "Traceback" not in output, output
        elif language == "text" and "skip" not in options:
            assert_lines_occur(body, output)
    assert output is not None, "the page runs no command"
