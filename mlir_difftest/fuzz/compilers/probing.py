"""Finds out by experiment what a compiler can do, and how fast it is."""

import re
import resource
import shlex
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace

from ...reference.errors import ToolchainError
from ..system.disk_cache import read_cache, write_cache
from .chunks import run_chunks
from .compiler import (
    ACTION_LOG,
    DEBUG_COUNTER,
    GENERIC_FLAGS,
    QUIET_FLAGS,
    REPRODUCER,
    SNAPSHOT,
    CompilerCapabilities,
)
from .confinement import get_landlock_version
from .process import WALL_FACTOR, Completed, Limits, Runner

_SNAPSHOT_OPTIONS = ("filename=- print-op-generic=true", "filename=-")
_FEATURE_FLAGS = {DEBUG_COUNTER: "--mlir-debug-counter", REPRODUCER: "--run-reproducer"}
# Includes the quoted source line, since the error for a missing dialect does not name the op.
_UNREGISTERED_ERROR = re.compile(r'error: .*unregistered.*(?:\n".*)?')
# The compiler continues without the plugin after this.
_PLUGIN_FAILURE = re.compile(r"Failed to load (?:passes|dialect plugin) from '(.*)'")
_PROBE_SECONDS = 30
_SAMPLE = "func.func private @f()"
_CALIBRATION_OPS = 4000
# A release build optimizes that many ops in under half of this time.
_CALIBRATION_SECONDS = 0.1


@dataclass(frozen=True)
class Probes:
    """The features to test a compiler for."""

    # For each feature: IR that must parse, and a string that its generic form must contain.
    syntax: Mapping[str, tuple[str, str]]
    op_names: Sequence[str]  # each is a feature if the op is registered
    pass_options: Sequence[str] = ()  # each `pass{option}` is a feature if the help text lists it


@dataclass(frozen=True)
class _Prober:
    runner: Runner
    limits: Limits

    def run(self, flags: Sequence[str], text: str = "") -> Completed:
        return self.runner.run(flags, text.encode(), self.limits)

    def run_timed(self, flags: Sequence[str], text: str) -> tuple[Completed, float]:
        """Also return the run's cost in seconds: CPU time if known, which load does not inflate."""
        wall_start, cpu_start = time.monotonic(), _get_child_cpu_seconds()
        result = self.run(flags, text)
        wall, cpu = time.monotonic() - wall_start, _get_child_cpu_seconds() - cpu_start
        return result, max(cpu, wall / WALL_FACTOR) if cpu else wall


def _get_child_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def load_capabilities(runner: Runner, identity: str, probes: Probes) -> CompilerCapabilities:
    """Return the results of `probes` on `runner`, cached under its content digest `identity`."""
    key = (
        identity,
        probes,
        _UNREGISTERED_ERROR,
        _FEATURE_FLAGS,
        _SNAPSHOT_OPTIONS,
        get_landlock_version(),
    )
    with suppress(TypeError):
        return CompilerCapabilities(**read_cache("probes", key))
    capabilities = _probe_capabilities(runner, probes)
    if runner.get_identity() == identity:
        write_cache("probes", key, asdict(capabilities))
    return capabilities


def _find_working_limits(runner: Runner) -> tuple[_Prober, float]:
    """Return the strictest limits under which `runner` works, and its start-up time."""
    strictest = Limits(max(_PROBE_SECONDS, runner.timeout or 0), confined=True)
    for limit_data, confined in ((True, True), (False, True), (True, False), (False, False)):
        limits = replace(strictest, limit_data_segment=limit_data, confined=confined)
        prober = _Prober(runner, limits)
        sample, start_seconds = prober.run_timed([*QUIET_FLAGS, *GENERIC_FLAGS], _SAMPLE)
        if failure := _PLUGIN_FAILURE.search(sample.stderr + sample.stdout):
            raise ToolchainError(
                f"{runner.name} cannot load the plugin {failure[1]}: it is missing, or was built "
                "for another compiler"
            )
        if '"func.func"() <{' in sample.stdout:
            return prober, start_seconds
        if sample.timed_out:
            raise ToolchainError(
                f"{runner.name} did not compile an empty function in {limits.seconds:g} s; "
                "if it is that slow, raise --timeout"
            )
    message = (sample.stderr.strip() or sample.stdout.strip() or "nothing").splitlines()[0][:200]
    if runner.flags:
        raise ToolchainError(f"{runner.name} fails with {shlex.join(runner.flags)}: {message}")
    raise ToolchainError(
        f"{runner.name} does not work as an mlir-opt of release 19 or later (it printed: {message}). "
        "Name another with --mlir-opt, or install one with `mlir-difftest toolchain install`."
    )


