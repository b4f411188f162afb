"""The observable effects of a run: printed output and external calls.

An op records its effect as a `TEXT` entry, a format string with one `PLACEHOLDER` for each lane
that it outputs, followed by entries for the values that hold those lanes.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np

from ..ir.types import Type, make_scalar_type, make_tensor_type
from ..values.value import Value, merge_values

type Effect = tuple[Value, Type]

# The type of a scalar whose lanes are Python strings.
TEXT = make_scalar_type("!text")
# The type of an entry that holds the number of earlier external calls. It is not compared.
CALL_INDEX = make_scalar_type("!call_index")
PLACEHOLDER = "{}"


@lru_cache(maxsize=256)
def make_text_effect(text: str, trial_count: int) -> Effect:
    return Value(np.array([text] * trial_count, object)), TEXT


def count_external_calls(effects: Sequence[Effect]) -> int:
    last_index = next((value for value, type_ in reversed(effects) if type_ is CALL_INDEX), None)
    return 0 if last_index is None else last_index.data.item(0) + 1


def normalize_effects(effects: Sequence[Effect]) -> list[Effect]:
    """Return all text as one entry, and each run of lanes of one element type as one entry.

    The result does not depend on how the output is divided among ops, so a vector printed lane by
    lane equals the vector printed whole.
    """
    texts = [value.data for value, type_ in effects if type_ is TEXT]
    if not texts:
        return []
    normalized = [make_text_effect("".join([data[0] for data in texts]), len(texts[0]))]
    outputs = [effect for effect in effects if effect[1] not in (TEXT, CALL_INDEX)]
    for element, group in groupby(outputs, lambda effect: effect[1].element):
        values = [value for value, _ in group]
        if len(values) == 1 and values[0].data.size == len(texts[0]):
            normalized.append((values[0].reshape(()) if values[0].shape else values[0], element))
            continue
        lanes = merge_values(
            lambda *rows: np.concatenate(rows), *[v.reshape((-1,)) for v in values]
        )
        normalized.append((lanes, make_tensor_type(lanes.shape, element)))
    return normalized
