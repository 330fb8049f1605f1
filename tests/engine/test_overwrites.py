"""A cell that overwrites an earlier value costs at most the question under way."""

import pytest

from grading_support import lost, question
from linclass.model import verdicts
from support import with_cell, without_checks

SPOILERS = {
    "deleted": "del scores",
    "put to another use": "scores = [1, 2]",
    "a loop's variable": "for scores in range(2): pass",
    "a method": "scores.relabel('Memory', 'M')",
    "an item": "scores['Memory'] = 0",
    "an alias": "also = scores\nalso.remove(0)",
    "a column": "column = scores.column('Memory')\ncolumn *= 2",
    "a view": "part = np.asarray(scores['Memory'])[:5]\npart[:] = 0",
    "a sort": "scores.column('Memory').sort()",
    "a shuffle": "np.random.shuffle(scores['Memory'])",
    "an output": "np.abs(-1, out=scores['Memory'])",
    "a helper's argument": "def halve(x):\n    x /= 2\nhalve(scores['Memory'])",
    "a helper's global": "def tidy():\n    scores.remove(0)\ntidy()",
    "a loop": "for table in [scores]:\n    table.remove(0)",
    "a loop over pairs": "for n, x in enumerate([scores['Memory']]):\n    x -= 1",
    "a comprehension": "[table.remove(0) for table in {'a': scores}.values()]",
    "a dictionary": "tables = {'a': scores}\ntables['a'].remove(0)",
    "a module": "np = 3",
    "a builtin": "list = [1]",
}
RIGHT_Q03 = "deviations = np.array(list(scores.column('Memory'))) - mean_memory"


@pytest.mark.parametrize("name", SPOILERS)
def test_a_right_answer_that_overwrites_a_value_costs_nothing(name, grade, toy):
    q02 = f"mean_memory = np.mean(scores.column('Memory'))\n{SPOILERS[name]}"
    record = grade(toy.solved({"q02": q02, "q03": RIGHT_Q03}))
    assert (record.status, lost(record)) == ("graded", [])
    assert question(record, "q03").put_back in [("scores",), ("np",), ("list",)]


@pytest.mark.parametrize("between", ["", 'grader.check("q02")', 'grader.check("q04")'])
def test_the_question_under_way_is_graded_as_written(between, grade, toy):
    notebook = with_cell(toy.solved(), "scores = scores.take(range(5))", before="q02-answer")
    notebook = with_cell(notebook, between, before="q02-answer")
    record = grade(notebook)
    assert lost(record) == ["q02"]
    after = question(record, "q03")
    assert (after.put_back, after.stand_ins) == (("scores",), ("q02",))
    assert "changes `scores`" in verdicts.put_back_note(after)


@pytest.mark.parametrize("name", ["deleted", "put to another use", "a method", "a column"])
def test_its_hint_names_the_cell(name, grade, toy):
    notebook = with_cell(toy.solved(), SPOILERS[name], before="q03-answer")
    cells = [cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "code"]
    record = grade(notebook)
    assert lost(record) == ["q03"]
    number = cells.index(SPOILERS[name]) + 1
    advice = f"passes without the change to `scores` in code cell {number}."
    assert advice in question(record, "q03").failure.message


def test_and_no_harmless_one(grade, toy):
    notebook = toy.solved(
        {"q05": "def share_flagged(rule, values):\n    return sum(rule(values)) / len(values)"}
    )
    for cell in ("mean_memory = 0", "len = 3"):
        notebook = with_cell(notebook, cell, before="q05-answer")
    notebook = with_cell(notebook, "mean_memory", before=notebook["cells"][-1]["id"])
    assert "the change to `len` in code cell " in question(grade(notebook), "q05").failure.message


@pytest.mark.parametrize("spoiler", ["eight_t = eight_t * 2", "del eight_X"])
def test_a_value_that_an_answers_cell_was_given_is_put_back_too(spoiler, grade_course):
    record = grade_course(
        "hw4_least_squares", {}, lambda one: with_cell(one, spoiler, "q02-answer")
    )
    assert lost(record) == []


