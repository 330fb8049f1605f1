"""The check library as it is bundled, through the real `linclass grade`."""

import json
import runpy
import zipfile

import pandas as pd
import pytest

from linclass.authoring.course import Course, copy_course
from linclass.authoring.release.assemble import build_release
from support import REPOSITORY, linclass, read_grades, save

SETUP = """\
import pandas as pd
from datascience import Table

from checks import Grader

TERM_SEED = 0
grader = Grader("frames")
pets = pd.DataFrame({"kind": ["dog", "cat", "dog"], "weight": [10, 4, 21]})"""
TESTS = {
    "means": 'Answer(means=means).equals({"kind": ["cat", "dog"], "weight": [4, 15.5]})',
    "share": "Answer(share=share).equals(2 / 3, atol=0.005)",
    "tidy": """import pandas as pd
    kinds = pd.Categorical(["b", "a", "b"], ["b", "a"], ordered=True)
    days = pd.to_datetime(["2024-01-31", "2024-03-01", None])
    frame = pd.DataFrame({"kind": kinds, 1: pd.array([1, None, 3]), "day": days})
    result = Answer(tidy=tidy).call(frame)
    result.equals(frame.assign(kind=[0, 1, 0]), mistakes={"codes-missing": frame})""",
    "ordered": """Answer(ordered=ordered).call([3, 1, 2], unchanged=True).equals([1, 2, 3])""",
    "lowest": """Answer(lowest=lowest).call([3, 1, 2]).equals(1)""",
}
SOLUTIONS = {
    "means": 'means = pets.groupby("kind").mean()',
    "share": "share = 0.67",
    "tidy": "def tidy(frame):\n    return frame.assign(kind=frame.kind.cat.codes)",
    "ordered": "def ordered(values):\n    return sorted(values)",
    "lowest": "def lowest(values):\n    values.sort()\n    return values[0]",
}
CLASS = {
    "solution": {},
    "table": {"q01": 'means = Table.from_df(pets.groupby("kind", as_index=False).mean())'},
    "series": {"q01": 'means = pets.convert_dtypes().groupby("kind").weight.mean()'},
    "wrong": {
        "q01": 'means = pets.groupby("kind").sum()',
        "q02": "share = 0.66",
        "q03": "def tidy(frame):\n    return frame",
        "q04": "def ordered(values):\n    values.sort()\n    return values",
    },
}


def master():
    cells = [("otter", "# ASSIGNMENT CONFIG\nfiles: []"), ("python", SETUP)]
    for number, (name, claim) in enumerate(TESTS.items(), start=1):
        body = f"({name}):\n    from checks import Answer\n    {claim}"
        config = f"name: q0{number}\ntitle: {name}\npoints: 1\nnames: [{name}]"
        public = f"def test_given({name}):\n    assert {name} is not ..."
        cells += [("otter", f"# BEGIN QUESTION\n{config}"), ("", f"Define `{name}`.")]
        cells += [("otter", "# BEGIN SOLUTION")]
        cells += [("python", f"# BEGIN SOLUTION\n{SOLUTIONS[name]}\n# END SOLUTION")]
        cells += [("otter", "# END SOLUTION"), ("otter", "# BEGIN TESTS"), ("python", public)]
        cells += [("python", f"# HIDDEN\ndef test_value{body}")]
        cells += [("otter", "# END TESTS"), ("otter", "# END QUESTION")]
    return "\n\n".join(f"```{kind}\n{text}\n```" if kind else text for kind, text in cells)


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    root = tmp_path_factory.mktemp("frames")
    copy_course(root)
    for name in ("solutions/frames", "class"):
        (root / name).mkdir()
    (root / "solutions/frames/master.md").write_text(master())
    (root / "solutions/frames/hints.yaml").write_text("codes-missing: Use the codes.")
    release = build_release(Course(root), "frames", seed=0)
    (root / "built.zip").write_bytes(release.autograder_zip)
    titled = json.dumps({"codes-missing": {"title": "Kept `<kind>`", "hint": "Use the codes."}})
    with zipfile.ZipFile(root / "built.zip") as old, zipfile.ZipFile(root / "a.zip", "w") as new:
        for name in old.namelist():
            new.writestr(name, titled if name.endswith("hidden_hints.json") else old.read(name))
    for student, answers in CLASS.items():
        save(release.solved(answers), root / "class" / f"{student}.ipynb")
    run = linclass("grade", root / "a.zip", root / "class", "-o", root / "results")
    assert run.returncode == 0, run.stdout + run.stderr
    return root / "results"


def test_pandas_answers_and_tolerances_are_graded(results):
    grades = read_grades(results)
    for student in CLASS:
        scores = [float(grades[f"{student}.ipynb"][name]) for name in ("q01", "q02", "q03")]
        assert scores == [student != "wrong"] * 3, student


def test_a_changed_argument_costs_points_only_where_the_test_forbids_it(results):
    grades = read_grades(results)
    assert [float(grades["solution.ipynb"][name]) for name in ("q04", "q05")] == [1, 1]
    assert [float(grades["wrong.ipynb"][name]) for name in ("q04", "q05")] == [0, 1]
    (feedback,) = results.glob("feedback/wrong*.html")
    assert "changes its argument" in feedback.read_text("utf-8")


def test_the_pages_show_the_title_of_a_mistake(results):
    (feedback,) = results.glob("feedback/wrong*.html")
    for page in (results / "report.html", feedback):
        assert "Kept <code>&lt;kind&gt;</code>" in page.read_text("utf-8")


@pytest.mark.parametrize("folder", sorted(REPOSITORY.glob("assignments/*")), ids=lambda p: p.name)
def test_the_course_still_requires_a_table(folder):
    library = runpy.run_path(folder / "checks.py")
    answer = library["Answer"](result=pd.DataFrame({"a": [1]}))
    with pytest.raises(library["Failure"], match="should be a `Table`, but it is a `DataFrame`"):
        answer.equals({"a": [1]})
    answer.equals(pd.DataFrame({"a": [1]}))
