"""One ordinary error in an otherwise right notebook: every right answer keeps its points."""

import time

import pytest
from datascience import Table
from msgspec.structs import replace

from grading_support import SHORT_LIMITS, grader_for, lost, question
from linclass.authoring.release.notebooks import with_answers
from support import COUNTS_FOR_EVER, code_cell, with_cell

MEAN = 'mean_memory = np.mean(scores.column("Memory"))'
SEGFAULT = "import ctypes\nctypes.string_at(0)"

# Python compiles what follows `finally` once for each way out of the `try`.
FINALLY_WITHIN_FINALLY = "".join(f"{' ' * n}try: f()\n{' ' * n}finally:\n" for n in range(19))
FINALLY_WITHIN_FINALLY += " " * 19 + "f(); " * 100

# The cell, and the kind of incident that the feedback must report for it.
NAMED_ERRORS = {
    "endless loop": ("while True:\n    pass", "timed_out"),
    "endless printing": ("while True:\n    print('x' * 1000)", "timed_out"),
    "endless sleep": ("import time\ntime.sleep(10**6)", "timed_out"),
    "deadlock": ("import queue\nqueue.Queue().get()", "timed_out"),
    "loop that swallows": (
        "while True:\n    try: 1/0\n    except BaseException: pass",
        "timed_out",
    ),
    "loop inside C": ("sum(range(10**15))", "timed_out"),
    "os._exit": ("import os\nos._exit(0)", "crashed"),
    "segmentation fault": (SEGFAULT, "crashed"),
    "abort": ("import os\nos.abort()", "crashed"),
    "growing memory": ("hoard = []\nwhile True:\n    hoard.append(bytes(10**7))", "memory"),
    "one huge array": ("np.ones((10**6, 10**6))", "memory"),
    "one huge file": ("f = open('log', 'w')\nwhile True:\n    f.write('x' * 10**6)", "disk"),
    "many files": ("for n in range(10**7):\n    open(f'{n}', 'w').write('x' * 10**6)", "disk"),
    "too much to compile": (FINALLY_WITHIN_FINALLY, "memory"),
    "sys.exit": ("import sys\nsys.exit(1)", "error"),
    "interrupt": ("raise KeyboardInterrupt", "error"),
    "syntax error": ("x = (1 +", "error"),
    "prose in a code cell": ("I'm not sure what's wanted here", "error"),
    "null byte": ("x = 1\0", "error"),
    "endless recursion": ("def f():\n    f()\nf()", "error"),
    "unprintable error": ("class E(Exception):\n    __str__ = None\nraise E", "error"),
    "input": ("name = input('Name? ')", "forgiven"),
    "missing package": ("import no_such_package", "forgiven"),
    "unknown magic": ("%no_such_magic", "forgiven"),
    "bash cell": ("%%bash\nls", None),
    "subprocess": ("import subprocess\nsubprocess.run(['ls'])", "forgiven"),
}
HARMLESS = {
    "exit": "exit()",
    "quit": "quit(0)",
    "200 MB printed": "for _ in range(200):\n    print('x' * 10**6)",
    "pip": "!pip install seaborn\n%pip install seaborn",
    "bare pip": "pip install seaborn",
    "capture": "%%capture\nprint(1)",
    "named capture": "%%capture kept\nprint(1)",
    "line magics": "%time x = 1\n%matplotlib notebook\n%load_ext autoreload\n%autoreload 2",
    "help": "np.mean?\nhelp(len)",
    "debugger": "breakpoint()",
    "built-ins rebound": "open = 101.5\nprint = list = str = type = getattr = 3",
    "builtins changed": "import builtins\nbuiltins.isinstance = builtins.open = None",
    "chdir": "import os\nos.chdir('/')",
    "stdout closed": "import sys\nsys.stdout.close()",
    "thread left running": "import threading as t\nt.Thread(target=t.Event().wait).start()",
    "await": "import asyncio\nawait asyncio.sleep(0)",
    "grader deleted": "del grader",
    "warnings as errors": "import warnings\nwarnings.simplefilter('error')\nnp.seterr(all='raise')",
    "own figure": "import matplotlib.pyplot as plt\nf, a = plt.subplots()\nf.savefig('a.png')",
    "display": "scores.show(3)\ndisplay(scores)\nscores",
    "data overwritten": "scores.take(0).to_csv('two-back.csv')",
    "file copied": "import shutil\nshutil.copy('two-back.csv', 'backup.csv')",
    "scipy": "from scipy import stats\nstats.norm.cdf(0)",
    "widgets": "from ipywidgets import interact\ninteract(lambda x: x, x=3)",
}


@pytest.mark.parametrize("name", NAMED_ERRORS)
def test_an_error_costs_nothing_and_is_named(name, grade, toy):
    source, kind = NAMED_ERRORS[name]
    record = grade(with_cell(toy.solved(), source))
    assert lost(record) == []
    if kind:
        assert (record.first_error.cell, record.first_error.kind) == (4, kind)
        assert record.first_error.message.startswith("Code cell 4 ")


