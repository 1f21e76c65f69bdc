"""`edge` and `indices`: questions for the odds."""

import json
from collections import Counter

from blackjack_tui.cli.card_indices import described_indices
from blackjack_tui.cli.views import heading, show, table_of
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.counting import System, signed
from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.wording import counted
from blackjack_tui.odds import solver
from blackjack_tui.odds.cells import LETTERS
from blackjack_tui.odds.side_bets import line_chances, side_bet_edge
from blackjack_tui.reading.cards import pick_cards, read_cards
from blackjack_tui.strategy.index_plays import hand_name
from blackjack_tui.strategy.uncounted import BY_FLAG, check_counted


def edge(rules: Rules, as_json: bool) -> None:
    percent = solver.house_edge(rules)
    if as_json:
        print(json.dumps({"house_edge_percent": percent}))
        return
    show(
        heading(f"House edge at {rules}: {percent:.4f}%"), f"With the best play from a full shoe, it {_costs(percent)}."
    )


def _costs(percent: float) -> str:
    return f"{'costs' if percent >= 0 else 'earns'} you {dollars(abs(100 * percent), exact=True)} of every $100 bet"


def _read_with_suits(seen: str, rules: Rules) -> list[Card]:
    """A bare rank is taken only if every card that it could mean is gone, so that no suit is guessed."""
    wanted = read_cards(seen)
    cards = pick_cards(wanted, rules)
    gone = Counter(cards)
    for want in wanted:
        if len(want.choices) > 1 and any(gone[card] < rules.decks for card in want.choices if card in rules.deck):
            raise BlackjackError(
                f"--seen: {quoted(want.text)} has no suit, and suits change the odds of a side bet. "
                f"Write each card with its suit, like {want.choices[0].code}."
            )
    return cards


def side_bet(bet: SideBet, seen: str, rules: Rules, as_json: bool) -> None:
    gone = _read_with_suits(seen, rules)
    percent = side_bet_edge(bet, rules, gone)
    if as_json:
        print(json.dumps({"house_edge_percent": percent}))
        return
    table = table_of("Line", ">Pays", ">Chance")
    for line, chance in line_chances(bet, rules, gone).items():
        table.add_row(line.name.capitalize(), f"{line.pays} to 1", f"{chance:.3%}")
    shoe = f"With {counted(len(gone), 'card')} seen" if gone else "From a full shoe"
    title = f"House edge on {bet} with {counted(rules.decks, 'deck')}: {percent:.4f}%"
    show(heading(title), f"{shoe}, it {_costs(percent)}.\n", table)


def indices(rules: Rules, system: System, as_json: bool) -> None:
    check_counted("index plays", rules, BY_FLAG)
    found = solver.compute_indices(rules, system)
    if as_json:
        print(json.dumps(described_indices(found)))
        return
    table = table_of("Hand", ">Index", "At or above", "Below", ">Bets gained in\n10,000 rounds")
    for play in found.plays:
        sides = (LETTERS[play.above], LETTERS[play.below])
        table.add_row(hand_name(play, rules), signed(play.index), *sides, f"{10_000 * play.worth:.2f}")
    insurance = f"Take insurance from {signed(found.insurance)}."
    about = insurance if system.balanced else f"Each index is a running count. {insurance}"
    show(heading(f"{system.title} index plays for {rules}"), f"{about}\n", table)
