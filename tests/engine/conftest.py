import pytest

from grading_support import grader_for


@pytest.fixture(scope="module")
def grade(engine, toy_zip, tmp_path_factory):
    with grader_for(engine, toy_zip, tmp_path_factory.mktemp("grading")) as grade_one:
        yield grade_one
