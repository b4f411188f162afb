"""Variations of programs that know no op. Many results are invalid; the verifier selects the others."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, replace
from functools import partial

from ...generators.choices import Choices
from ...generators.constants import make_constant_signature
from ...generators.encodings import ENCODING, annotate_tensor, get_quantization
from ...reference.ir.attributes import TYPES, format_array_attribute, format_dense_array
from ...reference.ir.editing import collect_value_types, rewrite_ops
from ...reference.ir.memref_editing import get_shaped_type, make_memref_type, parse_ranked_memref
from ...reference.ir.memref_types import StridedLayout
from ...reference.ir.ops import (
    UNREALIZED_CAST,
    Name,
    Op,
    Signature,
    collect_functions,
    make_result_names,
    make_signature,
)
from ...reference.ir.types import DYNAMIC, FLOAT_WIDTHS, I1, INDEX, LARGE_SIZE, Type, replace_dim
from ..triage.edit_registry import FunctionEditor, apply_op_edits, replace_operand
from ..triage.program_edits import retype_module

_INTEGERS = "si8 si32 ui8 ui8 ui16 ui32 ui64 index index i0 i2 i7 i24 i48 i65 i128"
_OTHER_FLOATS = "tf32 f80 f128 complex<f32>"
_QUANTIZATIONS = (
    ("i8", "!quant.uniform<i8:f32, 5.000000e-01:3>"),
    ("ui8", "!quant.uniform<u8:f32, 2.500000e-01:128>"),
    ("i16", "!quant.uniform<i16:f32, 5.000000e-01>"),
)
_SPECIAL_FLOATS = (0.0, -0.0, 1, -1, 0.5, -0.5, 2, -2, float("inf"), -float("inf"), float("nan"))


@dataclass(frozen=True, eq=False)
class Variation:
    """`edit` takes a module, choices, and the ops that the verifier has rejected after this edit.

    Unless `preserves_meaning`, what the verifier accepts may have no meaning, so that only a
    crash or an invalid output is a failure.
    """

    edit: Callable[[Op, Choices, Set[str]], Op]
    preserves_meaning: bool = True


def _list_types(module: Op) -> list[Type]:
    types = (t for f in collect_functions(module).values() for t in collect_value_types(f).values())
    return [*dict.fromkeys(map(get_shaped_type, types))]


def _remove_ops(module: Op, is_removed: Callable[[Op], bool]) -> Op:
    """Return `module` with arguments in place of the results of the ops that satisfy `is_removed`."""

    def remove_op(op: Op, editor: FunctionEditor) -> list[Op] | None:
        if op.sig.info.is_terminator or op.sig.successors or not is_removed(op):
            return None
        for name, type_ in zip(op.results, op.sig.outs, strict=True):
            editor.replacements[name] = editor.add_argument(type_)
        return []

    return apply_op_edits(module, [remove_op])


def _remove_rejected_ops(original: Op, edited: Op, rejected_ops: Set[str]) -> Op:
    """Return `edited` without the ops in `rejected_ops` whose signature `original` lacks."""
    unchanged = {op.sig for op in original.walk()}
    return _remove_ops(edited, lambda op: op.name in rejected_ops and op.sig not in unchanged)


# Variations of all ops


def _replace_element(
    new: Type, quantization: str, module: Op, choices: Choices, rejected_ops: Set[str]
) -> Op:
    """Replace one element type by `new`, usually one of the same kind."""
    elements = [t.element for t in _list_types(module) if t.is_int or t.is_float]
    elements = [each for each in elements if each not in (I1, INDEX)]
    similar = [each for each in elements if each.is_int == new.is_int]
    if not elements:
        return module
    old = choices.pick(similar if similar and choices.draw_bool(0.8) else elements)

    def convert_type(type_: Type) -> Type:
        if type_.element is not old:
            return type_
        return annotate_tensor(type_.with_element(new), "", quantization)

    return _remove_rejected_ops(module, retype_module(module, convert_type), rejected_ops)


def _replace_size(new: int, module: Op, choices: Choices, rejected_ops: Set[str]) -> Op:
    """Replace one size of tensors and memrefs by `new`, in the ops' static sizes too."""
    sizes = [n for t in _list_types(module) if t.kind == "tensor" for n in t.shape if n > 1]
    if not sizes:
        return module
    old = choices.pick(sizes)

    def convert_sizes(shape: Sequence[int]) -> list[int]:
        return [new if size == old else size for size in shape]

    def convert_type(type_: Type) -> Type:
        return replace_dim(old, new, type_) if type_.kind == "tensor" else type_

    def convert_attributes(op: Op, editor: FunctionEditor) -> list[Op]:
        names = op.sig.texts.keys() & {"static_sizes", "static_output_shape"}
        changes = {name: format_dense_array(convert_sizes(op.sig.attrs[name])) for name in names}
        return [replace(op, sig=op.sig.replace_attributes(**changes))]

    # A folder may rightly take long over a huge constant.
    resized = _remove_ops(module, lambda op: op.sig.info.is_constant and old in op.sig.out.shape)
    resized = apply_op_edits(retype_module(resized, convert_type), [convert_attributes])
    return _remove_rejected_ops(module, resized, rejected_ops)


