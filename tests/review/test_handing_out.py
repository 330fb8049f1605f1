"""The app's rules, through its HTTP interface and the real store."""

import contextlib
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from linclass.grades.decisions.store import DecisionStore
from linclass.grades.folder import ResultsFolder
from linclass.review.app import make_app
from linclass.review.context import alias
from linclass.review.desk import Desk
from linclass.review.guard import Guard
from linclass.review.leases import LEASE_SECONDS, Leases
from review_support import W01, entry, numbered, store_class, table, totals
from support import linclass


class Tab:
    def __init__(self, desk, app, name):
        self.client, self.answer = app.test_client(), None
        self.headers = {"Authorization": f"Bearer {desk.team.invite(name)[1]}", "X-Tab": name}

    def post(self, path, **body):
        return self.client.post(f"/api/{path}", json=body, headers=self.headers)

    def get(self, path, **headers):
        return self.client.get(f"/api/{path}", headers=self.headers | headers).json

    def open(self, **spot):
        self.answer = self.post("grading/open", question="w01", **spot).json["answer"]
        return self.answer

    def save(self, **fields):
        shown = {name: self.answer[name] for name in ("owner", "stamps", "seen")}
        reply = self.post("grading/save", question="w01", **shown, **fields)
        self.answer = reply.json.get("answer", self.answer)
        return reply


@contextlib.contextmanager
def office(folder, names=("Ada", "Bo")):
    with DecisionStore(folder) as store:
        desk = Desk(ResultsFolder(folder), store)
        app = make_app(desk, Guard(desk.team))
        yield desk, *(Tab(desk, app, name) for name in names)


def test_eight_graders_at_once_grade_each_answer_once(folder):
    def work(tab):
        graded = []
        while answer := tab.open(after=graded[-1] if graded else ""):
            assert tab.save(score={"points": 1}).status_code == 200
            graded += answer["stamps"]
        return graded

    entries = [*numbered(40), *(entry(f"b{n}", "") for n in range(5))]
    with (
        office(store_class(folder, entries), "ABCDEFGH") as (_, *tabs),
        ThreadPoolExecutor(8) as pool,
    ):
        graded = [owner for owners in pool.map(work, tabs) for owner in owners]
    assert sorted(graded) == sorted(total.owner for total in totals(folder).values())


@settings(max_examples=8)
@given(
    st.lists(st.sampled_from(["", "Yes.", "No.", "Perhaps."]), min_size=1, max_size=7),
    st.lists(st.tuples(st.booleans(), st.sampled_from(["next", "step", "score", "undo"]))),
)
def test_two_tabs_never_hold_one_answer_and_the_app_agrees_with_the_totals(answers, moves):
    with tempfile.TemporaryDirectory() as root:
        folder = store_class(Path(root), (entry(f"s{n}", text) for n, text in enumerate(answers)))
        with office(folder) as (desk, *tabs):
            changes = []
            for who, move in moves:
                tab, here = tabs[who], (tabs[who].answer or {}).get("owner", "")
                if move in ("next", "step"):
                    tab.open(**{"after": here} if move == "next" else {"owner": here, "step": 1})
                elif move == "score" and here:
                    changes.append(tab.save(score={"items": ["zip1"]}).json.get("change"))
                elif changes:
                    tab.post("undo", change=changes.pop())
                first, second = (set(one.answer["stamps"] if one.answer else ()) for one in tabs)
                assert not first & second
            shown = {owner: total.score(False) for owner, total in desk.snapshot().totals.items()}
        assert shown == {total.owner: total.score(False) for total in totals(folder).values()}


def test_a_silent_tab_loses_its_answer(folder):
    with office(store_class(folder, numbered(1))) as (desk, ada, bo):
        time = [0]
        desk.leases = Leases(lambda: time[0])
        holding = {"question": "w01", "stamps": ada.open()["stamps"]}
        for _ in range(2):
            time[0] += LEASE_SECONDS - 1
            assert bo.open() is None
            ada.post("pulse", holding=holding)
        time[0] += LEASE_SECONDS
        assert bo.open()["owner"] == ada.answer["owner"]
        assert ada.post("pulse", holding=holding).json["holder"] == "Bo"


def test_a_score_clashes_with_an_unseen_comment_and_undo_with_a_later_score(folder):
    with office(store_class(folder, numbered(1))) as (_, ada, bo):
        bo.open(owner=ada.open()["owner"])
        ada.save(comment="Look again.")
        clash = bo.save(score={"points": 3})
        assert clash.status_code == 409 and "Look again." in clash.json["clash"][0]
        change = bo.save(score={"points": 3}, accepted=clash.json["revision"]).json["change"]
        ada.open(owner=ada.answer["owner"])
        ada.save(score={"points": 1})
        assert bo.post("undo", change=change).status_code == 409
    assert totals(folder)["s00"].current("w01") == 1


