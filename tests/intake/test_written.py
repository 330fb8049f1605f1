"""Staff see all the written work that is in a notebook, and "blank" only when there is none."""

import base64
import io
import json
import shutil
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from playwright.sync_api import sync_playwright

from intake.written_support import (
    FIGURE,
    PNG,
    READ_IN_FULL,
    SVG,
    WORDS,
    Copy,
    code,
    image,
    printed,
    prose,
    shown,
)
from linclass.authoring.release.notebooks import notebook_bytes
from linclass.common.autograder import Manifest, ReleasedCell, unpack_autograder
from linclass.common.fingerprint import digest
from linclass.grades.manual.identity import answer_stamp
from linclass.model.record import Assignment, Attempt, Entry, ManualAnswer, ManualQuestion, Record
from linclass.submissions.notebook import read_notebook
from linclass.submissions.written.answers import MAX_CHARACTERS, MAX_IMAGES, Written
from support import linclass, save

# Made by the first release. Never regenerate these.
FORMAT_1 = Path(__file__).with_name("format_1")
OLD_NOTEBOOK = json.loads((FORMAT_1 / "toy.ipynb").read_bytes())
OLD_MANIFEST = msgspec.json.decode((FORMAT_1 / "linclass.json").read_bytes(), type=Manifest)

PASTED = {"source": "![a](attachment:a.png)", "attachments": {"a.png": {"image/png": PNG}}}
DATA_URI = f"data:image/png;base64,{PNG}"

TYPED = {
    "own heading": ("w01", lambda nb: nb.set("w01", source=f"**w01. My answer** {WORDS}")),
    "other heading": ("w01", lambda nb: nb.set("w01", source=f"**q03. shows it.** {WORDS}")),
    "below the prompt": ("w01", lambda nb: nb.type("w01", -1, after=f"\n\n{WORDS}")),
    "on the prompt's line": ("w01", lambda nb: nb.type("w01", -1, after=f" {WORDS}")),
    "above the prompt": ("w01", lambda nb: nb.type("w01", -1, before=f"{WORDS}\n")),
    "in a cell above the prompt": ("w01", lambda nb: nb.add("w01", -2, prose(WORDS))),
    "over part of the prompt": ("w01", lambda nb: nb.swap("w01", -1, "do badly", WORDS)),
    "over the prompt": ("w01", lambda nb: nb.set("w01", -1, source=WORDS)),
    "above a shared marker": ("w01", lambda nb: nb.type("w01", 1, before=f"{WORDS}\n")),
    "above the end marker": ("w02", lambda nb: nb.type("w02", 1, before=f"{WORDS}\n")),
    "below the end marker": ("w02", lambda nb: nb.swap("w02", 1, "-->", f"-->\n{WORDS}")),
    "ending the marker's cell": ("w02", lambda nb: nb.type("w02", 1, after=f"\n{WORDS}")),
    "in a new cell below": ("w02", lambda nb: nb.add("w02", 1, prose(WORDS))),
    "in new code below": ("w02", lambda nb: nb.add("w02", 1, code(f"# {WORDS}"))),
    "in given code below": ("w02", lambda nb: nb.type("w02", 2, after=f"\n# {WORDS}")),
    "continued below": ("w02", lambda nb: nb.plot(FIGURE).add("w02", 1, prose(WORDS))),
    "prompt deleted": ("w01", lambda nb: nb.delete("w01", -1).set("w01", source=WORDS)),
    "prompt deleted, cell added": (
        "w01",
        lambda nb: nb.add("w01", 0, prose(WORDS)).delete("w01", -1),
    ),
    "prompt and answer deleted": (
        "w01",
        lambda nb: nb.add("w01", 0, prose(WORDS)).delete("w01", -1).delete("w01", 0),
    ),
    "prompt made code": (
        "w01",
        lambda nb: nb.set("w01", -1, cell_type="code").set("w01", source=WORDS),
    ),
    "end marker deleted": ("w02", lambda nb: nb.add("w02", 0, prose(WORDS)).delete("w02", 1)),
    "cells merged": (
        "w02",
        lambda nb: (
            nb.type("w02", -1, after=f"\n\n{WORDS}\n\n{nb.cell('w02', 1)['source']}")
            .delete("w02", 0)
            .delete("w02", 1)
        ),
    ),
    "about markup": ("w01", lambda nb: nb.set("w01", source=f"An <svg > tag. {WORDS}")),
    "as code": ("w01", lambda nb: nb.set("w01", **code(f"# {WORDS}"))),
    "as raw": ("w01", lambda nb: nb.set("w01", cell_type="raw", source=WORDS)),
    "printed": ("w02", lambda nb: nb.plot(printed(WORDS), FIGURE)),
    "as a value": ("w02", lambda nb: nb.plot(shown({"text/plain": WORDS}, "execute_result"))),
    "as Markdown": (
        "w02",
        lambda nb: nb.plot(shown({"text/markdown": WORDS, "text/plain": "<Markdown>"})),
    ),
    "as HTML": (
        "w02",
        lambda nb: nb.plot(shown({"text/html": f"<b>{WORDS}</b>", "text/plain": "<HTML>"})),
    ),
    "at length": ("w01", lambda nb: nb.set("w01", source="Words. " * 20_000 + WORDS)),
}
DRAWN = {
    **{
        kind: (suffix, lambda nb, kind=kind: nb.plot(shown({f"image/{kind}": image(kind)})))
        for kind, suffix in {"jpeg": ".jpg", "gif": ".gif", "webp": ".webp", "bmp": ".bmp"}.items()
    },
    "svg": (".svg", lambda nb: nb.plot(shown({"image/svg+xml": [SVG], "text/plain": "<Figure>"}))),
    "two forms": (".png", lambda nb: nb.plot(shown({"image/svg+xml": SVG, "image/png": PNG}))),
    "svg in HTML": (".svg", lambda nb: nb.plot(shown({"text/html": "<p><svg ><g/></svg></p>"}))),
    "png in HTML": (".png", lambda nb: nb.plot(shown({"text/html": f'<img src="{DATA_URI}">'}))),
    "pasted": (".png", lambda nb: nb.set("w02", cell_type="markdown", **PASTED)),
    "pasted below": (".png", lambda nb: nb.add("w02", 1, prose(**PASTED))),
    "pasted into the prompt": (
        ".png",
        lambda nb: nb.type("w02", -1, after=f"\n{PASTED['source']}").set(
            "w02", -1, attachments=PASTED["attachments"]
        ),
    ),
    "pasted in Colab": (".png", lambda nb: nb.add("w02", 0, prose(f"![a]({DATA_URI})"))),
    "a large one": (".png", lambda nb: nb.add("w02", 0, prose(f"![]({DATA_URI}{'A' * 2**23})"))),
    "drawn below": (".png", lambda nb: nb.plot().add("w02", 1, code("draw()", FIGURE))),
    "over given code": (".png", lambda nb: nb.set("w02", 2, **code("draw()", FIGURE))),
}


