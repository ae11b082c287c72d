"""Every table fits every screen, and can be read."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from backbone import Card, Game
from backbone.engine import CATALOGUE, Kind
from backbone.service.views import table_view
from backbone.store import SavedGame
from driver import SCREENS
from pinned import won_game

# For each card that shows: its size, its bounds, and whether its rank and suit are uncovered.
CARDS = """() => [...document.querySelectorAll(".card[data-in]:not(.buried)")].map((card) => {
  const toPage = card.querySelector("svg").getScreenCTM();
  const right = card.dataset.face[0] === "T" ? 62 : 52;
  const isReadable = [[9, 7], [right, 7], [9, 27], [right, 27]].every(([x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(toPage);
    return document.elementsFromPoint(point.x, point.y).find((it) => it.matches(".card")) === card;
  });
  const { left, top, right: end, bottom } = card.getBoundingClientRect();
  const box = [left, top, end, bottom];
  return { pile: card.dataset.in, width: card.offsetWidth, box, isReadable };
})"""
FANNED = (Kind.ROW, Kind.OUTER, Kind.COLUMN, Kind.BRAID)


def with_longest_piles(game_id):
    """No game holds all these at once, so the page is handed the table directly."""
    game = Game.deal(game_id, 1)
    rules, piles = game.position.rules, game.position.piles
    lengths = {Kind.FOUNDATION: 13, Kind.WASTE: 40, Kind.ROW: 13, Kind.COLUMN: 0, Kind.BRAID: 0}
    lengths |= {
        "well": {Kind.ROW: 26, Kind.OUTER: 26},
        "casket": {Kind.RESERVE: 60, Kind.WASTE: 1},
    }.get(rules.family, {})
    serials = iter(range(200, 2000))
    longest = {
        name: tuple(Card(10, n % 4, next(serials)) for n in range(length or len(piles[name])))
        for kind, length in lengths.items()
        for name in rules.names(kind)
    }
    game._positions[0] = game.position.with_piles(longest)
    return game


@pytest.mark.parametrize("size", SCREENS)
def test_the_longest_piles_fit_fill_and_can_be_read(sit, size):
    table = sit(size=size).deal("backbone")
    for game_id in CATALOGUE:
        game = with_longest_piles(game_id)
        rules = game.position.rules
        table.page.evaluate(
            "(table) => import('/static/js/session.js').then((it) => it.adopt({ table }))",
            table_view(SavedGame(game, id=table.page.evaluate("history.state.id"))),
        )
        cards, felt = table.page.evaluate(CARDS), table.page.locator("#table").bounding_box()
        x, y = table.centre("s")
        half = cards[0]["width"] / 2
        stock = [x - half, y - half, x + half, y + half]
        edges = list(zip(stock, *(card["box"] for card in cards), strict=True))
        left, top, right, bottom = min(edges[0]), min(edges[1]), max(edges[2]), max(edges[3])
        assert min(card["width"] for card in cards) >= 40, game_id
        assert felt["x"] <= left and right <= felt["x"] + felt["width"] <= size[0], game_id
        assert felt["y"] <= top and bottom <= felt["y"] + felt["height"] <= size[1], game_id
        assert max((right - left) / felt["width"], (bottom - top) / felt["height"]) > 0.9, game_id
        fanned = [card for card in cards if rules.piles[card["pile"]].kind in FANNED]
        assert {card["pile"] for card in fanned if not card["isReadable"]} == set(), game_id
        if rules.family != "well":  # whose rows, each a run in one suit, tuck their middles in
            piles = game.position.piles
            assert len(fanned) == sum(len(piles[n]) for kind in FANNED for n in rules.names(kind))
        assert table.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [
            *size
        ]


@pytest.mark.parametrize("game_id", ["backbone", "braid", "casket", "well"])
def test_each_empty_place_shows_what_it_takes(table, game_id):
    win = won_game(game_id)
    for game in (win.up_to(0), win):
        empty = [name for name, cards in game.position.piles.items() if not cards]
        table.load(game)
        marks = [text for text in table.page.locator(".place").all_inner_texts() if text]
        assert len(marks) == len(empty)
        assert all(": empty, " in table.pile(name).get_attribute("aria-label") for name in empty)


def test_braid_shows_its_base_rank_and_direction(table):
    game = won_game("braid").up_to(60)
    text = table.load(game).page.locator(".compass").inner_text()
    assert (game.position.base_rank, game.position.direction) == (4, 1)
    assert text.split() == ["Base", "rank", "4↑", "up"]


def test_suits_and_highlights_stay_distinct_in_greyscale(table):
    page = table.deal("backbone", 1).page
    box = table.pile("t1").bounding_box()
    clip = {"x": box["x"] - 8, "y": box["y"] - 8, "width": box["width"] + 16, "height": 70}

    def shape(script):
        page.evaluate(
            f"""{{ const card = document.querySelector('[data-in="t1"]');
            const pile = document.querySelector('[data-pile="t1"]');
            card.className = "card"; pile.className = "pile"; {script} }}"""
        )
        grey = Image.open(BytesIO(page.screenshot(clip=clip))).convert("L")
        return grey.point(lambda level: 255 * (level > 150))

    suits = [shape(f"card.querySelector('use').setAttribute('href', '#card-3{s}')") for s in "CSHD"]
    marks = [
        shape(f"{owner}.classList.add('{mark}')")
        for owner, mark in [("card", "selected"), ("card", "twin"), ("pile", "target")]
    ]
    shapes = suits + marks
    for at, one in enumerate(shapes):
        for other in shapes[:at]:
            assert ImageChops.difference(one, other).histogram()[255] > 40
