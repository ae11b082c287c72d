"""Every table fits every screen, and hides no card while there is bare table to show it on."""

import json
import random
import re
from itertools import combinations
from pathlib import Path

import pytest

from backbone.engine import CATALOGUE
from tests.support.sampling import slow
from tools import ROOT
from tools.harness.page import SCREENS, SHORT_SCREENS, TABLETS

EXTREMES = [
    ("backbone", {"rows": 12, "column": 15}),
    ("backbone", {"rows": 4, "columns": 1, "column": 1, "coccyx": False}),
    ("backbone", {"rows": 7, "columns": 1, "column": 15}),
    ("big-braid", {"braid": 30}),
    ("fort", {"braid": 30}),
    ("braid", {"braid": 4}),
    ("casket", {"jewels": 0}),
    ("well", {"outer": 0, "reserve": 1}),
    ("well", {"outer": 3}),
    ("well", {"wastes": 6, "outer": 2}),
]
MEASURE = Path(__file__).with_name("measure_tables.js").read_text().replace("export ", "")
GROWING = {  # the longest that each family's fans get
    "backbone": {"row": 13},
    "casket": {"row": 13, "reserve": 60},
    "well": {"row": 26, "outer row": 26, "waste": 40},
}


@pytest.fixture(scope="module")
def views(_shared_server):
    """A view of each different table."""
    games = [(game_id, {}) for game_id in CATALOGUE] + EXTREMES
    dealt = [_shared_server.deal(game_id, 1, **options) for game_id, options in games]
    return list({str(view["arrangements"]): view for view in reversed(dealt)}.values())


def growing(view):
    """The longest that each pile which can grow may be."""
    longest = GROWING.get(CATALOGUE[view["game"]].family, {})
    return {p["name"]: longest[p["kind"]] for p in view["piles"] if p["kind"] in longest}


def measure(table, cases):
    """Each case is a view, and the lengths to give some of its piles."""
    run = "measureTables(table, text, app.state.settings.left_handed)"
    return table.run(f"(text) => {{ {MEASURE}; return {run} }}", json.dumps(cases))


def tucked(seen):
    return {pile["name"] for pile in seen["piles"] if pile["tucked"]}


def overlap(one, other):
    return all(min(one[at + 2], other[at + 2]) - max(one[at], other[at]) > 0.5 for at in (0, 1))


def is_inside(box, frame):
    return all(frame[at] <= box[at] and box[at + 2] <= frame[at + 2] for at in (0, 1))


def assert_tidy(seen, about):
    """All on the felt, no pile on another, and none tucked that could be a card longer."""
    piles, unit = seen["piles"], seen["unit"]
    assert all(is_inside(pile["box"], seen["felt"]) for pile in piles), about
    for one, other in combinations(piles, 2):
        if {one["kind"], other["kind"]} != {"column", "coccyx"}:
            assert not overlap(one["box"], other["box"]), (about, one, other)
    for pile in (pile for pile in piles if pile["tucked"]):
        left, top, right, bottom = pile["box"]
        step = 0.3 * unit  # and as much again is the least that piles are apart
        is_sideways = right - left > 1.1 * unit
        beyond = (
            [right, top, right + step, bottom]
            if is_sideways
            else [left, bottom, right, bottom + step]
        )
        is_taken = any(overlap(beyond, other["box"]) for other in piles)
        assert is_taken or not is_inside(beyond, seen["felt"]), (about, pile)


def share_filled(seen, axis):
    start = min(pile["box"][axis] for pile in seen["piles"])
    end = max(pile["box"][axis + 2] for pile in seen["piles"])
    return (end - start) / (seen["felt"][axis + 2] - seen["felt"][axis])


def smallest_card(size, view):
    if size == (667, 331):
        return 30 if view["options"] else 36
    if view["options"] and size in [(375, 553), (844, 340)]:
        return 34
    return 40 if size == (375, 553) else 44


