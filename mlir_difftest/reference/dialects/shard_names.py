"""The sharding dialect is `mesh` up to release 21 and `shard` from 22. Only names differ here."""

from dataclasses import dataclass
from functools import cache

from ..ir.attributes import OPERAND
from ..ir.ops import Op

# The size that the simulator gives a `?` axis of a grid.
DYNAMIC_AXIS = 2


@dataclass(frozen=True, eq=False)
class DialectNames:
    """The names that one release uses for the dialect, a grid and the partitioning pass."""

    dialect: str
    grid_term: str  # the dialect's term for a grid
    partition: str

    @cache  # noqa: B019 (there are two instances)
    def op(self, name: str) -> str:
        """The full name of the op that the `shard` dialect calls `name`."""
        return f"{self.dialect}.{self.translate_name(name)}"

    def translate_name(self, name: str) -> str:
        """The op or attribute `name` with this dialect's term for a grid."""
        return name.replace("grid", self.grid_term)


SHARD = DialectNames("shard", "grid", "shard-partition")
MESH = DialectNames("mesh", "mesh", "mesh-spmdization")
DIALECT_NAMES = SHARD, MESH
DIALECT_PREFIXES = "shard.", "mesh."  # the prefixes of their ops' names
PROPAGATION = "sharding-propagation"
PARTITIONS = SHARD.partition, MESH.partition


def expand_op_names(names: str) -> str:
    """The full names in both dialects of the `shard` ops `names`, separated by spaces."""
    return " ".join(variant.op(name) for name in names.split() for variant in DIALECT_NAMES)


GRID_OPS, SHARDING_OPS, ANNOTATIONS = (
    frozenset(expand_op_names(n).split()) for n in ("grid", "sharding", "shard")
)


def get_dialect_names(op: Op) -> DialectNames:
    return MESH if op.name.startswith("mesh.") else SHARD


def get_grid_name(op: Op) -> str:
    return op.sig.attrs["grid"] or op.sig.attrs["mesh"]


def get_group_axes(op: Op) -> tuple[int, ...]:
    return op.sig.attrs["grid_axes"] or op.sig.attrs["mesh_axes"] or ()


def get_grid_shape(grid: Op) -> tuple[int, ...]:
    """The shape of the op `grid`, with `DYNAMIC_AXIS` for each dynamic size."""
    shape = grid.sig.attrs["shape"]
    return (
        tuple(DYNAMIC_AXIS if size == OPERAND else size for size in shape)
        if OPERAND in shape
        else shape
    )
