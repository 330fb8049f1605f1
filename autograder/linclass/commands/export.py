"""`linclass export`."""

from collections.abc import Sequence
from pathlib import Path

import click

from linclass.common.output_folder import OutputFolder
from linclass.common.terminal import printable
from linclass.grades.folder import ResultsFolder
from linclass.grades.gradebooks.filling import Filling, fill
from linclass.grades.gradebooks.gradebook import Gradebook, read_gradebook
from linclass.grades.manual.merge import read_totals
from linclass.grades.manual.score_sheet import SHEET_NAME
from linclass.grades.manual.totals import Total
from linclass.model.errors import UserError

_OWN_FILES = (SHEET_NAME, "results.json", "final_grades.csv")


def export(folder: Path, gradebook: Path, column: str, autograded_only: bool, output: Path) -> None:
    results_folder = ResultsFolder(folder)
    results = results_folder.load() if folder.is_dir() else None
    if results is None:
        raise UserError(f"{folder} holds no results. Name the folder that `linclass grade` wrote.")
    if output.is_dir():
        raise UserError(f"{output} is a folder. Name a file with -o.")
    for source in (gradebook, *(folder / name for name in _OWN_FILES)):
        if output.exists() and source.exists() and output.samefile(source):
            raise UserError(f"-o would overwrite {source}. Name a new file.")
    merge = read_totals(results_folder, results)
    totals = merge.totals
    for note in merge.notes:
        click.echo(printable(note), err=True)
    from_moodle = any(total.entry.attempt.source == "moodle" for total in totals)
    book = read_gradebook(gradebook, column, from_moodle)
    filling = fill(book, totals, autograded_only)
    if not filling.matched:
        raise UserError(printable(_why_no_match(book, totals)))
    filled = book.sheet.edited({n: {book.column: v} for n, v in filling.cells.items()})
    OutputFolder(output.parent, "export").write({output.name: filled})
    _summarize(book, filling, totals[0].possible(autograded_only))
    if any(
        total.score(True) is not None and total.score(autograded_only) is None for total in totals
    ):
        click.echo(f"Type the manual scores in {folder / SHEET_NAME}, or use --autograded-only.")
    click.echo(f"Gradebook: {output}")


def _why_no_match(book: Gradebook, totals: Sequence[Total]) -> str:
    attempts = [total.entry.attempt for total in totals[:3]]
    ours = ", ".join(student.id for attempt in attempts for student in attempt.students[:1])
    titles = ", ".join(book.sheet.header.cell(column) for column in book.id_columns)
    advice = {
        "canvas": " A Canvas download needs Canvas's gradebook export, with its ID column.",
        "moodle": " A Moodle download needs that same assignment's grading worksheet.",
    }.get(attempts[0].source if attempts else "", "")
    return (
        f"No submission matches a row of {book.sheet.path}, so nothing was written. "
        f"The submissions have ids such as {ours}, and its ids are under {titles}.{advice}"
    )


def _summarize(book: Gradebook, filling: Filling, possible: float) -> None:
    for note, lines in filling.notes.items():
        if lines:
            click.echo(f"{note.value} ({len(lines)}):")
            click.echo("\n".join(f"  {printable(line)}" for line in lines))
    if not book.points:
        scale = f"out of {possible:g}, since the gradebook gives the column no points"
    elif book.points == possible:
        scale = f"out of {possible:g}"
    else:
        scale = f"scaled from {possible:g} to {book.points:g} points"
    title = printable(book.sheet.header.cell(book.column))
    click.echo(f'Filled {len(filling.cells)} of {len(book.students)} under "{title}", {scale}.')
