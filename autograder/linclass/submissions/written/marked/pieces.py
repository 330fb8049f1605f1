"""A notebook cut at otter's markers, which share their cells with other text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from linclass.submissions.notebook import NONE, Cell
from linclass.submissions.written.handout import PLACEHOLDER

_MARKER = re.compile(r"<!-- *(BEGIN|END) QUESTION *-->")
_CHECK_CELL = re.compile(r"\w+\.check\(['\"][^'\"]+['\"]\)")


@dataclass
class Piece:
    cell: Cell
    opens: bool = False  # it follows a BEGIN marker
    follows_end: bool = False

    @cached_property
    def text(self) -> str:
        return " ".join(self.cell.source.split())

    @cached_property
    def words(self) -> frozenset[str]:
        return words_of(self.text)

    @cached_property
    def lines(self) -> frozenset[str]:
        return frozenset(line.strip() for line in self.cell.source.splitlines()) - {""}

    @property
    def is_answer(self) -> bool:
        return self.cell.is_answer or PLACEHOLDER in self.text

    @property
    def is_check(self) -> bool:
        return self.cell.kind == "code" and bool(_CHECK_CELL.fullmatch(self.text))


def has_markers(cells: Sequence[Cell]) -> bool:
    return any(cell.kind != "code" and _MARKER.search(cell.source) for cell in cells)


def pieces_of(cells: Sequence[Cell]) -> list[Piece]:
    pieces, follows_end = [], False
    for cell in cells:
        parts = [cell.source] if cell.kind == "code" else _MARKER.split(cell.source)
        markers, sources = ["", *parts[1::2]], parts[::2]
        for number, (marker, source) in enumerate(zip(markers, sources, strict=True), 1):
            follows_end |= marker == "END"
            own = cell
            if markers[1:]:
                # The cell's id is that of its last piece, since otter puts markers at the top.
                pasted = cell.attachments if "attachment:" in source else NONE
                own = replace(cell, source=source.strip(), attachments=pasted)
                own.id = cell.id if number == len(sources) else ""
            if source.strip() or marker == "BEGIN" or own.is_answer and not markers[1:]:
                pieces.append(Piece(own, marker == "BEGIN", follows_end))
                follows_end = False
    return [*pieces, Piece(Cell("markdown", ""), follows_end=True)] if follows_end else pieces


def words_of(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", text.lower()))


def likeness(one: frozenset[str], other: frozenset[str]) -> float:
    """From 0, for no word in common, to 1."""
    return 2 * len(one & other) / (len(one) + len(other)) if one or other else 1.0


def best_pairs(scored: list[tuple[float, int, int]]) -> dict[int, int]:
    """Each left and each right at most once: the highest scores first, and ties in order."""
    pairs: dict[int, int] = {}
    for _, left, right in sorted(scored, key=lambda item: (-item[0], *item[1:])):
        if left not in pairs and right not in pairs.values():
            pairs[left] = right
    return pairs
