import copy
import subprocess
import sys
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from backbone import Card, Game, IllegalMove, MalformedMove, Move, SetupError
from backbone.engine import CATALOGUE
from backbone.wording import guide
from tests.support.strategies import FAMILIES, random_game
from tools.harness.careless import careless_move
from tools.harness.wins import won_game


def all_cards(position):
    return Counter(str(card) for pile in position.piles.values() for card in pile)


def accepted(position):
    names = list(position.piles)
    for move in [Move("draw"), Move("redeal"), *(Move(*pair) for pair in product(names, names))]:
        try:
            position.play(move)
        except IllegalMove as refusal:
            assert str(refusal).endswith(".")
        else:
            yield move


@pytest.mark.parametrize("games", [3, pytest.param(25, marks=pytest.mark.slow)])
@pytest.mark.parametrize("family", FAMILIES)
def test_random_play_under_random_options(family, games):
    rng = Random(family)
    for _ in range(games):
        game = random_game(rng, family)
        pack = all_cards(game.position)
        assert (len(pack), set(pack.values())) == (52, {game.position.rules.decks})
        while game.move_count < 250 and (move := careless_move(rng, game.position)):
            before = game.position
            if rng.random() < 0.02:
                assert Counter(accepted(before)) == Counter(game.legal_moves())
            game.play(move)
            after = game.position
            assert all_cards(after) == pack
            assert game.undo() and game.position == before
            assert game.redo() and game.position == after
        read = Game.from_record(game.to_record())
        assert (read.position, read.to_record()) == (game.position, game.to_record())


@pytest.mark.parametrize(
    ("game", "deal", "start"),
    [
        ("backbone", 1, "3D 5H JC KH 5S 5H KC KC"),
        ("backbone", 31999, "3D 5S 2H 7H AH QS JS 7S"),
        ("backbone", "#ms31999", "3D 5S 2H 7H AH QS JS 7S"),
        ("backbone", 32000, "KH 9H TD 6D 3D 9C TH JS"),
        ("backbone", "ms32000", "7D 3C 3S AS 8S AD KD 3C"),
        ("backbone", 10**20, "2C 4C 8C 7S KS 5S AH 5H"),
        ("big-braid", 7, "TC JC 7S 3C 5S JS TD 8D"),
        ("fort", 7, "TC 3S 5S 7S 9S 4H 2S 6C"),
    ],
)
def test_a_number_always_deals_the_same_cards(game, deal, start):
    assert " ".join(map(str, Game.deal(game, deal).pack[:8])) == start


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_the_pinned_line_wins_and_is_never_called_stuck(game_id):
    game = won_game(game_id)
    assert game.is_won
    while game.undo():
        assert game.state == "playing"


@pytest.mark.parametrize(
    ("name", "game_id"),
    [
        ("Der Zopf", "braid"),
        ("PIGTAIL", "braid"),
        ("Der große Zopf", "big-braid"),
        ("der grosse zopf", "big-braid"),
        ("Der grose Zopf", "big-braid"),
        ("Backbone, three passes", "backbone-three-pass"),
        ("very_well", "very-well"),
        ("Backbone +", "backbone-plus"),
        ("backbone+", "backbone-plus"),
        ("Backbone (one pass)", "backbone-one-pass"),
        ("„Rückgrat +“", "backbone-plus"),
        ("Rueckgrat, drei Durchgaenge", "backbone-three-pass"),
        ("RU\u0308CKGRAT", "backbone"),
    ],
)
def test_games_go_by_their_other_names(name, game_id):
    assert Game.deal(name, 1).id == game_id
    assert Game.from_record(f"game: {name}\ndeal: 1").id == game_id


@pytest.mark.parametrize(
    "rest", ["++", " -", "*", " ♥", "?", " 2", "²", " & Fort", " " * 300 + "x"]
)
def test_a_name_is_understood_whole_or_refused(rest):
    with pytest.raises(SetupError, match="no game called"):
        Game.deal("Backbone" + rest, 1)


