"""The memref dialect, and the ways in which other dialects access and alias buffers."""

from collections.abc import Iterator
from dataclasses import replace

from ....reference.dialects.affine_maps import ACCESSES, LOOPS
from ....reference.dialects.memref_inference import repair_buffer_types
from ....reference.ir.affine import AffineMap
from ....reference.ir.attributes import format_dense_array
from ....reference.ir.editing import collect_uses, map_types, rewrite_ops
from ....reference.ir.memref_editing import make_memref_type, parse_ranked_memref
from ....reference.ir.memref_types import is_memref
from ....reference.ir.ops import Name, Op, collect_functions, make_signature
from ....reference.ir.types import Type
from ...reduce.calls import inline_all_calls
from ...reduce.dialects.memref import find_root_buffers, replace_slice_entries
from ...reduce.effects import is_write
from ..edit_registry import (
    KIND_FUNCTIONS,
    Condition,
    FunctionEditor,
    OpKind,
    apply_op_edits,
    register_memory_edit,
    replace_operand,
)

_GET_GLOBAL = "memref.get_global"
_COPYING_OPS = ("memref.realloc", "bufferization.clone")  # their results are new buffers
_AFFINE_FORMS = {"memref.load": "affine.load", "memref.store": "affine.store"}
_SCALAR_FORMS = {
    "affine.vector_load": "affine.load",
    "affine.vector_store": "affine.store",
    "vector.load": "memref.load",
    "vector.store": "memref.store",
}
_KINDS = {"memref.alloca": "memref.alloc"} | dict.fromkeys(_AFFINE_FORMS, "memref.access")

KIND_FUNCTIONS["memref"] = lambda sig: [OpKind(_KINDS.get(sig.name, sig.name))]
register_memory_edit(Condition.CALL)(lambda module: [inline_all_calls(module)])


def _find_first_get_global(op: Op, editor: FunctionEditor) -> Name:
    """Return the first result in the function that is the same global as that of `op`."""
    return next(name for name, other in editor.definitions.items() if other.sig.key == op.sig.key)


def _separate_alias(op: Op, editor: FunctionEditor) -> list[Op] | None:
    """Replace each buffer that `op` derives from another, or passes twice, with a new argument."""
    if op.name == _GET_GLOBAL:
        is_alias = op.results[0] != _find_first_get_global(op, editor)
    else:
        is_alias = op.name not in _COPYING_OPS and bool(
            op.regions or any(map(is_memref, op.sig.ins))
        )
    results = zip(op.results, op.sig.outs, strict=True)
    aliases = {name: editor.add_argument(t) for name, t in results if is_alias and is_memref(t)}
    editor.replacements.update(aliases)
    for index, type_ in enumerate(op.sig.ins if op.sig.info.is_call else ()):
        if is_memref(type_) and op.operands[index] in op.operands[:index]:
            op = replace_operand(op, index, editor.add_argument(type_), type_)
    is_needed = len(aliases) < len(op.results) or op.regions or op.sig.info.is_call
    return [op] if is_needed or not aliases else []


@register_memory_edit(Condition.ALIAS)
def _separate_aliases(module: Op) -> list[Op]:
    return [apply_op_edits(module, [_separate_alias])]


def _pass_global(op: Op, editor: FunctionEditor) -> list[Op] | None:
    if op.name != _GET_GLOBAL:
        return None
    argument = editor.replacements.get(_find_first_get_global(op, editor))
    editor.replacements[op.results[0]] = argument or editor.add_argument(op.sig.out)
    return []


@register_memory_edit(Condition.GLOBAL)
def _pass_globals(module: Op) -> list[Op]:
    return [apply_op_edits(module, [_pass_global])]


def _drop_layout(type_: Type) -> Type:
    parsed = parse_ranked_memref(type_)
    return type_ if parsed is None else make_memref_type(parsed.shape or (), parsed.element)


@register_memory_edit(Condition.LAYOUT)
def _drop_layouts(module: Op) -> Iterator[Op]:
    """Give arguments and allocations the identity layout and the default memory space."""
    roots = (
        root for f in collect_functions(module).values() for root in find_root_buffers(f).values()
    )
    if any(root.layout or root.layout_map or root.memory_space for root in roots):
        yield repair_buffer_types(
            map_types(
                module,
                _drop_layout,
                lambda sig: sig.replace_types(
                    map(_drop_layout, sig.ins), map(_drop_layout, sig.outs)
                ),
            )
        )


@register_memory_edit(Condition.STRIDE)
def _make_strides_one(module: Op) -> Iterator[Op]:
    edits = {
        op: [replace_slice_entries(op, "static_strides", [1] * len(strides))]
        for op in module.walk()
        if op.name == "memref.subview" and set(strides := op.sig.attrs["static_strides"]) - {1}
    }
    if edits:
        yield repair_buffer_types(rewrite_ops(module, edits.get))


def _make_access_affine(op: Op, editor: FunctionEditor) -> list[Op] | None:
    if op.name not in _AFFINE_FORMS:
        return None
    rank = len(op.operands) - (1 if op.results else 2)
    properties = f"map = {AffineMap.make_projection(rank, range(rank))}"
    return [
        replace(op, sig=make_signature(_AFFINE_FORMS[op.name], op.sig.ins, op.sig.outs, properties))
    ]


def _isolate_access(op: Op, editor: FunctionEditor) -> list[Op] | None:
    """Give an op that reads or writes buffers without an affine map new buffers of its own."""
    is_read = bool(op.results) and not op.regions and not any(map(is_memref, op.sig.outs))
    if op.name in (*ACCESSES, *LOOPS, "memref.dim", "memref.dealloc") or op.sig.info.is_call:
        return None
    for index, type_ in enumerate(op.sig.ins if is_read or is_write(op) else ()):
        name = op.operands[index]
        if is_memref(type_) and (
            name in editor.definitions or [*collect_uses(editor.function)].count(name) > 1
        ):
            op = replace_operand(op, index, editor.add_argument(type_), type_)
    return [op]


@register_memory_edit(Condition.NON_AFFINE_ACCESS)
def _remove_non_affine_accesses(module: Op) -> Iterator[Op]:
    """In a program with affine accesses, make the others affine or else independent."""
    if any(op.name in ACCESSES for op in module.walk()):
        yield apply_op_edits(module, [_make_access_affine, _isolate_access])
        yield apply_op_edits(module, [_isolate_access])


def _make_access_scalar(op: Op, editor: FunctionEditor) -> list[Op] | None:
    """Replace a vector access with one of its first lane."""
    if op.name not in _SCALAR_FORMS:
        return None
    name, lane = _SCALAR_FORMS[op.name], editor.make_name()
    vector = op.sig.out if op.results else op.sig.ins[0]
    properties = f"map = {op.sig.texts['map']}" if "map" in op.sig.texts else ""
    if op.results:
        load = Op(
            make_signature(name, op.sig.ins, (vector.element,), properties), [lane], op.operands
        )
        broadcast = make_signature("vector.broadcast", (vector.element,), (vector,))
        return [load, Op(broadcast, op.results, [lane])]
    position = f"static_position = {format_dense_array([0] * vector.rank)}"
    extract = make_signature("vector.extract", (vector,), (vector.element,), position)
    store = make_signature(name, (vector.element, *op.sig.ins[1:]), (), properties)
    return [Op(extract, [lane], op.operands[:1]), Op(store, (), [lane, *op.operands[1:]])]


@register_memory_edit(Condition.VECTOR_ACCESS)
def _make_accesses_scalar(module: Op) -> list[Op]:
    return [apply_op_edits(module, [_make_access_scalar])]
