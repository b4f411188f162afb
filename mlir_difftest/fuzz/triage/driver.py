"""From a failing case to a finding: reduce, blame, identify, write the regression file, confirm."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from ...reference.errors import UsageError
from ...reference.ir.ops import Op, collect_functions, count_ops, make_signature
from ...reference.ir.printer import print_op
from ...reference.ir.program import Program
from ...reference.refinement.verdict import Verdict, VerdictKind
from ..compilers.compiler import Compiler
from ..compilers.crash_parser import CRASH_KINDS, clean_diagnostics
from ..loading.compiler_setup import format_compare_options
from ..loading.loader import load_module, print_custom_form
from ..native.cross_check import confirm_natively
from ..oracle.evaluation import Evaluation, EvaluationOptions, evaluate_program
from ..oracle.formatting import format_counterexample
from .blame import (
    Blame,
    Role,
    drop_options,
    is_blame_valid,
    isolate_pass,
    localize_failure,
    recompute_blame,
)
from .dialects.linalg import STRUCTURED
from .dialects.shard import has_grid
from .experiments import compute_signature, make_identity_guard
from .failing_case import FailingCase
from .features import Feature, FeatureKind, compute_features, get_script_features, list_op_names
from .recorded_failure import format_output_digest
from .regression_file import Header, format_command, format_regression_file, strip_outer_module
from .signature import BugSignature

_CONFIRMATION_RUNS = 2
_KIND_DESCRIPTIONS: dict[str, str] = {
    VerdictKind.MISCOMPILE: "wrong result",
    VerdictKind.INVALID_OUTPUT: "invalid output",
    VerdictKind.HANG: "does not finish",
}
_MISCOMPILE_DESCRIPTIONS = {
    "poison": "new poison",
    "undefined": "new undefined behaviour",
    "missing": "lost public function",
}
_MAX_TITLE_OPS = 4
_MAX_QUICK_ARGUMENTS = 4  # a miscompile with more is also reduced on the extended inputs


@dataclass
class Finding:
    """A reduced and confirmed failure."""

    signature: BugSignature
    title: str
    blame: str
    flags: list[str]
    printed: bool  # it shows only after the output is printed and parsed back
    ops: int
    regression: str
    details: list[str]  # the reason, and for a miscompile the counterexample
    output: str = ""  # the compiler's output, or else its diagnostics
    reference_output: str = ""  # the reference implementation's output, if that is correct
    flaky: bool = False

    @property
    def kind(self) -> str:
        return self.signature.kind


@dataclass(frozen=True)
class FailurePattern:
    """The syntactic pattern of a finding's failures. A match suggests a repeat; it is no proof."""

    kind: str
    failure_signature: str
    passes: frozenset[str]
    features: frozenset[Feature]
    root: str = ""  # the op that the blamed rewrite acts on

    def matches(self, other: FailurePattern) -> bool:
        """Return whether the failure `other` has everything that this pattern lists."""
        return (
            self.kind == other.kind
            and self.failure_signature in ("", other.failure_signature)
            and self.features <= other.features
            and self.passes <= other.passes
        )

    def widen(self, other: FailurePattern) -> FailurePattern | None:
        """Return the common part of two patterns of one bug, or None if it lacks the root op."""
        common = self.features & other.features
        is_same = replace(self, features=common) == replace(other, features=common)
        has_root = Feature(FeatureKind.OP, self.root) in common
        return replace(self, features=common) if is_same and has_root else None


@dataclass
class TriagedFailure:
    signature: BugSignature
    failure_patterns: list[FailurePattern] = field(default_factory=list)
    finding: Finding | None = None  # None for a signature that `SavedBugs` has


