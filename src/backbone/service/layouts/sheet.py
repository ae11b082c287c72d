"""A sheet on which to lay piles out. Every length is in card widths."""

from collections.abc import Sequence
from typing import Literal, TypedDict

CARD_HEIGHT = 1.4
ACROSS = 1.12  # from one pile to its neighbour
DOWN = 1.56
INDEX = 0.32  # how much of a card must show for its rank and suit to be read
PLAIT_STEP = 0.22  # cards lean aside in turn, so they can lie closer


class Spot(TypedDict):
    x: float
    y: float
    room: float  # the height that the pile may take
    shape: Literal["squared", "fan", "plait"]
    size: int  # for a pile that only shrinks, its dealt length, so that its cards keep still


class Ornament(TypedDict):
    kind: str
    x: float
    y: float
    width: float
    height: float


class Arrangement(TypedDict):
    width: float
    height: float
    spots: dict[str, Spot]
    ornaments: list[Ornament]


def fan_room(cards: int) -> float:
    return CARD_HEIGHT + INDEX * (cards - 1)


class Sheet:
    def __init__(self) -> None:
        self._spots: dict[str, Spot] = {}
        self._ornaments: list[Ornament] = []

    def put(self, name: str, x: float, y: float, room: float = 0, size: int = 0) -> None:
        """A squared pile or, given room, a fanned one."""
        self._spots[name] = Spot(
            x=x, y=y, room=room or CARD_HEIGHT, shape="fan" if room else "squared", size=size
        )

    def plait(self, name: str, x: float, y: float, room: float, size: int) -> None:
        self._spots[name] = Spot(x=x, y=y, room=room, shape="plait", size=size)

    def grid(
        self, names: Sequence[str], x: float, y: float, columns: int = 99, room: float = 0
    ) -> None:
        """Piles side by side, `columns` to a line."""
        line_height = (room or CARD_HEIGHT) + DOWN - CARD_HEIGHT
        for at, name in enumerate(names):
            self.put(name, x + at % columns * ACROSS, y + at // columns * line_height, room)

    def ornament(self, kind: str, x: float, y: float, width: float, height: float) -> None:
        self._ornaments.append(Ornament(kind=kind, x=x, y=y, width=width, height=height))

    def finish(self) -> Arrangement:
        spots = self._spots.values()
        return Arrangement(
            width=max(spot["x"] + 1 for spot in spots),
            height=max(spot["y"] + spot["room"] for spot in spots),
            spots=self._spots,
            ornaments=self._ornaments,
        )
