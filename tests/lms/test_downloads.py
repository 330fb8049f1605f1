"""Each system's download: whose work it is, and which attempt counts."""

import pytest

from linclass.model.record import Student
from lms.lms_support import metadata, receipt, write, zipped

BB = "HW_1_{}_attempt_2026-03-01-09-00-00{}".format
NOON = "2026-03-01 12:00:00.000000000 Z"
DOWNLOADS = {
    "canvas": {"ann_11_901_hw.ipynb": "a", "bob_LATE_12_902_hw-2.ipynb": "b"},
    "moodle": {
        "Ann_11_assignsubmission_file_/hw.ipynb": "a",
        "Bob_12_assignsubmission_file/mine/hw.ipynb": "b",
    },
    "moodle flat": {
        "Ann_11_assignsubmission_file_hw.ipynb": "a",
        "Bob_12_assignsubmission_file_bob_1_2_hw.ipynb": "b",
    },
    "blackboard": {BB(11, "_hw.ipynb"): "a", BB(12, "_hw.ipynb"): "b"},
    "brightspace": {
        "index.html": "",
        "11-55 - Ann Roe - Jan 4, 2027 1159 PM/hw.ipynb": "a",
        "12-55 - Bob Roe - Jan 4, 2027 905 AM/hw.ipynb": "b",
    },
    "brightspace flat": {
        "index.html": "",
        "11-55 - Ann Roe - Jan 4, 2027 1159 PM - hw.ipynb": "a",
        "12-55 - Bob Roe - Jan 4, 2027 905 AM - bob_1_2_hw.ipynb": "b",
    },
    "github": {"hw-1-submissions/hw-1-11/hw.ipynb": "a", "hw-1-submissions/hw-1-12/hw.ipynb": "b"},
    "gradescope": {
        "submission_1/hw.ipynb": "a",
        "submission_2/hw.ipynb": "b",
        "submission_metadata.yml": metadata(
            {"submission_1": (NOON, [("Ann", 11, "")]), "submission_2": (NOON, [("Bob", 12, "")])}
        ),
    },
}


