"""File names made from people's text: safe on any system, and distinct on any disk."""

import math
import re
from collections import Counter
from collections.abc import Mapping

from slugify import slugify

from linclass.grades.manual.identity import id_of, name_of
from linclass.model.record import Attempt

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d|")
_MAX_PART = 60

REPORT, TOTALS, CHANGES_CSV = "report.html", "totals.csv", "score_changes.csv"
ANSWERS_PER_PAGE = 100


def slug(text: str) -> str:
    return slugify(text, regex_pattern=r"[^a-z0-9_]+", max_length=_MAX_PART)


def manual_paths(question: str, size: int = 1) -> list[str]:
    """The pages of one question, for a class of that size."""
    later = range(2, math.ceil(size / ANSWERS_PER_PAGE) + 1)
    return [f"manual/{slug(question)}{end}.html" for end in ("", *(f"--{n}" for n in later))]


def feedback_paths(attempts: Mapping[str, Attempt]) -> dict[str, str]:
    """Each owner's page, within the results folder."""
    stems = {
        owner: f"{slug(name_of(attempt))}-{slug(id_of(attempt))}".strip("-")
        for owner, attempt in attempts.items()
    }
    uses = Counter(stems.values())
    for owner, stem in stems.items():
        if uses[stem] > 1 or _RESERVED_ON_WINDOWS.fullmatch(stem):
            # No slug holds two hyphens in a row, so this is nobody else's.
            stems[owner] = f"{stem or 'student'}--{owner}"
    return {owner: f"feedback/{stem}.html" for owner, stem in stems.items()}
