"""Simulated students, whose notebooks are drawn from the catalog."""

import random
from pathlib import Path

from linclass.authoring.proof.catalog import Catalog
from linclass.authoring.release.assemble import Release
from linclass.authoring.release.notebooks import Notebook, notebook_bytes, with_answers
from linclass.common.files import write_atomically

_KINDS = {"right": 2, "differently_right": 2, "mistaken": 5, "unfinished": 1}


def simulated_answers(
    release: Release, catalog: Catalog, number: int
) -> tuple[str, dict[str, str]]:
    """The kind of student, and their answers by question."""
    chance = random.Random(number)
    (kind,) = chance.choices(list(_KINDS), list(_KINDS.values()))
    answers = {question.name: question.answer for question in release.master.questions}
    if kind != "right":
        for entry in chance.sample(catalog.right, min(3, len(catalog.right))):
            answers.update(entry.answers)
    if kind == "mistaken" and catalog.wrong:
        # As in a real class, a few mistakes are far more common than the rest.
        ranked = random.Random(0).sample(catalog.wrong, len(catalog.wrong))
        weights = [1 / rank for rank in range(1, len(ranked) + 1)]
        for entry in chance.choices(ranked, weights, k=chance.randint(1, 3)):
            answers.update(entry.answers)
    if kind == "unfinished":
        answers = dict(list(answers.items())[: chance.randrange(1, max(len(answers), 2))])
    return kind, answers


def simulated_notebook(release: Release, catalog: Catalog, number: int) -> tuple[str, Notebook]:
    """The kind of student and their notebook, which is like no other's."""
    kind, answers = simulated_answers(release, catalog, number)
    # The comment keeps any cache from treating two students' cells as the same.
    for question in release.master.autograded:
        if question.name in answers:
            answers[question.name] = f"# Simulated student {number}\n{answers[question.name]}"
    return kind, with_answers(release.notebook, answers)


def write_simulated_class(release: Release, catalog: Catalog, size: int, folder: Path) -> None:
    for number in range(1, size + 1):
        kind, notebook = simulated_notebook(release, catalog, number)
        write_atomically(folder / f"simulated_{number:04}_{kind}.ipynb", notebook_bytes(notebook))
