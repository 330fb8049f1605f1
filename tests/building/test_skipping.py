"""course.toml skips questions and changes their points."""

import pytest

from building_support import edit, graded, scores, text_of
from linclass.authoring.course import Course
from linclass.authoring.master.term import term_master
from linclass.authoring.proof.verification import verify_release
from linclass.authoring.release.assemble import build_release
from linclass.model.errors import UserError


def with_settings(root, text):
    (root / "course.toml").write_text(f"[assignments.toy]\n{text}")
    return Course(root)


def test_only_the_answers_that_later_work_needs_are_given(course, toy, engine):
    term = with_settings(course, 'skip = ["q02", "q04", "w01"]\npoints = { q05 = 2.5, w02 = 4 }')
    release = build_release(term, "toy", 0)
    text = text_of(release.notebook)
    assert 'mean_memory = np.mean(scores.column("Memory"))' in text and "(not graded)" in text
    assert not any(word in text for word in ("def above", "q04", "w01", 'check("q02")', "SOLUTION"))
    assert "(2.5 points)" in text and "(4 points, graded by the staff)" in text
    assert [item.points for item in release.master.describe().manual_questions] == [4]
    # The second was handed out before the questions were skipped.
    for record in graded(engine, release, release.solved(), toy.solved()):
        assert scores(record) == {"q01": 1, "q03": 1, "q05": 2.5}
    assert verify_release(engine, release, jobs=1, sample=3).problems == []


@pytest.mark.parametrize(
    ("skip", "later", "given"),
    [
        (["q02", "q03"], "plots.spread(deviations)", 2),
        (["q02", "q03"], "deviations_of_mine = 1", 0),
        (["q03"], "for d in [1]:\n    d += deviations", 1),
        (["q03"], "%time print(1)\nprint(deviations)", 1),
        (["q03"], "pass\n```\n\nUse `deviations[0]` below.\n\n```python\npass", 1),
    ],
)
def test_what_counts_as_needed(skip, later, given, course):
    edit(course / "solutions/toy/master.md", "plots.spread(deviations)", later)
    assert len(term_master(with_settings(course, f"skip = {skip}"), "toy", 0).given) == given


def test_an_answer_that_only_a_later_test_reads_is_given(course):
    edit(
        course / "solutions/toy/questions/q05.py",
        "rule(share_flagged)",
        "rule(share_flagged, above)",
    )
    (cell,) = term_master(with_settings(course, 'skip = ["q04"]'), "toy", 0).given
    assert cell.source.startswith("def above")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('skip = ["q4"]', "`q4` is not a question of toy. Did you mean `q04`"),
        ("points = { q99 = 1 }", "`q99` is not a question"),
        ('skip = ["q01", "q02", "q03", "q04", "q05"]', "no autograded question that course.toml"),
    ],
)
def test_a_question_that_cannot_be_meant_is_refused(text, words, course):
    with pytest.raises(UserError, match=words):
        term_master(with_settings(course, text), "toy", 0)
