import json
import os
import shutil
import subprocess

import pytest

from container.docker_support import Gradescope


@pytest.fixture(scope="session")
def base_image():
    """The image to build on, by default otter's. Skips the test unless an engine answers."""
    if not shutil.which("docker"):
        pytest.skip("needs Docker, which is not installed")
    for command, lack in (("info", "no engine answers"), ("buildx version", "buildx is missing")):
        if subprocess.run(["docker", *command.split()], capture_output=True).returncode:
            pytest.skip(f"needs Docker, but {lack}")
    return os.environ.get("LINCLASS_BASE_IMAGE", "ubuntu:22.04")


@pytest.fixture(scope="session")
def gradescope(base_image, toy_zip):
    with Gradescope(base_image, toy_zip) as service:
        yield service


@pytest.fixture
def refusing_landlock(tmp_path):
    calls = ["landlock_create_ruleset", "landlock_add_rule", "landlock_restrict_self"]
    rule = {"names": calls, "action": "SCMP_ACT_ERRNO"}
    profile = tmp_path / "seccomp.json"
    profile.write_text(json.dumps({"defaultAction": "SCMP_ACT_ALLOW", "syscalls": [rule]}))
    return [f"--security-opt=seccomp={profile}"]
