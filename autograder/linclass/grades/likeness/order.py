"""An order of texts in which each is much like the one before it."""

import re
import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_FEATURES = 2048
_MAX_CHARACTERS = 5_000
_LARGEST_CHAIN = 2_000  # a chain compares every pair, so a larger class is split first


def similar_order(texts: Sequence[str]) -> list[int]:
    """Positions in `texts`."""
    return _order(_vectors(texts), np.arange(len(texts))) if texts else []


def _vectors(texts: Sequence[str]) -> NDArray[np.float32]:
    """Each text's words and pairs of words, where the rarer ones weigh more."""
    vectors = np.zeros((len(texts), _FEATURES), np.float32)
    for row, text in enumerate(texts):
        words = re.findall(r"\w+", text[:_MAX_CHARACTERS].casefold()) or [""]
        terms = {*words, *map(" ".join, zip(words, words[1:], strict=False))}
        vectors[row, [zlib.crc32(term.encode()) % _FEATURES for term in terms]] = 1
    vectors *= np.log1p(len(texts) / (1 + vectors.sum(axis=0)))
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def _order(vectors: NDArray[np.float32], rows: NDArray[np.int_]) -> list[int]:
    own = vectors[rows]
    if len(rows) > _LARGEST_CHAIN:
        far = own[np.argmin(own @ own[0])]
        halves = np.array_split(rows[np.argsort(own @ (far - own[0]), kind="stable")], 2)
        return [row for half in halves for row in _order(vectors, half)]
    likeness = own @ own.T
    # The most typical answer comes first, so that the rubric settles early.
    chain, taken = [int(np.argmax(likeness.sum(axis=1)))], np.zeros(len(rows), bool)
    while len(chain) < len(rows):
        taken[chain[-1]] = True
        chain.append(int(np.argmax(np.where(taken, -1, likeness[chain[-1]]))))
    return [int(rows[position]) for position in chain]
