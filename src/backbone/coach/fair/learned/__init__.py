"""A fair player for any family: a short search, judged by a small network learned in self-play.

A family supplies its `Senses` and a file of weights, which `scripts/train_fair_network.py` makes.
"""
