"""A way to play: its table, its cards, when it ends, what the player may see, and its words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from blackjack_tui.coaching.coach import Coach
from blackjack_tui.coaching.table_words import table_title
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.counting import Count, signed
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.wording import counted
from blackjack_tui.profile.options import Options
from blackjack_tui.profile.profile import Profile
from blackjack_tui.session.notes import CountQuestion, ModeProgress, Note, Offer, Priority
from blackjack_tui.session.ramp_check import RampCheck


class Mode(ABC):
    """A way to play. The `Session` calls these methods as a round goes by, and a mode overrides those it needs."""

    heading = "Blackjack"
    is_home = False  # the player's own table, where the coach, the chart and every other screen are a key away
    has_help = True
    fresh_shoes = False  # one for each round, whatever the rules say
    fixed_bet = False  # so that there is nothing to do between rounds but deal
    may_sit_out = False
    may_leave_shoe = False  # for a fresh one, between rounds
    steady_pace = False  # no key hurries the cards
    sweep_seconds: float | None = None  # for how long a settled round may be looked at
    shows_rules = True
    lists_rounds = True
    coach_at_rest = "No advice at this table: the plays are all yours."
    report: Sequence[str] = ()  # how it went, to be shown on the felt once it is over

    casino: CasinoGame  # set when the player sits down

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.coach = Coach(profile, lambda: self.options)

    # The table

    @property
    def options(self) -> Options:
        """The options that hold at this table."""
        return self.profile.options

    @property
    def count(self) -> Count:
        """The count of every card seen since the shuffle, in this table's system."""
        return self.options.counting.count(self.casino.rules, self.casino.seen)

    @property
    def ramp_check(self) -> RampCheck:
        """What the ramp calls for before the next deal, and which bets will do for it."""
        return RampCheck(self.options, self.count, self.casino.bankroll_cents, self.casino.most_boxes)

    @property
    def practice(self) -> bool:
        """Whether this game counts for nothing."""
        return self.profile.practice

    @property
    def finished(self) -> bool:
        """Whether the last round has been played."""
        return False

    @property
    def first_bet_cents(self) -> int:
        """The bet that is offered before the player has made one."""
        return self.options.limits.minimum_cents

    @abstractmethod
    def new_casino(self) -> CasinoGame:
        """The table, its shoe and the player's chips, when no game is saved."""

    def sit_down(self, casino: CasinoGame) -> None:
        """Take up a new or restored game."""
        self.casino = casino
        casino.limits = self.options.limits

    def follow_options(self) -> bool:
        """Between rounds, bring the table into line with the options. True if it changed, and must be saved."""
        return False

    # A round

    def why_not_deal(self) -> str | None:
        """The reason that no round can be dealt now, if there is one."""
        return "That was the last round." if self.finished else None

    def why_not_play(self, action: Action) -> str | None:
        """The reason that this mode refuses a play which the rules allow, if there is one."""
        return None

    def before_deal(self, bets_cents: Sequence[int], side_bets: Sequence[Mapping[SideBet, int]]) -> None:
        """These bets are accepted, and the cards may still be arranged. With no bets, the player is sitting out."""

    def before_leaving_shoe(self) -> None:
        """The player is walking away from this shoe. The shuffle and a save follow."""

    def decision_made(self, decision: Decision, action: Action) -> None:
        """The player has made a play. `after_move` follows."""

    def after_move(self, events: Sequence[Event]) -> None:
        """A deal or a play has led to these events, which are about to be saved."""

    def count_answered(self, question: CountQuestion, number: float) -> None:
        """The player has answered a question about the count."""

    def save(self) -> None:
        """Write whatever the mode keeps besides the game itself. It joins the recorder's transaction."""

    # What the player sees

    def round_shown(self, shuffled: bool) -> CountQuestion | None:
        """A round's result is on show. Returns a question to be asked before the next, if there is one."""
        return None

    def waiting_for_player(self) -> None:
        """The cards have stopped moving, and everything that has happened is on show."""

    @property
    def question(self) -> CountQuestion | None:
        """A question that is still unanswered when the player sits down."""
        return None

    @property
    def about(self) -> str:
        """A few words on this table, for the top of the screen."""
        return table_title(self.casino.rules, self.profile.options)

    @property
    def progress(self) -> ModeProgress | None:
        """How far the game has got, if it has an end."""
        return None

    @property
    def before_leaving(self) -> str | None:
        """A question to ask first, if leaving now would lose something."""
        return None

    def greeting(self) -> Note | None:
        """What is said when the player sits down."""
        return None

    def first_offers(self) -> tuple[Offer, ...]:
        """The ways to begin, for a player who has yet to play anything. It is quick enough for the first frame."""
        return ()

    def waiting_games(self) -> tuple[Offer, ...]:
        """The other games that are waiting for the player. It is slow, so call it on another thread."""
        return ()

    def parting_words(self) -> str:
        """This game's line in the farewell, if it has one."""
        return ""

    @property
    def introduction(self) -> Sequence[str]:
        """The name of a game that is new to the player, then how it differs. It stays until the first deal."""
        return ()

    def guidance(self, decision: Decision | None) -> Note | None:
        """Words that stay for as long as this decision shows or, without one, until the next deal."""
        return None

    def word_on_count(self, question: CountQuestion, number: float) -> Note:
        """The reply to the player's answer about the count."""
        if question.asks_aces:
            verdict = "✓ Right." if number == question.answer else f"✗ Not {number:g}."
            return Note(verdict, f"You have seen {counted(int(question.answer), 'Ace')}.", "", Priority.QUESTION)
        verdict = "✓ Right." if number == question.answer else f"✗ Not {signed(number)}."
        return Note(verdict, f"The running count is {signed(question.answer)}.", "", Priority.QUESTION)
