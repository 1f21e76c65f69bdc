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
    mistakes = [choice for played in rounds for choice in played.mistakes]
    if not mistakes:
        lost = sum(played.net_cents < 0 for played in rounds)
        losses = counted(lost, "round") if lost else "no round"
        return f"Every play was right, and you lost {losses}. Judge the play, not the result."
    cost = dollars(sum(choice.cost_cents for choice in mistakes), exact=True)
    yours = "your one mistake" if len(mistakes) == 1 else f"your {len(mistakes)} mistakes"
    return f"On average, {yours} cost {cost}. That is the part that is up to you."


def soft_hands(rounds: Rounds) -> str:
    soft = _opened_with(Kind.SOFT, rounds)
    stood = sum(any(choice.action is Action.STAND for choice in played.mistakes) for played in soft)
    habit = f"stood too soon {_times(stood)}" if stood else "never stood too soon"
    return f"You had {counted(len(soft), 'soft hand')}, and {habit}."


def pairs(rounds: Rounds) -> str:
    dealt = _opened_with(Kind.PAIR, rounds)
    to_split = sum(any(choice.best is Action.SPLIT for choice in played.choices) for played in dealt)
    worth = f"{to_split or 'none'} {'were' if to_split > 1 else 'was'} worth splitting"
    return f"You had {counted(len(dealt), 'pair')}, and {worth}. Look at her card before your own."


def six_to_five(rounds: Rounds) -> str:
    bets = blackjack_bets(rounds)
    yours = "your blackjack" if len(bets) == 1 else f"your {len(bets)} blackjacks"
    words = f"6:5 took {dollars(sum(map(short_pay_cents, bets)))} from {yours}." if bets else "You won no blackjack."
    if not (staked := sum(played.side_cents for played in rounds)):
        return f"{words} Read the felt before you sit down: 6:5 more than triples the house's edge."
    net = dollars(sum(played.side_net_cents for played in rounds), signed=True)
    return f"{words} Your {dollars(staked)} on the side came to {net}, and in the long run side bets lose."


def no_hole_card(rounds: Rounds) -> str:
    threats = [played for played in rounds if played.dealer[0].points >= 10]
    blackjacks = sum(map(met_dealer_blackjack, threats))
    shown = f"She showed a 10 or an Ace {_times(len(threats))}" if threats else "She never showed a 10 or an Ace"
    made = f"made blackjack {_times(blackjacks)}" if blackjacks else "never made blackjack"
    return f"{shown}, and {made}."


def met_dealer_blackjack(played: PlayedRound) -> bool:
    return sorted(card.pips for card in played.dealer) == [1, 10]


def surrender(rounds: Rounds) -> str:
    choices = [choice for played in rounds for choice in played.choices if choice.best is Action.SURRENDER]
    taken = sum(choice.action is Action.SURRENDER for choice in choices)
    return (
        f"You had {counted(len(choices), 'hand')} to give up, and gave up {taken or 'none'}. "
        "Played out, such a hand loses more than half its bet on average."
    )


def pitch(rounds: Rounds) -> str:
    bold = sum(choice.best in (Action.DOUBLE, Action.SPLIT) for played in rounds for choice in played.choices)
    return f"Two decks gave you {counted(bold, 'chance')} to double or split, and you never needed the others' cards."


def counting(rounds: Rounds) -> str:
    asked = sum(played.counted_right is not None for played in rounds)
    peak = max(played.true for played in rounds)
    return (
        f"You gave {counted(right_counts(rounds), 'right count')} out of {asked}. The true count, which is the count "
        f"for each deck left, reached {signed(peak)}: each point is worth about half a per cent to you."
    )


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def _opened_with(kind: Kind, rounds: Rounds) -> list[PlayedRound]:
    return [played for played in rounds if (opening := opening_of(played)) and opening.situation.kind is kind]
