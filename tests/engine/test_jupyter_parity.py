"""The same notebooks through a real kernel and through our worker leave equal values.

A probe is a cell that raises the values' text as its error, which both runs then report.
"""

import ast
import os
import random

import nbclient
import nbformat
import pytest

from course_support import release_of
from grading_support import grader_for, lost, question
from linclass.model.limits import COURSE_LIMITS
from notebook_styles import STYLES, WITH_HISTORY, WITH_RESULTS
from support import code_cell, save, with_cell

# For a longer search: LINCLASS_PARITY_SEEDS=20 LINCLASS_PARITY_ASSIGNMENTS="hw3_lda ...".
SEEDS = range(int(os.environ.get("LINCLASS_PARITY_SEEDS", 1)))
ASSIGNMENTS = os.environ.get("LINCLASS_PARITY_ASSIGNMENTS", "hw1_one_attribute")
PROBES = """
import hashlib, matplotlib.pyplot as plt
class Probe(Exception):
    pass
def plain(value):
    if isinstance(value, Table):
        return [value.labels, *map(plain, value.columns)]
    if isinstance(value, (tuple, list)):
        return [plain(item) for item in value]
    return 'function' if callable(value) else getattr(value, 'tolist', lambda: value)()
def probe(label, *names):
    text = ascii([plain(globals().get(name, 'unset')) for name in names])
    raise Probe(f'{label} = {text[:200]} {hashlib.md5(text.encode()).hexdigest()}')
"""
NOISE = (
    "print('so far so good')",
    "plt.plot([1, 2, 3])\nplt.title('A try');",
    "plt.hist([1, 2, 2])",
    "Table().with_column('x', [1, 2]).show()",
    "# a note to self",
    "",
)


def edited(cells, chance):
    """Cells split, merged and repeated, with prints and plots in between."""
    result = []
    for source in cells:
        edit = chance.choice(["none", "none", "split", "merge", "repeat", "noise", "closing noise"])
        try:
            starts = [node.lineno - 1 for node in ast.parse(source).body if not node.col_offset]
        except SyntaxError:
            edit = "none"
        is_probe = source.startswith("probe(")
        if edit == "split" and starts[1:] and "@" not in source:
            lines, cut = source.splitlines(), chance.choice(starts[1:])
            result += ["\n".join(lines[:cut]), "\n".join(lines[cut:])]
        elif edit == "merge" and result and not (is_probe or "probe(" in result[-1]):
            result[-1] += f"\n{source}"
        elif edit == "closing noise" and not is_probe:
            result.append(f"{source}\n{chance.choice(NOISE)}")
        else:
            extra = {"repeat": [source], "noise": [chance.choice(NOISE)]}.get(edit, [])
            result += [source, *extra * (not is_probe)]
    return result


def probed_in_both(release, sources, engine, folder, error="Probe"):
    release.write(folder)
    notebook = {**release.notebook, "cells": [*map(code_cell, sources)], "nbformat_minor": 4}
    path = save(notebook, folder / "student/work.ipynb")
    with grader_for(engine, folder / "autograder.zip", folder, COURSE_LIMITS) as grade:
        messages = [incident.message for incident in grade(path).incidents]
    ours = [text.partition(f"raised {error}: ")[2][:-1] for text in messages if f"{error}:" in text]
    executed = nbclient.execute(nbformat.read(path, 4), path.parent, allow_errors=True, timeout=600)
    outputs = [output for cell in executed.cells for output in cell.outputs]
    return ours, [output.evalue for output in outputs if output.get("ename") == error]


def code_of(notebook):
    return ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]


def styled(toy, styles):
    cells = [*code_of(toy.solved())[:3], PROBES]
    for name, style in styles.items():
        cells += ["value = None", *style, f"probe({name!r}, 'value')"]
    return cells


def test_there_are_enough_styles():
    assert len(STYLES) + len(WITH_RESULTS) >= 60


