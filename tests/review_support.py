"""A simulated class in a results folder, and the real `linclass review` on it."""

import csv
import json
import re
import subprocess
import sys
import time
import urllib.error
import urllib.request

from click.testing import CliRunner

from linclass.cli import main
from linclass.grades.folder import ResultsFolder
from linclass.grades.manual.merge import read_totals
from linclass.model.record import (
    Assignment,
    Attempt,
    CaseResult,
    Entry,
    ManualAnswer,
    ManualQuestion,
    Question,
    QuestionResult,
    Record,
    Results,
    RubricItem,
    Student,
)

PATIENCE_SECONDS = 120  # only a failure waits this long
ITEMS = RubricItem("Names the overlap.", 2), RubricItem("Uses $w$.", 1), RubricItem("Too long.", -1)
W01 = ManualQuestion("w01", 3, "Explain", r"Why is $\Sigma$ needed?", "", "It overlaps.", ITEMS)


def entry(student, answer, q02=2, name=""):
    """It has 2 points for q01."""
    results = [
        QuestionResult(q, score, 2, [CaseResult("t", True, 2, "passed" if score else "wrong")])
        for q, score in (("q01", 2), ("q02", q02))
    ]
    answer = ManualAnswer(answer) if isinstance(answer, str) else answer
    record = Record("graded", "", results, [], {"w01": answer}, 2 + q02, 4)
    return Entry(Attempt(f"{student}.ipynb", (Student(student, name),)), record)


def numbered(count):
    return [entry(f"s{n:02}", f"Simulated answer number {n}.") for n in range(count)]


def store_class(path, entries, question=W01):
    """Stands in for a run of `grade`."""
    assignment = Assignment("simulated", (Question("q01", 2), Question("q02", 2)), (question,))
    with (folder := ResultsFolder(path)).locked():
        folder.save(Results(assignment, list(entries)))
    done = CliRunner().invoke(main, ["report", str(path)], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return path


def totals(path):
    """By student, as `export` reads them."""
    folder = ResultsFolder(path)
    return {t.entry.attempt.students[0].id: t for t in read_totals(folder, folder.load()).totals}


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["id"]: row for row in csv.DictReader(file)}


def type_in_sheet(path, rows):
    with (path / "manual_scores.csv").open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(next(iter(rows.values()))))
        writer.writeheader()
        writer.writerows(rows.values())


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)
    return result


class Server:
    def __init__(
        self, path, port=0, opens_browser=False, program=(sys.executable, "-m", "linclass")
    ):
        options = ["--name", "Ada"] + ([] if opens_browser else ["--no-browser"])
        options += [] if port is None else ["--port", str(port)]
        command = [*program, "review", str(path), *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        links = (re.search(r"http://\S+:(\d+)/\?key=(\w+)", line) for line in self.process.stdout)
        found = next(filter(None, links), None)
        assert found, "The server did not start."
        self.link, self.port, self.secret = found[0], int(found[1]), found[2]

    def ask(self, path, body=None, secret=None, port=None, **headers):
        """The status, the text and the headers of the reply."""
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if secret != "":
            headers["Authorization"] = f"Bearer {secret or self.secret}"
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(
            f"http://127.0.0.1:{port or self.port}{path}", data, headers
        )
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            reply = opener.open(request, timeout=PATIENCE_SECONDS)
        except urllib.error.HTTPError as refusal:
            reply = refusal
        with reply:
            return reply.status, reply.read().decode(), reply.headers

    def invite(self, name):
        """Their link."""
        return re.search(r"http://\S+key=\w+", self.ask("/api/team/invite", {"name": name})[1])[0]

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE_SECONDS)
        self.process.stdout.close()
