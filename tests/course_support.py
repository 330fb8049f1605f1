"""An assignment's own code, loaded into the test process."""

import functools
import importlib
import sys
import tempfile
import types
import zipfile
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from unittest import mock

import pytest

from linclass.authoring.course import own_course
from linclass.authoring.release.assemble import build_release

SHARED_MODULE_NAMES = ("causes", "checks", "drawing", "linear", "mistakes", "plots", "reference")


@functools.cache
def release_of(name, seed=0):
    return build_release(own_course(), name, seed)


@functools.cache
def _unpacked(name):
    folder = tempfile.TemporaryDirectory()
    zipfile.ZipFile(BytesIO(release_of(name).autograder_zip)).extractall(folder.name)
    return folder


@contextmanager
def _inside(name):
    """Every assignment has modules of the same names, so none may stay imported."""
    files = Path(_unpacked(name).name, "files")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(files)
        patch.syspath_prepend(files)
        try:
            yield files
        finally:
            for module in SHARED_MODULE_NAMES:
                sys.modules.pop(module, None)


@contextmanager
def imported(name, module):
    with _inside(name):
        yield importlib.import_module(module)


def _reseeded(source, seed):
    return source.replace("TERM_SEED = 0", f"TERM_SEED = {seed}")


@functools.cache
def _compiled_reference(name):
    """Once for all seeds. The seed's line reads a name that `load_reference` sets first."""
    path = Path(_unpacked(name).name, "files/reference.py")
    return compile(_reseeded(path.read_text("utf-8"), "_SEED"), path, "exec")


def load_reference(name, seed=0):
    """reference.py, as built with this seed."""
    module = types.ModuleType("reference")
    with _inside(name) as files:
        module.__file__ = str(files / "reference.py")
        module._SEED = seed
        exec(_compiled_reference(name), vars(module))
    return module


def load_tests(name):
    """The check library, and each question's tests as (test, function), all run in this process."""
    with _inside(name):
        tests = {}
        for question, checks in release_of(name).master.checked:
            exec(checks.script(public_only=False), defined := {})
            tests[question.name] = [(test, defined[test.name]) for test in checks.tests]
        return sys.modules["checks"], tests


@functools.cache
def solved_namespace(name, seed=0):
    """The names that the solution notebook sets. Its checks and `plots` do nothing here."""
    names = {}
    with _inside(name):
        sys.modules.update(checks=mock.Mock(), plots=mock.Mock())
        for cell in release_of(name).solved()["cells"]:
            if cell["cell_type"] == "code":
                source = "".join(line for line in cell["source"] if not line.startswith("%"))
                exec(_reseeded(source, seed), names)
    return types.SimpleNamespace(**names)


def prose_of(name):
    """The students' notebook as one line of text."""
    cells = release_of(name).notebook["cells"]
    return " ".join(" ".join("".join(cell["source"]) for cell in cells).split())


def first_quickly(names):
    """Parameters of which `make test` runs the first, and `make test-thorough` the others."""
    return [names[0], *(pytest.param(name, marks=pytest.mark.thorough) for name in names[1:])]
