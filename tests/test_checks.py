"""The check library: every right form passes, and the first broken rung is reported."""

import numpy as np
import pandas as pd
import pytest
from datascience import Table
from hypothesis import given
from hypothesis import strategies as st

from linclass.checks import Answer, Failure, usable
from linclass.checks.answer import FOLLOWED
from linclass.checks.failure import HINTS
from linclass.checks.notebook.messages import code_spans
from linclass.model.record import CaseResult
from linclass.model.verdicts import heading

VECTORS = st.lists(st.integers(-50, 50), min_size=2, max_size=6).filter(any).map(np.array)


def failure_of(check, *arguments, **options):
    with pytest.raises(Failure) as raised:
        check(*arguments, **options)
    return raised.value


@pytest.mark.parametrize(
    "value",
    [
        *([1, 0, 1], (1.0, 0.0, 1.0), [True, False, True], np.array([1, 0, 1], np.uint8)),
        *(np.array([1, 0, 1], object), pd.Series([True, False, True]), [np.int64(1), 0, np.True_]),
    ],
)
def test_every_form_of_right_labels_passes(value):
    Answer(predicted=value).equals(np.array([1, 0, 1]))
    assert Answer(predicted=value).labels(3).tolist() == [1, 0, 1]


@pytest.mark.parametrize("value", [3, 3.0, np.int64(3), np.float32(3), np.array(3), [3]])
def test_every_form_of_a_right_number_passes(value):
    Answer(count=value).equals(3)
    assert Answer(count=value).whole_number() == 3


@pytest.mark.parametrize(
    ("value", "rung", "words"),
    [
        (..., "attempted", "`w` is still `...`."),
        (np.array([[...], [1]]), "attempted", "`w` is still `...`."),
        (None, "attempted", "`w` has no value yet."),
        ("0.5, 0.25", "kind", "but it is text"),
        (np.mean, "kind", "should be a flat array of 2 values"),
        ([[1], [2, 3]], "kind", "but it is a `list`"),
        (Table(), "kind", "but it is a `Table`"),
        ([[0.5], [0.25]], "shape", "but it is a matrix with 2 rows and 1 column"),
        (0.5, "shape", "but it is a single number"),
        ([np.nan, 0.25], "finite", "`nan` or `inf`"),
        ([-0.5, -0.25], "value", "opposite sign"),
        ([50, 25], "value", "percentage"),
        ([0.5, 0.2501], "value", "slightly too high in 1 of its 2 values, at position 1"),
    ],
)
def test_the_first_broken_rung_is_reported(value, rung, words):
    failure = failure_of(Answer(w=value).equals, [0.5, 0.25])
    assert failure.rung == rung and words in str(failure)
    assert "0.25" not in str(failure)


def test_a_named_mistake_never_overrides_a_right_answer():
    Answer(x=2).equals(2, mistakes={"rounded": 2})
    assert failure_of(Answer(x=[1, 2]).equals, 2, mistakes={"transposed": [1, 2]}).mistake == (
        "transposed"
    )


@given(VECTORS, st.floats(1e-6, 1e6))
def test_a_direction_may_be_scaled_but_not_reversed_or_bent(w, factor):
    Answer(rule=(w * factor, 3 * factor)).proportional_to((w, 3))
    for wrong in ((-w * factor, -3 * factor), (w * factor, 3.01 * factor), (0 * w, 0)):
        assert failure_of(Answer(rule=wrong).proportional_to, (w, 3)).rung == "value"


@pytest.mark.parametrize("earlier", [[0, 0], [2, 2], [1, np.nan], [1], ..., None, "w"])
def test_a_degenerate_earlier_answer_earns_nothing_later(earlier):
    with pytest.raises(Failure):
        usable(earlier, like=[1, 2])
    follow = {"w": lambda: usable(earlier, like=[1, 2]) * 0}
    assert failure_of(Answer(scores=[0, 0]).equals, [2, 4], follow=follow).rung == "value"


def test_follow_through_is_recorded():
    FOLLOWED.clear()
    Answer(scores=[2, 6]).equals([2, 4], follow={"w": lambda: 2 * usable([1, 3], like=[1, 2])})
    assert FOLLOWED == ["w"]


def test_a_function_gets_copies_and_its_faults_are_named():
    values = np.array([3, 1])
    assert failure_of(Answer(f=lambda x: x.sort()).call, values).mistake == "no-return"
    assert values.tolist() == [3, 1]
    assert "IndexError" in str(failure_of(Answer(f=lambda x: x[9]).call, values))
    assert failure_of(Answer(f=lambda x: x + ...).call, 1).rung == "attempted"
    message = str(failure_of(Answer(f=lambda x: x * 7).example(values).equals, [6, 2]))
    assert message == (
        "The result of `f(np.array([3, 1]))` is [21, 7], but it should be [6, 2]. "
        "Your result is too large by the same factor in every value."
    )


@pytest.mark.parametrize(
    ("value", "right"), [([1, 2], 2), (9, 2), ([], [1]), ([1], [1, 3]), ("2", 2)]
)
def test_a_choice_must_be_exact(value, right):
    Answer(choice=right).picks(right, 4, {})
    failure_of(Answer(choice=value).picks, right, 4, {})


def test_a_message_is_escaped():
    assert code_spans("`<b>` & <i>") == "<code>&lt;b&gt;</code> &amp; &lt;i&gt;"


def test_a_mistake_has_the_title_of_its_hint(monkeypatch):
    monkeypatch.setitem(HINTS, "id-kept", {"title": "Kept the `ID` column", "hint": "Drop it."})
    monkeypatch.setitem(HINTS, "no-title", "Try again.")
    failure = failure_of(Answer(x=1).fail, "id-kept")
    assert failure.title == "Kept the `ID` column" and str(failure).endswith("yet. Drop it.")
    assert failure_of(Answer(x=1).fail, "no-title").title == ""
    assert failure_of(Answer(x=-1).equals, 1).title == "The sign is wrong"


def test_a_result_without_a_title_is_headed_by_the_name_of_its_mistake():
    case = "test", True, 1, "wrong", "", "id-kept"
    assert heading(CaseResult(*case)) == "Id kept"
    assert heading(CaseResult(*case, title="Kept the ID column")) == "Kept the ID column"
