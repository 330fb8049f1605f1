"""Manual questions in notebooks that stock `otter assign` made, which the zip does not list."""

import copy
import csv
import json
import subprocess
import sys

import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_raw_cell

from linclass.model.record import Assignment
from linclass.submissions.notebook import read_notebook
from linclass.submissions.written.marked.questions import MarkedQuestions
from linclass.submissions.written.marked.survey import outline
from stock_labs import KERNEL
from support import linclass, save

BEGIN, END = "<!-- BEGIN QUESTION -->", "<!-- END QUESTION -->"
PROMPTS = [
    "**Question 2.** Why is the mean above the median?",
    "**Question 3.** Why is the mean below the mode?",
    "**Question 4.** Compute the range, and plot it.",
    "Explain.",
]


def _question(config, *cells, solution, tests=()):
    return [
        new_raw_cell(f"# BEGIN QUESTION\n{config}"),
        *cells,
        *(new_raw_cell("# BEGIN SOLUTION"), solution, new_raw_cell("# END SOLUTION")),
        *([new_raw_cell("# BEGIN TESTS"), *tests, new_raw_cell("# END TESTS")] if tests else ()),
        new_raw_cell("# END QUESTION"),
    ]


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    folder, text, code = tmp_path_factory.mktemp("marked"), new_markdown_cell, new_code_cell
    config = "name: lab\nshow_question_points: true\nexport_cell: {pdf: false}\ngenerate: true"
    cells = [
        new_raw_cell(f"# ASSIGNMENT CONFIG\n{config}"),
        text("# Averages"),
        *_question(
            "name: q1",
            text("Set `n`."),
            solution=code("n = 3 # SOLUTION"),
            tests=[code("assert n")],
        ),
        *_question("name: q2\nmanual: true\npoints: 2", text(PROMPTS[0]), solution=text("Skew.")),
        *_question("name: q3\nmanual: true\npoints: 3", text(PROMPTS[1]), solution=text("Tails.")),
        text("## Spread\n\nNow look at how far apart the values are."),
        *_question(
            "name: q4\nmanual: true\npoints: 1",
            *(text(PROMPTS[2]), code("values = [1, 5]")),
            solution=code("spread = 4 # SOLUTION"),
            tests=[code("assert spread == 4")],
        ),
        code("print('Nearly done')"),
        *_question("name: q5\nmanual: true\npoints: 1", text(PROMPTS[3]), solution=text("Wide.")),
    ]
    nbformat.write(new_notebook(cells=cells, metadata=KERNEL), folder / "lab.ipynb")
    command = [sys.executable, "-m", "otter", "assign", "lab.ipynb", "dist", "--no-run-tests"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder / "dist"


@pytest.fixture(scope="module")
def handout(dist):
    return nbformat.read(dist / "student/lab.ipynb", 4)


def answers_of(student):
    words = [f"{student} says {word}" for word in ("skew", "tails", "range", "wide")]
    return [words[0], words[1], f"spread = 4  # {words[2]}", words[3]]


def answered(handout, student, *changes):
    notebook = copy.deepcopy(handout)
    cells = [
        cell for cell in notebook.cells if "otter_answer_cell" in cell.metadata.get("tags", ())
    ]
    for cell, source in zip(cells, ["n = 3", *answers_of(student)], strict=True):
        cell.source = source
    for change, number in changes:
        prompt = next(n for n, c in enumerate(notebook.cells) if c.id == prompt_id(handout, number))
        change(notebook.cells, prompt)
    return notebook


def prompt_id(handout, number):
    return next(cell.id for cell in handout.cells if PROMPTS[number] in cell.source)


def _answer(cells, prompt):
    return next(n for n in range(prompt, len(cells)) if " says " in cells[n].source)


def _end(cells, prompt):
    return next(cell for cell in cells[prompt + 1 :] if END in cell.source)


def delete_begin(cells, prompt):
    cells[prompt].source = cells[prompt].source.replace(BEGIN, "")


def delete_end(cells, prompt):
    end = _end(cells, prompt)
    end.source = end.source.replace(END, "")


def delete_all_markers(cells, _):
    for cell in cells:
        cell.source = cell.source.replace(BEGIN, "").replace(END, "")


def delete_prompt(cells, prompt):
    del cells[prompt]


def move_begin_up(cells, prompt):
    delete_begin(cells, prompt)
    cells[1].source = f"{BEGIN}\n{cells[1].source}"


def move_end_above_the_answer(cells, prompt):
    delete_end(cells, prompt)
    cells.insert(_answer(cells, prompt), new_markdown_cell(END))


def rewrite_prompt(cells, prompt):
    cells[prompt].source = cells[prompt].source.partition(BEGIN)[0] + f"{BEGIN}\nMy own title"


def answer_in_the_prompt(cells, prompt):
    cells[prompt].source += "\n\n" + cells.pop(_answer(cells, prompt)).source


def answer_in_a_new_cell(cells, prompt):
    old = cells[position := _answer(cells, prompt)]
    cells[position] = {"markdown": new_markdown_cell, "code": new_code_cell}[old.cell_type](
        old.source
    )


def add_a_question(cells, _):
    cells[1:1] = map(new_markdown_cell, (f"{BEGIN}\nBonus for me", "Yes", END))


CHANGES = [
    *(delete_begin, delete_end, delete_all_markers, delete_prompt, move_begin_up),
    *(move_end_above_the_answer, rewrite_prompt, answer_in_the_prompt, answer_in_a_new_cell),
    add_a_question,
]


def read(notebooks, earlier=(), keeps_ids=True):
    parsed = [read_notebook(json.dumps(notebook).encode()) for notebook in notebooks]
    for cell in () if keeps_ids else (cell for notebook in parsed for cell in notebook.cells):
        cell.id = ""
    marked = MarkedQuestions([outline(one.cells) for one in parsed], Assignment("lab", ()), earlier)
    return marked.questions, [marked.read(notebook, lambda *_: "")[0] for notebook in parsed]


def assert_all_found(questions, answers):
    assert [question.name for question in questions] == ["m1", "m2", "m3", "m4"]
    assert all(prompt in one.prompt for prompt, one in zip(PROMPTS, questions, strict=True))
    assert not any(" says " in question.prompt for question in questions)
    for student, own in enumerate(answers):
        found = [own[one.name].text + own[one.name].code for one in questions]
        assert found == answers_of(student)


def test_one_notebook_gives_the_questions_and_the_points_that_otter_shows(handout):
    questions, answers = read([answered(handout, 0)])
    assert_all_found(questions, answers)
    assert [(one.points, one.needs_points) for one in questions] == [
        *((2, False), (3, False), (0, True), (1, False))
    ]
    assert questions[0].title == "Question 2. Why is the mean above the median?"


def test_an_unanswered_notebook_is_blank(handout):
    _, (answers,) = read([handout])
    assert [
        answer.untouched or not (answer.text or answer.code) for answer in answers.values()
    ] == [True] * 4


@pytest.mark.parametrize("keeps_ids", [True, False])
@pytest.mark.parametrize("change", CHANGES)
def test_a_change_to_any_question_loses_no_answer(change, keeps_ids, handout):
    for number in range(len(PROMPTS)):
        notebooks = [answered(handout, 0, (change, number))]
        notebooks += [answered(handout, student) for student in (1, 2)]
        assert_all_found(*read(notebooks, keeps_ids=keeps_ids))


@pytest.mark.parametrize("change", [delete_begin, delete_end, delete_all_markers])
def test_one_sound_notebook_in_three_is_enough(change, handout):
    for number in range(len(PROMPTS)):
        notebooks = [answered(handout, student, (change, number)) for student in (0, 1)]
        assert_all_found(*read([*notebooks, answered(handout, 2)]))


@pytest.mark.parametrize("change", [move_begin_up, answer_in_the_prompt, delete_prompt])
def test_a_class_of_two(change, handout):
    for number in range(len(PROMPTS)):
        assert_all_found(*read([answered(handout, 0, (change, number)), answered(handout, 1)]))


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from(CHANGES), st.integers(0, 3)), max_size=6, unique=True))
def test_a_class_in_which_half_changed_something(handout, changes):
    notebooks = [answered(handout, student, change) for student, change in enumerate(changes)]
    notebooks += [answered(handout, len(changes) + n) for n in range(len(changes) + 1)]
    assert_all_found(*read(notebooks))


