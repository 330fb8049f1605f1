"""What the grader lacks or forbids is never the student's loss, and review stays rare."""

import sys

import pytest

from grading_support import lost, question
from linclass.executor import needs
from support import with_cell

READ = 'Table.read_table("two-back.csv")'
MEAN = 'mean_memory = np.mean(scores.column("Memory"))'
MEDIAN = 'mean_memory = np.median(scores.column("Memory"))'
FETCH = "urllib.request.urlopen('http://127.0.0.1:9/other.csv')"
ABSENT = needs.package("absent")


def in_a_loop(line):
    return (
        "import os, subprocess, urllib.request\nimport matplotlib.pyplot as plt\ntotal = 0\n"
        f"for n, value in enumerate(scores.column('Memory')):\n    if n % 15 == 0: {line}\n"
        "    total += value\nmean_memory = total / 30"
    )


def rule_with(line):
    return f"def above(values, threshold):\n    {line}\n    return values > threshold"


# Each takes the place of the answer to one question, and is right.
WE_CAN_RUN = {
    "nested quotes": ("q02", MEAN + '\nprint(f"{scores.column("Memory").mean():.2f}")'),
    "a value from nested quotes": (
        "q02",
        'mean_memory = float(f"{scores.column("Memory").mean():.{"12"}f}")\n'
        'assert f"{"a"!r:>4}{{}}" f"{"\\n".join("bc") = }" == " \'a\'{}\\"\\\\n\\".join(\\"bc\\") = \'b\\\\nc\'"',  # noqa: E501
    ),
    "type parameters": ("q04", "type V = list\ndef above[T](v: T, t) -> T:\n    return v > t"),
    "one import of two": (
        "q01",
        "import absent as sns, pandas as pd\nscores = Table.from_df(pd.read_csv('two-back.csv'))",
    ),
    "one name of two": ("q02", "from numpy import absent, mean\nmean_memory = mean(scores[0])"),
    "a missing submodule": ("q02", "import numpy.absent\nmean_memory = numpy.mean(scores[0])"),
    "a star import": ("q02", f"from absent import *\nset_theme()\n{MEAN}"),
    "an import in a function": ("q04", rule_with("import seaborn as sns; sns.histplot(values)")),
    "a fallback import": (
        "q02",
        "try:\n    from absent import mean\nexcept ImportError:\n    from numpy import mean\n"
        "mean_memory = mean(scores[0])",
    ),
    "a missing decorator": ("q04", "from absent import jit\n@jit\n" + rule_with("pass")),
    "an upload": (
        "q01",
        "import io\nfrom google.colab import files\nuploaded = files.upload()\n"
        "scores = Table.read_table(io.BytesIO(uploaded['two-back (1).csv']))",
    ),
    "an upload by name": (
        "q01",
        "import google.colab.files as f\nscores = Table.read_table(next(iter(f.upload())))",
    ),
    "asking for Colab": (
        "q01",
        "try:\n    import google.colab\n    1 / 0\nexcept ImportError:\n    scores = " + READ,
    ),
    "a plain open": ("q01", "scores = Table.read_table(open('/Users/al/two-back.csv'))"),
    "a second copy": ("q01", "scores = Table.read_table('two-back (1).csv')"),
    "Jupyter's copy": ("q01", "scores = Table.read_table('/content/two-back-Copy1.csv')"),
    "copied onto itself": (
        "q01",
        f"import shutil\nshutil.copy('/content/two-back.csv', 'two-back.csv')\nscores = {READ}",
    ),
    "a copied tree": (
        "q01",
        "import os, shutil\nos.mkdir('a')\nshutil.copy2('two-back.csv', 'a/b.csv')\n"
        "shutil.copytree('a', 'c')\nshutil.move('c', 'd')\nscores = Table.read_table('d/b.csv')",
    ),
    "a file in /tmp": (
        "q01",
        f"{READ}.to_csv('/tmp/a.csv')\nscores = Table.read_table('/tmp/a.csv')",
    ),
    "a new folder": ("q01", f"{READ}.to_csv('out/a.csv')\nscores = Table.read_table('out/a.csv')"),
    "SQLite": (
        "q01",
        f"import sqlite3, pandas as pd\n{READ}.to_df().to_sql('t', sqlite3.connect('a.db'), index=False)\n"  # noqa: E501
        "scores = Table.from_df(pd.read_sql('select * from t', sqlite3.connect('/home/sam/a.db')))",
    ),
    "SQLite's log": (
        "q02",
        "import sqlite3\nwith sqlite3.connect('a.db') as db:\n"
        "    db.executescript('pragma journal_mode=wal; create table t(n)')\n"
        "    db.executemany('insert into t values (?)', [[float(n)] for n in scores[0]])\n"
        "mean_memory, = db.execute('select avg(n) from t').fetchone()",
    ),
    "a user name": (
        "q02",
        "import getpass, os, platform, pwd\nnames = getpass.getuser(), os.getlogin(), os.environ['USER']\n"  # noqa: E501
        "about = pwd.getpwuid(os.getuid()).pw_name + platform.platform()\n"
        "mean_memory = np.mean(scores[0]) * all(names) * bool(about)",
    ),
    "a pool": (
        "q02",
        "from multiprocessing import Pool\nwith Pool(4) as pool:\n"
        "    mean_memory = sum(pool.map(float, scores[0])) / 30",
    ),
    "an executor": (
        "q02",
        "from concurrent.futures import ProcessPoolExecutor as E\nwith E(max_workers=2) as pool:\n"
        "    mean_memory = sum(pool.map(float, scores[0])) / 30",
    ),
    "savefig in a loop": ("q02", in_a_loop("plt.savefig(f'figures/{n}.png')")),
    "input in a loop": ("q02", in_a_loop("print('Hello ' + input())")),
    "a number typed in a loop": ("q02", in_a_loop("age = int(input())")),
    "a choice typed in a loop": (
        "q02",
        in_a_loop("pass\n    if input() == 'q':\n        print('Bye')"),
    ),
    "seaborn in a loop": ("q02", "import seaborn as sns\n" + in_a_loop("sns.histplot([value])")),
    "a process in a loop": ("q02", in_a_loop("subprocess.run(['ls'])")),
    "a download in a loop": ("q02", in_a_loop(FETCH + ".read()")),
    "a missing file in a loop": ("q02", in_a_loop("notes = open('notes.txt').read()")),
    "a variable in a loop": ("q02", in_a_loop("key = os.environ['API_KEY']")),
    "a process beside the answer": (
        "q02",
        "import subprocess\nmean_memory, listing = np.mean(scores[0]), subprocess.run(['ls'])",
    ),
    "a process in a tested function": ("q04", rule_with("__import__('subprocess').run(['ls'])")),
    "a missing program": ("q02", f"scores.to_df().to_clipboard()\n{MEAN}"),
    "a plot saved by a missing package": (
        "q02",
        f"import plotly.graph_objects as go\ngo.Figure().write_image('a.png')\n{MEAN}",
    ),
    "a method of numpy 1": ("q02", f"spread = scores[0].ptp()\n{MEAN}"),
    "a method of pandas 1": ("q02", f"frame = scores.to_df()\nframe.append(frame)\n{MEAN}"),
    "Windows' encoding": ("q01", "scores = Table.read_table('two-back.csv', encoding='ansi')"),
    "an annotation that only 3.14 takes": ("q04", "def above(v: Nowhere, t):\n    return v > t"),
    "a script that is run": (
        "q02",
        "open('s.py', 'w').write('n = 1')\n%run s.py\nimport absent\n"
        + MEAN
        + "\nplots.spread([n])",
    ),
    "an optional package": ("q02", f"scores.to_df().to_stata; scores.to_df().to_orc('a')\n{MEAN}"),
}

