"""The friends' games that have come by links. Each is replayed whenever it is needed."""

from contextlib import suppress
from functools import lru_cache

from backbone.engine import Game, SetupError
from backbone.service import links
from backbone.service.challenges import BrokenLink, Challenge, read_link, write_link
from backbone.store import Database
from backbone.store.challenges import add_challenge_link, challenge_links
from backbone.store.facts import cards_key


def keep(database: Database, challenge: Challenge) -> None:
    """Make this the game to beat on its deal."""
    add_challenge_link(database, cards_key(challenge.game), write_link(challenge))


def challenge_on(database: Database, cards: str) -> Challenge | None:
    """The game to beat with these cards, which is the one last opened."""
    found = filter(None, map(stored_challenge, challenge_links(database, cards)))
    return next((each for each in found if cards_key(each.game) == cards), None)


@lru_cache(maxsize=8)
def stored_challenge(link: str) -> Challenge | None:
    """None for a damaged one, as a backup may bring."""
    with suppress(SetupError, BrokenLink):
        named = links.parameters(link[: links.LONGEST])
        game, deal = named.pop("game", ""), named.pop("deal", "")
        return read_link(Game.deal(game, deal, **named), link[: links.LONGEST])
    return None
