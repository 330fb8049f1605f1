"""`grader.export()` in a real kernel with no browser, as nbconvert runs it."""

import json
import os
import threading
import time

import nbformat
import pytest
from nbclient import NotebookClient

from linclass.checks.notebook.checklist import SEED_LINE
from linclass.checks.notebook.fresh_run import CELL_SECONDS
from linclass.common.autograder import TERM_SEED_LINE
from linclass.model.limits import COURSE_LIMITS
from student_support import (
    checklist_of,
    hand_out,
    handed_in,
    has_a_plot,
    run_file,
    shown_by,
)
from support import linclass, read_grades, save, with_cell

ZIP = "toy-submission.zip"
TIE = "def above(values, threshold):\n    return values >= threshold"


@pytest.fixture
def folder(toy, tmp_path):
    return hand_out(toy, tmp_path / "student")


def before_export(notebook, source):
    return with_cell(notebook, source, before=notebook["cells"][-1]["id"])


def test_a_renamed_notebook_is_listed_question_by_question_and_grades(toy, toy_zip, folder):
    saved_later = time.time() + 3600
    os.utime(folder / "toy.ipynb", (saved_later, saved_later))
    answers = {"q02": "mean_memory = (1", "q04": TIE, "q05": "", "w01": ""}
    notebook = with_cell(toy.solved(answers), "1 / 0", before="q05-answer")
    notebook = with_cell(notebook, "scratch = 1", before="w01-answer")
    notebook = before_export(notebook, "grader.check_all()")
    ran = run_file(notebook, folder / "My copy (2).ipynb", JPY_SESSION_NAME="My copy (2).ipynb")
    rows = checklist_of(ran)
    assert rows["q01"] == "passing."
    assert rows["q02"].startswith("failing. Your answer to q02 stops with `SyntaxError")
    assert rows["q02"].endswith(" (line 1)`.")
    assert rows["q03"].startswith("failing. Fix q02 first.")
    assert rows["q04"].endswith("Which class does a tie get?")
    assert rows["q05"] == "blank." and rows["w01"].startswith("blank.")
    assert "starts with `1 / 0` (below q04) stops with `ZeroDivision" in shown_by(ran.cells[-1])
    assert "w01: blank" in shown_by(ran.cells[-2]) and "w02: answered" in shown_by(ran.cells[-2])
    name, cells = handed_in(folder / ZIP)
    assert name == "My copy (2).ipynb" and has_a_plot(cells["w02-answer"])
    linclass("grade", toy_zip, folder / ZIP, "-o", folder.with_name("out"))
    assert read_grades(folder.with_name("out"))[ZIP]["total_points_earned"] == "2.0"


@pytest.mark.thorough
def test_export_changes_neither_files_nor_kernel(toy, folder, tmp_path):
    (folder / "mine.py").write_text("FACTOR = 1")
    writes = f"""
import os, pathlib
open("log.txt", "a").write("x")
open({str(tmp_path / "far.txt")!r}, "a").write("x")
calls, target = [], pathlib.Path({str(tmp_path / "target")!r})
!echo x >> {tmp_path}/shell.txt
"""
    removes = "target.unlink(missing_ok=True)\ntarget.touch()"
    above = (
        "from mine import FACTOR\ndef above(values, threshold):\n    calls.append(np.random.rand())"
    )
    notebook = with_cell(toy.solved({"q04": f"{above}\n    return values > threshold"}), writes)
    notebook = with_cell(notebook, removes)
    state = "print(len(calls), np.random.get_state()[2], os.getcwd(), target.stat().st_mtime_ns)"
    notebook["cells"][-1] = {
        **notebook["cells"][-1],
        "source": f"{state}\ngrader.export()\n{state}",
    }
    ran = run_file(notebook, folder / "toy.ipynb")
    assert checklist_of(ran)["q04"].startswith(
        "passes here but not in a fresh run. Your answer to q04 needs your file `mine.py`"
    )
    assert ran.cells[-1].outputs[0].text == ran.cells[-1].outputs[-1].text
    written = folder / "log.txt", tmp_path / "far.txt", tmp_path / "shell.txt"
    assert [path.read_text().strip() for path in written] == ["x"] * 3


