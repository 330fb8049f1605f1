"""One assignment under a late policy, and how its folder follows course.toml."""

import itertools
import shutil

import pytest

from linclass.grades.decisions.kinds import ADJUSTMENT, EXCUSED, EXTENSION
from linclass.model.record import Student
from support import REPOSITORY

COURSE = """\
time_zone = "America/New_York"
[assignments.hw1]
due = 2027-10-01 23:59:00
[assignments.hw2]
due = 2027-11-06 01:30:00
[late]
percent_per_day = 10
cutoff_days = 4
"""
ON_TIME, ONE_DAY, TWO_DAYS, TOO_LATE = (f"2027-10-0{day}T12:00:00" for day in (1, 2, 3, 9))


@pytest.fixture
def course(office):
    office.write("course.toml", COURSE)
    office.set = lambda line: office.edit("course.toml", "[late]\n", f"[late]\n{line}\n")
    office.name_times = lambda: office.edit("course.toml", "hw1]\n", 'hw1]\ntimes = "times.csv"\n')

    def enroll(text):
        office.write("roster.csv", text)
        office.edit("course.toml", "time_zone", 'roster = "roster.csv"\ntime_zone')

    office.enroll = enroll
    return office


def test_a_course_with_no_policy_changes_nothing(office):
    office.store("hw1", office.work("ann", 8, TOO_LATE), folder="before")
    office.write("course.toml", 'seed = 3\n[assignments.hw1]\nskip = ["q2"]')
    office.store("hw1", office.work("ann", 8, TOO_LATE), folder="after")
    before, after = (
        {path.name: path.read_bytes() for path in (office.root / name).rglob("*") if path.is_file()}
        for name in ("before", "after")
    )
    assert before.keys() == after.keys()
    assert all(before[name] == after[name] for name in ("totals.csv", "ann.html", "results.json"))


def test_the_page_the_totals_and_the_export_show_one_penalty(course):
    course.set("slip_days = 1")
    course.store("hw1", course.work("ann", 8, "2027-10-04T00:10:00"))
    course.decide("hw1", "ann", ADJUSTMENT, 0.5)
    course.run("report", "results/hw1")
    assert course.totals("hw1") == {"ann": 6.9}
    assert course.totals("hw1", "late penalty") == {"ann": 1.6}
    page = course.page("hw1", "ann")
    assert "due Fri Oct 1, 2027, 23:59 EDT" in page and "counts as 3 days late" in page
    assert "1 slip day, which left 0" in page
    assert "2 days × 10% = 20%, and 20% of 8 points is 1.6" in page
    course.write("book.csv", "id,HW (100 points)\nann,\n")
    course.run(
        "export", "results/hw1", "--gradebook", "book.csv", "--column", "HW", "-o", "out.csv"
    )
    assert course.table("out.csv")["ann"]["HW (100 points)"] == "69"


def test_a_time_in_the_repeated_hour_is_final_only_if_both_readings_agree(course):
    times = {"ann": "2027-11-07T01:15:00", "bob": "2027-11-07T01:45:00"}
    course.edit("course.toml", "11-06 01:30:00", "11-07 01:30:00-04:00")
    said = course.store("hw2", *(course.work(who, 10, at) for who, at in times.items()))
    assert course.totals("hw2") == {"ann": "", "bob": 9} and "clocks change" in said
    course.edit("course.toml", "hw2]\n", 'hw2]\ntimes = "times.csv"\n')
    course.write("times.csv", "username,time\nann,2027-11-07 01:15 EDT\n")
    course.run("report", "results/hw2")
    assert course.totals("hw2") == {"ann": 10, "bob": 9}


def test_work_with_no_time_is_not_final_until_staff_say_what_to_do(course):
    canvas = course.work("101", source="canvas"), course.work("102", source="canvas", late=True)
    assert 'times = "FILE"' in course.store("hw1", *canvas)
    assert course.totals("hw1") == {"101": "", "102": ""}
    assert "not final" in course.page("hw1", "101")
    course.set("on_time_unless_listed = true")
    course.run("report", "results/hw1")
    assert course.totals("hw1") == {"101": 10, "102": ""}
    course.name_times()
    assert "does not exist yet" in course.run("report", "results/hw1")
    assert course.totals("hw1") == {"101": "", "102": ""}
    course.write("times.csv", "user_id,submitted_at\n101,\n")
    course.run("report", "results/hw1")
    assert course.totals("hw1")["101"] == ""
    course.write("times.csv", "user_id,submitted_at\n102,2027-10-03T04:00:00Z\n999,2027-10-03\n")
    assert "match no submission: 999" in course.run("report", "results/hw1")
    assert course.totals("hw1") == {"101": 10, "102": 8}
    course.set("leave_to_lms = true")
    course.run("report", "results/hw1")
    assert course.totals("hw1") == {"101": 10, "102": 10}
    assert "before any late penalty" in course.page("hw1", "102")


