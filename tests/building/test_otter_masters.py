"""A master that was written for stock `otter assign`."""

import io
import json
import re
import zipfile
from pathlib import Path

import jupytext
import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell
from otter.api import grade_submission
from otter.assign import main as otter_assign

from building_support import graded, scores, text_of
from linclass.authoring.course import Course
from linclass.authoring.new_assignment import add_assignment
from linclass.authoring.release.assemble import build_release
from linclass.authoring.release.kernel import with_outputs
from linclass.common.autograder import unpack_autograder
from linclass.common.requirements import Requirement
from linclass.model.errors import UserError
from linclass.model.limits import GENERAL_LIMITS
from support import linclass, save

KERNEL = {"kernelspec": {"name": "python3", "language": "python", "display_name": "Python 3"}}
CONFIG = """# ASSIGNMENT CONFIG
name: another-name
files: [data]
autograder_files: [key.txt]
requirements: requirements.txt
seed: {variable: seed, autograder_value: 5, student_value: 9}
check_all_cell: true
export_cell: {pdf: false}
show_question_points: true
"""
WORTH_THREE = '""" # BEGIN TEST CONFIG\nhidden: true\npoints: 3\n""" # END TEST CONFIG\n'
HINTED = """
from checks import Mistake, hidden, public

DOUBLED = Mistake("Doubled", "Multiply `x` by itself.")

@public
def test_example(square):
    square.example(3).equals(9, mistakes={DOUBLED: 6})

@hidden
def test_unseen(square):
    square(12).equals(144)
"""
WRONG = {"q1.1": "ages = [30]\ntotal = 30", "square": "def square(x):\n    return 2 * x"}


def doctest(source, shown):
    return new_code_cell(source, outputs=[new_output("execute_result", {"text/plain": shown})])


def block(name, *cells):
    return [new_raw_cell(f"# BEGIN {name}"), *cells, new_raw_cell(f"# END {name}")] if cells else []


def question(config, solution, tests=()):
    cells = [new_markdown_cell("Do this."), *block("SOLUTION", *solution), *block("TESTS", *tests)]
    return [new_raw_cell(f"# BEGIN QUESTION\n{config}"), *cells, new_raw_cell("# END QUESTION")]


def write_master(path, square_tests=True):
    cells = [
        new_raw_cell(CONFIG),
        new_code_cell("## Ignore ##\nnote = 'for staff'"),
        new_code_cell("import numpy as np\nseed = 5"),
        *question(
            "name: q1.1\npoints: [1, 2]",
            [
                new_code_cell("ages = np.loadtxt('data/ages.txt')  # SOLUTION"),
                new_markdown_cell("A remark on the solution."),
                new_code_cell("total = int(sum(ages))  # SOLUTION"),
            ],
            [doctest("total > 0", "True"), doctest("# hidden\ntotal", "77")],
        ),
        new_code_cell("1 / 0  # students are meant to see this error"),
        *question(
            "name: square\npoints: 4",
            [
                new_code_cell(
                    "def square(x):\n    # BEGIN SOLUTION\n    return x * x\n    # END SOLUTION"
                )
            ],
            [doctest("square(2)", "4"), doctest(f"{WORTH_THREE}square(12)", "144")] * square_tests,
        ),
        *question(
            "name: draw",
            [new_code_cell("drawn = np.random.RandomState(seed).randint(1000)  # SOLUTION")],
            [doctest("0 <= drawn < 1000", "True")],
        ),
        *question("name: why 1\nmanual: true\npoints: 2", [new_markdown_cell("Because it is.")]),
    ]
    (path.parent / "data").mkdir(parents=True)
    for name, text in {
        "data/ages.txt": "35\n42",
        "key.txt": "",
        "requirements.txt": "tqdm",
    }.items():
        (path.parent / name).write_text(text)
    jupytext.write(new_notebook(cells=cells, metadata=KERNEL), path)
    return path


def imported(folder, file="lab01.ipynb", **options):
    course = Course(folder / "course")
    course.root.mkdir()
    add_assignment(course, "lab01", write_master(folder / "mine" / file, **options))
    return course


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("imported")


@pytest.fixture(scope="module")
def lab(folder):
    return build_release(imported(folder), "lab01", 0)


def is_not_export(cell):
    return "export" not in cell.source


def stock_scores(release, notebook, folder):
    (folder / "ours.zip").write_bytes(release.autograder_zip)
    path = save(notebook, folder / "lab01.ipynb")
    results = grade_submission(str(path), str(folder / "ours.zip"), quiet=True)
    return {name: test.score for name, test in results.results.items()}


