"""Each kind of cause, held against the engine and the solver over whole won games."""

from functools import cache
from itertools import accumulate
from random import Random

import pytest

from backbone import IllegalMove, Move, Position, solve
from backbone.coach.oracle import Oracle
from backbone.coach.review.better_line import to_the_point
from backbone.coach.review.causes import Harm, card_and_pile, find_causes
from backbone.coach.review.direction import moved_to_bottom, with_direction
from backbone.coach.review.finding import review
from backbone.coach.review.mistakes import Mistake
from backbone.coach.review.next_round import rank_causes, reshuffled
from backbone.engine import CATALOGUE, REDEAL, Kind
from backbone.engine.assist import useful_moves
from backbone.wording.causes import cause_sentences
from backbone.wording.narrator import Narrator
from backbone.wording.speech import sentences, unmarked
from tests.support.pinned import lost_game
from tools.harness.wins import won_game

GAMES = ("backbone-strict", "backbone", "long-braid", "fort", "casket", "well")
EVERY = 6  # positions
NODES = 1_000_000


@cache
def slips():
    """Moves off a pinned win that can't be taken back, each with the rest of that win."""
    found = []
    for game in map(won_game, GAMES):
        for count, before in list(enumerate(game.positions[:-1]))[::EVERY]:
            turns = [move for move in before.legal_moves() if not move.target]
            for move in (*useful_moves(before), *turns):
                after, win = before.play(move), game.moves[count:]
                is_final = all(after.play(it).key() != before.key() for it in after.legal_moves())
                if is_final and after.key() != before.play(win[0]).key():
                    found.append((before, move, win, find_causes(before, move, win)))
    for game in map(lost_game, ("too_soon", "space", "buried", "twin")):
        before, move = game.positions[-2], game.moves[-1]
        win = solve(before, nodes=NODES).moves
        found.append((before, move, win, find_causes(before, move, win)))
    return found


def where(position, card):
    return card_and_pile(position, card.serial)[1].name


def copied_step(shadow, position, step, moved):
    """Make a step of the win in the lost game, by its cards and not by its piles' names."""
    if not step.target:
        is_out = where(shadow, moved) != "s" and position.piles["s"][-1:] == (moved,)
        if is_out and position.piles["s"][-1].serial == moved.serial:
            return shadow
        return shadow.play(step)
    card, onto = position.piles[step.source][-1], position.piles[step.target][-1:]
    piles, source = shadow.rules.piles, where(shadow, card)
    target = piles[step.target]
    if card.serial == moved.serial and piles[source].kind is Kind.FOUNDATION:
        is_wrong = target.kind is Kind.FOUNDATION and target.group != piles[source].group
        return None if is_wrong else shadow
    if card.serial == moved.serial and target.kind is Kind.RESERVE:
        return shadow
    if shadow.piles[source][-1].serial != card.serial:
        return None
    under = shadow.piles[source][-2:-1]
    is_placed = piles[source].kind in (Kind.ROW, Kind.OUTER, Kind.HELPER, Kind.FIELD)
    is_there = is_placed and [each.serial for each in under] == [each.serial for each in onto]
    if card.serial == moved.serial and is_there and target.kind is not Kind.FOUNDATION:
        return shadow

    def fits(name):
        cards = shadow.piles[name]
        if target.kind is Kind.FOUNDATION:
            return piles[name].group == target.group
        if target.kind is Kind.RESERVE:
            return name == target.name
        if onto and piles[where(shadow, onto[0])].kind is not Kind.FOUNDATION:
            return name == where(shadow, onto[0])
        is_space = not cards and piles[name].kind not in (Kind.FOUNDATION, Kind.RESERVE)
        return is_space and len(position.piles[step.target]) <= 1

    moves = [move for move in shadow.legal_moves() if move.source == source and fits(move.target)]
    return shadow.play(moves[0]) if moves else None


def first_step_that_fails(before, move, win):
    moved, shadow = before.piles[move.source][-1], before.play(move)
    for at, position in enumerate(accumulate(win[:-1], Position.play, initial=before)):
        is_dealt_across = len(before.rules.wastes_in_use(position.round + 1)) > 1
        if win[at] == REDEAL and where(position, moved).startswith("w") and is_dealt_across:
            return at
        if (shadow := copied_step(shadow, position, win[at], moved)) is None:
            return at
    assert shadow.is_won
    return None


def of_kind(harm):
    found = [(*loss[:3], loss[3][0]) for loss in slips() if loss[3] and loss[3][0].harm is harm]
    assert found, f"no loss by {harm}"
    return found


def test_a_move_with_no_cause_lets_the_win_be_copied_to_its_end():
    harmless = [slip[:3] for slip in slips() if slip[1].target and not slip[3]]
    assert len(harmless) > 30
    for before, move, win in harmless:
        assert first_step_that_fails(before, move, win) is None, (before, move)