def test_the_file_of_times_may_use_another_id_of_the_roster(course):
    course.enroll("Canvas ID,Email\n101,ann@example.edu\n")
    course.name_times()
    course.write("times.csv", "Email Address;Date;Time\nANN@example.edu;02.10.2027;12:00\n")
    course.store("hw1", course.work("101", source="canvas"))
    assert course.totals("hw1") == {"101": 9}


def test_extensions_and_excuses_come_from_the_roster_or_from_review(course):
    course.enroll(
        "username,hw1 extension,excused,joined\n"
        "ann,1,,\nbob,2027-10-03,,\ncat,,hw1; hw2,\ndan,,,2027-10-02\neve,9,,\nfay,,,\n"
    )
    course.store(
        "hw1",
        *(course.work(who, 10, TWO_DAYS) for who in ["ann", "bob", "cat", "dan", "eve", "fay"]),
    )
    course.decide("hw1", "eve", EXTENSION, "2027-10-03T11:00")
    course.decide("hw1", "fay", EXCUSED, True)
    course.run("report", "results/hw1")
    assert course.totals("hw1") == {"ann": 9, "bob": 10, "cat": "", "dan": "", "eve": 9, "fay": ""}
    assert "with your extension" in course.page("hw1", "bob")
    assert "You are excused" in course.page("hw1", "cat")


@pytest.mark.parametrize(
    ("roster", "words"),
    [
        ("id,hw7 extension\nann,1\n", '"hw7" is not an assignment'),
        ("id,extension\nann,1\n", "needs an assignment"),
        ("id,hw1 extension\nann,soon\n", 'line 2: under hw1 extension, "soon"'),
        ("id,excused\nann,yes\n", '"yes" is not an assignment'),
        ("id,hw1 extension\nann,1\nann,2\n", "line 3: an earlier row"),
    ],
)
def test_a_slip_in_the_roster_is_named(roster, words, course):
    course.enroll(roster)
    assert words in course.store("hw1", course.work("ann", 10, ON_TIME), exit_code=1)


def test_late_work_that_the_roster_cannot_name_is_not_charged(course):
    course.enroll("email,hw1 extension\nann@example.edu,3\n")
    assert "hw1 id" in course.store("hw1", course.work("101", 10, ONE_DAY, "brightspace"))
    assert course.totals("hw1") == {"101": ""}


def test_slip_days_are_not_known_until_a_file_of_more_ids_links_the_student(course):
    course.set("slip_days = 1")
    course.enroll("OrgDefinedId,hw1 extension\n#0071,3\n#0072,\n")
    for name, at in (("hw1", ONE_DAY), ("hw2", "2027-11-06T12:00:00")):
        course.store(name, *(course.work(who, 10, at, "brightspace") for who in ("11", "12")))
    assert course.totals("hw2") == {"11": "", "12": ""}
    course.edit("course.toml", "time_zone", 'more_ids = "ids.csv"\ntime_zone')
    course.write("ids.csv", "name,brightspace_id,student_id\nAnn,11,\nAnn,12,72\n")
    course.term()
    assert course.totals("hw2") == {"11": "", "12": 9}
    course.edit("ids.csv", "11,", "11,71")
    wanted = {"0071": "10.0", "0072": "9.0"}
    assert {who: row["hw2"] for who, row in course.term().items()} == wanted
    (course.root / "ids.csv").unlink()
    assert {who: row["hw2"] for who, row in course.term().items()} == wanted


def test_a_groups_time_may_be_listed_under_any_member(course):
    course.set("on_time_unless_listed = true")
    course.enroll("Email,hw1 id\nann@example.edu,team-1\nbob@example.edu,team-1\n")
    course.name_times()
    course.write("times.csv", f"email,time\nbob@example.edu,{TWO_DAYS}\n")
    course.store("hw1", course.work("team-1", source="github"))
    assert course.totals("hw1") == {"team-1": 8}


def test_an_assignment_with_a_mistyped_name_does_not_escape_the_policy(course):
    course.edit("course.toml", "hw1", "hw_1")
    said = course.store("hw1", course.work("ann", 10, ONE_DAY), exit_code=1)
    assert "no due date for hw1" in said and len(said.splitlines()) == 1


