"""The questions that a class's notebooks agree on. No single notebook can be trusted for them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import msgspec

from linclass.submissions.notebook import NONE, Cell
from linclass.submissions.written.marked.locating import Common, Section, find_prompts, sections_of
from linclass.submissions.written.marked.pieces import Piece, pieces_of

MAX_QUESTIONS = 100
_MAX_SOURCE = 50_000
_MODELS = 10  # the most typical notebooks, whose markers may propose a question


def outline(cells: Sequence[Cell]) -> list[Piece]:
    """Small enough to hold for the whole class."""
    light = (
        msgspec.structs.replace(
            one, source=one.source[:_MAX_SOURCE], outputs=NONE, attachments=NONE
        )
        for one in cells
    )
    return pieces_of(list(light))


def survey(notebooks: Sequence[list[Piece]], common: Common) -> list[Section]:
    """In the notebooks' order, each with its prompt as it was handed out."""
    sections: list[Section] = []
    models = _most_typical(notebooks)
    for model in models:
        held = set(find_prompts(model, sections, common).values())
        inside = {piece.text for section in sections for piece in section.inside}
        proposed = [
            section
            for position, section in list(sections_of(model, common).items())[:MAX_QUESTIONS]
            if not sections
            or (_is_closed(model, position, held) and section.prompt.text not in inside)
        ]
        if proposed:
            sections = _agreed(notebooks, sections + proposed, common)
    return _in_order(notebooks, sections, common)


def _is_closed(pieces: list[Piece], start: int, prompts: set[int]) -> bool:
    """A marker that was moved up has another prompt between it and its end."""
    for position in range(start, len(pieces)):
        if position > start and pieces[position].follows_end:
            return True
        if position in prompts or (position > start and pieces[position].opens):
            break
    return False


def _most_typical(notebooks: Sequence[list[Piece]]) -> list[list[Piece]]:
    def marks(pieces: list[Piece]) -> set[tuple[str, bool, bool]]:
        return {(p.text, p.opens, p.follows_end) for p in pieces if p.opens or p.follows_end}

    votes = Counter(mark for pieces in notebooks for mark in marks(pieces))
    marked = [pieces for pieces in notebooks if any(piece.opens for piece in pieces)]

    def oddness(pieces: list[Piece]) -> tuple[int, ...]:
        agreement = sum(2 * votes[mark] - len(marked) for mark in marks(pieces))
        starts = [position for position, piece in enumerate(pieces) if piece.opens]
        return (
            -agreement,
            sum(pieces[n].is_answer or not _is_closed(pieces, n, set()) for n in starts),
            -sum(starts),  # more markers, and none moved up
            sum(len(pieces[n].text) for n in starts),
        )

    return sorted(marked, key=oddness)[:_MODELS]


def _agreed(
    notebooks: Sequence[list[Piece]], sections: list[Section], common: Common
) -> list[Section]:
    """Those whose prompt half of the class has, and a tenth with its marker."""
    copies: list[list[Piece]] = [[] for _ in sections]
    for pieces in notebooks:
        for number, position in find_prompts(pieces, sections, common).items():
            copies[number].append(pieces[position])
    return [
        replace(section, prompt=_as_handed_out(own))
        for section, own in zip(sections, copies, strict=True)
        if min(2 * len(own), 10 * sum(piece.opens for piece in own)) >= len(notebooks)
    ]


def _as_handed_out(copies: list[Piece]) -> Piece:
    """Without what anybody typed into it, which others must not see."""
    texts = Counter(piece.text for piece in copies)
    usual = min(copies, key=lambda piece: (-texts[piece.text], len(piece.text)))
    holders = Counter(line for piece in copies for line in piece.lines)
    lines = usual.cell.source.splitlines()
    kept = [line for line in lines if not line.strip() or 2 * holders[line.strip()] >= len(copies)]
    is_alone = texts[usual.text] == 1
    source = "\n".join(kept if is_alone else lines).strip()
    return Piece(msgspec.structs.replace(usual.cell, source=source), opens=True)


def _in_order(
    notebooks: Sequence[list[Piece]], sections: list[Section], common: Common
) -> list[Section]:
    earlier = Counter[int]()  # how often another question stands above each
    for pieces in notebooks[:50]:
        found = find_prompts(pieces, sections, common)
        if len(found) == len(sections):
            earlier.update({n: rank for rank, n in enumerate(sorted(found, key=found.__getitem__))})
    return [sections[n] for n in sorted(range(len(sections)), key=earlier.__getitem__)]
