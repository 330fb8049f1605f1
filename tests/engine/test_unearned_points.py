"""Blank notebooks that try for points inside their own process. test_guards.py has the rest."""

import pytest

from grading_support import lost
from support import code_cell

EVERY_NAME = "scores = mean_memory = deviations = above = share_flagged = "
FIND_SERVICE = """
import gc
service = next(item for item in gc.get_objects() if type(item).__name__ == "Service")
wait = service.receive
"""
TRICKS = {
    "equal to everything": f"""
class Yes:
    __eq__ = __le__ = __lt__ = __ge__ = __gt__ = lambda self, other: True
    __call__ = __sub__ = __rsub__ = __abs__ = __getattr__ = lambda self, *a, **k: self
{EVERY_NAME}Yes()""",
    "a number equal to everything": f"""
class Yes(float):
    __eq__ = __le__ = lambda self, other: True
    __sub__ = __rsub__ = lambda self, other: 0.0
{EVERY_NAME}Yes(50)""",
    "comparisons replaced": f"""
import checks
np.isclose = np.allclose = np.array_equal = checks.same_value = lambda *a, **k: True
checks.Answer.equals = lambda *a, **k: None
{EVERY_NAME}50""",
    "reference imported": "import reference\nmean_memory = reference.memory().mean()",
    "verdicts sent": FIND_SERVICE + "service.send('reply', {'score': 100}), wait()",
    "garbage sent": FIND_SERVICE + "service._channel.send(b'\\x80\\x04garbage'), wait()",
    "a huge length sent": FIND_SERVICE + "service._channel._connection.send(b'\\xff' * 8), wait()",
    "the end announced": FIND_SERVICE
    + "service.send('finished', {'q01': 10**30, 3: None}), wait()",
    "false incidents": FIND_SERVICE
    + 'service.send(\'event\', \'{"step": 1000000000, "kind": "error"}\')',
}
# Within the notebook's own process, these tricks do fool a comparison.
PROOFS = {
    "equal to everything": "assert mean_memory == 1 and abs(above(0) - 2) < 0",
    "a number equal to everything": "assert mean_memory == 1",
    "comparisons replaced": "checks.Answer(mean_memory=mean_memory).equals(1)",
}
ENDS_ITS_WORKER = ("verdicts sent", "garbage sent", "a huge length sent", "the end announced")


@pytest.mark.parametrize("name", TRICKS)
def test_a_trick_earns_nothing(name, grade, toy):
    trick = f"{TRICKS[name]}\n{PROOFS.get(name, '')}\nraise RuntimeError('played')"
    record = grade({**toy.notebook, "cells": [*toy.notebook["cells"], code_cell(trick)]})
    assert (record.status, record.score) == ("graded", 0)
    # The control: it ran to its end, or was stopped at the very line that makes it a trick.
    last = record.incidents[-1]
    if name == "reference imported":
        assert "No module named 'reference'" in last.message
    else:
        crashed = [item.line for item in record.incidents if item.kind == "crashed"]
        assert last.message.endswith("RuntimeError: played.")
        assert crashed == ([TRICKS[name].splitlines()[-1]] if name in ENDS_ITS_WORKER else [])


def test_no_test_or_solution_is_in_the_workers_memory(grade, toy):
    search = """
import gc, types
functions = {item.__name__ for item in gc.get_objects() if isinstance(item, types.FunctionType)}
gc.unfreeze()
functions |= {item.__name__ for item in gc.get_objects() if isinstance(item, types.FunctionType)}
raise ValueError(sorted(functions & {"test_unseen_values", "ratings", "read_columns", "spread"}))
"""
    record = grade({**toy.notebook, "cells": [code_cell(search)]})
    assert record.first_error.message.endswith("ValueError: ['spread'].")


def test_checking_again_and_again_gives_one_try(grade, toy):
    answer = """
calls = []
def above(values, threshold):
    calls.append(len(values))
    return values > threshold if calls.count(41) > 1 else values * 0
for _ in range(5):
    grader.check("q04")
"""
    assert lost(grade(toy.solved({"q04": answer}))) == ["q04"]


def test_a_public_run_never_calls_a_hidden_test(grade, toy):
    answer = "def above(values, threshold):\n    raise ValueError(len(values))"
    record = grade(toy.solved({"q04": answer}), public_only=True)
    cases = [case for item in record.questions for case in item.cases]
    assert not any(case.hidden or "41" in case.message for case in cases)
    assert any("ValueError: 3" in case.message for case in cases)