# These may be right, and we cannot tell.
WE_CANNOT = {
    "a missing package": ("q01", f"from absent import same\nscores = same({READ})", ABSENT),
    "its name for pip": ("q02", "import cv2\nmean_memory = cv2.mean(scores[0])[0]", None),
    "through a library": ("q02", "import absent\nmean_memory = np.mean(absent.a())", ABSENT),
    "through text": ("q02", "import absent\nmean_memory = len(str(absent.a()))", ABSENT),
    "through a branch": (
        "q02",
        "import absent\nmean_memory = 0\nif absent.a is None:\n    mean_memory = 1",
        ABSENT,
    ),
    "changed in place": (
        "q02",
        "import absent\nrow = [0]\nabsent.fill(row)\nmean_memory = row[0]",
        ABSENT,
    ),
    "changed by a function": (
        "q02",
        "import absent\nrow = [0]\ndef fill():\n    row.append(len(str(absent.a)))\nfill()\n"
        "mean_memory = row[-1]",
        ABSENT,
    ),
    "within a magic": ("q02", "import absent\n%time mean_memory = len(str(absent.a))", ABSENT),
    "in a tested function": ("q04", "import absent\nabove = lambda v, t: absent.gt(v, t)", ABSENT),
    "caught in a function": (
        "q04",
        "def above(v, t):\n    try:\n        import absent\n    except ImportError:\n"
        "        return v * 0\n    return absent.gt(v, t)",
        ABSENT,
    ),
    **{
        f"a file that was tried {where}": (
            "q04",
            f"{head}\n    try:\n        return float(open('shift.txt').read())\n"
            f"    except OSError:\n        return 99\n{use}",
            needs.file("shift.txt"),
        )
        for where, head, use in [
            ("and is tried again", "def shift():", "shift()\n" + rule_with("threshold += shift()")),
            ("for a value", "def shift():", "by = shift()\n" + rule_with("threshold += by")),
            (
                "for a cache",
                "import functools\n@functools.cache\ndef shift():",
                "shift()\n" + rule_with("threshold += shift()"),
            ),
            (
                "for a default",
                "def shift():",
                "def above(v, t, by=[]):\n    by += [] if by else [shift()]\n"
                "    return v > t + by[0]\nabove(1, 1)",
            ),
            (
                "for a closure",
                "def shift():",
                "def make():\n    by = []\n    def rule(v, t):\n"
                "        by.extend([] if by else [shift()])\n        return v > t + by[0]\n"
                "    return rule\nabove = make()\nabove(1, 1)",
            ),
            (
                "for an argument",
                "def shift():",
                "def fill(row):\n    row.append(shift())\nshift()\nby = []\nfill(by)\n"
                + rule_with("threshold += by[0]"),
            ),
            (
                "and is then made",
                "def shift():",
                "    finally:\n        open('shift.txt', 'w').write('99')\nshift()\n"
                + rule_with("threshold += shift()"),
            ),
            (
                "for a global",
                "def shift():",
                "def load():\n    global by\n    by = shift()\nload()\n"
                + rule_with("threshold += by"),
            ),
        ]
    },
    **{
        f"through a file {how}": (
            "q02",
            f"{writes}\nmean_memory = len(open('copy.txt').read())",
            needs.file("mine.txt"),
        )
        for how, writes in {
            "in one line": "open('copy.txt', 'w').write(open('mine.txt').read())",
            "in a block": "text = open('mine.txt').read()\n"
            "with open('copy.txt', 'w') as out:\n    out.write(str(text))",
        }.items()
    },
    "a library's engine": (
        "q01",
        f"import pandas as pd\n{READ}.to_df().to_parquet('a')\n"
        "scores = Table.from_df(pd.read_parquet('a'))",
        needs.package("pyarrow"),
    ),
    "a caught import": (
        "q02",
        f"try:\n    import absent\nexcept ImportError:\n    pass\nabsent.set_up()\n{MEAN}",
        ABSENT,
    ),
    "a star import": ("q02", "from absent import *\nmean_memory = mean_of(scores)", ABSENT),
    "a typed answer": ("q02", "mean_memory = float(input())", needs.KEYBOARD),
    "asking for ever": (
        "q02",
        "while True:\n    try:\n        mean_memory = float(input())\n        break\n"
        "    except Exception:\n        pass",
        needs.KEYBOARD,
    ),
    "a download": (
        "q01",
        f"import urllib.request\nscores = Table.read_table({FETCH})",
        needs.NETWORK,
    ),
    "a denial that is caught": (
        "q02",
        f"import urllib.request\ntry:\n    {FETCH}\n    {MEAN}\nexcept Exception:\n    mean_memory = 0",  # noqa: E501
        needs.NETWORK,
    ),
    "a denial under another name": (
        "q02",
        "import subprocess\ntry:\n    mean_memory = subprocess.call(['ls'])\nexcept OSError:\n"
        "    pass\nif 'mean_memory' not in dir():\n    raise RuntimeError('no tools')",
        needs.PROCESS,
    ),
    "a denial raised anew": (
        "q02",
        "import os\ntry:\n    os.listdir('/home')\nexcept OSError:\n"
        f"    raise RuntimeError('Mount the drive first')\n{MEAN}",
        needs.OUTSIDE,
    ),
    "a denial in C": (
        "q02",
        "import ctypes\ndef tool():\n"
        "    return 1 / (ctypes.CDLL(None).open(b'/etc/passwd', 0) + 1)\n"
        "mean_memory = tool()",
        needs.SYSTEM,
    ),
    "a command's output": ("q02", "lines = !wc -l two-back.csv\nmean_memory = len(lines)", None),
    "a file that a command changes": (
        "q01",
        f"!sed -i s/Memory/M/ two-back.csv\nscores = {READ}.relabeled('M', 'Memory')",
        needs.PROCESS,
    ),
    "a file of their own": ("q01", "scores = Table.read_table('mine.csv')", needs.file("mine.csv")),
    "a search of their drive": (
        "q01",
        "import glob\nscores = Table.read_table(glob.glob('/content/*.csv')[0])",
        needs.OUTSIDE,
    ),
    "asking for their file": (
        "q02",
        f"import os\nassert os.path.exists('/content/drive')\n{MEAN}",
        needs.OUTSIDE,
    ),
    "a search of a folder": (
        "q01",
        "import pathlib\nscores = Table.read_table(next(pathlib.Path('data').rglob('*.csv')))",
        needs.OUTSIDE,
    ),
    "a branch for Colab": (
        "q01",
        f"import sys\nif 'google.colab' in sys.modules:\n    scores = {READ}",
        needs.PLATFORM,
    ),
    "asking for a package": (
        "q02",
        f"import importlib.util\nif importlib.util.find_spec('absent'):\n    {MEAN}",
        ABSENT,
    ),
    "a missing script": ("q04", "%run helpers.py", None),
    "a script that needs a package": (
        "q04",
        "open('s.py', 'w').write('import absent\\nabove = np.greater')\n%run s.py",
        ABSENT,
    ),
    "a missing magic": ("q02", "%%sql mean_memory <<\nselect avg(Memory) from scores", needs.MAGIC),
    "numpy 1": ("q02", "mean_memory = np.float_(np.mean(scores[0]))", needs.other_version("numpy")),
    "a newer library": ("q02", "import copy\nmean_memory = copy.replace(1)", needs.NEWER_PYTHON),
    "newer syntax": ("q02", f"greeting = t'Hello'\n{MEAN}", needs.NEWER_PYTHON),
}
if sys.version_info >= (3, 13):
    del WE_CANNOT["a newer library"]
