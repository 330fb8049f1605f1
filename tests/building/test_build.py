import io
import json
import shutil
import zipfile

import nbformat
import pytest

from linclass.authoring.course import Course
from linclass.authoring.release.assemble import build_release
from linclass.model.errors import UserError
from support import linclass

MEAN = 'mean_memory = np.mean(scores.column("Memory"))'


def files_in(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


@pytest.fixture
def build_edited(toy_course, tmp_path):
    def build(old, new, file="master.md"):
        shutil.copytree(toy_course.root, tmp_path, dirs_exist_ok=True)
        path = tmp_path / "solutions/toy" / file
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new, 1))
        return build_release(Course(tmp_path), "toy", 0)

    return build


def test_equal_inputs_give_equal_bytes(toy_course, tmp_path):
    for folder in ("first", "second"):
        finished = linclass("build", "toy", "-o", tmp_path / folder, cwd=toy_course.root)
        assert finished.returncode == 0, finished.stderr
    built = files_in(tmp_path / "first")
    assert built == files_in(tmp_path / "second")
    assert {"toy/autograder.zip", "toy/student/toy.ipynb", "toy/solution/toy.ipynb"} < built.keys()


def test_the_solution_is_the_student_notebook_filled_in(toy):
    pairs = zip(toy.notebook["cells"], toy.solved()["cells"], strict=True)
    changed = [student["id"] for student, solved in pairs if student != solved]
    assert changed == [f"{question.name}-answer" for question in toy.master.questions]
    assert "SOLUTION" not in json.dumps(toy.solved())
    nbformat.validate(toy.solved())


def test_students_get_neither_reference_code_nor_hidden_hints(toy):
    assert {name for name in toy.student_files if not name.startswith("tests/")} == {
        *("toy.ipynb", "two-back.csv", "requirements.txt", "checks.py", "drawing.py", "plots.py")
    }
    assert b"tie-counted" in toy.student_files["checks.py"]
    assert not any(b"median" in content for content in toy.student_files.values())


def test_a_seed_reaches_the_notebook_and_the_reference(toy_course):
    release = build_release(toy_course, "toy", 41)
    reference = zipfile.ZipFile(io.BytesIO(release.autograder_zip)).read("files/reference.py")
    assert (
        b"TERM_SEED = 41" in reference and b"TERM_SEED = 41" in release.student_files["toy.ipynb"]
    )


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (f"{MEAN}  # SOLUTION", f"{MEAN}  # solution", "no `# SOLUTION` marker"),
        (f"{MEAN}  # SOLUTION", "x = 1  # SOLUTION\nmean_memory = 2  # Solution", "does not know"),
        (
            f"{MEAN}  # SOLUTION",
            "mean_memory = np.mean(\n    scores[0]\n)  # SOLUTION",
            "spans lines",
        ),
        ("Set `mean_memory` to", f"As in `{MEAN}`, set it to", "a line of the solution to q02"),
        ("Why does a", "- 1 point: says that a second score would help.\n\nWhy", "solution to w01"),
        (
            "    Answer(mean_memory=mean_memory).number",
            "    from reference import memory\n    Answer(mean_memory=mean_memory).number",
            "hidden test",
        ),
        ("# HIDDEN\ndef test_values", "def test_values", "both a public and a hidden test"),
        ("def test_values(", "def test_form(", "named apart"),
        ("plots.spread(deviations)", "mean_memory = 0", "graded in q02 but set elsewhere"),
        ("names: [deviations]", "names: [deviations, scores]", "belongs to both"),
        ("name: q03", "name: q3", "name questions q01"),
        ('"median-for-mean"', '"no-such-hint"', "no hint for no-such-hint"),
        ("def test_values(scores):", "def test_values(scores)", "master.md"),
    ],
)
def test_a_faulty_master_is_refused(old, new, words, build_edited):
    with pytest.raises(UserError, match=words):
        build_edited(old, new)


def test_a_solution_in_the_plots_is_refused(build_edited):
    leak = "    return (values > threshold).astype(int)"
    with pytest.raises(UserError, match="plots.py holds a line of the solution to q04"):
        build_edited("    axes.hist(deviations)", leak, file="plots.py")


def test_init_never_overwrites(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    finished = linclass("init", tmp_path)
    assert finished.returncode == 1 and "is not empty" in finished.stderr
