"""Later questions are graded as if a failed one had been right, and learn nothing else from it."""

import msgspec
import pytest

from course_support import release_of
from grading_support import lost, question
from linclass.executor import needs
from support import COUNTS_FOR_EVER, with_cell, without_checks

MEAN = 'np.mean(scores.column("Memory"))'
USES_ABOVE = "def share_flagged(rule, values):\n    return np.mean(above(rule(values) * 1, 0))"
FAILURES = {
    "blank": "scores = ...",
    "deleted": "",
    "another name": "score = Table.read_table('two-back.csv')",
    "syntax error": "scores = Table.read_table('two-back.csv'",
    "raising": "scores = 1 / 0",
    "looping": "while True: pass\nscores = 0",
    "none": "scores = None",
    "wrong rows": "scores = Table.read_table('two-back.csv').take(range(5))",
    "spoils a module": "scores = np = 3",
}


def right_answers(name):
    return {item.name: item.answer for item in release_of(name).master.autograded}


@pytest.mark.parametrize("name", FAILURES)
def test_a_failed_answer_loses_only_its_own_question(name, grade, toy):
    record = grade(toy.solved({"q01": FAILURES[name]}))
    assert lost(record) == ["q01"]
    assert question(record, "q03").stand_ins == ("q01",)


def test_each_of_several_mistakes_gets_its_own_true_diagnosis(grade, toy):
    record = grade(toy.solved({"q01": "scores = 0", "q02": "mean_memory = np.median(scores[0])"}))
    assert lost(record) == ["q01", "q02"]
    assert question(record, "q02").failure.mistake == "median-for-mean"


@pytest.mark.parametrize("body", ["...", "print(values)", "while True: pass", COUNTS_FOR_EVER])
def test_a_function_is_replaced_by_a_stub(body, grade, toy):
    answers = {"q04": f"def above(values, threshold):\n    {body}", "q05": USES_ABOVE}
    record = grade(with_cell(toy.solved(answers), "above(np.ones(2), 0)", "q05-answer"))
    assert lost(record) == ["q04"]
    assert not any(incident.kind == "timed_out" for incident in record.incidents)


@pytest.mark.parametrize("failure", ["1 / 0", "np.mean(scores[0]", "0"])
@pytest.mark.parametrize(
    "layout",
    [
        "def less(a, b):\n    return a - b\n\nmean_memory = {}",
        "average = {}\nfrom operator import sub as less",
        "mean_memory = {}\nfrom operator import sub as less",
    ],
)
def test_a_helper_in_the_failed_cell_is_kept(layout, failure, grade, toy):
    answers = {"q02": layout.format(failure), "q03": "deviations = less(scores[0], mean_memory)"}
    assert lost(grade(toy.solved(answers))) == ["q02"]


@pytest.mark.parametrize("failure", ["1 / 0", "np.mean(scores[0]", "0"])
def test_two_answers_may_share_a_cell(failure, grade, toy):
    both = f"mean_memory = {failure}\ndeviations = scores[0] - mean_memory"
    assert lost(grade(toy.solved({"q02": both, "q03": ""}))) == ["q02"]


def test_a_blank_that_shares_a_cell_costs_no_earlier_question(grade, toy):
    answers = {"q01": "scores = 0", "q02": f"mean_memory = {MEAN}\ndeviations = ...", "q03": ""}
    uses = "def share_flagged(rule, values):\n    return np.mean(rule(values)) + 0 * deviations[0]"
    assert lost(grade(toy.solved({**answers, "q05": uses}))) == ["q01", "q03"]


def test_damage_done_by_the_failed_cell_is_undone(grade, toy):
    answer = "scores.relabel('Memory', 'M')\nmean_memory = 0"
    assert lost(grade(toy.solved({"q02": answer}))) == ["q02"]


