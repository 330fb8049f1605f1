"""How each question stands in a fresh run, and which cell is at fault."""

import html
import zlib
from dataclasses import dataclass
from typing import Any

from linclass.checks.ladder import QUESTIONS
from linclass.checks.notebook.cells import RELEASE_FOLDER, Cell, Cells, images_in, outline
from linclass.checks.notebook.checking import names_tested
from linclass.checks.notebook.fresh_run import FreshRun
from linclass.checks.notebook.history import History, cells_run, names_read, names_set
from linclass.checks.notebook.live_check import passes_here
from linclass.checks.notebook.messages import BLUE, ORANGE, code_spans, sentence
from linclass.checks.notebook.situation import Situation, cells_needed

PASSING, ANSWERED, FAILING, BLANK = "passing", "answered", "failing", "blank"
ONLY_HERE, UNCHECKED = "passes here but not in a fresh run", "not checked"
_MAX_OTHER_ERRORS = 3


def _answer_cells(cells: Cells, question: str) -> list[Cell]:
    """Code that a student adds beside a text answer is only their scratch work."""
    released = outline().cells.answers(question)
    wants_code = not released or any(cell.is_code for cell in released)
    return [cell for cell in cells.answers(question) if wants_code or not cell.is_code]


def is_unanswered(cells: Cells, question: str) -> bool:
    return all(cell.is_untouched for cell in _answer_cells(cells, question))


@dataclass
class Row:
    question: str
    state: str
    detail: str = ""
    plot: str = ""  # a PNG that the student has not seen, in base64

    @property
    def is_done(self) -> bool:
        return self.state in (PASSING, ANSWERED)

    def text(self) -> str:
        return f"{self.question}: {self.state}. {self.detail}".strip()

    def html(self) -> str:
        weight = "normal" if self.is_done else "bold"
        state = f"color: {BLUE if self.is_done else ORANGE}; font-weight: {weight}"
        plot = f'<br><img width="320" alt="Your plot" src="data:image/png;base64,{self.plot}">'
        columns = (
            html.escape(f"{self.question}. {outline().titles[self.question]}".strip()),
            f'<span style="{state}">{self.state}</span>',
            code_spans(self.detail) + plot * bool(self.plot),
        )
        style = "text-align: left; vertical-align: top; padding: 0.25em 0.8em"
        cells = zip(columns, ("15em", "7em", "0"), strict=True)
        return "".join(f'<td style="{style}; min-width: {w}">{text}</td>' for text, w in cells)


