"""The history of every change, and undoing one."""

from flask import Blueprint, request
from msgspec import Struct

from linclass.review.context import Reply, body, page, visit
from linclass.review.history import Narrator, changes

_PER_PAGE = 100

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
    visit().desk.store.undo(body(_Undoing).change, visit().grader.name)
    return {"message": "The change was undone."}
