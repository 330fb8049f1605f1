"""What `export` and `feedback` share: a results folder, read as it stands now."""

from collections.abc import Sequence
from pathlib import Path

import click

from linclass.common.terminal import printable
from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.merge import Merge, read_totals
from linclass.grades.manual.totals import Total
from linclass.grades.roster import Roster, read_roster
from linclass.model.errors import UserError
from linclass.model.record import Results


def load_finished(path: Path) -> tuple[Results, Merge]:
    folder = ResultsFolder(path)
    results = folder.load() if path.is_dir() else None
    if results is None:
        raise UserError(f"{path} holds no results. Name the folder that `linclass grade` wrote.")
    merge = read_totals(folder, results)
    for note in merge.notes:
        click.echo(printable(note), err=True)
    return results, merge


def roster_of(results: Results, more: Path | None = None) -> Roster:
    """The course's, and any other that is named."""
    listed = dict(results.policy.roster) if results.policy else {}
    others = read_roster(more).people if more else []
    return Roster([*listed, *others])


def name_in_course(results: Results) -> str:
    return results.policy.name if results.policy else results.assignment.name


def pages_of(folder: Path, results: Results, totals: Sequence[Total]) -> dict[str, str]:
    """By owner. They are made afresh, since those in the folder may be out of date."""
    from linclass.reports.feedback import feedback_pages

    owners = {total.owner: total.owner for total in totals}
    return dict(feedback_pages(results.assignment, totals, owners, folder))


def say_list(heading: str, lines: Sequence[str]) -> None:
    if lines:
        click.echo(f"{heading} ({len(lines)}):")
        click.echo("\n".join(f"  {printable(line)}" for line in lines))
