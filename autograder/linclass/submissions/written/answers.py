"""A student's answer to each manual question, wherever near the question they put it."""

from collections.abc import Callable, Iterator

from linclass.common.autograder import Manifest
from linclass.model.record import ManualAnswer
from linclass.submissions.notebook import Cell, Notebook
from linclass.submissions.written.display import Display
from linclass.submissions.written.figures import read_figure
from linclass.submissions.written.handout import PLACEHOLDER, Handout, Nearby, Place

# Takes an image and its file suffix, and says where it was kept.
ImageStore = Callable[[bytes, str], str]

MAX_CHARACTERS = 200_000  # in each part of an answer
MAX_IMAGES = 100


class Written:
    def __init__(self, manifest: Manifest | None) -> None:
        self._questions = manifest.assignment.manual_questions if manifest else ()
        self._handout = Handout(manifest) if manifest and self._questions else None
        self._given = frozenset(manifest.given_cells if manifest else ())

    def read(
        self, notebook: Notebook, store: ImageStore
    ) -> tuple[dict[str, ManualAnswer], ManualAnswer | None]:
        """The answer to each question that can be found, and all else that the student added."""
        if not (handout := self._handout):
            return {}, None
        answers, taken, rest = {}, set[int](), dict(notebook.files)
        for question in self._questions:
            if place := handout.find(notebook.cells, question.name):
                display = Display(notebook.files)
                cells, nearby = _own_cells(handout, question.name, place)
                answer = answers[question.name] = shown(cells, nearby, display, store)
                is_template = all(handout.is_template(cell, question.name) for cell in cells)
                answer.untouched = is_template and bool(answer.text or answer.code)
                # An image that was pasted into a note above the prompt is no part of the answer.
                above = [one for one in place.above if one[1] or not one[0].may_show_images]
                around = (cell for cell, _ in (*above, *place.prompt, *place.below))
                taken.update(map(id, (*place.inside, *around)))
                rest = {path: rest[path] for path in rest if path not in display.linked}
        for question in self._questions:
            if question.name in answers:
                answers[question.name].figures = tuple(
                    read_figure(source, notebook.cells, self._given, answers, store)
                    for source in question.figures
                )
        added = list(handout.added_in(notebook.cells, taken))
        cells = [cell for cell, _ in added if cell.source.strip() or cell.may_show_images]
        display = Display(rest)
        for path in rest:
            display.add_file(path)
        other = shown(cells, [unsure for _, unsure in added], display, store)
        unread = [path for path in rest if path not in display.linked and not _is_program(path)]
        if names := ", ".join(path.rpartition("/")[2] for path in unread)[:200]:
            names = names.encode(errors="replace").decode()
            other.omitted = f"{other.omitted} The submission also holds {names}.".strip()
        return answers, other if other != ManualAnswer() else None


def _is_program(path: str) -> bool:
    """Code or its data, and so no place for an answer."""
    return path.lower().endswith((".py", ".csv", ".zip", ".otter"))


def _own_cells(handout: Handout, name: str, place: Place) -> tuple[list[Cell], list[str]]:
    """Those of the answer, and the text around it that may be the student's."""
    is_blank = all(handout.is_template(cell, name) for cell in place.inside)
    nearby: list[str] = []

    def own_part(around: list[Nearby], is_above: bool = False) -> Iterator[Cell]:
        for cell, is_added in around:
            cell, unsure = (cell, "") if is_added else handout.typed_in(cell)
            nearby.append(unsure)
            # Beside an answer, other code and a note above the prompt may be about anything.
            is_aside = not is_blank and (is_above or cell.kind == "code")
            is_aside = is_aside or handout.is_autograded(cell)
            if is_aside and not (is_added and cell.may_show_images):
                nearby.append(cell.source)
            elif cell.source or (unsure and cell.kind != "code"):
                yield cell

    cells = [*own_part(place.above, is_above=True), *own_part(place.prompt), *place.inside]
    return [*cells, *own_part(place.below)], nearby


def shown(
    cells: list[Cell], nearby: list[str], display: Display, store: ImageStore
) -> ManualAnswer:
    prose, code = [], []
    for cell in cells:
        if cell.kind == "code":
            code.append(cell.source)
        else:
            prose.append(display.take_images(cell.source))
        display.add_cell(cell)
    text = "\n\n".join(prose).replace(PLACEHOLDER, "")
    unsure = display.take_images("\n".join(filter(None, nearby)))
    texts = [part.strip() for part in (text, "\n\n".join(code), "\n".join(display.printed), unsure)]
    left_out = {
        f"text past {MAX_CHARACTERS:,} characters": max(map(len, texts)) > MAX_CHARACTERS,
        f"images past the first {MAX_IMAGES}": len(display.images) > MAX_IMAGES,
        "an output that is interactive, damaged or very large": display.is_incomplete,
    }
    omitted = " or ".join(what for what, is_left_out in left_out.items() if is_left_out)
    return ManualAnswer(
        text=texts[0][:MAX_CHARACTERS],
        code=texts[1][:MAX_CHARACTERS],
        images=tuple(store(*image) for image in display.images[:MAX_IMAGES]),
        output=texts[2][:MAX_CHARACTERS],
        omitted=omitted and f"This page cannot show {omitted}.",
        nearby=texts[3][:MAX_CHARACTERS],
    )
