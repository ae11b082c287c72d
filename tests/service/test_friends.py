"""A game goes to a friend in a link, is replayed there, and is set beside the friend's own."""

import re
from random import Random

import pytest

from backbone import Game
from backbone.engine import CATALOGUE
from backbone.service import attempts, challenges
from backbone.service.challenges import BrokenLink, Challenge, read_link, write_link
from backbone.service.parting import parting
from backbone.store.challenges import add_challenge_link
from backbone.store.facts import cards_key
from tests.support.calling import Caller
from tests.support.strategies import FAMILIES, random_game
from tools.harness.client import Failed
from tools.harness.wins import won_game

WIN = won_game("fort")
SITE = "https://example.org/backbone/"


def link_of(game=WIN, name="Anna", seconds=735, had_help=False):
    return write_link(Challenge(game, name, seconds, had_help, used_undo=False))


def played(caller, table, moves, seconds=0):
    """Store the moves in one step, which is quicker."""
    games = caller.service.games
    with games.changing():
        attempts.play(games, games.get(table["id"]), moves, seconds)
    return caller.resume(table)


def after(game, *moves):
    game = game.up_to(game.move_count)
    game.play(*moves)
    return game


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_a_whole_win_fits_in_a_short_link_and_replays(game_id):
    game = won_game(game_id)
    link = link_of(game)
    assert len(SITE + link) < 2000
    assert read_link(game, link).game.moves == game.moves


@pytest.mark.parametrize("family", FAMILIES)
def test_a_game_under_any_rules_opens_as_itself(caller, family):
    rng = Random(family)
    for _ in range(3):
        game = random_game(rng, family)
        while game.move_count < 30 and (moves := game.legal_moves()):
            game.play(rng.choice(moves))
        opened = caller("open_link", link=link_of(game))
        assert opened["table"]["options"] == game.options
        assert (opened["link_fault"], opened["challenge"]["move_count"]) == ("", game.move_count)


def test_a_link_that_was_sent_stays_readable():
    link = "?game=braid&deal=7#play=1&name=Zo%C3%AB&time=75&help=1&undo=0&moves=222&check=4bd791c6"
    game, *rest = read_link(Game.deal("braid", 7), link)
    assert ([str(move) for move in game.moves], rest) == (
        ["h5-f1", "draw", "draw"],
        ["Zoë", 75, True, False],
    )


def test_a_move_far_down_a_long_list_takes_more_letters(monkeypatch):
    monkeypatch.setattr(challenges, "_DIGITS", "01")
    assert "ZZ" in (link := link_of())
    assert read_link(WIN, link).game.moves == WIN.moves


def test_a_friend_gets_the_deal_and_the_result_and_no_figure_changes(caller, tmp_path, coach):
    own = played(caller, caller.deal("fort", WIN.deal_number), WIN.moves, seconds=735.6)
    shared = caller.on(own, "share", name=" Anna ")
    assert not re.search("[♣♠♥♦]|piles", str(shared))
    friend = Caller(tmp_path / "friend", coach)
    before = friend("statistics")
    opened = friend("open_link", link=shared["link"])
    assert (opened["table"]["deal"], opened["table"]["move_count"]) == (WIN.deal_number, 0)
    expected = {"player": "Anna", "won": True, "seconds": 735, "helped": False}
    assert opened["challenge"] == opened["challenge"] | expected
    assert (friend("statistics"), friend.history()) == (before, [])

    table = friend.play(opened["table"], "draw")
    assert friend("open_link", link=shared["link"])["table"]["id"] == table["id"]
    tablet = Caller(tmp_path / "tablet", coach)
    tablet.restore(friend.back_up())
    assert tablet("open_game", game="fort")["challenge"] == opened["challenge"]
    assert [each["link"] for each in tablet("friends_games")] == [shared["link"]]


@pytest.mark.parametrize(
    ("theirs", "leader", "decided_by"),
    [
        ({"game": WIN.up_to(40)}, "player", "score"),
        ({"had_help": True, "seconds": 1}, "player", "helped"),
        ({"seconds": 599}, "friend", "seconds"),
        ({"seconds": 0}, "neither", ""),
    ],
)
def test_a_deal_that_is_already_won_opens_with_who_is_ahead(caller, theirs, leader, decided_by):
    own = played(caller, caller.deal("fort", WIN.deal_number), WIN.moves, seconds=600)
    table = caller("open_link", link=link_of(**theirs))["table"]
    duel = caller.on(table, "duel")
    assert (table["id"], duel["leader"], duel["decided_by"]) == (own["id"], leader, decided_by)
    caller.on(table, "both_tables")
    assert not caller.resume(table)["helped"]


def test_only_seeing_the_moves_is_help(caller):
    table = played(caller, caller("open_link", link=link_of())["table"], WIN.moves[:20])
    assert caller.on(table, "duel")["parted"] == [20, 20]
    table = caller.play(table, WIN.moves[20])
    assert not table["helped"]
    own, theirs = caller.on(table, "both_tables", step=5)
    assert (own["view"]["move_count"], own["action"]) == (21, "")
    assert theirs["view"]["move_count"] == 26
    assert caller.play(table, WIN.moves[21])["helped"]


