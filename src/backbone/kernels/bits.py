"""Counting the bits of a 64-bit word. In compiled code each of these is one instruction."""

_WORD = (1 << 64) - 1


def count_bits(word: int) -> int:
    return (int(word) & _WORD).bit_count()


def highest_bit(word: int) -> int:
    """Return the number of the highest set bit, or -1."""
    return (int(word) & _WORD).bit_length() - 1


def lowest_bit(word: int) -> int:
    """Return the number of the lowest set bit, or 64."""
    bits = int(word) | 1 << 64
    return (bits & -bits).bit_length() - 1
