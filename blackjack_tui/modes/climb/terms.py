"""What a room's favours and twists come to. The table and the meter both settle hands by this, so they agree."""

from dataclasses import dataclass
from functools import cached_property

from blackjack_tui.engine.actions import Outcome
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.rules import Rules
from blackjack_tui.modes.climb.favours import CHARLIE_CARDS, HIGHEST_TOTAL_CAUGHT, Favour, Perk
from blackjack_tui.modes.climb.holding import Holding, Showdown
from blackjack_tui.modes.climb.twists import Twist

_TOKENS = {
    Twist.HITS_SOFT_17: "H17",
    Twist.EVEN_MONEY: "1:1",
    Twist.NO_TENS: "NO10",
    Twist.PUSH_22: "PUSH22",
    Perk.CHARLIE: f"CHARLIE{CHARLIE_CARDS}",
    Perk.LATE_DOUBLES: "DAN",
}


@dataclass(frozen=True)
class Terms:
    """The favours that are held and the twists that are in force."""

    favours: tuple[Favour, ...] = ()
    twists: tuple[Twist, ...] = ()

    @cached_property
    def perks(self) -> frozenset[Perk]:
        return frozenset(favour.perk for favour in self.favours if favour.perk)

    @cached_property
    def rules(self) -> Rules:
        """As much of the terms as a casino's rules can say. `ClimbRound` adds the rest."""
        tokens = [token for cause, token in _TOKENS.items() if cause in self.twists or cause in self.perks]
        return Rules.from_stored(" ".join(["8D NDAS SP2", *tokens]))

    @property
    def deck(self) -> tuple[Card, ...]:
        """Each card that is dealt is any one of these."""
        return self.rules.deck

    @property
    def tie(self) -> Outcome:
        """How a tie ends."""
        wins = Perk.TIES_WIN in self.perks
        loses = Twist.TIES_LOSE in self.twists
        if wins == loses:
            return Outcome.PUSH
        return Outcome.WIN if wins else Outcome.LOSE

    def may_double(self, cards: int) -> bool:
        """Whether an unsplit hand of so many cards may be doubled, chips aside."""
        if Twist.NO_DOUBLE in self.twists:
            return False
        return cards == 2 or Perk.LATE_DOUBLES in self.perks

    def is_charlie(self, holding: Holding) -> bool:
        return Perk.CHARLIE in self.perks and holding.cards >= CHARLIE_CARDS and holding.hard <= 21

    def dealer_hits(self, total: int, soft: bool) -> bool:
        if total == 17:
            return soft and Twist.HITS_SOFT_17 in self.twists
        if total == 16:
            return Perk.STANDS_ON_16 not in self.perks
        return total < 16

    def outcome(self, total: int, dealer_total: int) -> Outcome:
        """How a finished hand ends, if neither it nor hers is a blackjack, and it is no Charlie."""
        if total > 21:
            caught = Perk.SAFETY_NET in self.perks and total <= HIGHEST_TOTAL_CAUGHT
            return Outcome.PUSH if caught else Outcome.BUST
        if dealer_total == 22 and Twist.PUSH_22 in self.twists:
            return Outcome.PUSH
        if dealer_total > 21 or total > dealer_total:
            return Outcome.WIN
        return self.tie if total == dealer_total else Outcome.LOSE

    def set_off_by(self, holding: Holding, showdown: Showdown) -> tuple[Favour, ...]:
        """The favours that multiply this hand's winnings if it wins."""
        multipliers = (favour for favour in self.favours if favour.times > 1)
        return tuple(favour for favour in multipliers if favour.fits_hand(holding) and favour.fits_showdown(showdown))

    def hands_in_try(self, usual: int) -> int:
        """How many hands a try has, at a level that usually gives so many."""
        return usual + sum(favour.extra_hands for favour in self.favours)
