"""A course copy of version 0.1, with its tests in the master. Never regenerate the fixture."""

import shutil
from pathlib import Path

import pytest

from building_support import edit, graded, scores
from linclass.authoring.course import Course
from linclass.authoring.proof.verification import verify_release
from linclass.authoring.release.assemble import build_release
from linclass.model.errors import UserError


@pytest.fixture
def released(tmp_path):
    return Course(shutil.copytree(Path(__file__).with_name("format_1_course"), tmp_path / "copy"))


@pytest.fixture
def build_edited(released):
    def build(old, new):
        edit(released.master_path("toy"), old, new)
        return build_release(released, "toy", 0)

    return build


def test_it_builds_grades_and_verifies_as_it_did(released, engine):
    release = build_release(released, "toy", 0)
    assert b"Which class does a tie get?" in release.student_files["checks.py"]
    assert not any(b"median-for-mean" in content for content in release.student_files.values())
    median = release.solved({"q02": 'mean_memory = np.median(scores.column("Memory"))'})
    (record,) = graded(engine, release, median)
    assert scores(record) == {"q01": 1, "q02": 0, "q03": 1, "q04": 1, "q05": 1}
    assert "The question asks for the mean." in record.questions[1].failure.message
    # Version 0.1 required each listed loss. Stand-ins now prevent the later ones.
    edit(release.master.path.with_name("catalogue.yaml"), "[q02]", "[q02, q03, q05]")
    proof = verify_release(engine, release, jobs=1, sample=3)
    assert proof.problems == [] and "3 of 3 mutants lose points" in proof.findings
    # It follows any earlier mean, which version 0.1 allowed.
    assert any("an invented `mean_memory` in q02" in note for note in proof.notes)


@pytest.mark.parametrize(
    "marker",
    [
        *("# hidden", "#Hidden test", "## a HIDDEN one ##"),
        '""" # BEGIN TEST CONFIG\nhidden: true\n""" # END TEST CONFIG',
    ],
)
def test_otters_rule_says_which_test_is_hidden(marker, build_edited):
    release = build_edited("# HIDDEN\ndef test_values", f"{marker}\ndef test_values")
    assert b"test_values" not in release.student_files["tests/q01.py"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("def test_form(scores):\n", "def test_form(scores):\n    # hidden\n", "would publish"),
        ("# HIDDEN\ndef test_values", "# Values\n# HIDDEN\ndef test_values", "would publish"),
        ("# HIDDEN\ndef test_values", "def test_values", "both a public and a hidden test"),
        (
            "    Answer(scores=scores).table",
            "    import linear\n    Answer.table",
            "uses linear.py",
        ),
        ("def test_values(", "def test_form(", "q01: two of its tests have the same name"),
        ('"median-for-mean"', '"no-such-hint"', "no hint for no-such-hint"),
        ("def test_values(scores):", "def test_values(scores)", "master.md, q01: otter cannot"),
        ("# END TESTS", "# END SOLUTION", "q01: `# END SOLUTION` is out of place"),
    ],
)
def test_a_faulty_master_is_refused(old, new, words, build_edited):
    with pytest.raises(UserError, match=words):
        build_edited(old, new)
