"""Builds container images of `mlir-opt`."""

import os
import re
import shutil
import sys
import tarfile
import tempfile
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from docker.errors import ImageNotFound

from ...reference.errors import ToolchainError
from ..system.paths import get_data_directory
from . import process
from .confinement import is_elf
from .container_client import connect, translate_engine_errors

_SHELL_TOOLS = ("sh", "head", "cat", "sleep")


def build_image(
    dockerfile: str,
    tag: str,
    arguments: Mapping[str, str],
    network: str | None,
    stage: str | None = None,
) -> None:
    """Build `docker/<dockerfile>.Dockerfile` up to `stage` as `tag`, logging to stderr."""
    with translate_engine_errors("building the image"):
        events = connect().api.build(
            path=str(get_data_directory("docker")),
            dockerfile=f"{dockerfile}.Dockerfile",
            tag=tag,
            buildargs=dict(arguments),
            network_mode=network,
            target=stage,
            rm=True,
            decode=True,
        )
        for event in events:
            if "error" in event:
                raise ToolchainError(f"the build failed: {event['error']}")
            sys.stderr.write(event.get("stream", ""))


def build_from_source(
    tag: str, arguments: Mapping[str, str], network: str | None, cache_tag: str | None
) -> None:
    """Build LLVM as the image `tag`, with the build `arguments` of `docker/source.Dockerfile`.

    The image `cache_tag`, if given, supplies the compiler cache and then stores the updated one.
    """
    arguments = {**arguments, "BUILD_ID": str(time.time_ns())}
    if cache_tag is not None:
        # The tag is about to move. With the id, the second build reuses the layers of the first.
        with translate_engine_errors("looking up the image"), suppress(ImageNotFound):
            arguments["CACHE"] = str(connect().images.get(cache_tag).id).removeprefix("sha256:")
        build_image("source", cache_tag, arguments, network, stage="build")
    build_image("source", tag, arguments, network)


def _list_libraries(binary: str) -> list[str]:
    listing = process.run(["ldd", binary], b"", process.Limits(10, None)).stdout
    if "not found" in listing:
        raise ToolchainError(f"{binary} lacks a library:\n{listing}")
    return [os.path.normpath(path) for path in re.findall(r"(/.*?) \(0x", listing)]


def _make_entry(path: str, entry_type: bytes, target: str = "") -> tarfile.TarInfo:
    entry = tarfile.TarInfo(path.lstrip("/"))
    entry.type, entry.mode, entry.linkname = entry_type, 0o755, target
    return entry


def import_image(tag: str, programs: Mapping[str, str], symlinks: Mapping[str, str]) -> None:
    """Create the image `tag` from local executables and their libraries, without a base image.

    `programs` maps paths in the image to local paths; `symlinks` maps paths to link targets.
    """
    libraries = dict.fromkeys(p for source in programs.values() for p in _list_libraries(source))
    files = {**programs, **{path: path for path in libraries}}
    directories = {str(parent) for path in files for parent in Path(path).parents[:-1]}
    with tempfile.NamedTemporaryFile(suffix=".tar") as archive:
        with tarfile.open(archive.name, "w") as tar:
            for directory in sorted(directories):
                tar.addfile(_make_entry(directory, tarfile.DIRTYPE))
            for path, source in files.items():
                entry = _make_entry(path, tarfile.REGTYPE)
                entry.size = os.path.getsize(source)
                with open(source, "rb") as contents:
                    tar.addfile(entry, contents)
            for path, target in symlinks.items():
                if path not in files:
                    tar.addfile(_make_entry(path, tarfile.SYMTYPE, target))
        search_path = ":".join(dict.fromkeys(os.path.dirname(path) for path in libraries))
        with translate_engine_errors("importing the image"):
            changes = ["ENV PATH=/bin", f"ENV LD_LIBRARY_PATH={search_path}"]
            # Podman ignores a tag that is passed separately from the repository.
            response = connect().api.import_image_from_file(archive.name, tag, None, changes)
        if '"error"' in str(response):
            raise ToolchainError(f"the engine refused the image: {response}")


def pack_compiler(binary: str, tag: str) -> None:
    """Create the image `tag` from the local compiler `binary`, its libraries and a shell."""
    binary = os.path.realpath(binary)
    if not is_elf(binary):
        raise ToolchainError(
            f"{binary} is a wrapper, not a Linux binary; name the one that it runs"
        )
    tools = {f"/bin/{name}": shutil.which(name) or name for name in _SHELL_TOOLS}
    import_image(tag, tools | {binary: binary}, {"/bin/mlir-opt": binary})
