"""Experiments on real bugs of release 22, and matching against a corpus."""

from dataclasses import replace

import pytest

from mlir_difftest.fuzz.compilers.discovery import select_compiler
from mlir_difftest.fuzz.loading.loader import load_module, load_text
from mlir_difftest.fuzz.oracle.evaluation import EvaluationOptions, evaluate_program
from mlir_difftest.fuzz.triage.driver import SavedBugs, diagnose_case, triage_case
from mlir_difftest.fuzz.triage.edit_registry import Condition
from mlir_difftest.fuzz.triage.experiments import Hit, HitStatus, exclude_bug, retest_hits
from mlir_difftest.fuzz.triage.failing_case import FailingCase
from mlir_difftest.fuzz.triage.program_edits import list_variants
from mlir_difftest.fuzz.triage.regression_file import join_witnesses, read_header
from mlir_difftest.fuzz.triage.value_edits import make_input_edit
from mlir_difftest.fuzz.workflows.known_bugs import KnownBugs
from mlir_difftest.reference.ir.pipeline import Pass, Pipeline
from mlir_difftest.reference.ir.printer import print_op
from mlir_difftest.reference.ir.program import Program

from .support import script, write

MASKED = """func.func @f(%v: vector<1xTYPE>, %m: vector<1xi1>) -> TYPE {
  %0 = vector.mask %m { vector.reduction <add>, %v : vector<1xTYPE> into TYPE }
    : vector<1xi1> -> TYPE
  return %0 : TYPE
}"""
SCALABLE = """func.func @f(%v: vector<[1]xi32>, %a: i32) -> i32 {
  %0 = vector.reduction <add>, %v, %a : vector<[1]xi32> into i32
  return %0 : i32
}"""
MAXIMUM = """func.func @f(%a: f8E5M2, %b: f8E5M2) -> f8E5M2 {
  %0 = arith.maximumf %a, %b : f8E5M2
  return %0 : f8E5M2
}"""
FORMAT_1_MAXIMUM = f"""// RUN: mlir-opt %s --arith-expand | mlir-difftest compare %s -
// KIND: miscompile
// BLAME: arith-expand: MaximumMinimumFOpConverter
// AFFECTS: 22.1.8
// CAUSE: miscompile | MaximumMinimumFOpConverter |  |
// FORMAT: 1
//
// input %arg0: f8E5M2 = 0.0
// input %arg1: f8E5M2 = -0.0
// expected result 0 = 0.0
// actual   result 0 = -0.0

{MAXIMUM}
"""
MASKED_I32, MASKED_I8 = (MASKED.replace("TYPE", name) for name in ("i32", "i8"))


@pytest.fixture(autouse=True)
def signature_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "mlir_difftest.fuzz.workflows.known_bugs.get_cache_directory", lambda: tmp_path
    )


def make_case(compiler, text, pass_name="canonicalize"):
    program, pipeline = Program(load_module(compiler, text, "case")), Pipeline((Pass(pass_name),))
    evaluation = evaluate_program(compiler, pipeline, program, EvaluationOptions(True))
    assert evaluation.verdict.failed
    return FailingCase(compiler, pipeline, program, evaluation, use_extended_inputs=True)


def make_regression(compiler, text, pass_name="canonicalize"):
    return triage_case(make_case(compiler, text, pass_name), "test").finding.regression


@pytest.fixture
def faulty_compiler(release):
    """Release 22, but with `ult` for `ugt` in its output, so that a maximum becomes a minimum."""
    substitution = "s/predicate = 9 /predicate = 11 /; s/cmpf ugt/cmpf ult/"
    return select_compiler(
        str(script("faulty", f'{release(22).runner.name} "$@" | sed "{substitution}"'))
    )


