"""What a review claims, checked through the engine and by fresh searches."""

from itertools import accumulate

from backbone import Move, Position, hint, solve
from backbone.coach.hints.why_not import why_not
from backbone.coach.review.causes import Harm
from backbone.engine import Kind
from tools.checks.coach import texts
from tools.checks.coach.what_if import kind, pile_of, places, played, spaces, top

_NODES = 10_000


def check_findings(game, found, verdict):
    """Check the turning point, and what `verdict`, the review's speech, says is proved of it."""
    last = found.last_winnable
    if last is not None and last < game.move_count:
        assert found.turning_point == last + 1, "a game that was thrown away has a turning point"
    told = texts.whole_text(verdict)
    assert ("That is proved" in told) == found.proved
    if not found.turning_point:
        return
    assert f"Move {found.turning_point} " in verdict["heading"]
    assert found.proved or "not proved" in told
    before, move = game.positions[found.turning_point - 1], game.moves[found.turning_point - 1]
    assert found.mistake.played == str(move)
    if found.proved:
        assert solve(before.play(move), nodes=_NODES).verdict != "winnable"
    if last is not None:
        assert solve(played(before, found.mistake.better), nodes=_NODES).verdict != "unwinnable"


def check_mistake(game, mistake, answer):
    """Check the causes and the blame. `game` ends before the move, and `answer` is the speech."""
    before, move, told = game.position, Move.parse(mistake.played), texts.whole_text(answer)
    for cause in mistake.causes[:1]:
        assert len(set(cause.cards)) == len(cause.cards)
        every = [card for pile in before.piles.values() for card in pile]
        cards = [next(card for card in every if card.serial == it) for it in cause.cards]
        _check_cause(before, move, cause.harm, cards, told)
    causes = (it for it in answer["paragraphs"] if it["role"] == "cause")
    named = [span["card"] for it in causes for span in it["spans"] if span["card"]]
    if "could be seen" in told:
        assert all(it["id"] is not None or not it["pile"] for it in named), "it lay face down"
        assert sum(it["role"] == "step" for it in answer["paragraphs"]) <= 6
        assert "no short reason" not in told and "many moves later" not in told
    assert sum(it["role"] == "step" for it in answer["paragraphs"]) <= 12
    advised = hint(game)
    is_advised = advised and before.play(advised.move).key() == before.play(move).key()
    assert ("the coach would have made the same move" in told) == bool(is_advised)
    assert not (is_advised and ("mistake" in told or "Better" in told))
    assert "at the time: Better" not in told, "nothing follows the lead-in"
    assert not ("recall" in told and before.round == 1)
    if "pointed clearly" in told or "no move was much better" in told:
        assert not why_not(game, move).is_worse, "the coach calls it worse"
    keys = [it.key() for it in accumulate(mistake.better, Position.play, initial=before)]
    assert len(set(keys)) == len(keys), "the better moves go round in a circle"
    assert keys[1:] != [before.play(move).key()], "the better move is the one played"


def _check_cause(before, move, harm, cards, told):
    after = before.play(move)
    moved, card = move.target and top(before, move.source), next(iter(cards), None)
    match harm:
        case Harm.DIRECTION:
            assert not before.direction and after.direction
            assert all(pile_of(before, it).startswith("b") for it in cards)
        case Harm.DRAWN_PAST:
            for each in cards:
                waste = pile_of(before, each)
                assert kind(before, waste) is Kind.WASTE and top(before, waste) is each
                assert top(after, waste) is not each
            can_move = any(it.source == pile_of(before, card) for it in before.legal_moves())
            assert ("had no place yet" in told) != can_move
        case Harm.BURIED:
            assert top(before, move.target) is card
        case Harm.SPACE:
            assert len(spaces(after)) <= len(spaces(before)) and not before.piles[move.target]
            assert card is not moved
        case Harm.TWIN:
            assert card == moved and card is not moved and move.target in places(before, card)
        case Harm.TOO_SOON:
            assert after.score > before.score
            assert card.suit == moved.suit and (card.rank - moved.rank) % 13 in (1, 12)
        case Harm.WRONG_FOUNDATION:
            assert kind(before, move.target) is Kind.FOUNDATION
            assert "upward" in told and "downward" in told
        case Harm.WRONG_RESERVE:
            assert kind(before, move.target) is Kind.RESERVE and pile_of(before, card) == "s"
        case Harm.NEXT_ROUND:
            assert kind(before, move.source) is Kind.WASTE and before.redeals_left
