"""Each class here is simulated."""

import random
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from linclass.grades.folder import ResultsFolder
from linclass.grades.likeness.copying import find_copying
from linclass.grades.manual.identity import counted_by_owner
from linclass.model.record import (
    Assignment,
    Attempt,
    Entry,
    History,
    ManualAnswer,
    ManualQuestion,
    Record,
    Results,
    Student,
)
from linclass.submissions.own_code import given_lines, own_code

PROMPT = (
    "A classmate runs the contest on the holdout set instead, and reports the top score as the "
    "accuracy to expect on new patients. What is wrong with that number, and what would you do?"
)
STORY = (
    "Testing a classifier on the patients that it was built from is like giving an exam with the "
    "same questions as the practice exam, so the score that comes out is far too optimistic."
)
MODEL = (
    "Several rules are about equally good, so the winner is partly the one that happened to fit "
    "those patients. That luck does not repeat with other patients, so its score tends to fall."
)
ODD = (
    "Picture eighty darts thrown blindfolded at a barn door: one lands near the knot, and we "
    "crown its thrower a champion, although tomorrow she will miss the barn like everybody else."
)
SHORT = "It is too high, because the same patients were used to choose the rule."
PLAIN_CODE = "return np.count_nonzero(first == second)\nbest = thresholds[np.argmax(scores)]"
ODD_CODE = """tally_ho = {cut: 0 for cut in range(1, 10)}
for cutoff, verdict in itertools.product(tally_ho, [0, 1]):
    bucket = [r > cutoff for r, c in zip(ratings, classes) if c == verdict]
    tally_ho[cutoff] += bucket.count(bool(verdict))
champ = sorted(tally_ho.items(), key=lambda pair: -pair[1])[0][0]"""
ASSIGNMENT = Assignment(
    "toy",
    (),
    (ManualQuestion("w01", 2, "Why", PROMPT, "", MODEL),),
    handout=f"{STORY}\n\n{PROMPT}\n\nbest = ...",
    model_code=PLAIN_CODE,
)


def entry(name, text="", code=PLAIN_CODE, work="", **options):
    attempt = Attempt(f"{name}.ipynb", tuple(map(Student, name.split("+"))), **options)
    record = Record("graded", manual={"w01": ManualAnswer(text)}, code=code)
    return Entry(attempt, record, History(attempt, work=work or name))


def listed(*entries, assignment=ASSIGNMENT):
    results = Results(assignment, list(entries))
    names = {owner: one.attempt.file[:-6] for owner, one in counted_by_owner(results).items()}
    return [(one.kind, *map(names.get, one.owners)) for one in find_copying(results)]


def test_a_reworded_copy_is_shown_with_its_passages():
    edited = "Here is my view. " + ODD.replace("champion", "hero").upper()
    (finding,) = find_copying(Results(ASSIGNMENT, [entry("ann", ODD), entry("bo", edited)]))
    ((left, right),) = ((match.left, match.right) for match in finding.matches)
    assert (finding.kind, left.part, left.text) == ("shared", "w01", ODD)
    assert "".join(text for text, _ in right.pieces()) == edited
    own = [text for text, is_shared in right.pieces() if not is_shared]
    assert own == ["Here is my view. ", " HERO, ", "."]


def test_a_ring_of_ten_is_one_finding_even_in_a_class_of_twelve():
    ring = [entry(f"s{n}", f"{ODD} Signed, {n}.") for n in range(10)]
    names = [f"s{n}" for n in range(10)]
    assert listed(entry("ann", SHORT), *ring, entry("zed")) == [("shared", *names)]


def test_each_copy_of_the_model_answer_is_listed_however_many_there_are():
    found = listed(*(entry(f"s{n:02}", f"{n}. {MODEL}") for n in range(30)))
    assert found == [("model", f"s{n:02}") for n in range(30)]


def test_short_answers_and_quotations_are_not_listed():
    for text in (SHORT, f"> {PROMPT}\n\n{SHORT}", f"As the notebook says, {STORY}", ""):
        assert not listed(*(entry(name, text) for name in ("ann", "bo", "cy")))


