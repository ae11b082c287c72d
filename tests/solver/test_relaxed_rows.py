"""The relaxed game keeps every real arrangement, and says when it can't."""

from random import Random

from backbone.kernels.jit import entry
from backbone.solver.families.backbone import relaxed_search_spec
from backbone.solver.families.backbone.encoding import card_numbers
from backbone.solver.families.registry import plan
from backbone.solver.families.rows import relaxation, set_operations
from backbone.solver.families.rows.encoding import packed_suits, start_relaxed
from backbone.solver.families.rows.packed_suit import higher_height, rows_used, with_safe_moves
from backbone.solver.families.rows.suit_sets import NO_SET, SetStore
from backbone.solver.search.budget import Budget
from backbone.solver.search.schedule import run
from tests.support.cramped import cramped_backbone, described
from tests.support.pinned import arranged


@entry
def set_with_card(rows, store, card, may_use_space):
    return relaxation.set_with_card(rows, store, card, may_use_space)


@entry
def replace_set(rows, store, suit, number, height):
    relaxation.replace_set(rows, store, suit, number, height)


@entry
def restricted(store, number, rows, height):
    return set_operations.restricted(store, number, rows, height)


def members(store, number):
    kept = store.sets[number]
    return set(store.pool[kept.start : kept.start + kept.size].tolist())


def follow(rows, store, suit, number, packed):
    """Commit as the proof does, and check what it keeps true."""
    chosen = store.sets[number]
    commit_heights = chosen.commit_heights & (2 << higher_height(packed)) - 1
    height = (
        commit_heights.bit_length() - 1 if commit_heights and rows_used(packed) < chosen.rows else 0
    )
    replace_set(rows, store, suit, number, height)
    return height > 0


def test_each_set_holds_the_real_arrangement():
    rng, checked, commitments = Random(1), 0, 0
    for _ in range(150):
        position = cramped_backbone(rng, "backbone")
        rules, rows, store = position.rules, relaxation.RelaxedRows.new(), SetStore.new()
        start_relaxed(position, rows, store)
        for _ in range(40):
            suits = [with_safe_moves(packed) for packed in packed_suits(position)]
            for suit, packed in enumerate(suits):
                commitments += follow(rows, store, suit, int(rows.sets[suit]), packed)
            if store.has_overflowed or rows.free > 2:
                break
            for number, packed in zip(rows.sets, suits, strict=True):
                assert packed in members(store, number), described(position)
                assert store.sets[number].rows <= rows_used(packed)
                checked += 1
            if not (moves := position.legal_moves()):
                break
            move = rng.choice(moves)
            source, position, before = rules.piles.get(move.source), position.play(move), position
            if source and source.kind in rules.supply_kinds:
                card = before.piles[move.source][-1]
                may_use_space = source.kind in rules.space_kinds
                number = set_with_card(rows, store, card_numbers([card])[0], may_use_space)
                assert number != NO_SET, described(before)
                packed = with_safe_moves(packed_suits(position)[card.suit])
                commitments += follow(rows, store, card.suit, number, packed)
    assert checked >= 5_000
    assert commitments >= 5


def test_a_commitment_keeps_every_member_that_has_gone_as_high():
    rng, mixed = Random(3), 0
    for _ in range(60):
        rows, store = relaxation.RelaxedRows.new(), SetStore.new()
        start_relaxed(cramped_backbone(rng, "backbone"), rows, store)
        for number in rows.sets.tolist():
            heights = {higher_height(packed) for packed in members(store, number)}
            mixed += len(heights) > 1
            for height in heights:
                expected = {
                    each for each in members(store, number) if higher_height(each) >= height
                }
                assert members(store, restricted(store, number, 12, height)) == expected
    assert mixed >= 10


def test_a_search_that_had_no_room_for_a_set_proves_nothing():
    rng, spoilt = Random(2), 0
    for _ in range(100):
        position = cramped_backbone(rng, "backbone")
        if run([relaxed_search_spec(position)], Budget(nodes=500)).line:
            spec = relaxed_search_spec(position)
            spec.context.store.limit = 0
            conclusion = run([spec], Budget(nodes=500))
            assert not conclusion.is_lost, described(position)
            spoilt += conclusion.line is None
    assert spoilt >= 3


def test_casket_may_park_a_card_to_reach_the_last():
    suits = [[rank + suit for rank in "A23456789TJQK"] for suit in "CCSSHHDD"]
    del suits[1][2:], suits[3][2:]
    piles = {f"f{number}": " ".join(cards) for number, cards in enumerate(suits, 1)}
    rows = ("5C", "7C", "9C", "JC", "5S", "7S", "9S", "JS")
    piles |= {f"t{number}": card for number, card in enumerate(rows, 1)}
    reserve = "KS QS TS 8S 6S 4S 3S QC TC 8C 6C 4C"
    position = arranged("casket", {"take_back": False}, w="KC", s="3C", r1=reserve, **piles)
    for spec in plan(position):
        assert run([spec], Budget(nodes=20_000)).line
