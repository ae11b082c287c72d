from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from backbone import Game, RecordError

PLAIN = "game: backbone\ndeal: 12345\noptions: redeals=2 take_back=true\nmoves:\n"
_game = Game.from_record(PLAIN)
_game.play("draw")
MOVE = str(_game.legal_moves()[0])
while MOVE == "draw":
    _game.play("draw")
    MOVE = str(_game.legal_moves()[0])
_game.play(MOVE, "draw")
RECORD = _game.to_record()
HEADER, MOVES = RECORD.split("moves:\n")
WORDS = MOVES.split()
GERMAN = str.maketrans("JQ", "BD")

FORMS = {
    "byte-order mark": RECORD.encode("utf-8-sig"),
    "mark in text": "\ufeff" + RECORD,
    "UTF-16": RECORD.encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + RECORD).encode("utf-16-be"),
    "Windows-1252": f"Für Oma\n{RECORD.replace('-', '–')}".encode("cp1252"),
    "CRLF": RECORD.replace("\n", "\r\n"),
    "CR": RECORD.replace("\n", "\r"),
    "capitals": RECORD.upper(),
    "tabs": RECORD.replace(" ", "\t"),
    "no-break spaces": RECORD.replace(" ", " \u00a0"),
    "blank lines and comments": RECORD.replace("\n", "\n\n# a note: draw\n"),
    "title": f"My best game!\n=====\n{RECORD}",
    "title with a colon": f"Backbone: my best game\nName: Oma\nBraid: no, thanks\n{RECORD}",
    "title with a position's keys": f"Round: 3\nPosition: 1st\nFound: today\n{RECORD}",
    "returns doubled by a transfer": RECORD.replace("\n", "\r\r\n"),
    "any order": "\n".join([*HEADER.splitlines()[::-1], "version: 1", "moves:", MOVES]),
    "grouped number": RECORD.replace("12345", "#12,345"),
    "ms number": RECORD.replace("12345", "#ms12345"),
    "yes": RECORD.replace("true", "Yes").replace("=", " = "),
    "commas": f"{HEADER}moves: {', '.join(WORDS)}",
    "numbered": HEADER + "moves:\n" + "\n".join(f"{n}. {m}" for n, m in enumerate(WORDS, 1)),
    "spaced dashes": RECORD.replace("-", " — "),
    "wrapped at a dash": RECORD.replace("-", "-\n"),
    "quoted in mail": "> " + RECORD.replace("\n", "\n> "),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_record_is_read_as_people_save_it(form):
    assert Game.from_record(FORMS[form]).to_record() == RECORD


@pytest.mark.parametrize("game_id", ["fort", "big-braid"])
@pytest.mark.parametrize(
    "spell",
    [
        str,
        lambda card: str(card).replace("T", "10").lower() + ",",
        lambda card: card.label,
        lambda card: card.label.translate(GERMAN),
        lambda card: " ".join(str(card).translate(GERMAN)),
        lambda card: f"{card.serial + 1} {card.label.translate(GERMAN)}",
        lambda card: card.label + "\ufe0f\n",
    ],
)
def test_a_pack_stands_in_for_a_deal(game_id, spell):
    dealt = Game.deal(game_id, 9)
    game = Game.from_record(f"game: {game_id}\npack: {' '.join(map(spell, dealt.pack))}")
    assert game.position == dealt.position
    assert Game.from_record(game.to_record()).position == dealt.position


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "no “game:”"),
        ("game: briad\ndeal: 1", 1, "did you mean braid"),
        ("game: braid", 1, "no “deal:”"),
        ("game: braid\ndeal: 0", 2, "not a deal number"),
        ("game: braid\ndeal: 1\ndeal: 1", 3, "second “deal:”"),
        ("game: braid\ndeal: 1\npack: AC", 3, "not both"),
        ("game: braid\npack: AC 2C", 2, "lacks"),
        ("game: braid\npack: AC\n1X", 3, "not a card"),
        *((f"game: braid\npack: {card}", 2, "rank then suit") for card in ("D7", "DK", "DB", "D")),
        ("game: braid\npack: 10?", 2, "lost its suit"),
        ("game: braid\npack: ??", 2, "only under “position:”"),
        ("game: braid\ndeal: 1\nround: 2", 3, "“round:” is not one of"),
        ("game: braid\ndeal: 1".encode("utf-16-le"), 1, "save it as UTF-8"),
        ("game: braid\ndeal: 1".encode("utf-16")[:-1], 1, "cut off"),
        ("game: braid\nplayer: me\ndeal: 1", 2, "“player:” is not one of"),
        ("gmae: braid\ndeal: 1", 1, "“gmae:” is not one of"),
        ("Dael: 7\ngame: braid\ndeal: 1", 1, "“dael:” is not one of"),
        ("option: redeals 1\ngame: braid\ndeal: 1", 1, "“option:” is not one of"),
        ("rules: redeals=1\ngame: braid\ndeal: 1", 1, "“rules:” is not one of"),
        ("redeals: 1\ngame: braid\ndeal: 1", 1, "“redeals:” is not one of"),
        ("Züge: draw draw\ngame: braid\ndeal: 1", 1, "“züge:” is not one of"),
        ("version: 2\ngame: braid\ndeal: 1", 1, "version 1"),
        ("game: braid\ndeal: 1\noptions: rows=4", 3, "no option “rows”"),
        ("game: braid\ndeal: 1\noptions: decks=2 decks=3", 3, "twice"),
        ("game: braid\ndeal: 1\ndraw", 3, "not understood"),
        ("draw draw\ngame: braid\ndeal: 1", 1, "needs “moves:”"),
        ("game: braid\ndeal: 1\nmoves:\ndraw\ndraw oops", 5, "“oops” is not a move"),
        ("game: braid\ndeal: 1\nmoves: draw 3", 3, "“3” is not a move"),
        ("game: braid\ndeal: 1\nmoves:\ndraw\nb-h1", 5, "Move 2, b-h1, is not legal"),
        pytest.param("#" * 1_000_001, 1, "over 1 MB", id="large"),
        pytest.param("game: braid\ndeal: 1\nmoves:" + " draw" * 50_001, 3, "50,000", id="long"),
    ],
)
def test_a_bad_record_names_its_line_and_cause(text, line, cause):
    with pytest.raises(RecordError) as caught:
        Game.from_record(text)
    assert caught.value.line == line
    assert cause in caught.value.cause