EDITS = [
    (Condition.MASK, "vector.mask", MASKED_I32),
    (Condition.SCALABLE, "[1]", SCALABLE),
    (Condition.WIDE_INTEGER, "i65", "%0 = arith.constant -1 : i65"),
    (Condition.SMALL_FLOAT, "f8E5M2", "%0 = arith.constant dense<1.0> : vector<2xf8E5M2>"),
    (Condition.ENCODING, "layout", '%0 = tensor.empty() : tensor<2xi8, "layout">'),
    (Condition.DYNAMIC_SIZE, "?", "%0 = tensor.empty(%i) : tensor<?xi8>"),
    (Condition.FLAGS, "nsw", "%0 = arith.addi %i, %i overflow<nsw> : index"),
    (Condition.POISON, "poison", "%0 = ub.poison : i8 %1 = arith.addi %0, %0 : i8"),
    (Condition.SPARSE_CONSTANT, "sparse", "%0 = arith.constant sparse<[[1]], [3]> : tensor<2xi8>"),
    (Condition.EXTREME_VALUE, "9999", "%0 = arith.constant 9999 : i32"),
    (Condition.SEMI_AFFINE, "mod s0", "%0 = affine.apply affine_map<(d)[s] -> (d mod s)>(%i)[%i]"),
    (Condition.DYNAMIC_POSITION, "-92233", "%0 = vector.extract %v[%i] : i8 from vector<4xi8>"),
    (
        Condition.STRIDE,
        "static_strides = array<i64: -",
        "%0 = tensor.extract_slice %t[0] [2] [%i] : tensor<4xi8> to tensor<2xi8>",
    ),
    (
        Condition.COMPUTED_INDEX,
        "d0 * 2",
        """%0 = linalg.generic {indexing_maps = [affine_map<(d) -> (d * 2)>, affine_map<(d) -> (d)>],
          iterator_types = ["parallel"]} ins(%u : tensor<8xi8>) outs(%t : tensor<4xi8>) {
          ^bb0(%x: i8, %y: i8): linalg.yield %x : i8 } -> tensor<4xi8>""",
    ),
]


def test_each_edit_removes_its_condition_and_leaves_valid_ir(compiler):
    arguments = "%i: index, %v: vector<4xi8>, %t: tensor<4xi8>, %u: tensor<8xi8>"
    texts = [
        text if text.startswith("func") else f"func.func @f({arguments}) {{ {text}\n return }}"
        for _, _, text in EDITS
    ]
    edited_texts = []
    for (condition, marker, _), chunk in zip(
        EDITS, load_text(compiler, "\n// -----\n".join(texts), "edits"), strict=True
    ):
        edited = list_variants(chunk.module, condition)[0]
        edited_texts.append(print_op(edited))
        assert marker in print_op(chunk.module) and marker not in edited_texts[-1], condition
        assert not list_variants(edited, condition), condition
    chunks = load_text(compiler, "// -----\n".join(edited_texts), "edited")
    assert [chunk.error for chunk in chunks] == [""] * len(EDITS)


def test_two_bugs_in_one_pattern_need_different_conditions(release):
    masked, scalable = (
        diagnose_case(make_case(release(22), text)) for text in (MASKED_I32, SCALABLE)
    )
    assert masked.location == scalable.location == "ElideSingleElementReduction"
    assert "mask" in masked.conditions and "scalable" in scalable.conditions
    assert not masked.is_same_bug(scalable)


def test_a_later_hit_is_explained_only_by_its_own_bug(release):
    compiler = release(22)
    signature = diagnose_case(make_case(compiler, MASKED_I32))
    cases = [make_case(compiler, text) for text in (MASKED_I8, SCALABLE)]
    hits = [Hit(signature, case.pipeline, case.program) for case in cases]
    assert retest_hits(compiler, hits)[0] is HitStatus.EXPLAINED
    assert retest_hits(compiler, hits)[1] is not HitStatus.EXPLAINED


def test_every_witness_of_a_corpus_file_counts(release):
    compiler = release(22)
    witnesses = [make_regression(compiler, text) for text in (SCALABLE, MASKED_I32)]
    single, both = write("one.mlir", witnesses[0]), write("two.mlir", join_witnesses(witnesses))
    case = make_case(compiler, MASKED_I8)
    assert KnownBugs(compiler, [single]).find_match(case) == ""
    assert KnownBugs(compiler, [single, both]).find_match(case) == str(both)


