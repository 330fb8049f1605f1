"""Reading `lecture.md` into cells that carry Jupyter's own slideshow metadata."""

import re
from dataclasses import dataclass
from pathlib import Path

import jupytext
import nbformat
import yaml

from linclass.authoring.course import Course
from linclass.authoring.master.model import Cell
from linclass.authoring.questions.sources import read_source
from linclass.authoring.release.materials import Files, files_under
from linclass.common import otter_adapter
from linclass.model.errors import UserError

FILE_NAME = "lecture.md"
# The tags of cells. A block's tag is its marker in lower case.
ANSWER, NOTES, SHOWN = "answer", "notes", "shown"

_HEADING = re.compile(r"##? ")
_SHOW = re.compile(r"# SHOW *\n")
_LABELS = {ANSWER: "**Answer.** ", NOTES: "**Notes for the staff.** "}
_STRAY_MARKER = re.compile(r"^\s*(?:#\s*(?:ANSWER|NOTES)\b|(?i:```+ *otter\b)).*", re.M)


@dataclass(frozen=True)
class Source:
    cells: list[Cell]
    data: Files  # which students get too
    modules: Files  # which they do not


def has_tag(cell: Cell, *tags: str) -> bool:
    return any(tag in cell.metadata.get("tags", ()) for tag in tags)


def read_lecture(course: Course, path: Path) -> Source:
    text = read_source(path, seed=0)
    try:
        notebook = jupytext.reads(text, {"extension": ".md", "split_at_heading": True})
        blocks = otter_adapter.master_cells(notebook.cells)
    except Exception as error:  # these libraries share no class of error
        raise UserError(f"it is not readable ({str(error)[:200]})") from error
    cells: list[Cell] = []
    files = files_under(course.solutions / "common" / "lecture")
    files["slider.py"] = Path(__file__).with_name("slider.py").read_bytes()
    folders = (path.parent, course.solutions / "common", course.data)
    for block in blocks:
        if block.cell_type == "raw" and block.source.startswith("# LECTURE CONFIG"):
            files |= {name: _content(name, folders) for name in _listed(block.source)}
        elif block.source.strip():
            cells.append(_cell(block))
    if not (cells and cells[0].metadata.slideshow.slide_type == "slide"):
        raise UserError("it must begin with a title, such as `# Lecture 1`")
    modules = {name: files.pop(name) for name in list(files) if name.endswith(".py")}
    return Source(cells, files, modules)


def _cell(block: Cell) -> Cell:
    text, tags, slide_type = block.source.strip("\n"), [], "-"
    if block.cell_type == "raw":
        marker, _, text = text.partition("\n")
        tag = marker.removeprefix("#").strip().lower()
        if tag not in _LABELS:
            raise UserError(f"`{marker[:40]}` is not `# ANSWER`, `# NOTES` or `# LECTURE CONFIG`")
        text, tags, slide_type = _LABELS[tag] + text, [tag], "notes"
    elif stray := _STRAY_MARKER.search(text):
        raise UserError(
            f"students would read `{stray[0].strip()[:40]}` and what follows. "
            "Put it between a line ```otter and a line ```"
        )
    elif block.cell_type == "code" and (shown := _SHOW.match(text)):
        text, tags = text[shown.end() :], [SHOWN]
    elif block.cell_type == "markdown" and _HEADING.match(text):
        slide_type = "slide"
    new = nbformat.v4.new_code_cell if block.cell_type == "code" else nbformat.v4.new_markdown_cell
    metadata = {"slideshow": {"slide_type": slide_type}, "tags": tags}
    if block.cell_type == "code" and not tags:
        metadata["jupyter"] = {"source_hidden": True}  # JupyterLab folds it until it is clicked
    return new(text, metadata=nbformat.from_dict(metadata))


def _listed(config: str) -> list[str]:
    try:
        match yaml.safe_load(config):
            case {"files": list(names), **others} if not others:
                return [str(name) for name in names]
    except yaml.YAMLError:
        pass
    raise UserError("`# LECTURE CONFIG` needs one line below it, such as `files: [pets.csv]`")


def _content(name: str, folders: tuple[Path, ...]) -> bytes:
    for folder in folders:
        if name == Path(name).name and (folder / name).is_file():
            return (folder / name).read_bytes()
    raise UserError(f"`files` lists {name}, which is not beside it, in common/ or in data/")