def stored_name(data, suffix):
    return f"manual/images/{digest(data)}{suffix}"


def written_in(notebook, manifest, files=()):
    notebook = read_notebook(notebook_bytes(notebook))
    notebook.files = dict(files)
    return Written(manifest).read(notebook, stored_name)


def answers_in(notebook, manifest):
    return written_in(notebook, manifest)[0]


def words_of(answer):
    return "\n".join((answer.text, answer.code, answer.output, answer.nearby))


@pytest.fixture(scope="module")
def manifest(toy_zip, tmp_path_factory):
    return unpack_autograder(toy_zip, tmp_path_factory.mktemp("source")).manifest


@pytest.fixture(params=["new zip", "new zip, no ids", "first zip", "first zip, no ids"])
def read(request, toy, manifest):
    def run(edit):
        is_new = "new" in request.param
        copy = edit(Copy(toy.notebook if is_new else OLD_NOTEBOOK))
        notebook = copy.without_ids() if "no ids" in request.param else copy.notebook
        return answers_in(notebook, manifest if is_new else OLD_MANIFEST)

    return run


@pytest.mark.parametrize("style", TYPED)
def test_typed_work_is_found(style, read):
    question, edit = TYPED[style]
    assert WORDS in words_of(read(edit)[question])


@pytest.mark.parametrize("style", DRAWN)
def test_images_are_found(style, read):
    suffix, edit = DRAWN[style]
    answer = read(edit)["w02"]
    assert [Path(name).suffix for name in answer.images] == [suffix]
    assert (len(answer.text) < 100, answer.output, answer.omitted) == (True, "", "")


@pytest.mark.parametrize("style", ["below the prompt", "on the prompt's line", "own heading"])
def test_the_prompt_is_no_part_of_the_answer(style, toy, manifest):
    answer = answers_in(TYPED[style][1](Copy(toy.notebook)).notebook, manifest)["w01"]
    assert answer == ManualAnswer(answer.text)
    assert answer.text.removeprefix("**w01. My answer** ") == WORDS


