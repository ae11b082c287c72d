"""Set up my table: entering a game of real cards, and following it."""

from contextlib import suppress
from gzip import decompress
from random import Random

import pytest

from backbone import Game
from backbone.engine import CATALOGUE
from backbone.engine.cards import UNKNOWN
from backbone.service import OPERATIONS
from backbone.wording.speech import plain
from tests.support.real_table import Person
from tests.support.strategies import FAMILIES, played_at_random
from tools.harness.careless import careless_move
from tools.harness.client import Failed
from tools.harness.wins import won_game


def assert_agrees(person, real):
    """Every pile has its true size, and no card is wrong or is unknown though it shows."""
    position = Game.from_record(person.client.on(person.table, "record")).position
    facts = ("round", "base_rank", "direction")
    assert [getattr(position, it) for it in facts] == [getattr(real, it) for it in facts]
    for name, cards in real.piles.items():
        covered = len(cards) - 1 if name == "w" else real.hidden_count(name)
        for at, (card, truth) in enumerate(zip(position.piles[name], cards, strict=True)):
            assert card == truth or (card is UNKNOWN and at < covered), name


def half_played_braid(caller, until="nothing"):
    real = won_game("braid").up_to(60)
    return Person(caller, "braid").tell(real.position, until), real


@pytest.mark.parametrize(
    ("game", "count"),
    [(game, 110) for game in FAMILIES]
    + [pytest.param(it, n, marks=pytest.mark.slow) for it in CATALOGUE for n in (0, 170)],
)
def test_every_game_is_entered_as_it_lies(caller, game, count):
    real = won_game(game).up_to(count).position
    person = Person(caller, game).tell(real, until="check")
    assert (person.asking["fault"], person.asking["doubts"]) == ("", [])
    assert_agrees(person.tell(real), real)


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("moves", [15, pytest.param(150, marks=pytest.mark.slow)])
def test_a_game_under_any_rules_is_followed_by_naming_what_turns_up(caller, family, moves):
    rng = Random(f"{family} {moves}")
    real = played_at_random(rng, family, rng.randrange(200))
    person = Person(caller, real.id, **real.options).tell(real.position)
    for _ in range(moves):
        if move := careless_move(rng, real.position):
            real.play(move)
            person.act("move", move).tell(real.position)
    assert_agrees(person, real.position)


def test_a_half_played_braid_takes_about_one_answer_a_card(caller):
    person, real = half_played_braid(caller)
    piles = real.position.piles
    seen = sum(len(cards) if name == "b" else bool(cards) for name, cards in piles.items()) - 1
    taps_on_a_phone = len(person.answers) + person.answers.count("card")
    assert taps_on_a_phone <= 2.5 * seen


@pytest.mark.parametrize(
    ("game", "moves"),
    [("braid", 8), *(pytest.param(it, 60, marks=pytest.mark.slow) for it in CATALOGUE)],
)
def test_the_coach_advises_from_the_known_cards_and_nothing_is_a_result(caller, game, moves):
    real, before = won_game(game).up_to(60), caller.back_up()
    person = Person(caller, game).tell(real.position)
    assert caller.on(person.table, "compare")
    for _ in range(moves):
        hint = caller.on(person.table, "hint")
        words = " ".join(plain(it["spans"]) for it in hint["speech"]["paragraphs"])
        assert "??" not in words
        if hint["move"]:
            real.play(hint["move"])
            person.act("move", hint["move"]).tell(real.position)
    assert (caller.history(), caller("statistics")) == ([], [])
    assert decompress(caller.back_up()) == decompress(before)


def test_a_won_table_is_no_result(caller):
    real = won_game("fort").up_to(-1)
    person = Person(caller, "fort").tell(real.position)
    assert caller.on(person.table, "outlook")["verdict"] == "winnable"  # every card is known
    assert person.act("finish").table["state"] == "won"
    assert (caller.history(), caller("statistics")) == ([], [])


