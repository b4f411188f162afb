"""Syntactic features of programs: a fast filter for repeated hits, and the basis of throttling.

Features do not identify a bug; `experiments` does. Op-specific features are in `dialects`.
"""

from collections.abc import Iterable, Sequence

from ...generators.encodings import get_quantization
from ...reference.ir.memref_editing import (
    get_layout,
    get_shaped_type,
    parse_ranked_memref,
    uses_buffers,
)
from ...reference.ir.ops import Op, Signature, collect_functions, make_signature
from ...reference.ir.program import Program
from ...reference.ir.scanning import Memo
from ...reference.ir.types import Type, has_signedness, list_large_sizes
from ..reduce.rare_types import is_rare_type
from .dialects.transform import is_script_op, list_script_ops
from .feature_registry import (
    ATTRIBUTE_FUNCTIONS,
    CATEGORY_FUNCTIONS,
    MODULE_FUNCTIONS,
    OPERAND_FEATURES,
    OPERAND_FUNCTIONS,
    TYPE_FUNCTIONS,
    get_dialect,
    make_category,
    make_property,
)
from .feature_registry import Feature as Feature
from .feature_registry import FeatureKind as FeatureKind
from .feature_registry import format_feature as format_feature
from .feature_registry import parse_feature as parse_feature

_NO_FEATURES: frozenset[Feature] = frozenset()
_EMPTY_REGION = "yield"  # the consumer in the link of an op whose region has only a terminator


def _compute_type_features(type_: Type) -> frozenset[Feature]:
    memref, type_ = parse_ranked_memref(type_), get_shaped_type(type_)
    properties = {
        "layout": memref is not None and get_layout(memref) is not None,
        "scalable": type_.scalable,
        "dynamic": type_.dynamic,
        "rank-0": type_.kind in ("vector", "tensor") and not type_.shape,
        "small-float": type_.is_float and type_.width <= 8,
        "encoded": type_.encoded,
        "quantized": bool(get_quantization(type_)),
        "signedness": has_signedness(type_),
        "rare-type": is_rare_type(type_),
        "unranked": type_.unranked,
        "large-dim": bool(list_large_sizes(type_)),
        "zero-dim": 0 in type_.shape,
        "wide": type_.width > 64,
        "i1": type_.kind == "tensor" and type_.width == 1,
    }
    return frozenset(make_property(name) for name, holds in properties.items() if holds)


def _compute_name_features(name: str) -> frozenset[Feature]:
    categorize = CATEGORY_FUNCTIONS.get(get_dialect(name))
    categories = categorize(name) if categorize else [make_category(name)]
    return frozenset({Feature(FeatureKind.OP, name), *categories})


def _compute_attribute_features(key: tuple[str, str]) -> frozenset[Feature]:
    name, properties = key
    function = ATTRIBUTE_FUNCTIONS.get(get_dialect(name))
    extra = function(make_signature(name, properties=properties)) if function else ()
    return _NAME_FEATURES[name].union(extra)


def _is_boilerplate(sig: Signature) -> bool:
    return sig.info.is_function or sig.info.is_terminator or sig.name == "builtin.module"


def _compute_signature_features(sig: Signature) -> frozenset[Feature]:
    if _is_boilerplate(sig):
        return _NO_FEATURES
    is_constant = sig.info.is_constant
    features = _NO_FEATURES if is_constant else _ATTRIBUTE_FEATURES[sig.name, sig.properties]
    for type_ in sig.ins + sig.outs:
        if type_features := _TYPE_FEATURES[type_]:
            features |= type_features
    function = TYPE_FUNCTIONS.get(get_dialect(sig.name))
    return features.union(function(sig)) if function else features


_TYPE_FEATURES = Memo(_compute_type_features)
_NAME_FEATURES = Memo(_compute_name_features)
_ATTRIBUTE_FEATURES = Memo(_compute_attribute_features)
_SIGNATURE_FEATURES = Memo(_compute_signature_features)
_LINKS: Memo[tuple[str, str], Feature] = Memo(lambda key: Feature(FeatureKind.LINK, *key))
_OP_FEATURES: Memo[str, Feature] = Memo(lambda name: Feature(FeatureKind.OP, name))


def _collect_local_features(ops: Iterable[Op], features: set[Feature]) -> set[Feature]:
    for op in ops:
        features |= _SIGNATURE_FEATURES[op.sig]
        for region in op.regions:
            for block in region:
                _collect_local_features(block.ops, features)
    return features


def compute_link_features(ops: Iterable[Op]) -> set[Feature]:
    """Return the features of `ops` that depend on which op defines an operand."""
    features: set[Feature] = set()
    producers: dict[str, Op] = {}
    for outer in ops:
        for op in outer.walk():
            sig = op.sig
            if sig.info.is_terminator or sig.info.is_function:
                continue
            name = sig.name
            for operand in op.operands:
                if operand in producers:
                    features.add(_LINKS[producers[operand].sig.name, name])
            if op.regions and op.regions[0] and len(op.body.ops) == 1:
                features.add(_LINKS[name, _EMPTY_REGION])
            if name in OPERAND_FUNCTIONS:
                features.update(OPERAND_FUNCTIONS[name](op, producers))
            for result in op.results:
                producers[result] = op
    return features


def is_local(feature: Feature) -> bool:
    """Return whether `compute_local_features` is enough to tell that a program lacks `feature`."""
    return feature.kind is not FeatureKind.LINK and feature not in OPERAND_FEATURES


def _get_module_features(module: Op) -> frozenset[Feature]:
    ops = module.body.ops
    function = MODULE_FUNCTIONS.get(ops[0].name) if ops else None
    return function(module) if function else _NO_FEATURES


def get_script_features(program: Program) -> list[Feature]:
    """Return a feature for each step of the transform script of `program`, in order."""
    return [_OP_FEATURES[name] for name in list_script_ops(program)]


def _slice_backward(ops: Sequence[Op], value: str) -> list[Op]:
    """Return those of `ops` that `value` depends on."""
    required, dependencies = {value}, []
    for op in reversed(ops):
        if not required.isdisjoint(op.results):
            dependencies.append(op)
            required.update(name for inner in op.walk() for name in inner.operands)
    return dependencies[::-1]


def compute_features(program: Program, result: int | None = None) -> frozenset[Feature]:
    """Return the features of `program`, or of the ops that compute the result at index `result`."""
    module = program.module
    blocks = [
        block for function in collect_functions(module).values() for block in function.regions[0]
    ]
    ops = [op for block in blocks for op in block.ops]
    has_module_features = bool(module.body.ops) and module.body.ops[0].name in MODULE_FUNCTIONS
    can_slice = len(blocks) == 1 and not has_module_features
    can_slice = can_slice and not uses_buffers(module)  # it omits stores
    if can_slice and result is not None and result < len(ops[-1].operands):
        ops = _slice_backward(ops, ops[-1].operands[result])
    features = _collect_local_features(ops, compute_link_features(ops))
    return _get_module_features(module).union(features, get_script_features(program))


def compute_local_features(program: Program) -> set[Feature]:
    """Return the features of `program` for which `is_local` holds. Faster than `compute_features`."""
    features = _collect_local_features(program.module.body.ops, set())
    features |= _get_module_features(program.module)
    return features.union(get_script_features(program)) if program.script else features


def list_op_names(features: Iterable[Feature]) -> list[str]:
    """Return the sorted op names among `features`, without the steps of a transform script."""
    return sorted(
        feature.name
        for feature in features
        if feature.kind is FeatureKind.OP and not is_script_op(feature.name)
    )
