"""The harness: compilers, oracles, reduction, blame, campaigns and the command line."""
