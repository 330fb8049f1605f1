"""Zips that stock otter made: the same scores as `otter run`, or a refusal by name."""

import json
import zipfile

import pytest

from grading_support import grader_for, lost, question
from linclass.model.limits import GENERAL_LIMITS
from stock_cases.case import Case, Group
from stock_labs import FUNCTIONS_LAB, NUMPY_LAB, TABLES_LAB, build_lab
from support import linclass, otter_run, read_grades, save

LABS = {"tables": TABLES_LAB, "numpy": NUMPY_LAB, "functions": FUNCTIONS_LAB}
PARTLY_RIGHT = [
    (
        "tables",
        {
            "q2": "by_route = ferries.drop('day').group('route', sum)",
            "q3": "def revenue(route):\n    return 537.5",
            "q4": "means = [np.mean(ferries.sample(3).column(2)) for _ in range(50)]",
        },
    ),
    (
        "tables",
        {
            "q2": "ferries.hist('no such column')\nby_route = ferries.drop(1).group(0, np.mean)",
            "q5": "def roll():\n    return np.random.choice(6)",
            "q6": "tallest = 2",
            "q8": "five = 5\nsix = ...",
        },
    ),
    ("numpy", {"q1": "total = 10", "q2": "draws = np.random.default_rng(9).normal(size=3)"}),
    ("functions", {"q1": "def root(x):\n    return x**0.5"}),
    (
        "functions",
        {
            "q2": "def grow(items):\n    items = items + [1]\n    print('grown')",
            "q3": "def noisy(f, x):\n    return f(x) + 0.5",
            "q4": "sums = pd.DataFrame({'v': [1]}, index=['a'])",
        },
    ),
]


@pytest.fixture(scope="module")
def labs(tmp_path_factory):
    return {name: build_lab(lab, tmp_path_factory.mktemp(name)) for name, lab in LABS.items()}


def assert_parity(engine, lab, notebook, folder):
    path = save(notebook, folder / "lab.ipynb")
    results, scores = otter_run(lab.archive, path, folder)
    with grader_for(engine, lab.archive, folder, GENERAL_LIMITS) as grade:
        record = grade(path)
    assert record.status == "graded", record.reason
    assert {item.name: item.score for item in record.questions} == pytest.approx(scores, abs=1e-5)
    assert record.score == pytest.approx(results.get("score", sum(scores.values())), abs=1e-4)
    return record


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=() if name == "numpy" else pytest.mark.thorough) for name in LABS],
)
def test_a_solution_gets_full_points_from_both(name, labs, engine, tmp_path):
    assert lost(assert_parity(engine, labs[name], labs[name].notebook(), tmp_path)) == []


@pytest.mark.thorough
@pytest.mark.parametrize("name", LABS)
def test_a_blank_notebook_gets_nothing_from_either(name, labs, engine, tmp_path):
    assert assert_parity(engine, labs[name], labs[name].student, tmp_path).score == 0


@pytest.mark.thorough
@pytest.mark.parametrize(("name", "answers"), PARTLY_RIGHT)
def test_both_agree_on_a_partly_right_notebook(name, answers, labs, engine, tmp_path):
    record = assert_parity(engine, labs[name], labs[name].notebook(**answers), tmp_path)
    assert 0 < len(lost(record)) < len(record.questions)


@pytest.fixture
def grade_lab(labs, engine, tmp_path):
    def grade(name, **answers):
        with grader_for(engine, labs[name].archive, tmp_path, GENERAL_LIMITS) as grade_one:
            return grade_one(labs[name].notebook(**answers))

    return grade


def test_a_blank_line_above_a_cell_magic_is_harmless_in_a_seeded_lab(grade_lab, labs):
    assert lost(grade_lab("tables", q4="\n%%time\n" + labs["tables"].solutions[3])) == []


def test_a_hidden_doctest_is_never_quoted(grade_lab):
    failure = question(grade_lab("numpy", q2="draws = np.zeros(3)"), "q2").failure
    assert failure.message == "A hidden test gave another result."


@pytest.mark.parametrize(
    ("name", "answers", "words"),
    [
        ("numpy", {"q1": "import absent\ntotal = absent.total()"}, "q1 may need absent"),
        (
            "numpy",
            {"q1": "import subprocess\ntotal = subprocess.call('false')"},
            "q1 may need a program that fails here",
        ),
    ],
)
def test_a_loss_that_may_be_ours_is_marked_for_review(name, answers, words, grade_lab):
    record = grade_lab(name, **answers)
    assert record.status == "needs_review" and words in record.reason


@pytest.mark.parametrize(
    ("member", "content", "words"),
    [
        ("otter_config.json", json.dumps({"lang": "r"}), "R assignment"),
        ("otter_config.json", json.dumps({"plugins": [{"a.Late": {}}]}), "plugins (a.Late)"),
        ("otter_config.json", json.dumps({"grade_from_log": True}), "grade_from_log"),
        ("environment.yml", "dependencies: [{pip: [absent==1.0]}]", "needs absent==1.0"),
        ("tests/q1.py", "import absent", "No module named 'absent'"),
    ],
)
def test_what_we_cannot_reproduce_is_refused_by_name(member, content, words, labs, tmp_path):
    with zipfile.ZipFile(labs["numpy"].archive) as source:
        members = {name: source.read(name) for name in source.namelist()}
    with zipfile.ZipFile(tmp_path / "lab.zip", "w") as archive:
        for name, data in {**members, member: content}.items():
            archive.writestr(name, data)
    notebook = save(labs["numpy"].notebook(), tmp_path / "lab.ipynb")
    finished = linclass("grade", tmp_path / "lab.zip", notebook, "-o", tmp_path / "out")
    assert finished.returncode == 1 and words in finished.stderr


def test_the_command_grades_a_stock_zip(labs, tmp_path):
    notebook = save(labs["tables"].notebook(), tmp_path / "lab.ipynb")
    finished = linclass("grade", labs["tables"].archive, notebook, "-o", tmp_path / "out")
    assert finished.returncode == 0, finished.stderr
    assert read_grades(tmp_path / "out")["lab.ipynb"]["total_points_earned"] == "11.0"


def test_a_message_keeps_the_spacing_of_what_was_printed(engine, tmp_path):
    shows = "def show():\n    print('a    1\\nbb   {}')"
    case = Case("q1", shows.format(2), shows.format(3), ">>> show()\na    1\nbb   2")
    group = Group("columns", [case])
    with grader_for(engine, group.write_zip(tmp_path / "lab.zip"), tmp_path) as grade:
        message = question(grade(group.notebook("wrong")), "q1").failure.message
    assert message.endswith("but gave a    1\nbb   3")
