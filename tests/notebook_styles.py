"""Ways in which students write notebooks. Each style is a list of cells that set `value`."""

# These read an earlier cell's result, which turns off the skipping of closing plots.
WITH_RESULTS = {
    "underscore": ["scores.num_rows * 2", "value = _"],
    "two underscores": ["'first'", "'second'", "value = __"],
    "three underscores": ["1", "2", "3", "value = ___"],
    "Out": ["np.arange(4)", "value = Out[len(In) - 2]"],
    "the keys of Out": ["5", "", "6;", "None", "7", "value = sorted(Out)[-2:]"],
    "a numbered result": ["41 + 1", "value = globals()[f'_{max(Out)}']"],
    "a semicolon": ["'kept'", "'dropped';  # quietly", "value = _"],
    "a histogram's counts": ["plt.hist(scores[0], bins=4)", "value = _[0]"],
    "a plot's lines": ["plt.plot([1, 2], [3, 5])", "value = _[0].get_ydata()"],
    "limits": ["plt.plot([0, 8])\nplt.ylim()", "value = _"],
    "after a check": ["'before'", "grader.check('q01')", "value = __"],
    "a timed result": ["%%time\n6 * 7", "value = _"],
    "a captured result": ["'shown'", "%%capture\n'captured'", "value = _"],
    "In": ["marker = 1", "value = In[-2]"],
}

# These notice the shell's history or hooks, which a notebook without any of them goes without.
WITH_HISTORY = {
    "In": ["marker = 1", "value = In[-2]"],
    "the last input": ["marker = 2", "value = _i"],
    "a namespace": ["3", "value = '_i1' in globals()"],
    "a hook": [
        "value = []\nget_ipython().events.register('pre_run_cell', lambda _: value.append(4))",
        "pass",
    ],
    "a magic": ["marker = 5", "%%capture seen\n%history", "value = 'marker' in seen.stdout"],
    "a class that shows itself": [
        "value = []\nclass Shown:\n    def _repr_html_(self):\n        value.append(6)",
        "Shown()",
    ],
    # It does not notice, as long as a cell's result is kept.
    "a result's life": [
        "import weakref\nkept = [np.ones(2)]\nwatch = weakref.ref(kept[0])",
        "kept.pop()",
        "value = watch() is not None",
    ],
    # Nor is a cell compiled ahead if the cells above it decide whether it compiles.
    "a warning that is made an error": [
        "import warnings\nwarnings.simplefilter('error')\nvalue = 'refused'",
        "value = 7 is 7",
    ],
}

