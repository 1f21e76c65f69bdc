"""Exact odds. Other packages import only `solver`, `decisions`, `side_bets` and `cells`, which load no NumPy.

Read it in this order:

1. `graph` lists every set of cards that the player can draw to, and which card leads from one to the next.
2. `dealer` finds how she finishes against each of those hands.
3. `solution` turns that into the values of standing, hitting and doubling.
4. `splits` values a split, with its resplits.
5. `openings` solves every hand and split against one up card at once. That is one column of the chart.

Counts of cards may be fractional. The last fraction of a value can be drawn as one card, and the chances are then
scaled to add up to 1.
"""
