"""The class as `linclass grade` last left it, and what is worked out from it only once."""

import os
import threading
from collections import defaultdict
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from statistics import fmean

from linclass.grades.likeness.copying import Finding, find_copying
from linclass.grades.likeness.groups import groups_of
from linclass.grades.manual.totals import Total
from linclass.model.errors import UserError
from linclass.model.record import ManualAnswer, ManualQuestion, Results
from linclass.reports.manual_pages import without_common_lines
from linclass.reports.suspect_tests import Suspect, suspect_tests


class Gone(UserError):
    """A regrade removed what the request is about."""


class Pile:
    """One question's answers, in reading order."""

    def __init__(self, name: str, totals: list[Total]) -> None:
        records = {total.owner: total.entry.record for total in totals}
        self.groups = groups_of(records, name)
        self.position = {owner: n for n, one in enumerate(self.groups) for owner in one.members}
        self.own_lines = without_common_lines([one.manual.get(name) for one in records.values()])
        others = [one.other_writing or ManualAnswer() for one in records.values()]
        self.own_other_lines = without_common_lines(others)

    def is_blank(self, owner: str) -> bool:
        return self.groups[self.position[owner]].is_blank


class Run:
    def __init__(self, results: Results, totals: list[Total]) -> None:
        self.id = os.urandom(6).hex()
        self.results = results
        self.entries = {total.owner: total.entry for total in totals}
        self.questions = {one.name: one for one in results.assignment.manual_questions}
        # By question and owner, a code that changes with the answer.
        self.stamps = {
            name: {total.owner: total.stamp(name) for total in totals} for name in self.questions
        }
        self._totals = totals
        self._piles: dict[str, Pile] = {}
        self._locks = {name: threading.Lock() for name in self.questions}

    def is_of(self, totals: list[Total]) -> bool:
        """A regrade changes the work, and so can an extension, by changing which attempt counts."""
        new, old = (
            [(t.owner, id(t.entry.record)) for t in each] for each in (totals, self._totals)
        )
        return new == old

    def question(self, name: str) -> ManualQuestion:
        if name not in self.questions:
            raise Gone(f"This assignment has no manual question {name}.")
        return self.questions[name]

    def pile(self, name: str) -> Pile:
        with self._locks[self.question(name).name]:
            if name not in self._piles:
                self._piles[name] = Pile(name, self._totals)
            return self._piles[name]

    @cached_property
    def autograded_means(self) -> dict[str, float]:
        scores = defaultdict(list)
        for entry in self.entries.values():
            for question in entry.record.questions if entry.record.status == "graded" else ():
                scores[question.name].append(question.score)
        return {name: fmean(values) for name, values in scores.items()}

    @cached_property
    def suspects(self) -> list[Suspect]:
        return suspect_tests(self._totals)

    @cached_property
    def copying(self) -> Future[list[Finding]]:
        pool = ThreadPoolExecutor(1)
        future = pool.submit(find_copying, self.results)
        pool.shutdown(wait=False)
        return future
