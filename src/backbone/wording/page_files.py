"""The catalogues as the page reads them, from `static/languages/`."""

import gettext
import json
from functools import cache

import polib

from backbone.wording.language import ENGLISH, language_files, read_catalogue

_PLURALS_LISTED = 200  # every language's forms repeat by the hundred from 100 on


@cache
def page_files() -> dict[str, bytes]:
    """Each file's content by its name: `index.json` lists the languages, `de.json` is one."""
    catalogues = {code: read_catalogue(path) for code, path in language_files().items()}
    names = {code: each.metadata.get("Language-Team", code) for code, each in catalogues.items()}
    files: dict[str, object] = {code: _for_page(each) for code, each in catalogues.items()}
    files["index"] = {ENGLISH: "English", **names}
    return {
        f"{name}.json": json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode()
        for name, content in files.items()
    }


def _for_page(catalogue: polib.POFile) -> dict[str, object]:
    rule = catalogue.metadata["Plural-Forms"].partition("plural=")[2].rstrip("; ")
    return {
        "plurals": list(map(gettext.c2py(rule), range(_PLURALS_LISTED))),
        "messages": {
            entry.msgid_with_context: [text for _, text in sorted(entry.msgstr_plural.items())]
            or [entry.msgstr]
            for entry in catalogue.translated_entries()
        },
    }
