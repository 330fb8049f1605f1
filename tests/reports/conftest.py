import base64
import csv
import io
import shutil
from pathlib import Path

import pytest
from PIL import Image

from linclass.authoring.release.notebooks import with_answers
from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.totals import student_totals
from linclass.model.record import (
    Assignment,
    Attempt,
    CaseResult,
    Entry,
    ManualAnswer,
    ManualQuestion,
    Question,
    QuestionResult,
    Record,
    Results,
    Student,
)
from support import linclass, save


class Desk:
    """A results folder, and what staff do with it."""

    def __init__(self, path):
        self.path, self.folder = path, ResultsFolder(path)
        self.sheet = path / "manual_scores.csv"

    def report(self, exit_code=0):
        done = linclass("report", self.path)
        assert done.returncode == exit_code, done.stderr
        assert "Traceback" not in done.stderr
        return done.stdout + done.stderr

    def rows(self, name="manual_scores.csv", delimiter=","):
        with (self.path / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file, delimiter=delimiter))

    def by_id(self, name="manual_scores.csv"):
        return {row["id"]: row for row in self.rows(name)}

    def write(self, rows, delimiter=",", above=""):
        titles = list(dict.fromkeys(title for row in rows for title in row))
        with self.sheet.open("w", encoding="utf-8-sig", newline="") as file:
            file.write(above)
            writer = csv.DictWriter(file, titles, delimiter=delimiter)
            writer.writeheader()
            writer.writerows(rows)

    def type(self, student, **cells):
        rows = self.rows()
        (row,) = (row for row in rows if row["id"] == student)
        row.update({title.replace("_", " "): text for title, text in cells.items()})
        self.write(rows)

    def totals(self, autograded_only=False):
        """As `export` reads them."""
        totals = student_totals(self.folder, self.folder.load())
        return {t.entry.attempt.students[0].id: t.score(autograded_only) for t in totals}

    def page(self, student):
        return (self.path / self.by_id("totals.csv")[student]["feedback"]).read_text("utf-8")

    def store(self, *entries, show_hidden=True):
        """Stand in for a run, with results made up by `entry`."""
        questions = tuple(Question(f"q0{n}", 2, f"Step {n}") for n in (1, 2, 3))
        manual = ManualQuestion(
            "w01",
            4,
            "Explain",
            r"Why is $w = \Sigma^{-1}(\mu_1 - \mu_0)$ <b>better</b>, if $\text{<i>} a < b$?",
            "- The secret rubric.",
            "The secret model answer.\n\n$$" + " + ".join([r"\frac{a}{b}"] * 30) + "$$",
        )
        assignment = Assignment("simulated", questions, (manual,), show_hidden)
        self.folder.save(Results(assignment, list(entries)))
        return self.report()

    @staticmethod
    def entry(student, scores=(2, 2, 2), name="", answer="An answer.", late=False, **failure):
        questions = []
        for number, score in enumerate(scores, 1):
            verdict = {"outcome": "passed"} if score == 2 else {"outcome": "wrong", **failure}
            case = CaseResult("test", hidden=True, points=2, **verdict)
            questions.append(QuestionResult(f"q0{number}", score, 2, [case]))
        manual = {"w01": ManualAnswer(answer)}
        record = Record("graded", "", questions, [], manual, sum(scores), 6)
        return Entry(Attempt(f"{student}.ipynb", (Student(student, name),), late=late), record)


class Classroom(Desk):
    """The same, with notebooks for the toy assignment and the real `grade`."""

    def __init__(self, root, release, archive):
        super().__init__(root / "results")
        self.inbox, self.release, self.archive = root / "inbox", release, archive

    def hand_in(self, name, plot=None, **answers):
        right = {question.name: question.answer for question in self.release.master.autograded}
        notebook = with_answers(self.release.notebook, right | answers)
        if plot:
            png = io.BytesIO()
            Image.new("RGB", (64, 48), plot).save(png, "PNG")
            data = {"image/png": base64.b64encode(png.getvalue()).decode()}
            cell = next(cell for cell in notebook["cells"] if cell["id"] == "w02-answer")
            cell["outputs"] = [{"output_type": "display_data", "data": data, "metadata": {}}]
        save(notebook, self.inbox / f"{name}.ipynb")

    def grade(self, exit_code=0):
        done = linclass("grade", self.archive, self.inbox, "-o", self.path, "--jobs", 1)
        assert done.returncode == exit_code, done.stderr
        return done.stdout + done.stderr


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path / "results")


@pytest.fixture
def classroom(tmp_path, toy, toy_zip):
    return Classroom(tmp_path, toy, toy_zip)


@pytest.fixture
def stored(desk):
    """A folder that format 1 wrote, for five simulated students. Never regenerate it."""
    shutil.copytree(Path(__file__).with_name("format_1"), desk.path)
    return desk