def test_what_needs_every_card_says_so(caller):
    table = half_played_braid(caller)[0].table
    for name in ("outlook", "winning_line", "review", "rescue"):
        with pytest.raises(Failed, match="needs every card"):
            caller.on(table, name)
    with pytest.raises(Failed, match="needs every card"):
        caller.on(table, "hint", line=["draw"])
    with pytest.raises(Failed, match="choose Set up my table"):
        caller("deal_again", id=table["id"])
    for name in OPERATIONS:
        with suppress(Failed):
            caller(name, id=table["id"])
    assert caller.history() == []


def test_it_is_kept_over_a_restart_and_opens_until_another_game_does(caller):
    game = caller.play(caller.deal("fort"), "draw")
    person = Person(caller, "casket").enter("3C")
    caller.reopen()
    assert caller("open_link")["table"] == person.table
    assert caller("leave_real_table")["table"]["id"] == game["id"]
    assert caller("open_link")["table"]["id"] == game["id"]
    assert caller("open_link", id=person.table["id"])["table"] == person.table
    assert caller("open_link", link="?game=well")["table"]["game"] == "well"
    assert caller.resume(caller("last_real_table")) == person.table


def test_a_damaged_table_counts_as_none(caller):
    table = Person(caller, "casket").table
    with caller.service.database.transaction(write=True) as connection:
        connection.execute("UPDATE real_table SET state = '{'")
    assert caller("last_real_table") is None
    assert caller("open_link", id=table["id"])["table"]["real"] is None


def test_undo_takes_back_a_named_card_a_draw_and_even_a_new_table(caller):
    person, _ = half_played_braid(caller)
    waste = person.faces("w")
    person.act("move", "draw")
    first, second = person.asking["faces"][:2]
    assert person.enter(first).act("undo").asking["kind"] == "card"
    assert person.enter(second).faces("w") == f"{waste} {second}"
    assert person.act("undo").act("undo").faces("w") == waste
    assert person.act("redo").act("redo").faces("w") == f"{waste} {second}"
    assert Person(caller, "well").act("undo").faces("w") == f"{waste} {second}"


def test_a_card_may_be_left_unknown_and_named_later(caller):
    person, _ = half_played_braid(caller)
    assert person.act("move", "draw").enter("??").asking["kind"] == "nothing"
    assert person.answer("open", "w").asking["kind"] == "card"
    assert person.enter("??").act("move", "draw").asking["kind"] == "card"


def test_any_entry_is_corrected_and_the_questions_go_on_where_they_were(caller):
    person = Person(caller, "fort").answer("open", "b").enter("2C", "3C", "3C", "5C")
    person.answer("open", "b", 2).answer("remove").answer("open", "b", 2).answer("add")
    person.enter("4C").answer("open", "b", 4).enter("??", "6C")
    assert person.answer("skip").faces("b") == "?? 3C 4C 5C 6C"
    assert person.asking["pile"] == "b1"
    person.answer("open", "w").enter("9H").answer("count", number=4).answer("name more")
    assert person.enter("8H", "??", "7H").faces("w") == "7H ?? 8H 9H"
    assert person.asking["choices"][0] == [1, "Round 1"]


def test_a_spread_pile_may_be_left_at_its_count(caller):
    person = Person(caller, "casket").answer("open", "r1").enter("??").answer("count", number=3)
    assert person.answer("skip").asking["title"] == "1st reserve: card 2 from the top?"
    assert (person.answer("skip").asking["pile"], person.faces("r1")) == ("r2", "?? ?? ??")


def test_a_question_names_the_card_that_it_goes_on_from(caller):
    person = Person(caller, "backbone").answer("open", "t1").enter("9C")
    assert person.asking["title"] == "1st row: any cards on the 9♣?"
    assert person.enter("6C").asking["title"] == "1st row: any cards on the 6♣?"
    person = Person(caller, "fort").answer("open", "f3")
    assert "starts with the A♠" in person.asking["words"]
    assert "starts with the K♠" in person.enter("5S").asking["words"]


