"""Win rates over many deals. Importing this is cheap: the machinery loads when a survey starts."""

from backbone.survey.api import grid, survey
from backbone.survey.comparison import Comparison, compare
from backbone.survey.errors import SurveyError
from backbone.survey.summary import Summary

__all__ = ["Comparison", "Summary", "SurveyError", "compare", "grid", "survey"]
