"""A Jupyter server, and a student at its page in Chromium."""

import contextlib
import json
import re
import secrets
import subprocess
import time
from urllib.parse import quote

from playwright.sync_api import expect

from student_support import plain_environ

PATIENCE = 240_000  # milliseconds, for a loaded machine
# Nothing here changes how a notebook is run or saved.
QUIET = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}


@contextlib.contextmanager
def jupyter_server(python, root, home):
    """Yields a function from a page's path to its address."""
    for name, values in QUIET.items():
        path = home / f"config/lab/user-settings/@jupyterlab/{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    folders = {
        f"JUPYTER_{kind.upper()}_DIR": str(home / kind) for kind in ("config", "data", "runtime")
    }
    token = secrets.token_hex(16)
    command = [python, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"]
    command += ["--LabApp.extension_manager=readonly", "--LabApp.news_url=None"]
    environ = plain_environ(**folders, JUPYTER_TOKEN=token, IPYTHONDIR=str(home / "ipython"))
    with (home / "server.log").open("w") as log:
        server = subprocess.Popen(command, cwd=root, env=environ, stdout=log, stderr=log)
    try:
        while not (
            started := re.search(r"http://127.0.0.1:\d+", (home / "server.log").read_text())
        ):
            assert server.poll() is None, (home / "server.log").read_text()
            time.sleep(0.2)
        yield lambda path: f"{started[0]}/{quote(path)}?token={token}"
    finally:
        server.terminate()
        server.wait()


class Student:
    """Uses only the keyboard and the menus. A cell is named by its id, or by its text."""

    def __init__(self, page, address, notebook):
        self.page, self._cells = page, list(notebook["cells"])
        page.set_default_timeout(PATIENCE)
        page.goto(address)
        self.cell("grader.export()").wait_for(state="attached")
        self._wait_for_kernel()

    def _wait_for_kernel(self):
        idle = '.jp-Notebook-ExecutionIndicator[data-status="idle"], .jp-NotebookKernelStatus-fade'
        self.page.locator(idle).first.wait_for(state="attached")

    def _place(self, name):
        keys = [(cell["id"], "".join(cell["source"])) for cell in self._cells]
        return next(
            n for n, (label, text) in enumerate(keys) if name == label or text.startswith(name)
        )

    def cell(self, name):
        return self.page.locator(f'.jp-Cell[data-windowed-list-index="{self._place(name)}"]')

    def output(self, name):
        return self.cell(name).locator(".jp-OutputArea")

    def select(self, name):
        self.cell(name).locator(".jp-InputPrompt").first.click(position={"x": 40, "y": 5})

    def type(self, name, text):
        self.select(name)
        self.page.keyboard.press("Enter")
        expect(self.cell(name).locator(".cm-focused")).to_be_visible(timeout=PATIENCE)
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def run(self, name):
        """Returns what the cell shows once it has finished."""
        prompt = self.cell(name).locator(".jp-InputPrompt")
        self.select(name)
        before = prompt.inner_text()
        self.page.keyboard.press("ControlOrMeta+Enter")
        expect(prompt).not_to_have_text(before, timeout=PATIENCE)
        return self.finished(name)

    def finished(self, name):
        prompt = self.cell(name).locator(".jp-InputPrompt")
        expect(prompt).to_have_text(re.compile(r"\d"), timeout=PATIENCE)
        self.cell(name).scroll_into_view_if_needed()
        parts = self.output(name).locator(".jp-OutputArea-output").all_text_contents()
        return "".join(parts).strip()

    def check(self, question):
        return self.run(f'grader.check("{question}")')

    def export(self):
        return self.run("grader.export()")

    def row(self, question):
        rows = self.output("grader.export()").locator("tr")
        texts = rows.filter(has_text=re.compile(f"^{question}")).locator("td").all_text_contents()
        return ". ".join(filter(None, texts[1:]))

    def delete(self, name):
        self.select(name)
        self.page.keyboard.type("dd")
        del self._cells[self._place(name)]

    def choose(self, menu, item):
        self.page.locator(".lm-MenuBar-item").get_by_text(menu, exact=True).click()
        self.page.locator(".lm-Menu-itemLabel").get_by_text(item, exact=True).click()

    def restart(self, item="Restart Kernel…"):
        self.choose("Kernel", item)
        with self.page.expect_response(re.compile("/restart")):
            self.page.locator(".jp-Dialog .jp-mod-accept").click()
        self._wait_for_kernel()

    def download(self):
        with self.page.expect_download() as started:
            self.output("grader.export()").locator("a").click()
        return started.value
