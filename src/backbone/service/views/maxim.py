"""What the page is told about a maxim that a report names."""

from typing import TypedDict

from backbone.coach.lessons.maxims import measured_as, taught
from backbone.engine import Rules
from backbone.wording.advice import maxim_sentence, maxim_title


class MaximView(TypedDict):
    id: str
    family: str
    title: str
    sentence: str


def maxim_view(id: str, rules: Rules) -> MaximView | None:
    """None if no such maxim is taught for these rules, as a stored report may be older."""
    for finding in taught(measured_as(rules)):
        if (maxim := finding.maxim) == id:
            title, sentence = maxim_title(maxim, rules), maxim_sentence(maxim, rules)
            return MaximView(id=id, family=rules.family, title=title, sentence=sentence)
    return None
