"""The page templates, in which every value is escaped unless it is `Markup`."""

import functools
import re
from base64 import b64encode
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup, escape

from linclass.grades.manual.identity import id_of, label_of, name_of

IMAGE_TYPES = {f".{kind}": f"image/{kind}" for kind in ("png", "jpeg", "gif", "webp", "bmp")}
IMAGE_TYPES |= {".jpg": "image/jpeg", ".svg": "image/svg+xml"}

_TEMPLATES = Path(__file__).with_name("templates")
_BACKTICKS = re.compile(r"`([^`\n]+)`")
_WRAPPED = re.compile(r"^(.{70,})\n {0,3}(?=[^\s|#>*+-])(?!\d+[.)] )", re.MULTILINE)


def points(number: float | None) -> str:
    if number is None:
        return "\N{EN DASH}"
    return f"{round(number, 2) + 0.0:g}".replace("-", "\N{MINUS SIGN}")


def signed(number: float | None) -> str:
    return f"+{points(number)}" if number and number > 0 else points(number)


def percent(share: float | None) -> str:
    return "\N{EN DASH}" if share is None else f"{share:.0%}"


def correlation(value: float | None) -> str:
    if value is None:
        return "\N{EN DASH}"
    return f"{round(value, 2) + 0.0:.2f}".replace("-", "\N{MINUS SIGN}")


@functools.lru_cache(4096)
def with_code(message: str) -> Markup:
    """Plain text, in which only `backticks` mean anything."""
    return Markup(_BACKTICKS.sub(r"<code>\1</code>", str(escape(message))))


@functools.lru_cache(1024)
def course_line(markdown: str) -> Markup:
    """The staff's Markdown. The import is here, so that a page with none loads no parser."""
    from linclass.reports import markdown as parser

    return parser.course_line(markdown)


def reflowed(text: str) -> str:
    """Without the line breaks that only wrapped a paragraph to fit an editor."""
    return _WRAPPED.sub(r"\1 ", text)


def moment(iso: str) -> str:
    return re.sub(r"T(\d\d:\d\d)[\d:.]*", r" \1 ", iso).strip()


def image_address(data: bytes, suffix: str) -> str:
    return f"data:{IMAGE_TYPES[suffix]};base64,{b64encode(data).decode()}"


def style(*names: str) -> Markup:
    return Markup("".join((_TEMPLATES / f"{name}.css").read_text("utf-8") for name in names))


@functools.cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # folding constants costs more than it saves in one run
    )
    numbers = points, signed, percent, correlation
    filters = *numbers, with_code, course_line, reflowed, moment, id_of, label_of, name_of
    environment.filters.update({function.__name__: function for function in filters})
    environment.globals["style"] = functools.cache(style)
    return environment


def template(name: str) -> Template:
    return _environment().get_template(f"{name}.html")
