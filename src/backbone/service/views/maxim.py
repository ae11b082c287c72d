"""What the page is told about a maxim that a report names."""

from typing import TypedDict

from backbone.coach.lessons.maxims import measured_as, taught
from backbone.coach.lessons.practice import themes
from backbone.engine import Rules
from backbone.wording.advice import maxim_sentence, maxim_title


class MaximView(TypedDict):
    id: str
    family: str
    has_practice: bool
    title: str
    sentence: str


def maxim_view(id: str, rules: Rules) -> MaximView | None:
    """None if no such maxim is taught for these rules, as a stored report may be older."""
    for finding in taught(measured_as(rules)):
        if (maxim := finding.maxim) == id:
            return MaximView(
                id=id,
                family=rules.family,
                has_practice=id in themes(rules.family),
                title=maxim_title(maxim, rules),
                sentence=maxim_sentence(maxim, rules),
            )
    return None
