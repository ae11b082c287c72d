"""A family's course: its maxims as lessons, and how far the player has come with each."""

from contextlib import suppress
from typing import TypedDict

from backbone.coach.guided import guided_game
from backbone.coach.lessons.practice import family_of, find_puzzle, themes
from backbone.engine import CATALOGUE, SetupError, find_variant
from backbone.service import mastery
from backbone.service.context import Service
from backbone.service.exercises import Exercise, own_mistakes, shipped_exercise
from backbone.service.operations.requests import Named, Text
from backbone.service.views.course import ThemeView, theme_view
from backbone.store import Unreadable, practice
from backbone.wording import _, game_name


class Solved(TypedDict):
    solved: int
    first_try: int  # of those, with no failed try and no answer or hint shown before


class OwnMistakes(Solved):
    total: int


class Course(TypedDict):
    family: str
    name: str
    families: list[tuple[str, str]]  # each one's id and name
    is_guided_done: bool  # the guided game has been followed to its end
    themes: list[ThemeView]  # in order of worth
    mastery: int  # positions in a row that master a theme
    shipped: Solved  # of this family, those of earlier releases included
    own: OwnMistakes
    due: int  # missed positions of any game, whose time to come back has come


class LessonRequest(Named, frozen=True):
    theme: Text


class Lesson(TypedDict):
    theme: ThemeView
    number: int  # in the course, from 1
    count: int
    example: Exercise


async def course(service: Service, request: Named) -> Course:
    """The course of this game's family, and what there is to practise."""
    family, standings = find_variant(request.game).family, practice.standings(service.database)
    own = own_mistakes(service)

    def solved(keys: list[str]) -> Solved:
        met = [standings[key] for key in keys]
        return Solved(
            solved=sum(it.is_solved for it in met), first_try=sum(it.is_first_try for it in met)
        )

    missed = mastery.due(standings, standings, practice.today())
    families = dict.fromkeys(variant.family for variant in CATALOGUE.values())
    return Course(
        family=family,
        name=game_name(CATALOGUE[family]),
        families=[(id, game_name(CATALOGUE[id])) for id in families],
        is_guided_done=_has_followed_guide(service, family),
        themes=[theme_view(standings, family, id) for id in themes(family)],
        mastery=mastery.MASTERY,
        shipped=solved([key for key in standings if family_of(key) == family]),
        own=OwnMistakes(**solved([key for key in standings if key in own]), total=len(own)),
        due=sum(key in own or bool(find_puzzle(key)) for key in missed),
    )


def _has_followed_guide(service: Service, family: str) -> bool:
    guided = guided_game(family)
    for id in service.games.attempts_at(guided.game):
        with suppress(Unreadable):
            place = guided.place(service.games.get(id).game)
            if place and place.done == len(guided.steps):
                return True
    return False


async def lesson(service: Service, request: LessonRequest) -> Lesson:
    """One maxim, with its picture on a real table."""
    family = find_variant(request.game).family
    if request.theme not in (listed := themes(family)):
        raise SetupError(_("There is nothing to practise here yet."))
    return Lesson(
        theme=theme_view(practice.standings(service.database), family, request.theme),
        number=list(listed).index(request.theme) + 1,
        count=len(listed),
        example=shipped_exercise(service, listed[request.theme].example),
    )