@dataclass
class SavedBugs:
    """The signatures of a campaign's `findings`, and those that its `corpus` records.

    The `covering` ones among `findings` also stand for their variants.
    """

    findings: list[BugSignature] = field(default_factory=list)
    covering: Sequence[BugSignature] = ()
    corpus: Sequence[BugSignature] = ()

    def has_similar(self, location: str, verdict: Verdict) -> bool:
        """Return whether a bug has the site `location`, or the crash title of `verdict`."""
        title = verdict.failure_signature if verdict.kind in CRASH_KINDS else None
        return any(
            each.location == location or each.failure_signature == title
            for each in chain(self.findings, self.corpus)
        )

    def _has_finding(self, signature: BugSignature) -> bool:
        return any(map(signature.is_same_bug, self.findings)) or any(
            each.is_variant(signature) for each in self.covering
        )

    def has_bug(self, signature: BugSignature) -> bool:
        return self._has_finding(signature) or any(map(signature.is_same_bug, self.corpus))

    def is_in_corpus(self, signature: BugSignature) -> bool:
        return any(each.includes_signature(signature) for each in self.corpus)

    def claim_signature(self, signature: BugSignature) -> bool:
        """Add `signature` to `findings` unless they have its bug. Return whether it was added."""
        if is_new := not self._has_finding(signature):
            self.findings.append(signature)
        return is_new


def remove_module_name(module: Op) -> Op:
    """Return `module` without the name that a batch gave it."""
    return replace(module, sig=make_signature("builtin.module", discardable=module.sig.discardable))


def _make_pattern(
    case: FailingCase, localized: Blame, features: frozenset[Feature]
) -> FailurePattern:
    kind = case.verdict.kind
    passes = frozenset(() if localized.role is Role.FOLD else case.pipeline.names)
    failure_signature = (
        "" if kind == VerdictKind.MISCOMPILE else case.verdict.stored_failure_signature
    )
    return FailurePattern(kind, failure_signature, passes, features, localized.op)


def _select_pattern_features(case: FailingCase, localized: Blame) -> frozenset[Feature]:
    """Return the features of `case`; only the coarse ones if the blamed code accepts any op."""
    features = compute_features(case.program)
    if localized.role is Role.PASS and (STRUCTURED in features or has_grid(case.program.module)):
        coarse = (f for f in features if f.kind in (FeatureKind.CATEGORY, FeatureKind.PROPERTY))
        return frozenset([*coarse, *get_script_features(case.program)[-1:]])
    return features


def _reduce_case(case: FailingCase) -> None:
    """Remove passes and ops. Removing either may allow removing more of the other."""
    isolate_pass(case)
    case.shrink()
    previous_pipeline = case.pipeline
    if len(previous_pipeline.passes) > 1:
        isolate_pass(case)
    if case.pipeline != previous_pipeline:
        case.shrink()
    if case.edit_input is not None:
        # The remaining ops may only compute the values that were excluded from the inputs.
        case.edit_input = None
        _shrink_with_extended_inputs(case)


def _shrink_with_extended_inputs(case: FailingCase) -> None:
    """Removing an argument changes the quick inputs, which then may miss a rare failure."""
    case.use_extended_inputs = True
    case.shrink()
    case.try_quick_inputs()


def _may_have_unrelated_values(program: Program) -> bool:
    arguments, results = program.entry.sig.attrs["function_type"]
    return len(arguments) > _MAX_QUICK_ARGUMENTS or len(results) > 1


def _simplify_case(case: FailingCase, localized: Blame) -> Blame | None:
    """Simplify `case` and return its blame, or None if it is as simple as `localized` allows."""
    if case.verdict.kind == VerdictKind.HANG:
        return None
    simplified = replace(case, guard=make_identity_guard(case))
    is_miscompile = case.verdict.kind == VerdictKind.MISCOMPILE and not case.use_extended_inputs
    if is_miscompile and _may_have_unrelated_values(case.program):
        _shrink_with_extended_inputs(simplified)
    simplified.simplify_program()
    if simplified.program.module is case.program.module or not is_blame_valid(
        simplified, localized
    ):
        return None
    before, after = ([op.name for op in each.program.module.walk()] for each in (case, simplified))
    case.adopt(simplified.evaluation, simplified.program)
    case.use_extended_inputs = simplified.use_extended_inputs
    return localized if before == after else recompute_blame(case, localized)


