"""Other people's kinds of lab, made with stock `otter assign`, on simulated data and students.

python labs.py FOLDER [NAME...]
"""

import json
import math
import os
import random
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from measure import BIN, CORES, ENVIRONMENT, run, seconds

from linclass.authoring.release.notebooks import notebook_bytes

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "tests"))
from stock_labs import Lab, Question, build_lab  # noqa: E402

CLASS_SIZE = 100
_WITH_A_MISTAKE = 0.4


def _trips(rows: int) -> str:
    chance = np.random.default_rng(0)
    miles = chance.gamma(2, 2, rows).round(3)
    columns = {
        "zone": chance.choice(["harbor", "airport", "campus", "old town", "stadium"], rows),
        "hour": chance.integers(0, 24, rows),
        "miles": miles,
        "minutes": (4 * miles + chance.gamma(2, 2, rows)).round(3),
        "fare": (3 + 2.5 * miles + chance.normal(0, 1, rows)).round(2),
        **{f"sensor_{number}": chance.normal(size=rows).round(6) for number in range(8)},
    }
    return pd.DataFrame(columns).to_csv(index=False)


def _question(solution: str, public: str, hidden: str) -> Any:
    return Question(solution, [public, f"# HIDDEN\n{hidden}"])


def _data_lab() -> tuple[Any, dict[str, str]]:
    parts = [
        "import numpy as np\nimport pandas as pd\nimport matplotlib.pyplot as plt\n"
        "import seaborn as sns\nfrom sklearn.linear_model import LinearRegression\n"
        "from sklearn.model_selection import train_test_split\n%matplotlib inline",
        "trips = pd.read_csv('trips.csv')\ntrips.head()",
        _question("long = trips[trips.miles > 10]", "long.shape[1]", "len(long)"),
        _question(
            "by_zone = trips.groupby('zone').fare.mean()", "len(by_zone)", "by_zone.round(2)"
        ),
        "plt.figure(figsize=(8, 4))\nsns.histplot(trips, x='fare', bins=40)\nplt.title('Fares');",
        _question(
            "def speed(frame):\n    return 60 * frame.miles / frame.minutes",
            "len(speed(trips.head()))",
            "float(speed(trips).mean().round(2))",
        ),
        _question(
            "train, test = train_test_split(trips[['miles', 'minutes', 'fare']], random_state=1)\n"
            "model = LinearRegression().fit(train[['miles', 'minutes']], train.fare)",
            "len(train)",
            "model.coef_.round(2)",
        ),
        _question(
            "errors = model.predict(test[['miles', 'minutes']]) - test.fare\n"
            "rmse = float(np.sqrt(np.mean(errors**2)))",
            "0 < rmse < 5",
            "round(rmse, 3)",
        ),
        "sns.scatterplot(test.head(5000), x='miles', y='fare')\nplt.show()",
    ]
    mistakes = {
        "q1": "long = trips[trips.miles < 10]",
        "q2": "by_zone = trips.groupby('zone').fare.median()",
        "q3": "def speed(frame):\n    return frame.miles / frame.minutes",
        "q5": "rmse = 2.0",
    }
    return Lab("files: [trips.csv]", parts, {"trips.csv": _trips(290_000)}), mistakes


def _simulation_lab() -> tuple[Any, dict[str, str]]:
    walk = "def walk(steps):\n    return sum(random.choice((-1, 1)) for _ in range(steps))"
    parts = [
        "import random\nimport numpy as np\nimport matplotlib.pyplot as plt",
        _question(walk, "abs(walk(1))", "walk(10) % 2"),
        _question(
            "ends = np.array([walk(400) for _ in range(5000)])",
            "len(ends)",
            "bool(18 < ends.std() < 22)",
        ),
        "plt.hist(ends, bins=30);",
        _question("far = float(np.mean(abs(ends) > 40))", "0 <= far <= 1", "0.02 < far < 0.06"),
    ]
    mistakes = {"q2": "ends = np.array([walk(200) for _ in range(5000)])", "q3": "far = 0.5"}
    return Lab("generate: {seed: 4}", parts), mistakes


