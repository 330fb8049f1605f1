"""What a master tells staff about a manual question: its rubric items and the figures to show."""

import re
from collections.abc import Collection, Sequence

from linclass.model.errors import UserError
from linclass.model.record import FigureSource, RubricItem

_ITEM = re.compile(r"(?:[-*] +)?([+-]?(?:\d+\.?\d*|\.\d+)) *(?:points?)? *: *(\S.*)")
_WRAPPED = re.compile(r"\n[ \t]+(?![-*+ ]*[\d.]+ *(?:points?)? *:)(?=\S)")


def read_items(lines: object, points: float) -> tuple[RubricItem, ...]:
    if not (isinstance(lines, str) and lines.strip()):
        raise UserError("write `items: |`, and below it one indented line for each rubric item.")
    items = []
    for line in filter(None, map(str.strip, _WRAPPED.sub(" ", lines).splitlines())):
        if not (found := _ITEM.fullmatch(line)):
            raise UserError(f"the item `{line[:40]}` needs the form `1: A sentence.`")
        items.append(RubricItem(found[2], float(found[1])))
    if len({item.text for item in items}) < len(items):
        raise UserError("two of its rubric items have the same text.")
    if abs((earned := _full_score(items)) - points) > 1e-6:
        raise UserError(
            f"it is worth {points:g}, but the rubric items that give points add up to {earned:g}."
        )
    return tuple(items)


def scaled(items: Sequence[RubricItem], points: float) -> tuple[RubricItem, ...]:
    """Each item keeps its share, in hundredths that still add up to the new points."""
    before, result = _full_score(items), list[RubricItem]()
    for count, item in enumerate(items, start=1):
        share = round(item.points * points / before, 2) if before else 0
        if item.points > 0:
            so_far = _full_score(items[:count])
            target = points if so_far == before else round(so_far * points / before, 2)
            share = round(target - _full_score(result), 9)
        result.append(RubricItem(item.text, share))
    return tuple(result)


def read_figures(
    named: object, questions: Collection[str], given_cells: Sequence[str]
) -> tuple[FigureSource, ...]:
    if not (isinstance(named, dict) and all(isinstance(cell, str) for cell in named.values())):
        raise UserError("each line under `figures` needs the form `A title: q01`.")
    figures = []
    for title, cell in named.items():
        if cell in questions:
            figures.append(FigureSource(str(title), question=cell))
        elif (count := sum(cell in source for source in given_cells)) == 1:
            figures.append(FigureSource(str(title), code=cell))
        else:
            raise UserError(
                f"the figure `{cell}` must be another question's name, or code that is in exactly "
                f"one of the cells that students are given. It is in {count}."
            )
    return tuple(figures)


def _full_score(items: Sequence[RubricItem]) -> float:
    return sum(item.points for item in items if item.points > 0)
