"""Files as students hand them in: graded like a clean one, or refused with the cause."""

import contextlib
import io
import json
import resource
import zipfile

import nbconvert
import nbformat
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from grading_support import grader_for, lost
from linclass.authoring.release.notebooks import notebook_bytes
from linclass.common.autograder import unpack_autograder
from linclass.submissions.refusal import NeedsReview
from linclass.submissions.submission import Intake
from support import code_cell, linclass, read_grades

MB = 2**20
UNRELATED = notebook_bytes({"cells": [code_cell("notes = 1")], "metadata": {}})


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def edited(data, **changes):
    return notebook_bytes({**json.loads(data), **changes})


def with_output(data, output):
    cells = json.loads(data)["cells"]
    return edited(data, cells=[*cells, {**code_cell("print()"), "outputs": [output]}])


def as_script(data):
    return nbconvert.PythonExporter().from_notebook_node(nbformat.reads(data, 4))[0].encode()


GRADED = {
    "export.zip": lambda nb: zipped({"toy.ipynb": nb, "__zip_filename__": "x", ".OTTER_LOG": "x"}),
    "nested.zip": lambda nb: zipped({"hw/final/toy.ipynb": nb, "__MACOSX/hw/._toy.ipynb": "\0"}),
    "windows.zip": lambda nb: zipped({"hw\\toy.ipynb": nb, "hw\\Thumbs.db": "x"}),
    "checkpoints.zip": lambda nb: zipped({"a.ipynb": nb, ".ipynb_checkpoints/a.ipynb": UNRELATED}),
    "unrelated.zip": lambda nb: zipped({"notes.ipynb": UNRELATED, "toy.ipynb": nb}),
    "broken-scratch.zip": lambda nb: zipped({"Untitled.ipynb": "", "toy.ipynb": nb}),
    "same-twice.zip": lambda nb: zipped({"a.ipynb": nb, "b.ipynb": edited(nb, metadata={})}),
    "zip-in-zip.zip": lambda nb: zipped({"export.zip": zipped({"toy.ipynb": nb})}),
    "escaping.zip": lambda nb: zipped({"../../toy.ipynb": nb, "/etc/x": "x"}),
    "odd-names.zip": lambda nb: zipped({"toy.ipynb": nb, "a": "x", "a/b": "x", "c" * 300: "x"}),
    "edited-files.zip": lambda nb: zipped(
        {"toy.ipynb": nb, "two-back.csv": "x\n1", "checks.py": "1/0", "tests/q01.py": "1/0"}
    ),
    "zip-renamed.ipynb": lambda nb: zipped({"toy.ipynb": nb}),
    "My Homework (1) – é 'x'.IPYNB": lambda nb: nb,
    "toy.ipynb.json": lambda nb: nb,
    "toy": lambda nb: nb,
    "bom.ipynb": lambda nb: b"\xef\xbb\xbf" + nb,
    "crlf.ipynb": lambda nb: nb.replace(b"\\n", b"\\r\\n").replace(b"\n", b"\r\n"),
    "kernel.ipynb": lambda nb: edited(nb, metadata={"kernelspec": {"name": "conda-env-x"}}),
    "no-metadata.ipynb": lambda nb: json.dumps({"cells": json.loads(nb)["cells"]}).encode(),
    "odd-metadata.ipynb": lambda nb: edited(nb, metadata={"otter": 3}),
    "nan.ipynb": lambda nb: with_output(nb, {"data": {"x": [float("nan"), -float("inf")]}}),
    "half-emoji.ipynb": lambda nb: nb.replace(b'"outputs": []', b'"outputs": ["\\ud83d"]'),
    "50MB.ipynb": lambda nb: with_output(nb, {"text": ["[1, 2, {3}]\n" * 10] * 400_000}),
    "export.py": as_script,
}
REFUSED = {
    "empty.ipynb": (lambda nb: b"", "empty"),
    "cut.ipynb": (lambda nb: nb[: len(nb) // 2], "truncated"),
    "merge.ipynb": (lambda nb: nb.replace(b"\n", b"\n<<<<<<< HEAD\n", 1), "merge-conflict"),
    "page.ipynb": (lambda nb: b"<!DOCTYPE html><html>", "HTML"),
    "print.ipynb": (lambda nb: b"%PDF-1.7", "PDF"),
    "print.pdf": (lambda nb: b"%PDF-1.7", "no notebook"),
    "utf16.ipynb": (lambda nb: nb.decode().encode("utf-16"), "UTF-8"),
    "list.ipynb": (lambda nb: b"[1, 2]", "not a notebook"),
    "notes.ipynb": (lambda nb: UNRELATED, "none of the graded names"),
    "other.ipynb": (
        lambda nb: edited(UNRELATED, metadata={"otter": {"assignment_name": "hw9"}}),
        "another assignment, hw9",
    ),
    "two.zip": (
        lambda nb: zipped({"a.ipynb": nb, "b.ipynb": nb.replace(b"np.mean", b"np.median")}),
        "different candidates to grade: a.ipynb and b.ipynb",
    ),
    "cut-and-old.zip": (lambda nb: zipped({"a.ipynb": nb[:-99], "b.ipynb": nb}), "truncated"),
    "cut.zip": (lambda nb: zipped({"a.ipynb": nb})[:-30], "not a readable zip"),
    "nothing.zip": (lambda nb: zipped({}), "no notebook"),
}
PAST_A_LIMIT = {
    "bomb.zip": (lambda nb: zipped({"a.ipynb": bytes(200 * MB)}), "larger than 128 MB"),
    "entries.zip": (lambda nb: zipped({f"{n}": "" for n in range(2000)}), "more than 1000 files"),
    "more-entries.zip": (
        lambda nb: zipped({f"{n}": "" for n in range(60_000)}),
        "more than 30,000",
    ),
    "deep.zip": (
        lambda nb: zipped({"a.zip": zipped({"b.zip": zipped({"toy.ipynb": nb})})}),
        "nested more than 2 deep",
    ),
    "deep.ipynb": (lambda nb: b'{"x": ' + b"[" * 10**7, "nested too deeply"),
    "cells.ipynb": (lambda nb: edited(nb, cells=[code_cell("")] * 5000), "more than 3000 cells"),
    "code.ipynb": (lambda nb: edited(nb, cells=[code_cell("1" * 5 * MB)]), "longer than 4 MB"),
    "huge.ipynb": (lambda nb: bytes(130 * MB), "larger than 128 MB"),
    "lists.ipynb": (lambda nb: b'{"cells": [' + b"[]," * 20_000_000 + b"[]]}", "not a notebook"),
}


@pytest.fixture(scope="module")
def solved(toy):
    return notebook_bytes(toy.solved())


@pytest.fixture(scope="module")
def autograder(toy_zip, tmp_path_factory):
    return unpack_autograder(toy_zip, tmp_path_factory.mktemp("source"))


@pytest.fixture(scope="module")
def grade(engine, toy_zip, tmp_path_factory):
    with grader_for(engine, toy_zip, tmp_path_factory.mktemp("grading")) as grade_one:
        yield grade_one


def write(path, data):
    path.write_bytes(data)
    return path


@pytest.mark.parametrize("name", GRADED)
def test_a_file_is_graded_like_a_clean_one(name, solved, grade, tmp_path):
    record = grade(write(tmp_path / name, GRADED[name](solved)))
    assert (lost(record), record.incidents) == ([], [])


def test_a_students_own_module_comes_along(toy, grade, tmp_path):
    notebook = notebook_bytes(toy.solved({"q04": "from mine import above"}))
    members = {"hw/toy.ipynb": notebook, "hw/mine.py": "def above(v, t): return v > t"}
    assert lost(grade(write(tmp_path / "hw.zip", zipped(members)))) == []


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_that_needs_review_gets_its_cause(name, solved, autograder, tmp_path):
    make, cause = REFUSED[name]
    with pytest.raises(NeedsReview, match=cause):
        Intake(autograder).read({name: write(tmp_path / name, make(solved))})


def test_files_past_a_limit_are_refused_under_a_memory_cap(solved, toy_zip, tmp_path):
    paths = [write(tmp_path / name, make(solved)) for name, (make, _) in PAST_A_LIMIT.items()]
    finished = linclass(
        *("grade", toy_zip, *paths, "-o", tmp_path / "out"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (400 * MB, 400 * MB)),
    )
    assert finished.returncode == 3, finished.stderr
    rows = read_grades(tmp_path / "out")
    for name, (_, cause) in PAST_A_LIMIT.items():
        assert cause in rows[name]["grading_status"]
        assert rows[name]["total_points_earned"] == ""


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    name=st.sampled_from(["a.ipynb", "a.zip", "a.py"]),
    damage=st.lists(
        st.tuples(st.floats(0, 1), st.integers(0, 9), st.binary(max_size=6)), max_size=4
    ),
)
def test_any_damage_gives_a_program_or_a_cause(name, damage, solved, autograder, tmp_path):
    data = zipped({"toy.ipynb": solved}) if name == "a.zip" else solved
    for place, length, junk in damage:
        start = int(place * len(data))
        data = data[:start] + junk + data[start + length :]
    with contextlib.suppress(NeedsReview) if damage else contextlib.nullcontext():
        program, _ = Intake(autograder).read({name: write(tmp_path / name, data)})
        assert program.steps[0].source == autograder.manifest.setup
