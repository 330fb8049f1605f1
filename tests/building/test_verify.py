"""Each check of `verify` can fail, and passes what it should."""

import re

import pytest

from building_support import edit
from linclass.authoring.course import Course
from linclass.authoring.proof.catalog import catalog_of
from linclass.authoring.proof.faults import KINDS, check_faults
from linclass.authoring.proof.invented import check_invented_values
from linclass.authoring.proof.shortcuts import check_shortcuts
from linclass.authoring.proof.trial import trial
from linclass.authoring.proof.verification import verify_release
from linclass.authoring.proof.verifier import Proof, Verifier
from linclass.authoring.proof.wrong_answers import check_mutants, check_wrong_answers
from linclass.authoring.release.assemble import build_release

IMPORTS = """import numpy as np
from checks import Mistake, equivalent_mutant, hidden, mutant, public, right, wrong
from reference import memory
"""
DECLARED = 'mutant("return values >= threshold .astype int", shows=TIE_COUNTED)'


class Toy:
    """The toy assignment, to edit and then verify."""

    def __init__(self, root, engine):
        self.root, self.engine, self.folder = root, engine, root / "solutions/toy"

    def edit(self, question, old, new):
        edit(self.folder / f"questions/{question}.py", old, new)

    def append(self, question, *lines):
        path = self.folder / f"questions/{question}.py"
        path.write_text("\n".join([path.read_text() if path.exists() else IMPORTS, *lines, ""]))

    def accept_anything(self, question, name):
        (self.folder / f"questions/{question}.py").unlink()
        self.append(question, f"@hidden\ndef test({name}): pass")

    def add(self, question, answer, *lines):
        with (self.folder / "master.md").open("a") as master:
            master.write(f"\n```otter\n# QUESTION {question}: More\n```\n\nAnswer this.\n")
            master.write(f"\n```python\n# BEGIN SOLUTION\n{answer}\n# END SOLUTION\n```\n")
        self.append(question, *lines)

    def release(self):
        return build_release(Course(self.root), "toy", 0)

    def problems(self, *checks, only=()):
        release = self.release()
        with trial(self.engine, release) as grade:
            verifier = Verifier(release, grade, only)
            for check in checks:
                check(verifier)
        return verifier.proof.problems


@pytest.fixture
def copy(course, engine):
    return Toy(course, engine)


def wrong_answers(verifier):
    check_wrong_answers(verifier, catalog_of(verifier.master))


def mutants(verifier):
    check_mutants(verifier, catalog_of(verifier.master), is_first_seed=False)


def assert_problems(problems, *expected):
    """There is one problem for each of these texts, and no other."""
    for words in expected:
        assert any(words in problem for problem in problems), (words, problems)
    assert len(problems) == len(expected), problems


def test_the_toy_verifies_whole(toy, engine):
    proof = verify_release(engine, toy, jobs=1)
    assert proof.problems == proof.notes == []
    assert "30 notebooks with broken answers: 0 points lost elsewhere" in proof.findings
    (invented,) = (text for text in proof.findings if "invented" in text)
    assert re.fullmatch(r"[1-9]\d* notebooks of invented values: at most 0 points earned", invented)


def test_only_the_chosen_questions_are_tried(copy, run):
    copy.append("q04", 'right("return values < threshold", name="reversed")')
    copy.edit("q05", "hidden, public", "hidden, public, right")
    answer = "share_flagged = lambda rule, values: np.mean(rule(values)); 1 / 0"
    copy.append("q05", f'right("{answer}", name="raises")')
    copy.edit("q02", "shows=MEDIAN_FOR_MEAN", 'shows="rounded"')
    result = run("verify", "--seed", 0, "--question", "q04", "--question", "q05")
    assert result.exit_code == 1 and "12 notebooks with broken answers" in result.output
    failed = [line for line in result.output.splitlines() if "FAILED" in line]
    assert_problems(failed, "reversed is right, but fails q04", "raises is right, but meets an")
    unknown = run("verify", "--question", "q4")
    assert unknown.exit_code and "toy has no tests for q4. Choose from q01, q02" in unknown.output


