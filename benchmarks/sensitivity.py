"""The share of single-point corruptions that the thorough check and the quick check catch.

Native execution of the original and the corrupted program decides which corruptions change the
meaning, on random inputs that the checks do not use. The interpreter only excludes what native
execution cannot judge: undefined trials and unspecified lanes.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import batched

import numpy as np

from mlir_difftest.fuzz.batching.compilation import BatchOptions, compile_all
from mlir_difftest.fuzz.compilers.compiler import Compiler
from mlir_difftest.fuzz.compilers.discovery import select_compiler
from mlir_difftest.fuzz.loading.loader import load_text
from mlir_difftest.fuzz.native.dialects.lowering_bugs import (
    find_lowering_bug,
    has_print,
    is_scalable,
)
from mlir_difftest.fuzz.native.execute import Job, can_execute, execute_jobs
from mlir_difftest.generators.choices import Choices
from mlir_difftest.generators.mutation import mutate_signature
from mlir_difftest.generators.programs import sample_cases
from mlir_difftest.generators.registry import get_enabled_scenarios
from mlir_difftest.reference.errors import Unsupported
from mlir_difftest.reference.interpreter.core import PROBE_BUDGET, Diverged, Interpreter
from mlir_difftest.reference.interpreter.run import Run, execute
from mlir_difftest.reference.ir.attributes import format_array_attribute, format_dense_array
from mlir_difftest.reference.ir.editing import replace_op
from mlir_difftest.reference.ir.ops import Op, collect_functions, make_module
from mlir_difftest.reference.ir.pipeline import Pipeline
from mlir_difftest.reference.ir.printer import print_op
from mlir_difftest.reference.ir.program import Program
from mlir_difftest.reference.ir.types import DYNAMIC, Type
from mlir_difftest.reference.refinement.checker import check_refinement
from mlir_difftest.reference.values.floats import get_format
from mlir_difftest.reference.values.inputs import convert_numbers, list_boundary_values
from mlir_difftest.reference.values.value import ANY_ZERO, UNSPECIFIED, Array, Value

GENERATED_SUITES = ("vector", "arith", "linalg")
# The shape of each suite of layered programs, and the share of transcendentals among its layers.
LAYERED_SUITES = {
    "transcendental": ("6x10", 0.5),
    "large": ("144x160", 0.2),
    "dynamic": ("?x?", 0.2),
}
OFFSET_ATTRIBUTES = ("static_position", "offsets", "static_offsets", "mask", "permutation", "perms")
NATIVE_BATCH_SIZE = 40
MAX_NATIVE_TRIALS, MAX_NATIVE_LANES = 64, 2**16
# An approximate lane has changed if it moved by more than this fraction of its magnitude plus 1.
NATIVE_TOLERANCE = 1e-3


def write_layer(choices: Choices, shape: str, transcendental_fraction: float, n: int) -> str:
    """Ops that compute `%v{n+1}` from `%v{n}` and the earlier values, as matrices of `shape`."""
    matrix, rows = f"tensor<{shape}xf32>", f"tensor<{shape.partition('x')[0]}xf32>"
    old, new, other = f"%v{n}", f"%v{n + 1}", choices.pick(("%y", f"%v{choices.draw_below(n + 1)}"))
    if choices.draw_bool(transcendental_fraction):
        function = choices.pick(("tanh", "exp", "sin", "cos", "erf", "atan"))
        return f"{new} = math.{function} {old} : {matrix}"
    constant = choices.pick((0.125, 0.3, 0.5, 1.5, 2.0, -0.75))
    binary = choices.pick(("addf", "subf", "mulf", "maximumf", "minimumf"))
    return choices.pick(
        (
            f"{new} = arith.{binary} {old}, {other} : {matrix}",
            f"{new} = math.{choices.pick(('absf', 'floor', 'ceil'))} {old} : {matrix}",
            f"""%k{n} = arith.constant {constant} : f32
            %s{n} = linalg.fill ins(%k{n} : f32) outs({old} : {matrix}) -> {matrix}
            {new} = arith.{binary} {old}, %s{n} : {matrix}""",
            f"""%p{n} = arith.cmpf olt, {old}, {other} : {matrix}
            {new} = arith.select %p{n}, {old}, %y : tensor<{shape}xi1>, {matrix}""",
            f"""%z{n} = arith.constant 0.0 : f32
            %e{n} = tensor.empty({"%height" * ("?" in shape)}) : {rows}
            %i{n} = linalg.fill ins(%z{n} : f32) outs(%e{n} : {rows}) -> {rows}
            %r{n} = linalg.reduce {{ arith.{choices.pick(("addf", "maximumf"))} }}
                ins({old} : {matrix}) outs(%i{n} : {rows}) dimensions = [1]
            %b{n} = linalg.broadcast ins(%r{n} : {rows}) outs({old} : {matrix}) dimensions = [1]
            {new} = arith.subf {old}, %b{n} : {matrix}""",
        )
    )


def write_layered_program(choices: Choices, shape: str, transcendental_fraction: float) -> str:
    """A chain of layers. With dynamic sizes, a loop applies it to tiles of rows."""
    matrix, count = f"tensor<{shape}xf32>", 2 + choices.draw_below(6)
    layers = "\n".join(
        write_layer(choices, shape, transcendental_fraction, n) for n in range(count)
    )
    if "?" not in shape:
        return f"""func.func @f(%v0: {matrix}, %y: {matrix}) -> {matrix} {{
            {layers}
            return %v{count} : {matrix} }}"""
    tile_size, tile = choices.pick((4, 8, 16, 24, 32)), "[%row, 0] [%height, %width] [1, 1]"
    return f"""func.func @f(%a: {matrix}, %b: {matrix}) -> {matrix} {{
        %zero = arith.constant 0 : index
        %one = arith.constant 1 : index
        %step = arith.constant {tile_size} : index
        %rows = tensor.dim %a, %zero : {matrix}
        %width = tensor.dim %a, %one : {matrix}
        %result = scf.for %row = %zero to %rows step %step iter_args(%out = %a) -> {matrix} {{
            %height = affine.min affine_map<(d0)[s0] -> ({tile_size}, s0 - d0)>(%row)[%rows]
            %v0 = tensor.extract_slice %a{tile} : {matrix} to {matrix}
            %y = tensor.extract_slice %b{tile} : {matrix} to {matrix}
            {layers}
            %next = tensor.insert_slice %v{count} into %out{tile} : {matrix} into {matrix}
            scf.yield %next : {matrix} }}
        return %result : {matrix} }}"""


def generate_functions(compiler: Compiler, suite: str, seed: int, count: int) -> list[Op]:
    """Up to `count` functions of `suite` that native execution can run."""
    if suite in LAYERED_SUITES:
        choices = Choices.from_seed(seed)
        texts = [write_layered_program(choices, *LAYERED_SUITES[suite]) for _ in range(count)]
        chunks = load_text(compiler, "\n// -----\n".join(texts), suite)
        return [collect_functions(chunk.module)["f"] for chunk in chunks if chunk.module]
    programs = sample_cases(
        get_enabled_scenarios(compiler.features, [suite]), compiler.features, seed, count
    )
    return [
        function
        for function in (program.entry for _, program in programs)
        if not (is_scalable(function) or has_print(function) or find_lowering_bug(function))
        and not any(op.sig.info.is_call for op in function.walk())
    ]


def corrupt_op(choices: Choices, op: Op) -> tuple[str, Op]:
    """The kind of a random corruption, and `op` with it."""
    sig = op.sig
    if (name := next((n for n in OFFSET_ATTRIBUTES if sig.attrs[n]), "")) and choices.draw_bool(
        0.8
    ):
        numbers, text = list(sig.attrs[name]), sig.texts[name]
        numbers[choices.draw_below(len(numbers))] += choices.pick((1, -1))
        numbers = sig.attrs[name][::-1] if name.startswith("perm") else numbers
        text = (
            format_dense_array(numbers, text[6:9])
            if text.startswith("array")
            else format_array_attribute(numbers)
        )
        return "offset", replace(op, sig=sig.replace_attributes(**{name: text}))
    if "indexing_maps" in sig.texts and choices.draw_bool(0.6):
        maps = list(sig.attrs["indexing_maps"])
        index = choices.draw_below(len(maps))
        maps[index] = replace(maps[index], results=maps[index].results[::-1])
        return "map", replace(
            op, sig=sig.replace_attributes(indexing_maps=format_array_attribute(maps))
        )
    if "map" in sig.texts:
        text = re.sub(r"\b\d+", lambda match: str(int(match[0]) - 1), sig.texts["map"], count=1)
        return "map", replace(op, sig=sig.replace_attributes(map=text))
    if len(sig.ins) > 1 and sig.ins[-1] is sig.ins[-2] and choices.draw_bool(0.5):
        return "operands", replace(op, operands=[*op.operands[:-2], *op.operands[:-3:-1]])
    kind = "constant" if sig.info.is_constant else "predicate" if "predicate" in sig.texts else "op"
    return kind, replace(op, sig=mutate_signature(choices, sig))


@dataclass
class Corruption:
    kind: str
    original: Op  # a module, as is `corrupted`
    corrupted: Op


def generate_corruptions(
    compiler: Compiler, choices: Choices, originals: Sequence[Op]
) -> list[Corruption]:
    """One corruption for each function of `originals`, except those that the verifier rejects."""
    corruptions = []
    for function in originals:
        module, op = make_module([function]), choices.pick(function.walk()[1:])
        kind, changed = corrupt_op(choices, op)
        if changed.sig is not op.sig or list(changed.operands) != list(op.operands):
            corruptions.append(Corruption(kind, module, replace_op(module, op, [changed])))
    programs = [Program(corruption.corrupted) for corruption in corruptions]
    outcomes = compile_all(
        compiler, Pipeline(), programs, BatchOptions(group=1, classify_diagnostics=False)
    )
    return [corruptions[i] for i in sorted(i for i, o in outcomes if o.kind == "compiled")]


def draw_argument(type_: Type, size: int, trials: int, rng: np.random.Generator) -> Value:
    """Random lanes of a random scale for each trial; every fourth trial has boundary values."""
    shape = (*(size if dim == DYNAMIC else dim for dim in type_.shape), trials)
    numbers = rng.standard_normal(shape) * rng.choice((1, 3, 3, 40, 1e6), trials)
    numbers[..., 0] = rng.standard_normal(shape[:-1]) * (1 if type_.is_float else 3)
    data = convert_numbers(numbers if type_.is_float else numbers.astype(np.int64), type_.element)
    extremes = rng.choice(
        convert_numbers(list_boundary_values(type_.element), type_.element), shape
    )
    return Value(np.where((np.arange(trials) % 4 == 3) & (rng.random(shape) < 0.5), extremes, data))


def prepare_jobs(corruption: Corruption, rng: np.random.Generator) -> tuple[Job, Job, Run] | None:
    """Native jobs for the trials in which both programs are defined, and the original's run."""
    sides = [
        collect_functions(module)["f"] for module in (corruption.original, corruption.corrupted)
    ]
    types = sides[0].body.types
    if any(type_.kind == "opaque" or type_.width > 64 for type_ in types):
        return None
    for size in (int(rng.integers(33, 80)), 8, 4):
        lanes = sum(type_.lanes * size ** type_.shape.count(DYNAMIC) for type_ in types)
        for trials in (max(1, min(MAX_NATIVE_TRIALS, MAX_NATIVE_LANES // (lanes + 1))), 1, 1):
            arguments = [draw_argument(type_, size, trials, rng) for type_ in types]
            try:
                runs = [
                    execute(Interpreter({}, trials, 1, PROBE_BUDGET), f, arguments) for f in sides
                ]
            except Diverged, Unsupported:
                continue
            masks = [mask for run in runs if (mask := run.get_void_trials()) is not None]
            defined = np.flatnonzero(~np.logical_or.reduce([np.zeros(trials, bool), *masks]))
            shapes = [[value.shape for value in run.values] for run in runs]
            if len(defined) and shapes[0] == shapes[1]:
                inputs = [Value(np.ascontiguousarray(a.data[..., defined])) for a in arguments]
                first, second = (
                    Job(make_module([f]), inputs, shapes[0], len(defined)) for f in sides
                )
                return (
                    first,
                    second,
                    replace(runs[0], values=[v[..., defined] for v in runs[0].values]),
                )
    return None


def has_changed(expected: Array, actual: Array, definedness: Array, element: Type) -> bool:
    """Whether native results differ in a lane, by more than its `definedness` permits."""
    differs = expected != actual
    if element.is_float:
        differs &= ~(np.isnan(expected) & np.isnan(actual))
        differs |= (
            (definedness == 0) & (expected == actual) & (np.signbit(expected) != np.signbit(actual))
        )
        tolerance = max(NATIVE_TOLERANCE, 2.0 ** (4 - get_format(element).precision))
        is_close = np.abs(expected - actual) <= tolerance * (np.abs(expected) + 1)
        differs &= ~(is_close & (definedness > ANY_ZERO))
    return bool((differs & (definedness < UNSPECIFIED)).any())


def select_meaningful(
    compiler: Compiler, corruptions: Sequence[Corruption], rng: np.random.Generator
) -> Iterator[Corruption]:
    """The `corruptions` that change a result under native execution."""
    for batch in batched(corruptions, NATIVE_BATCH_SIZE, strict=False):
        prepared = [(each, jobs) for each in batch if (jobs := prepare_jobs(each, rng))]
        results = execute_jobs(compiler, [job for _, jobs in prepared for job in jobs[:2]])
        for n, (corruption, (*_, run)) in enumerate(prepared):
            if (expected := results.get(2 * n)) and (actual := results.get(2 * n + 1)):
                rows = zip(expected.values(), actual.values(), run.values, run.types, strict=True)
                if any(
                    has_changed(a.data, b.data, v.get_definedness(), t.element)
                    for a, b, v, t in rows
                ):
                    yield corruption


def format_fractions(label: str, counts: Counter[str]) -> str:
    total = max(1, counts["changed"])
    return (
        f"{label}: {counts['changed']} of {counts['valid']} corruptions change the meaning; "
        f"extended {counts['extended'] / total:.1%}, quick {counts['quick'] / total:.1%}"
    )


def main() -> None:
    suites = [*GENERATED_SUITES, *LAYERED_SUITES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mlir-opt")
    parser.add_argument("--programs", type=int, default=500, help="for each suite")
    parser.add_argument("--suite", action="append", choices=suites, help="default: all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show-misses", action="store_true", help="print each missed pair")
    options = parser.parse_args()
    compiler, choices = select_compiler(options.mlir_opt), Choices.from_seed(options.seed)
    if not can_execute(compiler):
        parser.error(f"there is no mlir-runner beside {compiler}")
    rng, totals = np.random.default_rng(options.seed), Counter[str]()
    for suite in options.suite or suites:
        originals = generate_functions(compiler, suite, options.seed, options.programs)
        corruptions = generate_corruptions(compiler, choices, originals)
        counts = Counter(valid=len(corruptions))
        with np.errstate(all="ignore"):
            meaningful = list(select_meaningful(compiler, corruptions, rng))
        for corruption in meaningful:
            pair = corruption.original, corruption.corrupted
            verdict = check_refinement(*pair, "f", use_extended_inputs=True)
            counts.update(
                changed=1, extended=verdict.failed, quick=check_refinement(*pair, "f").failed
            )
            if options.show_misses and not verdict.failed:
                print(f"// missed {corruption.kind}: {verdict.kind} {verdict.reason}")
                print(*map(print_op, pair), sep="\n// -----\n")
        print(format_fractions(suite, counts), flush=True)
        totals += counts
    print(format_fractions("all", totals))


if __name__ == "__main__":
    main()
