"""Work that is alike, as evidence for a person to judge."""

from concurrent.futures import wait

from flask import Blueprint, request

from linclass.review.context import Reply, page, visit

_PER_PAGE = 20
_WAIT_SECONDS = 2

views = Blueprint("copying", __name__)


@views.get("/pages/copying")
def copying() -> Reply:
    search = visit().run.copying
    findings = search.result() if wait([search], _WAIT_SECONDS).done else None
    start = max(0, request.args.get("start", 0, int))
    return page("copying", findings=findings, start=start, size=_PER_PAGE)
