"""Grading in real Chromium, against the real command."""

import base64
import re
import shutil
import threading

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from linclass.authoring.release.notebooks import with_answers
from linclass.model.record import Entry, Record, RubricItem
from review_support import (
    ITEMS,
    W01,
    entry,
    eventually,
    numbered,
    store_class,
    table,
    totals,
    type_in_sheet,
)
from support import REPOSITORY, linclass, save

pytestmark = pytest.mark.thorough


def scores(folder, question="w01"):
    return {student: total.current(question) for student, total in totals(folder).items()}


def student_of(grader):
    return f"s{int(re.search(r'[0-9]+', grader.answer)[0]):02}"


def hand_in(toy, path, **answers):
    right = {question.name: question.answer for question in toy.master.autograded}
    return save(with_answers(toy.notebook, right | answers), path)


def grade(*arguments):
    done = linclass("grade", *arguments, "--jobs", 1)
    assert done.returncode == 0, done.stderr


def test_thirty_students_by_keyboard_alone(folder, serve, sit_down):
    server = serve(store_class(folder, numbered(30)))
    ada = sit_down(server.link)
    assert ada.page.url == f"http://127.0.0.1:{server.port}/"
    ada.type("1")
    ada.sees("0 of 30 graded")
    ada.wait()
    assert ada.page.locator(".reference math").count() == 1
    ways = [("f",), ("1",), ("2",), ("0",), ("1", "2", "3"), ("p", "1", ",", "5", "Enter")]
    expected = {}
    for turn in range(30):
        student = student_of(ada)
        assert student not in expected and student not in ada.page.content()
        expected[student] = [3, 2, 1, 0, 2, 1.5][turn % 6]
        ada.press(*ways[turn % 6], "Enter")
    ada.sees("Every answer is graded")
    assert scores(folder) == expected
    written = {student: f"{4.0 + score}" for student, score in expected.items()}
    eventually(lambda: written == {s: r["total"] for s, r in table(folder / "totals.csv").items()})
    first = table(folder / "totals.csv")[next(iter(expected))]
    eventually(lambda: "Names the overlap." in (folder / first["feedback"]).read_text("utf-8"))


def test_keys_typed_ahead_each_meet_their_own_answer(folder, serve, sit_down):
    ada = sit_down(serve(store_class(folder, numbered(3))).link)
    ada.go("grade?question=w01")
    held = []
    ada.page.route("**/api/grading/*", lambda route: held.append(route))
    for points, comment in ("1", "a"), ("1", "b"), ("2", "c"):
        ada.type("p", points, "Enter", "c", comment, "Enter", "Enter")
    while not held:
        ada.page.wait_for_timeout(50)
    held[0].continue_()
    ada.page.unroute("**/api/grading/*")
    ada.sees("Every answer is graded")
    given = sorted((one.comment("w01"), one.current("w01")) for one in totals(folder).values())
    assert given == [("a", 1), ("b", 1), ("c", 2)]


@pytest.mark.parametrize(
    ("points", "ways"),
    [
        ([-1, -0.5, 0], {"1": 2, "12": 1.5, "3": 3, "f": 3, "f2": 2.5, "10": 0, "11": None}),
        ([1, -0.5], {"f": 3, "f2": 2.5, "f1": 1, "21": 0.5, "2": 0}),
        ([1, 2, 3, -1], {"f4": 2, "f3": None}),
    ],
    ids=["deductions", "items short of the points", "levels"],
)
def test_each_style_of_rubric_gives_the_score_meant(folder, serve, sit_down, points, ways):
    question = replace(W01, items=tuple(RubricItem(f"Item {n}.", n) for n in points))
    ada = sit_down(serve(store_class(folder, numbered(len(ways)), question)).link)
    ada.go("grade?question=w01")
    expected = {}
    for keys, score in ways.items():
        expected[student_of(ada)] = score
        ada.press(*keys, "Enter")
    assert scores(folder) == expected


