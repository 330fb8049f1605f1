"""Rubric items and figures, from a master to the record that staff grade from."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linclass.authoring.course import Course, own_course
from linclass.authoring.master.rubric import scaled
from linclass.authoring.master.term import term_master
from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.identity import answer_stamp
from linclass.model.errors import UserError
from linclass.model.record import Figure, RubricItem

PROSE = """rubric: |
  - 1 point: says that the classes overlap on one score.
  - 1 point: says that a second score would help.
"""
ITEMS = """items: |
  1.5: The classes overlap: no cut on one score parts them.
  - 0.5 points: A second score
    would help.
  0: More rows would not remove the overlap.
  -0.5: The answer is far too long.
"""
FIGURES = "figures: {Their mean: q02, Their spread: plots.spread, Their plot: w02}\n"
PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"


@pytest.fixture
def describe(course):
    def described(options, settings=""):
        master = course / "solutions/toy/master.md"
        assert PROSE in master.read_text()
        master.write_text(master.read_text().replace(PROSE, options))
        (course / "course.toml").write_text(settings)
        return term_master(Course(course), "toy", 0).describe().manual_questions[0]

    return described


def test_items_are_read_as_typed(describe):
    assert describe(ITEMS).items == (
        RubricItem("The classes overlap: no cut on one score parts them.", 1.5),
        RubricItem("A second score would help.", 0.5),
        RubricItem("More rows would not remove the overlap.", 0),
        RubricItem("The answer is far too long.", -0.5),
    )


def test_a_prose_rubric_never_becomes_items_that_students_read(describe):
    question = describe(PROSE)
    assert not question.items and "a second score would help" in question.rubric


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (ITEMS.replace("1.5:", "1:"), "w01: it is worth 2, but .* add up to 1.5"),
        ("items:\n  1: One.\n  1: Two.\n", r"write `items: \|`"),
        ("items: |\n  Two points for this.\n", "`Two points for this.` needs the form"),
        ("items: |\n  1: Right.\n  1: Right.\n", "the same text"),
        (ITEMS + "figures: [q02]\n", "needs the form `A title: q01`"),
        (ITEMS + "figures: {Mean: q2}\n", "the figure `q2` .* It is in 0"),
    ],
)
def test_a_faulty_rubric_is_refused(options, words, describe):
    with pytest.raises(UserError, match=words):
        describe(options)


def test_the_term_changes_items_and_figures_with_their_questions(describe):
    settings = '[assignments.toy]\nskip = ["w02"]\npoints = { w01 = 4 }'
    question = describe(ITEMS + FIGURES, settings)
    assert [item.points for item in question.items] == [3, 1, 0, -1]
    assert [figure.title for figure in question.figures] == ["Their mean", "Their spread"]


@given(st.lists(st.integers(1, 9), min_size=1, max_size=9), st.integers(0, 2000))
def test_scaled_items_add_up(shares, eighths):
    items = scaled([RubricItem("", share) for share in shares], eighths / 8)
    assert sum(item.points for item in items) == pytest.approx(eighths / 8, abs=1e-9)
    assert all(item.points >= 0 for item in items)


def test_an_item_in_the_prompt_is_a_leak(build_edited):
    sentence = "The classes overlap: no cut on one score parts them."
    with pytest.raises(UserError, match="a line of the solution to w01"):
        build_edited(f"{PROSE}```\n", f"{ITEMS}```\n\n{sentence}\n")


def test_every_manual_question_of_the_course_has_a_key_for_each_item():
    masters = [term_master(own_course(), name, 0) for name in own_course().names]
    questions = [one for master in masters for one in master.describe().manual_questions]
    assert len(questions) == 20 and all(2 <= len(one.items) <= 9 for one in questions)


def test_figures_reach_the_record_and_flag_no_score(build_edited, run, course):
    release = build_edited(PROSE, ITEMS + FIGURES)
    release.write(course / "built")
    assert not any(b"More rows would not" in data for data in release.student_files.values())

    def graded(mean, keeps_ids):
        notebook = release.solved()
        for cell in notebook["cells"]:
            if cell["id"] == "q02-answer":
                cell["outputs"] = [{"output_type": "stream", "name": "stdout", "text": mean}]
            elif "plots.spread" in "".join(cell["source"]):
                cell["outputs"] = [{"output_type": "display_data", "data": {"image/png": PNG}}]
            if not keeps_ids:
                del cell["id"]
        (course / "ann.ipynb").write_text(json.dumps(notebook))
        assert run("grade", "built/autograder.zip", "ann.ipynb", "-o", "out").exit_code == 0
        return ResultsFolder(course / "out").load().entries[0]

    first, second = graded("7.25", keeps_ids=True), graded("7.5", keeps_ids=False)
    mean, spread, plot = first.record.manual["w01"].figures
    assert (mean, plot) == (Figure("Their mean", "7.25"), Figure("Their plot"))
    assert (course / "out" / spread.images[0]).read_bytes().startswith(b"\x89PNG")
    assert second.record.manual["w01"].figures == (Figure("Their mean", "7.5"), spread, plot)
    assert answer_stamp(first, "w01") == answer_stamp(second, "w01")
    assert "np.mean(scores" in first.record.code and "grader.check" not in first.record.code
