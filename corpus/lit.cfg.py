"""Runs the regression files under lit. `mlir-opt` is $MLIR_OPT, or the one on the PATH."""

import os
import shlex
import tempfile

import lit.formats

config = globals()["config"]
config.name = "mlir-difftest"
config.suffixes = [".mlir"]
config.test_format = lit.formats.ShTest()
config.test_exec_root = os.path.join(tempfile.gettempdir(), f"mlir-difftest-lit-{os.getuid()}")
config.environment.update(os.environ)
if "MLIR_OPT" in os.environ:
    config.substitutions.append((r"(?<!-)\bmlir-opt\b", shlex.quote(os.environ["MLIR_OPT"])))
