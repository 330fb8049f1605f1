"""Breaking one or two answers of the solution, which must cost no other question a point."""

import ast
import random

import msgspec

from linclass.authoring.master.code import statements_of
from linclass.authoring.master.model import MasterQuestion
from linclass.authoring.proof.shortcuts import blank_answer, functions_of
from linclass.authoring.proof.trial import trial
from linclass.authoring.proof.verifier import Verifier, feedback, harmed, lost_questions
from linclass.authoring.release.assemble import Release
from linclass.common.syntax import bound_names
from linclass.executor.engine.pool import Engine
from linclass.model.limits import COURSE_LIMITS, Limits
from linclass.model.record import Record

Faults = dict[str, str]  # the kind of fault, by question

# Each is the body of `_fault(value)`, which takes the place of the right value.
_FAULTS = {
    "raising": "raise ValueError('a simulated slip')",
    "looping": "import time\n    while True: time.sleep(1)",
    "returning None": "return None",
    "wrongly shaped": """import numbers, numpy
    if isinstance(value, tuple): return tuple(map(_fault, value))
    if isinstance(value, numbers.Number): return numpy.array([value, value + 1])
    if hasattr(value, "num_rows"): return value.take(numpy.arange(value.num_rows - 1))
    if isinstance(value, numpy.ndarray) and value.ndim == 1: return value[:-1, None]
    if isinstance(value, list) or getattr(value, "ndim", 0): return value[:-1]
    return [value, value]""",
}
KINDS = ("blank", *_FAULTS)
_BREAK_FUNCTION = "{0} = (lambda f, fault: lambda *a, **k: fault(f(*a, **k)))({0}, _fault)"
_TRIED_SECONDS = (0.25, 1, 4)
_SLEEPERS_PER_JOB = 4


def check_faults(verifier: Verifier, engine: Engine, jobs: int, sample: int | None) -> None:
    matrix = {
        " and ".join(f"{name} {kind}" for name, kind in faults.items()): faults
        for faults in _matrix(verifier, sample)
    }
    questions = {question.name: question for question in verifier.master.questions}
    notebooks = verifier.solved(
        {
            label: {name: _broken(verifier, questions[name], kind) for name, kind in faults.items()}
            for label, faults in matrix.items()
        }
    )
    loops = {key: notebooks.pop(key) for key in matrix if "looping" in matrix[key].values()}
    records = verifier.grade(notebooks, is_new=True)
    if loops:
        sleepers = min(_SLEEPERS_PER_JOB * jobs, len(loops))
        limits = _short_limits(engine, verifier.release)
        with trial(engine, verifier.release, sleepers, limits) as grade:
            records |= verifier.grade(loops, grade, is_new=True)
    lost = sum(_points_lost_elsewhere(verifier, key, matrix[key], records[key]) for key in records)
    finding = f"{len(matrix)} notebooks with broken answers: {lost:g} points lost elsewhere"
    verifier.proof.findings.append(finding)


def _matrix(verifier: Verifier, sample: int | None) -> list[Faults]:
    """Each fault alone, and for each question a random pair of faults that includes it."""
    chance = random.Random(verifier.release.seed)
    names = [question.name for question in verifier.questions if question.points]
    matrix = [{name: kind} for name in names for kind in KINDS]
    for name in names:
        if others := [q.name for q, _ in verifier.master.checked if q.points and q.name != name]:
            matrix.append({name: chance.choice(KINDS), chance.choice(others): chance.choice(KINDS)})
    return matrix if sample is None else chance.sample(matrix, min(sample, len(matrix)))


def _broken(verifier: Verifier, question: MasterQuestion, kind: str) -> str:
    if kind == "blank":
        return blank_answer(verifier.release, question)
    functions = functions_of(question)
    values = [name for name in question.names if name not in functions]
    lines = [f"def _fault(value):\n    {_FAULTS[kind]}"]
    for statement in statements_of(question.answer):
        if kind in ("raising", "looping") and bound_names([statement]) & set(values):
            return "\n".join([*lines, " = ".join([*values, "_fault(None)"])])
        lines.append(ast.unparse(statement))
        if isinstance(statement, ast.FunctionDef) and statement.name in functions:
            lines.append(_BREAK_FUNCTION.format(statement.name))
    # The values are set first, since the rest of the cell may stop at a broken function.
    if values and functions:
        lines = [question.answer, lines[0], *map(_BREAK_FUNCTION.format, functions)]
    return "\n".join([*lines, *(f"{name} = _fault({name})" for name in values)])


def _short_limits(engine: Engine, release: Release) -> Limits:
    """Twice the shortest time for a cell or a test with which the solution still passes."""
    for seconds in _TRIED_SECONDS:
        with trial(engine, release, limits=_limits_of(seconds)) as grade:
            (record,) = grade({"solution": release.solved()}).values()
        outcomes = {case.outcome for question in record.questions for case in question.cases}
        if "timed_out" not in outcomes | {incident.kind for incident in record.incidents}:
            return _limits_of(2 * seconds)
    return COURSE_LIMITS


def _limits_of(seconds: float) -> Limits:
    return msgspec.structs.replace(COURSE_LIMITS, cell_seconds=seconds, test_seconds=seconds)


def _points_lost_elsewhere(verifier: Verifier, label: str, faults: Faults, record: Record) -> float:
    kept = [name for name in faults if name not in lost_questions(record)]
    verifier.expect_new_rule(not kept, f"{label} should lose {', '.join(kept)}")
    others = harmed(record, faults)
    verifier.expect_new_rule(not others, f"{label} also fails {feedback(others)}")
    return sum(item.possible - item.score for item in others)
