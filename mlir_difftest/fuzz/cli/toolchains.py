"""The `bisect` and `toolchain` commands."""

from typing import TYPE_CHECKING, Any

import click

from ...reference.errors import ToolchainError, UsageError
from .common import (
    EXIT_CLEAN,
    EXIT_FINDING,
    CompilerChoice,
    add_compiler_options,
    json_option,
    passes_option,
    print_json,
    print_line,
    timeout_option,
)

if TYPE_CHECKING:
    from ..compilers.compiler import Compiler

EXIT_SKIP = 125  # makes `git bisect run` skip the commit


@click.command()
@click.argument("file")
@click.argument("names", nargs=-1, metavar="[COMPILER]...")
@click.option(
    "--mlir-opt", "paths", multiple=True, metavar="PATH", help="A compiler; may be repeated."
)
@click.option("--llvm", "releases", multiple=True, metavar="N", help="A release; may be repeated.")
@click.option("--image", "images", multiple=True, metavar="NAME", help="An image; may be repeated.")
@passes_option
@timeout_option
@json_option
def bisect(
    file: str,
    names: tuple[str, ...],
    paths: tuple[str, ...],
    releases: tuple[str, ...],
    images: tuple[str, ...],
    passes: str | None,
    timeout: float | None,
    as_json: bool,
) -> int:
    """Check FILE on several compilers, by default every installed one.

    A COMPILER is a release, a path or image:NAME. The status suits `git bisect run`: 0 if none
    is wrong, 1 if one is, 125 if every result is inconclusive.
    """
    from ...reference.refinement.verdict import VerdictKind
    from ..compilers import discovery
    from ..workflows.bisect import ReleaseResult, evaluate_releases, find_first_bad_and_fixed

    requested = [*names, *paths, *releases, *(f"image:{image}" for image in images)]
    compilers, unusable = [], []
    for name in requested:
        try:
            compilers.append(discovery.open_compiler_by_name(name, timeout))
        except ToolchainError as error:
            unusable.append(ReleaseResult(name, "unusable", VerdictKind.INCONCLUSIVE, str(error)))
    if not requested:
        compilers = discovery.list_installed_compilers(timeout) or [
            discovery.select_compiler(timeout=timeout)
        ]
    results = [*(evaluate_releases(file, compilers, passes) if compilers else []), *unusable]
    bad, fixed = find_first_bad_and_fixed(results)
    first_bad, first_fixed = bad and bad.release, fixed and fixed.release
    if as_json:
        rows = [result.to_json() for result in results]
        print_json({"results": rows, "first_bad": first_bad, "first_fixed": first_fixed})
    else:
        for result in results:
            reason = f": {result.reason}" if result.reason else ""
            print_line(f"{result.release:<24} {result.verdict:<15} {result.compiler}{reason}")
        if bad:
            print_line(f"First bad: {first_bad}. First fixed: {first_fixed or 'none of these'}.")
    if bad:
        return EXIT_FINDING
    return EXIT_CLEAN if any(result.verdict == VerdictKind.OK for result in results) else EXIT_SKIP


@click.group(invoke_without_command=True)
@add_compiler_options
@json_option
@click.pass_context
def toolchain(context: click.Context, choice: CompilerChoice, as_json: bool) -> int:
    """List, install and diagnose compilers."""
    return EXIT_CLEAN if context.invoked_subcommand else _print_compilers(choice, as_json)


@toolchain.command("list")
@add_compiler_options
@json_option
def _list_compilers(choice: CompilerChoice, as_json: bool) -> int:
    """Show what each installed compiler, or the one named, can do, and which scenarios are off."""
    return _print_compilers(choice, as_json)


def _describe_compiler(compiler: Compiler) -> dict[str, Any]:
    from ...generators.registry import FAMILIES, get_disabled_scenarios, get_enabled_scenarios
    from ..compilers.compiler import ACTION_LOG, DEBUG_COUNTER

    features = compiler.features
    return {
        "compiler": compiler.runner.name,
        "release": compiler.capabilities.version,
        "assertions": compiler.capabilities.assertions,
        "blame": {ACTION_LOG, DEBUG_COUNTER} <= features,
        "families": [family for family in FAMILIES if get_enabled_scenarios(features, [family])],
        "disabled_scenarios": get_disabled_scenarios(features, list(FAMILIES)),
    }


