"""Which browser tab has which answers, so that two graders are never handed the same one."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

# A browser lets a hidden tab renew only once a minute.
LEASE_SECONDS = 150


@dataclass
class Lease:
    grader: str
    question: str
    owners: frozenset[str]
    expiry: float


class Leases:
    """A tab holds one group of answers at a time. The caller keeps threads apart."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._by_tab: dict[str, Lease] = {}

    def take(self, tab: str, grader: str, question: str, owners: Iterable[str]) -> None:
        self._by_tab[tab] = Lease(grader, question, frozenset(owners), self._expiry())

    def renew(self, tab: str) -> None:
        if lease := self._live().get(tab):
            lease.expiry = self._expiry()

    def release(self, tab: str) -> None:
        self._by_tab.pop(tab, None)

    def release_grader(self, grader: str) -> None:
        self._by_tab = {tab: one for tab, one in self._by_tab.items() if one.grader != grader}

    def holders(self, question: str, but_tab: str = "") -> dict[str, str]:
        """The grader who has each student's answer."""
        return {
            owner: lease.grader
            for tab, lease in self._live().items()
            if tab != but_tab and lease.question == question
            for owner in lease.owners
        }

    def _live(self) -> dict[str, Lease]:
        now = self._clock()
        self._by_tab = {tab: one for tab, one in self._by_tab.items() if one.expiry > now}
        return self._by_tab

    def _expiry(self) -> float:
        return self._clock() + LEASE_SECONDS
