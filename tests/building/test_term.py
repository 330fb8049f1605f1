"""course.toml, and the seed in it."""

import shutil
from pathlib import Path

import pytest

from linclass.authoring.course import Course, own_course
from linclass.authoring.seeds import built_seed, term_seed
from linclass.model.errors import UserError

pytestmark = pytest.mark.usefixtures("unproven")
ZIP = Path("build/toy/autograder.zip")


def test_the_seed_is_remembered_among_the_instructors_comments(course, run):
    settings = course / "course.toml"
    settings.write_bytes(b"\xef\xbb\xbf# Fall\r\n[assignments.toy]  # week 1\r\nskip = []\r\n")
    assert "Saved seed 2027" in run("build", "--seed", 2027).output
    shutil.rmtree("build")
    assert run("build", "toy").exit_code == 0 and built_seed(ZIP) == 2027
    assert "pass --seed 2027" in run("build", "--seed", 0).output
    assert Course(course).settings.seed == 0
    assert "# Fall" in settings.read_text() and "# week 1" in settings.read_text()


def test_no_settings_builds_seed_0_and_leaves_the_file_alone(course, run):
    (course / "course.toml").write_text("seed = 5")
    run("build", "--no-settings")
    assert built_seed(ZIP) == 0 and (course / "course.toml").read_text() == "seed = 5"


def test_a_seed_that_is_only_in_an_old_build_is_saved_before_that_must_go(course, run):
    run("build", "--seed", 2027)
    (course / "course.toml").unlink()
    shutil.rmtree("build/toy/.linclass")
    refused = run("build")
    assert refused.exit_code == 1 and "Move or delete it" in refused.output
    shutil.rmtree("build")
    run("build")
    assert built_seed(ZIP) == 2027


def test_builds_that_disagree_are_not_settled_by_a_guess(course, run):
    shutil.copytree("solutions/toy", "solutions/other")
    run("build", "toy", "--seed", 7, "--no-settings")
    assert term_seed(Course(course), "other") == 7
    assert "another seed" in run("build", "other", "--no-settings").output
    assert "toy has seed 7. Name this term" in run("build").output
    assert term_seed(Course(course), "toy") == 7


def test_the_packages_own_course_is_never_written_to(tmp_path, monkeypatch, run):
    monkeypatch.chdir(tmp_path)
    path = own_course().settings_path
    before = path.exists() and path.read_bytes()
    assert "Only this build remembers" in run("build", "hw1_one_attribute", "--seed", 31).output
    assert (path.exists() and path.read_bytes()) == before
    assert term_seed(own_course(), "hw3_lda") == 31


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("sead = 1", "`sead` is not a setting. Did you mean `seed`"),
        ("Seed = 1", "Did you mean `seed`"),
        *((f"seed = {bad}", "`seed` must be") for bad in ('"1"', "-1", "true", "1.5", "1000000")),
        ("seed = ", "not valid TOML.* line 1"),
        ("seed = 1\nseed = 2", "not valid TOML"),
        ("[toy]", "`toy` is not a setting"),
        ("[assignments.toys]", "Did you mean `toy`"),
        ("[assignments.toy]\nseed = 3", r"`seed` is not a setting of \[assignments.toy\]"),
        ('[assignments.toy]\nskip = "q01"', "`assignments.toy.skip` must be a list"),
        ("[assignments.toy]\npoints = { q01 = nan }", "points.q01` must be a number"),
    ],
)
def test_a_slip_in_the_settings_is_refused_by_name(text, words, course):
    (course / "course.toml").write_text(text)
    with pytest.raises(UserError, match=f"course.toml.*{words}"):
        term_seed(Course(course))
