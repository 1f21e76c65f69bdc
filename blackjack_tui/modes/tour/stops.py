"""The stops, in order. One more is one more record."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.money import Limits, to_cents
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import Company, Manner, Seat
from blackjack_tui.engine.situation import Kind
from blackjack_tui.modes.tour import hands, stars, takeaways
from blackjack_tui.modes.tour.arranging import ArrangedHands
from blackjack_tui.modes.tour.stars import Rounds, Star, played_right

STARS_TO_OPEN = 1  # the next stop
STARS_FOR_DECOR = 2  # the stop's felt and card back
_BANKROLL_IN_TOP_BETS = 25


class Stop(NamedTuple):
    key: str  # it is saved, so it never changes
    title: str
    teaches: str
    lesson: str  # one sentence
    chart_rows: tuple[str, ...]  # that it is about. Rows that are played alike share a line of its grid: "H13 H14"
    manner: str  # of the dealer and the company
    greeting: str  # the dealer's
    reminder: tuple[str, str]  # the lesson in two lines, to keep under the felt
    rules: Rules
    limits: Limits
    stars: tuple[Star, Star, Star]
    takeaway: Callable[[Rounds], str]
    company: Company = Company()
    hands: tuple[ArrangedHands, ...] = ()  # without any, the shoe is honest
    rounds: int = 20
    side_bets: bool = False
    counting: bool = False

    @property
    def arranged(self) -> bool:
        return bool(self.hands)

    @property
    def bankroll_cents(self) -> int:
        return _BANKROLL_IN_TOP_BETS * self.limits.maximum_cents


def _company(before: int, *others: tuple[Manner, int]) -> Company:
    """A company of other players, each given as a manner and a bet in dollars."""
    return Company(tuple(Seat(to_cents(bet), manner) for manner, bet in others), before)


_NEARLY_FLAWLESS = Star("Make at most 2 mistakes", "At most 2 slips", slips=stars.mistakes, allowed=2)
_FLAWLESS = Star("Make no mistake", "No mistake", slips=stars.mistakes)

STOPS = (
    Stop(
        key="kitchen",
        title="Kitchen Table",
        teaches="Hit, stand and double",
        lesson="Stop early when she shows a weak 2 to 6, draw to 17 when she does not, and mostly double on 10 or 11.",
        chart_rows=("H9", "H10", "H11", "H12", "H13 H14 H15 H16", "H17 H18 H19 H20"),
        manner="Just you, a pot of tea, and a dealer in no hurry.",
        greeting="Mind the teapot. We only play for small change.",
        reminder=(
            "Stand on 13+ v 2-6, and on 12 v 4-6. Otherwise hit 16 or less.",
            "Double 10 and 11 against a lower card, and 9 against 3 to 6.",
        ),
        rules=Rules.parse("4D S17 DAS"),
        limits=Limits.of_dollars(1, 5),
        rounds=16,
        hands=hands.HARD,
        stars=(
            Star("Play 8 hard hands right", "Hard hands right", played_right([Kind.HARD]), 8),
            Star("Get 8 rounds right in a row", "Right in a row", stars.right_in_a_row, 8),
            _FLAWLESS,
        ),
        takeaway=takeaways.skill_and_luck,
    ),
    Stop(
        key="club",
        title="Social Club",
        teaches="Soft hands",
        lesson="One card cannot bust a soft hand, whose Ace counts 11, so never stand on soft 17 or less: hit, or "
        "double.",
        chart_rows=("S13 S14", "S15 S16", "S17", "S18", "S19 S20"),
        manner="A chatty dealer, and a regular who is afraid to bust.",
        greeting="Sit by our regular, dear, but do not copy him.",
        reminder=(
            "Soft 13-14 double v 5-6, 15-16 v 4-6, and 17-18 v 3-6. Or else:",
            "hit soft 17 or less, and hit soft 18 against 9, 10 and Ace.",
        ),
        rules=Rules.parse("6D S17 DAS"),
        limits=Limits.of_dollars(2, 10),
        company=_company(1, (Manner.TIMID, 2)),
        hands=hands.SOFT,
        stars=(
            Star(
                "Hit or double 5 soft hands right",
                "Right soft draws",
                played_right([Kind.SOFT], by=[Action.HIT, Action.DOUBLE]),
                5,
            ),
            Star("Play 11 soft hands right", "Soft hands right", played_right([Kind.SOFT]), 11),
            _FLAWLESS,
        ),
        takeaway=takeaways.soft_hands,
    ),
    Stop(
        key="riverboat",
        title="Riverboat",
        teaches="Splitting pairs",
        lesson="Always split Aces and 8s, never split 5s or tens, and split the other pairs mostly against a weak "
        "card.",
        chart_rows=("P5", "P7", "P8", "P9", "PT", "PA"),
        manner="A showman of a dealer, and a gambler who trusts his hunches.",
        greeting="All aboard! Everything comes in pairs on this river.",
        reminder=(
            "Always split Aces and 8s, and never tens or 5s.",
            "Split small pairs against a weak card, and 9s except against 7, 10 and Ace.",
        ),
        rules=Rules.parse("6D S17 DAS RSA"),
        limits=Limits.of_dollars(5, 20),
        company=_company(0, (Manner.HUNCHES, 20)),
        hands=hands.PAIRS,
        stars=(
            Star("Play 6 pairs right", "Pairs right", played_right([Kind.PAIR]), 6),
            Star("Play 11 pairs right", "More pairs right", played_right([Kind.PAIR]), 11),
            _FLAWLESS,
        ),
        takeaway=takeaways.pairs,
    ),
    Stop(
        key="arcade",
        title="Neon Arcade",
        teaches="6:5 and side bets",
        lesson="A $10 blackjack pays $12 here, not $15: play as usual, and turn down insurance and every side bet.",
        chart_rows=("H11", "H13 H14 H15 H16", "H17 H18 H19 H20"),
        manner="A dealer who sells hard, and a crowd that plays by feel.",
        greeting="Feeling lucky? Our side bets pay up to 100 to 1!",
        reminder=(
            "Side bets lose about 4% of every stake, and insurance 7%.",
            "Say no to them all, and play each hand as usual.",
        ),
        rules=Rules.parse("8D S17 DAS 6:5"),
        limits=Limits.of_dollars(10, 40),
        company=_company(1, (Manner.HUNCHES, 35), (Manner.HUNCHES, 15)),
        side_bets=True,
        hands=hands.SIX_TO_FIVE,
        stars=(
            Star("Turn down insurance 4 times", "Insurance refused", stars.insurance_refused, 4),
            Star("At most 2 mistakes or side bets", "At most 2 slips", slips=stars.mistakes_and_side_bets, allowed=2),
            Star("No mistake, and no side bet", "No slip at all", slips=stars.mistakes_and_side_bets),
        ),
        takeaway=takeaways.six_to_five,
    ),
    Stop(
        key="liner",
        title="Ocean Liner",
        teaches="No hole card",
        lesson="She checks for blackjack only after you play, so a double or split against a 10 or Ace is rarely wise.",
        chart_rows=("H10", "H11", "P8", "PA"),
        manner="A dealer in white gloves, and two passengers dressed for dinner.",
        greeting="Good evening. At sea, I take my second card last.",
        reminder=(
            "Against a 10 or an Ace, do not double or split.",
            "The one exception: Aces still split against a 10.",
        ),
        rules=Rules.parse("european"),
        limits=Limits.of_dollars(20, 80),
        company=_company(2, (Manner.STEADY, 40), (Manner.TIMID, 20)),
        hands=hands.NO_HOLE_CARD,
        stars=(
            Star("Play 6 hands right against 10 or Ace", "Right v 10 or Ace", played_right(against="TA"), 6),
            Star("Get 12 rounds right in a row", "Right in a row", stars.right_in_a_row, 12),
            _FLAWLESS,
        ),
        takeaway=takeaways.no_hole_card,
    ),
    Stop(
        key="lodge",
        title="Mountain Lodge",
        teaches="Surrender",
        lesson="Give up half your bet with hard 16 against 9, 10 or Ace, and with hard 15 against a 10, but still "
        "split 8s.",
        chart_rows=("H14", "H15", "H16", "H17", "P8"),
        manner="A dealer of few words, and one careful guest by the fire.",
        greeting="Good climbers know when to turn back.",
        reminder=(
            "Surrender hard 16 against 9, 10 or Ace, and hard 15 against 10.",
            "Play on with anything else, and still split 8s.",
        ),
        rules=Rules.parse("6D S17 DAS LS"),
        limits=Limits.of_dollars(25, 100),
        company=_company(0, (Manner.STEADY, 50)),
        hands=hands.SURRENDER,
        stars=(
            Star("Surrender rightly 4 times", "Right surrenders", played_right(by=[Action.SURRENDER]), 4),
            _NEARLY_FLAWLESS,
            _FLAWLESS,
        ),
        takeaway=takeaways.surrender,
    ),
    Stop(
        key="saloon",
        title="Desert Saloon",
        teaches="Two decks",
        lesson="With two decks, be bolder: double 9 against 2 and 11 against Ace, and split 6s against 7 and 7s "
        "against 8.",
        chart_rows=("H9", "H11", "P6", "P7"),
        manner="A quick-handed dealer, and two drifters who hide their cards.",
        greeting="Two decks, stranger. Eyes on your own cards.",
        reminder=(
            "From two decks, double 9 against a 2 and 11 against an Ace.",
            "Split 6s against a 7 and 7s against an 8. The rest is as before.",
        ),
        rules=Rules.parse("2D S17 DAS PITCH"),
        limits=Limits.of_dollars(50, 200),
        company=_company(1, (Manner.HUNCHES, 150), (Manner.STEADY, 50)),
        hands=hands.TWO_DECKS,
        stars=(
            Star(
                "Double or split rightly 5 times", "Right bold plays", played_right(by=[Action.DOUBLE, Action.SPLIT]), 5
            ),
            _NEARLY_FLAWLESS,
            _FLAWLESS,
        ),
        takeaway=takeaways.pitch,
    ),
    Stop(
        key="penthouse",
        title="High-Limit Room",
        teaches="Counting cards",
        lesson="Add up the cards by the top row, and the shoe favours you once the sum is +1 for each deck left.",
        chart_rows=("H14", "H15", "H16"),
        manner="A soft-spoken dealer, and one guest who never makes a mistake.",
        greeting="A fresh shoe. Take all the time you need.",
        reminder=(
            "2 to 6 count +1, 7 to 9 count 0, and tens and Aces count -1.",
            "Count everybody's cards, the dealer's too.",
        ),
        rules=Rules.parse("4D S17 DAS LS PEN85"),
        limits=Limits.of_dollars(100, 1000),
        company=_company(1, (Manner.STEADY, 500)),
        counting=True,
        stars=(
            Star("Give 4 right counts", "Right counts", stars.right_counts, 4),
            Star("Give 8 right counts", "More right counts", stars.right_counts, 8),
            Star(
                "Give 8 right counts, with no slip",
                "No slip at all",
                stars.right_counts,
                8,
                stars.mistakes_and_wrong_counts,
            ),
        ),
        takeaway=takeaways.counting,
    ),
)


def stop_after(stop: Stop) -> Stop | None:
    return None if stop == STOPS[-1] else STOPS[STOPS.index(stop) + 1]