def test_but_not_if_the_answer_is_wrong_as_well(grade, toy):
    notebook = toy.solved({"q03": "deviations = mean_memory - scores['Memory']"})
    record = grade(with_cell(notebook, SPOILERS["a column"], before="q03-answer"))
    assert "passes" not in question(record, "q03").failure.message


@pytest.mark.parametrize("name", ["deleted", "an item", "a column"])
def test_the_checks_may_be_gone(name, grade, toy):
    q02 = f"mean_memory = np.mean(scores.column('Memory'))\n{SPOILERS[name]}"
    assert lost(grade(without_checks(toy.solved({"q02": q02})))) == []


def test_without_checks_a_cell_between_answers_goes_with_the_second(grade, toy):
    notebook = with_cell(toy.solved(), "scores['Memory'] = 0", before="q03-answer")
    assert "q03" in lost(grade(without_checks(notebook)))


def with_checks_at_the_end(notebook):
    again = "\n".join(f'grader.check("q0{number}")' for number in range(1, 6))
    return with_cell(notebook, again, before=notebook["cells"][-1]["id"])


@pytest.mark.parametrize("edit", [dict, without_checks, with_checks_at_the_end])
@pytest.mark.parametrize(
    ("q04", "lost_ones"),
    [("return (values > threshold) * 1", []), ("return mean_memory", ["q04"])],
)
def test_a_later_answer_may_reuse_a_name(q04, lost_ones, edit, grade, toy):
    answer = f"mean_memory = 0\ndef above(values, threshold):\n    {q04}"
    assert lost(grade(edit(toy.solved({"q04": answer})))) == lost_ones


@pytest.mark.parametrize(
    ("helper", "name"), [("def over(x, y):\n    return x > y\n", "over"), ("", "max")]
)
def test_so_may_a_cell_below_a_function_that_calls_it(helper, name, grade, toy):
    body = "over(values, threshold) * 1" if helper else "(values > max([threshold])) * 1"
    answers = {
        "q03": f"{helper}def flags(values, threshold):\n    return {body}\n"
        "deviations = scores[0] - mean_memory",
        "q04": f"{name} = 3\ndef above(values, threshold):\n    return (values > threshold) * 1",
        "q05": "def share_flagged(rule, values):\n    return flags(rule(values) * 1, 0).mean()",
    }
    record = grade(toy.solved(answers))
    assert (lost(record), question(record, "q05").put_back) == ([], (name,))


def test_a_later_function_gets_the_builtin_back(grade, toy):
    answers = {
        "q03": "deviations = scores[0] - mean_memory\nlen = len(deviations)",
        "q05": "def share_flagged(rule, values):\n    return sum(rule(values)) / len(values)",
    }
    assert lost(grade(toy.solved(answers))) == []


def test_later_code_may_rely_on_the_new_value(grade, toy):
    answers = {
        "q01": "scores = ...",
        "q02": "scores = scores.relabeled('Memory', 'M')\nmean_memory = np.mean(scores['M'])",
        "q03": "deviations = scores['M'] - mean_memory",
    }
    record = grade(toy.solved(answers))
    assert lost(record) == ["q01"]
    assert not question(record, "q03").put_back


def test_a_mistake_beside_it_keeps_its_own_diagnosis(grade, toy):
    renames = "scores = scores.relabeled('Memory', 'M')\nmean_memory = np.mean(scores['M'])"
    backward = "deviations = mean_memory - scores['{}']"
    record = grade(toy.solved({"q02": renames, "q03": backward.format("M")}))
    plain = grade(toy.solved({"q03": backward.format("Memory")}))
    assert question(record, "q03") == question(plain, "q03")


def test_an_answer_gets_no_second_try_by_overwriting_itself(grade, toy):
    notebook = toy.solved({"q03": "deviations = scores[0] - mean_memory"})
    notebook = with_cell(notebook, 'deviations = 0\ngrader.check("q03")', before="q04-answer")
    assert lost(grade(notebook)) == ["q03"]
