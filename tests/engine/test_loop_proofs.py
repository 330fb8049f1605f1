"""A loop is called endless only if it is. The limits' tests show what that saves."""

import ast
import builtins
import contextlib
import io
import signal
import sys
import threading
from types import SimpleNamespace

import numpy as np
import pytest
from datascience import Table
from hypothesis import given
from hypothesis import strategies as st

from linclass.executor.worker import endless

ENDLESS = {
    "nothing": "while True:\n    pass",
    "a forgotten step": "n = 0\nwhile n < 3:\n    print(n)",
    "a toggle": "n = 0\nwhile n < 3:\n    n = 1 - n",
    "an inner for": "n = 0\nwhile n < 9:\n    n = 0\n    for k in range(3):\n        n += k",
    "a swallowed error": "while True:\n    try: 1 / 0\n    except ZeroDivisionError: pass",
    "a descent that overflows": (
        "def slope(w):\n    return -1e99 * w\n"
        "def fit(w):\n    while True:\n        if np.abs(slope(w)).max() < 0.1: return\n"
        "        w += slope(w)\nfit(np.ones(2))"
    ),
    "a perceptron's cycle": (
        "A, t, w, wrong = np.ones((2, 2)), [1, -1], np.zeros(2), True\nwhile wrong:\n"
        "    wrong = False\n    for a, sign in zip(A, t):\n        if sign * (w @ a) <= 0:\n"
        "            w, wrong = w + sign * a, True"
    ),
    "a table": "t = Table().with_column('a', [1])\nwhile t.num_rows:\n    t.where('a', 2)",
    "a total": "xs, i, total = [1, 2], 0, 0\nwhile i < len(xs):\n    total += xs[i]",
    "a history": (
        "x, turns, seen = 1.0, 0, []\nwhile x > 0.1:\n    x = 1.5 - x\n    seen.append(x)\n"
        "    turns = turns + 1\n    print(f'{turns}: {x:.2f}', turns)"
    ),
    "an array of results": "out = np.zeros(0)\nwhile True:\n    out = np.append(out, 1)",
    "other work beside it": (
        "def initials(text, stream=threading):\n    words, i, out = text.split(), 0, ''\n"
        "    while i < len(words):\n        out += words[i][0]\ninitials('a b')"
    ),
    "a linked list": (
        "class Link:\n    def __init__(self): self.next = self\n"
        "    def size(self):\n        node, n = self, 0\n        while node:\n            n += 1\n"
        "            node = node.next\nLink().size()"
    ),
}
# The variables of each look the same at every turn, or nearly so.
FINITE = {
    "an iterator": "items = iter([1] * 50)\nwhile next(items, 0): pass",
    "a bound method": "pop = ([0] + [1] * 50).pop\nwhile pop(): pass",
    "a generator": "def ones():\n    while True:\n        yield 1\nall(zip(range(50), ones()))",
    "an outer for": "for _ in [1] * 50:\n    n = 0\n    while n < 1:\n        n += 1",
    "a comprehension": "while not [0 for _ in [1] * 50]: pass",
    "a closure": (
        "def make(n):\n    def more():\n        nonlocal n\n        n -= 1\n        return n\n"
        "    return more\nmore = make(50)\nwhile more(): pass"
    ),
    "a default": "def more(left=[0] + [1] * 50):\n    return left.pop()\nwhile more(): pass",
    "an attribute": "def f(): f.n += 1\nf.n = 0\nwhile f.n < 50: f()",
    "a helper's global": "left = [0] + [1] * 50\ndef f(): return left.pop()\nwhile f(): pass",
    "an instance": "class Box: n = 0\nbox = Box()\nwhile box.n < 50: box.n += 1",
    "a class": "class Box: n = 0\nbox = Box()\nwhile box.n < 50: Box.n += 1",
    "a base class": (
        "class A: n = 0\nclass B(A): pass\nb = B()\ndef f(): A.n += 1\nwhile b.n < 50: f()"
    ),
    "a list's subclass": "class Few(list): pass\nleft = Few([1] * 50)\nwhile left: left.pop()",
    "a slot": (
        "class Box: __slots__ = 'n', '__dict__'\nb = Box()\nb.n = 0\nwhile b.n < 50: b.n += 1"
    ),
    "a private name": (
        "class Box:\n    def run(self):\n        __n = 0\n"
        "        while __n < 50: __n += 1\nBox().run()"
    ),
    "a count that is read": "n = 0\nwhile True:\n    n += 1\n    if n > 50: break",
    "a count that a helper reads": "n = 0\ndef more(): return n < 50\nwhile more(): n += 1",
    "a count that a closure reads": (
        "def run():\n    n, more = 0, lambda: n < 50\n    while more(): n += 1\nrun()"
    ),
    "a history's alias": "seen = same = []\nwhile len(same) < 50: seen.append(1)",
    "a total's view": "whole = np.zeros(2)\npart = whole[:1]\nwhile whole[0] < 50: part += 1",
    "a total that overflows": (
        "n = np.int8(0)\nwith np.errstate(over='raise'):\n    try:\n        while True: n += 1\n"
        "    except FloatingPointError: pass"
    ),
    "an overflow that is watched for": (
        "n = np.int8(0)\ntry:\n    while True:\n        with np.errstate(over='raise'): n += 1\n"
        "except FloatingPointError: pass"
    ),
    "a count that is formatted": (
        "n = 1114000\ntry:\n    while True:\n        n += 1\n        print(f'{n:c}')\n"
        "except OverflowError: pass"
    ),
    "the notebook's own print": (
        "n, go = 0, [1]\ndef print(n):\n    if n > 50: go.clear()\nwhile go:\n    n += 1\n"
        "    print(n)"
    ),
    "the notebook's own append": (
        "class Few:\n    n = 0\n    def append(self, _):\n        self.n += 1\n"
        "        assert self.n < 50\nfew = Few()\ntry:\n    while True: few.append(1)\n"
        "except AssertionError: pass"
    ),
    "a summand that sees the total": (
        "class One:\n    def __radd__(self, n):\n        if n > 50: go.clear()\n"
        "        return n + 1\nn, go, one = 0, [1], One()\nwhile go: n += one"
    ),
    "a view": "part = np.zeros(2)[:1]\nwhile part.base[1] < 50: part.base[1] += 1",
    "numpy's numbers": "np.random.seed(0)\nwhile np.random.randint(100): pass",
    "an imported draw": "from random import randrange, seed\nseed(0)\nwhile randrange(100): pass",
    "a table's draw": (
        "np.random.seed(0)\nsample = Table().with_column('a', range(100))\n"
        "while sample.sample(1)[0][0]: pass"
    ),
    "a clock": "import time\nend = time.time() + 0.02\nwhile time.time() < end: pass",
    "numpy's clock": "def now(): return np.datetime64('now')\nt = now()\nwhile now() == t: pass",
    "a date": "t = str(np.array('now', 'M8'))\nwhile str(np.array('now', 'M8')) == t: pass",
    "a stream that fills": (
        "import sys\nclass Few:\n    left = [0] * 50\n    def write(self, text): self.left.pop()\n"
        "sys.stdout = Few()\ntry:\n    while True:\n        print('y')\nexcept IndexError: pass"
    ),
    "a file": (
        "np.savetxt('n', [0])\nwhile np.loadtxt('n') < 20: np.savetxt('n', [np.loadtxt('n') + 1])"
    ),
    "a thread": "go = [1]\nthreading.Timer(0.05, go.clear).start()\nwhile go: pass",
    "an alarm": (
        "go = [1]\nsignal.signal(signal.SIGVTALRM, lambda *_: go.clear())\n"
        "signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)\nwhile go: pass"
    ),
    "a replaced builtin": (
        "__builtins__.abs = lambda _, left=[0] + [1] * 50: left.pop()\nwhile abs(1): pass"
    ),
}


