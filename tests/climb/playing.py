"""Hands, tries and whole climbs for the tests to play."""

from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.seats import Seat
from blackjack_tui.modes.climb.chips import CHIP_CENTS
from blackjack_tui.modes.climb.climb import ClimbStage
from blackjack_tui.modes.climb.favours import FAVOURS
from blackjack_tui.modes.climb.mode import open_try
from blackjack_tui.modes.climb.round import ClimbRound, EndlessShoe
from blackjack_tui.modes.climb.terms import Terms
from blackjack_tui.modes.climb.twists import Twist


def terms_of(keys):
    """The terms with these keys of favours and twists."""
    favours = tuple(FAVOURS[key] for key in keys.split() if key in FAVOURS)
    return Terms(favours, tuple(Twist(key) for key in keys.split() if key not in FAVOURS))


def dealt(terms, cards, *, bet=1, spare_chips=9, hands_left=10):
    """A round from these cards: the player's, her upcard, the player's, her hole card, and then the draws."""
    shoe = EndlessShoe(terms.rules, cards)
    return ClimbRound(terms, shoe, CHIP_CENTS * (bet + spare_chips), hands_left).deal([Seat(CHIP_CENTS * bet)])


def take_a_step(climb, rng):
    """Take a favour, bet or play at random, at a table that is opened afresh."""
    if climb.offer:
        climb.take(rng.choice(climb.offer))
    else:
        make_a_move(open_try(climb), rng)


def make_a_move(session, rng):
    table = session.casino
    if table.legal:
        session.play(rng.choice(table.legal))
    else:
        session.deal([CHIP_CENTS * rng.randint(1, min(4, table.whole_chips))])


def end_try(climb, *, made):
    """Play one hand, and leave the try with just the goal or with nothing."""
    if climb.stage is ClimbStage.OFFER:
        climb.take(climb.offer[0])
    table = climb.table()
    table.deal(1)
    while table.legal:
        table.play(Action.STAND)
    table.bankroll_cents = table.room.goal_cents if made else 0
    climb.record(table)


def make_rooms(climb, rooms):
    for _ in range(rooms):
        end_try(climb, made=True)
    return climb
