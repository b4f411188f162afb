"""Program features, and the registries through which dialects declare theirs."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import Any, NamedTuple

from ...reference.ir.ops import Op, Signature


class FeatureKind(IntEnum):
    OP = 0  # the program has an op with this name
    CATEGORY = 1  # it has an op of this class, such as any structured op
    PROPERTY = 2  # a type, attribute or operand has this property, such as a scalable dimension
    LINK = 3  # a result of the op `name` is an operand of the op `consumer`


_PREFIXES = {FeatureKind.CATEGORY: "~", FeatureKind.PROPERTY: "+"}


class Feature(NamedTuple):
    """One syntactic fact about a program."""

    kind: FeatureKind
    name: str
    consumer: str = ""


def make_category(name: str) -> Feature:
    return Feature(FeatureKind.CATEGORY, name)


def make_property(name: str) -> Feature:
    return Feature(FeatureKind.PROPERTY, name)


def format_feature(feature: Feature) -> str:
    """Return the stored spelling: `op`, `~category`, `+property` or `producer>consumer`."""
    if feature.kind is FeatureKind.LINK:
        return f"{feature.name}>{feature.consumer}"
    return _PREFIXES.get(feature.kind, "") + feature.name


def parse_feature(text: str) -> Feature:
    """Invert `format_feature`."""
    for kind, prefix in _PREFIXES.items():
        if text.startswith(prefix):
            return Feature(kind, text.removeprefix(prefix))
    name, separator, consumer = text.partition(">")
    return Feature(FeatureKind.LINK if separator else FeatureKind.OP, name, consumer)


type SignatureFeatures = Callable[[Signature], Iterable[Feature]]

# By dialect: the categories of an op name. Without an entry, an op is its own category.
CATEGORY_FUNCTIONS: dict[str, Callable[[str], Iterable[Feature]]] = {}
# By dialect: the features of an op's name and attributes. Results are cached without the types.
ATTRIBUTE_FUNCTIONS: dict[str, SignatureFeatures] = {}
# By dialect: the features that also depend on an op's types.
TYPE_FUNCTIONS: dict[str, SignatureFeatures] = {}
# By op name: the features that depend on the operands' definitions, which map names to ops.
OPERAND_FUNCTIONS: dict[str, Callable[[Op, dict[str, Op]], Iterable[Feature]]] = {}
# Every feature that a function in OPERAND_FUNCTIONS can return.
OPERAND_FEATURES: set[Feature] = set()
# By the name of a module's first op: the features of the whole module.
MODULE_FUNCTIONS: dict[str, Callable[[Op], frozenset[Feature]]] = {}


def register[F](registry: dict[Any, Any], *keys: str) -> Callable[[F], F]:
    """Return a decorator that stores a function in `registry` under each of `keys`."""

    def decorate(function: F) -> F:
        registry.update(dict.fromkeys(keys, function))
        return function

    return decorate


def get_dialect(op_name: str) -> str:
    return op_name.partition(".")[0]
