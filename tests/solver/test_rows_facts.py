"""What is proved of the rows from sets of cards, against real tables and against every choice."""

from itertools import product
from random import Random

from backbone.engine import Kind
from backbone.solver.families.backbone.encoding import card_numbers, running_sets
from backbone.solver.families.rows.card_sets import union
from backbone.solver.families.rows.gaps import could_build, count_gaps, has_place
from backbone.solver.families.rows.spans import fewest_gaps, placeable
from tests.support.cramped import cramped_backbone


def set_of(numbers):
    return running_sets(numbers)[-1]


def tables():
    """Yield a real table's missing cards, its rows in use, and the missing cards that it takes."""
    rng = Random(1)
    for _ in range(400):
        position = cramped_backbone(rng, "backbone")
        rules, piles = position.rules, position.piles
        rows = [name for name in rules.names(Kind.ROW) if piles[name]]
        targets = [*rows, *rules.names(Kind.FOUNDATION)]
        wanted = {code for name in targets for code in rules.intake(position, rules.piles[name])[0]}
        missing = [card for name in piles if name not in targets for card in piles[name]]
        taken = [card for card in missing if card.code in wanted]
        yield set_of(card_numbers(missing)), len(rows), card_numbers(taken)


def test_each_gap_takes_a_row():
    spare = [rows - count_gaps(missing) for missing, rows, _ in tables()]
    assert min(spare) == 0


def test_a_card_that_a_full_table_takes_has_a_place():
    for missing, rows, taken in tables():
        for card in taken:
            assert has_place(missing, card, rows)
            assert could_build(missing, card)


def test_an_empty_row_is_a_place_for_any_card():
    for missing, rows, _ in tables():
        assert has_place(missing, missing.once.bit_length() - 1, rows + 1)


def optional_cases():
    """Yield missing and optional cards of one suit, and what each choice leaves missing."""
    rng = Random(2)
    for _ in range(400):
        cards = rng.sample([16 * 3 + rank for rank in range(13)] * 2, rng.randint(8, 24))
        optional, missing = cards[:6], set_of(cards[6:])
        choices = [
            union(missing, set_of([card for card, out in zip(optional, outs, strict=True) if out]))
            for outs in product((False, True), repeat=len(optional))
        ]
        yield missing, set_of(optional), choices


def test_the_fewest_gaps_are_those_of_the_best_choice():
    for missing, optional, choices in optional_cases():
        assert fewest_gaps(missing, optional) == min(map(count_gaps, choices))


def test_a_card_with_a_place_in_a_best_choice_is_placeable():
    refused = 0
    for missing, optional, choices in optional_cases():
        rows, claimed = min(map(count_gaps, choices)), placeable(missing, optional)
        for card in range(64):
            if missing.once >> card & 1 and not claimed >> card & 1:
                assert not any(has_place(choice, card, rows) for choice in choices)
                refused += 1
    assert refused >= 400
