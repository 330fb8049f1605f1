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
    """Raise `UserError` if a column that we pass by holds what was meant for one of `columns`.

    `optional` are those whose absence loses nothing, or which the sheet has never had.
    """
    titles = list(columns)
    for column, title in enumerate(sheet.header.cells):
        if column in columns.values() or not any(row.cell(column) for row in sheet.rows):
            continue
        # The longer title first, so that "w01 comments" is taken for "w01 comment", not "w01".
        for ours in sorted(columns.keys() - set(optional), key=lambda one: (-len(one), one)):
            unread = [row.cell(column) for row in sheet.rows if not row.cell(columns[ours])]
            if columns[ours] is None:
                is_meant = _mentions(title, ours) or _stands_for(column, ours, titles, columns)
            else:
                has_scores = ours in numeric and any(map(_NUMBER.fullmatch, unread))
                is_meant = has_scores and _mentions(title, ours)
            if any(unread) and (is_meant or _is_spelling_of(title, ours)):
                fix = f'Move its contents to "{ours}"'
                own = "give it a title that is less alike"
                if columns[ours] is None:
                    fix, own = f'Title it "{ours}"', f'add an empty column "{ours}"'
                problem = f'the column "{title.strip()[:60]}" would not be read'
                raise sheet.error(sheet.header, f"{problem}. {fix} or, if it is your own, {own}.")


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


def _stands_for(
    column: int, ours: str, titles: list[str], columns: Mapping[str, int | None]
) -> bool:
    """Whether it is where the missing column was, in a sheet that we wrote."""
    place = titles.index(ours)
    before = [n for title in titles[:place] if (n := columns[title]) is not None]
    after = [n for title in titles[place:] if (n := columns[title]) is not None]
    return columns["key"] is not None and bool(before and after) and before[-1] < column < after[0]
