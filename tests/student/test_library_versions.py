"""Every assignment's checks and plots, with the oldest and newest libraries that we claim."""

import pytest

from course_support import release_of
from linclass.authoring.course import own_course
from student_support import (
    errors_in,
    hand_out,
    newest_libraries,
    oldest_libraries,
    run_file,
    shown_by,
)


def test_students_install_only_what_they_need_at_the_graders_versions(toy, toy_course):
    lines = toy.student_files["requirements.txt"].decode().splitlines()
    names = {line.partition("==")[0] for line in lines}
    assert names == {"datascience", "matplotlib", "numpy", "pandas", "ipykernel"}
    assert set(lines) < set(toy_course.requirements.read_text().splitlines())


@pytest.mark.thorough
@pytest.mark.parametrize("environment", [oldest_libraries, newest_libraries])
@pytest.mark.parametrize("name", own_course().names)
def test_the_solution_passes_every_check_and_draws_every_plot(name, environment, tmp_path):
    release = release_of(name)
    notebook = release.solved()
    if name != "hw1_one_attribute":  # export would run it all a second time
        del notebook["cells"][-1]
    ran = run_file(notebook, hand_out(release, tmp_path) / f"{name}.ipynb", environment())
    assert errors_in(ran) == []
    shown = [(cell.source, shown_by(cell)) for cell in ran.cells]
    assert [text for _, text in shown if "This plot will appear" in text] == []
    checks = [text for source, text in shown if source.startswith("grader.check(")]
    assert len(checks) == len(release.master.autograded)
    assert [text for text in checks if not text[5:].startswith(("the public", "answered"))] == []
    assert all(text.startswith("Ready") for source, text in shown if source == "grader.export()")
