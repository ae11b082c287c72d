"""Deals that can be won, graded by how often a range of hasty players win them.

`listed` holds ready deals for standard rules, and `finding` grades others when they are asked for.
Both are chosen by `levels`. `daily` has the deal of the day. `levels` and `candidates` need NumPy.
"""