class Checklist:
    """Making one also puts missing or outdated plots into `cells`."""

    def __init__(self, cells: Cells, namespace: dict[str, Any]) -> None:
        self._cells, self._namespace = cells, namespace
        self._situation, self._fresh = Situation(cells, namespace), FreshRun(cells)
        self._blamed: set[Cell] = set()
        self.rows = [
            self._autograded(question) if question in QUESTIONS else self._written(question)
            for question in outline().titles
        ]
        self.problem = self._fresh.problem
        self.notes = [] if self.problem else self._notes()

    def _autograded(self, question: str) -> Row:
        verdict, answers = self._fresh.verdicts.get(question), self._cells.answers(question)
        if fate := self._fresh.stuck_checks.get(question):
            return Row(question, FAILING, f"When it is checked, your answer to {question} {fate}.")
        if verdict is None:
            return Row(question, BLANK if self._is_blank(question) else UNCHECKED)
        if not verdict.hint and verdict.is_choice:
            return Row(question, ANSWERED, "Only the hidden tests check whether it is correct.")
        if not verdict.hint:
            return Row(question, PASSING)
        names = names_tested(question)
        sources = History(cells_run(), self._namespace).sources(names)
        if passes_here(question, self._namespace, sources):
            return Row(question, ONLY_HERE, self._difference(question, names, verdict.hint))
        if self._is_blank(question):
            self._blamed.update(answers)
            return Row(question, BLANK)
        needed = cells_needed(self._cells, question, names)
        if verdict.waits_for:
            self._blamed.update(needed)
            advice = f"Fix {verdict.waits_for} first. This question uses your answer to it."
            return Row(question, FAILING, advice)
        found = self._error_in(needed) or f"See your answer to {question}. {verdict.hint}"
        return Row(question, FAILING, found)

    def _is_blank(self, question: str) -> bool:
        """Whether its cell is untouched, and no cell of the student's own sets its names."""
        given = outline().cells.wordings
        own = (cell for cell in self._cells if cell.is_graded and not cell.question)
        elsewhere = (names_set(cell.source) for cell in own if cell.words not in given)
        is_elsewhere = any(names.intersection(QUESTIONS[question]) for names in elsewhere)
        return is_unanswered(self._cells, question) and not is_elsewhere

    def _error_in(self, needed: list[Cell]) -> str:
        broken = [cell for cell in needed if cell in self._fresh.errors]
        self._blamed.update(broken)
        return f"{sentence(broken[0].name)} {self._fresh.errors[broken[0]]}." if broken else ""

    def _difference(self, question: str, names: set[str], hint: str) -> str:
        """Why the kernel has something that the notebook does not make."""
        needed = cells_needed(self._cells, question, names)
        error = self._error_in(needed)
        if edited := next(filter(self._situation.is_edited, needed), None):
            found = f"You changed {edited.name} and did not run it. The new version is handed in."
            return f"{found} {error or hint}"
        code = self._cells.code_for(question)
        unset = History((cell.source for cell in code), {}).never_set(names)
        unset &= set().union(*map(names_set, cells_run())) & self._namespace.keys()
        for name in sorted(unset):
            users = (cell for cell in needed if name in names_read(cell.source))
            user = next(users, None)
            found = f"{sentence(user.name)} uses" if user else "The check needs"
            return (
                f"{found} `{name}`, but no cell above it sets that name. Did you delete or move "
                f"that cell? Put the code for `{name}` back, above the place where it is used."
            )
        if error:
            return error
        if first := self._fresh.verdicts[question].waits_for:
            return f"Fix {first} first. This question uses your answer to it."
        return (
            f"See your answer to {question}. In a fresh run: {hint} A cell may have been changed, "
            "deleted or run out of order. Restart the kernel and run all cells to see it here."
        )

    def _written(self, question: str) -> Row:
        answers = _answer_cells(self._cells, question)
        if is_unanswered(self._cells, question):
            return Row(question, BLANK, "Write your answer in the cell right below the question.")
        row = Row(question, ANSWERED, "The staff will grade it.")
        code = [cell for cell in answers if cell.is_graded and not cell.is_untouched]
        for cell in code:
            saved, fresh = images_in(cell.outputs), images_in(self._fresh.outputs.get(cell, []))
            if cell in self._fresh.errors:
                return self._broken_plot(cell)
            if fresh and not (saved and self._is_up_to_date(cell)):
                cell.saved["outputs"] = self._fresh.outputs[cell]
                if self._data(saved) != self._data(fresh):
                    state = "out of date" if saved else "missing"
                    row.detail = f"Your plot above is {state}, so we put this new one in the zip."
                    row.plot = html.escape(self._data(fresh)[0])
        is_all_code = all(cell.is_code or cell.is_untouched for cell in answers)
        ran = [cell for cell in code if cell in self._fresh.outputs]
        if is_all_code and ran and not any(c.outputs or self._fresh.outputs[c] for c in ran):
            return Row(question, FAILING, f"Your answer to {question} shows nothing when it runs.")
        return row

    @staticmethod
    def _data(images: list[dict[str, Any]]) -> list[str]:
        return ["".join(image["data"].get("image/png", "")).strip() for image in images]

    def _behind(self, cell: Cell) -> list[Cell]:
        code = [one for one in self._cells[: self._cells.index(cell)] if one.is_graded]
        places = History((one.source for one in code), {}).cells_behind(names_read(cell.source))
        return [code[place] for place in sorted(places)]

    def _is_up_to_date(self, cell: Cell) -> bool:
        """Whether it ran as it stands, and after every answer that it uses."""
        last_run = {source: count for count, source in enumerate(cells_run())}
        used = [one for one in self._behind(cell) if one.question]
        own = last_run.get(cell.source, 0)
        return own > 0 and all(0 < last_run.get(one.source, 0) < own for one in used)

    def _broken_plot(self, cell: Cell) -> Row:
        behind = self._behind(cell)
        found = self._error_in([*behind, cell])
        if images_in(cell.outputs) and not any("ename" in output for output in cell.outputs):
            return Row(cell.question, ONLY_HERE, found)
        if blank := next((one for one in behind if one.is_untouched), None):
            found = f"It uses {blank.name}, which is blank."
        return Row(cell.question, FAILING, f"{found} Until you fix that, it has no plot to grade.")

    def _notes(self) -> list[str]:
        others = [cell for cell in self._cells if cell in self._fresh.errors.keys() - self._blamed]
        notes = [
            f"{sentence(cell.name)} {self._fresh.errors[cell]}. Run All stops there, so fix that "
            "cell, or delete it if you added it."
            for cell in others[:_MAX_OTHER_ERRORS]
        ]
        if any(row.state == UNCHECKED for row in self.rows):
            notes.append("The fresh run stopped early, because too many cells did not finish.")
        for name, checksum in outline().files.items():
            # Git may have changed the line endings.
            if zlib.crc32((RELEASE_FOLDER / name).read_bytes().replace(b"\r\n", b"\n")) != checksum:
                notes.append(
                    f"Your `{name}` is not the one that was handed out. The grader uses the "
                    "original, so its results may differ from this list. Get the file again."
                )
        return notes