def test_full_points_leave_out_partial_credit_and_follow_the_points(folder, serve, sit_down):
    question = replace(W01, items=(RubricItem("Half right.", 0.5), *ITEMS))
    ada = sit_down(serve(store_class(folder, numbered(2), question)).link)
    ada.go("grade?question=w01")
    first = student_of(ada)
    ada.press("f", "4", "Enter")
    assert scores(folder)[first] == 2
    assert "Half right." not in [item.text for item in totals(folder)[first].items("w01")]
    second = student_of(ada)
    for possible, keys in ("5", "f"), ("6", ""):
        ada.press("e")
        ada.dialog.get_by_label("The question is worth").fill(possible)
        ada.type("Enter")
        ada.sees(f"/ {possible}", "#score")
        ada.press(*keys)
    assert scores(folder)[second] == 6
    ada.go("history")
    ada.sees("w01 score full points")


def test_groups_comments_undo_and_an_edited_item(folder, serve, sit_down):
    answers = {"a": "", "b": "", "c": "They overlap.", "d": "They  overlap.", "e": "No idea why."}
    ada = sit_down(serve(store_class(folder, map(entry, answers, answers.values()))).link)
    ada.go("grade?question=w01")
    ada.sees("and 1 more with the same answer")
    assert set(scores(folder).values()) == {None}, "a person always gives the score"
    ada.press("0", "c", *"Try it", "Enter", "Enter")
    ada.press("1", "c", "ArrowDown", "Enter", "Enter", "1", "2", "Enter")
    assert sum(total.comment("w01") == "Try it" for total in totals(folder).values()) > 2
    ada.press("z")
    ada.sees("Undone for ", "#toast")
    ada.sees("2 / 3", "#score")
    assert scores(folder) == {"a": 0, "b": 0, "c": 2, "d": 2, "e": 2}

    ada.press("e")
    ada.dialog.get_by_label("Item’s points").first.fill("9")
    ada.type("Enter")
    ada.sees("must be a number from -3 to 3", "dialog")
    ada.dialog.get_by_label("Item’s points").first.fill("0.5")
    ada.type("Enter")
    ada.sees("0.5 / 3", "#score")
    assert scores(folder) == {"a": 0, "b": 0, "c": 0.5, "d": 0.5, "e": 0.5}

    ada.go(f"grade?question=w01&owner={totals(folder)['d'].owner}")
    ada.press("a", "f")
    ada.page.reload()
    ada.sees("3 / 3", "#score")
    assert (scores(folder)["c"], scores(folder)["d"]) == (0.5, 3)


def test_two_graders_at_once(folder, serve, sit_down):
    server = serve(store_class(folder, numbered(12)))
    ada, bo = sit_down(server.link), sit_down(server.invite("Bo"))
    for grader in ada, bo:
        grader.go("grade?question=w01")
    given = {}
    for _ in range(5):
        assert not {student_of(ada), student_of(bo)} & given.keys() and ada.owner != bo.owner
        given |= {student_of(ada): 3, student_of(bo): 1}
        ada.type("f", "Enter")
        bo.press("2", "Enter")
        ada.wait()
    assert {s: score for s, score in scores(folder).items() if score} == given

    # Bo opens the answer that Ada has, and she saves first.
    disputed = student_of(ada)
    bo.go(f"grade?question=w01&owner={ada.owner}")
    bo.sees("Ada has this answer open")
    ada.press("1")
    bo.type("2")
    bo.sees("Ada set w01 score", "dialog")
    bo.press("Enter")
    bo.sees("2 / 3", "#score")
    assert scores(folder)[disputed] == 2
    bo.press("2")
    ada.type("0")
    ada.dialog.get_by_text("Replace with mine").click()
    ada.sees("0 / 3", "#score")

    # The last answer is Bo's until the tab closes.
    bo.press("Enter")
    last = bo.owner
    ada.press("Enter")
    ada.sees("Bo has 1 answer")
    bo.page.close(run_before_unload=True)
    eventually(lambda: ada.press("Enter") or ada.owner == last)
    ada.go("team")
    expect(ada.page.locator("tr", has_text="Bo")).to_contain_text("1 (5)")
    expect(ada.page.locator("tr", has_text="Ada")).to_contain_text("2.5 (6)")


