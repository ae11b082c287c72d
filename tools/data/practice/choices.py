"""Finds positions with a real choice: a tempting move is rated well below the best one.

They come from the learner's games. It slips while a game is easy, and the coach keeps it from
throwing one away. So the chance stays near the middle, where one move makes the most difference.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from backbone.coach.hints.reasons.rivals import temptation
from backbone.coach.hints.steps import step_of
from backbone.coach.lessons.maxims import Maxim, followed, ruling
from backbone.engine import DRAW, Game, Kind, Move, Position
from backbone.engine.assist import safe_move, useful_moves
from backbone.players.fair import Level, position_chance
from backbone.players.fair.chances import chance_after
from backbone.players.fair.editing import until_a_card_turns
from backbone.players.fair.knowledge import on_the_table
from backbone.players.fair.strategy import searched
from backbone.players.learner import next_moves

GAP = 0.1
_LEAST_STOCK = 5  # with fewer cards, the ending is a matter of search
_LOST, _FAIR, _EASY = 0.15, 0.5, 0.85  # chances
_SLIPS = 0.5  # the share of moves made at random, while the game is easy


class Choices(NamedTuple):
    """One game, and each tempting move's chance at the positions with a real choice."""

    game: str
    deal: int
    moves: list[str]
    chances: list[tuple[int, dict[str, float]]]  # each after so many of the moves


def choices_in(name: str, deal: int) -> Choices:
    """Play one deal."""
    game, rng, found = Game.deal(name, deal), Random(deal), []
    line: list[Move] = []
    visited = set()
    while (key := game.position.key()) not in visited and not game.is_won:
        visited.add(key)
        table = on_the_table(game.position)
        if not table.redeals_left and len(table.piles["s"]) < _LEAST_STOCK:
            break
        options = _tempting(table)
        if move := safe_move(table) or (options == [DRAW] and not line and DRAW):
            game.play(move)
            line = []
            continue
        if (chance := position_chance(table)) < _LOST:
            break
        line = line or list(until_a_card_turns(table, searched(table, memory=False).moves))
        if not line:
            break
        move = line.pop(0)
        rated = {it: chance_after(table, it, Level.TABLE) for it in options if it != move}
        if len(table.piles["s"]) >= _LEAST_STOCK and chance - min(rated.values(), default=1) >= GAP:
            rounded = {str(it): round(value, 2) for it, value in {move: chance, **rated}.items()}
            found.append((game.move_count, rounded))
        slips = [it for it in options if it.target not in table.rules.names(Kind.RESERVE)]
        slips = slips if chance > _EASY and rng.random() < _SLIPS else next_moves(table)[:1]
        if slips and rated.get(slip := rng.choice(slips), 0) > min(_FAIR, chance - GAP):
            move, line = slip, []
        game.play(move)
    played = game.moves[: found[-1][0]] if found else []
    return Choices(name, deal, list(map(str, played)), found)


def maxim_choices_in(maxim: Maxim, name: str, deal: int) -> Choices:
    """Play one deal, and rate only the moves that go against one maxim.

    That is far quicker than `choices_in`, for a maxim that seldom makes a large difference. The
    player forgets that maxim, and slips often enough to put some of its games in danger.
    """
    game, rng, found = Game.deal(name, deal), Random(deal), []
    maxims = followed(game.position.rules)
    others, slips = set(maxims) - {maxim}, rng.uniform(0, _SLIPS)
    while moves := next_moves(game.position, others):
        position, rival = game.position, moves[0]
        best = next(iter(next_moves(position, maxims)), rival)
        has_stock = len(position.piles["s"]) >= _LEAST_STOCK
        if has_stock and best != rival and ruling(position, best, rival, maxim):
            table = on_the_table(position)
            if (chance := chance_after(table, best, Level.TABLE)) < _LOST:
                break
            if chance - (other := chance_after(table, rival, Level.TABLE)) >= GAP:
                rated = {str(best): round(chance, 2), str(rival): round(other, 2)}
                found.append((game.move_count, rated))
        if has_stock and rng.random() < slips and (options := _tempting(on_the_table(position))):
            moves = [rng.choice(options)]
        game.play(*moves)
    played = game.moves[: found[-1][0]] if found else []
    return Choices(name, deal, list(map(str, played)), found)


def direction_choice_in(name: str, deal: int) -> Choices:
    """Start a deal of Braid, leaving the direction open until either can be chosen."""
    game = Game.deal(name, deal)
    while len(game.position.piles["s"]) > 30:
        table = on_the_table(game.position)
        ways = {move: table.play(move).direction for move in _scoring(table)}
        if starts := [move for move, way in ways.items() if not way]:
            game.play(starts[0])
        elif len(set(ways.values())) == 2:
            rated = {str(it): round(chance_after(table, it, Level.TABLE), 2) for it in ways}
            is_clear = max(rated.values()) - min(rated.values()) >= GAP
            found = [(game.move_count, rated)] * is_clear
            return Choices(name, deal, list(map(str, game.moves)), found)
        else:
            game.play(DRAW)
    return Choices(name, deal, [], [])


def _tempting(table: Position) -> list[Move]:
    moves = [move for move in useful_moves(table) if temptation(step_of(table, move))]
    return moves + [DRAW] * (DRAW in table.legal_moves())


def _scoring(table: Position) -> Iterator[Move]:
    return (move for move in useful_moves(table) if table.play(move).score > table.score)
