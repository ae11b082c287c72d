"""Cramped positions under random options, and a check of each loss that is claimed of them."""

from collections import Counter
from random import Random

from backbone.engine import Kind, Position
from backbone.solver.families.registry import plan
from backbone.solver.lines import checked_line
from backbone.solver.search.budget import Budget
from backbone.solver.search.schedule import run
from tests.support.cramped_talons import cramped_plait, cramped_well
from tests.support.strategies import CARDS, random_options, rules_of

CLAIM_NODES = 2_000
CHECK_NODES = 20_000


def check_losses(family, seeds):
    """Count the outcomes of one position a seed. A false loss fails, naming its seed."""
    outcomes = Counter()
    for seed in seeds:
        position = cramped_position(Random(seed), family)
        outcome = judge(position)
        assert outcome != "false loss", (family, seed, described(position))
        outcomes[outcome] += 1
    return outcomes


def judge(position):
    """Run each search that can prove a loss alone, as one that finds a win would hide a fault."""
    provers = (_mute(spec) for spec in plan(position) if spec.proves_loss)
    if not any(run([spec], Budget(nodes=CLAIM_NODES)).is_lost for spec in provers):
        return "no loss claimed"
    plain = run(plan(position, pruned=False), Budget(nodes=CHECK_NODES))
    if plain.line is not None and checked_line(position, plain.line):
        return "false loss"
    if plain.is_lost:
        return "loss confirmed"
    # Without pruning a win may be too far to find, though one of the other searches finds it.
    lines = (run([spec], Budget(nodes=CLAIM_NODES)).line for spec in plan(position))
    is_won = any(line and checked_line(position, line) for line in lines)
    return "false loss" if is_won else "loss too large to confirm"


def _mute(spec):
    """The same search, without the work of turning a win into moves."""
    return spec._replace(decode=None, follow_up=None)


def described(position):
    piles = {name: " ".join(map(str, cards)) for name, cards in position.piles.items() if cards}
    return dict(position.rules.options), position.round, piles


def cramped_position(rng, family):
    return GENERATORS[family](rng, family)


def cramped_backbone(rng, family):
    """Few rows, mostly in the last pass, with the low cards deep in the waste and the columns."""
    options = random_options(rng, family)
    options["rows"] = min(options["rows"], rng.choice((4, 4, 4, 5, 6, 12)))
    rules = rules_of(family, options)
    piles, cards = _rows_and_foundations(rng, rules, waiting=rng.randint(10, 26))
    for name in rules.names(Kind.COLUMN):
        piles[name] = _take(rng, cards, rng.randint(0, min(options["column"], 5)))
    for name in rules.names(Kind.COCCYX):
        piles[name] = _take(rng, cards, rng.random() < 0.3)
    piles["s"] = _take(rng, cards, rng.randint(0, len(cards) // 2))[::-1]
    piles["w"] = tuple(cards)
    redeals_left = min(rules.redeals, rng.choice((0, 0, 0, 0, 1)))
    return Position(rules, piles, round=rules.redeals + 1 - redeals_left)


def cramped_casket(rng, family):
    """Deep reserves and a short stock."""
    rules = rules_of(family, random_options(rng, family))
    piles, cards = _rows_and_foundations(rng, rules, waiting=rng.randint(36, 60))
    lid = rules.names(Kind.LID)
    piles["j"] = _take(rng, cards, min(rules.options["jewels"], rng.choice((0, 0, 2, 5))))
    for name in lid:
        piles[name] = _take(rng, cards, bool(piles["j"]) or rng.random() < 0.6)
    piles["s"] = _take(rng, cards, rng.randint(0, 4))
    piles["w"] = _take(rng, cards, rng.random() < 0.5)
    for left, name in zip((3, 2, 1), rules.names(Kind.RESERVE), strict=True):
        piles[name] = _take(rng, cards, len(cards) // left)
    return Position(rules, piles)


def _rows_and_foundations(rng, rules, waiting):
    """Fill all or nearly all rows with runs. Return the piles, and the other cards, low first."""
    rows, homes = rules.names(Kind.ROW), rules.names(Kind.FOUNDATION)
    heights = dict.fromkeys(homes, 13)
    shares = [rng.choice((1, 2, 4)) for _ in homes]
    for name in rng.choices(homes, shares, k=waiting + rng.randint(len(rows), 2 * len(rows))):
        heights[name] = max(heights[name] - 1, 0)
    piles, cards = dict.fromkeys(rules.piles, ()), []
    for name, height in heights.items():
        suit = CARDS[13 * rules.piles[name].suit :][:13]
        piles[name] = tuple(suit[:height])
        cards += suit[height:]
    disorder = rng.choice((1, 4, 9))
    cards.sort(key=lambda card: card.rank + disorder * rng.random())
    # A run is most in the way where it can neither go home nor join another.
    handy = {13 * rules.piles[name].suit + height for name, height in heights.items()}
    for name in rows[rng.choice((0, 0, 0, 0, 1)) :]:
        if len(cards) <= waiting:
            break
        run = [min(rng.choices(cards, k=rng.choice((2, 9))), key=lambda card: card.code in handy)]
        cards.remove(run[0])
        while run[-1].rank > 1 and len(cards) > waiting and rng.random() < 0.4:
            if (below := CARDS[run[-1].code - 1]) not in cards:
                break
            cards.remove(below)
            run.append(below)
        piles[name] = tuple(run)
        handy |= {run[0].code + 1, run[-1].code - 1}
    return piles, cards


def _take(rng, cards, count):
    """Take some cards at random, keeping their order."""
    places = sorted(rng.sample(range(len(cards)), min(count, len(cards))), reverse=True)
    return tuple(reversed([cards.pop(place) for place in places]))


GENERATORS = {
    "backbone": cramped_backbone,
    "braid": cramped_plait,
    "fort": cramped_plait,
    "casket": cramped_casket,
    "well": cramped_well,
}
