"""`linclass term`: who is who, and what is never taken for a zero."""

import pytest

from linclass.grades.decisions.kinds import EXCUSED
from linclass.model.record import Student


def _column(rows, title):
    return {who: row[title] for who, row in rows.items()}


def test_with_no_settings_missing_work_is_named_and_unsettled_work_holds_the_total(office):
    work = office.work
    office.store("hw1", work("ann", 10), work("bob", 6), work("cat", 6), work("dan", 7))
    office.store("hw2", work("ann", 8), work("cat", None))
    office.decide("hw2", "dan", EXCUSED, True)
    rows = office.term()
    assert _column(rows, "hw2") == {
        "ann": "8.0",
        "bob": "missing",
        "cat": "not final",
        "dan": "excused",
    }
    assert _column(rows, "percent") == {"ann": "90.0", "bob": "30.0", "cat": "", "dan": "70.0"}
    assert rows["cat"]["percent so far"] == "60.0" and "needs review" in rows["cat"]["note"]
    assert "3 of 4 final" in office.said and "count as 0: 1" in office.said


def test_work_inside_an_extension_is_not_missing(office):
    office.write(
        "course.toml",
        'time_zone = "UTC"\nroster = "roster.csv"\n[assignments.hw1]\ndue = 2020-01-10\n',
    )
    office.write("roster.csv", "id,hw1 extension\nann,\nbob,2999-01-01\ncat,\n")
    office.store("hw1", office.work("ann"))
    rows = office.term()
    assert _column(rows, "hw1") == {"ann": "10.0", "bob": "not due", "cat": "missing"}
    assert _column(rows, "percent") == {"ann": "100.0", "bob": "", "cat": "0.0"}


@pytest.mark.parametrize(
    ("source", "first", "second"),
    [
        ("plain", Student("hw1"), Student("hw1")),
        ("plain", Student("Untitled"), Student("Untitled")),
        ("plain", Student("Ann Sample"), Student("Ann Sample")),
        ("moodle", Student("71", "Ann Sample"), Student("71", "Ann Sample")),
        ("gradescope", Student("submission_1 Ann", "Ann"), Student("submission_1 Ann", "Ann")),
    ],
)
def test_neither_a_name_nor_a_passing_id_links_two_submissions(source, first, second, office):
    office.store("hw1", office.work(first, source=source))
    office.store("hw2", office.work(second, source=source))
    office.term()
    assert "0 of 2 final" in office.said and "name a `roster`" in office.said


def test_a_roster_links_one_systems_ids_to_anothers(office):
    office.store("hw1", office.work(Student("101", "Ann"), 10, source="canvas"))
    office.store(
        "hw2", office.work(Student("101", "Ann", ("ann@example.edu",)), 8, "", "gradescope")
    )
    office.store("hw3", office.work("hw3", 6, source="plain"))
    office.term()
    assert "0 of 3 final" in office.said
    office.write("course.toml", 'roster = "roster.csv"')
    office.write("roster.csv", "name,email,Canvas ID,hw3 id\nAnn,ann@example.edu,101,hw3\n")
    assert _column(office.term(), "percent") == {"ann@example.edu": "80.0"}


def test_a_misnamed_file_is_no_zero_but_a_student_who_left_holds_nobody_back(office):
    office.write("course.toml", 'roster = "roster.csv"')
    office.write("roster.csv", "username\nann\nbob\n")
    office.store("hw1", office.work("ann"), office.work("gone"))
    office.store("hw2", office.work("bob"), office.work("annn", source="plain"))
    rows = office.term()
    assert (rows["bob"]["hw1"], rows["ann"]["hw2"]) == ("missing", "not final")
    assert "annn" in rows["ann"]["note"] and "Not on the roster" in rows["gone"]["note"]


def test_two_submissions_of_one_student_are_not_settled_by_a_guess(office):
    office.write("course.toml", 'roster = "roster.csv"')
    office.write("roster.csv", "username,student id\nann,0071\n")
    office.store("hw1", office.work("ann"), office.work("71", 5, source="plain"))
    assert "are both theirs" in office.term()["ann"]["note"]