STYLES = {
    "a lone function": [
        "# A note\n\ndef lone(x):\n    'Its text.'\n# another\n\n    return x + 1  # one more\n",
        "value = lone(1), lone.__doc__, lone.__code__.co_firstlineno",
    ],
    "a lone function that fails": ["value = 'kept'", "def value(x=1 / 0):\n    pass"],
    "postponed annotations": [
        "from __future__ import annotations",
        "def typed(x: Nowhere) -> Nowhere[int]:\n    return x + 1\nvalue = typed(1)",
    ],
    "a map": [
        "from datascience import Map, Marker\npin = Marker(37.9, -122.3, color='#ff0000')",
        "value = 'leaflet' in Map([pin], clustered_marker=True).as_html()",
    ],
    "a minimum": [
        "from datascience import minimize\nvalue = round(minimize(lambda x: (x - 2) ** 2))"
    ],
    "a pivot": ["value = str(scores.with_column('a', scores[0] > 5).pivot('a', 'Class'))"],
    "a dataclass": [
        "from dataclasses import dataclass\n@dataclass\nclass Rule:\n    cut: int = 3",
        "value = repr(Rule())",
    ],
    "an enum": ["import enum\nKind = enum.Enum('Kind', 'benign malignant')\nvalue = Kind(2).name"],
    "a named tuple": ["import collections\nvalue = collections.namedtuple('P', 'x y')(1, 2).y"],
    "pickling a class": [
        "import pickle\nclass Box:\n    n = 4",
        "value = pickle.loads(pickle.dumps(Box())).n",
    ],
    "a main guard": ["value = 0\nif __name__ == '__main__':\n    value = 1"],
    "a global": [
        "count = 0\ndef bump():\n    global count\n    count += 1",
        "bump()\nvalue = count",
    ],
    "a closure": ["def adder(n):\n    return lambda x: x + n\nvalue = adder(2)(3)"],
    "late binding": ["def scaled():\n    return factor * 2", "factor = 4\nvalue = scaled()"],
    "a walrus": ["value = [last := n for n in range(3)], last"],
    "a match": ["match [1, 2]:\n    case [a, b]:\n        value = a + b"],
    "a generator across cells": [
        "stream = (n * n for n in range(5))\nnext(stream)",
        "value = [*stream]",
    ],
    "a leftover loop variable": ["for position in range(7):\n    pass", "value = position"],
    "a deleted name": ["gone = 1\ndel gone", "value = 'gone' in globals()"],
    "a shadowed built-in": ["max = 3", "del max\nvalue = max(1, 2)"],
    "deep recursion": ["def depth(n):\n    return n and 1 + depth(n - 1)\nvalue = depth(800)"],
    "a cached function": [
        "import functools\n@functools.cache\ndef fib(n):\n"
        "    return n if n < 2 else fib(n - 1) + fib(n - 2)\nvalue = fib(50)"
    ],
    "an error halfway": ["value = 1\n1 / 0\nvalue = 2"],
    "a syntax error": ["value = 1", "value = 2\nvalue = (3"],
    "a failed assertion": ["value = 'before'\nassert scores.num_rows == 0, 'empty?'\nvalue = 0"],
    "a caught error": [
        "try:\n    scores['no']\nexcept ValueError as e:\n    value = type(e).__name__"
    ],
    "a caught import": ["try:\n    import absent\nexcept ImportError as e:\n    value = e.name"],
    "a caught file": ["try:\n    open('absent.txt')\nexcept OSError as e:\n    value = e.errno"],
    "a folder made twice": [
        "import os\nos.mkdir('twice')\nvalue = 1\nos.mkdir('twice')\nvalue = 2"
    ],
    "a stray return": ["value = 1\nreturn value"],
    "an indented cell": ["    value = 8\n    value += 1"],
    "pasted prompts": [">>> value = 3\n>>> value += 1"],
    "semicolons": ["a = 1; b = 2; value = a + b;"],
    "continued lines": ["value = 1 + \\\n    2"],
    "Windows line ends": ["value = 1\r\nif value:\r\n    value = 2\r\n"],
    "tabs": ["for n in range(3):\n\tvalue = n"],
    "other alphabets": ["μ = 2; σ = 3\nvalue = f'{μ}±{σ}'"],
    "a docstring alone": ['"""Notes.\n%not a magic\n!nor this\n"""\nvalue = 1'],
    "a percent on its own line": ["value = (7\n% 4)"],
    "a timed line": ["%time value = sum(range(10))"],
    "a timed cell": ["%%time\nvalue = sum(range(11))"],
    "captured output": ["%%capture kept\nprint('hello')", "value = kept.stdout"],
    "redirected output": [
        "import contextlib, io\nwith contextlib.redirect_stdout(io.StringIO()) as text:\n"
        "    print(scores.take(0))\nvalue = text.getvalue()"
    ],
    "a written module": [
        "%%writefile helper.py\ndef triple(x):\n    return 3 * x",
        "import importlib\nimportlib.invalidate_caches()\nimport helper\nvalue = helper.triple(2)",
    ],
    "a script that is run": ["%%writefile script.py\nvalue = 12", "%run script.py"],
    "an environment variable": ["%env LEVEL=3", "import os\nvalue = os.environ['LEVEL']"],
    "a bare magic": ["value = 1", "pwd"],
    "help": ["value = 2", "len?"],
    "get_ipython": ["value = get_ipython() is not None"],
    "exec": ["exec('value = 5')"],
    "source code": [
        "import inspect\ndef shown():\n    return 1",
        "value = inspect.getsource(shown)",
    ],
    "await": ["import asyncio\nvalue = await asyncio.sleep(0, 'late')"],
    "a task": [
        "import asyncio\ntask = asyncio.create_task(asyncio.sleep(0, 3))\nvalue = await task"
    ],
    "a thread pool": [
        "from concurrent.futures import ThreadPoolExecutor as T\nvalue = [*T(2).map(abs, [-1, 2])]"
    ],
    "a seed in an earlier cell": [
        "np.random.seed(4)",
        "scores.sample(3)",
        "value = np.random.rand()",
    ],
    "Python's random": ["import random\nrandom.seed(1)", "value = random.sample(range(9), 3)"],
    "a shuffled table": ["np.random.seed(2)\nvalue = scores.sample(with_replacement=False)[0][:4]"],
    "a table changed in place": [
        "copy = scores.copy()\ncopy.relabel('Class', 'Kind')",
        "value = copy.labels",
    ],
    "a printed array": ["value = str(np.array([0.5, 1 / 3])), repr(np.float64(2))"],
    "a wide frame": [
        "import pandas as pd\n"
        "value = len(str(pd.DataFrame({f'column {n}': [n] for n in range(12)})))"
    ],
    "a query": ["cut = 50\nvalue = len(scores.to_df().query('Memory > @cut'))"],
    "a division by zero in numpy": ["value = np.array([1.0]) / 0"],
    "a round trip through a file": [
        "scores.take(range(3)).to_csv('part.csv')",
        "value = Table.read_table('part.csv')[0]",
    ],
    "a saved array": ["np.save('saved', np.eye(2))\nvalue = np.load('saved.npy')"],
    "a temporary file": [
        "import tempfile\nwith tempfile.TemporaryFile('w+') as f:\n    value = f.write('abc')"
    ],
    "a display that counts": [
        "class Seen:\n    n = 0\n    def __repr__(self):\n        Seen.n += 1\n"
        "        return ''\nSeen()",
        "display(Seen())\nvalue = Seen.n",
    ],
    "a widget": [
        "from ipywidgets import interact\ncalls = []\ninteract(lambda x: calls.append(x), x=3);",
        "value = calls[:1]",
    ],
    "a kept histogram": ["value, edges, bars = plt.hist(scores[0], bins=3)\nplt.title('Memory')"],
    "a kept figure": [
        "figure, axes = plt.subplots()\nplt.plot([1, 2])\nplt.xlabel('Day')",
        "value = axes.get_xlabel(), len(axes.lines)",
    ],
    "figures closed between cells": ["plt.plot([1])\nmade = 1", "value = plt.get_fignums()"],
    "a plot that draws numbers": [
        "np.random.seed(0)\nplt.plot(np.random.rand(3))\nplt.plot(np.random.rand(2))",
        "value = np.random.rand()",
    ],
    "a plot of an iterator": [
        "items = iter('abc')\nplt.plot([1])\nplt.legend(items)",
        "value = list(items)",
    ],
    "a failed plot above a change": [
        "names = ['a', 'b']\nplt.plot([1, 2], [1])\nplt.title(names.pop())",
        "value = names",
    ],
    "limits read in a title": [
        "seen = []\nplt.plot([0, 50])\nplt.title(seen.append(plt.gca().get_ylim()))",
        "value = seen",
    ],
    "seaborn's and pandas' plots": [
        "import seaborn as sns\nframe = scores.to_df()\nnp.random.seed(0)\nsns.histplot(frame)",
        "sns.regplot(x=[1, 2, 4], y=[1, 3, 2], x_jitter=0.1, ci=None)",
        "sns.catplot(x=[1, 1, 2], y=[1, 3, 2])",
        "frame.plot()\nframe.plot.line()\nframe.hist()",
        "value = np.random.rand(), list(frame.columns), frame.shape",
    ],
    "a plot on kept axes": [
        "import seaborn as sns\nfrom matplotlib.figure import Figure\naxes = Figure().subplots()",
        "sns.lineplot(x=[1, 2], y=[3, 4], ax=axes)",
        "value = len(axes.lines)",
    ],
    "a table that is read twice": [
        "first = Table.read_table('two-back.csv')\nfirst.column(0)[:] = 0\nfirst.relabel(0, 'a')",
        "value = Table.read_table('two-back.csv')",
    ],
    "a table's file that was changed": [
        "text = open('two-back.csv').read()",
        "open('two-back.csv', 'w').write(text.replace('1', '2'))",
        "value = Table.read_table('two-back.csv')\nopen('two-back.csv', 'w').write(text)",
    ],
    "a table's plots": ["value = scores.labels\nscores.hist('Memory')\nscores.scatter(0, 1)"],
    "a course plot that calls a counter": [
        "calls = []\ndef counted(x):\n    calls.append(x)\n    return x\n"
        "plots.curve(counted, np.ones(2))",
        "value = len(calls)",
    ],
    "a course plot that calls a changer": [
        "def doubled(x):\n    x *= 2\n    return x\nrow = np.ones(2)\nplots.curve(doubled, row)",
        "value = row",
    ],
    "a course plot that calls a sampler": [
        "np.random.seed(3)\nplots.curve(lambda x: x + np.random.rand(), np.ones(2))",
        "value = np.random.rand()",
    ],
}
