"""Every game as a Gymnasium environment. Importing this needs the `gym` extra."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from backbone.engine import DRAW, REDEAL, Game, Move, SetupError, find_variant
from backbone.engine.position import Cards

EMPTY, FACE_DOWN = 0, 53  # between them, each card is its code plus 1

_MAX_STEPS = 5000
_DEALS = 10**18

Observation = dict[str, Any]
Info = dict[str, Any]


class PatienceEnv(gymnasium.Env[Observation, np.int64]):
    """One game under one set of options. The reward is the change in the score.

    >>> env = gymnasium.make("backbone.gym:Patience-v0", game="braid", redeals=1)
    >>> observation, info = env.reset(options={"deal": 7})
    >>> action = info["action_mask"].argmax()
    >>> env.unwrapped.moves[action], env.step(action)[1]
    (<Move b-f7>, 1.0)

    An action is an index into `moves`. One that `info["action_mask"]` rules out changes nothing,
    so sample with the mask. Row i of `observation["cards"]` is the pile `piles[i]`, top card first.
    The observation has no memory: a card that is face down again is hidden again.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(
        self, game: str = "backbone", render_mode: str | None = None, **options: int | str
    ) -> None:
        variant = find_variant(game)
        rules = variant.rules(options)
        self.render_mode = render_mode
        self.piles = tuple(rules.piles)
        every = (move for by_target in rules.moves.values() for move in by_target.values())
        self.moves: tuple[Move, ...] = (*(m for m in every if m.source != m.target), DRAW, REDEAL)
        self._actions = {(move.source, move.target): at for at, move in enumerate(self.moves)}
        # While one of these actions is legal the game goes on, which saves asking `is_stuck`.
        self._progress = np.array(
            [not m.target or rules.piles[m.source].kind in rules.supply_kinds for m in self.moves]
        )
        self._game = Game.deal(variant.id, 1, **options)
        self._mask = np.zeros(len(self.moves), np.int8)
        self._cards = np.zeros((len(self.piles), rules.card_count), np.int8)
        self._encoded: list[Cards] = [()] * len(self.piles)  # what each row of `_cards` holds
        self.action_space = spaces.Discrete(len(self.moves))
        self.observation_space = spaces.Dict(
            cards=spaces.Box(EMPTY, FACE_DOWN, self._cards.shape, np.int8),
            redeals_left=spaces.Discrete(rules.redeals + 1),
            base_rank=spaces.Discrete(14),
            direction=spaces.Discrete(3, start=-1),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Deal `options["deal"]`, or else a deal that the seed chooses.

        >>> observation, info = PatienceEnv("fort").reset(seed=1)
        >>> info["score"]
        8

        A seed is not a deal number, and the rules are given to `gymnasium.make`, not here.
        """
        super().reset(seed=seed)
        others = dict(options or {})
        deal = others.pop("deal", None)
        if others:
            raise SetupError(f"reset takes only the option deal, not {', '.join(others)}.")
        if deal is None:
            deal = int(self.np_random.integers(1, _DEALS))
        self._game = Game.deal(self._game.id, deal, **self._game.options)
        return self._observation(), self._info()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Info]:
        """Play `moves[action]`. The episode terminates when the game is won or stuck.

        >>> env = PatienceEnv("fort")
        >>> _ = env.reset(seed=1)
        >>> env.step(env.moves.index(Move.parse("draw")))[1:4]
        (0.0, False, False)

        Pointless moves can go on for ever, so `gymnasium.make` truncates after 5,000 steps.
        """
        if not 0 <= action < len(self.moves):
            raise ValueError(f"An action is from 0 to {len(self.moves) - 1}, not {action}.")
        game = self._game
        score_before = game.score
        if self._mask[action]:
            game.play(self.moves[action])
        info = self._info()
        is_over = not self._mask[self._progress].any() and game.state != "playing"
        return self._observation(), float(info["score"] - score_before), is_over, False, info

    def render(self) -> Any:
        """The table as text, if the render mode is "ansi".

        >>> env = PatienceEnv("fort", "ansi")
        >>> _ = env.reset(seed=1)
        >>> env.render().splitlines()[0]
        'Score 8 of 104, round 1 of 3'
        """
        return str(self._game.position) if self.render_mode == "ansi" else None

    def seen(self) -> Game:
        """The episode so far as `Game.seen` gives it, to sample from or to ask for a hint.

        >>> env = PatienceEnv("fort")
        >>> _ = env.reset(seed=1)
        >>> env.seen()
        <Game fort, deal from a pack, move 0>
        """
        return self._game.seen()

    def _info(self) -> Info:
        mask: NDArray[np.int8] = np.zeros(len(self.moves), np.int8)
        for move in self._game.legal_moves():
            mask[self._actions[move.source, move.target]] = 1
        self._mask = mask
        return {"action_mask": mask.copy(), "score": self._game.score}

    def _observation(self) -> Observation:
        position = self._game.position
        for row, (name, pile) in enumerate(position.piles.items()):
            if pile is not self._encoded[row]:
                self._encoded[row] = pile
                face_up = [card.code + 1 for card in reversed(pile[position.hidden_count(name) :])]
                cells = self._cards[row]
                cells[: len(face_up)] = face_up
                cells[len(face_up) : len(pile)] = FACE_DOWN
                cells[len(pile) :] = EMPTY
        return {
            "cards": self._cards.copy(),
            "redeals_left": np.int64(position.redeals_left),
            "base_rank": np.int64(position.base_rank),
            "direction": np.int64(position.direction),
        }


gymnasium.register("Patience-v0", "backbone.gym:PatienceEnv", max_episode_steps=_MAX_STEPS)
