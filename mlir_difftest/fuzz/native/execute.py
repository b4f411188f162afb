"""Lowers batches of functions to LLVM and executes them: with `mlir-runner`, or qemu for SVE."""

import re
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import batched
from pathlib import Path

import numpy as np

from ...reference.errors import Unsupported
from ...reference.ir.ops import make_module
from ...reference.ir.pipeline import Pipeline
from ...reference.ir.program import Program
from ...reference.values.value import Array, Value
from ..batching.compilation import BatchOptions, compile_all
from ..compilers import process
from ..compilers.compiler import Compiler
from ..compilers.sibling_tools import find_sibling_tool
from .dialects.lowering import is_fully_lowered, select_pipeline
from .harness import ENTRY_POINT, build_harness
from .jobs import ALIGNMENT_WORDS, WORD_BYTES, Job

# A job's outputs by their labels, or None if the job crashed while it ran.
type Outputs = dict[str, Value] | None

_DECLARATION = re.compile(
    r'^ *"llvm.func"\(\) <\{.*sym_name = "([^"]*)".*\(\{\n *\}\).*\n', re.MULTILINE
)
_SYMBOL = re.compile(r'(@|sym_name = )(?:"([^"]*)"|([\w$.]+))')
_FAILING_JOB = re.compile(r"on function '@\S+__job(\d+)'")
_LIMITS = process.Limits(60)
_LOWERING_GROUP_SIZE = 40
# The SVE back end crashes on many programs, and each crash repeats the rest of its batch.
_BATCH_SIZE, _SVE_BATCH_SIZE = 100, 20

# Calls a harness on each frame up to `%end`, and then writes the frames to stdout.
_RUN_JOB = """
llvm.func @run_job(%harness: !llvm.ptr, %first: !llvm.ptr, %end: !llvm.ptr, %step: i64) {
  llvm.br ^loop(%first : !llvm.ptr)
^loop(%frame: !llvm.ptr):
  llvm.call %harness(%frame) : !llvm.ptr, (!llvm.ptr) -> ()
  %next = llvm.getelementptr %frame[%step] : (!llvm.ptr, i64) -> !llvm.ptr, i64
  %is_last = llvm.icmp "eq" %next, %end : !llvm.ptr
  llvm.cond_br %is_last, ^exit, ^loop(%next : !llvm.ptr)
^exit:
  llvm.call @write_frames(%first, %end) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
llvm.func @write(i64, !llvm.ptr, i64) -> i64
llvm.func @write_frames(%first: !llvm.ptr, %end: !llvm.ptr) {
  %stdout = llvm.mlir.constant(1 : i64) : i64
  %low = llvm.ptrtoint %first : !llvm.ptr to i64
  %high = llvm.ptrtoint %end : !llvm.ptr to i64
  %size = llvm.sub %high, %low : i64
  WRITE
  llvm.return
}"""
_LIBC_WRITE = "%n = llvm.call @write(%stdout, %first, %size) : (i64, !llvm.ptr, i64) -> i64"
# The system calls of AArch64 Linux.
_SYSCALL_WRITE = """%write = llvm.mlir.constant(64 : i64) : i64
  llvm.inline_asm has_side_effects "svc 0", "{x8},{x0},{x1},{x2},~{x0},~{memory}"
    %write, %stdout, %first, %size : (i64, i64, !llvm.ptr, i64) -> ()"""
_SYSCALL_EXIT = """%exit = llvm.mlir.constant(93 : i64) : i64
  %status = llvm.mlir.constant(0 : i64) : i64
  llvm.inline_asm has_side_effects "svc 0", "{x8},{x0}" %exit, %status : (i64, i64) -> ()"""


def _find_sve_tools(compiler: Compiler) -> list[str | None]:
    llvm_tools = [find_sibling_tool(compiler, name) for name in ("mlir-translate", "llc", "ld.lld")]
    return [*llvm_tools, shutil.which("qemu-aarch64")]


