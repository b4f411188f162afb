"""The container engine, Docker or Podman, through the Docker SDK."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import requests
from docker.errors import DockerException

import docker

from ...reference.errors import ToolchainError

_START_HINT = "Start Docker or `podman system service`, or set DOCKER_HOST to its socket."
_PERMISSION_HINT = (
    "Add yourself to the `docker` group, or use rootless Podman and set DOCKER_HOST to its socket."
)


def connect() -> docker.DockerClient:
    """Connect to `$DOCKER_HOST`, else to the default socket of Docker or Podman."""
    podman_socket = Path(os.environ.get("XDG_RUNTIME_DIR", "/run"), "podman", "podman.sock")
    environment = dict(os.environ)
    if (
        not environment.get("DOCKER_HOST")
        and not Path("/var/run/docker.sock").exists()
        and podman_socket.exists()
    ):
        environment["DOCKER_HOST"] = f"unix://{podman_socket}"
    try:
        return docker.from_env(environment=environment, timeout=600)
    except DockerException as error:
        if "Permission denied" in str(error):
            raise ToolchainError(
                f"no permission to use the container engine. {_PERMISSION_HINT}"
            ) from None
        raise ToolchainError(f"no container engine answers. {_START_HINT}") from None


@contextmanager
def translate_engine_errors(activity: str) -> Iterator[None]:
    """Raise an engine failure during `activity` as ToolchainError, so that it is not a finding."""
    try:
        yield
    except (DockerException, requests.RequestException) as error:
        raise ToolchainError(f"the container engine failed while {activity}: {error}") from None
