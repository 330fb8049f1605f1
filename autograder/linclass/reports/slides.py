"""A lecture's cells as slides: one page that loads nothing else."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from linclass.reports.markdown import course_html
from linclass.reports.templating import template


@dataclass
class Slide:
    title: str  # Markdown
    is_cover: bool
    text: list[Markup] = field(default_factory=list)
    plots: list[Markup] = field(default_factory=list)
    answer: list[Markup] = field(default_factory=list)
    notes: list[Markup] = field(default_factory=list)


def slides_page(cells: Sequence[Any]) -> str:
    slides: list[Slide] = []
    for cell in cells:
        text, tags = cell.source, cell.metadata.tags
        if cell.metadata.slideshow.slide_type == "slide":
            heading, _, text = text.partition("\n")
            slides.append(Slide(heading.lstrip("# "), is_cover=heading.startswith("# ")))
        slide = slides[-1]
        if cell.cell_type == "code":
            if "shown" in tags:
                slide.text.append(Markup(highlight(text, PythonLexer(), HtmlFormatter())))
            for is_plot, shown in _outputs(cell, slide.title):
                (slide.plots if is_plot else slide.text).append(shown)
        else:
            part = slide.answer if "answer" in tags else slide.notes if tags else slide.text
            part.append(course_html(text))
    colors = Markup("\n".join(HtmlFormatter().get_token_style_defs(".highlight")))
    return template("slides").render(slides=slides, colors=colors)


def _outputs(cell: Any, title: str) -> Iterator[tuple[bool, Markup]]:
    """Each with whether it is a plot. HTML comes from the staff's own code, so it stays HTML."""
    for output in cell.outputs:
        data = output.get("data") or {"text/plain": output.get("text", "")}
        if "image/png" in data:
            image = Markup('<img src="data:image/png;base64,{}" alt="Plot: {}">')
            yield True, image.format(data["image/png"].strip(), title)
        elif "text/html" in data:
            yield bool(re.search(r"<(img|svg)\b", data["text/html"])), Markup(data["text/html"])
        elif "text/markdown" in data:
            yield False, course_html(data["text/markdown"])
        else:
            yield False, Markup("<pre>{}</pre>").format(data.get("text/plain", "").rstrip())
