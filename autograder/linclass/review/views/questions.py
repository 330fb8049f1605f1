"""The questions, their progress and rubrics, and rulings for the whole class."""

from statistics import fmean
from typing import Literal

from flask import Blueprint, request
from msgspec import Struct

from linclass.grades.decisions.kinds import CLASS, POINTS, RULING, Edit, Item, Key
from linclass.grades.decisions.state import item_key
from linclass.model.errors import UserError
from linclass.review.context import Change, Reply, body, number, page, remark, visit
from linclass.review.run import Gone

MAX_POINTS = 1000
MAX_ITEMS = 100

views = Blueprint("questions", __name__)


class _Ruling(Change):
    question: str
    ruling: Literal["dropped", "given", ""]


class _TypedItem(Struct):
    id: str  # empty for a new one
    text: str
    points: str | float


class _Rubric(Change):
    question: str
    possible: str | float
    items: list[_TypedItem]


@views.get("/pages/questions")
def overview() -> Reply:
    known = [score for total in visit().totals if (score := total.score(False)) is not None]
    return page(
        "questions",
        standings=[visit().standing(name) for name in visit().run.questions],
        finished=len(known),
        mean=fmean(known) if known else None,
        cases=len(visit().cases),
    )


@views.get("/pages/answers")
def answers() -> Reply:
    standing, item = visit().standing(request.args.get("question", "")), request.args.get("item")
    batches = [
        one for one in standing.batches() if not item or item in standing.score(one[0]).items
    ]
    return page("answers", standing=standing, batches=batches, chosen=item)


@views.post("/ruling")
def rule() -> Reply:
    ruling, assignment = body(_Ruling), visit().run.results.assignment
    names = [*(one.name for one in assignment.questions), *visit().run.questions]
    if ruling.question not in names:
        raise Gone(f"This assignment has no question {ruling.question}.")
    return visit().write([Edit(Key(CLASS, ruling.question, RULING), ruling.ruling or None)], ruling)


@views.get("/rubric")
def rubric() -> Reply:
    standing = visit().standing(request.args.get("question", ""))
    uses = standing.item_uses()
    items = [
        {"id": id, "text": item.text, "points": item.points, "uses": uses[id]}
        for id, item in standing.rubric.items()
    ]
    possible = "" if standing.needs_points else standing.possible
    return {"seen": standing.now.revision, "possible": possible, "items": items}


@views.post("/rubric")
def edit_rubric() -> Reply:
    """Writes only what differs from the rubric that the editor was opened with."""
    typed = body(_Rubric)
    standing, shown = visit().standing(typed.question), visit().desk.store.at(typed.seen)
    name, before, edits = typed.question, shown.rubric(standing.question), []
    possible = number(typed.possible, "The question’s points", 0, MAX_POINTS)
    if possible is None:
        raise UserError("Type the question’s points.")
    if possible != shown.points(standing.question) or standing.needs_points:
        scores = (standing.score(owner).points or 0 for owner in standing.graded)
        if above := sum(score > possible for score in scores):
            raise UserError(f"Change the typed scores above {possible:g} first: there are {above}.")
        edits.append(Edit(Key(CLASS, name, POINTS), possible))
    items = [one for one in typed.items if one.id or one.text.strip() or str(one.points).strip()]
    if len(items) > MAX_ITEMS:
        raise UserError(f"A rubric can have at most {MAX_ITEMS} items.")
    for one in items:
        if not (text := remark(" ".join(one.text.split()))):
            raise UserError("Each item needs a text, which the student will read.")
        item = Item(text, number(one.points, "An item’s points", -possible, possible) or 0.0)
        if item != before.get(one.id):
            edits.append(Edit(item_key(name, one.id if one.id in before else None), item))
    for id in before.keys() - {one.id for one in items}:
        edits.append(Edit(item_key(name, id), Item(before[id].text, before[id].points, True)))
    return visit().write(edits, typed)
