"""The code that a student wrote, which a record keeps as evidence of copying."""

import re
from collections.abc import Collection, Iterable

_MAX_CHARACTERS = 100_000
_LONG_QUOTE = re.compile("\"\"\"|'''")


def given_lines(cells: Iterable[str]) -> set[str]:
    return {line.strip() for cell in cells for line in cell.splitlines()}


def own_code(code: str, given: Collection[str]) -> str:
    # A given line keeps its triple quotes, since they may close a docstring of the student's.
    lines = (
        "".join(_LONG_QUOTE.findall(line)) if line.strip() in given else line.rstrip()
        for line in code.splitlines()
    )
    own = "\n".join(filter(None, lines))[:_MAX_CHARACTERS]
    return own if own.strip("\"'\n") else ""
