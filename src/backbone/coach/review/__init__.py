"""Where a game was lost, and why."""
