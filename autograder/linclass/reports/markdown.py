"""Markdown and LaTeX as HTML and MathML, which browsers show with no script.

Raw HTML stays text and no image is loaded. In a student's text, links stay text too.
"""

import re
from functools import partial
from itertools import pairwise
from typing import Any
from xml.etree.ElementTree import Element, tostring

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markupsafe import Markup, escape
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

# Longer text and formulas are shown as typed, since parsing them can take quadratic time.
MAX_STUDENT_CHARACTERS = 20_000
_MAX_FORMULA_CHARACTERS = 4_000
_MACRO = re.compile(r"\\(?:def|newcommand|newenvironment|DeclareMathOperator)(?![A-Za-z])")
# A dollar sign before a digit, where the next one starts something and so closes no formula.
_PRICE = re.compile(r"\$\d[^$]*(?:\s\$[\w\\]|\$\d)")
_SIGNS, _BEFORE_A_SIGN = (
    {f"&#x{ord(symbol):05X};" for symbol in symbols} for symbols in ("+\N{MINUS SIGN}", "([,=<>")
)
# Not href, style, class or the colors, which could load, cover or hide something.
_LAYOUT = re.compile(
    r"xmlns|display|displaystyle|scriptlevel|mathvariant|mathsize|stretchy|fence|form|separator"
    r"|accent|accentunder|largeop|movablelimits|symmetric|(?:min|max)size|[lr]space|width|height"
    r"|depth|linethickness|linebreak|notation|(?:row|column)(?:align|lines|spacing)"
)


def _mark_signs(row: Element) -> None:
    """The minus in "(-1, -2)" is a sign, which a browser would space like a subtraction."""
    unspaced = (part for part in row if part.tag != "mspace" and part.text != "&#x000A0;")
    for before, part in pairwise(unspaced):
        if part.text in _SIGNS and before.tag == "mo" and before.text in _BEFORE_A_SIGN:
            part.set("form", "prefix")


def _mathml(latex: str, options: dict[str, Any], with_source: bool) -> str:
    from latex2mathml.converter import convert_to_element

    as_typed = f"<code>{escape(latex)}</code>"
    if len(latex) > _MAX_FORMULA_CHARACTERS or _MACRO.search(latex):  # macros can multiply
        return as_typed
    try:
        element = convert_to_element(
            latex.replace("{aligned}", "{align*}"),  # it knows only the second
            display="block" if options["display_mode"] else "inline",
        )
        for part in element.iter():
            part.attrib = {
                name: part.attrib[name] for name in filter(_LAYOUT.fullmatch, part.keys())
            }
            _mark_signs(part)
        if with_source:  # for where MathML is not shown, as in a notebook
            element.set("alttext", latex)
        # The converter spells symbols as character references. Its own `convert` restores them by
        # unescaping everything, which would turn a "<" within \text{} into markup.
        return tostring(element, encoding="unicode").replace("&amp;#x", "&#x")
    except Exception:  # its errors share no base class
        return as_typed


def _aligned_cell(renderer: Any, tokens: Any, position: int, *_: Any) -> str:
    """The parser's own has a style attribute, which a strict page refuses."""
    cell = tokens[position]
    side = cell.attrs.get("style", "").removeprefix("text-align:")
    return f'<{cell.tag} align="{side}">' if side else f"<{cell.tag}>"


def _price(state: StateInline, silent: bool) -> bool:
    """Students do not escape the signs in "$5 or $10"."""
    if not _PRICE.match(state.src, state.pos):
        return False
    if not silent:
        state.pending += "$"
    state.pos += 1
    return True


def _parser(*disabled: str, with_source: bool = False) -> MarkdownIt:
    mathml = partial(_mathml, with_source=with_source)
    parser = (
        MarkdownIt("commonmark", {"html": False})
        .enable(["table", "strikethrough"])
        .disable(["image", *disabled])
        .use(dollarmath_plugin, renderer=mathml, allow_labels=False, double_inline=True)
        .use(amsmath_plugin, renderer=lambda latex: mathml(latex, {"display_mode": True}))
    )
    for rule in ("th_open", "td_open"):
        parser.add_render_rule(rule, _aligned_cell)
    return parser


_COURSE, _STUDENT = _parser(with_source=True), _parser("link", "autolink", "reference")
_STUDENT.inline.ruler.before("math_inline", "price", _price)


def course_line(markdown: str) -> Markup:
    return Markup(_COURSE.renderInline(markdown))


def unlinked_line(markdown: str) -> Markup:
    return Markup(_STUDENT.renderInline(markdown))


def course_html(markdown: str) -> Markup:
    return Markup(_COURSE.render(markdown))


def student_html(markdown: str) -> Markup:
    if len(markdown) > MAX_STUDENT_CHARACTERS:
        return Markup('<p class="typed">{}</p>').format(markdown)
    return Markup(_STUDENT.render(markdown))
