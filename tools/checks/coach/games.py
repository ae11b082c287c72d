"""Plays careless games, asks the coach about them, and checks all that it says."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from random import Random
from typing import NamedTuple

from backbone import Game
from backbone.coach.hints.hint import advise
from backbone.coach.hints.reasons import Why
from backbone.coach.hints.why_not import why_not
from backbone.engine.assist import useful_moves
from backbone.players.fair import Level, judge
from backbone.wording import using_language
from backbone.wording.moves import move_phrase
from backbone.wording.reasons import hint_speech, why_not_speech
from backbone.wording.review import mistake_speech, review_speech
from backbone.wording.speech import Speech
from tools.checks.coach import facts, reviews, texts
from tools.checks.coach.what_if import top
from tools.harness.careless import play_carelessly

_CARELESSNESS = 0.05
_LONGEST_GAME = 600  # moves


class Checked(NamedTuple):
    """One answer of the coach that passed its checks."""

    topic: str  # "hint", "why not", "review" or "answer"
    where: str
    english: Speech
    german: Speech
    kinds: list[str]  # of the facts or causes that it states


def careless_game(name, deal):
    game = Game.deal(name, deal)
    return play_carelessly(game, Random(f"{name} {deal}"), _CARELESSNESS, _LONGEST_GAME)


@contextmanager
def _noting(*details):
    """Add to a failure what is needed to understand and repeat it."""
    try:
        yield
    except Exception as error:
        error.add_note("\n".join(map(str, details)))
        raise


def in_both_languages(speak):
    english = speak()
    with using_language("de"):
        return english, speak()


def _spoken(topic, game, speak, kinds=()):
    english, german = in_both_languages(speak)
    with _noting(texts.whole_text(english), texts.whole_text(german)):
        texts.check_speech(game.position, english, german)
    where = f"{game.id} {game.deal_number}, move {game.move_count + 1}"
    return Checked(topic, where, english, german, list(kinds))


def _check_reason(game, reason, *, needs_memory):
    known = judge(game, Level.MEMORY if needs_memory else Level.TABLE).position
    with _noting(reason):
        return facts.check_reason(known, reason, game.positions[-7:-1])


def check_hints(game, count) -> Iterator[Checked]:
    """Follow up to `count` hints from the end of a game, and check each."""
    game, previous, was_hopeless = game.up_to(game.move_count), None, False
    promised, held = [], {}
    for _ in range(count):
        with _noting(game.to_record(), game.position):
            if not (advice := advise(game)):
                return
            reason = advice.reasons[0]
            kinds = _check_reason(game, reason, needs_memory=advice.needs_memory)
            speak = partial(hint_speech, game.position, reason, knows_lost=was_hopeless)
            was_hopeless = advice.is_hopeless
            checked = _spoken("hint", game, speak, kinds)
            _check_later_steps(game, advice)
            _check_earlier_advice(game, reason.change)
            _check_knowledge(game, advice, checked.english)
            _check_sequel(previous, checked, game.position, advice.plan[0])
            held = _check_holding(held, game, advice)
            promised = _check_promises(promised, checked, game, advice)
        yield (previous := checked)
        game.play(advice.plan[0])


def _check_later_steps(game, advice):
    """The further steps that a hint shows are true where each would be made."""
    past = game.positions[-7:]
    known = judge(game, Level.MEMORY if advice.needs_memory else Level.TABLE).position
    for move, reason in zip(advice.plan, advice.reasons[1:], strict=False):
        known = known.play(move)
        with _noting(reason):
            facts.check_reason(known, reason, past[-6:])
        past = [*past, known]


def _check_earlier_advice(game, change):
    """A card is said to have had to wait only if the hint of that moment warned of moving it."""
    if change and (change.goal or change.why is Why.PUT_OFF):
        earlier, card = (
            game.up_to(game.move_count - change.number),
            top(game.position, change.card.pile),
        )
        speech = hint_speech(earlier.position, advise(earlier).reasons[0])
        assert card.serial in texts.warned_of(speech), texts.whole_text(speech)


def _check_knowledge(game, advice, speech):
    """Only a hint from memory says where a face-down card lies, and it owns up to that."""
    placed = [it for it in texts.named_cards(speech) if it["id"] is None and it["pile"]]
    assert all(card["pile"] == "s" and game.position.round > 1 for card in placed)
    assert advice.needs_memory or not placed
    if (purpose := advice.reasons[0].purpose) and purpose.why is Why.WAITS:
        is_in_stock = purpose.cards[0].card in game.position.piles["s"]
        assert is_in_stock or game.position.round == 1, "no draw can bring the card to watch for"
    is_told = "From memory" in texts.whole_text(speech)
    assert is_told == advice.needs_memory or not game.position.piles["s"]


def _check_sequel(previous, hint, position, move):
    """A card that one hint holds back is not played by the next without a word on what changed."""
    if not previous or position.play(move).score <= position.score:
        return
    place = move_phrase(position, move).rpartition(" to ")[2]
    if (position.piles[move.source][-1].serial, place) in texts.held_back(previous.english):
        assert any(it["role"] == "change" for it in hint.english["paragraphs"]), texts.whole_text(
            previous.english
        )


def _check_holding(held, game, advice):
    """A move that was held back for another card is made only with a word on what changed.

    `held` gives each such move's card, and the count of moves then. Returns it for the next hint.
    """
    reason, move, piles = advice.reasons[0], advice.plan[0], game.position.piles
    since = held.get((piles[move.source][-1].serial, move)) if move.target else None
    if since is not None and game.move_count - since <= 6:
        hidden = ([it.hidden_count(name) for name in piles] for it in game.positions[since:])
        assert reason.change or len(set(map(tuple, hidden))) == 1, "it was held back"
    for rival, fact, *_ in reason.rivals:
        if fact and fact.why in (Why.TAKES_PLACE, Why.REMOVES_BASE):
            held = held | {(piles[rival.source][-1].serial, rival): game.move_count}
    return held


def _check_promises(promised, hint, game, advice):
    """After "Then X can go", the hints move X before they draw. Returns the open promises."""
    move = advice.plan[0]
    assert move.target or not promised, "a draw is advised, and a promised move was not made"
    moved = move.target and game.position.piles[move.source][-1].serial
    if advice.turns_up and len(advice.plan) == 1:  # a new card may change the plan
        return []
    return [it for it in (*promised, *texts.promised(hint.english)) if it != moved]


def check_other_moves(game) -> Iterator[Checked]:
    """Check what the coach says of each move that differs from the others."""
    with _noting(game.position):
        texts.check_moves_differ(game.position)
    turns = (move for move in game.legal_moves() if not move.target)
    for move in (*useful_moves(game.position), *turns):
        with _noting(game.to_record(), game.position, move):
            if not (found := why_not(game, move)):
                return
            reason = found.reason
            kinds = _check_reason(game, reason, needs_memory=bool(reason.recalled))
            speak = partial(why_not_speech, game.position, reason, worse=found.is_worse)
            checked = _spoken("why not", game, speak, kinds)
        yield checked


def check_review(game, found) -> Iterator[Checked]:
    """Check a game's review, and its answer if it has a turning point."""
    earlier = game.up_to(found.turning_point - 1) if found.turning_point else game
    if found.first_unwinnable == 0 and not found.turning_point:
        earlier = game.up_to(0)
    with _noting(game.to_record(), earlier.position, found):
        verdict = _spoken("review", earlier, partial(review_speech, game, found))
        reviews.check_findings(game, found, verdict.english)
        checked = [verdict]
        if mistake := found.mistake:
            speak, harms = partial(mistake_speech, earlier.position, mistake), mistake.causes
            checked.append(_spoken("answer", earlier, speak, (it.harm for it in harms)))
            with _noting(texts.whole_text(checked[-1].english)):
                reviews.check_mistake(earlier, mistake, checked[-1].english)
    yield from checked


def check_game(game, found, stretches, hints=8) -> Iterator[Checked]:
    """Check the review `found`, and a stretch of hints from each of some points and its turn."""
    yield from check_review(game, found)
    counts = Random(game.to_record()).sample(
        range(game.move_count), min(stretches, game.move_count)
    )
    for count in sorted({*counts, *([found.turning_point - 1] if found.turning_point else [])}):
        yield from check_other_moves(game.up_to(count))
        yield from check_hints(game.up_to(count), hints)
