"""Finding a results folder's course.toml, and reading what it says about that folder."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from linclass.common.settings import FILE_NAME, Settings, read_settings
from linclass.grades.late.lists import read_allowances, read_times, with_more_ids
from linclass.model.errors import UserError
from linclass.model.policy import Place, Policy, Schedule, Spending

_UNNAMED_ZIP = "autograder"


@dataclass
class Reading:
    policy: Policy | None
    course: Path | None = None  # None if the folder's own copy stands
    notes: list[str] = field(default_factory=list)


def place_of(path: Path, folder: Path) -> Place:
    path = path.resolve()
    try:
        relative = Path(os.path.relpath(path, folder.resolve()))
    except ValueError:  # on another drive
        relative = path
    return Place(relative.as_posix(), path.as_posix())


def ways_to(place: Place, folder: Path) -> tuple[Path, Path]:
    return (folder / place.relative).resolve(), Path(place.absolute)


def term_name(assignment: str, folder: Path, listed: Iterable[str] = ()) -> str:
    """The assignment's name, unless only its folder's name is listed or the zip gave it none."""
    own, listed = folder.resolve().name, set(listed)
    is_folders = own in listed or assignment == _UNNAMED_ZIP
    return own if is_folders and assignment not in listed else assignment


def find_course_file(folder: Path, held: Policy | None, near: Sequence[Path] = ()) -> Path | None:
    """The working folder comes last, and cannot give a folder another course's due date."""
    first, last = ways_to(held.course, folder) if held else (None, None)
    if found := next((p for p in (first, *_above(folder), last) if p and p.is_file()), None):
        return found
    others = (path for start in (*near, Path.cwd()) for path in _above(start) if path.is_file())
    if (found := next(others, None)) and held:
        schedule = read_settings(found).schedules.get(held.name)
        return found if schedule and schedule.due == held.due else None
    return found


def read_policy(folder: Path, assignment: str, held: Policy | None, course: Path | None) -> Reading:
    """`held` is the folder's own copy. Its earlier assignments come back as last seen."""
    if course is None:
        lost = f"{held.course.absolute} was not found" if held else ""
        return Reading(held, None, [_kept(lost, "its policy")] if held else [])
    settings = read_settings(course)
    name = term_name(assignment, folder, settings.schedules)
    name = held.name if held and name not in settings.schedules else name
    schedule = settings.schedules.get(name, Schedule())
    if not (schedule.due or schedule.is_undated):
        advice = f"Under [assignments.{name}], give `due` a date, or write `due = false`."
        if held and held.due:
            note = _kept(f"{course} has no due date for {name}", "its policy")
            return Reading(held, None, [f"{note} {advice}"])
        if settings.late:
            raise UserError(f"{course} has a late policy, but no due date for {name}. {advice}")
    if not _says_anything(settings):
        return Reading(None, course)
    policy = Policy(
        name,
        place_of(course, folder),
        settings.time_zone,
        schedule,
        dict(settings.categories),
        settings.behind_below,
        tuple(filter(None, (settings.roster, settings.more_ids))),
    )
    reading = Reading(policy, course)
    policy = _with_times(_with_roster(policy, held, settings, reading), held, settings, reading)
    reading.policy = replace(policy, earlier=_earlier(policy, held, settings))
    return reading


def _above(start: Path) -> Iterator[Path]:
    start = start.resolve()
    return (folder / FILE_NAME for folder in (start, *start.parents))


def _kept(cause: str, what: str) -> str:
    return f"{cause}, so the results folder's own copy of {what} is used."


def _says_anything(settings: Settings) -> bool:
    """Beyond what `build` reads."""
    plain = Settings()
    rest = settings.roster, settings.categories, settings.behind_below
    is_plain = rest == (plain.roster, plain.categories, plain.behind_below)
    return not is_plain or any(one != Schedule() for one in settings.schedules.values())


def _with_roster(
    policy: Policy, held: Policy | None, settings: Settings, reading: Reading
) -> Policy:
    assert reading.course
    if not settings.roster:
        return policy
    paths = [reading.course.parent / name for name in policy.roster_files]
    if not (lost := next((path for path in paths if not path.exists()), None)):
        roster = read_allowances(paths[0], settings, policy.name)
        roster = with_more_ids(roster, paths[1]) if settings.more_ids else roster
        return replace(policy, roster=tuple(roster.items()))
    if held is None or held.roster_files != policy.roster_files:
        raise UserError(f"{reading.course}: the roster, {lost}, does not exist.")
    reading.notes.append(_kept(f"{lost} was not found", "the roster"))
    return replace(policy, roster=held.roster)


def _with_times(
    policy: Policy, held: Policy | None, settings: Settings, reading: Reading
) -> Policy:
    assert reading.course
    path = reading.course.parent / policy.schedule.times
    if not policy.schedule.times:
        return policy
    if path.exists():
        return replace(policy, times=read_times(path, settings, policy.name))
    if held and held.times is not None and held.schedule.times == policy.schedule.times:
        reading.notes.append(_kept(f"{path} was not found", "the times"))
        return replace(policy, times=held.times)
    reading.notes.append(f"{path}, the file of times for {policy.name}, does not exist yet.")
    return replace(policy, times=None)


def _earlier(policy: Policy, held: Policy | None, settings: Settings) -> tuple[Spending, ...]:
    if not (policy.due and policy.has_slip_days):
        return ()
    seen = {one.name: one for one in held.earlier} if held else {}
    dated = sorted((one.due, name) for name, one in settings.schedules.items() if one.due)
    limits = {name: settings.schedules[name].rules.usable_slip_days for _, name in dated}
    return tuple(
        replace(seen.get(name) or Spending(name, 0), most=limits[name])
        for due, name in dated
        if (due, name) < (policy.due, policy.name) and limits[name]
    )
