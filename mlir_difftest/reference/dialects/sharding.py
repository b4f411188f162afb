"""Shardings, and which slice of a tensor each device holds."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import inf, prod
from typing import NamedTuple

from ..errors import Unsupported
from ..ir.attributes import OPERAND, format_dense_array, format_entries, format_segment_sizes
from ..ir.ops import Name, Op, Signature, make_signature, split_segments
from ..ir.types import I64, Type, make_scalar_type
from .shard_names import DialectNames, get_grid_name

type Entry = int | Name  # static, or an SSA value
type Axes = tuple[int, ...]


class Split(NamedTuple):
    """The grid axes that one tensor dim is split over, with its halo sizes or shard offsets."""

    axes: Axes = ()
    halo: tuple[Entry, ...] = ()  # empty, or the low and the high size
    offsets: tuple[Entry, ...] = ()  # empty, or each shard's start and the last one's end

    def count_shards(self, grid: Sequence[int]) -> int:
        """The number of shards on a grid with the shape `grid`."""
        return prod([grid[axis] for axis in self.axes])

    def get_core_range(self, size: int, grid: Sequence[int], device: Sequence[int]) -> range:
        """The indices that `device` owns in a dim of `size`. If uneven, the last shards are larger."""
        block, shard_count = compute_linear_index(self.axes, grid, device), self.count_shards(grid)
        if self.offsets:
            return range(int(self.offsets[block]), int(self.offsets[block + 1]))
        start, end = (
            size // shard_count * n + max(0, n - shard_count + size % shard_count)
            for n in (block, block + 1)
        )
        return range(start, end)

    def get_halo_range(self, size: int, grid: Sequence[int], device: Sequence[int]) -> range:
        """The indices of `get_core_range` extended by the halo, which may lie outside the tensor."""
        core, (low, high) = self.get_core_range(size, grid, device), self.halo or (0, 0)
        return range(core.start - int(low), core.stop + int(high))


UNSPLIT = Split()


def compute_linear_index(axes: Sequence[int], grid: Sequence[int], device: Sequence[int]) -> int:
    """The linear index of `device` in its group along `axes`; the first axis is the major one."""
    linear_index = 0
    for axis in axes:
        linear_index = linear_index * grid[axis] + device[axis]
    return linear_index


@dataclass(frozen=True)
class Sharding:
    """A tensor's distribution over `grid`. Trailing unsplit dims do not affect equality."""

    grid: str
    splits: tuple[Split, ...] = ()
    partial: Axes = ()
    partial_kind: str = "sum"

    def __post_init__(self) -> None:
        splits = self.splits
        while splits and not splits[-1].axes:
            splits = splits[:-1]
        object.__setattr__(self, "splits", splits)

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash((self.splits, self.partial))

    def dims(self, rank: int) -> list[Split]:
        """One split for each dim of a tensor of `rank`."""
        return [*self.splits, *[UNSPLIT] * (rank - len(self.splits))]

    @cached_property
    def axes(self) -> list[int]:
        return [axis for split in self.splits for axis in split.axes] + list(self.partial)

    @cached_property
    def _min_grid_rank(self) -> float:
        return max(self.axes, default=-1) + 1 if len(set(self.axes)) == len(self.axes) else inf

    def fits(self, rank: int, grid: Sequence[int]) -> bool:
        """Whether this is a valid sharding of a tensor of `rank` on a grid with the shape `grid`."""
        return len(self.splits) <= rank and self._min_grid_rank <= len(grid)

    def properties(self, dialect_names: DialectNames) -> tuple[str, list[Name]]:
        """The properties and operands of the op that defines this sharding."""
        divided = [split for split in self.splits if split.axes]
        halos = [n for split in divided for n in split.halo or (0, 0)] * any(
            s.halo for s in divided
        )
        offsets = [n for split in divided for n in split.offsets]
        dynamic = [[n for n in entries if isinstance(n, str)] for entries in (offsets, halos)]
        entries = {
            dialect_names.grid_term: f"@{self.grid}",
            "operandSegmentSizes": format_segment_sizes(*map(len, dynamic)),
            "split_axes": format_split_axes(dialect_names, self.splits),
            "static_halo_sizes": format_dense_array(
                OPERAND if isinstance(n, str) else n for n in halos
            ),
            "static_sharded_dims_offsets": format_dense_array(
                OPERAND if isinstance(n, str) else n for n in offsets
            ),
        }
        if self.partial:
            entries["partial_axes"] = format_dense_array(self.partial, "i16")
            entries["partial_type"] = f"#{dialect_names.dialect}<partial {self.partial_kind}>"
        return format_entries(entries), dynamic[0] + dynamic[1]


