"""The stored JSON form of a campaign's records.

Each class maps its fields to keys explicitly, so that renaming a field changes no format. Unknown
keys are ignored, and a missing key takes the field's default.
"""

from typing import Any

from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override
from cattrs.preconf.json import make_converter

from ...reference.ir.pipeline import Pass, Pipeline
from ..triage.driver import FailurePattern, Finding
from ..triage.features import Feature, format_feature, parse_feature
from ..triage.regression_file import FrontEnd
from ..triage.signature import BugSignature
from .records import CampaignState, CompilerRecord, Failure, Totals

CONVERTER = make_converter(unstruct_collection_overrides={frozenset: sorted})
STORED_KEYS: dict[type, dict[str, str]] = {}


def _register_keys(record_class: type, /, **keys: str) -> None:
    """Store each field of `record_class` that `keys` names under the key given for it."""
    STORED_KEYS[record_class] = keys
    overrides: dict[str, Any] = {name: override(rename=key) for name, key in keys.items()}
    CONVERTER.register_structure_hook(
        record_class, make_dict_structure_fn(record_class, CONVERTER, **overrides)
    )
    CONVERTER.register_unstructure_hook(
        record_class, make_dict_unstructure_fn(record_class, CONVERTER, **overrides)
    )


CONVERTER.register_structure_hook(BugSignature, lambda text, _: BugSignature.parse(text))
CONVERTER.register_unstructure_hook(BugSignature, lambda signature: signature.text())
CONVERTER.register_structure_hook(Feature, lambda text, _: parse_feature(text))
CONVERTER.register_unstructure_hook(Feature, format_feature)

_register_keys(Pass, name="name", options="options", anchor="anchor")
_register_keys(Pipeline, passes="passes", global_flags="switches", is_textual="is_textual")
_register_keys(
    FailurePattern,
    kind="kind",
    failure_signature="symptom",
    passes="passes",
    features="traits",
    root="root",
)
_register_keys(
    Finding,
    signature="cause",
    title="title",
    blame="blame",
    flags="flags",
    printed="printed",
    ops="ops",
    regression="regression",
    details="details",
    output="output",
    reference_output="ours",
    flaky="flaky",
)
_register_keys(FrontEnd, flags="flags", text="text")
_register_keys(
    Failure,
    failure_pattern="trigger",
    pipeline="pipeline",
    text="text",
    function="function",
    origin="origin",
    source_name="supply",
    preceding_programs="company",
    output="output",
    reason="reason",
    batch_id="batch",
    baseline_note="baseline_note",
    front_end="front_end",
)
_register_keys(
    Totals,
    cases="cases",
    compared="compared",
    inconclusive="inconclusive",
    rejected="rejected",
    failed="failed",
    changed="changed",
    diverged="diverged",
    unconfirmed="unconfirmed",
    throttled="throttled",
    untested_hits="untested_hits",
    dropped="dropped",
    ops="ops",
    cpu_seconds="cpu_seconds",
    triage_seconds="triage_seconds",
    reasons="reasons",
    op_names="op_names",
    passes="passes",
    patterns="patterns",
)
_register_keys(CompilerRecord, name="name", release="release", identity="identity")
_register_keys(
    CampaignState,
    compiler="compiler",
    totals="totals",
    backlog="backlog",
    last_batch_numbers="next_batches",
    source_scores="boosts",
    disabled_scenarios="disabled_scenarios",
)