if sys.version_info >= (3, 14):
    del WE_CANNOT["newer syntax"]

# Something is skipped, and the student's own mistake loses q02.
THEIR_OWN_DOING = {
    "an unused import": f"import absent\n{MEDIAN}",
    "an unused import and an error": "import absent\nmean_memory = np.meen(scores[0])",
    "a plot": f"import seaborn as sns\nrow = scores[0]\naxes = sns.histplot(row)\n{MEDIAN}",
    "a plot of the very value": "import seaborn as sns\nrow = scores[0]\nsns.histplot(row)\n"
    "mean_memory = np.median(row)",
    "a plot in the same loop": "import seaborn as sns\nfor n in (1, 2):\n"
    f"    sns.histplot(scores[0])\n    {MEDIAN}",
    "an error in the same loop": "import seaborn as sns\nfor n in (1, 2):\n"
    "    sns.histplot(scores[0])\n    mean_memory = scores.column('memory')",
    "a plot in a helper": "import seaborn as sns\ndef center(row):\n    sns.histplot(row)\n"
    "    return np.median(row)\nmean_memory = center(scores[0])",
    "a printed value": f"import absent\nprint(absent.mean(scores), scores)\n{MEDIAN}",
    "a value that is replaced": f"import absent\nmean_memory = absent.mean(scores)\n{MEDIAN}",
    "a greeting": f"name = input()\nprint(f'Hello {{name}}')\n{MEDIAN}",
    "Colab's drive": f"from google.colab import drive\ndrive.mount('/content/drive')\n{MEDIAN}",
    "an install": f"!pip install absent\n{MEDIAN}",
    "an extension": f"%load_ext absent\n{MEDIAN}",
    "a blank": "import absent\nmean_memory = ...",
    "a typing mistake in a name": "import math\nmean_memory = math.sqroot(2)",
    "a name that only a built-in's parameter has": "mean_memory = np.mean(file)",
    "a time-out of its own": "raise TimeoutError('gave up')",
    "a method that no list has": "mean_memory = [1, 2].mean()",
    "a syntax error": "mean_memory = np.mean(scores[0]",
    "a misplaced argument": "mean_memory = np.mean(axis=0, scores[0])",
}