@pytest.mark.parametrize(
    ("game", "place", "faces", "cause"),
    [
        ("fort", "h1", "9D 9D 9D", "3rd helper: every 9♦ is used already, on a helper"),
        ("fort", "b", "AC AC", "Braid: every A♣ .* on a foundation and in the braid"),
        ("backbone", "t1", "9C TC", "1st row: Rows build down in suit: only the 8♣ goes on"),
        ("backbone", "t1", "9C ??", "1st row: .* needs a known card"),
        ("backbone", "f1", "2D", "1st foundation for clubs: That foundation takes only clubs"),
        ("well", "o1", "2D", "Outer row: Only an ace"),
    ],
)
def test_a_card_that_cannot_be_is_grey_and_refused_with_pile_and_cause(
    caller, game, place, faces, cause
):
    *good, bad = faces.split()
    person = Person(caller, game).answer("open", place).enter(*good)
    assert bad not in person.asking["faces"]
    with pytest.raises(Failed, match=cause):
        person.enter(bad)


def test_the_final_check_names_what_is_wrong_or_doubtful(caller):
    person = Person(caller, "braid").answer("open", "b").enter("2C").answer("check")
    assert "foundations are empty" in person.asking["fault"]
    assert "1st field" in person.asking["doubts"][0]
    assert person.asking["doubts"][1].startswith("32 cards are missing")
    with pytest.raises(Failed, match="foundations are empty"):
        person.answer("start")
    with pytest.raises(Failed, match="Finish setting up"):
        person.act("move", "draw")


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("count", [60, pytest.param(1500, marks=pytest.mark.slow)])
def test_whatever_is_offered_is_accepted_and_any_other_answer_is_refused(caller, family, count):
    rng, person = Random(f"{family} {count}"), Person(caller, family)
    for _ in range(count):
        asking, pile = person.asking, rng.choice(person.table["piles"])
        ids = [id for each in person.table["piles"] for id, _ in each["cards"]]
        assert len(ids) == len(set(ids))
        if asking["faces"] and rng.random() < 0.6:
            person.enter(rng.choice(asking["faces"]))
            continue
        actions = ["open", "open", "card", "choose", "count", "skip", "check", "start", "correct"]
        action = rng.choice([*actions, "undo", "move", *asking["actions"]])
        with suppress(Failed):
            if action in ("undo", "move"):
                person.act(action, "draw")
            else:
                text = rng.choice(["5C", "KH", "??"]) if action == "card" else pile["name"]
                person.answer(action, text, rng.choice([-1, 0, 1, 2, 5, 14, 200]))
        if person.asking["kind"] == "check":
            assert person.asking["fault"] == "" or "foundations are empty" in person.asking["fault"]


def test_a_correction_in_play_keeps_the_stock_that_was_seen_while_it_fits(caller):
    real = Game.deal("braid", 7)
    person = Person(caller, "braid").tell(real.position)
    real.play(*["draw"] * 71, "redeal")
    record = caller.on(person.table, "record").partition("moves:")[0]
    draws = " ".join(f"draw w={it.piles['w'][-1]}" for it in real.positions[1:-1])
    person.table = caller.load(f"{record}moves: {draws} redeal")
    person.answer("correct").answer("open", "h1", 1).enter("??").answer("start")
    assert person.act("move", "draw").faces("w") == str(real.position.piles["s"][-1])
    person.answer("correct").answer("open", "s").answer("count", number=3).answer("check")
    assert person.answer("start").act("move", "draw").asking["kind"] == "card"


def test_a_touch_on_the_stock_does_not_skip_the_top_card_of_the_waste(caller):
    person = Person(caller, "braid").answer("open", "s")
    assert (person.asking["kind"], person.asking["pile"]) == ("card", "w")
    assert person.enter("5H").asking["kind"] == "count"


def test_a_record_of_a_position_opens_as_the_real_table(caller):
    table = caller.load(
        "game: braid\nround: 2\nposition:\nb: 10♣ 3♠ 5♠ 7♠\nb1: 9♣\nf7: 5♦ 6♦ 7♦\nw: ?? ?? 4♥"
    )
    assert (table["round"], table["base_rank"], table["direction"]) == (2, "5", 1)
    assert table["piles"][0]["hidden"] == 93
    assert caller.on(table, "hint")["move"]


def test_a_refusal_speaks_of_an_unknown_card_in_words(caller):
    table = caller.load("game: casket\nposition:\nw: ??")
    for move, words in [("draw", "play the unknown card"), ("w-r1", "Tap it to say which")]:
        with pytest.raises(Failed, match=words):
            caller.play(table, move)
