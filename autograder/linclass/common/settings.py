"""course.toml: what is true for one term. A course without the file has the defaults."""

import contextlib
import difflib
import math
import zoneinfo
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from typing import Any, get_args

import tomlkit
from msgspec.structs import replace
from tomlkit.exceptions import TOMLKitError

from linclass.common.clock import END_OF_DAY, readings
from linclass.common.files import write_atomically
from linclass.model.errors import UserError
from linclass.model.policy import AttemptRule, Category, DateOrder, LateRules, PercentOf, Schedule

FILE_NAME = "course.toml"
MAX_SEED = 999_999
MAX_DAYS = 366

_Kind = tuple[Callable[[Any], bool], str]  # the test of a value, and how to ask for one


@dataclass(frozen=True)
class Changes:
    """How this term departs from one assignment's master."""

    skip: tuple[str, ...] = ()
    points: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Settings:
    seed: int | None = None
    assignments: Mapping[str, Changes] = field(default_factory=dict)
    schedules: Mapping[str, Schedule] = field(default_factory=dict)
    # By assignment and question, for the manual questions that somebody else's zip does not list.
    manual_points: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    time_zone: str = "UTC"  # a due date needs one, so no deadline ever rests on this default
    date_order: DateOrder | None = None
    roster: str = ""
    more_ids: str = ""  # a file that gives the roster's students their ids in another system
    late: LateRules | None = None
    categories: Mapping[str, Category] = field(default_factory=lambda: {"": Category()})
    behind_below: float = 60