@pytest.mark.parametrize("styles", [STYLES, WITH_RESULTS], ids=["plain", "with results"])
def test_every_style_leaves_the_kernels_value(styles, toy, engine, tmp_path):
    ours, kernels = probed_in_both(toy, styled(toy, styles), engine, tmp_path)
    assert ours == kernels
    assert len(kernels) == len(styles) and not any("= [None]" in text for text in kernels)


@pytest.mark.parametrize("style", WITH_HISTORY)
def test_the_history_is_there_for_any_notebook_that_could_notice(style, toy, engine, tmp_path):
    """Each is alone in its notebook, with a probe that could not notice."""
    cells = [code_of(toy.solved())[0], *WITH_HISTORY[style], "raise LookupError(ascii(value))"]
    ours, kernels = probed_in_both(toy, cells, engine, tmp_path, "LookupError")
    assert ours == kernels and len(kernels) == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_styles_in_any_order_and_with_edits(seed, toy, engine, tmp_path):
    chance = random.Random(seed)
    names = chance.sample(sorted(STYLES), 40)
    setup, *cells = styled(toy, {name: STYLES[name] for name in names})
    ours, kernels = probed_in_both(toy, [setup, *edited(cells, chance)], engine, tmp_path)
    assert ours == kernels and len(kernels) == len(names)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", ASSIGNMENTS.split())
def test_an_edited_solution_leaves_the_kernels_graded_values(name, seed, engine, tmp_path):
    release = release_of(name)
    setup, *cells = code_of(release.solved())
    graded = {f'grader.check("{item.name}")': item for item in release.master.autograded}
    probed = [PROBES]
    for source in cells:
        probed += [source] * ("grader.export" not in source)
        if item := graded.get(source.strip()):
            probed.append(f"probe({item.name!r}, *{list(item.names)})")
    sources = [setup, *edited(probed, random.Random(f"{name} {seed}"))]
    ours, kernels = probed_in_both(release, sources, engine, tmp_path)
    assert ours == kernels and len(kernels) == len(graded)


WRONG = "def above(values, threshold):\n    return values >= threshold"
RIGHT = "def above(values, threshold):\n    return values > threshold"
HELPED = "def above(values, threshold):\n    return compare(values, threshold)"
ONLY_IN_PUBLIC = "def above(values, threshold):\n    return values > 3"


@pytest.mark.parametrize(
    ("first", "later", "losses"),
    [
        (WRONG, [RIGHT], []),
        (WRONG, [WRONG, ONLY_IN_PUBLIC, RIGHT, "above = 0"], []),
        (WRONG, ["def above(v, t):\n    while True: pass", RIGHT], []),
        ("above = ...", [RIGHT, "above = 0"], []),
        (f"compare = lambda a, b: a >= b\n{HELPED}", ["compare = lambda a, b: a > b"], []),
        (WRONG, [RIGHT, ONLY_IN_PUBLIC], ["q04"]),
        (ONLY_IN_PUBLIC, [RIGHT], ["q04"]),
        (RIGHT, [WRONG], []),
    ],
)
def test_an_answer_corrected_below_its_check(first, later, losses, grade, toy):
    notebook = toy.solved({"q04": first})
    for source in later:
        notebook = with_cell(notebook, source, before="q05-answer")
    record = grade(notebook)
    assert lost(record) == losses
    assert question(record, "q04").read_late == (first != RIGHT and not losses)


def test_a_table_corrected_in_place_below_its_check(grade, toy):
    renamed = 'scores = Table.read_table("two-back.csv").relabeled("Class", "Kind")'
    notebook = with_cell(toy.solved({"q01": renamed}), 'scores.relabel("Kind", "Class")')
    assert lost(grade(notebook)) == []


def test_hidden_tests_use_up_none_of_the_notebooks_random_numbers(grade, toy):
    noisy = "np.random.seed(0)\ndef above(values, t):\n    np.random.rand()\n    return values > t"
    notebook = with_cell(
        toy.solved({"q04": noisy}), "raise OverflowError(np.random.rand())", "q05-answer"
    )
    assert (
        grade(notebook).first_error.message == grade(notebook, public_only=True).first_error.message
    )
