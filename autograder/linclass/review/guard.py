"""What every request must pass. docs/review.md gives the reasons.

Data needs the grader's secret in a header, which only the app's own page can send. A browser sends
its cookies to every port of localhost, so ours opens nothing but that empty page and its files.
"""

import re
import secrets
import time

from flask import Flask, Response, abort, g, redirect, request
from flask.typing import ResponseReturnValue

from linclass.review.team import Team, page_pass

_LOOPBACK = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?", re.I)  # a tunnel's port too
_PAGE_ENDPOINTS = ("shell", "static")
_COOKIE_SECONDS = 365 * 24 * 3600
_TICKET_SECONDS = 120
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",
}
_NO_SECRET = "Open your private link to use linclass review. If it fails, ask for a new one."


class Guard:
    def __init__(self, team: Team) -> None:
        self._team, self._cookie = team, f"linclass-{team.id}"
        self._tickets: dict[str, tuple[str, float]] = {}

    def protect(self, app: Flask) -> None:
        app.before_request(self._admit)
        app.after_request(self._finish)

    def ticket(self, secret: str) -> str:
        """Stands for a secret once. Other users can read the command that starts a browser."""
        ticket = secrets.token_hex(20)
        self._tickets[ticket] = secret, time.monotonic() + _TICKET_SECONDS
        return ticket

    def _admit(self) -> ResponseReturnValue | None:
        host = request.headers.get("Host", "")
        if not _LOOPBACK.fullmatch(host):
            abort(403, "This app answers only at localhost. Use an SSH tunnel to reach it.")
        if _is_from_another_site(host):
            abort(403, "This app refuses requests from other sites.")
        if request.endpoint == "shell" and "ticket" in request.args:
            secret, expiry = self._tickets.pop(request.args["ticket"], ("", 0))
            return redirect(f"/?key={secret}" if time.monotonic() < expiry else "/")
        if request.endpoint == "shell" and "key" in request.args:
            if not self._team.holder_of(request.args["key"]):
                abort(401, _NO_SECRET)
            g.page_pass = page_pass(request.args["key"])
            return None
        g.grader = self._team.holder_of(
            request.headers.get("Authorization", "").removeprefix("Bearer ")
        )
        if not (g.grader or self._may_load_page()):
            abort(401, _NO_SECRET)
        return None

    def _may_load_page(self) -> bool:
        cookie = request.cookies.get(self._cookie, "")
        return request.endpoint in _PAGE_ENDPOINTS and self._team.accepts_pass(cookie)

    def _finish(self, response: Response) -> Response:
        response.headers.update(_HEADERS)
        if "page_pass" in g:
            response.set_cookie(
                self._cookie, g.page_pass, _COOKIE_SECONDS, httponly=True, samesite="Lax"
            )
        return response


def _is_from_another_site(host: str) -> bool:
    headers = request.headers
    if headers.get("Origin", f"http://{host}") != f"http://{host}":
        return True
    # A private link may be clicked in web mail. That opens only the empty page.
    is_visit = request.endpoint == "shell" and headers.get("Sec-Fetch-Dest") == "document"
    return not is_visit and headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
