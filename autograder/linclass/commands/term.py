"""`linclass term`."""

import gc
import os
from collections.abc import Sequence
from datetime import datetime, timezone
from pathlib import Path

import click

from linclass.common.output_folder import OutputFolder
from linclass.grades.folder import ResultsFolder
from linclass.grades.term.folders import Graded, open_term
from linclass.grades.term.table import Term
from linclass.model.errors import UserError
from linclass.reports.outputs import are_outputs_behind, refresh_outputs
from linclass.reports.summary import say_notes
from linclass.reports.term_files import TERM_CSV, TERM_PAGE, term_csv, term_page, waiting


def term(folders: Sequence[Path], output: Path) -> None:
    if ResultsFolder(output).has_results:
        raise UserError(f"{output} is a results folder. Name another one with -o.")
    files = OutputFolder(output, "term")
    files.check([TERM_CSV, TERM_PAGE])
    gc.disable()  # it would search the whole term's records for garbage, again and again
    try:
        # `results/*` also names any files there, and `results/term` from the second run on.
        given = [one for one in folders if not one.is_file() and one.resolve() != output.resolve()]
        assignments, absent = open_term(given or folders)
        table = Term(assignments, datetime.now(timezone.utc))
        notes = _notes(table, absent)
        files.write({TERM_CSV: term_csv(table), TERM_PAGE: term_page(table, notes)})
    finally:
        gc.enable()
    say_notes(notes)
    say_notes(f"Not final in {cause} ({len(who)})." for cause, who in waiting(table).items())
    for one in assignments:
        _catch_up(one)
    final = sum(one.is_final for one in table.standings)
    missing = sum(c.state == "missing" for one in table.standings for c in one.cells.values())
    click.echo(f"Assignments: {', '.join(one.name for one in assignments)}.")
    if missing:
        click.echo(f"Missing submissions, which count as 0: {missing}.")
    click.echo(f"Table: {output / TERM_CSV} ({final} of {len(table.standings)} final)")
    click.echo(f"Term report: {output / TERM_PAGE}")


def _notes(table: Term, absent: Sequence[str]) -> list[str]:
    notes = [f"{one.name}: {note}" for one in table.assignments for note in one.merge.notes]
    if absent:
        notes.append(f"Left out, since no folder was given: {', '.join(absent)}.")
    if unlinked := [one for one in table.standings if not one.learner.person.ids]:
        notes.append(
            f"Submissions with no id that lasts across assignments: {len(unlinked)}. In "
            "course.toml, name a `roster` or, for Moodle, each assignment's worksheet as `times`."
        )
    return notes


def _catch_up(one: Graded) -> None:
    """So that no page or table of an assignment disagrees with the term's."""
    path = one.folder.path
    if os.access(path, os.W_OK) and are_outputs_behind(one.folder, one.results, one.merge):
        try:
            if not refresh_outputs(one.folder, one.results):
                raise UserError("Another linclass command is using it.")
            click.echo(f"Updated the totals and pages in {path}.")
        except UserError as error:
            say_notes([f"The totals and pages in {path} are out of date. {error}"])
