"""The player's own table: their rules, their bankroll and their company, with no end."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random

from blackjack_tui.coaching.table_words import shoe_title
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.events import Event, ShoeShuffled
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import BUY_IN_CENTS, FIRST_BET_CENTS, dollars, to_dollars
from blackjack_tui.engine.randomness import source_of
from blackjack_tui.engine.seats import check_seats
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.keys import CLIMB_KEY, LESSON_KEY
from blackjack_tui.lazy import lazy_function
from blackjack_tui.modes.first_hand.taken import LESSON_TAKEN
from blackjack_tui.modes.free_play.introductions import Introductions
from blackjack_tui.modes.free_play.recorder import HistoryRecorder
from blackjack_tui.modes.free_play.seating import SeatKeeper
from blackjack_tui.modes.free_play.setup import Setup
from blackjack_tui.modes.free_play.simple_games import SimpleGames
from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.profile.options import CountDisplay
from blackjack_tui.profile.profile import Profile
from blackjack_tui.profile.tables import MyTables
from blackjack_tui.reading.cards import parse_cards
from blackjack_tui.session.mode import Mode
from blackjack_tui.session.notes import CountQuestion, Note, Offer
from blackjack_tui.session.session import Session
from blackjack_tui.storage import history
from blackjack_tui.storage.slots import Lifetime, erase, names_in_use

ROUNDS_BETWEEN_QUESTIONS = (3, 6)
# By name, and through a late import, so that the table starts without those games.
SLOTS_OF_OTHER_GAMES = {"climb shelf", "daily diary", "tour stars", "tour visit"}
_waiting_games = lazy_function("blackjack_tui.modes.standing", "waiting_games")

_DEAL = Offer("space", "Deal")
_LESSON = Offer(LESSON_KEY, "Learn in two minutes", "if you have never played")
_CLIMB = Offer(CLIMB_KEY, "The climb", "from $10 to $1,000,000")


class FreePlay(Mode):
    is_home = True
    may_sit_out = True
    may_leave_shoe = True

    def __init__(self, profile: Profile, setup: Setup) -> None:
        super().__init__(profile)
        self.setup = setup
        self._introductions = Introductions(profile.database)
        self._shuffles = None if profile.seed is None else Random(profile.seed)
        self._question_spacing = Random(profile.seed)
        self._rounds_to_question = self._question_spacing.randint(*ROUNDS_BETWEEN_QUESTIONS)

    @property
    def first_bet_cents(self) -> int:
        return FIRST_BET_CENTS

    def new_casino(self) -> CasinoGame:
        bankroll = to_dollars(BUY_IN_CENTS) if self.setup.bankroll is None else self.setup.bankroll
        cards = self.setup.cards_for(Game.CASINO)
        return CasinoGame(
            self.options.rules,
            bankroll=bankroll,
            rng=self._shuffles,
            cards=parse_cards(cards, self.options.rules),
        )

    def sit_down(self, casino: CasinoGame) -> None:
        super().sit_down(casino)
        casino.shoe.rng = source_of(self._shuffles)
        database = self.profile.database
        last = history.latest(database)
        self.has_played = last is not None
        self.first_round = history.last_finished(database) + 1  # of those played since the program started
        self.simple_games = SimpleGames(database, self.setup, self._shuffles)
        self._boxes = len(last.bets_cents) if last else 1
        self._seating = SeatKeeper(database, self.profile.seed)

    def follow_options(self) -> bool:
        casino = self.casino
        casino.limits = self.options.limits
        new_rules = casino.rules != self.options.rules
        if new_rules:
            casino.change_rules(self.options.rules)
        new_company = self._seating.is_due(casino, self.options)
        if new_company:
            self._seating.seat(casino, self.options)
        return new_rules or new_company

    def before_deal(self, bets_cents: Sequence[int], side_bets: Sequence[Mapping[SideBet, int]]) -> None:
        if bets_cents:
            self.has_played = True
            self._boxes = len(bets_cents)
        self._introductions.round_dealt(self.casino.rules)

    def before_leaving_shoe(self) -> None:
        self._seating.at_another_table(self.casino, min(self._boxes, self.casino.most_boxes))

    def after_move(self, events: Sequence[Event]) -> None:
        if isinstance(events[-1], ShoeShuffled) and not events[-1].continuous:
            self._seating.between_shoes(self.casino, min(self._boxes, self.casino.most_boxes))

    def save(self) -> None:
        self._seating.save()
        self._introductions.save()

    def round_shown(self, shuffled: bool) -> CountQuestion | None:
        self._rounds_to_question -= 1
        rules = self.casino.rules
        wanted = self.options.count_questions and not (rules.continuous or rules.house_rules)
        if self._rounds_to_question > 0 or shuffled or not wanted:
            return None
        self._rounds_to_question = self._question_spacing.randint(*ROUNDS_BETWEEN_QUESTIONS)
        if self.options.count is CountDisplay.SHOWN:
            return None
        count = self.count
        return CountQuestion(count.running, aces_next=count.aces.seen if count.aces else None)

    @property
    def about(self) -> str:
        table = MyTables(self.profile).in_use(self.options)
        if table and table.rules == self.casino.rules:
            return f"{table.name} · {shoe_title(table.rules, self.options)}"
        return super().about

    def greeting(self) -> Note | None:
        if self.casino.legal:
            return Note("Welcome back.", "Here is the hand that you left.")
        if self.casino.round or self.casino.broke:
            return None
        last = next(history.oldest_first(self.profile.database, last=1), None)
        if not last:
            return None
        return Note("Welcome back.", f"{_last_time(last.net_cents)} Space deals.")

    @property
    def introduction(self) -> Sequence[str]:
        return () if self.casino.legal else self._introductions.due(self.casino.rules)

    def guidance(self, decision: Decision | None) -> Note | None:
        if self.casino.legal and HouseGame.of(self.options.rules) is not HouseGame.of(self.casino.rules):
            game = HouseGame.of(self.options.rules)
            return Note("Finish this round first.", f"Then you move to {game.label if game else 'your own table'}.")
        return None

    def first_offers(self) -> tuple[Offer, ...]:
        if self.has_played or self.profile.practice:
            return ()
        saved = names_in_use(self.profile.database)
        if saved & SLOTS_OF_OTHER_GAMES:
            return ()
        return (_DEAL, _CLIMB) if LESSON_TAKEN.name in saved else (_DEAL, _LESSON, _CLIMB)

    def waiting_games(self) -> tuple[Offer, ...]:
        return () if self.profile.practice else tuple(_waiting_games(self.profile))


def _last_time(net_cents: int) -> str:
    if not net_cents:
        return "Your last round was even."
    return f"You {'won' if net_cents > 0 else 'lost'} {dollars(abs(net_cents))} on your last round."


def open_free_play(profile: Profile, setup: Setup) -> Session[FreePlay]:
    """The player's own table, as they left it."""
    if setup.others:
        check_seats(profile.rules, setup.others)
    return Session(FreePlay(profile, setup), HistoryRecorder(profile))


def start_again(
    session: Session[FreePlay], bankroll_cents: int = BUY_IN_CENTS, *, keep_training: bool = False
) -> Path | None:
    """Forget the bankroll, its history and, unless it is kept, training. Returns where the old file's copy is."""
    database = session.profile.database
    copy = database.keep_copy(session.profile.clock())
    session.mode.setup = session.mode.setup._replace(cards=None, bankroll=to_dollars(bankroll_cents))
    with database.transaction(write=True):
        erase(database, Lifetime.BANKROLL)
        if not keep_training:
            erase(database, Lifetime.TRAINING)
        session.sit_down()
    return copy
