"""Local times, where the clocks change twice a year.

Python compares two times of one zone by their wall clocks, even in the hour that comes twice.
So every moment that leaves this module has a fixed offset.
"""

from datetime import datetime, time, timedelta, timezone, tzinfo

from linclass.model.policy import Span

END_OF_DAY = time(23, 59, 59)


def readings(moment: datetime, zone: tzinfo) -> Span:
    """The two differ only for a time with no offset, in an hour that is repeated or skipped."""
    if moment.tzinfo:
        return (_fixed(moment),) * 2
    first, last = sorted(_fixed(moment.replace(tzinfo=zone, fold=fold)) for fold in (0, 1))
    return first, last


def days_after(moment: datetime, days: int, zone: tzinfo) -> datetime:
    """The same time on the local clock. If the clocks change just then, the later reading."""
    if not days:
        return moment
    return readings(moment.astimezone(zone).replace(tzinfo=None) + timedelta(days), zone)[1]


def spoken(moment: datetime, zone: tzinfo) -> str:
    """Such as "Fri Mar 12, 2027, 23:59 EST"."""
    local = moment.astimezone(zone)
    clock = local.time().isoformat("seconds" if local.second else "minutes")
    return f"{local:%a %b} {local.day}, {local.year}, {clock} {local:%Z}"


def _fixed(moment: datetime) -> datetime:
    return moment.replace(tzinfo=timezone(moment.utcoffset() or timedelta()), fold=0)
