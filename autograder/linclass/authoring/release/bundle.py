"""The check library as one file, since otter restores a student's file but not their folder."""

import json
import re
from collections.abc import Mapping

from linclass.authoring.master.code import names_needed, names_set
from linclass.authoring.master.model import Master
from linclass.common.places import PACKAGE

_MODULES = (
    *("failure", "blanks", "frames", "ladder", "compare", "differences", "showing", "arguments"),
    *("answer", "history", "grader"),
)
_DOCSTRING = re.compile(r'\A""".*?"""\n', re.S)
_OWN_IMPORT = re.compile(r"^from linclass\.checks\.\w+ import (\([^)]*\)|.*)\n", re.M)
_IMPORTED = re.compile(r"^\s*(?:from|import)\b.*?\b(datascience|pandas)\b", re.M)
_HEADER = '"""The checks behind `grader.check`. You do not need to read or change this file."""\n'


def bundle_checks(public_hints: Mapping[str, str], master: Master) -> str:
    sources = [(PACKAGE / "checks" / f"{name}.py").read_text("utf-8") for name in _MODULES]
    bodies = [_OWN_IMPORT.sub("", _DOCSTRING.sub("", source)).strip() for source in sources]
    questions = {question.name: list(question.names) for question in master.autograded}
    settings = f"QUESTIONS.update({json.dumps(questions)})\n"
    needed = {name for _, cell in master.code() for name in names_needed(cell.source)}
    also_set = {
        question.name: sorted(names)
        for question in master.autograded
        if (names := needed.intersection(names_set(question.answer)).difference(question.names))
    }
    settings += f"ALSO_SET.update({json.dumps(also_set)})\n"
    if public_hints:
        settings += f"HINTS.update({json.dumps(public_hints, indent=4, ensure_ascii=False)})\n"
    code = [cell.source for _, cell in master.code()]
    code += [checks.script(public_only=False) for _, checks in master.checked]
    if set(_IMPORTED.findall("\n".join(code))) == {"datascience"}:
        settings += "TABLES_ONLY = True\n"
    return _HEADER + "\n" + "\n\n\n".join([*bodies, settings])