@pytest.mark.parametrize("name", WE_CAN_RUN)
def test_right_work_gets_every_point(name, grade, toy):
    key, answer = WE_CAN_RUN[name]
    record = grade(toy.solved({key: answer}))
    assert lost(record) == [], record.incidents
    assert not any(incident.is_an_error for incident in record.incidents)


@pytest.mark.parametrize("name", WE_CANNOT)
def test_a_loss_that_may_be_ours_needs_review(name, grade, toy):
    key, answer, obstacle = WE_CANNOT[name]
    record = grade(toy.solved({key: answer}))
    assert record.status == "needs_review", record.incidents
    assert key in record.reason and record.obstacles[0].need in record.reason
    assert obstacle is None or record.obstacles == [obstacle]
    assert question(record, "q05").score == 1 <= record.score
    assert not any(case.mistake for case in question(record, key).cases)


@pytest.mark.parametrize("name", THEIR_OWN_DOING)
def test_an_ordinary_mistake_beside_it_is_still_a_grade(name, grade, toy):
    assert "q02" in lost(grade(toy.solved({"q02": THEIR_OWN_DOING[name]})))


@pytest.mark.parametrize("name", ["an upload", "a second copy", "Jupyter's copy"])
def test_finding_our_data_file_casts_no_doubt(name, grade, toy):
    mistaken = WE_CAN_RUN[name][1] + ".drop('Class')"
    assert lost(grade(toy.solved({"q01": mistaken}))) == ["q01"]


