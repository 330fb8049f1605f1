"""Dates and times as people and their systems write them."""

import contextlib
import functools
import re
from collections.abc import Iterable
from datetime import datetime, time, timezone, tzinfo

from linclass.common.clock import END_OF_DAY, readings
from linclass.common.settings import MAX_DAYS
from linclass.model.policy import DateOrder, Extension, Span

_NUMERIC_DATE = re.compile(
    r"(?<![\d/.:-])(?P<first>\d\d?)(?P<mark>[/.-])(?P<second>\d\d?)"
    r"(?:(?P=mark)(?P<year>\d{4}|\d\d))?(?![\d:])"
)
_DAYS = re.compile(r"\+? ?(\d{1,3})(?:[.,]0+)? ?(?:d|days?)?", re.IGNORECASE)
_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()  # noqa: SIM905
# A part that the text leaves out differs between the two.
_FILLERS = datetime(2024, 1, 1, 0), datetime(2028, 3, 2, 1)
_MAX_LENGTH = 80


def order_shown_by(texts: Iterable[str]) -> DateOrder | None:
    """A date such as 3/14/2027 settles how to read 3/4/2027 in the same file."""
    orders = {_order(found) for found in map(_NUMERIC_DATE.search, texts) if found} - {None}
    return orders.pop() if len(orders) == 1 else None


@functools.lru_cache(2**15)
def parse_span(
    text: str, zone: tzinfo, near: datetime | None = None, order: DateOrder | None = None
) -> Span:
    """A date alone is that whole day. With no year, it is the one closest to `near`.

    Raises `ValueError` with a sentence that quotes the text.
    """
    moment, has_time = _parse(text, zone, near, order)
    if has_time:
        return readings(moment, zone)
    start, end = (datetime.combine(moment, clock) for clock in (time(), END_OF_DAY))
    return readings(start, zone)[0], readings(end, zone)[1]


def parse_extension(
    text: str,
    zone: tzinfo = timezone.utc,
    near: datetime | None = None,
    order: DateOrder | None = None,
) -> Extension:
    """Whole days, or a due date. Raises `ValueError` with a sentence that quotes the text."""
    if (days := _DAYS.fullmatch(text.strip().removeprefix("'"))) and int(days[1]) <= MAX_DAYS:
        return int(days[1])
    try:
        return parse_span(text, zone, near, order)[1]
    except _NotADate as error:
        raise ValueError(f"{error} An extension may also be whole days, such as 2.") from None


class _NotADate(ValueError):
    def __init__(self, text: str) -> None:
        super().__init__(f'"{text[:40]}" is not a date such as 2027-03-12 23:59.')


def _parse(
    text: str, zone: tzinfo, near: datetime | None, order: DateOrder | None
) -> tuple[datetime, bool]:
    """Also whether it has a time of day."""
    text = " ".join(text.split()).removeprefix("'")
    if len(text) > _MAX_LENGTH:
        raise _NotADate(text)
    with contextlib.suppress(ValueError):
        if ":" in text and 1970 < (moment := datetime.fromisoformat(text)).year < 3000:
            return moment.replace(microsecond=0), True
    from dateutil import parser  # here, since most files hold ISO 8601

    # dateutil would swap a day and a month to make them fit, and reads GMT-5 as UTC+5.
    spelled = _NUMERIC_DATE.sub(lambda found: _spelled(found, order), text, count=1)
    spelled = re.sub(r"\b(GMT|UTC)(?=[+-]\d)", "", spelled)
    offsets = functools.partial(_offset, zone, near.year if near else _FILLERS[0].year)
    try:
        one, other = (parser.parse(spelled, default=one, tzinfos=offsets) for one in _FILLERS)
        if one.year != other.year and near:
            one = one.replace(year=near.year + round((near.month - one.month) / 12))
        elif one.year != other.year:
            raise _NotADate(text)
        one.utcoffset()
    except KeyError as error:
        advice = "Write its offset, such as -05:00"
        raise ValueError(f'"{text}" is in an unknown time zone. {advice}.') from error
    except (ValueError, OverflowError, ArithmeticError):
        raise _NotADate(text) from None
    if (one.month, one.day) != (other.month, other.day) or not 1970 < one.year < 3000:
        raise _NotADate(text)
    return one.replace(microsecond=0), one.hour == other.hour


def _order(date: re.Match[str]) -> DateOrder | None:
    if int(date["first"]) > 12 or date["mark"] == ".":
        return "day/month"
    return "month/day" if int(date["second"]) > 12 else None


def _spelled(date: re.Match[str], order: DateOrder | None) -> str:
    first, second = int(date["first"]), int(date["second"])
    if date["mark"] != "/" and not date["year"]:
        raise _NotADate(date.string)  # such as 1.5, for a day and a half
    if not (order := order or _order(date)) and first != second:
        raise ValueError(
            f'"{date[0]}" may have its day or its month first. Write it as YYYY-MM-DD, '
            'or put date_order = "month/day" or "day/month" at the top of course.toml.'
        )
    day, month = (first, second) if order == "day/month" else (second, first)
    if not (1 <= month <= 12 and 1 <= day <= 31):
        raise ValueError(f'"{date[0]}" is not a date in the order {order or "month/day"}.')
    year = f"20{date['year']}"[-4:] if date["year"] else ""
    return f"{_MONTHS[month - 1]} {day}, {year}"


def _offset(zone: tzinfo, year: int, name: str | None, seconds: int | None) -> tzinfo | int | None:
    """Of the names such as EST, only those of the course's own zone are known."""
    if seconds is not None or name is None:
        return seconds
    seasons = (datetime(year, month, 1, tzinfo=zone) for month in (1, 7))
    return {one.tzname(): readings(one, zone)[0].tzinfo for one in seasons}[name]
