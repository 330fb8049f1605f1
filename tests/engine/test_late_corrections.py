"""An answer that is put right further down costs nothing, nor do those that used it before."""

import pytest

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
    ("answer", "correction"),
    [
        ("gap = 9\ndef above(values, threshold):\n    return values > threshold + gap", "gap = 0"),
        (
            "gaps = [9]\nabove = lambda values, threshold: values > threshold + gaps[0]",
            "gaps[0] = 0",
        ),
    ],
)
@pytest.mark.parametrize("earlier", [{}, {"q02": "mean_memory = 0"}])
def test_a_function_is_corrected_by_a_value_that_it_reads(answer, correction, earlier, grade, toy):
    record = grade(with_last_cell(toy.solved({**earlier, "q04": answer}), correction))
    assert lost(record) == list(earlier)
    assert question(record, "q04").read_late
