"""A canvas on which a layout places its piles. Every length is in card widths.

A layout takes `extra_height`: the height available beyond what it needs to show its fans in full,
which is negative on a short screen. Places depend on it linearly, so evaluating a layout at 0 and
at 1 tells the page where everything lies on a screen of any height.
"""

from collections.abc import Callable, Sequence
from typing import Literal, TypedDict

from backbone.engine import Rules

CARD_HEIGHT = 1.4
X_STEP = 1.07  # from one pile to its neighbour, at the least: eight then fit a phone
GAP = 0.12
Y_STEP = CARD_HEIGHT + GAP
FAN_STEP = 0.3  # how much of a card must show for its rank and suit to be read
PLAIT_STEP = 0.22  # cards lean aside in turn, so they can lie closer

Shape = Literal["squared", "fan", "spread", "plait"]  # a fan runs down, and a spread to the right


class Spot(TypedDict):
    x: float
    y: float
    room: float  # the length that is the pile's own; the page may add free space beyond it
    shape: Shape
    size: int  # for a pile that only shrinks, its dealt length, so that its cards don't shift
    drop: float  # the share of the extra height that is added to `y`
    grow: float  # and to `room`


class Ornament(TypedDict):
    kind: str
    x: float
    y: float
    width: float
    height: float
    drop: float
    grow: float


class Arrangement(TypedDict):
    width: float
    height: float
    shortest: float  # the least height that it can be squeezed into
    spots: dict[str, Spot]
    ornaments: list[Ornament]


def fan_room(cards: int) -> float:
    return CARD_HEIGHT + FAN_STEP * (cards - 1)


def width_of(piles: int) -> float:
    """The width of so many piles side by side."""
    return (piles - 1) * X_STEP + 1


class Canvas:
    def __init__(self, shrinkable: float = 0) -> None:
        """`shrinkable` is how much height the layout can do without."""
        self.shrinkable = shrinkable
        self.spots: dict[str, Spot] = {}
        self.ornaments: list[Ornament] = []

    @property
    def height(self) -> float:
        return max(
            spot["y"] + (CARD_HEIGHT if spot["shape"] == "spread" else spot["room"])
            for spot in self.spots.values()
        )

    def put(
        self, name: str, x: float, y: float, room: float = 0, size: int = 0, shape: Shape = "fan"
    ) -> None:
        """A squared pile or, given room, one whose cards all show."""
        room, shape = (room, shape) if room else (CARD_HEIGHT, "squared")
        self.spots[name] = Spot(x=x, y=y, room=room, shape=shape, size=size, drop=0, grow=0)

    def grid(
        self, names: Sequence[str], x: float, y: float, columns: int = 99, room: float = 0
    ) -> None:
        """Piles side by side, `columns` to a line."""
        line_height = (room or CARD_HEIGHT) + GAP
        for at, name in enumerate(names):
            self.put(name, x + at % columns * X_STEP, y + at // columns * line_height, room)

    def ornament(self, kind: str, x: float, y: float, width: float, height: float) -> None:
        self.ornaments.append(
            Ornament(kind=kind, x=x, y=y, width=width, height=height, drop=0, grow=0)
        )


Layout = Callable[[Rules, float], Canvas]


def arrange(layout: Layout, rules: Rules) -> Arrangement:
    canvas, taller = layout(rules, 0), layout(rules, 1)
    for spot, moved in zip(canvas.spots.values(), taller.spots.values(), strict=True):
        spot["drop"] = round(moved["y"] - spot["y"], 4)
        spot["grow"] = round(moved["room"] - spot["room"], 4)
    for ornament, grown in zip(canvas.ornaments, taller.ornaments, strict=True):
        ornament["drop"] = round(grown["y"] - ornament["y"], 4)
        ornament["grow"] = round(grown["height"] - ornament["height"], 4)
    return Arrangement(
        width=max(spot["x"] + 1 for spot in canvas.spots.values()),
        height=canvas.height,
        shortest=canvas.height - canvas.shrinkable,
        spots=canvas.spots,
        ornaments=canvas.ornaments,
    )
