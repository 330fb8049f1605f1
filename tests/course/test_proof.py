"""`linclass verify` on the whole course. It has a file of its own, and so a core of its own."""

import pytest

from course_support import release_of
from linclass.authoring.course import own_course
from linclass.authoring.proof.verification import verify_release
from linclass.executor.engine.pool import available_cores


@pytest.mark.parametrize("name", own_course().names)
def test_every_cataloged_answer_gets_its_verdict(name, engine):
    proof = verify_release(engine, release_of(name), available_cores(), sample=8)
    assert proof.problems == []
