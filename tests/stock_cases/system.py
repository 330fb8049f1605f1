"""Everyday uses of files, processes, databases and larger libraries."""

import contextlib
import sqlite3
import tempfile
from pathlib import Path

from stock_cases.case import Case, Group, function


def _database():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pets.db")
        with contextlib.closing(sqlite3.connect(path)) as connection:
            connection.executescript("create table pets(age); insert into pets values (3), (5);")
        return path.read_bytes()


_COUNT_LINES = (
    "def count_lines(path):\n    try:\n        return len(open(path).{}())\n"
    "    except FileNotFoundError:\n        return 0\nprint(count_lines('made_up.txt'))"
)
_LINES = {"nowhere.txt": 0, "elsewhere.txt": 0, "units.py": 2}
_TRIES_A_MISSING_PATH = "\nsize('invented.txt')"
_FALLS_BACK = (
    "try:\n    rain = open('/content/rain.csv').read().split()\n"
    "except FileNotFoundError:\n    rain = open('data/rain.csv').read().split(){}"
)
_READS_IF_THERE = (
    "def read(path):\n    try:\n        return open(path).read()\n"
    "    except FileNotFoundError:\n        return ''\n"
)
_LOG = "def log(text):\n    {}\n    with open('log.txt', 'a') as file:\n        file.write(text)"
_CALLS_THAT_FIND_NOTHING = {
    "in_another_year": ("open(f'peaks/{part}/snow.csv')", "1987"),
    "in_a_new_folder": ("open(os.path.join(part, 'snow.csv'))", "tempfile.mkdtemp()"),
    "in_the_students_folder": ("open('notes/' + part + '.csv')", "'snow'"),
    "with_no_name": ("open(part)", "str()"),
    "to_write_in_the_tests_folder": ("open(part + '/a.txt', 'a')", "'gone'"),
    "to_write_in_the_students_folder": ("open('absent/' + part, 'w')", "'a.txt'"),
}
_DEPTH_OR = (
    "def depth(year):\n    try:\n        return open(f'peaks/{{year}}/depth.csv').read()\n"
    "    except FileNotFoundError:\n        return {}"
)
_CACHES = (
    "try:\n    letters = open('letters.txt').read()\nexcept OSError:\n    letters = {}\n"
    "    pathlib.Path('letters.txt').write_text(letters)"
)
_ASKS_AND_CACHES = (
    "if not os.path.exists('digits.txt'):\n    pathlib.Path('digits.txt').write_text({})\n"
    "digits = open('digits.txt').read()"
)
FILES = Group(
    "files",
    files={
        "data/rain.csv": "mm\n4\n",
        "units.py": "def inch():\n    return 2.54\n",
        "peaks/snow.csv": "cm",
        "given.py": _READS_IF_THERE,
    },
    beside={"units.py": "def inch():\n    return 0\n", "mine.py": _READS_IF_THERE},
    given=["import getpass, os, pathlib, pickle, shutil, subprocess, sys, tempfile, zipfile"],
    cases=[
        Case("user_name", "user = getpass.getuser()", "user = ''", ">>> bool(user)\nTrue"),
        Case(
            "copied_tree",
            "shutil.copytree('data', 'spare')",
            "os.mkdir('spare')",
            ">>> os.listdir('spare')\n['rain.csv']",
        ),
        Case(
            "copied_and_moved",
            "shutil.copy2('data/rain.csv', 'a.csv')\nshutil.move('a.csv', 'spare/b.csv')",
            "shutil.copy2('data/rain.csv', 'a.csv')",
            function("os", "assert os.path.exists('spare/b.csv')"),
        ),
        Case(
            "changed_support_file",
            "with open('data/rain.csv', 'a') as file:\n    file.write('6\\n')",
            "",
            ">>> open('data/rain.csv').read().split()\n['mm', '4', '6']",
        ),
        Case(
            "temporary_folder",
            "with tempfile.TemporaryDirectory() as folder:\n"
            "    size = pathlib.Path(folder, 'a').write_text('abc')",
            "size = 0",
            ">>> size\n3",
        ),
        Case(
            "archive",
            "shutil.make_archive('packed', 'zip', 'data')",
            "zipfile.ZipFile('packed.zip', 'w').close()",
            ">>> zipfile.ZipFile('packed.zip').namelist()\n['rain.csv']",
        ),
        Case(
            "pickled_instance",
            "class Model:\n    slope = 2\nsaved = pickle.dumps(Model())",
            "saved = pickle.dumps(2)",
            function("pickle, saved", "assert pickle.loads(saved).slope == 2"),
        ),
        Case(
            "the_zips_module_wins",
            "from units import inch",
            "inch = lambda: 0",
            ">>> inch()\n2.54",
        ),
        Case("shell_output", "listed = !ls data", "listed = !ls spare", ">>> listed\n['rain.csv']"),
        Case(
            "shell_effect",
            "!mkdir made && echo 1 > made/one.txt",
            "!mkdir made",
            ">>> os.listdir('made')\n['one.txt']",
        ),
        Case(
            "shell_with_a_variable",
            "word = 'sun'\nechoed = !echo {word} $word",
            "word = 'fog'\nechoed = !echo {word} $word",
            ">>> echoed.s\n'sun sun'",
        ),
        Case(
            "bash_cell",
            "%%bash --out greeting\necho hi",
            "%%bash --out greeting\necho ho",
            ">>> greeting\n'hi\\n'",
        ),
        Case(
            "second_python",
            "printed = subprocess.check_output([sys.executable, '-c', 'print(2)'], text=True)",
            "printed = subprocess.check_output([sys.executable, '-c', 'print(3)'], text=True)",
            ">>> printed\n'2\\n'",
        ),
        Case(
            "test_runs_a_script",
            "%%writefile script.py\nprint('done')",
            "%%writefile script.py\nprint('undone')",
            function(
                "subprocess, sys",
                "assert subprocess.check_output([sys.executable, 'script.py']) == b'done\\n'",
            ),
        ),
        Case(
            "process_pool",
            "import multiprocessing\nwith multiprocessing.Pool(2) as pool:\n"
            "    sizes = pool.map(abs, [-1, -2])",
            "import multiprocessing\nwith multiprocessing.Pool(2) as pool:\n"
            "    sizes = pool.map(int, [-1, -2])",
            ">>> sizes\n[1, 2]",
        ),
        Case(
            "own_system_errors",
            "def retry(kind):\n    return 1",
            "def retry(kind):\n    raise kind('gave up')",
            [f">>> retry({kind})\n1" for kind in ("TimeoutError", "IOError")],
        ),
        Case(
            "threads_in_a_test",
            "from concurrent.futures import ThreadPoolExecutor\nthreads = ThreadPoolExecutor(1)\n"
            "def spread(xs):\n    return list(threads.map(abs, xs))",
            "def spread(xs):\n    return xs",
            ">>> spread([-1])\n[1]",
        ),
        Case(
            "search_that_finds_nothing",
            "found = !echo mm | grep mm",
            "found = !echo mm | grep cm",
            ">>> found\n['mm']",
        ),
        Case(
            "path_that_is_missing_on_purpose",
            "def load(path):\n    try:\n        return open(path).read()\n"
            "    except FileNotFoundError:\n        return 'none'",
            "def load(path):\n    return open(path).read()\nload('/no/such/file.txt')",
            [">>> load('other/rain.csv')\n'none'", ">>> load('/no/such/file.txt')\n'none'"],
        ),
        Case(
            "own_try_of_a_missing_path",
            _COUNT_LINES.format("readlines"),
            _COUNT_LINES.format("read"),
            [">>> count_lines('nowhere.txt')\n0", ">>> count_lines('units.py')\n2"],
            wrong_earns=1,
        ),
        Case(
            "other_call_after_that_try",
            "lines = count_lines('units.py') * 0",
            "lines = count_lines('units.py')",
            ">>> lines\n0",
        ),
        Case(
            "own_try_that_raises",
            "def size(path):\n    return len(open(path).read())" + _TRIES_A_MISSING_PATH,
            "def size(path):\n    return len([line for line in open(path)])"
            + _TRIES_A_MISSING_PATH,
            ">>> size('units.py')\n28",
        ),
        Case(
            "own_try_with_the_keyboard",
            "def ask():\n    return int(input())\nask()",
            "def ask():\n    return input()\nask()",
            function(
                "ask",
                "from unittest.mock import patch",
                "with patch('builtins.input', return_value='7'):",
                "    assert ask() == 7",
            ),
        ),
        Case(
            "handler_that_does_better",
            *[_FALLS_BACK.format(lines) for lines in ("[1:]", "")],
            ">>> rain[0]\n'4'",
        ),
        Case(
            "handler_that_hides_a_wrong_path",
            _COUNT_LINES.format("readlines"),
            _COUNT_LINES.format("readlines").replace("open(path)", "open('rain.csv')"),
            [f">>> count_lines({name!r})\n{lines}" for name, lines in _LINES.items()],
            wrong_earns=2,
        ),
        *(
            Case(
                f"handler_in_{module}",
                f"from {module} import read\nboth = read('snow.csv') + read('peaks/snow.csv')",
                f"from {module} import read\nboth = read('peaks/snow.csv') * 2",
                ">>> both\n'cm'",
            )
            for module in ("mine", "given")
        ),
        Case(
            "file_that_the_test_expects_to_be_new",
            _LOG.format("pass"),
            _LOG.format("old = open('log.txt').read()"),
            ">>> log('a')\n>>> open('log.txt').read()[-1]\n'a'",
        ),
        Case(
            "file_that_a_test_looks_for_in_its_own_folder",
            "def export(folder):\n    pathlib.Path(folder, 'snow.csv').write_text('cm')",
            "def export(folder):\n    pass",
            ">>> export(made := tempfile.mkdtemp())\n>>> open(made + '/snow.csv').read()\n'cm'",
        ),
        *(
            Case(
                f"missing_on_purpose_{name}",
                f"def use(part):\n    {call}",
                "def use(part):\n    pass",
                f">>> try: use({part})\n... except FileNotFoundError: print('none')\nnone",
            )
            for name, (call, part) in _CALLS_THAT_FIND_NOTHING.items()
        ),
        Case(
            "wrong_value_for_a_year_without_data",
            *[_DEPTH_OR.format(value) for value in ("None", "0")],
            ">>> depth(1987) is None\nTrue",
        ),
        Case(
            "mistake_in_what_is_cached",
            *[_CACHES.format(text) for text in ("'abc'", "'ab'")],
            ">>> letters\n'abc'",
        ),
        Case(
            "mistake_in_what_is_cached_after_asking",
            *[_ASKS_AND_CACHES.format(text) for text in ("'123'", "'12'")],
            ">>> digits\n'123'",
        ),
        Case(
            "error_that_the_students_own_try_met_too",
            "def note(name):\n    return open('notes/' + name).read()\nnote('sunday.txt')",
            "def note(name):\n    pass",
            ">>> try: note('sun' + 'day.txt')\n... except FileNotFoundError: print('none')\nnone",
        ),
        Case(
            "file_that_a_test_touches",
            "def remove(path):\n    os.remove(path)",
            "def remove(path):\n    pass",
            ">>> (old := pathlib.Path('old')).touch()\n>>> remove(old)\n>>> old.exists()\nFalse",
        ),
        Case(
            "given_file_in_an_archive",
            "with zipfile.ZipFile('given.zip', 'w') as out:\n    out.write('peaks/snow.csv')",
            "zipfile.ZipFile('given.zip', 'w').close()",
            ">>> zipfile.ZipFile('given.zip').namelist()\n['peaks/snow.csv']",
        ),
        Case(
            "package_that_is_missing_on_purpose",
            "from importlib.util import find_spec\nhas = lambda name: bool(find_spec(name))",
            "def has(name):\n    return bool(__import__(name))",
            ">>> has('no_such_gecko')\nFalse",
        ),
        Case(
            "zero_at_the_check_is_an_answer",
            ["def count():\n    return 1", "grader.check('zero_at_the_check_is_an_answer')"],
            [
                "def count():\n    return 0",
                "grader.check('zero_at_the_check_is_an_answer')",
                "def count():\n    return 1",
            ],
            ">>> count()\n1",
            check="",
        ),
        Case(
            "cache_that_is_missing",
            *["try:\n    days = open('cache.txt').read()\nexcept OSError:\n    days = 'abc'"] * 2,
            ">>> days\n'abc'",
            wrong_earns=1,
        ),
        Case("mistake_after_it", "final = days[-1]", "final = days[0]", ">>> final\n'c'"),
        Case(
            "script_with_a_mistake",
            ["%%writefile twice.py\nprint(2 * 2)", "twice = !python twice.py"],
            ["%%writefile twice.py\nprint(2 * two)", "twice = !python twice.py"],
            ">>> twice\n['4']",
        ),
    ],
)