def _add_argument_attributes(module: Op, choices: Choices, rejected_ops: Set[str]) -> Op:
    def annotate_function(op: Op) -> list[Op] | None:
        if not op.sig.info.is_function:
            return None
        changes = {
            name: format_array_attribute(f"{{note.index = {i}}}" for i in range(len(types)))
            for name, types in zip(
                ("arg_attrs", "res_attrs"), op.sig.attrs["function_type"], strict=True
            )
            if types and choices.draw_bool(0.8)
        }
        return [replace(op, sig=op.sig.replace_attributes(**changes))]

    return rewrite_ops(module, annotate_function)


# Variations of one op

# Returns the ops that replace an op.
type LocalEdit = Callable[[Choices, Op, FunctionEditor], list[Op]]


def _edit_ops(
    edit: LocalEdit, is_operand: Callable[[Type], bool], module: Op, choices: Choices, _: Set[str]
) -> Op:
    """Apply `edit` to one or two ops that have an operand whose type satisfies `is_operand`."""
    ops = [op for function in collect_functions(module).values() for op in function.walk()[:-1]]
    candidates = [op for op in ops if any(map(is_operand, op.sig.ins))]
    targets = {(op.sig, *op.operands) for op in choices.sample(candidates, choices.pick((1, 1, 2)))}

    def edit_target(op: Op, editor: FunctionEditor) -> list[Op] | None:
        return edit(choices, op, editor) if (op.sig, *op.operands) in targets else None

    return apply_op_edits(module, [edit_target])


def _is_static_number(type_: Type) -> bool:
    is_plain = type_ is type_.with_element(type_.element) and not type_.dynamic
    return is_plain and (type_.is_int or type_.is_float)


def _replace_operand(
    make_value: Callable[[Choices, Type], Signature],
    choices: Choices,
    op: Op,
    editor: FunctionEditor,
) -> list[Op]:
    index = choices.pick([i for i, type_ in enumerate(op.sig.ins) if _is_static_number(type_)])
    type_, name = op.sig.ins[index], editor.make_name()
    return [Op(make_value(choices, type_), [name]), replace_operand(op, index, name, type_)]


def _make_special_constant(choices: Choices, type_: Type) -> Signature:
    limit = 2 ** (type_.width - 1)
    numbers = _SPECIAL_FLOATS if type_.is_float else (0, 0, 1, -1, 2, -limit, limit - 1)
    return make_constant_signature([choices.pick(numbers)], type_)


def _make_poison(choices: Choices, type_: Type) -> Signature:
    return make_signature("ub.poison", (), (type_,), "value = #ub.poison")


def _is_ranked_buffer_or_tensor(type_: Type) -> bool:
    return get_shaped_type(type_).kind == "tensor" and not type_.unranked


def _pick_compatible_type(choices: Choices, type_: Type) -> Type:
    """Return a type to which the tensor or memref `type_` can be cast."""
    memref, shaped = parse_ranked_memref(type_), get_shaped_type(type_)
    shape = tuple(DYNAMIC if choices.draw_bool(0.6) else size for size in shaped.shape)
    if choices.draw_bool(0.15):
        return TYPES[f"{type_.text[:6]}<*x{shaped.element}>"]
    if memref is not None:
        layout = StridedLayout((None,) * len(shape), None) if choices.draw_bool(0.5) else None
        return make_memref_type(shape, memref.element, layout, memref.memory_space)
    if choices.draw_bool(0.75):
        return annotate_tensor(type_.with_shape(shape), "", get_quantization(type_))
    dims = ", ".join(f"d{axis}" for axis in range(type_.rank))
    levels = ", ".join(
        f"d{axis} : {choices.pick(('dense', 'compressed'))}" for axis in range(type_.rank)
    )
    sparse = f"#sparse_tensor.encoding<{{ map = ({dims}) -> ({levels}) }}>"
    return annotate_tensor(type_, sparse if dims and choices.draw_bool(0.5) else ENCODING)


