"""The demo's notebooks: autograded answers from the catalog, and manual ones that fit them."""

import multiprocessing
import random
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from linclass.authoring.demo import writing
from linclass.authoring.demo.running import Run, run_all
from linclass.authoring.proof.catalog import Catalog
from linclass.authoring.proof.simulated_class import simulated_answers
from linclass.authoring.release.assemble import Release
from linclass.authoring.release.notebooks import Notebook, answer_cell_id, with_answers
from linclass.common.files import write_atomically

_HOMEWORK, _MANUAL = "hw1_one_attribute", ("w01", "w02", "w03")
_FIGURE = "plots.mistakes_by_threshold"
_SKILLS = {"right": 0.95, "differently_right": 0.9, "mistaken": 0.55, "unfinished": 0.4}
_COPYING_PAIR, _COPIES_THE_MODEL = (7, 31), 44
_SHARE_LEFT_BLANK = 0.06


def demo_class(release: Release, catalog: Catalog, size: int) -> list[tuple[str, Notebook]]:
    """Each student's kind and notebook. Outside our first homework, all give the model answers."""
    drawn = (simulated_answers(release, catalog, number) for number in range(1, size + 1))
    students = [(kind, with_answers(release.notebook, answers)) for kind, answers in drawn]
    manual = tuple(question.name for question in release.master.questions if question.manual)
    if (release.master.name, manual) != (_HOMEWORK, _MANUAL):
        return students
    chances = [random.Random(f"writing {number}") for number in range(1, size + 1)]
    plotted = [
        _with_manual(release, notebook, {"w01": writing.plot_answer(chance)}, chance)
        for (_, notebook), chance in zip(students, chances, strict=True)
    ]
    finished = []
    for position, run in enumerate(_runs(release, plotted)):
        kind, chance, number = students[position][0], chances[position], position + 1
        answers = {
            "w02": writing.holdout_answer(chance, _SKILLS[kind]),
            "w03": writing.clinic_answer(chance, _SKILLS[kind], run.mistakes),
        }
        notebook = _with_manual(release, plotted[position], answers, chance)
        notebook = with_answers(notebook, _copied(release, number))
        for cell in notebook["cells"]:
            if cell["id"] in run.outputs:
                cell["outputs"] = run.outputs[cell["id"]]
        finished.append((kind, notebook))
    return finished


def _with_manual(
    release: Release, notebook: Notebook, answers: dict[str, str], chance: random.Random
) -> Notebook:
    """A question that the student never reached stays blank, and so do a few others."""
    released, own = _sources(release.notebook), _sources(notebook)
    for name in answers:
        cell_id = answer_cell_id(name)
        if own[cell_id] == released[cell_id] or chance.random() < _SHARE_LEFT_BLANK:
            answers[name] = released[cell_id]
    return with_answers(notebook, answers)


def _copied(release: Release, number: int) -> dict[str, str]:
    if number == _COPIES_THE_MODEL:
        return {q.name: q.answer for q in release.master.questions if q.name == "w02"}
    if number == _COPYING_PAIR[1]:
        return {"w02": writing.COPIED.replace("gym", "hall").replace("Think of", "Imagine")}
    return {"w02": writing.COPIED} if number == _COPYING_PAIR[0] else {}


def _runs(release: Release, notebooks: list[Notebook]) -> list[Run]:
    """Of the answers down to the student's own plot, and of the figure that w03 asks about."""
    code = {cell["id"]: cell for cell in release.notebook["cells"] if cell["cell_type"] == "code"}
    ids, plot = list(code), answer_cell_id("w01")
    figures = [cell_id for cell_id in ids if _FIGURE in "".join(code[cell_id]["source"])]
    wanted = [ids[0], *(one for one in ids[: ids.index(plot) + 1] if "-answer" in one), *figures]
    programs = [{one: own[one] for one in wanted} for own in map(_sources, notebooks)]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for name, content in release.student_files.items():
            write_atomically(Path(folder, name), content)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            return process.submit(run_all, folder, programs, [plot, *figures]).result()


def _sources(notebook: Notebook) -> dict[str, str]:
    return {cell["id"]: "".join(cell["source"]) for cell in notebook["cells"]}
