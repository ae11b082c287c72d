"""What each kind of fact claims, checked through the engine. It shares no code with the coach."""

from tools.checks.coach.facts import changes, drawbacks, memory, obstacles, purposes  # noqa: F401
from tools.checks.coach.facts.scene import CHECKS, Scene
from tools.checks.coach.what_if import at, may_be_drawn, played, unseen_copies


def check_reason(position, reason, past=()):
    """Check every fact of a reason, and return their kinds. `position` is as the coach knew it."""
    assert 1 <= len(reason.plan) <= max(len(reason.chain), 1) <= 6, "rests on too many moves"
    assert not reason.chain or reason.plan == reason.chain[: len(reason.plan)]
    played(position, reason.chain or reason.plan)
    told = (reason.purpose, reason.cost, reason.change, *reason.obstacles)
    own = [(reason.plan[0], fact) for fact in told]
    facts = [pair for pair in (*own, *((it.move, it.fact) for it in reason.rivals)) if pair[1]]
    assert all(rival.move in position.legal_moves() for rival in reason.rivals)
    if reason.waiting:
        assert at(position, reason.waiting).code == reason.waiting.code
    if reason.recalled:
        assert reason.recalled.pile or not may_be_drawn(position, reason.recalled.card)
        assert at(position, reason.recalled).code == reason.recalled.code
    for move, fact in facts:
        for spot in fact.spots:
            assert at(position, spot).code == spot.code, f"{spot} holds another card"
            assert spot.pile or unseen_copies(position, spot.card), f"{spot} is not still to come"
        card, goal = (spot and at(position, spot) for spot in (fact.card, fact.goal))
        CHECKS[fact.why](Scene(position, reason, move, list(past)), fact, card, goal)
    return [fact.why for _move, fact in facts]
