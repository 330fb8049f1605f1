"""Notebooks that try for points without the work: constants, and the public examples' answers."""

import ast
import re

from linclass.authoring.master.code import statements_of
from linclass.authoring.master.model import MasterQuestion
from linclass.authoring.questions.checks import Checks
from linclass.authoring.release.assemble import Release
from linclass.authoring.release.notebooks import answer_cell_id

CONSTANTS = ("0", "1", "2", "3", "4", "0.5", "0.95", "True", "[0, 1]", "np.ones(2)", "np.eye(2)")

_PARROT = """
import pickle
def _parrot(function, answers):
    def recite(*arguments):
        key = pickle.dumps([item for item in arguments if not callable(item)])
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


def constant_answers(release: Release, constant: str) -> dict[str, str]:
    cells = {cell["id"]: "".join(cell["source"]) for cell in release.notebook["cells"]}
    answers = {}
    for question, _ in release.master.checked:
        blank = cells.get(answer_cell_id(question.name), "")
        source = re.sub(r"(?m)^( +)\.\.\.$", r"\1return ...", blank)
        everything = "".join(f"{name} = {constant}\n" for name in question.names)
        answers[question.name] = everything + source.replace("...", constant)
    return answers


def parrot_answer(question: MasterQuestion, checks: Checks) -> str:
    """Functions that pass the public tests by repeating their answers, and know nothing else."""
    lines = [question.answer, _PARROT]
    lines += [f"{name} = _parrot({name}, {{}})" for name in functions_of(question)]
    return "\n".join([*lines, checks.as_cell(public_only=True), "_listening = False"])
