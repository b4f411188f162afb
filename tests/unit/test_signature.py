"""Bug signatures, their stored form, and the stack frame that identifies a crash."""

import pytest

from mlir_difftest.fuzz.triage.blame import Blame, Role
from mlir_difftest.fuzz.triage.signature import BugSignature, is_covered_by_variants
from mlir_difftest.fuzz.triage.stack_frames import find_culprit_frame

SAME_BUG = {
    "equal conditions, another symptom": (
        "miscompile | P | needs=scalable ops=a | value",
        "invalid-output | P | needs=scalable ops=a,b | bad type",
    ),
    "no condition, equal ops": (
        "miscompile | P | needs=nothing ops=a | value",
        "miscompile | P | needs=nothing ops=a | poison",
    ),
    "a condition that one side could not test": (
        "miscompile | P | needs=mask,dynamic-size ops=a | value",
        "miscompile | P | needs=mask untested=dynamic-size ops=a | value",
    ),
    "a further weak condition": (
        "miscompile | P | needs=flags ops=a | poison",
        "miscompile | P | needs=flags,negative-value ops=a | poison",
    ),
    "one frame at two sites": (
        "assert | P | needs=poison frame=f | assertion 'x' in llvm::cast",
        "assert | fold of a | needs=nothing frame=f | assertion 'x' in llvm::cast",
    ),
    "one check of a number class": (
        "assert | P | needs=wide-integer | assertion 'x' in llvm::APInt::getSExtValue",
        "assert | Q | needs=wide-integer | assertion 'x' in llvm::APInt::getSExtValue",
    ),
    "sparse constants in two folds": (
        "miscompile | fold of a | needs=sparse-constant ops=a | value",
        "crash | fold of b | needs=sparse-constant ops=b | SIGSEGV",
    ),
    "one assertion in two folds of a dialect": (
        "assert | fold of a.b | needs=dynamic-size ops=a.b | assertion 'x' in f",
        "assert | fold of a.c | needs=dynamic-size ops=a.c | assertion 'x' in f",
    ),
    "one diagnostic for two element types": (
        "invalid-output | P | needs=signedness ops=a | bad type",
        "invalid-output | P | needs=small-float ops=a | bad type",
    ),
    "one diagnostic in two steps of a transform extension": (
        "invalid-output | structured.a | needs=nothing ops=a | bad type",
        "invalid-output | structured.b | needs=nothing ops=a | bad type",
    ),
    "one parse error for two ops of a dialect": (
        "invalid-output | printer of a.b | needs=nothing ops=a.b | custom op 'a.b' bad type",
        "invalid-output | printer of a.c | needs=nothing ops=a.c | custom op 'a.c' bad type",
    ),
    "one program on which two passes hang": (
        "hang | some-pass | needs=mask ops=a | does not finish",
        "hang | other-pass | needs=mask ops=a | does not finish",
    ),
    "memory errors": (
        "crash | some-pass | needs=nothing ops=a | SIGSEGV in f",
        "crash | some-pass | needs=nothing ops=a | heap corruption",
    ),
}
DIFFERENT_BUGS = {
    "other sites": (
        "miscompile | P | needs=mask ops=a | value",
        "miscompile | Q | needs=mask ops=a | value",
    ),
    "wrong results for two element types": (
        "miscompile | P | needs=signedness ops=a | value",
        "miscompile | P | needs=small-float ops=a | value",
    ),
    "wrong results of two steps of a transform extension": (
        "miscompile | structured.a | needs=nothing ops=a | value",
        "miscompile | structured.b | needs=nothing ops=a | value",
    ),
    "overlapping conditions": (
        "miscompile | P | needs=mask ops=a | value",
        "miscompile | P | needs=mask,scalable ops=a | value",
    ),
    "ordinary inputs fail": (
        "miscompile | P | needs=negative-zero,zero ops=a | value",
        "miscompile | P | needs=nothing ops=a | value",
    ),
    "only a weak condition": (
        "miscompile | P | needs=zero ops=a | value",
        "miscompile | P | needs=nothing ops=a | value",
    ),
    "equal conditions, unrelated ops": (
        "miscompile | P | needs=stride ops=a | value",
        "miscompile | P | needs=stride ops=b | value",
    ),
    "equal conditions, other arithmetic": (
        "miscompile | P | needs=boolean ops=a,arith.addi | value",
        "miscompile | P | needs=boolean ops=a,arith.muli | value",
    ),
    "one assertion in folds of two dialects": (
        "assert | fold of a.b | needs=dynamic-size ops=a.b | assertion 'x' in f",
        "assert | fold of c.b | needs=dynamic-size ops=c.b | assertion 'x' in f",
    ),
    "a parse error and a lost attribute": (
        "invalid-output | printer of a.b | needs=nothing ops=a.b | custom op 'a.b' bad type",
        "invalid-output | printer of a.c | needs=nothing ops=a.c | a.c loses attribute kind",
    ),
    "two groups of combining kinds": (
        "assert | P | needs=combining-kind ops=a,combiner:extremum | assertion 'x' in f",
        "miscompile | P | needs=combining-kind ops=a,combiner:product | poison",
    ),
    "no condition, other ops": (
        "miscompile | P | needs=nothing ops=a | value",
        "miscompile | P | needs=nothing ops=a,b | value",
    ),
    "no condition, another kind": (
        "miscompile | P | needs=nothing ops=a | value",
        "invalid-output | P | needs=nothing ops=a | bad type",
    ),
    "one assertion, other frames": (
        "assert | P | needs=poison frame=f | assertion 'x' in llvm::cast",
        "assert | Q | needs=poison frame=g | assertion 'x' in llvm::cast",
    ),
    "a fatal error and a memory error": (
        "crash | P | needs=nothing ops=a | SIGSEGV",
        "crash | P | needs=nothing ops=a | a new fatal error",
    ),
    "format 1 is not trusted": (
        "miscompile | P |  | value",
        "miscompile | P | needs=nothing | value",
    ),
}


