"""Finds the encoding of a user's file."""


def encoding_of(data: bytes) -> str | None:
    """UTF-16 if the bytes start with its mark, else UTF-8, else Windows-1252. None if none fits."""
    from charset_normalizer import from_bytes  # slow to import

    # With no sample to judge, the first encoding that fits wins. Samples are judged as prose,
    # which cards, moves and figures are not.
    match = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=0,
        preemptive_behaviour=False,
    ).best()
    return None if match is None else match.encoding
