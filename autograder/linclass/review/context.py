"""What the views share: the class as this request sees it, its input, and the form of a reply."""

import math
from collections.abc import Sequence
from typing import Any, TypeVar
from urllib.parse import urlencode

import msgspec
from flask import current_app, g, render_template, request

from linclass.grades.decisions.kinds import WHO, WHOLE, Edit, Key
from linclass.grades.manual.totals import Total
from linclass.model.errors import UserError
from linclass.review.desk import Desk
from linclass.review.run import Gone
from linclass.review.standing import Standing

MAX_TEXT_LENGTH = 10_000

Reply = dict[str, Any]
Body = TypeVar("Body")


class Change(msgspec.Struct, kw_only=True):
    """A request that writes."""

    seen: int  # the revision that the grader's screen showed
    accepted: int = 0  # the revision of a clash that they chose to replace


class WorkChanged(Exception):
    """A judgment is about work that a regrade has replaced."""


class Visit:
    """One request, which sees one run and one revision of the decisions."""

    def __init__(self, desk: Desk) -> None:
        self.desk, self.grader = desk, g.grader
        self.tab = f"{self.grader.name} {request.headers.get('X-Tab', '')}"
        self.shows_names = request.headers.get("X-Names") == "shown"
        self.catch_up()

    def catch_up(self) -> None:
        snapshot = self.desk.snapshot()
        self.run, self.now, self.cases = snapshot.run, snapshot.now, snapshot.cases
        self._totals, self.policy = snapshot.totals, snapshot.policy

    @property
    def totals(self) -> list[Total]:
        """While names are hidden, so is their order."""
        owners = self._totals if self.shows_names else sorted(self._totals)
        return [self._totals[owner] for owner in owners]

    def total(self, owner: str) -> Total:
        if owner not in self._totals:
            raise Gone("That student is not in the class now.")
        return self._totals[owner]

    def standing(self, question: str) -> Standing:
        return Standing(self.run, self.now, question)

    def who(self, owner: str) -> str:
        if self.shows_names and owner in self._totals:
            return self._totals[owner].label
        if self.shows_names and (known := self.now.value(Key(owner, WHOLE, WHO))):
            return known.name or " + ".join(known.ids)
        return alias(owner)

    def write(self, edits: Sequence[Edit], change: Change) -> Reply:
        """On disk when it returns. Raises `Clash`."""
        if not edits:
            return {"message": "Nothing was changed."}
        seen = max(change.seen, change.accepted)
        written = self.desk.store.write(edits, self.grader.name, seen)
        self.catch_up()
        return {"change": written.change}


def visit() -> Visit:
    if "visit" not in g:
        g.visit = Visit(current_app.config["DESK"])
    return g.visit


def alias(owner: str) -> str:
    return f"Student {owner[1:7].upper()}"


def link(screen: str, **query: object) -> str:
    return f"#/{screen}?{urlencode(query)}".removesuffix("?")


def fragment(template: str, **values: Any) -> str:
    return render_template(f"{template}.html", visit=visit(), who=visit().who, **values)


def page(template: str, **values: Any) -> Reply:
    return {
        "html": fragment(template, **values),
        "seen": visit().now.revision,
        "run": visit().run.id,
    }


def body(kind: type[Body]) -> Body:
    try:
        return msgspec.json.decode(request.get_data(), type=kind, strict=False)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise UserError(f"The request cannot be read: {error}.") from error


def number(typed: str | float | None, what: str, low: float, high: float) -> float | None:
    """As people type it, with a decimal point or comma. None if it is blank."""
    text = "" if typed is None else str(typed).strip()
    if not text:
        return None
    try:
        value = float(text.replace(",", ".").replace("\N{MINUS SIGN}", "-").replace("_", " "))
    except ValueError:
        value = math.nan
    if not low <= value <= high:
        raise UserError(f"{what} must be a number from {low:g} to {high:g}, not {text[:20]}.")
    return round(value, 6) + 0.0


def remark(typed: str) -> str | None:
    if len(typed) > MAX_TEXT_LENGTH:
        raise UserError(f"The text is longer than {MAX_TEXT_LENGTH:,} characters.")
    return typed.strip() or None
