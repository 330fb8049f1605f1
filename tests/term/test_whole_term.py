"""One term of 60 simulated students, through the real commands, with three different downloads.

The expected totals use nothing of linclass's. Each time is made from the number of days that it is
to be late, with the offsets written out, and the arithmetic is in exact fractions.
"""

import csv
import json
import random
import zipfile
from datetime import datetime, timedelta
from fractions import Fraction

from linclass.authoring.release.notebooks import with_answers
from linclass.grades.decisions.kinds import EXTENSION
from lms.lms_support import metadata, receipt, zipped
from support import code_cell, linclass

COURSE = """\
time_zone = "America/New_York"
roster = "roster.csv"

[late]
grace_minutes = 10
percent_per_day = 15
cutoff_days = 4
slip_days = 2

[categories.labs]
weight = 40
drop_lowest = 1

[categories.project]
weight = 60

[assignments.lab1]
due = 2026-02-27 23:00:00
category = "labs"

[assignments.lab2]
due = 2026-03-07 23:00:00  # the clocks go forward that night
category = "labs"

[assignments.toy]
due = 2026-03-20 23:00:00
category = "project"
times = "toy_times.csv"
"""
DUE = {
    "lab1": datetime(2026, 2, 27, 23),
    "lab2": datetime(2026, 3, 7, 23),
    "toy": datetime(2026, 3, 20, 23),
}
POSSIBLE = {"lab1": 4, "lab2": 4, "toy": 9}
STUDENTS = range(60)
JOINER, ON_ROSTER, IN_REVIEW, RESUBMITTER = 0, 1, 2, 3
EXTENSIONS = {(ON_ROSTER, "lab2"): 2, (IN_REVIEW, "lab1"): 1}
KERNEL = {"kernelspec": {"name": "python3", "language": "python", "display_name": "Python 3"}}


def _plan():
    """For each student and assignment that they hand in: right answers, and days late."""
    chance = random.Random(15)
    plan = {
        (n, name): (chance.randint(1, 4), chance.choice([0, 0, 0, 0, 1, 1, 2, 3, 4, 5]))
        for n in STUDENTS
        for name in DUE
        if n < 4 or chance.random() > 0.07
    }
    del plan[JOINER, "lab1"]
    fixed = {(JOINER, "lab2"): (2, 0), (ON_ROSTER, "lab2"): (4, 5), (IN_REVIEW, "lab1"): (4, 3)}
    return plan | fixed | {(RESUBMITTER, "lab2"): (3, 0)}


def _local_time(n, name, days):
    """The last minute that is so many days late or, for every other student, the first."""
    if n % 2 or not days:
        return DUE[name] + timedelta(days, minutes=10)
    return DUE[name] + timedelta(days - 1, minutes=11)


def _utc(local):
    return local + timedelta(hours=5 if local < datetime(2026, 3, 8, 2) else 4)


def _expected(plan, is_regraded):
    """Each student's scores, percentage and slip days left."""
    table = {}
    for n in STUDENTS:
        slip_days, scores = 2, {}
        for name in DUE:
            if (n, name) not in plan:
                scores[name] = "excused" if n == JOINER else "missing"
                continue
            right, days = plan[n, name]
            points = right + (1 + n % 3 + 2 if name == "toy" else 0)
            points -= name == "lab1" and right == 4 and not is_regraded
            days = max(0, days - EXTENSIONS.get((n, name), 0))
            used = min(days, slip_days) if days <= 4 else 0
            slip_days -= used
            scores[name] = points * (1 - Fraction(15, 100) * (days - used)) if days <= 4 else 0
        share = {
            k: 0 if isinstance(v, str) else Fraction(v) / POSSIBLE[k] for k, v in scores.items()
        }
        table[n] = scores, 40 * max(share["lab1"], share["lab2"]) + 60 * share["toy"], slip_days
    return table


def _stock_zip(path, name, answers):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("otter_config.json", json.dumps({"assignment_name": name}))
        for n, answer in enumerate(answers, 1):
            case = {"code": f">>> x{n}\n{answer}", "hidden": True}
            test = {"name": f"q{n}", "points": 1, "suites": [{"cases": [case], "type": "doctest"}]}
            archive.writestr(f"tests/q{n}.py", f"OK_FORMAT = True\ntest = {test!r}")
    return path


def _lab(right):
    source = "\n".join(f"x{n} = {n if n <= right else 0}" for n in (1, 2, 3, 4))
    notebook = {
        "cells": [code_cell(source)],
        "metadata": KERNEL,
        "nbformat": 4,
        "nbformat_minor": 4,
    }
    return json.dumps(notebook)


def _downloads(office, plan, toy):
    gradescope, submitted, blackboard, canvas = {}, {}, {}, {}
    times = ["user_id,submitted_at"]
    attempts = [*plan.items(), ((RESUBMITTER, "lab2"), (4, 5))]  # too late to replace the first
    for (n, name), (right, days) in attempts:
        local = _local_time(n, name, days)
        if name == "lab1":
            gradescope[f"submission_{n}/lab1.ipynb"] = _lab(right)
            person = "Sim Student", f"{n:05}", f"sim{n}@example.edu"
            submitted[f"submission_{n}"] = f"{_utc(local)}.000000000 Z", [person]
        elif name == "lab2":
            stem = f"Lab 2_sim{n}_attempt_{local:%Y-%m-%d-%H-%M-%S}"
            blackboard[f"{stem}.txt"] = receipt("Sim Student", f"sim{n}")
            blackboard[f"{stem}_lab2.ipynb"] = _lab(right)
        else:
            # All but the last few are left blank, and q01 is always right.
            questions = toy.master.autograded[: right + 1]
            notebook = with_answers(toy.notebook, {q.name: q.answer for q in questions})
            canvas[f"studentsim_LATE_{500 + n}_{9000 + n}_toy.ipynb"] = json.dumps(notebook)
            times.append(f"{500 + n},{_utc(local):%Y-%m-%dT%H:%M:%SZ}")
    gradescope["submission_metadata.yml"] = metadata(submitted)
    for name, files in zip(DUE, (gradescope, blackboard, canvas), strict=True):
        (office.root / f"{name}_download.zip").write_bytes(zipped(files))
    office.write("toy_times.csv", "\n".join(times))


