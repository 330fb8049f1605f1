"""What `grade` and `report` say in the terminal about totals, changes and pages."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from linclass.grades.manual.identity import label_of
from linclass.grades.manual.merge import Merge
from linclass.grades.manual.score_sheet import RECHECK, SHEET_NAME
from linclass.grades.sheet_reader import printable
from linclass.reports.changes import CHANGES_CSV, Change
from linclass.reports.outputs import REPORT, TOTALS

_MAX_LINES = 20


def say_changes(changes: Sequence[Change], output: Path) -> None:
    path = output / CHANGES_CSV
    if changes:
        click.echo(f"Scores changed since the last run: {len(changes)}, listed in {path}")
        _say_some(map(str, changes), is_warning=False)
    elif path.exists():
        click.echo(f"No score changed. The last regrade's changes are still in {path}")


def say_totals(merge: Merge, output: Path) -> None:
    for note in merge.notes:
        click.echo(printable(note), err=True)
    if merge.stale:
        click.echo(
            f"Work changed after it was scored: {len(merge.stale)}. Look again, then empty "
            f'the "{RECHECK}" cell in {SHEET_NAME}.',
            err=True,
        )
        _say_some(
            (
                f"{label_of(t.entry.attempt)}: {', '.join(sorted(t.marks.stale))}"
                for t in merge.stale
            ),
            is_warning=True,
        )
    complete = sum(total.score(autograded_only=False) is not None for total in merge.totals)
    click.echo(f"Totals: {output / TOTALS} ({complete} of {len(merge.totals)} complete)")
    click.echo(f"Class report: {output / REPORT}")
    click.echo(f"Feedback pages: {output / 'feedback'}")
    if any(total.current(item.name) is None for total in merge.totals for item in total.questions):
        click.echo(
            f"Manual questions: read the answers in {output / 'manual'}, score them in "
            f"{output / SHEET_NAME}, then run `linclass report` on the folder."
        )


def _say_some(lines: Iterable[str], is_warning: bool) -> None:
    shown = list(lines)
    if more := shown[_MAX_LINES:]:
        shown[_MAX_LINES:] = [f"and {len(more)} more"]
    for line in shown:
        click.echo(f"  {printable(line)}", err=is_warning)
