"""Students' work as HTML. Plots travel within it, since an <img> cannot send the secret."""

import functools
from pathlib import Path, PurePosixPath

from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from linclass.reports.markdown import (
    MAX_STUDENT_CHARACTERS,
    course_html,
    student_html,
    unlinked_line,
)
from linclass.reports.templating import image_address

# Most of a notebook is the same for the whole class.
course = functools.lru_cache(1024)(course_html)
line = functools.lru_cache(1024)(unlinked_line)
student = functools.lru_cache(1024)(student_html)


@functools.lru_cache(1024)
def code(source: str) -> Markup:
    if len(source) > MAX_STUDENT_CHARACTERS:
        return escape(source)
    return Markup(highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)).rstrip("\n"))


def stored_image(folder: Path, name: str) -> str:
    """Empty if it is missing."""
    path = folder / "manual" / "images" / PurePosixPath(name).name
    try:
        return image_address(path.read_bytes(), path.suffix)
    except (OSError, KeyError):
        return ""
