"""A review's verdict."""

from backbone.engine import Game, Move
from backbone.wording.language import _
from backbone.wording.moves import Describe, move_phrase


def review_summary(
    game: Game,
    last_winnable: int | None,
    first_unwinnable: int | None,
    better_move: Move | str | None = None,
    blame: str | None = None,
    describe: Describe = move_phrase,
) -> str:
    """Where the game was lost and, if one move lost it, whether that was a mistake."""
    last, first = last_winnable, first_unwinnable
    if game.is_won or last is None or first != last + 1:
        return _without_a_losing_move(game, last, first)
    position = game.positions[last]
    losing = describe(position, game.moves[last])
    # Translators: {move} is like "draw from the stock".
    sentences = [_("Move {number} lost the game: {move}.", number=first, move=losing)]
    sentences.append(_judgement(blame))
    if better_move:
        better = describe(position, Move.parse(str(better_move)))
        sentences.append(_("To keep it, {move}.", move=better))
    return " ".join(sentences)


def _judgement(blame: str | None) -> str:
    if blame == "mistake":
        return _("That was a mistake: the fair player, who sees no hidden card, keeps the win.")
    if blame == "luck":
        return _("That was bad luck: the fair player, who sees no hidden card, loses there too.")
    return _("It isn't known whether a fair player would have done better.")


def _without_a_losing_move(game: Game, last: int | None, first: int | None) -> str:
    if game.is_won:
        return _("You won, so no move lost the game.")
    if last == game.move_count:
        return _("No move has lost the game: it can still be won.")
    if first == 0:
        return _("This deal could never be won, whatever you played.")
    if last is None:
        if first is None:
            return _("The solver could not decide this game in the time.")
        return _(
            "The game was lost by move {number}. It isn't known whether the deal could be won.",
            number=first,
        )
    if first is not None:
        return _(
            "The game was lost between moves {first} and {last}; the solver can't narrow it.",
            first=last + 1,
            last=first,
        )
    if last == 0:
        return _("The game could be won at the deal. The solver could not decide what came after.")
    return _(
        "The game could be won after move {number}. The solver could not decide what came after.",
        number=last,
    )
