"""The check-out's score sheet, and how it is marked."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from blackjack_tui.engine.labelled import Labelled
from blackjack_tui.engine.rules import Rules

ROUNDS_WANTED = 55
FEWEST_SHOES = 2
MOST_SHOES = 15
RAISES_WANTED = 6  # more shoes are dealt until the ramp has left its waiting bet so often
_PATIENCE = 20  # times the shoes planned, while the ramp has never left its waiting bet
MOST_COST = 0.5  # of the plan's win
SLOW_BET_SECONDS = 8
SLOW_PLAY_SECONDS = 5
_CARDS_TO_A_HAND = 2.7


class Skill(Labelled):
    COUNT = "count", "Count"
    BETS = "bets", "Bets"
    PLAYS = "plays", "Plays"
    INDICES = "indices", "Indices"


PASS_MARKS = {Skill.COUNT: 85, Skill.BETS: 90, Skill.PLAYS: 97, Skill.INDICES: 75}  # per cent


class MarkedBet(NamedTuple):
    """The bet of one round, beside the ramp's. Both are of all the boxes together, and 0 is to sit out or to leave."""

    reading: float  # the count that the ramp goes by
    called_cents: int
    bet_cents: int
    right: bool
    raised: bool  # the waiting bet would not have been fair
    seconds: float
    called_boxes: int = 1
    boxes: int = 1
    called_to_leave: bool = False
    left: bool = False


class MarkedPlay(NamedTuple):
    by_index: bool
    right: bool
    cost: float  # as a share of the bet
    bet_cents: int
    seconds: float
    correction: str = ""  # if it was a mistake


class Answer(NamedTuple):
    running: float
    said: float
    right: bool  # it was exact, or out by just as much as the last answer in that shoe
    of_aces: bool = False  # the Aces seen were asked for, and `running` is their number


class Sheet(NamedTuple):
    bets: tuple[MarkedBet, ...] = ()
    plays: tuple[MarkedPlay, ...] = ()
    answers: tuple[Answer, ...] = ()
    shoes: int = 0  # that are finished
    running: float = 0  # the count before the last deal
    due: float | None = None  # the running count, if it is being asked for
    shoe_ended: bool = False  # with the last round
    drift: float = 0  # by how much the last answer in this shoe was out
    breaks: int = 0
    aces: int = 0  # seen before the last deal, if they are counted
    aces_due: int | None = None  # the Aces seen, if they are being asked for. They come after the running count
    aces_drift: float = 0

    @property
    def asking(self) -> bool:
        return self.due is not None or self.aces_due is not None

    @property
    def shoes_left(self) -> int:
        """How many shoes the player walked away from."""
        return sum(bet.left for bet in self.bets)

    @property
    def raises(self) -> int:
        return sum(bet.raised and not bet.called_to_leave for bet in self.bets)

    @property
    def slow_bets(self) -> int:
        return sum(bet.seconds > SLOW_BET_SECONDS for bet in self.bets)

    @property
    def slow_plays(self) -> int:
        return sum(play.seconds > SLOW_PLAY_SECONDS for play in self.plays)


class SkillMark(NamedTuple):
    skill: Skill
    right: int
    asked: int

    @property
    def percent(self) -> int:
        """The share that was right, rounded down so that it never seems to reach a mark that it misses."""
        return 100 * self.right // self.asked if self.asked else 100

    @property
    def shortfall(self) -> int:
        return PASS_MARKS[self.skill] - self.percent

    @property
    def passed(self) -> bool:
        """Whether the pass mark is met. No index need come up, but every other skill must have been tested."""
        return self.shortfall <= 0 and (self.asked > 0 or self.skill is Skill.INDICES)


