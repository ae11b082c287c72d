"""The games and ranks in other languages. `make languages` writes this file."""

GAMES_BY_NAME = {
    "Rückgrat": "backbone",
    "Rückgrat, ein Durchgang": "backbone-one-pass",
    "Rückgrat, streng": "backbone-strict",
    "Rückgrat, kurz": "backbone-short",
    "Rückgrat, drei Durchgänge": "backbone-three-pass",
    "Rückgrat Plus": "backbone-plus",
    "Der Zopf": "braid",
    "Der lange Zopf": "long-braid",
    "Der große Zopf": "big-braid",
    "Die Festung": "fort",
    "Die Schatulle": "casket",
    "Der Brunnen": "well",
    "Der große Brunnen": "very-well",
}

RANKS_BY_LETTER = {
    "A": 1,
    "B": 11,
    "D": 12,
    "K": 13,
}
