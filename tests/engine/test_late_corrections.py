"""An answer that is put right further down costs nothing, nor do those that used it before."""

import pytest

from course_support import release_of
from grading_support import lost, question
from support import with_cell, without_checks

MEAN = "mean_memory = np.mean(scores['Memory'])"


def with_last_cell(notebook, source):
    return with_cell(notebook, source, before=notebook["cells"][-1]["id"])


@pytest.mark.parametrize("first", ["mean_memory = ...", "mean_memory = -1", "mean_memory = 1 / 0"])
@pytest.mark.parametrize("again", ["", '\ngrader.check("q02")'])
@pytest.mark.parametrize("edit", [dict, without_checks])
def test_the_answers_in_between_keep_their_points(first, again, edit, grade, toy):
    record = grade(with_last_cell(edit(toy.solved({"q02": first})), MEAN + again))
    assert (record.status, lost(record)) == ("graded", [])
    assert question(record, "q03").stand_ins == ("q02",)


def test_a_wrong_one_in_between_does_not(grade, toy):
    answers = {"q02": "mean_memory = -1", "q03": "deviations = mean_memory - scores['Memory']"}
    assert lost(grade(with_last_cell(toy.solved(answers), MEAN))) == ["q03"]


def test_so_does_one_below_that_uses_a_value_from_in_between(grade, toy):
    notebook = toy.solved({"q02": "mean_memory = -1", "q03": "deviations = gaps"})
    for cell in ("gaps = scores['Memory'] - mean_memory", MEAN):
        notebook = with_cell(notebook, cell, before="q03-answer")
    assert lost(grade(notebook)) == []


def test_the_correction_may_itself_need_a_stand_in(grade, toy):
    notebook = toy.solved({"q01": "scores = None", "q02": "mean_memory = -1"})
    assert lost(grade(with_last_cell(notebook, MEAN))) == ["q01"]


@pytest.mark.parametrize(
    ("later", "expected"),
    [("for gap in (1, 0): pass", ["q04"]), ('gap = 0\ngrader.check("q04")', [])],
)
def test_a_value_that_a_function_reads_counts_at_a_check(later, expected, grade, toy):
    answer = "gap = 9\ndef above(values, threshold):\n    return values > threshold + gap"
    assert lost(grade(with_last_cell(toy.solved({"q04": answer}), later))) == expected


def test_a_function_that_undid_the_mistake_spoils_nothing_after_its_correction(grade_course):
    release = release_of("hw1_one_attribute")
    right = {item.name: item.answer for item in release.master.autograded}
    answers = {
        "q09": right["q09"].replace("==", "!="),
        "q12": right["q12"].replace("argmax", "argmin"),
    }
    assert all(answers[name] != right[name] for name in answers)
    record = grade_course(
        "hw1_one_attribute", answers, lambda one: with_cell(one, right["q09"], "q13-answer")
    )
    assert "q13" not in lost(record)
