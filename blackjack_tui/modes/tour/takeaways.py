"""A stop's last word, in the figures of the visit that has just ended."""

from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.money import PayRatio, dollars
from blackjack_tui.engine.played import PlayedRound
from blackjack_tui.engine.rules import USUAL_BLACKJACK_PAYS
from blackjack_tui.engine.situation import Kind
from blackjack_tui.engine.wording import counted
from blackjack_tui.modes.tour.stars import Rounds, opening_of, right_counts

SHORT_PAY = PayRatio(6, 5)


def blackjack_bets(rounds: Rounds) -> list[int]:
    """The bet in cents on each blackjack that was paid."""
    return [hand.bet_cents for played in rounds for hand in played.hands if hand.outcome is Outcome.BLACKJACK]


def short_pay_cents(bet_cents: int) -> int:
    """What 6:5 holds back from a blackjack, beside 3:2."""
    return USUAL_BLACKJACK_PAYS.on(bet_cents) - SHORT_PAY.on(bet_cents)


def skill_and_luck(rounds: Rounds) -> str:
    cost_cents = sum(choice.cost_cents for played in rounds for choice in played.mistakes)
    if not any(played.mistakes for played in rounds):
        lost = sum(played.net_cents < 0 for played in rounds)
        return f"Every play was right, and you lost {lost} of {len(rounds)} rounds. Judge the play, not the result."
    return f"On average, those mistakes cost {dollars(cost_cents, exact=True)}. That is the part that is up to you."


def soft_hands(rounds: Rounds) -> str:
    soft = _opened_with(Kind.SOFT, rounds)
    stood = sum(any(choice.action is Action.STAND for choice in played.mistakes) for played in soft)
    habit = f"You stood too soon on {stood}" if stood else "You never stood too soon"
    return f"You had {counted(len(soft), 'soft hand')}. {habit}. Below soft 18, standing is always wrong."


def pairs(rounds: Rounds) -> str:
    dealt = _opened_with(Kind.PAIR, rounds)
    to_split = sum(any(choice.best is Action.SPLIT for choice in played.choices) for played in dealt)
    return f"Of your {counted(len(dealt), 'pair')}, {to_split} were worth splitting. Look at her card before your own."


def six_to_five(rounds: Rounds) -> str:
    bets = blackjack_bets(rounds)
    words = f"6:5 took {dollars(sum(map(short_pay_cents, bets)))} from your {counted(len(bets), 'blackjack')}."
    if not (staked := sum(played.side_cents for played in rounds)):
        return f"{words} Read the felt before you sit down."
    net = dollars(sum(played.side_net_cents for played in rounds), signed=True)
    return f"{words} Your {dollars(staked)} of side bets came to {net}, and in the long run they lose."


def no_hole_card(rounds: Rounds) -> str:
    threats = [played for played in rounds if played.dealer[0].points >= 10]
    blackjacks = sum(map(met_dealer_blackjack, threats))
    return (
        f"She showed a 10 or an Ace {counted(len(threats), 'time')}, and turned {blackjacks} into blackjack. "
        "With no hole card, that takes every chip that you add."
    )


def met_dealer_blackjack(played: PlayedRound) -> bool:
    return sorted(card.pips for card in played.dealer) == [1, 10]


def surrender(rounds: Rounds) -> str:
    choices = [choice for played in rounds for choice in played.choices if choice.best is Action.SURRENDER]
    taken = sum(choice.action is Action.SURRENDER for choice in choices)
    return (
        f"You gave up {taken} of the {counted(len(choices), 'hand')} that called for it. "
        "Played out, each of them loses more than half the bet on average."
    )


def pitch(rounds: Rounds) -> str:
    bold = sum(choice.best in (Action.DOUBLE, Action.SPLIT) for played in rounds for choice in played.choices)
    return f"Two decks gave you {counted(bold, 'chance')} to double or split, and none hung on the others' cards."


def counting(rounds: Rounds) -> str:
    asked = sum(played.counted_right is not None for played in rounds)
    peak = max(played.true for played in rounds)
    return (
        f"You had the count {right_counts(rounds)} of {counted(asked, 'time')}. The true count reached {signed(peak)}: "
        "each point is worth about half a per cent to you."
    )


def _opened_with(kind: Kind, rounds: Rounds) -> list[PlayedRound]:
    return [played for played in rounds if (opening := opening_of(played)) and opening.situation.kind is kind]
