"""The course's own Markdown and LaTeX as HTML and MathML, which browsers show with no script.

Students' text never comes here.
"""

from typing import Any
from xml.etree.ElementTree import tostring

from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin


def _mathml(latex: str, options: dict[str, Any]) -> str:
    from latex2mathml.converter import convert_to_element

    try:
        element = convert_to_element(
            latex, display="block" if options["display_mode"] else "inline"
        )
    except Exception:  # its errors share no base class
        return f"<code>{escape(latex)}</code>"
    # The converter spells symbols as character references. Its own `convert` restores them by
    # unescaping everything, which would turn a "<" within \text{} into markup.
    return tostring(element, encoding="unicode").replace("&amp;#x", "&#x")


# With raw HTML and images off, a page can load nothing from elsewhere.
_PARSER = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    .disable("image")
    .use(dollarmath_plugin, renderer=_mathml, allow_labels=False, double_inline=True)
)


def course_html(markdown: str) -> Markup:
    return Markup(_PARSER.render(markdown))
