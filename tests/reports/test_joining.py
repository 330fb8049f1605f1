"""Which attempts count when one run follows another. Real downloads; nothing is run."""

import tempfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from linclass.grades.joining.roster import Roster
from linclass.lms.systems import READERS
from linclass.model.errors import UserError
from linclass.model.record import Assignment, Entry, Record, Results
from linclass.submissions.downloads.handins import find_handins
from lms.lms_support import metadata, write

WRONG = "another assignment"


class Folder:
    """A class in which each record holds its file's text in place of a score."""

    def __init__(self, root):
        self.root, self.results = root, None

    def add(self, files, *paths, remove=(), drop_others=False):
        write(self.root, files)
        paths = [self.root / path for path in paths or {name.split("/")[0] for name in files}]
        roster = Roster(self.results)
        scratch = Path(tempfile.mkdtemp(dir=self.root), "download")
        handins = find_handins(paths, READERS, scratch, self.root / "out")
        roster.update(handins, "hw1_toy", drop_others, remove)
        entries = []
        for rank, member in enumerate(roster.members):
            record = member.record
            if member.files:
                text = max(member.files.values()).read_text()
                record = Record("needs_review" if text == WRONG else "graded", text)
            record = record or Record("needs_review", member.attempt.problem)
            history = replace(member.history, rank=rank)
            entries.append(Entry(roster.attempts()[member], record, history))
        assert len({entry.attempt.file for entry in entries}) == len(entries)
        self.results, self.said = Results(Assignment("hw1_toy", ()), entries), str(roster.notes)
        counted = [(s.id, e) for e in entries if e.attempt.counted for s in e.attempt.students]
        assert len(dict(counted)) == len(counted)
        return {student: entry.record.reason for student, entry in counted}

    def forget_history(self):
        """As in a folder that the first release wrote."""
        for entry in self.results.entries:
            entry.history = None


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


def canvas(day, text):
    return {f"d{day}/ann_101_{9 * 10**day}_hw.ipynb": text}


def blackboard(day, text):
    return {f"d{day}/HW_101_attempt_2026-03-0{day}-09-00-00_hw.ipynb": text}


def gradescope(day, text, ids=("101",)):
    people = [(f"Student {n}", f"'{n}'", f"{n}@example.edu") for n in ids]
    listed = metadata({f"submission_{day}": (f"2026-03-0{day} 09:00:00.000000000 Z", people)})
    return {f"d{day}/submission_{day}/hw.ipynb": text, f"d{day}/submission_metadata.yml": listed}


def moodle(day, text):
    with tempfile.TemporaryFile() as file:
        with zipfile.ZipFile(file, "w") as archive:
            name = "Ann_101_assignsubmission_file/hw.ipynb"
            archive.writestr(zipfile.ZipInfo(name, (2026, 3, day, 9, 0, 0)), text)
        file.seek(0)
        return {"submissions.zip": file.read()}


@settings(max_examples=40)
@given(
    st.sampled_from([canvas, blackboard, gradescope, moodle]),
    st.lists(st.integers(1, 4), min_size=1, max_size=5),
)
def test_the_latest_attempt_counts_in_whatever_order_the_downloads_come(download, days):
    with tempfile.TemporaryDirectory() as root:
        folder = Folder(Path(root))
        for day in days:
            counted = folder.add(download(day, f"day {day}"))
        assert counted == {"101": f"day {max(days)}"}
        assert len(folder.results.entries) == len(set(days))


@pytest.mark.parametrize("download", [canvas, blackboard, gradescope])
def test_that_holds_for_a_folder_with_no_history(folder, download):
    folder.add(download(2, "new"))
    folder.forget_history()
    assert folder.add(download(1, "old")) == {"101": "new"}
    assert "--replace" in folder.said
    assert folder.add(download(1, "old"), drop_others=True) == {"101": "old"}