@pytest.mark.parametrize("name", [*SAME_BUG, *DIFFERENT_BUGS])
def test_signatures_match_symmetrically(name):
    first, second = map(BugSignature.parse, (SAME_BUG | DIFFERENT_BUGS)[name])
    assert first.is_same_bug(second) == second.is_same_bug(first) == (name in SAME_BUG)


@pytest.mark.parametrize(
    ("text", "is_legacy"),
    [
        ("assert | P | needs=a,b untested=c ops=d frame=f | assertion 'a || b' in g", False),
        ("hang | some-pass | needs=nothing |", False),
        ("miscompile | P | +scalable =P:vector.transpose:+scalable |", True),
        ("crash | some-pass |  |", True),
    ],
)
def test_a_signature_round_trips_through_its_text(text, is_legacy):
    signature = BugSignature.parse(text)
    assert (signature.text(), signature.is_legacy) == (text, is_legacy)


@pytest.mark.parametrize(
    ("blame", "expected"),
    [
        (Blame(Role.PASS, "sccp"), "sccp"),
        (Blame(Role.PATTERN, "sccp", "a.b", "P"), "sccp: P"),
        (Blame(Role.PATTERN, "sccp", "a.b"), "sccp pattern for a.b"),
        (Blame(Role.PATTERN, "sccp", "a.b", "", True), "sccp: canonicalization pattern for a.b"),
        (Blame(Role.FOLD, "sccp", "a.b"), "sccp: fold of a.b"),
        (Blame(Role.FOLD, "", "a.b"), "fold of a.b"),
        (Blame(Role.PRINTER, "parser", "a.b"), "printer of a.b"),
    ],
)
def test_blame_text(blame, expected):
    assert str(blame) == expected


def make_log(assertion, *symbols):
    frames = [
        "libLLVM.so 0x7f0001 llvm::sys::PrintStackTrace() + 4",
        "libc.so.6 0x7f0002 abort + 2",
    ]
    frames += [f"libMLIR.so 0x7f0a{i}0 {symbol}".strip() for i, symbol in enumerate(symbols)]
    return f"{assertion}: Assertion `x' failed.\n" + "".join(
        f"{index} {frame}\n" for index, frame in enumerate(frames)
    )


CAST = "llvm::cast(From&) [with To = int]"


@pytest.mark.parametrize(
    ("function", "log", "expected"),
    [
        ("shard::shardDimension", "", "shard::shardDimension"),
        (
            "llvm::cast",
            make_log(CAST, "", "mlir::DenseElementsAttr::get() + 1", "mlir::a::BOp::fold() + 1"),
            "a::BOp::fold",
        ),
        ("llvm::APInt::udiv", make_log("udiv", "llvm::APInt::udiv() + 1", ""), "libMLIR.so+a10"),
        ("llvm::APInt::getSExtValue", make_log("get", "", "mlir::f() + 1"), "libMLIR.so+a00"),
        ("checkFoldResultTypes", make_log("check", "", "mlir::Operation::fold() + 1", ""), ""),
        ("llvm::cast", "", ""),
    ],
)
def test_the_culprit_frame_is_the_first_specific_one(function, log, expected):
    assert find_culprit_frame(log, f"assertion 'x' in {function}") == expected


