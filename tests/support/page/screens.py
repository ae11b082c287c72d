"""A tour of every mode and dialog. It stops at each, so that a test can look at it."""

from playwright.sync_api import expect

from backbone import Game
from backbone.service.challenges import Challenge, write_link
from backbone.wording import _, pgettext, using_language
from tests.support.pinned import lost_game, stuck_game
from tools.harness.wins import won_game

FRIEND = "Marie-Luise Wolkenstein-Meyer"
DIALOGS = (
    *("Choose a game", "Choose a deal", "Daily deals", "Rules", "Progress", "History"),
    *("Share, export or import", "Back up or restore", "Settings", "Keyboard shortcuts"),
    *("Play on a tablet or phone", "Set up my table"),
)
_ANSWERED = """async () => {
  const { describe } = await module("state/screen.js");
  const isAsking = () => [...describe(app.state).needs.values()].some((need) => need.run);
  while (isAsking()) await new Promise((resolve) => setTimeout(resolve, 10));
}"""


def in_language(code):
    """Gives a function that translates a control's name."""

    def label(english, context=None):
        with using_language(code):
            return pgettext(context, english) if context else _(english)

    return label


class Tour:
    """Each part yields the name of the screen that it has reached. It goes by keys."""

    def __init__(self, table, label):
        self.table, self.page, self.label = table, table.page, label

    def press(self, english, context=None):
        self.table.button(self.label(english, context)).press("Enter")
        return self.answered()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.answered()

    def answered(self):
        self.table.settle().run(_ANSWERED)
        return self

    def welcome(self):
        """Only where nothing has been played."""
        expect(self.table.visit().panel.locator(".tile")).to_have_count(9)
        yield "welcome"

    def playing(self):
        self.table.deal("backbone-three-pass", 10**20, take_back=True).drag("r1", "t1")
        yield "refusal"
        self.keys("w")
        yield "refusal explained"
        self.table.load(won_game("casket").up_to(40)).play("draw")
        self.keys("n")
        yield "way back"
        self.table.deal("well")
        self.keys("c").press("Guided first game")
        yield "guide"
        self.table.load(stuck_game())
        yield "stuck"
        self.table.load(won_game("fort").up_to(won_game("fort").move_count - 1))
        self.keys("e")
        yield "won"

    def hints(self):
        game = Game.deal("braid", 12)
        game.play(*["draw"] * 9)
        self.table.load(game)
        self.keys("o", "h", "h")
        yield "hint"
        self.keys("w")
        yield "why"
        self.keys("c").press("Compare moves")
        yield "compare"
        self.table.panel.locator(".move").last.press("Enter")
        self.answered()
        yield "why not"
        self.keys("Escape", "o", "c")
        yield "coach"
        self.press("Tell me now")
        yield "verdict"
        self.keys("c").press("Watch the coach play").press("Next move")
        yield "coach plays"

    def looking(self):
        self.table.load(won_game("fort").up_to(150))
        self.keys("c").press("Look through the stock")
        yield "stock"
        self.keys("c").press("Show me a win").press("Next move")
        yield "win"
        self.keys("m").press("History")
        self.page.get_by_role("button", name=self.label("Replay", "button")).first.press("Enter")
        self.answered()
        yield "replay"
        self.keys("c").press("Practice")
        yield "practice"
        self.keys("c").press("Lessons")
        yield "course"
        self.press("Next lesson")
        yield "lesson"
        self.press("Try it yourself")
        yield "exercise"
        self.press("Tell me")
        yield "exercise told"
        self.press("Next position").press("Tell me").press("Next position").press("Tell me")
        self.press("How did it go?")
        yield "set result"

    def review(self):
        self.table.load(lost_game("space"))
        self.keys("c").press("Review", "button")
        yield "review"
        self.press("Find the better move")
        yield "puzzle"
        self.press("Tell me").press("Back to the review")
        yield "review told"
        self.press("Try again from here").keys("w")
        yield "advice"

    def report(self):
        self.table.load(lost_game("direction"))
        self.keys("m").press("History")
        self.page.get_by_role("button", name=self.label("Report")).first.press("Enter")
        self.answered()
        yield "report"
        self.table.panel.locator(".key-choice").first.press("Enter")
        self.answered()
        yield "key choice"

    def real_cards(self):
        self.keys("Escape", "m").press("Set up my table")
        self.table.dialog.locator(".tile").nth(2).press("Enter")
        self.answered().table.panel.locator(".key").first.press("Enter")
        self.answered()
        yield "real base rank"
        self.press("5").press("Upwards ↑")
        yield "real card"
        self.table.panel.locator(".key:not(.used):visible").nth(1).press("Enter")
        self.table.pile("f1").press("Enter")
        self.answered()
        yield "real correction"
        self.table.pile("s").press("Enter")
        self.answered().press("Leave it unknown").press("+10")
        yield "real count"
        self.press("Next", "question").press("Skip the rest")
        yield "real check"
        self.press("Yes, advise me")
        yield "real advice"

    def modes(self):
        for part in (
            self.playing,
            self.hints,
            self.looking,
            self.review,
            self.report,
            self.real_cards,
        ):
            yield from part()

    def dialogs(self):
        self.table.deal("backbone", 3).play("draw")
        self.keys("m")
        yield "Menu"
        for entry in DIALOGS:
            self.press(entry)
            if entry == "Choose a deal":
                self.press("Options")
            if entry.startswith("Share"):
                self.press("Import")
            yield entry
            self.keys("Escape", "m")
        self.keys("Escape", "l")
        yield "pile"
        self.keys("Escape")
        yield from self.friends()

    def friends(self):
        theirs = Challenge(won_game("braid"), FRIEND, 4000, True, True)
        self.keys("m").press("Play against a friend")
        self.table.dialog.get_by_role("textbox").last.fill(write_link(theirs))
        self.press("Open the message")
        yield "challenge"
        self.keys("d", "m").press("Play against a friend")
        yield "friends"
        self.press("See both games")
        yield "both games"