def test_stock_sentences_are_not_listed_but_a_whole_answer_made_of_them_is():
    chance = random.Random(0)
    sentences = [" ".join(f"w{number}x{place}" for place in range(8)) for number in range(30)]
    texts = [". ".join(chance.sample(sentences, 5)) for _ in range(300)]
    honest = [entry(f"s{number}", text) for number, text in enumerate(texts)]
    assert not listed(*honest)
    assert listed(*honest, entry("zed", texts[-1].upper())) == [("shared", "s299", "zed")]


def test_unusual_code_and_comments_are_listed():
    spaced = ODD_CODE.replace(", ", ",") + "  # mine\nextra = 1"
    assert listed(entry("ann", code=ODD_CODE), entry("bo", code=spaced)) == [
        ("shared", "ann", "bo")
    ]
    comment = "x = 1  # " + ODD.replace(": ", "\n# ")
    assert listed(entry("ann", code=comment), entry("bo", ODD)) == [("shared", "ann", "bo")]


def test_the_same_figures_and_a_repeated_remark_are_not_listed():
    table = "\n".join(f"| {cut} | {cut * 7} | 0.{90 - cut} |" for cut in range(1, 10))
    assert not listed(*(entry(name, table, "x = 1  # check this again\n" * 20) for name in "ab"))


def test_code_after_a_docstring_is_still_code():
    given = given_lines(['def f():\n    """Given.\n    """'])
    plain = "\n".join(f"{a} = np.mean(first == second) / len(first)" for a in "abcdef")
    code = own_code(f'def g():\n    """Mine.\n    """\n{plain}', given)
    assert not listed(entry("ann", code=code), entry("bo", code=code))


def test_a_folder_of_the_first_release_can_be_compared():
    results = ResultsFolder(Path(__file__).parents[1] / "reports/format_1").load()
    first, second, *_ = counted_by_owner(results).items()
    before = find_copying(results)
    for _, one in (first, second):
        one.record.manual["w01"] = ManualAnswer(ODD)
    (added,) = (finding for finding in find_copying(results) if finding not in before)
    assert added.owners == (first[0], second[0])


def test_identical_submissions_are_listed_once_but_untouched_ones_are_not():
    same_file = [entry(name, SHORT, work="same") for name in ("ann", "bo")]
    same_text = [entry(name, ODD, ODD_CODE) for name in ("cy", "di")]
    untouched = [entry(name, code="", work="released") for name in ("ed", "flo")]
    found = listed(*same_file, *same_text, *untouched)
    assert found == [("identical", "ann", "bo"), ("identical", "cy", "di")]


def test_a_group_may_share_its_own_work():
    assert not listed(entry("ann+bo", ODD, ODD_CODE))
    together = entry("ann+bo", ODD, counted=False)
    assert not listed(together, entry("ann", ODD, work="same"), entry("bo", ODD, work="same"))
    found = listed(together, entry("ann", ODD), entry("bo", ODD), entry("cy", f"So: {ODD}"))
    assert found == [("shared", "ann", "bo", "cy")]


def test_without_the_released_notebook_the_class_shows_what_was_given():
    given = f"# {STORY}\n{ODD_CODE}\n"
    entries = [entry(f"s{n}", code=f"{given}x = {n}") for n in range(4)]
    entries += [entry(name, code=f"{given}{name} = 1  # {ODD}") for name in ("ann", "bo")]
    assert listed(*entries, assignment=replace(ASSIGNMENT, handout="")) == [("shared", "ann", "bo")]


@given(st.text(max_size=40), st.text(max_size=40))
def test_the_pieces_are_the_text_whatever_surrounds_a_copy(before, after):
    text = f"{before} {ODD} {after}"
    entries = [entry("ann", ODD), entry("bo", text, code=before + after)]
    (finding,) = find_copying(Results(ASSIGNMENT, entries))
    assert "".join(piece for piece, _ in finding.matches[0].right.pieces()) == text
    assert ODD[:-1] in [piece for piece, shared in finding.matches[0].right.pieces() if shared]
