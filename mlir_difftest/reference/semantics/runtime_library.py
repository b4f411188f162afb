"""The library functions that lowerings call: allocation, copies, printing and libm."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ..errors import Unsupported
from ..interpreter.buffers import Storage, View
from ..interpreter.core import Interpreter, UndefinedBehavior
from ..interpreter.effects import PLACEHOLDER, make_text_effect
from ..interpreter.memory import get_memory
from ..interpreter.pointers import (
    MALLOC_ALIGNMENT,
    allocate_bytes,
    count_bytes,
    find_allocation,
    get_address,
    load_lanes,
)
from ..ir.llvm_types import is_pointer
from ..ir.ops import Op
from ..ir.types import BF16, F16, F32, F64, I8, I64, Type, make_integer_type
from ..reasons import Reason
from ..values.element_kinds import get_component_type
from ..values.reinterpretation import get_cell_size
from ..values.value import Value
from .arith_float import from_bits
from .llvm_casts import build_view, load_fields, load_ranked_fields
from .math import TRANSCENDENTAL
from .memref import copy_buffer
from .twins import make_twin, run_twin

type LibraryFunction = Callable[..., list[Value]]

# By a function's name and the text of its parameter and result types, in which a pointer is `ptr`.
_FUNCTIONS: dict[tuple[str, str], LibraryFunction] = {}
_MAX_EXTENT = 2**31
_EXACT_FUNCTIONS = "ceil floor trunc round roundeven sqrt fma"
_OPERAND_COUNTS = {"atan2": 2, "pow": 2, "cpow": 2, "fma": 3}
PUNCTUATION = {"newline": "\n", "comma": ", ", "open": "( ", "close": " )"}


def register_library_function[F: LibraryFunction](names: str, types: str) -> Callable[[F], F]:
    """Register a handler for the functions `names` with `types`, such as `i64 -> ptr`."""

    def register(handler: F) -> F:
        _FUNCTIONS.update({(name, types): handler for name in names.split()})
        return handler

    return register


def call_library_function(
    interpreter: Interpreter, op: Op, operands: Sequence[Value]
) -> list[Value] | None:
    """The results of the call `op` of a declaration, or None if that is no library function."""
    ins, outs = (
        ["ptr" if is_pointer(t) else t.text for t in side] for side in (op.sig.ins, op.sig.outs)
    )
    handler = _FUNCTIONS.get((op.sig.attrs["callee"], " ".join([*ins, "->", *outs])))
    return None if handler is None else handler(interpreter, op, *operands)


@register_library_function("malloc _mlir_memref_to_llvm_alloc", "i64 -> ptr")
@register_library_function("aligned_alloc _mlir_memref_to_llvm_aligned_alloc", "i64 i64 -> ptr")
def call_malloc(interpreter: Interpreter, op: Op, *operands: Value) -> list[Value]:
    misalignment = MALLOC_ALIGNMENT if len(operands) == 1 else 0
    byte_count = interpreter.get_uniform_scalar(operands[-1], op)
    allocation = allocate_bytes(interpreter, op, Storage.HEAP, byte_count, misalignment)
    return [interpreter.number(get_address(allocation))]


@register_library_function("free _mlir_memref_to_llvm_free", "ptr ->")
def call_free(interpreter: Interpreter, op: Op, pointer: Value) -> list[Value]:
    interpreter.record_control_dependence(pointer, op)
    allocation, offsets, trials = find_allocation(interpreter, op, pointer, pointer.data != 0)
    if allocation is not None:
        error = UndefinedBehavior(
            f"{op.name} frees a pointer into {allocation}", Reason.INVALID_LIFETIME, op.name
        )
        interpreter.record_undefined_behavior(np.atleast_1d(offsets != 0), error)
        get_memory(interpreter).free(op, allocation, trials)
    return []


def _build_sized_view(
    interpreter: Interpreter, op: Op, fields: Sequence[Value], element: Type, size: int
) -> View:
    """The view of the descriptor `fields`, whose elements are `size` bytes of the scalar `element`."""
    view = build_view(interpreter, op, fields, element)
    interpreter.check_shape([*view.sizes, size])
    if max(map(abs, (view.offset, *view.strides))) > _MAX_EXTENT:
        raise interpreter.abandon_trials(f"{op.name} with a stride or offset near overflow")
    return replace(view, vector_shape=(size // get_cell_size(element),))


@register_library_function("memrefCopy", "i64 ptr ptr ->")
def call_memref_copy(
    interpreter: Interpreter, op: Op, element_size: Value, *pointers: Value
) -> list[Value]:
    """The sizes of the source apply to both buffers."""
    if (size := interpreter.get_uniform_scalar(element_size, op)) < 1:
        raise interpreter.abandon_trials(f"{op.name} copies elements of {size} bytes")
    descriptors = [
        load_ranked_fields(interpreter, op, *load_fields(interpreter, op, pointer, None))
        for pointer in pointers
    ]
    allocations = [find_allocation(interpreter, op, fields[1])[0] for fields in descriptors]
    typed = [get_component_type(a.element) for a in allocations if a and len(a.cells.data)]
    element = typed[0] if typed and size % get_cell_size(typed[0]) == 0 else I8
    source, destination = (
        _build_sized_view(interpreter, op, f, element, size) for f in descriptors
    )
    if typed and 0 not in source.sizes:
        copy_buffer(interpreter, op, source, replace(destination, sizes=source.sizes))
    return []


@register_library_function("abort", "->")
def call_abort(interpreter: Interpreter, op: Op) -> list[Value]:
    raise UndefinedBehavior("abort is called", op_name=op.name)


def _print_text(text: str, interpreter: Interpreter, op: Op) -> list[Value]:
    interpreter.printed.append(make_text_effect(text, interpreter.trials))
    return []


def _print_number(element: Type, interpreter: Interpreter, op: Op, value: Value) -> list[Value]:
    value = from_bits(value, element) if op.sig.ins[0].is_int else value
    interpreter.printed += make_text_effect(PLACEHOLDER, interpreter.trials), (value, element)
    return []


@register_library_function("printString puts", "ptr ->")
def call_print_string(interpreter: Interpreter, op: Op, pointer: Value) -> list[Value]:
    """The text is escaped as in a string attribute, apart from line breaks."""
    allocation, offset, _ = find_allocation(interpreter, op, pointer)
    if (
        allocation is None
        or allocation.storage is not Storage.CONSTANT
        or not isinstance(offset, int)
    ):
        raise Unsupported("printing a string that is not a constant")
    lanes = load_lanes(interpreter, op, pointer, I8, max(1, count_bytes(allocation) - offset))
    raw = lanes.data[:, 0].astype(np.uint8).tobytes().partition(b"\0")[0]
    text = "".join(map(_escape_byte, raw)) + "\n" * (op.sig.attrs["callee"] == "puts")
    return _print_text(text, interpreter, op)


def _escape_byte(byte: int) -> str:
    character = chr(byte)
    if character in "\\{}":
        return 2 * character
    return character if (32 <= byte < 127 and character != '"') or byte == 10 else f"\\{byte:02X}"


def _call_libm(name: str, interpreter: Interpreter, op: Op, *operands: Value) -> list[Value]:
    return [run_twin(interpreter, make_twin(name, op.sig.ins, op.sig.outs), *operands)]


for _name, _text in PUNCTUATION.items():
    register_library_function(f"print{_name.title()}", "->")(partial(_print_text, _text))
for _element in (F16, BF16, F32, F64):
    _passed = make_integer_type(16) if _element.width == 16 else _element
    register_library_function(f"print{_element.text.upper()}", f"{_passed} ->")(
        partial(_print_number, _element)
    )
register_library_function("printI64 printU64", "i64 ->")(partial(_print_number, I64))


def _register_libm_function(name: str, twin: str, operand: str, result: str) -> None:
    """Register the `double` function `name` and its `float` variant, which compute the op `twin`.
    `operand` and `result` are format strings for types, given the float type."""
    operand_count = _OPERAND_COUNTS.get(name, 1)
    for suffix, element in (("f", F32), ("", F64)):
        types = f"{f'{operand} ' * operand_count}-> {result}".replace("{}", element.text)
        register_library_function(name + suffix, types)(partial(_call_libm, twin))


for _name in {*TRANSCENDENTAL, *_EXACT_FUNCTIONS.split()} - {"powf"}:
    _register_libm_function(_name, f"math.{_name}", "{}", "{}")
for _name in ("pow", "sqrt", "exp", "log", "sin", "cos", "tan", "tanh"):
    _register_libm_function(f"c{_name}", f"complex.{_name}", "complex<{}>", "complex<{}>")
_register_libm_function("pow", "math.powf", "{}", "{}")
_register_libm_function("fabs", "math.absf", "{}", "{}")
_register_libm_function("conj", "complex.conj", "complex<{}>", "complex<{}>")
_register_libm_function("cabs", "complex.abs", "complex<{}>", "{}")
_register_libm_function("carg", "complex.angle", "complex<{}>", "{}")