def test_students_and_the_container_get_what_otter_assign_gives(lab, folder):
    otter_assign(folder / "mine/lab01.ipynb", folder / "dist", no_run_tests=True)
    stock = json.loads((folder / "dist/student/lab01.ipynb").read_bytes())
    assert text_of(lab.notebook) == text_of(stock) and lab.notebook["metadata"] == stock["metadata"]
    assert lab.student_files.keys() == {"lab01.ipynb", "data/ages.txt"}
    nbformat.validate(lab.notebook)
    theirs = zipfile.ZipFile(next(folder.glob("dist/autograder/*.zip")))
    ours = zipfile.ZipFile(io.BytesIO(lab.autograder_zip))
    files = [name for name in theirs.namelist() if not name.endswith("/")]
    assert [name for name in files if ours.read(name) != theirs.read(name)] == []
    assert set(ours.namelist()) - set(files) == {"files/linclass.json"}


def test_it_scores_as_in_otter_under_the_general_limits(lab, engine, tmp_path):
    right, wrong, blank = graded(engine, lab, lab.solved(), lab.solved(WRONG), lab.notebook)
    assert list(scores(right).items()) == [("q1.1", 3), ("square", 4), ("draw", 1)]
    assert scores(wrong) == {"q1.1": 1, "square": 1, "draw": 1} and blank.score == 0
    (tmp_path / "ours.zip").write_bytes(lab.autograder_zip)
    autograder = unpack_autograder(tmp_path / "ours.zip", tmp_path / "source")
    assert (autograder.limits, autograder.requirements) == (GENERAL_LIMITS, (Requirement("tqdm"),))


def test_the_commands_build_it_and_show_staff_its_written_answer(lab, folder, tmp_path):
    finished = linclass("build", "-o", tmp_path, cwd=folder / "course")
    assert finished.returncode == 0, finished.stderr
    assert (tmp_path / "lab01/autograder.zip").read_bytes() == lab.autograder_zip
    assert "Because it is." in (tmp_path / "lab01/solution/lab01.ipynb").read_text()
    ann = save(lab.solved({"why 1": "My own reason."}), tmp_path / "ann.ipynb")
    finished = linclass("grade", "lab01", ann, "-o", tmp_path / "out", cwd=folder / "course")
    assert "8.0 of 8" in finished.stdout, finished.stderr
    assert any("My own reason." in path.read_text() for path in tmp_path.glob("out/manual/*.html"))


def test_a_markdown_master_gets_its_expected_outputs_from_a_run(lab, tmp_path):
    release = build_release(imported(tmp_path, "lab01.md"), "lab01", 0)
    ours, saved = (zipfile.ZipFile(io.BytesIO(item.autograder_zip)) for item in (release, lab))
    for name in ("tests/q1.1.py", "tests/square.py"):
        assert ours.read(name) == saved.read(name)


def test_one_question_takes_up_named_hints(engine, tmp_path):
    course = imported(tmp_path, square_tests=False)
    (course.root / "course.toml").write_text('[assignments.lab01]\npoints = { "q1.1" = 6 }')
    (course.solutions / "lab01/questions").mkdir()
    (course.solutions / "lab01/questions/square.py").write_text(HINTED)
    release = build_release(course, "lab01", 0)
    assert not any(re.search(rb"\b(144|77)\b", data) for data in release.student_files.values())
    (record,) = graded(engine, release, release.solved(WRONG))
    # Its check loads our library, which must leave later cells' plots alone.
    drawing = release.solved({**WRONG, "draw": "import pylab\npylab.plot([1]);"})
    shown = json.dumps(with_outputs(drawing, release.student_files, is_run=is_not_export))
    assert "Multiply `x` by itself." in shown and "image/png" in shown
    assert record.questions[1].failure.mistake == "doubled"
    expected = {"q1.1": 2, "square": 0, "draw": 1}
    assert scores(record) == expected == stock_scores(release, release.solved(WRONG), tmp_path)


def test_tests_in_two_places_are_refused(tmp_path):
    course = imported(tmp_path)
    (course.solutions / "lab01/questions").mkdir()
    Path(course.solutions, "lab01/questions/square.py").write_text(HINTED)
    with pytest.raises(UserError, match="square: it has tests here and in questions/square.py"):
        build_release(course, "lab01", 0)


def test_function_tests_keep_otters_meaning(engine, tmp_path):
    """In otter, a test that raises has failed. In our check library, it is broken."""
    test = new_code_cell("def test_it(words):\n    assert words[1] == 'b'\n\ntest_it(words)")
    cells = [
        new_markdown_cell("```otter\n# ASSIGNMENT CONFIG\ntests: {ok_format: false}\n```"),
        *question("name: q1", [new_code_cell("words = ['a', 'b']  # SOLUTION")], [test]),
    ]
    jupytext.write(new_notebook(cells=cells, metadata=KERNEL), tmp_path / "mine.md")
    add_assignment(Course(tmp_path), "mine", tmp_path / "mine.md")
    release = build_release(Course(tmp_path), "mine", 0)
    records = graded(engine, release, release.solved(), release.solved({"q1": "words = []"}))
    assert list(map(scores, records)) == [{"q1": 1}, {"q1": 0}]
