"""What Gradescope shows, worked out from real runs without a container."""

from grading_support import grader_for
from linclass.common.autograder import unpack_autograder
from linclass.executor.container.gradescope import gradescope_results


def test_a_student_who_needs_a_package_keeps_their_points_and_hears_at_once(
    engine, toy, toy_zip, tmp_path
):
    notebook = toy.solved({"q02": "import cv2\nmean_memory = cv2.mean(scores[0])[0]"})
    with grader_for(engine, toy_zip, tmp_path) as grade:
        public, graded = grade(notebook, public_only=True), grade(notebook)
    assignment = unpack_autograder(toy_zip, tmp_path / "again").manifest.assignment
    results = gradescope_results(assignment, public, graded)
    assert "may need opencv-python" in results["output"]
    assert sum(entry["score"] for entry in results["tests"]) == 4
    published = [entry for entry in results["tests"] if entry["visibility"] == "after_published"]
    assert published[0]["name"] == "Needs review"
    assert "our answer to q02" in published[3]["output"]