@pytest.mark.parametrize("download", [canvas, blackboard, gradescope, moodle])
def test_the_right_download_counts_after_a_later_wrong_one(folder, download):
    folder.add(download(1, "right"))
    folder.add(download(2, WRONG))
    assert folder.add(download(1, "right")) == {"101": "right"}


def test_a_resubmission_survives_grading_the_first_folder_again(folder):
    first = {"in/ann.ipynb": "first", "in/bob.ipynb": "bob"}
    folder.add(first)
    assert folder.add({"late/ann.ipynb": "second"}) == {"ann": "second", "bob": "bob"}
    assert "now counts in place of" in folder.said
    assert folder.add(first)["ann"] == "second" and "does not count" in folder.said
    assert folder.add({}, "in/ann.ipynb")["ann"] == "first"
    assert folder.add({"in/ann.ipynb": "fixed"}) == {"ann": "fixed", "bob": "bob"}
    assert len(folder.results.entries) == 3


def test_a_plain_file_with_a_students_id_is_theirs_until_they_hand_in_again(folder):
    download = canvas(1, "first") | {"d1/bob_102_7_hw.ipynb": "bob"}
    folder.add(download)
    assert folder.add({"101.ipynb": "emailed"}) == {"101": "emailed", "102": "bob"}
    assert folder.add(download)["101"] == "emailed"
    assert folder.add({}, "d1", "101.ipynb") == {"101": "emailed", "102": "bob"}
    assert folder.add(canvas(2, "later")) == {"101": "later", "102": "bob"}
    assert "Bob" in folder.add({"Bob.ipynb": "by name"}) and "bob (102)" in folder.said


def test_a_download_joins_a_plain_file_that_came_first(folder):
    folder.add({"101.ipynb": "emailed"})
    assert folder.add(canvas(1, "uploaded")) == {"101": "uploaded"}


def test_a_groups_work_counts_for_those_with_nothing_later(folder):
    folder.add(gradescope(2, "solo", ["1"]))
    assert folder.add(gradescope(1, "group", ["1", "2"])) == {"1": "solo", "2": "group"}
    assert folder.add({}, remove=["submission_2"]) == {"1": "group", "2": "group"}


def test_files_named_for_the_assignment_are_different_students(folder):
    folder.add({"ann/hw1_toy.ipynb": "ann"})
    both = {"hw1_toy": "ann", "bob/hw1_toy.ipynb": "bob"}
    assert folder.add({"bob/hw1_toy.ipynb": "bob"}) == both
    assert "added as a new student" in folder.said
    assert folder.add({}, "ann", "bob") == both


def test_a_student_keeps_their_id_whatever_else_is_in_the_run(folder):
    folder.add({"mon/work.ipynb": "mon", "fri/work.ipynb": "fri"})
    after = folder.add({"fri/work.ipynb": "fixed"})
    assert after == {"mon/work.ipynb": "mon", "fri/work.ipynb": "fixed"}


def test_a_path_that_has_gone_costs_no_work(folder, tmp_path):
    folder.add({"ann.ipynb": "ann", "bob.ipynb": "bob"})
    (tmp_path / "ann.ipynb").unlink()
    for _ in range(2):
        folder.add({}, "ann.ipynb", "bob.ipynb")
    assert len(folder.results.entries) == 3
    assert folder.add({}, remove=["ann.ipynb"]) == {"ann": "ann", "bob": "bob"}


def test_a_renamed_file_is_pointed_out_and_only_a_flag_removes_anyone(folder, tmp_path):
    folder.add({"a/Untitled.ipynb": "ann", "wrong/x.ipynb": "x", "wrong/y.ipynb": "y"})
    assert len(folder.add({"b/ann.ipynb": "ann"})) == 4
    assert "--remove Untitled.ipynb" in folder.said
    assert folder.add({}, remove=["Untitled.ipynb", str(tmp_path / "wrong")]) == {"ann": "ann"}
    assert folder.add({"b/notes.ipynb": "stray"}, remove=["notes"]) == {"ann": "ann"}
    with pytest.raises(UserError, match="no id, file or download"):
        folder.add({}, remove=["an"])