def test_an_answer_that_everyone_gave_is_still_an_answer(handout):
    _, answers = read([answered(handout, 0)] * 5)
    assert answers[4]["m1"].text == answers_of(0)[0]


def test_names_last_when_a_later_run_finds_another_question(handout):
    first, _ = read([answered(handout, 0, (delete_begin, 0))])
    later, answers = read([answered(handout, student) for student in range(3)], first)
    assert [question.name for question in later] == ["m4", "m1", "m2", "m3"]
    assert answers[0]["m1"].text == answers_of(0)[1]


def test_points_in_a_first_run_are_no_sign_of_a_lost_sheet(dist, handout, tmp_path):
    (archive,), first = (
        dist.glob("autograder/*.zip"),
        save(answered(handout, 0), tmp_path / "a.ipynb"),
    )
    graded = linclass("grade", archive, first, "-o", tmp_path / "out", "--points", "m3=4")
    assert graded.returncode == 0 and "was missing" not in graded.stderr


def test_the_command_holds_back_totals_until_points_and_scores_are_given(dist, handout, tmp_path):
    (archive,), output = dist.glob("autograder/*.zip"), tmp_path / "out"
    first = save(answered(handout, 0), tmp_path / "first.ipynb")
    late = save(answered(handout, 1, (delete_all_markers, 0)), tmp_path / "late.ipynb")
    solution = dist / "autograder/lab.ipynb"
    graded = linclass("grade", archive, first, "-o", output, "--solution", solution)
    assert "(0 of 1 complete)" in graded.stdout and "m3: Question 4." in graded.stderr
    page = (output / "manual/m1.html").read_text()
    assert "Skew." in page and "<h2>Rubric" not in page

    with (output / "manual_scores.csv").open(newline="", encoding="utf-8-sig") as text:
        rows = list(csv.DictReader(text))
    rows[-1].update(m1="2", m2="1", m3="0", m4="1")
    with (output / "manual_scores.csv").open("w", newline="", encoding="utf-8") as text:
        csv.writer(text).writerows([rows[0].keys(), *(row.values() for row in rows)])
    assert "(0 of 1 complete)" in linclass("report", output).stdout
    assert "m9" in linclass("report", output, "--points", "m9=1").stderr
    assert "(1 of 1 complete)" in linclass("report", output, "--points", "m3=4").stdout

    assert "(1 of 2 complete)" in linclass("grade", archive, late, "-o", output).stdout
    page = (output / "manual/m1.html").read_text()
    assert "0 says skew" in page and "1 says skew" in page and "Skew." in page
    with (output / "totals.csv").open(newline="", encoding="utf-8-sig") as text:
        row = next(row for row in csv.DictReader(text) if row["file"] == "first.ipynb")
    assert (float(row["total"]), float(row["possible"])) == (6, 12)


@pytest.mark.thorough
def test_points_may_stand_in_course_toml(dist, handout, tmp_path):
    (tmp_path / "course.toml").write_text("[assignments.lab]\nmanual_points = { m3 = 0, m4 = 5 }")
    (archive,) = dist.glob("autograder/*.zip")
    notebook = save(answered(handout, 0), tmp_path / "one.ipynb")
    graded = linclass("grade", archive, notebook, "-o", "out", cwd=tmp_path)
    assert graded.returncode == 0 and "m3" not in graded.stderr, graded.stderr
    with (tmp_path / "out/totals.csv").open(newline="", encoding="utf-8-sig") as text:
        (row,) = csv.DictReader(text)
    assert float(row["possible"]) == 2 + 2 + 3 + 5
