"""What the page is told about a table of real cards: the question that it now asks."""

from collections import Counter
from typing import Literal, TypedDict

from backbone.engine import Card, Position, SetupError
from backbone.engine.cards import UNKNOWN
from backbone.service.real_table.entering import BASE_RANK, DIRECTION, ROUND, Entering, places
from backbone.service.real_table.following import Following
from backbone.wording import rank_mark
from backbone.wording import real_table as words


class Asking(TypedDict):
    kind: Literal["choice", "card", "count", "check", "nothing"]
    is_following: bool  # the table has been entered, and the game is being played
    title: str
    words: str
    pile: str | None
    depth: int  # of the card that is asked for, from the top; 0 for the whole pile
    is_adding: bool  # a blank stands there, on top of the pile's cards or among them
    faces: list[str]  # the cards that may be entered, "??" among them
    choices: list[tuple[int, str]]
    value: int | None  # the choice or the count as it stands
    limits: tuple[int, int]  # of the count
    actions: list[Literal["remove", "add", "name more"]]
    skip: str  # the label of the button that goes on without an answer
    facts: list[tuple[str, str]]  # in the final check, each with the place that corrects it
    fault: str  # why the table can't be
    doubts: list[str]
    progress: tuple[int, int]  # places done, and in all


def _asking(kind: Literal["choice", "card", "count", "check", "nothing"]) -> Asking:
    return Asking(
        kind=kind,
        is_following=False,
        title="",
        words="",
        pile=None,
        depth=0,
        is_adding=False,
        faces=[],
        choices=[],
        value=None,
        limits=(0, 0),
        actions=[],
        skip="",
        facts=[],
        fault="",
        doubts=[],
        progress=(1, 1),
    )


def following_view(stage: Following) -> Asking:
    if not (name := stage.turned_up):
        return _asking("nothing") | {"is_following": True}
    rules = stage.game.position.rules
    title, more = words.turned_up(rules, rules.piles[name])
    faces = list(map(str, stage.takes()))
    asked = _asking("card") | {"is_following": True, "pile": name, "depth": 1, "faces": faces}
    return asked | {"title": title, "words": more}


def entering_view(stage: Entering) -> Asking:
    draft, question, pile, size = stage.draft, stage.question, stage.pile, len(stage.cards)
    every = places(draft)
    view = _asking(question.kind)
    view["progress"] = (sum(place not in stage.unasked for place in every), len(every))
    view["actions"], view["pile"] = stage.actions(), pile.name if pile else None
    view["skip"] = words.skip_label(bool(pile) and not size, question.is_new)
    if question.kind == "check":
        return _check(view, stage)
    if not pile:
        return _fact(view, stage)
    if question.kind == "card":
        view["title"], view["words"] = words.card_question(
            draft.position, pile, question.index, question.is_new
        )
        view["depth"] = size and size + question.is_new - question.index
        view["is_adding"] = question.is_new and size > 0
        view["faces"] = list(map(str, stage.takes()))
        return view
    view["title"], view["words"] = words.count_question(draft.position, pile)
    view["choices"] = [(count, str(count)) for count in stage.choices()]
    if allowed := stage.count_range():
        view["value"], view["limits"] = size, (allowed[0], allowed[-1])
    return view


def _fact(view: Asking, stage: Entering) -> Asking:
    draft, place = stage.draft, stage.question.place
    question, label, value = {
        ROUND: (words.round_question, words.round_label, draft.round),
        BASE_RANK: (words.base_rank_question, rank_mark, draft.base_rank),
        DIRECTION: (words.direction_question, words.direction_label, draft.direction),
    }[place]
    view["title"], view["words"] = question()
    view["choices"] = [(each, label(each)) for each in stage.choices()]
    view["value"] = None if place in stage.unasked else value
    return view


def _check(view: Asking, stage: Entering) -> Asking:
    draft = stage.draft
    view["title"], view["words"] = words.check_question()
    facts = {
        ROUND: words.round_label(draft.round),
        BASE_RANK: words.base_rank_label(draft.base_rank),
        DIRECTION: words.direction_label(draft.direction),
    }
    view["facts"] = [(place, facts[place]) for place in places(draft) if place in facts]
    view["doubts"] = words.doubts(draft.rules, draft.left_empty(), draft.missing_count())
    try:
        draft.to_game()
    except SetupError as error:
        view["fault"] = words.impossible(draft.rules, error)
    return view


def draft_position(stage: Entering) -> Position:
    """The draft with an id for each card, and an unknown one where a card is to be added."""
    question, piles = stage.question, dict(stage.draft.piles)
    if stage.pile and question.is_new and (cards := stage.cards):
        piles[question.place] = (*cards[: question.index], UNKNOWN, *cards[question.index :])
    # An id follows from the card and its pile, so that entering one card moves no other.
    copies = Counter[tuple[int, int]]()
    for number, (name, cards) in enumerate(piles.items()):
        numbered = []
        for card in cards:
            copies[number, card.code] += 1
            id = (copies[number, card.code] * len(piles) + number) * 52 + card.code
            numbered.append(card if card is UNKNOWN else Card(card.rank, card.suit, id))
        piles[name] = tuple(numbered)
    return stage.draft.position.with_piles(piles)