def test_a_regrade_while_the_app_is_open(tmp_path, folder, toy, toy_zip, serve, sit_down):
    inbox = tmp_path / "inbox"
    for name in "ann", "bob":
        hand_in(toy, inbox / f"{name}.ipynb", w01=f"The first thought of {name}.")
    grade(toy_zip, inbox, "-o", folder)
    server = serve(folder)
    owners = {name: total.owner for name, total in totals(folder).items()}
    ada, bo = sit_down(server.link), sit_down(server.invite("Bo"))
    ada.go(f"grade?question=w01&owner={owners['ann']}")
    ada.press("f", "n")
    ada.sees("The first thought of ann.", "dialog")
    ada.press("n")
    bo.go(f"grade?question=w01&owner={owners['bob']}")
    bo.page.route("**/api/pulse", lambda route: route.abort())  # so Bo's key comes before the news

    for name in "ann", "bob", "cat":
        hand_in(toy, inbox / f"{name}.ipynb", w01=f"The second thought of {name}.")
    grade(toy_zip, inbox, "-o", folder)

    bo.type("f")
    bo.sees("so it was not saved", "dialog")
    bo.sees("The second thought of bob.")
    ada.sees("This answer has changed", "dialog")
    ada.press("Enter")
    ada.sees("The second thought of ann.")
    ada.sees("0 of 3 graded")
    assert scores(folder) == {"ann": None, "bob": None, "cat": None}
    ada.press("k")
    assert scores(folder)["ann"] == 2

    last = toy.master.autograded[-1]
    ada.go(f"student?owner={owners['ann']}")
    ada.page.locator(f"details:has(#regrade-{last.name}) summary").click()
    ada.page.locator(f"#regrade-{last.name}").get_by_text("See the code").click()
    ada.sees(last.answer.strip().splitlines()[0], "dialog [data-start]")


def test_nothing_acknowledged_is_lost_when_the_server_is_killed(folder, serve, sit_down):
    server = serve(store_class(folder, numbered(60)))
    ada, acknowledged, enough = sit_down(server.link), [], threading.Event()
    ada.go("grade?question=w01")

    def on_request(request):
        if request.url.endswith("/save") and len(acknowledged) >= 8 and not enough.is_set():
            enough.set()
            server.process.kill()

    def on_response(response):
        if response.url.endswith("/save") and response.ok:
            acknowledged.append(response.request.post_data_json["owner"])

    ada.page.on("request", on_request)
    ada.page.on("response", on_response)
    while not enough.is_set():
        ada.type("f", "Enter")
        ada.page.locator("main:not([data-busy]), dialog[open]").first.wait_for()
    eventually(lambda: ada.dialog.count() or ada.type("1"))
    ada.sees("The server does not answer", "dialog")
    server.process.wait()

    serve(folder, port=None)
    stored = {total.owner: total.current("w01") for total in totals(folder).values()}
    assert len(acknowledged) >= 8 and all(stored[owner] == 3 for owner in acknowledged)
    # The same tab goes on, with the same link.
    ada.press("Escape")
    ada.press("Enter", "2")
    ada.sees("Saved", "#saving")
    ada.sees("1 / 3", "#score")


