"""Returning feedback: each file reaches its own student, and opens."""

import html
import io
import re
import zipfile

import nbformat
import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from linclass.commands.feedback import feedback
from linclass.grades.folder import ResultsFolder
from linclass.lms import canvas
from linclass.model.errors import UserError
from linclass.model.record import CaseResult, ManualAnswer, ManualQuestion, QuestionResult, Student
from linclass.reports.returned.files import feedback_file
from lms.lms_support import entry, save_results, write


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        assert len(set(map(str.casefold, archive.namelist()))) == len(archive.namelist())
        return {name: archive.read(name) for name in archive.namelist()}


def rendered(notebook):
    cells = nbformat.reads(notebook, nbformat.NO_CONVERT).cells
    assert {cell.cell_type for cell in cells} == {"markdown"}
    markdown = MarkdownIt("commonmark")
    return BeautifulSoup("".join(markdown.render(cell.source) for cell in cells), "html.parser")


def score_in(name, content):
    """As read after opening the file by its ending."""
    if name.endswith(".zip"):
        return score_in("feedback.html", members(content)["feedback.html"])
    if name.endswith(".py"):
        assert not compile(content, name, "exec").co_names
    if name.endswith(".ipynb"):
        nbformat.validate(nbformat.reads(content.decode(), nbformat.NO_CONVERT))
        content = str(rendered(content.decode())).encode()
    return float(re.search(r"([\d.]+) out of 5", re.sub("<[^>]*>", "", content.decode()))[1])


def as_canvas_reads(name):
    parts = [part for part in name.split("_") if part != "LATE"]
    assert not parts[-1].startswith("link") and not name.startswith("._") and "/" not in name
    return tuple(parts[1:3] if parts[0] == "anon" else [p for p in parts if p.isdigit()][:2])


@pytest.fixture
def give(tmp_path, capsys):
    """The scores in each zip that was written, by member, and what was printed."""

    def run(entries, output="out.zip", since=()):
        feedback(save_results(tmp_path / "results", entries), tmp_path / output, since)
        zips = {path.name: members(path.read_bytes()) for path in tmp_path.glob("*.zip")}
        scores = {z: {n: score_in(n, data) for n, data in own.items()} for z, own in zips.items()}
        return scores, capsys.readouterr().out

    return run


def on_canvas(who, score, file, **attempt):
    return entry(who, score, "canvas", "sampleann", file=file, **attempt)


def test_canvas_gets_a_file_of_the_kind_that_each_student_handed_in(give):
    zips, said = give(
        [
            on_canvas("101", 1, "sampleann_101_9001_hw.ipynb"),
            on_canvas("102", 2, "sampleann_LATE_102_9002_hw_2027_01_04.zip"),
            on_canvas("103", 3, "team_3_103_9003_hw.py"),
            on_canvas("104", 4, "101_104_9004_my_link.ipynb"),
            on_canvas("anon_aB3", 5, "LATE_anon_aB3_9005_hw.ipynb"),
            on_canvas("106", None, "waiting_106_9006_hw.ipynb"),
        ]
    )
    assert list(zips) == ["out.zip"]
    assert {(*as_canvas_reads(n), n.split(".")[-1]): s for n, s in zips["out.zip"].items()} == {
        ("101", "9001", "ipynb"): 1,
        ("102", "9002", "zip"): 2,
        ("103", "9003", "py"): 3,
        ("104", "9004", "ipynb"): 4,
        ("aB3", "9005", "ipynb"): 5,
    }
    assert "not final (1):\n  sampleann (106): needs review" in said


@given(st.text("a1_.ë", max_size=6) | st.just("anon"), st.text("l1_ink", max_size=8), st.booleans())
def test_canvas_reads_our_ids_whatever_the_names(name, file, late):
    download = f"{name}_{'LATE_' * late}5104_79004_{file}link.ipynb"
    returned = canvas.feedback_name(Student("5104"), [download])
    assert returned is None or as_canvas_reads(returned) == ("5104", "79004")


def test_canvas_is_addressed_by_the_newest_attachment_whichever_attempt_counts(give):
    zips, _ = give(
        [
            on_canvas("101", 1, "ann_101_9001_hw.ipynb"),
            on_canvas("101", 2, "ann_LATE_101_9500_hw.zip", counted=False),
            on_canvas("102", 3, "102.ipynb"),  # sent by email
            on_canvas("102", 4, "bob_102_9002_hw.ipynb", counted=False),
        ]
    )
    assert zips == {"out.zip": {"ann_LATE_101_9500_hw.zip": 1, "bob_102_9002_hw.ipynb": 3}}


def test_what_a_system_cannot_deliver_stays_out_of_its_zip(give):
    zips, said = give(
        [
            on_canvas("101", 1, "ann_101_9001_hw.ipynb"),
            on_canvas("102", 2, "bob_102_9002_hw.pdf"),
            on_canvas("103", 3, "cy103_question_5_9003_hw.ipynb"),
            on_canvas("3", 4, "team_3_104_9004_hw.ipynb"),  # as version 0.1 misread it
            entry("x_101_9001_y", 5),
            entry("101", 0, "moodle", "Di", file="Di_101_assignsubmission_file"),
        ]
    )
    assert zips["out.zip"] == {"ann_101_9001_hw.ipynb": 1}
    assert zips["out-moodle.zip"] == {"Di_101_assignsubmission_file_/feedback.html": 0}
    assert sorted(zips["out-by-hand.zip"].values()) == [2, 3, 4, 5]
    assert "Canvas cannot return a file for these (4)" in said
    assert list(give([on_canvas("101", 1, "ann_101_9001_hw.ipynb")])[0]) == ["out.zip"]