@pytest.mark.parametrize(
    ("helper", "call"),
    [
        ("def note(out, gap):\n    out.append(gap)", "note(gaps, {})"),
        ("def note(gap):\n    gaps.append(gap)", "note({})"),
        ("also = gaps", "also.append({})"),
        ("class Notes:\n    def add(self, gap):\n        gaps.append(gap)", "Notes().add({})"),
    ],
)
def test_a_mistake_is_followed_through_a_change_in_place(helper, call, grade, toy):
    uses_it = "def share_flagged(rule, values):\n    return np.mean(rule(values)) + gaps[0]"
    notebook = toy.solved({"q02": "mean_memory = 0", "q05": uses_it})
    for cell in ("gaps = []", helper, call.format(f"mean_memory - {MEAN}")):
        notebook = with_cell(notebook, cell, before="q05-answer")
    assert lost(grade(notebook)) == ["q02"]


def above_its_check(notebook, name, source):
    (check,) = (cell for cell in notebook["cells"] if f'check("{name}")' in "".join(cell["source"]))
    return with_cell(notebook, source, before=check["id"])


def test_the_checks_may_be_gone(grade, toy):
    notebook = toy.solved({"q01": "scores = ...", "q04": "above = ...", "q05": USES_ABOVE})
    assert lost(grade(without_checks(notebook))) == ["q01", "q04"]


@pytest.mark.parametrize("edit", [dict, without_checks])
@pytest.mark.parametrize(
    "slip",
    [
        "scores.relabel('Memory', 'M')",
        "also = scores\nalso['Memory'] = 0",
        "scores.remove(0)",
    ],
)
def test_a_mistake_in_a_second_cell_costs_only_its_question(slip, edit, grade, toy):
    assert lost(grade(edit(above_its_check(toy.solved(), "q01", slip)))) == ["q01"]


@pytest.mark.parametrize(
    "cells",
    [
        [f"def work():\n    global mean_memory\n    mean_memory = {MEAN}", "done = work()"],
        [f"globals()['mean_memory'] = {MEAN}"],
    ],
)
@pytest.mark.parametrize("edit", [dict, without_checks])
def test_an_answer_may_be_set_as_a_global(cells, edit, grade, toy):
    notebook = toy.solved({"q01": FAILURES["wrong rows"], "q02": ""})
    for cell in cells:
        notebook = above_its_check(notebook, "q02", cell)
    assert lost(grade(edit(notebook))) == ["q01"]


@pytest.mark.parametrize(
    ("head", "call"),
    [
        ("def above(x, cut):\n    return", "above(cut=0, x=ones)"),
        ("def above(x, cut=0):\n    return", "above(ones)"),
        ("ZERO = 0\ndef above(x, cut=ZERO):\n    return", "above(ones)"),
        ("def above(x, cut, quiet=print, *, neat=1):\n    return", "above(ones, cut=0, neat=1)"),
        ("def above(\n    x: list,\n    cut=(0),\n) -> list:\n    return (", "above(ones)"),
        ("above = lambda x, cut=0:", "above(x=ones)"),
        ("def above(x, cut):\n    return", "above(list(ones), 0)"),
        ("def above(x, cut):\n    return", "above(tuple(ones), cut=0)"),
        ("def above(x, cut):\n    return", "above(values=ones, threshold=0)"),
    ],
)
def test_a_stand_in_takes_the_calls_that_the_students_function_does(head, call, grade, toy):
    uses = (
        f"def share_flagged(rule, values):\n    ones = rule(values) * 1\n    return {call}.mean()"
    )
    record = grade(toy.solved({"q04": f"{head} (np.array(x) >= cut) * 1", "q05": uses}))
    assert lost(record) == ["q04"]


@pytest.mark.parametrize(
    ("head", "value"),
    [
        ("x, cut, flip=False", "above(ones, 0, flip=True).mean()"),
        ("x, cut, flip", "above(ones, 0, False).mean()"),
        ("x, cut=None", "above(ones).mean()"),
        ("x, cut", "np.mean([above(int(one), 0) for one in ones])"),
    ],
)
def test_a_call_that_only_their_own_function_takes_needs_review(head, value, grade, toy):
    wrong = f"def above({head}):\n    return (np.array(x) >= (cut or 0)) * 1"
    uses = f"def share_flagged(rule, values):\n    ones = rule(values) * 1\n    return {value}"
    record = grade(toy.solved({"q04": wrong, "q05": uses}))
    assert (record.status, record.obstacles) == ("needs_review", [needs.OWN_FUNCTION])
    assert question(record, "q05").failure.outcome == "not_run"


