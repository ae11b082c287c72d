"""The coach's answers as the library gives them, with their sentences."""
