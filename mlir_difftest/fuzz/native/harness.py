"""Builds the MLIR function that reads a program's arguments from a frame and writes its results."""

from itertools import count, product
from math import prod

from ...reference.errors import Unsupported
from ...reference.ir.memref_types import parse_memref_type
from ...reference.ir.types import DYNAMIC, F64, I64, INDEX, Shape, Type
from .jobs import Job, Slot

ENTRY_POINT = "__harness"
_FRAME = "%frame"


class _HarnessWriter:
    """Accumulates ops in custom form. Each `emit_` method returns the name of its result."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.value_numbers = count()

    def emit_value(self, text: str) -> str:
        name = f"%w{next(self.value_numbers)}"
        self.lines.append(f"{name} = {text}")
        return name

    def emit_index(self, number: int) -> str:
        return self.emit_value(f"arith.constant {number} : index")

    def emit_address(self, base: str, offset: int | str) -> str:
        if isinstance(offset, int):
            return self.emit_value(
                f"llvm.getelementptr {base}[{offset}] : (!llvm.ptr) -> !llvm.ptr, i64"
            )
        word_offset = self.emit_value(f"arith.index_cast {offset} : index to i64")
        return self.emit_value(
            f"llvm.getelementptr {base}[{word_offset}] : (!llvm.ptr, i64) -> !llvm.ptr, i64"
        )

    def emit_conversion(self, value: str, source: Type, target: Type) -> str:
        if source is target:
            return value
        if INDEX in (source.element, target.element):
            name = "index_cast"
        elif source.width < target.width:
            name = "extf" if source.is_float else "extsi"
        else:
            name = "truncf" if source.is_float else "trunci"
        return self.emit_value(f"arith.{name} {value} : {source} to {target}")

    def emit_load(self, pointer: str, type_: Type) -> str:
        word_type = _widen_type(type_)
        return self.emit_conversion(
            self.emit_value(f"llvm.load {pointer} {{alignment = 8}} : !llvm.ptr -> {word_type}"),
            word_type,
            type_,
        )

    def emit_store(self, pointer: str, value: str, type_: Type) -> None:
        word_type = _widen_type(type_)
        word = self.emit_conversion(value, type_, word_type)
        self.lines.append(
            f"llvm.store {word}, {pointer} {{alignment = 8}} : {word_type}, !llvm.ptr"
        )

    def _emit_buffer(self, slot: Slot) -> str:
        """The memref for the descriptor and bytes of `slot`."""
        parsed = parse_memref_type(slot.type)
        space, data = (
            parsed.memory_space.partition(" ")[0],
            self.emit_address(_FRAME, slot.data_start),
        )
        pointer = f"!llvm.ptr<{space}>" if space else "!llvm.ptr"
        if space:
            data = self.emit_value(f"llvm.addrspacecast {data} : !llvm.ptr to {pointer}")
        arrays = [f"array<{len(parsed.shape)} x i64>"] * 2 if parsed.shape else []
        struct = f"!llvm.struct<({', '.join([pointer, pointer, 'i64', *arrays])})>"
        address = self.emit_address(_FRAME, slot.start)
        descriptor = self.emit_value(f"llvm.load {address} : !llvm.ptr -> {struct}")
        for field in (0, 1):
            descriptor = self.emit_value(
                f"llvm.insertvalue {data}, {descriptor}[{field}] : {struct}"
            )
        return self.emit_value(
            f"builtin.unrealized_conversion_cast {descriptor} : {struct} to {slot.type}"
        )

    def read_slot(self, slot: Slot) -> str:
        if slot.view is not None:
            return self._emit_buffer(slot)
        return self._read_value(self.emit_address(_FRAME, slot.start), slot.type, slot.shape)

    def write_slot(self, slot: Slot, value: str, type_: Type) -> None:
        if slot.view is not None:
            self.lines.append(
                f"memref.copy {value}, {self._emit_buffer(slot)} : {type_} to {slot.type}"
            )
        else:
            self._write_value(self.emit_address(_FRAME, slot.start), value, type_, slot.shape)

    def _read_value(self, base: str, type_: Type, shape: Shape) -> str:
        if type_.kind == "tensor":
            return self._read_tensor(base, type_, shape)
        if type_.rank == 1 or type_.is_scalar:
            return self.emit_load(base, type_)
        if not type_.rank:
            return self.emit_value(
                f"vector.broadcast {self.emit_load(base, type_.element)} : {type_.element} to {type_}"
            )
        row_type, result = (
            type_.with_shape(type_.shape[-1:]),
            self.emit_value(f"ub.poison : {type_}"),
        )
        for number, indices in enumerate(product(*map(range, shape[:-1]))):
            row_value = self.emit_load(self.emit_address(base, number * shape[-1]), row_type)
            result = self.emit_value(
                f"vector.insert {row_value}, {result}{list(indices)} : {row_type} into {type_}"
            )
        return result

    def _read_tensor(self, base: str, type_: Type, shape: Shape) -> str:
        if not shape:
            return self.emit_value(
                f"tensor.from_elements {self.emit_load(base, type_.element)} : {type_}"
            )
        sizes = ", ".join(
            self.emit_index(size)
            for size, static_size in zip(shape, type_.shape, strict=True)
            if static_size == DYNAMIC
        )
        result = self.emit_value(f"tensor.generate {sizes} {{")
        indices = [f"{result}_{axis}" for axis in range(len(shape))]
        self.lines.append(f"^bb0({', '.join(f'{name}: index' for name in indices)}):")
        offset = indices[0]
        for name, size in zip(indices[1:], shape[1:], strict=True):
            scaled = self.emit_value(f"arith.muli {offset}, {self.emit_index(size)} : index")
            offset = self.emit_value(f"arith.addi {scaled}, {name} : index")
        lane = self.emit_load(self.emit_address(base, offset), type_.element)
        self.lines += [f"tensor.yield {lane} : {type_.element}", f"}} : {type_}"]
        return result

    def _write_value(self, base: str, value: str, type_: Type, shape: Shape) -> None:
        if type_.kind == "tensor":
            self._write_tensor(base, value, type_, shape)
        elif type_.rank == 1 or type_.is_scalar:
            self.emit_store(base, value, type_)
        else:
            row_type = type_.with_shape(type_.shape[-1:]) if shape else type_.element
            for number, indices in enumerate(product(*map(range, shape[:-1]))):
                row_value = self.emit_value(
                    f"vector.extract {value}{list(indices)} : {row_type} from {type_}"
                )
                self.emit_store(
                    self.emit_address(base, number * prod(shape[-1:])), row_value, row_type
                )

    def _open_loop(self, trip_count: str) -> str:
        bounds, name = (self.emit_index(0), self.emit_index(1)), f"%w{next(self.value_numbers)}"
        self.lines.append(f"scf.for {name} = {bounds[0]} to {trip_count} step {bounds[1]} {{")
        return name

    def _write_tensor(self, base: str, value: str, type_: Type, shape: Shape) -> None:
        quotient = offset = self._open_loop(self.emit_index(prod(shape)))
        indices = []
        for size in map(self.emit_index, reversed(shape)):
            indices.append(self.emit_value(f"arith.remui {quotient}, {size} : index"))
            quotient = self.emit_value(f"arith.divui {quotient}, {size} : index")
        lane = self.emit_value(f"tensor.extract {value}[{', '.join(indices[::-1])}] : {type_}")
        self.emit_store(self.emit_address(base, offset), lane, type_.element)
        self.lines.append("}")


def _widen_type(type_: Type) -> Type:
    return type_.with_element(F64 if type_.is_float else I64)


def build_harness(job: Job) -> str:
    """The text of `ENTRY_POINT`, which calls the function of `job` on one frame, and then restores
    the globals. Raises `Unsupported` if the job has no output, or a type cannot be passed."""
    frame, writer = job.frame, _HarnessWriter()
    if not frame.outputs:
        raise Unsupported("a function without results")
    buffers = {
        name: writer.emit_value(f'memref.get_global @"{name}" : {type_}')
        for name, type_ in job.mutable_globals.items()
    }
    for name, (before, _) in frame.globals.items():
        writer.write_slot(before, buffers[name], before.type)
    arguments, sig = ", ".join(map(writer.read_slot, frame.arguments)), job.function.sig
    results = f"%r:{len(frame.results)} = " if frame.results else ""
    callee, type_text = sig.texts["sym_name"], sig.texts["function_type"]
    writer.lines.append(f"{results}func.call @{callee}({arguments}) : {type_text}")
    for index, type_ in enumerate(sig.attrs["function_type"][1]):
        writer.write_slot(frame.results[index], f"%r#{index}", type_)
    for name, (before, after) in frame.globals.items():
        writer.write_slot(after, buffers[name], after.type)
        saved = writer.read_slot(before)
        writer.lines.append(
            f"memref.copy {saved}, {buffers[name]} : {before.type} to {before.type}"
        )
    header = f"func.func @{ENTRY_POINT}({_FRAME}: !llvm.ptr) {{"
    return "\n".join([header, *writer.lines, "return", "}", ""])