@pytest.mark.parametrize(
    "size", [*SCREENS[:2], *map(slow, [*SCREENS[2:], *SHORT_SCREENS, *TABLETS])]
)
def test_the_longest_piles_fit_fill_and_can_be_read(table, views, size):
    table.resize(size).deal("backbone")
    if size not in [*SHORT_SCREENS, (820, 1180)]:  # where extreme options press hardest
        views = [view for view in views if not view["options"]]
    cases = [(view, lengths) for view in views for lengths in ({}, growing(view))]
    measured = measure(table, cases)
    for view, opening, seen in zip(views, measured[::2], measured[1::2], strict=True):
        about = view["game"], view["options"]
        assert opening["unit"] == seen["unit"] >= smallest_card(size, view), about
        assert seen["page"] == list(size)
        assert is_inside(seen["felt"], [0, 0, *size])
        assert_tidy(opening, about)
        assert_tidy(seen, about)
        assert [pile["name"] for pile in seen["piles"] if not pile["isReadable"]] == [], about
        least, most = sorted(share_filled(seen, axis) for axis in (0, 1))
        assert least > 0.6 and most > 0.9, about
        if size in SCREENS and not view["options"] and CATALOGUE[view["game"]].family != "well":
            assert all(name.startswith("r") for name in tucked(seen)), about  # Casket's reserves


@pytest.mark.parametrize(
    ("size", "left_handed"),
    [((375, 553), False), slow((390, 844), True), ((844, 340), True), slow((1024, 698), False)],
)
def test_uneven_fans_share_the_bare_table(table, server, views, size, left_handed):
    server.choose(left_handed=left_handed)
    table.resize(size).deal("backbone")
    chance = random.Random(str(size))
    cases = [
        (view, {name: min(most, chance.choice([0, 2, 6, 13, 20])) for name, most in fans.items()})
        for view in views
        if (fans := growing(view))
    ]
    for (view, lengths), seen in zip(cases, measure(table, cases), strict=True):
        assert_tidy(seen, (view["game"], view["options"], lengths))


@pytest.mark.parametrize(
    ("game_id", "size", "lengths"),
    [
        ("casket", (820, 1180), {"r1": 24, "r2": 12, "r3": 12}),
        ("casket", (390, 664), {"r1": 20, "t1": 13, "t6": 13}),
        ("casket", (375, 553), {"r1": 12, "t1": 9, "t6": 9}),
        ("backbone-plus", (375, 553), {"t1": 13, "t7": 13}),
        ("well", (1366, 768), {"t1": 13, "t2": 10, "t3": 9, "t4": 10, "o1": 13, "w1": 20}),
        ("well", (820, 1180), {"w1": 14, "w2": 14, "w3": 14, "w4": 14, "t1": 10}),
        ("very-well", (390, 664), {"w1": 12, "w6": 12, "t1": 10, "o4": 10}),
    ],
)
def test_long_fans_show_whole(table, server, game_id, size, lengths):
    [seen] = measure(table.resize(size).deal(game_id), [(server.deal(game_id), lengths)])
    assert tucked(seen) == set()
    assert_tidy(seen, game_id)


def test_cards_are_as_wide_as_the_docs_say(table, server):
    text = (ROOT / "docs/developers/screens.md").read_text(encoding="utf-8")
    lines = re.findall(r"^\|.*", text.split("## Card widths")[1], re.MULTILINE)
    names, _, *rows = (line.strip("| ").split(" | ") for line in lines)
    cases = [(server.deal(name.lower().replace(" ", "-")), {}) for name in names[1:]]
    table.deal("backbone")
    for size, *widths in rows:
        table.resize([int(side) for side in size.split("\N{MULTIPLICATION SIGN}")])
        found = [seen["unit"] for seen in measure(table, cases)]
        assert all(it >= int(least) for it, least in zip(found, widths, strict=True)), (size, found)


def test_a_card_is_found_where_it_will_land(table):
    table.deal("backbone").page.emulate_media(reduced_motion="no-preference")
    found = table.run(
        """() => {
          // Deals again, so that every card sets off from the stock.
          table.show({ ...table.view }, { id: -1, order: [], isMirrored: false });
          const at = (name, card, down) => {
            const { x, y } = table.resting[name].at(card);
            return table.cardAt(x + table.cardWidth / 2, y + table.cardWidth * down);
          };
          const hits = [at("s", 0, 0.7), at("r1", 0, 0.1), at("r1", -1, 0.5), at("c", 0, 0.1)];
          return [document.getAnimations().length > 20, ...hits, at("f1", 0, 0.7), at("t1", 0, 2)];
        }"""
    )
    hits = [("s", 1), ("r1", 11), ("r1", 1), ("c", 1), ("f1", 1)]
    assert found == [True, *({"source": name, "count": deep} for name, deep in hits), None]