@pytest.mark.thorough
def test_export_refuses_to_guess_or_to_replace_a_file(toy, folder):
    setup, export = toy.notebook["cells"][1], toy.notebook["cells"][-1]
    named = {**export, "id": "named", "source": 'grader.export("a.ipynb")'}
    notebook = {**toy.notebook, "cells": [setup, export, named]}
    note = {"cell_type": "markdown", "id": "note", "metadata": {}, "source": "Other words."}
    save({**notebook, "cells": [note, *notebook["cells"]]}, folder / "b.ipynb")
    (folder / ZIP).write_text("my own")
    _, unsure, in_the_way = map(shown_by, run_file(notebook, folder / "a.ipynb").cells)
    assert unsure.startswith("Nothing was exported.") and "`a.ipynb` and `b.ipynb`" in unsure
    assert in_the_way.startswith(f"Nothing was exported. `{ZIP}` is in the way")
    assert "older" not in in_the_way and (folder / ZIP).read_text() == "my own"


def export_after_changes(folder, ran, changed):
    """The kernel has run the cells of `ran`, and the notebook now has those of `changed`."""
    save(changed, folder / "changed.ipynb")
    *cells, export = ran["cells"]
    cells.append({**export, "source": 'grader.export("changed.ipynb")'})
    return run_file({**ran, "cells": cells}, folder / "ran.ipynb")


def with_change(notebook, cell_id, **change):
    cells = [{**cell, **change} if cell["id"] == cell_id else cell for cell in notebook["cells"]]
    return {**notebook, "cells": cells}


@pytest.mark.thorough
def test_a_cause_is_named_once_and_our_own_cells_are_not_blamed(toy, folder):
    answers = {"q02": "mean_memory = np.mean(scores.column(label))"}
    solved, label = toy.solved(answers), 'label = "Memory"'
    changed = with_cell(solved, label, before="q05-answer")
    changed = with_change(changed, "q04-answer", cell_type="markdown")
    changed = with_change(changed, "q05-answer", cell_type="markdown")
    changed = with_cell(changed, "def share_flagged(rule, values):\n    return 7", "q05-answer")
    ran = export_after_changes(folder, with_cell(solved, label), changed)
    rows = checklist_of(ran)
    assert "It is set further down, in the cell that starts with `label =" in rows["q02"]
    assert rows["q03"].endswith("fresh run. Fix q02 first. This question uses your answer to it.")
    assert rows["q04"].startswith("failing. Your answer to q04 is in a text cell")
    assert rows["q05"].startswith("passes here but not") and "text cell" not in rows["q05"]
    assert "plots.spread" not in shown_by(ran.cells[-1])


@pytest.mark.thorough
def test_a_deleted_cell_of_ours_is_named(toy, folder):
    solved = toy.solved()
    changed = with_change(solved, solved["cells"][1]["id"], source="from checks import Grader")
    changed = with_cell(changed, 'grader = Grader("toy")', before="q01-answer")
    rows = checklist_of(export_after_changes(folder, solved, changed))
    assert "It comes from the cell that starts with `import numpy as np`" in rows["q01"]


@pytest.mark.thorough
def test_a_seed_that_the_grader_refuses_is_not_ready(toy, toy_zip, folder):
    solved = toy.solved()
    setup = solved["cells"][1]
    given = SEED_LINE.search(source := "".join(setup["source"]))[0]
    changed = with_change(solved, setup["id"], source=source.replace(given, "TERM_SEED = 42"))
    shown = shown_by(run_file(changed, folder / "toy.ipynb").cells[-1])
    assert shown.startswith("Not ready. Your notebook has `TERM_SEED = 42`") and given in shown
    linclass("grade", toy_zip, folder / ZIP, "-o", out := folder.with_name("out"))
    assert "needs review" in (out / "totals.csv").read_text("utf-8")


@pytest.mark.thorough
def test_a_stopped_export_says_that_the_zip_is_older(toy, folder):
    stop = "import os, signal\nos.kill(os.getppid(), signal.SIGINT)"
    save(with_cell(toy.solved(), stop), folder / "stops.ipynb")
    setup, export = toy.notebook["cells"][1], toy.notebook["cells"][-1]
    again = {**export, "id": "again", "source": 'grader.export("stops.ipynb")'}
    ran = run_file({**toy.notebook, "cells": [setup, export, again]}, folder / "first.ipynb")
    shown = shown_by(ran.cells[-1])
    assert shown.startswith("Nothing was exported. This cell was stopped") and "is older" in shown
    assert handed_in(folder / ZIP)[0] == "first.ipynb"


