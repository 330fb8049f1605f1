"""A student's answer to each manual question, wherever near the question they put it."""

from collections.abc import Callable, Iterator

from linclass.common.autograder import Manifest
from linclass.model.record import ManualAnswer
from linclass.submissions.notebook import Cell, Notebook
from linclass.submissions.written.display import Display
from linclass.submissions.written.handout import PLACEHOLDER, Handout, Nearby, Place

# Takes an image and its file suffix, and says where it was kept.
ImageStore = Callable[[bytes, str], str]

MAX_CHARACTERS = 200_000  # in each part of an answer
MAX_IMAGES = 100


class Written:
    def __init__(self, manifest: Manifest | None) -> None:
        self._questions = manifest.assignment.manual_questions if manifest else ()
        self._handout = Handout(manifest) if manifest and self._questions else None

    def answers(self, notebook: Notebook, store: ImageStore) -> dict[str, ManualAnswer]:
        """A question that is nowhere in the notebook is left out."""
        handout, answers = self._handout, {}
        for question in self._questions:
            if handout and (place := handout.find(notebook.cells, question.name)):
                answers[question.name] = _answer(handout, question.name, place, store)
        return answers


def _answer(handout: Handout, name: str, place: Place, store: ImageStore) -> ManualAnswer:
    is_blank = all(handout.is_template(cell, name) for cell in place.inside)
    nearby: list[str] = []

    def own_part(around: list[Nearby], is_above: bool = False) -> Iterator[Cell]:
        for cell, is_added in around:
            cell, unsure = (cell, "") if is_added else handout.typed_in(cell)
            nearby.append(unsure)
            # Beside an answer, other code and a note above the prompt may be about anything.
            is_aside = not is_blank and (is_above or cell.kind == "code")
            if is_aside and not (is_added and cell.may_show_images):
                nearby.append(cell.source)
            elif cell.source or (unsure and cell.kind != "code"):
                yield cell

    cells = [*own_part(place.above, is_above=True), *own_part(place.prompt), *place.inside]
    cells += own_part(place.below)
    display, prose, code = Display(), [], []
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
        untouched=any(texts[:2]) and all(handout.is_template(cell, name) for cell in cells),
        nearby=texts[3][:MAX_CHARACTERS],
    )
