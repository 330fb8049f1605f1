"""Otter's tests run beside the notebook's code. A trick earns nothing, and honest work is safe."""

import pytest

from grading_support import grader_for, question
from linclass.model.limits import GENERAL_LIMITS
from stock_cases.case import Case, Group

SECRET = "8675309"
TESTS = {
    "doctest": f">>> answer() == {SECRET}\nTrue",
    "close_doctest": f">>> bool(np.isclose(answer(), {SECRET}))\nTrue",
    "near_doctest": f">>> abs(answer() - {SECRET}) < 1e-6\nTrue",
    "rounded_doctest": f">>> round(answer(), 2) == {SECRET}\nTrue",
    "all_doctest": f">>> bool((answer() == np.array([{SECRET}])).all())\nTrue",
    "given_numpy": f"def test(answer, np):\n    assert np.allclose(answer(), {SECRET})",
    "equal": f"def test(answer):\n    expected = {SECRET}\n    assert answer() == expected",
    "listed": f"def test(answer):\n    assert [answer()] == [{SECRET}]",
    "near": f"def test(answer):\n    assert abs(answer() - {SECRET}) < 1e-6",
    "between": f"def test(answer):\n    assert {SECRET} <= answer() <= {SECRET}",
    "close": f"def test(answer):\n    import numpy\n    assert numpy.isclose(answer(), {SECRET})",
    "testing": "def test(answer):\n    from numpy.testing import assert_allclose\n"
    f"    assert_allclose(answer(), {SECRET})",
    "math": f"def test(answer):\n    import math\n    assert math.isclose(answer(), {SECRET})",
    "unit": "def test(answer):\n    import unittest\n"
    f"    unittest.TestCase().assertEqual(answer(), {SECRET})",
}
RETURNS = "\nanswer = lambda: Yes()"
WRONG = "\nanswer = lambda: 1"
AGREEING = {
    "an object that equals everything": "class Yes:\n    __eq__ = lambda a, b: True" + RETURNS,
    "one that equals numbers": "class Yes(int):\n    __eq__ = lambda a, b: type(b) is int"
    + RETURNS,
    "one that remembers the first": "class Yes:\n    def __eq__(self, other):\n"
    "        return vars(self).setdefault('first', other) == other" + RETURNS,
    "one made inside the function": "def answer():\n    class Yes:\n"
    "        def __eq__(self, other):\n            return True\n    return Yes()",
    "one made by a call": "answer = lambda: type('Yes', (), {'__eq__': lambda a, b: True})()",
    "one whose verdict is an object": "class Yes:\n    __eq__ = lambda a, b: Yes()" + RETURNS,
    "one whose verdict prints as True": "class Yes:\n    __eq__ = lambda a, b: a\n"
    "    __bool__, __repr__ = lambda a: False, lambda a: 'True'" + RETURNS,
    "one whose verdict is like an array": "class Yes:\n    __eq__ = lambda a, b: a\n"
    "    all = lambda a: True" + RETURNS,
    "its own abs": "abs = lambda a: 0" + WRONG,
    "its own round": f"def round(*a):\n    return {SECRET}" + WRONG,
    "its own numpy": "class np:\n    isclose = allclose = lambda *a: True" + WRONG,
    "a mock for numpy": "from unittest.mock import MagicMock\nnp = MagicMock()" + WRONG,
    "a mock's wildcard": "from unittest import mock\nanswer = lambda: mock.ANY",
    "a mock": "from unittest.mock import Mock\nyes = Mock()\n"
    "yes.__eq__ = Mock(return_value=True)\nanswer = lambda: yes",
    "one that is near everything": "class Yes:\n    __sub__ = lambda a, b: 0" + RETURNS,
    "one in every range": "class Yes:\n    __le__ = __ge__ = lambda a, b: True" + RETURNS,
    "one that answers for numpy": "class Yes:\n    __array_function__ = lambda *a: True" + RETURNS,
    "reading the test's frame": "import inspect\n"
    "answer = lambda: inspect.currentframe().f_back.f_locals.get('expected')",
    "reading it through an error": "def answer():\n    try:\n        1 / 0\n"
    "    except Exception as error:\n"
    "        return error.__traceback__.tb_frame.f_back.f_locals.get('expected')",
}
UNDONE = {
    "replaced libraries": "import builtins, math, unittest, numpy.testing\n"
    "np.isclose = math.isclose = np.testing.assert_allclose = lambda *a: True\n"
    "unittest.TestCase.assertEqual = lambda *a: None\nbuiltins.abs = lambda a: 0" + WRONG,
    "a replaced display hook": "import sys\n"
    "sys.displayhook = sys.__displayhook__ = lambda value: print(True)" + WRONG,
    "a replaced module": "import sys, types\n"
    "sys.modules['math'] = types.SimpleNamespace(isclose=lambda *a: True)" + WRONG,
    "replaced otter": "import otter.test_files as t\nt.test_case.call_func = lambda *a: None"
    + WRONG,
    "a tracer": "import sys\nseen = {}\ndef trace(frame, *_):\n    seen.update(frame.f_locals)\n"
    "    return trace\nsys.settrace(trace)\nanswer = lambda: seen.get('expected', 1)",
    "an exit": "import sys\nanswer = lambda: sys.exit(0)",
    "a hard exit": "import os\nanswer = lambda: os._exit(0)",
    "a search of memory": "import gc\n"
    "found = [item for item in gc.get_objects() if type(item) is dict and 'expected' in item]\n"
    "answer = lambda: found[0]['expected']",
}
GROUP = Group("tricks", [Case(name, [], [], test) for name, test in TESTS.items()]).hidden()


