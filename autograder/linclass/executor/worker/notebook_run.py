"""One run of one notebook, from its first cell to the judge's last request."""

import contextlib
import copy
import functools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from types import FunctionType
from typing import Any, NoReturn

import msgspec

from linclass.checks.blanks import is_blank
from linclass.common.syntax import changed_in_text, names_in
from linclass.executor.entropy import seed_generators
from linclass.executor.wire.orders import Moment, Orders, Verdict
from linclass.executor.worker import drawing
from linclass.executor.worker.causes import Exhausted
from linclass.executor.worker.cells import compile_together
from linclass.executor.worker.figures import SCREEN
from linclass.executor.worker.history import may_read_history
from linclass.executor.worker.otter_package import NO_RESULT, CheckResult
from linclass.executor.worker.runner import NeedsGuard, Runner
from linclass.executor.worker.service import Service

_UNSET = object()


def _refusing(name: str) -> Callable[..., NoReturn]:
    def refuse(*arguments: Any, **options: Any) -> NoReturn:
        raise RuntimeError(f"`{name}` did not finish in its test, so we did not call it again")

    return refuse


class NotebookRun:
    def __init__(self, service: Service, runner: Runner, orders: Any) -> None:
        self.service, self.runner = service, runner
        self.orders = msgspec.json.decode(orders, type=Orders)
        self.read_after = defaultdict(list)
        for question, reading in self.orders.readings.items():
            self.read_after[reading.moment.after_step].append(question)
        self.checks_seen: Counter[str] = Counter()
        self.blank_at_check: dict[str, list[str]] = {}
        # For each answer that failed its public checks: the values whose change may correct it.
        self.watched: dict[str, dict[str, Any]] = {}
        self.kept: dict[str, Any] = {}  # for the undos under way
        runner.guarded, runner.witness.is_as_under_otter = self.orders.guarded, self.orders.as_otter
        runner.witness.own_files = {str(runner.folder.path / one) for one in self.orders.own_files}
        runner.may_ask_for_guards = self.orders.may_ask_for_guards
        SCREEN.draws = self.orders.draws_figures
        if self.orders.reads_results:
            vars(runner.builtins)[drawing.HOOK] = lambda function: function
        service.otter_tests.begin(self.orders)

    def run(self, first_step: int) -> None:
        orders, runner = self.orders, self.runner
        compile_together(self._sources_from(first_step))
        if orders.is_only_cells and not orders.reads_results:
            runner.shell.keeps_history = any(may_read_history(one.source) for one in orders.steps)
        try:
            for index in range(first_step, len(orders.steps)):
                self.run_step(index)
        except NeedsGuard as need:
            return self.service.send("guard", need.place)
        counting = {key: self._check_that_counts(key) for key in self.checks_seen}
        runner.witness.is_testing = True
        self.service.send("finished", counting, runner.translated)
        self.service.serve()

    def _sources_from(self, first_step: int) -> Iterator[str]:
        for index, step in enumerate(self.orders.steps[first_step:], first_step):
            if index not in self.orders.offenders:
                self.runner.witness.progress.write(index, -1)  # in case compiling it is fatal
                yield step.source

    def run_step(self, index: int) -> None:
        step = self.orders.steps[index]
        if self.orders.seed is not None and step.is_seeded:
            self._seed(self.orders.seed)
        if step.number:
            self.runner.shell.begin_cell(step.source)
        for undo in self.orders.undos:
            if undo.first_step == index:
                self._keep(undo.name)
        if index not in self.orders.skipped:
            repair = (
                functools.partial(self._repair, index) if index in self.orders.stand_ins else None
            )
            self.runner.run_cell(index, step.source, self.orders.offenders.get(index, {}), repair)
        self.runner.witness.progress.write(index, -1)
        if step.number:
            self.runner.shell.end_cell()
        for undo in self.orders.undos:
            if undo.last_step == index:
                self._put_back(undo.name)
        for question in step.checks:
            with contextlib.suppress(FileNotFoundError):
                self.check(question)
        for question in self.read_after[index]:
            self._present("check", question)
        for question in [key for key in self.watched if self._has_changed(key, step.source)]:
            self._present("changed", question)
        self._repair(index, None)

    def _keep(self, name: str) -> None:
        if name not in self.kept:
            self.kept[name] = self.runner.namespace.get(name, _UNSET)
            with contextlib.suppress(Exception):  # a module cannot be copied
                self.kept[name] = copy.deepcopy(self.kept[name], {id(_UNSET): _UNSET})

    def _put_back(self, name: str) -> None:
        if name in self.kept:
            self.runner.namespace.pop(name, None)
            if (value := self.kept.pop(name)) is not _UNSET:
                self.runner.namespace[name] = value

    def _repair(self, step: int, names: set[str] | None) -> None:
        for question in self.orders.stand_ins.get(step, ()):
            if names is None or not names.isdisjoint(self.orders.readings[question].answers):
                self._take_stand_in(question)

    def _take_stand_in(self, question: str) -> None:
        self.service.send("stand_in", question)
        answers, helpers = self.service.serve()
        namespace = self.runner.namespace
        namespace.update({name: helpers[name] for name in self._blank(list(helpers))}, **answers)

    def check(self, question: str, global_env: Any = None) -> Any:
        reading = self.orders.readings.get(question)
        if reading is None:
            raise FileNotFoundError(f"Test {question} does not exist")
        if self.runner.witness.is_testing:
            return NO_RESULT
        self.checks_seen[question] += 1
        self.blank_at_check[question] = self._blank(reading.answers)
        counts, verdicts = reading.moment == Moment(check=self.checks_seen[question]), []
        if counts or self.orders.as_otter:
            with self.service.otter_tests.looking_at(global_env):
                verdicts = self._present("check" if counts else "other_check", question)
        elif self.orders.gives_results:
            self.runner.witness.may_differ_from_otter()
        return CheckResult(question, verdicts) if self.orders.gives_results else NO_RESULT

    def _present(self, occasion: str, question: str) -> list[Verdict]:
        reading, witness = self.orders.readings[question], self.runner.witness
        witness.is_testing, verdicts = True, []
        try:
            self.service.present(occasion, question, reading.send)
            may_be_corrected, has_hung, verdicts = self.service.serve()
            for name in reading.answers if has_hung else ():
                if callable(self.runner.namespace.get(name)):
                    self.runner.namespace[name] = _refusing(name)
            if may_be_corrected:
                self.watched[question] = self._with_helpers(reading.answers)
            self.service.restore_random()
        except Exhausted as exhausted:
            # Not through the student's cell, which might catch it.
            self.service.send("exhausted", str(exhausted))
        witness.is_testing = False
        return verdicts

    def _with_helpers(self, names: list[str]) -> dict[str, Any]:
        namespace, found, pending = self.runner.namespace, {}, list(names)
        while pending:
            if (name := pending.pop()) not in found:
                value = found[name] = namespace.get(name)
                if type(value) is FunctionType and value.__globals__ is namespace:
                    # No other value, since a name that is put to another use would be a new try.
                    pending += [
                        used
                        for used in names_in(value.__code__)
                        if type(namespace.get(used)) in (FunctionType, type(None))
                    ]
        return found

    def _has_changed(self, question: str, source: str) -> bool:
        watched, namespace = self.watched[question], self.runner.namespace
        is_replaced = any(namespace.get(name) is not value for name, value in watched.items())
        return is_replaced or not watched.keys().isdisjoint(changed_in_text(source))

    def _blank(self, names: list[str]) -> list[str]:
        return [name for name in names if is_blank(self.runner.namespace.get(name, ...))]

    def _check_that_counts(self, question: str) -> int:
        """The last one. It is 0, for none, if the answer was only written below it."""
        blank = self.blank_at_check[question]
        return 0 if blank and not self._blank(blank) else self.checks_seen[question]

    def _seed(self, seed: int) -> None:
        if self.orders.seed_variable:
            self.runner.namespace[self.orders.seed_variable] = seed
        else:
            seed_generators(seed)