def generate_signatures(case: FailingCase) -> Iterator[tuple[BugSignature, Blame]]:
    """Reduce `case` in place and yield its signature; then simplify it and yield that one too."""
    case.try_quick_inputs()
    _reduce_case(case)
    localized = localize_failure(case)
    yield compute_signature(case, localized), localized
    if (relocalized := _simplify_case(case, localized)) is not None:
        yield compute_signature(case, relocalized), relocalized


def diagnose_case(case: FailingCase) -> BugSignature:
    """Reduce `case`, which is small already, and return its signature."""
    return next(generate_signatures(case))[0]


def triage_case(
    case: FailingCase, origin: str, saved: SavedBugs | None = None
) -> TriagedFailure | None:
    """Reduce `case` in place, and build a finding unless `saved` has its bug.

    `origin` says where the case came from. Return None if it does not fail in a fresh process.
    """
    original = replace(case, compiler=case.compiler.isolated, confirm_in_isolation=True)
    triaged = _triage_once(case, origin, saved or SavedBugs())
    kind = original.verdict.kind
    if triaged is None and kind != VerdictKind.HANG and original.run().verdict.kind == kind:
        # A candidate may have failed only because of the other programs in its process.
        triaged = _triage_once(original, origin, SavedBugs())
    return triaged


def _triage_once(case: FailingCase, origin: str, saved: SavedBugs) -> TriagedFailure | None:
    original = replace(case)
    _reduce_case(case)
    # Features that reduction introduced, such as an empty loop body, do not lead to the bug.
    features = compute_features(case.program) & compute_features(original.program)
    unlocalized = _make_pattern(case, Blame(Role.PASS, ""), features)
    localized = localize_failure(case)
    patterns = [_make_pattern(case, localized, _select_pattern_features(case, localized))]
    if not patterns[0].matches(unlocalized):
        patterns.append(replace(unlocalized, root=localized.op))
    # A signature before simplification pays only if it may show that simplification is needless.
    bug_signature = None
    if saved.has_similar(localized.location, case.verdict):
        bug_signature = compute_signature(case, localized)
    is_saved = bug_signature is not None and saved.has_bug(bug_signature)
    if not is_saved and (relocalized := _simplify_case(case, localized)) is not None:
        localized, bug_signature = relocalized, None
        patterns.append(_make_pattern(case, localized, _select_pattern_features(case, localized)))
    bug_signature = bug_signature or compute_signature(case, localized)
    if not saved.claim_signature(bug_signature) or saved.is_in_corpus(bug_signature):
        return TriagedFailure(bug_signature, patterns)
    if case.verdict.kind != VerdictKind.HANG:
        drop_options(case, localized)
    has_new_pass = not set(original.pipeline.names).issuperset(case.pipeline.names)
    if has_new_pass:  # no pass is in both the user's pipeline and the regression file's
        localized = replace(localized, stage="")
    finding = _build_finding(case, bug_signature, localized, origin)
    if finding is None and case.confirm_in_isolation:
        case.adopt(original.evaluation, original.program, original.pipeline)
        if has_new_pass:
            localized = Blame(Role.PASS, "+".join(case.pipeline.names))
            bug_signature = replace(bug_signature, location=localized.location)
        finding = _build_finding(case, bug_signature, localized, origin)
    return TriagedFailure(bug_signature, patterns, finding) if finding else None


