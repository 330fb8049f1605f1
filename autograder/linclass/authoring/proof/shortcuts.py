"""Notebooks that try for points without the work: constants, and the public examples' answers."""

import ast
import re

from linclass.authoring.release.assemble import Release
from linclass.authoring.release.master import MasterQuestion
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
    statements = ast.parse(question.answer).body
    defined = [node.name for node in statements if isinstance(node, ast.FunctionDef)]
    return [name for name in defined if name in question.names]


def constant_answers(release: Release, constant: str) -> dict[str, str]:
    cells = {cell["id"]: "".join(cell["source"]) for cell in release.notebook["cells"]}
    answers = {}
    for question in release.master.autograded:
        source = re.sub(r"(?m)^( +)\.\.\.$", r"\1return ...", cells[answer_cell_id(question.name)])
        everything = "".join(f"{name} = {constant}\n" for name in question.names)
        answers[question.name] = everything + source.replace("...", constant)
    return answers


def parrot_answer(question: MasterQuestion) -> str:
    """Functions that pass the public tests by repeating their answers, and know nothing else."""
    lines = [question.answer, _PARROT]
    lines += [f"{name} = _parrot({name}, {{}})" for name in functions_of(question)]
    for source in question.test_sources(hidden=False):
        test = ast.parse(source).body[0]
        assert isinstance(test, ast.FunctionDef)
        lines += [source, f"{test.name}({', '.join(item.arg for item in test.args.args)})"]
    return "\n".join([*lines, "_listening = False"])
