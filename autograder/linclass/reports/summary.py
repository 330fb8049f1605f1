"""What `grade` and `report` say in the terminal."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from linclass.common.terminal import printable
from linclass.grades.late.remarks import summary
from linclass.grades.manual.identity import label_of
from linclass.grades.manual.merge import Merge, lateness_of
from linclass.grades.manual.other_folders import later_folders
from linclass.grades.manual.score_sheet import SHEET_NAME
from linclass.reports.analysis import interruptions
from linclass.reports.changes import Change
from linclass.reports.file_names import CHANGES_CSV, REPORT, TOTALS
from linclass.reports.suspect_tests import replaced_files, suspect_tests

_MAX_LINES = 20


def say_notes(notes: Iterable[str]) -> None:
    _say_some(notes, is_warning=True, indent="")


def say_unsettled(merge: Merge) -> None:
    for total in merge.unsettled:
        if not total.entry.record.obstacles:
            click.echo(printable(f"{total.entry.attempt.file}: {total.review_note}"), err=True)
    for sentence, totals in merge.obstacles:
        click.echo(printable(sentence), err=True)
        _say_some((f"{t.entry.attempt.file}: {t.points_so_far}" for t in totals), is_warning=True)


def say_changes(changes: Sequence[Change], output: Path) -> None:
    path = output / CHANGES_CSV
    if changes:
        click.echo(f"Scores changed since the last run: {len(changes)}, listed in {path}")
        _say_some(map(str, changes), is_warning=False)
    elif path.exists():
        click.echo(f"No score changed. The last regrade's changes are still in {path}")


def say_totals(merge: Merge, output: Path) -> None:
    say_notes(merge.notes)
    _say_assignment_faults(merge)
    _say_missing_points(merge, output)
    if merge.stale:
        heading = f"Work changed after it was scored: {len(merge.stale)}. Edit {SHEET_NAME}."
        click.echo(heading, err=True)
        lines = (
            f"{label_of(t.entry.attempt)}: {', '.join(sorted(t.stale))}. " + t.recheck_advice
            for t in merge.stale
        )
        _say_some(lines, is_warning=True)
    if interrupted := interruptions(merge.totals):
        click.echo(f"Stopped or skipped code: {len(interrupted)}, listed in the class report.")
    _say_late(merge, output)
    complete = sum(t.is_excused or t.score(autograded_only=False) is not None for t in merge.totals)
    click.echo(f"Totals: {output / TOTALS} ({complete} of {len(merge.totals)} complete)")
    click.echo(f"Class report: {output / REPORT}")
    click.echo(f"Feedback pages: {output / 'feedback'}")
    if any(total.current(item.name) is None for total in merge.totals for item in total.questions):
        click.echo(
            f"Manual questions: grade them with `linclass review {output}`. Or read them in "
            f"{output / 'manual'}, score them in {output / SHEET_NAME}, and run `linclass report`."
        )


def _say_assignment_faults(merge: Merge) -> None:
    if suspects := suspect_tests(merge.totals):
        click.echo(f"Tests that may be at fault: {len(suspects)}.", err=True)
        _say_some((f"{one.question}: {one.heading}. {one.example}" for one in suspects), True)
        causes: dict[str, dict[str, None]] = defaultdict(dict)
        for suspect in suspects:
            causes[suspect.cause][suspect.question] = None
        _say_some(
            (f"{', '.join(names)}: {cause}" for cause, names in causes.items() if cause), True
        )
    for sentence, totals in replaced_files(merge.totals):
        click.echo(printable(sentence), err=True)
        _say_some((total.entry.attempt.file for total in totals), is_warning=True)


def _say_missing_points(merge: Merge, output: Path) -> None:
    questions = merge.totals[0].questions if merge.totals else ()
    if unknown := [question for question in questions if question.needs_points]:
        click.echo("No total is complete until you give these manual questions points:", err=True)
        _say_some((f"{one.name}: {one.title}" for one in unknown), is_warning=True)
        options = " ".join(f"--points {one.name}=N" for one in unknown[:_MAX_LINES])
        advice = f"Run `linclass report {output} {options}`. Give 0 to one that you do not grade."
        click.echo(printable(advice), err=True)


def _say_late(merge: Merge, output: Path) -> None:
    if (assessment := merge.late.assessment) and assessment.policy.due:
        click.echo(summary(assessment, lateness_of(merge.totals)))
        if later := ", ".join(path.name for path in later_folders(output, assessment)):
            advice = "Run `linclass term`, or `linclass report` on each, to update their pages."
            say_notes([f"The slip days used here bear on {later}. {advice}"])


def _say_some(lines: Iterable[str], is_warning: bool, indent: str = "  ") -> None:
    shown = list(lines)
    if more := shown[_MAX_LINES:]:
        shown[_MAX_LINES:] = [f"and {len(more)} more"]
    for line in shown:
        click.echo(indent + printable(line), err=is_warning)
