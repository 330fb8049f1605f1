"""Random numbers that are the same in every run, even where nobody set a seed."""

import os
import random
from typing import Any

import numpy as np

_UNSEEDED = 20_240_229


class _Entropy(random.Random):
    """Stands in for the system's randomness."""

    position = 0  # the 32-bit words drawn so far

    def getrandbits(self, k: int) -> int:
        self.position += -(-k // 32)
        return super().getrandbits(k)

    def skip_to(self, position: int) -> None:
        if position != self.position:
            self.getrandbits(32 * (position - self.position))

    def restart(self) -> None:
        self.seed(_UNSEEDED)
        self.position = 0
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