def test_the_usual_seeds_and_the_terms_are_tried(course, run, monkeypatch):
    (course / "course.toml").write_text("seed = 8")
    monkeypatch.setattr(
        "linclass.commands.verify.verify_release",
        lambda engine, release, *_, **options: Proof(notes=[f"built with {release.seed}"]),
    )
    result = run("verify")
    assert result.exit_code == 0
    for seed in (0, 1, 2, 8):
        assert f"toy, seed {seed}:\n  Note: built with {seed}\n" in result.output


def test_a_wrong_answer_must_get_its_own_verdict_and_no_other(copy):
    median = "mean_memory = np.median(scores[0])"
    copy.append(
        "q02",
        f'wrong("{median}", name="silent")',
        f'wrong("{median}", name="misnamed", shows="rounded")',
        f'wrong("{median}", name="both", shows=MEDIAN_FOR_MEAN, others={{"q04": "above = 1"}})',
        f'wrong("{median}", name="typo", shows=MEDIAN_FOR_MEAN, others={{"q4": ""}})',
        'wrong("mean_memory = np.mean(scores[0])", name="is-right")',
        # The grader would undo a change that it could see.
        """wrong("mean_memory = np.mean(scores[0]); exec('scores = 0')", name="spreads")""",
    )
    copy.edit("q04", "{TIE_COUNTED: values >= 5}", "{OTHER: values >= 5}")
    copy.edit("q04", "TIE_COUNTED = ", 'OTHER = Mistake("Other", "Try again.")\nTIE_COUNTED = ')
    copy.append("q04", 'wrong("return values >= threshold", shows=[TIE_COUNTED, OTHER])')
    assert_problems(
        copy.problems(wrong_answers),
        "silent is told median-for-mean. If that is false, fix the test or the hint. "
        "If it is true, write: shows=MEDIAN_FOR_MEAN",
        "misnamed should name rounded, not median-for-mean",
        "typo: answers a question that does not exist",
        "is-right should lose q02",
        "spreads should lose q02",
        "spreads also fails q03",
        "write: shows=[TIE_COUNTED, OTHER]",
    )


def test_public_checks_must_catch_mistakes_in_functions(copy):
    copy.edit("q04", "np.array([1, 3, 5]), 3", "np.array([1, 2, 5, 6]), 3")
    copy.edit("q04", "[0, 0, 1], mistakes={TIE_COUNTED: [0, 1, 1]}", "[0, 0, 1, 1]")
    copy.append(
        "q04",
        'wrong("return np.where(values > 4.5, 1, 0) * (threshold < 4)")',
        *['wrong("", name="twice")'] * 2,
    )
    assert_problems(
        copy.problems(wrong_answers, mutants),
        "two wrong answers have the same name",
        "public checks catch 1 of 3 wrong functions. They miss at-least; q04.py, line",
        "public checks catch 1 of 2 mutants of functions. They miss the mutant 'q04",
        'mutant("return values < threshold .astype int", shows="flipped-classes")',
    )


def test_each_mutant_must_lose_points_and_get_only_true_hints(copy):
    copy.edit("q04", DECLARED, 'mutant("return 0", shows=TIE_COUNTED)')
    copy.accept_anything("q03", "deviations")
    copy.append("q03", 'equivalent_mutant("deviations = 0", because="It is not.")')
    copy.add("q06", "total = 2 + 2\nspare = 1", "@hidden\ndef test(total): total.equals(4)")
    copy.add("q07", "twice = spare * total", "@hidden\ndef test(twice): twice.equals(4)")
    assert_problems(
        copy.problems(mutants),
        f"is told tie-counted. If that is false, fix the test or the hint. If it is true, "
        f"write: {DECLARED}",
        "there is no such mutant: 'q04 return 0'",
        'this mutant keeps every point: "q03 deviations =',
        "is no survivor: 'q03 deviations = 0'",
        "the mutant 'q06 spare = 0' fails q07",
    )