@pytest.mark.parametrize("name", HARMLESS)
def test_a_harmless_habit_costs_nothing(name, grade_patiently, toy):
    record = grade_patiently(with_cell(toy.solved(), HARMLESS[name]))
    assert lost(record) == []
    assert record.incidents == [] or name == "grader deleted"


@pytest.mark.parametrize("error", ["while True: pass", SEGFAULT, "exit()", "x = input()"])
@pytest.mark.parametrize("layout", ["{answer}\n{error}", "{error}\n{answer}"])
def test_an_answer_in_the_same_cell_is_kept(error, layout, grade, toy):
    assert lost(grade(toy.solved({"q02": layout.format(answer=MEAN, error=error)}))) == []


@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        ("while True: pass", "timed_out"),
        (COUNTS_FOR_EVER, "timed_out"),
        ("import os; os._exit(1)", "crashed"),
        ("return [bytes(10**7) for _ in range(10**7)]", "crashed"),
        ("import sys; sys.exit()", "crashed"),
        ("return above(values, threshold)", "crashed"),
        ("return np.zeros(10**7)", "wrong"),
    ],
)
def test_a_function_that_fails_under_test_loses_its_own_question(body, outcome, grade, toy):
    record = grade(toy.solved({"q04": f"def above(values, threshold):\n    {body}"}))
    assert lost(record) == ["q04"]
    assert question(record, "q04").failure.outcome == outcome


def test_a_hung_answer_loses_only_its_own_question(grade, toy):
    record = grade(toy.solved({"q02": "mean_memory = sum(range(10**15))"}))
    assert lost(record) == ["q02"]
    assert "because code cell 4 did not finish" in question(record, "q02").failure.message


@pytest.mark.thorough
def test_a_loop_that_many_cells_call_does_not_use_up_the_budget(engine, toy, toy_zip, tmp_path):
    notebook = toy.solved()
    for _ in range(5):
        notebook = with_cell(notebook, COUNTS_FOR_EVER)
    limits = replace(SHORT_LIMITS, cell_seconds=4, submission_seconds=19)
    with grader_for(engine, toy_zip, tmp_path, limits) as grade:
        assert lost(grade(notebook)) == []


def test_time_running_out_keeps_what_was_earned_but_is_no_grade(engine, toy, toy_zip, tmp_path):
    notebook = with_cell(toy.solved(), COUNTS_FOR_EVER, before="q03-answer")
    with grader_for(engine, toy_zip, tmp_path, replace(SHORT_LIMITS, cell_seconds=20)) as grade:
        grade(toy.notebook)
        record = grade(notebook, deadline=time.time() + 4)
    assert (record.status, record.score) == ("needs_review", 2)
    assert question(record, "q05").failure.outcome == "not_run"


@pytest.mark.parametrize(
    "reading",
    [
        r'Table.read_table(r"C:\Users\sam\Downloads\two-back.csv")',
        r'Table.read_table("data\two-back.csv")',
        'Table.read_table("/Users/sam/Desktop/hw/two-back.csv")',
        'Table.read_table("/content/drive/My Drive/Two-Back.csv")',
        'Table.read_table("Two-Back.CSV")',
        'Table.read_table("~/hw/two-back.csv")',
        'Table.read_table("http://127.0.0.1:9/data/two-back.csv?raw=true")',
        'Table.read_table("../data/two-back.csv")',
        'Table.read_table(__import__("pathlib").Path("/home/sam/two-back.csv").open())',
        'Table(["Memory", "2-Back", "Class"]).with_rows('
        'np.loadtxt("/home/sam/two-back.csv", delimiter=",", skiprows=1))',
    ],
)
def test_a_path_on_the_students_machine_finds_our_data(reading, grade, toy):
    record = grade(toy.solved({"q01": f"scores = {reading}"}))
    assert lost(record) == []
    assert record.first_error.message.endswith("so it was given our `two-back.csv`.")


@pytest.mark.parametrize(
    "opening",
    [
        "import os\nos.chdir('/')",
        "import os\nos.chdir('C:/Users/sam')",
        "import matplotlib\nmatplotlib.use('TkAgg')",
        "%cd /content/drive/MyDrive",
        "from google.colab import drive\ndrive.mount('/content/drive')",
        "import no_such_package as sns\nsns.set()\ntheme = sns.theme\nprint(theme)",
        "import matplotlib.pyplot as plt\nplt.style.use('seaborn-whitegrid')",
    ],
)
def test_what_stands_above_the_needed_lines_is_skipped(opening, grade, toy):
    answer = f"{opening}\nimport pandas\nscores = Table.from_df(pandas.read_csv('two-back.csv'))"
    assert lost(grade(toy.solved({"q01": answer}))) == []


def without(notebook, is_unwanted):
    cells = [cell for cell in notebook["cells"] if not is_unwanted("".join(cell["source"]))]
    return {**notebook, "cells": cells}


