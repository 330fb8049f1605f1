"""Tests that need the student's objects themselves, where a copy would not do."""

from stock_cases.case import Case, Group, function

RATIO = """
class Ratio:
    def __init__(self, top, bottom):
        self.top, self.bottom = top, bottom
    def __eq__(self, other):
        return {}
"""
HOUR = """
class Hour:
    def __init__(self, hour):
        self.hour = hour
    def __eq__(self, other):
        return {}
"""

IDENTITY = Group(
    "identity",
    [
        Case(
            "class_attribute",
            "class Replies:\n    median = 7",
            "class Replies:\n    median = 8",
            function("Replies", "assert Replies.median == 7"),
        ),
        Case(
            "same_object",
            "def flip(items):\n    items.reverse()\n    return items",
            "def flip(items):\n    return items[::-1]",
            function("flip", "pair = [1, 2]", "assert flip(pair) is pair"),
        ),
        Case(
            "fresh_object",
            "def clone(items):\n    return list(items)",
            "def clone(items):\n    return items",
            function("clone", "pair = [1, 2]", "assert clone(pair) is not pair"),
        ),
        Case(
            "keyword_changed",
            "def stock(*, shelf):\n    shelf['tea'] = 1",
            "def stock(*, shelf):\n    shelf = {'tea': 1}",
            function("stock", "empty = {}", "stock(shelf=empty)", "assert empty == {'tea': 1}"),
        ),
        Case(
            "global_changed",
            "visits = []\ndef visit(who):\n    visits.append(who)",
            "visits = []\ndef visit(who):\n    return visits + [who]",
            function("visit, visits", "visit('Bo')", "assert visits == ['Bo']"),
        ),
        Case(
            "env_written",
            "tax = 1\ndef gross(net):\n    return net + tax",
            "tax = 1\ndef gross(net):\n    return net + 1",
            function("env", "env['tax'] = 5", "assert env['gross'](1) == 6"),
        ),
        Case(
            "two_names_one_list",
            "first = [1]\nsecond = first",
            "first = [1]\nsecond = [1]",
            function("first, second", "assert first is second"),
        ),
        Case(
            "array_view",
            "import numpy as np\nwhole = np.arange(4)\npart = whole[:2]",
            "import numpy as np\nwhole = np.arange(4)\npart = whole[[0, 1]]",
            function("np, whole, part", "assert np.shares_memory(whole, part)"),
        ),
        Case(
            "subclass",
            "class Pet: pass\nclass Cat(Pet): pass",
            "class Pet: pass\nclass Cat: pass",
            function("Pet, Cat", "assert issubclass(Cat, Pet) and isinstance(Cat(), Pet)"),
        ),
        Case(
            "subclassed_by_the_test",
            "class Shape:\n    def twice(self):\n        return 2 * self.area()",
            "class Shape:\n    def twice(self):\n        return 2",
            function(
                "Shape",
                "class Tile(Shape):",
                "    area = lambda _: 4",
                "assert Tile().twice() == 8",
            ),
        ),
        Case(
            "own_exception",
            "class Overdrawn(Exception): pass\ndef withdraw():\n    raise Overdrawn(5)",
            "class Overdrawn(Exception): pass\ndef withdraw():\n    raise ValueError(5)",
            function(
                "Overdrawn, withdraw",
                "import unittest",
                "with unittest.TestCase().assertRaises(Overdrawn):",
                "    withdraw()",
            ),
        ),
        Case(
            "missing_name_is_none",
            "",
            "leftover = 1",
            function("leftover", "assert leftover is None"),
        ),
        Case(
            "linked_nodes",
            "class Node: pass\nring = Node()\nring.next = ring",
            "class Node: pass\nring = Node()\nring.next = Node()",
            ">>> ring.next is ring\nTrue",
        ),
        Case(
            "equality_that_prints",
            "class Card:\n    rank = 3\n    def __eq__(self, other):\n        print('compared')",
            "class Card:\n    rank = 4\n    def __eq__(self, other):\n        print('compared')",
            ">>> Card().rank\n3",
        ),
        Case(
            "lenient_equality",
            "class Bag:\n    size = 0\n    def __eq__(self, other):\n"
            "        return getattr(other, 'size', 0) == 0",
            "class Bag:\n    size = 1",
            ">>> isinstance(Bag(), Bag), Bag().size\n(True, 0)",
        ),
        Case(
            "equal_fractions",
            RATIO.format("self.top * other.bottom == other.top * self.bottom"),
            RATIO.format("self.top == other.top"),
            [
                ">>> Ratio(1, 2) == Ratio(1, 3), Ratio(1, 2) == Ratio(2, 4)\n(False, True)",
                ">>> Ratio(1, 1) != Ratio(2, 2), Ratio(2, 3) != Ratio(1, 2)\n(False, True)",
            ],
        ),
        Case(
            "equal_by_a_prefix",
            HOUR.format("other.startswith(self.hour)") + "noon = Hour('12')",
            HOUR.format("other.endswith(self.hour)") + "noon = Hour('12')",
            ">>> noon == '12:30', noon == '1:12'\n(True, False)",
        ),
        Case(
            "equal_on_a_clock",
            HOUR.format("(self.hour - other.hour) % 2 == 0"),
            HOUR.format("self.hour == other.hour"),
            "def test(Hour):\n    assert Hour(0) != Hour(1) and Hour(1) != Hour(2)\n"
            "    assert Hour(1) == Hour(3)",
        ),
        Case(
            "equality_that_counts",
            "class Probe:\n    calls = 0\n    def __eq__(self, other):\n"
            "        Probe.calls += 1\n        return self is other\nprobe = Probe()",
            "class Probe:\n    calls = 0\nprobe = Probe()",
            ">>> probe == probe\nTrue\n>>> Probe.calls\n1",
        ),
    ],
)

