"""A week with the real `grade`, and a results folder from the first format."""

import json
import zipfile

from linclass.grades.decisions.kinds import SCORE, Key, Score
from linclass.grades.decisions.store import DecisionStore
from support import read_grades

MEDIAN = 'mean_memory = np.median(scores.column("Memory"))'


def test_grading_again_keeps_scores_and_flags_changed_answers(classroom):
    classroom.hand_in("ann", w01="They overlap.", plot="red")
    classroom.hand_in("bob", w01="No idea.", plot="blue")
    assert "report.html" in classroom.grade()
    classroom.type("ann", w01="2", w02="1.5")
    classroom.type("bob", w01="0", w02="2")
    classroom.write([*classroom.rows(), {"id": "cy", "adjustment": "-1"}])

    classroom.hand_in("bob", w01="No idea.", plot="green")
    classroom.hand_in("cy")
    assert "bob: w02" in classroom.grade()
    assert classroom.totals() == {"ann": 8.5, "bob": None, "cy": None}
    assert classroom.totals(autograded_only=True)["cy"] == 4
    assert read_grades(classroom.path)["ann.ipynb"]["total_points_earned"] == "5.0"
    assert len(list((classroom.path / "manual/images").iterdir())) == 2


def test_a_typo_in_the_sheet_keeps_the_last_good_scores(classroom):
    classroom.hand_in("ann", w01="First.")
    classroom.hand_in("bob")
    classroom.grade()
    classroom.type("ann", w01="2", w02="2")
    classroom.type("bob", w01="1", w02="1", override="0")
    classroom.report()
    classroom.type("bob", w01="two")
    typed, page = classroom.sheet.read_bytes(), classroom.page("bob")

    classroom.hand_in("ann", w01="Second.", q02=MEDIAN)
    assert 'row 3 (bob): under w01, "two" is not a number' in classroom.grade(exit_code=1)
    assert classroom.sheet.read_bytes() == typed and classroom.page("bob") == page
    assert read_grades(classroom.path)["ann.ipynb"]["total_points_earned"] == "4.0"
    assert [row["total"] for row in classroom.rows("totals.csv")] == ["", "2.0"]
    assert "is not a number" in (classroom.path / "report.html").read_text("utf-8")
    assert "Median for mean" in classroom.page("ann")
    assert "Follow-through credit" in classroom.page("ann")

    # With no store, the pages are left as they are.
    (classroom.path / "decisions.sqlite").unlink()
    assert "stay as they were" in classroom.grade(exit_code=1)
    assert classroom.page("bob") == page

    classroom.type("bob", w01="2")
    assert "ann: w01" in classroom.report()


def test_a_row_without_a_key_is_flagged_when_the_answer_changes(classroom):
    classroom.hand_in("ann", w01="First.")
    classroom.grade()
    classroom.write([{"id": "ann", "w01": "2", "w02": "2"}])
    classroom.hand_in("ann", w01="Second.")
    classroom.grade()
    assert classroom.by_id()["ann"]["recheck"] == "w01"


def test_fixing_a_test_lists_whose_score_changed(classroom, tmp_path):
    fixed, classroom.archive = classroom.archive, tmp_path / "faulty.zip"
    with zipfile.ZipFile(fixed) as source, zipfile.ZipFile(classroom.archive, "w") as faulty:
        for name in source.namelist():
            fault = b"assert not isinstance(above([1], 0).value, list); values = ratings()"
            content = source.read(name)
            if name.endswith("tests/q04.py"):
                content = content.replace(b"values = ratings()", fault)
            faulty.writestr(name, content)
    classroom.hand_in("ann", q04="def above(values, t):\n    return [v > t for v in values]")
    classroom.hand_in("bob", q04="def above(values, t):\n    return np.array(values) > t")
    assert "changed" not in classroom.grade()

    classroom.archive = fixed
    assert "ann: 4 to 5 (+1): q04 +1" in classroom.grade()
    classroom.hand_in("cy")
    assert "No score changed" in classroom.grade()
    classroom.report()
    (row,) = classroom.rows("score_changes.csv")
    assert (row["id"], row["before"], row["after"], row["change"]) == ("ann", "4.0", "5.0", "1.0")
    assert "q04 +1" in (classroom.path / "report.html").read_text("utf-8")


def test_a_settled_submission_no_longer_needs_review(classroom):
    classroom.inbox.mkdir()
    (classroom.inbox / "ann.ipynb").write_text("not a notebook")
    classroom.grade(exit_code=3)
    assert classroom.by_id()["ann"]["status"] == "needs review"
    classroom.type("ann", override="3")
    assert "0 need review" in classroom.grade()
    assert read_grades(classroom.path)["ann.ipynb"]["total_points_earned"] == ""


def test_a_first_format_folder_still_opens(stored):
    typed = stored.sheet.read_bytes()
    assert "101" not in stored.report().replace(str(stored.path), "")
    assert stored.totals() == {"101": 8.5, "102": 6, "103": None, "104": None, "105": None}
    assert stored.by_id()["103"]["recheck"] == "w01"
    assert (stored.path / "manual_scores.original.csv").read_bytes() == typed
    assert len(stored.rows("score_changes.csv")) == 1


def test_a_first_format_sheet_that_was_left_open_erases_nothing(stored):
    left_open = stored.rows()
    stored.write(
        [*left_open, {"id": "106", "w01": "1", "key": "k0123456789ab-aaaaaa-bbbbbb-cccccc"}]
    )
    stored.report()
    stored.type("102", adjustment="")
    stored.report()
    left_open[0]["w01"], left_open[3]["w01"], left_open[3]["w02"] = "", "1", "1"
    stored.write(left_open)
    autograded = stored.totals(autograded_only=True)["104"]
    assert stored.totals() == {
        "101": 8.5,
        "102": 7,
        "103": None,
        "104": autograded + 2,
        "105": None,
    }
    with DecisionStore(stored.path) as store:
        assert store.now().value(Key("k0123456789ab", "w01", SCORE)) == Score(1)


def test_a_newer_format_is_refused(stored):
    path = stored.path / "results.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"format": 99}))
    assert "newer linclass" in stored.report(exit_code=1)


def test_a_deleted_page_comes_back(stored):
    stored.report()
    page = next((stored.path / "feedback").iterdir())
    page.unlink()
    stored.report()
    assert page.exists()


def test_reading_more_around_the_same_answer_flags_nothing(stored):
    results = stored.folder.load()
    for answer in (answer for entry in results.entries for answer in entry.record.manual.values()):
        answer.output, answer.nearby = "printed", "A line above the question."
    stored.folder.save(results)
    assert stored.totals() == {"101": 8.5, "102": 6, "103": None, "104": None, "105": None}
