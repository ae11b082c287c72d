"""The best-first search that every family uses, with its tables and budget."""
