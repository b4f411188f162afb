"""Python plugins, compiler plugins, tool options and `--lower-with`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mlir_difftest import check_pipeline
from mlir_difftest.fuzz.compilers.identity import digest_flags
from mlir_difftest.fuzz.loading.compiler_setup import configure_compiler
from mlir_difftest.fuzz.plugins.loading import get_loaded_plugins, load_plugins
from mlir_difftest.reference.errors import ToolchainError, UsageError

from .support import CORRECT, ROOT, run, run_json, script, write

AREA = """func.func @area(%a: index, %b: index) -> index {
  %0 = shape.mul %a, %b : index, index -> index
  %1 = shape.mul %a, %b : index, index -> index
  %2 = arith.subi %0, %1 : index
  %3 = arith.addi %0, %2 : index
  return %3 : index
}
"""
SHAPE_PLUGIN = """
from mlir_difftest import parse_type, register_elementwise, register_generator, register_pipeline

INDEX = parse_type("index")
register_pipeline("lower-shape", "--convert-shape-to-std")

@register_elementwise("shape.mul")
def eval_mul(op, a, b):
    return a * b

@register_generator("shape.mul", weight=10)
def generate_mul(builder):
    builder.emit_op("shape.mul", [builder.add_argument(INDEX), builder.add_argument(INDEX)], INDEX)
"""
SHAPE_PROJECT = """
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"
[project]
name = "shape-semantics"
version = "1"
[project.entry-points."mlir_difftest.plugins"]
shape = "shape_semantics"
"""
# Registers the pass pipeline `my-cleanup`. These declarations replace MLIR's headers.
PASS_PLUGIN = """
#include <functional>
namespace llvm {
struct StringRef { const char *data; unsigned long size; };
struct LogicalResult { bool is_success; };
template <class F> struct function_ref { void *callback, *callable; };
class Twine; class raw_ostream; raw_ostream &errs();
}
namespace mlir {
using namespace llvm;
class OpPassManager; namespace detail { class PassOptions; }
using ErrorHandler = function_ref<LogicalResult(const Twine &)>;
LogicalResult parsePassPipeline(StringRef, OpPassManager &, raw_ostream &);
void registerPassPipeline(StringRef, StringRef,
    const std::function<LogicalResult(OpPassManager &, StringRef, ErrorHandler)> &,
    std::function<void(function_ref<void(const detail::PassOptions &)>)>);
}
struct Info { unsigned api_version; const char *name, *version; void (*register_passes)(); };
extern "C" Info mlirGetPassPluginInfo() {
  return {1, "mine", "1", [] {
    mlir::registerPassPipeline({"my-cleanup", 10}, {"", 0}, [](auto &manager, auto, auto) {
      return mlir::parsePassPipeline({"canonicalize", 12}, manager, llvm::errs());
    }, [](auto) {});
  }};
}
"""


def write_faulty_compiler(compiler, pass_name):
    """Return a compiler `my-opt` that takes `shape.mul` as `shape.add` when it runs `pass_name`."""
    return script(
        "bin/my-opt",
        f"""text=$(cat)