def test_moodles_worksheets_give_the_times_the_addresses_and_the_groups(office):
    header = 'Identifier,"Full name","Email address",Group,Grade,"Last modified (submission)"\n'
    rows = 'Participant {},Ann Sample,{}@example.edu,{},,"Saturday, 4 January 2020, {}"\n'
    office.write(
        "1.csv", header + rows.format(1, "a", "", "9:00 AM") + rows.format(2, "b", "", "1:00 PM")
    )
    office.write(
        "2.csv", header + rows.format(2, "a", "T", "9:00 AM") + rows.format(1, "b", "T", "9:00 AM")
    )
    office.write(
        "course.toml",
        'time_zone = "Europe/Berlin"\n[late]\npoints_per_day = 1\n'
        + "".join(
            f'[assignments.hw{n}]\ndue = 2020-01-04 12:00:00\ntimes = "{n}.csv"\n' for n in "12"
        ),
    )
    office.store("hw1", *(office.work(Student(n, "Ann Sample"), source="moodle") for n in "12"))
    office.store("hw2", office.work(Student("1", "T"), 6, source="moodle"))
    assert _column(office.term(), "percent") == {"a@example.edu": "80.0", "b@example.edu": "75.0"}


def test_a_worksheet_gives_the_students_who_have_handed_in_nothing(office):
    rows = "".join(f"Participant {n},{who}@example.edu,\n" for n, who in enumerate("ab", 1))
    office.write("1.csv", "Identifier,Email address,Grade\n" + rows)
    office.write("course.toml", '[assignments.hw1]\ntimes = "1.csv"')
    office.store("hw1", office.work("1", source="moodle"))
    assert _column(office.term(), "hw1") == {"a@example.edu": "10.0", "b@example.edu": "missing"}


def test_canvass_test_student_and_a_file_among_the_folders_are_skipped(office):
    office.write("roster.csv", 'Student,ID,SIS Login ID\n"Lee, Ann",1,ann\n"Student, Test",2,9f\n')
    office.write("course.toml", 'roster = "roster.csv"')
    office.store("hw1", office.work("1", source="canvas"))
    office.write("results/feedback.zip", "")
    assert _column(office.term(), "hw1") == {"ann": "10.0"}


def test_the_page_says_who_is_behind_and_which_mistakes_recur(office):
    hostile = Student("=bob", "<script>alert(1)</script>")
    work, slip = office.work, {"mistake": "off-by-one"}
    office.store("hw1", work("ann", 9, **slip), work(hostile, 5, **slip), work("cat"), work("dan"))
    office.store("hw2", work("ann", 9, mistake="once"), work(hostile, 4, **slip), work("cat", 7))
    assert "'=bob" in office.term()
    behind, recurring = office.text("term/term.html").split("Mistakes that recur")[1:3]
    assert "Under 60% so far" in behind and "Missing hw2" in behind and " ann " not in behind
    assert "Fell from 100% to 70% on hw2" in behind
    assert "2 students Off by one 2 in hw1, 1 in hw2 Why? 1 made it again" in recurring
    assert "Once" not in recurring.split("most common")[0]
    assert "<script" not in (office.root / "term/term.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("settings", "arguments", "words"),
    [
        ("", ["results/hw1", "copy", "-o", "term"], "both hold hw1"),
        ("", ["results", "-o", "term"], "holds no results"),
        ("", ["results/hw1", "-o", "results/hw2"], "is a results folder"),
        ("", ["results/hw1", "-o", "mine"], "is not from linclass"),
        (
            "[assignments.hw1]\nweight = 2",
            ["results/hw1", "results/hw2", "-o", "term"],
            "a `weight`",
        ),
        ("[categories.labs]\nweight = 2", ["results/hw1", "-o", "term"], "a `category`: labs"),
    ],
)
def test_what_cannot_make_a_term_is_refused_in_one_line(settings, arguments, words, office):
    for name, folder in (("hw1", None), ("hw2", None), ("hw1", "copy")):
        office.store(name, office.work("ann"), folder=folder)
    office.write("course.toml", settings)
    office.write("mine/term.csv", "my own")
    said = office.run("term", *arguments, exit_code=1)
    assert words in said and len(said.splitlines()) == 1


def test_a_note_that_holds_nothing_back_is_not_listed_as_not_final(office):
    office.write("course.toml", "[assignments.hw1]\ndue = false\n[assignments.hw2]\ndue = false")
    office.store("hw1", office.work("ann", None))
    office.term()
    waiting, _, notes = office.text("term/term.html").split("Not final yet")[1].partition(" Notes ")
    assert "It is empty" in waiting
    assert "no folder was given: hw2" in notes and "hw2" not in waiting
