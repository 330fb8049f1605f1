"""Each student's slip days, as the assignments spend them in the order of their due dates."""

from collections.abc import Mapping, Sequence

from linclass.grades.linking import Learner, Linking
from linclass.model.policy import Allowance, Author, Days, Person, Spending


def authors_in(spendings: Sequence[Spending]) -> dict[str, list[Author]]:
    return {
        one.name: [author for claim in one.claims or () for author in claim.authors]
        for one in spendings
    }


class SlipDays:
    def __init__(
        self, linking: Linking, allowances: Mapping[Person, Allowance], default: int
    ) -> None:
        self._linking = linking
        self._left: dict[Learner, Days] = {}
        self._doubts: dict[Learner, str] = {}
        for learner in linking.learners:
            own = allowances.get(learner.person, Allowance()).slip_days
            self._left[learner] = (default if own is None else own,) * 2

    def left(self, learners: Sequence[Learner]) -> Days:
        """A group has as many as its member with the fewest."""
        fewest, most = zip(*(self._left[one] for one in learners), strict=True)
        return min(fewest), min(most)

    def doubt(self, learners: Sequence[Learner]) -> str:
        """Why the number that is left is not known."""
        unsure = (one for one in learners if self._left[one][0] != self._left[one][1])
        return next((self._doubts[one] for one in unsure), "")

    def spend(self, spending: Spending) -> None:
        name, after = spending.name, dict[Learner, Days]()
        wanted: dict[Learner, int] = {}
        for claim in spending.claims or ():
            group = [one for author in claim.authors for one in self._linking.of(name, author)]
            for learner in group:
                left = self._after(learner, group, claim.days)
                both = *left, *after.get(learner, left)  # two submissions may name one student
                after[learner], wanted[learner] = (min(both), max(both)), claim.days[1]
                if len(set(both)) > 1:
                    self._note(learner, f"how many slip days they used on {name} is not known")
        most_wanted: dict[Learner, int] = {}
        for learner, (fewest, most) in self._left.items():
            if learner in after or not most:
                continue
            days, doubt = spending.most, f"{name} comes first, and its results were not found"
            if spending.claims is not None:
                doubles = self._linking.doubles(learner, name)
                for alike in (alike for alike in doubles if alike[0] not in most_wanted):
                    most_wanted[alike[0]] = max(wanted.get(one, 0) for one in alike)
                days = max((most_wanted[alike[0]] for alike in doubles), default=0)
                doubt = f"late work on {name} may be theirs, and no id or roster links it"
            if days:
                after[learner] = max(0, fewest - days), most
                self._note(learner, doubt)
        self._left.update(after)

    def _after(self, learner: Learner, group: Sequence[Learner], days: Days) -> Days:
        others = [one for one in group if one is not learner]
        limits = self.left(others) if others else days
        fewest, most = self._left[learner]
        return max(0, fewest - min(days[1], limits[1])), max(0, most - min(days[0], limits[0]))

    def _note(self, learner: Learner, doubt: str) -> None:
        fewest, most = self._left[learner]
        if fewest == most:
            self._doubts[learner] = doubt