HOSTILE = (
    "</title></textarea></pre>\"'><script>window.ran=1</script>"
    "<img class=injected src=/loaded onerror=window.ran=1><iframe src=/loaded></iframe>{{7*7}}"
)
HOSTILE_MARKDOWN = (
    f"{HOSTILE}\n\n![x](/loaded) [x](javascript:window.ran=1) <http://localhost/loaded>\n\n"
    r"$\href{javascript:window.ran=1}{x} \style{background:url(/loaded)}{y} \class{injected}{z}$"
    f"\n\n$\\text{{{HOSTILE}}}$\n\n| `{HOSTILE}` |\n|:-:|\n| <style>*{{display:none}}</style> |"
)
HOSTILE_SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" onload="window.ran=1">'
    '<script>window.ran=1</script><image href="/loaded"/></svg>'
)


def test_hostile_markup_stays_text(tmp_path, folder, toy, toy_zip, serve, sit_down):
    right = {question.name: question.answer for question in toy.master.autograded}
    notebook = with_answers(toy.notebook, right | {"w01": HOSTILE_MARKDOWN, "w02": f"# {HOSTILE}"})
    bundles = [
        {"text/html": HOSTILE, "text/plain": HOSTILE},
        {"image/svg+xml": HOSTILE_SVG},
        {"image/png": base64.b64encode(HOSTILE_SVG.encode()).decode()},
        {"application/javascript": "window.ran=1"},
    ]
    next(cell for cell in notebook["cells"] if cell["id"] == "w02-answer")["outputs"] = [
        {"output_type": "display_data", "data": data, "metadata": {}} for data in bundles
    ]
    for name in "<img class=injected src=loaded>", "\"'><b class=injected>":
        save(notebook, tmp_path / "inbox" / f"{name}.ipynb")
    grade(toy_zip, tmp_path / "inbox", "-o", folder)
    server = serve(folder)
    grader = sit_down(server.invite("<img class=injected src=loaded>"))
    owner = next(iter(totals(folder).values())).owner

    def check():
        dangerous = ".injected, iframe, body script, body style, [style], math [href], .prose a"
        assert not grader.page.locator(dangerous).count()
        assert not grader.page.evaluate("window.ran")

    grader.press("i")
    for question in "w01", "w02":
        grader.go(f"grade?question={question}")
        grader.sees("<script>window.ran=1</script>", "#answer")
        grader.page.fill("#comment", HOSTILE)
        grader.press("Enter", "f", "e")
        grader.dialog.get_by_label("Item’s text").first.fill(HOSTILE_MARKDOWN)
        grader.type("Enter")
        grader.sees("<script>", "#items")
        grader.press("n")
        grader.sees("<script>window.ran=1</script>", "dialog")
        check()
        grader.press("Escape")
    assert grader.page.locator("#answer img").count() == 2
    pages = ["answers?question=w01", f"student?owner={owner}", "students", "team", "history"]
    for address in [*pages, "copying"]:
        grader.go(address)
        grader.sees("class=injected")
        check()
    ours = rf"http://127\.0\.0\.1:{server.port}/(\?key=|api/|static/)|data:image/"
    assert [url for url in grader.requests if not re.match(ours, url)] == []


def test_cases_reach_the_totals(folder, serve, sit_down):
    unread = Entry(entry("cat", "").attempt, Record("needs_review", "The file is a PDF."))
    store_class(folder, [entry("ann", "Yes.", 0, "Ann Lee"), entry("bob", "No."), unread])
    ada = sit_down(serve(folder).link)

    def written():
        rows = table(folder / "totals.csv")
        return {student: f"{row['total']}/{row['possible']}" for student, row in rows.items()}

    ada.page.get_by_label("Give to all: w01").click()
    ada.dialog.get_by_role("button", name="Give to all").click()
    ada.sees("Full points for all")
    ada.go("cases")
    ada.sees("The file is a PDF.")
    ada.page.get_by_text("Settle").click()
    ada.page.get_by_label("Autograded score").fill("5")
    ada.type("Enter")
    ada.sees("must be a number from 0 to 4")
    ada.page.get_by_label("Autograded score").fill("1")
    ada.type("Enter")
    ada.sees("The total is 4 of 7")

    ada.go("students")
    ada.type(*"lee", "Enter")
    expect(ada.page.locator("tbody tr")).to_have_count(1)
    ada.page.locator("tbody a").click()
    question = ada.page.locator("details", has_text="q02")
    question.get_by_text("Regrade").click()
    question.get_by_label("Your score").fill("1.5")
    ada.type("Enter")
    ada.sees("The total is 6.5 of 7")
    eventually(lambda: written() == {"ann": "6.5/7.0", "bob": "7.0/7.0", "cat": "4.0/7.0"})

    ada.go("questions")
    ada.page.get_by_label("Drop q01").click()
    ada.dialog.get_by_role("button", name="Drop").click()
    # The override was for all the questions, so it needs another look.
    eventually(lambda: written() == {"ann": "4.5/5.0", "bob": "5.0/5.0", "cat": "/5.0"})
    ada.go("cases")
    ada.sees("Changed after it was graded")
    ada.press("z")
    eventually(lambda: written() == {"ann": "6.5/7.0", "bob": "7.0/7.0", "cat": "4.0/7.0"})


