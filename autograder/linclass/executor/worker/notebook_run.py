"""One run of one notebook, from its first cell to the judge's last request."""

import contextlib
from collections import Counter
from typing import Any

import msgspec

from linclass.executor.wire.orders import AT_THE_END, Orders
from linclass.executor.worker.blanks import is_blank
from linclass.executor.worker.runner import Exhausted, Runner
from linclass.executor.worker.service import Service
from linclass.executor.worker.surroundings import seed_generators


class NotebookRun:
    def __init__(self, service: Service, runner: Runner, orders: Any) -> None:
        self.service, self.runner = service, runner
        self.orders = msgspec.json.decode(orders, type=Orders)
        self.checks_seen: Counter[str] = Counter()
        self.blank_at_check: dict[str, list[str]] = {}
        self.is_serving = False

    def run(self) -> None:
        for index, step in enumerate(self.orders.steps):
            # As in otter, a cell that starts with a cell magic is not seeded.
            if self.orders.seed is not None and not step.source.startswith("%%"):
                self._seed(self.orders.seed)
            self.runner.run_cell(index, step.source, self.orders.offenders.get(index, {}))
            for question in step.checks:
                with contextlib.suppress(FileNotFoundError):
                    self.check(question)
        self.is_serving = True
        self.service.send(
            "finished", {key: self._check_that_counts(key) for key in self.checks_seen}
        )
        self.service.serve()

    def check(self, question: str) -> None:
        reading = self.orders.readings.get(question)
        if reading is None:
            raise FileNotFoundError(f"Test {question} does not exist")
        if self.is_serving:
            return
        self.checks_seen[question] += 1
        self.blank_at_check[question] = self._blank(reading.answers)
        if self.checks_seen[question] != reading.at_check:
            return
        self.is_serving = True
        try:
            self.service.send_values("check", question, values=self.service.look_up(reading.send))
            self.service.serve()
        except Exhausted as exhausted:
            # Not through the student's cell, which might catch it.
            self.service.send("exhausted", str(exhausted))
        self.is_serving = False

    def _blank(self, names: list[str]) -> list[str]:
        return [name for name in names if is_blank(self.runner.namespace, name)]

    def _check_that_counts(self, question: str) -> int:
        """The last one, unless the answer was only written below it."""
        blank = self.blank_at_check[question]
        return AT_THE_END if blank and not self._blank(blank) else self.checks_seen[question]

    def _seed(self, seed: int) -> None:
        if self.orders.seed_variable:
            self.runner.namespace[self.orders.seed_variable] = seed
        else:
            seed_generators(seed)
