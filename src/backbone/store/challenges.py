"""The links with a friend's game that have been opened. They are no attempts, and no figure."""

from backbone.store import log
from backbone.store.database import Database
from backbone.store.facts import CHALLENGE, Event


def challenge_links(database: Database, cards: str | None = None) -> list[str]:
    """Those for these cards, or else all: each once, and the last opened first."""
    with database.transaction() as connection:
        events = [(each.when.order, each.data) for each in log.events(connection, CHALLENGE, cards)]
    return list(dict.fromkeys(link for _, link in sorted(events, reverse=True)))


def add_challenge_link(database: Database, cards: str, link: str) -> None:
    """Make this the latest link for these cards."""
    with database.transaction(write=True) as connection:
        if challenge_links(database, cards)[:1] != [link]:
            log.add_event(connection, Event(CHALLENGE, cards, log.now(connection), link))
