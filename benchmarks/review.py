"""How soon `linclass review` shows the next answer, with 1,500 students and eight graders.

The class is the demo's simulated one, repeated with answers that all differ. Each grader is a
window of real Chromium on this machine, and gives a score every second or two.
"""

import contextlib
import copy
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import click
from measure import ENVIRONMENT, run
from playwright.sync_api import Page, sync_playwright

from linclass.grades.decisions.kinds import SCORE, Edit, Key, Score
from linclass.grades.decisions.store import DecisionStore
from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.totals import totals_from
from linclass.model.record import Attempt, Entry, Results, Student

STUDENTS, GRADERS, ANSWERS_EACH = 1500, 8, 30
TARGET_MILLISECONDS = 100

_LINCLASS = [sys.executable, "-m", "linclass"]
# From Enter to the end of the frame that paints the next answer, with its plots decoded.
_GRADE = """pauses => { window.times = (async () => {
    const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
    const card = document.querySelector("#answer"), times = [];
    const press = (key) => card.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
    for (const pause of pauses) {
        await sleep(pause);
        press("f");
        await sleep(150);
        const before = card.dataset.owner, start = performance.now();
        await new Promise((done) => {
            const watcher = new MutationObserver(() => (watcher.disconnect(), done()));
            watcher.observe(card, {attributeFilter: ["data-owner"]});
            press("Enter");
        });
        if (card.dataset.owner === before) throw new Error("The same answer came again.");
        await Promise.all([...card.querySelectorAll("img")].map((image) => image.decode()));
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        times.push(performance.now() - start);
    }
    return times;
})(); }"""


def large_class(demo: Path, path: Path) -> str:
    """All is scored but the last manual question, whose name this returns."""
    small, folder = ResultsFolder(demo).load(), ResultsFolder(path)
    assert small
    shutil.copytree(demo / "manual/images", path / "manual/images")
    entries = []
    for number, entry in zip(range(STUDENTS), cycle(small.entries)):
        record, name = copy.deepcopy(entry.record), f"simulated_{number:04}"
        for answer in record.manual.values():
            answer.text, answer.untouched = f"{answer.text}\n\nThis is answer {number}.", False
        entries.append(Entry(Attempt(f"{name}.ipynb", (Student(name),)), record))
    folder.save(results := Results(small.assignment, entries))
    *scored, last = (question.name for question in small.assignment.manual_questions)
    with DecisionStore(path) as store:
        edits = [
            Edit(Key(total.owner, name, SCORE), Score(1.0), total.stamp(name))
            for total in totals_from(results, store.now())
            for name in scored
        ]
        store.write(edits, "Simulated grader", seen=0)
    run([*_LINCLASS, "report", path])
    return last


@contextlib.contextmanager
def serving(path: Path) -> Iterator[str]:
    command = [*_LINCLASS, "review", str(path), "--no-browser", "--port", "0"]
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(line for line in server.stdout or () if "?key=" in line).split()[-1]
        finally:
            server.terminate()


def invite(instructor: Page, link: str, name: str) -> str:
    address, secret = link.split("?key=")
    headers = {"Authorization": f"Bearer {secret}"}
    reply = instructor.request.post(
        f"{address}api/team/invite", data={"name": name}, headers=headers
    )
    return re.findall(r"http://\S+key=\w+", reply.text())[0]


def next_answer_times(root: Path, demo: Path | None = None) -> list[float]:
    """In milliseconds. `demo` is a results folder of `linclass demo`, if there is one already."""
    if not demo:
        run([*_LINCLASS, "demo", "-o", root / "demo"])
    path = root / "review"
    question, chance = large_class(demo or root / "demo/results", path), random.Random(0)
    with serving(path) as link, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        pages = [browser.new_page() for _ in range(GRADERS)]
        for number, page in enumerate(pages):
            page.goto(f"{invite(page, link, f'Grader {number}')}#/grade?question={question}")
            page.wait_for_selector("#answer[data-owner]", timeout=120_000)
        for page in pages:
            page.evaluate(_GRADE, [chance.uniform(1000, 2000) for _ in range(ANSWERS_EACH)])
        times = [time for page in pages for time in page.evaluate("window.times")]
    results = ResultsFolder(path).load()
    assert results
    with DecisionStore(path) as store:
        totals = totals_from(results, store.now())
    saved = sum(total.current(question) is not None for total in totals)
    if saved != len(times):
        raise SystemExit(f"{len(times)} answers were graded, but {saved} have a score.")
    return times


def summary(times: list[float]) -> str:
    median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    within = sum(time <= TARGET_MILLISECONDS for time in times)
    return (
        f"next answer, {STUDENTS} students and {GRADERS} graders: median {median:.0f} ms, "
        f"95th percentile {high:.0f} ms, longest {max(times):.0f} ms; "
        f"{within} of {len(times)} within {TARGET_MILLISECONDS} ms"
    )


@click.command()
@click.argument("demo", type=click.Path(exists=True, path_type=Path), required=False)
def main(demo: Path | None) -> None:
    """DEMO is a results folder of `linclass demo`, to save making one."""
    with tempfile.TemporaryDirectory() as root:
        print(summary(next_answer_times(Path(root), demo)))


if __name__ == "__main__":
    main()
