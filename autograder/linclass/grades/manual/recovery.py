"""Reading the score sheet so that saving an older copy over it loses nothing that we have read.

A sheet that lacks a submission's row is an older copy, and gets back all that it lacks. In any
other, an emptied cell may be meant, so it stays empty, and what it held is reported and logged.
"""

import contextlib
import time
from dataclasses import dataclass, replace
from typing import NamedTuple

from linclass.common.files import write_atomically
from linclass.grades.folder import FOR_EXCEL, ResultsFolder
from linclass.grades.manual.score_sheet import SHEET_NAME, ScoreSheet
from linclass.grades.sheet_reader import Row, Sheet, title_key
from linclass.grades.sheets import csv_text
from linclass.model.errors import UserError
from linclass.model.record import Results

_MAX_NAMED = 10


class _Typed(NamedTuple):
    id: str
    column: str
    text: str

    def __str__(self) -> str:
        return f'{self.id}: {self.column} "{self.text[:40]}"'


@dataclass
class Reading:
    scores: ScoreSheet
    notes: list[str]
    replaced: list[_Typed]  # what we last read, and the sheet no longer holds

    def log_replaced(self) -> None:
        if self.replaced:
            log, now = self.scores.log, time.strftime("%Y-%m-%d %H:%M")
            header = FOR_EXCEL + csv_text([("replaced", *_Typed._fields)])
            held = log.read_bytes() if log.is_file() else header.encode()
            added = csv_text([(now, *typed) for typed in self.replaced]).encode(errors="replace")
            write_atomically(log, held + added, like=self.scores.path)


def read_scores(
    folder: ResultsFolder, results: Results, previous: Results | None = None
) -> Reading:
    """Raises `UserError` if the sheet is unsound."""
    scores, last = ScoreSheet(folder, results), ScoreSheet(folder, results, last_good=True)
    scores.read(previous)
    with contextlib.suppress(UserError, OSError):
        if scores.sheet and scores.path.read_bytes() != last.path.read_bytes():
            last.read(previous)
    if not (scores.sheet and last.sheet and last.columns):
        return Reading(scores, [], [])
    before, now, notes = _typed(last), _typed(scores), []
    restored = [before[place] for place in before if place not in now and place[0] in last.entries]
    is_older = not set(last.owners.values()) <= set(scores.owners.values())
    if is_older and restored:
        completed = _completed(scores, scores.sheet, last, last.sheet)
        scores = ScoreSheet(folder, results)
        scores.read_from(completed, previous)
        scores.is_restored, now = True, _typed(scores)
        notes.append(
            f"{SHEET_NAME} lacked rows, as an older copy does, so what linclass had already "
            f"read is restored: {listing(restored)}. Reopen the file before you edit it."
        )
    replaced = {p: old for p, old in before.items() if p not in now or now[p].text != old.text}
    if gone := [old for place, old in replaced.items() if is_older or place not in now]:
        notes.append(
            f"{SHEET_NAME} no longer holds {listing(gone)}. If you saved an older copy over it, "
            f"type those again. `linclass report` keeps them in {scores.log}."
        )
    return Reading(scores, notes, list(replaced.values()))


def listing(items: list[str] | list[_Typed]) -> str:
    more = f" and {len(items) - _MAX_NAMED} more" if items[_MAX_NAMED:] else ""
    return ", ".join(map(str, items[:_MAX_NAMED])) + more


def _typed(scores: ScoreSheet) -> dict[tuple[str, str], _Typed]:
    """By owner and column. A row with no submission goes by its id."""
    typed = {}
    for row in scores.sheet.rows if scores.sheet else ():
        who = scores.text(row, "id") or scores.text(row, "name")
        for title in scores.typed_columns:
            if text := scores.text(row, title):
                typed[scores.owners.get(row.line, who), title] = _Typed(who, title, text)
    return typed


def _completed(scores: ScoreSheet, sheet: Sheet, last: ScoreSheet, last_sheet: Sheet) -> Sheet:
    """With the columns, rows and cells that only the sheet as last read has."""
    known = {"", *map(title_key, sheet.header.cells)}
    header = sheet.header.cells + [t for t in last_sheet.header.cells if title_key(t) not in known]
    titles, typed = [title_key(title) for title in header], _typed(scores)
    rows = [
        replace(row, cells=(row.cells + [""] * len(header))[: len(header)]) for row in sheet.rows
    ]
    by_owner = {scores.owners.get(row.line): row for row in rows}
    line = (rows[-1] if rows else sheet.header).last_line
    for old in last_sheet.rows:
        if (owner := last.owners.get(old.line)) is None:
            continue
        if owner not in by_owner:
            line += 1
            cells = dict(zip(map(title_key, last_sheet.header.cells), old.cells, strict=False))
            rows.append(
                Row(line, line, [cells.get(title, "") if title else "" for title in titles])
            )
            continue
        for title in last.typed_columns:
            if (owner, title) not in typed and (text := old.cell(last.columns[title])):
                by_owner[owner].cells[titles.index(title_key(title))] = text
    return replace(sheet, header=replace(sheet.header, cells=header), rows=rows)
