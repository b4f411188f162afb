"""`check` on programs whose verdict is known."""

import re

import pytest

from mlir_difftest.fuzz.workflows.check import check_paths

from .support import CASES


def read_field(path, name):
    return re.search(f"// {name}: (.*)", path.read_text())[1]


def find_failing_release(path):
    """A release without assertions on which the file has its verdict."""
    if read_field(path, "KIND") == "correct":
        return "22"
    return next((r for r in ("22", "21", "19") if r in read_field(path, "FAILS-ON").split()), None)


@pytest.mark.parametrize("path", sorted(CASES.glob("*/*.mlir")), ids=lambda path: path.stem)
def test_check_gives_the_labelled_verdict(path, release):
    compiler = release(find_failing_release(path) or "22")
    results = list(check_paths(compiler, [str(path)], read_field(path, "PASSES")))
    result = next((each for each in results if each.verdict != "ok"), results[0])
    if "different in each run" in read_field(path, "WHY"):  # an uninitialized size may be negative
        assert result.verdict in ("miscompile", "invalid-output"), result.reason
    elif find_failing_release(path):
        assert result.verdict == read_field(path, "KIND").replace("correct", "ok"), result.reason
    else:
        assert result.verdict in ("ok", "inconclusive"), "a release that lacks the bug is blamed"
