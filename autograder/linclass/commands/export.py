"""`linclass export`."""

import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path

import click

from linclass.commands.finished import load_finished, name_in_course, pages_of, roster_of, say_list
from linclass.common.files import as_bytes
from linclass.common.output_folder import OutputFolder
from linclass.common.terminal import printable
from linclass.grades.folder import FOR_EXCEL
from linclass.grades.gradebooks.filling import Filling
from linclass.grades.gradebooks.gradebook import Gradebook, read_gradebook
from linclass.grades.gradebooks.matching import Rows
from linclass.grades.gradebooks.proposal import NEED_A_ROSTER, proposed_roster
from linclass.grades.manual.score_sheet import SHEET_NAME
from linclass.grades.manual.totals import Total
from linclass.lms.systems import GRADEBOOKS
from linclass.model.errors import UserError
from linclass.model.record import Results

_OWN_FILES = (SHEET_NAME, "results.json", "final_grades.csv")


def export(
    folder: Path,
    gradebook: Path,
    column: str,
    autograded_only: bool,
    output: Path,
    roster: Path | None = None,
    with_summary: bool = True,
) -> None:
    if output.is_dir():
        raise UserError(f"{output} is a folder. Name a file with -o.")
    for source in filter(None, (gradebook, roster, *(folder / name for name in _OWN_FILES))):
        if output.exists() and source.exists() and output.samefile(source):
            raise UserError(f"-o would overwrite {source}. Name a new file.")
    results, merge = load_finished(folder)
    totals = merge.totals
    sources = {total.entry.attempt.source for total in totals}
    book = read_gradebook(gradebook, column, GRADEBOOKS, sources)
    _refuse_misleading_name(book, output)
    rows = Rows(book, roster_of(results, roster), name_in_course(results))
    filling = Filling(rows, merge, autograded_only, book.format.layout(book, with_summary))
    advice = _propose_rosters(rows, totals, filling, output)
    if not filling.matched:
        raise UserError(printable(_why_no_match(book, totals, advice)))
    if filling.layout.summary is not None:
        _add_summaries(filling, folder, results, autograded_only)
    OutputFolder(output.parent, "export").write({output.name: filling.file()})
    _summarize(book, filling, totals[0].possible(autograded_only))
    if any(
        total.score(True) is not None and total.score(autograded_only) is None for total in totals
    ):
        click.echo(
            f"Give the manual scores in `linclass review` or {folder / SHEET_NAME}, "
            "or use --autograded-only."
        )
    for line in filter(None, (advice, filling.layout.note)):
        click.echo(line)
    click.echo(f"Gradebook: {output}")


def _refuse_misleading_name(book: Gradebook, output: Path) -> None:
    """The file keeps its format, and under the other format's name it would not open."""
    ending, is_workbook = output.suffix.lower(), book.sheet.is_workbook
    if ending in ((".csv", ".tsv", ".txt") if is_workbook else (".xlsx", ".xlsm")):
        kind, right = ("a workbook", ".xlsx") if is_workbook else ("text", ".csv")
        raise UserError(
            f"{book.sheet.path} is {kind}, and so the filled file will be. "
            f"Use -o {output.with_suffix(right)}."
        )


def _add_summaries(filling: Filling, folder: Path, results: Results, autograded_only: bool) -> None:
    from linclass.reports.returned.summary import summary

    pages = pages_of(folder, results, list(filling.graded.values()))
    for row in filling.book.students:
        if total := filling.graded.get(row.line):
            text = summary(results.assignment, total, pages[total.owner], autograded_only)
            filling.add_summary(row, text)


def _propose_rosters(rows: Rows, totals: Sequence[Total], filling: Filling, output: Path) -> str:
    """Returns what staff should do next."""
    attempts, advice = [total.entry.attempt for total in totals], []
    for source in sorted(filling.unmatched_sources.intersection(NEED_A_ROSTER)):
        content = as_bytes(FOR_EXCEL + proposed_roster(rows, attempts, source))
        # None is ever replaced: it may be in use, and new guesses would then pass for checked.
        names = (f"{source}-roster{f'-{n}' * (n > 1)}.csv" for n in count(1))
        path = next(p for p in map(output.with_name, names) if _is_free(p, content))
        OutputFolder(output.parent, "export").write({path.name: content})
        advice.append(
            f"The download has ids that the gradebook lacks, and a name is never enough. Check and "
            f"complete {path}, then run this again with --roster {path}."
        )
    return " ".join(advice)


def _is_free(path: Path, content: bytes) -> bool:
    return not os.path.lexists(path) or (path.is_file() and path.read_bytes() == content)


def _why_no_match(book: Gradebook, totals: Sequence[Total], advice: str) -> str:
    problem = f"No submission matches a row of {book.sheet.path}, so no gradebook was written."
    attempts = [total.entry.attempt for total in totals[:3]]
    ours = ", ".join(student.id for attempt in attempts for student in attempt.students[:1])
    titles = ", ".join(book.sheet.header.cell(column) for column in dict(book.id_columns))
    usual = {
        "canvas": "A Canvas download needs Canvas's gradebook export, with its ID column.",
        "moodle": "A Moodle download needs that same assignment's grading worksheet.",
    }.get(attempts[0].source if attempts else "", "A roster can link the two: see --roster.")
    ids = f"The submissions have ids such as {ours}, and its ids are under {titles}. {usual}"
    return f"{problem} {advice or ids}"


def _summarize(book: Gradebook, filling: Filling, possible: float) -> None:
    for note, lines in filling.notes.items():
        say_list(note.value, lines)
    if not book.points:
        scale = f"out of {possible:g}, since the gradebook gives the column no points"
    elif book.points == possible:
        scale = f"out of {possible:g}"
    else:
        scale = f"scaled from {possible:g} to {book.points:g} points"
    title = printable(book.sheet.header.cell(book.column))
    click.echo(f'Filled {len(filling.graded)} of {len(book.students)} under "{title}", {scale}.')
