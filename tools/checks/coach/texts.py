"""What must hold of any text of the coach's, read from its words and held against the table."""

import re
from itertools import pairwise

from backbone.engine import Kind
from backbone.wording.moves import move_phrase, short_move_phrase
from backbone.wording.speech import plain
from tools.checks.coach.what_if import cards_on, kind, shows

_JARGON = re.compile(r"fair player|solver|outlook|rescue|Computer|[{}\ue000-\ue002]|\?\?|  ", re.I)
_PLACES = {
    " in the stock": {Kind.STOCK},
    " in the waste": {Kind.WASTE},
    " in a waste": {Kind.WASTE},
    " on a foundation": {Kind.FOUNDATION},
    " in a row": {Kind.ROW},
    " in the casket": {Kind.ROW},
    " in an outer row": {Kind.OUTER},
    " in the backbone": {Kind.COLUMN},
    " on the coccyx": {Kind.COCCYX},
    " in the braid": {Kind.BRAID},
    " on a field": {Kind.FIELD},
    " on a helper": {Kind.HELPER},
    " in the lid": {Kind.LID},
    " among the jewels": {Kind.JEWELS},
    " in a reserve": {Kind.RESERVE},
    " (still to come)": {None},
}


def whole_text(speech):
    return " ".join(plain(paragraph["spans"]) for paragraph in speech["paragraphs"])


def named_cards(speech):
    parts = (speech["line"], *(paragraph["spans"] for paragraph in speech["paragraphs"]))
    return [span["card"] for part in parts for span in part if span["card"]]


def held_back(speech):
    """The moves to a foundation that a hint warns of for another card's sake, as card and place."""
    held = []
    for paragraph in speech["paragraphs"]:
        question, _, cause = plain(paragraph["spans"]).partition("? ")
        if question.endswith("foundation") and re.search("no place|the place|built onto", cause):
            card = next(span["card"] for span in paragraph["spans"] if span["card"])
            held.append((card["id"], question.rpartition(" to ")[2]))
    return held


def warned_of(speech):
    """The ids of the cards whose move a hint asks "Why not…?" about."""
    asked = (
        it["spans"] for it in speech["paragraphs"] if plain(it["spans"]).startswith("Why not move")
    )
    return [next(span["card"]["id"] for span in spans if span["card"]) for spans in asked]


def promised(speech):
    """The ids of the cards of which a hint says that they can then move."""
    return [
        span["card"]["id"]
        for paragraph in speech["paragraphs"]
        for before, span, after in zip(*(paragraph["spans"][n:] for n in range(3)), strict=False)
        if span["card"] and re.search("Then the (other )?$", before["text"])
        if after["text"].startswith(" can go")
    ]


def check_speech(position, english, german):
    """`position` is the true one, with every card known."""
    for speech in (english, german):
        line, text = plain(speech["line"]), whole_text(speech)
        assert 0 < len(line) <= 80, f"the line has {len(line)} characters"
        assert speech["heading"] and not _JARGON.search(f"{line} {speech['heading']} {text}")
        for part in (line, *(plain(paragraph["spans"]) for paragraph in speech["paragraphs"])):
            assert re.fullmatch(r"[A-ZÄÖÜ].*[.:?]", part), f"not a sentence: {part}"
            assert not re.search(r"[.?] [a-zäöü]", re.sub(r"\d\.", "", part)), part
        for paragraph in speech["paragraphs"]:
            unmarked = "".join(span["text"] for span in paragraph["spans"] if not span["card"])
            assert not re.search("[♣♠♥♦]", unmarked), "a card is no chip"
            _check_lists(paragraph["spans"])
        for card in named_cards(speech):
            _check_chip(position, card)
    assert whole_text(english) != whole_text(german)
    assert not all(it in whole_text(english) for it in ("as good as lost", "lowers your chance"))
    assert _cards_of(english) == _cards_of(german), "the languages name different cards"
    _check_twins(english)
    for paragraph in english["paragraphs"]:
        if paragraph["role"] != "step":  # a later step says where its cards lie by then
            _check_places(position, paragraph["spans"])


def check_moves_differ(position):
    """The words for a move fit no other move with a different result.

    The short form leaves the source to the table's marks, and may leave Braid's direction to them.
    """
    meant = {}
    for move in position.legal_moves():
        is_empty = move.target and not position.piles[move.target]
        if is_empty and kind(position, move.target) is not Kind.FOUNDATION:
            continue  # one empty place is like another of its kind
        after = position.play(move)
        short = move.source, after.direction, short_move_phrase(position, move)
        for words in (move_phrase(position, move), short):
            assert meant.setdefault(words, after.key()) == after.key(), f"{words} fits two moves"


def _cards_of(speech):
    spans = (span for paragraph in speech["paragraphs"] for span in paragraph["spans"])
    return sorted(str(span["card"]) for span in spans if span["card"])


def _check_chip(position, named):
    if named["id"] is None:
        assert named["index"] is None
        if name := named["pile"]:
            face_down = position.piles[name][: position.hidden_count(name)]
            assert named["face"] in map(str, face_down), f"{named} is not there"
        return
    card = position.piles[named["pile"]][named["index"]]
    assert (card.serial, str(card)) == (named["id"], named["face"])
    assert shows(position, card), "a face-down card has an id"


def _check_lists(spans):
    """No list names one card twice."""
    for one, between, other in zip(spans, spans[1:], spans[2:], strict=False):
        if one["card"] and re.fullmatch(r"(,| and| und) \w{3} ", between["text"]):
            assert one["card"] != other["card"], "a card is listed twice"


def _check_twins(speech):
    """Wherever both copies of a card are named with an article, one is "the other"."""
    meant = {}
    for paragraph in speech["paragraphs"]:
        for before, span in pairwise(paragraph["spans"]):
            if span["card"] and before["text"].lower().endswith("the "):
                first = meant.setdefault(span["card"]["face"], span["card"])
                assert first == span["card"], f"two cards are both called the {span['text']}"


def _check_places(position, spans):
    """Where the words say that a card lies, it does."""
    for at, (span, after) in enumerate(pairwise(spans)):
        is_uncovered = at and re.search("uncovers the (other )?$", spans[at - 1]["text"])
        if not (named := span["card"]):
            continue
        for words, kinds in _PLACES.items():
            if after["text"].startswith(words):
                assert kind(position, named["pile"]) in kinds, f"{named} is not{words}"
                rest = after["text"].removeprefix(words)
                under = re.match(r" \(under (\d+) card", rest)
                if named["id"] is not None:
                    card = position.piles[named["pile"]][named["index"]]
                    assert cards_on(position, card) == (
                        int(under[1]) if under else bool(is_uncovered)
                    )
                elif named["pile"] not in (None, "s"):
                    assert rest.startswith(" (face down)")
