"""Assignments that stock `otter assign` makes, in the style of an introductory course's labs."""

import copy
import subprocess
import sys
from dataclasses import dataclass, field

import nbclient
import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_raw_cell

KERNEL = {"kernelspec": {"name": "python3", "language": "python", "display_name": "Python 3"}}


@dataclass
class Question:
    solution: str
    tests: list[str]
    config: str = ""


@dataclass
class Lab:
    config: str
    parts: list[str | Question]  # text is a code cell that students are given
    files: dict[str, str] = field(default_factory=dict)


TABLES_LAB = Lab(
    config="files: [ferries.csv, fares.py]\ngenerate: {seed: 11}",
    files={
        "ferries.csv": "route,day,riders\nnorth,1,120\nnorth,2,95\nsouth,1,40\nsouth,2,61\n",
        "fares.py": "def takings(riders):\n    return riders * 2.5\n",
    },
    parts=[
        "import numpy as np\nfrom datascience import *\n%matplotlib inline\n"
        "import matplotlib.pyplot as plots\nplots.style.use('fivethirtyeight')\n"
        "from ipywidgets import IntSlider, interact\nimport fares",
        Question(
            "ferries = Table.read_table('ferries.csv')",
            ["ferries.num_rows", "# HIDDEN\nferries.take(0)"],
        ),
        "ferries.hist('riders')\nplots.title('Simulated riders');",
        Question(
            "by_route = ferries.drop('day').group('route', np.mean)",
            ["type(by_route) == Table", "# HIDDEN\nby_route.column(1)"],
            config="points: 3",
        ),
        Question(
            "def revenue(route):\n    return fares.takings(sum(ferries.where(0, route)[2]))",
            ["np.isclose(revenue('north'), 537.5)", "# HIDDEN\nprint(revenue('south') / 3)"],
            config="all_or_nothing: true",
        ),
        "slider = IntSlider(max=3)",
        Question(
            "means = make_array()\nfor _ in range(50):\n"
            "    means = np.append(means, np.mean(ferries.sample().column(2)))",
            ["len(means)", "# HIDDEN\nround(np.mean(means), 3)"],
        ),
        Question(
            "def roll():\n    return np.random.choice(6) + 1",
            ["np.random.seed(3)\n[int(roll()) for _ in range(5)]"],
        ),
        Question(
            "heights, _, _ = plots.hist(ferries.column(2), bins=2)\ntallest = max(heights)",
            ["# HIDDEN\ntallest"],
            config="check_cell: false",
        ),
        Question(
            "figure, axes = plots.subplots()\nplots.plot([1, 2])\nplots.xlabel('Day')",
            ["axes.get_xlabel()"],
        ),
        Question("five = 5\nsix = 6", ["five", "six"], config="points: 2"),
        "ferries = ferries.take(0)\nfive = 0",
    ],
)
NUMPY_LAB = Lab(
    config=(
        "tests: {files: true}\nseed: {variable: rng_seed, autograder_value: 5, student_value: 9}\n"
        "generate: {points_possible: 20}"
    ),
    parts=[
        "import numpy as np\nimport pandas as pd\nrng_seed = 5",
        "np.arange(5)",
        Question("total = _.sum()", ["total", "# HIDDEN\ntotal == 10"]),
        Question(
            "draws = np.random.default_rng(rng_seed).normal(size=3)", ["# HIDDEN\ndraws.round(3)"]
        ),
        Question(
            "frame = pd.DataFrame({'a': [1, 2], 'b': [0.5, 1.5]})", ["frame", "frame.a.mean()"]
        ),
        Question(
            "class Counter:\n    n = 0\n    def bump(self):\n        self.n += 1\n"
            "        return self.n",
            ["c = Counter()\nbumped = c.bump()\nc.n * 2", "isinstance(Counter(), Counter)"],
        ),
    ],
)
FUNCTIONS_LAB = Lab(
    config="tests: {files: true, ok_format: false}\ngenerate: {seed: 2, score_threshold: 0.7}",
    parts=[
        "import numpy as np\nimport pandas as pd",
        Question(
            "def root(x):\n    if x < 0:\n        raise ValueError('negative')\n    return x**0.5",
            [
                "def test_value(root, np):\n    assert np.isclose(root(9), 3)",
                "# HIDDEN\ndef test_error(root):\n    try:\n        root(-1)\n"
                "    except ValueError:\n        return\n    assert False",
            ],
        ),
        Question(
            "def grow(items):\n    items.append(len(items))\n    print('grown')",
            [
                "def test_in_place(grow):\n    items = [7]\n    grow(items)\n"
                "    assert items == [7, 1]",
                "def test_prints(grow):\n    import contextlib, io\n"
                "    with contextlib.redirect_stdout(io.StringIO()) as text:\n        grow([])\n"
                "    assert text.getvalue() == 'grown\\n'",
            ],
        ),
        Question(
            "def noisy(f, x):\n    return f(x) + np.random.rand()",
            [
                "def test_seeded(noisy, np):\n    np.random.seed(1)\n"
                "    assert round(noisy(lambda x: 2 * x, 3), 3) == 6.417",
                "def test_library(noisy, np):\n    assert 3 <= noisy(np.sqrt, 9) < 4",
            ],
        ),
        Question(
            "sums = pd.DataFrame({'k': list('aab'), 'v': [1, 2, 4]}).groupby('k').sum()",
            ["def test_frame(env):\n    assert env['sums'].loc['a', 'v'] == 3"],
        ),
        Question(
            "class Box:\n    size = 4\nbox = Box()",
            ["def test_object(box):\n    assert box.size == 4"],
        ),
    ],
)


