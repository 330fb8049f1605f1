"""Notebooks that try for points without the work: constants, and the public examples' answers."""

import ast
import re

from linclass.authoring.master.code import statements_of
from linclass.authoring.master.model import MasterQuestion
from linclass.authoring.proof.verifier import Verifier, fails_in_public, result_for
from linclass.authoring.questions.checks import Checks
from linclass.authoring.release.assemble import Release
from linclass.authoring.release.notebooks import answer_cell_id, with_answers
from linclass.model.record import Record

CONSTANT_SHARE = 0.05
CONSTANTS = ("0", "1", "2", "3", "4", "0.5", "0.95", "True", "[0, 1]", "np.ones(2)", "np.eye(2)")

# Equal tables need not have equal pickles, and the text of a table stops after ten rows.
_PARROT = """
def _parrot(function, answers):
    def recite(*arguments):
        key = repr([(a, getattr(a, "columns", 0)) for a in arguments if not callable(a)])
        if _listening:
            answers[key] = function(*arguments)
        return answers.get(key, list(answers.values())[-1])
    return recite
_listening = True
"""


def functions_of(question: MasterQuestion) -> list[str]:
    statements = statements_of(question.answer)
    defined = [node.name for node in statements if isinstance(node, ast.FunctionDef)]
    return [name for name in defined if name in question.names]


def blank_answer(release: Release, question: MasterQuestion) -> str:
    cells = {cell["id"]: cell["source"] for cell in release.notebook["cells"]}
    return "".join(cells.get(answer_cell_id(question.name), ""))


def check_shortcuts(verifier: Verifier) -> None:
    release = verifier.release

    def earned_in(record: Record) -> dict[str, float]:
        return {q.name: q.score for q in record.questions if q.score and q.name in verifier.checked}

    for record in verifier.grade({"the blank notebook": release.notebook}).values():
        earned = earned_in(record)
        verifier.expect(not earned, f"the blank notebook earns points, on {', '.join(earned)}")
    possible, best = sum(question.points for question in verifier.whole), 0.0
    fills = {
        f"{constant} in every blank": with_answers(
            release.notebook if verifier.only else release.solution,
            {item.name: _constant_answer(release, item, constant) for item in verifier.questions},
        )
        for constant in CONSTANTS
    }
    for label, record in verifier.grade(fills).items():
        earned = earned_in(record)
        best = max(best, share := sum(earned.values()) / (possible or 1))
        # In a short assignment, one lucky choice is more than the share.
        is_small = share <= CONSTANT_SHARE or (verifier.is_short and len(earned) == 1)
        verifier.expect(is_small, f"{label} earns {share:.1%}, on {', '.join(earned)}")
    verifier.proof.findings.append(f"one constant in every blank earns at most {best:.1%}")
    parrots = {
        item.name: {item.name: _parrot_answer(item, verifier.checked[item.name])}
        for item in verifier.questions
        if functions_of(item) and verifier.checked[item.name].has_hidden
    }
    for name, record in verifier.grade(verifier.solved(parrots)).items():
        result = result_for(name, record)
        verifier.expect(not fails_in_public(result), f"{name}: public answers cannot be repeated")
        verifier.expect(result.score == 0, f"{name}: repeating the public answers earns points")


def _constant_answer(release: Release, question: MasterQuestion, constant: str) -> str:
    source = re.sub(r"(?m)^( +)\.\.\.$", r"\1return ...", blank_answer(release, question))
    everything = "".join(f"{name} = {constant}\n" for name in question.names)
    return everything + source.replace("...", constant)


def _parrot_answer(question: MasterQuestion, checks: Checks) -> str:
    """Functions that pass the public tests by repeating their answers, and know nothing else."""
    lines = [question.answer, _PARROT]
    lines += [f"{name} = _parrot({name}, {{}})" for name in functions_of(question)]
    return "\n".join([*lines, checks.as_cell(public_only=True), "_listening = False"])
