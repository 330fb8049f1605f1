"""A feedback page as a list of paragraphs.

Every other form is made from the finished page, so none can say more than the page does.
"""

import functools
import re
from html.parser import HTMLParser
from typing import NamedTuple

_BLOCKS = {"h1", "h2", "h3", "p", "pre", "dt", "li", "tr", "div", "section", "header"}
_STYLES = {"b", "code"}
# Students' text is escaped, so only the template can have written these.
_PART = re.compile(r'(?=<li class="question|</ol>)')


class Paragraph(NamedTuple):
    tag: str
    classes: frozenset[str]
    runs: tuple[tuple[str, str], ...]  # each with its style: "", "b" or "code"

    @property
    def text(self) -> str:
        return "".join(text for _, text in self.runs)


class Part(NamedTuple):
    """One question, or what stands between the lists of questions."""

    question: str
    state: frozenset[str]  # such as "full" or "blank"
    paragraphs: tuple[Paragraph, ...]


def outline(page: str) -> list[Part]:
    return [_part(html) for html in _PART.split(page.partition("<main>")[2])]


@functools.lru_cache(8192)
def _part(html: str) -> Part:
    """Most students share most of their questions' feedback, so each is read once."""
    reader = _Reader()
    reader.feed(html)
    reader.close()
    reader.end_paragraph()
    return Part(reader.question, reader.state, tuple(reader.paragraphs))


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.paragraphs: list[Paragraph] = []
        self.question, self.state = "", frozenset[str]()
        self._tag, self._classes, self._is_header = "p", frozenset[str](), False
        self._styles = [""]
        self._runs: list[tuple[str, str]] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        classes = frozenset((dict(attrs).get("class") or "").split())
        self._is_header |= tag == "header"
        if "question" in classes:
            self.question, self.state = dict(attrs).get("id") or "", classes
        if tag in _BLOCKS:
            self.end_paragraph()
            self._tag, self._classes = tag, classes | {"header"} if self._is_header else classes
        elif tag in _STYLES:
            self._styles.append(tag)
        elif tag in ("dd", "td") or "earned" in classes:
            self._strip_end()
            self._runs += [("", ": ")] if self._runs else []

    def handle_endtag(self, tag: str) -> None:
        self._is_header &= tag != "header"
        if tag in _STYLES and self._styles[1:]:
            self._styles.pop()

    def handle_data(self, data: str) -> None:
        if self._tag != "pre" and "typed" not in self._classes:
            data = re.sub(r"\s+", " ", data)
        if self._runs or data.strip():
            self._runs.append((self._styles[-1], data if self._runs else data.lstrip()))

    def end_paragraph(self) -> None:
        self._strip_end()
        if self._runs:
            self.paragraphs.append(Paragraph(self._tag, self._classes, tuple(self._runs)))
        self._runs = []

    def _strip_end(self) -> None:
        while self._runs and not self._runs[-1][1].strip():
            self._runs.pop()
        if self._runs:
            self._runs[-1] = self._runs[-1][0], self._runs[-1][1].rstrip()
