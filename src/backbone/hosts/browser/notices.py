"""What the site says when its scripts can't run. The build writes each in every language."""

import json

from backbone.wording import _, page_files, using_language


def unstarted_notices() -> dict[str, dict[str, str]]:
    """Return each notice's texts by language. site.css says when it shows."""
    notices: dict[str, dict[str, str]] = {"too-old": {}, "not-arrived": {}}
    for code in json.loads(page_files()["index.json"]):
        with using_language(code):
            notices["too-old"][code] = _(
                "This browser is too old for Backbone. Please update it, or the device: Backbone "
                "needs Safari 16.4, Chrome 112 or Firefox 115, or later."
            )
            notices["not-arrived"][code] = _(
                "Backbone has not arrived yet. If nothing happens, check the connection and load "
                "this page again."
            )
    return notices
