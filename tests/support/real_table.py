"""Someone at a table of real cards, who answers Set up my table from what they can see."""

from backbone.engine import Kind


def true_answer(table, position):
    """The action, text and number that answer the table's question about this position."""
    asking = table["real"]
    if asking["kind"] == "check":
        return "start", "", 0
    if not (name := asking["pile"]):
        values = [value for value, _ in asking["choices"]]
        fact = "direction" if -1 in values else "base_rank" if 13 in values else "round"
        return "choose", "", getattr(position, fact)
    cards, kind = position.piles[name], position.rules.piles[name].kind
    if asking["kind"] == "choice":
        return "choose", "", len(cards)
    if asking["kind"] == "count":
        return ("skip", "", 0) if asking["value"] == len(cards) else ("count", "", len(cards))
    shown = next(pile["cards"] for pile in table["piles"] if pile["name"] == name)
    entered = len(shown) - asking["is_adding"]
    if asking["is_following"] or (cards and kind is Kind.FOUNDATION):
        return "card", str(cards[-1]), 0
    if cards and kind in (Kind.WASTE, Kind.RESERVE):
        return "card", str(cards[-max(1, asking["depth"])]), 0
    if entered >= len(cards):
        return "skip" if entered == len(cards) else "remove", "", 0
    if entered and kind in (Kind.ROW, Kind.OUTER):
        return "card", str(cards[min(len(cards), entered + 13) - 1]), 0
    return "card", str(cards[entered]), 0


class Person:
    def __init__(self, client, game, **options):
        self.client, self.answers = client, []
        self.table = client("begin_real_table", game=game, options=options)["table"]

    @property
    def asking(self):
        return self.table["real"]

    def faces(self, name):
        pile = next(pile for pile in self.table["piles"] if pile["name"] == name)
        return " ".join(["??"] * pile["hidden"] + [face for _, face in pile["cards"]])

    def answer(self, action, text="", number=0):
        details = {"action": action, "text": text, "number": number}
        answer = self.client("answer_real_table", revision=self.table["revision"], **details)
        self.table = answer["table"]
        self.answers.append(action)
        return self

    def enter(self, *faces):
        for face in faces:
            self.answer("card", face)
        return self

    def act(self, action, move=""):
        self.table = self.client.act(self.table, action, move=str(move))
        return self

    def tell(self, position, until="nothing"):
        """Answer truly until a question of this kind comes."""
        for _ in range(300):
            if self.asking["kind"] == until:
                return self
            self.answer(*true_answer(self.table, position))
        raise AssertionError("the questions never end")
