"""The tables of the three games, and the widgets that they are made of."""