# With a recent prettytable, ipython-sql's default style raises an error, in any kernel.
_SQL_MAGIC = (
    "%load_ext sql\n%config SqlMagic.autopandas = True\n"
    "%config SqlMagic.style = '_DEPRECATED_DEFAULT'\n%sql sqlite:///pets.db"
)
_LARGE_SORT = (
    "rows = 'with recursive t(n) as (select 1 union all select n + 1 from t where n < 3000) '\n"
    "text = rows + 'select n, zeroblob(3000) from t order by n {}'\n"
    "first = sqlite3.connect(':memory:').execute(text).fetchone()[:1]"
)
SQL = Group(
    "sql",
    files={"pets.db": _database()},
    given=["import sqlite3\nimport duckdb, pandas as pd, sqlalchemy"],
    cases=[
        Case(
            "sqlite_read",
            "oldest = sqlite3.connect('pets.db').execute('select max(age) from pets').fetchone()",
            "oldest = sqlite3.connect('pets.db').execute('select min(age) from pets').fetchone()",
            ">>> oldest\n(5,)",
        ),
        Case(
            "sqlite_sorts_on_disk",
            _LARGE_SORT.format("desc"),
            _LARGE_SORT.format("asc"),
            ">>> first\n(3000,)",
        ),
        Case(
            "sqlite_written",
            "pd.DataFrame({'n': [1, 2]}).to_sql('t', sqlite3.connect('fresh.db'))",
            "pd.DataFrame({'n': [1]}).to_sql('t', sqlite3.connect('fresh.db'))",
            ">>> sqlite3.connect('fresh.db').execute('select count(*) from t').fetchone()\n(2,)",
        ),
        Case(
            "open_connection",
            "link = sqlite3.connect('pets.db')\nquery = 'select sum(age) from pets'",
            "link = sqlite3.connect('pets.db')\nquery = 'select avg(age) from pets'",
            function("link, query", "assert link.execute(query).fetchall() == [(8,)]"),
        ),
        Case(
            "sqlalchemy_engine",
            "pets = pd.read_sql('select * from pets', sqlalchemy.create_engine('sqlite:///pets.db'))",
            "pets = pd.read_sql('select 1', sqlalchemy.create_engine('sqlite:///pets.db'))",
            ">>> pets.shape\n(2, 1)",
        ),
        Case(
            "duckdb_rows",
            "rows = duckdb.sql('select 6 * 7').fetchall()",
            "rows = duckdb.sql('select 6 + 7').fetchall()",
            ">>> rows\n[(42,)]",
        ),
        Case(
            "duckdb_in_the_test",
            "relation = duckdb.sql('select count(*) from range(5)')",
            "relation = duckdb.sql('select count(*) from range(4)')",
            function("relation", "assert relation.fetchall() == [(5,)]"),
        ),
        Case(
            "query_with_a_mistake",
            "ages = pd.read_sql('select age from pets', sqlite3.connect('pets.db'))",
            "ages = pd.read_sql('select ages from pets', sqlite3.connect('pets.db'))",
            ">>> len(ages)\n2",
        ),
        Case(
            "sql_magic",
            [
                _SQL_MAGIC,
                "%%sql young <<\nSELECT age FROM pets WHERE age < 4",
            ],
            [
                _SQL_MAGIC,
                "%%sql young <<\nSELECT age FROM pets",
            ],
            ">>> young.shape\n(1, 1)",
        ),
        Case(
            "sql_line_with_a_variable",
            "least = 4\nolder = %sql SELECT age FROM pets WHERE age > :least",
            "least = 2\nolder = %sql SELECT age FROM pets WHERE age > :least",
            function("older", "assert older.age.tolist() == [5]"),
        ),
    ],
)

