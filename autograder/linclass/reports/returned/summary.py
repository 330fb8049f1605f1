"""A few lines of a student's page, for the comment beside a grade."""

import html
import textwrap
from collections.abc import Iterable
from itertools import takewhile

from linclass.grades.gradebooks.filling import as_summary
from linclass.grades.manual.totals import Total
from linclass.model.record import Assignment
from linclass.reports.returned.outline import BEFORE_POINTS, Paragraph, Part, outline
from linclass.reports.templating import points

_MAX_LENGTH = 900
_MAX_NOTE_LENGTH = 200
_THE_WORK = ("prompt", "card", "about-work")


def summary(assignment: Assignment, total: Total, page: str, autograded_only: bool) -> str:
    """One line, escaped, since Moodle and Blackboard both show a comment as HTML."""
    top, *parts = outline(page)
    score, possible = total.score(autograded_only), total.possible(autograded_only)
    lines = [f"{points(score)} out of {points(possible)}{' autograded' * autograded_only} points"]
    if autograded_only:
        manual = {question.name for question in assignment.manual_questions}
        parts = [part for part in parts if part.question not in manual]
    else:
        lines += [_cut(one.text, 2 * _MAX_NOTE_LENGTH) for one in _about_the_score(top)]
    questions = [part for part in parts if part.question and _has_news(part)]
    # Every lost point is named before any note is cut short.
    for width in (_MAX_NOTE_LENGTH, _MAX_NOTE_LENGTH // 3, 0):
        text = " ".join(map(_sentence, [*lines, *(_about(part, width) for part in questions)]))
        if len(text) <= _MAX_LENGTH:
            break
    return as_summary(html.escape(assignment.title), html.escape(_cut(text, _MAX_LENGTH), False))


def _about_the_score(top: Part) -> Iterable[Paragraph]:
    """Its parts, any penalty, and what staff said about it."""
    below = (one for one in top.paragraphs if not one.classes & {"header", "big"})
    return takewhile(lambda one: one.tag != "h2", below)


def _has_news(part: Part) -> bool:
    return "full" not in part.state or any("label" in one.classes for one in part.paragraphs)


def _notes(part: Part) -> list[Paragraph]:
    """Rubric items come last, since a long note is cut short."""
    notes = [one for one in part.paragraphs[1:] if one.classes.isdisjoint(_THE_WORK)]
    return sorted(notes, key=lambda one: one.tag == "li")


def _about(part: Part, width: int) -> str:
    heading, notes = part.paragraphs[0], _notes(part)
    texts = (f"{one.text}:" if "label" in one.classes else _sentence(one.text) for one in notes)
    text = " ".join(" ".join(texts).split())
    if "blank" in part.state and len(notes) == 1:  # the rest only names the empty variable
        text = text.partition(". ")[0]
    note = _cut(text, width) if width else ""
    return f"{part.question} ({heading.text.rpartition(BEFORE_POINTS)[2]})" + f": {note}" * bool(
        note
    )


def _cut(text: str, width: int) -> str:
    return (
        text if len(text) <= width else textwrap.shorten(text[: 2 * width], width, placeholder="…")
    )


def _sentence(text: str) -> str:
    text = " ".join(text.split())
    return text if text.endswith((".", "?", "!", "…")) else f"{text}."