def is_points(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value < math.inf


def _whole(most: int) -> _Kind:
    wanted = f"a whole number from 0 to {most}, without quotes"
    return lambda value: type(value) is int and 0 <= value <= most, wanted


def _number(most: int) -> _Kind:
    return lambda value: is_points(value) and value <= most, f"a number from 0 to {most}"


def _choice(literal: Any) -> _Kind:
    options = get_args(literal)
    return lambda value: value in options, " or ".join(f'"{option}"' for option in options)


def _of_type(kind: Any, wanted: str) -> _Kind:
    return lambda value: isinstance(value, kind), wanted


_POINTS: _Kind = is_points, "a number, 0 or more"
_SWITCH = _of_type(bool, "true or false, without quotes")
_DUE = "a date and time, such as 2027-03-12 23:59:00"
_TOP = {
    "seed": _whole(MAX_SEED),
    "time_zone": _of_type(str, 'a name, such as "America/New_York"'),
    "date_order": _choice(DateOrder),
    "roster": _of_type(str, 'a file, such as "roster.csv"'),
    "more_ids": _of_type(str, 'a file, such as "brightspace-roster.csv"'),
    "drop_lowest": _whole(MAX_DAYS),
    "behind_below": _number(100),
    "late": _of_type(dict, "a table, [late]"),
    "categories": _of_type(dict, "tables, such as [categories.NAME]"),
    "assignments": _of_type(dict, "tables, such as [assignments.NAME]"),
}
_LATE = {
    "grace_minutes": _number(7 * 24 * 60),
    "percent_per_day": _number(100),
    "percent_of": _choice(PercentOf),
    "points_per_day": _POINTS,
    "cutoff_days": _whole(MAX_DAYS),
    "max_slip_days": _whole(MAX_DAYS),
    "attempt": _choice(AttemptRule),
    "on_time_unless_listed": _SWITCH,
    "leave_to_lms": _SWITCH,
}
_CATEGORY = {"weight": _POINTS, "drop_lowest": _whole(MAX_DAYS)}
_CHANGES: dict[str, _Kind] = {
    "skip": (
        lambda value: isinstance(value, list) and all(isinstance(item, str) for item in value),
        'a list of questions, such as ["q07", "w02"]',
    ),
    "points": _of_type(dict, "a table, such as { q01 = 2 }"),
}
_MANUAL_POINTS = {"manual_points": _of_type(dict, "a table, such as { m1 = 2 }")}
_SCHEDULE = {
    "due": (lambda value: value is False or isinstance(value, date | str), f"{_DUE}, or false"),
    "times": _of_type(str, 'a file, such as "times/hw1.csv"'),
    "category": _of_type(str, "a name in quotes"),
    "weight": _POINTS,
    **_LATE,
}


def read_settings(path: Path, masters: Collection[str] | None = None) -> Settings:
    """Given the course's `masters`, it refuses to change the questions of any other assignment."""
    table = _document(path).unwrap()
    try:
        return _settings(table, masters)
    except UserError as error:
        raise UserError(f"{path}: {error}") from error


def remember_seed(path: Path, seed: int) -> None:
    document = _document(path)
    if not document.body:
        document.add(tomlkit.comment("This term's settings. Every linclass command reads them."))
    document["seed"] = seed
    write_atomically(path, tomlkit.dumps(document))


def refuse_unknown(names: Collection[Any], known: Collection[str], what: str) -> None:
    for name in names:
        if name not in known:
            close = difflib.get_close_matches(str(name).lower(), known, 1, cutoff=0.7)
            advice = f"Did you mean `{close[0]}`?" if close else f"Use {', '.join(known)}."
            raise UserError(f"`{name}` is not {what}. {advice}")


def _document(path: Path) -> tomlkit.TOMLDocument:
    try:
        return tomlkit.parse(path.read_bytes().decode("utf-8-sig") if path.exists() else "")
    except UnicodeError as error:
        raise UserError(f"{path} is not saved as UTF-8.") from error
    except TOMLKitError as error:
        raise UserError(f"{path} is not valid TOML: {error}") from error


def _settings(table: dict[str, Any], masters: Collection[str] | None) -> Settings:
    _check(table, "", _TOP)
    if "more_ids" in table and "roster" not in table:
        raise UserError("`more_ids` adds to a roster. With no other, name that file as `roster`.")
    zone = _time_zone(table["time_zone"]) if "time_zone" in table else None
    late = table.get("late", {})
    _check(late, "late", {**_LATE, "slip_days": _whole(MAX_DAYS)})
    rules, categories = _rules(LateRules(), late, "late"), _categories(table)
    changes, schedules, manual_points = {}, {}, {}
    for name, own in table.get("assignments", {}).items():
        _check(own, f"assignments.{name}", _CHANGES | _MANUAL_POINTS | _SCHEDULE)
        # Somebody else's zip has a due date too, and no master here.
        if masters is not None and (not own or own.keys() & _CHANGES):
            refuse_unknown([name], masters, "an assignment")
        changes[name] = _changes(own, f"assignments.{name}")
        if "manual_points" in own:
            manual_points[name] = _points(own, "manual_points", f"assignments.{name}")
        schedules[name] = _schedule(own, f"assignments.{name}", rules, zone, categories)
    plain = ("seed", "time_zone", "date_order", "roster", "more_ids", "behind_below")
    return Settings(
        assignments=changes,
        schedules=schedules,
        manual_points=manual_points,
        late=rules if late else None,
        categories=categories,
        **{key: table[key] for key in plain if key in table},
    )


def _check(table: Any, place: str, kinds: Mapping[str, _Kind]) -> None:
    _require(isinstance(table, dict), place, f"a table, such as [{place}]")
    what = f"a setting of [{place}]" if place else "a setting"
    for key, value in table.items():
        # In TOML, a line that is added at the end of the file joins the last table.
        if key not in kinds and key in (*_TOP, *_LATE, "slip_days"):
            home = "above the first [table]" if key in _TOP else "under [late]"
            raise UserError(f"`{key}` is not {what}. Put it {home}.")
        refuse_unknown([key], kinds, what)
        holds, wanted = kinds[key]
        _require(holds(value), f"{place}.{key}".lstrip("."), wanted)


def _time_zone(name: str) -> zoneinfo.ZoneInfo:
    with contextlib.suppress(KeyError, ValueError, OSError):
        if "/" in name or name == "UTC":  # one such as EST would ignore daylight saving time
            return zoneinfo.ZoneInfo(name)
    close = difflib.get_close_matches(name, zoneinfo.available_timezones() - {name}, 1, cutoff=0.7)
    example = next((one for one in close if "/" in one), "America/New_York")
    raise UserError(f'`time_zone` must name a place, such as "{example}", and not "{name}".')


def _rules(inherited: LateRules, table: dict[str, Any], place: str) -> LateRules:
    own = {key: value for key, value in table.items() if key in LateRules.__struct_fields__}
    if own.get("percent_per_day") and own.get("points_per_day"):
        raise UserError(f"[{place}] has both `percent_per_day` and `points_per_day`. Keep one.")
    if own.keys() & {"percent_per_day", "points_per_day"}:
        own = {"percent_per_day": 0, "points_per_day": 0, **own}
    return replace(inherited, **own)


def _categories(table: dict[str, Any]) -> dict[str, Category]:
    listed = table.get("categories")
    if not listed:
        return {"": Category(drop_lowest=table.get("drop_lowest", 0))}
    if "drop_lowest" in table:
        raise UserError("With categories, `drop_lowest` goes under each [categories.NAME].")
    for name, own in listed.items():
        _check(own, f"categories.{name}", _CATEGORY)
        _require("weight" in own, f"categories.{name}.weight", "given")
    return {name: Category(**own) for name, own in listed.items()}


def _changes(table: dict[str, Any], place: str) -> Changes:
    return Changes(tuple(table.get("skip", [])), _points(table, "points", place))


def _points(table: dict[str, Any], key: str, place: str) -> dict[str, float]:
    points = table.get(key, {})
    for question, value in points.items():
        _require(is_points(value), f"{place}.{key}.{question}", _POINTS[1])
    return points


def _schedule(
    table: dict[str, Any],
    place: str,
    rules: LateRules,
    zone: zoneinfo.ZoneInfo | None,
    categories: Collection[str],
) -> Schedule:
    if category := table.get("category", ""):
        if "" in categories:
            raise UserError(f"[{place}] has a category, so add [categories.{category}].")
        refuse_unknown([category], categories, "a category")
    if table.keys() & _LATE and "due" not in table:
        raise UserError(f"[{place}] has a rule for late work, so it needs `due`.")
    is_undated = table.get("due") is False
    due = _due(table["due"], f"{place}.due", zone) if "due" in table and not is_undated else None
    own = _rules(rules, table, place)
    return Schedule(due, is_undated, own, table.get("times", ""), category, table.get("weight"))


def _due(value: Any, key: str, zone: zoneinfo.ZoneInfo | None) -> datetime:
    if zone is None:
        raise UserError(f'`{key}` needs a line such as time_zone = "America/New_York" at the top.')
    if isinstance(value, str):
        with contextlib.suppress(ValueError):
            kind = datetime if ":" in value else date
            value = kind.fromisoformat(value.strip().replace("Z", "+00:00"))
    _require(isinstance(value, date) and 1970 < value.year < 3000, key, _DUE)
    if not isinstance(value, datetime):
        value = datetime.combine(value, END_OF_DAY)
    first, last = readings(value, zone)
    if first != last:
        raise UserError(
            f"`{key}` falls in the hour when the clocks change in {zone.key}. "
            f"Choose another time, or add its offset, as in {last.isoformat(' ')}."
        )
    return first


def _require(holds: bool, key: str, wanted: str) -> None:
    if not holds:
        raise UserError(f"`{key}` must be {wanted}.")
