"""Deal numbers, which match PySolFC's, and the packs that they stand for."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral

from pysol_cards.random import LCRandom31, MTRandom

from backbone.engine.cards import Card, numbered_card
from backbone.engine.errors import SetupError, excerpt
from backbone.engine.faults import AllOf, Refusal
from backbone.engine.piles import Kind
from backbone.engine.rules import Rules

LAST_DEAL = 10**20
LAST_MS_DEAL = 2**33 - 1
_FIRST_MERSENNE_DEAL = 32000
_NUMBER = re.compile(r"#?\s*(?:(ms)\s*)?([0-9]{1,40}|[0-9]{1,3}(?:[,.'’_\s][0-9]{3}){1,12})")


def deal_number(value: int | str) -> str:
    """The standard spelling of a deal number: `#ms123` is "123" and `#12,345` is "12345"."""
    readable = isinstance(value, str) or (isinstance(value, Integral) and abs(value) <= LAST_DEAL)
    if match := _NUMBER.fullmatch(str(value).strip().lower() if readable else ""):
        number = int(re.sub("[^0-9]", "", match[2]))
        if 1 <= number <= (LAST_MS_DEAL if match[1] else LAST_DEAL):
            return f"ms{number}" if match[1] and number >= _FIRST_MERSENNE_DEAL else str(number)
    raise SetupError.because(
        Refusal.NOT_A_DEAL, text=excerpt(value), last=LAST_DEAL, last_ms=LAST_MS_DEAL
    )


def random_deal() -> str:
    """A deal number short enough to read out."""
    return str(random.SystemRandom().randrange(1, 10**9))


def shuffled_pack(rules: Rules, deal: str) -> list[Card]:
    """The cards of a numbered deal, in the order that they are dealt."""
    number = int(deal.removeprefix("ms"))
    linear = deal.startswith("ms") or number < _FIRST_MERSENNE_DEAL
    order = list(range(rules.card_count))
    (LCRandom31 if linear else MTRandom)(number).shuffle(order)
    # A card's code is also its index in the first deck.
    starters = {card.code for card in rules.foundation_starters()}
    return _with_serials(index % 52 for index in reversed(order) if index not in starters)


def checked_pack(rules: Rules, cards: Iterable[Card | str]) -> list[Card]:
    """The cards, if they are exactly those that the game deals."""
    codes = [Card.parse(str(card)).code for card in cards]
    needed = Counter(list(range(52)) * rules.decks) - Counter(
        c.code for c in rules.foundation_starters()
    )
    given = Counter(codes)
    if given != needed:
        missing, extra = needed - given, given - needed
        one_sided = Refusal.PACK_LACKS if missing else Refusal.PACK_EXCEEDS
        raise SetupError.because(
            Refusal.PACK_DIFFERS if missing and extra else one_sided,
            needed=needed.total(),
            given=given.total(),
            **{name: _card_list(c) for name, c in (("missing", missing), ("extra", extra)) if c},
        )
    return _with_serials(codes)


def pack_of_table(rules: Rules, table: Mapping[str, Sequence[Card]]) -> list[Card]:
    """The pack that deals these piles, each given bottom first. Empty piles may be left out."""
    order, foundations = rules.dealing_order(), rules.names(Kind.FOUNDATION)
    for name in rules.piles:
        needed, given = order.count(name), len(table.get(name, ()))
        if name not in ("s", *foundations) and given != needed:
            raise SetupError.because(Refusal.PILE_SIZE, name=name, needed=needed, given=given)
    unused = {name: iter(cards) for name, cards in table.items()}
    cards = [next(unused[name]) for name in order]
    if not rules.foundation_starters():
        at = rules.foundation_cards_index()
        cards[at:at] = [card for name in foundations for card in table.get(name, ())]
    pack = checked_pack(rules, [*cards, *reversed(table.get("s", ()))])
    dealt = rules.deal(pack).piles
    for name in reversed(rules.piles):  # the stock last: it differs only if another pile does
        if name in table and tuple(table[name]) != dealt[name]:
            held = " ".join(map(str, dealt[name]))
            raise SetupError.because(Refusal.NOT_AS_DEALT, name=name, cards=held)
    return pack


def _with_serials(codes: Iterable[int]) -> list[Card]:
    return [numbered_card(code, serial) for serial, code in enumerate(codes)]


def _card_list(codes: Counter[int]) -> AllOf:
    names = [str(Card.from_code(code)) for code in sorted(codes)]
    return AllOf(names if len(names) <= 6 else [*names[:5], Refusal.OTHER_CARDS.fault()])
