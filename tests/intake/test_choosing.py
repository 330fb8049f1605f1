"""Of several files, neither the blank one nor the wrong one is ever graded."""

import json

import nbconvert
import nbformat
import pytest

from linclass.authoring.release.notebooks import notebook_bytes
from linclass.common.autograder import unpack_autograder
from linclass.submissions.refusal import NeedsReview
from linclass.submissions.submission import Intake
from lms.lms_support import write, zipped
from stock_labs import Lab, Question, build_lab
from support import code_cell, linclass, read_grades

LAB = Lab(
    "files: [fares.py]\ngenerate: true",
    [
        "import fares\nrate = 2",
        Question("total = 3 * rate", ["total"]),
        Question("def double(x):\n    return 2 * x", ["double(4)"]),
    ],
    {"fares.py": "BASE = 1\n"},
)


def plain(*sources):
    return notebook_bytes({"cells": [*map(code_cell, sources)]})


def exported(notebook):
    return nbconvert.PythonExporter().from_notebook_node(nbformat.reads(notebook, 4))[0]


class Kit:
    """One assignment's files. `first` starts a line of the solution, which `other` changes."""

    def __init__(self, archive, folder, blank, solved, answers, first):
        self.intake = Intake(unpack_autograder(archive, folder))
        self.blank, self.solved = blank, solved
        self.typed, self.half = "\n".join(answers), plain(answers[0])
        self.last = answers[-1]
        self.other = solved.replace(first.encode(), f"{first}+".encode())
        assert self.other != solved
        cells = json.loads(blank)["cells"]
        next(cell for cell in cells if "otter_answer_cell" in str(cell))["source"] = answers[0]
        self.begun = notebook_bytes({"cells": cells})


@pytest.fixture(scope="module")
def ours(toy, toy_zip, tmp_path_factory):
    cells = {cell["id"]: "".join(cell["source"]) for cell in toy.solved()["cells"]}
    answers = [source for name, source in cells.items() if name[0] == "q"]
    notebooks = map(notebook_bytes, (toy.notebook, toy.solved()))
    first = answers[0].splitlines()[-1].partition(" = ")[0]
    return Kit(toy_zip, tmp_path_factory.mktemp("ours"), *notebooks, answers, f"{first} = ")


@pytest.fixture(scope="module")
def stock(tmp_path_factory):
    lab = build_lab(LAB, tmp_path_factory.mktemp("lab"))
    notebooks = map(notebook_bytes, (lab.student, lab.notebook()))
    return Kit(lab.archive, tmp_path_factory.mktemp("stock"), *notebooks, lab.solutions, "total = ")


@pytest.fixture(params=["ours", "stock"])
def kit(request):
    return request.getfixturevalue(request.param)


def read(kit, files, folder):
    path = write(folder, {"ann.zip": zipped(files)}) / "ann.zip"
    return kit.intake.read({path.name: path})


# Each gives the files, of which "work" must be the one that is graded.
CHOSEN = {
    "typed script": lambda kit: {"a.ipynb": kit.blank, "work.py": kit.typed},
    "exported script": lambda kit: {"a.ipynb": kit.blank, "work.py": exported(kit.solved)},
    "typed notebook": lambda kit: {"a.ipynb": kit.blank, "work.ipynb": plain(kit.typed)},
    "scratch that runs it": lambda kit: {
        "a.ipynb": plain("%run work.ipynb"),
        "work.ipynb": kit.solved,
    },
    "solved notebook": lambda kit: {"a.ipynb": kit.blank, "work.ipynb": kit.solved},
    "blank script": lambda kit: {"z.ipynb": kit.blank, "work.ipynb": kit.solved, "b.py": "#"},
    "its own export": lambda kit: {"a.py": exported(kit.solved), "work.ipynb": kit.solved},
    "scratch": lambda kit: {"a.ipynb": kit.half, "b.py": "k = 1", "work.ipynb": kit.solved},
    "notes for the script": lambda kit: {
        "a.ipynb": plain("k = 1"),
        "work.py": exported(kit.solved),
    },
}
REVIEWED = {
    "two solutions": lambda kit: {"a.ipynb": kit.solved, "b.ipynb": kit.other},
    "two and a blank": lambda kit: {
        "a.ipynb": kit.blank,
        "b.ipynb": kit.solved,
        "c.ipynb": kit.other,
    },
    "another solution's export": lambda kit: {"a.ipynb": kit.solved, "b.py": exported(kit.other)},
    "begun and a script": lambda kit: {"a.ipynb": kit.begun, "b.py": kit.typed},
    "begun and solved": lambda kit: {"a.ipynb": kit.begun, "b.ipynb": kit.solved},
    "blank and a PDF": lambda kit: {"a.ipynb": kit.blank, "solved.pdf": "%PDF"},
    "blank and other code": lambda kit: {"a.ipynb": kit.blank, "b.ipynb": plain("k = 1")},
    "blank and a damaged one": lambda kit: {"a.ipynb": kit.blank, "b.ipynb": kit.half[:-9]},
    "a lone helper": lambda kit: {"helpers.py": kit.last},
    "a helper and data": lambda kit: {"helpers.py": kit.last, "rows.csv": "1"},
    "blank and a helper": lambda kit: {"a.ipynb": kit.blank, "helpers.py": kit.last},
    "damaged and a helper": lambda kit: {"a.ipynb": "", "helper.py": "k = 1"},
}


