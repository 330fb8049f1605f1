"""The catalog's entries, and the calls that declare them in a question file."""

import ast
import inspect
import textwrap
import traceback
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from linclass.authoring.questions.question_file import (
    CATALOGING,
    imported_from,
    is_cataloging,
    read_question_file,
)
from linclass.authoring.questions.statements import needed_by
from linclass.model.errors import UserError


class RightAnswer(Struct, forbid_unknown_fields=True):
    id: str
    answers: dict[str, str]  # answer cells, by question; the others keep the reference


class WrongAnswer(RightAnswer):
    loses: list[str]  # it must lose the first of these, and may lose the rest
    mistake: str | None = None  # the feedback on that question must begin with this one
    may_lose: list[str] = []
    also_shows: list[str] = []  # the only other mistakes that the question's tests may name


class Catalog(Struct, forbid_unknown_fields=True):
    right: list[RightAnswer] = []
    wrong: list[WrongAnswer] = []
    equivalent_mutants: dict[str, str] = {}  # each with the reason that it changes no result
    mutant_mistakes: dict[str, list[str]] = {}  # the mistakes that each mutant makes


def add_entries(catalog: Catalog, path: Path, header: str) -> None:
    """Run the file's declarations, and none of its tests. `header` is the answer's `def` line."""
    from linclass import checks

    statements = read_question_file(path, seed=0)
    needed = needed_by(filter(is_cataloging, statements), statements)
    nodes = [statement.node for statement in needed if imported_from(statement) != "checks"]
    declarations = _Declarations(catalog, path, header)
    names = {**vars(checks), **{name: getattr(declarations, name) for name in CATALOGING}}
    try:
        exec(compile(ast.Module(nodes, []), path, "exec"), names)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        line = [frame.lineno for frame in frames if frame.filename == str(path)][-1]
        cause = str(error).replace(f"{_Declarations.__name__}.", "")
        raise UserError(f"{path}, line {line}: {cause}.") from error


class _Declarations:
    """docs/authoring.md describes each public method."""

    def __init__(self, catalog: Catalog, path: Path, header: str) -> None:
        self._catalog, self._path, self._header = catalog, path, header
        self._question = path.stem

    def right(
        self, answer: str, *, name: str = "", others: Mapping[str, str] | None = None
    ) -> None:
        self._catalog.right.append(RightAnswer(self._label(name), self._cells(answer, others)))

    def wrong(
        self,
        answer: str,
        *,
        shows: Any = None,
        name: str = "",
        others: Mapping[str, str] | None = None,
    ) -> None:
        mistake, *more = _names(shows) or [""]
        cells, loses = self._cells(answer, others), [self._question]
        entry = WrongAnswer(self._label(name), cells, loses, mistake or None, list(cells)[1:], more)
        self._catalog.wrong.append(entry)

    def mutant(self, mutant: str, *, shows: Any) -> None:
        self._catalog.mutant_mistakes.setdefault(self._mutant(mutant), []).extend(_names(shows))

    def equivalent_mutant(self, mutant: str, *, because: str) -> None:
        self._catalog.equivalent_mutants[self._mutant(mutant)] = because

    def multiple_choice(
        self, name: str, *, options: int, right: Any, mistakes: Mapping[int, Any] | None = None
    ) -> None:
        """Each option with a mistake is a wrong answer: the right one, but for that option."""
        from linclass.checks import Mistake

        for option, mistake in (mistakes or {}).items():
            picked = sorted({*right} ^ {option}) if isinstance(right, list) else option
            if picked and picked != right:
                label = f"{self._question} {name} = {picked}"
                loses, shows = [self._question], mistake if isinstance(mistake, Mistake) else None
                choice = {self._question: f"{name} = {picked}"}
                self._catalog.wrong.append(WrongAnswer(label, choice, loses, shows and str(shows)))

    def _mutant(self, name: str) -> str:
        return f"{self._question} {name.removeprefix(f'{self._question} ')}"

    def _label(self, name: str) -> str:
        line = inspect.stack(0)[2].lineno if not name else None
        return name or f"{self._path.name}, line {line}"

    def _cells(self, answer: str, others: Mapping[str, str] | None) -> dict[str, str]:
        cells = {question: _dedented(cell) for question, cell in (others or {}).items()}
        cell = _dedented(answer)
        if self._header and _is_a_body(cell):
            cell = f"{self._header}\n{textwrap.indent(cell, '    ')}"
        return {self._question: cell, **cells}


def _names(shows: Any) -> list[str]:
    """A hint that is a plain sentence has no name."""
    mistakes = [shows] if isinstance(shows, str) else shows or ()
    return [str(mistake) for mistake in mistakes if " " not in mistake]


def _dedented(code: str) -> str:
    return textwrap.dedent(code).strip()


def _is_a_body(code: str) -> bool:
    try:
        compile(code, "answer", "exec")
    except SyntaxError as error:
        return "'return' outside function" in error.msg
    return False
