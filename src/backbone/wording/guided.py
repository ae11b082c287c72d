"""What a guided game says. With its move, a step must fit six lines of a phone."""

from backbone.coach.guided import Step, Topic
from backbone.engine import Position, Rules
from backbone.wording.cards import card_as_object, card_as_subject, rank_name
from backbone.wording.language import _


def step_words(position: Position, step: Step) -> str:
    """The explanation that goes with a step's move."""
    return (_any_game() | _backbone_or_casket(step) | _braid_or_fort(position, step) | _well())[
        step.topic
    ]


def astray_words() -> str:
    """The reply to a legal move that is not the guide's."""
    return _(
        "That move is allowed, but the guide takes another way. Go back, or end the guide "
        "and play on alone."
    )


def closing_words(rules: Rules) -> str:
    """What the guide says after its last step."""
    over = _("Well played! The rest is yours: it can still be won, and Hint will help.")
    if not rules.redeals:
        return " ".join([over, _("There is no redeal: you go through the stock once.")])
    return " ".join([over, _("When the stock runs out, tap its place to redeal.")])


def _card_name(step: Step, at: int = 0, *, is_subject: bool = False) -> str:
    form = card_as_subject if is_subject else card_as_object
    return form(step.cards[at]) if at < len(step.cards) else ""


def _any_game() -> dict[Topic, str]:
    return {
        Topic.HOME: _("A foundation is ready for another card."),
        Topic.DOUBLE_TAP: _("A quicker way: a double tap on a card sends it to its foundation."),
        Topic.FIND_HOME: _("Your turn. One card can go to a foundation: can you find it?"),
        Topic.FIND_BUILD: _(
            "Your turn. One card can be built on another, away from the foundations: can you "
            "find it?"
        ),
        Topic.BUILD: _("Here is another card that fits."),
        Topic.DRAW: _(
            "No card can go to a foundation just now. A tap on the stock turns its top card "
            "onto the waste."
        ),
        Topic.DRAW_ON: _("See what comes next."),
        Topic.WASTE: _("The top card of the waste is in play, like the cards on the table."),
    }


def _backbone_or_casket(step: Step) -> dict[Topic, str]:
    return {
        Topic.UP_FROM_ACE: _(
            "You win by building the eight gold-framed foundations up in suit, from ace to king."
        ),
        Topic.ROWS_DOWN: _(
            "The rows are where cards wait. They build down in suit: a card goes on the next "
            "higher one."
        ),
        Topic.JOIN_ROWS: _(
            "Join two rows whenever you can. That leaves an empty row, which takes any card."
        ),
        Topic.COCCYX: _(
            "The coccyx lies across the backbone and blocks it. Once it is played, the end card "
            "of each column is free."
        ),
        Topic.COLUMN: _(
            "Nothing is ever played onto the backbone, so each card that you take off it is "
            "progress."
        ),
        Topic.DIG: _(
            "Fill an empty row from the backbone. Here that uncovers {card}, which can then go to "
            "a foundation.",
            card=_card_name(step),
        ),
        Topic.SPACE: _("An empty row lets you take another card off the backbone."),
        Topic.CASKET_DOWN: _(
            "The casket's eight piles build down in suit: a card goes on the next higher one."
        ),
        Topic.JOIN_PILES: _(
            "Join two of the casket's piles whenever you can. That leaves an empty place."
        ),
        Topic.LID: _(
            "The five cards of the lid are in play. Each one that goes is replaced by a hidden "
            "jewel."
        ),
        Topic.HIGH_RESERVE: _(
            "This card fits nowhere, and you can't draw until the waste is empty. Keep one "
            "reserve for nines and higher."
        ),
        Topic.MIDDLE_RESERVE: _(
            "The middle reserve is for six to eight. While it is empty, a higher card can go there "
            "and cover nothing."
        ),
        Topic.LOW_RESERVE: _(
            "Low cards are wanted first, so don't bury them. Give five and lower a reserve of "
            "their own."
        ),
        Topic.FIND_RESERVE: _(
            "Your turn. This card fits nowhere. Which reserve holds its kind: low, middle or high?"
        ),
        Topic.FROM_RESERVE: _(
            "The top card of each reserve stays in play, so keep an eye on them."
        ),
        Topic.CASKET_SPACE: _(
            "An empty place in the casket takes any card except one from the lid."
        ),
    }


def _braid_or_fort(position: Position, step: Step) -> dict[Topic, str]:
    return {
        Topic.BASE_RANK: _(
            "You win by filling the eight gold-framed foundations in suit. Each starts from the "
            "base rank, here the {rank}.",
            rank=rank_name(position.base_rank),
        ),
        Topic.CHOICE_AHEAD: _(
            "A choice is coming. The first card that you build, a rank higher or lower, sets the "
            "direction of every foundation for good."
        ),
        Topic.WRONG_WAY: _(
            "Careful: after the king comes the ace, so playing {card} would choose up. This braid "
            "suits down, so wait for a queen.",
            card=_card_name(step),
        ),
        Topic.DIRECTION: _(
            "This chooses down, which suits the braid: {first} and {second} "
            "are near its end, and wanted early.",
            first=_card_name(step, is_subject=True),
            second=_card_name(step, 1, is_subject=True),
        ),
        Topic.FORT_UP: _(
            "You win by filling the eight gold-framed foundations. Each suit has two, and one "
            "builds up from its ace."
        ),
        Topic.FORT_DOWN: _("Each suit's other foundation builds down from its king."),
        Topic.FIELD: _(
            "The four fields in the corners are refilled from the braid, so each card that leaves "
            "one shortens the braid."
        ),
        Topic.BRAID_END: _("The end card of the braid is in play too, but only to a foundation."),
        Topic.HELPER: _(
            "Each of the eight helpers holds one card. An empty one is a place to park a card "
            "from the waste."
        ),
        Topic.PARK: _("This card is wanted soon, so park it before the next draw covers it."),
        Topic.KEEP_HELPER: _(
            "A helper is empty, but {card} is not wanted soon. Keep the place for a better card.",
            card=_card_name(step, is_subject=True),
        ),
        Topic.HOLD_BACK: _(
            "You could play {card}, but its twin is near the end of the braid, and needs that "
            "place more.",
            card=_card_name(step),
        ),
    }


def _well() -> dict[Topic, str]:
    return {
        Topic.DOWN_FROM_KING: _(
            "You win by building the four gold-framed foundations down in suit: from king to ace, "
            "and then once more."
        ),
        Topic.ROWS_UP: _(
            "The rows build up in suit, so the card that its foundation wants first lies on top."
        ),
        Topic.RESERVE: _(
            "Only the top card of a reserve shows. Play it whenever you can, to turn up the next."
        ),
        Topic.REFILL: _(
            "An emptied row is refilled from its reserve at once, so this digs into the well too."
        ),
        Topic.WASTES: _(
            "No card can move. A tap on the stock deals one card to each of the five wastes."
        ),
        Topic.BEFORE_COVERED: _(
            "Build from the wastes whenever you can: the next draw would cover this card."
        ),
        Topic.OUTER_ROW: _(
            "Only an ace starts the outer row. From there it builds up like the rest."
        ),
    }