def test_a_cause_is_worded_with_each_of_its_cards_once():
    for before, move, _win, found in slips():
        for cause in found:
            words = unmarked(sentences(cause_sentences(Narrator(before), move, cause)))
            assert len(set(cause.cards)) == len(cause.cards)
            assert all(card_and_pile(before, id)[0].label in words for id in cause.cards)


@pytest.mark.parametrize("harm", sorted(set(Harm) - {Harm.DIRECTION, Harm.DRAWN_PAST}))
def test_the_win_can_be_copied_after_the_move_until_it_meets_the_cause(harm):
    for before, move, win, cause in of_kind(harm):
        assert first_step_that_fails(before, move, win) == cause.step, (before, move)
        position = list(accumulate(win, Position.play, initial=before))[cause.step]
        step, moved = win[cause.step], before.piles[move.source][-1]
        if harm is Harm.NEXT_ROUND:
            assert step == REDEAL
            continue
        card, onto = position.piles[step.source][-1], position.piles[step.target][-1:]
        if harm in (Harm.WRONG_FOUNDATION, Harm.WRONG_RESERVE):
            assert card.serial == moved.serial
            later = position.piles[move.target][len(before.piles[move.target]) :]
            assert set(cause.cards) <= {each.serial for each in later}
            assert step.target != move.target
            continue
        assert cause.cards == (card.serial,)
        assert {
            Harm.BURIED: before.piles[move.target][-1:] == (card,),
            Harm.SPACE: onto == before.piles[move.target] == (),
            Harm.TWIN: card == moved and card.serial != moved.serial,
            Harm.TOO_SOON: onto == (moved,) and move.target.startswith("f"),
        }[harm]


def test_one_more_space_undoes_a_loss_by_the_last_space():
    game = lost_game("space")
    lost, rules = game.position, CATALOGUE["backbone"].rules({"rows": 9})
    assert review(game, 60).mistake.cause == "space"
    roomier = Position(rules, {name: lost.piles.get(name, ()) for name in rules.piles}, lost.round)
    assert solve(roomier, nodes=NODES).verdict == "winnable"


def test_a_wrong_direction_loses_by_itself_and_the_cards_named_are_why():
    game = lost_game("direction")
    (cause,) = review(game, 60).mistake.causes
    before, direction = game.positions[-2], game.position.direction
    this_way = with_direction(before, direction)
    assert (cause.harm, solve(this_way, nodes=NODES).verdict) == ("direction", "unwinnable")
    assert solve(with_direction(before, -direction), nodes=NODES).verdict == "winnable"
    cards = [card_and_pile(before, serial)[0] for serial in cause.cards]
    assert solve(moved_to_bottom(this_way, cards), nodes=NODES).verdict == "winnable"


def test_a_changed_deal_is_not_blamed_for_a_table_that_is_lost_under_any_deal():
    game = lost_game("well")
    before, move, last = game.positions[-2], game.moves[-1], game.move_count - 1
    done = find_causes(before, move, solve(before, nodes=NODES).moves)
    assert done[0].harm is Harm.NEXT_ROUND
    found = review(game, 60, last_winnable=last, first_unwinnable=last + 1).mistake.causes
    assert {cause.harm for cause in found} <= {Harm.BURIED, Harm.TWIN} and found
    assert solve(reshuffled(game.position, Random(7)), nodes=NODES).verdict == "unwinnable"
    assert rank_causes(before, done, Oracle())[0].harm is Harm.NEXT_ROUND  # this table is not lost


def test_a_card_that_was_drawn_past_had_to_be_played_first():
    for before, turn, win, cause in of_kind(Harm.DRAWN_PAST):
        wastes = before.rules.names(Kind.WASTE)
        tops = {card.serial for name in wastes for card in before.piles[name][-1:]}
        assert set(cause.cards) <= tops
        assert all(step.target for step in win[: cause.step + 1])
        assert win[cause.step].source in wastes
        # Whatever else the win does first could as well have followed the losing turn.
        others = win[: cause.step]
        *_, turned_first = accumulate([turn, *others], Position.play, initial=before)
        *_, turned_last = accumulate([*others, turn], Position.play, initial=before)
        assert turned_first == turned_last


def test_the_better_move_gets_to_the_point_and_keeps_the_win():
    shortened = 0
    for before, move, win, found in [slip for slip in slips() if slip[3]]:
        mistake = Mistake(str(move), (), causes=found)
        better = list(map(Move.parse, to_the_point(mistake, before, win, lambda *_: True)))
        assert better[0] != move
        shortened += better[0] != win[0]
        rest = list(win)
        for step in better:
            rest.remove(step)
        try:
            *_, end = accumulate([*better, *rest], Position.play, initial=before)
        except IllegalMove:  # a move of the same name came earlier
            *_, end = accumulate(better, Position.play, initial=before)
            assert solve(end, nodes=NODES).verdict == "winnable"
        else:
            assert end.is_won
    assert shortened > 10