def test_an_untouched_notebook_is_blank(toy, manifest):
    assert answers_in(toy.notebook, manifest) == {
        "w01": ManualAnswer(),
        "w02": ManualAnswer(code=Copy(toy.notebook).cell("w02")["source"], untouched=True),
    }


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda nb: nb.set("w02", source="x" * (MAX_CHARACTERS + 1)), "text past"),
        (lambda nb: nb.plot(*[FIGURE] * (MAX_IMAGES + 1)), "images past"),
        (lambda nb: nb.plot(shown({"application/vnd.plotly.v1+json": {}})), "interactive"),
        (lambda nb: nb.plot(shown({"image/png": "AAAA"})), "damaged"),
        (lambda nb: nb.plot("no output"), "damaged"),
    ],
)
def test_nothing_is_left_out_in_silence(edit, cause, toy, manifest):
    assert cause in answers_in(edit(Copy(toy.notebook)).notebook, manifest)["w02"].omitted


@pytest.mark.parametrize("has_ids", [True, False])
@pytest.mark.parametrize("how", ["typed", "markdown", "code", "pasted", "plotted"])
def test_what_is_added_anywhere_is_shown_somewhere(how, has_ids, toy, manifest):
    assert written_in(toy.notebook, manifest)[1] is None
    added = {
        "markdown": prose(WORDS),
        "code": code(f"# {WORDS}"),
        "pasted": prose(**PASTED),
        "plotted": code("draw()", FIGURE),
    }
    for position in range(len(toy.notebook["cells"])):
        copy = Copy(toy.notebook)
        if how == "typed":
            copy.cells[position]["source"] += f"\n# {WORDS}"
        else:
            copy.cells.insert(position + 1, {**added[how], "id": "0a1b2c3d"})
        answers, other = written_in(copy.notebook if has_ids else copy.without_ids(), manifest)
        found = filter(None, [*answers.values(), other])
        assert any(one.images if how[0] == "p" else WORDS in words_of(one) for one in found), (
            position
        )


@pytest.mark.parametrize(
    "link", ["![x](my%20pic.png)", '![](./My pic.png "x")', r'<img src="C:\Users\ann\my pic.png">']
)
def test_files_that_were_handed_in_are_shown_or_named(link, toy, manifest):
    linked, loose = (base64.b64decode(image(color=color)) for color in ("red", "blue"))
    files = {"my pic.png": linked, "loose.png": loose, "essay.docx": b"PK", "mine.py": b""}
    answers, other = written_in(
        Copy(toy.notebook).set("w01", source=link).notebook, manifest, files
    )
    assert answers["w01"].images == (stored_name(linked, ".png"),)
    assert other.images == (stored_name(loose, ".png"),)
    assert other.omitted == "The submission also holds essay.docx."


def reworded(manifest):
    """As when the course's text is revised after the notebook was handed out."""
    cells = [ReleasedCell("cell-999", "markdown", "A new first cell.")]
    for cell in manifest.released_cells:
        is_text = cell.kind == "markdown" and "answer" not in cell.id
        source = cell.source.replace("staff", "course staff").replace("Run the", "Start the")
        cells.append(ReleasedCell(cell.id, cell.kind, source if is_text else cell.source))
    return msgspec.structs.replace(manifest, released_cells=tuple(cells))


@pytest.mark.parametrize("style", READ_IN_FULL)
def test_an_upgrade_flags_no_score_for_an_answer_that_was_read_in_full(style, manifest):
    def stamps(manual):
        entry = Entry(Attempt("a", ()), Record("graded", manual=manual))
        return [answer_stamp(entry, name) for name in ("w01", "w02")]

    stored = json.loads((FORMAT_1 / "answers.json").read_bytes())[style]
    notebook = READ_IN_FULL[style](Copy(OLD_NOTEBOOK)).notebook
    for known in (OLD_MANIFEST, manifest, reworded(manifest)):
        assert stamps(answers_in(notebook, known)) == stamps(
            msgspec.convert(stored, dict[str, ManualAnswer])
        )


def test_a_reworded_cell_is_no_answer_in_a_notebook_without_ids(toy, manifest):
    copy = Copy(toy.notebook).add("w02", 1, prose("An older wording."))
    answer = answers_in(copy.without_ids(), manifest)["w02"]
    assert (answer.untouched, answer.nearby) == (True, "An older wording.")


