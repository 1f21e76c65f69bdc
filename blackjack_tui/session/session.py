"""Playing. Every change is committed here, before its events are handed to a front end."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.counting import Count, signed
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.money import BUY_IN_CENTS
from blackjack_tui.engine.seats import Manner
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.odds.side_bets import side_bet_edge
from blackjack_tui.profile.options import Options
from blackjack_tui.progress import Progress
from blackjack_tui.review.counting import is_counting
from blackjack_tui.session import stakes
from blackjack_tui.session.mode import Mode
from blackjack_tui.session.notes import CountQuestion
from blackjack_tui.session.ramp_check import RampCheck
from blackjack_tui.session.recorder import Recorder, RestoredGame
from blackjack_tui.session.stakes import SideStakes
from blackjack_tui.strategy.company import play_as
from blackjack_tui.strategy.uncounted import why_no

ModeT = TypeVar("ModeT", bound=Mode, covariant=True)


class Session(Generic[ModeT]):
    """One game in progress. The `mode` says how it is played, and the `recorder` keeps it."""

    def __init__(self, mode: ModeT, recorder: Recorder) -> None:
        self.mode = mode
        self.recorder = recorder
        self.profile = mode.profile
        self.coach = mode.coach
        self.deals = 0  # since the program started, with rounds that were sat out and shoes that were left
        self.sit_down()

    def sit_down(self) -> None:
        """Take up the saved game, or else begin a new one."""
        restored = self.recorder.restore()
        game = restored or RestoredGame(self.mode.new_casino())
        self.casino = game.casino
        self.casino.strategy = self._play_for_another
        self.mode.sit_down(self.casino)
        if not restored:
            self.recorder.bought_in(self.casino, self.casino.bankroll_cents)
        # The last bets made, which are offered again.
        self.bets_cents = list(game.bets_cents) or [self.mode.first_bet_cents]
        self.side_bets = stakes.beside(self.bets_cents, game.side_bets)
        self.set_table()

    @property
    def options(self) -> Options:
        """The options that hold at this table."""
        return self.mode.options

    @property
    def count(self) -> Count:
        return self.mode.count

    @property
    def countable(self) -> bool:
        """Whether there is a count to ask for or to bet by. A continuous shuffler and house rules have none."""
        return not (self.casino.rules.continuous or self.casino.rules.house_rules)

    @property
    def offers_leaving(self) -> bool:
        """Whether to mention leaving the shoe, which only a player who counts has a reason to do."""
        return self.mode.may_leave_shoe and self.countable and is_counting(self.options)

    @property
    def why_no_count(self) -> str | None:
        """The reason that the table's house rules keep a counter's aids off, if they do."""
        return why_no("count, ramp or indices", self.casino.rules)

    # Between rounds

    def set_table(self) -> bool:
        """Between rounds, bring the table and the bets into line with the options. True if the rules changed."""
        casino = self.casino
        if casino.legal:
            return False
        old_rules = casino.rules
        old_minimum = casino.limits.minimum_cents
        if self.mode.follow_options():
            self.save()
        self.bets_cents = stakes.fitted(casino, self.bets_cents, old_minimum)
        self.side_bets = stakes.beside(self.bets_cents, self.side_bets if self.options.side_bets else ())
        return casino.rules != old_rules

    def affordable_bets(self) -> list[int]:
        """The last bets, in cents, cut down to what the player can still pay."""
        return stakes.affordable_bets(self.casino, self.bets_cents)

    def affordable_side_bets(self) -> list[SideStakes]:
        """Those of the last side bets that can be paid for as well, for each of the `affordable_bets`."""
        return stakes.affordable_side_bets(self.casino, self.affordable_bets(), self.side_bets)

    def side_bet_edge(self, bet: SideBet) -> float:
        """The house's edge on a side bet, in per cent, for the cards that are unseen now."""
        return side_bet_edge(bet, self.casino.rules, self.casino.seen)

    @property
    def ramp_check(self) -> RampCheck:
        """What the ramp calls for now, and which bets will do for it."""
        return self.mode.ramp_check

    def off_ramp(self, bets_cents: Sequence[int]) -> str | None:
        """A word on bets that do not follow the ramp, if the player wants one. Ask before dealing them."""
        if not (self.options.check_bets and self.countable) or self.ramp_check.allows(bets_cents):
            return None
        return self._with_the_count(f"Your ramp called for {self.ramp_check.call}")

    def off_ramp_to_leave(self) -> str | None:
        """The same for leaving a shoe that the ramp stays in. Ask before leaving."""
        if not (self.options.check_bets and self.countable) or self.ramp_check.allows_leaving:
            return None
        return self._with_the_count("Your ramp called for staying")

    def _with_the_count(self, called_for: str) -> str:
        count = self.count.for_bets
        if self.count.aces:
            return f"{called_for}: true {signed(count.true)}, with the spare Aces."
        if not self.options.count_questions:
            reading = f"count was {count}" if count.balanced else f"running count was {signed(count.running)}"
            return f"{called_for}: the {reading}."
        # The player will be asked for the running count, so it is not given away.
        return f"{called_for}: the true count was {signed(count.true)}." if count.balanced else f"{called_for}."

    def buy_in(self, cents: int = BUY_IN_CENTS) -> None:
        self.casino.buy_in(cents=cents)
        self.recorder.bought_in(self.casino, cents)

    def leave_shoe(self) -> list[Event]:
        """Walk away from this shoe to a fresh one."""
        if not self.mode.may_leave_shoe:
            raise BlackjackError("Nobody leaves the shoe at this table.")
        self._get_ready_to_deal()
        if self.casino.rules.continuous:
            raise BlackjackError("There is no shoe to leave: a continuous shuffler deals each round from a fresh one.")
        self.mode.before_leaving_shoe()
        events = self.casino.shuffle()
        self.deals += 1
        self.save()
        return events

    def answer_count(self, question: CountQuestion, number: float) -> None:
        with self.profile.database.transaction(write=True):
            self.mode.count_answered(question, number)
            self.recorder.count_answered(self.casino, question, number)
            self.save()

    # A round

    def deal(self, bets_cents: Sequence[int], side_bets: Sequence[Mapping[SideBet, int]] = ()) -> list[Event]:
        """Deal a round. `side_bets` is empty, or holds the stakes in cents for each box."""
        self._get_ready_to_deal()
        if any(side_bets) and not self.options.side_bets:
            raise BlackjackError("Side bets are off. Turn them on in the options, or start with --side-bets.")
        self.casino.check_bets(bets_cents, side_bets)
        self.mode.before_deal(bets_cents, side_bets)
        seen_before = self.casino.seen
        events = self.casino.start_round(bets_cents, side_bets)
        self.deals += 1
        self.bets_cents = list(bets_cents)
        self.side_bets = stakes.beside(bets_cents, side_bets)
        assert self.casino.round
        with self.profile.database.transaction(write=True):
            self.recorder.round_dealt(self.casino.round, seen_before)
            self._save_move(events)
        return events

    def watch(self) -> list[Event]:
        """Sit a round out. It moves the shoe, but is none of the player's rounds."""
        if not self.mode.may_sit_out:
            raise BlackjackError("Nobody sits out at this table.")
        self._get_ready_to_deal()
        self.mode.before_deal((), ())
        events = self.casino.watch()
        self.deals += 1
        self._save_move(events)
        return events

    def why_not_play(self, action: Action) -> str | None:
        """The reason that the rules or the mode refuse this play now, or None if it can be made."""
        if not self.casino.round:
            return "Deal first."
        return self.casino.round.refusal(action) or self.mode.why_not_play(action)

    def play(self, action: Action) -> list[Event]:
        """Make a play and save it. Returns what happened, for the front end to show."""
        if reason := self.why_not_play(action):
            raise BlackjackError(reason)
        played = self.casino.round
        assert played
        decision = played.decision
        events = self.casino.play(action)
        with self.profile.database.transaction(write=True):
            self.mode.decision_made(decision, action)
            self.recorder.decision_made(played, decision, action)
            self._save_move(events)
        return events

    def save(self) -> None:
        with self.profile.database.transaction(write=True):
            self.recorder.save(self.casino, finished=self.mode.finished)
            self.mode.save()

    def _get_ready_to_deal(self) -> None:
        self.casino.check_between_rounds()
        if reason := self.mode.why_not_deal():
            raise BlackjackError(reason)
        self.set_table()

    def _save_move(self, events: Sequence[Event]) -> None:
        self.profile.parting_words[self.mode.heading, self.mode.practice] = self.mode.parting_words
        self.mode.after_move(events)
        self.save()

    # The other players

    def prepare_company(self, progress: Progress | None = None) -> None:
        """Work out the chart that the others play by, if it is not known yet. Otherwise their first play does."""
        if self.casino.company.others:
            self.profile.calculator.chart_codes(self.casino.rules, progress)

    def _play_for_another(self, manner: Manner, decision: Decision) -> Action:
        return play_as(manner, decision, self.profile.calculator.chart_codes(decision.rules))