def test_the_attempt_that_counts_follows_the_rule_and_an_extension(course):
    attempts = [course.work("ann", n, at) for n, at in ((6, ON_TIME), (9, ONE_DAY), (10, TOO_LATE))]
    course.store("hw1", *attempts)
    assert course.totals("hw1") == {"ann": 8.1}
    assert "the last one before the cut-off counts" in course.page("hw1", "ann")
    course.set('attempt = "last_on_time"')
    assert "ann_6_" in course.run("report", "results/hw1") and course.totals("hw1") == {"ann": 6}
    assert "ann_6_" in (course.root / "results/hw1/final_grades.csv").read_text()
    course.decide("hw1", "ann", EXTENSION, "1")
    course.run("report", "results/hw1")
    assert course.totals("hw1") == {"ann": 9}
    course.write("course.toml", "[assignments.hw1]\ndue = false")
    course.run("report", "results/hw1")
    assert course.totals("hw1") == {"ann": 10}


def test_a_group_has_its_latest_deadline_and_its_fewest_slip_days(course):
    course.set("slip_days = 3")
    course.enroll("id,hw2 extension\nann,\nbob,1\n")
    course.store("hw1", course.work("ann", 10, TWO_DAYS), course.work("bob", 10, ON_TIME))
    course.store("hw2", course.work(["ann", "bob"], 10, "2027-11-09T00:00:00"))
    assert course.totals("hw2") == {"ann": 9, "bob": 9}
    assert [row["slip days left"] for row in course.term().values()] == ["0", "2"]


@pytest.mark.parametrize(
    ("bobs", "totals", "left"),
    [
        ("", {"1": 8, "2": 8, "3": 10}, ["0", "2", "0"]),
        ("1", {"1": 9, "2": 9, "3": 10}, ["0", "2", "0"]),
        ("excused", {"1": 8, "2": "", "3": 10}, ["0", "3", "0"]),
    ],
)
def test_moodles_copies_for_each_member_follow_the_groups_rule(bobs, totals, left, course):
    course.set("slip_days = 3")
    course.enroll(f"Email,Slip days,hw1 extension\nann@x.edu,1,\nbob@x.edu,,{bobs}\ncy@x.edu,,\n")
    course.name_times()
    people = [("1", "ann", "Team 1"), ("2", "bob", "Team 1"), ("3", "cy", "Team 2")]
    rows = (f"Participant {n},{who}@x.edu,{team},,2027-10-04 12:00\n" for n, who, team in people)
    course.write("times.csv", "Identifier,Email address,Group,Grade,Time\n" + "".join(rows))
    copies = (Student(n, f"{team}-{who}") for n, who, team in people)
    course.store("hw1", *(course.work(one, source="moodle") for one in copies))
    assert course.totals("hw1") == totals
    assert [row["slip days left"] for row in course.term().values()] == left


def _two_weeks(course):
    course.set("slip_days = 3")
    return {
        "hw1": [course.work("ann", 10, TWO_DAYS), course.work("bob", 10, ON_TIME)],
        "hw2": [course.work("ann", 10, "2027-11-08T12:00:00"), course.work("bob", 10, ON_TIME)],
    }


@pytest.mark.parametrize(
    ("order", "place"),
    list(itertools.product([("hw1", "hw2"), ("hw2", "hw1")], ["results/{}", "{}/out"])),
)
def test_slip_days_go_by_due_date_wherever_and_whenever_folders_are_graded(order, place, course):
    weeks = _two_weeks(course)
    for name in order:
        course.store(name, *weeks[name], folder=place.format(name))
    totals = place.format("hw2") + "/totals.csv"
    is_linked = order[0] == "hw1" and place == "results/{}"
    assert course.table(totals)["ann"]["total"] == ("8.0" if is_linked else "")
    assert course.table(totals)["bob"]["total"] == "10.0"
    ann = course.term(*map(place.format, order))["ann"]
    assert (ann["hw1"], ann["hw2"], ann["slip days left"]) == ("10.0", "8.0", "0")
    assert course.table(totals)["ann"]["total"] == "8.0"


def test_an_extension_on_an_earlier_assignment_gives_its_slip_days_back(course):
    for name, entries in _two_weeks(course).items():
        course.store(name, *entries)
    course.decide("hw1", "ann", EXTENSION, "1")
    assert "hw2" in course.run("report", "results/hw1")
    course.write("book.csv", "id,HW\nann,\n")
    arguments = (
        "export",
        "results/hw2",
        "--gradebook",
        "book.csv",
        "--column",
        "HW",
        "-o",
        "out.csv",
    )
    assert "ann had 20% of the score off, and now has 10%" in course.run(*arguments)
    assert course.table("out.csv")["ann"]["HW"] == "9"
    assert course.term()["ann"]["hw2"] == "9.0" and course.totals("hw2")["ann"] == 9