@lru_cache(maxsize=4096)
def _intern_sharding(sharding: Sharding) -> Sharding:
    """One object for equal shardings, so that they share their cached properties."""
    return sharding


@lru_cache(maxsize=4096)
def make_sharding(grid: str, *splits: Split) -> Sharding:
    return _intern_sharding(Sharding(grid, splits))


@lru_cache(maxsize=8192)
def make_annotation_signatures(
    dialect_names: DialectNames, sharding: Sharding, type_: Type, is_for_users: bool
) -> tuple[Signature, list[Name], Signature]:
    """The signature and operands of the op that defines `sharding`, and the signature of the op
    that applies it to a tensor of `type_`."""
    properties, dynamic = sharding.properties(dialect_names)
    handle = make_scalar_type(f"!{dialect_names.dialect}.sharding")
    sharding_signature = make_signature(
        dialect_names.op("sharding"), (I64,) * len(dynamic), (handle,), properties
    )
    flag = "annotate_for_users" * is_for_users
    return (
        sharding_signature,
        dynamic,
        make_signature(dialect_names.op("shard"), (type_, handle), (type_,), flag),
    )


def format_split_axes(dialect_names: DialectNames, splits: Sequence[Split]) -> str:
    return f"#{dialect_names.dialect}<axisarray{[list(split.axes) for split in splits] or [[]]}>"


def parse_split_axes(op: Op) -> list[Axes]:
    text = op.sig.texts["split_axes"]
    return [tuple(axes) for axes in json.loads(text[text.index("[") : -1])]


def make_halo_splits(axes: Sequence[Axes], halos: Sequence[Entry]) -> list[Split]:
    """One split for each entry of `axes`; each split dim takes the next two sizes from `halos`."""
    remaining = iter(halos)
    return [
        Split(dim_axes, (next(remaining, 0), next(remaining, 0)) if halos else ())
        if dim_axes
        else UNSPLIT
        for dim_axes in axes
    ]


def read_sharding(op: Op, grid: Sequence[int], operands: Sequence[Entry] | None = None) -> Sharding:
    """The sharding that `op` defines on `grid`. `operands` may give its operands' known values."""
    return _decode_sharding(
        op.sig, tuple(grid), tuple(op.operands if operands is None else operands)
    )


@lru_cache(maxsize=4096)
def _decode_sharding(sig: Signature, grid: Axes, operands: tuple[Entry, ...]) -> Sharding:
    op, attrs = Op(sig), sig.attrs
    lists = attrs["static_sharded_dims_offsets"] or (), attrs["static_halo_sizes"] or ()
    dynamic = map(iter, split_segments(sig, operands))
    offsets, halos = (
        [next(remaining) if n == OPERAND else n for n in static]
        for static, remaining in zip(lists, dynamic, strict=True)
    )
    splits = make_halo_splits(parse_split_axes(op), halos)
    if any(not 0 <= axis < len(grid) for split in splits for axis in split.axes):
        raise Unsupported("a sharding over an axis that its grid lacks")
    for axis, split in enumerate(splits):
        if split.axes and lists[0]:
            count = split.count_shards(grid) + 1
            if len(offsets) < count:
                raise Unsupported("a sharding with too few offsets")
            splits[axis], offsets = split._replace(offsets=tuple(offsets[:count])), offsets[count:]
    partial = attrs["partial_axes"] or (), attrs["partial_type"] or "sum"
    return _intern_sharding(Sharding(get_grid_name(op), tuple(splits), *partial))
