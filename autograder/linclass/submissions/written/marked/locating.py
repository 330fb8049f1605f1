"""Where each question lies in one notebook, whatever became of its markers or its prompt."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from linclass.submissions.written.marked.pieces import Piece, best_pairs, likeness

SAME_PROMPT = 0.6  # the likeness from which a text counts as an edited copy


class Common:
    """What most notebooks of the class hold, and so was handed out."""

    def __init__(self, notebooks: Sequence[Sequence[Piece]]) -> None:
        handed = [[piece for piece in pieces if not piece.is_answer] for pieces in notebooks]
        holders = Counter(text for pieces in handed for text in {piece.text for piece in pieces})
        self.texts = {text for text, count in holders.items() if 2 * count > len(notebooks)}
        lean = Counter[str]()  # how many more have it outside their markers than inside
        for pieces in notebooks:
            for text, is_inside in _between_sound_markers(pieces):
                lean[text] += -1 if is_inside else 1
        common = [piece for pieces in handed for piece in pieces if piece.text in self.texts]
        self.given = {piece.text for piece in common if piece.cell.is_locked}
        outside = {piece.text: piece for piece in common if lean[piece.text] > 0}
        self._outside = outside.keys()
        self.outside_lines = {line for piece in outside.values() for line in piece.lines}

    def is_outside(self, piece: Piece) -> bool:
        """Whether it was handed out as no part of a manual question. It may have been edited."""
        if piece.is_answer or piece.text in self.texts:
            return not piece.is_answer and piece.text in self._outside
        is_prose = piece.cell.kind != "code" and bool(piece.lines)
        return is_prose and 2 * len(piece.lines & self.outside_lines) >= len(piece.lines)


def _between_sound_markers(pieces: Sequence[Piece]) -> Iterator[tuple[str, bool]]:
    """Each text and whether it is inside a question, except next to a marker with no partner."""
    run, is_inside = list[str](), False
    for piece in pieces:
        if piece.opens or piece.follows_end:
            if is_inside == piece.follows_end:
                yield from ((text, is_inside) for text in run)
            run, is_inside = [], piece.opens
        run.append(piece.text)
    if not is_inside and len(run) < len(pieces):
        yield from ((text, False) for text in run)


@dataclass
class Section:
    """A question, as one notebook with both its markers has it."""

    prompt: Piece
    inside: list[Piece]
    above: str | None  # the nearest text above it that most notebooks hold
    gap: int  # the pieces between the two, such as the answer to the question before


def sections_of(pieces: Sequence[Piece], common: Common) -> dict[int, Section]:
    """By the position of their prompts."""
    sections, above, gap = {}, None, 0
    for position, piece in enumerate(pieces):
        if piece.opens:
            later = (pieces[n] for n in range(position + 1, len(pieces)))
            inside = takewhile(
                lambda one: not (one.opens or one.follows_end or common.is_outside(one)), later
            )
            sections[position] = Section(piece, list(inside), above, gap)
        above, gap = (piece.text, 0) if piece.text in common.texts else (above, gap + 1)
    return sections


def find_prompts(
    pieces: Sequence[Piece], sections: Sequence[Section], common: Common
) -> dict[int, int]:
    """For each section's number, the position of its prompt."""
    scored, above = [], None
    for position, piece in enumerate(pieces):
        if piece.opens or (piece.cell.kind != "code" and not piece.is_answer):
            is_other = piece.text in common.texts and common.is_outside(piece)
            for number, section in enumerate(sections):
                if score := _fit(piece, section, above == section.above, is_other):
                    scored.append((score, number, position))
        above = piece.text if piece.text in common.texts else above
    return best_pairs(scored)


def _fit(piece: Piece, section: Section, is_in_place: bool, is_other: bool) -> float:
    prompt = section.prompt
    if piece.text == prompt.text:
        alike = 1.0
    elif is_other:
        return 0
    else:
        is_extended = bool(prompt.lines) and prompt.lines <= piece.lines
        alike = 0.9 * max(is_extended, likeness(piece.words, prompt.words))
    has_its_id = bool(prompt.cell.id) and piece.cell.id == prompt.cell.id
    if alike < SAME_PROMPT and not has_its_id and not (piece.opens and is_in_place):
        return 0
    return 4 * alike + has_its_id + is_in_place / 2 + piece.opens / 4


@dataclass
class Place:
    prompt: Piece | None
    answer: list[Piece]
    below: Piece | None  # the next piece that was handed out


def find_places(
    pieces: Sequence[Piece], sections: Sequence[Section], common: Common
) -> dict[int, Place]:
    """By the sections' numbers."""
    prompts = find_prompts(pieces, sections, common)
    known = [piece.text if piece.text in common.texts else None for piece in pieces]
    for number, position in prompts.items():
        known[position] = sections[number].prompt.text
    starts = {number: position + 1 for number, position in prompts.items()}
    for number, section in enumerate(sections):
        start = None if number in starts else _without_prompt(pieces, known, section)
        if start is not None and start not in prompts.values():
            starts[number] = start
    borders = {prompts.get(number, start) for number, start in starts.items()}
    places = {}
    for number, section in enumerate(sections):
        place = Place(pieces[prompts[number]] if number in prompts else None, [], None)
        if number in starts:
            own = prompts.get(number, starts[number])
            end = min((border for border in borders if border > own), default=len(pieces))
            _collect(place, pieces[starts[number] : end], common)
        if not any(piece.is_answer for piece in place.answer):  # its cells may have been moved
            ids = {piece.cell.id for piece in section.inside if piece.is_answer} - {""}
            place.answer += [one for one in pieces if one.is_answer and one.cell.id in ids]
        if place.prompt or place.answer:
            places[number] = place
    return places


def _without_prompt(
    pieces: Sequence[Piece], known: list[str | None], section: Section
) -> int | None:
    """Where the answer starts, going by what stood above the prompt."""
    if section.above is None or section.above not in known:
        return None
    first = known.index(section.above) + 1
    between = list(takewhile(lambda n: known[n] is None, range(first, len(pieces))))
    answers = [n for n in between if pieces[n].is_answer]
    return next(iter((answers or between)[section.gap :]), first + len(between))


def _collect(place: Place, following: Sequence[Piece], common: Common) -> None:
    has_ended = has_answer = False
    for piece in following:
        has_ended |= piece.follows_end
        # An end marker may have been moved up, or the student may have written below it.
        is_next = has_answer if piece.is_answer else piece.text in common.texts
        if common.is_outside(piece) or (has_ended and is_next):
            place.below = piece
            return
        if not (piece.is_check or (piece.text in common.given and not piece.is_answer)):
            place.answer.append(piece)
            has_answer |= piece.is_answer
