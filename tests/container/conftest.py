import json

import pytest

from container.docker_support import Gradescope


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
