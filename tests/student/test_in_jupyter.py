"""A student's day in real JupyterLab and Notebook 7, with no extension and no linclass."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from jupyter_support import PATIENCE, Student, jupyter_server
from student_support import hand_out, handed_in, has_a_plot, newest_libraries
from support import linclass, read_grades, save, with_cell

pytestmark = pytest.mark.thorough

SETUP, EXPORT, ZIP = "import numpy", "grader.export()", "toy-submission.zip"
MEAN = 'mean_memory = np.mean(scores.column("Memory"))'


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    root = tmp_path_factory.mktemp("home")
    with jupyter_server(newest_libraries(), root, tmp_path_factory.mktemp("jupyter")) as address:
        yield root, address


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as running:
        yield running.chromium.launch(executable_path=program)


@pytest.fixture
def folder(server, tmp_path):
    (folder := server[0] / tmp_path.name).mkdir()
    return folder


@pytest.fixture(params=["lab", "notebook"])
def open_notebook(request, server, browser, folder):
    # Tall, since Jupyter may leave out of the page the cells that are far from view.
    page = browser.new_page(viewport={"width": 1200, "height": 3200})
    start = f"lab/workspaces/{folder.name}/tree" if request.param == "lab" else "notebooks"

    def open_notebook(notebook, name="toy.ipynb"):
        save(notebook, folder / name)
        return Student(page, server[1](f"{start}/{folder.name}/{name}"), notebook)

    yield open_notebook
    page.close()


def test_the_zip_has_the_open_notebook_as_it_stands(toy, toy_zip, folder, open_notebook, tmp_path):
    start = toy.solved({"q02": "mean_memory = ...", "q03": "deviations = ...", "w01": ""})
    save(with_cell(start, "backup = 1"), hand_out(toy, folder) / "HW #2-Copy1.ipynb")
    student = open_notebook(start, "HW #2.ipynb")
    student.choose("Run", "Run All Cells")
    assert student.finished(EXPORT).startswith("Unfinished. 3 of the 7 questions")
    assert [student.row(name)[:5] for name in ("q01", "q02", "w01")] == ["passi", "blank", "blank"]
    assert "Ellipsis" not in student.page.locator(".jp-Notebook").text_content()

    student.type("q02-answer", MEAN)
    student.run("q02-answer")
    student.type("w01-answer", "They overlap.")  # neither run nor saved
    assert student.export().startswith("Unfinished. 1 of the 7 questions still needs work")
    download = student.download()
    download.save_as(archive := tmp_path / download.suggested_filename)
    assert archive.read_bytes() == (folder / ZIP).read_bytes()
    assert [path.name for path in folder.glob("*.zip")] == [archive.name]
    name, cells = handed_in(archive)
    assert name == "HW #2.ipynb" and has_a_plot(cells["w02-answer"])
    assert cells["q02-answer"]["source"] == [MEAN]
    assert cells["w01-answer"]["source"] == ["They overlap."]
    linclass("grade", toy_zip, archive, "-o", tmp_path / "out")
    assert read_grades(tmp_path / "out")[ZIP]["total_points_earned"] == "4.0"


def test_checks_know_an_edit_a_restart_and_a_skipped_cell(toy, folder, open_notebook):
    hand_out(toy, folder)
    start = toy.solved({"q02": "mean_memory = np.mean(scores.column(label))"})
    student = open_notebook(with_cell(start, 'label = "Memory"'))
    student.run(SETUP)
    student.run("q01-answer")
    assert student.check("q01").startswith("q01: the public checks pass.")
    assert "NameError" in student.run("q02-answer")
    assert student.check("q02").startswith(
        "q02: a cell above has not been run. This question needs the cell that starts with "
        'label = "Memory" (below q01)'
    )
    assert student.check("q04").startswith("q04: run your answer first.")
    for cell in ("label =", "q02-answer", "q03-answer"):
        student.run(cell)

    student.type("q02-answer", MEAN)
    edited = "edited, but not run. You changed your answer to q02 after you last ran it"
    assert student.check("q02").startswith(f"q02: {edited}")
    assert student.check("q03").startswith(f"q03: {edited}")
    student.run("q02-answer")
    assert student.check("q02").startswith("q02: the public checks pass.")

    student.restart()
    student.run("label =")  # so that the first cell gets a new number, which `run` waits for
    student.run(SETUP)
    assert student.check("q03").startswith("q03: run the cells above first. When you restart")
    student.choose("Run", "Run All Above Selected Cell")
    assert student.check("q03").startswith("q03: the public checks pass.")


def test_a_deleted_helper_and_then_a_wiped_plot(toy, folder, open_notebook):
    hand_out(toy, folder)
    start = toy.solved({"q02": 'mean_memory = average(scores.column("Memory"))'})
    student = open_notebook(with_cell(start, "def average(values):\n    return np.mean(values)"))
    student.choose("Run", "Run All Cells")
    assert student.finished(EXPORT).startswith("Ready to hand in.")
    drawn = handed_in(folder / ZIP)[1]["w02-answer"]["outputs"]
    student.type("w02-answer", 'scores.scatter("2-Back", "Memory")')  # and not run
    student.delete("def average")
    assert student.export().startswith("Unfinished.")
    assert student.row("w02").startswith("answered. Your plot above is out of date")
    assert handed_in(folder / ZIP)[1]["w02-answer"]["outputs"] != drawn
    assert student.row("q02").startswith(
        "passes here but not in a fresh run. Your answer to q02 uses average, but no cell above"
    )

    student.restart("Restart Kernel and Run All Cells…")
    expect(student.output("q02-answer")).to_contain_text("NameError", timeout=PATIENCE)
    expect(student.output("w02-answer").locator("img")).to_have_count(0, timeout=PATIENCE)
    student.export()
    assert student.row("q02").startswith("failing. Your answer to q02 stops with NameError")
    assert student.row("w02").startswith("answered. Your plot above is missing, so we put this")
    assert has_a_plot(handed_in(folder / ZIP)[1]["w02-answer"])
    assert len(list(folder.glob("*.zip"))) == 1


def test_the_standalone_notebook_in_an_empty_folder(toy, folder, open_notebook):
    student = open_notebook(toy.standalone)
    assert student.cell("# @title").bounding_box()["height"] < 100
    student.choose("Run", "Run All Cells")
    assert student.finished(EXPORT).startswith("Unfinished. You have not answered any question")
    assert student.download().suggested_filename == ZIP
    assert sorted(path.name for path in folder.glob("[!.]*")) == [ZIP, "toy.ipynb", "two-back.csv"]
