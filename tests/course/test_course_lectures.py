"""Our own lectures. Each computes the figures that it states, and asserts its worked examples."""

import re
import shutil

import pytest
from playwright.sync_api import sync_playwright

from linclass.authoring.course import own_course
from linclass.authoring.lecture.source import has_tag, read_lecture
from linclass.authoring.release.assemble import build_release
from linclass.commands.lectures import lecture_files, write_lecture

COURSE = own_course()
HOMEWORKS = [name for name in COURSE.names if name.startswith("hw")]


@pytest.mark.parametrize("name", HOMEWORKS)
def test_it_has_one_slider_and_an_answer_to_each_of_its_questions(name):
    cells = read_lecture(COURSE, COURSE.solutions / name / "lecture.md").cells
    questions = sum(cell.source.startswith("## Question") for cell in cells)
    assert questions in (3, 4) and questions == sum(has_tag(cell, "answer") for cell in cells)
    assert sum("\nslider(" in cell.source for cell in cells) == 1
    assert "Kristen Gorman" in cells[0].source


@pytest.mark.thorough
@pytest.mark.parametrize("name", HOMEWORKS)
def test_it_builds_and_every_slide_shows_all_its_text(name, tmp_path):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not installed")
    release = build_release(COURSE, name, seed=0)
    write_lecture(lecture_files(COURSE, release, release.solved(), tmp_path), tmp_path)
    with sync_playwright() as running:
        page = running.chromium.launch(executable_path=program).new_page(offline=True)
        page.goto((tmp_path / "lecture/staff/slides.html").as_uri())
        assert page.locator(".plots img").count() >= 7
        # A formula that cannot be converted shows as code, and a stray value as an output.
        assert page.locator("code, .text > pre").count() == 0
        # A longer decimal could equal a homework's value on some term's seed, and stop its build.
        text = re.sub(r"<[^>]*>|doi:\S+", " ", page.inner_html("body"))
        assert not [
            n for n in re.findall(r"\d+\.\d+", text) if len(n.replace(".", "").lstrip("0")) > 3
        ]
        for number in range(1, page.locator("section").count() + 1):
            page.keyboard.press("a")
            page.wait_for_function(
                "text => text.scrollHeight <= text.clientHeight + 1"
                " && parseFloat(getComputedStyle(text).fontSize) >= 20",
                arg=page.query_selector(".current .text"),
            )
            assert "{{" not in page.inner_text(".current"), number
            page.keyboard.press("ArrowRight")
