"""`score` and `count`: questions about a list of cards."""

import json

from blackjack_tui.cli import late
from blackjack_tui.engine.cards import Card, unseen_counts
from blackjack_tui.engine.counting import System, signed
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.rules import Rules
from blackjack_tui.reading.cards import parse_cards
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


def count(text: str, system: System, rules: Rules, as_json: bool) -> None:
    check_counted("count", rules, BY_FLAG)
    cards = _some_cards(text, rules)
    counted = system.count(rules, unseen_counts(rules, cards))
    if as_json:
        running = int(counted.running) if counted.running % 1 == 0 else counted.running
        print(json.dumps({"running": running, "true": counted.exact}))
        return
    none = "none: no cards are left" if system.balanced else f"none: {system.title} is unbalanced"
    figures = {
        "Cards seen": str(len(cards)),
        "Decks unseen": f"{counted.cards_unseen / 52:.2f}",
        "Running count": signed(counted.running),
        "True count": none if counted.exact is None else f"{counted.exact:+.2f}",
    }
    late.show_figures(f"{system.title} at {rules}", figures)
