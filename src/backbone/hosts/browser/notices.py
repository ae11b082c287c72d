"""What the site says when its scripts can't run. The build writes each in every language."""

import json
from html import escape

from backbone.wording import _, page_files, using_language


def unstarted_notices() -> dict[str, dict[str, str]]:
    """Return each notice's HTML by language. site.css says when it shows."""
    notices: dict[str, dict[str, str]] = {"too-old": {}, "not-arrived": {}}
    for code in json.loads(page_files()["index.json"]):
        with using_language(code):
            too_old = _(
                "This browser is too old for Backbone. Please update it, or the device: Backbone "
                "needs Safari 16.4, Chrome 112 or Firefox 115, or later."
            )
            late = _("Backbone has not arrived yet. If nothing happens, check the connection.")
            # An icon has no button that loads its page again.
            again = f'<a href="">{escape(_("Try again"))}</a>'
        notices["too-old"][code] = escape(too_old)
        notices["not-arrived"][code] = f"{escape(late)} {again}"
    return notices
