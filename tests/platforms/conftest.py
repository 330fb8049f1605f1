import os
import sys

import pytest

# It answers as an engine with the image would, and its "container" is a process on this machine.
SIMULATED_DOCKER = f"""
echo "$1" >>"$0.log"
case $1 in
    info) echo engine linux 2 ;;
    run) cd "$(mktemp -d "$0.XXXXXX")" && exec {sys.executable} -m linclass.executor.docker.relay ;;
esac
"""


@pytest.fixture(scope="session")
def docker_that(tmp_path_factory):
    """An environment whose `docker` is this shell script, and where that script lies."""

    def environment(script=SIMULATED_DOCKER):
        program = tmp_path_factory.mktemp("bin") / "docker"
        program.write_text(f"#!/bin/sh\n{script}")
        program.chmod(0o755)
        return {**os.environ, "PATH": f"{program.parent}{os.pathsep}{os.environ['PATH']}"}, program

    return environment