def _print_compilers(choice: CompilerChoice, as_json: bool) -> int:
    from ..compilers import discovery

    if choice.given:
        compilers = [choice.get()]
    else:
        default = discovery.find_default(choice.timeout)
        compilers = [*filter(None, [default]), *discovery.list_installed_compilers(choice.timeout)]
    rows = list({c.identity: _describe_compiler(c) for c in compilers}.values())
    if as_json:
        print_json({"compilers": rows})
        return EXIT_CLEAN
    for row in rows:
        print_line(f"{row['release']:<10} {row['compiler']}")
        assertions = "assertions" if row["assertions"] else "no assertions"
        blame = "patterns" if row["blame"] else "passes only"
        print_line(f"{'':<10} {', '.join(row['families'])}; {assertions}; blames {blame}")
        for scenario, reason in row["disabled_scenarios"].items():
            print_line(f"{'':<10} {scenario} is off: {reason}")
    if not rows:
        print_line(
            "No mlir-opt is installed. `mlir-difftest toolchain install` gets the newest release."
        )
    return EXIT_CLEAN


@toolchain.command("install")
@click.argument("release", required=False)
def _install_release(release: str | None) -> int:
    """Install RELEASE, by default the newest, into the user's cache; 22a has assertions."""
    from ..compilers import discovery, install

    print_line(
        str(
            discovery.open_local_compiler(
                str(install.install_release(release and discovery.validate_release(release)))
            )
        )
    )
    return EXIT_CLEAN


@toolchain.command("remove")
@click.argument("release")
def _remove_release(release: str) -> int:
    """Remove a release from the user's cache."""
    from ..compilers import install

    print_line(f"Removed {', '.join(install.remove_release(release))}")
    return EXIT_CLEAN


@toolchain.command("pack")
@click.argument("tag")
@add_compiler_options
def _pack_image(tag: str, choice: CompilerChoice) -> int:
    """Pack a local compiler and its libraries into the image TAG, with no registry."""
    from ..compilers import discovery, images

    if choice.image is not None:
        raise UsageError("only a local compiler can be packed")
    images.pack_compiler(choice.get().runner.name, tag)
    print_line(str(discovery.select_compiler(image=tag)))
    return EXIT_CLEAN


@toolchain.command("build")
@click.argument("tag")
@click.option(
    "--debian", metavar="N", type=int, help="Install this release from Debian's packages."
)
@click.option(
    "--source", metavar="REF", help="Build this llvm-project commit, branch or pull/N/head."
)
@click.option(
    "--base",
    metavar="IMAGE",
    help="The base image. Default: debian:bookworm-slim, or trixie-slim with --source.",
)
@click.option(
    "--sanitizers", metavar="LIST", default="", help="With --source, as in 'Address;Undefined'."
)
@click.option(
    "--expensive-checks", is_flag=True, help="With --source, check the pattern API's use."
)
@click.option(
    "--cache",
    metavar="IMAGE",
    help="With --source, an image that keeps the compiler cache between builds.",
)
@click.option("--network", metavar="MODE", help="The network of the build's containers.")
def _build_image(
    tag: str,
    debian: int | None,
    source: str | None,
    base: str | None,
    sanitizers: str,
    expensive_checks: bool,
    cache: str | None,
    network: str | None,
) -> int:
    """Build the image TAG from Debian's packages or from source. The real source build is untested."""
    from ..compilers import discovery, images

    if (debian is None) == (source is None):
        raise UsageError("give either --debian or --source")
    arguments = {"BASE": base} if base else {}
    if source is None:
        images.build_image("debian", tag, arguments | {"LLVM": str(debian)}, network)
    else:
        arguments |= {
            "REF": source,
            "SANITIZERS": sanitizers,
            "EXPENSIVE_CHECKS": "ON" if expensive_checks else "OFF",
        }
        images.build_from_source(tag, arguments, network, cache)
    print_line(str(discovery.select_compiler(image=tag)))
    return EXIT_CLEAN
