"""Makes the data that ships in the package: deals, practice, advice and win rates."""
