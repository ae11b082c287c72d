"""Each family's searches, and what they share. `registry` finds one by its name."""
