"""Dealing many shoes side by side, with the luck taken out. Only `sums` can be imported without NumPy.

1. The rules and the coach's strategy become look-up tables (`table_arrays`).
2. A batch of shoes is dealt at once, in the engine's order of cards (`batches`, `rounds`).
3. Luck is taken out card by card. A card's luck is the round's rough worth after it (`prospects`), less the mean over
   the cards really left. That averages zero however rough the worth is, so the result stays unbiased.
4. Variances come from the raw results. Errors come from whole shoes, since a shoe's rounds are not independent. The
   covariance between counts is kept, so that any ramp has a true error (`sums`).

Each batch has its own seed, and batches are added in order as whole numbers. So a run is the same on any number of
cores, even if it is stopped and carried on, and a worker that dies loses nothing.
"""
