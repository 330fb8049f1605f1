"""`grader.check` in a real kernel: whose fault a failed check is."""

import ast
import collections

import nbformat
import pytest

from linclass.authoring.course import Course, copy_course
from linclass.authoring.release.assemble import build_release
from linclass.authoring.release.kernel import with_outputs

SETUP = 'import numpy as np\nfrom checks import Grader\nTERM_SEED = 0\ngrader = Grader("chain")'
GIVEN = "table = []\nfor n in (1, 2):\n    table.append(double(n))"
# Each question's solution, and the parameters and body of its test.
QUESTIONS = {
    "q01": ("base = 3\nspare = 2", "base", "base.equals(3)"),
    "q02": ("def double(x):\n    return 2 * x", "double", "double.example(4).equals(8)"),
    "q03": ("def quad(x):\n    return 4 * x", "quad", "quad.example(1).equals(4)"),
    "q04": ("total = 3 * spare", "total", "total.equals(6)"),
    "q05": ("more = 4", "more, base", "more.equals(base.number() + 1)"),
    "q06": ("pick = 2", "pick", "pick.choices(3)"),
    "q07": ("size = 1\nrow = 2", "size, row", "size.equals(1); row.choices(3)"),
}
RIGHT = [QUESTIONS["q01"][0], QUESTIONS["q02"][0], GIVEN]
BAD_DOUBLE = "def double(x):\n    print('noise')\n    return 3 * x + 0 * np.random.rand()"
USES_DOUBLE = "def quad(x):\n    return double(double(x))"
# The cells that are run after the right ones, the question that is checked, and what it says.
STORIES = {
    "a call": ([BAD_DOUBLE, USES_DOUBLE], "q03", "fix q02 first."),
    "a call of a later version": ([USES_DOUBLE, BAD_DOUBLE], "q03", "fix q02 first."),
    "a helper": ([BAD_DOUBLE, "f = lambda: double(3)", "total = f()"], "q04", "fix q02 first."),
    "a given cell": ([BAD_DOUBLE, GIVEN, "total = sum(table)"], "q04", "fix q02 first."),
    "a blank": (["base = ...", "total = base"], "q04", "fix q01 first."),
    "an error": (["del base", "del total", "total = base * 2"], "q04", "fix q01 first."),
    "an error above": (["base = total = ...", "base + 1\ntotal = 6"], "q04", "fix q01 first."),
    "a syntax error": (
        ["del base, spare, total", "base = 3)\nspare = 2", "total = 3 * spare"],
        "q04",
        "fix q01 first.",
    ),
    "a sound name beside it": (["base = 1\nspare = 2", "total = spare"], "q04", "not yet. `total`"),
    "a parameter": (["base = 'three'", "more = 4"], "q05", "fix q01 first."),
    "the first of two": ([BAD_DOUBLE, "base = 1", "total = double(base)"], "q04", "fix q01 first."),
    "its own slip": (["total = double(base) + 1"], "q04", "not yet. `total` is too high."),
    "no use of it": ([BAD_DOUBLE, "total = 7"], "q04", "not yet. `total` is too high."),
    "a former use": (["base = 1", "total = base", "total = 7"], "q04", "not yet. `total` is too"),
    "a local name": (["base = 1", "def quad(base):\n    return base"], "q03", "not yet. The res"),
    "a loop's name": (["base = 1", "total = sum(base for base in [7])"], "q04", "not yet. `total`"),
    "a later question": (["more = 1", "total = more"], "q04", "not yet. `total` is too low."),
    "its own blank": (["base = ...", "more = ..."], "q05", "not yet. `more` is still `...`"),
    "one of its blanks": (["base = 0", "size = base\nrow = ..."], "q07", "not yet. `row` is still"),
    "right anyway": (["base = 1", "total = base + 5"], "q04", "the public checks pass."),
    "a choice": (["pick = 1"], "q06", "answered."),
    "more than a choice": (["size = 1\nrow = 2"], "q07", "the public checks pass."),
}
OTHERS = {
    "all": [BAD_DOUBLE, USES_DOUBLE, "total = quad(1)", "more = ...", "grader.check_all()"],
    "trace": [
        *(BAD_DOUBLE, "total = double(3)", "np.random.seed(1); first = np.random.rand()"),
        "np.random.seed(1); grader.check('q04'); print(np.random.rand() == first)",
    ],
}


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    root = tmp_path_factory.mktemp("chain")
    copy_course(root)
    (folder := root / "solutions/chain/questions").mkdir(parents=True)
    master = f"```otter\n# ASSIGNMENT CONFIG\nfiles: []\n```\n\n```python\n{SETUP}\n```\n"
    for name, (solution, parameters, body) in QUESTIONS.items():
        master += f"\n```otter\n# QUESTION {name}: A step\n```\n\nTake the step.\n"
        master += f"\n```python\n# BEGIN SOLUTION\n{solution}\n# END SOLUTION\n```\n"
        test = f"from checks import public\n@public\ndef test_it({parameters}):\n    {body}\n"
        (folder / f"{name}.py").write_text(test)
    folder.with_name("master.md").write_text(master)
    return build_release(Course(root), "chain", seed=0)


@pytest.fixture(scope="module")
def printed(release):
    stories = {name: [*run, f"print(grader.check({q!r}))"] for name, (run, q, _) in STORIES.items()}
    sources, ends = [SETUP], {}
    for name, cells in (stories | OTHERS).items():
        sources += [*RIGHT, *cells]
        ends[name] = len(sources) - 1
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    cells = with_outputs(notebook, release.student_files).cells
    return {name: "".join(out.text for out in cells[end].outputs) for name, end in ends.items()}


@pytest.mark.parametrize("story", STORIES)
def test_a_check_blames_an_earlier_question_only_if_that_is_the_cause(printed, story):
    _, question, words = STORIES[story]
    message = printed[story].splitlines()[-1]
    assert message.startswith(f"{question}: {words}")
    assert "first." not in words or "`" not in message


def test_check_all_says_what_to_fix_first(printed):
    lines = [line for line in printed["all"].splitlines() if line != "noise"]
    assert lines[:5] == [
        *("q01: the public checks pass", "q02: not yet"),
        *("q03: fix q02 first", "q04: fix q02 first", "q05: not yet"),
    ]


def test_the_earlier_check_prints_nothing_and_uses_up_no_random_numbers(printed):
    assert printed["trace"] == "True\n"


@pytest.mark.parametrize("bundle", ["checks.py", "checks_notebook.py"])
def test_no_module_of_the_bundle_hides_a_name_of_another(release, bundle):
    body = ast.parse(release.student_files[bundle]).body
    names = [node.name for node in body if isinstance(node, (ast.FunctionDef, ast.ClassDef))]
    names += [ast.unparse(node.targets[0]) for node in body if isinstance(node, ast.Assign)]
    assert collections.Counter(names).most_common(1)[0][1] == 1
