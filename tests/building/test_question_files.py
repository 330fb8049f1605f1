"""A question file: what students get of it, what it scores, and what is refused."""

import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

from building_support import edit, graded, scores
from linclass.authoring.course import Course
from linclass.authoring.proof.catalog import read_catalog
from linclass.authoring.questions.question_file import read_checks
from linclass.authoring.release.assemble import build_release
from linclass.model.errors import UserError

IMPORTS = "from checks import Mistake, hidden, multiple_choice, public, right, wrong\n"
PUBLIC = "@public\ndef test_form(x):\n    x.number()\n"


@pytest.fixture(scope="module")
def checks_of(tmp_path_factory):
    folder = tmp_path_factory.mktemp("assignment")
    (folder / "questions").mkdir()
    (folder / "mistakes.py").write_text(
        'from checks import Mistake\nSEEN = Mistake("A", "seen")\nUNSEEN = Mistake("B", "secret")'
    )

    def read(source, encoding="utf-8", newline=None):
        (folder / "questions/q1.py").write_text(IMPORTS + source, encoding, newline=newline)
        return read_checks(folder / "questions/q1.py", seed=0)

    return read


@pytest.mark.parametrize("saved", [(), ("utf-8-sig", "\r\n")])
def test_students_get_only_what_the_public_tests_need(saved, checks_of):
    source = '''
"""The secret is 42."""
from mistakes import SEEN, UNSEEN
from reference import secret
from math import pi, tau as secret_tau

# A secret comment.
SMALL = 1; X = "secret"
ÉCART = Mistake("Écart", "é")  # secret

def double(X):
    return [2 * X for secret in [0] * SMALL]

@public
def test_form(x):
    x.avoids({SEEN: double(pi), ÉCART: 0})

@hidden(points=2)
def test_value(x):
    x.equals(secret(X, secret_tau), mistakes={UNSEEN: double(1)})

for number in (1, 2):
    wrong(f"x = 'secret' * {number}", shows=UNSEEN)
'''
    checks = checks_of(source, *saved)
    public = checks.script(public_only=True).replace("for secret in", "")
    assert "secret" not in public and "hidden" not in public
    assert '"seen").named("seen")' in public and '"é").named("écart")' in public
    assert "wrong(" not in checks.script(public_only=False) and checks.points == [0, 2]


@pytest.mark.parametrize("module", ["common_mistakes", "mistakes"])
def test_mistakes_of_several_assignments_are_written_out_too(tmp_path, module):
    for folder in ("common", "pets/questions"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "common/common_mistakes.py").write_text(
        'from checks import Mistake\nSEEN = Mistake("A", "seen")\nUNSEEN = Mistake("B", "secret")'
    )
    (tmp_path / "pets/mistakes.py").write_text("from common_mistakes import SEEN, UNSEEN")
    test = "@public\ndef test_form(x):\n    x.avoids({SEEN: 0})\n"
    (path := tmp_path / "pets/questions/q1.py").write_text(
        f"{IMPORTS}from {module} import SEEN, UNSEEN\n{test}"
    )
    public = read_checks(path, seed=0).script(public_only=True)
    assert '.named("seen")' in public
    assert "secret" not in public and "common_mistakes" not in public


