"""The `OpInfo` of the built-in dialects, one module per dialect.

Every command imports this package, so its modules must not import NumPy or the parser.
"""

from . import (
    affine,
    arith,
    cf,
    func,
    linalg,
    llvm,
    memref,
    scf,
    shard,
    tensor,
    test_dialect,
    tosa,
    vector,
)

__all__ = [
    "affine", "arith", "cf", "func", "linalg", "llvm", "memref", "scf", "shard", "tensor",
    "test_dialect", "tosa", "vector",
]  # fmt: skip
