"""Players written in Python, comparing two surveys, and grids."""

import pickle
import random
import subprocess
import sys
import threading
from functools import partial

import pytest

from backbone import Game, fair_move
from backbone.engine.cards import UNKNOWN
from backbone.players.fair import play_out
from backbone.survey import Summary, SurveyError, compare, grid, survey, user_players
from tests.support.strategies import FAMILIES, random_game
from tests.support.survey.surveying import GAME, NODES, deals_run, expected_rows, read_rows
from tools.harness.careless import careless_move


def careless(game, carelessness=0):
    return (move := careless_move(random, game.position, carelessness)) and str(move)


@pytest.mark.parametrize("family", FAMILIES)
def test_it_is_shown_each_card_that_has_shown_and_no_other(family):
    rng, shown = random.Random(family), set()
    real = random_game(rng, family)

    def spy(game):
        for name, pile in real.position.piles.items():
            shown.update(card.serial for card in pile[real.position.hidden_count(name) :])
        assert (game.deal_number, game.moves) == (None, real.moves)
        assert game.legal_moves() == real.legal_moves()
        assert game.pack == tuple(card if card.serial in shown else UNKNOWN for card in real.pack)
        for at in (0, -1):
            for name, pile in real.positions[at].piles.items():
                known = tuple(card if card.serial in shown else UNKNOWN for card in pile)
                assert game.positions[at].piles[name] == known
        move = careless_move(rng, game.position)
        game.play(move)  # what it does to its copy is its own affair
        str(game.position)
        return move if real.move_count < 200 else None

    user_players.wins(spy, real)
    assert real.move_count > 20


def test_the_fair_player_plays_the_same_as_a_function():
    for deal in (1, 2):
        direct, handed = Game.deal("casket", deal), Game.deal("casket", deal)
        assert user_players.wins(fair_move, handed) == play_out(direct)
        assert handed.moves == direct.moves


def test_a_player_that_goes_round_in_circles_loses():
    game = Game.deal("fort", 10, take_back=True)
    assert not user_players.wins(lambda seen: ["h8-f5", "f5-h8"][seen.move_count % 2], game)
    assert game.move_count == user_players.MAX_IDLE_MOVES + 1


def test_its_results_repeat_on_any_workers_and_resume_from_the_file(tmp_path):
    out, deals, player = tmp_path / "rows.csv", range(1, 31), partial(careless, carelessness=0.02)
    wins = {deal: user_players.wins(player, Game.deal("fort", deal, braid=16)) for deal in deals}
    assert deals_run(range(1, 11), out, "fort", player=player, braid=16) == 10
    assert deals_run(deals, out, "fort", player=player, braid=16, jobs=2) == 20
    summary = survey("fort", deals, player=player, braid=16, out=out)
    assert summary.results == {deal: "won" if won else "lost" for deal, won in wins.items()}
    assert 0 < summary.won < len(deals)
    with pytest.raises(SurveyError, match="can't mix players"):
        survey("fort", deals, player=partial(careless, carelessness=0.5), braid=16, out=out)


def test_a_script_needs_no_guard_and_may_use_modules_beside_it(tmp_path):
    (tmp_path / "helping.py").write_text("def first(moves):\n    return moves[0]\n")
    (tmp_path / "study.py").write_text(
        "import helping\n"
        "from backbone.survey import survey\n"
        "player = lambda g: g.id in {'fort', 'a', 'b'} and helping.first(g.legal_moves())\n"
        "done = []\n"
        "found = survey('fort', '1-3', player=player, out='rows.csv', jobs=1,\n"
        "    progress=lambda *counts: done.append(counts))\n"
        "print(found.deals, found.unknown, bool(done))\n"
    )
    command = [sys.executable, "study.py"]
    said = [subprocess.check_output(command, cwd=tmp_path, text=True) for _ in range(2)]
    assert said == ["3 0 True\n", "3 0 False\n"]


def test_different_players_have_different_names():
    class Counting:
        def __init__(self, count):
            self.count = count

        def __call__(self, game):
            return game.legal_moves()[self.count]

    closures = [(lambda count: lambda game: game.legal_moves()[count])(n) for n in (0, 1)]
    every = [
        careless,
        lambda game: "draw",
        lambda game: "redeal",
        Counting(0),
        Counting(1),
        *closures,
    ]
    assert len(set(map(user_players.name_of, every))) == len(every)
    assert user_players.name_of(Counting(0)) == user_players.name_of(Counting(0))
    assert user_players.name_of(pickle.loads(pickle.dumps(careless))).startswith("careless(")


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        (lambda game: 1 / 0, "In lambda at line"),
        (lambda game: "redeal", "IllegalMove"),
        (lambda game: sys.exit(3), "died every time: exit status 3"),
    ],
)
def test_a_players_fault_leaves_the_deal_unknown_with_its_cause(tmp_path, player, cause):
    out = tmp_path / "rows.csv"
    assert survey("fort", "1", player=player, out=out, jobs=1) == Summary(0, 0, 1)
    assert cause in read_rows(out)[0]["error"]


def test_a_player_that_cannot_be_sent_is_refused():
    lock = threading.Lock()
    with pytest.raises(ValueError, match="can't be sent"):
        survey("fort", "1", player=lambda game: lock.locked())


def summary_of(verdicts, first=1):
    words = {"w": "won", "W": "winnable", "l": "lost", "L": "unwinnable", "?": "unknown"}
    return Summary(0, 0, 0, {deal: words[mark] for deal, mark in enumerate(verdicts, first)})


def test_a_comparison_sorts_the_shared_deals():
    found = compare(summary_of("lwwwll?w"), summary_of("WLLWLW?W", first=2))
    assert (found.both, found.first_only, found.second_only) == (1, (3, 4), (5,))
    assert (found.neither, found.unknown, found.difference) == (1, 2, 1 / 7)
    with pytest.raises(ValueError, match="no deal in common"):
        compare(summary_of("w"), summary_of("w", first=2))
    with pytest.raises(TypeError):
        compare("fair", "solver")


def test_its_interval_covers_the_truth_and_unknowns_only_widen_it():
    rng, covered = random.Random(1), 0
    for _ in range(400):
        pairs = rng.choices(["ww", "wl", "lw", "ll"], [0.5, 0.15, 0.05, 0.3], k=100)
        first, second = ("".join(side) for side in zip(*pairs, strict=True))
        found = compare(summary_of(first), summary_of(second))
        covered += found.low <= 0.1 <= found.high
        vague = compare(summary_of("??" + first[2:]), summary_of(second[:-2] + "??"))
        assert vague.low <= found.low < found.high <= vague.high
    assert 0.92 <= covered / 400 <= 0.98


def test_a_grid_can_grow_and_take_a_larger_budget(tmp_path):
    out, deals = tmp_path / "rows.csv", range(1, 21)
    deals_run(deals, out)
    for nodes in (NODES, 5000):
        found = grid(GAME, deals, braid=[24, "24", 16], redeals=2, nodes=nodes, out=out, jobs=1)
        assert list(found) == [(24, 2), (16, 2)]
        assert list(found[24, 2].results.items()) == expected_rows(deals, nodes)
        assert len(read_rows(out)) == 40
    assert found[16, 2].results == survey(GAME, deals, braid=16, nodes=5000, jobs=1).results
    with pytest.raises(SurveyError, match="can't mix rules"):
        grid(GAME, deals, braid=[16, 20], out=out)
    with pytest.raises(ValueError, match="braid needs at least one value"):
        grid(GAME, deals, braid=[])