def test_every_encoding_gives_the_clean_records_game():
    rng = Random(1)
    titles = ["", "#\n", "ü\n", "♠♥♦♣\n", "# Für Oma – „schön“, 5 €\n", "Größe\n" * 600, "😀\n"]
    for deal in range(1, 61):
        game = Game.deal(rng.choice(["backbone", "big-braid"]), deal)
        name = {"backbone": "Rückgrat", "big-braid": "Der große Zopf"}[game.id]
        pack = "pack: " + rng.choice([" ", ",", "\r\n"]).join(card.label for card in game.pack)
        text = f"{rng.choice(titles)}game: {name}\n{rng.choice([f'deal: {deal}', pack])}"
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252"):
            data = text.encode(encoding, "replace")
            if encoding == "cp1252" and "pack:" in text:
                with pytest.raises(RecordError, match="lost its suit"):
                    Game.from_record(data)
            else:
                assert Game.from_record(data).position == game.position


def test_a_run_of_returns_counts_as_lines():
    with pytest.raises(RecordError) as caught:
        Game.from_record("game: braid" + "\r" * 60_000 + "deal: none")
    assert caught.value.line == 60_001


@pytest.mark.parametrize(
    "filler", ["\r", "\u0301\u0316", pytest.param("!a-\n", marks=pytest.mark.slow), " -"]
)
def test_a_megabyte_of_one_thing_is_refused(filler):
    """A quadratic reader would take an hour here, and so meet the limit that stops a hang."""
    with pytest.raises(RecordError, match="is not a move"):
        Game.from_record(f"{PLAIN}{filler * (990_000 // len(filler.encode()))}?")


def assert_read_or_refused(record):
    try:
        game = Game.from_record(record)
    except RecordError as error:
        assert error.line >= 1
        assert error.cause.encode()
    else:
        assert Game.from_record(game.to_record()).position == game.position


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.binary() | st.text(), st.integers(0, len(RECORD)))
def test_anything_put_into_a_record_is_read_or_refused(junk, at):
    record = RECORD if isinstance(junk, str) else RECORD.encode()
    assert_read_or_refused(record[:at] + junk + record[at:])


def test_a_damaged_file_is_read_or_refused():
    rng = Random(1)
    files = [form if isinstance(form, bytes) else form.encode() for form in FORMS.values()]
    for _ in range(1500):
        data = bytearray(rng.choice(files))
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            data[at : at + rng.randint(0, 3)] = rng.choice(
                [b"", rng.randbytes(1), data[at // 2 : at]]
            )
        assert_read_or_refused(bytes(data))


def test_lines_that_a_spreadsheet_has_quoted_are_read():
    game = Game.from_record('"game: Der lange Zopf",,\r\ndeal: 7\r\n"moves: draw, draw"\r\n')
    assert (game.id, game.deal_number, game.move_count) == ("long-braid", "7", 2)
