import shutil
import subprocess

import pytest

from support import REPOSITORY

pytestmark = pytest.mark.skipif(not shutil.which("make"), reason="needs make")


def plan(python, folder):
    """What `make demo` would run."""
    command = ["make", "--no-print-directory", "-n", "demo", f"PYTHON={python}", f"VENV={folder}"]
    return subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True)


def simulated_python(version, folder):
    path = folder / "python"
    path.write_text(f"#!/bin/sh\necho {version}\n")
    path.chmod(0o755)
    return path


@pytest.mark.parametrize("version", ["2.7", "3.1", "3.9", "3.15", "missing"])
def test_another_python_gets_one_line(version, tmp_path):
    python = tmp_path / "none" if version == "missing" else simulated_python(version, tmp_path)
    run = plan(python, tmp_path / "venv")
    (line,) = run.stderr.splitlines()
    assert run.returncode and not run.stdout
    assert f"needs Python 3.10 to 3.14, and {python} is {version}." in line


@pytest.mark.parametrize("version", ["3.10", "3.14"])
def test_a_supported_python_is_used(version, tmp_path):
    run = plan(simulated_python(version, tmp_path), tmp_path / "venv")
    assert run.returncode == 0 and "-m venv" in run.stdout
