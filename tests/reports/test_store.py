"""The store of staff decisions, by itself."""

import sqlite3
import subprocess
import sys

import pytest

from linclass.grades.decisions.kinds import COMMENT, SCORE, Edit, Item, Key, Score
from linclass.grades.decisions.state import item_key
from linclass.grades.decisions.store import Clash, DecisionStore
from linclass.model.errors import UserError
from linclass.model.record import ManualQuestion, RubricItem

ANN, BOB = Key("ann", "w01", SCORE), Key("bob", "w01", SCORE)
COUNTER = """
import pathlib, sys
from linclass.grades.decisions.store import *
store, key = DecisionStore(pathlib.Path(sys.argv[1])), Key("", "", "count")
written = 0
while True:
    now = store.now()
    edits = [Edit(key, (now.value(key) or 0) + 1), Edit(Key("", "", "by"), sys.argv[2])]
    edits[0] = edits[0]._replace(stamp=sys.argv[2])
    with contextlib.suppress(Clash):
        print(store.write(edits, sys.argv[2], now.revision).change, flush=True)
        if (written := written + 1) == 10:
            input()  # a writer that never rests can keep the other from the lock
"""


@pytest.fixture
def store(tmp_path):
    with DecisionStore(tmp_path) as opened:
        yield opened


def test_a_clash_writes_none_of_the_group(store, tmp_path):
    with DecisionStore(tmp_path) as other:
        other.write([Edit(BOB, Score(1))], "Kim", seen=0)
    with pytest.raises(Clash) as clash:
        store.write([Edit(ANN, Score(2)), Edit(BOB, Score(2))], "Lee", seen=0)
    assert [(row.author, row.value) for row in clash.value.theirs] == [("Kim", Score(1))]
    assert store.now().get(ANN) is None
    store.write([Edit(ANN, Score(2)), Edit(BOB, Score(2))], "Lee", seen=1)
    assert [row.key for row in store.since(1)] == [ANN, BOB]
    assert store.at(1).value(BOB) == Score(1)


def test_undo_goes_back_step_by_step_but_not_over_a_colleague(store):
    first, second = (store.write([Edit(ANN, Score(n))], "Kim", seen=n) for n in (0, 1))
    with pytest.raises(Clash):
        store.undo(first.change, "Kim")
    store.undo(second.change, "Kim")
    store.undo(first.change, "Kim")
    assert [row.value for row in store.history(ANN)] == [Score(0), Score(1), Score(0), None]


def test_a_score_follows_its_items_within_the_points(store):
    items = RubricItem("Names the cause", 2), RubricItem("Wrong sign", -1)
    question = ManualQuestion("w01", 3, "", "", "", "", items=items)
    scores = Score(items=("zip1", "zip2")), Score(items=("zip2",)), Score(0.5, ("zip1",))
    for item, expected in [
        (Item("Wrong sign", -1), [1, 0, 0.5]),
        (Item("Has a plot", 2), [3, 2, 0.5]),
        (Item("Has a plot", 2, retired=True), [2, None, 0.5]),
    ]:
        store.write([Edit(item_key("w01", "zip2"), item)], "Kim", store.now().revision)
        assert [store.now().worth(question, score) for score in scores] == expected


@pytest.mark.parametrize(
    "edit", [Edit(ANN, 2), Edit(ANN, Score(float("nan"))), Edit(Key("ann", "w01", COMMENT), 1)]
)
def test_a_value_that_could_not_be_read_back_is_refused(store, edit):
    with pytest.raises(ValueError, match="not a value"):
        store.write([Edit(BOB, Score(1)), edit], "Kim", 0)
    assert store.since(0) == []


def test_killed_writers_lose_nothing_that_was_acknowledged(tmp_path):
    command = [sys.executable, "-c", COUNTER, tmp_path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    writers = [subprocess.Popen([*command, n], **pipes) for n in "ab"]
    acknowledged = {writer.stdout.readline().strip() for writer in writers for _ in range(10)}
    for writer in writers:
        print(file=writer.stdin, flush=True)
        acknowledged |= {writer.stdout.readline().strip() for _ in range(10)}
        writer.kill()
        acknowledged |= set(writer.communicate()[0].split())
    with DecisionStore(tmp_path) as store:
        rows = store.since(0)
    assert acknowledged <= {row.change for row in rows}
    assert [row.value for row in rows[::2]] == list(range(1, len(rows) // 2 + 1))


def test_another_file_of_that_name_is_left_alone(tmp_path):
    path = tmp_path / "decisions.sqlite"
    other = sqlite3.connect(path)
    other.execute("CREATE TABLE notes (text)")
    other.close()
    for content in (path.read_bytes(), b"Some notes."):
        path.write_bytes(content)
        with pytest.raises(UserError, match="not from linclass"):
            DecisionStore(tmp_path)
        assert path.read_bytes() == content
