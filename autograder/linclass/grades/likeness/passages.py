"""Which texts repeat an earlier one. docs/copying.md describes the method.

A phrase is ordinary once several students have come to it on their own. A use within a repeated
passage does not count toward that, so a ring cannot make its answer ordinary.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from linclass.grades.likeness.texts import CODE, Text

MODEL = ""  # the owner of our model answers

_MOST_INDEPENDENT_USES = 3
_MOST_ORIGINS = 5
_NEARLY_ALL = 0.9
_FEWEST_WORDS = 15
_ENOUGH_WORDS = 25  # in one passage, or in texts that are at least half the same
_ENOUGH_SCATTERED_WORDS = 45
_ENOUGH_ORDINARY_WORDS = 35  # in texts that are wholly the same
_FORMULAIC = 0.05  # the share of long texts with a twin above which twins are no surprise
_ENOUGH_TOKENS = 40  # in code with names of the student's own
_ENOUGH_OWN_NAMES = 3
_ENOUGH_PLAIN_TOKENS = 150  # in code that is nearly all the same


class Repeat(NamedTuple):
    origin: Text
    text: Text
    phrases: set[int]  # all that the two share, except what everyone was given


def repeats(texts: Sequence[Text], handout: Sequence[Text], most: float) -> list[Repeat]:
    """Model answers come first in `texts`. What more than `most` of them have was given to all."""
    index = _Index(texts, handout, most)
    found = [repeat for text in texts for repeat in index.add(text)]
    # Judged again, since only the whole class shows what is ordinary.
    found = [repeat for repeat in found if index.is_telling(repeat)]
    explained = {repeat.text for repeat in found}
    return found + [repeat for repeat in index.word_for_word() if repeat.text not in explained]


class _Index:
    def __init__(self, texts: Sequence[Text], handout: Sequence[Text], most: float) -> None:
        models = [text for text in texts if text.owner == MODEL]
        holders = Counter(phrase for text in texts for phrase in set(text.phrases))
        given = {phrase for phrase, count in holders.items() if count > most}
        given.difference_update(*(text.phrases for text in models))
        given.update(*(text.phrases for text in handout))
        self._own = {text: set(text.phrases) - given for text in texts}
        self._shareable = {phrase for phrase, count in holders.items() if count > 1}
        # A right answer needs the model answer's words, but not its variables' names.
        known = (*handout, *(text for text in models if text.part != CODE))
        self._known_words = {word for text in known for unit in text.units for word in unit.split()}
        self._users: dict[int, list[Text]] = defaultdict(list)
        self._ordinary: set[int] = set()
        self._word_uses = Counter[str]()

    def add(self, text: Text) -> list[Repeat]:
        """Gives what this text repeats of earlier ones."""
        unusual = (self._own[text] & self._shareable) - self._ordinary
        in_order = filter(unusual.__contains__, dict.fromkeys(text.phrases))  # hashes vary by run
        users = (user for phrase in in_order for user in self._users.get(phrase, ()))
        votes = Counter(user for user in users if user.owner != text.owner)
        found, repeated = [], set[int]()
        for origin, _ in votes.most_common(_MOST_ORIGINS):
            repeat = Repeat(origin, text, self._own[origin] & self._own[text])
            if self.is_telling(repeat, besides=repeated):
                found.append(repeat)
                repeated |= repeat.phrases
        for phrase in unusual - repeated:
            self._users[phrase].append(text)
            if len(self._users[phrase]) > _MOST_INDEPENDENT_USES:
                self._ordinary.add(phrase)
        own_units = set(range(len(text.units))) - text.covered_by(repeated)
        self._word_uses.update(text.chosen_words(own_units))
        return found

    def word_for_word(self) -> Iterator[Repeat]:
        """A long text is unusual as a whole, even if each of its phrases is ordinary."""
        parts: dict[str, dict[tuple[str, ...], list[Text]]] = defaultdict(dict)
        for text, own in self._own.items():
            if text.part != CODE and len(text.covered_by(own)) >= _ENOUGH_ORDINARY_WORDS:
                parts[text.part].setdefault(tuple(text.units), []).append(text)
        for wordings in parts.values():
            twins = [same for same in wordings.values() if same[1:]]
            are_rare = len(twins) <= max(1, _FORMULAIC * len(wordings))
            for origin, *others in twins:
                if are_rare or origin.owner == MODEL:
                    yield from (Repeat(origin, text, self._own[text]) for text in others)

    def is_telling(self, repeat: Repeat, besides: Collection[int] = ()) -> bool:
        unusual = (repeat.phrases - self._ordinary).difference(besides)
        if not unusual:
            return False
        # On both sides, since one that says a short phrase many times covers much with it.
        sides = repeat.text, repeat.origin
        judge = self._is_telling_code if repeat.text.part == CODE else self._is_telling_prose
        return all(judge(repeat, text, text.covered_by(unusual)) for text in sides)

    def _is_telling_prose(self, repeat: Repeat, text: Text, unusual: set[int]) -> bool:
        if len(unusual) < _FEWEST_WORDS:
            return False
        if repeat.origin.owner == MODEL and self._share(repeat, repeat.origin) >= _NEARLY_ALL:
            return True
        rare = self._rare_words(text, unusual)
        weight, longest = len(unusual) + rare, _longest_run(text.covered_by(repeat.phrases)) + rare
        share = max(self._share(repeat, repeat.origin), self._share(repeat, repeat.text))
        is_dense = share >= 0.5 or longest >= _ENOUGH_WORDS
        return weight >= (_ENOUGH_WORDS if is_dense else _ENOUGH_SCATTERED_WORDS)

    def _is_telling_code(self, repeat: Repeat, text: Text, unusual: set[int]) -> bool:
        size = text.size(unusual)
        if size >= _ENOUGH_TOKENS and self._rare_words(text, unusual) >= _ENOUGH_OWN_NAMES:
            return True
        return size >= _ENOUGH_PLAIN_TOKENS and self._share(repeat, text) >= _NEARLY_ALL

    def _share(self, repeat: Repeat, text: Text) -> float:
        """How much of one side's own text is in the other side too."""
        shared, own = text.covered_by(repeat.phrases), text.covered_by(self._own[text])
        return text.size(shared) / text.size(own)

    def _rare_words(self, text: Text, positions: set[int]) -> int:
        words = text.chosen_words(positions) - self._known_words
        return sum(self._word_uses[word] <= _MOST_INDEPENDENT_USES for word in words)


def _longest_run(positions: set[int]) -> int:
    offsets = (position - rank for rank, position in enumerate(sorted(positions)))
    return max(len(list(run)) for _, run in itertools.groupby(offsets))
