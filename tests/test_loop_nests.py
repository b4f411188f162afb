"""Evaluating loop nests on whole arrays gives the same result as evaluating them in order."""

import random

import numpy as np

from mlir_difftest.fuzz.loading.loader import load_module
from mlir_difftest.reference import semantics  # noqa: F401 (fills the registry)
from mlir_difftest.reference.interpreter import loop_nests
from mlir_difftest.reference.interpreter.core import Interpreter
from mlir_difftest.reference.interpreter.memory import allocate_arguments
from mlir_difftest.reference.ir.memref_types import get_logical_type
from mlir_difftest.reference.ir.ops import collect_functions
from mlir_difftest.reference.values.inputs import make_inputs

MATRIX = "memref<12x12xi32>"
TRIALS = 3


def write_access(rng, variables):
    indices = [f"{rng.choice(variables)} + {rng.choice((0, 0, 0, 1, 2))}" for _ in range(2)]
    if len(variables) > 1 and rng.random() < 0.6:
        indices = rng.sample(variables[-3:], 2)
    return f"{rng.choice(('%a', '%b', '%c'))}[{', '.join(indices)}] : {MATRIX}"


def write_statement(rng, variables):
    """A store that is unconditional, or depends on data, on the indices or on an inner reduction."""
    store = f"affine.store %z, {write_access(rng, variables)}"
    text = f"""%x = affine.load {write_access(rng, variables)}
        %y = affine.load {write_access(rng, variables)}
        """
    if rng.random() < 0.25:
        return f"""{text}%z = affine.for %r = 0 to affine_map<(d) -> (d)>({variables[-1]}) iter_args(%s = %x) -> i32 {{
            %t = arith.muli %s, %y : i32\n %u = arith.addi %t, %x : i32\n affine.yield %u : i32 }}\n{store}"""
    guarded = [
        store,
        store,
        f"%p = arith.cmpi slt, %x, %y : i32\n scf.if %p {{ {store} }}",
        f"affine.if affine_set<(d) : (d mod 3 == 0)>({rng.choice(variables)}) {{ {store} }}",
    ]
    return f"{text}%z = arith.subi %x, %y : i32\n{rng.choice(guarded)}"


def write_loop(rng, variables, depth):
    """A nest of `depth` loops, some of them parallel or triangular, inside those of `variables`."""
    if not depth:
        return write_statement(rng, variables)
    variable, stop = f"%i{len(variables)}", rng.randint(2, 6)
    body = write_loop(rng, [*variables, variable], depth - 1)
    if depth > 1 and rng.random() < 0.3:
        body += "\n" + write_loop(rng, [*variables, variable], 1)
    if rng.random() < 0.2:
        return f"affine.parallel ({variable}) = (0) to ({stop}) {{\n{body}\n}}"
    is_triangular = variables and rng.random() < 0.4
    start = f"affine_map<(d) -> (d)>({rng.choice(variables)})" if is_triangular else 0
    return f"affine.for {variable} = {start} to {stop} step {rng.choice((1, 1, 2))} {{\n{body}\n}}"


def run_function(function):
    """The trials with undefined behaviour, the final buffers in the others, and the interpreter."""
    types = [get_logical_type(type_) for type_ in function.body.types]
    interpreter = Interpreter({}, TRIALS)
    contents = make_inputs(types, [type_.shape for type_ in types], TRIALS, 1)
    interpreter.call(function, allocate_arguments(interpreter, function, contents))
    undefined = np.zeros(TRIALS, bool) if interpreter.undefined is None else interpreter.undefined
    buffers = [each.cells.data[:, ~undefined].tolist() for each in interpreter.memory.allocations]
    return (undefined.tolist(), buffers), interpreter


def test_whole_array_evaluation_equals_sequential_evaluation(compiler, monkeypatch):
    rng = random.Random(0)
    text = "\n".join(
        f"""func.func @f{index}(%a: {MATRIX}, %b: {MATRIX}, %c: {MATRIX}) {{
        {write_loop(rng, [], rng.randint(1, 3))}\n return }}"""
        for index in range(150)
    )
    independent_count = dependent_count = 0
    for name, function in collect_functions(load_module(compiler, text, "the test")).items():
        monkeypatch.setattr(loop_nests, "_MIN_ITERATIONS", 10**9)
        expected, _ = run_function(function)
        monkeypatch.setattr(loop_nests, "_MIN_ITERATIONS", 0)
        monkeypatch.setattr(loop_nests, "_MAX_LANES", rng.choice((40, 2**18)))
        actual, interpreter = run_function(function)
        assert actual == expected, name
        dependent_count += bool(interpreter.sequential_loops)
        independent_count += interpreter.memory.has_bulk_work and not interpreter.sequential_loops
    assert min(independent_count, dependent_count) > 20