@pytest.mark.parametrize("case", CHOSEN)
def test_the_work_is_chosen(case, kit, tmp_path):
    files = CHOSEN[case](kit)
    alone = {name: data for name, data in files.items() if name.startswith("work")}
    assert read(kit, files, tmp_path)[0].steps == read(kit, alone, tmp_path)[0].steps


@pytest.mark.parametrize("case", REVIEWED)
def test_doubt_needs_review(case, kit, tmp_path):
    with pytest.raises(NeedsReview):
        read(kit, REVIEWED[case](kit), tmp_path)


def test_a_blank_notebook_with_nothing_else_is_graded(kit, tmp_path):
    files = {"a.ipynb": kit.blank, "a-Copy1.ipynb": kit.blank, "tests/q1.py": "k = 1"}
    assert read(kit, files, tmp_path)[0].steps


def test_a_lone_helper_notebook_needs_review(ours, tmp_path):
    with pytest.raises(NeedsReview, match="only a part of"):
        read(ours, {"helpers.ipynb": plain(ours.last)}, tmp_path)


@pytest.mark.parametrize("name", ["helpers.ipynb", "my helpers.ipynb", "my-helpers.py"])
@pytest.mark.parametrize("use", ['%run "./{}"', 'get_ipython().run_line_magic("run", "{}")'])
def test_a_file_that_the_notebook_runs_is_its_helper(kit, name, use, tmp_path):
    cells = json.loads(kit.solved)["cells"]
    answer = next(cell for cell in cells if kit.last.strip() in "".join(cell["source"]))
    answer["source"] = use.format(name)
    helper = kit.last if name.endswith(".py") else plain(kit.last)
    program, _ = read(kit, {"a.ipynb": notebook_bytes({"cells": cells}), name: helper}, tmp_path)
    assert list(program.files) == [name]


def with_prose(notebook, text):
    cells = json.loads(notebook)["cells"]
    next(cell for cell in cells if cell["id"] == "w01-answer")["source"] = text
    return notebook_bytes({"cells": cells})


def test_written_answers_come_from_the_copy_that_has_them(ours, tmp_path):
    for files in (
        {"a.ipynb": with_prose(ours.solved, ""), "b.ipynb": with_prose(ours.solved, "Overlap.")},
        {"a.py": ours.typed, "b.ipynb": with_prose(ours.blank, "Overlap.")},
    ):
        _, notebook = read(ours, files, tmp_path)
        assert ours.intake.written.read(notebook, str.format)[0]["w01"].text == "Overlap."
    files = {f"{text}.ipynb": with_prose(ours.solved, text) for text in ("Yes", "No")}
    with pytest.raises(NeedsReview, match="different written answers"):
        read(ours, files, tmp_path)


def test_a_students_own_files_reach_the_worker_and_ours_are_not_replaced(ours, tmp_path):
    code = 'from mine import k\nread("rows.zip", "page.html", "données.csv")\nplots.own()'
    cells = [*json.loads(ours.solved)["cells"], code_cell(code)]
    inner = {"toy.ipynb": notebook_bytes({"cells": cells}), "toy.html": "", "near.csv": "inner"}
    own = {"mine.py": "k = 1", "page.html": "<p>", "données.csv": "1", "tests/mine.csv": "2"}
    own["plots.py"] = "def own(): pass"
    ours_edited = {"checks.py": "k = 1", "two-back.csv": "", "tests/q01.py": ""}
    files = {"export.zip": zipped(inner), "near.csv": "outer", **own, **ours_edited}
    files["rows.zip"] = zipped({"rows.csv": "3"})
    program, _ = read(ours, files, tmp_path)
    assert set(program.files) == {*own, "near.csv", "rows.zip"}
    assert (program.files["near.csv"], program.files["rows.zip"]) == (b"inner", files["rows.zip"])
    assert not read(ours, {"toy.ipynb": ours.solved, "plots.py": "def own(): 0"}, tmp_path)[0].files


def test_one_canvas_users_two_files_are_one_attempt(ours, toy_zip, tmp_path):
    download = {
        "roeann_104_9004_hw.ipynb": ours.solved,
        "roeann_104_9005_hw-2.ipynb": ours.blank,
        "doebob_105_9006_hw.ipynb": ours.solved,
        "doebob_105_9007_hw-1.ipynb": ours.other,
        "poecy_106_9008_hw.ipynb": ours.blank,
        "poecy_106_9009_hw.py": exported(ours.solved),
    }
    write(tmp_path, {"submissions.zip": zipped(download)})
    done = linclass("grade", toy_zip, "submissions.zip", "-o", "out", "--jobs", 1, cwd=tmp_path)
    assert done.returncode == 3, done.stderr
    rows = {file[:3]: row for file, row in read_grades(tmp_path / "out").items() if "hw" in file}
    points = {who: row["total_points_earned"] for who, row in rows.items()}
    assert points == {"roe": "5.0", "doe": "", "poe": "5.0"}
    assert "hw-1.ipynb and hw.ipynb" in rows["doe"]["grading_status"]
