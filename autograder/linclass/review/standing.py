"""Where the grading of one question stands, and which answer comes next."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable
from functools import cached_property
from itertools import groupby
from statistics import fmean

from linclass.grades.decisions.kinds import CLASS, COMMENT, POINTS, SCORE, Decision, Key, Score
from linclass.grades.decisions.state import Decisions
from linclass.review.run import Run

_MAX_COMMENTS = 200


class Standing:
    def __init__(self, run: Run, now: Decisions, name: str) -> None:
        self.run, self.now, self.name = run, now, name
        self.question = run.question(name)
        self.stamps = run.stamps[name]
        self.possible = now.points(self.question)
        self.rubric = now.rubric(self.question)
        self._worths: dict[Score, float | None] = {}

    def row(self, owner: str, field: str = SCORE) -> Decision | None:
        """What was decided about the answer that is there now."""
        row = self.now.get(Key(owner, self.name, field))
        return row if row and row.value is not None and self._holds(row) else None

    def outdated(self, owner: str, field: str = SCORE) -> Decision | None:
        """What was decided before the answer changed, or its points were lowered."""
        row = self.now.get(Key(owner, self.name, field))
        return row if row and row.value is not None and not self._holds(row) else None

    def rivals(self, owner: str) -> tuple[Decision, ...]:
        return self.now.rivals(Key(owner, self.name, SCORE))

    @property
    def needs_points(self) -> bool:
        return self.question.needs_points and self.now.value(Key(CLASS, self.name, POINTS)) is None

    def score(self, owner: str) -> Score:
        return row.value if (row := self.row(owner)) else Score()

    def comment(self, owner: str) -> str:
        return row.value if (row := self.row(owner, COMMENT)) else ""

    def worth(self, owner: str) -> float | None:
        score = self.score(owner)
        if score not in self._worths:
            self._worths[score] = self.now.worth(self.question, score)
        return self._worths[score]

    @cached_property
    def graded(self) -> dict[str, float]:
        return {owner: worth for owner in self.stamps if (worth := self.worth(owner)) is not None}

    @property
    def mean(self) -> float | None:
        return fmean(self.graded.values()) if self.graded else None

    def by_grader(self) -> dict[str, list[float]]:
        scores = defaultdict(list)
        for owner, worth in self.graded.items():
            if row := self.row(owner):
                scores[row.author].append(worth)
        return dict(sorted(scores.items()))

    def item_uses(self) -> Counter[str]:
        return Counter(id for owner in self.graded for id in self.score(owner).items)

    def comments(self) -> list[str]:
        """The most common first."""
        uses = Counter(filter(None, map(self.comment, self.stamps)))
        return [text for text, _ in uses.most_common(_MAX_COMMENTS)]

    def identical_to(self, owner: str) -> tuple[str, ...]:
        pile = self.run.pile(self.name)
        return pile.groups[pile.position[owner]].members

    def scores_of_identical(self, owners: list[str]) -> list[float]:
        """What others got for the answer that these students gave."""
        others = (set(self.identical_to(owners[0])) - set(owners)) & self.graded.keys()
        return [self.graded[other] for other in others]

    def graded_with(self, owner: str) -> list[str]:
        """Those with the same answer, except any whom staff have told apart."""
        own = self._judgment(owner)
        return [other for other in self.identical_to(owner) if self._judgment(other) == own]

    def batches(self) -> list[list[str]]:
        """Every answer once, in reading order, with those that are graded together."""
        batches = defaultdict(list)
        for position, group in enumerate(self.run.pile(self.name).groups):
            for owner in group.members:
                batches[position, self._judgment(owner)].append(owner)
        return list(batches.values())

    def next_ungraded(self, after: str, taken: Container[str]) -> str | None:
        """Round the pile from `after`, which comes last."""
        pile = self.run.pile(self.name)
        start = pile.position[after] + 1 if after in pile.position else 0
        groups = pile.groups[start:] + pile.groups[:start]
        return self._first_free((owner for group in groups for owner in group.members), taken)

    def first_ungraded(self, taken: Container[str]) -> str | None:
        """Far from other graders, so that each of them reads similar answers in a row."""
        free = [self._first_free(group.members, taken) for group in self.run.pile(self.name).groups]
        stretches = [list(owners) for is_free, owners in groupby(free, bool) if is_free]
        if not stretches:
            return None
        longest = max(stretches, key=len)
        return longest[len(longest) // 2] if taken else stretches[0][0]

    def beside(self, owner: str, step: int, taken: Container[str]) -> str | None:
        """The next or the previous in reading order, graded or not."""
        batches = self.batches()
        here = next((n for n, batch in enumerate(batches) if owner in batch), -(step > 0))
        order = (batches[(here + step * n) % len(batches)] for n in range(1, len(batches) + 1))
        return next((one for batch in order for one in batch if one not in taken), None)

    def _holds(self, row: Decision) -> bool:
        is_too_high = row.key.field == SCORE and (row.value.points or 0) > self.possible
        return row.stamp == self.stamps[row.key.owner] and not is_too_high

    def _first_free(self, owners: Iterable[str], taken: Container[str]) -> str | None:
        return next((one for one in owners if self.worth(one) is None and one not in taken), None)

    def _judgment(self, owner: str) -> tuple[object, ...]:
        score, outdated = self.score(owner), self.outdated(owner)
        rivals = [row.value for row in self.rivals(owner)]
        earlier = outdated and outdated.value
        given = score.points, frozenset(score.items), score.from_full
        return given, self.comment(owner), earlier, *rivals