@pytest.mark.parametrize(
    ("game", "deal", "options", "advice"),
    [
        ("briad", 1, {}, "did you mean braid"),
        ("", 1, {}, "choose backbone"),
        ("braid", 1, {"redeal": 1}, "did you mean redeals"),
        ("braid", 1, {"redeals": 5}, "from 0 to 4"),
        ("braid", 1, {"redeals": 1.5}, "from 0 to 4"),
        ("fort", 1, {"take_back": "perhaps"}, "true or false"),
        *(("braid", bad, {}, "from 1 to") for bad in (0, -1, 10**20 + 1, "x", 1.5, "ms8589934592")),
    ],
)
def test_a_bad_choice_is_answered_with_the_valid_ones(game, deal, options, advice):
    with pytest.raises(SetupError, match=advice):
        Game.deal(game, deal, **options)


def test_a_refused_move_changes_nothing_and_a_new_one_ends_redo():
    game = Game.deal("braid", 7)
    game.play("draw")
    game.undo()
    with pytest.raises(IllegalMove):
        game.play("draw", "b-h1")
    with pytest.raises(MalformedMove):
        game.play("shuffle")
    assert (game.moves, game.can_redo, game.undo()) == ([], True, False)
    game.play("draw", "draw")
    assert (game.redo(), game.undo(), game.moves) == (False, True, [])


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda game: game.up_to(9)])
def test_a_copy_has_a_history_of_its_own(duplicate):
    game = won_game("fort").up_to(9)
    before = (game.to_record(), game.positions)
    twin = duplicate(game)
    assert (twin.to_record(), twin.positions) == before
    while twin.undo():
        pass
    twin.play("draw", "draw")
    assert (game.to_record(), game.positions) == before


@pytest.mark.parametrize(
    ("call", "kind", "advice"),
    [
        (lambda: Game.from_record(Path("game.txt")), TypeError, "read_bytes"),
        (lambda: Game.from_record(["game: fort"]), TypeError, "text or bytes, not list"),
        (lambda: Game.from_pack("fort", None), TypeError, "list of cards"),
        (lambda: Game.deal("fort", 1).up_to("3"), TypeError, "whole number"),
        (lambda: Card(0, 0), ValueError, "rank from 1 to 13"),
        (lambda: Card(14, 0), ValueError, "rank from 1 to 13"),
        (lambda: Card(1, 4), ValueError, "suit from 0 to 3"),
        (lambda: Card("A", "S"), ValueError, "not A and S"),
        (lambda: Card.from_code(-1), ValueError, "suit from 0 to 3"),
        (lambda: Card.parse(None), ValueError, "not a card"),
        (lambda: Move.parse(3), MalformedMove, "not a move"),
    ],
)
def test_a_wrong_argument_is_named(call, kind, advice):
    with pytest.raises(kind, match=advice):
        call()


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_a_position_prints_and_draws_every_pile_and_no_hidden_card(game_id):
    position = won_game(game_id).positions[40]
    drawn = ElementTree.fromstring(position._repr_svg_())
    for words in (str(position).split(), list(drawn.itertext())):
        assert set(position.piles) <= set(words)
    reshuffled = {
        name: (Card(1, 0),) * position.hidden_count(name) + cards[position.hidden_count(name) :]
        for name, cards in position.piles.items()
    }
    other = position.with_piles(reshuffled)
    assert (str(other), other._repr_svg_()) == (str(position), position._repr_svg_())
    for name, cards in position.piles.items():
        if len(cards) > position.hidden_count(name):
            assert cards[-1].label in str(position)


def test_a_position_cannot_be_changed():
    position = Game.deal("well", 1).position
    with pytest.raises(TypeError):
        position.piles["s"] = ()
    with pytest.raises(AttributeError):
        position.round = 2


@pytest.mark.parametrize("family", FAMILIES)
def test_every_option_changes_the_rules_as_told(family):
    variant = CATALOGUE[family]
    for option in variant.rules_class.known_options:
        told = [guide(variant.rules({option.name: end})) for end in (option.low, option.high)]
        assert told[0] != told[1], option.name


def test_dealing_and_help_do_not_import_numba():
    code = (
        "import sys, backbone, backbone.cli, backbone.hosts.server.server;"
        "backbone.Game.deal('well', 1).legal_moves(); sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