def test_games_part_where_they_differ_for_more_than_a_moment():
    start, draws = Game.deal("braid", 7), ["draw"] * 20
    one, swapped = after(start, "h5-f1", "draw"), after(start, "draw", "h5-f2")
    assert parting(one.positions, after(start, "h5-f2", "draw").positions) is None
    assert parting(one.positions, swapped.positions) == (0, 0)
    for ending in ([], ["h7-f3"]):  # whether or not they end alike
        own, other = after(one, "h7-f3", *draws), after(swapped, *draws, *ending)
        assert parting(own.positions, other.positions) == (2, 2)
    assert parting(start.positions, one.positions) == (0, 0)


def test_a_link_cut_anywhere_opens_its_deal_and_says_what_is_missing(caller):
    link = link_of(WIN.up_to(12))
    for end in range(link.index("#"), len(link), 3):
        opened = caller("open_link", link=link[:end])
        assert (opened["table"]["deal"], opened["challenge"]) == (WIN.deal_number, None)
        assert "cut short, so your friend's moves and result are missing" in opened["link_fault"]


def test_a_link_cut_in_or_before_its_number_says_so(caller):
    link = link_of(Game.deal("fort", 1234))
    number = link.index("1234")
    assert "number may be cut short" in caller("open_link", link=link[: number + 2])["link_fault"]
    for end in range(len("?vs&"), number + 1):
        with pytest.raises(Failed, match="its deal is missing"):
            caller("open_link", link=link[:end])


def test_the_players_own_link_does_not_take_the_friends_place(caller):
    own = played(caller, caller.deal("fort", WIN.deal_number), WIN.moves, seconds=600.5)
    caller("change_settings", changes={"name": "Ben"})
    caller("open_link", link=link_of(seconds=600))
    for name in ("", "Ben"):
        opened = caller("open_link", link=caller.on(own, "share", name=name)["link"])
        assert (opened["table"]["id"], opened["challenge"]["player"]) == (own["id"], "Anna")
        assert "your own game" in opened["link_fault"]
    assert caller("open_link", link=link_of(name=""))["challenge"]["seconds"] == 735


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("time=735", "time=73", "damaged"),
        ("time=735", "time=-1e9", "damaged"),
        ("moves=", "moves=0", "damaged"),
        ("moves=", "moves=" + "0" * 6000, "damaged"),
        ("game=fort", "game=braid", "damaged"),
        ("play=1", "play=2", "later Backbone"),
    ],
)
def test_a_changed_link_gives_no_result(caller, old, new, words):
    opened = caller("open_link", link=link_of().replace(old, new))
    assert opened["challenge"] is None
    assert words in opened["link_fault"]


@pytest.mark.parametrize("moves", ["Y", "0Z", "ZZZ0"])
def test_a_move_that_the_rules_refuse_is_refused_whatever_the_checksum(monkeypatch, moves):
    monkeypatch.setattr(challenges, "_checksum", lambda game, fields: "0" * 8)
    with pytest.raises(BrokenLink, match="damaged"):
        read_link(WIN, re.sub("moves=\\w*", f"moves={moves}", link_of()))


@pytest.mark.parametrize(
    ("sent", "shown"),
    [
        ("%3Cb%3EA%26B%23{name}", "<b>A&B#{name}"),
        ("%E2%80%AEAnna%00%0A%20Lee", "Anna Lee"),
        ("x" * 500, "x" * 30),
        ("%FF", "\ufffd"),
    ],
)
def test_a_name_is_one_short_line_of_text(caller, sent, shown):
    opened = caller("open_link", link=link_of(WIN.up_to(3)).replace("Anna", sent))
    assert opened["challenge"]["player"] == shown


@pytest.mark.parametrize(
    "message",
    [
        lambda link: f"Fort, deal 1 ★ round 2, no help, 12:15\r\nCan you beat it? {link}.",
        lambda link: f"<{link.replace('&', '&amp;')}>",
        lambda link: "\n> ".join([link[:90], link[90:160], link[160:]]) + "\n\nLove, Anna",
    ],
)
def test_a_whole_message_can_be_pasted_from_any_address(caller, message):
    text = message("http://127.0.0.1:8000/" + link_of())
    assert caller("open_message", text=text)["challenge"]["won"]
    assert caller.load(text)["move_count"] == 0


def test_a_message_with_no_link_and_a_damaged_stored_link_change_nothing(caller):
    with pytest.raises(Failed, match="no link to a deal"):
        caller("open_message", text="Can you beat it?")
    for link in ("", "?game=fort#play=1", "?game=fort&deal=1&pack=2", link_of()[:-1]):
        add_challenge_link(caller.service.database, cards_key(WIN), link)
    assert caller("friends_games") == []
    assert caller("deal", game="fort", deal=WIN.deal_number)["challenge"] is None


def test_a_game_too_long_for_a_link_sends_its_deal(monkeypatch):
    monkeypatch.setattr(challenges, "MOST_MOVES", 10)
    assert link_of() == f"?game=fort&deal={WIN.deal_number}"
