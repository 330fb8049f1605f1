"""Messages as text and as HTML."""

import html
import re

BLUE, ORANGE, GRAY = "#0072B2", "#D55E00", "#888888"


def code_spans(text: str) -> str:
    """HTML for a message: `names` become code, and all else stays text."""
    # Jupyter would read what stands between two dollar signs as math.
    escaped = html.escape(text).replace("$", "<span>$</span>")
    return re.sub(r"`([^`\n]+)`", r"<code>\1</code>", escaped)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def boxed(color: str, content: str) -> str:
    style = f"border-left: 4px solid {color}; padding: 0.2em 0.8em; white-space: pre-wrap"
    return f'<div style="{style}">{content}</div>'


class Notice:
    def __init__(self, heading: str, advice: str, color: str = ORANGE) -> None:
        self.heading, self.advice, self.color = heading, advice, color

    def __repr__(self) -> str:
        return f"{self.heading}. {self.advice}"

    def _repr_html_(self) -> str:
        heading = f"<strong>{html.escape(self.heading)}.</strong>"
        return boxed(self.color, f"{heading} {code_spans(self.advice)}")
