"""Training the networks, and tuning the solver's weights."""
