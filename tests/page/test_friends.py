"""A game goes from one browser to another, by the clipboard and a link."""

from playwright.sync_api import expect

from tests.support.page_fixtures import everywhere

NAME = "<img src=x onerror=a()>"


@everywhere
def test_a_copied_link_opens_the_deal_and_the_name_stays_text(sit, place):
    table = sit(has_touch=True, permissions=["clipboard-read", "clipboard-write"])
    table.deal("braid", 7).play("draw")
    table.menu("Play against a friend").dialog.get_by_label("Your name").fill(NAME)
    expect(table.dialog.get_by_label("The message")).to_contain_text("name=%3Cimg")
    table.button("Share").tap()
    expect(table.dialog).to_contain_text("Copied.")
    message = table.page.evaluate("navigator.clipboard.readText()")
    assert message.startswith("Braid, deal 7: 1 of 104 cards, no help")
    assert ("paste this message" in message) == (place == "server")

    # On the site another browser has games of its own, so it has never been here.
    friend = sit() if place == "site" else table.deal("braid", 7)
    if place == "server":  # where the link would be known as the player's own
        friend.call("change_settings", changes={"name": "Ben"})
    friend.page.goto(message.split()[-1])
    expect(friend.page.locator("body")).to_contain_text(NAME)
    friend.settle().menu("Play against a friend").press("See both games")
    expect(friend.dialog.locator("figure h3 span")).to_have_text(["You", NAME])
    assert friend.page.locator("img").count() == 0
    assert "#" not in friend.page.url
