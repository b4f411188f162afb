"""The sequence of input sets on which a pair of functions is compared."""

from collections.abc import Iterator, Sequence
from itertools import islice
from operator import attrgetter

from ..errors import Unsupported
from ..interpreter.core import MAX_LANES, PROBE_BUDGET, TooLarge
from ..ir.ops import Signature
from ..reasons import Reason
from ..values.inputs import VERY_SPARSE_ROUND, enumerate_inputs, inject_constants, make_inputs
from ..values.literals import read_real_literal
from .evidence import ComparisonStats
from .extended_inputs import ExtendedInputs, InputSet
from .function_pair import FunctionPair
from .index_search import search_valid_indices
from .shape_solver import guess_inputs, solve_sizes

_VSCALES = (1, 2, 4)
_EXHAUSTIVE_BITS = 16
_MAX_GUESSED_SETS = 8
_MAX_POOLED_LANES = 2**16  # in all arguments, or in all results of ops
_QUICK_CONSTANT_COUNT = 8

_get_lane_count, _is_scalable = attrgetter("lanes"), attrgetter("scalable")


def generate_input_sets(
    pair: FunctionPair, use_extended_inputs: bool, stats: ComparisonStats, max_size: int | None
) -> Iterator[InputSet]:
    """Yield input sets for `pair`, each as its arguments, trial count and vscale.

    A `use_extended_inputs` plan begins with the sets of a quick one. The caller updates `stats` after each
    set, and the plan adapts to it. `max_size` bounds the sizes of dynamic dims.
    """
    types = pair.argument_types
    sigs = [op.sig for function in pair.reachable for op in function.walk()]
    max_lanes = max([1, *map(_get_lane_count, sigs)])
    is_scalable, is_dynamic = any(map(_is_scalable, sigs)), False
    if pair.scripted or use_extended_inputs:  # the compiler may have introduced scalable vectors
        is_scalable |= any(op.sig.scalable for op in pair.target.walk())
    for type_ in types:
        if type_.kind == "opaque":
            raise Unsupported(
                f"argument of type {type_.text.partition('<')[0]}", Reason.UNKNOWN_TYPE
            )
        if type_.lanes > max_lanes:
            max_lanes = type_.lanes
        is_scalable |= type_.scalable
        is_dynamic |= type_.dynamic
    if max_lanes > MAX_LANES:
        raise TooLarge(f"a value of more than {MAX_LANES} lanes")
    pair.small = not use_extended_inputs and max_lanes <= 512

    def generate_round(trials: int, round_index: int) -> Iterator[InputSet]:
        for vscale in _VSCALES if is_scalable else (1,):
            shapes = [type_.get_shape_at(vscale) for type_ in types]
            if is_dynamic:
                shapes = solve_sizes(pair, shapes, vscale, round_index, max_size)
            arguments = make_inputs(types, shapes, trials, round_index)
            if round_index or trials > 16:
                arguments = inject_constants(arguments, types, _list_first_constants(sigs))
            yield arguments, trials, vscale
            if stats.identical and stats.has_evidence and not use_extended_inputs:
                return

    is_large = max_lanes > 2**14 or sum(map(_get_lane_count, types)) > _MAX_POOLED_LANES
    quick_trials = 2 if is_large else 256 if max_lanes == 1 and not is_dynamic else 16
    yield from generate_round(quick_trials if types and max_lanes * 2 <= MAX_LANES else 1, 0)
    if not use_extended_inputs:
        return

    extended = ExtendedInputs(pair, is_scalable, max_size)
    if stats.has_evidence and extended.is_unchanged:
        return
    total_lanes = 1 + sum(map(_get_lane_count, sigs))  # a run keeps all values until it ends
    if types and not is_large and total_lanes <= _MAX_POOLED_LANES and not extended.is_slow:
        lane_bits = max(max_lanes.bit_length(), total_lanes.bit_length() - 6)
        trials = 16 if is_dynamic else min(4096, max(16, 2**17 >> lane_bits + 4 * is_scalable))
        for round_index in range(1, 5 if is_dynamic else 3):
            yield from generate_round(trials, round_index)
    for arguments, trials in search_valid_indices(pair, max_size):
        yield arguments, trials, 1
    yield from extended.generate_sets()
    if stats.defined and not stats.has_evidence and types and not is_dynamic:
        yield (
            make_inputs(types, [type_.get_shape_at(1) for type_ in types], 1, VERY_SPARSE_ROUND),
            1,
            1,
        )
    if not stats.has_evidence and (is_dynamic or any(type_.is_int for type_ in types)):
        pair.budget = PROBE_BUDGET
        for arguments in islice(guess_inputs(pair, max_size), _MAX_GUESSED_SETS):
            yield arguments, 1, 1
    if all(type_.is_scalar for type_ in types) and max_lanes <= 16:
        bit_count = sum(type_.width for type_ in types)
        if 0 < bit_count <= _EXHAUSTIVE_BITS:
            yield enumerate_inputs(types), 1 << bit_count, 1


def _list_first_constants(sigs: Sequence[Signature]) -> list[float]:
    """The first lane of each leading constant: all that a quick check has time to collect."""
    texts = [sig.texts["value"] for sig in sigs if sig.info.is_constant and "value" in sig.texts]
    literals = map(read_real_literal, texts[:_QUICK_CONSTANT_COUNT])
    return [literal.item(0) for literal in literals if literal is not None and literal.size]
