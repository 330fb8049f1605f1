"""`linclass term` for a large simulated class, with late work, slip days and a roster.

Each assignment's records are drawn from the class that `linclass demo` graded.
"""

import os
import random
import shutil
import tempfile
from datetime import datetime, timedelta
from pathlib import Path

import click
from measure import run
from msgspec.structs import replace

from linclass.grades.decisions.kinds import SCORE, Edit, Key, Score
from linclass.grades.decisions.store import DecisionStore
from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.totals import totals_from
from linclass.model.record import Attempt, Entry, Results, Student

FIRST_DUE = datetime(2026, 2, 6, 23, 59)
POLICY = """\
time_zone = "America/New_York"
roster = "roster.csv"
drop_lowest = 1

[late]
percent_per_day = 10
cutoff_days = 5
slip_days = 3
"""


@click.command()
@click.argument("demo_results", type=click.Path(exists=True, path_type=Path))
@click.option("--size", default=1500, help="Students in the class.")
@click.option("--weeks", default=5, help="Assignments in the term.")
@click.option("--keep", type=click.Path(path_type=Path), help="A new folder to copy the term to.")
def main(demo_results: Path, size: int, weeks: int, keep: Path | None) -> None:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name)
        folders = _simulate(demo_results, root, size, weeks)
        for folder in folders:
            seconds = _processor_seconds("report", folder)
        click.echo(f"report, on the last assignment: {seconds:.1f} s of processor time")
        seconds = _processor_seconds("term", *folders, "-o", root / "term")
        click.echo(f"term, {size} students, {weeks} assignments: {seconds:.1f} s of processor time")
        if keep:
            shutil.copytree(root, keep)


def _processor_seconds(*arguments: object) -> float:
    before = os.times()
    run(["linclass", *arguments])
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4])


def _simulate(demo_results: Path, root: Path, size: int, weeks: int) -> list[Path]:
    demo, chance = ResultsFolder(demo_results).load(), random.Random(0)
    assert demo
    graded = (entry.record for entry in demo.entries if entry.record.status == "graded")
    records = sorted(graded, key=lambda record: record.score)
    students = [Student(f"sim{n:04}", f"Simulated Student {n}") for n in range(1, size + 1)]
    strengths = [chance.betavariate(2, 3) for _ in students]
    rows = (f"{one.id},{one.name}\n" for one in students)
    (root / "roster.csv").write_text("".join(["Username,Name\n", *rows]))
    settings, folders = POLICY, []
    for week in range(weeks):
        name, due, entries = f"hw{week + 1}", FIRST_DUE + timedelta(14 * week), []
        settings += f"\n[assignments.{name}]\ndue = {due}\n"
        for student, strength in zip(students, strengths, strict=True):
            if chance.random() < 0.99:
                rank = round(min(1, max(0, chance.gauss(strength, 0.15))) * (len(records) - 1))
                time = (due + timedelta(hours=round(chance.gauss(-30, 36)))).isoformat()
                attempt = Attempt(f"{student.id}.ipynb", (student,), "blackboard", time)
                entries.append(Entry(attempt, records[rank]))
        folders.append(root / "results" / name)
        _store(folders[-1], Results(replace(demo.assignment, name=name), entries))
    (root / "course.toml").write_text(settings)
    return folders


def _store(folder: Path, results: Results) -> None:
    """With the same share of each manual question's points as of the autograded ones."""
    ResultsFolder(folder).save(results)
    with DecisionStore(folder) as store:
        edits = [
            Edit(Key(total.owner, one.name, SCORE), Score(points), total.stamp(one.name))
            for total in totals_from(results, store.now())
            for one in total.questions
            for points in [one.points * total.entry.record.score // total.autograded_possible]
        ]
        store.write(edits, "simulated staff", seen=0)


if __name__ == "__main__":
    main()
