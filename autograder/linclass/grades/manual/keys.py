"""The `key` cell of the score sheet, and whether a score is still about the work that is there.

A key is the owner's code and a part for each judged column, joined by hyphens. A part is the
stamp of the work when the row was written. While the column is flagged, the part goes on, after a
period, with the stamp of the work that was scored and a code for the score that it was given.
"""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from linclass.common.fingerprint import digest

KEY = re.compile(r"k[0-9a-f]{12}(-[0-9a-f]{6}(\.[0-9a-f]{10})?)+")
_UNKNOWN = "000000"


class Part(NamedTuple):
    shown: str = _UNKNOWN
    scored: str = ""
    score_code: str = ""

    def __str__(self) -> str:
        return f"{self.shown}.{self.scored}{self.score_code}" if self.score_code else self.shown


def _read_part(text: str) -> Part:
    return Part(text[:6], text[7:13], text[13:])


def parts_of(texts: list[str], stamps: Mapping[str, str]) -> dict[str, Part]:
    """By column. Where the questions have changed, only an equal stamp shows which is which."""
    parts = list(map(_read_part, texts))
    by_place = dict(zip(stamps, parts, strict=True)) if len(parts) == len(stamps) else {}
    by_stamp = {stamp: part for part in parts for stamp in (part.shown, part.scored)}
    return {
        column: by_stamp.get(stamp) or by_place.get(column, Part())
        for column, stamp in stamps.items()
    }


def spare_parts(texts: list[str], used: Collection[Part], stamps: Collection[str]) -> list[Part]:
    """Those of questions that are skipped for now, whose scores count again when they return."""
    parts = list(map(_read_part, texts))
    spare = [part for part in parts if part not in used]
    return spare if len(spare) == len(parts) - len(stamps) else []


def next_part(part: Part, stamp: str, score: float | None, is_flagged: bool) -> Part:
    """For a column that holds a judgment. It has `scored` for as long as staff must look again."""
    if not is_flagged:
        return Part(stamp) if part.shown == stamp else Part(stamp, part.shown, score_code(score))
    if (part.scored, part.score_code) == (stamp, score_code(score)):
        return Part(stamp)
    return Part(stamp, part.scored or _UNKNOWN, part.score_code)


def score_code(score: float | None) -> str:
    return digest(repr(score).encode())[:4]


def key_text(owner: str, parts: Collection[Part]) -> str:
    return "-".join([owner, *map(str, parts)])
