"""A slider over plots that are drawn in advance, so it needs no kernel and no network.

The build copies this file beside each lecture. It imports nothing from linclass.
"""

import base64
import html
import io
import json
from collections.abc import Callable, Iterable
from typing import Any

import matplotlib.pyplot as plt
from IPython.display import HTML

# An attribute and not a script, so that it finds its own plot in any notebook or page.
_MOVE = (
    "const box = this.closest('.slider');"
    "const [value, plot] = (this.frames ??= JSON.parse(this.dataset.frames))[this.value];"
    "box.querySelector('img').src = plot;"
    "box.querySelector('b').textContent = this.ariaValueText = value;"
)


def slider(
    draw: Callable[[Any], object], values: Iterable[Any], label: str, start: int = 0
) -> HTML:
    """`draw(value)` makes one plot. The slider begins at position `start` of `values`."""
    frames = []
    for value in values:
        draw(value)
        png = io.BytesIO()
        plt.savefig(png, format="png")
        plt.close()
        text = f"{value:g}" if isinstance(value, float) else str(value)
        frames.append((text, "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()))
    (text, plot), label = frames[start], html.escape(label)
    return HTML(
        f'<div class="slider"><img src="{plot}" width="720" alt="Plot for: {label}">'
        f'<br><label><input type="range" max="{len(frames) - 1}" value="{start % len(frames)}" '
        f'autocomplete="off" data-frames="{html.escape(json.dumps(frames))}" oninput="{_MOVE}"> '
        f"<span>{label}: <b>{html.escape(text)}</b></span></label></div>"
    )
