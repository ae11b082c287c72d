"""Runs the service and the coach inside a browser, each in a worker of its own.

The scripts in `static/` are laid over the page's, and `offline/` has the service worker.
"""
