"""Students' work as HTML. Plots travel within it, since an <img> cannot send the secret."""

import base64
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

_IMAGE_TYPES = {
    **{f".{kind}": f"image/{kind}" for kind in ("png", "gif", "webp", "bmp")},
    **{".jpg": "image/jpeg", ".svg": "image/svg+xml"},
}

# Most of a notebook is the same for the whole class.
course = functools.lru_cache(1024)(course_html)
line = functools.lru_cache(1024)(unlinked_line)
student = functools.lru_cache(1024)(student_html)


@functools.lru_cache(1024)
def code(source: str) -> Markup:
    if len(source) > MAX_STUDENT_CHARACTERS:
        return escape(source)
    return Markup(highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)).rstrip("\n"))


def image_address(data: bytes, suffix: str) -> str:
    return f"data:{_IMAGE_TYPES[suffix]};base64,{base64.b64encode(data).decode()}"


def stored_image(folder: Path, name: str) -> str:
    """Empty if it is missing."""
    path = folder / "manual" / "images" / PurePosixPath(name).name
    try:
        return image_address(path.read_bytes(), path.suffix)
    except (OSError, KeyError):
        return ""
