"""What the page is told of one maxim of a course."""

from typing import TypedDict

from backbone.coach.lessons.practice import themes
from backbone.engine import CATALOGUE
from backbone.service.mastery import MASTERY, Standings, streak
from backbone.wording import _, game_name
from backbone.wording.advice import maxim_sentence, maxim_title, maxim_worth
from backbone.wording.exercises import gain_words
from backbone.wording.maxim_ideas import maxim_idea


class ThemeView(TypedDict):
    id: str
    family: str
    title: str
    sentence: str
    idea: str  # why it works
    worth: str
    gain: str  # the same in a few words
    is_mastered: bool
    streak: int  # positions in a row that were right at the first try
    solved: int
    total: int


def theme_view(standings: Standings, family: str, id: str) -> ThemeView:
    finding, _example, puzzles = themes(family)[id]
    game, worth, gain = CATALOGUE[finding.game], maxim_worth(finding), gain_words(finding)
    if game.id != family:  # in the standard game it gains nothing, and may lose
        names = {"game": game_name(game), "standard": game_name(CATALOGUE[family])}
        gain = _("Only for {game}: {gain}", gain=gain, game=names["game"])
        worth = _(
            "This rule is only for {game}, and does not help in {standard}. {worth}",
            worth=worth,
            **names,
        )
    rules = game.rules()
    right = streak(standings, family, id)
    return ThemeView(
        id=id,
        family=family,
        title=maxim_title(finding.maxim, rules),
        sentence=maxim_sentence(finding.maxim, rules),
        idea=maxim_idea(finding.maxim),
        worth=worth,
        gain=gain,
        is_mastered=right == MASTERY,
        streak=right,
        solved=sum(standings[it.key].is_solved for it in puzzles if it.key in standings),
        total=len(puzzles),
    )