VALUES = Group(
    "values",
    given=["import collections, dataclasses, datetime, enum, fractions, re\nimport pandas as pd"],
    cases=[
        Case(
            "categorical",
            "sizes = pd.DataFrame({'size': pd.Categorical(['s', 'm'])})",
            "sizes = pd.DataFrame({'size': ['s', 'm']})",
            function("sizes", "assert sizes['size'].dtype == 'category'"),
        ),
        Case(
            "counter",
            "letters = collections.Counter('moon')",
            "letters = dict(collections.Counter('moon'))",
            function("letters", "assert letters.most_common(1) == [('o', 2)]"),
        ),
        Case(
            "generator",
            "def evens():\n    yield from range(0, 10**9, 2)",
            "def evens():\n    return [0, 2]",
            function("evens", "stream = evens()", "assert (next(stream), next(stream)) == (0, 2)"),
        ),
        Case(
            "docstring",
            "def half(x):\n    'Half of x.'",
            "def half(x):\n    pass",
            function("half", "assert half.__doc__"),
        ),
        Case(
            "signature",
            "def power(x, n=2): pass",
            "def power(x, n): pass",
            function(
                "power", "import inspect", "assert str(inspect.signature(power)) == '(x, n=2)'"
            ),
        ),
        Case(
            "source_in_a_function",
            "def total(xs):\n    return sum(xs)",
            "def total(xs):\n    for x in xs: pass",
            function("total", "import inspect", "assert 'for ' not in inspect.getsource(total)"),
        ),
        Case(
            "source_in_a_doctest",
            "def fact(n):\n    return n * fact(n - 1) if n else 1",
            "def fact(n):\n    return 1",
            ">>> import inspect\n>>> inspect.getsource(fact).count('fact(')\n2",
        ),
        Case(
            "default_dict",
            "groups = collections.defaultdict(list)",
            "groups = {}",
            function("groups", "assert groups['new'] == []"),
        ),
        Case(
            "named_tuple",
            "spot = collections.namedtuple('Spot', 'x y')(1, 2)",
            "spot = (1, 2)",
            function("spot", "assert spot.y == 2"),
        ),
        Case(
            "data_class",
            "@dataclasses.dataclass\nclass Book:\n    pages: int = 9",
            "class Book:\n    pages = 9",
            [">>> Book()\nBook(pages=9)", ">>> Book.pages\n9"],
            wrong_earns=1,
        ),
        Case(
            "enumeration",
            "Suit = enum.Enum('Suit', 'CLUB HEART')",
            "Suit = enum.Enum('Suit', 'HEART CLUB')",
            function("Suit", "assert Suit(2) is Suit.HEART"),
        ),
        Case(
            "fraction_and_date",
            "share, day = fractions.Fraction(1, 3), datetime.date(2020, 2, 29)",
            "share, day = 1 / 3, datetime.date(2020, 2, 29)",
            [function("share", "assert share.denominator == 3"), function("day", "assert day.day")],
            wrong_earns=1,
        ),
        Case(
            "pattern",
            "digits = re.compile(r'\\d+')",
            "digits = re.compile(r'\\d')",
            function("digits", "assert digits.match('42a').group() == '42'"),
        ),
        Case(
            "grouped_frame",
            "by_key = pd.DataFrame({'k': list('aab'), 'v': [1, 2, 3]}).groupby('k')",
            "by_key = pd.DataFrame({'k': list('abc'), 'v': [1, 2, 3]}).groupby('k')",
            function("by_key", "assert by_key.ngroups == 2"),
        ),
        Case(
            "time_zone_index",
            "hours = pd.Series(1, pd.date_range('2020', periods=2, freq='h', tz='UTC'))",
            "hours = pd.Series(1, pd.date_range('2020', periods=2, freq='h'))",
            function("hours", "assert str(hours.index.tz) == 'UTC' and hours.index.freqstr == 'h'"),
        ),
        Case(
            "cached_function",
            "import functools\n@functools.cache\ndef fib(n):\n"
            "    return n if n < 2 else fib(n - 1) + fib(n - 2)",
            "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)",
            function("fib", "assert fib(10) == 55 and fib.cache_info().misses == 11"),
        ),
        Case(
            "expected_traceback",
            "def invert(x):\n    return 1 / x",
            "def invert(x):\n    return 0",
            ">>> invert(0)\nTraceback (most recent call last):\n"
            "ZeroDivisionError: division by zero",
        ),
        Case(
            "doctest_directive",
            "count = list(range(30))",
            "count = list(range(29))",
            ">>> count  # doctest: +ELLIPSIS\n[0, 1, ..., 29]",
        ),
        Case(
            "last_value_in_a_doctest",
            "width = 3",
            "width = 4",
            ">>> width > 0\nTrue\n>>> width * 2\n6",
            options={"hidden": True},
        ),
        Case(
            "messages",
            "level = 1",
            "level = 2",
            ">>> level\n1",
            options={"success_message": "Level reached.", "failure_message": "Count again."},
        ),
    ],
)

