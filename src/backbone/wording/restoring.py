"""What a restore has brought, in sentences."""

from backbone.engine import CATALOGUE
from backbone.store.backup import Restored
from backbone.store.entries import Entry
from backbone.wording.games import game_name
from backbone.wording.language import _, ngettext


def restored_words(restored: Restored) -> list[str]:
    """A sentence for each kind of thing that arrived."""
    added, updated, unchanged = restored.added, restored.updated, restored.unchanged
    wins, mistakes, practice = restored.wins, restored.mistakes, restored.practice
    news = [
        added and ngettext("{count:,} game was added.", "{count:,} games were added.", added),
        wins and ngettext("That includes {count:,} win.", "That includes {count:,} wins.", wins),
        updated
        and ngettext(
            "{count:,} game that was already here was brought up to date.",
            "{count:,} games that were already here were brought up to date.",
            updated,
        ),
        mistakes
        and ngettext(
            "{count:,} mistake from your reviews was added.",
            "{count:,} mistakes from your reviews were added.",
            mistakes,
        ),
        practice
        and ngettext(
            "{count:,} more practice position is now solved.",
            "{count:,} more practice positions are now solved.",
            practice,
        ),
        restored.settings and _("Settings that you had not chosen here were taken over."),
    ]
    sentences = [sentence for sentence in news if isinstance(sentence, str)]
    if not sentences:
        return [_("That backup holds no game that is not here already.")]
    if unchanged:
        sentences.append(
            ngettext(
                "{count:,} game was here already.", "{count:,} games were here already.", unchanged
            )
        )
    return sentences


def two_ways_words(lines: list[Entry]) -> str:
    """That a game was played in several ways, and where its lines are. The first counts."""
    main = lines[0]
    name = game_name(CATALOGUE[main.game]) if main.game in CATALOGUE else main.game
    title = _("{game}, deal {deal}", game=name, deal=main.deal) if main.deal else name
    *first, last = (
        _("at move {move} with a score of {score}", move=line.move_count, score=line.score)
        for line in lines
    )
    words = _(
        "{title} was played on in different ways. History keeps each line: {lines}.",
        title=title,
        lines=_("{first} and {last}", first=", ".join(first), last=last),
    )
    if main.won:
        return f"{words} {_('It counts once, as a win.')}"
    return f"{words} {_('It counts as one game, and you can go on with whichever you like.')}"
