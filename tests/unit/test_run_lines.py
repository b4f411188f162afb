"""RUN lines, flags and split markers."""

import pytest

from mlir_difftest.fuzz.loading.flags import parse_passes_option
from mlir_difftest.fuzz.loading.loader import split_text
from mlir_difftest.fuzz.loading.run_lines import RunPlan, plan_commands
from mlir_difftest.reference.errors import UsageError

PASSES = {"a", "b", "c", "inline", "snapshot-op-locations", "transform-preload-library"}
REPRODUCER = '{-# external_resources: { mlir_reproducer: { pipeline: "builtin.module(%s)" } } #-}'


def plan_lines(*lines, has_assertions=False):
    text = "".join(f"// {line}\n" if line[0].isupper() else f"// RUN: {line}\n" for line in lines)
    return plan_commands(text, PASSES, has_assertions)


def get_chains(plan):
    """Each command as the passes from the file to its output, with `|` between commands."""
    return ["|".join(",".join(c.pipeline.names) for c in each.chain) for each in plan.commands]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["mlir-opt %s -a --b | FileCheck %s"], ["a,b"]),
        (["mlir-opt %s -a \\", "  -b"], ["a,b"]),
        (["mlir-opt %s -pass-pipeline='builtin.module(func.func(a{x=1 y=2}), b)'"], ["a,b"]),
        (["mlir-opt %s -a | mlir-opt -b | mlir-opt - -c"], ["a", "a|b", "a|b|c"]),
        (["mlir-opt %s -a | mlir-opt | mlir-opt -b"], ["a", "a|b"]),
        (["mlir-opt %s | mlir-opt -b"], ["", "b"]),
        (["mlir-opt %s -a > %t && mlir-opt %s -b; mlir-opt %s -c || true"], ["a", "b", "c"]),
        (["mlir-opt %s -a -o %t.1", "mlir-opt -b < %t.1"], ["a", "a|b"]),
        (["mlir-opt %s -a -o=%t", "mlir-opt %t -b >%t", "mlir-opt %/t -c"], ["a", "a|b", "a|b|c"]),
        (["mlir-opt %s -a 2>&1 | tee %t | FileCheck %s", "mlir-opt %t -b"], ["a", "a|b"]),
        (["mlir-opt %s -a 2> %t | mlir-opt -b"], ["a", "a|b"]),
        (["cat %s | mlir-opt -a"], ["a"]),
        (["rm -f %t && cp %s %t && mlir-opt %t -a"], ["a"]),
        (["env X=1 timeout 10 bin/iree-opt %s -a", "%mlir_opt %s -b"], ["a", "b"]),
        (["mlir-opt %s -a", "mlir-opt -a %s | FileCheck --check-prefix no-opt %s"], ["a"]),
        (["mlir-opt %s -a", "END.", "mlir-opt %s -b"], ["a"]),
        (["mlir-opt %s -a", "END. of a sentence", "mlir-opt %s -b"], ["a", "b"]),
        (["%if asserts %{ mlir-opt %s -a %} %else %{ mlir-opt %s -b %}"], ["b"]),
        (["mlir-opt %s %if gpu && !asserts %{ -a %} %else %{ -b %}"], ["b", "a"]),
        (
            [
                "DEFINE: %{p} = -a",
                "DEFINE: %{run} = mlir-opt %s %{p}",
                "%{run}",
                "REDEFINE: %{p} = -b \\",
                "REDEFINE: -c",
                "%{run}",
            ],
            ["a", "b,c"],
        ),
        (["mlir-opt --version", "mlir-translate %s"], []),
    ],
)
def test_commands_are_followed(lines, expected):
    plan = plan_lines(*lines)
    assert (get_chains(plan), plan.problems) == (expected, [])


def test_the_asserts_feature_follows_the_compiler():
    plan = plan_lines("mlir-opt %s %if asserts %{ -a %} %else %{ -b %}", has_assertions=True)
    assert get_chains(plan) == ["a"]


def test_not_marks_an_expected_failure():
    plan = plan_lines("not mlir-opt %s -a", "not --crash mlir-opt %s -b", "mlir-opt %s -c")
    assert [command.expects_failure for command in plan.commands] == [True, True, False]


def test_a_later_command_inherits_the_split_marker():
    plan = plan_lines("mlir-opt %s -a -split-input-file='// X' | mlir-opt -b", "mlir-opt %s -c")
    assert [command.split_marker for command in plan.commands] == ["// X", "// X", ""]