def _score_written_answers(sheet):
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    with sheet.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(row | {"w01": (int(row["id"]) - 500) % 3, "w02": 2} for row in rows)


def _check(office, expected):
    rows = office.term()
    assert len(rows) == 60 and "60 of 60 final" in office.said
    ids = {"lab1": "{0:05}", "lab2": "sim{0}", "toy": "{1}"}
    totals = {name: office.totals(name) for name in DUE}
    for n, (scores, percent, slip_days) in expected.items():
        row = rows[f"{n:05}"]
        for name, score in scores.items():
            if isinstance(score, str):
                assert row[name] == score
            else:
                assert Fraction(row[name]) == score, (n, name)
                assert totals[name][ids[name].format(n, 500 + n)] == float(score)
        assert abs(Fraction(row["percent"]) - percent) <= Fraction(1, 200)
        assert int(row["slip days left"]) == slip_days


def test_a_term_from_the_downloads_to_the_last_total(office, toy, toy_zip):
    def grade(archive, name, *downloads):
        done = linclass("grade", archive, *downloads, "-o", f"results/{name}", "--jobs", 1)
        assert done.returncode == 0, done.stderr

    plan = _plan()
    assert {days for (_, name), (_, days) in plan.items() if name == "lab2"} == set(range(6))
    office.write("course.toml", COURSE)
    roster = ["Name,Student ID,Email,Username,Canvas ID,Joined,lab2 extension"]
    for n in STUDENTS:
        joined, more = "2026-03-02" * (n == JOINER), EXTENSIONS.get((n, "lab2"), "")
        roster.append(f"Sim Student,{n:05},sim{n}@example.edu,sim{n},{500 + n},{joined},{more}")
    office.write("roster.csv", "\n".join(roster))
    _downloads(office, plan, toy)

    # Out of order, and with a mistake in the last test of lab1.
    grade(toy_zip, "toy", "toy_download.zip")
    grade(_stock_zip("lab1.zip", "lab1", [1, 2, 3, 44]), "lab1", "lab1_download.zip")
    grade(_stock_zip("lab2.zip", "lab2", [1, 2, 3, 4]), "lab2", "lab2_download.zip")
    office.decide("lab1", f"{IN_REVIEW:05}", EXTENSION, "2026-02-28 23:00")
    assert office.term()[f"{JOINER:05}"]["percent"] == ""
    _score_written_answers(office.root / "results/toy/manual_scores.csv")
    _check(office, _expected(plan, is_regraded=False))

    grade(_stock_zip("lab1.zip", "lab1", [1, 2, 3, 4]), "lab1")
    expected = _expected(plan, is_regraded=True)
    _check(office, expected)

    office.write("book.csv", "\n".join(["id,Lab 2", *(f"sim{n}," for n in STUDENTS)]))
    office.run(
        "export", "results/lab2", "--gradebook", "book.csv", "--column", "Lab 2", "-o", "up.csv"
    )
    exported = [row["Lab 2"] for row in office.table("up.csv").values()]
    wanted = [scores["lab2"] for scores, *_ in expected.values()]
    assert [Fraction(cell) if cell else "missing" for cell in exported] == wanted


def test_a_new_attempt_never_takes_the_time_of_the_one_before(office):
    def grade(name, files):
        (office.root / name).write_bytes(zipped(files))
        done = linclass("grade", archive, name, "-o", "results/lab1", "--jobs", 1)
        assert done.returncode == 0, done.stderr
        return done.stderr

    archive = _stock_zip("lab1.zip", "lab1", [1, 2, 3, 4])
    office.write(
        "course.toml",
        'time_zone = "UTC"\n[assignments.lab1]\ndue = 2026-03-01\npoints_per_day = 1\n'
        'times = "times.csv"',
    )
    office.write("times.csv", "user_id,time\n" + "".join(f"{n},2026-03-02\n" for n in (71, 72, 73)))
    grade("first.zip", {f"sim_LATE_{n}_90{n}_lab1.ipynb": _lab(2) for n in (71, 72, 73)})
    office.edit("times.csv", "73,2026-03-02", "73,2026-03-04")
    newer = {f"sim_LATE_{n}_91{n}_lab1.ipynb": _lab(4) for n in (71, 73)} | {"72.ipynb": _lab(4)}
    for _ in range(2):
        assert "has not changed since an earlier attempt (2)" in grade("second.zip", newer)
        assert office.totals("lab1") == {"71": "", "72": "", "73": 1}
    office.edit("times.csv", "71,2026-03-02", "71,2026-03-03\n72,2026-03-02")
    office.run("report", "results/lab1")
    assert office.totals("lab1") == {"71": 2, "72": 3, "73": 1}