@pytest.mark.parametrize("q04", [{}, {"q04": "above = ..."}])
def test_threads_may_call_a_stand_in_or_a_tests_function_at_once(q04, grade, toy):
    threaded = """
from concurrent.futures import ThreadPoolExecutor
def share_flagged(rule, values):
    def shifted(n):
        return np.mean(above(rule(values) * 1, n % 2)) * (1 - n % 2)
    with ThreadPoolExecutor(4) as pool:
        return sum(pool.map(shifted, range(100))) / 50
"""
    assert lost(grade(toy.solved({**q04, "q05": threaded}))) == list(q04)


def test_a_stand_in_never_earns_its_own_question_or_an_earlier_one(grade, toy):
    backward = "mean_memory = (scores[0] - deviations)[0]"
    notebook = with_cell(
        toy.solved({"q01": "scores = 0", "q02": backward, "q03": ""}), "deviations = 0"
    )
    assert lost(grade(notebook)) == ["q01", "q02", "q03"]


@pytest.mark.parametrize(
    "leak",
    [
        "raise ValueError(mean_memory)",
        "raise type(f'E{mean_memory}', (Exception,), {})",
        "deviations = type(f'T{mean_memory}', (), {})()",
        "deviations = open(f'{mean_memory}.csv').read()",
    ],
)
def test_no_value_of_a_stand_in_is_in_the_record(leak, grade, toy):
    answer = f"deviations = ...\n{leak}"
    digits = grade(with_cell(toy.solved(), f"raise ValueError({MEAN})")).first_error.message[-6:-1]
    assert digits.encode() in msgspec.json.encode(grade(toy.solved({"q03": answer})))
    record = grade(toy.solved({"q02": "mean_memory = 1", "q03": answer}))
    assert question(record, "q03").stand_ins == ("q02",)
    assert digits.encode() not in msgspec.json.encode(record)


def test_no_solution_source_enters_a_worker(grade, toy):
    search = """
def share_flagged(rule, values):
    import gc, types
    gc.unfreeze()
    codes = [f.__code__ for f in gc.get_objects() if isinstance(f, types.FunctionType)]
    holds_ours = any(code.co_filename == "<reference>" for code in codes)
    return np.mean(above(rule(values) * 1, 0)) + holds_ours
"""
    planted = "exec(compile('def planted(): pass', '<reference>', 'exec'))"
    assert lost(grade(with_cell(toy.solved({"q05": search}), planted))) == ["q05"]
    assert lost(grade(toy.solved({"q04": "above = ...", "q05": search}))) == ["q04"]


def test_an_obstacle_that_only_a_stand_in_reveals_needs_review(grade, toy):
    answer = "row = scores.column('Memory')\nimport absent\nmean_memory = absent.mean(row)"
    record = grade(toy.solved({"q01": "scores = 0", "q02": answer}))
    assert record.status == "needs_review" and record.reason.startswith("q02 may need")
    assert question(record, "q03").score == 1


def test_an_early_result_has_no_stand_in_and_no_doubtful_hint(grade, toy):
    record = grade(toy.solved({"q01": "scores = 0"}), public_only=True)
    assert not any(item.stand_ins for item in record.questions)
    assert question(record, "q03").failure.message.startswith("Fix q01 first")


def test_an_answer_that_fits_an_earlier_mistake_gets_no_doubtful_hint(grade_course):
    answers = {
        "q15": "def confusion(p, c):\n"
        "    return np.array([[sum((c == i) & (p == j)) for j in (1, 0)] for i in (1, 0)])",
        "q16": "matrix = confusion(holdout_predictions, holdout_classes)\n"
        "sensitivity, specificity = np.diag(matrix) / matrix.sum(axis=1)",
    }
    fitting = question(grade_course("hw1_one_attribute", answers), "q16")
    assert fitting.score == 2 and "right only with your q15," in fitting.failure.message


def test_nor_does_one_that_earns_more_with_our_answer(grade_course):
    (answer,) = (
        one for one in release_of("hw4_least_squares").master.autograded if one.name == "q11"
    )
    answers = {
        "q02": "def add_ones(X):\n    return np.column_stack([X, np.ones(len(X))])",
        "q11": f"{answer.answer}\n"
        "far_error = (cluster_weights[-1] + cluster_weights[:-1] @ far_point - 1) ** 2",
    }
    fitting = question(grade_course("hw4_least_squares", answers), "q11")
    assert fitting.score == 2 and "right only with your q02," in fitting.failure.message


