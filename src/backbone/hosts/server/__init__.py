"""The table: a JSON API, layouts, and the page under `static/`. The routes are internal."""