def test_an_unfinished_submission_is_not_called_an_error(folder, serve, sit_down):
    records = {"ann": Record.unfinished(), "bob": Record("grader_error", "A test failed.")}
    store_class(folder, [Entry(entry(name, "").attempt, one) for name, one in records.items()])
    ada = sit_down(serve(folder).link)
    ada.go("cases")
    rows = ada.page.locator("tbody tr")
    expect(rows.filter(has_text="A test failed.").locator(".warn")).to_have_text("Grader error")
    expect(rows.filter(has_text="has not finished")).not_to_contain_text("Grader error")


def test_the_sheet_is_a_second_editor(folder, serve, sit_down):
    store_class(folder, numbered(2))
    stale = table(folder / "manual_scores.csv")
    ada = sit_down(serve(folder).link)
    ada.go(f"grade?question=w01&owner={totals(folder)['s00'].owner}")
    ada.press("f")
    eventually(lambda: table(folder / "manual_scores.csv")["s00"]["w01"] == "3")
    stale["s00"]["w01"], stale["s01"]["w01"] = "1", "many"
    type_in_sheet(folder, stale)
    ada.sees("does not count yet", "#trouble")
    stale["s01"]["w01"] = "2"
    type_in_sheet(folder, stale)
    expect(ada.page.locator("#trouble")).to_be_hidden()
    ada.go("cases")
    ada.page.get_by_role("button", name="from Ada").click()
    ada.sees("There are no open cases")
    assert scores(folder) == {"s00": 3, "s01": 2}


def test_a_cell_that_is_changed_back_in_an_open_sheet_is_named(folder, serve, sit_down):
    store_class(folder, numbered(1))
    left_open = table(folder / "manual_scores.csv")
    ada = sit_down(serve(folder).link)
    type_in_sheet(folder, {"s00": left_open["s00"] | {"adjustment": "-2"}})
    eventually(lambda: table(folder / "totals.csv")["s00"]["adjustment"])
    type_in_sheet(folder, left_open)
    ada.sees("What it lacked is kept: row 2 (s00) adjustment.", "#trouble")


def test_a_format_1_folder_opens_on_every_screen(folder, serve, sit_down):
    shutil.copytree(REPOSITORY / "tests/reports/format_1", folder)
    ada = sit_down(serve(folder).link)
    everyone = totals(folder).values()
    scored = next(total for total in everyone if total.current("w01") is not None)
    pages = [f"student?owner={total.owner}" for total in everyone]
    for address in [*pages, "cases", "students", "copying", "team", "history", "questions"]:
        ada.go(address)
        assert "cannot be shown" not in ada.page.inner_text("main")
    ada.go(f"grade?question=w01&owner={scored.owner}")
    ada.sees(f"{scored.current('w01'):g} /", "#score")
    ada.press("n")
    ada.sees("has no copy of this submission", "dialog")
