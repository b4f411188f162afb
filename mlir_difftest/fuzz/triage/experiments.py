"""Bug identity by experiment: the edits that make a failure vanish are its necessary conditions."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from ...reference.ir.editing import compute_canonical_key
from ...reference.ir.memref_editing import uses_buffers
from ...reference.ir.ops import Op, collect_functions
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ...reference.refinement.verdict import VerdictKind
from ..batching.compilation import BatchOptions
from ..compilers.compiler import Compiler
from ..compilers.crash_parser import CRASH_KINDS
from ..oracle.evaluation import Evaluation, EvaluationOptions, evaluate_batch, evaluate_program
from .blame import Blame, Role
from .edit_registry import (
    IMPLICIT_REGION_OPS,
    KIND_FUNCTIONS,
    MEMORY_EDITS,
    STRUCTURAL_FEATURES,
    Condition,
    OpKind,
)
from .failing_case import FailingCase, check_output
from .feature_registry import get_dialect
from .features import compute_features
from .program_edits import list_arithmetic_variants, list_variants
from .signature import WEAK_CONDITIONS, BugSignature
from .stack_frames import find_culprit_frame
from .value_edits import VALUE_EDITS, make_input_edit


class _Effect(Enum):
    """What an edit does to a failure."""

    NONE = auto()
    REMOVES_FAILURE = auto()
    UNKNOWN = auto()  # the edited program is invalid or undefined, or it fails differently


def _is_success(failure_kind: str, evaluation: Evaluation) -> bool:
    """Return whether `evaluation` shows that a failure of the kind `failure_kind` is gone."""
    if failure_kind == VerdictKind.MISCOMPILE:
        return evaluation.verdict.kind == VerdictKind.OK
    return evaluation.output is not None and not evaluation.verdict.failed


def _test_input_edit(
    compiler: Compiler,
    pipeline: Pipeline,
    program: Program,
    output: Op,
    conditions: Iterable[Condition],
    use_extended_inputs: bool,
) -> _Effect:
    """Compare `program` with `output` on inputs that have none of `conditions`."""
    edit_input = make_input_edit(conditions)
    for is_extended in (False, True)[: 1 + use_extended_inputs]:
        verdict = check_output(compiler, pipeline, program, output, is_extended, edit_input)
        if verdict.failed:
            return _Effect.NONE
    return _Effect.REMOVES_FAILURE if verdict.kind == VerdictKind.OK else _Effect.UNKNOWN


def _is_unchanged(program: Program, output: Op | None) -> bool:
    before, after = (
        collect_functions(module).values() for module in (program.module, output or program.module)
    )
    return list(map(compute_canonical_key, before)) == list(map(compute_canonical_key, after))


def _run_variants[K](
    case: FailingCase,
    variants: dict[K, list[Op]],
    must_rewrite: bool = False,
    use_extended_inputs: bool = True,
) -> dict[K, tuple[_Effect, FailingCase]]:
    """Compile all `variants` in one batch. A variant that still fails is returned as a case.

    With `must_rewrite`, a variant that the compiler leaves unchanged shows nothing. Nor does one
    from `MEMORY_EDITS`, which may have removed the very ops that the pass acts on. Without
    `use_extended_inputs`, a variant may pass although it fails on rare inputs.
    """
    keys = [key for key, modules in variants.items() for _ in modules]
    programs = [replace(case.program, module=m) for modules in variants.values() for m in modules]
    results = dict.fromkeys(keys, (_Effect.UNKNOWN, case))
    is_miscompile = case.verdict.kind == VerdictKind.MISCOMPILE
    extended = replace(case, use_extended_inputs=use_extended_inputs and is_miscompile)
    for key, program, evaluation in zip(keys, programs, extended.run_batch(programs), strict=True):
        if results[key][0] is _Effect.NONE:
            continue
        if case.has_same_failure_signature(evaluation):
            results[key] = _Effect.NONE, replace(extended, program=program, evaluation=evaluation)
        elif _is_success(case.verdict.kind, evaluation) and not (
            (must_rewrite or key in MEMORY_EDITS) and _is_unchanged(program, evaluation.output)
        ):
            results[key] = _Effect.REMOVES_FAILURE, case
    return results


def _normalize_program(
    case: FailingCase, blame: Blame
) -> tuple[FailingCase, dict[Condition, _Effect]]:
    """Apply edits cumulatively while `case` still fails. Return it with the other edits' effects."""
    remaining = list(Condition)
    while True:
        variants = {each: list_variants(case.program.module, each) for each in remaining}
        # What a pattern needs in order to match at all does not tell its bugs apart.
        results = _run_variants(case, variants, must_rewrite=blame.role is Role.PATTERN)
        removable = [each for each, (effect, _) in results.items() if effect is _Effect.NONE]
        if not removable:
            return case, {each: effect for each, (effect, _) in results.items()}
        case = results[removable[0]][1]
        remaining = [each for each in results if each is not removable[0]]


