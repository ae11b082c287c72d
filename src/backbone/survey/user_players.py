"""A player written as a Python function: naming it, sending it to a worker, and playing it."""

import base64
import hashlib
import os
import pickle
import random
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import lru_cache, partial
from pathlib import Path
from types import CodeType

from backbone.engine import Game, Move, SetupError
from backbone.players.fair.progress import is_one_way

Player = Callable[[Game], Move | str | None]

MAX_IDLE_MOVES = 1000
_STUCK_CHECK_INTERVAL = 10  # idle moves


def name_of(player: Player) -> str:
    """Like `greedy(3fa9c1)`. The suffix hashes the code, so a file can't mix two versions."""
    named: object = player
    while isinstance(named, partial):
        named = named.func
    name = re.sub(r"\W", "", getattr(named, "__name__", type(named).__name__))
    return f"{name}({hashlib.sha256(_fingerprint(player).encode()).hexdigest()[:6]})".lower()


def _fingerprint(value: object, depth: int = 6) -> str:
    """What tells one player from another and is the same in every run: code, and plain values."""
    if isinstance(value, str | bytes | int | float | None):
        return repr(value)
    parts: list[object] = []
    if isinstance(value, frozenset):
        return repr(sorted(_fingerprint(each, depth) for each in value))
    if isinstance(value, tuple):
        parts = list(value)
    elif isinstance(value, CodeType):
        parts = [value.co_code, value.co_names, *value.co_consts]
    elif isinstance(value, partial):
        parts = [value.func, *value.args, *value.keywords.items()]
    elif hasattr(value, "__func__"):
        parts = [value.__func__, *getattr(getattr(value, "__self__", None), "__dict__", {}).items()]
    elif code := getattr(value, "__code__", None):
        parts = [code, getattr(value, "__defaults__", None)]
        parts += (getattr(value, "__kwdefaults__", None) or {}).items()
        with suppress(ValueError):  # a cell that is still empty
            parts += (cell.cell_contents for cell in getattr(value, "__closure__", None) or ())
    elif callable(value) and hasattr(value.__call__, "__func__"):
        parts = [value.__call__]
    return repr([_fingerprint(part, depth - 1) for part in parts] if depth else None)


def serialize(player: Player) -> str:
    """The function as text. A module of the user's own goes with it, as a cluster lacks that."""
    import cloudpickle

    module = sys.modules.get(getattr(getattr(player, "func", player), "__module__", ""))
    file = Path(getattr(module, "__file__", None) or sys.prefix)
    is_installed = file.is_relative_to(sys.prefix) or file.is_relative_to(Path(__file__).parents[1])
    data = b""
    if module and not is_installed:
        cloudpickle.register_pickle_by_value(module)
        with suppress(Exception):  # then a worker imports the module itself
            data = cloudpickle.dumps(player)
        cloudpickle.unregister_pickle_by_value(module)
    try:
        data = data or cloudpickle.dumps(player)
    except Exception as error:
        raise SetupError(f"The player can't be sent to the workers ({error}).") from error
    folders = [os.path.realpath(folder) for folder in sys.path]
    return base64.b64encode(pickle.dumps((folders, data))).decode()


@lru_cache(maxsize=8)
def deserialize(text: str) -> Player:
    folders, data = pickle.loads(base64.b64decode(text))
    sys.path += [folder for folder in folders if folder not in sys.path]
    player: Player = pickle.loads(data)
    return player


def wins(player: Player, game: Game) -> bool:
    """Play until the game is won or stuck, or the player resigns or gets nowhere."""
    random.seed(f"player {game.deal_number}")  # so that no result depends on which worker had it
    seen, idle, best_score = game.seen(), 0, game.score
    while not game.is_won and idle < MAX_IDLE_MOVES and game.legal_moves():
        if idle % _STUCK_CHECK_INTERVAL == _STUCK_CHECK_INTERVAL - 1 and game.is_stuck:
            break
        if (answer := player(copy(seen))) is None:
            break
        before = game.position
        game.play(answer)
        move = answer if isinstance(answer, Move) else game.moves[-1]
        seen.play(move)
        if seen.position.unknown_tops():
            seen = game.seen()
        idle += 1
        if is_one_way(before, move) or game.score > best_score:
            idle, best_score = 0, game.score
    return game.is_won