def test_an_entry_that_no_longer_fails_does_not_count(release):
    compiler = release(22)
    regression = make_regression(compiler, MASKED_I32)
    passing = write("passing.mlir", regression.replace("vector<1x", "vector<2x"))
    assert read_header(passing.read_text(), "passing").signatures
    assert KnownBugs(compiler, [passing]).find_match(make_case(compiler, MASKED_I32)) == ""


def test_an_entry_whose_output_has_changed_does_not_count(release):
    compiler = release(22)
    regression = make_regression(compiler, MASKED_I32)
    digest = read_header(regression, "entry").get_output_digest(compiler.release)
    changed = write("changed.mlir", regression.replace(digest, "0" * len(digest)))
    assert KnownBugs(compiler, [changed]).find_match(make_case(compiler, MASKED_I32)) == ""


@pytest.mark.parametrize("format_version", [1, 2])
def test_an_entry_does_not_absorb_a_second_bug_in_its_pattern(
    release, faulty_compiler, format_version
):
    compiler = release(22)
    is_old = format_version == 1
    text = FORMAT_1_MAXIMUM if is_old else make_regression(compiler, MAXIMUM, "arith-expand")
    path = write("entry.mlir", text)
    for each, expected in ((compiler, str(path)), (faulty_compiler, "")):
        assert (
            KnownBugs(each, [path]).find_match(make_case(each, MAXIMUM, "arith-expand")) == expected
        )


def test_ops_that_only_compute_an_excluded_input_are_no_second_bug(release):
    compiler = release(22)
    signature = diagnose_case(make_case(compiler, MAXIMUM, "arith-expand"))
    source = """func.func @f(%a: f8E5M2) -> f8E5M2 {
  %0 = arith.negf %a : f8E5M2
  %1 = arith.maximumf %a, %0 : f8E5M2
  return %1 : f8E5M2
}"""
    case = make_case(compiler, source, "arith-expand")
    case.edit_input = make_input_edit([Condition.NEGATIVE_ZERO])
    assert triage_case(case, "test", SavedBugs([signature])).finding is None


def test_a_bug_that_the_corpus_records_gets_no_simplification_and_no_finding(release):
    source = MASKED_I32.replace("i32", "i16")
    signature = diagnose_case(make_case(release(22), MASKED_I32))
    new = triage_case(make_case(release(22), source), "test", SavedBugs())
    case = make_case(release(22), source)
    recorded = triage_case(case, "test", SavedBugs(corpus=[signature]))
    assert "i16" not in new.finding.regression and "i16" in case.program.text()
    assert recorded.finding is None and signature.is_same_bug(recorded.signature)


def test_a_hit_must_need_every_condition_of_the_bug(release):
    case = make_case(release(22), MASKED_I32)
    signature = diagnose_case(make_case(release(22), MASKED_I32))
    narrower = replace(signature, conditions=signature.conditions | {"wide-integer"})
    hits = [Hit(each, case.pipeline, case.program) for each in (signature, narrower)]
    assert retest_hits(release(22), hits) == [HitStatus.EXPLAINED, HitStatus.STILL_FAILS]


def test_a_second_bug_shows_once_the_inputs_of_the_first_are_excluded(release, faulty_compiler):
    signature = diagnose_case(make_case(release(22), MAXIMUM, "arith-expand"))
    assert "negative-zero" in signature.conditions
    for compiler, status in (
        (release(22), HitStatus.EXPLAINED),
        (faulty_compiler, HitStatus.STILL_FAILS),
    ):
        # Among this many elements, the quick inputs have a pair of zeros.
        case = make_case(compiler, MAXIMUM.replace("f8E5M2", "vector<999xf8E5M2>"), "arith-expand")
        assert retest_hits(compiler, [Hit(signature, case.pipeline, case.program)]) == [status]
        exclude_bug(case, signature)
        assert (case.edit_input is not None) == (status is HitStatus.STILL_FAILS)
