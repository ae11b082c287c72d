"""Win rates over many deals. Importing this is cheap: the machinery loads when a survey starts."""

from backbone.survey.api import survey
from backbone.survey.errors import SurveyError
from backbone.survey.summary import Summary

__all__ = ["Summary", "SurveyError", "survey"]