def can_execute(compiler: Compiler, vscale: int | None = None) -> bool:
    """Whether the tools for native execution exist; with a `vscale`, those for SVE."""
    return all(
        _find_sve_tools(compiler) if vscale else [find_sibling_tool(compiler, "mlir-runner")]
    )


def _rename_symbols(code: str, suffix: str) -> str:
    """Append `suffix` to the symbols that `code` defines, so that many jobs fit in one module."""
    declared = set(_DECLARATION.findall(code))

    def rename_symbol(match: re.Match[str]) -> str:
        name = match[2] or match[3]
        return match[0] if name in declared else f'{match[1]}"{name}{suffix}"'

    return _SYMBOL.sub(rename_symbol, code)


def _lower_jobs(compiler: Compiler, jobs: Sequence[Job]) -> dict[int, str]:
    """By index, the LLVM functions of each job that lowers completely, with unique symbol names."""
    programs: defaultdict[Pipeline, dict[int, Program]] = defaultdict(dict)
    for index, job in enumerate(jobs):
        try:
            harness = build_harness(job)
        except Unsupported:
            continue
        ops = (
            replace(o, sig=o.sig.replace_attributes(sym_visibility='"private"'))
            for o in job.module.body.ops
        )
        programs[select_pipeline(job.module)][index] = Program(make_module(ops), script=harness)
    lowered = {}
    for pipeline, group in programs.items():
        indices, options = (
            list(group),
            BatchOptions(_LOWERING_GROUP_SIZE, use_idle_timeout=True, classify_diagnostics=False),
        )
        for group_index, outcome in compile_all(compiler, pipeline, list(group.values()), options):
            if outcome.kind == "compiled" and is_fully_lowered(outcome.text):
                index, lines = indices[group_index], outcome.text.strip().splitlines()[1:-1]
                lowered[index] = _rename_symbols("\n".join([*lines, ""]), f"__job{index}")
    return lowered


def _build_main_module(
    frames: dict[int, Array], lowered: dict[int, str], use_syscalls: bool
) -> str:
    """A module whose `main` writes a header to stdout, then runs each job and writes its `frames`."""
    words = np.concatenate(
        [np.zeros(ALIGNMENT_WORDS, np.int64), *(f.ravel() for f in frames.values())]
    )
    end, calls = ALIGNMENT_WORDS, []
    for position, (index, frame) in enumerate(frames.items()):
        end += frame.size
        calls += [
            f"%end{position + 1} = llvm.getelementptr %base[{end}] : (!llvm.ptr) -> !llvm.ptr, i64",
            f"%harness{index} = llvm.mlir.addressof @{ENTRY_POINT}__job{index} : !llvm.ptr",
            f"%step{index} = llvm.mlir.constant({frame.shape[1]} : i64) : i64",
            f"llvm.call @run_job(%harness{index}, %end{position}, %end{position + 1}, %step{index})"
            " : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i64) -> ()",
        ]
    code = "".join(lowered[index] for index in frames)
    declarations = {match[1]: match[0] for match in _DECLARATION.finditer(code)}
    return "\n".join(
        [
            *declarations.values(),
            _DECLARATION.sub("", code),
            _RUN_JOB.replace("WRITE", _SYSCALL_WRITE if use_syscalls else _LIBC_WRITE),
            f'llvm.mlir.global @frames(dense<"0x{words.tobytes().hex()}"> : tensor<{end}xi64>) '
            f"{{alignment = {ALIGNMENT_WORDS * WORD_BYTES}}} : !llvm.array<{end} x i64>",
            "llvm.func @main() {",
            "%base = llvm.mlir.addressof @frames : !llvm.ptr",
            f"%end0 = llvm.getelementptr %base[{ALIGNMENT_WORDS}] : (!llvm.ptr) -> !llvm.ptr, i64",
            "llvm.call @write_frames(%base, %end0) : (!llvm.ptr, !llvm.ptr) -> ()",
            *calls,
            _SYSCALL_EXIT if use_syscalls else "",
            "llvm.return }",
        ]
    )


