"""The conditions that a bug can need, and the registries through which dialects remove them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from ...reference.ir.attributes import format_function_type
from ...reference.ir.editing import (
    collect_definitions,
    generate_fresh_names,
    rewrite_ops,
    substitute_operands,
)
from ...reference.ir.ops import Name, Op, Signature, collect_functions
from ...reference.ir.types import Type
from .feature_registry import Feature, register

_MAX_CALL_DEPTH = 3


class Condition(StrEnum):
    """A property of a case that one edit removes. The values are stored in `CAUSE` lines."""

    CALL = "call"
    ALIAS = "alias"
    GLOBAL = "global"
    LAYOUT = "layout"
    NON_AFFINE_ACCESS = "non-affine-access"
    VECTOR_ACCESS = "vector-access"
    CONDITIONAL = "conditional"
    LOOP_CARRIED = "loop-carried"
    STEP = "step"
    LOOP_BOUND = "loop-bound"
    NONLINEAR_INDEX = "nonlinear-index"
    ENCODING = "encoding"
    QUANTIZED = "quantized"
    SIGNEDNESS = "signedness"
    RARE_TYPE = "rare-type"
    LARGE_DIM = "large-dim"
    ZERO_DIM = "zero-dim"
    SCALABLE = "scalable"
    DYNAMIC_SIZE = "dynamic-size"
    RANK_0 = "rank-0"
    UNIT_DIM = "unit-dim"
    WIDE_INTEGER = "wide-integer"
    ODD_INTEGER = "odd-integer"
    BOOLEAN = "boolean"
    SMALL_FLOAT = "small-float"
    MIXED_TYPES = "mixed-types"
    MASK = "mask"
    FLAGS = "flags"
    UNSIGNED = "unsigned"
    COMBINING_KIND = "combining-kind"
    STRIDE = "stride"
    COMPUTED_INDEX = "computed-index"
    SEMI_AFFINE = "semi-affine"
    PERMUTATION = "permutation"
    LOOP_INDEX = "loop-index"
    DYNAMIC_POSITION = "dynamic-position"
    COMPUTED_CONDITION = "computed-condition"
    POISON = "poison"
    SPARSE_CONSTANT = "sparse-constant"
    NAN = "nan"
    INFINITY = "infinity"
    NEGATIVE_ZERO = "negative-zero"
    EXTREME_VALUE = "extreme-value"
    NEGATIVE_VALUE = "negative-value"
    ZERO = "zero"


class FunctionEditor:
    """The state of one edit of `function`: its definitions, new arguments and replaced values."""

    def __init__(self, function: Op) -> None:
        self.function = function
        self.definitions = collect_definitions(function)
        self.replacements: dict[Name, Name] = {}
        self._names = generate_fresh_names(function)
        self._arguments: dict[Name, Type] = {}

    def make_name(self) -> Name:
        return next(self._names)

    def add_argument(self, type_: Type) -> Name:
        name = self.make_name()
        self._arguments[name] = type_
        return name

    def apply_edit(self, edit: OpEdit) -> Op:
        """Return the function with `edit` applied to each op, innermost first."""

        def visit(op: Op) -> Sequence[Op]:
            op = op if op.name in IMPLICIT_REGION_OPS else rewrite_ops(op, visit)
            replacement = edit(op, self)
            return [op] if replacement is None else replacement

        function = rewrite_ops(self.function, visit)
        if self.replacements:
            function = substitute_operands(function, self.replacements)
        if not self._arguments:
            return function
        entry, *others = function.regions[0]
        names, types = [*entry.names, *self._arguments], [*entry.types, *self._arguments.values()]
        results = function.sig.attrs["function_type"][1]
        sig = function.sig.replace_attributes(
            function_type=format_function_type(types, results), arg_attrs=None
        )
        return Op(sig, regions=[[replace(entry, names=names, types=types), *others]])


# Returns the ops that replace an op, or None to keep it.
type OpEdit = Callable[[Op, FunctionEditor], Sequence[Op] | None]


def apply_op_edits(module: Op, edits: Iterable[OpEdit]) -> Op:
    """Return `module` with each of `edits` applied to every op in a function-like op."""

    def visit(op: Op) -> list[Op] | None:
        if not op.sig.info.is_function or not op.regions[0]:
            return None
        for edit in edit_list:
            op = FunctionEditor(op).apply_edit(edit)
        return [op]

    edit_list = list(edits)
    module = rewrite_ops(module, visit)
    for _ in range(_MAX_CALL_DEPTH if len(collect_functions(module)) > 1 else 0):
        edit_list = [partial(_pass_new_arguments, collect_functions(module))]
        module = rewrite_ops(module, visit)
    return module


def _pass_new_arguments(callees: dict[str, Op], op: Op, editor: FunctionEditor) -> list[Op] | None:
    """Extend a call with new arguments of the caller, for those that its callee has gained."""
    callee = callees.get(op.sig.texts.get("callee", "")[1:])
    if callee is None or len(callee.body.types) <= len(op.operands):
        return None
    added = [editor.add_argument(type_) for type_ in callee.body.types[len(op.operands) :]]
    sig = op.sig.replace_types(callee.body.types, op.sig.outs)
    return [replace(op, sig=sig, operands=[*op.operands, *added])]


@dataclass(frozen=True)
class OpKind:
    """A class of ops that a bug signature does not tell apart.

    `complexity` is 0 for a structural op. For elementwise arithmetic it is positive, and a
    signature names at most the most complex kinds. An empty `name` is not listed.
    """

    name: str
    complexity: int = 0


OP_EDITS: defaultdict[Condition, list[OpEdit]] = defaultdict(list)
# Edits of whole modules that use buffers. Each gives alternative versions.
MEMORY_EDITS: dict[Condition, Callable[[Op], Iterable[Op]]] = {}
# Edits that make an op valid again after its types changed.
TYPE_REPAIRS: list[OpEdit] = []
# Edits that each replace the elementwise arithmetic by one other operation.
ARITHMETIC_SUBSTITUTIONS: list[OpEdit] = []
# By dialect: the kinds of an op. Without an entry, an op's name is its kind.
KIND_FUNCTIONS: dict[str, Callable[[Signature], Iterable[OpKind]]] = {}
# How the names of the kinds with a positive complexity begin.
ARITHMETIC_KIND_PREFIXES: list[str] = []
# Kinds that are special cases of another, which is their value. Code for the latter handles both.
GENERAL_KINDS: dict[str, str] = {}
# Features that no edit removes. A signature lists them among its op kinds.
STRUCTURAL_FEATURES: set[Feature] = set()
# Ops whose region follows from their name, so that it is neither edited nor listed.
IMPLICIT_REGION_OPS: set[str] = set()


def register_edit(condition: Condition, *op_names: str) -> Callable[[OpEdit], OpEdit]:
    """Return a decorator for an edit that removes `condition` from the ops in `op_names`."""

    def decorate(edit: OpEdit) -> OpEdit:
        OP_EDITS[condition].append(
            lambda op, editor: edit(op, editor) if op.name in op_names else None
        )
        return edit

    return decorate


def register_memory_edit[F: Callable[[Op], Iterable[Op]]](condition: Condition) -> Callable[[F], F]:
    """Return a decorator for the entry of `condition` in `MEMORY_EDITS`."""
    return register(MEMORY_EDITS, condition)


def register_attribute_edit(
    condition: Condition, attribute: str, rewrite: Callable[[str], str | None]
) -> None:
    """Remove `condition` by applying `rewrite` to the text of `attribute`; None deletes it."""

    def edit(op: Op, editor: FunctionEditor) -> list[Op] | None:
        text = op.sig.texts.get(attribute)
        if text is None:
            return None
        return [replace(op, sig=op.sig.replace_attributes(**{attribute: rewrite(text)}))]

    OP_EDITS[condition].append(edit)


def replace_operand(op: Op, index: int, name: Name, type_: Type) -> Op:
    """Return `op` with the value `name` of type `type_` as its operand at `index`."""
    operands, types = list(op.operands), list(op.sig.ins)
    operands[index], types[index] = name, type_
    return replace(op, sig=op.sig.replace_types(types, op.sig.outs), operands=operands)


def replace_computed_condition(op: Op, editor: FunctionEditor) -> list[Op] | None:
    """Replace the first operand of `op` by a new argument everywhere, unless it is an argument."""
    condition = op.operands[0]
    if condition in editor.definitions and condition not in editor.replacements:
        editor.replacements[condition] = editor.add_argument(op.sig.ins[0])
    return None
