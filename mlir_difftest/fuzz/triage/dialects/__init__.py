"""What triage knows of each dialect: program features, op kinds and edits. No module knows a bug."""

from . import (  # noqa: F401 (fills the registries)
    affine,
    arith,
    control_flow,
    linalg,
    llvm,
    loops,
    memref,
    shard,
    tensor,
    tosa,
    transform,
    vector,
)  # fmt: skip
