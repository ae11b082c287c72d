"""Backbone's deadlines and Casket's burial, against plain searches of the games that they bound."""

from functools import cache
from random import Random

from backbone.kernels.jit import entry
from backbone.solver.families.backbone.deadline_cache import is_past_deadline
from backbone.solver.families.backbone.encoding import (
    card_numbers,
    encode,
    new_context,
    running_sets,
)
from backbone.solver.families.backbone.workspace import MacroSettings
from backbone.solver.families.casket import encoding as casket_encoding
from backbone.solver.families.casket.burial import MAX_BUDGET, Burial, is_buried
from backbone.solver.families.casket.model import LIDS, ROWS, Context
from backbone.solver.families.rows.gaps import could_build, has_place
from backbone.solver.families.rows.spans import fewest_gaps, placeable
from tests.support.cramped import cramped_backbone, cramped_casket, described
from tests.support.endgames import can_be_won
from tests.support.pinned import arranged
from tests.support.sampling import sample_shares


@entry
def late(state, context):
    return is_past_deadline(state, context)


@entry
def buried(state, context, burial):
    return is_buried(state, context, burial)


def set_of(*piles):
    return running_sets([card for pile in piles for card in pile])[-1]


def numbers(position, *names):
    return tuple(card_numbers([card for name in names for card in position.piles.get(name, ())]))


def has_places_enough(position):
    """Play Backbone with no rule for the rows but `has_place` and `could_build`."""
    options = position.rules.options

    @cache
    def wins(redeals, stock, *piles):
        waste, coccyx, _, _ = piles
        missing = set_of(stock, *piles)
        for index, pile in enumerate(piles[:2] if coccyx else piles):
            if pile and has_place(missing, pile[-1], options["rows"]):
                may_leave = (
                    not index or options["reserve_to_space"] or could_build(missing, pile[-1])
                )
                if may_leave and wins(
                    redeals, stock, *piles[:index], pile[:-1], *piles[index + 1 :]
                ):
                    return True
        if stock:
            return wins(redeals, stock[:-1], waste + stock[-1:], *piles[1:])
        if redeals and waste:
            return wins(redeals - 1, waste[::-1], (), *piles[1:])
        return not missing.once

    piles = (numbers(position, name) for name in ("s", "w", "c", "r1", "r2"))
    return wins(position.redeals_left, *piles)


@sample_shares
def test_a_late_position_is_lost_even_with_perfect_rows(share):
    rng, count = Random(1), 0
    for _ in range(round(1000 * share)):
        position = cramped_backbone(rng, "backbone")
        context = new_context(MacroSettings(memo_mask=0))
        if late(encode(position, context), context):
            assert not has_places_enough(position), described(position)
            count += 1
    assert count >= 50 * share


def test_a_column_may_wait_for_the_very_last_card():
    suits = [" ".join(rank + suit for rank in "A23456789TJQK") for suit in "CCSSHHDD"]
    homes = {f"f{number}": cards.removesuffix(" JS QS KS") for number, cards in enumerate(suits, 1)}
    position = arranged("backbone-strict", s="KS", r1="QS KS JS JS QS", **homes)
    assert can_be_won(position, limit=1_000)
    context = new_context(MacroSettings(memo_mask=0))
    assert not late(encode(position, context), context)


def can_be_dug(position):
    """Play the relaxation of `burial`, with no pruning and no memory of other positions."""
    optional = set_of(numbers(position, "s", "w"))

    @cache
    def wins(lid, *reserves):
        missing = set_of(lid, *reserves)
        gaps = fewest_gaps(missing, optional)
        fits = -1 if gaps < ROWS else placeable(missing, optional) if gaps == ROWS else 0
        for at, card in enumerate(lid[:LIDS]):
            is_open = fits >> card & 1 and could_build(missing, card)
            if is_open and wins(lid[:at] + lid[at + 1 :], *reserves):
                return True
        return not missing.once or any(
            pile
            and fits >> pile[-1] & 1
            and wins(lid, *reserves[:at], pile[:-1], *reserves[at + 1 :])
            for at, pile in enumerate(reserves)
        )

    lid = numbers(position, "l1", "l2", "l3", "l4", "l5") + numbers(position, "j")[::-1]
    return wins(lid, *(numbers(position, name) for name in ("r1", "r2", "r3")))


@sample_shares
def test_burial_finds_exactly_the_losses_of_its_relaxation(share):
    rng, losses = Random(1), 0
    for _ in range(round(600 * share)):
        position, context, burial = cramped_casket(rng, "casket"), Context.new(), Burial.new()
        casket_encoding.fill_context(context, position, pruned=True)
        burial.budget = MAX_BUDGET
        is_lost = buried(casket_encoding.encode(position), context, burial)
        assert is_lost != can_be_dug(position), described(position)
        losses += is_lost
    assert losses >= 20 * share
