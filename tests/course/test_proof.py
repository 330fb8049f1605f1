"""`linclass verify` on the whole course. It has a file of its own, and so a core of its own."""

import re

import pytest

from course_support import release_of
from linclass.authoring.course import own_course
from linclass.authoring.proof.verification import verify_release
from linclass.executor.engine.pool import available_cores


@pytest.mark.parametrize("seed", [0, 1, 2])
@pytest.mark.parametrize("name", own_course().names)
def test_every_cataloged_answer_gets_its_verdict(name, seed, engine):
    release = release_of(name, seed) if seed else release_of(name)
    proof = verify_release(engine, release, available_cores(), with_mutants=seed == 0)
    assert proof.problems == []
    # The course needs none of the allowance that `verify` makes for a short assignment.
    assert float(re.search(r"at most ([\d.]+)%", proof.summary)[1]) <= 5
