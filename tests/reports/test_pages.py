"""What the pages say, and to whom."""

import random
import re

import numpy as np
import pytest
from bs4 import BeautifulSoup
from scipy import stats

from linclass.model.record import Assignment, Entry, Incident, Obstacle, Question, Record, Results


def soup(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def words(element):
    return " ".join(element.get_text(" ").split())


def table(report, name):
    rows = report.select(f"table[aria-labelledby={name}] tbody tr")
    return [[words(cell) for cell in row.select("th, td")] for row in rows]


def test_feedback_names_the_mistake_and_the_first_error(desk):
    ann = desk.entry("ann", (2, 0, 2), mistake="total-covariance", message="`S` is too wide.")
    ann.record.incidents = [
        Incident(2, "forgiven", "Code cell 2 was skipped."),
        Incident(7, "error", "Code cell 7 raised KeyError.", "row['x']"),
    ]
    desk.store(ann, desk.entry("bob", name="Simulated Classmate"))
    page = desk.page("ann")
    for shown in ("Total covariance", "<code>S</code> is too wide.", "Code cell 7 raised", "row["):
        assert shown in page
    for kept_back in ("secret", "Simulated Classmate", "bob", "Code cell 2"):
        assert kept_back not in page


def test_hidden_messages_stay_off_feedback_when_the_assignment_says_so(desk):
    ann = desk.entry("ann", (0, 2, 2), message="It should be 42.")
    bob = desk.entry("bob", (0, 2, 2), mistake="named", message="A hint for students.")
    desk.store(ann, bob, show_hidden=False)
    assert "A hint for students." in desk.page("bob")
    assert "A hidden test did not pass." in desk.page("ann")
    assert "should be 42" not in desk.page("ann")
    assert "It should be 42." in (desk.path / "report.html").read_text("utf-8")


@pytest.mark.parametrize("status", ["needs_review", "grader_error"])
def test_a_submission_without_a_score_is_not_a_zero(desk, status):
    partly = desk.entry("ann", (0, 0, 0))
    partly.record.status, partly.record.reason = status, "A test wanted 42."
    unread = Entry(desk.entry("bob").attempt, Record("needs_review", "It is a PDF."))
    desk.store(partly, unread, desk.entry("cy"))
    assert "No score yet" in desk.page("ann") and "It is a PDF." in desk.page("bob")
    assert "<b>0</b>" not in desk.page("ann") and "wanted 42" not in desk.page("ann")
    assert desk.by_id("totals.csv")["ann"]["autograded"] == ""
    report = soup(desk.path / "report.html")
    assert words(report.h2) == "Needs review"
    assert "A test wanted 42." in words(report.select_one("#attention"))
    assert "for 1 of 3 Mean 6" in words(report.figure)


def test_mistakes_are_counted_and_blanks_are_not_among_them(desk):
    desk.store(
        desk.entry("ann", (0, 2, 2), mistake="rare-slip"),
        *(desk.entry(student, (2, 1, 2), mistake="common-slip") for student in ("bob", "cy")),
        *(desk.entry(f"d{n}", (0, 2, 2), outcome="unanswered", mistake="no-return") for n in "123"),
    )
    report = soup(desk.path / "report.html")
    found = [
        (words(item.b), words(item.h3), [words(link) for link in item.select(".who a")])
        for item in report.select(".mistake")
    ]
    assert found == [
        ("2", "Common slip in q02 Step 2", ["bob", "cy"]),
        ("1", "Rare slip in q01 Step 1", ["ann"]),
    ]
    assert table(report, "questions")[0][-1] == "3"
    assert "Not answered" in desk.page("d1")


def test_statistics_agree_with_numpy_and_scipy(desk):
    chance = random.Random(1)
    skills = [chance.random() for _ in range(80)]
    scores = np.array(
        [[sum(chance.random() < p for _ in "12") for p in (s, s**2, 1 - s / 2)] for s in skills]
    )
    desk.store(*(desk.entry(f"s{n}", row.tolist()) for n, row in enumerate(scores)))
    report, sums = soup(desk.path / "report.html"), scores.sum(axis=1)
    shown = [float(words(item)) for item in report.select(".figures dd")[:3]]
    assert shown == pytest.approx([sums.mean(), np.median(sums), sums.std(ddof=1)], abs=0.005001)
    bars = [int(words(bar) or 0) for bar in report.select(".bars li")]
    assert bars == np.histogram(sums * 10, bins=range(0, 61, 6))[0].tolist()
    for own, row in zip(scores.T, table(report, "questions")[:3], strict=True):
        assert float(row[2].rstrip("%")) == pytest.approx(50 * own.mean(), abs=0.5001)
        correlation = float(row[3].split()[-1].replace("\N{MINUS SIGN}", "-"))
        assert correlation == pytest.approx(stats.pearsonr(own, sums - own)[0], abs=0.005001)


def test_late_flags_and_uncounted_attempts_are_shown(stored):
    stored.report()
    report = soup(stored.path / "report.html")
    assert [row[0] for row in table(report, "students") if row[0].endswith(" late")] == [
        "simulatedbo (102) late"
    ]
    ((attempt, score),) = table(report, "uncounted")
    assert "simulatedada_101_5001" in attempt and score == "4"


def test_every_student_gets_a_safe_file_of_their_own(desk):
    ids = [
        "Ann",
        "ann",
        "ánn",
        "../up",
        "a/b",
        "a\\b",
        "CON",
        "张",
        "李",
        "x" * 300,
        "x" * 301,
        ".",
    ]
    desk.store(*(desk.entry(student) for student in ids))
    names = [path.name for path in (desk.path / "feedback").iterdir()]
    assert len(names) == len(ids) and "con.html" not in names
    assert all(re.fullmatch(r"[a-z0-9_][a-z0-9_-]{0,140}\.html", name) for name in names)
    assert all(f"<bdi>{student}</bdi>" in desk.page(student) for student in ids)


def test_old_pages_go_and_other_files_stay(desk):
    desk.store(*(desk.entry(f"s{n:03}") for n in range(101)))
    pages = [soup(desk.path / "manual" / name) for name in ("w01.html", "w01--2.html")]
    assert [len(page.select(".answer")) for page in pages] == [100, 1]
    (desk.path / "feedback/notes.html").write_text("Staff's own notes.")
    desk.store(desk.entry("s001"))
    pages = {str(path.relative_to(desk.path)) for path in desk.path.glob("*/*.html")}
    assert pages == {"feedback/s001.html", "feedback/notes.html", "manual/w01.html"}


def test_the_manual_page_typesets_the_course_and_not_the_student(desk):
    desk.store(desk.entry("ann", answer="**Mine** has $x^2$."))
    page = soup(desk.path / "manual/w01.html")
    assert words(page.select("aside li")[-1]) == "The secret rubric."
    assert words(page.select_one("aside li")) == "+3 Names the cause"
    assert any("Σ" in formula.get_text() for formula in page.select("aside math"))
    assert not page.select("aside p b, aside i")
    assert page.select_one(".answer .typed").get_text() == "**Mine** has $x^2$."


def test_an_answer_keeps_its_lists_but_not_its_wrapping(desk):
    line = "word " * 15 + "end"
    desk.store(desk.entry("ann", answer=f"{line}\n{line}\n1. One\n2. Two"))
    shown = soup(desk.path / "manual/w01.html").select_one(".answer .typed").get_text()
    assert shown == f"{line} {line}\n1. One\n2. Two"


def test_an_assignment_with_no_titles_or_manual_questions(desk):
    questions = tuple(Question(name, 2) for name in ("q01", "q02", "q03"))
    desk.folder.save(Results(Assignment("lab", questions), [desk.entry("ann", (2, 0, 2))]))
    assert "Manual questions" not in desk.report()
    assert desk.totals() == {"ann": 4}
    assert "<b>4</b> out of 6</p>" in desk.page("ann")
    assert len(soup(desk.path / "report.html").select("figure")) == 1


def test_what_the_grader_lacks_is_grouped_and_the_points_so_far_are_shown(desk):
    lacking = Obstacle("scikit-learn", "install it and grade again")
    entries = [desk.entry(student, (2, 0, 2), message="`S` is missing.") for student in "abc"]
    for entry in entries[:2]:
        entry.record.status, entry.record.reason = "needs_review", "It needs scikit-learn."
        entry.record.obstacles = [lacking]
    entries[1].record.obstacles = [Obstacle("the network", "read the code"), lacking]
    said = desk.store(*entries)
    attention = words(soup(desk.path / "report.html").select_one("#attention"))
    for text in (said, attention):
        assert "2 submissions need scikit-learn: install it and grade again." in text
        assert "1 submission needs the network: read the code." in text
    assert "a.ipynb: at least 4 of 6" in said and "a has 4, b has 4" in attention
    row = desk.by_id("totals.csv")["a"]
    assert (row["autograded"], row["total"]) == ("", "") and "at least 4 of 6" in row["note"]
    for shown in ("At least <b>4</b>", "not final", "needs scikit-learn", "<code>S</code>"):
        assert shown in desk.page("a")


def test_the_report_lists_code_that_hung_crashed_or_was_skipped(desk):
    kinds = "timed_out", "crashed", "memory", "disk", "forgiven", "error"
    entries = [desk.entry(kind) for kind in kinds]
    for kind, entry in zip(kinds, entries, strict=True):
        entry.record.incidents = [Incident(3, kind, "Code cell 3.")]
    desk.store(*entries, desk.entry("slow", (2, 0, 2), outcome="timed_out"))
    assert [row[0] for row in table(soup(desk.path / "report.html"), "interruptions")] == [
        "crashed Crashed. Code cell 3.",
        "disk Ran out of disk space. Code cell 3.",
        "forgiven Code skipped. Code cell 3.",
        "memory Ran out of memory. Code cell 3.",
        "slow Ran out of time. A test of q02 did not finish.",
        "timed_out Ran out of time. Code cell 3.",
    ]


def test_no_control_code_reaches_the_terminal(desk):
    said = desk.store(Entry(desk.entry("a\x1b[2J").attempt, Record("needs_review", "b\x07\nc")))
    assert "a?[2J.ipynb: b? c" in said
