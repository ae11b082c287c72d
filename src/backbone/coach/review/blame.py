"""Whether a bad move was a mistake, a lapse of memory or bad luck."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from backbone.coach.hints.reasons import Why, explain_from_memory, positions
from backbone.coach.hints.reasons.combinations import LONGEST_COMBINATION
from backbone.coach.hints.reasons.memory import UNDECIDED, has_cards_to_recall
from backbone.coach.hints.steps import step_of
from backbone.coach.review.better_line import LONG_LINE, to_the_point
from backbone.coach.review.mistakes import Mistake
from backbone.engine import DRAW, Game, Kind, Move
from backbone.players.fair import Judgement, Level, judge
from backbone.players.fair.judgement import is_clearly_better


def objections(game: Game, played: Move) -> Iterator[Judgement]:
    """Yield the judgements that find a move clearly worse, from the lowest level of knowledge up.

    There is none against the move that a hint gives, or one that can be taken straight back.
    """
    from_memory = judge(game, Level.MEMORY)
    if from_memory.advises(played) or step_of(from_memory.position, played).is_reversible:
        return
    table = judge(game, Level.TABLE)
    if is_plain := table.is_worse(played):
        yield table
    if game.position.round > 1 and from_memory.is_worse(played):
        if not is_plain and _covers_safe_card(table, played):
            yield table
        yield from_memory


def _covers_safe_card(table: Judgement, played: Move) -> bool:
    """Whether a last round's draw covers a card that the table sends home at no risk.

    That takes no memory to see, however little it moves the table's chance.
    """
    if played != DRAW or table.position.redeals_left or not table.plan:
        return False
    step, piles = step_of(table.position, table.plan[0]), table.position.rules.piles
    if not (step.scores and step.source_kind is Kind.WASTE):
        return False
    return step.before.rules.is_safe(step.before, piles[step.move.source], piles[step.move.target])


def blamed(game: Game, mistake: Mistake, objection: Judgement | None) -> Mistake:
    """Blame a move at the level that objects to it, or else put it down to luck."""
    played = Move.parse(mistake.played)
    mistake = replace(mistake, chance_before=judge(game, Level.TABLE).chance)
    if objection is None:
        return replace(mistake, blame="luck", advised=judge(game, Level.MEMORY).advises(played))
    if objection.level is Level.MEMORY:
        card, pile = _card_forgotten(game, objection, played)
        return replace(
            mistake, blame="mistake", needed_memory=True, recalled=card, recalled_to=pile
        )
    chances = objection.chance, objection.chance_after(played)
    plan = tuple(map(str, objection.plan[:LONGEST_COMBINATION]))
    return replace(mistake, blame="mistake", chances=chances, plan=plan)


def _card_forgotten(game: Game, memory: Judgement, played: Move) -> tuple[int | None, str]:
    """Give the serial of a card that decides, and any pile that the move keeps it from."""
    position = memory.position
    if not has_cards_to_recall(position):
        return None, ""
    reason = next(explain_from_memory(position, memory.line, memory.line_after([played])))
    spot, fact = reason.recalled, reason.rivals[0].fact
    assert spot and fact
    # A far card of another suit would have nothing to do with the rest of the account.
    suits = {position.piles[it.source][-1].suit for it in (played, memory.line[0]) if it.target}
    if fact.why in UNDECIDED or (fact.is_far_ahead and spot.card.suit not in suits):
        return None, ""
    if not spot.pile:  # it is known to lie face down on the table
        copies = positions.copies(game.position, spot.card)
        hidden = (
            it for it in copies if it.pile != "s" and not positions.is_face_up(game.position, it)
        )
        spot = next(hidden, spot)
    serial = positions.card_at(game.position, spot).serial if spot.pile else None
    return serial, fact.target if fact.why in (Why.MISSES, Why.KEEPS_PLACE) else ""


def judged_move(game: Game, played: Move) -> Mistake:
    """Judge a move without the solver's hindsight. Its better moves are the objecting plan's."""
    objection = next(objections(game, played), None)
    mistake = blamed(game, Mistake(str(played), ()), objection)
    if objection is None:
        return mistake

    def is_bad(since: Sequence[Move], move: Move) -> bool:
        return judge(continued(game, since), objection.level).is_worse(move)

    better = to_the_point(mistake, game.position, objection.plan, is_bad)
    for plan in objection.short_plans() if len(better) > LONG_LINE else ():
        if 0 < len(plan) < len(better) and _keeps_the_chance(game, plan, objection):
            return replace(mistake, better=to_the_point(mistake, game.position, plan, is_bad))
    return replace(mistake, better=better)


def _keeps_the_chance(game: Game, plan: Sequence[Move], judgement: Judgement) -> bool:
    """Whether a plan ends about as well as the judgement's own."""
    last = judge(continued(game, plan[:-1]), judgement.level)
    return not is_clearly_better(judgement.chance, last.chance_after(plan[-1]))


def continued(game: Game, moves: Sequence[Move]) -> Game:
    """Return a copy of a game with these moves played on."""
    copy = game.up_to(game.move_count)
    for move in moves:
        copy.play(move)
    return copy
