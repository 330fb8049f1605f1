"""All that the app knows about one results folder."""

import contextlib
import copy
import threading
from dataclasses import dataclass, replace
from pathlib import Path

from linclass.common.files import file_state
from linclass.grades.decisions.kinds import COMMENT, SCORE
from linclass.grades.decisions.state import Decisions
from linclass.grades.decisions.store import DecisionStore
from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.following import follow_course
from linclass.grades.manual.merge import Merge
from linclass.grades.manual.totals import Total, totals_from
from linclass.grades.policy_file import POLICY_NAME
from linclass.model.errors import UserError
from linclass.model.policy import Policy
from linclass.model.record import Results
from linclass.review.leases import Leases
from linclass.review.run import Run
from linclass.review.team import Team


@dataclass(frozen=True)
class Snapshot:
    """The class at one revision of the decisions. It never changes, so threads may share it."""

    run: Run
    now: Decisions
    totals: dict[str, Total]  # by owner
    cases: set[str]  # the owners whose totals wait for a decision
    policy: Policy | None


class Desk:
    def __init__(self, folder: ResultsFolder, store: DecisionStore) -> None:
        self.folder, self.store, self.team = folder, store, Team(folder)
        self.leases = Leases()
        self.handing_out = threading.Lock()
        self.trouble = ""  # why the pages and sheets in the folder are behind
        self._policy_path = folder.path / POLICY_NAME
        self._updating = threading.Lock()
        self._snapshot = self._whole(self._results(), store.now(), None)

    def snapshot(self) -> Snapshot:
        """With all that graders, the sheet and other commands have written so far."""
        with self._updating:
            results, now, old = self._results(), self.store.now(), self._snapshot
            news = self.store.since(old.now.revision)[: now.revision - old.now.revision]
            are_scores = all(row.key.field in (SCORE, COMMENT) for row in news)
            is_same = results is self._stored and self._policy_state == state_of(self._policy_path)
            if not (is_same and are_scores):
                self._snapshot = self._whole(results, now, old.run)
            elif news:
                self._snapshot = _rescored(old, now, {row.key.owner for row in news})
            return self._snapshot

    def _results(self) -> Results:
        if results := self.folder.latest():
            return results
        raise UserError(f"{self.folder.path} holds no results any more.")

    def _whole(self, stored: Results, now: Decisions, run: Run | None) -> Snapshot:
        with contextlib.suppress(UserError):  # the publisher reports it
            follow_course(self.folder, stored)
        self._stored, self._policy_state = stored, state_of(self._policy_path)
        results = copy.copy(stored)  # since `follow_course` changes it in place
        totals = totals_from(results, now)
        run = run if run and run.is_of(totals) else Run(results, totals)
        by_owner = {total.owner: total for total in totals}
        return Snapshot(run, now, by_owner, _cases(totals), results.policy)


def state_of(path: Path) -> object:
    """It changes when the file is saved, made or removed."""
    with contextlib.suppress(FileNotFoundError):
        return file_state(path)
    return None


def _rescored(old: Snapshot, now: Decisions, owners: set[str]) -> Snapshot:
    """A score bears on one total, so the usual save costs nothing for the rest of the class."""
    new = {one: replace(old.totals[one], decisions=now) for one in owners if one in old.totals}
    cases = (old.cases - owners) | _cases(list(new.values()))
    return Snapshot(old.run, now, old.totals | new, cases, old.policy)


def _cases(totals: list[Total]) -> set[str]:
    merge = Merge(totals, [])
    others = (total for total in totals if total.clashes or is_penalty_unknown(total))
    return {total.owner for total in (*merge.unsettled, *merge.stale, *others)}


def is_penalty_unknown(total: Total) -> bool:
    return bool(total.lateness.doubt) and not total.is_excused
