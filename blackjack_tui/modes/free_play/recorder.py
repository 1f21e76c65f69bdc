"""Keeping free play: every round and decision goes into the history, which Review reads."""

from collections.abc import Sequence

from blackjack_tui.coaching.coach import Coach
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import Card, unseen_counts
from blackjack_tui.engine.casino import CasinoGame
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.round import Round
from blackjack_tui.modes.free_play.count_keeper import CountKeeper
from blackjack_tui.odds.side_bets import side_bet_edge
from blackjack_tui.profile.profile import Profile
from blackjack_tui.profile.tables import MyTables
from blackjack_tui.progress import Progress, part_of
from blackjack_tui.review import records
from blackjack_tui.review.today import LastRound
from blackjack_tui.session.notes import CountQuestion
from blackjack_tui.session.recorder import Recorder, RestoredGame
from blackjack_tui.storage import decisions, games, history
from blackjack_tui.storage.decisions import SavedDecision
from blackjack_tui.storage.records import NO_TABLE


class HistoryRecorder(Recorder):
    """Free play's recorder. Decisions are saved ungraded, so that no key waits for the odds."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._database = profile.database
        self._count_keeper = CountKeeper(profile)
        self._round_id = 0

    def restore(self) -> RestoredGame | None:
        with self._database.transaction():
            casino = games.load_casino(self._database)
            last = history.latest(self._database)
        self._round_id = last.id if last else 0
        if not casino:
            return None
        if not last:
            return RestoredGame(casino)
        return RestoredGame(casino, last.bets_cents, last.side_stakes)

    def save(self, casino: CasinoGame, *, finished: bool) -> None:
        games.save_casino(self._database, casino)

    @property
    def rounds_dealt(self) -> int:
        return self._round_id

    def last_rounds(self, most: int) -> tuple[LastRound, ...]:
        oldest_first = [LastRound.of(past) for past in history.oldest_first(self._database, last=most)]
        return tuple(reversed(oldest_first))

    def right_plays_in_a_row(self, progress: Progress | None = None) -> int:
        Coach(self._profile).grade_all(part_of(progress, 0, 0.5))
        return records.right_plays_in_a_row(self._database, part_of(progress, 0.5, 1))

    def round_dealt(self, played: Round, seen_before: Sequence[Card]) -> None:
        self._round_id += 1
        rules = played.rules
        unseen = unseen_counts(rules, seen_before)
        edges = {bet: side_bet_edge(bet, rules, seen_before) for bet in {side.bet for side in played.side_bets}}
        side_expected_cents = -sum(side.stake_cents * edges[side.bet] / 100 for side in played.side_bets)
        counted = self._count_keeper.count_before_deal(played, seen_before)
        table = MyTables(self._profile).in_use(self._profile.options)
        table_id = table.id if table else NO_TABLE
        now = self._profile.clock()
        games.open_round(self._database, self._round_id, played, unseen, side_expected_cents, now, counted, table_id)
        games.save_round(self._database, self._round_id, played, now)

    def decision_made(self, played: Round, decision: Decision, action: Action) -> None:
        options = self._profile.options
        saved = SavedDecision(
            round=self._round_id,
            number=len(played.actions) - 1,
            decision=decision,
            action=action,
            standard=options.standard,
            system=options.system,
            has_index=self._count_keeper.has_index(decision),
        )
        decisions.add(self._database, saved)
        games.save_round(self._database, self._round_id, played, self._profile.clock())

    def bought_in(self, casino: CasinoGame, cents: int) -> None:
        games.add_buy_in(self._database, casino, cents, self._profile.clock())

    def count_answered(self, casino: CasinoGame, question: CountQuestion, number: float) -> None:
        self._count_keeper.keep_answer(casino, number, of_aces=question.asks_aces)
