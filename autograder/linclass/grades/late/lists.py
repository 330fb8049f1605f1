"""The files that course.toml can name: the roster, more ids, and the times of one download."""

import functools
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar
from zoneinfo import ZoneInfo

from linclass.common.settings import MAX_DAYS, Settings
from linclass.grades.late.moments import order_shown_by, parse_extension, parse_span
from linclass.grades.roster import Roster, people_in, read_people_sheet
from linclass.grades.sheet_reader import Row, Sheet, folded, parse_number, title_key
from linclass.model.errors import UserError
from linclass.model.policy import Allowance, DateOrder, Listed, Person, Schedule, Span

EXCUSED, JOINED_LATER = "excused", "joined after it was due"

# The first that a file has. Moodle's worksheet also says when the grade was last modified.
_TIME_TITLES = (
    "Submitted at",
    "Last modified (submission)",
    "Submission time",
    "Submission timestamp",
    "Submission date",
    "Date submitted",
    "Submitted",
    "Timestamp",
    "Completion time",
    "Time",
    "Date",
)
_BLANKS = ("", "-", "--", "n/a")
_CLOCK = re.compile(r"\d\d?:\d\d")

Value = TypeVar("Value")


def read_allowances(path: Path, settings: Settings, name: str) -> dict[Person, Allowance]:
    """Everyone on the roster, with their exceptions on one assignment."""
    sheet, zone = read_people_sheet(path), ZoneInfo(settings.time_zone)
    due = settings.schedules.get(name, Schedule()).due
    known = {title_key(one): one for one in (*settings.schedules, name)}
    extensions = _extension_columns(sheet, known)
    joined, excused, slip_days = map(sheet.column, ("joined", "excused", "slip days"))
    order = settings.date_order or _order_in(sheet, [joined, *extensions.values()])

    def names(text: str) -> set[str]:
        whole = [text] if title_key(text) in known else re.findall(r"[^\s,;]+", text)
        return {_assignment(word, known) for word in whole}

    def allowance(row: Row) -> Allowance:
        start = _cell(sheet, row, joined, lambda text: parse_span(text, zone, due, order)[1])
        is_excused = name in (_cell(sheet, row, excused, names) or ())
        own = _cell(sheet, row, slip_days, _whole_days)
        if is_excused or folded(row.cell(extensions.get(name))) in ("ex", EXCUSED):
            return Allowance(excused=EXCUSED, slip_days=own)
        column = extensions.get(name)
        extension = _cell(sheet, row, column, lambda text: parse_extension(text, zone, due, order))
        is_too_early = due and start and due < start and not extension
        return Allowance(extension or None, JOINED_LATER if is_too_early else "", own)

    found: dict[Person, Allowance] = {}
    for person, row in people_in(sheet):
        given, held = allowance(row), found.get(person, Allowance())
        if Allowance() not in (given, held) and given != held:
            raise sheet.error(row, f"an earlier row says something else of {person.id} on {name}.")
        found[person] = held if given == Allowance() else given
    if not found:
        raise UserError(f"{path} lists no students.")
    return found


def with_more_ids(roster: dict[Person, Allowance], path: Path) -> dict[Person, Allowance]:
    """A row that shares no id with the roster adds nothing, so its student stays unlinked."""
    sheet, listed = read_people_sheet(path), Roster(roster)
    ids = {person: dict.fromkeys(person.ids) for person in roster}
    for person, row in people_in(sheet):
        if len(found := listed.find_person(person)) > 1:
            raise sheet.error(row, f"its ids fit both {found[0].id} and {found[1].id}.")
        if found:
            ids[found[0]] |= dict.fromkeys(person.ids)
    return {Person(who.name, tuple(ids[who])): allowance for who, allowance in roster.items()}


