"""Grouping a master's cells into questions, by otter's markers or by our shorter ones."""

import re
from pathlib import Path
from typing import Any, cast

import jupytext
import nbformat
import yaml

from linclass.authoring.master.code import ANY_MARKER
from linclass.authoring.master.model import Cell, Master, MasterQuestion, Role
from linclass.authoring.questions.sources import read_source, with_seed
from linclass.common import otter_adapter
from linclass.common.settings import refuse_unknown
from linclass.model.errors import UserError

PREVIEW_LINE = "%load_ext linclass.authoring.preview"

_OTTER_MARKER = re.compile(r"#\s+(begin|end)\s+(question|prompt|solution|tests)", re.I)
_CONFIG_MARKER = re.compile(r"#\s+assignment\s+config", re.I)
_SHORT_QUESTION = re.compile(r"# QUESTION\b *([^\s:]*) *:?(.*)")
_MODEL_ANSWER = re.compile(r"# MODEL ANSWER\b *\n?")
_PREVIEW = re.compile(rf"^{re.escape(PREVIEW_LINE)}\s*(\n|$)", re.M)
_SHORT_KEYS = ("points", "names", "items", "rubric", "figures", "manual", "all_or_nothing")


def read_blocks(path: Path, seed: int, only_config: bool = False) -> Master:
    text = read_source(path, seed)
    try:
        notebook = (
            jupytext.reads(text, "md") if path.suffix.lower() == ".md" else nbformat.reads(text, 4)
        )
        for cell in notebook.cells:
            cell.source = _PREVIEW.sub("", with_seed(cell.source, seed))
        cells = otter_adapter.master_cells(notebook.cells)
    except Exception as error:  # these three libraries share no class of error
        raise UserError(f"{path} is not a readable master: {_one_line(error)[:200]}") from error
    grouping = _Grouping(Master(path, notebook.metadata))
    try:
        for cell in cells:
            if not only_config or _CONFIG_MARKER.match(cell.source):
                grouping.add(cell)
        grouping.refuse_unanswered()
    except UserError as error:
        place = f"{path}, {grouping.question.name}" if grouping.question else path
        raise UserError(f"{place}: {error}") from error
    return grouping.master


class _Grouping:
    def __init__(self, master: Master) -> None:
        self.master = master
        self.question: MasterQuestion | None = None
        self.role: Role = "text"
        self.is_short = False  # a short question ends with its answer

    def add(self, cell: Cell) -> None:
        text = cell.source if cell.cell_type == "raw" else ""
        if _CONFIG_MARKER.match(text):
            self._configure(_mapping(text))
        elif marker := _OTTER_MARKER.match(text):
            self._follow_marker(marker[1].lower(), marker[2].lower(), text)
        elif marker := _SHORT_QUESTION.match(text):
            self._begin(marker[1], is_short=True)
            self._set_short_options(marker[2].strip(), _mapping(text))
        elif marker := _MODEL_ANSWER.match(text):
            self._end_short(nbformat.v4.new_markdown_cell(text[marker.end() :].strip()))
        elif self.is_short and cell.cell_type == "code" and ANY_MARKER.search(cell.source):
            self._end_short(cell)
        elif self.question:
            self.question.cells.append((self.role, cell))
        else:
            self.master.parts.append(cell)

    def refuse_unanswered(self) -> None:
        if self.is_short:
            raise UserError(
                "it has no answer. End it with a cell that has a `# SOLUTION` marker, "
                "or with a `# MODEL ANSWER` block."
            )

    def _configure(self, config: dict[str, Any]) -> None:
        layers = [config]
        if file := config.get("config_file"):
            layers.insert(0, _mapping(read_source(self.master.path.parent / str(file), 0)))
        for layer in layers:
            for key, value in layer.items():
                before = self.master.config.get(key)
                are_tables = isinstance(before, dict) and isinstance(value, dict)
                self.master.config[key] = (
                    {**self.master.config[key], **value} if are_tables else value
                )

    def _follow_marker(self, edge: str, block: str, text: str) -> None:
        match edge, block, self.role:
            case "begin", "question", _:
                config = _mapping(text)
                self._begin(str(config.get("name", "")), is_short=False).config |= {
                    key: value for key, value in config.items() if key != "name"
                }
            case "end", "question", "text" if self.question and not self.is_short:
                self.question = None
            case "begin", _, "text" if self.question and not self.is_short:
                self.role = cast(Role, block)
            case "end", _, _ if block == self.role:
                self.role = "text"
            case _:
                last = [f" after {question.name}" for question in self.master.questions[-1:]]
                place = "" if self.question else "".join(last)
                raise UserError(f"`# {edge.upper()} {block.upper()}` is out of place{place}.")

    def _begin(self, name: str, is_short: bool) -> MasterQuestion:
        self.refuse_unanswered()
        if self.question:
            raise UserError("it has no `# END QUESTION`.")
        if not name:
            raise UserError(f"question number {len(self.master.questions) + 1} has no name.")
        self.question, self.is_short = MasterQuestion({"name": name}), is_short
        self.master.parts.append(self.question)
        return self.question

    def _set_short_options(self, title: str, options: dict[str, Any]) -> None:
        assert self.question
        refuse_unknown(options, _SHORT_KEYS, "an option of a question")
        usual = {"title": title, "points": 1, "manual": "rubric" in options or "items" in options}
        self.question.config |= usual | options

    def _end_short(self, answer: Cell) -> None:
        if not (self.question and self.is_short):
            raise UserError("a `# MODEL ANSWER` block has no open `# QUESTION` above it.")
        self.question.cells.append(("solution", answer))
        self.question.config["manual"] |= answer.cell_type == "markdown"
        self.question, self.is_short = None, False


def _mapping(text: str) -> dict[str, Any]:
    first_line = text.partition("\n")[0]
    try:
        options = yaml.safe_load(text) or {}
    except yaml.YAMLError as error:
        raise UserError(f"`{first_line}` is not valid YAML: {_one_line(error)}") from error
    if not isinstance(options, dict):
        raise UserError(f"the lines under `{first_line}` must have the form `key: value`.")
    return options


def _one_line(error: Exception) -> str:
    return " ".join(str(error).split())
