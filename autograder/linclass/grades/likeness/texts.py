"""A student's work as texts that can be compared: prose by runs of words, and code by lines."""

import builtins
import functools
import keyword
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from linclass.grades.likeness.groups import has_own_text
from linclass.model.record import Record

CODE, COMMENTS, OTHER_WRITING = "code", "comments", "other writing"

_RUN = 5  # words
_MAX_CHARACTERS = 50_000
# Numbers and LaTeX commands are no words: students with the same data have the same figures.
_WORD = re.compile(r"(?<![\w\\])[^\W\d]\w*")
_TOKEN = re.compile(r"\w+|[^\w\s]")
_LINE = re.compile(r"\S.*")
# A string is matched too, so that a `#` inside one starts no comment.
_STRING_OR_COMMENT = re.compile(
    r"""(?P<comment>\#.*|\"{3}[\s\S]*?(?:\"{3}|\Z)|'{3}[\s\S]*?(?:'{3}|\Z))|"[^"\n]*"|'[^'\n]*'"""
)
# In a line's own spelling: not a string, an attribute or a keyword argument.
_NAME = re.compile(r'"[^"]*"|\. \w+|[(,] \w+ = |\b([^\W\d]\w{2,})')
_PYTHONS_NAMES = {"", *keyword.kwlist, *dir(builtins)}

Span = tuple[int, int]


@dataclass(eq=False)
class Text:
    owner: str
    part: str
    text: str
    units: list[str]  # its words or its lines, in one spelling
    run: int  # how many units in a row make a phrase

    def __post_init__(self) -> None:
        starts = (self.units[start:] for start in range(self.run))
        self.phrases = list(map(hash, zip(*starts, strict=False)))  # by their first unit

    def covered_by(self, phrases: Collection[int]) -> set[int]:
        """The positions of the units that are in any of these phrases."""
        starts = [start for start, phrase in enumerate(self.phrases) if phrase in phrases]
        return {start + offset for start in starts for offset in range(self.run)}

    def size(self, positions: Collection[int]) -> int:
        """In words, or in tokens of code."""
        return sum(self.units[position].count(" ") + 1 for position in positions)

    def chosen_words(self, positions: Collection[int]) -> set[str]:
        """Those that say something about the writer: long words, or the names in code."""
        units = (self.units[position] for position in positions)
        if self.part == CODE:
            return {name for line in units for name in _names(line)}
        return {word for word in units if len(word) > 4}

    def spans_of(self, phrases: Collection[int]) -> tuple[Span, ...]:
        covered, spans = self.covered_by(phrases), list[Span]()
        for position, unit in enumerate((_WORD if self.run > 1 else _LINE).finditer(self.text)):
            if position in covered:
                start = spans.pop()[0] if position - 1 in covered else unit.start()
                spans.append((start, unit.end()))
        return tuple(spans)


def prose(owner: str, part: str, text: str, limit: int | None = _MAX_CHARACTERS) -> Text:
    text = text[:limit]
    return Text(owner, part, text, [word.casefold() for word in _WORD.findall(text)], _RUN)


def code(owner: str, source: str) -> Text:
    """Without its comments."""
    source = _STRING_OR_COMMENT.sub(lambda found: "" if found["comment"] else found[0], source)
    text = "\n".join(filter(None, map(str.rstrip, source[:_MAX_CHARACTERS].splitlines())))
    return Text(owner, CODE, text, list(map(_spelling, _LINE.findall(text))), run=1)


def comments(owner: str, source: str) -> Text:
    different = dict.fromkeys(filter(None, _STRING_OR_COMMENT.findall(source)))
    return prose(owner, COMMENTS, "\n".join(different))


def code_of(record: Record) -> str:
    """Older records have only the code of the manual answers."""
    return record.code or "\n".join(one.code for one in record.manual.values() if has_own_text(one))


def prose_of(owner: str, record: Record) -> Iterator[Text]:
    for name, answer in record.manual.items():
        if has_own_text(answer):
            yield prose(owner, name, answer.text)
    if record.other_writing:
        yield prose(owner, OTHER_WRITING, record.other_writing.text)
    yield comments(owner, code_of(record))


@functools.lru_cache(maxsize=20_000)
def _names(line: str) -> set[str]:
    return set(_NAME.findall(line)) - _PYTHONS_NAMES


@functools.lru_cache(maxsize=20_000)
def _spelling(line: str) -> str:
    return " ".join(_TOKEN.findall(line.replace("'", '"')))
