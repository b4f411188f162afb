"""The builder for programs on buffers.

It knows the run-time sizes of each buffer, the allocations that it may refer to, and the range of
each loop counter, so that accesses are in bounds and parallel loops are free of races.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from ..reference.ir.affine import Expr
from ..reference.ir.memref_types import MemRefType, parse_memref_type
from ..reference.ir.ops import Op, Region
from ..reference.ir.types import INDEX, Shape, Type
from . import constants
from .builder import Builder, GeneratorConfig, OpGenerator, SSAValue
from .choices import Choices

# By the rank of the buffers. Interpreting a program takes time in proportion to its iterations.
_MAX_EXTENTS = (3, 6, 3, 2)

_MAX_OPS_BEFORE_EXTRA_STATEMENT = 24

type Subscripts = tuple[Expr, ...]  # over the builder's counters (dims) and symbols


@dataclass(slots=True)
class MemoryConfig(GeneratorConfig):
    """The shape of a group of programs on buffers."""

    # Statements
    main_generators: Sequence[OpGenerator] = ()  # of the statements that the pipeline rewrites
    main_count_range: tuple[int, int] = (1, 2)
    extra_statement_probability: float = 0.3  # at each position, of one from `op_generators`
    max_depth: int = 3  # of nested regions
    affine_probability: float = 0.5  # that an access or a loop is of the `affine` dialect
    irregular_bound_probability: float = 0.25  # that a loop is not `0 to extent step 1`
    irregular_subscript_probability: float = 0.2  # that a subscript is not a counter plus offset
    is_stencil: bool = False  # dims exceed the loop extent, and subscripts have random offsets
    carried_value_probability: float = 0.1  # that a loop has a reduction
    has_independent_iterations: bool = False  # sequential loops must not carry dependences either

    # Buffers
    buffer_count: int = 3  # beyond this many, new buffers are rare
    fresh_store_probability: float = 0.0  # that a store in a loop is to a new buffer
    local_probability: float = 0.25  # that a new buffer is allocated, rather than an argument
    temporary_probability: float = 0.0  # that a nested block starts with an allocation
    max_unrolled_initialization: int = 2  # in elements; larger allocations are filled
    heap_probability: float = 0.6  # that an allocation is not on the stack
    free_probability: float = 0.4  # that a heap allocation is freed at the end of its block
    view_probability: float = 0.05  # that an access is through a new view
    strided_probability: float = 0.05  # that an argument has a strided layout
    layout_map_probability: float = 0.0  # that a new buffer has an affine layout map
    return_probability: float = 0.15  # that a function also returns buffers


@dataclass(slots=True, eq=False)
class Buffer:
    """A memref value and what is known about it at run time."""

    value: SSAValue
    sizes: Shape
    allocations: frozenset[str]  # the names of the allocations that it may refer to
    depth: int  # the number of regions around its definition
    is_writable: bool = True
    is_local: bool = False  # it may be deallocated when the function returns
    needs_free: bool = False  # its block ends with a `memref.dealloc` of it
    base_size: int = 0  # the element count of its allocation, if that is known and contiguous
    # Inside a parallel loop that writes the buffer: the one element that an iteration may access.
    owned_element: Subscripts | None = None

    @property
    def type(self) -> MemRefType:
        return parse_memref_type(self.value.type)


@dataclass(slots=True, frozen=True)
class IndexVariable:
    """A loop counter or a symbol, whose value is in [`low`, `high`]."""

    value: SSAValue
    low: int
    high: int
    is_affine: bool = True  # it is a valid operand of an affine access


class MemoryBuilder(Builder):
    """Builds one function on buffers of one `element` type.

    Most loops have `extent` iterations, and most dims are at least that large. `buffers`,
    `counters` and `symbols` are those in scope; `accesses` is the history of subscripts.
    """

    config: MemoryConfig

    def __init__(self, choices: Choices, config: MemoryConfig) -> None:
        super().__init__(choices, config)
        self.ranks = (None,)
        self.element = self.pick_element_type()
        self.buffer_rank = self.pick(config.ranks) or 0
        self.extent = min(self.pick(config.dim_sizes), _MAX_EXTENTS[self.buffer_rank])
        self.buffers: list[Buffer] = []
        self.counters: list[IndexVariable] = []
        self.symbols: list[IndexVariable] = []
        self.accesses: list[tuple[Buffer, Subscripts]] = []
        self.index_values: dict[Expr, SSAValue] = {}
        # The depth of the innermost parallel loop's body. It may write only buffers that it has
        # allocated, and owned elements.
        self.parallel_depth = 0
        self._entry_ops: list[Op] = self.ops
        self._index_constants: dict[int, SSAValue] = {}

    @contextmanager
    def open_region(self, types: Sequence[Type] = ()) -> Iterator[tuple[Region, list[SSAValue]]]:
        """Also restore the counters, and drop the buffers that are defined in the region."""
        saved_state = self.counters, self.index_values, self.parallel_depth
        self.counters, self.index_values = list(self.counters), dict(self.index_values)
        with super().open_region(types) as opened:
            yield opened
        self.counters, self.index_values, self.parallel_depth = saved_state
        self.buffers = [buffer for buffer in self.buffers if buffer.depth <= self.depth]

    @contextmanager
    def insert_at_top_level(self) -> Iterator[None]:
        """Emit into the function's entry block, before the outermost open region's op."""
        saved_state = self.ops, self.pool, self.depth, self.counters, self.index_values
        self.ops, self.depth, self.counters, self.index_values = self._entry_ops, 0, [], {}
        self.pool = [value for value in self.arguments if value.type.is_scalar]
        nested_buffers = [buffer for buffer in self.buffers if buffer.depth]
        self.buffers = [buffer for buffer in self.buffers if not buffer.depth]
        parallel_depth, self.parallel_depth = self.parallel_depth, 0
        yield
        self.buffers, self.parallel_depth = self.buffers + nested_buffers, parallel_depth
        self.ops, self.pool, self.depth, self.counters, self.index_values = saved_state

    def get_index_constant(self, number: int) -> SSAValue:
        """Return the constant `number`, defined once at the function's start."""
        if number not in self._index_constants:
            op = Op(constants.NUMBER[INDEX, number], [f"%c{number}".replace("-", "_")])
            self._entry_ops.insert(0, op)
            self._index_constants[number] = SSAValue(op.results[0], INDEX, op)
        return self._index_constants[number]

    def create_mixed_list(
        self, numbers: Sequence[int], dynamic_probability: float
    ) -> tuple[list[int | None], list[SSAValue]]:
        """Return `numbers` with some replaced by None, and a constant operand for each of those."""
        entries = [None if self.draw_fraction() < dynamic_probability else n for n in numbers]
        pairs = zip(numbers, entries, strict=True)
        return entries, [self.get_index_constant(n) for n, entry in pairs if entry is None]

    def can_write(self, buffer: Buffer) -> bool:
        """Return whether the current block may write any element of `buffer`."""
        return buffer.is_writable and buffer.depth >= self.parallel_depth

    def can_open_region(self) -> bool:
        """Return whether another region would be within `max_depth`."""
        return self.depth < self.config.max_depth

    def get_max_nest_depth(self) -> int:
        """Return how many further loops may be nested here."""
        total_depth = 3 if self.extent <= 2 else 2
        return min(self.config.max_depth - self.depth, total_depth - len(self.counters))

    def add_alias(self, value: SSAValue, sizes: Shape, *sources: Buffer) -> Buffer:
        """Record and return `value` as a buffer of `sizes` that is part of one of `sources`."""
        buffer = Buffer(
            value,
            sizes,
            frozenset().union(*[source.allocations for source in sources]),
            self.depth,
            all(map(self.can_write, sources)),
            any(source.is_local for source in sources),
        )
        self.buffers.append(buffer)
        return buffer

    def add_view(self, value: SSAValue, sizes: Shape, source: Buffer) -> Buffer:
        """Record and return `value` as a buffer of `sizes` that is always part of `source`."""
        buffer = self.add_alias(value, sizes, source)
        buffer.base_size = source.base_size
        return buffer

    def free_buffers(self) -> None:
        """Emit the deallocations that end the current block."""
        for buffer in self.buffers:
            if buffer.needs_free and buffer.depth == self.depth:
                self.emit_variadic_op("memref.dealloc", [buffer.value])

    def generate_statement(self) -> None:
        """Run random op generators until one emits something."""
        self.generate_ops(1)

    def generate_extra_statements(self) -> None:
        """Generate up to two random statements, and fewer in nested regions."""
        probability = self.config.extra_statement_probability / (1 + self.depth / 2)
        for _ in range(2):
            if (
                self.draw_fraction() >= probability
                or self.name_count > _MAX_OPS_BEFORE_EXTRA_STATEMENT
            ):
                break
            self.generate_statement()