def format_title(case: FailingCase, bug_signature: BugSignature) -> str:
    """Return `site: failure for ops (conditions)` for the reduced `case` with `bug_signature`."""
    kind, failure_signature, location = (
        bug_signature.kind,
        bug_signature.failure_signature,
        bug_signature.location,
    )
    failure = _KIND_DESCRIPTIONS.get(kind, failure_signature)
    if kind == VerdictKind.MISCOMPILE:
        failure = _MISCOMPILE_DESCRIPTIONS.get(failure_signature, failure)
    names = [name for name in list_op_names(compute_features(case.program)) if name not in location]
    subject = f" for {', '.join(names[:_MAX_TITLE_OPS])}" if names else ""
    conditions = ", ".join(sorted(bug_signature.conditions))
    return f"{location}: {failure}{subject}" + (f" ({conditions})" if conditions else "")


def format_details(evaluation: Evaluation) -> list[str]:
    """Return the reason for `evaluation` and its counterexample, as lines."""
    example = evaluation.verdict.counterexample
    return [evaluation.verdict.reason, *(format_counterexample(example) if example else [])]


def _reproduce_failure(case: FailingCase, body: str) -> tuple[Evaluation | None, bool]:
    """Evaluate the IR text `body` as `check` would. Also return whether the failure is flaky."""
    compiler = case.compiler
    if case.verdict.kind in CRASH_KINDS and not (case.pipeline.passes or case.needs_round_trip):
        # The verifier crashes, so the compiler cannot load the text.
        return case.evaluation if compiler.isolated.run([], body).status < 0 else None, False
    try:
        module = load_module(compiler, body, "the reduced case")
    except UsageError:
        return None, False
    if case.verdict.kind != VerdictKind.CRASH:
        options = EvaluationOptions(True, int(case.needs_round_trip), use_reference_run=True)
        program = Program(module, case.program.function)
        evaluation = evaluate_program(compiler.isolated, case.pipeline, program, options)
        return evaluation if case.has_same_failure(evaluation) else None, False
    # A memory error can depend on the exact text, so run the text that is saved.
    crashes = [
        compiler.isolated.run(case.pipeline.flags(), body).status < 0 or case.needs_round_trip
        for _ in range(_CONFIRMATION_RUNS)
    ]
    return case.evaluation if any(crashes) else None, not all(crashes)


def _print_custom_form(compiler: Compiler, module: Op | None) -> str:
    generic = "" if module is None else print_op(remove_module_name(module))
    return generic and strip_outer_module(print_custom_form(compiler, generic) or generic)


def _build_finding(
    case: FailingCase, bug_signature: BugSignature, localized: Blame, origin: str
) -> Finding | None:
    compiler, module = case.compiler, remove_module_name(case.program.module)
    for body in dict.fromkeys((_print_custom_form(compiler, module), print_op(module))):
        evaluation, is_flaky = _reproduce_failure(case, body)
        if evaluation is not None:
            break
    else:
        return None
    if not case.guard(case.program, case.pipeline):
        return None
    case.adopt(evaluation)
    details = format_details(evaluation)
    details += confirm_natively(
        compiler, evaluation.verdict, evaluation.output, case.program.function
    )
    header = Header(
        format_title(case, bug_signature),
        bug_signature.kind,
        str(localized),
        compiler.release,
        origin=origin + compiler.runner.provenance,
        flaky="fails in only some runs" if is_flaky else "",
        signatures=[bug_signature],
        output=format_output_digest(case),
    )
    run = format_command(
        case.pipeline.flags(),
        bug_signature.kind,
        case.needs_round_trip,
        tool=compiler.lit_command,
        compare_options=format_compare_options(compiler),
        code=case.verdict.code,
    )
    return Finding(
        bug_signature,
        header.title,
        header.blame,
        case.pipeline.flags(),
        case.needs_round_trip,
        sum(map(count_ops, collect_functions(module).values())),
        format_regression_file(header, run, details, body),
        details,
        _print_custom_form(compiler, evaluation.output)
        or clean_diagnostics(evaluation.outcome.text),
        _print_custom_form(compiler, evaluation.reference_output),
        is_flaky,
    )
