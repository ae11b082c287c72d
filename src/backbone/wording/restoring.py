"""What a restore has brought, in sentences."""

from backbone.engine import CATALOGUE
from backbone.store.backup import Restored
from backbone.store.entries import Entry
from backbone.wording.games import game_name
from backbone.wording.language import _, ngettext

_LONGEST_NAME = 40


def restored_words(restored: Restored) -> list[str]:
    """A sentence for each kind of thing that arrived."""
    added, unchanged = restored.added, restored.unchanged
    updated = restored.updated - restored.diverged  # those have `two_ways_words`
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
    if restored.unknown:
        sentences.append(_unknown_words(restored.unknown))
    if not (sentences or restored.two_ways):
        return [_("That backup holds no game that is not here already.")]
    if unchanged:
        sentences.append(
            ngettext(
                "{count:,} game was here already.", "{count:,} games were here already.", unchanged
            )
        )
    return sentences + [
        _("{title} is half played, at move {move}.", title=_title(entry), move=entry.move_count)
        for entry in reversed(restored.half_played)
    ]


def _unknown_words(names: list[str]) -> str:
    return ngettext(
        "{count:,} game can't be shown, as this version of Backbone has no “{name}”. "
        "It is kept, in your backups too.",
        "{count:,} games can't be shown, as this version of Backbone doesn't have them. "
        "One is “{name}”. They are kept, in your backups too.",
        len(names),
        name="".join(filter(str.isprintable, names[0]))[:_LONGEST_NAME],
    )


def two_ways_words(lines: list[Entry]) -> str:
    """That a game was played in several ways, and where its lines are. The first counts."""
    main = lines[0]
    words = _(
        "{title} was played on in different ways. Each is kept in History.", title=_title(main)
    )
    if main.won:
        return f"{words} {_('It counts once, as a win.')}"
    return f"{words} {_('It counts as one game, and you can go on with whichever you like.')}"


def _title(entry: Entry) -> str:
    name = game_name(CATALOGUE[entry.game]) if entry.game in CATALOGUE else entry.game
    if entry.level == "daily":
        return _("A daily deal of {game}", game=name)
    return _("{game}, deal {deal}", game=name, deal=entry.deal) if entry.deal else name
