"""Random numbers that are the same in every run, even where nobody set a seed."""

import marshal
import os
import random
from typing import Any

import numpy as np

_UNSEEDED = 20_240_229


class _Entropy(random.Random):
    """Stands in for the system's randomness."""

    def restart(self) -> None:
        self.seed(_UNSEEDED)
        seed_generators(_UNSEEDED)

    def install(self) -> None:
        real_seed = random.Random.seed

        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            real_seed(generator, self.getrandbits(64) if a is None else a, version)

        random.Random.seed = seed  # type: ignore[assignment]
        random.seed = random._inst.seed
        os.urandom = random._urandom = self.randbytes  # type: ignore[attr-defined]


ENTROPY = _Entropy()


def seed_generators(seed: int) -> None:
    np.random.seed(seed)
    random.seed(seed)


def generators_state() -> bytes:
    kind, key, *place = np.random.get_state()
    numpys: Any = kind, np.asarray(key).tobytes(), *place
    return marshal.dumps((random.getstate(), ENTROPY.getstate(), numpys), 2)


def restore_generators(state: bytes) -> None:
    pythons, entropy, (kind, key, position, has_gauss, gauss) = marshal.loads(state)
    random.setstate(pythons)
    ENTROPY.setstate(entropy)
    np.random.set_state((kind, np.frombuffer(key, np.uint32), position, has_gauss, gauss))