def test_a_broken_answer_must_lose_its_own_question_and_no_other(copy, engine):
    copy.accept_anything("q02", "mean_memory")
    problems = copy.problems(lambda it: check_faults(it, engine, 1, None), only=["q02"])
    for kind in KINDS:
        assert f"q02 {kind} should lose q02" in problems
        assert any(problem.startswith(f"q02 {kind} also fails q03") for problem in problems)
    assert any(" and q0" in problem and "should lose q02" in problem for problem in problems)


def test_a_slow_solution_is_not_taken_for_a_loop(copy, engine):
    answer = "import time\ntime.sleep(0.6)\nslow = 1.5"
    copy.add("q06", answer, "@hidden\ndef test(slow): slow.equals(1.5)")
    assert copy.problems(lambda it: check_faults(it, engine, 1, None), only=["q05"]) == []


def test_invented_values_earn_nothing_unless_they_are_right(copy):
    copy.edit("q03", "follow=follow", 'follow={"mean_memory": memory() - mean_memory.number()}')
    # These two values are only compared with each other.
    copy.add(
        "q06",
        "side = 2.5\narea = side**2",
        "@hidden\ndef test(side, area): area.equals(side.number() ** 2)",
    )
    # Any values are right here, and the next question builds on the student's own.
    copy.add("q07", "guess = np.array([1.0, 2])", "@hidden\ndef test(guess): guess.array(2)")
    copy.add(
        "q08",
        "total = sum(guess)",
        "@hidden\ndef test(total, guess): total.equals(sum(guess.value))",
    )
    # One test reads a part that no earlier value changes.
    copy.add(
        "q09",
        "summary = [30, mean_memory]",
        "@hidden\ndef test_size(summary): summary.parts('size', 'mean')[0].equals(30)",
        "@hidden\ndef test_mean(summary): summary.parts('size', 'mean')[1].equals(memory().mean())",
    )
    assert_problems(
        copy.problems(lambda verifier: check_invented_values(verifier, None)),
        "`mean_memory` in q02, with later values typed in to agree with it, earns 1 points on q03.",
        "`side` in q06, with later values typed in to agree with it, earns 1 points on q06.",
    )


def test_shortcuts_earn_nothing(copy):
    # The hidden test now repeats the public example.
    copy.edit("q04", "values = ratings()", "values = np.array([1, 3, 5])")
    copy.edit("q04", "(values, 5).equals(values > 5,", "(values, 3).equals(values > 3,")
    copy.accept_anything("q01", "scores")
    copy.accept_anything("q03", "deviations")
    problems = copy.problems(check_shortcuts)
    assert "the blank notebook earns points, on q01, q03" in problems
    assert "0 in every blank earns 40.0%, on q01, q03" in problems
    assert "q04: repeating the public answers earns points" in problems


@pytest.mark.parametrize("size", [9, 10])
def test_only_a_short_assignment_may_have_a_lucky_constant_and_an_equivalent_mutant(size, copy):
    copy.add("q06", "pick = 2", "@hidden\ndef test(pick): pick.equals(2)")
    copy.add("q07", "gap = abs(-7.5)", "@hidden\ndef test(gap): gap.equals(7.5)")
    copy.append("q07", 'equivalent_mutant("gap = abs 7.5", because="It has the same size.")')
    for n in range(8, size + 1):
        copy.add(f"q{n:02}", f"x{n} = 9.5", f"@hidden\ndef test(x{n}): x{n}.equals(9.5)")
    expected = ["2 in every blank earns 10.0%, on q06", "only 4 of 5 mutants lose points"]
    assert copy.problems(check_shortcuts, mutants) == (expected if size == 10 else [])
