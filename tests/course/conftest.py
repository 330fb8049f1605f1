"""Each assignment's test module sets `NAME`."""

import pytest

from course_support import load_reference, solved_namespace


@pytest.fixture(scope="module")
def notebook(request):
    return solved_namespace(request.module.NAME)


@pytest.fixture(scope="module")
def reference(request):
    return load_reference(request.module.NAME)
