"""128-bit keys: from `EMPTY_KEY`, `extend_key` adds values in order and `merge_keys` in any order.

A position that packs into two words may use those as its key, with no hashing.
"""

from typing import Any

import numpy as np

from backbone.kernels.jit import kernel

Key = tuple[np.uint64, np.uint64]

EMPTY_KEY: Key = (np.uint64(0x243F6A8885A308D3), np.uint64(0x13198A2E03707344))

_FIRST_FACTORS = (np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB))
_SECOND_FACTORS = (np.uint64(0xFF51AFD7ED558CCD), np.uint64(0xC4CEB9FE1A85EC53))


@kernel
def _scramble(word: np.uint64, factors: Key) -> np.uint64:
    word = (word ^ (word >> np.uint64(30))) * factors[0]
    word = (word ^ (word >> np.uint64(27))) * factors[1]
    return word ^ (word >> np.uint64(31))


@kernel
def extend_key(key: Key, value: Any) -> Key:
    """Extend a key by an integer of up to 64 bits. Pack small values together to save time."""
    word = np.uint64(np.int64(value))
    return _scramble(key[0] ^ word, _FIRST_FACTORS), _scramble(key[1] + word, _SECOND_FACTORS)


@kernel
def merge_keys(key: Key, other: Key) -> Key:
    """Join two keys so that their order doesn't matter, as for interchangeable piles."""
    return key[0] + other[0], key[1] + other[1]


@kernel
def hash_int(word: Any) -> int:
    """Turn any integer into a well-mixed non-negative one, to index a table with."""
    return np.int64(_scramble(np.uint64(np.int64(word)), _FIRST_FACTORS) >> np.uint64(1))  # type: ignore[return-value]
