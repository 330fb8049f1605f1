"""How each question stands in a fresh run."""

import html
import re
import zlib
from dataclasses import dataclass
from typing import Any

from linclass.checks.ladder import QUESTIONS
from linclass.checks.notebook.causes import Causes, fix_first
from linclass.checks.notebook.cells import RELEASE_FOLDER, Cell, Cells, images_in, outline
from linclass.checks.notebook.checking import names_tested
from linclass.checks.notebook.fresh_run import FreshRun
from linclass.checks.notebook.history import History, cells_run, names_set
from linclass.checks.notebook.live_check import passes_here
from linclass.checks.notebook.messages import BLUE, ORANGE, code_spans, sentence
from linclass.checks.notebook.situation import NOT_CODE, cells_needed

PASSING, ANSWERED, FAILING, BLANK = "passing", "answered", "failing", "blank"
ONLY_HERE, UNCHECKED = "passes here but not in a fresh run", "not checked"
_MAX_OTHER_ERRORS = 3
SEED_LINE = re.compile(r"^TERM_SEED = (\d+)", re.M)  # as in the grader


def _answer_cells(cells: Cells, question: str) -> list[Cell]:
    """Code that a student adds beside a text answer is only their scratch work."""
    released = outline().cells.answers(question)
    wants_code = not released or any(cell.is_code for cell in released)
    return [cell for cell in cells.answers(question) if wants_code or not cell.is_code]


def is_unanswered(cells: Cells, question: str) -> bool:
    return all(cell.is_untouched for cell in _answer_cells(cells, question))


def _changed_seed(cells: Cells) -> str:
    """The grader takes such a notebook for another term's, and gives it no score."""
    own, given = (
        SEED_LINE.search("\n".join(cell.source for cell in one if cell.is_graded))
        for one in (cells, outline().cells)
    )
    if not (own and given and own[1] != given[1]):
        return ""
    return (
        f"Your notebook has `{own[0]}`, so the grader cannot score it. Change that line back to "
        f"`{given[0]}`, and run all the cells again."
    )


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
        self._fresh = FreshRun(cells)
        self._causes = Causes(cells, self._fresh, namespace)
        self.rows: list[Row] = []
        for question in outline().titles:
            row = self._autograded(question) if question in QUESTIONS else self._written(question)
            self.rows.append(row)
            if not row.is_done:
                self._causes.unfinished.add(question)
        self.obstacle = _changed_seed(cells)  # to any score at all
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
        if self._cells.is_turned_into_text(question):
            return Row(question, FAILING, NOT_CODE.format(question))
        names = names_tested(question)
        sources = History(cells_run(), self._namespace).sources(names)
        if passes_here(question, self._namespace, sources):
            return Row(question, ONLY_HERE, self._causes.difference(question, names))
        if self._is_blank(question):
            self._causes.blamed.update(answers)
            return Row(question, BLANK)
        needed = cells_needed(self._cells, question, names)
        if verdict.waits_for:
            self._causes.blamed.update(needed)
            return Row(question, FAILING, fix_first(verdict.waits_for))
        found = self._causes.error_in(needed) or f"See your answer to {question}. {verdict.hint}"
        return Row(question, FAILING, found)

    def _is_blank(self, question: str) -> bool:
        """Whether its cell is untouched, and no cell of the student's own sets its names."""
        given = outline().cells.wordings
        own = (cell for cell in self._cells if cell.is_graded and not cell.question)
        elsewhere = (names_set(cell.source) for cell in own if cell.words not in given)
        is_elsewhere = any(names.intersection(QUESTIONS[question]) for names in elsewhere)
        return is_unanswered(self._cells, question) and not is_elsewhere

    def _written(self, question: str) -> Row:
        answers = _answer_cells(self._cells, question)
        if is_unanswered(self._cells, question):
            advice = "Write your answer in the cell right below the question, or move it there."
            return Row(question, BLANK, advice)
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

    def _is_up_to_date(self, cell: Cell) -> bool:
        """Whether it ran as it stands, and after every answer that it uses."""
        last_run = {source: count for count, source in enumerate(cells_run())}
        used = [one for one in self._causes.behind(cell) if one.question]
        own = last_run.get(cell.source, 0)
        return own > 0 and all(0 < last_run.get(one.source, 0) < own for one in used)

    def _broken_plot(self, cell: Cell) -> Row:
        behind = self._causes.behind(cell)
        found = self._causes.error_in([*behind, cell])
        if images_in(cell.outputs) and not any("ename" in output for output in cell.outputs):
            return Row(cell.question, ONLY_HERE, found)
        if blank := next((one for one in behind if one.is_untouched), None):
            found = f"It uses {blank.name}, which is blank."
        return Row(cell.question, FAILING, f"{found} Until you fix that, it has no plot to grade.")

    def _notes(self) -> list[str]:
        notes = [
            f"{sentence(cell.name)} {self._fresh.errors[cell]}. Run All stops there, so fix that "
            "cell, or delete it if you added it."
            for cell in self._causes.other_errors()[:_MAX_OTHER_ERRORS]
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
