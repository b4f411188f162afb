"""The round trip of outputs through their custom form, which finds bugs of printers and parsers."""

import re
from collections.abc import Sequence

from ...reference.ir.ops import Op, Signature
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.scanning import Memo
from ...reference.reasons import Reason
from ...reference.refinement.verdict import Verdict
from ..batching.output_parser import (
    MODULE,
    BatchRun,
    Outcome,
    OutcomeKind,
    build_snapshot_flag,
    extract_printed_modules,
)
from ..compilers.compiler import GENERIC_FLAGS, Compiler

_UNREGISTERED = "--allow-unregistered-dialect"
_UNREADABLE_SAMPLE_SIZE = 3
_WORDS = re.compile(r"[\w\s,.+-]+")
_ENUM_VALUE = re.compile(r"#[a-z_.]+<[a-z_ ]+>")


def _abbreviate_attribute(text: str) -> str:
    """Return `text` if it is an enum value, and else its first brackets."""
    return text if _ENUM_VALUE.fullmatch(text) else _WORDS.sub("", text)[:6]


def _compute_form(sig: Signature) -> str:
    """Approximate what a printer or verifier distinguishes: which parts the op `sig` has, which of
    them are empty, and how the elements of its first operand and result relate."""
    if sig.info.is_function or sig.info.is_constant:
        return ""
    attributes = [f"{name}={_ABBREVIATIONS[text]}" for name, text in sig.texts.items()]
    has_rank_0 = any(t.element is not t and not t.shape for t in sig.ins)
    first_types = *sig.ins[:1], *sig.outs[:1]
    elements = [t.element.kind for t in first_types]
    is_widening = len(first_types) == 2 and first_types[0].width < first_types[1].width
    counts = min(len(sig.ins), 3), min(len(sig.outs), 2)
    return " ".join(map(str, (sig.name, *counts, has_rank_0, is_widening, *elements, *attributes)))


_ABBREVIATIONS = Memo(_abbreviate_attribute, limit=5000)
_FORMS = Memo(_compute_form)


class RoundTripSampler:
    """Selects outputs for the round trip: the first `size`, a few with a constant that the
    interpreter cannot parse, and those that add the form of an op to `known_forms`."""

    def __init__(self, size: int, known_forms: set[str] | None) -> None:
        self.size, self.selected_count, self.known_forms = size, 0, known_forms

    def _add_forms(self, output: Op) -> bool:
        """Add the forms of the ops in `output`, and return whether one is new."""
        if self.known_forms is None:
            return False
        form_count = len(self.known_forms)
        self.known_forms.update([_FORMS[op.sig] for op in output.walk()])
        return len(self.known_forms) > form_count

    def select_output(self, output: Op, verdict: Verdict) -> bool:
        if verdict.failed:
            return False
        is_unreadable = verdict.code is Reason.UNREADABLE_CONSTANT
        limit = max(self.size, _UNREADABLE_SAMPLE_SIZE * is_unreadable)
        is_selected = self._add_forms(output) or self.selected_count < limit
        self.selected_count += is_selected
        return is_selected


def run_round_trip(compiler: Compiler, outputs: Sequence[str]) -> list[Outcome]:
    """Print each of `outputs` in custom form, and parse that back into generic form."""
    batched_outcomes = len(outputs) > 1 and _round_trip_batched(compiler, outputs)
    return batched_outcomes or _round_trip_isolated(compiler, outputs)


def _round_trip_batched(compiler: Compiler, outputs: Sequence[str]) -> list[Outcome]:
    """Return [] unless all `outputs` succeed. One module avoids loading the dialects per chunk."""
    if not compiler.capabilities.snapshot or not all(
        text.startswith(f"{MODULE} (") for text in outputs
    ):
        return []
    texts = [
        f'{MODULE} <{{sym_name = "case{i}"}}>{text.removeprefix(MODULE)}\n'
        for i, text in enumerate(outputs)
    ]
    custom = compiler.run([_UNREGISTERED], "".join(texts))
    if custom.status:
        return []
    flags = [_UNREGISTERED, *GENERIC_FLAGS, build_snapshot_flag(compiler, Pipeline())]
    printed = extract_printed_modules(compiler.run(flags, custom.stdout).stdout)
    if len(printed) != len(texts):
        return []
    return [Outcome(OutcomeKind.COMPILED, text) for text in printed.values()]


def _round_trip_isolated(compiler: Compiler, outputs: Sequence[str]) -> list[Outcome]:
    outcomes = [Outcome(OutcomeKind.COMPILED, text) for text in outputs]
    for print_flags in ((), GENERIC_FLAGS):
        pending = [i for i, outcome in enumerate(outcomes) if outcome.kind == OutcomeKind.COMPILED]
        texts = [outcome.text.rstrip() + "\n" for outcome in outcomes]
        flags = ["--split-input-file", _UNREGISTERED, *print_flags]
        while pending:
            run = BatchRun([[i] for i in pending], texts, nested=False)
            for index, outcome in run.parse_outcomes(compiler.run(flags, run.text)):
                if outcome.kind in (OutcomeKind.REJECTED, OutcomeKind.FAILED):
                    outcome.kind = OutcomeKind.INVALID_OUTPUT
                outcomes[index] = outcome
            pending = run.isolated_reruns
    return outcomes