def _measure_slowdown(prober: _Prober, start_seconds: float) -> float:
    body = "".join(
        f"%v{i + 1} = arith.addi %v{i}, %v{i // 2} : i32\n" for i in range(_CALIBRATION_OPS)
    )
    text = f"func.func @f(%v0: i32) -> i32 {{\n{body}return %v{_CALIBRATION_OPS} : i32\n}}\n"
    _, seconds = prober.run_timed([*QUIET_FLAGS, "--sccp", "--cse"], text)
    return max(1, (seconds - start_seconds) / _CALIBRATION_SECONDS)


def _run_probes(prober: _Prober, probes: Probes) -> list[str]:
    texts = [text for text, _ in probes.syntax.values()]
    op_texts = [f'"{name}"() : () -> ()' for name in probes.op_names]
    results = run_chunks(prober.run, [*QUIET_FLAGS, *GENERIC_FLAGS], [*texts, *op_texts])
    features = [
        name
        for (name, (_, marker)), result in zip(probes.syntax.items(), results, strict=False)
        if not result.status and marker in result.stdout
    ]
    # An op without operands usually fails to verify; only "unregistered" means that it is missing.
    for name, result in zip(probes.op_names, results[len(texts) :], strict=True):
        errors = "".join(_UNREGISTERED_ERROR.findall(result.stderr))
        if f"'{name}'" not in errors and f'"{name}"' not in errors:
            features.append(name)
    return features


def _list_pass_options(help_text: str) -> set[str]:
    """Return `pass{option}` for each option of each pass in `help_text`."""
    options, pass_name = set(), ""
    for indent, name in re.findall(r"^( {6}| {8})--([\w-]+)", help_text, re.MULTILINE):
        if len(indent) == 6:
            pass_name = name
        else:
            options.add(f"{pass_name}{{{name}}}")
    return options


def _probe_capabilities(runner: Runner, probes: Probes) -> CompilerCapabilities:
    prober, start_seconds = _find_working_limits(runner)
    version_text = prober.run(["--version"]).stdout
    help_text = prober.run(["--help-hidden"]).stdout
    features = _run_probes(prober, probes)
    if "pass-execution" in prober.run([*QUIET_FLAGS, "--cse", "--log-actions-to=-"]).stdout:
        features.append(ACTION_LOG)
    features += [feature for feature, flag in _FEATURE_FLAGS.items() if flag in help_text]
    features += sorted(_list_pass_options(help_text).intersection(probes.pass_options))

    def prints_snapshot(options: str) -> bool:
        output = prober.run([*QUIET_FLAGS, *GENERIC_FLAGS, f"--{SNAPSHOT}={options}"]).stdout
        return output.count('"builtin.module"') == 2

    version = re.search(r"LLVM version (\S+)", version_text)
    return CompilerCapabilities(
        version=version[1] if version else "unknown",
        assertions="with assertions" in version_text,
        passes=sorted(set(re.findall(r"^ {6}--([\w-]+)", help_text, re.MULTILINE))),
        probed=features,
        snapshot=next(filter(prints_snapshot, _SNAPSHOT_OPTIONS), ""),
        sanitized=not prober.limits.limit_data_segment,
        confinable=prober.limits.confined,
        start_seconds=start_seconds,
        slowdown=_measure_slowdown(prober, start_seconds),
    )
