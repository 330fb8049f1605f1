"""The pages in real Chromium."""

import shutil

import pytest

from linclass.model.record import Entry, Incident, ManualAnswer, Obstacle, Record
from linclass.reports.changes import record_changes

playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")

MARKUP = "=1+1\"'></title></style></pre><img src=x class=injected><script>ran=1</script>{{7*7}}"
HOSTILE = f"{MARKUP}`{MARKUP}`{'W' * 200}"


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not installed")
    with playwright.sync_playwright() as running:
        yield running.chromium.launch(executable_path=program)


@pytest.fixture
def phone(browser):
    page = browser.new_page(viewport={"width": 320, "height": 640})
    yield page
    page.close()


@pytest.fixture
def hostile(desk):
    """Markup in every place that a student or the staff can write."""
    entry = desk.entry(HOSTILE, (0, 1, 2), HOSTILE, message=HOSTILE, mistake="a-slip", late=True)
    entry.record.incidents = [Incident(1, kind, HOSTILE, HOSTILE) for kind in ("error", "crashed")]
    entry.record.manual = {"w01": ManualAnswer(HOSTILE, HOSTILE)}
    unread = Entry(desk.entry(f"{HOSTILE}2").attempt, Record("needs_review", HOSTILE))
    held_back = desk.entry(f"{HOSTILE}4")
    held_back.record.status, held_back.record.obstacles = (
        "needs_review",
        [Obstacle(HOSTILE, HOSTILE)],
    )
    earlier = desk.entry(HOSTILE, name=HOSTILE)
    desk.store(earlier)
    previous = desk.folder.load()
    earlier.attempt.counted = False
    desk.store(entry, unread, held_back, earlier)
    record_changes(desk.folder, previous, desk.folder.load())
    desk.type(f"'{HOSTILE}", w01="1", w01_comment=HOSTILE, adjustment="-1", reason=HOSTILE)
    desk.write([*desk.rows(), {"id": f"{MARKUP}3", "w01": "1"}])
    desk.report()
    return desk


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_markup_stays_text_on_every_page(hostile, phone):
    pages = sorted(hostile.path.rglob("*.html"))
    assert len(pages) == 5
    for path in pages:
        phone.goto(path.as_uri())
        assert MARKUP in phone.inner_text("main")
        assert phone.locator(".injected, script").count() == 0
        assert fits_the_screen(phone), path.name


def test_no_cell_of_any_sheet_is_a_formula(hostile):
    for name in ("totals.csv", "manual_scores.csv", "score_changes.csv"):
        cells = [cell for row in hostile.rows(name) for cell in row.values()]
        assert f"'{HOSTILE}" in cells
        assert not [cell for cell in cells if cell.startswith("=")]


def test_pages_load_only_themselves_and_saved_plots(stored, phone):
    stored.report()
    requested = []
    phone.on("request", lambda request: requested.append(request.url))
    for path in sorted(stored.path.rglob("*.html")):
        requested.clear()
        phone.goto(path.as_uri())
        for image in phone.locator("img").all():
            image.scroll_into_view_if_needed()
            assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
        plots = (stored.path / "manual/images").iterdir() if path.name == "w02.html" else ()
        assert set(requested) == {item.as_uri() for item in (path, *plots)}
        assert fits_the_screen(phone), path.name
        for link in phone.locator("a:not([href^='#'])").all():
            assert (path.parent / link.get_attribute("href")).is_file()


def test_print_shows_who_made_each_mistake(stored, phone):
    stored.report()
    phone.goto((stored.path / "report.html").as_uri())
    is_shown = "document.querySelector('.who').checkVisibility()"
    assert not phone.evaluate(is_shown)
    phone.emulate_media(media="print", color_scheme="dark")
    assert phone.evaluate(is_shown)
    assert phone.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(255, 255, 255)"
