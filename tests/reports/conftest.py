import base64
import csv
import io
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from linclass.authoring.release.notebooks import with_answers
from linclass.cli import main
from linclass.grades.decisions.kinds import CLASS, Edit, Key
from linclass.grades.decisions.store import DecisionStore
from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.identity import id_of
from linclass.grades.manual.merge import read_totals
from linclass.grades.manual.totals import totals_from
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
    RubricItem,
    Student,
)
from support import linclass, save


class Desk:
    """A results folder, and what staff do with it."""

    def __init__(self, path):
        self.path, self.folder = path, ResultsFolder(path)
        self.sheet = path / "manual_scores.csv"

    def report(self, exit_code=0):
        done = CliRunner().invoke(main, ["report", str(self.path)], catch_exceptions=False)
        assert done.exit_code == exit_code, done.output
        return done.output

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
        totals = read_totals(self.folder, self.folder.load()).totals
        return {t.entry.attempt.students[0].id: t.score(autograded_only) for t in totals}

    def decide(self, student, question, field, value):
        """As the review app does. With no student, it is for the whole class."""
        with DecisionStore(self.path) as store:
            now, edit = store.now(), Edit(Key(CLASS, question, field), value)
            for total in totals_from(self.folder.load(), now):
                if id_of(total.entry.attempt) == student:
                    edit = Edit(Key(total.owner, question, field), value, total.stamp(question))
            store.write([edit], "Kim", now.revision)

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
            (RubricItem("Names the cause", 3), RubricItem("Gives an example", 1)),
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

    def hand_in(self, name, plot=None, folder="inbox", **answers):
        right = {question.name: question.answer for question in self.release.master.autograded}
        notebook = with_answers(self.release.notebook, right | answers)
        if plot:
            png = io.BytesIO()
            Image.new("RGB", (64, 48), plot).save(png, "PNG")
            data = {"image/png": base64.b64encode(png.getvalue()).decode()}
            cell = next(cell for cell in notebook["cells"] if cell["id"] == "w02-answer")
            cell["outputs"] = [{"output_type": "display_data", "data": data, "metadata": {}}]
        return save(notebook, self.inbox.with_name(folder) / f"{name}.ipynb")

    def grade(self, *arguments, exit_code=0):
        arguments = self.archive, *(arguments or [self.inbox]), "-o", self.path, "--jobs", 1
        done = linclass("grade", *arguments)
        assert done.returncode == exit_code and "Traceback" not in done.stderr, done.stderr
        return done.stdout + done.stderr

    def autograded(self):
        return {row["id"]: row["autograded"] for row in self.rows("totals.csv")}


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


@pytest.fixture(scope="session")
def first_week(tmp_path_factory, toy, toy_zip):
    room = Classroom(tmp_path_factory.mktemp("week"), toy, toy_zip)
    room.hand_in("ann_101_5001_toy", w01="They overlap.", plot="red")
    median = 'mean_memory = np.median(scores.column("Memory"))'
    room.hand_in("bob_102_5002_toy", plot="blue", q02=median)
    room.grade()
    room.type("101", w01="2", w02="2")
    room.type("102", w01="1", w02="1")
    room.report()
    return room.path.parent


@pytest.fixture
def week(first_week, classroom, tmp_path):
    """A copy of a Canvas class of two, graded and scored: 101 has 5 + 4, and 102 has 4 + 2."""
    shutil.copytree(first_week, tmp_path, dirs_exist_ok=True)
    return classroom