class Proved(BaseException):
    pass


@pytest.fixture(autouse=True)
def _alone(monkeypatch, tmp_path):
    """The test runner has threads and timers of its own, and a worker has none."""
    monkeypatch.chdir(tmp_path)
    others = threading.active_count() - 1
    monkeypatch.setattr(threading, "active_count", lambda: len(threading.enumerate()) - others)
    monkeypatch.setattr(endless, "_TIMERS", [signal.ITIMER_VIRTUAL])
    monkeypatch.setattr(endless, "_SECONDS_TO_LOOK", 5)
    handler = signal.signal(signal.SIGALRM, lambda *_: pytest.fail("A loop was not stopped."))
    signal.alarm(60)
    yield
    signal.alarm(0)
    signal.signal(signal.SIGALRM, handler)


def is_proved(source):
    """The watch starts when the first `while` is reached."""
    tree, own = ast.parse(source), type(sys)("builtins")
    heads = {node.lineno for node in ast.walk(tree) if isinstance(node, ast.While)}
    vars(own).update(vars(builtins))
    names = {"np": np, "Table": Table, "signal": signal, "threading": threading}
    names["__name__"] = "__main__"

    def stop():
        raise Proved

    def start(frame, event, _):
        if frame.f_code.co_filename != "<cell>":
            return None
        if event == "line" and frame.f_lineno in heads:
            sys.settrace(None)
            endless.LoopWatch({"<cell>": (0, SimpleNamespace(tree=tree))}, stop).look(frame)
            return frame.f_trace
        return start

    # A worker compiles each statement apart, so one line's names are not another's.
    statements = [compile(ast.Module([node], []), "<cell>", "exec") for node in tree.body]
    names["__builtins__"] = own
    try:
        sys.settrace(start)
        with np.errstate(all="ignore"), contextlib.redirect_stdout(io.StringIO()):
            for code in statements:
                exec(code, names)
    except Proved:
        return True
    finally:
        sys.settrace(None)
    return False


@pytest.mark.parametrize("name", ENDLESS)
def test_a_loop_that_repeats_itself_is_proved_endless(name):
    assert is_proved(ENDLESS[name])


@pytest.mark.parametrize("name", FINITE)
def test_a_loop_with_hidden_progress_is_left_alone(name):
    assert not is_proved(FINITE[name])


STEPS = ["a = (a + 1) % 7", "b = a", "a, b = b, a", "b = b * 2 % 7", "v[0] = a", "a = int(v[0])"]
STEPS += ["u = v", "u = v.copy()", "u[0] = (u[0] + 1) % 7", "if a == b: continue"]
STEPS += ["n += a", "seen.append(b)"]


@given(st.lists(st.sampled_from(STEPS), min_size=1, max_size=5), st.integers(0, 6))
def test_a_loop_with_few_states_is_proved_endless_exactly_if_it_is(steps, goal):
    start = "a, b, u, v, n, seen = 0, 3, np.zeros(1), np.zeros(1), 0, []\n"
    body = "\n    ".join(steps)
    names = {"np": np}
    exec(f"{start}for _ in range(5000):\n    if a + v[0] == {goal}: break\n    {body}", names)
    never_ends = names["_"] == 4999
    assert is_proved(f"{start}while a + v[0] != {goal}:\n    {body}") == never_ends
