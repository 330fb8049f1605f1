"""What a cell shows in Jupyter: its images, and the text of its outputs."""

import base64
import contextlib
import html
import re
from dataclasses import dataclass, field
from urllib.parse import unquote

import msgspec
from msgspec import Raw, Struct

from linclass.submissions.notebook import Cell, has_too_many_parts

_IMAGE_TYPES = [f"image/{kind}" for kind in ("png", "jpeg", "gif", "webp", "bmp", "svg+xml")]
_SIGNATURE = re.compile(
    rb"(?P<png>\x89PNG)|(?P<jpg>\xff\xd8\xff)|(?P<gif>GIF8)|(?P<webp>RIFF....WEBP)|(?P<bmp>BM)",
    re.S,
)
_EMBEDDED = re.compile(
    r"data:image/[\w+.;=-]{1,60};base64, ?(?P<base64>[\w+/=\r\n]+)"
    r"|(?P<svg><svg\s.*?(?:</svg>|\Z))",
    re.S,
)
_LINKED = re.compile(r"""!\[[^\[\]]*\]\(<?([^()<>"]+)|<img\s[^<>]*?src=["']?([^"'<>]+)""")
_IMAGE_FILE = re.compile(r"\.(png|jpe?g|gif|webp|bmp|svg)$", re.I)
# A browser runs and loads nothing for an SVG that is used as an image. Inside this frame it
# always is one, even when staff open the stored file.
_SVG_FRAME = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 960 640">'
    b'<image width="960" height="640" href="data:image/svg+xml;base64,%s"/></svg>'
)
_MARKUP = re.compile(r"<(script|style)\b.*?(?:</\1>|\Z)|<[^<>]*>", re.S)
# Jupyter echoes the value of a plot's last drawing call, such as Text(0.5, 1.0, 'Title').
_DRAWING_VALUE = re.compile(r"<[A-Za-z]|Text\(|\A\(")

_Bundle = dict[str, Raw]  # one thing in several media types


class _Output(Struct):
    output_type: str = ""
    name: str = ""
    text: Raw = Raw(b'""')
    data: _Bundle = {}


@dataclass
class Display:
    files: dict[str, bytes]  # those handed in with the notebook, by path
    linked: set[str] = field(default_factory=set)  # those of them that it shows
    images: list[tuple[bytes, str]] = field(default_factory=list)  # each with its file suffix
    printed: list[str] = field(default_factory=list)
    is_incomplete: bool = False

    def add_cell(self, cell: Cell) -> None:
        try:
            if has_too_many_parts(cell.outputs) or has_too_many_parts(cell.attachments):
                raise ValueError
            attached = msgspec.json.decode(cell.attachments, type=dict[str, _Bundle] | None)
            for bundle in (attached or {}).values():
                self._add_bundle(bundle)
            has_plot = cell.may_show_images
            for output in msgspec.json.decode(cell.outputs, type=list[_Output] | None) or ():
                text = _text(output.text) if output.name != "stderr" else ""
                text = text or self._add_bundle(output.data)
                is_echo = output.output_type == "execute_result" and "text/html" not in output.data
                is_noise = is_echo and has_plot and _DRAWING_VALUE.search(text)
                # Python shows a blank that was not filled in as Ellipsis.
                if text.strip() not in ("", "Ellipsis") and not is_noise:
                    self.printed.append(text.rstrip())
        except (msgspec.DecodeError, ValueError, RecursionError):
            self.is_incomplete = True

    def take_images(self, text: str) -> str:
        """The text, without the images that are spelled out in it. Links to files stay."""
        text = _EMBEDDED.sub(self._take_image, text)
        for link in _LINKED.findall(text) if self.files else ():
            # The link may be a path on the student's own computer.
            parts = unquote("".join(link)).strip().replace("\\", "/").lower().split("/")
            for tail in (parts[-2:], parts[-1:]):
                if found := [p for p in self.files if p.lower().split("/")[-len(tail) :] == tail]:
                    self.add_file(min(found, key=len))
                    break
        return text

    def add_file(self, path: str) -> None:
        if path not in self.linked and _IMAGE_FILE.search(path):
            self.linked.add(path)
            self._add_image(base64.b64encode(self.files[path]).decode())

    def _take_image(self, found: re.Match[str]) -> str:
        if found["svg"] and not found["svg"].endswith("</svg>"):
            return found[0]
        self._add_image(found["svg"] or found["base64"])
        return ""

    def _add_bundle(self, bundle: _Bundle) -> str:
        """Gives its text, if it is no image."""
        if kind := next((kind for kind in _IMAGE_TYPES if kind in bundle), None):
            self._add_image(_text(bundle[kind]))
            return ""
        plain, markdown, latex, page = (
            _text(bundle.get(f"text/{kind}")) for kind in ("plain", "markdown", "latex", "html")
        )
        page, markdown = self.take_images(page), self.take_images(markdown)
        words = html.unescape(_MARKUP.sub(" ", page)).strip()
        # Such as an interactive plot, which only its own script can draw.
        needs_jupyter = any(kind.startswith(("application/", "image/")) for kind in bundle)
        is_table = "<table" in page
        self.is_incomplete |= not is_table and (needs_jupyter or "<script" in page)
        # The plain form of HTML is only its object's name, but that of a table is the table.
        return markdown or latex or (words if page and plain[:1] in ("", "<") else plain)

    def _add_image(self, text: str) -> None:
        data = text.encode(errors="replace")
        if b"<svg" not in data:
            with contextlib.suppress(ValueError):
                data = base64.b64decode(data + b"==")
        if found := _SIGNATURE.match(data):
            self.images.append((data, f".{found.lastgroup}"))
        elif b"<svg" in data:
            for prefix, space in ((b"", b"2000/svg"), (b":xlink", b"1999/xlink")):
                if b"xmlns%s=" % prefix not in data:  # within HTML, it needs none
                    named = b'<svg xmlns%s="http://www.w3.org/%s"' % (prefix, space)
                    data = data.replace(b"<svg", named, 1)
            self.images.append((_SVG_FRAME % base64.b64encode(data.strip()), ".svg"))
        else:
            self.is_incomplete = True


def _text(raw: Raw | None) -> str:
    return "".join(msgspec.json.decode(raw, type=str | list[str])) if raw else ""
