"""What the casino table is showing. It trails the sitting while cards are moving, and knows no widget."""

from collections.abc import Sequence

from blackjack_tui.engine.cards import unseen_counts
from blackjack_tui.engine.events import Event, RoundEnded, ShoeShuffled
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.spot import Spot
from blackjack_tui.sitting.options import CountDisplay
from blackjack_tui.strategy.counting import signed
from blackjack_tui.tui.art.scene import Scene
from blackjack_tui.tui.table.bet_slip import Bets, BetSlip
from blackjack_tui.tui.table.goal import Goal
from blackjack_tui.tui.table.note_line import Note
from blackjack_tui.tui.table.phase import Phase


class TableState:
    def __init__(self, goal: Goal) -> None:
        self.goal, self.sitting = goal, goal.sitting
        self.scene = Scene(Game.CASINO, shoe_percentage=self.sitting.options.shoe_percentage)
        self.sit_down()

    def sit_down(self) -> None:
        self.slip = self._new_slip()
        self.side_bet_edges: dict[SideBet, float] = {}  # as they stood before the deal
        self.spot: Spot | None = None  # the decision that is showing
        self.question = self.goal.question
        self.remark = self.goal.greeting()  # until the next key
        self.ramp_note: Note | None = None  # until the next play
        self.count_asked = False  # likewise
        self.buy_in_put_off = False
        self._unshown: Sequence[Event] = ()
        self.scene.sweep()
        if played := self.sitting.casino.open_round:
            self.scene.apply(played.events)
            self.spot = played.spot
        self.scene.match(self.sitting.casino)

    def _new_slip(self) -> BetSlip:
        sitting = self.sitting
        bets = Bets.of(sitting.affordable_bets(), sitting.affordable_side_bets())
        return BetSlip(sitting.casino, bets, tuple(SideBet) if sitting.side_bets_offered else ())

    @property
    def phase(self) -> Phase:
        if self._unshown:
            return Phase.DEALING
        if self.spot:
            return Phase.DECIDING
        if self.question:
            return Phase.ASKING
        if self.goal.over:
            return Phase.FINISHED
        if self.sitting.casino.broke:
            return Phase.BROKE
        return Phase.BETTING if self.scene.net_cents is None else Phase.SETTLED

    @property
    def takes_bets(self) -> bool:
        return self.phase.takes_bets and not self.goal.fixed_bet

    def fall_behind(self, happened: Sequence[Event], ramp_note: Note | None) -> None:
        """These are saved, and about to be played out."""
        self.spot, self.remark, self.ramp_note, self.count_asked = None, None, ramp_note, False
        self._unshown = happened

    def catch_up(self) -> bool:
        """Everything that has happened is now showing. True if the options have brought other rules."""
        sitting, casino = self.sitting, self.sitting.casino
        shown, self._unshown = self._unshown, ()
        shuffled = any(isinstance(event, ShoeShuffled) and not event.continuous for event in shown)
        if new_rules := sitting.set_table():
            self.remark = Note("New shoe.", f"The rules are now {casino.rules}.", sitting.company_note or "")
            self.question = None
        elif shuffled:
            why = "The shoe ran dry." if casino.legal else "The next round is from a new shoe."
            self.remark = Note("Shuffled.", why)
        self.buy_in_put_off = self.buy_in_put_off and casino.broke
        self.scene.shoe_percentage = sitting.options.shoe_percentage
        self.scene.match(casino)
        self.spot = casino.open_round.spot if casino.open_round else None
        fits = len(self.slip.bets.cents) <= casino.most_boxes and bool(self.slip.offered) == sitting.side_bets_offered
        if not (self.slip.touched and fits):
            self.slip = self._new_slip()
        if not self.spot:
            self.side_bet_edges = {bet: sitting.side_bet_edge(bet) for bet in self.slip.offered}
        if any(isinstance(event, RoundEnded) for event in shown):
            self.question = self.goal.round_shown(shuffled)
        self.goal.caught_up()
        return new_rules

    @property
    def count_figures(self) -> list[tuple[str, str]]:
        """Of the cards that are showing, if the player wants them."""
        options, decks = self.sitting.options, self.sitting.casino.rules.decks
        if self.question or not (self.count_asked or options.count is CountDisplay.SHOWN):
            return []
        count = options.counting.count(decks, unseen_counts(decks, self.scene.seen))
        figures = [("Running", signed(count.running))]
        if count.balanced:
            figures.append(("True", signed(count.true)))
        if options.check_bets and self.sitting.countable and self.phase.takes_bets:
            bet_cents = self.sitting.ramp_bets()[0]
            figures.append(("Ramp", dollars(bet_cents) if bet_cents else "sit out"))
        return figures
