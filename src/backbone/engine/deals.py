"""Deal numbers, which match PySolFC's, and the packs that they stand for."""

import random
import re
from collections import Counter
from collections.abc import Iterable
from numbers import Integral

from pysol_cards.random import LCRandom31, MTRandom

from backbone.engine.cards import Card
from backbone.engine.errors import SetupError, listed, quoted
from backbone.engine.rules import Rules

LAST_DEAL = 10**20
LAST_MS_DEAL = 2**33 - 1
_FIRST_TWISTER_DEAL = 32000
_NUMBER = re.compile(r"#?\s*(ms)?\s*([0-9]{1,40}|[0-9]{1,3}(?:[,.'’_\s][0-9]{3}){1,12})")


def deal_number(value: int | str) -> str:
    """The standard spelling of a deal number: `#ms123` is "123" and `#12,345` is "12345"."""
    readable = isinstance(value, str) or (isinstance(value, Integral) and abs(value) <= LAST_DEAL)
    if match := _NUMBER.fullmatch(str(value).strip().lower() if readable else ""):
        number = int(re.sub("[^0-9]", "", match[2]))
        if 1 <= number <= (LAST_MS_DEAL if match[1] else LAST_DEAL):
            return f"ms{number}" if match[1] and number >= _FIRST_TWISTER_DEAL else str(number)
    raise SetupError(
        f"{quoted(value)} is not a deal number: use a whole number from 1 to {LAST_DEAL} (10^20), "
        f"or ms1 to ms{LAST_MS_DEAL}."
    )


def random_deal() -> str:
    """A deal number short enough to read out."""
    return str(random.SystemRandom().randrange(1, 10**9))


def shuffled_pack(rules: Rules, deal: str) -> list[Card]:
    """The cards of a numbered deal, in the order that they are dealt."""
    number = int(deal.removeprefix("ms"))
    linear = deal.startswith("ms") or number < _FIRST_TWISTER_DEAL
    order = list(range(rules.card_count))
    (LCRandom31 if linear else MTRandom)(number).shuffle(order)
    withheld = {card.code for card in rules.withheld()}  # as indexes, these are the first deck's
    return _with_serials(index % 52 for index in reversed(order) if index not in withheld)


def checked_pack(rules: Rules, cards: Iterable[Card | str]) -> list[Card]:
    """The cards, if they are exactly those that the game deals."""
    try:
        codes = [Card.parse(str(card)).code for card in cards]
    except ValueError as error:
        raise SetupError(str(error)) from None
    needed = Counter(list(range(52)) * rules.decks) - Counter(c.code for c in rules.withheld())
    given = Counter(codes)
    if given != needed:
        faults = [
            f"{fault} {_some_cards(codes)}"
            for fault, codes in (("lacks", needed - given), ("has too many of", given - needed))
            if codes
        ]
        raise SetupError(
            f"This game deals {needed.total()} cards, and this pack of {given.total()} "
            f"{', and '.join(faults)}."
        )
    return _with_serials(codes)


def _with_serials(codes: Iterable[int]) -> list[Card]:
    return [Card(code % 13 + 1, code // 13, serial) for serial, code in enumerate(codes)]


def _some_cards(codes: Counter[int]) -> str:
    names = [str(Card.from_code(code)) for code in sorted(codes)]
    return listed(names if len(names) <= 6 else [*names[:5], "others"], "and")
