"""A `main` in the LLVM dialect that calls a lowered model, and the bytes that it reads and writes.

`main` reads the weights and arguments from stdin, so that LLVM never compiles them. It writes one
marker byte, and then each output: a scalar's bytes, or a buffer's descriptor and the cells it spans.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from itertools import count
from math import prod

import numpy as np

from ....reference.errors import Unsupported
from ....reference.interpreter.run import Run
from ....reference.ir.attributes import TYPES
from ....reference.ir.memref_types import get_logical_type, is_memref, parse_memref_type
from ....reference.ir.ops import Op, collect_symbols
from ....reference.ir.printer import print_ops
from ....reference.ir.resources import RESOURCE_PREFIX
from ....reference.ir.types import Shape, Type
from ....reference.refinement.buffer_conventions import Slot, infer_conventions
from ....reference.refinement.buffer_layouts import Layout
from ....reference.refinement.fixed_inputs import SourceRun
from ....reference.refinement.native_run import NativeTarget
from ....reference.values.literals import LITERALS
from ....reference.values.value import Value
from ..jobs import WORD_BYTES, decode_cells, encode_cells, get_cell_bytes, require_native_type
from ..syscall_filter import SyscallFilter, build_syscall_filter

MAIN = "__difftest_main"

_DECLARATIONS = """llvm.func @read(i64, !llvm.ptr, i64) -> i64
llvm.func @write(i64, !llvm.ptr, i64) -> i64
llvm.func @_exit(i64)
"""
_FILTER_DECLARATIONS = """llvm.func @prctl(i64, i64, i64, i64, i64) -> i32
llvm.func @syscall(i64, i64, i64, !llvm.ptr) -> i64"""
_PR_SET_NO_NEW_PRIVS, _SET_MODE_FILTER, _ALL_THREADS = 38, 1, 1
_POINTER = "!llvm.ptr"
_INLINE_LITERAL = re.compile(r'dense<"0x(\$\w+)">')
_HIDDEN_LITERAL = re.compile(r"dense_resource<hidden(\$\w+)>")


def hide_literals(text: str) -> bytes:
    """Return `text` for a compiler, with a resource without data for each large constant."""
    return _INLINE_LITERAL.sub(r"dense_resource<hidden\1>", text).encode(errors="surrogateescape")


def _get_strides(shape: Shape) -> list[int]:
    return [prod(shape[axis + 1 :]) for axis in range(len(shape))]


def _format_scalar(element: Type) -> str:
    return element.text if element.is_float else f"i{element.width}"


def _format_descriptor(rank: int) -> str:
    return f"!llvm.struct<(ptr, ptr, i64{f', array<{rank} x i64>' * 2 * bool(rank)})>"


def _remove_prefixes(text: str) -> str:
    return text.replace("!llvm.", "")


class MainBuilder:
    """Builds the program that runs `target`, lowered to `module`, on the arguments of `runs`.

    The constructor raises `Unsupported` if the calling convention is unknown.
    """

    def __init__(self, target: NativeTarget, module: Op, runs: Sequence[SourceRun]) -> None:
        self._target, self._runs = target, runs
        self._parameter_types, self._result_types = target.builtin_type
        self._convention = infer_conventions(target.source_type, target.builtin_type)[0]
        self._lines: list[str] = []
        self._globals: list[str] = []
        self._inputs: list[bytes] = []
        self._numbers = count()
        self._function = collect_symbols(module)[target.name.rpartition("::")[2]]
        self._uses_bare_pointers = self._detect_bare_pointers()
        if (syscall_filter := build_syscall_filter()) is not None:
            self._emit_filter(syscall_filter)
        self._emit_transfer("write", self._emit_global(1), 1)
        code = print_ops(map(self._load_weights, module.body.ops))
        for each in runs:
            self._emit_call(each)
        self._lines.append(f"llvm.call @_exit({self._emit_integer(0)}) : (i64) -> ()")
        main = "\n".join([f"llvm.func @{MAIN}() {{", *self._lines, "llvm.return }"])
        self.text = "\n".join([code, _DECLARATIONS, *self._globals, main])

    @property
    def stdin(self) -> bytes:
        return b"".join(self._inputs)

    def _list_llvm_types(self, uses_bare_pointers: bool) -> tuple[list[str], list[str]]:
        parameters, results = [], []
        for type_ in self._parameter_types:
            rank = get_logical_type(type_).rank
            buffer = [_POINTER] if uses_bare_pointers else [_POINTER] * 2 + ["i64"] * (1 + 2 * rank)
            parameters += [_format_scalar(type_)] if type_.is_scalar else buffer
        for type_ in self._result_types:
            rank = get_logical_type(type_).rank
            descriptor = _POINTER if uses_bare_pointers else _format_descriptor(rank)
            results.append(_format_scalar(type_) if type_.is_scalar else descriptor)
        if len(results) > 1:
            results = [f"!llvm.struct<({_remove_prefixes(', '.join(results))})>"]
        return parameters, results

    def _detect_bare_pointers(self) -> bool:
        for uses_bare_pointers in (False, True):
            parameters, results = self._list_llvm_types(uses_bare_pointers)
            expected = f"func<{''.join(results) or 'void'} ({', '.join(parameters)})>"
            actual = self._function.sig.texts["function_type"]
            if _remove_prefixes(actual) == _remove_prefixes(expected):
                return uses_bare_pointers
        raise Unsupported("its calling convention is unknown")

    def _emit(self, text: str) -> str:
        self._lines.append(f"{(name := f'%m{next(self._numbers)}')} = {text}")
        return name

    def _emit_integer(self, number: int) -> str:
        return self._emit(f"llvm.mlir.constant({number} : i64) : i64")

    def _emit_global(self, byte_count: int) -> str:
        name = f"@{MAIN}_{len(self._globals)}"
        self._globals.append(
            f"llvm.mlir.global internal {name}() {{alignment = 128}} : !llvm.array<{byte_count} x i8>"
        )
        return self._emit(f"llvm.mlir.addressof {name} : {_POINTER}")

    def _emit_transfer(self, function: str, pointer: str, size: int | str) -> None:
        """Call `read` on stdin or `write` on stdout. Both are regular files, so nothing is short."""
        stream = self._emit_integer(int(function == "write"))
        size = self._emit_integer(size) if isinstance(size, int) else size
        self._emit(
            f"llvm.call @{function}({stream}, {pointer}, {size}) : (i64, {_POINTER}, i64) -> i64"
        )

    def _emit_read(self, pointer: str, data: bytes) -> None:
        self._inputs.append(data)
        self._emit_transfer("read", pointer, len(data))

    def _emit_filter(self, syscall_filter: SyscallFilter) -> None:
        number, instructions = syscall_filter
        self._globals.append(_FILTER_DECLARATIONS)
        code, header = self._emit_global(sum(map(len, instructions))), self._emit_global(16)
        self._emit_read(code, b"".join(instructions))
        self._emit_read(header, np.uint64(len(instructions)).tobytes())
        field = self._emit(f"llvm.getelementptr {header}[1] : ({_POINTER}) -> {_POINTER}, i64")
        self._lines.append(f"llvm.store {code}, {field} : {_POINTER}, {_POINTER}")
        operands = ", ".join(map(self._emit_integer, (_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)))
        self._emit(f"llvm.call @prctl({operands}) : (i64, i64, i64, i64, i64) -> i32")
        operands = ", ".join(map(self._emit_integer, (number, _SET_MODE_FILTER, _ALL_THREADS)))
        self._emit(f"llvm.call @syscall({operands}, {header}) : (i64, i64, i64, {_POINTER}) -> i64")

    def _load_weights(self, op: Op) -> Op:
        """Return `op`, or if its value is a resource, a global that `main` fills."""
        value = op.sig.texts.get("value", "")
        if not value.startswith(RESOURCE_PREFIX):
            return op
        element = TYPES[value.rpartition(" : ")[2]].element
        lanes = LITERALS[_HIDDEN_LITERAL.sub(r'dense<"0x\1">', value)]
        address = self._emit(f"llvm.mlir.addressof @{op.sig.texts['sym_name']} : {_POINTER}")
        self._emit_read(address, encode_cells(lanes, element).tobytes())
        sig = op.sig.replace_attributes(
            value=None, constant=None, linkage="#llvm.linkage<internal>"
        )
        return replace(op, sig=sig)

    def _require_contiguous(self, slot: Slot, type_: Type, source_type: Type, shape: Shape) -> None:
        element = get_logical_type(type_).element
        require_native_type(element, shape)
        layout = parse_memref_type(type_).layout if is_memref(type_) else None
        actual_fields = (layout.offset, *layout.strides) if layout and slot.is_parameter else ()
        fields = zip(actual_fields, (0, *_get_strides(shape)), strict=False)
        if (
            type_.kind == "vector"
            or (slot.layout is not None and type(slot.layout) is not Layout)
            or (slot.layout is not None and slot.layout.vector_rank)
            or element.width != get_logical_type(source_type).width
            or any(actual not in (None, contiguous) for actual, contiguous in fields)
        ):
            raise Unsupported(f"a value of type {type_} cannot be passed")

    def _emit_argument(self, type_: Type, value: Value) -> tuple[list[str], str]:
        """Return the operands that pass `value` as `type_`, and the address of its cells."""
        data = encode_cells(value.data, get_logical_type(type_).element).tobytes()
        self._emit_read(pointer := self._emit_global(len(data)), data)
        if type_.is_scalar:
            load = f"llvm.load {pointer} : {_POINTER} -> {_format_scalar(type_)}"
            return [self._emit(load)], pointer
        if self._uses_bare_pointers:
            return [pointer], pointer
        fields = (0, *value.shape, *_get_strides(value.shape))
        return [pointer, pointer, *map(self._emit_integer, fields)], pointer

    def _list_outputs(self, run: SourceRun) -> Iterator[tuple[Slot, Type, Shape]]:
        """Yield the slot, type and expected shape of each result, then of each memref argument."""
        source_parameters, source_results = self._target.source_type
        arguments = zip(self._convention.arguments, source_parameters, strict=True)
        slots = [*zip(self._convention.results, source_results, strict=True)]
        slots += [(slot, type_) for slot, type_ in arguments if is_memref(type_)]
        if len(slots) != len(run.run.values):
            raise Unsupported("it prints, calls an external function or changes a global")
        for (slot, source_type), value in zip(slots, run.run.values, strict=True):
            type_ = self._target.builtin_type[not slot.is_parameter][slot.position]
            self._require_contiguous(slot, type_, source_type, value.shape)
            yield slot, type_, value.shape

    def _emit_call(self, run: SourceRun) -> None:
        values, outputs = list(run.arguments), list(self._list_outputs(run))
        for slot, value in zip(self._convention.arguments, values, strict=True):
            source_type = self._target.source_type[0][slot.position]
            type_ = self._parameter_types[slot.position]
            self._require_contiguous(slot, type_, source_type, value.shape)
        for (slot, *_), expected in zip(outputs, run.run.values, strict=True):
            if slot.is_parameter and slot.position == len(values):
                values.append(Value(np.full_like(expected.data, 1)))
        passed = [*map(self._emit_argument, self._parameter_types, values, strict=True)]
        operands = ", ".join(operand for operands, _ in passed for operand in operands)
        parameters, results = self._list_llvm_types(self._uses_bare_pointers)
        call = (
            f"llvm.call @{self._function.sig.texts['sym_name']}({operands})"
            f" : ({', '.join(parameters)}) -> ({''.join(results)})"
        )
        if results:
            returned = self._emit(call)
        else:
            self._lines.append(call)
        for slot, type_, shape in outputs:
            if slot.is_parameter:
                result = passed[slot.position][1]
            elif len(self._result_types) > 1:
                result = self._emit(f"llvm.extractvalue {returned}[{slot.position}] : {results[0]}")
            else:
                result = returned
            self._emit_output(slot, type_, shape, result)

    def _has_descriptor(self, slot: Slot, type_: Type) -> bool:
        return not (slot.is_parameter or self._uses_bare_pointers or type_.is_scalar)

    def _emit_spill(self, value: str, type_text: str, byte_count: int) -> None:
        pointer = self._emit_global(byte_count)
        self._lines.append(f"llvm.store {value}, {pointer} : {type_text}, {_POINTER}")
        self._emit_transfer("write", pointer, byte_count)

    def _emit_output(self, slot: Slot, type_: Type, shape: Shape, result: str) -> None:
        cell_bytes, rank = get_cell_bytes(get_logical_type(type_).element), len(shape)
        if type_.is_scalar:
            return self._emit_spill(result, _format_scalar(type_), cell_bytes)
        if not self._has_descriptor(slot, type_):
            return self._emit_transfer("write", result, prod(shape) * cell_bytes)
        struct = _format_descriptor(rank)
        self._emit_spill(result, struct, (3 + 2 * rank) * WORD_BYTES)

        def emit_field(*position: int) -> str:
            return self._emit(f"llvm.extractvalue {result}{list(position)} : {struct}")

        def emit_binary(name: str, left: str, right: str) -> str:
            return self._emit(f"llvm.{name} {left}, {right} : i64")

        cell_count = one = self._emit_integer(1)
        for axis in range(rank):
            last = emit_binary("sub", emit_field(3, axis), one)
            cell_count = emit_binary(
                "add", cell_count, emit_binary("mul", last, emit_field(4, axis))
            )
        first = self._emit(
            f"llvm.getelementptr {emit_field(1)}[{emit_field(2)}]"
            f" : ({_POINTER}, i64) -> {_POINTER}, i{8 * cell_bytes}"
        )
        size = emit_binary("mul", cell_count, self._emit_integer(cell_bytes))
        return self._emit_transfer("write", first, size)

    def decode_runs(self, output: bytes) -> list[Run]:
        """Return the runs in `output`, what `main` has written.

        Raises `Unsupported` if a descriptor does not describe the bytes after it.
        """
        stream, runs = BytesIO(output[1:]), []
        for each in self._runs:
            try:
                values = [self._decode_output(stream, *entry) for entry in self._list_outputs(each)]
            except ValueError:
                raise Unsupported("it returns a buffer that cannot be read") from None
            runs.append(Run(values, each.run.types, labels=each.run.labels))
        return runs

    def _decode_output(self, stream: BytesIO, slot: Slot, type_: Type, shape: Shape) -> Value:
        element, rank = get_logical_type(type_).element, len(shape)
        cell_bytes, strides = get_cell_bytes(element), _get_strides(shape)
        if self._has_descriptor(slot, type_):
            fields = np.frombuffer(stream.read((3 + 2 * rank) * WORD_BYTES), np.int64).tolist()
            shape, strides = tuple(fields[3 : 3 + rank]), fields[3 + rank :]
        cell_count = 1 + sum((n - 1) * stride for n, stride in zip(shape, strides, strict=True))
        data = stream.read(min(max(0, cell_count * cell_bytes), len(stream.getbuffer())))
        byte_strides = [stride * cell_bytes for stride in strides]
        cells = np.ndarray(shape, f"<u{cell_bytes}", data, strides=byte_strides)
        return Value(decode_cells(cells[..., None], element))