def _sql_lab() -> tuple[Any, dict[str, str]]:
    def query(name: str, text: str) -> str:
        return f"{name} = pd.read_sql({text!r}, db)"

    busiest = "select hour, count(*) n from trips group by hour order by n desc limit {}"
    above = (
        "select count(*) n from trips join (select zone, avg(fare) usual from trips group by zone)"
        " using (zone) where fare {} usual"
    )
    parts = [
        "import sqlite3\nimport pandas as pd\ndb = sqlite3.connect(':memory:')",
        "rows = pd.read_csv('trips.csv').to_sql('trips', db, index=False)",
        _question(
            query("fares", "select zone, avg(fare) fare from trips group by zone"),
            "fares.shape",
            "fares.fare.round(2).tolist()",
        ),
        _question(query("busy", busiest.format(3)), "list(busy)", "busy.hour.tolist()"),
        _question(query("above", above.format(">")), "above.shape", "int(above.n[0])"),
    ]
    mistakes = {"q2": query("busy", busiest.format(4)), "q3": query("above", above.format("<"))}
    return Lab("files: [trips.csv]", parts, {"trips.csv": _trips(100_000)}), mistakes


LABS: dict[str, Callable[[], tuple[Any, dict[str, str]]]] = {
    "data": _data_lab,
    "simulation": _simulation_lab,
    "sql": _sql_lab,
}


def _write_class(name: str, folder: Path) -> tuple[Path, list[Path]]:
    os.environ.update(ENVIRONMENT)
    (folder / "class").mkdir(parents=True)
    definition, mistakes = LABS[name]()
    lab = build_lab(definition, folder)
    paths = [folder / f"class/{number}.ipynb" for number in range(CLASS_SIZE)]
    for number, path in enumerate(paths):
        chance = random.Random(number)
        answers = {f"q{n}": text for n, text in enumerate(lab.solutions, 1)}
        if chance.random() < _WITH_A_MISTAKE:
            answers.update([chance.choice(list(mistakes.items()))])
        own = {key: f"# Simulated student {number}\n{text}" for key, text in answers.items()}
        path.write_bytes(notebook_bytes(lab.notebook(**own)))
    return lab.archive, paths


def compare(name: str, folder: Path, sample: int) -> str:
    """Stops if `otter run` gives another score."""
    archive, paths = _write_class(name, folder)
    ours = seconds([BIN / "linclass", "grade", archive, *paths, "-o", folder / "results"])
    outputs = [folder / f"otter-{path.stem}" for path in paths[:sample]]
    runs = []
    for path, output in zip(paths, outputs, strict=False):
        output.mkdir()
        runs.append([BIN / "otter", "run", "-a", archive, "-o", output, path])
    otter = seconds(*runs, at_a_time=CORES) / sample
    entries = json.loads((folder / "results/results.json").read_bytes())["entries"]
    scores = {entry["attempt"]["file"]: entry["record"].get("score", 0) for entry in entries}
    for path, output in zip(paths, outputs, strict=False):
        tests = json.loads((output / "results.json").read_bytes())["tests"]
        if not math.isclose(sum(test.get("score", 0) for test in tests), scores[path.name]):
            raise SystemExit(f"otter run disagrees on {path}")
    bare = float(run([sys.executable, HERE / "bare_limit.py", folder, "skipped", *paths]))
    return (
        f"{name}: otter run {otter:.2f} s each, {CLASS_SIZE} in {ours:.1f} s, "
        f"{otter * CLASS_SIZE / ours:.0f}x; {ours * CORES / CLASS_SIZE / bare:.2f}x the cells alone"
    )


if __name__ == "__main__":
    for chosen in sys.argv[2:] or LABS:
        print(compare(chosen, Path(sys.argv[1], chosen), 2 * CORES))
