import csv
import html
import re

import pytest
from click.testing import CliRunner

from linclass.cli import main
from linclass.grades.decisions.kinds import WHOLE, Edit, Key
from linclass.grades.decisions.store import DecisionStore
from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.identity import owner_of
from linclass.model.record import (
    Assignment,
    Attempt,
    CaseResult,
    Entry,
    History,
    Question,
    QuestionResult,
    Record,
    Results,
    Student,
)


class Office:
    """A course's folder, and what an instructor does in it. Every student is made up."""

    def __init__(self, root):
        self.root = root

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, "utf-8")

    def edit(self, name, old, new):
        text = (self.root / name).read_text("utf-8")
        assert old in text
        self.write(name, text.replace(old, new))

    def run(self, *arguments, exit_code=0):
        done = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert done.exit_code == exit_code, done.output
        return done.output

    @staticmethod
    def work(who, score=10, at="", source="blackboard", mistake="", **attempt):
        """One attempt, out of 10. `who` is an id, a Student or a list of ids."""
        people = who if isinstance(who, list) else [who]
        students = tuple(Student(one) if isinstance(one, str) else one for one in people)
        case = CaseResult("test", True, 10, "passed" if score == 10 else "wrong", "Why?", mistake)
        record = Record("needs_review", "It is empty.")
        if score is not None:
            questions = [QuestionResult("q1", score, 10, [case])]
            record = Record("graded", questions=questions, score=score, possible=10)
        file = f"{students[0].id}_{score}_{at}.ipynb"
        return Entry(Attempt(file, students, source, at, **attempt), record)

    def store(self, name, *entries, folder=None, exit_code=0):
        """Stand in for `grade`. A student's later attempts come later."""
        for rank, entry in enumerate(entries):
            entry.history = History(entry.attempt, rank=rank)
            later = {one.attempt.students for one in entries[rank + 1 :]}
            entry.attempt.counted = entry.attempt.students not in later
        path = self.root / (folder or f"results/{name}")
        ResultsFolder(path).save(Results(Assignment(name, (Question("q1", 10),)), list(entries)))
        return self.run("report", path, exit_code=exit_code)

    def decide(self, name, student, field, value):
        """As `review` does."""
        with DecisionStore(self.root / "results" / name) as store:
            edit = Edit(Key(owner_of(student), WHOLE, field), value)
            store.write([edit], "staff", store.now().revision)

    def table(self, path):
        with (self.root / path).open(encoding="utf-8-sig", newline="") as file:
            return {row["id"]: row for row in csv.DictReader(file)}

    def totals(self, name, column="total"):
        rows = self.table(f"results/{name}/totals.csv")
        return {who: row[column] and float(row[column]) for who, row in rows.items()}

    def term(self, *folders):
        self.said = self.run(
            "term", *(folders or sorted(self.root.glob("results/*"))), "-o", "term"
        )
        return self.table("term/term.csv")

    def text(self, path):
        page = re.sub(r"(?s)<head>.*</head>|<[^>]+>", " ", (self.root / path).read_text("utf-8"))
        return " ".join(html.unescape(page).split())

    def page(self, name, student):
        page = self.table(f"results/{name}/totals.csv")[student]["feedback"]
        return self.text(f"results/{name}/{page}")


@pytest.fixture
def office(tmp_path, monkeypatch):
    (tmp_path / "course").mkdir()
    monkeypatch.chdir(tmp_path / "course")
    return Office(tmp_path / "course")
