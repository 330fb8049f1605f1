"""Columns of the score sheet that look like ours but would not be read."""

import re
from collections.abc import Collection, Mapping
from difflib import SequenceMatcher

from linclass.grades.sheet_reader import Sheet, folded

_NUMBER = re.compile(r"[+\N{MINUS SIGN}-]?[.,]?\d.{0,8}")
_MISSPELLED = 0.8  # the share of letters in common


def refuse_look_alikes(
    sheet: Sheet,
    columns: Mapping[str, int | None],
    numeric: Collection[str],
    optional: Collection[str],
) -> None:
    """Raise `UserError` if a column that we would skip was meant for one of `columns`.

    `optional` are those whose absence loses nothing, or which the sheet has never had.
    """
    # The longer title first, so that "w01 comments" is taken for "w01 comment", not "w01".
    needed = sorted(columns.keys() - set(optional), key=lambda title: (-len(title), title))
    for column, title in enumerate(sheet.header.cells):
        for ours in () if column in columns.values() else needed:
            unread = [row.cell(column) for row in sheet.rows if not row.cell(columns[ours])]
            if columns[ours] is None:
                is_meant = _mentions(title, ours) or _is_spelling_of(title, ours)
                is_meant |= bool(title or any(unread)) and _stands_for(column, ours, columns)
                advice = f'Title it "{ours}" or, if it is your own, add an empty column "{ours}"'
            else:
                is_meant = any(unread) and _is_spelling_of(title, ours)
                if ours in numeric:
                    has_scores = any(map(_NUMBER.fullmatch, unread))
                    is_meant = has_scores and (is_meant or _mentions(title, ours))
                advice = f'Move its contents to "{ours}" or, if it is your own, rename it'
            if is_meant:
                problem = f'the column "{title.strip()[:60]}" would not be read'
                raise sheet.error(sheet.header, f"{problem}. {advice}.")


def _words(title: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+|\d+", folded(title[:200]))
    return [word.lstrip("0").removesuffix("s") for word in words]


def _mentions(title: str, ours: str) -> bool:
    return set(_words(ours)) <= set(_words(title))


def _is_spelling_of(title: str, ours: str) -> bool:
    """As in "overide", "W1", "comment w01" and "reason (shown)", but never "w02" for "w01"."""
    theirs, wanted = sorted(_words(re.sub(r"[(\[].*", "", title))), sorted(_words(ours))
    if [*filter(str.isdigit, theirs)] != [*filter(str.isdigit, wanted)]:
        return False
    return SequenceMatcher(None, "".join(theirs), "".join(wanted)).ratio() > _MISSPELLED


def _stands_for(column: int, ours: str, columns: Mapping[str, int | None]) -> bool:
    """Whether it is where the missing column was, in a sheet that we wrote."""
    titles = list(columns)
    place = titles.index(ours)
    before = [n for title in titles[:place] if (n := columns[title]) is not None]
    after = [n for title in titles[place:] if (n := columns[title]) is not None]
    return columns["key"] is not None and bool(before and after) and before[-1] < column < after[0]
