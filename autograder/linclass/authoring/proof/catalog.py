"""An assignment's catalog of answers, each with the verdict that it must get."""

import ast
from typing import Any

import msgspec

from linclass.authoring.course import Course
from linclass.authoring.master.code import names_needed, names_set, statements_of
from linclass.authoring.master.model import Master, MasterQuestion
from linclass.authoring.master.term import term_master
from linclass.authoring.questions.entries import Catalog, RightAnswer, add_entries
from linclass.authoring.questions.question_file import question_files
from linclass.model.errors import UserError

__all__ = ["Catalog", "catalog_of", "read_catalog"]


def read_catalog(course: Course, name: str) -> Catalog:
    return catalog_of(term_master(course, name, seed=0))


def catalog_of(master: Master) -> Catalog:
    """The entries of the question files, and of catalogue.yaml if there is one."""
    path = master.path.with_name("catalogue.yaml")
    try:
        listed = (
            msgspec.yaml.decode(path.read_bytes(), type=Catalog | None) if path.exists() else None
        )
    except msgspec.DecodeError as error:
        raise UserError(f"{path}: {' '.join(str(error).split())}") from error
    catalog, files = listed or Catalog(), question_files(master.path.parent)
    for question in master.questions:
        if question.name in files:
            add_entries(catalog, files[question.name], _def_line(question))
    return _without_skipped(catalog, master) if master.skipped else catalog


def _def_line(question: MasterQuestion) -> str:
    """Empty unless the question asks for exactly one function."""
    functions = [
        node
        for node in statements_of(question.answer)
        if isinstance(node, ast.FunctionDef) and node.name in question.names
    ]
    return (
        f"def {functions[0].name}({ast.unparse(functions[0].args)}):" if len(functions) == 1 else ""
    )


def _without_skipped(catalog: Catalog, master: Master) -> Catalog:
    skipped = {question.name for question in master.skipped}
    gone = {name for question in master.skipped for name in names_set(question.answer)}
    gone -= {name for _, cell in master.code() for name in names_set(cell.source)}

    def stays(entry: RightAnswer) -> bool:
        used = {name for cell in entry.answers.values() for name in names_needed(cell)}
        return skipped.isdisjoint(entry.answers) and gone.isdisjoint(used)

    wrong = [entry for entry in catalog.wrong if stays(entry) and entry.loses[0] not in skipped]
    equivalent = _of_other_questions(catalog.equivalent_mutants, skipped)
    mistakes = _of_other_questions(catalog.mutant_mistakes, skipped)
    return Catalog(list(filter(stays, catalog.right)), wrong, equivalent, mistakes)


def _of_other_questions(mutants: dict[str, Any], questions: set[str]) -> dict[str, Any]:
    return {name: item for name, item in mutants.items() if name.split()[0] not in questions}
