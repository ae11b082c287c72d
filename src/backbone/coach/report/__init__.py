"""A report on a game: its accuracy, its key choices, and the coach's score with the same cards."""
