"""Finding, installing and running `mlir-opt`."""