def make_identity_guard(case: FailingCase) -> Callable[[Program, Pipeline], bool]:
    """Return the guard of `case`, which now also rejects a program that needs other conditions.

    A loop pass often has several bugs and no pattern to tell them apart. Smaller bounds and steps
    easily lead from one to another, such as to a bug in loops without iterations.
    """
    conditions = [*MEMORY_EDITS, Condition.NONLINEAR_INDEX, Condition.COMPUTED_INDEX]

    def test_conditions(program: Program) -> dict[Condition, _Effect]:
        variants = {each: list_variants(program.module, each) for each in conditions}
        results = _run_variants(
            replace(case, program=program), variants, use_extended_inputs=case.use_extended_inputs
        )
        return {each: effect for each, (effect, _) in results.items()}

    def is_same_bug(program: Program, pipeline: Pipeline) -> bool:
        actual = test_conditions(program)
        pairs = ({expected.get(c, _Effect.NONE), actual.get(c, _Effect.NONE)} for c in conditions)
        return {_Effect.NONE, _Effect.REMOVES_FAILURE} not in pairs and case.guard(
            program, pipeline
        )

    if not uses_buffers(case.program.module):
        return case.guard
    expected = test_conditions(case.program)
    return is_same_bug


def _get_wrong_output(case: FailingCase) -> Op | None:
    if case.verdict.kind != VerdictKind.MISCOMPILE:
        return None
    return case.evaluation.output or case.run().output


def _test_inputs(case: FailingCase) -> dict[Condition, _Effect]:
    """Exclude classes of input values cumulatively. Return the effects of those that must stay."""
    output, effects = _get_wrong_output(case), dict[Condition, _Effect]()
    if output is None:
        return {}
    if (
        _test_input_edit(
            case.compiler,
            case.pipeline,
            case.program,
            output,
            VALUE_EDITS,
            case.use_extended_inputs,
        )
        is _Effect.NONE
    ):
        return {}
    excluded: list[Condition] = []
    for condition in VALUE_EDITS:
        effect = _test_input_edit(
            case.compiler, case.pipeline, case.program, output, [*excluded, condition], True
        )
        if effect is _Effect.NONE:
            excluded.append(condition)
        else:
            effects[condition] = effect
    return effects


def _walk_kinds(ops: Iterable[Op]) -> Iterator[OpKind]:
    for op in ops:
        sig = op.sig
        if not sig.info.is_constant and (sig.successors or not sig.info.is_terminator):
            classify = KIND_FUNCTIONS.get(get_dialect(sig.name))
            yield from classify(sig) if classify else [OpKind(sig.name)]
        if sig.name not in IMPLICIT_REGION_OPS:
            yield from _walk_kinds(o for r in op.regions for block in r for o in block.ops)


def _find_op_kinds(case: FailingCase) -> frozenset[str]:
    """Return the structural op kinds, and the most complex arithmetic unless any other will do."""
    bodies = collect_functions(case.program.module).values()
    kinds = set(_walk_kinds(op for f in bodies for block in f.regions[0] for op in block.ops))
    structural = {kind.name for kind in kinds if not kind.complexity}
    complexity = max((kind.complexity for kind in kinds), default=0)
    needs_arithmetic = not structural
    if structural and complexity:
        results = _run_variants(case, {"": list_arithmetic_variants(case.program.module)})
        needs_arithmetic = any(effect is _Effect.REMOVES_FAILURE for effect, _ in results.values())
    names = {kind.name for kind in kinds if needs_arithmetic and kind.complexity == complexity}
    names.update(feature.name for feature in compute_features(case.program) & STRUCTURAL_FEATURES)
    return frozenset(names | structural) - {""}


def _find_frame(case: FailingCase) -> str:
    verdict = case.verdict
    if verdict.kind not in CRASH_KINDS:
        return ""
    if frame := find_culprit_frame(case.evaluation.outcome.text, verdict.failure_signature):
        return frame
    # A run under reduced limits prints no symbols, or only the innermost ones.
    compiler = replace(case.compiler, use_reduced_limits=False)
    evaluation = evaluate_program(compiler, case.pipeline, case.program, EvaluationOptions())
    is_same_crash = evaluation.verdict.failure_signature == verdict.failure_signature
    return (
        find_culprit_frame(evaluation.outcome.text, verdict.failure_signature)
        if is_same_crash
        else ""
    )


