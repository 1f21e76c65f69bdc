"""Fitting bets to what the table allows and the player can pay."""

from collections.abc import Mapping, Sequence

from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.money import bettable
from blackjack_tui.engine.side_bets import SideBet

SideStakes = dict[SideBet, int]  # one box's side bets, in cents


def fitted(casino: CasinoGame, bets_cents: Sequence[int], old_minimum_cents: int) -> list[int]:
    """The bets within the table's boxes and limits. One that was left at the minimum moves with it."""
    limits = casino.limits
    kept = bets_cents[: casino.most_boxes]
    return [limits.minimum_cents if bet == old_minimum_cents else limits.clamp(bet) for bet in kept]


def affordable_bets(casino: CasinoGame, bets_cents: Sequence[int]) -> list[int]:
    funds = bettable(casino.bankroll_cents)
    bets = list(bets_cents)
    while len(bets) > 1 and sum(bets) > funds:
        bets.pop()
    return [casino.limits.clamp(min(bets[0], funds)), *bets[1:]]


def beside(bets_cents: Sequence[int], side_bets: Sequence[Mapping[SideBet, int]]) -> list[SideStakes]:
    """One set of side bets for each box, with none larger than its box's bet."""
    by_box = dict(enumerate(side_bets))
    return [
        {name: min(stake, bet) for name, stake in by_box.get(box, {}).items()} for box, bet in enumerate(bets_cents)
    ]


def affordable_side_bets(
    casino: CasinoGame, bets_cents: Sequence[int], side_bets: list[SideStakes]
) -> list[SideStakes]:
    """The main bets come first. A side bet that what is left cannot cover is dropped."""
    left = casino.bankroll_cents - sum(bets_cents)
    affordable: list[SideStakes] = []
    for stakes in beside(bets_cents, side_bets):
        affordable.append({})
        for name, stake in stakes.items():
            if stake <= left:
                affordable[-1][name] = stake
                left -= stake
    return affordable