_PATCH = "from unittest.mock import Mock, patch"
MOCKS = Group(
    "mocks",
    given=["import random, time, warnings"],
    beside={"dialog.py": "def ask():\n    return input() + '?'\ndef tell():\n    return 'Why?!'\n"},
    cases=[
        Case(
            "patched_input",
            "def welcome():\n    return 'Hello, ' + input('Name: ')",
            "def welcome():\n    return 'Hello, '",
            function(
                "welcome",
                _PATCH,
                "with patch('builtins.input', return_value='Jo'):",
                "    assert welcome() == 'Hello, Jo'",
            ),
        ),
        Case(
            "patched_print",
            "def cheer():\n    print('Go')",
            "def cheer():\n    return 'Go'",
            function(
                "cheer",
                _PATCH,
                "with patch('builtins.print') as printed:",
                "    cheer()",
                "printed.assert_called_once_with('Go')",
            ),
        ),
        Case(
            "patched_random",
            "def toss():\n    return random.choice('HT')",
            "def toss():\n    return 'H'",
            function(
                "toss", _PATCH, "with patch('random.choice', min):", "    assert toss() == 'H'"
            )
            + "\n    with patch('random.choice', max):\n        assert toss() == 'T'",
        ),
        Case(
            "patched_open",
            "def first_line(path):\n    with open(path) as file:\n        return file.readline()",
            "def first_line(path):\n    return path",
            function(
                "first_line",
                "from unittest.mock import mock_open, patch",
                "with patch('__main__.open', mock_open(read_data='a\\nb')):",
                "    assert first_line('none.txt') == 'a\\n'",
            ),
        ),
        Case(
            "patched_helper",
            "def price():\n    return 1\ndef bill():\n    return 2 * price()",
            "def price():\n    return 1\ndef bill():\n    return 2",
            function(
                "bill", _PATCH, "with patch('__main__.price', lambda: 4):", "    assert bill() == 8"
            ),
        ),
        Case(
            "patched_clock",
            "def stamp():\n    return time.time()",
            "def stamp():\n    return 0",
            f">>> {_PATCH}\n>>> with patch('time.time', return_value=12):\n...     stamp()\n12",
        ),
        Case(
            "mock_as_argument",
            "def twice(action):\n    action()\n    action()",
            "def twice(action):\n    action()",
            function("twice", _PATCH, "spy = Mock()", "twice(spy)", "assert spy.call_count == 2"),
        ),
        Case(
            "input_in_a_doctest",
            "def age():\n    return int(input())",
            "def age():\n    return input()",
            f">>> {_PATCH}\n>>> with patch('builtins.input', side_effect=['9']):\n...     age()\n9",
        ),
        Case(
            "input_in_own_module",
            "from dialog import ask as prompt",
            "from dialog import tell as prompt",
            f">>> {_PATCH}\n>>> with patch('builtins.input', return_value='Why'):\n"
            "...     print(prompt())\nWhy?",
        ),
        Case(
            "builtins_assigned",
            "def echo():\n    return input()",
            "def echo():\n    return ''",
            ">>> import builtins\n>>> kept, builtins.input = builtins.input, lambda: 'x'\n"
            ">>> echo()\n'x'\n>>> builtins.input = kept",
        ),
        Case(
            "patched_stdout",
            "def banner():\n    print('==')",
            "def banner():\n    print('=')",
            function(
                "banner",
                f"import io\n{_PATCH}",
                "with patch('sys.stdout', new_callable=io.StringIO) as text:",
                "    banner()",
                "assert text.getvalue() == '==\\n'",
            ),
        ),
        Case(
            "caught_warning",
            "def old():\n    warnings.warn('old')",
            "def old():\n    print('old')",
            function(
                "old, warnings",
                "with warnings.catch_warnings(record=True) as seen:",
                "    warnings.simplefilter('always')",
                "    old()",
                "assert len(seen) == 1",
            ),
        ),
        Case(
            "forbidden_builtin",
            "def largest(xs):\n    return sorted(xs)[-1]",
            "def largest(xs):\n    return max(xs)",
            function(
                "largest",
                _PATCH,
                "with patch('builtins.max', side_effect=AssertionError):",
                "    found = largest([1, 2])",
                "assert found == 2",
            ),
        ),
    ],
)

