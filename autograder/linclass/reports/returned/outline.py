"""A feedback page as a list of paragraphs.

Every other form is made from the finished page, so none can say more than the page does.
"""

import functools
import re
from html.parser import HTMLParser
from typing import NamedTuple

MATH, IMAGE = "math", "img"  # styles of a run that holds the course's LaTeX, or an address
BEFORE_POINTS = " \N{MIDDLE DOT} "  # in a question's heading

_BLOCKS = {"h1", "h2", "h3", "h4", "p", "pre", "dt", "li", "tr", "div", "header"}
_ENDS = _BLOCKS - {"dt"} | {"dd"}
_CELLS = {"dd": ": ", "td": " | ", "th": " | "}
_STYLES = {"b": "b", "strong": "b", "em": "i", "code": "code"}
# Students' text is escaped, so only a template can have written these.
_QUESTION, _END_OF_LIST = '<li class="question', "</ol>\n<h2>"
_PIECE = re.compile(f'(?={_QUESTION}|{_END_OF_LIST}|<div class="(?:prompt|card)">)')
_MAX_SHARED_LENGTH = 20_000


class Paragraph(NamedTuple):
    tag: str
    classes: frozenset[str]  # with the tags and classes of the blocks around it
    runs: tuple[tuple[str, str], ...]  # each with its style: none, an inline tag, MATH or IMAGE

    @property
    def text(self) -> str:
        return "".join("(plot)" if style == IMAGE else text for style, text in self.runs)


class Part(NamedTuple):
    """One question, or what stands between the lists of questions."""

    question: str
    state: frozenset[str]  # such as "full" or "blank"
    paragraphs: tuple[Paragraph, ...]


def outline(page: str) -> list[Part]:
    parts: list[Part] = []
    for html in _PIECE.split(page.partition("<main>")[2]):
        piece = _shared_piece(html) if len(html) < _MAX_SHARED_LENGTH else _piece(html)
        if html.startswith((_QUESTION, _END_OF_LIST)) or not parts:
            parts.append(piece)
        else:
            parts[-1] = parts[-1]._replace(paragraphs=parts[-1].paragraphs + piece.paragraphs)
    return parts


def _piece(html: str) -> Part:
    reader = _Reader()
    reader.feed(html)
    reader.close()
    reader.end_paragraph()
    return Part(reader.question, reader.state, tuple(reader.paragraphs))


# Students share most of their pages, and the prompts above all, so each piece is read once.
_shared_piece = functools.lru_cache(8192)(_piece)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.paragraphs: list[Paragraph] = []
        self.question, self.state = "", frozenset[str]()
        self._open: list[tuple[str, frozenset[str]]] = [("p", frozenset())]  # blocks
        self._styles = [""]
        self._runs: list[tuple[str, str]] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        classes = frozenset(given.get("class", "").split())
        if "question" in classes:
            self.question, self.state = given.get("id", ""), classes
        if "earned" in classes:  # it joins the heading that has just ended
            self._open.append(("h3", classes))
            self._runs = [*self.paragraphs.pop().runs, ("", BEFORE_POINTS)]
        elif tag in _BLOCKS:
            self.end_paragraph()
            self._open.append((tag, self._open[-1][1] | classes | {tag}))
        elif tag == "math" and "alttext" in given:
            self._runs.append((MATH, " ".join(given["alttext"].split())))
            self._styles.append(MATH)
        elif tag == "img":
            self.end_paragraph()
            self._runs.append((IMAGE, given.get("src", "")))
            self.end_paragraph()
        elif tag in _STYLES:
            self._styles.append(_STYLES[tag])
        elif tag in _CELLS and self._runs:
            self._strip_end()
            self._runs.append(("", _CELLS[tag]))

    def handle_endtag(self, tag: str) -> None:
        if (tag in _STYLES or tag == "math") and self._styles[1:]:
            self._styles.pop()
        elif tag in _ENDS or (tag == "span" and "earned" in self._open[-1][1]):
            self.end_paragraph()
            self._open = self._open[:-1] or self._open

    def handle_data(self, data: str) -> None:
        if self._open[-1][1].isdisjoint(("pre", "typed")):
            data = re.sub(r"\s+", " ", data)
            data = data if self._runs else data.lstrip()
        if data and self._styles[-1] != MATH:
            self._runs.append((self._styles[-1], data))

    def end_paragraph(self) -> None:
        self._strip_end()
        if self._runs:
            self.paragraphs.append(Paragraph(*self._open[-1], tuple(self._runs)))
        self._runs = []

    def _strip_end(self) -> None:
        while self._runs and not self._runs[-1][1].strip():
            self._runs.pop()
        if self._runs:
            self._runs[-1] = self._runs[-1][0], self._runs[-1][1].rstrip()
