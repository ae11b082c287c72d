"""What the solver and the players do in a game. Every back end must give the same.

It imports only the library, so that its text can be run in a browser or another process.
"""

from backbone import Game, fair_move, solve
from backbone.coach.deals.candidates import Candidate
from backbone.engine import CATALOGUE
from backbone.players.fair import Level, judge

SCARCE_PASSES = [("braid", {"redeals": 0}), ("fort", {"redeals": 0}), ("well", {"redeals": 1})]
TAKING_BACK = [(game, {"take_back": True}) for game in ("backbone", "fort")]
RULES = [(game, {}) for game in CATALOGUE] + SCARCE_PASSES + TAKING_BACK


def solved(position, nodes):
    result = solve(position, nodes=nodes)
    return f"{result.verdict} after {result.nodes}: {' '.join(map(str, result.moves))}"


def fair_moves(game, most):
    while game.move_count < most and (move := fair_move(game)):
        game.play(move)
    return " ".join(map(str, game.moves))


def fingerprint(game_id, options, is_brief):
    deals = [Game.deal(game_id, deal, **options) for deal in ((1,) if is_brief else (1, 2, 3))]
    played = Game.deal(game_id, 4, **options)
    moves = fair_moves(played, 6 if is_brief else 30 if options else 2000)
    positions = [game.position for game in (*deals, played.up_to(played.move_count // 2))]
    ease = Candidate(played.position.rules, "1").extend(4 if is_brief else 32).ease
    # Only a review asks for these, and the site has no code for a call with other types.
    plans = [" ".join(map(str, it)) for it in judge(played.up_to(3), Level.TABLE).short_plans()]
    return [moves, ease, plans, *(solved(it, 5000 if is_brief else 100_000) for it in positions)]


def fingerprints(family=None, is_brief=False):
    chosen = [rules for rules in RULES if family in (None, CATALOGUE[rules[0]].family)]
    return {f"{game} {options}": fingerprint(game, options, is_brief) for game, options in chosen}
