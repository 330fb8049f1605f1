"""The released notebook: where a question lies in a student's copy, and what they added to it.

That copy may be an older release with other wording, so not every difference is the student's.
"""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from linclass.common.autograder import Manifest, ReleasedCell, id_stem
from linclass.common.syntax import assigned_in_text
from linclass.submissions.notebook import NONE, Cell

PLACEHOLDER = "_Type your answer here, replacing this text._"
_BEGIN, _END = "<!-- BEGIN QUESTION -->", "<!-- END QUESTION -->"
_MARKER = re.compile(f"{_BEGIN}|{_END}")
_COMMENT = re.compile(r"^#.*", re.M)
_RELEASED_ID = re.compile(r"cell-\d+|(?P<question>.+)-answer(?:-?\d+)?")


Nearby = tuple[Cell, bool]  # a cell, and whether the student surely added it


class Place(NamedTuple):
    """A question's cells in a student's notebook."""

    above: list[Nearby]
    prompt: list[Nearby]  # or, if that is gone, the released cell above it
    inside: list[Cell]
    below: list[Nearby]  # from the end marker's cell to the next released one


_NOWHERE = Place([], [], [], [])


class Handout:
    def __init__(self, manifest: Manifest) -> None:
        self._is_whole = bool(manifest.released_cells)
        released = manifest.released_cells or _known_cells(manifest)
        cells = [Cell(cell.kind, cell.source, cell.id) for cell in released]
        # Whoever put that cell there, an earlier release or the student, it is no answer.
        self._sources = {cell.source.strip() for cell in cells} | {"grader.check_all()"}
        self._by_id = {cell.id: cell.source for cell in cells if cell.id}
        uses = Counter(line for cell in cells for line in _lines(cell.source))
        self._lines = set(uses)
        self._homes = {
            x: cell.source for cell in cells for x in _lines(cell.source) if uses[x] == 1
        }
        self._ends = [cell for cell in cells if _END in cell.source]
        self._prompts = {
            question.name: _lines(question.prompt) & self._homes.keys()
            for question in manifest.assignment.manual_questions
        }
        self._graded = {name for item in manifest.assignment.questions for name in item.names}
        self._places = dict.fromkeys(self._prompts, _NOWHERE)  # in the release itself
        self._places = {name: self.find(cells, name) or _NOWHERE for name in self._prompts}

    def is_template(self, cell: Cell, name: str) -> bool:
        source = cell.source.strip()
        if not self._is_whole and "..." in source:
            return source in self._sources
        return source in ("", *(own.source.strip() for own in self._places[name].inside))

    def is_autograded(self, cell: Cell) -> bool:
        return cell.kind == "code" and not self._graded.isdisjoint(assigned_in_text(cell.source))

    def find(self, cells: Sequence[Cell], name: str) -> Place | None:
        stem = id_stem(name)
        own = [n for n, cell in enumerate(cells) if stem in cell.id and _question_of(cell) == stem]
        prompts = self._find_prompt(cells, name)
        if not (anchors := prompts or own or self._find_end(cells, name)):
            return None
        has_ids = _has_ids(cells)
        given = {cell.source for cell in self._places[name].inside if not _is_answer(cell)}

        def is_added(n: int) -> bool:
            return 0 <= n < len(cells) and self._is_added(cells[n], has_ids)

        def is_inside(n: int) -> bool:
            cell = cells[n]
            is_own = n in own if has_ids else cell.is_answer
            return is_own or cell.source in given or is_added(n)

        first = start = anchors[0]
        if not prompts:
            first = start = next((n for n in reversed(range(start)) if not is_inside(n)), -1)
        # Where one question ends in the next one's prompt, what lies beyond is the other's.
        while prompts and _END not in cells[start].source.split(_BEGIN)[0] and is_added(first - 1):
            first -= 1
        end = self._find_marker(cells, start, name)
        if end is None:
            end = next((n for n in range(start + 1, len(cells)) if not is_inside(n)), len(cells))
        last = end
        if end < len(cells) and _BEGIN not in cells[end].source.rpartition(_END)[2]:
            last = next(n for n in itertools.count(end + 1) if not is_added(n))

        def around(*numbers: int) -> list[Nearby]:
            # Without ids, Markdown that the release lacks may be its older wording.
            return [
                (cells[n], is_added(n) and (has_ids or cells[n].kind == "code"))
                for n in numbers
                if 0 <= n < len(cells) and n not in inside
                if is_added(n) or not _is_answer(cells[n]) or _MARKER.search(cells[n].source)
            ]

        inside = {*range(start + 1, end), *own} - {start, end}
        is_unknown = bool(prompts) and not (has_ids or self._is_whole)  # whose the cell above is
        return Place(
            around(*range(first - is_unknown, start)),
            around(start),
            [cells[n] for n in sorted(inside) if cells[n].source not in given],
            around(*range(max(end, start + 1), last + 1)),
        )

    def added_in(self, cells: Sequence[Cell], taken: set[int]) -> Iterator[tuple[Cell, str]]:
        """As `typed_in`, for every changed cell whose `id()` is not taken."""
        has_ids = _has_ids(cells)
        for cell in cells:
            if id(cell) in taken or cell.source.strip() in self._sources:
                continue
            if self._is_added(cell, has_ids) and (has_ids or cell.kind == "code"):
                yield cell, ""
            elif cell.kind == "code":  # an autograded answer, in which only a comment is prose
                comments = (
                    x for x in _COMMENT.findall(cell.source) if x.strip() not in self._lines
                )
                yield Cell(cell.kind, ""), "\n".join(comments)
            elif self._is_whole or not has_ids:
                yield self.typed_in(cell)

    def typed_in(self, cell: Cell) -> tuple[Cell, str]:
        """What was surely typed into a released cell, and what else differs in it."""
        if cell.source.strip() in self._sources:
            return Cell(cell.kind, ""), ""
        home = self._home(cell)
        if cell.kind == "code" and not home:
            return cell, ""
        home = home or self._by_id.get(cell.id, "")
        released = _lines(home)
        # Otter's marker opens its cell, so whatever stands above it was typed there.
        top, *rest = _MARKER.split(cell.source)
        sure, unsure = (
            "\n".join(line.rstrip() for line in part.split("\n") if line.strip() not in released)
            for part in ((top, "".join(rest)) if rest else ("", top))
        )
        extended = sorted(released - _lines(cell.source), key=len, reverse=True)
        if home and all(line in sure + unsure for line in extended):
            sure, unsure = f"{sure}\n{unsure}", ""
            for line in extended:
                sure = sure.replace(line, "", 1)
        sure, unsure = (re.sub(r"\n{3,}", "\n\n", part).strip() for part in (sure, unsure))
        pasted = cell.attachments if "attachment:" in sure + unsure else NONE
        return replace(cell, source=sure, attachments=pasted), unsure

    def _home(self, cell: Cell) -> str:
        """The released cell with which it shares the most lines."""
        shared = sorted(_lines(cell.source) & self._homes.keys())
        homes = Counter(self._homes[line] for line in shared)
        return max(homes, key=homes.__getitem__, default="")

    def _is_added(self, cell: Cell, has_ids: bool) -> bool:
        source = cell.source.strip()
        if _RELEASED_ID.fullmatch(cell.id) or _MARKER.search(source):
            return False
        if has_ids or not source:
            return not (source and source in self._sources)
        is_known = self._is_whole or cell.kind == "code"
        return is_known and not (cell.is_answer or source in self._sources or self._home(cell))

    def _find_prompt(self, cells: Sequence[Cell], name: str) -> list[int]:
        def is_prompt(cell: Cell) -> bool:
            return any(line in cell.source for line in self._prompts[name] if len(line) > 20)

        opening = [n for n, cell in enumerate(cells) if _BEGIN in cell.source]
        return (
            [n for n in opening if f"**{name}. " in cells[n].source.partition(_BEGIN)[2]]
            or [n for n in opening if is_prompt(cells[n])]
            or [n for n, cell in enumerate(cells) if not _is_answer(cell) and is_prompt(cell)]
        )

    def _find_end(self, cells: Sequence[Cell], name: str) -> list[int]:
        """By counting end markers, if none was deleted."""
        ends = [n for n, cell in enumerate(cells) if _END in cell.source]
        pairs = zip(ends, self._ends, strict=True) if len(ends) == len(self._ends) else ()
        return [n for n, end in pairs if any(end is own for own, _ in self._places[name].below[:1])]

    def _find_marker(self, cells: Sequence[Cell], start: int, name: str) -> int | None:
        """The end marker that comes before any other question."""
        if start >= 0 and _END in cells[start].source.partition(_BEGIN)[2]:
            return start
        for n, cell in enumerate(cells[start + 1 :], start + 1):
            if _END in cell.source:
                return n
            is_next = _BEGIN in cell.source and not self._find_prompt([cell], name)
            if is_next or _question_of(cell) not in (None, id_stem(name)):
                break
        return None


def _has_ids(cells: Sequence[Cell]) -> bool:
    return any(_RELEASED_ID.fullmatch(cell.id) for cell in cells)


def _question_of(cell: Cell) -> str | None:
    found = _RELEASED_ID.fullmatch(cell.id) if "-answer" in cell.id else None
    return found and found["question"]


def _is_answer(cell: Cell) -> bool:
    return cell.is_answer or _question_of(cell) is not None


def _lines(source: str) -> set[str]:
    return {line.strip() for line in _MARKER.sub("", source).split("\n")} - {""}


def _known_cells(manifest: Manifest) -> tuple[ReleasedCell, ...]:
    """The first zips hold only the notebook's code and the manual questions' prompts."""
    cells = [ReleasedCell("", "code", source) for source in manifest.given_cells]
    for item in manifest.assignment.manual_questions:
        worth = f"{item.points:g} point{'' if item.points == 1 else 's'}, marked by the staff"
        prompt = f"{_BEGIN}\n\n**{item.name}. {item.title}** ({worth})\n\n{item.prompt}"
        parts = ("", prompt), (f"{item.name}-answer", PLACEHOLDER), ("", _END)
        cells += [ReleasedCell(name, "markdown", source) for name, source in parts]
    return tuple(cells)
