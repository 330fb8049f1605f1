"""What keeps a student from having a total: no score, changed work, or a clash."""

from flask import Blueprint

from linclass.grades.decisions.kinds import Edit
from linclass.grades.manual.merge import Merge
from linclass.model.errors import UserError
from linclass.review.context import Change, Reply, body, page, visit
from linclass.review.desk import is_penalty_unknown
from linclass.review.history import Narrator

views = Blueprint("cases", __name__)


class _Choice(Change):
    revision: int  # of the value that is to stand


@views.get("/pages/cases")
def cases() -> Reply:
    merge = Merge(visit().totals, [])
    clashes = [(key, total.clashing(key)) for total in merge.totals for key in total.clashes]
    narrator = Narrator(visit().run, visit().desk.store)
    undated = list(filter(is_penalty_unknown, merge.totals))
    return page("cases", merge=merge, undated=undated, clashes=clashes, narrator=narrator)


@views.post("/clash")
def settle() -> Reply:
    choice = body(_Choice)
    rows = visit().desk.store.since(choice.revision - 1) if choice.revision > 0 else []
    if not rows:
        raise UserError("There is no such value to choose.")
    return visit().write([Edit(rows[0].key, rows[0].value, rows[0].stamp)], choice)
