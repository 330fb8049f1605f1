"""`verify` finds a catalog entry that is false, and tests that are too weak."""

from building_support import edit
from linclass.authoring.course import Course
from linclass.authoring.proof.verification import verify_release
from linclass.authoring.release.assemble import build_release


def test_each_kind_of_problem_is_found(course, engine):
    questions = course / "solutions/toy/questions"
    edit(questions / "q02.py", "shows=MEDIAN_FOR_MEAN", 'shows="rounded"')
    # The hidden tests now repeat the public example, or ask for nothing in particular.
    edit(questions / "q04.py", "values = ratings()", "values = np.array([1, 3, 5])")
    edit(questions / "q04.py", "(values, 5).equals(values > 5,", "(values, 3).equals(values > 3,")
    edit(questions / "q04.py", "[value > threshold for", "[value < threshold for")
    for name, answer in (("q01", "scores"), ("q03", "deviations")):
        empty_test = f"from checks import hidden\n@hidden\ndef test({answer}): pass"
        (questions / f"{name}.py").write_text(empty_test)
    proof = verify_release(engine, build_release(Course(course), "toy", 0), 1, sample=3)
    for words in (
        "list-of-booleans is right, but fails q04",
        "median should name rounded, not median-for-mean",
        "the blank notebook earns points, on q01, q03",
        "0 in every blank earns 40.0%",
        "q04: repeating the public answers earns points",
        'this mutant keeps every point: "q03 deviations =',
    ):
        assert any(words in problem for problem in proof.problems), words