def test_any_names_equal_prompts_and_several_answer_cells():
    prompt = "<!-- BEGIN QUESTION -->\n\nExplain your answer in full."
    cells = {
        "cell-000": prompt,
        "q1a-answer": "_Type your answer here, replacing this text._",
        "cell-002": f"<!-- END QUESTION -->\n\n{prompt}",
        "cell-003": "First, the cause.",
        "essay-answer": "Cause: ...",
        "cell-005": "Then, the cure.",
        "essay-answer-2": "Cure: ...",
        "cell-007": "<!-- END QUESTION -->\n\n",
    }
    questions = tuple(ManualQuestion(name, 1, "", prompt[25:], "", "") for name in ("q1a", "essay"))
    released = tuple(ReleasedCell(name, "markdown", source) for name, source in cells.items())
    manifest = Manifest(Assignment("lab", (), questions), 0, "", (), (), released_cells=released)
    blank = {"cells": [prose(source, id=name) for name, source in cells.items()]}
    assert answers_in(blank, manifest)["essay"].untouched
    copy = Copy(blank).set("q1a", source="A").set("essay", source="B").set("essay", 2, source="C")
    for notebook in (copy.notebook, copy.without_ids()):
        answers = answers_in(notebook, manifest)
        assert answers == {"q1a": ManualAnswer("A"), "essay": ManualAnswer("B\n\nC")}


@settings(max_examples=150)
@given(
    place=st.sampled_from([("w01", -1), ("w01", 0), ("w02", -1), ("w02", 0), ("w02", 1)]),
    how=st.sampled_from(["before", "after", "markdown", "raw", "code"]),
    gone=st.sampled_from([None, ("w01", -1), ("w01", 0), ("w02", -1), ("w02", 0), ("w02", 1)]),
)
def test_words_near_a_question_survive_the_loss_of_any_other_cell(place, how, gone, toy, manifest):
    copy = Copy(toy.notebook)
    if how in ("before", "after"):
        copy.type(*place, **{how: f"\n{WORDS}\n"})
    else:
        copy.add(*place, prose(WORDS, how))
    if gone not in (None, place):
        copy.delete(*gone)
    assert any(WORDS in words_of(answer) for answer in answers_in(copy.notebook, manifest).values())


def test_the_page_in_chromium_shows_the_work_and_keeps_svg_inert(toy, toy_zip, tmp_path):
    beacon = tmp_path / "beacon.png"
    beacon.write_bytes(base64.b64decode(PNG))
    hostile = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="console.log(\'ran\')">'
        f'<script>console.log("ran")</script><image href="{beacon.as_uri()}" width="1" height="1"/>'
        '<a href="javascript:console.log(\'ran\')"><rect width="9" height="9" fill="#00f"/></a>'
        "</svg>"
    )
    edits = {
        "blank": lambda nb: nb,
        "overwritten": lambda nb: nb.set("w02", 1, source=WORDS),
        "printed": TYPED["printed"][1],
        "far away": lambda nb: nb.add("w01", -6, prose(WORDS)),
        "svg": lambda nb: nb.plot(shown({"image/svg+xml": hostile})),
        "webp": DRAWN["webp"][1],
        "svg-in-html": DRAWN["svg in HTML"][1],
    }
    for name, edit in edits.items():  # from before the course's text was revised
        save(edit(Copy(OLD_NOTEBOOK)).notebook, tmp_path / f"in/{name}.ipynb")
    done = linclass("grade", toy_zip, tmp_path / "in", "-o", tmp_path / "out", "--jobs", 1)
    assert done.returncode == 0, done.stderr

    with sync_playwright() as running:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        page, events = running.chromium.launch(executable_path=program).new_page(), []
        page.on("console", lambda message: events.append(message.text))
        page.on("request", lambda request: "beacon" in request.url and events.append("loaded"))
        page.goto((tmp_path / "out/manual/w02.html").as_uri())
        answers = {one.locator("h3").inner_text(): one for one in page.locator(".answer").all()}
        texts = {name: answer.inner_text() for name, answer in answers.items()}
        assert [name for name in texts if "blank." in texts[name]] == ["blank"]
        assert all(WORDS in texts[name] for name in ("printed", "overwritten", "far away"))
        assert [name for name in texts if "perhaps" in texts[name]] == ["overwritten"]
        assert page.locator("img").count() == 4
        for plot in page.locator("img").all():
            plot.scroll_into_view_if_needed()
            plot.evaluate("image => image.decode()")
        answers["svg"].locator("img").click()
        page.wait_for_url("**/*.svg")
        page.mouse.click(640, 360)
        with Image.open(io.BytesIO(page.screenshot())) as screen:
            assert screen.convert("RGB").getpixel((640, 360)) == (0, 0, 255)
        assert events == []

        # The control: as the student wrote it, the same file does run and load.
        (tmp_path / "bare.svg").write_text(hostile)
        page.goto((tmp_path / "bare.svg").as_uri())
        page.screenshot()
        assert {"ran", "loaded"} <= set(events)


def test_an_autograded_answer_in_a_new_cell_is_no_written_one(toy, manifest):
    notebook = Copy(toy.solved()).plot().add("w02", 1, code("mean_memory = 3"))
    answer = answers_in(notebook.notebook, manifest)["w02"]
    assert "mean_memory = 3" in answer.nearby and "mean_memory = 3" not in answer.code