class CheckOutReport(NamedTuple):
    sheet: Sheet
    win_per_hour_cents: int  # the plan's, without errors
    costs: Mapping[Skill, float] | None  # as shares of that win, unless the plan does not win

    @property
    def marks(self) -> dict[Skill, SkillMark]:
        """Each skill's mark. Right waiting bets are left out: they are most of the bets, and show nothing."""
        sheet = self.sheet
        by_skill: dict[Skill, Sequence[Answer | MarkedBet | MarkedPlay]] = {
            Skill.COUNT: sheet.answers,
            Skill.BETS: [bet for bet in sheet.bets if bet.raised or not bet.right],
            Skill.PLAYS: [play for play in sheet.plays if not play.by_index],
            Skill.INDICES: [play for play in sheet.plays if play.by_index],
        }
        return {
            skill: SkillMark(skill, sum(attempt.right for attempt in tries), len(tries))
            for skill, tries in by_skill.items()
        }

    @property
    def cost(self) -> float | None:
        return None if self.costs is None else sum(self.costs.values())

    @property
    def ready(self) -> bool:
        affordable = self.cost is not None and self.cost <= MOST_COST
        return affordable and all(mark.passed for mark in self.marks.values())

    @property
    def to_practise(self) -> Skill | None:
        """The skill to work on, if any slipped. The count and the chart come first, as the others rest on them."""
        marks = self.marks
        for skills in ((Skill.PLAYS, Skill.COUNT), (Skill.BETS,), (Skill.INDICES,)):
            worst = max(skills, key=lambda skill: marks[skill].shortfall)
            if marks[worst].shortfall > 0:
                return worst
        slipped = [skill for skill, mark in marks.items() if mark.right < mark.asked]
        costs = self.costs or {}
        return max(slipped, key=lambda skill: (costs.get(skill, 0), marks[skill].shortfall), default=None)


def shoes_for(rules: Rules, others: int) -> int:
    """How many shoes give about the number of rounds wanted."""
    cards = ROUNDS_WANTED * _CARDS_TO_A_HAND * (others + 2)
    return min(MOST_SHOES, max(FEWEST_SHOES, round(cards / (52 * rules.decks * rules.penetration / 100))))


def shoes_to_deal(sheet: Sheet, planned: int) -> int:
    """How many shoes to deal: those planned, and up to as many again while the ramp has had too little to do.

    Bets that were never tested cannot pass, so the shoes go on beyond that until there has been one raise. A shoe that
    was left is a short one, so it adds one to those planned, up to as many again.
    """
    planned += min(planned, sheet.shoes_left)
    begun = sheet.shoes if sheet.shoe_ended else sheet.shoes + 1
    wanted = max(planned, sheet.shoes + 1 if sheet.raises < RAISES_WANTED else begun)
    if not sheet.raises:
        return min(_PATIENCE * planned, wanted)
    return max(begun, min(2 * planned, wanted))


class Prices(NamedTuple):
    """What the plan says that a bet is worth."""

    edges: Mapping[float, float]  # the player's, at each count
    waiting_cents: int  # the bet off the top of the shoe
    average_bet_cents: float
    spread_cents: float  # what the ramp gains over always making the waiting bet, for each round dealt

    def gain(self, bet: MarkedBet, instead_cents: int) -> float:
        """What the ramp's bet gains over another. A bet that was wrong but lucky earns nothing back."""
        nearest = min(self.edges, key=lambda count: abs(count - bet.reading))
        return max(0, (bet.called_cents - instead_cents) * self.edges[nearest])

    def lost(self, bets: Iterable[MarkedBet]) -> float:
        return sum(self.gain(bet, bet.bet_cents) for bet in bets if not bet.right)


def losses(sheet: Sheet, prices: Prices) -> dict[Skill, float]:
    """What the errors cost, in cents for each round dealt.

    How high a few shoes rise is luck, so the share that was lost of their raises' worth is taken of the plan's. A slip
    on the chart might have come at any count, so it is priced at the average bet.
    """
    raised = [bet for bet in sheet.bets if bet.raised]
    at_stake = sum(prices.gain(bet, prices.waiting_cents) for bet in raised)
    missed = prices.lost(raised) / at_stake * prices.spread_cents * len(sheet.bets) if at_stake else 0
    cents = {
        Skill.BETS: missed + prices.lost(bet for bet in sheet.bets if not bet.raised),
        Skill.PLAYS: sum(play.cost * prices.average_bet_cents for play in sheet.plays if not play.by_index),
        Skill.INDICES: sum(play.cost * play.bet_cents for play in sheet.plays if play.by_index),
    }
    return {skill: lost / max(1, len(sheet.bets)) for skill, lost in cents.items()}
