"""The check library as one file, since otter restores a student's file but not their folder.

What only a student's kernel needs is a second file, which no grader loads.
"""

import json
import re
from collections.abc import Iterable, Mapping

from linclass.authoring.master.code import names_needed, names_set
from linclass.authoring.master.model import Master
from linclass.common.handout import NOTEBOOK_LIBRARY
from linclass.common.places import PACKAGE

_MODULES = (
    *("failure", "blanks", "frames", "ladder", "compare", "differences", "showing", "arguments"),
    *("answer", "grader"),
)
_NOTEBOOK_MODULES = (
    *("history", "cells", "messages", "front_end", "checking", "situation", "fresh_process"),
    *("fresh_run", "live_check", "causes", "checklist", "hand_in", "session"),
)
_DOCSTRING = re.compile(r'\A""".*?"""\n', re.S)
_OWN_IMPORT = r"^from linclass\.{package}\.\w+ import (\([^)]*\)|.*)\n"
_IMPORTED = re.compile(r"^\s*(?:from|import)\b.*?\b(datascience|pandas)\b", re.M)
_HEADER = '"""{}. You do not need to read or change this file."""\n\n'


def _joined(package: str, modules: Iterable[str]) -> str:
    own_import = re.compile(_OWN_IMPORT.format(package=re.escape(package)), re.M)
    folder = PACKAGE.joinpath(*package.split("."))
    sources = ((folder / f"{name}.py").read_text("utf-8") for name in modules)
    code = "\n\n\n".join(own_import.sub("", _DOCSTRING.sub("", text)).strip() for text in sources)
    code = re.sub(r"linclass\.checks\.notebook\.\w+", NOTEBOOK_LIBRARY.removesuffix(".py"), code)
    return re.sub(r"linclass\.checks\.\w+", "checks", code) + "\n\n\n"


def bundle_checks(public_hints: Mapping[str, str], master: Master) -> str:
    questions = {question.name: list(question.names) for question in master.autograded}
    settings = f"QUESTIONS.update({json.dumps(questions)})\n"
    if public_hints:
        settings += f"HINTS.update({json.dumps(public_hints, indent=4, ensure_ascii=False)})\n"
    code = [cell.source for _, cell in master.code()]
    code += [checks.script(public_only=False) for _, checks in master.checked]
    if set(_IMPORTED.findall("\n".join(code))) == {"datascience"}:
        settings += "TABLES_ONLY = True\n"
    header = _HEADER.format("The checks behind `grader.check`")
    return header + _joined("checks", _MODULES) + settings


def bundle_notebook_library(master: Master) -> str:
    needed = {name for _, cell in master.code() for name in names_needed(cell.source)}
    also_set = {
        question.name: sorted(names)
        for question in master.autograded
        if (names := needed.intersection(names_set(question.answer)).difference(question.names))
    }
    settings = f"ALSO_SET.update({json.dumps(also_set)})\n"
    header = _HEADER.format("The advice of `grader.check`, and `grader.export`")
    return header + _joined("checks.notebook", _NOTEBOOK_MODULES) + settings
