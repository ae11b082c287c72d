"""Places, suits and highlights can be told apart."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from tools.harness.wins import won_game


@pytest.mark.parametrize("game_id", ["backbone", "braid", "casket", "well"])
def test_each_empty_place_shows_what_it_takes(table, game_id):
    win = won_game(game_id)
    for game in (win.up_to(0), win):
        empty = [name for name, cards in game.position.piles.items() if not cards]
        table.load(game).page.keyboard.press("Escape")  # A win's report hides the places.
        table.settle()
        marks = [text for text in table.page.locator(".place").all_inner_texts() if text]
        assert len(marks) == len(set(empty) - {"c"})  # a played coccyx leaves nothing adrift
        assert all(": empty, " in table.pile(name).get_attribute("aria-label") for name in empty)


def test_braid_shows_its_base_rank_and_direction(table):
    game = won_game("braid").up_to(60)
    text = table.load(game).page.locator(".compass").inner_text()
    assert (game.position.base_rank, game.position.direction) == (4, 1)
    assert text.split() == ["Base", "rank", "4↑", "up"]


def test_suits_and_highlights_stay_distinct_in_greyscale(table, painted):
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
