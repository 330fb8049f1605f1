"""Rubric items, regrades, and questions that are dropped or given reach every output alike."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace

from linclass.commands.export import export
from linclass.grades.decisions.kinds import COMMENT, DROPPED, GIVEN, POINTS, RULING, SCORE, Score
from linclass.grades.decisions.store import DecisionStore
from linclass.model.record import RubricItem
from linclass.reports.outputs import refresh_outputs, touched


@pytest.fixture
def pair(desk):
    """Ann has 2 + 0 + 1 and 3, and Bob has 2 + 2 + 2 and 1."""
    desk.store(desk.entry("ann", (2, 0, 1), answer="<b>Mine</b>"), desk.entry("bob"))
    desk.decide("ann", "w01", SCORE, Score(items=("zip1",)))
    desk.decide("bob", "w01", SCORE, Score(1))
    return desk


def rebuild(desk, **changes):
    results = desk.folder.load()
    question = replace(results.assignment.manual_questions[0], **changes)
    results.assignment = replace(results.assignment, manual_questions=(question,))
    desk.folder.save(results)
    return desk.report()


@pytest.mark.parametrize(
    ("decision", "ann", "bob", "possible", "sentence"),
    [
        (("ann", "q02", SCORE, Score(1.5)), 7.5, 7, 10, "The autograder gave it 0."),
        (("ann", "q02", COMMENT, "See me."), 6, 7, 10, "See me."),
        ((None, "q03", RULING, DROPPED), 5, 5, 8, "dropped this question"),
        ((None, "q02", RULING, GIVEN), 8, 7, 10, "gave everyone"),
        ((None, "w01", RULING, DROPPED), 3, 6, 6, "dropped this question"),
        ((None, "w01", RULING, GIVEN), 7, 10, 10, "gave everyone"),
        ((None, "w01", POINTS, 2), 5, 7, 8, "<b>2</b> / 2"),
    ],
)
def test_every_output_agrees(pair, tmp_path, decision, ann, bob, possible, sentence):
    pair.report()
    with DecisionStore(pair.path) as store:
        before = store.now().revision
        pair.decide(*decision)
        assert refresh_outputs(pair.folder, pair.folder.load(), touched(store.since(before)))
    rows = pair.rows("totals.csv")
    assert [(float(r["total"]), float(r["possible"])) for r in rows] == [
        (ann, possible),
        (bob, possible),
    ]
    assert sentence in pair.page("ann")
    for student, total in (("ann", ann), ("bob", bob)):
        assert f"<b>{total}</b> out of {possible}<" in pair.page(student)
    report = BeautifulSoup((pair.path / "report.html").read_text("utf-8"), "html.parser")
    assert [float(b.text) for b in report.select("[aria-labelledby=students] td b")] == [ann, bob]
    (tmp_path / "book.csv").write_text("id,HW\nann,\nbob,\n")
    export(pair.path, tmp_path / "book.csv", "HW", False, tmp_path / "filled.csv")
    assert (tmp_path / "filled.csv").read_text() == f"id,HW\nann,{ann}\nbob,{bob}\n"
    written = {path: path.read_bytes() for path in pair.path.rglob("*.html")}
    pair.report()
    assert written == {path: path.read_bytes() for path in written}


def test_a_refresh_gives_way_to_another_command(pair):
    with type(pair.folder)(pair.path).locked():
        assert not refresh_outputs(pair.folder, pair.folder.load())


def test_a_command_waits_for_a_refresh(pair):
    with ThreadPoolExecutor() as pool:
        with type(pair.folder)(pair.path).locked(briefly=True):
            report = pool.submit(pair.report)
            assert not wait([report], timeout=2.5).done
        assert "2 of 2 complete" in report.result()


def test_feedback_shows_the_prompt_the_answer_and_only_the_items_applied(pair):
    pair.report()
    row = BeautifulSoup(pair.page("ann"), "html.parser").select_one("#w01")
    assert "Why is" in row.select_one(".prompt").text and row.select(".prompt math")
    assert row.select_one(".words p").text == "<b>Mine</b>"
    assert [item.text for item in row.select(".items li")] == ["+3 Names the cause"]
    assert "Gives an example" not in pair.page("ann")


def test_feedback_holds_the_plot_itself(stored):
    stored.report()
    assert '<img src="data:image/png;base64,iVBOR' in stored.page("101")


def test_a_regrade_waits_once_the_result_changes(pair):
    pair.decide("ann", "q02", SCORE, Score(1))
    pair.store(pair.entry("ann", (2, 0, 2), answer="<b>Mine</b>"))
    assert pair.totals() == {"ann": 8}
    assert "Confirm or remove the regrade" in pair.store(pair.entry("ann", answer="<b>Mine</b>"))
    assert pair.totals(autograded_only=True) == {"ann": None}


def test_an_override_is_looked_at_again_when_a_question_is_dropped(pair):
    pair.type("bob", override="5")
    pair.report()
    pair.decide(None, "q01", RULING, DROPPED)
    assert "the override is 5, and the grader now gives 4" in pair.report()
    pair.type("bob", recheck="keep")
    assert "5 is outside 0 to 4" in pair.report(exit_code=1)
    pair.type("bob", override="3")
    assert pair.totals()["bob"] == 4


def test_a_typed_score_above_the_new_points_waits(pair):
    pair.report()
    rebuild(pair, points=0.5)
    assert pair.totals() == {"ann": 3.5, "bob": None} and pair.by_id()["bob"]["recheck"] == "w01"
    rebuild(pair, points=4)
    assert pair.totals() == {"ann": 6, "bob": 7}


def test_a_rebuilt_zip_changes_no_item_that_is_in_use(pair):
    said = rebuild(pair, items=(RubricItem("Something else", 1),))
    assert "those in use stay" in said and pair.totals()["ann"] == 6


@pytest.mark.parametrize(
    ("threshold", "scores", "totals"),
    [(None, (50, 100), [250 / 3, 100]), (0.8, (0, 100), [100, 100]), (None, (0, 100), [None, 100])],
    ids=["scaled", "threshold", "threshold not recorded"],
)
def test_a_ruling_follows_the_zips_own_scale(pair, threshold, scores, totals):
    results = pair.folder.load()
    results.assignment = replace(results.assignment, score_threshold=threshold)
    for entry, score in zip(results.entries, scores, strict=True):
        entry.record.score, entry.record.possible = score, 100
    pair.folder.save(results)
    pair.decide(None, "q02", RULING, GIVEN)
    assert [*pair.totals(autograded_only=True).values()] == pytest.approx(totals)
    pair.report()
    assert ("80% of their points earns the full score" in pair.page("ann")) == bool(threshold)


def test_report_needs_neither_fork_nor_fcntl(stored):
    code = "import os, sys; del os.fork; sys.modules['fcntl'] = None; import linclass.__main__"
    command = [sys.executable, "-c", code, "report", stored.path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert stored.by_id("totals.csv")["101"]["total"] == "8.5"
