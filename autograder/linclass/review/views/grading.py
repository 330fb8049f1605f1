"""Handing out answers, and saving what graders make of them."""

from flask import Blueprint, request
from msgspec import UNSET, Struct, UnsetType

from linclass.grades.decisions.kinds import COMMENT, SCORE, Edit, Key, Score
from linclass.grades.decisions.store import Clash
from linclass.model.errors import UserError
from linclass.review import rendering
from linclass.review.context import (
    Change,
    Reply,
    WorkChanged,
    body,
    fragment,
    number,
    page,
    remark,
    visit,
)
from linclass.review.standing import Standing

views = Blueprint("grading", __name__)


class _Opening(Struct):
    question: str
    owner: str = ""  # this student's answer, or else an ungraded one
    alone: bool = False  # without the identical answers
    step: int = 0  # the one before or after the owner's
    after: str = ""


class _TypedScore(Struct, rename="camel"):
    points: str | float | None = None
    items: tuple[str, ...] = ()
    from_full: bool = False


class _Judgment(Change):
    question: str
    owner: str
    stamps: dict[str, str]  # of each answer that it is for, as the grader saw it
    score: _TypedScore | None | UnsetType = UNSET
    comment: str | UnsetType = UNSET


class _Holding(Struct):
    question: str
    stamps: dict[str, str]


class _Pulse(Struct):
    holding: _Holding | None = None


@views.get("/pages/grade")
def screen() -> Reply:
    return page("grade", question=visit().run.question(request.args.get("question", "")))


@views.post("/grading/open")
def open_answer() -> Reply:
    opening, desk = body(_Opening), visit().desk
    visit().run.pile(opening.question)  # it may take a while, so not within the lock
    with desk.handing_out:
        # Read within the lock, or a score saved and released a moment ago would be missed.
        visit().catch_up()
        standing = visit().standing(opening.question)
        holders = desk.leases.holders(opening.question, but_tab=visit().tab)
        owners = _chosen(opening, standing, holders)
        holder = _hold(opening.question, owners)
    waiting = {owner: name for owner, name in holders.items() if owner in standing.stamps}
    waiting = {owner: name for owner, name in waiting.items() if owner not in standing.graded}
    reply = {"state": _state(standing), "comments": standing.comments(), "holder": holder}
    if not owners:
        html = fragment("finished", standing=standing, waiting=waiting)
        return {**reply, "answer": None, "html": html}
    is_alone = opening.alone and not opening.step
    answer = _answer(standing, owners) | {"isAlone": is_alone}
    return {**reply, "answer": answer, "html": fragment("answer", standing=standing, owners=owners)}


def _chosen(opening: _Opening, standing: Standing, holders: dict[str, str]) -> list[str]:
    """The first is the one whose work is shown."""
    if opening.step:
        owner = standing.beside(opening.owner, 1 if opening.step > 0 else -1, holders)
    elif opening.owner:
        owner = visit().total(opening.owner).owner
    elif opening.after:
        owner = standing.next_ungraded(opening.after, holders)
    else:
        owner = standing.first_ungraded(holders)
    if not owner or (opening.alone and not opening.step):
        return [owner] if owner else []
    others = (one for one in standing.graded_with(owner) if holders.get(one) == holders.get(owner))
    return list(dict.fromkeys([owner, *others]))


def _hold(question: str, owners: list[str]) -> str:
    """Reserve them for this tab, or else give the name of the grader who has them."""
    leases, tab = visit().desk.leases, visit().tab
    holders = leases.holders(question, but_tab=tab)
    leases.take(tab, visit().grader.name, question, (one for one in owners if one not in holders))
    return next((holders[owner] for owner in owners if owner in holders), "")


@views.post("/grading/save")
def save() -> Reply:
    judgment = body(_Judgment)
    standing = visit().standing(judgment.question)
    if judgment.owner not in judgment.stamps or _has_changed(standing, judgment.stamps):
        raise WorkChanged
    values: dict[str, object] = {}
    if judgment.score is not UNSET:
        values[SCORE] = judgment.score and _checked(judgment.score, standing)
    if judgment.comment is not UNSET:
        values[COMMENT] = remark(judgment.comment)
    edits = [
        Edit(Key(owner, judgment.question, field), value, stamp)
        for owner, stamp in judgment.stamps.items()
        for field, value in values.items()
    ]
    _refuse_unseen(judgment, {SCORE, COMMENT} - values.keys())
    reply = visit().write(edits, judgment)
    standing = visit().standing(judgment.question)
    owners = list(dict.fromkeys([judgment.owner, *judgment.stamps]))
    return {
        **reply,
        "answer": _answer(standing, owners),
        "state": _state(standing),
        "standing": fragment("standing", standing=standing, owners=owners),
    }


def _refuse_unseen(judgment: _Judgment, fields: set[str]) -> None:
    """A score and its comment go together. The store checks only what is being written."""
    seen, now = max(judgment.seen, judgment.accepted), visit().now
    keys = (Key(owner, judgment.question, field) for owner in judgment.stamps for field in fields)
    if unseen := [row for row in map(now.get, keys) if row and row.revision > seen]:
        raise Clash(unseen)


def _checked(typed: _TypedScore, standing: Standing) -> Score:
    if not standing.rubric.keys() >= set(typed.items):
        raise UserError("That rubric item was just removed, so the score was not saved.")
    if standing.needs_points:
        raise UserError("This question has no points yet. Press E to set them.")
    points = number(typed.points, "The score", 0, standing.possible)
    return Score(points, tuple(id for id in standing.rubric if id in typed.items), typed.from_full)


def _has_changed(standing: Standing, stamps: dict[str, str]) -> bool:
    return any(standing.stamps.get(owner) != stamp for owner, stamp in stamps.items())


@views.post("/pulse")
def pulse() -> Reply:
    holding, desk = body(_Pulse).holding, visit().desk
    reply = {
        "grader": visit().grader.name,
        "assignment": visit().run.results.assignment.title,
        "run": visit().run.id,
        "seen": visit().now.revision,
        "cases": len(visit().cases),
        "trouble": desk.trouble,
    }
    if not holding or holding.question not in visit().run.questions:
        return reply
    standing = visit().standing(holding.question)
    with desk.handing_out:
        holder = _hold(holding.question, list(holding.stamps))
    changed = _has_changed(standing, holding.stamps)
    return {**reply, "state": _state(standing), "holder": holder, "hasChanged": changed}


@views.post("/release")
def release() -> Reply:
    with visit().desk.handing_out:
        visit().desk.leases.release(visit().tab)
    return {}


def _state(standing: Standing) -> Reply:
    return {
        "rubric": [
            {"id": id, "html": str(rendering.line(item.text)), "points": item.points}
            for id, item in standing.rubric.items()
        ],
        "possible": standing.possible,
        "done": len(standing.graded),
        "total": len(standing.stamps),
    }


def _answer(standing: Standing, owners: list[str]) -> Reply:
    def sendable(score: Score) -> Reply:
        items = [id for id in score.items if id in standing.rubric]
        return {"points": score.points, "items": items, "fromFull": score.from_full}

    owner, earlier = owners[0], None
    if outdated := standing.outdated(owner):
        comment = standing.outdated(owner, COMMENT)
        earlier = {
            "score": sendable(outdated.value),
            "comment": comment.value if comment else standing.comment(owner),
        }
    return {
        "owner": owner,
        "stamps": {one: standing.stamps[one] for one in owners},
        "seen": standing.now.revision,
        "score": sendable(standing.score(owner)),
        "worth": standing.worth(owner),
        "comment": standing.comment(owner),
        "earlier": earlier,
    }