@pytest.mark.parametrize(
    ("lines", "expected_message"),
    [
        (["mlir-opt %S/other.mlir -a"], "another file"),
        (["sed s/x/y/ %s | mlir-opt -a | mlir-opt -b"], "the output of sed"),
        (["cp %s %t", "sed -i s/x/y/ %t", "mlir-opt %t -a"], "sed may have changed"),
        (["cp %s %t", "echo x >> %t", "mlir-opt %t -a"], "concatenation"),
        (["cat %s %s | mlir-opt -a"], "the output of cat"),
        (["split-file %s %t", "mlir-opt %t/a.mlir -a"], "another file"),
        (["bash -c 'mlir-opt %s -a'"], "bash runs mlir-opt"),
        (["%{compile} | FileCheck %s"], "not defined"),
        (["mlir-opt %s %{flags}"], "%{flags}"),
        (["mlir-opt %s '-a"], "quotation"),
        (["mlir-opt %s -a |"], "shell syntax"),
        (["mlir-opt %s -a \\"], "backslash"),
        (["%if x %{ mlir-opt %s -a"], "missing"),
        (
            [f"DEFINE: %{{v{i + 1}}} = %{{v{i}}}%{{v{i}}}" for i in range(60)] + ["%{v60}"],
            "expands",
        ),
    ],
)
def test_a_command_that_cannot_be_followed_is_reported(lines, expected_message):
    plan = plan_lines(*lines)
    (problem,) = plan.problems
    assert expected_message in problem.message and not problem.is_invalid and not plan.commands


@pytest.mark.parametrize(
    ("flags", "expected_message"),
    [
        ("-d", "unknown pass 'd'"),
        ("--load-pass-plugin=x.so", "cannot request"),
        ("--mlir-pass-pipeline-crash-reproducer=x", "unknown pass"),
        ("-a -p 'builtin.module(b)'", "cannot be combined"),
        ("--snapshot-op-locations", "may access files"),
        ("--transform-preload-library=transform-library-paths=x", "may access files"),
        ("--a=output-file=x", "may access files"),
        ("--inline='default-pipeline=snapshot-op-locations'", "may access files"),
        ("-p 'builtin.module(inline{op-pipelines=func.func(gpu-module-to-binary)})'", "may access"),
    ],
)
def test_invalid_and_unsafe_flags_are_refused(flags, expected_message):
    plan = plan_lines(f"mlir-opt %s {flags} | mlir-opt -b")
    (problem,) = plan.problems
    assert expected_message in problem.message and problem.is_invalid and not plan.commands


def test_an_option_that_only_resembles_a_path_is_accepted():
    assert get_chains(plan_lines("mlir-opt %s --a='profile=x runtime-library=true file='")) == ["a"]


@pytest.mark.parametrize("header", ["", "// RUN: mlir-opt %s --run-reproducer\n"])
def test_a_reproducer_gives_its_pipeline_unless_it_is_unsafe(header):
    assert get_chains(plan_commands(header + REPRODUCER % "a, b", PASSES)) == ["a,b"]
    plan = plan_commands(header + REPRODUCER % r"\73napshot-op-locations", PASSES)
    assert not plan.commands and "may access files" in plan.problems[0].message


def test_a_file_without_run_lines_has_an_empty_plan():
    assert plan_commands("module {}", PASSES) == RunPlan()


def test_the_passes_option_may_leave_a_pipeline_unquoted():
    pipeline = parse_passes_option("--pass-pipeline=builtin.module(a{x=1 y=2}, b)", PASSES)
    assert pipeline.text() == "builtin.module(a{x=1 y=2},b)"
    with pytest.raises(UsageError, match="not an mlir-opt flag"):
        parse_passes_option("a", PASSES)


@pytest.mark.parametrize(
    ("text", "marker", "expected"),
    [
        ("a\n// -----\nb\n", "// -----", [(1, "a\n"), (3, "b\n")]),
        ("a\n// ----- // two\nb", "// -----", [(1, "a\n"), (2, " // two\nb")]),
        ("a // -----\nb", "// -----", [(1, "a "), (2, "b")]),
        ("a\n// ----\nb", "// -----", [(1, "a\n// ----\nb")]),
        ("a\n// CUT\nb\n// -----\n", "// CUT", [(1, "a\n"), (3, "b\n// -----\n")]),
        ("a\n// -----\nb", "", [(1, "a\n// -----\nb")]),
        ("a\n// -----// IR Dump\nb", None, [(1, "a\n"), (2, "// IR Dump\nb")]),
        ("a\n// ----------\nb", None, [(1, "a\n// ----------\nb")]),
    ],
)
def test_split_text(text, marker, expected):
    assert [(chunk.line, chunk.text) for chunk in split_text(text, marker)] == expected