@pytest.mark.parametrize(
    ("saved", "new", "expected"),
    [
        ("needs=nothing ops=scf.for | value", "needs=zero ops=scf.for,scf.if | undefined", True),
        ("needs=zero ops=scf.for | value", "needs=extreme-value ops=scf.for | value", True),
        ("needs=zero ops=scf.for | value", "needs=nothing ops=scf.for | value", False),
        ("needs=nothing ops=scf.for,scf.if | value", "needs=nothing ops=scf.for | value", False),
        ("needs=nothing ops=scf.for | value", "needs=mask ops=scf.for | value", False),
        (
            "needs=nothing ops=scf.for | value",
            "needs=nothing ops=arith.subi,scf.for | value",
            False,
        ),
        ("needs=nothing ops=scf.for | value", "needs=nothing ops=scf.for | missing", False),
        ("needs=mask ops=a | value", "needs=mask ops=b | value", True),
        ("needs=nothing ops=a,arith.ori | value", "needs=nothing ops=a,arith.andi | value", True),
        ("needs=nothing ops=arith.ori | value", "needs=nothing ops=arith.andi | value", False),
        ("needs=nothing ops=a,arith.ori | poison", "needs=nothing ops=a,arith.addi | value", False),
        ("needs=nothing ops=math.exp | value", "needs=nothing ops=math.exp,math.tan | value", True),
        ("needs=mask ops=a | value", "needs=mask,scalable ops=a | value", True),
        ("needs=mask,scalable ops=a | value", "needs=mask ops=a | value", False),
        ("needs=nothing | value", "needs=nothing ops=a | value", False),
        (
            "needs=nothing ops=memref.access | value",
            "needs=nothing ops=affine.access | value",
            True,
        ),
        (
            "needs=nothing ops=affine.access | value",
            "needs=nothing ops=memref.access | value",
            False,
        ),
        (
            "needs=combining-kind ops=a,combiner:bitwise | value",
            "needs=combining-kind ops=a,combiner:product | value",
            False,
        ),
    ],
)
def test_a_signature_covers_only_more_special_programs(saved, new, expected):
    first, second = (BugSignature.parse(f"miscompile | P | {text}") for text in (saved, new))
    assert first.covers(second) == expected


@pytest.mark.parametrize(
    ("op_kind", "reported_op", "expected"),
    [("a", "x", True), ("b", "x", True), ("a", "y", True), ("b", "y", False)],
)
def test_a_diagnostic_covers_another_op_only_with_a_common_op_kind(op_kind, reported_op, expected):
    first, second = (
        BugSignature.parse(f"invalid-output | P | needs=nothing ops={kind} | '{op}' op bad type")
        for kind, op in (("a", "x"), (op_kind, reported_op))
    )
    assert first.covers(second) == expected


@pytest.mark.parametrize(
    ("variant_count", "words", "expected"),
    [
        (3, "needs=mask ops=a.loop,a.other", True),
        (2, "needs=mask ops=a.loop,a.other", False),
        (3, "needs=mask ops=a.other", False),
        (3, "needs=nothing ops=a.loop", False),
        (3, "needs=mask,scalable ops=a.loop", False),
    ],
)
def test_the_variants_of_a_bug_cover_what_they_share(variant_count, words, expected):
    def parse_words(text):
        return BugSignature.parse(f"miscompile | Pattern | {text} | value")

    variants = [parse_words(f"needs=mask ops=a.loop,a.op{i}") for i in range(variant_count)]
    assert is_covered_by_variants(parse_words(words), variants) == expected


@pytest.mark.parametrize(
    ("recorded_ops", "new_op", "expected"),
    [("a.b a.c a.d", "a.e", True), ("a.b a.c", "a.e", False), ("a.b a.c a.d", "x.e", False)],
)
def test_variants_at_three_sibling_sites_cover_a_further_one(recorded_ops, new_op, expected):
    def make_signature(op, type_):
        message = f"'{op}' op inferred type '{type_}' is wrong"
        return BugSignature.parse(
            f"invalid-output | fold of {op} | needs=nothing ops={op} | {message}"
        )

    variants = [make_signature(op, "T") for op in recorded_ops.split()]
    new = make_signature(new_op, "tensor<NxiN, #a.encoding<b c d>>")
    assert is_covered_by_variants(new, variants) == expected
