"""What the casino table is showing. It trails the session while cards are moving, and knows no widget."""

from collections.abc import Sequence

from blackjack_tui.engine.counting import Count, signed
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.events import Event, RoundEnded, RoundStarted, ShoeShuffled
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.modes.free_play.seating import unseated_note
from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.profile.options import CountDisplay
from blackjack_tui.session.mode import Mode
from blackjack_tui.session.notes import Note, Offer
from blackjack_tui.session.session import Session
from blackjack_tui.tui.art.scene import Scene
from blackjack_tui.tui.table.bet_slip import Bets, BetSlip
from blackjack_tui.tui.table.phase import TablePhase


def figures_of(count: Count) -> list[tuple[str, str]]:
    """A count as the names and figures that go under the shoe."""
    figures = [("Running", signed(count.running))]
    if count.balanced:
        figures.append(("True", signed(count.true)))
    if count.aces:
        figures.append(("Aces", str(count.aces.seen)))
    return figures


class TableState:
    def __init__(self, session: Session[Mode]) -> None:
        self.session = session
        self.mode = session.mode
        self.scene = Scene(Game.CASINO, shoe_percentage=self.session.options.shoe_percentage)
        self.sit_down()

    def sit_down(self) -> None:
        self.slip = self._new_slip()
        self.side_bet_edges: dict[SideBet, float] = {}  # as they stood before the deal
        self.decision: Decision | None = None  # the decision that is showing
        self.question = self.mode.question
        self.remark = self.mode.greeting()  # until the next key
        self.introduction = self.mode.introduction
        self.offers: tuple[Offer, ...] = ()  # until the first deal
        self.is_newcomer = False
        self.has_dealt = False  # since sitting down. Finishing a hand that was left open is no deal
        self.ramp_note: Note | None = None  # until the next play
        self.count_asked = False  # until the next play
        self.buy_in_put_off = False
        self._unshown: Sequence[Event] = ()
        self.scene.sweep()
        if played := self.session.casino.open_round:
            self.scene.apply(played.events)
            self.decision = played.decision
        self.scene.match(self.session.casino)
        self.greet_newcomer()

    def greet_newcomer(self) -> None:
        """Offer the ways to begin, for as long as the player has played nothing."""
        first_offers = () if self.has_dealt else self.mode.first_offers()
        if first_offers or self.is_newcomer:
            self.offers = first_offers
        self.is_newcomer = bool(first_offers)

    def _new_slip(self) -> BetSlip:
        session = self.session
        bets = Bets.of(session.affordable_bets(), session.affordable_side_bets())
        return BetSlip(session.casino, bets, tuple(SideBet) if session.options.side_bets else ())

    @property
    def phase(self) -> TablePhase:
        if self._unshown:
            return TablePhase.DEALING
        if self.decision:
            return TablePhase.DECIDING
        if self.question:
            return TablePhase.ASKING
        if self.mode.finished:
            return TablePhase.FINISHED
        if self.session.casino.broke:
            return TablePhase.BROKE
        return TablePhase.BETTING if self.scene.net_cents is None else TablePhase.SETTLED

    @property
    def takes_bets(self) -> bool:
        return self.phase.takes_bets and not self.mode.fixed_bet

    @property
    def has_offers(self) -> bool:
        """Whether the table still has a line for the other games."""
        return not self.has_dealt and self.mode.is_home and not self.mode.practice

    @property
    def offers_in_line(self) -> tuple[Offer, ...] | None:
        """What goes in the line beneath the felt, between rounds. It is empty until the waiting games are found."""
        return self.offers if self.has_offers and self.phase.takes_bets and not self.welcome else None

    @property
    def welcome(self) -> tuple[Offer, ...]:
        """A new player's offers, while the felt is bare enough for them. Otherwise they go in the line beneath it."""
        casino = self.session.casino
        crowded = casino.company.others or casino.rules.house_rules or self.slip.offered or self.slip.can_drop_box
        return () if crowded or not self.is_newcomer else self.offers

    @property
    def declined_buy_in(self) -> bool:
        """Whether the player is out of chips, and has chosen not to buy in for now."""
        return self.phase is TablePhase.BROKE and self.buy_in_put_off

    def fall_behind(self, happened: Sequence[Event], ramp_note: Note | None) -> None:
        """Note events that are already saved, and are about to be played out."""
        self.decision = None
        self.remark = None
        self.introduction = ()
        if self.is_newcomer:
            self.offers = ()
        self.is_newcomer = False
        if any(isinstance(event, RoundStarted) for event in happened):
            self.has_dealt = True
        self.ramp_note = ramp_note
        self.count_asked = False
        self._unshown = happened

    def catch_up(self) -> bool:
        """Match the session, now that every event is showing. Returns True if the options have changed the rules."""
        session = self.session
        casino = self.session.casino
        shown = self._unshown
        self._unshown = ()
        shuffled = any(isinstance(event, ShoeShuffled) and not event.continuous for event in shown)
        game = HouseGame.of(casino.rules)
        if new_rules := session.set_table():
            words = f"The rules are now {casino.rules}." if session.options.types_tokens else "The rules have changed."
            self.remark = Note("New shoe.", words, unseated_note(session.options) or "")
            self.question = None
            if HouseGame.of(casino.rules) is not game and not shown:
                self.scene.sweep()
        elif shuffled and len(shown) == 1:  # no round came with it
            self.remark = Note("New shoe.", "You left the last one.")
            self.question = self.mode.question
        elif shuffled:
            why = "The shoe ran dry." if casino.legal else "The next round is from a new shoe."
            self.remark = Note("Shuffled.", why)
        self.introduction = self.mode.introduction
        self.buy_in_put_off = self.buy_in_put_off and casino.broke
        self.scene.shoe_percentage = session.options.shoe_percentage
        self.scene.match(casino)
        self.decision = casino.open_round.decision if casino.open_round else None
        fits = len(self.slip.bets.cents) <= casino.most_boxes and bool(self.slip.offered) == session.options.side_bets
        if not (self.slip.touched and fits):
            self.slip = self._new_slip()
        if not self.decision:
            self.side_bet_edges = {bet: session.side_bet_edge(bet) for bet in self.slip.offered}
        if any(isinstance(event, RoundEnded) for event in shown):
            self.question = self.mode.round_shown(shuffled)
        self.mode.waiting_for_player()
        return new_rules

    @property
    def count_figures(self) -> list[tuple[str, str]]:
        """The count of the cards that are showing, if the player wants it."""
        options = self.session.options
        rules = self.session.casino.rules
        if self.question or rules.house_rules or not (self.count_asked or options.count is CountDisplay.SHOWN):
            return []
        figures = figures_of(options.counting.count(rules, self.scene.seen))
        if options.check_bets and self.session.countable and self.phase.takes_bets:
            figures.append(("Ramp", self.session.ramp_check.call.in_brief))
        return figures