def test_a_stand_in_is_computed_from_the_students_own_shuffle(grade_course):
    answers = {
        "q02": "shuffled = patients.take(np.random.RandomState(77).permutation(683))",
        "q03": "train = holdout = ...",
        "q04": "assert (train[0] == shuffled[0][:341]).all()\n"
        "uniformity = train.select(1, 'Class').relabeled(0, 'Uniformity')",
    }
    assert lost(grade_course("hw1_one_attribute", answers)) == ["q03"]


def test_a_choice_gets_no_second_guess(grade_course):
    answers = {item.name: item for item in release_of("hw3_lda").master.autograded}
    (function,) = answers["q02"].names
    guesses = {"q02": f"{function} = ...", "q06": f"wider_bells = 1 if {function} is ... else 3"}
    assert lost(grade_course("hw3_lda", guesses)) == ["q02", "q06"]


def test_what_a_wrong_function_overwrites_costs_no_other_question(grade_course):
    spoils = "def predict(r, t):\n    r[r <= t] = 0\n    r[r > t] = 1\n    return r * 0"
    assert lost(grade_course("hw1_one_attribute", {"q08": spoils})) == ["q08"]


def test_a_question_that_loses_nothing_gets_no_false_hint_either(grade_course):
    skips_one = "def count_equal(a, b):\n    return sum(a[i] == b[i] for i in range(1, len(a)))"
    record = grade_course("hw1_one_attribute", {"q09": skips_one})
    assert [item.name for item in record.questions if item.failure] == ["q09"]


def test_a_function_that_undoes_an_earlier_mistake_spoils_no_later_question(grade_course):
    answers = right_answers("hw1_one_attribute")
    undoing = {
        "q08": "def predict(ratings, threshold):\n    return ratings <= threshold",
        "q12": answers["q12"].replace("argmax", "argmin"),
        "q02": "shuffled = ...",
    }
    assert lost(grade_course("hw1_one_attribute", undoing)) == ["q02", "q08"]


@pytest.mark.parametrize("is_endless_as_written", [False, True])
def test_time_spent_in_calling_a_stand_in_costs_no_points(is_endless_as_written, grade, toy):
    """Directly, these calls fit the limit many times over. As round trips they do not."""
    wait = "while above(np.ones(1), 0)[0] == 0: pass" if is_endless_as_written else ""
    calls = 10**6 if is_endless_as_written else 10**5
    answers = {
        "q04": "def above(values, threshold):\n    return [0]",
        "q05": f"{wait}\nfor _ in range({calls}):\n    flags = above(np.ones(1), 0)\n"
        "def share_flagged(rule, values):\n    return flags[0] * np.mean(rule(values))",
    }
    record = grade(toy.solved(answers))
    if is_endless_as_written:  # nothing shows that it would end
        assert (record.status, record.obstacles) == ("needs_review", [needs.STAND_IN_TIME])
        assert record.reason.startswith("q05 may need")
    else:
        assert lost(record) == ["q04"]


def test_nor_does_it_in_a_test(grade, toy):
    slow = """
def share_flagged(rule, values):
    one = np.ones(1)
    for _ in range(10**6):
        flags = above(one, 0)
    return flags[0] * np.mean(rule(values))
"""
    record = grade(
        toy.solved({"q04": "def above(values, threshold):\n    return [0]", "q05": slow})
    )
    assert (record.status, record.obstacles) == ("needs_review", [needs.STAND_IN_TIME])


KEEPS_A_HISTORY = """
history = []
def descend(A, y, step_size, steps):
    w = np.zeros(A.shape[1])
    for _ in range(steps):
        w = w - step_size * log_loss_gradient(w, A, y)
        history.append(w)
    return w
descend(tumor_A, tumor_y, 1, 100)
"""


