"""The typed program builder.

Op generators request values by type and emit ops. Only values in scope are returned, so
dominance holds by construction.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from ..reference.ir.attributes import OPERAND
from ..reference.ir.ops import (
    SIGNATURES,
    Block,
    Op,
    Region,
    Signature,
    make_function,
    make_result_names,
)
from ..reference.ir.types import DYNAMIC, F32, I32, INDEX, VSCALE, Shape, Type, make_shaped_type
from . import constants
from .choices import Choices

MAX_LANES = 72
_MAX_RARE_PROBABILITY = 0.15
type OpGenerator = Callable[[Any], Any]  # takes a `Builder`, or the subclass that it needs
_get_type = attrgetter("type")


@dataclass(slots=True)
class GeneratorConfig:
    """The types, ops and probabilities that a group of programs is generated from.

    With few types and op generators, ops that a rewrite pattern matches are more often adjacent.
    """

    features: frozenset[str]  # of the compiler
    op_generators: Sequence[OpGenerator] = ()  # each repeated according to its weight
    excluded_ops: frozenset[str] = frozenset()  # ops that the pipeline cannot process
    op_count_range: tuple[int, int] = (6, 10)
    # Multiplies small probabilities, so that several rare cases occur in one program.
    rare_case_multiplier: float = 1

    # Types
    integer_types: Sequence[Type] = (I32,)
    float_types: Sequence[Type] = (F32,)
    float_probability: float = 0.3
    container_kind: str = "vector"
    ranks: Sequence[int | None] = (None,)  # None is a scalar
    dim_sizes: Sequence[int] = (1, 2, 3, 4)
    dynamic_shape_probability: float = 0.0  # that a program has scalable or dynamic dims
    has_tensor_encoding: bool = False
    shapes_per_rank: int = 3
    shape_cache: dict[tuple[int, bool, int], Shape] = field(default_factory=dict)

    # New values
    constant_probability: float = 0.35
    extreme_splat_probability: float = 0.0  # that a splat is at an end of its type's range
    poison_probability: float = 0.004

    # Variants of ops
    flag_probability: float = 0.1  # of overflow, fastmath, exact and rounding mode flags
    fastmath_flags: Sequence[str] = ()  # if not empty, the only ones to use
    mask_probability: float = 0.2  # that a maskable op is inside a `vector.mask`
    complex_index_probability: float = 0.12  # that an indexing map is not a projection
    semi_affine_probability: float = 0.04  # that an affine factor or divisor is a symbol
    narrow_counter_probability: float = 0.0  # that a loop counter is an `i4`
    loop_invariant_probability: float = 0.0  # that a term in a loop body is invariant
    tile_bound_probability: float = 0.08  # that a loop's upper bound is an `affine.min`
    opaque_parameter_probability: float = 0.0  # that a `tosa` parameter is not a direct constant
    allow_softmax: bool = False  # whether to emit `linalg.softmax`


class SSAValue:
    """A named value of the program under construction. `op` is None for a block argument."""

    __slots__ = ("is_used", "name", "op", "type")

    def __init__(self, name: str, type_: Type, op: Op | None = None) -> None:
        self.name = name
        self.type = type_
        self.op = op
        self.is_used = op is None


@dataclass
class TransformTarget:
    """The structured op that a transform script applies to, and the sizes of its loops."""

    op: Op
    sizes: list[int]


@dataclass(slots=True)
class ProgramContext:
    """The state of one program that op generators share with each other and with its script."""

    loop_sizes: Sequence[int] | None = None  # of the enclosing op, if `linalg.index` is allowed
    captured_value: SSAValue | None = None  # an outer scalar for a structured op's body to use
    is_pure: bool = False  # loop bodies must have no side effects
    is_callee: bool = False  # another generated function calls this one
    extension_probability: float = 0.1  # that a contraction's operand is an extended value
    target: TransformTarget | None = None  # the last structured op outside any region
    loop_extents: Sequence[int] = ()  # of the pad, pack or unpack that the script tiles
    vector_sizes: Sequence[int] = ()  # with which the script vectorizes such an op


class Builder(Choices):
    """Builds one function according to `config`, with random decisions from `choices`.

    `pool` holds the values in scope, oldest first. `ops` is the current block, and `depth` the
    number of open regions. `global_ops` precede the function in its module.
    """

    __slots__ = (
        "arguments", "config", "context", "depth", "global_ops", "has_dynamic_shapes",
        "name_count", "ops", "pool", "ranks",
    )  # fmt: skip

    def __init__(self, choices: Choices, config: GeneratorConfig) -> None:
        self.draw_fraction = choices.draw_fraction
        self.config = config
        self.ranks = config.ranks
        self.has_dynamic_shapes = self.draw_bool(config.dynamic_shape_probability)
        self.arguments: list[SSAValue] = []
        self.pool: list[SSAValue] = []
        self.ops: list[Op] = []
        self.global_ops: list[Op] = []
        self.context = ProgramContext()
        self.name_count = 0
        self.depth = 0

    def draw_bool(self, probability: float) -> bool:
        """Return True with `probability`, scaled by `rare_case_multiplier` if it is small."""
        if probability <= _MAX_RARE_PROBABILITY:
            probability *= self.config.rare_case_multiplier
        return self.draw_fraction() >= 1 - probability

    # Types

    def pick_element_type(self, is_float: bool | None = None) -> Type:
        """Return a float type if `is_float`, an integer type if not, and either for None."""
        if is_float is None:
            is_float = self.draw_fraction() > 1 - self.config.float_probability
        return self.pick(self.config.float_types if is_float else self.config.integer_types)

    def pick_dim_size(self) -> int:
        """Return a size, which may be scalable or dynamic if `has_dynamic_shapes` is set."""
        size = self.pick(self.config.dim_sizes)
        if self.has_dynamic_shapes and self.draw_bool(0.35):
            return size * VSCALE if self.config.container_kind == "vector" else DYNAMIC
        return size

    def pick_shape(self, rank: int) -> Shape:
        """Return one of the configuration's few shapes of `rank`, so that types recur."""
        key = rank, self.has_dynamic_shapes, self.draw_below(self.config.shapes_per_rank)
        if key not in self.config.shape_cache:
            shape = [self.pick_dim_size() for _ in range(rank)]
            for axis in range(rank):
                if not fits_lane_limit(shape):
                    shape[axis] = 1
            self.config.shape_cache[key] = tuple(shape)
        return self.config.shape_cache[key]

    def pick_shaped_type(
        self, rank: int | None = None, element: Type | None = None, min_rank: int = 0
    ) -> Type:
        """Return a vector or tensor type. `rank` and `element` are random unless given."""
        if rank is None:
            rank = self.pick(self.ranks)
        shape = self.pick_shape(max(min_rank, 1 if rank is None else rank))
        return make_shaped_type(
            self.config.container_kind, shape, element or self.pick_element_type()
        )

    def pick_type(self, element: Type) -> Type:
        """Return `element`, or a vector or tensor of it, according to `ranks`."""
        rank = self.pick(self.ranks)
        return element if rank is None else self.pick_shaped_type(rank, element)

    # Values

    def add_argument(self, type_: Type) -> SSAValue:
        """Append an argument of `type_` to the function."""
        value = SSAValue(f"%a{len(self.arguments)}", type_)
        self.arguments.append(value)
        self.pool.append(value)
        return value

    def emit_number(self, number: float, type_: Type = INDEX) -> SSAValue:
        """Emit a constant of `type_` with `number` in every lane."""
        return self.emit_signature(constants.NUMBER[type_, number], ())

    def create_mixed_entry(
        self, number: int, operands: list[SSAValue], dynamic_probability: float
    ) -> int:
        """Return `number` as an entry of a list that mixes static and dynamic values.

        With `dynamic_probability`, append a constant to `operands` and return `OPERAND` instead.
        Rarely that operand is poison, an argument, or a number that is invalid as a static entry.
        """
        if not self.draw_bool(dynamic_probability):
            return number
        if self.draw_bool(0.95):
            operands.append(self.emit_number(number))
        elif self.draw_bool(0.5):
            operands.append(self.pick((self.emit_poison, self.add_argument))(INDEX))
        else:
            operands.append(self.emit_number(self.pick((0, -1, OPERAND))))
        return OPERAND

    def emit_poison(self, type_: Type) -> SSAValue:
        """Emit a `ub.poison` of `type_`."""
        return self.emit_op("ub.poison", (), type_, "value = #ub.poison")

    def emit_constant(self, type_: Type) -> SSAValue:
        """Emit a random constant of `type_`. For a type without constants, add an argument."""
        if type_.dynamic or type_.kind == "opaque":
            return self.add_argument(type_)
        if type_.lanes > 1 and not type_.scalable and self.draw_bool(0.55):
            table = constants.SPARSE if self.draw_bool(0.03) else constants.DENSE
            return self.emit_signature(table[type_, self.draw_below(constants.DENSE_COUNT)], ())
        return self.emit_signature(self.pick_splat(type_), ())

    def pick_splat(self, type_: Type, skew: int = 2) -> Signature:
        """Return a splat constant of `type_`. A higher `skew` favors simple numbers such as 0."""
        extreme_probability = self.config.extreme_splat_probability
        if extreme_probability and self.draw_bool(extreme_probability):
            return constants.SPLAT[type_, self.pick(constants.find_extreme_variants(type_.element))]
        return constants.SPLAT[type_, int(self.draw_fraction() ** skew * constants.SPLAT_COUNT)]

    def create_value(self, type_: Type) -> SSAValue:
        """Return a new argument, constant, broadcast scalar or, rarely, poison of `type_`."""
        random_fraction, config = self.draw_fraction(), self.config
        argument_probability = 1 - config.constant_probability - config.poison_probability
        if type_.dynamic or random_fraction < argument_probability:
            if type_.kind == "vector" and 0.02 < random_fraction < 0.1:
                return self.emit_op("vector.broadcast", [self.pick_value(type_.element)], type_)
            return self.add_argument(type_)
        if random_fraction < 1 - config.poison_probability:
            return self.emit_constant(type_)
        return self.emit_poison(type_)

    def pick_value(self, type_: Type, reuse_probability: float = 0.6) -> SSAValue:
        """Return a value of exactly `type_`: with `reuse_probability`, one in scope if any."""
        if self.draw_fraction() < reuse_probability:
            candidates = [v for v in self.pool if v.type is type_]
            if candidates:
                return candidates[-1 - int(self.draw_fraction() * len(candidates))]
        return self.create_value(type_)

    def find_recent_value(self, predicate: Callable[[Type], Any]) -> SSAValue | None:
        """Return one of the last three values whose type satisfies `predicate`, or sometimes None.

        It is usually the last one, so that ops form chains.
        """
        random_fraction = self.draw_fraction()
        if random_fraction < 0.94:
            skip_count = 0 if random_fraction < 0.76 else 1 if random_fraction < 0.88 else 2
            for value in reversed(self.pool):
                if predicate(value.type):
                    if not skip_count:
                        return value
                    skip_count -= 1
        return None

    def pick_second_operand(self, first: SSAValue) -> SSAValue:
        """Return a value with the type of `first`.

        Sometimes it is the result of an op like the one that defines `first`, or an operand of
        that op, since many rewrite patterns match such pairs.
        """
        op, random_fraction = first.op, self.draw_fraction()
        if op is not None and op.operands and random_fraction > 0.7:
            should_clone_op = (
                random_fraction > 0.82
                and len(op.results) == 1
                and not (op.regions or first.type.dynamic)
                and all(t.lanes and not t.unranked for t in op.sig.ins)
                and (INDEX not in op.sig.ins or first.type is INDEX)
            )
            if should_clone_op:
                return self.emit_signature(op.sig, [self.pick_value(t, 0.4) for t in op.sig.ins])
            operands = [v for v in self.pool if v.name in op.operands and v.type is first.type]
            if operands:
                return self.pick(operands)
        return self.pick_value(first.type, 0.4)

    # Ops

    def emit_op(
        self,
        name: str,
        operands: Sequence[SSAValue],
        result_type: Type,
        properties: str = "",
        regions: Sequence[Region] = (),
    ) -> SSAValue:
        """Emit the op `name` and return its one result. `properties` is text in generic form."""
        operand_types = tuple(map(_get_type, operands))
        sig = SIGNATURES[name, operand_types, (result_type,), properties, "", ""]
        return self.emit_signature(sig, operands, regions)

    def emit_signature(
        self, sig: Signature, operands: Sequence[SSAValue], regions: Sequence[Region] = ()
    ) -> SSAValue:
        """Emit an op with the signature `sig` and return its one result."""
        self.name_count += 1
        name, operand_names = f"%{self.name_count}", []
        for operand in operands:
            operand.is_used = True
            operand_names.append(operand.name)
        op = Op(sig, [name], operand_names, regions)
        value = SSAValue(name, sig.outs[0], op)
        self.ops.append(op)
        self.pool.append(value)
        return value

    def emit_variadic_op(
        self,
        name: str,
        operands: Sequence[SSAValue],
        result_types: Sequence[Type] = (),
        properties: str = "",
        regions: Sequence[Region] = (),
        discardable_attributes: str = "",
    ) -> list[SSAValue]:
        """Emit the op `name` with any number of `result_types`, and return its results."""
        self.name_count += 1
        for operand in operands:
            operand.is_used = True
        operand_types = tuple([v.type for v in operands])
        sig = SIGNATURES[
            name, operand_types, tuple(result_types), properties, discardable_attributes, ""
        ]
        op = Op(sig, (), [v.name for v in operands], regions)
        self.ops.append(op)
        if not result_types:
            return []
        op.results = make_result_names(f"%{self.name_count}", len(result_types))
        values = [SSAValue(n, t, op) for n, t in zip(op.results, result_types, strict=True)]
        self.pool += values
        return values

    @contextmanager
    def open_region(self, types: Sequence[Type] = ()) -> Iterator[tuple[Region, list[SSAValue]]]:
        """Emit into a new single-block region, and yield it with its arguments of `types`.

        On exit, the values defined in the region go out of scope and `ranks` is restored.
        """
        self.name_count += 1
        arguments = [SSAValue(f"%b{self.name_count}_{i}", t) for i, t in enumerate(types)]
        block = Block([v.name for v in arguments], types, [])
        saved_state = self.ops, self.pool, self.ranks
        self.ops, self.pool = block.ops, self.pool + arguments
        self.depth += 1
        yield [block], arguments
        self.depth -= 1
        self.ops, self.pool, self.ranks = saved_state

    @contextmanager
    def open_function_body(self, types: Sequence[Type]) -> Iterator[tuple[Block, list[SSAValue]]]:
        """Emit into the body of another function, with scalar arguments of `types`.

        No outer value is in scope. Values from `add_argument` become constants.
        """
        saved_arguments, self.arguments = self.arguments, []
        with self.open_region(types) as ((block,), arguments):
            self.pool, self.ranks = list(arguments), (None,)
            yield block, arguments
            block.ops[:0] = [
                Op(constants.SPLAT[v.type, self.draw_below(constants.SPLAT_COUNT)], [v.name])
                for v in self.arguments
            ]
        self.arguments = saved_arguments

    def generate_ops(self, count: int, generators: Sequence[OpGenerator] | None = None) -> None:
        """Run random `generators`, by default the configuration's, to add about `count` ops."""
        generators = generators or self.config.op_generators
        ops, draw_fraction = self.ops, self.draw_fraction
        target_op_count, generator_count = len(ops) + count, len(generators)
        for _ in range(3 * count):
            generators[int(draw_fraction() * generator_count)](self)
            if len(ops) >= target_op_count:
                break

    def build_function(self, results: Sequence[SSAValue] | None = None, name: str = "f") -> Op:
        """Return the function `name`, which returns `results`.

        By default it returns the unused values, sometimes with one more or one fewer.
        """
        if results is None:
            results = [v for v in self.pool if not v.is_used and v.type.kind != "opaque"]
            if self.pool and (not results or self.draw_bool(0.15)):
                results.append(self.pick([v for v in self.pool if v.type.kind != "opaque"]))
            elif len(results) > 1 and self.draw_bool(0.03):
                del results[self.draw_below(len(results))]
        self.emit_variadic_op("func.return", results)
        names, types = [v.name for v in self.arguments], [v.type for v in self.arguments]
        return make_function(name, Block(names, types, self.ops))


def fits_lane_limit(shape: Sequence[int]) -> bool:
    """Return whether `shape` is small enough to evaluate quickly at every vscale."""
    lane_count, scalable_dim_count = 1, 0
    for size in shape:
        if size >= VSCALE:
            size, scalable_dim_count = 2 * (size // VSCALE), scalable_dim_count + 1
        lane_count *= 3 if size < 0 else size
    return lane_count <= MAX_LANES and scalable_dim_count <= 2
