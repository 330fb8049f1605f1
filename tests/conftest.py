import os
import shutil
import subprocess

import pytest
from hypothesis import settings

from linclass.authoring.course import Course, copy_course
from linclass.authoring.release.assemble import build_release
from linclass.executor.engine.pool import Engine
from support import REPOSITORY

# Tests run side by side, and BLAS threads would only fight over the cores.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def toy_course(tmp_path_factory):
    """A course copy that also holds "toy": five one-point questions and two manual ones."""
    root = tmp_path_factory.mktemp("course")
    copy_course(root)
    shutil.copytree(REPOSITORY / "tests/toy_course", root, dirs_exist_ok=True)
    return Course(root)


@pytest.fixture(scope="session")
def toy(toy_course):
    return build_release(toy_course, "toy", seed=0)


@pytest.fixture(scope="session")
def toy_zip(toy, tmp_path_factory):
    path = tmp_path_factory.mktemp("zip") / "autograder.zip"
    path.write_bytes(toy.autograder_zip)
    return path


@pytest.fixture(scope="session")
def engine():
    with Engine() as running:
        yield running


@pytest.fixture(scope="session")
def base_image():
    """The image to build on, by default otter's. Skips the test unless an engine answers."""
    if not shutil.which("docker"):
        pytest.skip("needs Docker, which is not installed")
    for command, lack in (("info", "no engine answers"), ("buildx version", "buildx is missing")):
        if subprocess.run(["docker", *command.split()], capture_output=True).returncode:
            pytest.skip(f"needs Docker, but {lack}")
    return os.environ.get("LINCLASS_BASE_IMAGE", "ubuntu:22.04")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI has everything that a test can need, so a skip there means that something broke."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr[-1]}"
    return report
