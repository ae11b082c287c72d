"""All that the page can ask for, as typed operations with no HTTP."""
