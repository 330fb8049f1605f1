"""`linclass feedback`."""

import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import click

from linclass.commands.finished import load_finished, name_in_course, pages_of, roster_of, say_list
from linclass.common.output_folder import OutputFolder
from linclass.grades.manual.identity import label_of
from linclass.grades.manual.totals import Total
from linclass.lms.delivery import BY_HAND, Delivery, deliveries
from linclass.lms.systems import SYSTEMS
from linclass.model.errors import UserError
from linclass.model.record import Results
from linclass.reports.returned.files import can_hold_feedback, feedback_file, zipped
from linclass.submissions.files.zips import READ_ERRORS

_HAND_OUT = "Send each student their own folder, and never the whole zip."


def feedback(folder: Path, output: Path, since: Sequence[Path] = ()) -> None:
    if output.is_dir() or output.suffix.lower() != ".zip":
        raise UserError(f"{output} is not the name of a zip. Use one such as feedback.zip with -o.")
    sent = {member for path in since for member in _members(path)}
    results, merge = load_finished(folder)
    totals = merge.totals
    held = _not_final(results, totals)
    lines = [f"{label_of(t.entry.attempt)}: {held[t.owner]}" for t in totals if t.owner in held]
    say_list("Held back, since the grade is not final", lines)
    everyone = deliveries(results.entries, totals, can_hold_feedback)
    due = [one for one in everyone if one.total.owner not in held]
    if not due:
        raise UserError("No grade is final yet, so nothing was written.")
    pages = pages_of(folder, results, [total for total in totals if total.owner not in held])
    files: dict[str, dict[str, bytes]] = defaultdict(dict)
    for one in due:
        content = feedback_file(one.name, pages[one.total.owner])
        if (one.name, zlib.crc32(content), len(content)) not in sent:
            files[one.route][one.name] = content
    paths = _paths(output, everyone)
    if any(new.exists() and new.samefile(old) for new in paths.values() for old in since):
        raise UserError("-o would replace a zip that --since names. Name a new file.")
    target = OutputFolder(output.parent, "feedback")
    target.write({paths[route].name: zipped(sorted(own.items())) for route, own in files.items()})
    # A zip left from an earlier run would pass for this run's.
    target.remove(path.name for route, path in paths.items() if route not in files)
    _summarize(due, files, paths)


def _not_final(results: Results, totals: Sequence[Total]) -> dict[str, str]:
    """Why, by owner."""
    held = {t.owner: why for t in totals if not t.is_excused and (why := t.why_no_score(False))}
    roster, claims = roster_of(results), defaultdict(set)
    for total in totals:
        attempt = total.entry.attempt
        for student in attempt.students:
            if len(people := roster.find(student, attempt.source, name_in_course(results))) == 1:
                claims[people[0]].add(total.owner)
    for person, owners in claims.items():
        if len(owners) > 1:
            why = f"{person.id} has {len(owners)} submissions, so keep one with `grade --remove`"
            held |= dict.fromkeys(owners, why)
    return held


def _members(path: Path) -> list[tuple[str, int, int]]:
    try:
        with zipfile.ZipFile(path) as archive:
            return [(one.filename, one.CRC, one.file_size) for one in archive.infolist()]
    except READ_ERRORS as error:
        raise UserError(f"--since: {path} is not a readable zip.") from error


def _paths(output: Path, everyone: Sequence[Delivery]) -> dict[str, Path]:
    """`output` is for the system that most of the class came from, whoever is held back."""
    uses = Counter(one.route for one in everyone if one.route != BY_HAND)
    main = max(sorted(uses), key=uses.__getitem__, default=BY_HAND)
    return {
        route: output if route == main else output.with_stem(f"{output.stem}-{route}")
        for route in (main, *SYSTEMS, BY_HAND)
    }


def _summarize(
    due: Sequence[Delivery], files: dict[str, dict[str, bytes]], paths: dict[str, Path]
) -> None:
    if unchanged := len(due) - sum(map(len, files.values())):
        click.echo(f"Left out {unchanged} whose feedback has not changed.")
    by_hand = [one for one in due if one.route == BY_HAND and one.name in files.get(BY_HAND, ())]
    if (main := next(iter(paths))) != BY_HAND:
        lines = [f"{one.total.entry.attempt.file}: {one.name}" for one in by_hand]
        say_list(f"{SYSTEMS[main].label} cannot return a file for these", lines)
    for route in filter(files.__contains__, paths):
        count = f"{len(files[route])} student{'s' * (len(files[route]) != 1)}"
        if route == BY_HAND:
            sources = sorted({one.total.entry.attempt.source for one in by_hand} & SYSTEMS.keys())
            without_upload = [SYSTEMS[one] for one in sources if not SYSTEMS[one].feedback_name]
            advice = " ".join(system.how_to_return for system in without_upload) or _HAND_OUT
            click.echo(f"Feedback for {count}: {paths[route]}\n  {advice}")
        else:
            system = SYSTEMS[route]
            click.echo(f"Feedback for {count} in {system.label}: {paths[route]}")
            click.echo(f"  {system.how_to_return}")
    if not files:
        click.echo("There is nothing new to return, so no zip was written.")
