"""A student's page as the kind of file that a name promises, so that it opens when clicked."""

import functools
import io
import re
import zipfile
from collections.abc import Callable, Iterable

import msgspec

from linclass.common.files import as_bytes
from linclass.reports.returned.outline import IMAGE, MATH, Paragraph, Part, outline

_SIGNS = {"full": "\N{CHECK MARK} ", "part": "\N{CIRCLE WITH LEFT HALF BLACK} ", "none": "✕ "}
_ACTIVE = re.compile(r"[&<>`\[$\\\r\n]")
# MathJax reads the page after it is rendered, but no delimiter that has an element to itself.
_INERT = {
    **{"&": "&amp;", "<": "&lt;", ">": "&gt;", "\n": "<br>", "\r": ""},
    **{"`": "&#96;", "[": "&#91;", "$": "<span>&#36;</span>", "\\": "<span>&#92;</span>"},
}
# Or Jupyter asks for one before it shows the notebook.
_KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
_NO_TIME = (1980, 1, 1, 0, 0, 0)  # so that the same feedback always gives the same bytes


def can_hold_feedback(name: str) -> bool:
    return _writer(name) is not None


def feedback_file(name: str, page: str) -> bytes:
    writer = _writer(name)
    assert writer
    return as_bytes(writer(page))


def zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name, content in files:
            member = zipfile.ZipInfo(name, _NO_TIME)
            member.create_system, member.external_attr = 3, 0o100644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return output.getvalue()


def _writer(name: str) -> Callable[[str], str | bytes] | None:
    writers: dict[str, Callable[[str], str | bytes]] = {
        "html": str,
        "htm": str,
        "zip": lambda page: zipped([("feedback.html", as_bytes(page))]),
        "ipynb": _notebook,
        "json": _notebook,  # what some browsers add to a notebook's name
        "md": lambda page: "\n\n".join(filter(None, map(_markdown, outline(page)))) + "\n",
        "txt": _text,
        "py": lambda page: "".join(
            f"# {line}".rstrip() + "\n" for line in _text(page).splitlines()
        ),
    }
    return writers.get(name.rpartition(".")[2].lower())


def _notebook(page: str) -> bytes:
    """It has no code, so it shows without being run or trusted."""
    sources = filter(None, map(_markdown, outline(page)))
    cells = [
        {"cell_type": "markdown", "id": f"part-{n}", "metadata": {}, "source": source}
        for n, source in enumerate(sources)
    ]
    notebook = {"cells": cells, "metadata": _KERNEL, "nbformat": 4, "nbformat_minor": 5}
    return msgspec.json.format(msgspec.json.encode(notebook), indent=1)


def _markdown(part: Part) -> str:
    """One line of HTML for each paragraph, inside which Markdown has no meaning."""
    return "\n\n".join(_html(paragraph, part.state) for paragraph in part.paragraphs)


@functools.lru_cache(4096)
def _html(paragraph: Paragraph, states: frozenset[str]) -> str:
    html = "".join(_run(style, text) for style, text in paragraph.runs)
    if "earned" in paragraph.classes:
        sign = next((_SIGNS[state] for state in _SIGNS if state in states), "○ ")
        return f"<h4>{sign}{html}</h4>"
    if "label" in paragraph.classes:
        return f"<p><b>{html}</b></p>"
    tag = paragraph.tag if paragraph.tag in ("h1", "h2", "pre") else "p"
    html = f"<{tag}>{'• ' * (paragraph.tag == 'li')}{html}</{tag}>"
    is_answer = "card" in paragraph.classes
    return f"<blockquote>{html}</blockquote>" if is_answer else html


def _run(style: str, text: str) -> str:
    if style == IMAGE:
        return f'<img src="{text}" alt="Your plot">'
    if style == MATH:
        return "$" + text.replace("<", r"\lt ").replace(">", r"\gt ") + "$"
    inert = _ACTIVE.sub(lambda found: _INERT[found[0]], text)
    return f"<{style}>{inert}</{style}>" if style else inert


def _text(page: str) -> str:
    parts = ("\n".join(one.text for one in part.paragraphs) for part in outline(page))
    return "\n\n".join(filter(None, parts)).replace("\0", "") + "\n"
