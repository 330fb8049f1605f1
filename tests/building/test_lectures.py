import json
import shutil
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import sync_playwright

from building_support import edit, files_in
from linclass.authoring.course import Course
from linclass.authoring.lecture.copies import student_copy
from linclass.authoring.lecture.leaks import refuse_lecture_leaks
from linclass.authoring.lecture.source import read_lecture
from linclass.authoring.release.assemble import build_release
from linclass.authoring.release.kernel import with_outputs
from linclass.model.errors import UserError

LECTURE = """# Heights

The data are simulated.

```otter
# LECTURE CONFIG
files: [heights.csv]
```

```python
import matplotlib.pyplot as plt
from slider import slider

private_total = 1.5 + 2.25
```

## A plot of $x^2$

The total is {{ private_total:.1f }}, and <b>this</b> is text.

```python
plt.plot([1, 2]);
```

```python
# SHOW
print(open("heights.csv").read())
```

## A question

```python
slider(lambda height: plt.plot([0, height, 1]), [1, 2, 5], "Height")
```

```otter
# ANSWER
The tallest wins.
```

```otter
# NOTES
Wait a minute.
```
"""
CHOICE = """
```otter
# QUESTION q06: Choose
```

1. Every score is a whole number.
2. The spread stays exactly as it was.

```python
choice = 2  # SOLUTION
weights = np.array([0.7, -3, 12])  # SOLUTION
cutoff = 1.625  # SOLUTION
```
"""


def write_lecture(root, text=LECTURE):
    (root / "solutions/toy/heights.csv").write_text("Height\n170\n")
    (root / "solutions/toy/lecture.md").write_text(text)
    return root / "solutions/toy/lecture.md"


@pytest.fixture(scope="module")
def built(toy_course, tmp_path_factory):
    root = tmp_path_factory.mktemp("lecture") / "course"
    shutil.copytree(toy_course.root, root, ignore=shutil.ignore_patterns("hw*", "project*"))
    write_lecture(root)
    subprocess.run([sys.executable, "-m", "linclass", "build"], cwd=root, check=True)
    return root / "build/toy"


@pytest.fixture(scope="module")
def homework(toy_course, tmp_path_factory):
    root = tmp_path_factory.mktemp("homework") / "course"
    shutil.copytree(toy_course.root, root, ignore=shutil.ignore_patterns("hw*", "project*"))
    master = root / "solutions/toy/master.md"
    master.write_text(master.read_text() + CHOICE)
    master.with_name("questions").joinpath("q06.py").write_text(
        "from checks import multiple_choice\n\nmultiple_choice('choice', options=2, right=2)\n"
    )
    release = build_release(Course(root), "toy", 0)
    solution = release.solved()
    (mean,) = (cell for cell in solution["cells"] if cell["id"] == "q02-answer")
    mean["outputs"] = [{"data": {"text/plain": "np.float64(61.23667)"}}]
    return release, solution


def test_students_get_the_plots_and_values_but_no_answer_or_hidden_code(built):
    staff, student = files_in(built / "lecture/staff"), files_in(built / "lecture/student")
    assert student.keys() == {"toy-lecture.ipynb", "slides.html", "heights.csv", "output-1.html"}
    for secret in (b"tallest wins", b"Wait a minute", b"private_total"):
        assert secret in staff["toy-lecture.ipynb"]
        assert not any(secret in content for content in student.values())
    for files in (staff, student):
        nbformat.validate(json.loads(files["toy-lecture.ipynb"]))
        assert b"image/png" in files["toy-lecture.ipynb"]
        assert b"The total is 3.8, and &lt;b&gt;" in files["slides.html"]


def test_a_lecture_changes_nothing_that_the_homework_hands_out(built, toy):
    assert files_in(built / "student") == toy.student_files
    assert (built / "autograder.zip").read_bytes() == toy.autograder_zip


@pytest.mark.thorough
@pytest.mark.parametrize("view", ["staff", "student"])
def test_each_notebook_runs_in_its_folder_and_keeps_its_slider(built, view):
    files = files_in(built / "lecture" / view)
    cells = with_outputs(json.loads(files["toy-lecture.ipynb"]), files).cells
    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    assert "error" not in {output.output_type for output in outputs}
    assert 'type="range"' in outputs[-1].data["text/html"]