def compute_signature(case: FailingCase, blame: Blame) -> BugSignature:
    """Return the signature of the reduced `case`, which `blame` localizes. `case` is not changed."""
    normalized, program_effects = _normalize_program(case, blame)
    effects = [*program_effects.items(), *_test_inputs(normalized).items()]
    conditions = frozenset(c.value for c, effect in effects if effect is _Effect.REMOVES_FAILURE)
    return BugSignature(
        case.verdict.kind,
        blame.location,
        case.verdict.failure_signature,
        conditions,
        frozenset(condition.value for condition, _ in effects) - conditions,
        _find_op_kinds(normalized),
        _find_frame(case),
    )


class HitStatus(Enum):
    EXPLAINED = auto()  # an edit that removes the saved bug removes this failure
    STILL_FAILS = auto()  # no such edit removes it, so it has another bug
    UNTESTED = auto()  # the saved bug needs no condition, or an edit gave no valid program


@dataclass(frozen=True)
class Hit:
    """An unreduced failing `program` that may be a repeat of the bug with `signature`."""

    signature: BugSignature
    pipeline: Pipeline
    program: Program


def _test_edited_hit(
    compiler: Compiler, hit: Hit, program: Program, evaluation: Evaluation, condition: Condition
) -> HitStatus:
    verdict, output = evaluation.verdict, evaluation.output
    if verdict.kind == VerdictKind.MISCOMPILE and output is not None and condition in VALUE_EDITS:
        return {
            _Effect.NONE: HitStatus.STILL_FAILS,
            _Effect.REMOVES_FAILURE: HitStatus.EXPLAINED,
            _Effect.UNKNOWN: HitStatus.UNTESTED,
        }[_test_input_edit(compiler, hit.pipeline, program, output, [condition], False)]
    if verdict.failed:
        return HitStatus.STILL_FAILS
    is_edited = program is not hit.program
    is_explained = is_edited and _is_success(hit.signature.kind, evaluation)
    return HitStatus.EXPLAINED if is_explained else HitStatus.UNTESTED


def _combine_statuses(by_condition: Mapping[Condition, set[HitStatus]]) -> HitStatus:
    """A hit must need each condition of the bug that is not weak. One variant can show that."""
    statuses = {key: next(s for s in HitStatus if s in each) for key, each in by_condition.items()}
    strong = {status for key, status in statuses.items() if key not in WEAK_CONDITIONS}
    if HitStatus.STILL_FAILS in strong:
        return HitStatus.STILL_FAILS
    deciding = strong or set(statuses.values())
    return next((status for status in HitStatus if status in deciding), HitStatus.UNTESTED)


def retest_hits(compiler: Compiler, hits: Sequence[Hit]) -> list[HitStatus]:
    """Return the status of each of `hits` after applying its signature's edits.

    The edited programs of one pipeline are compiled in one batch.
    """
    statuses = [defaultdict[Condition, set[HitStatus]](set) for _ in hits]
    batches: defaultdict[Pipeline, list[tuple[int, Condition, Program]]] = defaultdict(list)
    for index, hit in enumerate(hits):
        for condition in (each for each in Condition if each in hit.signature.conditions):
            modules = list_variants(hit.program.module, condition)
            programs = [replace(hit.program, module=module) for module in modules]
            if not programs and condition in VALUE_EDITS:
                programs = [hit.program]
            elif not programs:
                statuses[index][condition].add(HitStatus.STILL_FAILS)
            batches[hit.pipeline] += [(index, condition, program) for program in programs]
    for pipeline, batch in batches.items():
        evaluation_options = EvaluationOptions(
            batching=BatchOptions(group=1, use_idle_timeout=compiler.use_reduced_limits)
        )
        for position, evaluation in evaluate_batch(
            compiler, pipeline, [p for _, _, p in batch], evaluation_options
        ):
            index, condition, program = batch[position]
            statuses[index][condition].add(
                _test_edited_hit(compiler, hits[index], program, evaluation, condition)
            )
    return list(map(_combine_statuses, statuses))


def exclude_bug(case: FailingCase, signature: BugSignature) -> None:
    """Edit `case` so that its reduction cannot end at the bug with `signature`.

    Each of the bug's conditions is removed from the program and the inputs, if `case` still fails.
    """
    conditions = [each for each in Condition if each in signature.conditions]
    for condition in conditions:
        variants = {condition: list_variants(case.program.module, condition)}
        for effect, edited in _run_variants(case, variants).values():
            if effect is _Effect.NONE and case.guard(edited.program, case.pipeline):
                case.adopt(edited.evaluation, edited.program)
                case.use_extended_inputs = edited.use_extended_inputs
                case.try_quick_inputs()
    output = None if VALUE_EDITS.keys().isdisjoint(conditions) else _get_wrong_output(case)
    if (
        output
        and _test_input_edit(case.compiler, case.pipeline, case.program, output, conditions, False)
        is _Effect.NONE
    ):
        case.edit_input = make_input_edit(conditions)
