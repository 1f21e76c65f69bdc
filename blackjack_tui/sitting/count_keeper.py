"""Keeping a counter's record while they play. It is on the path from key to repaint, so it never waits for odds."""

from collections.abc import Sequence

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.casino import Casino
from blackjack_tui.engine.money import bettable
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import letter_of, row_of
from blackjack_tui.engine.spot import Spot
from blackjack_tui.odds.cells import LETTERS, IndexPlay, Indices
from blackjack_tui.sitting.calculator import Calculator
from blackjack_tui.sitting.options import Options
from blackjack_tui.storage import counts
from blackjack_tui.storage.counting import CountAnswer, RampBet, RoundCount
from blackjack_tui.strategy.counting import Count
from blackjack_tui.strategy.index_plays import hand_name


def ramp_bets(options: Options, casino: Casino, count: Count) -> list[int]:
    """The ramp's bet at this count, in cents, then its other bets at the fair readings. 0 is to sit out."""
    ramp, funds = options.ramp(casino.rules.decks), bettable(casino.bankroll_cents)
    bets = (options.bet_cents(ramp.units(reading)) for reading in count.fair_readings)
    placed = (options.limits.clamp(min(funds, bet)) if bet else 0 for bet in bets)
    return list(dict.fromkeys(placed))


class CountKeeper:
    def __init__(self, calculator: Calculator) -> None:
        self.calculator, self.player = calculator, calculator.player
        self._indices: dict[tuple[Rules, str], Indices] = {}

    def before_deal(self, casino: Casino, count: Count, bets_cents: Sequence[int]) -> RoundCount:
        options, ramp = self.player.options, None
        if not casino.rules.continuous:
            fair = ramp_bets(options, casino, count)
            short = [fair[0] - bet for bet in bets_cents if bet not in fair]
            ramp = RampBet(fair[0], followed=options.check_bets, fair=not short, short_cents=sum(short))
        return RoundCount(options.system, count.running, count.true if count.balanced else None, ramp)

    def keep_answer(self, casino: Casino, count: Count, given: float) -> None:
        """With what it would have done to the next bet, for a player who bets by the ramp."""
        options, short_cents = self.player.options, 0
        if options.check_bets:
            right, mistaken = (ramp_bets(options, casino, each)[0] for each in (count, count._replace(running=given)))
            short_cents = right - mistaken
        counts.add_answer(self.player.database, CountAnswer(given, count.running), short_cents, casino.unseen)

    def has_index(self, spot: Spot) -> bool:
        """The player is graded by indices, and one of theirs is for this hand. None is until they are worked out."""
        options = self.player.options
        if not options.standard.needs_indices(options.counting):
            return False
        key = spot.rules, options.system
        if key not in self._indices:
            if not (known := self.calculator.known_indices(spot.rules, options.counting)):
                return False
            self._indices[key] = known
        learned = options.learned(spot.rules, options.counting, self._indices[key])
        return bool(spot.offer) or any(_is_for(play, spot) for play in learned.plays)


def _is_for(play: IndexPlay, spot: Spot) -> bool:
    fives = all(card.pips == 5 for card in spot.hand)  # they are never split, and go by their total
    row = row_of(spot.hand, may_split=Action.SPLIT in spot.legal and not fives)
    if (play.row, play.up) != (row, letter_of(spot.up.pips)):
        return False
    surrendered_first = Action.SURRENDER in spot.legal and hand_name(play, spot.rules) != play.situation.name
    return {LETTERS[play.above], LETTERS[play.below]} <= set(spot.legal) and not surrendered_first
