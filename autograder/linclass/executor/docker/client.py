"""Asking the `docker` command about its engine."""

import shutil
import subprocess
import sys

from linclass.model.errors import UserError

_ANSWER_SECONDS = 30


class NoDocker(UserError):
    """The message says what to install or start."""


def docker(
    *arguments: str, given: bytes = b"", seconds: float | None = _ANSWER_SECONDS
) -> tuple[bool, str]:
    """Whether the command succeeded, and all that it printed."""
    try:
        run = subprocess.run(
            ["docker", *arguments],
            input=given,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=seconds,
        )
    except subprocess.TimeoutExpired:
        return False, ""
    return run.returncode == 0, run.stdout.decode(errors="replace")


def docker_cores() -> int:
    """The cores of the engine's machine, which under Docker Desktop is a virtual one."""
    is_linux = sys.platform == "linux"
    product = "Docker Engine" if is_linux else "Docker Desktop"
    if not shutil.which("docker"):
        raise NoDocker(f"Install {product} (https://docs.docker.com/get-docker/), and try again.")
    _, output = docker("info", "--format", "engine {{.OSType}} {{.NCPU}}")
    for line in output.splitlines():
        match line.split():
            case ["engine", "linux", cores]:
                return int(cores)
            case ["engine", "windows", _]:
                raise NoDocker("Switch Docker Desktop to Linux containers, and try again.")
    if "permission denied" in output.lower():
        raise NoDocker("You are not allowed to use Docker. Join the `docker` group, and try again.")
    raise NoDocker(f"Docker is installed but is not running. Start {product}, and try again.")