def build_runner_command(compiler: Compiler) -> list[str]:
    """The command of the `mlir-runner` beside `compiler`, for a `main` without a result."""
    runner = find_sibling_tool(compiler, "mlir-runner") or ""
    libraries = Path(runner).resolve().parents[1].glob("lib/libmlir_c_runner_utils.so*")
    return [
        runner, "--entry-point-result=void",
        "--mattr=-avx512f",  # code generation for its mask registers often crashes
        *[f"--shared-libs={path}" for path in libraries][:1],
    ]  # fmt: skip


def _build_commands(compiler: Compiler, vscale: int | None, opt_level: int) -> list[list[str]]:
    """The commands that execute a module. Each reads the previous one's stdout or output file."""
    if vscale is None:
        # LLVM built with perf support would leave a JIT dump in `$HOME` or `$TMPDIR`.
        level_flags = [f"-O{opt_level}"] * bool(opt_level)
        return [["env", "JITDUMPDIR=.", *build_runner_command(compiler), *level_flags]]
    translate, llc, linker, qemu = (tool or "" for tool in _find_sve_tools(compiler))
    target = "-mtriple=aarch64-linux-gnu", "-mattr=+sve,+fullfp16,+bf16"
    return [
        [translate, "--mlir-to-llvmir"],
        [llc, f"-O{opt_level}", *target, "-filetype=obj", "-o", "a.o"],
        [linker, "-e", "main", "a.o"],
        [qemu, "-cpu", f"max,sve-default-vector-length={16 * vscale}", "a.out"],
    ]


def _run_module(commands: Sequence[Sequence[str]], module: str) -> tuple[bytes, str]:
    """The bytes that `module` writes to stdout, and the stderr of the last command that ran."""
    data = module.encode()
    with tempfile.TemporaryDirectory(prefix="mlir-difftest-") as directory:
        for command in commands:
            result = process.run(command, data, _LIMITS, directory)
            if result.status and command is not commands[-1]:
                return b"", result.stderr
            data = result.stdout.encode(errors="surrogateescape")
    return data, result.stderr


def execute_jobs(
    compiler: Compiler, jobs: Sequence[Job], vscale: int | None = None, opt_level: int = 0
) -> dict[int, Outputs]:
    """By index, the outputs of those `jobs` that lower and compile at LLVM's `opt_level`.
    With a `vscale`, they run as SVE code under qemu."""
    lowered, results = _lower_jobs(compiler, jobs), dict[int, Outputs]()
    commands = _build_commands(compiler, vscale, opt_level)
    batch_size = _SVE_BATCH_SIZE if vscale else _BATCH_SIZE
    pending = [list(batch) for batch in batched(sorted(lowered), batch_size, strict=False)]
    while pending:
        if not (indices := pending.pop()):
            continue
        frames = {
            i: jobs[i].frame.encode_arguments(jobs[i].arguments, jobs[i].trials) for i in indices
        }
        output, stderr = _run_module(commands, _build_main_module(frames, lowered, bool(vscale)))
        if not output:  # code generation failed
            if (match := _FAILING_JOB.search(stderr)) and int(match[1]) in frames:
                pending.append([index for index in indices if index != int(match[1])])
            elif len(indices) > 1:
                pending += [indices[::2], indices[1::2]]
            continue
        remaining = np.frombuffer(output, np.int64, len(output) // WORD_BYTES)[ALIGNMENT_WORDS:]
        for position, (index, frame) in enumerate(frames.items()):
            words, remaining = np.split(remaining, [frame.size])
            if len(words) < frame.size:
                # An earlier job may have corrupted the heap, so the one that crashed runs alone.
                results[index] = None
                pending += [indices[position + 1 :], [index] if position else []]
                break
            results[index] = jobs[index].frame.decode_outputs(words.reshape(frame.shape))
    return results
