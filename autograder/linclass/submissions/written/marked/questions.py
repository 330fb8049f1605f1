"""The marked questions under names that last, and each student's answers to them."""

import itertools
import re
import textwrap
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from linclass.model.record import Assignment, ManualAnswer, ManualQuestion
from linclass.submissions.notebook import NONE, Cell, Notebook
from linclass.submissions.written.answers import ImageStore, shown
from linclass.submissions.written.display import Display
from linclass.submissions.written.marked.locating import (
    SAME_PROMPT,
    Common,
    Place,
    Section,
    find_places,
)
from linclass.submissions.written.marked.pieces import (
    Piece,
    best_pairs,
    likeness,
    pieces_of,
    words_of,
)
from linclass.submissions.written.marked.survey import survey

_POINTS = re.compile(r"^_Points:_ (\d{1,4}(?:\.\d+)?)$", re.M)  # otter's `show_question_points`
_UNFILLED_LINE = re.compile(r"#.*|([\w, ]+= *)?\.\.\.( *#.*)?")


class MarkedQuestions:
    def __init__(
        self,
        outlines: Sequence[list[Piece]],
        assignment: Assignment,
        earlier: Sequence[ManualQuestion],
    ) -> None:
        """`earlier` are those of the last run. They keep their names, for the staff's scores."""
        self._common = Common(outlines)
        self._sections = survey(outlines, self._common)
        found = [self._describe(section) for section in self._sections]
        self._named = _named(found, earlier, {question.name for question in assignment.questions})
        names = {question.name for question in self._named}
        self.questions = (*self._named, *(one for one in earlier if one.name not in names))

    def _describe(self, section: Section) -> ManualQuestion:
        given = [piece for piece in section.inside if piece.text in self._common.given]
        parts = [
            piece.cell.source for piece in (section.prompt, *given) if piece.cell.kind != "code"
        ]
        prompt = "\n\n".join(parts).strip() or section.above or ""
        # For a question with tests, otter shows the points of those.
        has_tests = any(piece.is_check or piece.cell.checks for piece in section.inside)
        stated = None if has_tests else _POINTS.search(prompt)
        first_line = next((line for line in prompt.splitlines() if re.search(r"\w", line)), "")
        title = textwrap.shorten(
            re.sub(r"^[#>\s]+|\*+|<[^<>]*>", "", first_line), 70, placeholder="…"
        )
        points = float(stated[1]) if stated else 0.0
        return ManualQuestion(
            "", points, title, prompt, "", "", is_found=True, needs_points=not stated
        )

    def read(
        self, notebook: Notebook, store: ImageStore
    ) -> tuple[dict[str, ManualAnswer], ManualAnswer | None]:
        """The answer to each question that can be found, and the student's other prose."""
        pieces = pieces_of(notebook.cells)
        answers, taken = {}, set[int]()
        for number, place in find_places(pieces, self._sections, self._common).items():
            cells, nearby = self._own_cells(place, self._sections[number].prompt)
            answer = shown(cells, nearby, Display(notebook.files), store)
            is_bare = not (answer.text or answer.images)
            answer.untouched = is_bare and bool(answer.code) and _is_unfilled(answer.code)
            answers[self._named[number].name] = answer
            taken.update(map(id, (place.prompt, place.below, *place.answer)))
        added = [
            _without(piece, self._common.outside_lines)
            for piece in pieces
            if id(piece) not in taken and piece.cell.kind != "code"
            if piece.text not in self._common.texts
        ]
        other = shown(added, [], Display(notebook.files), store)
        return answers, other if other != ManualAnswer() else None

    def _own_cells(self, place: Place, prompt: Piece) -> tuple[list[Cell], list[str]]:
        """Those of the answer, and the text around it that may be the student's."""
        cells, nearby = [piece.cell for piece in place.answer], []
        if place.prompt and place.prompt.is_answer:
            cells.insert(0, place.prompt.cell)
        elif place.prompt and (typed := _without(place.prompt, prompt.lines)).source:
            if prompt.lines <= place.prompt.lines:
                cells.insert(0, typed)
            else:
                nearby.append(typed.source)
        if place.below and place.below.text not in self._common.texts and not place.below.is_answer:
            nearby.append(_without(place.below, self._common.outside_lines).source)
        return cells, nearby


def _without(piece: Piece, lines: Collection[str]) -> Cell:
    own = (line for line in piece.cell.source.splitlines() if line.strip() not in lines)
    source = "\n".join(own).strip()
    pasted = piece.cell.attachments if "attachment:" in source else NONE
    return replace(piece.cell, source=source, attachments=pasted)


def _is_unfilled(code: str) -> bool:
    lines = [line.strip() for line in code.splitlines() if line.strip()]
    return "..." in code and all(_UNFILLED_LINE.fullmatch(line) for line in lines)


def _named(
    found: Sequence[ManualQuestion], earlier: Sequence[ManualQuestion], autograded: set[str]
) -> list[ManualQuestion]:
    scored = [
        (alike, new, old)
        for (new, one), (old, other) in itertools.product(enumerate(found), enumerate(earlier))
        if (alike := likeness(words_of(one.prompt), words_of(other.prompt))) >= SAME_PROMPT
    ]
    pairs = best_pairs(scored)
    new_ones = [number for number in range(len(found)) if number not in pairs]
    old_ones = [number for number in range(len(earlier)) if number not in pairs.values()]
    if len(new_ones) == len(old_ones):  # they were reworded
        pairs.update(zip(new_ones, old_ones, strict=True))
    used = autograded | {question.name for question in earlier}
    fresh = (f"m{number}" for number in itertools.count(1) if f"m{number}" not in used)
    return [
        replace(question, name=before.name, model_answer=before.model_answer)
        if (before := earlier[pairs[number]] if number in pairs else None)
        else replace(question, name=next(fresh))
        for number, question in enumerate(found)
    ]