@pytest.mark.parametrize("theirs", [None, "seed = 1", "[late]\npercent_per_day = 50"])
def test_a_folder_on_another_laptop_keeps_its_penalties(theirs, course, tmp_path, monkeypatch):
    for name, entries in _two_weeks(course).items():
        course.store(name, *entries)
    shutil.copytree("results/hw2", tmp_path / "laptop/results/hw2")
    monkeypatch.chdir(tmp_path / "laptop")
    shutil.rmtree(course.root)
    shutil.rmtree("results/hw2/.linclass")
    course.root = tmp_path / "laptop"
    if theirs:
        course.write("course.toml", theirs)
    assert "own copy of its policy is used" in course.run("report", "results/hw2")
    assert course.totals("hw2") == {"ann": 8, "bob": 10}
    assert [row["slip days left"] for row in course.term().values()] == ["0", "3"]


def test_the_working_folder_cannot_change_a_penalty(course, tmp_path, monkeypatch):
    course.store("hw1", course.work("ann", 10, ONE_DAY), folder="../elsewhere")
    course.write("../other/course.toml", COURSE.replace("10-01", "10-20"))
    monkeypatch.chdir(tmp_path / "other")
    for _ in range(2):
        course.run("report", tmp_path / "elsewhere")
        assert course.table("../elsewhere/totals.csv")["ann"]["total"] == "9.0"
        (course.root / "course.toml").unlink(missing_ok=True)


def test_a_lost_roster_or_file_of_times_changes_no_penalty(course):
    course.enroll("id,hw1 extension\nann,1\n")
    course.name_times()
    course.write("times.csv", f"id,submitted at\nann,{TWO_DAYS}\n")
    course.store("hw1", course.work(Student("ann"), source="plain"))
    for name in ("roster.csv", "times.csv", "results/hw1/policy.json"):
        (course.root / name).unlink()
    assert course.run("report", "results/hw1").count("was not found") == 2
    assert course.totals("hw1") == {"ann": 9}


def test_one_file_of_times_can_serve_the_whole_term(course):
    course.name_times()
    course.write("times.csv", f"id,assignment,time\nann,HW1,{ONE_DAY}\nann,hw2,{TOO_LATE}\n")
    course.store("hw1", course.work("ann", source="plain"))
    assert course.totals("hw1") == {"ann": 9}
    course.edit("times.csv", "HW1", "Homework 1")
    assert "several assignments, but not hw1" in course.run("report", "results/hw1", exit_code=1)


def test_moving_the_whole_course_changes_nothing(course, tmp_path, monkeypatch):
    for name, entries in _two_weeks(course).items():
        course.store(name, *entries)
    before = course.term()
    course.root = course.root.rename(tmp_path / "moved")
    monkeypatch.chdir(course.root)
    assert course.term() == before and len(course.said.splitlines()) == 3
    course.edit("course.toml", "slip_days = 3", "slip_days = 4")
    assert course.term()["ann"]["hw2"] == "9.0" and course.totals("hw2")["ann"] == 9


def test_a_folder_from_the_first_release_takes_a_policy(office):
    shutil.copytree(REPOSITORY / "tests/reports/format_1", "results/old")
    office.run("report", "results/old")
    before = office.totals("old")
    office.write(
        "course.toml",
        'time_zone = "UTC"\n[assignments.old]\ndue = 2027-01-10\npoints_per_day = 1\n'
        'times = "times.csv"',
    )
    office.write("times.csv", "".join(["id,time\n", *(f"{who},2027-01-11\n" for who in before)]))
    office.term()
    assert any(before.values())
    assert office.totals("old") == {who: old and max(0, old - 1) for who, old in before.items()}


def test_a_list_of_late_work_with_other_ids_clears_nobody(course):
    course.set("on_time_unless_listed = true")
    course.name_times()
    course.write("times.csv", f"email,time\nann@example.edu,{ONE_DAY}\n")
    course.store("hw1", course.work("71", source="moodle"))
    assert course.totals("hw1") == {"71": ""}


def test_pages_show_the_rosters_name_and_a_title_but_files_keep_theirs(office):
    office.write("roster.csv", "Name,Canvas ID\nAnn Lee,101\n")
    office.write("course.toml", 'roster = "roster.csv"')
    students = Student("101", "leeann"), Student("102", "wubo")
    works = (office.work(one, source="canvas") for one in students)
    office.store("lab1-autograder", *works, folder="results/lab1")
    assert office.page("lab1", "101").startswith("Feedback on lab1 Ann Lee ")
    assert office.page("lab1", "102").startswith("Feedback on lab1 wubo ")
    report = office.text("results/lab1/report.html")
    assert "Ann Lee (101)" in report and "leeann" not in report and "-autograder" not in report
    row = office.table("results/lab1/totals.csv")["101"]
    assert (row["name"], row["feedback"]) == ("leeann", "feedback/leeann-101.html")
    assert "lab1-autograder" in office.term()["101"]