@dataclass
class BuiltLab:
    archive: object
    student: object
    solutions: list[str]

    def notebook(self, **answers):
        """The solved notebook, with the answers given as q1=..., q2=..."""
        notebook = copy.deepcopy(self.student)
        cells = [c for c in notebook.cells if "otter_answer_cell" in c.metadata.get("tags", ())]
        for number, (cell, solution) in enumerate(zip(cells, self.solutions, strict=True), 1):
            cell.source = answers.get(f"q{number}", solution)
        return notebook


def _master(lab):
    cells = [
        new_raw_cell(f"# ASSIGNMENT CONFIG\nname: lab\nexport_cell: {{pdf: false}}\n{lab.config}")
    ]
    number = 0
    for part in lab.parts:
        if isinstance(part, str):
            cells.append(new_code_cell(part))
            continue
        number += 1
        solution = f"# BEGIN SOLUTION\n{part.solution}\n# END SOLUTION"
        if "generate: {seed: 11}" in lab.config:
            solution = f"np.random.seed(11)  # SEED\n{solution}"
        cells += [
            new_raw_cell(f"# BEGIN QUESTION\nname: q{number}\n{part.config}"),
            new_markdown_cell("A prompt."),
            *(new_raw_cell("# BEGIN SOLUTION"), new_code_cell(solution)),
            *(new_raw_cell("# END SOLUTION"), new_raw_cell("# BEGIN TESTS")),
            *map(new_code_cell, part.tests),
            *(new_raw_cell("# END TESTS"), new_raw_cell("# END QUESTION")),
        ]
    return new_notebook(cells=cells, metadata=KERNEL)


def build_lab(lab, folder, python=sys.executable):
    for name, text in lab.files.items():
        (folder / name).write_text(text)
    master = nbclient.execute(_master(lab), cwd=folder, timeout=300)
    nbformat.write(master, folder / "lab.ipynb")
    command = [python, "-m", "otter", "assign", "lab.ipynb", "dist", "--no-run-tests"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return BuiltLab(
        next(folder.glob("dist/autograder/*.zip")),
        nbformat.read(folder / "dist/student/lab.ipynb", 4),
        [part.solution for part in lab.parts if isinstance(part, Question)],
    )
