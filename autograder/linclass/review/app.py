"""The Flask application."""

import functools
import mimetypes

from flask import Flask, Response, render_template, request
from flask.typing import ResponseReturnValue
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException

from linclass.grades.decisions.store import Clash
from linclass.model import verdicts
from linclass.model.errors import UserError
from linclass.model.record import STATUS_NAMES
from linclass.reports import templating
from linclass.review import rendering
from linclass.review.context import WorkChanged, link, visit
from linclass.review.desk import Desk
from linclass.review.guard import Guard
from linclass.review.history import Narrator
from linclass.review.run import Gone
from linclass.review.views import cases, copying, grading, log, questions, students, team

MAX_REQUEST_BYTES = 2**20

_CHANGED = (
    "The class was graded again and this work has changed, so nothing was saved. "
    "Reload the page and look at it again."
)


def make_app(desk: Desk, guard: Guard) -> Flask:
    # Windows may have another type in its registry, with which browsers refuse a module.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__package__)
    app.config["DESK"] = desk
    _set_up_templates(app, desk)
    guard.protect(app)

    @app.get("/")
    def shell() -> str:
        return render_template("shell.html", folder=desk.team.id)

    for part in (questions, grading, cases, students, copying, team, log):
        app.register_blueprint(part.views, url_prefix="/api")
    app.register_error_handler(HTTPException, _on_http_error)
    app.register_error_handler(Clash, _on_clash)
    app.register_error_handler(UserError, lambda error: ({"message": str(error)}, 400))
    app.register_error_handler(Gone, lambda error: ({"message": str(error)}, 404))
    app.register_error_handler(
        WorkChanged, lambda _: ({"message": _CHANGED, "hasChanged": True}, 409)
    )
    return app


def _set_up_templates(app: Flask, desk: Desk) -> None:
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.filters.update(
        points=templating.points,
        signed=templating.signed,
        with_code=templating.with_code,
        typable=lambda value: "" if value is None else f"{value:.10g}",
        course=rendering.course,
        line=rendering.line,
        student=rendering.student,
        code=rendering.code,
        image=functools.partial(rendering.stored_image, desk.folder.path),
    )
    app.jinja_env.globals.update(link=link, verdicts=verdicts, STATUS_NAMES=STATUS_NAMES)


def _on_http_error(error: HTTPException) -> ResponseReturnValue:
    if request.path.startswith("/api/"):
        return {"message": error.description}, error.code or 500
    return Response(f"{error.description}\n", error.code, mimetype="text/plain")


def _on_clash(clash: Clash) -> ResponseReturnValue:
    narrator, who = Narrator(visit().run, visit().desk.store), visit().who
    latest = {(row.author, row.key.question, row.key.field): row for row in clash.theirs}
    lines = [
        f"{row.author} set {narrator.subject(row.key)}"
        + (f" of {who(row.key.owner)}" if row.key.owner else "")
        + f" to {narrator.value(row)}."
        for row in latest.values()
    ]
    revision = max(row.revision for row in clash.theirs)
    message = f"Nothing was changed, since someone changed this later. {' '.join(lines)}"
    return {"message": message, "clash": lines, "revision": revision}, 409
