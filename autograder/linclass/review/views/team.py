"""Graders, their links and their means."""

from flask import Blueprint, abort, request
from msgspec import Struct

from linclass.model.errors import UserError
from linclass.review.context import Reply, body, fragment, page, visit
from linclass.review.team import Grader

views = Blueprint("team", __name__)


class _Named(Struct):
    name: str


@views.get("/pages/team")
def team() -> Reply:
    standings = [visit().standing(name) for name in visit().run.questions]
    scores = {standing.name: standing.by_grader() for standing in standings}
    graders = {grader.name: grader for grader in visit().desk.team.graders}
    names = dict.fromkeys([*graders, *(name for given in scores.values() for name in given)])
    return page("team", standings=standings, scores=scores, graders=graders, names=names)


@views.before_request
def _only_the_instructor_changes_it() -> None:
    if request.method == "POST" and not visit().grader.is_instructor:
        abort(403, "Only the instructor can change the team.")


@views.post("/team/invite")
def invite() -> Reply:
    return _with_link(*visit().desk.team.invite(body(_Named).name))


@views.post("/team/renew")
def renew() -> Reply:
    return _with_link(*visit().desk.team.renew(body(_Named).name))


@views.post("/team/revoke")
def revoke() -> Reply:
    desk, name = visit().desk, body(_Named).name
    if desk.team.known(name) is visit().grader:
        raise UserError("You cannot revoke your own link. Make a new one instead.")
    desk.team.revoke(name)
    with desk.handing_out:
        desk.leases.release_grader(name)
    return {"message": f"{name} can no longer use the app. Their scores stay."}


def _with_link(grader: Grader, secret: str) -> Reply:
    html = fragment("link", grader=grader, secret=secret, port=visit().desk.team.port)
    return {"title": f"Private link for {grader.name}", "html": html}
