"""What goes wrong in a survey."""


class SurveyError(Exception):
    """A survey can't start or go on. The message says why, and what to do.

    >>> survey("fort", "1-5", out=".")
    Traceback (most recent call last):
    backbone.survey.errors.SurveyError: . is not a file: name one, like results.csv.

    It is no ValueError, which is what a bad argument raises.
    """


class SurveyFailed(SurveyError):
    """The request was valid, but the disk, the workers or the cluster failed."""


class WorkerDied(Exception):
    """A batch was lost with its worker, and can be tried again."""


def missing_extra(purpose: str, extra: str) -> SurveyError:
    return SurveyError(
        f"{purpose} needs the “{extra}” extra: pip install 'backbone-solitaire[{extra}]'"
    )
