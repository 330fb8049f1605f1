import io
import json
import zipfile
from pathlib import Path
from types import SimpleNamespace

import nbformat
import pytest

from building_support import edit, files_in
from linclass.authoring.release.assemble import build_release
from linclass.model.errors import UserError
from support import linclass

MEAN = 'mean_memory = np.mean(scores.column("Memory"))'


def test_a_build_has_the_solutions_plots_and_otherwise_equal_bytes(course, toy):
    finished = linclass("build", cwd=course)
    assert (finished.returncode, finished.stderr) == (0, "")
    built = files_in(course / "build/toy")
    assert files_in(course / "build/toy/student") == toy.student_files
    assert built["autograder.zip"] == toy.autograder_zip
    solution = nbformat.reads(built["solution/toy.ipynb"].decode(), 4)
    (plot,) = (cell for cell in solution.cells if cell.id == "w02-answer")
    assert "image/png" in plot.outputs[0].data


def test_the_solution_is_the_student_notebook_filled_in(toy):
    pairs = zip(toy.notebook["cells"], toy.solved()["cells"], strict=True)
    changed = [student["id"] for student, solved in pairs if student != solved]
    assert changed == [f"{question.name}-answer" for question in toy.master.questions]
    assert "SOLUTION" not in json.dumps(toy.solved())
    nbformat.validate(toy.solved())


def test_students_get_neither_reference_code_nor_hidden_hints(toy):
    assert {name for name in toy.student_files if not name.startswith("tests/")} == {
        *("toy.ipynb", "two-back.csv", "requirements.txt", "checks.py", "drawing.py", "plots.py"),
        *("README.md", "checks_notebook.py"),
    }
    assert b"Which class does a tie get?" in toy.student_files["tests/q04.py"]
    for secret in (
        b"It is the median",
        b"median(memory",
        b"test_value",
        b"ratings",
        b"at-least",
        b"for value in values]",
    ):
        assert not any(secret in content for content in toy.student_files.values()), secret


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
        (
            f"{MEAN}  # SOLUTION",
            "x = 1  # SOLUTION\nmean_memory = 2  # Solution",
            "Markers are in capitals",
        ),
        (
            f"{MEAN}  # SOLUTION",
            "mean_memory = np.mean(\n    scores[0]\n)  # SOLUTION",
            "spans lines",
        ),
        (f"{MEAN}  # SOLUTION", f"{MEAN}  # SOLUTION\nx = 1  # SOLUTON", "Markers are in capitals"),
        ("Why does a", "```yaml\n# QUESTION w09\n```\n\nWhy does a", "would read `# QUESTION w09`"),
        ("files: [two-back.csv]", "files: [two-back.csv, questions]", "would get questions/"),
        ("Set `mean_memory` to", f"As in `{MEAN}`, set it to", "a line of the solution to q02"),
        ("Why does a", "- 1 point: says that a second score would help.\n\nWhy", "solution to w01"),
        ("plots.spread(deviations)", "mean_memory = 0", "graded in q02 but set elsewhere"),
        ("plots.spread(deviations)", "secret = 1  # SOLUTION", "would get the cell `secret"),
        ("plots.spread(deviations)", "import reference", "imports reference.py"),
        ("the mean\npoints: 1", "the mean\nnames: [scores]", "belongs to both q01 and q03"),
        ("the mean\npoints: 1", "the mean\npoint: 1", "q03: `point` is not .* mean `points`"),
        ("the mean\npoints: 1", "the mean\npoints: two", "q03: points must be a number"),
        ("the mean\npoints: 1", "the mean\npoints 1", "q03: the lines under .* `key: value`"),
        (f"{MEAN}  # SOLUTION", MEAN, "q02: it has no answer"),
        (f"{MEAN}  # SOLUTION", "mean = 1  # SOLUTION", "q02: no parameter of its tests"),
        ("QUESTION q03", "QUESTION q3", "q03.py: master.md has no question named q03"),
        ("QUESTION w02", "QUESTION w01", "w01: two questions have this name"),
        ("rubric: |\n  - 2 points", "manual: |\n  # END SOLUTION\n - 2", "w02: .* not valid YAML"),
        ("[two-back.csv]", "[twoback.csv]", "`files` lists twoback.csv, which is not beside it"),
        ("[two-back.csv]", "[../common/linear.py]", "outside its folder"),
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


@pytest.mark.parametrize(
    ("old", "new", "platform", "words"),
    [
        ("np.mean(scores", "np.median(scores", "linux", "fails `test_value` of q02"),
        ("np.mean(scores", "np.median(scores", "darwin", "fails a test of q02"),
        ("plots.spread(deviations)", "1 / 0", "linux", "ZeroDivisionError in the cell `1 / 0`"),
    ],
)
def test_a_failing_solution_is_refused(old, new, platform, words, course, run, monkeypatch):
    monkeypatch.setattr("linclass.authoring.proof.solution.sys", SimpleNamespace(platform=platform))
    edit(course / "solutions/toy/master.md", old, new)
    refused = run("build", "--seed", 3)
    assert refused.exit_code == 1 and words in refused.output
    assert not (course / "build").exists() and not (course / "course.toml").exists()


@pytest.mark.usefixtures("unproven")
def test_build_touches_only_the_files_that_it_wrote(course, run):
    student = course / "build/toy/student"
    (student / "tests").mkdir(parents=True)
    (student / "tests/mine.py").write_text("mine")
    (student / "toy.ipynb").write_text("my work")
    assert "toy.ipynb is not from linclass" in run("build").output
    assert files_in(course / "build").keys() == {
        "toy/student/tests/mine.py",
        "toy/student/toy.ipynb",
    }
    (student / "toy.ipynb").unlink()
    assert run("build").exit_code == 0 and (student / "tests/mine.py").exists()
    (student / "plots.py").write_text("edited")
    assert "plots.py was changed" in run("build", "--seed", 1).output
    assert (student / "plots.py").read_text() == "edited" and not Path("course.toml").exists()


def test_a_test_without_its_decorator_is_refused(build_edited):
    with pytest.raises(UserError, match="mark it @public or @hidden"):
        build_edited("@hidden\n", "", file="questions/q04.py")


def test_an_answer_that_the_blank_notebook_holds_is_refused(course):
    master = course / "solutions/toy/master.md"
    answer = 'scores = Table.read_table("two-back.csv")'
    master.write_text(
        master.read_text().replace(f"{answer}  # SOLUTION", f"x = 1  # SOLUTION\n{answer}")
    )
    finished = linclass("build", cwd=course)
    assert finished.returncode == 1 and "q01 is in the blank notebook too" in finished.stderr
