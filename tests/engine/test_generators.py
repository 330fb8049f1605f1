"""The quick copy of the global generators, against numpy's own slow one."""

import random

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from linclass.executor.wire.state import Generators

USES = st.lists(
    st.sampled_from(
        [
            np.random.normal,  # every other call only takes the number that the last one left
            np.random.rand,
            lambda: np.random.seed(1),
            lambda: np.random.rand(700),
            lambda: random.gauss(0, 1),
            lambda: np.random.set_state((*np.random.get_state()[:3], 1, 0.5)),
        ]
    ),
    max_size=3,
)


def whole_state():
    kind, key, *place = np.random.get_state()
    return kind, key.tolist(), place, random.getstate()


@given(USES, USES)
def test_restoring_undoes_any_use(before, between):
    Generators.now()
    [use() for use in before]
    expected, kept = whole_state(), Generators.now()
    [use() for use in between]
    assert whole_state() == expected or Generators.now() != kept
    kept.restore()
    assert whole_state() == expected


def test_so_it_does_with_another_kind_of_generator(request):
    usual = np.random.get_bit_generator()
    request.addfinalizer(lambda: np.random.set_bit_generator(usual))
    np.random.set_bit_generator(np.random.PCG64(1))
    kept, first = Generators.now(), np.random.rand()
    kept.restore()
    assert np.random.rand() == first
