"""A notebook's cells, which question each one answers, and what to call it in a message."""

import functools
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from linclass.checks.ladder import QUESTIONS
from linclass.checks.notebook.history import names_set

RELEASE_FOLDER = Path(__file__).resolve().parent
OUTLINE_FILE = "tests/outline.json"
_CHECK_CALL = re.compile(r"""^[^#\n]*\.check\(\s*["']([^"'\n]+)["']""", re.M)
_WRITTEN_START = re.compile(r"<!-- BEGIN QUESTION -->\s*\*\*(\S+?)\.[ *]")
_GIVEN_ID = re.compile(r"cell-\d+")
_WRITTEN_END = "<!-- END QUESTION -->"


@dataclass(eq=False)
class Cell:
    saved: dict[str, Any]  # as in the notebook's file
    question: str = ""  # that it answers
    follows: str = ""  # the nearest question above it

    @functools.cached_property
    def source(self) -> str:
        return "".join(self.saved["source"]).strip()

    @property
    def is_code(self) -> bool:
        return self.saved["cell_type"] == "code"

    @property
    def is_graded(self) -> bool:
        metadata = self.saved.get("metadata", {})
        is_ignored = metadata.get("otter", {}).get("ignore")
        return self.is_code and not (is_ignored or "otter_ignore" in metadata.get("tags", ()))

    @property
    def count(self) -> int | None:
        return self.saved.get("execution_count")

    @property
    def outputs(self) -> list[dict[str, Any]]:
        return self.saved.get("outputs", [])

    @property
    def checks(self) -> list[str]:
        return _CHECK_CALL.findall(self.source) if self.is_code else []

    @property
    def is_untouched(self) -> bool:
        """Whether it is an answer cell that is empty, or as it was handed out."""
        return bool(self.question) and (not self.source or self.words in outline().cells.wordings)

    @property
    def words(self) -> str:
        return " ".join(self.source.split())

    @property
    def name(self) -> str:
        if self.question:
            return f"your answer to {self.question}"
        if self.checks:
            return f"the check of {self.checks[0]}"
        start = self.source.partition("\n")[0].replace("`", "'")
        start = start if len(start) <= 50 else f"{start[:47]}..."
        place = f" (below {self.follows})" if self.follows else ""
        return f"the cell that starts with `{start}`{place}"


class Cells(list[Cell]):
    def __init__(self, notebook: dict[str, Any]) -> None:
        super().__init__(map(Cell, notebook["cells"]))
        written = ""
        for cell in self:
            # Colab keeps an id in the metadata, and other tools drop it.
            label = cell.saved.get("id") or cell.saved.get("metadata", {}).get("id", "")
            question = str(label).rpartition("-answer")[0]
            if question in QUESTIONS:
                cell.question = question
            elif start := _WRITTEN_START.search(cell.source):
                written = "" if start[1] in QUESTIONS else start[1]
            elif _WRITTEN_END in cell.source or cell.checks:
                written = ""
            elif not _GIVEN_ID.fullmatch(str(label)):
                cell.question = question or written
        for question, names in QUESTIONS.items():
            if not self.answers(question):
                free = [cell for cell in self.code_for(question) if not cell.question]
                for cell in [cell for cell in free if names_set(cell.source) & {*names}][-1:]:
                    cell.question = question
        for above, cell in zip(self, self[1:], strict=False):
            cell.follows = above.question or above.follows

    @functools.cached_property
    def wordings(self) -> set[str]:
        return {cell.words for cell in self}

    def answers(self, question: str) -> list[Cell]:
        return [cell for cell in self if cell.question == question]

    def is_turned_into_text(self, question: str) -> bool:
        """One stray key makes a code cell a Markdown cell, which still looks like the answer."""
        own, given = self.answers(question), outline().cells.answers(question)
        has_code, wants_code = (any(cell.is_code for cell in cells) for cells in (own, given))
        names = set(QUESTIONS.get(question, ()))
        is_copied = any(cell.is_code and names & names_set(cell.source) for cell in self)
        return bool(own) and wants_code and not (has_code or is_copied)

    def code_for(self, question: str) -> list[Cell]:
        """The code down to the question's last check, or all of it if that is gone."""
        code = [cell for cell in self if cell.is_graded]
        ends = (end for end, cell in enumerate(code, 1) if question in cell.checks)
        return code[: max(ends, default=len(code))]


@dataclass(frozen=True)
class Outline:
    """The assignment as it was handed out."""

    titles: dict[str, str]  # of every question, in order
    cells: Cells
    files: dict[str, int]  # what a run needs beside the notebook, and each file's checksum


@functools.cache
def outline() -> Outline:
    path = RELEASE_FOLDER / OUTLINE_FILE
    if not path.exists():  # a master that runs in its own folder
        return Outline(dict.fromkeys(QUESTIONS, ""), Cells({"cells": []}), {})
    saved = json.loads(path.read_bytes())
    return Outline(dict(saved["titles"]), Cells(saved), saved["files"])


def read_notebook_file(path: Path) -> dict[str, Any] | None:
    """Nothing, if it is missing, half saved or not a notebook."""
    try:
        notebook = json.loads(path.read_bytes())
        is_whole = all({"source", "cell_type"} <= cell.keys() for cell in notebook["cells"])
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None
    return notebook if is_whole else None


def images_in(outputs: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [
        out for out in outputs if any(kind.startswith("image/") for kind in out.get("data", ()))
    ]
