"""One module of rules a family."""
