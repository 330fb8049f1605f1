import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linclass.grades.likeness.groups import Group, groups_of
from linclass.grades.likeness.order import similar_order
from linclass.model.record import Figure, ManualAnswer, Record

WORDS = "The classes overlap."


def record(other=None, **answer):
    return Record("graded", manual={"w01": ManualAnswer(**answer)}, other_writing=other)


def groups(*records):
    return groups_of(dict(enumerate(records)), "w01")


def test_blank_answers_are_one_group_whatever_their_figures():
    template = record(code="...", untouched=True, figures=(Figure("Mean", "3"),))
    commented = record(ManualAnswer(nearby="# check this\n# check this"))
    assert groups(record(text=WORDS), commented, template) == [Group((1, 2), True), Group((0,))]


@pytest.mark.parametrize(
    "unsure",
    [
        Record("needs_review"),
        record(text="?"),
        record(images=("a.png",)),
        record(code="...", untouched=True, output="0.9"),
        record(nearby=WORDS),
        record(omitted="This page cannot show an output."),
        record(other=ManualAnswer(text=WORDS)),
        record(other=ManualAnswer(nearby="# It fails because the classes overlap.")),
        record(other=ManualAnswer(nearby="# w01: overlap")),
        record(other=ManualAnswer(omitted="The submission also holds w01.pdf.")),
    ],
)
def test_what_may_hold_work_is_not_blank(unsure):
    assert groups(record(), unsure) == [Group((0,), True), Group((1,))]


def test_spacing_and_scratch_code_do_not_part_identical_answers():
    scratch = ManualAnswer(code="len(scores)")
    alike = record(text=WORDS), record(text=WORDS.replace(" ", "\n")), record(scratch, text=WORDS)
    assert groups(*alike) == [Group((0, 1, 2))]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"text": "w = 1"}, {"text": "w = -1"}),
        ({"code": "plot()", "images": ("a.png",)}, {"code": "plot()", "images": ("b.png",)}),
        ({"code": "x", "output": "1"}, {"code": "x", "output": "2"}),
        ({"figures": (Figure("Misses", "18"),)}, {"figures": (Figure("Misses", "11"),)}),
        ({"figures": (Figure("A", images=("a",)),)}, {"figures": (Figure("A", images=("b",)),)}),
        ({"omitted": "An output."}, {"omitted": "An output."}),
        ({}, {"other": ManualAnswer(text="More on w01: it is 18.")}),
    ],
)
def test_answers_that_could_score_differently_stay_apart(first, second):
    assert len(groups(*(record(**{"text": "It is 18.", **one}) for one in (first, second)))) == 2


@given(st.lists(st.text("ab .é", max_size=6), max_size=20))
def test_every_answer_is_in_one_group(texts):
    found = groups(*(record(text=text.strip()) for text in texts))
    assert sorted(key for group in found for key in group.members) == list(range(len(texts)))


@pytest.mark.parametrize("size", [60, 2100])
def test_similar_answers_are_neighbors(size):
    chance = random.Random(0)
    topics = [chance.randrange(5) for _ in range(size)]
    texts = [" ".join(f"t{t}w{chance.randrange(20)}" for _ in range(15)) for t in topics]
    order = similar_order(texts)
    assert sorted(order) == list(range(size))
    changes = sum(topics[a] != topics[b] for a, b in zip(order, order[1:], strict=False))
    assert changes <= size / 10  # in a random order, four of five neighbors differ