# Under otter, what a test does to the notebook's objects stays done.
TRACES = Group(
    "traces",
    given=["import numpy as np"],
    cases=[
        Case(
            "next_case_sees_a_change",
            "stack = [1, 2]",
            "stack = [2, 2]",
            [">>> stack.pop()\n2", ">>> stack\n[1]"],
            wrong_earns=1,
        ),
        Case(
            "test_fills_a_list",
            "queue = []\ndef join(x):\n    queue.append(x)",
            "queue = []\ndef join(x):\n    pass",
            ">>> join(4)\n>>> queue\n[4]",
        ),
        Case("next_question_sees_it", "waiting = len(queue)", "waiting = 5", ">>> waiting\n1"),
        Case(
            "test_draws_a_number",
            "np.random.seed(0)\ndef draw():\n    return int(np.random.randint(100))",
            "np.random.seed(0)\ndef draw():\n    return 0",
            ">>> draw()\n44",
        ),
        Case("notebook_draws_the_next", "drawn = draw()", "drawn = 44", ">>> drawn\n47"),
        Case(
            "test_writes_a_file",
            "def keep(path):\n    with open(path, 'w') as file:\n        file.write('kept')",
            "def keep(path):\n    open(path, 'w').close()",
            function("keep", "keep('kept.txt')", "assert open('kept.txt').read() == 'kept'"),
        ),
        Case(
            "doctest_names_do_not_stay",
            "step = 1",
            "step = 2",
            [">>> step = step + 1\n>>> step\n2", ">>> step\n1"],
        ),
        Case("read_at_its_check", "stage = 1", "stage = 0", ">>> stage\n1"),
        Case("read_at_the_end", "stage = 2", "stage = 3", ">>> stage\n2", check=""),
    ],
)