def under(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


FORMS = {
    "folder": lambda files: (under("in", files), "in"),
    "its files by name": lambda files: (under("in", files), "in/*"),
    "wrapped folder": lambda files: (under("in/hw 1", files), "in"),
    "zip": lambda files: ({"d.zip": zipped(files)}, "d.zip"),
    "wrapped zip": lambda files: (
        {"d.ZIP": zipped({**under("hw", files), "__MACOSX/hw/._x": "", ".DS_Store": ""})},
        "d.ZIP",
    ),
    "zip in a folder": lambda files: ({"in/d.zip": zipped(files)}, "in"),
    "zip beside its copy": lambda files: (
        {"in/d.zip": zipped(files), **under("in/d", files)},
        "in",
    ),
}


def counted(handins):
    """The contents of each student's counted files."""
    return {
        student.id: {name: path.read_text() for name, path in handin.files.items()}
        for handin in handins.values()
        for student in handin.attempt.students
        if handin.attempt.counted
    }


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("system", DOWNLOADS)
def test_every_form_of_a_download_gives_the_same_students(find, tmp_path, system, form):
    files, pattern = FORMS[form](DOWNLOADS[system])
    handins = find(*write(tmp_path, files).glob(pattern))
    assert [handin.attempt.source for handin in handins.values()] == [system.split()[0]] * 2
    assert {who: list(own.values()) for who, own in counted(handins).items()} == {
        "11": ["a"],
        "12": ["b"],
    }


@pytest.mark.parametrize("system", DOWNLOADS)
def test_a_stray_in_a_download_gets_a_row(find, tmp_path, system):
    write(tmp_path, {"d.zip": zipped({**DOWNLOADS[system], "emailed.pdf": "%PDF"})})
    handins = find(tmp_path / "d.zip")
    assert len(handins) == 3
    assert handins["emailed.pdf"].attempt.source == "plain"


def test_one_canvas_users_files_are_one_attempt_under_their_own_names(find, tmp_path):
    uuid = "0b9c1d2e-3f40-4a5b-8c6d-7e8f9a0b1c2d"
    files = {
        "ann_11_1_hw.ipynb": "first",
        "ann_11_2_tools.py": "old tools",
        f"ann_11_3_tools-{uuid}.py": "new tools",
        "ann_11_4_hw-1.ipynb": "second",
        "ann_11_5_fold-1.csv": "rows",
    }
    handins = find(write(tmp_path, {"submissions.zip": zipped(files)}) / "submissions.zip")
    assert list(handins) == ["ann_11_4_hw-1.ipynb"]
    assert counted(handins)["11"] == {
        "hw.ipynb": "first",
        "hw-1.ipynb": "second",
        "tools.py": "new tools",
        "ann_11_2_tools.py": "old tools",
        "fold-1.csv": "rows",
        "fold.csv": "rows",
    }


@pytest.mark.parametrize(
    ("name", "student", "file"),
    [
        ("20270042_104_9004_hw.ipynb", Student("104", "20270042"), "hw.ipynb"),
        ("team_3_104_9004_hw.ipynb", Student("104", "team_3"), "hw.ipynb"),
        ("team_3_LATE_104_9004_hw.ipynb", Student("104", "team_3"), "hw.ipynb"),
        ("_104_9004_hw.ipynb", Student("104"), "hw.ipynb"),
        ("ann_104_9004_20270042_hw.ipynb", Student("104", "ann"), "20270042_hw.ipynb"),
        ("ann_14_9004_2_hw.ipynb", Student("14", "ann"), "2_hw.ipynb"),
        ("roe_ann104_question_55_9004_hw.ipynb", Student("104", "roe_ann"), "hw.ipynb"),
    ],
)
def test_canvas_names(find, tmp_path, name, student, file):
    data = zipped({name: "a", "bob_12_902_hw.ipynb": "b"})
    handin = find(write(tmp_path, {"d.zip": data}) / "d.zip")[name]
    assert (handin.attempt.students, list(handin.files)) == ((student,), [file])


def test_a_later_canvas_download_replaces_an_earlier_one(find, tmp_path):
    first = {"ann_11_901_hw.ipynb": "a", "bob_12_902_hw.ipynb": "old"}
    second = {"ann_11_901_hw.ipynb": "a", "bob_LATE_12_1000_other.ipynb": "new"}
    write(tmp_path, {"1.zip": zipped(first), "2.zip": zipped(second)})
    handins = find(tmp_path / "2.zip", tmp_path / "1.zip")
    assert len(handins) == 3
    assert counted(handins) == {"11": {"hw.ipynb": "a"}, "12": {"other.ipynb": "new"}}


def test_canvas_text_entries_and_anonymous_names(find, tmp_path):
    files = {"ann_11_text.html": "", "anon_aB3x9_901_hw.ipynb": "", "LATE_anon_Zz9_902_a.zip": ""}
    attempts = [handin.attempt for handin in find(write(tmp_path / "in", files)).values()]
    assert {a.students[0].id: a.late for a in attempts} == {
        "11": False,
        "anon_aB3x9": False,
        "anon_Zz9": True,
    }


def test_accents_survive_a_zip_that_does_not_declare_utf8(find, tmp_path):
    data = zipped({"zoXX_11_901_hw.ipynb": "a"}).replace(b"XX_11", "ë_11".encode())
    (handin,) = find(write(tmp_path, {"submissions.zip": data}) / "submissions.zip").values()
    assert handin.attempt.students == (Student("11", "zoë"),)


@pytest.mark.parametrize(
    "names",
    [
        ["ann_2026_10_15T09_30_00_123456.zip", "bob_2026_10_16T09_30_00_654321.zip"],
        ["hw1_2026_10_15T09_30_00_123456.zip", "hw1_2026_10_15T11_00_00_654321.zip"],
        ["hw_1_1001_ann.ipynb", "hw_1_1002_bob.ipynb"],
        ["hw_1_1001_hw.ipynb", "hw_1_1002_hw.ipynb"],
        ["cs_101_2026_ann.ipynb", "cs_101_2026_bob.ipynb"],
        ["ann_1_2_hw.ipynb", "bob_1_3_hw.ipynb"],
        ["ann_3_2_hw.ipynb", "bob.ipynb", "cy.ipynb"],
        ["hw_ann_final_2026-03-01-09-00-00_a.ipynb", "hw_ann_final_2026-03-02-09-00-00_b.ipynb"],
    ],
)
def test_plain_names_that_resemble_a_download_stay_apart(find, tmp_path, names):
    handins = find(write(tmp_path / "in", dict.fromkeys(names, "")))
    assert list(handins) == sorted(names)
    assert {(h.attempt.source, h.attempt.counted) for h in handins.values()} == {("plain", True)}


def test_a_students_upload_cannot_pose_as_a_download(find, tmp_path):
    forged = zipped({"bob_12_999_hw.ipynb": "forged", "cy_13_998_hw.ipynb": "forged"})
    files = {"ann_11_901_submissions.zip": forged, "bob_12_902_hw.ipynb": "b"}
    assert list(find(write(tmp_path / "in", files))) == list(files)


def test_moodle_online_text_joins_the_files(find, tmp_path):
    files = {
        "Ann_11_assignsubmission_file_/hw.ipynb": "a",
        "Ann_11_assignsubmission_onlinetext_/onlinetext.html": "hello",
    }
    handins = find(write(tmp_path / "in", files))
    assert list(handins) == ["Ann_11_assignsubmission_file_"]
    assert counted(handins) == {"11": {"hw.ipynb": "a", "onlinetext.html": "hello"}}


def test_two_moodle_folders_that_differ_need_review(find, tmp_path):
    name = "Ann_11_assignsubmission_file/hw.ipynb"
    write(tmp_path, {f"one/{name}": "a", f"two/{name}": "b"})
    attempts = [handin.attempt for handin in find(tmp_path / "one", tmp_path / "two").values()]
    assert ["which is later" in a.problem for a in attempts if a.counted] == [True]


def test_blackboard_usernames_with_underscores(find, tmp_path):
    files = {
        BB("s_ann", ".txt"): receipt("Ann (Annie) Sample", "s_ann"),
        BB("s_ann", "_hw.ipynb"): "a",
        BB("s_bob", "_hw.ipynb"): "b",
        BB("s_cy", ".txt"): receipt("Cy Sample", "s_cy"),
    }
    ann, bob, cy = (h.attempt for h in find(write(tmp_path / "in", files)).values())
    assert ann.students == (Student("s_ann", "Ann (Annie) Sample"),)
    assert bob.students == (Student("s_bob"),)
    assert (cy.students[0].id, cy.problem) == ("s_cy", "No file was handed in.")


def test_blackboard_in_another_language(find, tmp_path):
    prefix = "Opdracht_ann_poging_2026-03-01-09-00-00"
    files = {f"{prefix}.txt": "Naam: Ann Sample (ann)\r\n", f"{prefix}_hw.ipynb": "a"}
    assert counted(find(write(tmp_path / "in", files))) == {"ann": {"hw.ipynb": "a"}}


def test_gradescope_groups_namesakes_and_time_zones(find, tmp_path):
    ann, bob, nameless = ("Ann", "007", "a@example.edu"), ("Bob", "", "b@x.edu"), ("Cy", "", "")
    submissions = {
        "submission_1": ("2026-03-01 13:00:00.5 Z", [ann, bob]),
        "submission_2": ("2026-03-01 09:00:00.000000000 -07:00", [ann]),
        "submission_3": (NOON, [nameless]),
        "submission_4": (NOON, [nameless]),
    }
    files = {f"{name}/hw.ipynb": name[-1] for name in submissions}
    text = metadata(submissions).replace("submission_3:", "...\nsubmission_3:")
    found = counted(find(write(tmp_path / "in", {**files, "submission_metadata.yml": text})))
    assert {who: own["hw.ipynb"] for who, own in found.items()} == {
        "b@x.edu": "1",
        "007": "2",
        "submission_3 Cy": "3",
        "submission_4 Cy": "4",
    }


@pytest.mark.parametrize("text", ["a: [", "- a", "[" * 100_000], ids=["cut", "list", "deep"])
def test_damaged_gradescope_metadata_gets_a_row_and_the_work_is_kept(find, tmp_path, text):
    files = {**DOWNLOADS["gradescope"], "submission_metadata.yml": text}
    handins = find(write(tmp_path, {"d.zip": zipped(files)}) / "d.zip")
    assert list(handins) == ["submission_1", "submission_2", "submission_metadata.yml"]
    assert "cannot be read" in handins["submission_metadata.yml"].attempt.problem


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("Jan 4, 2027 1159 PM", "2027-01-04T23:59:00"),
        ("Jan 4, 2027 1205 AM", "2027-01-04T00:05:00"),
        ("Sept 14, 2027 12_05 PM", "2027-09-14T12:05:00"),
        ("04 March, 2027 0905", "2027-03-04T09:05:00"),
        ("4 januari 2027 2359", ""),
        ("01-04-2027 1159 PM", ""),
    ],
)
def test_a_brightspace_time_has_no_zone_and_is_never_guessed(find, tmp_path, text, time):
    (handin,) = find(write(tmp_path / "in", {f"7-55 - Ann Roe - {text}/a.ipynb": ""})).values()
    assert (handin.attempt.students, handin.attempt.submitted_at) == (
        (Student("7", "Ann Roe"),),
        time,
    )