def _pick_incompatible_type(choices: Choices, type_: Type) -> Type:
    """Return `type_` with one dim more or fewer, or with another size."""
    memref, shape = parse_ranked_memref(type_), list(get_shaped_type(type_).shape)
    axis = choices.draw_below(len(shape) + 1)
    shape[axis : axis + choices.draw_below(2)] = choices.pick(([], [1], [choices.draw_below(6)]))
    return make_memref_type(tuple(shape), memref.element) if memref else type_.with_shape(shape)


def _make_cast(name: str, source: Name, old: Type, result: Name, new: Type) -> Op:
    return Op(make_signature(name, (old,), (new,)), [result], [source])


def _retype_values(
    is_compatible: bool, choices: Choices, op: Op, editor: FunctionEditor
) -> list[Op]:
    """Give one operand or result of `op` another type, or all that have its type.

    Casts connect them to the other ops. Unless `is_compatible`, those casts have no meaning.
    """
    types, operand_count = [*op.sig.ins, *op.sig.outs], len(op.operands)
    position = choices.pick([i for i, t in enumerate(types) if _is_ranked_buffer_or_tensor(t)])
    old, changes_all = types[position], choices.draw_bool(0.4)
    new = (_pick_compatible_type if is_compatible else _pick_incompatible_type)(choices, old)
    cast = f"{old.text[:6]}.cast" if is_compatible else UNREALIZED_CAST
    results = make_result_names(editor.make_name(), len(op.results))
    editor.replacements.update(zip(op.results, results, strict=True))
    operands, before, after = list(op.operands), [], []
    for index, type_ in enumerate(types):
        if index == position or (changes_all and type_ is old):
            types[index], name = new, editor.make_name()
            if index < operand_count:
                before.append(_make_cast(cast, operands[index], old, name, new))
                operands[index] = name
            else:
                after.append(_make_cast(cast, results[index - operand_count], new, name, old))
                editor.replacements[op.results[index - operand_count]] = name
    sig = op.sig.replace_types(types[:operand_count], types[operand_count:])
    return [*before, Op(sig, results, operands, op.regions), *after]


def _make_substitution(
    make_value: Callable[[Choices, Type], Signature], preserves_meaning: bool
) -> Variation:
    edit = partial(_replace_operand, make_value)
    return Variation(partial(_edit_ops, edit, _is_static_number), preserves_meaning)


def _make_retyping(is_compatible: bool) -> Variation:
    edit = partial(_retype_values, is_compatible)
    return Variation(partial(_edit_ops, edit, _is_ranked_buffer_or_tensor), is_compatible)


def pick_variations(choices: Choices, features: frozenset[str]) -> list[Variation]:
    """Return a few random variations, for a compiler with `features`."""
    floats = [name for name in FLOAT_WIDTHS if name in features] + _OTHER_FLOATS.split()
    elements = [*choices.sample(_INTEGERS.split(), 2), choices.pick(floats)]
    quantized = [choices.pick(_QUANTIZATIONS)] * choices.draw_bool(0.4)
    size = choices.pick((0, 0, LARGE_SIZE, 2 * LARGE_SIZE))
    return [
        *(
            Variation(partial(_replace_element, TYPES[element], quantization))
            for element, quantization in [*((each, "") for each in elements), *quantized]
        ),
        Variation(partial(_replace_size, size), preserves_meaning=False),
        _make_substitution(_make_special_constant, preserves_meaning=True),
        # Few dialects say what their ops make of poison.
        *[_make_substitution(_make_poison, preserves_meaning=False)] * choices.draw_bool(0.3),
        *(_make_retyping(is_compatible) for is_compatible in (True, True, False)),
        *[Variation(_add_argument_attributes)] * choices.draw_bool(0.3),
    ]
