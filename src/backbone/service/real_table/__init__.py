"""Set up my table: a game of real cards, which the player enters and then follows move by move."""
