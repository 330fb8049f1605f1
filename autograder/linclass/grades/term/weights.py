"""A term's percentage, from one student's share of each assignment's points."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from linclass.model.policy import Category


class Weighed(NamedTuple):
    percent: float | None  # None if nothing counts
    by_category: dict[str, float]
    dropped: frozenset[str]


@dataclass(frozen=True)
class Weights:
    assignments: Mapping[str, tuple[str, float]]  # each one's category, and its weight there
    categories: Mapping[str, Category]

    def weigh(self, shares: Mapping[str, float]) -> Weighed:
        """What is not in `shares` is left out, and the rest take up its weight."""
        groups = defaultdict(list)
        for name, share in shares.items():
            category, weight = self.assignments[name]
            if weight:
                groups[category].append((round(share, 9), -weight, name))
        percents, dropped = {}, set()
        for category, scores in groups.items():
            # Of equal scores the heaviest goes, which is best for the student. One always stays.
            drops = min(self.categories[category].drop_lowest, len(scores) - 1)
            names = [name for *_, name in sorted(scores)]
            dropped.update(names[:drops])
            kept = [(100 * shares[name], self.assignments[name][1]) for name in names[drops:]]
            percents[category] = _mean(kept)
        parts = [(percent, self.categories[name].weight) for name, percent in percents.items()]
        counts = any(weight for _, weight in parts)
        return Weighed(_mean(parts) if counts else None, percents, frozenset(dropped))

    def part(self, name: str) -> float:
        """An assignment's share of the term, before anything is dropped or excused."""
        category, weight = self.assignments[name]
        within = sum(one for group, one in self.assignments.values() if group == category)
        used = {group for group, one in self.assignments.values() if one}
        whole = sum(self.categories[group].weight for group in used)
        return weight / within * self.categories[category].weight / whole if weight and whole else 0


def _mean(pairs: list[tuple[float, float]]) -> float:
    return sum(value * weight for value, weight in pairs) / sum(weight for _, weight in pairs)