@pytest.mark.parametrize(
    ("source", "who", "file", "returned"),
    [
        ("moodle", "7", "A_12_B_7_assignsubmission_file", "A 12 B_7_assignsubmission_file_/"),
        ("moodle", "7", "in/Ann_7_assignsubmission_file_hw.ipynb", "Ann_7_assignsubmission_file_/"),
        ("brightspace", "7", "7-55 - Ann Roe - Jan 4, 2027 1159 PM", "7-55 - Ann Roe/"),
        ("brightspace", "7", "7-55 - Ann Roe - Jan 4, 2027 905 AM - a.zip", "7-55 - Ann Roe/"),
        ("github", "ann-r", "hw-1-ann-r", "hw-1-ann-r/"),
        ("blackboard", "aroe", "HW_aroe_attempt_2027-01-04-09-00-00_hw.ipynb", "aroe/"),
        ("plain", "0071", "0071.ipynb", "0071/"),
    ],
)
def test_each_systems_folders(give, source, who, file, returned):
    name = returned + ("feedback.md" if source == "github" else "feedback.html")
    assert give([entry(who, 4, source, file=file)])[0] == {"out.zip": {name: 4}}


def test_every_student_has_a_safe_folder_of_their_own(give):
    ids = ["ann", "Ann", "a/b", "a_b", "../..", "con"]
    group = entry("1", 5, "gradescope")
    group.attempt.students = (Student("1", "Bo Roe"), Student("2", "Bo Roe"))
    zips, _ = give([*(entry(who, n / 2, file=f"f{n}") for n, who in enumerate(ids)), group])
    assert sorted(zips["out.zip"].values()) == [0, 0.5, 1, 1.5, 2, 2.5, 5, 5]
    assert all(re.fullmatch(r"[^./][^/]*/feedback.html", name) for name in zips["out.zip"])


def test_a_second_round_holds_only_what_is_new(give, tmp_path):
    give([entry("ann", 1), entry("bob", 2), entry("cy", None)])
    later = [entry("ann", 1), entry("bob", 3), entry("cy", 4)]
    zips, _ = give(later, "again.zip", [tmp_path / "out.zip"])
    assert zips["again.zip"] == {"bob/feedback.html": 3, "cy/feedback.html": 4}
    with pytest.raises(UserError, match="would replace"):
        give(later, "out.zip", [tmp_path / "out.zip"])


def test_another_file_is_never_replaced(give, tmp_path):
    (tmp_path / "out.zip").write_text("the download")
    with pytest.raises(UserError, match="is not from linclass"):
        give([entry("ann", 1)])
    assert (tmp_path / "out.zip").read_text() == "the download"


def test_nothing_is_written_while_no_grade_is_final(give, tmp_path):
    with pytest.raises(UserError, match="No grade is final"):
        give([entry("ann", None)])
    assert not (tmp_path / "out.zip").exists()


_PIECES = ["<img src=x>", "![a](b)", "\n\n", "# ", "$x$", "\\(", "`", "**", "&lt;", "</p>", "a"]


@given(st.lists(st.sampled_from(_PIECES)).map(lambda pieces: f"x{''.join(pieces)}x"))
def test_a_students_text_stays_text_in_a_notebook(text):
    page = f'<main><p class="typed">{html.escape(text)}</p></main>'
    shown = rendered(feedback_file("a.ipynb", page).decode())
    assert {tag.name for tag in shown.find_all()} <= {"p", "br", "span"}
    assert shown.get_text().strip() == text.replace("\n", "")
    assert all(len(run) == 1 for run in shown.strings if "$" in run or "\\" in run)


def test_a_hidden_tests_message_stays_hidden_in_every_form(tmp_path, capsys):
    def failing(who, file):
        one = on_canvas(who, 0, file)
        cases = [
            CaseResult("a", hidden, 1, "wrong", f"hidden={hidden}") for hidden in (True, False)
        ]
        one.record.questions = [QuestionResult("q01", 0, 5, cases)]
        return one

    entries = [failing("1", "a_1_91_hw.ipynb"), failing("2", "b_2_92_hw.py")]
    folder = save_results(tmp_path / "results", entries, show_hidden=False)
    feedback(folder, tmp_path / "out.zip")
    for content in members((tmp_path / "out.zip").read_bytes()).values():
        assert b"hidden=False" in content and b"hidden=True" not in content


def test_a_notebook_shows_written_work_with_the_courses_math_and_the_students_plot(tmp_path):
    one = on_canvas("1", 5, "a_1_91_hw.ipynb")
    folder = ResultsFolder(tmp_path / "results")
    plot = folder.store_image(b"png", ".png")
    one.record.manual = {"w01": ManualAnswer("It is $5 <b>", images=(plot,))}
    question = ManualQuestion("w01", 2, "Why", r"Is $\frac{a}{b} < 1$?", "secret", "secret")
    save_results(folder.path, [one], manual_questions=(question,))
    write(folder.path, {"manual_scores.csv": "id,w01,w01 comment\n1,1,Say more.\n"})
    feedback(folder.path, tmp_path / "out.zip")
    (notebook,) = members((tmp_path / "out.zip").read_bytes()).values()
    shown = rendered(notebook.decode())
    for text in ("6 out of 7", r"Is $\frac{a}{b} \lt  1$?", "It is $5 <b>", "Say more."):
        assert text in shown.get_text()
    assert shown.img["src"] == "data:image/png;base64,cG5n" and b"secret" not in notebook
