"""What holds for each assignment: the committed release, stock otter and a kernel."""

import re

import pytest
from otter.api import grade_submission

from building_support import graded
from course_support import first_quickly, release_of
from grading_support import lost
from linclass.authoring.course import own_course
from linclass.authoring.proof.catalog import catalog_of
from linclass.authoring.proof.shortcuts import functions_of
from student_support import checklist_of, errors_in, hand_out, run_file, shown_by
from support import REPOSITORY, save

NAMES = own_course().names
each_assignment = pytest.mark.parametrize("name", NAMES)


def test_the_course_is_whole():
    masters = [release_of(name).master for name in NAMES]
    catalogs = list(map(catalog_of, masters))
    assert len(masters) == 6
    assert all(len(master.path.read_text("utf-8").splitlines()) < 1000 for master in masters)
    assert sum(len(master.autograded) for master in masters) >= 70
    assert all(len(master.describe().manual_questions) in (2, 3, 4) for master in masters)
    assert sum(len(catalog.wrong) for catalog in catalogs) >= 150
    assert sum(len(catalog.right) for catalog in catalogs) >= 75


@each_assignment
def test_the_committed_release_is_fresh(name):
    folder = REPOSITORY / "assignments" / name
    paths = [path for path in folder.rglob("[!.]*") if path.is_file() and path.suffix != ".pyc"]
    committed = {str(path.relative_to(folder)): path.read_bytes() for path in paths}
    built = release_of(name).student_files
    stale = [file for file in {*built, *committed} if built.get(file) != committed.get(file)]
    assert stale == [], "run `make assignments`"


def half_right(name, start):
    """A cataloged mistake in every second question. The last question is left blank instead."""
    release = release_of(name)
    wrong, answers = catalog_of(release.master).wrong, {}
    for question in release.master.autograded[start::2]:
        alone = [item for item in wrong if item.loses == [question.name] and not item.may_lose]
        answers.update(alone[0].answers if alone else {})
        if question is release.master.autograded[-1]:
            answers[question.name] = ""
    return release.solved(answers)


@pytest.mark.parametrize("name", first_quickly(NAMES))
def test_stock_otter_agrees_on_every_question(name, engine, tmp_path):
    release = release_of(name)
    (archive := tmp_path / "autograder.zip").write_bytes(release.autograder_zip)
    notebooks = [half_right(name, start) for start in range(2)]
    records = graded(engine, release, *notebooks)
    for notebook, record in zip(notebooks, records, strict=True):
        stock = grade_submission(
            str(save(notebook, tmp_path / "a.ipynb")), str(archive), quiet=True
        )
        theirs = {question: result.score for question, result in stock.results.items()}
        # Stock otter has no stand-ins, so it may give less wherever we needed one.
        for item in record.questions:
            gain = item.score - theirs[item.name]
            assert gain > -1e-4 and (gain < 1e-4 or item.stand_ins), item.name
    first, second = (set(lost(record)) for record in records)
    assert first.isdisjoint(second) and len(first | second) >= 0.8 * len(theirs)


ODD_VALUES = [
    *("'text'", "{}", "[]", "-1", "10**400", "float('nan')", "[[1], [2, 3]]", "(None, 'a')"),
    *("np.zeros((0, 2))", "np.ones((2, 2, 2))", "object()", "(n for n in [1])", "np.mean"),
    *("Table()", "Table().with_column('Class', ['a']).to_df()", "Table(['Class'])"),
]


@pytest.mark.parametrize("name", first_quickly(NAMES))
def test_an_odd_answer_is_never_a_grader_error(name, engine):
    release = release_of(name)
    cases = []
    for number, item in enumerate(release.master.autograded):
        for value in ODD_VALUES[number % 4 :: 4]:
            odd = [
                f"{key} = {'lambda *_: ' * (key in functions_of(item))}{value}"
                for key in item.names
            ]
            cases.append(
                (item.name, value, release.solved({item.name: "\n".join([item.answer, *odd])}))
            )
    records = graded(engine, release, *(notebook for _, _, notebook in cases))
    for (question, value, _), record in zip(cases, records, strict=True):
        assert question in lost(record), value


@pytest.mark.parametrize("name", first_quickly(NAMES))
def test_the_blank_notebook_shows_no_error_and_nothing_like_success(name, tmp_path):
    release = release_of(name)
    ran = run_file(release.notebook, hand_out(release, tmp_path) / f"{name}.ipynb")
    assert errors_in(ran) == []
    shown = {cell.source: shown_by(cell) for cell in ran.cells}
    assert not re.search(
        r"Ellipsis|checks pass|: answered|\w+Error|\bTrue\b", " ".join(shown.values())
    )
    assert shown['grader.check("q01")'].startswith("q01: not yet. `")
    assert shown["grader.export()"].startswith("Unfinished. You have not answered any question")
    assert list(checklist_of(ran)) == [question.name for question in release.master.questions]