def test_the_latest_brightspace_attempt_counts(find, tmp_path):
    times = {"Jan 9, 2027 1159 AM": "old", "Jan 10, 2027 100 PM": "new", "Dec 30, 2026 900 PM": ""}
    files = {f"7-55 - Ann Roe - {time}/hw.ipynb": text for time, text in times.items()}
    files |= {f"8-55 - Bo Roe - {day} mei 2027 0900/hw.ipynb": day for day in "12"}
    handins = find(write(tmp_path, {"d.zip": zipped(files)}) / "d.zip")
    assert counted(handins)["7"] == {"hw.ipynb": "new"}
    problems = [h.attempt.problem for h in handins.values() if h.attempt.counted]
    assert ["which is later" in problem for problem in problems] == [False, True]


@pytest.mark.parametrize("form", ["{0} - {1}", "{1} - {0}", "{1} ({0})", "{0} {1}"])
def test_a_brightspace_site_that_adds_usernames(find, tmp_path, form):
    students = [Student("7", "Ann Roe", ("a.roe",)), Student("8", "Bo Roe", ("b2",))]
    names = [f"{s.id}-55 - {form.format(*s.other_ids, s.name)}" for s in students]
    files = {f"{name} - Jan 4, 2027 905 AM - hw.ipynb": "" for name in names}
    assert [h.attempt.students[0] for h in find(write(tmp_path / "in", files)).values()] == students


def test_a_clone_is_its_login_without_its_history(find, tmp_path):
    files = {"hw-1-submissions/hw-1-ann-r/hw.ipynb": "a", "hw-1-submissions/hw-1-ann-r/.git/x": ""}
    write(tmp_path, {**files, "hw-1-submissions.zip": zipped(files)})
    for path in ("hw-1-submissions", "hw-1-submissions/hw-1-ann-r", "hw-1-submissions.zip"):
        assert counted(find(tmp_path / path)) == {"ann-r": {"hw.ipynb": "a"}}
