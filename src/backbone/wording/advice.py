"""General advice for a game: the maxims that were measured to help, and by how much."""

from backbone.coach.lessons.maxims import Finding, Maxim, taught
from backbone.engine import Kind, Rules
from backbone.wording.language import _


def advice(game_id: str, rules: Rules) -> list[str]:
    """One paragraph for each maxim that helps in this game."""
    return [f"{maxim_sentence(each.maxim, rules)} {maxim_worth(each)}" for each in taught(game_id)]


def advice_source(game_id: str) -> str:
    """Where the figures come from, or "" if there are none."""
    if not (findings := taught(game_id)):
        return ""
    return _(
        "Measured with a simple program that never looks ahead. It played the same {deals:,} "
        "deals with each habit and without it, under this game's standard rules.",
        deals=findings[0].deals,
    )


def maxim_worth(finding: Finding) -> str:
    if finding.shows_in_wins:
        before, after = _in_100(finding.wins.without), _in_100(finding.wins.with_it)
        return _("That raised wins from {before} to {after} in 100.", before=before, after=after)
    before, after = round(finding.score.without), round(finding.score.with_it)
    return _("That raised the average score from {before} to {after}.", before=before, after=after)


def _in_100(share: float) -> int:
    return min(round(100 * share), 99 if share < 1 else 100)


def maxim_sentence(maxim: Maxim, rules: Rules) -> str:
    is_casket = bool(rules.names(Kind.LID))
    return {
        Maxim.JOIN_ROWS: _("Put one of the casket's piles onto another whenever you can.")
        if is_casket
        else _("Put one row onto another whenever you can."),
        Maxim.SPACE_FOR_BACKBONE: _(
            "While the backbone lasts, fill an empty row from it, and not from the waste."
        ),
        Maxim.DIG_TO_LOW: _("Fill an empty place from the reserve that has a low card coming next.")
        if is_casket
        else _("Fill an empty row from the column that has a low card coming soon."),
        Maxim.READ_BRAID: _(
            "Read the braid before you choose the direction. Wait for the one that needs the "
            "fields and the braid's free end early, and its far end late."
        ),
        Maxim.PARK_SOON: _(
            "Park a card only if at most three others must go to its foundation first. "
            "Otherwise leave the helper empty."
        ),
        Maxim.NO_TWINS: _("Don't park a card whose twin already lies in a helper or a field."),
        Maxim.HOLD_FOR_BRAID: _(
            "Until the last round, hold a card back if its twin is among the next six of the "
            "braid, and only one foundation wants it."
        ),
        Maxim.SORT_RESERVES: _(
            "Sort the reserves: one for ace to five, one for six to nine, and one for ten to king."
        ),
        Maxim.RESERVES_FIRST: _(
            "When a reserve's card and a waste's both fit, play the reserve's first."
        ),
        Maxim.BUILD_FROM_WASTES: _("Build every waste card that fits onto a row before you draw."),
    }[maxim]


def maxim_title(maxim: Maxim, rules: Rules) -> str:
    """Two to four words, with no full stop."""
    return {
        Maxim.JOIN_ROWS: _("Join piles") if rules.names(Kind.LID) else _("Join rows"),
        Maxim.SPACE_FOR_BACKBONE: _("Backbone first"),
        Maxim.DIG_TO_LOW: _("Dig for low cards"),
        Maxim.READ_BRAID: _("Up or down?"),
        Maxim.PARK_SOON: _("Park what comes soon"),
        Maxim.NO_TWINS: _("Park no twins"),
        Maxim.HOLD_FOR_BRAID: _("The braid's twin first"),
        Maxim.SORT_RESERVES: _("Sort the reserves"),
        Maxim.RESERVES_FIRST: _("Reserves first"),
        Maxim.BUILD_FROM_WASTES: _("Build before you draw"),
    }[maxim]
