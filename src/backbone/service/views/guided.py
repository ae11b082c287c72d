"""What the page is told of a guided game. Its step follows from its position alone."""

from typing import Literal, TypedDict

from backbone.coach.guided import guided_game
from backbone.store import SavedGame
from backbone.store.lines import GUIDED
from backbone.wording import move_words
from backbone.wording.guided import astray_words, closing_words, step_words

_NEAR_THE_TOP = 4  # a twin that lies deeper is not the card that the words mean


class GuidedStep(TypedDict):
    stage: Literal["step", "question", "astray", "over"]
    done: int
    steps: int
    words: str
    move: str | None
    action: str  # the move, in words
    cards: list[int]  # the ids of the cards that the words name


def guided_step(saved: SavedGame) -> GuidedStep | None:
    """None unless this game is being guided."""
    if saved.level != GUIDED:
        return None
    game, guided = saved.game, guided_game(saved.game.variant.family)
    place, steps, position = guided.place(game), len(guided.steps), game.position
    if not place or game.is_won or (place.done == steps and place.move_count < game.move_count):
        return None
    view = GuidedStep(
        stage="astray", done=place.done, steps=steps, words="", move=None, action="", cards=[]
    )
    if place.move_count < game.move_count:
        return view | {"words": astray_words()}
    if place.done == steps:
        return view | {"stage": "over", "words": closing_words(position.rules)}
    step = guided.step_from(position)
    shown = (cards[position.hidden_count(name) :] for name, cards in position.piles.items())
    near = (card for cards in shown for card in cards[-_NEAR_THE_TOP:])
    return view | {
        "stage": "question" if step.topic.is_question else "step",
        "words": step_words(position, step),
        "move": str(step.move),
        "action": move_words(position, step.move),
        "cards": [card.serial for card in near if card in step.cards],
    }