@pytest.mark.thorough
def test_the_slides_work_offline(built):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as running:
        page = running.chromium.launch(executable_path=program).new_page(offline=True)
        address, requests = (built / "lecture/staff/slides.html").as_uri(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address)
        page.keyboard.press("ArrowRight")
        assert page.locator(".current math msup").is_visible()
        page.keyboard.press("PageDown")
        plots = {page.get_attribute(".slider img", "src")}
        page.keyboard.press("ArrowUp")
        plots.add(page.get_attribute(".slider img", "src"))
        page.locator("input").click(position={"x": 245, "y": 15})
        plots.add(page.get_attribute(".slider img", "src"))
        assert len(plots) == 3 and page.inner_text(".slider b") == "5"
        assert "tallest" not in page.inner_text("body")
        page.keyboard.press("a")
        assert "tallest" in page.inner_text("body") and "Wait" not in page.inner_text("body")
        with page.expect_popup() as notes:
            page.keyboard.press("n")
        assert "Wait a minute" in notes.value.inner_text("body")
        assert [url for url in requests if not url.startswith("data:")] == [address]


def check(course, homework, addition):
    source = read_lecture(Course(course), write_lecture(course, f"{LECTURE}\n{addition}\n"))
    refuse_lecture_leaks(source.cells, source.data, *homework)
    student_copy(source.cells, source.modules)


@pytest.mark.parametrize(
    "planted, refusal",
    [
        ("`return (values > threshold).astype(int)`", "solution to q04"),
        ("```python\n# SHOW\nf = lambda x, t: (x>t).astype(int)\n```", "code of the answer to q04"),
        ("See: the two classes OVERLAP almost\nwholly on *memory*.", "words of the answer to w01"),
        ("```otter\n# ANSWER\nThe spread stays exactly as it was!\n```", "right option of .* q06"),
        ("Type `choice=2`.", "value of the answer to q06"),
        ("So $w = (0.7,\\ \N{MINUS SIGN}3,\\ 12)$.", "value of the answer to q06"),
        ("Cut at 1.625.", "value of the answer to q06"),
        ("The mean is 61.24.", "value of the answer to q02: 61.24"),
        ("```otter\n# LECTURE CONFIG\nfiles: [two-back.csv]\n```", "two-back.csv, which is the"),
        ("```otter\n# LECTURE CONFIG\nfiles: [master.md]\n```", "would get master.md"),
        ("```otter\n# LECTURE CONFIG\nfiles: [lecture.md]\n```", "would get lecture.md"),
        ("```otter\n# LECTURE CONFIG\nfiles: [questions/q01.py]\n```", "not beside it"),
        ("```otter\n# LECTURE CONFIG\nfile: heights.csv\n```", "needs one line"),
        ("```\n# ANSWER\nYes.\n```", "students would read `# ANSWER`"),
        ("```otter\n# ANSWR\nYes.\n```", "`# ANSWR` is not"),
        ("```otter\n# NOTES\nThe fence is never closed.", "students would read|not readable"),
        ("```python\n# SHOW\nprivate_total\n```", "uses `private_total`"),
        ("```python\n# SHOW\nimport slider\n```", "uses `slider.py`"),
    ],
)
def test_a_planted_leak_or_slip_is_refused(course, homework, planted, refusal):
    with pytest.raises(UserError, match=refusal):
        check(course, homework, planted)


def test_notes_hidden_code_and_wrong_options_are_no_leak(course, homework):
    allowed = (
        "Every score is a whole number. The mean is 61.25.\n\n"
        "```otter\n# NOTES\nThe spread stays exactly as it was.\n```\n\n"
        "```python\ndef above(values, threshold):\n    return (values > threshold).astype(int)\n```"
    )
    check(course, homework, allowed)


@pytest.mark.thorough
@pytest.mark.parametrize(
    "text, refusal",
    [
        ("```python\nprint('(a > b)' + '.astype(int)')\n```", "answer to q04"),
        ("It is {{ missing }}.", "raises NameError"),
    ],
)
def test_a_refused_lecture_stops_the_build_unless_lectures_are_skipped(
    course, run, unproven, text, refusal
):
    write_lecture(course, f"# A title\n\n{text}\n")
    refused = run("build")
    assert refused.exit_code and refusal in refused.output and not (course / "build").exists()
    assert run("build", "--no-lectures").exit_code == 0
    assert not (course / "build/toy/lecture").exists()


@pytest.mark.thorough
def test_edited_slides_are_never_replaced_or_removed(course, run, unproven):
    path = write_lecture(course, "# A title\n")
    assert "lecture/" in run("build").output
    edit(course / "build/toy/lecture/staff/slides.html", "A title", "My title")
    assert "slides.html was changed" in run("build").output
    path.unlink()
    assert run("build").exit_code == 0
    assert files_in(course / "build/toy/lecture").keys() == {"staff/slides.html"}