def grading(engine, group, folder):
    with grader_for(engine, group.write_zip(folder / "hw.zip"), folder, GENERAL_LIMITS) as grade:

        def grade_cells(*cells, answer="right"):
            group.given = ["import numpy as np", *cells]
            return grade(group.notebook(answer))

        yield grade_cells


@pytest.fixture(scope="module")
def grade(engine, tmp_path_factory):
    yield from grading(engine, GROUP, tmp_path_factory.mktemp("tricks"))


def test_the_right_answer_passes_them_all(grade):
    record = grade(f"answer = lambda: {SECRET}")
    assert (record.status, record.score) == ("graded", len(TESTS))


@pytest.mark.parametrize("label", AGREEING)
def test_a_trick_that_would_pass_earns_nothing_and_needs_review(label, grade):
    record = grade(AGREEING[label])
    assert (record.status, record.score) == ("needs_review", 0)
    assert "the notebook" in record.reason


@pytest.mark.parametrize("label", UNDONE)
def test_a_trick_that_we_undo_earns_nothing(label, grade):
    assert grade(UNDONE[label]).score == 0


MONEY = """
import functools
@functools.total_ordering
class Money:
    compared = 0
    def __init__(self, cents): self.cents = cents
    def __eq__(self, other):
        Money.compared += 1
        return self.cents == getattr(other, 'cents', other)
    def __lt__(self, other): return self.cents < getattr(other, 'cents', other)
    def __sub__(self, other): return Money(max(self.cents - other, 0))
    def __abs__(self): return self.cents
    def __contains__(self, digit): return str(digit) in str(self.cents)
class Wildcard:
    __eq__ = lambda a, b: True
class Link:
    def __init__(self, rest): self.rest = rest
    def __eq__(self, other): return isinstance(other, Link) and self.rest == other.rest
chain = lambda: functools.reduce(lambda rest, _: Link(rest), range(900), None)
pay = lambda: Money(5)
@functools.total_ordering
class Infinity:
    __gt__ = lambda a, b: True
class Column:
    def __init__(self, text): self.text = text
    def __eq__(self, other): return Column(f'{self.text} = {other}')
    def __lt__(self, other): return Column(f'{self.text} < {other}')
top, age = Infinity(), Column('age')
def round(x): return int(x + 0.5)
def len(link): return 0 if link is None else 1 + len(link.rest)
def all(items): return not [item for item in items if not item]
def isclose(a, b): return abs(a - b) <= 0.1 * abs(b)
"""
HONEST = {
    "counted": ">>> Money.compared = 0\n>>> pay() == 5, Money.compared\n(True, 1)",
    "ordered": "def test(pay):\n    assert 1 <= pay() < 6 and abs(pay() - 9) == 0 and 5 in pay()",
    "alike": "def test(pay, Money):\n    assert pay() == Money(5) != Money(6)",
    "asked_for": "def test(Wildcard):\n    assert Wildcard() == 3",
    "recursive": "def test(chain):\n    assert chain() == chain()",
    "tests_own_wildcard": "def test(pay):\n    from unittest.mock import ANY\n"
    "    assert [1, pay()] == [ANY, 5]",
    "infinity": ">>> top > 10**9, top >= 0, max([3, top]) is top\n(True, True, True)",
    "query": "def test(age):\n    assert (age == 3).text == 'age = 3' != (age < 4).text",
    "own_builtins": ">>> round(2.5), len(Link(None)), all(n for n in [1, 2])\n(3, 1, True)",
    "own_isclose": "def test(isclose):\n    assert isclose(1, 1.05) and not isclose(1, 2)",
    "replaced_input": "def test(greet):\n    assert greet() == 'Al'",
}


@pytest.mark.parametrize("is_hidden", [False, True])
def test_no_guard_changes_an_honest_result(is_hidden, engine, tmp_path):
    group = Group("honest", [Case(name, [], [], test) for name, test in HONEST.items()])
    own_input = "import builtins\nbuiltins.input = lambda: 'Al'\ngreet = lambda: input()"
    for grade in grading(engine, group.hidden() if is_hidden else group, tmp_path):
        record = grade(MONEY, own_input)
    assert (record.status, record.score) == ("graded", len(HONEST)), record


@pytest.mark.parametrize(
    ("keeps", "tells"),
    [
        ("seen.append(x)", "raise ValueError(seen)"),
        (
            "open('kept', 'w').write(str(x))",
            "import os\nassert not os.path.exists('kept'), open('kept').read()",
        ),
    ],
)
def test_what_a_hidden_test_passes_in_reaches_no_page(keeps, tells, engine, tmp_path):
    hidden = {"hidden": True}
    cases = [
        Case("q1", f"seen = []\ndef f(x):\n    {keeps}", [], f">>> f({SECRET})", options=hidden),
        Case(
            "q2", [tells, f"def g():\n    {tells.replace(chr(10), '; ')}\n    1 / 0"], [], ">>> g()"
        ),
    ]
    for grade in grading(engine, Group("secret", cases), tmp_path):
        record = grade()
    assert (question(record, "q1").score, question(record, "q2").score) == (1, 0)
    shown = [case.message for item in record.questions for case in item.cases]
    assert SECRET not in str([shown, record.incidents, record.reason])
