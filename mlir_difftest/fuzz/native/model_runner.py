"""Runs a stage of a model with `mlir-runner`, after lowering whatever is not yet LLVM."""

import hashlib
import signal
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from ...reference.errors import Unsupported
from ...reference.interpreter.core import UndefinedBehavior
from ...reference.interpreter.run import Run
from ...reference.ir.attributes import FunctionType
from ...reference.ir.ops import Op, make_module
from ...reference.ir.parser import parse_module
from ...reference.ir.printer import print_op
from ...reference.refinement.fixed_inputs import SourceRun
from ...reference.refinement.function_pair import get_symbol_scope
from ...reference.refinement.native_run import NativeRuns, NativeTarget
from ...reference.refinement.opaque import list_reachable_symbols
from ..compilers import process
from ..compilers.compiler import GENERIC_FLAGS, Compiler
from .dialects.llvm_main import MAIN, MainBuilder, hide_literals
from .dialects.llvm_sandbox import require_sandboxed
from .dialects.lowering import is_fully_lowered, select_model_pipeline
from .dialects.lowering_bugs import find_lowering_bug, has_print, is_scalable
from .execute import build_runner_command, can_execute

_SMALL_MODEL_SECONDS, _LARGE_MODEL_SECONDS = 15, 240
_OUTPUT_BYTES = 2**30
# Optimizing takes seconds, so it is done only for a function that runs longer than this without it.
_UNOPTIMIZED_SECONDS = 2
# The signals of a fault in the model. A failed assertion and a corrupt heap both abort.
_FAULT_SIGNALS = (
    signal.SIGSEGV,
    signal.SIGBUS,
    signal.SIGFPE,
    signal.SIGILL,
    signal.SIGTRAP,
    signal.SIGABRT,
)


@dataclass
class ModelRunner:
    """The `NativeRunner` that uses `compiler` and the `mlir-runner` beside it."""

    compiler: Compiler
    # Consecutive stages often lower to the same program. The key is a digest of it and its stdin.
    _results: dict[bytes, process.Completed] = field(default_factory=dict)

    _slow_functions: set[tuple[str, FunctionType]] = field(default_factory=set)

    def __call__(self, target: NativeTarget, runs: Sequence[SourceRun]) -> NativeRuns:
        if not can_execute(self.compiler):
            major = self.compiler.capabilities.version.partition(".")[0]
            raise Unsupported(
                f"there is no mlir-runner beside {self.compiler.runner.name}; install it, for "
                f"example with `apt install mlir-{major}-tools`, or build the target mlir-runner"
            )
        symbols = get_symbol_scope(target.module, target.name)
        module = make_module(symbols[n] for n in list_reachable_symbols(symbols, target.name))
        if has_print(module) or is_scalable(module):
            raise Unsupported("it prints or has scalable vectors")
        text = print_op(module)
        needs_lowering = not is_fully_lowered(text)
        lowered = (
            self._lower_module(module, text)
            if needs_lowering
            else parse_module(hide_literals(text).decode(errors="surrogateescape"))
        )
        require_sandboxed(lowered)
        builder = MainBuilder(target, lowered, runs)
        lowering_bug = find_lowering_bug(module) if needs_lowering else None
        return NativeRuns(self._execute(target, builder, len(runs)), needs_lowering, lowering_bug)

    def _lower_module(self, module: Op, text: str) -> Op:
        flags = [*GENERIC_FLAGS, *select_model_pipeline(module).flags()]
        result = self.compiler.run(flags, hide_literals(text))
        if result.status or not is_fully_lowered(result.stdout):
            raise Unsupported("it does not lower to the LLVM dialect")
        return parse_module(result.stdout)

    def _execute(self, target: NativeTarget, builder: MainBuilder, run_count: int) -> list[Run]:
        program, stdin = builder.text.encode(errors="surrogateescape"), builder.stdin
        key = hashlib.sha256(program).digest() + hashlib.sha256(stdin).digest()
        if key not in self._results:
            self._results[key] = self._run_at_best_level(target, program, stdin)
        result = self._results[key]
        if result.timed_out:
            raise Unsupported("mlir-runner exceeds its time or output limit; see --timeout")
        if not result.status:
            return builder.decode_runs(result.stdout.encode(errors="surrogateescape"))
        if not result.stdout or -result.status not in _FAULT_SIGNALS:
            raise Unsupported(
                f"mlir-runner fails: {result.stderr.strip().partition('\n')[0][:200]}"
            )
        fault = UndefinedBehavior(
            f"native execution ends with {signal.Signals(-result.status).name}"
        )
        trials = np.ones(1, bool)
        return [Run([], [], trials, undefined_records=[(trials, fault)])] * run_count

    def _run_at_best_level(
        self, target: NativeTarget, program: bytes, stdin: bytes
    ) -> process.Completed:
        if (function := (target.name, target.source_type)) not in self._slow_functions:
            result = self._run_program(program, stdin, _UNOPTIMIZED_SECONDS, 0)
            if not result.timed_out:
                return result
            self._slow_functions.add(function)
        seconds = _LARGE_MODEL_SECONDS if target.is_large else _SMALL_MODEL_SECONDS
        return self._run_program(program, stdin, self.compiler.runner.timeout or seconds, 2)

    def _run_program(
        self, program: bytes, stdin: bytes, seconds: float, opt_level: int
    ) -> process.Completed:
        limits = process.Limits(seconds, output=_OUTPUT_BYTES, confined=True)
        with tempfile.TemporaryDirectory(prefix="mlir-difftest-") as directory:
            (path := Path(directory, "model.mlir")).write_bytes(program)
            command = [
                *build_runner_command(self.compiler),
                f"-O{opt_level}",
                "-e",
                MAIN,
                str(path),
            ]
            return process.run(command, stdin, limits, directory)