case "$* $text" in *{pass_name}*) text=$(printf '%s' "$text" | sed 's/shape.mul/shape.add/');; esac
printf '%s\\n' "$text" | {compiler.runner.command} "$@"
""",
    )


def check_text(compiler, text, passes=None, **options):
    compiler, passes = configure_compiler(compiler, passes, **options)
    (result,) = check_pipeline(write("input.mlir", text), passes, compiler=compiler)
    return result


def test_an_installed_package_finds_a_fault_in_the_lowering_of_its_op(compiler, monkeypatch):
    write("package/pyproject.toml", SHAPE_PROJECT)
    write("package/shape_semantics.py", SHAPE_PLUGIN)
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation"]
    subprocess.run([*install, "--no-compile", "--target=site", ROOT, "./package"], check=True)
    site_packages = Path("site").resolve()
    monkeypatch.setenv("PYTHONPATH", str(site_packages))
    locate = [sys.executable, "-c", "import mlir_difftest; print(mlir_difftest.__file__)"]
    assert subprocess.check_output(locate, text=True).startswith(str(site_packages))

    faulty = write_faulty_compiler(compiler, "convert-shape-to-std")
    options = "--family=plugin", "--cases=16", "--seed=1", "--jobs=2", "--no-corpus"
    findings = run_json("fuzz", *options, "--mlir-opt", faulty, status=1)["findings"]
    (finding,) = [each for each in findings if "shape.mul" in each["title"]]
    assert finding["kind"] == "miscompile"
    assert Path(finding["file"]).read_text().startswith("// RUN: my-opt %s")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (SHAPE_PLUGIN.replace("a * b", "1 // 0"), "line 9, in eval_mul: ZeroDivisionError"),
        (
            "from mlir_difftest import *\nregister_semantics('shape.mul')(lambda i, op, a, b: a.data)",
            "returned a ndarray instead of a Value",
        ),
    ],
    ids=["exception", "result"],
)
def test_an_error_in_a_handler_names_the_plugin(source, message):
    plugin, file = write("mine.py", source), write("area.mlir", AREA)
    stderr = run("check", file, "--passes=--cse", "--plugin", plugin, status=2).stderr
    assert f"plugin {plugin}" in stderr
    assert message in stderr


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def broken(:", "SyntaxError"),
        ("import sys\nsys.exit(0)", "line 2, in <module>: SystemExit"),
        ("from mlir_difftest import *\nregister_elementwise('arith.addi')(min)", "already has"),
    ],
    ids=["syntax", "exit", "duplicate"],
)
def test_an_error_in_loading_names_the_plugin(source, message):
    plugin = write("mine.py", source)
    with pytest.raises(UsageError, match=f"(?s)plugin {plugin}.*{message}"):
        load_plugins([plugin])
    assert str(plugin) not in [each.name for each in get_loaded_plugins()]


def test_a_plugin_file_reaches_workers():
    plugin = write("mine.py", SHAPE_PLUGIN.replace("builder.emit_op", "builder.misspelled"))
    options = "--family=plugin", "--cases=10", "--jobs=2", "--no-corpus"
    stderr = run("fuzz", *options, "--plugin", plugin, status=2).stderr
    assert f"plugin {plugin}, line 13, in generate_mul: AttributeError" in stderr


def test_a_lowering_gives_unknown_ops_their_meaning(compiler):
    lowering = "--convert-shape-to-std"
    assert check_text(compiler, AREA, "--cse").verdict == "inconclusive"
    assert check_text(compiler, AREA, "--cse", lower_with=lowering).verdict == "ok"
    assert "with itself" in check_text(compiler, AREA, lowering, lower_with=lowering).reason
    files = write("a.mlir", AREA), write("b.mlir", AREA.replace("subi", "addi"))
    run("compare", *files, f"--lower-with={lowering}", status=1)


def test_a_pass_plugin_is_loaded_only_from_the_command_line(release):
    compiler = release(22)
    if not shutil.which("g++"):
        pytest.skip("needs g++")
    subprocess.run(
        ["g++", "-shared", "-fPIC", write("p.cpp", PASS_PLUGIN), "-omine.so"], check=True
    )
    flag = "--load-pass-plugin=mine.so"
    assert check_text(compiler, CORRECT, f"{flag} --my-cleanup").verdict == "ok"

    lit_test = f"// RUN: mlir-opt %s {flag} --pass-pipeline='builtin.module(my-cleanup)'\n{CORRECT}"
    with pytest.raises(UsageError, match="a file cannot request --load-pass-plugin"):
        check_text(compiler, lit_test)
    assert check_text(compiler, lit_test, compiler_flags=flag).verdict == "ok"

    loaded, _ = configure_compiler(compiler, None, flag)
    assert loaded.lit_command == f"mlir-opt --load-pass-plugin={Path('mine.so').resolve()}"
    assert digest_flags([flag]) != digest_flags([flag.replace("pass", "dialect")])
    write("mine.so", "rebuilt")
    with pytest.raises(ToolchainError, match="changed while it was in use"):
        loaded.check_unchanged()
    with pytest.raises(ToolchainError, match="cannot load the plugin"):
        configure_compiler(compiler, None, flag)


def test_tool_options_are_separated_from_passes(compiler):
    option = "--rng-seed=1"
    configured, passes = configure_compiler(compiler, f"{option} --cse")
    assert (configured.runner.flags, passes) == ((option,), "--cse")
    with pytest.raises(UsageError, match="unknown pass 'rng-seed'"):
        check_text(configured, f"// RUN: mlir-opt %s --rng-seed=2 --cse\n{CORRECT}")
    with pytest.raises(UsageError, match="not passes"):
        configure_compiler(compiler, None, "--cse")


def test_the_example_plugin_agrees_with_iree():
    search_path = os.pathsep.join([*os.get_exec_path(), str(Path(sys.executable).parent)])
    if not (iree := shutil.which(os.environ.get("IREE_OPT", "iree-opt"), path=search_path)):
        pytest.skip("needs iree-opt, from the package iree-base-compiler")
    directory, options = ROOT / "tests" / "iree", ["--mlir-opt", iree]
    options += ["--plugin", ROOT / "examples" / "iree_plugin.py"]
    equivalent = wrong = (directory / "equivalent.mlir").read_text()
    mistakes = [("uitofp", "sitofp"), ("1, 3, -8", "2, 3, -8"), ("%a, %b :", "%b, %a :")]
    for old, new in [*mistakes, ("0x0201", "0x0102"), ("addi", "muli")]:
        wrong = wrong.replace(old, new)
    for target, verdict in (equivalent, "ok"), (wrong, "miscompile"):
        results = run_json("compare", directory / "ops.mlir", write("t.mlir", target), *options)
        assert [each["verdict"] for each in results["results"]] == [verdict] * 5
