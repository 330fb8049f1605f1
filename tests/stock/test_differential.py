"""Each small assignment states its scores. Both linclass and `otter run` must give them."""

import pytest

from grading_support import grader_for
from linclass.model.limits import GENERAL_LIMITS
from stock_cases import GROUPS
from support import otter_run

ANSWERS = ("right", "wrong")
# One thread does a pool's work, so we cannot be sure that a wrong result is the student's.
UNSURE = (
    "process_pool may need a shell command or a second process, which the grader does not offer."
)


def expected(group, answer):
    return {case.name: case.expected(answer) for case in group.cases}


def test_there_are_many_in_each_format():
    files = [case.test_file() for group in GROUPS for case in group.cases]
    doctests = sum("OK_FORMAT = True" in file for file in files)
    assert min(doctests, len(files) - doctests) >= 40


@pytest.mark.parametrize("group", GROUPS, ids=lambda group: group.name)
@pytest.mark.parametrize("is_hidden", [False, pytest.param(True, marks=pytest.mark.thorough)])
def test_linclass_gives_the_stated_scores(is_hidden, group, engine, tmp_path):
    """The second notebook starts from the cells that it shares with the first."""
    group = group.hidden() if is_hidden else group
    with grader_for(
        engine, group.write_zip(tmp_path / "hw.zip"), tmp_path, GENERAL_LIMITS
    ) as grade:
        records = {one: grade(group.write_submission(one, tmp_path / one)) for one in ANSWERS}
    faults = []
    for answer, record in records.items():
        if record.status != "graded" and (answer, record.reason) != ("wrong", UNSURE):
            faults.append(f"{answer}: {record.reason}")
        scores = {question.name: question for question in record.questions}
        faults += [
            f"{answer} {name}: {found.score}, not {score}. {found.failure}"
            for name, score in expected(group, answer).items()
            if (found := scores.get(name)) and found.score != score
        ]
        assert record.status != "graded" or len(scores) == len(group.cases)
    assert not faults, "\n".join(faults)


@pytest.mark.thorough
@pytest.mark.parametrize("answer", ANSWERS)
@pytest.mark.parametrize("group", GROUPS, ids=lambda group: group.name)
def test_otter_gives_the_stated_scores(group, answer, tmp_path):
    submission = group.write_submission(answer, tmp_path / answer)
    _, scores = otter_run(group.write_zip(tmp_path / "hw.zip"), submission, tmp_path)
    assert scores == expected(group, answer)