def test_the_time_limit_and_the_seed_line_are_the_graders():
    assert SEED_LINE == TERM_SEED_LINE
    assert COURSE_LIMITS.cell_seconds == CELL_SECONDS


@pytest.mark.thorough
def test_an_endless_loop_a_crash_or_input_does_not_stop_export(toy, folder):
    answers = {
        "q02": "mean_memory = float(input())",
        "q03": "import os\nos._exit(1)",
        "q04": "def above(values, threshold):\n    while True:\n        pass",
        "w02": "while True:\n    pass",
    }
    save(toy.solved(answers), folder / "stuck.ipynb")
    setup, export = toy.notebook["cells"][1], toy.notebook["cells"][-1]
    source = (
        "import checks_notebook\nchecks_notebook.CELL_SECONDS = 12\ngrader.export('stuck.ipynb')"
    )
    notebook = {**toy.notebook, "cells": [setup, {**export, "source": source}]}
    rows = checklist_of(run_file(notebook, folder / "other.ipynb"))
    assert "nobody can type an input" in rows["q02"]
    assert rows["q03"] == "failing. Your answer to q03 makes Python crash or quit."
    assert all("takes over 12 seconds" in rows[name] for name in ("q04", "w02"))
    assert rows["q01"] == rows["q05"] == "passing."
    assert handed_in(folder / ZIP)[0] == "stuck.ipynb"


# A simulation of the two calls that we make to Colab.
COLAB = """
import json, sys, types
def request(kind, request="", timeout_sec=5, parent=None):
    return {"ipynb": json.load(open("../in-browser.json"))} if kind == "get_ipynb" else None
sys.modules["google.colab._message"] = types.SimpleNamespace(blocking_request=request)
sys.modules["google.colab.files"] = types.SimpleNamespace(download=lambda name: print("got", name))
sys.modules["google.colab"] = types.SimpleNamespace()
"""


@pytest.mark.thorough
def test_a_simulated_colab_gives_its_notebook_and_downloads_the_zip(toy, tmp_path):
    cells = [toy.standalone["cells"][0], *toy.solved({"w01": ""})["cells"]]
    as_colab = [{**cell, "metadata": {"id": f"x{n}"}} for n, cell in enumerate(cells)]
    for cell in as_colab:
        del cell["id"]
    in_browser = {"cells": as_colab, "metadata": {}, "nbformat": 4, "nbformat_minor": 0}
    (tmp_path / "in-browser.json").write_text(json.dumps(in_browser))
    notebook = with_cell({**toy.notebook, "cells": cells}, COLAB, before=cells[0]["id"])
    notebook = before_export(notebook, "grader.export()\n!rm ../in-browser.json")
    *_, exported, refused = run_file(notebook, tmp_path / "content/ignored.json").cells
    assert shown_by(exported).startswith("Unfinished. 1 of the 7")
    assert shown_by(exported).endswith(f"got {tmp_path}/content/{ZIP}\n")
    assert "File > Download > Download .ipynb" in shown_by(refused)


@pytest.mark.thorough
def test_a_simulated_vs_code_is_asked_to_save_and_refused_if_it_does_not(toy, folder):
    path, (_, setup, *_, export) = folder / "toy.ipynb", toy.notebook["cells"]
    impatient = (
        "import checks_notebook as c\nc.SAVE_SECONDS = 0.3\ngrader.export()\nc.SAVE_SECONDS = 200"
    )
    notebook = {
        **toy.notebook,
        "cells": [setup, {**export, "id": "first", "source": impatient}, export],
    }
    notebook = with_cell(notebook, f"__vsc_ipynb_file__ = {str(path)!r}", before=setup["id"])
    client = NotebookClient(ran := nbformat.read(save(notebook, path), 4), timeout=600)
    client.on_notebook_start = lambda notebook: setattr(client.kc, "allow_stdin", True)

    def save_when_asked():
        while "press Ctrl+S" not in shown_by(ran.cells[-1]):
            time.sleep(0.1)
        assert not (folder / ZIP).exists()
        nbformat.write(ran, path)

    threading.Thread(target=save_when_asked, daemon=True).start()
    client.execute(cwd=str(folder))
    assert shown_by(ran.cells[-2]).startswith("Nothing was exported. The notebook was not saved")
    assert "It holds `toy.ipynb` as it is now." in shown_by(ran.cells[-1])
