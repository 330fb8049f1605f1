"""Reading a notebook or a script. Saved outputs are not parsed here."""

import functools
import re
from typing import Any

import msgspec
from msgspec import Raw, Struct

from linclass.common.handout import without_unpacking
from linclass.model.limits import MB
from linclass.submissions.refusal import MAX_CELLS, MAX_CODE_BYTES, NeedsReview

NONE = Raw(b"null")
_MAX_METADATA_BYTES = MB
_MAX_PARTS = 1_000_000
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_CONFLICT_MARKER = b"\n<<<<<<< "
# Python writes these into JSON. One at the end of a line cannot be inside a string.
# They are apart, since a pattern that starts with a fixed word is found many times faster.
_NOT_NUMBERS = re.compile(rb"NaN(?=,?\r?\n)"), re.compile(rb"Infinity(?=,?\r?\n)")
# A browser that cuts an output in the middle of an emoji saves half of its pair of escapes.
_HALF_A_CHARACTER = re.compile(rb"\\(?<!\\\\)ud[89ab][0-9a-f]{2}(?!\\ud[c-f])")
_read_lines = msgspec.json.Decoder(str | list[str] | None).decode
_SCRIPT_CELL_MARKER = re.compile(r"^# ?(?:In ?\[[ \d*]*\]:|%%).*\n", re.M)


class _Metadata(Struct):
    otter: Raw = Raw(b"{}")
    tags: Raw = Raw(b"[]")
    editable: Raw = NONE


class _OtterMetadata(Struct):
    assignment_name: str | None = None
    ignore: bool = False
    tests: Raw = Raw(b"[]")


class _SavedCell(Struct):
    cell_type: str
    source: Raw = Raw(b'""')
    id: str | None = None
    metadata: _Metadata | None = None
    outputs: Raw = NONE
    attachments: Raw = NONE


class _SavedNotebook(Struct):
    cells: list[_SavedCell]
    metadata: _Metadata | None = None


class Cell(Struct):
    kind: str
    source: str
    id: str = ""
    ignored: bool = False  # otter's otter_ignore tag
    checks: tuple[str, ...] = ()  # questions that otter checks after it, with no check cell
    is_answer: bool = False  # otter's otter_answer_cell tag
    outputs: Raw = NONE
    attachments: Raw = NONE
    is_locked: bool = False  # Jupyter does not let the student edit it

    @property
    def may_show_images(self) -> bool:
        return bool(re.search(rb"image\\?/|<svg", bytes(self.outputs) + bytes(self.attachments)))


class Notebook(Struct):
    cells: list[Cell]
    assignment_name: str | None = None
    files: dict[str, bytes] = {}  # the student's other files, by path
    replaced: tuple[str, ...] = ()  # those of their modules that the zip has another version of

    @property
    def code(self) -> str:
        return "\n".join(cell.source for cell in self.cells if cell.kind == "code")


def read_notebook(data: bytes) -> Notebook:
    data = data.removeprefix(_BYTE_ORDER_MARK)
    if data.count(b'"cell_type"') > MAX_CELLS:
        raise NeedsReview(f"The notebook has more than {MAX_CELLS} cells.")
    for word in _NOT_NUMBERS:
        data = word.sub(b"0", data)
    data = _HALF_A_CHARACTER.sub(b"?", data) if b"\\ud" in data else data
    try:
        saved = msgspec.json.decode(data, type=_SavedNotebook)
        _refuse_long_source(sum(len(cell.source) for cell in saved.cells if _is_code(cell)))
        otter = _optional((saved.metadata or _Metadata()).otter, _OtterMetadata, _OtterMetadata())
        return Notebook([_read_cell(cell) for cell in saved.cells], otter.assignment_name)
    except RecursionError:
        raise NeedsReview("The notebook's JSON is nested too deeply.") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise NeedsReview(_why_unreadable(data, error)) from None


def read_script(data: bytes) -> Notebook:
    _refuse_long_source(len(data))
    text = data.decode("utf-8-sig", "replace").replace("\r\n", "\n")
    sources = _SCRIPT_CELL_MARKER.split(without_unpacking(text))
    if len(sources) > MAX_CELLS:
        raise NeedsReview(f"The script has more than {MAX_CELLS} cells.")
    return Notebook([Cell("code", source.strip("\n")) for source in sources])


def has_too_many_parts(raw: Raw) -> bool:
    """Decoded, each part of a list or object takes many times its size."""
    return len(raw) > _MAX_PARTS and bytes(raw).count(b",") > _MAX_PARTS


def _is_code(cell: _SavedCell) -> bool:
    return cell.cell_type == "code"


def _refuse_long_source(size: int) -> None:
    if size > MAX_CODE_BYTES:
        raise NeedsReview(f"The code is longer than {MAX_CODE_BYTES // MB} MB.")


def _optional(raw: Raw | bytes, kind: Any, default: Any) -> Any:
    """Metadata of an odd form is no reason to refuse a notebook."""
    try:
        return msgspec.json.decode(raw, type=kind) if len(raw) <= _MAX_METADATA_BYTES else default
    except msgspec.ValidationError:
        return default


def _read_cell(saved: _SavedCell) -> Cell:
    if has_too_many_parts(saved.source):
        raise NeedsReview(f"A cell has more than {_MAX_PARTS:,} lines.")
    lines = _read_lines(saved.source)
    source = "".join(lines or "")
    cell = Cell(saved.cell_type, without_unpacking(source), saved.id or "")
    if source and not cell.source:
        return Cell(cell.kind, "", cell.id, ignored=True)
    cell.outputs, cell.attachments = saved.outputs, saved.attachments
    if saved.metadata:
        parts = msgspec.structs.astuple(saved.metadata)
        marks = _marks(*(bytes(one if len(one) <= _MAX_METADATA_BYTES else NONE) for one in parts))
        cell.ignored, cell.is_answer, cell.is_locked, cell.checks = marks
    return cell


@functools.lru_cache(16)
def _marks(otter: bytes, tags: bytes, editable: bytes) -> tuple[bool, bool, bool, tuple[str, ...]]:
    """Most cells have one of a few."""
    said, names = _optional(otter, _OtterMetadata, _OtterMetadata()), _optional(tags, list[str], [])
    return (
        said.ignore or "otter_ignore" in names,
        "otter_answer_cell" in names,
        not _optional(editable, bool, True),
        _optional(said.tests, tuple[str, ...], ()),
    )


def _why_unreadable(data: bytes, error: Exception) -> str:
    start = data[:1000].lstrip().lower()
    if not start:
        return "The file is empty."
    if start.startswith(b"%pdf"):
        return "The file is a PDF, not a notebook."
    if start.startswith((b"\xff\xfe", b"\xfe\xff")) or isinstance(error, UnicodeError):
        return "The notebook is not saved as UTF-8. Save it again from Jupyter."
    if _CONFLICT_MARKER in b"\n" + start or _CONFLICT_MARKER in data:
        return "The notebook holds merge-conflict markers (<<<<<<<)."
    if start.startswith(b"<"):
        return "The file is an HTML page, not a notebook."
    if "truncated" in str(error):
        return "The notebook is cut short: its JSON is truncated."
    return f"The file is not a notebook in Jupyter's format 4 ({str(error)[:120]})."
