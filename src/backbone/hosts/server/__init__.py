"""Serves the page and its operations over HTTP, with Starlette and uvicorn."""
