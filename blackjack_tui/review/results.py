"""Results in words, for both front ends."""

from blackjack_tui.engine.actions import Outcome
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.played import PlayedRound
from blackjack_tui.storage.history import PastRound
from blackjack_tui.storage.tally import Tally

_BLACKJACKS = (Outcome.BLACKJACK, Outcome.EVEN_MONEY)


def net_result(net_cents: int, insurance_cents: int, side_cents: int = 0) -> str:
    """A round's result as a sentence. `net_cents` includes what insurance and the side bets won or lost."""
    verb = "win" if net_cents > 0 else "lose"
    net = f"{verb} {dollars(abs(net_cents))}" if net_cents else "break even"
    if insurance_cents > 0 and not side_cents:
        return f"Insurance paid: you {net}."
    parts = {"insurance": insurance_cents, "side bets": side_cents}
    asides = ", ".join(f"{name} {dollars(cents, signed=True)}" for name, cents in parts.items() if cents)
    return f"You {net} ({asides})." if asides else f"You {net}."


def right_plays(tally: Tally) -> str:
    return f"{tally.decisions - tally.mistakes:,} of {tally.decisions:,}"


def round_in_brief(past: PastRound | PlayedRound) -> str:
    """A round as `21 v bust` or `19, 18 v 20`. A hand that never met the dealer's is set against the up card."""
    dealer = Hand(past.dealer)
    up = past.dealer[0]
    shown = "A" if up.pips == 1 else str(up.pips)
    ended = _ending(dealer, dealer.natural)
    outcomes = {hand.outcome for hand in past.hands}
    if outcomes in ({Outcome.BLACKJACK}, {Outcome.EVEN_MONEY}):
        return str(past.hands[0].outcome) if len(past.hands) == 1 else f"{len(past.hands)} blackjacks"
    if dealer.bust and Outcome.PUSH in outcomes:  # her 22, at a table where it pushes
        ended = str(dealer.total)
    held = ", ".join(
        "Charlie" if _is_charlie(past, Hand(hand.cards)) else _ending(Hand(hand.cards), hand.outcome in _BLACKJACKS)
        for hand in past.hands
    )
    if len(past.hands) > 3:
        held = f"{len(past.hands)} hands"
    if outcomes == {Outcome.SURRENDER}:
        return f"{held} v {shown}, gave up"
    return f"{held} v {ended if outcomes & {Outcome.WIN, Outcome.PUSH, Outcome.LOSE} else shown}"


def _is_charlie(past: PastRound | PlayedRound, hand: Hand) -> bool:
    return isinstance(past, PastRound) and past.rules.is_charlie(hand)


def _ending(hand: Hand, blackjack: bool) -> str:
    if blackjack:
        return "BJ"
    return "bust" if hand.bust else str(hand.total)
