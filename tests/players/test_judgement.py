"""The judgement never contradicts itself, and each level knows no more than it should."""

from itertools import pairwise, takewhile
from random import Random

import pytest

from backbone import Game, analyse, fair_move, hint
from backbone.coach.review.blame import objections
from backbone.engine import DRAW, Kind, Move
from backbone.engine.assist import safe_move
from backbone.players.fair import Level, judge, play_out, position_chance
from backbone.players.fair.editing import (
    can_open_with,
    end_key,
    obvious_moves,
    with_common_moves_first,
    without_detours,
    without_idle_moves,
    without_loops,
)
from backbone.players.fair.knowledge import on_the_table, shows_blank
from backbone.players.fair.plans import plan_for
from backbone.players.fair.strategy import searched
from tests.support.pinned import arranged, lost_game, recorded_game
from tests.support.strategies import FAMILIES
from tests.support.tables import position_record
from tools.harness.careless import play_carelessly

every_family = pytest.mark.parametrize("family", FAMILIES)


def careless_positions(family, count, deals=(1, 2)):
    """Yield games cut off at even intervals through careless play."""
    for deal in deals:
        game = play_carelessly(Game.deal(family, deal), Random(deal), 0.05, 260)
        for at in range(3, game.move_count, game.move_count // count + 1):
            yield game.up_to(at)


def moves(text):
    return [Move.parse(word) for word in text.split()]


def forget_answers():
    plan_for.cache_clear()
    position_chance.cache_clear()
    searched.cache_clear()


def with_stock_reordered(game, rng):
    """The position as a new game, with all its face-down cards dealt again."""
    position = on_the_table(game.position).sample(rng)
    piles = (f"{name}: {' '.join(map(str, pile))}" for name, pile in position.piles.items())
    header = f"game: {game.id}\nround: {position.round}\nposition:\n"
    return Game.from_record(header + "\n".join(piles))


@every_family
def test_reordering_the_stock_never_changes_an_answer_without_memory(family):
    rng, later_rounds = Random(family), 0
    for game in careless_positions(family, 4):
        first, second = (with_stock_reordered(game, rng) for _ in range(2))
        ranked = analyse(first, memory=False)
        forget_answers()
        assert analyse(second, memory=False) == ranked
        assert fair_move(second, memory=False) == fair_move(first, memory=False)
        later_rounds += game.position.round > 1 and first.position != second.position
    assert later_rounds or family == "casket"


@every_family
def test_a_hint_is_the_tables_move_unless_it_needs_memory_and_is_never_blamed(family):
    for game in careless_positions(family, 5):
        if found := hint(game):
            assert found.move == fair_move(game) == analyse(game)[0].move
            table = judge(game, Level.TABLE)
            assert found.needs_memory == (not table.advises(found.move))
            assert not (found.needs_memory and game.position.round == 1)
            assert not list(objections(game, found.move))


def test_memory_overrules_the_table_to_keep_a_win_that_the_table_would_lose():
    overruled = 0
    for deal in (20, 22, 26):  # which the table alone loses
        game = Game.deal("long-braid", deal)
        while move := fair_move(game):
            if not (table := judge(game, Level.TABLE)).advises(move):
                memory, overruled = judge(game, Level.MEMORY), overruled + 1
                assert hint(game).needs_memory
                if memory.chance == 1 and len(table.plan) == 1:
                    found = [each.level for each in objections(game, table.plan[0])]
                    assert found in ([], [Level.MEMORY])
            game.play(move)
        assert game.is_won or judge(game.up_to(game.move_count // 2), Level.MEMORY).chance < 1
    assert overruled


@every_family
@pytest.mark.parametrize("level", [Level.TABLE, Level.MEMORY])
def test_a_move_that_shows_no_card_has_the_best_chance_after_it(family, level):
    gaps = []
    for game in careless_positions(family, 4):
        here = judge(game, level)
        for move, chance in here.ranked()[:3]:
            if here.plan and not shows_blank(here.position.play(move)):
                (after := game.up_to(game.move_count)).play(move)
                gaps.append(abs(chance - judge(after, level).chance))
    assert len(gaps) > 3
    assert max(gaps) < 0.15


@pytest.mark.parametrize(
    ("name", "count", "move"), [("braid-18-lost", 151, "w-h2"), ("backbone-16-lost", 112, "draw")]
)
def test_the_chance_of_a_deciding_move_is_the_best_one_after_it(name, count, move):
    game = recorded_game(name).up_to(count)
    said = dict(analyse(game))[Move.parse(move)]
    game.play(move)
    assert analyse(game)[0].chance == pytest.approx(said, abs=0.02)


def test_a_draw_is_rated_lower_when_it_buries_a_card_that_could_safely_go_home():
    rated = 0
    for game in careless_positions("braid", 100, deals=(1, 3, 4)):
        table, safe = judge(game, Level.TABLE), safe_move(game.position)
        if safe and safe.source == "w" and DRAW in game.legal_moves() and table.chance > 0.1:
            rated += table.chance_after(DRAW) < table.chance - 0.01
    assert rated


def test_a_hopeless_game_is_called_so():
    assert "as good as lost" in hint(lost_game("direction")).reason
    assert "as good as lost" not in hint(Game.deal("fort", 1)).reason


@every_family
def test_a_table_of_real_cards_with_unknown_ones_gets_advice(family):
    rng = Random(family)
    for game in careless_positions(family, 4):
        table = Game.from_record(position_record(game, rng))
        found, ranked = hint(table), analyse(table)
        assert (found is None) == (fair_move(game) is None)
        if found:
            assert found.move == ranked[0].move
            assert found.move in table.legal_moves()


def test_rearranging_that_could_wait_for_the_next_card_is_left_out():
    table = on_the_table(arranged("casket", f1="AC 2C", t1="9H 8H", t2="AH", t3="3C", s="5D 6D"))
    for line, kept in [
        ("f1-t3 draw", "draw"),
        ("t1-t4 draw", "draw"),
        ("t1-t4 t1-t5 t4-t5 draw", "t1-t4 t1-t5 t4-t5 draw"),
    ]:
        assert without_idle_moves(table, moves(line)) == moves(kept)


def test_a_card_makes_no_detour():
    piles = {"f1": "AC 2C", "t1": "9H 8H", "t2": "AH", "t3": "3C", "t6": "2H", "s": "5D 6D"}
    table = on_the_table(arranged("casket", **piles))
    for line, kept in [
        ("t2-t6 t6-f5 t6-f5 draw", "t2-f5 t6-f5 draw"),
        ("t6-t4 t2-f5 t4-f5 draw", "t2-f5 t6-f5 draw"),
        ("f1-t3 t2-f5 t3-f1 draw", "t2-f5 draw"),
        ("t1-t4 t1-t5 t4-t5 draw", "t1-t4 t1-t5 t4-t5 draw"),
    ]:
        assert without_detours(table, moves(line)) == moves(kept)
    piles = {"f1": "AC 2C 3C 4C", "t3": "7C", "t8": "6C 5C", "r2": "KC 3S", "s": "5D 6D"}
    table = on_the_table(arranged("backbone", **piles))
    line = moves("t8-t5 t8-t3 t5-t3 r2-t5 t3-f1 draw")
    assert without_detours(table, line) == moves("t8-f1 t8-t3 r2-t5 draw")


@pytest.mark.parametrize("name", ["backbone-one-pass", "casket"])
def test_following_the_hints_moves_no_card_twice_running_where_once_would_do(name):
    play_out(game := Game.deal(name, 1), memory=False)
    positions = game.positions
    for at, (first, second) in enumerate(pairwise(game.moves)):
        if first.target == second.source:
            direct = Move(first.source, second.target)
            assert end_key(positions[at], [direct]) != positions[at + 2].key()


def test_moves_that_only_swap_two_rows_are_left_out():
    table = on_the_table(arranged("casket", t1="9H 8H", t2="9H", t3="TH", s="5D 6D"))
    assert without_loops(table, moves("t1-t2 t1-t3 draw")) == moves("t2-t3 draw")


def test_a_line_opens_with_the_moves_that_it_shares_with_another():
    table = on_the_table(arranged("backbone", t1="AC", t2="AH", t3="2C", s="5D 6D"))
    line = moves("t2-f5 t1-f1 t3-f1 draw")
    assert with_common_moves_first(table, line, moves("t1-f1 draw")) == moves(
        "t1-f1 t2-f5 t3-f1 draw"
    )
    assert with_common_moves_first(table, line, moves("t3-f1 draw")) == line
    assert {move.source for move in obvious_moves(table)} == {"t1", "t2"}


def test_a_line_that_only_puts_moves_off_can_open_with_them():
    table = arranged("backbone", t1="AC", t2="AH", t3="2C", s="5D 6D")
    line = moves("t2-f5 draw t1-f1 t3-f1")
    assert can_open_with(table, line, moves("t1-f1 t2-f5 draw"))
    assert not can_open_with(table, line, moves("t3-f1 draw"))
    assert not can_open_with(table, line[:2], moves("t1-f1 draw"))


@pytest.mark.parametrize("deal", [1, 2, pytest.param(3, marks=pytest.mark.slow)])
def test_following_hints_takes_no_card_off_a_foundation_for_nothing(deal):
    game = Game.deal("casket", deal)
    play_out(game)
    homes = game.position.rules.names(Kind.FOUNDATION)
    for at, move in enumerate(game.moves):
        if move.source in homes:
            until_draw = takewhile(lambda each: each.target, game.moves[at + 1 :])
            touched = [
                it for it in until_draw if {it.source, it.target} & {move.source, move.target}
            ]
            assert touched
            assert touched[0] != Move(move.target, move.source)
    assert sum(move.source in homes for move in game.moves) <= 20