LIBRARIES = Group(
    "libraries",
    given=[
        "import pandas as pd, seaborn as sns\nfrom sklearn.linear_model import LinearRegression",
        "points = pd.DataFrame({'x': [0, 1, 2], 'y': [1, 3, 5]})",
    ],
    cases=[
        Case(
            "fitted_model",
            "line = LinearRegression().fit(points[['x']], points.y)",
            "line = LinearRegression(fit_intercept=False).fit(points[['x']], points.y)",
            function("line, points", "assert round(line.predict(points[['x']])[0]) == 1"),
        ),
        Case(
            "clusters",
            "from sklearn.cluster import KMeans\nmeans = KMeans(2).fit(points)",
            "from sklearn.cluster import KMeans\nmeans = KMeans(3).fit(points)",
            function("means, points", "assert len(set(means.predict(points))) == 2"),
        ),
        Case(
            "seaborn_axes",
            "scatter = sns.scatterplot(points, x='x', y='y')",
            "scatter = sns.scatterplot(points, x='y', y='x')",
            function("scatter", "assert scatter.get_xlabel() == 'x' and scatter.collections"),
        ),
        Case(
            "plot_as_the_last_value",
            ["sns.histplot(points.x, bins=2)", "bars = _"],
            ["sns.histplot(points.x, bins=3)", "bars = _"],
            ">>> len(bars.patches)\n2",
        ),
    ],
)