def test_undo_says_what_it_put_back_and_keeps_names_hidden(folder):
    with office(store_class(folder, numbered(1))) as (_, ada, _):
        owner = ada.open()["owner"]
        first, second = (ada.save(score={"points": n}).json["change"] for n in (1, 3))
        said = ada.post("undo", change=second).json["message"]
        assert said == f"Undone for {alias(owner)}: w01 score 3 → 1."
        assert ada.post("undo", change=first).json["message"].endswith("w01 score 1 → none.")
        assert ada.post("undo", change="unknown").json["message"] == "Nothing was changed."


def test_an_extension_for_an_id_that_matches_nobody_gets_a_warning(folder):
    (folder.parent / "roster.csv").write_text("id\ns00\ns01\n")
    (folder.parent / "course.toml").write_text('roster = "roster.csv"')
    with office(store_class(folder, numbered(1))) as (desk, ada, _):

        def grant(student):
            seen = desk.store.now().revision
            reply = ada.post("student/leave", student=student, extension="2", seen=seen).json
            assert reply["change"]
            return reply.get("message", ""), ada.get("pages/students")["html"].count("has this id")

        assert grant("s01") == ("", 0)
        said, tags = grant("s10")
        assert "no submission or roster has the id s10" in said and tags == 1


def test_bad_input_is_refused_and_nothing_is_written(folder):
    with office(store_class(folder, numbered(1))) as (desk, ada, _):
        seen, owner = ada.open()["seen"], ada.answer["owner"]
        for points in "3.5", "-1", "nan", "inf", "two", "1_0", "1e999":
            assert "from 0 to 3" in ada.save(score={"points": points}).json["message"]
        rubric = {"question": "w01", "seen": seen}
        refusals = [
            ada.save(score={"items": ["gone"]}),
            ada.save(comment="x" * 10_001),
            ada.post("grading/save", question=7),
            ada.post("rubric", **rubric, possible="", items=[]),
            ada.post("rubric", **rubric, possible=3, items=[{"id": "", "text": " ", "points": 1}]),
            ada.post("ruling", **rubric, ruling="halved"),
            ada.post("student/leave", seen=seen, owner=owner, extension="soon"),
            ada.post("student/leave", seen=seen, student="s00", excused=True),
        ]
        assert {reply.status_code for reply in refusals} == {400}
        assert ada.post("grading/open", question="w09").status_code == 404
        assert desk.store.now().revision == seen


def test_a_found_question_gets_its_points_in_the_app(folder):
    found = replace(W01, points=0, items=(), is_found=True, needs_points=True)
    with office(store_class(folder, numbered(1), found)) as (_, ada, _):
        seen = ada.open()["seen"]
        assert "no points yet" in ada.save(score={"points": 0}).json["message"]
        item = {"id": "", "text": "Right.", "points": "2,5"}
        ada.post("rubric", question="w01", seen=seen, possible="2.5", items=[item])
        ada.save(score={"items": [ada.get("rubric?question=w01")["items"][0]["id"]]})
    assert totals(folder)["s00"].score(False) == totals(folder)["s00"].possible(False) == 6.5


@pytest.mark.parametrize(
    "screen", ["students", "history", "answers?question=w01", "student?owner="]
)
def test_names_are_sent_only_when_asked_for(folder, screen):
    with office(store_class(folder, [entry("lee7", "Yes.", name="Ann Lee")])) as (_, ada, _):
        address = f"pages/{screen}".replace("owner=", f"owner={ada.open()['owner']}")
        ada.save(score={"points": 1})
        assert "Ann Lee (lee7)" in ada.get(address, **{"X-Names": "shown"})["html"]
        assert "lee" not in ada.get(address)["html"].lower()


def test_an_extension_and_an_excuse_reach_the_totals(tmp_path, folder):
    (tmp_path / "course.toml").write_text(
        'time_zone = "UTC"\n[late]\npoints_per_day = 1\n'
        '[assignments.simulated]\ndue = "2027-03-01 12:00"\n'
    )
    entries = numbered(2)
    for one in entries:
        one.attempt.submitted_at = "2027-03-03T11:00:00+00:00"
    with office(store_class(folder, entries)) as (desk, ada, _):
        first, second = (total.owner for total in totals(folder).values())
        ada.post("ruling", question="w01", ruling="given", seen=0)
        assert desk.snapshot().totals[first].score(False) == 5
        ada.post("student/leave", seen=0, owner=first, extension="1 day")
        ada.post("student/leave", seen=0, owner=second, excused="true")
        ada.post("student/leave", seen=0, student="absent", excused="true")
        assert "with your extension" in ada.get(f"pages/student?owner={first}")["html"]
        assert "absent" in ada.get("pages/students", **{"X-Names": "shown"})["html"]
        assert [total.score(False) for total in desk.snapshot().totals.values()] == [6, None]
    assert linclass("report", folder).returncode == 0
    assert [row["total"] for row in table(folder / "totals.csv").values()] == ["6.0", ""]
