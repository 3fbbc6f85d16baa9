"""The search for a way to reach `opening_points` in one turn, and pay any debt as well.

`parts` lists all that could go down, `values` puts a bound on what that can score, `packing` picks
parts that fit together, and `ways` makes legal plays of them. The tests compare the answers with
those of a plain search.
"""
