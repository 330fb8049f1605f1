"""Stock zips whose environment, or whose tests' own state, differs from what the grader has."""

import zipfile

import pytest

from grading_support import grader_for, lost
from linclass.common.autograder import unpack_autograder
from linclass.common.requirements import Requirement, check_requirements, read_requirements
from linclass.model.errors import UserError
from linclass.model.limits import GENERAL_LIMITS
from support import code_cell


def doctest(code):
    suite = {
        "cases": [{"code": code, "hidden": False}],
        "setup": "",
        "teardown": "",
        "type": "doctest",
    }
    return f"OK_FORMAT = True\ntest = { {'name': 'q1', 'points': 1, 'suites': [suite]} }"


@pytest.fixture
def grade_all(engine, tmp_path):
    def grade(test, answers, dependencies=""):
        with zipfile.ZipFile(tmp_path / "lab.zip", "w") as archive:
            archive.writestr("otter_config.json", "{}")
            archive.writestr("environment.yml", f"dependencies: [python=3.9, pip, {dependencies}]")
            archive.writestr("tests/q1.py", test)
        with grader_for(engine, tmp_path / "lab.zip", tmp_path, GENERAL_LIMITS) as grade_one:
            return [grade_one({"cells": [code_cell(answer)]}) for answer in answers]

    return grade


def test_a_pin_on_numpy_1_gets_its_printing_and_its_names(grade_all):
    answers = [f"import numpy as np\nmean = np.float_(np.mean([1, {n}]))" for n in (3, 4)]
    right, wrong = grade_all(doctest(">>> mean == 2\nTrue"), answers, "numpy=1.26")
    assert (lost(right), lost(wrong)) == ([], ["q1"])


def test_a_loss_that_may_rest_on_another_environment_needs_review(grade_all):
    answers = ["import pandas as pd\nn = len(pd.Series())", "import absent\nn = absent.n", "n = 0"]
    older, missing, own = grade_all(doctest(">>> n\n1"), answers, "pandas=1.5, absent")
    assert [item.need for item in older.obstacles + missing.obstacles] == [
        "pandas==1.5.*",
        "absent",
    ]
    assert lost(own) == ["q1"]


def test_a_tests_own_generator_starts_afresh_for_each_student(grade_all):
    test = (
        "import numpy as np\nfrom otter.test_files import test_case\n"
        "OK_FORMAT = False\nname = 'q1'\n"
        "draws = np.random.RandomState(0)\n@test_case(points=1)\n"
        "def test(n):\n    assert n == draws.randint(100)"
    )
    assert [record.score for record in grade_all(test, ["n = 44"] * 3)] == [1, 1, 1]


def test_a_worker_may_read_its_own_status_and_no_others(grade_all):
    reads = "import os\nown = open('/proc/self/cgroup').read()\nother = os.access('/', 0)\n"
    attempt = (
        "try:\n    os.open(f'/proc/{os.getppid()}/status', 0)\nexcept OSError:\n    other = False"
    )
    (record,) = grade_all(doctest(">>> bool(own), other\n(True, False)"), [reads + attempt])
    assert lost(record) == []


@pytest.mark.parametrize(
    ("spec", "line"),
    [
        ("numpy=1.26", "numpy==1.26.*"),
        ("numpy==1.26.4", "numpy==1.26.4"),
        ("numpy 1.26.*", "numpy==1.26.*"),
        ("conda-forge::scipy>=1.10,<2", "scipy>=1.10,<2"),
        ("numpy=1.26.4=py311_0", "numpy==1.26.4.*"),
        ("pytorch", "torch"),
    ],
)
def test_a_conda_dependency_is_read(spec, line, tmp_path):
    (tmp_path / "environment.yml").write_text(f"dependencies:\n- python=3.12\n- {spec}\n")
    assert read_requirements(tmp_path / "environment.yml") == (Requirement(line, is_conda=True),)


def test_every_difference_gets_a_notice():
    wanted = [Requirement(line, is_conda=True) for line in ("numpy==1.26.*", "absent", "pandas")]
    first, second = check_requirements(wanted)
    assert "numpy==1.26.*, but this is version 2" in first and "absent" in second


@pytest.mark.parametrize("member", ["files/two-back.csv", "tests/q02.py"])
def test_a_zip_that_lacks_a_file_is_refused_by_its_name(member, toy_zip, tmp_path):
    with zipfile.ZipFile(toy_zip) as source, zipfile.ZipFile(tmp_path / "cut.zip", "w") as cut:
        for name in set(source.namelist()) - {member}:
            cut.writestr(name, source.read(name))
    with pytest.raises(UserError, match=f"lacks {member}"):
        unpack_autograder(tmp_path / "cut.zip", tmp_path / "source")
