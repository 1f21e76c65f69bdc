"""Keeping a counter's record while they play. It is on the path from key to repaint, so it never waits for odds."""

from collections.abc import Sequence

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.situation import letter_of, row_of
from blackjack_tui.odds.cells import LETTERS, IndexPlay, Indices
from blackjack_tui.profile.profile import Profile
from blackjack_tui.session.ramp_check import RampCheck
from blackjack_tui.storage import counts
from blackjack_tui.storage.counting import CountAnswer, RampBet, RoundCount
from blackjack_tui.strategy.index_plays import hand_name


class CountKeeper:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self._indices: dict[tuple[Rules, str], Indices] = {}

    def count_before_deal(self, played: Round, seen: Sequence[Card]) -> RoundCount:
        """The count at which a round was dealt, and how its bets stood beside the ramp."""
        options = self.profile.options
        count = options.counting.count(played.rules, seen)
        if played.rules.house_rules:
            return RoundCount(options.system, count.running, None)
        ramp = None
        if not played.rules.continuous:
            others = sum(not seat.mine for seat in played.seats)
            most_boxes = min(played.rules.most_boxes, played.rules.seats - others)
            check = RampCheck(options, count, played.opening_cents, most_boxes)
            call = check.call
            fair = check.allows(played.bets_cents)
            short_cents = 0 if fair else call.total_cents - sum(played.bets_cents)
            ramp = RampBet(call.cents, options.check_bets, fair, short_cents, call.boxes, call.leaves)
        return RoundCount(options.system, count.running, count.for_bets.true if count.balanced else None, ramp)

    def keep_answer(self, casino: CasinoGame, given: float, *, of_aces: bool) -> None:
        """Save a count that the player gave, with what it would have done to the next bet if they bet by the ramp."""
        options = self.profile.options
        count = options.counting.count(casino.rules, casino.seen)
        if of_aces and count.aces:
            answer = CountAnswer(given, count.aces.seen, of_aces=True)
            spare = count.aces.spare + count.aces.seen - round(given)
            mistaken = count._replace(aces=count.aces._replace(spare=spare))
        else:
            answer = CountAnswer(given, count.running)
            mistaken = count._replace(running=given)
        short_cents = 0
        if options.check_bets:
            right = RampCheck(options, count, casino.bankroll_cents, casino.most_boxes).call
            wrong = RampCheck(options, mistaken, casino.bankroll_cents, casino.most_boxes).call
            short_cents = right.total_cents - wrong.total_cents
        counts.add_answer(self.profile.database, answer, short_cents, casino.unseen)

    def has_index(self, decision: Decision) -> bool:
        """Whether the player is graded by indices and has one for this hand. False until they are worked out."""
        options = self.profile.options
        if not options.standard.needs_indices(decision.rules):
            return False
        key = decision.rules, options.system
        if key not in self._indices:
            if not (known := self.profile.calculator.known_indices(decision.rules, options.counting)):
                return False
            self._indices[key] = known
        learned = options.learned(decision.rules, options.counting, self._indices[key])
        return bool(decision.offer) or any(_is_for(play, decision) for play in learned.plays)


def _is_for(play: IndexPlay, decision: Decision) -> bool:
    fives = all(card.pips == 5 for card in decision.hand)  # they are never split, and go by their total
    row = row_of(decision.hand, may_split=Action.SPLIT in decision.legal and not fives)
    if (play.row, play.up) != (row, letter_of(decision.up.pips)):
        return False
    surrendered_first = Action.SURRENDER in decision.legal and hand_name(play, decision.rules) != play.situation.name
    return {LETTERS[play.above], LETTERS[play.below]} <= set(decision.legal) and not surrendered_first