@given(st.lists(st.sets(st.integers(0, 7)), min_size=8, max_size=8), st.sets(st.integers(0, 7)))
def test_exactly_the_helpers_that_a_public_test_reaches_are_published(checks_of, calls, roots):
    def body(numbers):
        return f"    return [{', '.join(f'f{n}' for n in numbers)}]\n"

    helpers = "".join(f"def f{n}():\n{body(called)}" for n, called in enumerate(calls))
    tests = f"@public\ndef a(x):\n{body(roots)}@hidden\ndef b(x):\n{body(range(8))}"
    reached = set(roots)
    for _ in calls:
        reached = reached.union(*(calls[n] for n in reached))
    published = ast.parse(checks_of(helpers + tests).script(public_only=True)).body
    names = {node.name for node in published if isinstance(node, ast.FunctionDef)}
    assert names == {"a", "run_a", *(f"f{n}" for n in reached)}


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def test(x):\n    pass", "has no test"),
        ("@public\ndef test(x)\n    pass", "line 3: expected ':'"),
        ("@public\ndef test(x):\n    x.equals(np.pi)", "line 3: `np` is not defined"),
        (PUBLIC + PUBLIC.replace("number", "text"), "line 6: `test_form` is already defined"),
        ("X = [1]\nX[0] = 2\n" + PUBLIC, "line 3: move this into a test"),
        ("X = [1]\nX.sort()\n" + PUBLIC, "line 3: move this into a test"),
        (PUBLIC + 'wrnog("x = 1")', "`wrnog` is not defined"),
        ("from numpy import *\n" + PUBLIC, "import each name"),
        ("points = 3\n@public\ndef test(x):\n    x.equals(points)", "use `points`"),
        ("@hidden\ndef b(x):\n    pass\n@public\ndef a(x):\n    b(x)", "calls this hidden one"),
        ("@hidden(weight=2)\ndef test(x):\n    pass", "only option"),
        ("from mistakes import OTHER\n" + PUBLIC, "mistakes.py does not define `OTHER`"),
        ('multiple_choice("x", options=3, right=4)', "numbers from 1 to `options`"),
        ('multiple_choice("x", options=3, right=1, mistakes={0: "A hint."})', "numbers from 1"),
        ('multiple_choice("x", right=1)', "write multiple_choice"),
    ],
)
def test_a_faulty_question_file_is_refused_by_its_line(source, words, checks_of):
    with pytest.raises(UserError, match=f"q1.py.*{words}"):
        checks_of(source)


def test_a_public_test_may_not_use_a_hidden_module(build_edited):
    with pytest.raises(UserError, match="public test of q02 in questions/q02.py uses reference.py"):
        build_edited("number(0, 100)", "number(0, memory().max())", "questions/q02.py")


def test_a_slip_in_the_catalog_is_named_by_its_line(course):
    edit(course / "solutions/toy/questions/q04.py", "shows=", "show=")
    with pytest.raises(UserError, match=r"q04.py, line \d+: wrong\(\) got an unexpected .*'show'"):
        read_catalog(Course(course), "toy")


INSERTED = """```otter
# QUESTION late: Added in the middle
points: 3
```

Pick all that apply, and set `half`.

```python
picked = [1, 3]  # SOLUTION
half = 0.5  # SOLUTION
```

```otter
# QUESTION q03"""
INSERTED_TESTS = """
multiple_choice("picked", options=3, right=[1, 3], mistakes={2: "Not two.", 3: "Three too."})

@hidden(points=2)
def test_half(half):
    half.require(half.number() < 1, "A half is less than one.")
"""


def test_an_inserted_question_keeps_its_place_its_points_and_its_hints(course, engine):
    edit(course / "solutions/toy/master.md", "```otter\n# QUESTION q03", INSERTED)
    (course / "solutions/toy/questions/late.py").write_text(IMPORTS + INSERTED_TESTS)
    release = build_release(Course(course), "toy", 0)
    answers = ("picked = [1]\nhalf = 0.5", "picked = {3, 1}\nhalf = 2")
    omitted, large = graded(engine, release, *(release.solved({"late": item}) for item in answers))
    order = ["q01", "q02", "late", "q03", "q04", "q05"]
    assert list(scores(omitted)) == order
    listed = release.student_files["checks.py"].decode().partition("QUESTIONS.update(")[2]
    assert sorted(order, key=lambda name: listed.index(f'"{name}":')) == order
    assert (scores(omitted)["late"], scores(large)["late"]) == (2, 1)
    failure = omitted.questions[2].failure
    assert (failure.mistake, failure.title) == ("left-out-option-3", "Left out option 3")
    assert large.questions[2].failure.message.endswith("A half is less than one.")
    entries = read_catalog(Course(course), "toy").wrong
    assert {"late": "picked = [1, 2, 3]"} in [entry.answers for entry in entries]


@pytest.mark.parametrize("claim", ["mean_memory", "mean_memory != 3"])
def test_a_bare_assert_cannot_pass_every_answer(claim, build_edited, engine):
    release = build_edited("mean_memory.number(0, 100)", f"assert {claim}", "questions/q02.py")
    (record,) = graded(engine, release, release.solved())
    assert record.status == "grader_error" and "read its `.value`" in record.reason
