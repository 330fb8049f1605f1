"""The history of every change, and undoing one."""

from flask import Blueprint, request
from msgspec import Struct

from linclass.review.context import Reply, body, page, visit
from linclass.review.history import Event, Narrator, changes

_PER_PAGE = 100
_MAX_VALUE_LENGTH = 40

views = Blueprint("log", __name__)


class _Undoing(Struct):
    change: str


@views.get("/pages/history")
def history() -> Reply:
    store, start = visit().desk.store, max(0, request.args.get("start", 0, int))
    narrator, every = Narrator(visit().run, store), changes(store.since(0))
    events = [narrator.event(change) for change in every[start : start + _PER_PAGE]]
    return page("history", events=events, start=start, size=_PER_PAGE, count=len(every))


@views.post("/undo")
def undo() -> Reply:
    store, before = visit().desk.store, visit().now.revision
    written = store.undo(body(_Undoing).change, visit().grader.name)
    undoing = changes(row for row in store.since(before) if row.change == written.change)
    if not undoing:
        return {"message": "Nothing was changed."}
    return {"message": _what_was_undone(Narrator(visit().run, store).event(undoing[0]))}


def _what_was_undone(event: Event) -> str:
    whose = f" for {visit().who(event.owners[0])}" if event.owners else ""
    others = f" and {len(event.owners) - 1} more" if event.owners[1:] else ""
    lines = (f"{one.subject} {_short(one.before)} → {_short(one.after)}" for one in event.lines)
    return f"Undone{whose}{others}: {'; '.join(lines)}."


def _short(value: str) -> str:
    return value if len(value) <= _MAX_VALUE_LENGTH else f"{value[:_MAX_VALUE_LENGTH]}…"
