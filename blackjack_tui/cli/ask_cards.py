"""`score` and `count`: questions about a list of cards."""

import json

from blackjack_tui.cli import late
from blackjack_tui.engine.cards import Card, Rank
from blackjack_tui.engine.counting import System, signed
from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.reading.cards import parse_cards, read_cards
from blackjack_tui.strategy.uncounted import BY_FLAG, check_counted


def _some_cards(text: str, rules: Rules | None = None) -> list[Card]:
    if not (cards := parse_cards(text, rules)):
        raise BlackjackError("Name at least one card, such as AS or 10h.")
    return cards


def score(text: str, as_json: bool) -> None:
    hand = Hand(_some_cards(text))
    if as_json:
        print(json.dumps({"before": hand.before, "total": hand.total, "soft": hand.soft}))
        return
    for card in hand:
        print(f"{card} is worth {card.points} points")
    print(f"\n>> Total points for this hand (before adjusting for Aces): {hand.before}")
    print(f">> Total points for this hand (after adjusting for Aces): {hand.total}")


def _check_sevens_have_suits(text: str, system: System) -> None:
    for want in read_cards(text):
        if len(want.choices) > 1 and want.choices[0].rank is Rank.SEVEN:
            raise BlackjackError(
                f"{quoted(want.text)} has no suit, and {system.title} counts only the red sevens. "
                "Write each 7 with its suit, like 7H or 7S."
            )


def count(text: str, system: System, rules: Rules, as_json: bool) -> None:
    check_counted("count", rules, BY_FLAG)
    cards = _some_cards(text, rules)
    if system.red_sevens:
        _check_sevens_have_suits(text, system)
    counted = system.count(rules, cards)
    if as_json:
        running = int(counted.running) if counted.running % 1 == 0 else counted.running
        answer = {"running": running, "true": counted.exact}
        if aces := counted.aces:
            answer |= {"aces_seen": aces.seen, "spare_aces": aces.spare, "true_for_bets": counted.for_bets.exact}
        print(json.dumps(answer))
        return
    none = "none: no cards are left" if system.balanced else f"none: {system.title} is unbalanced"
    figures = {
        "Cards seen": str(len(cards)),
        "Decks unseen": f"{counted.cards_unseen / 52:.2f}",
        "Running count": signed(counted.running),
        "True count": none if counted.exact is None else f"{counted.exact:+.2f}",
    }
    if aces := counted.aces:
        for_bets = counted.for_bets.exact
        figures["Aces seen"] = str(aces.seen)
        figures["Spare Aces"] = signed(aces.spare)
        figures["True count for bets"] = none if for_bets is None else f"{for_bets:+.2f}"
    late.show_figures(f"{system.title} at {rules}", figures)