def test_a_package_is_named_as_pip_knows_it(grade, toy):
    record = grade(toy.solved({"q02": WE_CANNOT["its name for pip"][1]}))
    assert [item.need for item in record.obstacles] == ["opencv-python"]


def test_an_answer_that_passes_clears_the_doubt_about_it(grade, toy):
    fallback = (
        f"try:\n    scores = Table.read_table('mine.csv')\nexcept OSError:\n    scores = {READ}"
    )
    notebook = toy.solved({"q01": fallback, "q02": MEDIAN})
    assert lost(grade(notebook)) == ["q02"]
    spoiled = with_cell(notebook, "import absent\nscores = absent.tidy(scores)")
    assert grade(spoiled).obstacles == [ABSENT]


def test_a_function_that_was_handed_a_skipped_value_keeps_its_own_feedback(grade, toy):
    answer = "def above(v, t):\n    return np.array(v) >= t\nimport absent\nabove(absent.row, 1)"
    assert lost(grade(toy.solved({"q04": answer}))) == ["q04"]


def test_what_happens_after_a_check_casts_no_doubt_on_it(grade, toy):
    later = "import absent\nmean_memory = absent.mean()"
    assert lost(grade(with_cell(toy.solved({"q02": MEDIAN}), later, "q05-answer"))) == ["q02"]


def test_the_skipped_line_is_reported_once(grade, toy):
    (incident,) = grade(toy.solved({"q02": in_a_loop("subprocess.run(['ls'])")})).incidents
    assert (incident.kind, incident.cell) == ("forgiven", 4)
    assert incident.line.endswith("subprocess.run(['ls'])")