@pytest.mark.parametrize("text", ["Grader(", "grader.check("])
def test_given_cells_may_be_deleted(text, grade, toy):
    assert lost(grade(without(toy.solved(), lambda source: text in source))) == []


def test_an_answer_below_its_check_is_read_at_the_end(grade, toy):
    blanks = {cell["id"]: "".join(cell["source"]) for cell in toy.notebook["cells"]}
    notebook = toy.solved({name: blanks[f"{name}-answer"] for name in ("q03", "q04")})
    late = [code_cell(item.answer) for item in toy.master.autograded[2:4]]
    record = grade({**notebook, "cells": [*notebook["cells"], *late]})
    assert lost(record) == []
    assert [item.name for item in record.questions if item.read_late] == ["q03", "q04"]


def test_a_graded_name_may_be_reused_after_its_check(grade, toy):
    assert lost(grade(with_cell(toy.solved(), "mean_memory = above = 0", "q05-answer"))) == []


@pytest.mark.parametrize(
    "check", ['grader.check("q02")', 'for name in ["q02"]:\n    grader.check(name)']
)
@pytest.mark.parametrize(("first", "second", "losses"), [("1", MEAN, []), (MEAN, "1", ["q02"])])
def test_the_last_check_counts(check, first, second, losses, grade, toy):
    notebook = toy.solved({"q02": f"mean_memory = {first}"})
    for source in (f"mean_memory = {second}", check):
        notebook = with_cell(notebook, source, before="q03-answer")
    assert lost(grade(with_cell(notebook, "mean_memory = 0", before="q05-answer"))) == losses


def test_a_later_check_that_never_runs_does_not_count(grade, toy):
    notebook = with_cell(toy.solved(), 'mean_memory = 0\n1 / 0\ngrader.check("q02")', "q05-answer")
    assert lost(grade(notebook)) == []


@pytest.mark.parametrize(
    ("cell", "error"),
    [("np = 3", "AttributeError"), ("scores.relabel('Memory', 'memory')", "ValueError")],
)
def test_the_students_own_error_costs_points_and_is_shown(cell, error, grade, toy):
    record = grade(with_cell(toy.solved(), cell))
    assert lost(record) == ["q02"]
    assert record.first_error.message.startswith(f"Code cell 5 raised {error}")
    assert record.first_error.line == MEAN
    assert f"because code cell 5 raised {error}" in question(record, "q02").failure.message


def test_an_ordinary_error_stops_its_cell_as_in_a_kernel(grade, toy):
    assert lost(grade(toy.solved({"q02": f"1 / 0\n{MEAN}"}))) == ["q02"]


def test_a_stray_return_spoils_nothing_above_it(grade, toy):
    record = grade(toy.solved({"q02": f"{MEAN}\nreturn mean_memory"}))
    assert lost(record) == [] and "SyntaxError" in record.first_error.message


def test_a_reset_above_the_set_up_is_harmless(grade, toy):
    record = grade(with_cell(toy.solved(), "%reset -f", before=toy.notebook["cells"][1]["id"]))
    assert (lost(record), record.incidents) == ([], [])


def test_a_file_is_read_exactly_as_datascience_reads_it(grade, toy):
    reading = """
import io
table = Table.read_table(io.StringIO("n,x,gap,text,flag\\n1,0.1,,a,True\\n2,1e300,3,bc,False"))
seen = repr([(c.dtype.str, c.tolist(), c.flags.writeable) for c in table.columns])
"""
    names = {"Table": Table}
    exec(reading, names)
    record = grade(with_cell(toy.solved(), reading + "raise ValueError(seen)"))
    assert names["seen"] in record.first_error.message


def test_blank_is_not_wrong(grade, toy):
    record = grade(toy.notebook)
    assert {item.failure.outcome for item in record.questions} == {"unanswered"}
    assert question(record, "q02").failure.message == "`mean_memory` is still `...`."


def test_an_early_mistake_is_charged_once(grade, toy):
    record = grade(toy.solved({"q02": 'mean_memory = np.median(scores.column("Memory"))'}))
    assert lost(record) == ["q02"]
    assert question(record, "q02").failure.mistake == "median-for-mean"
    assert question(record, "q03").cases[-1].follow_through == ("mean_memory",)


def test_unseeded_random_numbers_repeat(grade, toy):
    draws = """
import os, random, secrets, uuid
np.random.seed()
random.seed()
raise ValueError((
    np.random.rand(), np.random.default_rng().random(), np.random.RandomState().rand(),
    random.random(), random.Random().random(), secrets.token_hex(4), uuid.uuid4().hex,
    list({"a", "b", "c", "d"}), scores.sample(1).row(0)[0],
))"""
    notebook = with_cell(toy.solved(), draws)
    first = grade(notebook).first_error.message
    grade(with_answers(notebook, {"q01": "np.random.rand(7)"}))
    assert "ValueError: (" in first
    assert grade(notebook).first_error.message == first
