"""File names made from people's text: safe on any system, and distinct on any disk."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from linclass.grades.manual.identity import id_of, name_of
from linclass.grades.manual.totals import Total

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d|")
_MAX_PART = 60


def slug(text: str) -> str:
    unaccented = unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9_]+", unaccented))[:_MAX_PART].rstrip("-")


def feedback_paths(totals: Sequence[Total]) -> dict[str, str]:
    """Each owner's page, within the results folder."""
    stems = {
        total.owner: f"{slug(name_of(attempt))}-{slug(id_of(attempt))}".strip("-")
        for total in totals
        for attempt in [total.entry.attempt]
    }
    uses = Counter(stems.values())
    for owner, stem in stems.items():
        if uses[stem] > 1 or _RESERVED_ON_WINDOWS.fullmatch(stem):
            # No slug holds two hyphens in a row, so this is nobody else's.
            stems[owner] = f"{stem or 'student'}--{owner}"
    return {owner: f"feedback/{stem}.html" for owner, stem in stems.items()}
