"""Headers and witnesses of regression files."""

import pytest

from mlir_difftest.fuzz.triage.regression_file import (
    FrontEnd,
    Header,
    expand_command,
    format_command,
    format_regression_file,
    join_witnesses,
    read_body,
    read_details,
    read_header,
    split_witnesses,
)
from mlir_difftest.fuzz.triage.signature import BugSignature
from mlir_difftest.reference.errors import UsageError

FIRST = Header("first", "hang", "cse", "22.1.8", signatures=[BugSignature("hang", "cse")])
SECOND = Header(
    "second", "crash", "sccp", "24.0.0git", signatures=[BugSignature("crash", "sccp", "SIGBUS")]
)
WITNESSES = [
    format_regression_file(
        header, format_command([f"--{header.blame}"], header.kind, False), ["RUN: x"], body
    )
    for header, body in ((FIRST, "func.func private @f()\n"), (SECOND, "module {\n\n}\n"))
]


def test_witnesses_round_trip():
    assert split_witnesses(join_witnesses(WITNESSES)) == WITNESSES
    assert split_witnesses(WITNESSES[0]) == WITNESSES[:1]
    assert [read_header(text, "file") for text in WITNESSES] == [FIRST, SECOND]


def test_other_tools_see_only_the_first_witness():
    text = join_witnesses(WITNESSES)
    assert text.count("RUN:") == 1
    assert read_header(text, "file") == FIRST
    code = [line for line in text.splitlines() if line and not line.startswith("//")]
    assert code == ["func.func private @f()"]


def test_a_newer_format_is_refused():
    with pytest.raises(UsageError, match="file has format 99"):
        read_header("// FORMAT: 99\n", "file")


def test_an_ignore_reason_and_a_front_end_survive_rewriting():
    front_end = FrontEnd("--cse", "func.func @g() {\n\n  return\n}\n")
    header = Header("t", "crash", ignored="see RERUN: x\nXFAIL: *", front_end=front_end)
    text = format_regression_file(header, "mlir-opt %s", ["a", "b"], "body\n")
    assert text.count("RUN:") == 1 and "XFAIL:" not in text and "// UNSUPPORTED: true\n" in text
    parsed = read_header(text, "file")
    assert parsed.front_end == front_end and parsed.ignored.startswith("see RERUN")
    assert (read_details(text), read_body(text)) == (["a", "b"], "body\n")
    assert format_regression_file(parsed, "mlir-opt %s", ["a", "b"], "body\n") == text


def test_a_run_line_expands_to_a_command_with_another_tool():
    text = "// RUN: x-opt %s --cse | mlir-difftest compare %s - --mlir-opt=x-opt\n"
    suffix = "--cse | mlir-difftest compare a - --mlir-opt="
    assert expand_command(text, "a", "/bin/y") == f"/bin/y a {suffix}/bin/y"
    assert expand_command(text, "a", "docker run y <") == f"docker run y < a {suffix}x-opt"
    assert expand_command("// RUN: timeout 9 x %s | x\n", "a", "y") == "timeout 9 y a | y"
