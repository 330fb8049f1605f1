"""A seeded sample of `linclass verify` on the course. `make test-thorough` runs the whole of it."""

import random

import pytest

from course_support import first_quickly, release_of
from linclass.authoring.course import own_course
from linclass.authoring.proof.verification import verify_release
from linclass.executor.cores import available_cores


@pytest.mark.parametrize("name", first_quickly(own_course().names))
def test_a_sample_of_the_questions_verifies(name, engine):
    release = release_of(name)
    chosen = random.Random(name).sample([item.name for item in release.master.autograded], 3)
    proof = verify_release(engine, release, available_cores(), only=chosen, sample=4)
    assert proof.problems == []
