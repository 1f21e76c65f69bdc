"""`--plain`: what is said about side bets before the deal."""

from collections.abc import Iterator, Mapping, Sequence

from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.side_bets import SideBet

Edges = Mapping[SideBet, float]  # the house's, in per cent
StakesByBox = Sequence[Mapping[SideBet, int]]  # in cents, for each box


def edges_line(edges: Edges) -> str:
    each = (f"{bet}, {'your' if edge < 0 else 'house'} edge {abs(edge):.2f}%" for bet, edge in edges.items())
    return f"Side bets: {'; '.join(each)}."


def explanation() -> Iterator[str]:
    yield "Side bets come last, from $1 up to the bet, and go on every box: 25 10 pairs=5 21+3=5."
    for bet in SideBet:
        pays = ", ".join(f"{line.name} {line.pays}" for line in bet.terms.pay_table)
        yield f"{bet.label} is on {bet.terms.decided_by}, and pays to 1: {pays}."


def wagers_in_words(bets_cents: Sequence[int], stakes: StakesByBox) -> str:
    """`$25 $10 pairs=$5`. Side bets that differ from box to box each follow their own bet."""
    if all(box == stakes[0] for box in stakes):
        return " ".join([*map(dollars, bets_cents), *_typed(stakes[0])])
    return ", ".join(" ".join([dollars(bet), *_typed(box)]) for bet, box in zip(bets_cents, stakes, strict=True))


def verdict(stakes: StakesByBox, edges: Edges) -> str:
    """What these side bets were worth when they were made, whatever they then did."""
    cost_cents = sum(stake * edges[bet] / 100 for box in stakes for bet, stake in box.items())
    staked = dollars(sum(sum(box.values()) for box in stakes))
    amount = dollars(abs(cost_cents), exact=True)
    if cost_cents < 0:
        return f"This shoe favoured your {staked} on the side, by {amount} on average. That is rare."
    return f"Your {staked} on the side loses {amount} on average, and no play can change that. It is for fun only."


def _typed(box: Mapping[SideBet, int]) -> list[str]:
    return [f"{bet}={dollars(stake)}" for bet, stake in box.items()]
