"""Bringing manual_scores.csv up to date with a run, around all that staff have typed in it."""

import csv
import io
import re

from linclass.common.files import write_atomically
from linclass.grades.folder import FOR_EXCEL
from linclass.grades.manual import identity, keys
from linclass.grades.manual.score_sheet import KEEP, RECHECK, ScoreSheet, flag_pattern
from linclass.grades.sheet_reader import Row
from linclass.grades.sheets import as_text
from linclass.model.record import STATUS_NAMES, Entry

_LATE, _ABSENT = "late", "not in this run"
_STATUSES = {status: name.lower() for status, name in STATUS_NAMES.items() if status != "graded"}
_OUR_STATUSES = {"", _LATE, _ABSENT, *_STATUSES.values()}
_SIGNED_NUMBER = re.compile(r"\s*[+-][\d.,]+\s*")


def update_sheet(scores: ScoreSheet) -> None:
    """Add rows, keys and flags to a sheet that has been read. With none to add, leave it be."""
    sheet = scores.sheet
    header = list(sheet.header.cells) if sheet else []
    columns = {}
    for title in scores.titles:
        if (column := scores.columns.get(title)) is None:
            column = len(header)
            header.append(title)
        columns[title] = column

    def filled(cells: list[str], texts: dict[str, str]) -> list[str]:
        cells = (cells + [""] * len(header))[: len(header)]
        for title, text in texts.items():
            cells[columns[title]] = text
        return cells

    table = [header]
    is_changed = sheet is None or scores.is_restored or header != sheet.header.cells
    for row in sheet.rows if sheet else ():
        texts = _new_texts(scores, row)
        if texts is None:
            is_changed = True
            continue
        table.append(filled(row.cells, texts))
        # An id that a spreadsheet mangled is no cause to write a file that may still be open.
        is_changed |= any(
            texts[title] != scores.text(row, title) for title in texts.keys() - {"id"}
        )
    listed = set(scores.owners.values())
    for owner, entry in scores.entries.items():
        if owner not in listed:
            stamps = identity.stamps_of(entry, scores.questions).values()
            texts = _identifying(owner, entry, [keys.Part(stamp) for stamp in stamps])
            names = {"name": identity.name_of(entry.attempt), "status": _status("", entry)}
            table.append(filled([], texts | names))
            is_changed = True
    if is_changed:
        write_atomically(scores.path, _sheet_text(scores, table))


def _new_texts(scores: ScoreSheet, row: Row) -> dict[str, str] | None:
    """The cells that are ours to fill. None for a row of ours that nobody needs any more."""
    owner, status = scores.owners.get(row.line), scores.text(row, "status")
    if owner is None:
        ours = {scores.columns[title] for title in ("id", "name", "status", "file", "key")}
        is_typed_in = any(cell.strip() for n, cell in enumerate(row.cells) if n not in ours)
        is_needed = is_typed_in or _typed_statuses(status) or not scores.text(row, "key")
        return {"status": _status(status, None)} if is_needed else None
    entry = scores.entries[owner]
    parts = [*scores.parts[row.line].values(), *scores.spare_parts[row.line]]
    return _identifying(owner, entry, parts) | {
        "name": scores.text(row, "name") or identity.name_of(entry.attempt).strip(),
        "status": _status(status, entry),
        RECHECK: _recheck(scores, row),
    }


def _recheck(scores: ScoreSheet, row: Row) -> str:
    """With our flags set and cleared, and whatever else staff typed."""
    cell = scores.text(row, RECHECK)
    has_override = scores.text(row, identity.OVERRIDE)
    cell = flag_pattern(KEEP).sub("", cell) if has_override else cell
    for column, part in sorted(scores.parts[row.line].items()):
        if column in scores.cleared[row.line]:
            cell = flag_pattern(column).sub("", cell)
        elif part.scored and not scores.is_flagged(row, column):
            cell += f" {column}"
    return cell if cell == scores.text(row, RECHECK) else " ".join(cell.split())


def _identifying(owner: str, entry: Entry, parts: list[keys.Part]) -> dict[str, str]:
    return {
        "id": identity.id_of(entry.attempt),
        "file": entry.attempt.file.strip(),
        "key": keys.key_text(owner, parts),
    }


def _typed_statuses(cell: str) -> list[str]:
    return [part for part in cell.split(" / ") if part not in _OUR_STATUSES]


def _status(cell: str, entry: Entry | None) -> str:
    ours = [_ABSENT]
    if entry:
        ours = [_STATUSES.get(entry.record.status, ""), _LATE if entry.attempt.late else ""]
    return " / ".join(filter(None, [*ours, *_typed_statuses(cell)]))


def _sheet_text(scores: ScoreSheet, table: list[list[str]]) -> str:
    """With the sheet's own separator and title rows, so that it opens as it did before."""
    output = io.StringIO()
    if scores.sheet and scores.sheet.header.line > 1:
        with scores.path.open(encoding="utf-8-sig", newline="") as file:
            output.writelines(file.readlines()[: scores.sheet.header.line - 1])
    csv.writer(output, delimiter=scores.sheet.delimiter if scores.sheet else ",").writerows(
        [cell if _SIGNED_NUMBER.fullmatch(cell) else as_text(cell) for cell in row] for row in table
    )
    return FOR_EXCEL + output.getvalue()
