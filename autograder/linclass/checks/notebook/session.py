"""What `grader` does in a student's kernel."""

import functools
import os
from typing import Any

from IPython import get_ipython

from linclass.checks.ladder import QUESTIONS, holds_a_blank
from linclass.checks.notebook.cells import outline
from linclass.checks.notebook.checking import Checking
from linclass.checks.notebook.checklist import ANSWERED, BLANK, is_unanswered
from linclass.checks.notebook.fresh_process import FRESH_RUN, check_afresh
from linclass.checks.notebook.front_end import front_end
from linclass.checks.notebook.hand_in import HandIn
from linclass.checks.notebook.history import names_set
from linclass.checks.notebook.messages import Notice
from linclass.checks.notebook.situation import Situation


@functools.cache
def _show_blanks_as_typed() -> None:
    """Python calls `...` Ellipsis, which means nothing to a beginner."""
    if not (formatter := getattr(get_ipython(), "display_formatter", None)):
        return
    usual = formatter.format

    def format_value(value: Any, *details: Any, **options: Any) -> tuple[dict[str, Any], Any]:
        if value is ...:
            return {}, {}
        data, metadata = usual(value, *details, **options)
        for kind in ("text/plain", "text/html"):
            if "Ellipsis" in data.get(kind, "") and holds_a_blank(value):
                data[kind] = data[kind].replace("Ellipsis", "...")
        return data, metadata

    formatter.format = format_value


class Session:
    def __init__(self, assignment: str) -> None:
        self._hand_in, self._host = HandIn(assignment), front_end()
        self._is_fresh_run = FRESH_RUN in os.environ
        _show_blanks_as_typed()

    def check(self, question: str, namespace: dict[str, Any]) -> Notice:
        if self._is_fresh_run:
            return check_afresh(question, namespace).notice()
        own = set(QUESTIONS.get(question, ()))
        # Run All need not wait for a save at every check.
        has_just_run = any(own & names_set(source) for source in self._host.sent_together)
        situation = Situation.best_known(None if has_just_run else self._host.glance(), namespace)
        return self._notice(question, situation, Checking(namespace))

    @staticmethod
    def _notice(question: str, situation: Situation, checking: Checking) -> Notice:
        # First, since the old version of an edited answer may be an endless loop.
        if advice := situation.about_edits(question):
            return advice
        verdict = checking.verdict(question)
        return (situation.about_skips(question) if verdict.hint else None) or verdict.notice()

    def check_all(self, namespace: dict[str, Any]) -> None:
        if self._is_fresh_run:
            return
        situation = Situation.best_known(self._host.glance(), namespace)
        checking = Checking(namespace)
        for question in outline().titles:
            if question in QUESTIONS:
                print(self._notice(question, situation, checking).heading)
            elif situation.cells is outline().cells:
                print(f"{question}: written, so only grader.export() checks it")
            else:
                state = BLANK if is_unanswered(situation.cells, question) else ANSWERED
                print(f"{question}: {state}{'' if situation.is_current else ' when last saved'}")

    def export(self, named: str | None, namespace: dict[str, Any]) -> None:
        if not self._is_fresh_run:
            self._hand_in.export(named, namespace)
