"""Under otter, what a hidden test changes stays. Each change here is the only one in its zip."""

import pytest

from grading_support import grader_for
from linclass.model.limits import GENERAL_LIMITS
from stock_cases.case import Case, Group

GIVEN = """
import functools, os, numpy as np, pandas as pd
array, frame = np.zeros(100_000), pd.DataFrame({'n': range(1000), 'text': 'a'})
cached = functools.cache(lambda n: n)
"""
CHANGES = {
    "array[7] = 1": "array.sum() == 1",
    "frame.loc[1, 'n'] = -1": "frame.n.min() == -1",
    "frame.loc[1, 'text'] = 'b'": "frame.text.max() == 'b'",
    "cached(1)": "cached.cache_info().currsize == 1",
    "os.environ['MODE'] = 'a'": "'MODE' in os.environ",
    "np.set_printoptions(precision=2)": "str(np.ones(1) / 3) == '[0.33]'",
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_later_question_sees_the_change(change, engine, tmp_path):
    cases = [
        Case("q1", f"def change():\n    {change}", [], ">>> change()"),
        Case("q2", f"is_seen = bool({CHANGES[change]})", [], ">>> is_seen\nTrue"),
    ]
    group = Group("effects", cases, [GIVEN]).hidden()
    archive = group.write_zip(tmp_path / "hw.zip")
    with grader_for(engine, archive, tmp_path, GENERAL_LIMITS) as grade:
        record = grade(group.notebook("right"))
    assert (record.status, record.score) == ("graded", 2)


def test_an_earlier_check_shows_an_answer_no_hidden_test_of_its_own(engine, tmp_path):
    notes = (
        "class Ear:\n    def __eq__(self, other):\n        heard.append(other)\n"
        "        return False\nheard = []\nvalue = Ear()"
    )
    cells = [notes, "grader.check('q1')", "value = heard[-1] if heard else 0"]
    group = Group("ears", [Case("q1", [], cells, ">>> value == 731\nTrue")]).hidden()
    archive = group.write_zip(tmp_path / "hw.zip")
    with grader_for(engine, archive, tmp_path, GENERAL_LIMITS) as grade:
        record = grade(group.notebook("wrong"))
    assert (record.status, record.score) == ("graded", 0)


def test_an_earlier_check_that_ends_the_worker_is_left_out(engine, tmp_path):
    cells = ["def f():\n    os._exit(1)", "grader.check('q1')", "def f():\n    return 1"]
    cases = [Case("q1", [], cells, ">>> f()\n1"), Case("q2", [], "n = 1", ">>> n\n2")]
    group = Group("fatal", cases, [GIVEN])
    archive = group.write_zip(tmp_path / "hw.zip")
    with grader_for(engine, archive, tmp_path, GENERAL_LIMITS) as grade:
        record = grade(group.notebook("wrong"))
    assert (record.status, record.score, record.incidents) == ("graded", 1, [])
