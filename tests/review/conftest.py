import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from review_support import PATIENCE_SECONDS, Server

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


class Grader:
    """A person at a browser of their own."""

    def __init__(self, browser, link):
        self.context = browser.new_context(viewport={"width": 1400, "height": 900})
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.page, self.errors, self.requests = self.context.new_page(), [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_refusal)
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(link)
        self.wait()
        self.dialog = self.page.locator("dialog[open]")

    def _note_refusal(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def wait(self):
        """Until the app has done all that it was asked to."""
        self.page.locator("main:not([data-busy]) h1").first.wait_for()

    def type(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def press(self, *keys):
        self.type(*keys)
        self.wait()

    def go(self, address):
        self.page.evaluate(
            """address => new Promise(done => {
                addEventListener("hashchange", () => done(), {once: true});
                location.hash = address;
            })""",
            f"#/{address}",
        )
        self.wait()

    def sees(self, text, within="main"):
        expect(self.page.locator(within).first).to_contain_text(text)

    @property
    def owner(self):
        return self.page.get_attribute("#answer", "data-owner")

    @property
    def answer(self):
        return self.page.inner_text("#answer .written")


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as running:
        yield running.chromium.launch(executable_path=program)


@pytest.fixture
def sit_down(browser):
    graders = []

    def sit_down(link):
        graders.append(Grader(browser, link))
        return graders[-1]

    yield sit_down
    for grader in graders:
        grader.context.close()
    assert not [error for grader in graders for error in grader.errors]


@pytest.fixture
def serve():
    servers = []

    def serve(path, **options):
        servers.append(Server(path, **options))
        return servers[-1]

    yield serve
    for server in servers:
        server.stop()


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "results"