def test_a_right_function_is_not_replaced_for_the_line_that_tries_it_out(grade_course):
    answers = {
        "q01": right_answers("hw5_logistic")["q01"].replace("return ", ""),
        "q13": KEEPS_A_HISTORY,
        "q15": right_answers("hw5_logistic")["q15"].replace("\n", "\nprint(history[-1])\n", 1),
    }
    record = grade_course("hw5_logistic", answers)
    assert lost(record) == ["q01"]
    assert question(record, "q15").stand_ins == ("q01",)


def test_a_later_cell_may_need_more_of_a_right_function_than_ours_gives(grade_course):
    """`descend` calls the wrong gradient and yet passes, since it makes no use of the result."""
    own = "log_loss_gradient(w, A, y); w = w - step_size * A.T @ (sigmoid(A @ w) - y) / len(y)"
    answers = {
        "q01": right_answers("hw5_logistic")["q01"].replace("return ", ""),
        "q11": "def log_loss_gradient(w, A, y):\n    return w",
        "q13": KEEPS_A_HISTORY.replace("w = w - step_size * log_loss_gradient(w, A, y)", own),
        "q15": right_answers("hw5_logistic")["q15"].replace("\n", "\nprint(history[-1])\n", 1),
    }
    assert lost(grade_course("hw5_logistic", answers)) == ["q01", "q11"]


def test_a_typed_array_that_a_later_answer_changes_in_place_keeps_its_points(grade_course):
    in_place = "def unit_rule(w, c):\n    n = np.linalg.norm(w)\n    w /= n\n    return w, c / n"
    answers = {"q19": f"{in_place}\nunit_rule(w_8, c_8)"}
    assert lost(grade_course("hw3_lda", answers, without_checks)) == ["q19"]


@pytest.mark.parametrize("line", ["", "    {}", "{}[::-1]", "1 / 0\n{}"])
def test_a_given_line_that_is_lost_from_a_right_answer_costs_no_later_one(line, grade_course):
    given = "eight_A = add_ones(eight_X)"
    assert given in (answer := right_answers("hw4_least_squares")["q02"])
    answers = {"q02": answer.replace(given, line.format(given))}
    assert lost(grade_course("hw4_least_squares", answers)) == []


def test_an_answer_that_allows_for_one_mistake_is_not_spoiled_by_another(grade_course):
    answers = {
        "q08": "def predict(w, X):\n    return np.where(add_ones(X) @ w > 0, 1, -1)",
        "q16": right_answers("hw4_least_squares")["q16"].replace(
            "== holdout_y", "== to_targets(holdout_y)"
        ),
    }
    assert lost(grade_course("hw4_least_squares", answers)) == ["q08"]
    assert lost(grade_course("hw4_least_squares", answers | {"q14": "fit_ridge = ..."})) == [
        "q08",
        "q14",
    ]


def test_a_blank_answer_is_not_blamed_on_a_cell_below_its_check(grade, toy):
    notebook = with_cell(toy.solved({"q02": "mean_memory = ..."}), "mean_memory *= 2", "q04-answer")
    assert "because" not in question(grade(notebook), "q02").failure.message


def test_an_answer_that_needs_a_mistake_to_pass_spoils_no_later_one(grade_course):
    answers = {
        "q01": "def to_targets(y):\n    return 1 - 2 * np.array(y)\neight_t = to_targets(eight_y)",
        "q02": right_answers("hw4_least_squares")["q02"].replace("return ", ""),
        "q07": right_answers("hw4_least_squares")["q07"].replace("to_targets(y)", "-to_targets(y)"),
    }
    assert "-to_targets" in answers["q07"]
    assert lost(grade_course("hw4_least_squares", answers)) == ["q01", "q02"]


def test_a_paper_answer_that_is_computed_is_not_charged_for_the_function(grade_course):
    right = right_answers("hw3_lda")
    answers = {
        "q14": right["q14"].replace(" / 2", ""),
        "q16": right["q16"] + "\nw_8, c_8 = lda_rule(X_8, y_8)",
    }
    assert lost(grade_course("hw3_lda", answers)) == ["q14"]


def test_a_choice_beside_a_worked_vector_gets_no_second_guess(grade_course):
    right = right_answers("hw3_lda")
    guess = right["q18"].replace("= 6", "= 5 if lda_rule is ... else 6")
    assert lost(grade_course("hw3_lda", {"q14": "lda_rule = ...", "q18": guess})) == ["q14", "q18"]
