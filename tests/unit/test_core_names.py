"""Outside the dialect modules, no code compares against an op or pass name.

The `builtin` and `func` ops, which the harness builds itself, are allowed everywhere.
"""

import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "mlir_difftest"
DIALECTS = """affine arith bufferization cf complex gpu index linalg llvm math memref mesh quant scf
shard sparse_tensor tensor test tosa transform ub vector""".split()  # noqa: SIM905
# A dialect module is inside one of these directories, or is named after a dialect.
DIALECT_DIRECTORIES = {"dialects", "passes", "semantics", "rewrites", "ops", "scenarios"}
DIALECT_MODULE_NAME = re.compile(rf"({'|'.join(DIALECTS)})(ed|ing)?(_\w+)?")
OP_NAME = re.compile(rf'"?({"|".join(DIALECTS)})\.[\w.]*"?')
COMPARING_METHODS = {
    "startswith",
    "endswith",
    "isdisjoint",
    "intersection",
    "index",
    "count",
    "get",
}


@cache
def collect_pass_names() -> frozenset[str]:
    """The passes in the `RUN` lines of the corpus."""
    run_lines = [path.read_text().partition("\n")[0] for path in (ROOT / "corpus").rglob("*.mlir")]
    names = {name for line in run_lines for name in re.findall(r"(?: --|[(,])([a-z][\w-]+)", line)}
    return frozenset(
        name for name in names if not re.match(r"mlir-|allow-|split-|pass-|func|b?f\d", name)
    )


def is_dialect_module(path: Path) -> bool:
    parts = path.relative_to(PACKAGE).with_suffix("").parts
    return not DIALECT_DIRECTORIES.isdisjoint(parts[:-1]) or any(
        map(DIALECT_MODULE_NAME.fullmatch, parts)
    )


def find_names(expression: ast.AST, constants: dict[str, str]) -> Iterator[str]:
    """The op and pass names in `expression`, written out or held by one of `constants`."""
    if isinstance(expression, ast.Constant) and isinstance(text := expression.value, str):
        if OP_NAME.fullmatch(text) or text.removeprefix("--") in collect_pass_names():
            yield text
    elif isinstance(expression, ast.Name) and expression.id in constants:
        yield constants[expression.id]
    elif isinstance(expression, ast.Dict):
        yield from (name for key in expression.keys if key for name in find_names(key, constants))
    elif not isinstance(expression, ast.Call | ast.Lambda) or (
        isinstance(expression, ast.Call) and ast.unparse(expression.func) in ("frozenset", "set")
    ):
        for child in ast.iter_child_nodes(expression):
            yield from find_names(child, constants)


def collect_constants(tree: ast.Module) -> dict[str, str]:
    """For each module-level variable that holds op or pass names, one of those names."""
    constants: dict[str, str] = {}
    for node in tree.body:
        if (
            isinstance(node, ast.Assign | ast.AnnAssign)
            and node.value
            and (name := next(find_names(node.value, constants), None))
        ):
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            constants |= {n.id: name for n in ast.walk(target) if isinstance(n, ast.Name)}
    return constants


def find_comparisons(tree: ast.Module, exported: dict[str, str]) -> Iterator[tuple[int, str]]:
    """The line and the name of each comparison. `exported` holds the other modules' constants."""
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    imported = {alias.name for node in imports for alias in node.names} & exported.keys()
    constants = {name: exported[name] for name in imported} | collect_constants(tree)
    for node in ast.walk(tree):
        match node:
            case ast.Compare():
                operands = [node.left, *node.comparators]
            case ast.Call(func=ast.Attribute(attr=method)) if method in COMPARING_METHODS:
                operands = [node.func.value, *node.args[:1]]
            case ast.MatchValue():
                operands = [node.value]
            case _:
                continue
        yield from ((node.lineno, name) for o in operands for name in find_names(o, constants))


def test_only_dialect_modules_compare_against_op_and_pass_names():
    trees = {path: ast.parse(path.read_text()) for path in sorted(PACKAGE.rglob("*.py"))}
    exported = {k: v for tree in trees.values() for k, v in collect_constants(tree).items()}
    violations = [
        f"{path.relative_to(PACKAGE)}:{line}: {name}"
        for path, tree in trees.items()
        if not is_dialect_module(path)
        for line, name in find_comparisons(tree, exported)
    ]
    assert not violations, "\n".join(violations)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ('op.name == "arith.addi"', ["arith.addi"]),
        ('op.name.startswith(("tosa.", "func."))', ["tosa."]),
        ('"canonicalize" in pipeline.names', ["canonicalize"]),
        ('_OPS = {"scf.if": 1}\nname in _OPS', ["scf.if"]),
        ("from other import LOOPS\nLOOPS.isdisjoint(names)", ["scf.for"]),
        ('match name:\n  case "cf.br": pass', ["cf.br"]),
        ('op.name in ("func.call", "builtin.module")', []),
        ('emit_op("arith.constant") == other', []),
    ],
)
def test_the_scan_finds_each_form_of_comparison(source, expected):
    comparisons = find_comparisons(ast.parse(source), {"LOOPS": "scf.for"})
    assert [name for _, name in comparisons] == expected
