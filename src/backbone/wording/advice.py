"""General advice for a game: the maxims that were measured to help, and by how much."""

from backbone.coach.lessons.maxims import EXCEPTIONS, Finding, Maxim, taught
from backbone.engine import CATALOGUE, Rules
from backbone.wording.games import game_name
from backbone.wording.language import _, ngettext
from backbone.wording.maxim_words import baseline, maxim_words


def advice(game_id: str, rules: Rules) -> list[str]:
    """A paragraph for each maxim that helps in this game, and one for what to do otherwise."""
    lines = [f"{maxim_sentence(each.maxim, rules)} {maxim_worth(each)}" for each in taught(game_id)]
    return [*lines, baseline(rules)]


def advice_source(game_id: str) -> str:
    """Where the figures come from."""
    findings = taught(game_id)
    return _(
        "Measured with a simple program that follows just these rules. It played the same "
        "{deals:,} or more deals of {game} with each rule and without it.",
        deals=min(each.deals for each in findings),
        game=game_name(CATALOGUE[findings[0].game]),
    )


def maxim_title(maxim: Maxim, rules: Rules) -> str:
    return maxim_words(maxim, rules).title


def maxim_sentence(maxim: Maxim, rules: Rules) -> str:
    return maxim_words(maxim, rules).sentence


def maxim_worth(finding: Finding) -> str:
    count = max(1, round(100 * finding.wins.gain))
    if finding.maxim in EXCEPTIONS:  # it gains only for one who holds cards back
        return ngettext(
            "Worth about {count} more win in 100 than holding the card back every time.",
            "Worth about {count} more wins in 100 than holding the card back every time.",
            count,
        )
    return ngettext(
        "Worth about {count} more win in 100.", "Worth about {count} more wins in 100.", count
    )