def read_times(path: Path, settings: Settings, name: str) -> tuple[Listed, ...]:
    """Without a due date, it serves only to give the students' other ids."""
    sheet, zone, schedule = (
        read_people_sheet(path),
        ZoneInfo(settings.time_zone),
        settings.schedules[name],
    )
    column = _time_column(sheet) if schedule.due and not schedule.rules.leave_to_lms else None
    # Some files give the date and the time of day in two columns.
    title = folded(sheet.header.cell(column))
    day = sheet.column(title.removesuffix("time") + "date") if title.endswith("time") else None
    order, group = settings.date_order or _order_in(sheet, [column, day]), sheet.column("Group")
    is_about = _assignment_filter(sheet, name)

    def span(row: Row, text: str) -> Span:
        date = row.cell(day) if _CLOCK.match(text) else ""
        return parse_span(f"{date} {text}", zone, schedule.due, order)

    times: dict[tuple[Person, str], list[Span]] = defaultdict(list)
    for person, row in people_in(sheet):
        if is_about(row):
            found = _cell(sheet, row, column, functools.partial(span, row))
            times[person, row.cell(group)] += [found] if found else []
    return tuple(Listed(who, tuple(sorted(own)), team) for (who, team), own in times.items())


def _assignment_filter(sheet: Sheet, name: str) -> Callable[[Row], bool]:
    """One file may log the whole term. Another assignment's time must not pass for this one's."""
    columns = (sheet.column(title) for title in ("Assignment", "Assignment name", "Assignment ID"))
    column = next((column for column in columns if column is not None), None)
    listed = {title_key(row.cell(column)) for row in sheet.rows} - {""}
    ours = listed & {title_key(name), title_key(_short(name))}
    if len(listed) > 1 and not ours:
        title = sheet.header.cell(column)
        raise sheet.error(sheet.header, f'"{title}" lists several assignments, but not {name}.')
    return lambda row: len(listed) < 2 or title_key(row.cell(column)) in ours


def _short(name: str) -> str:
    return name.partition("_")[0]


def _time_column(sheet: Sheet) -> int:
    for title in _TIME_TITLES:
        if (column := sheet.column(title)) is not None:
            return column
    raise sheet.error(sheet.header, f'no column holds the times. Title it "{_TIME_TITLES[0]}".')


def _extension_columns(sheet: Sheet, known: dict[str, str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for column, title in enumerate(sheet.header.cells):
        rest, count = re.subn(r"[\s_:-]*extensions?[\s_:-]*", "", title, flags=re.IGNORECASE)
        if count and not rest.strip():
            example = f"{next(iter(known.values()))} extension"
            raise sheet.error(sheet.header, f'"{title}" needs an assignment, as in "{example}".')
        try:
            if count and columns.setdefault(_assignment(rest, known), column) != column:
                raise ValueError("an earlier column is for that assignment too.")
        except ValueError as error:
            raise sheet.error(sheet.header, f'in "{title}", {error}') from None
    return columns


def _assignment(text: str, known: dict[str, str]) -> str:
    """By its name, or by the start of it, as "hw1" is of "hw1_one_attribute"."""
    key = title_key(text)
    starts = [name for name in known.values() if title_key(_short(name)) == key]
    if key not in known and len(starts) != 1:
        listed = ", ".join(known.values())
        raise ValueError(f'"{text[:40]}" is not an assignment in course.toml, which has {listed}.')
    return known.get(key) or starts[0]


def _whole_days(text: str) -> int:
    if (days := parse_number(text)) % 1 or not 0 <= days <= MAX_DAYS:
        raise ValueError(f'"{text[:40]}" is not a whole number of days.')
    return int(days)


def _order_in(sheet: Sheet, columns: Iterable[int | None]) -> DateOrder | None:
    return order_shown_by(row.cell(column) for column in columns for row in sheet.rows)


def _cell(sheet: Sheet, row: Row, column: int | None, read: Callable[[str], Value]) -> Value | None:
    try:
        return None if folded(row.cell(column)) in _BLANKS else read(row.cell(column))
    except ValueError as error:
        raise sheet.error(row, f"under {sheet.header.cell(column)}, {error}") from None
