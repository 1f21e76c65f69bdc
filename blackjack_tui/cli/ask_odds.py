"""`advise`, `chart`, `edge` and `indices`: questions for the odds."""

import json
from collections import Counter
from itertools import groupby
from pathlib import Path

from rich.text import Text

from blackjack_tui.cli.card_indices import CardIndices
from blackjack_tui.cli.chart_card import COLOURS, chart_card, in_chart_order
from blackjack_tui.cli.views import gain, heading, show, table_of
from blackjack_tui.coaching.reasons import reason_for
from blackjack_tui.engine.cards import Card, unseen_counts
from blackjack_tui.engine.counting import System, signed
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.situation import UPS, Situation, kind_of, row_name, up_name
from blackjack_tui.engine.wording import counted
from blackjack_tui.odds import solver
from blackjack_tui.odds.cells import LEGEND, LETTERS, Indices
from blackjack_tui.odds.side_bets import line_chances, side_bet_edge
from blackjack_tui.reading.cards import pick_cards, read_cards
from blackjack_tui.reading.hands import read_question
from blackjack_tui.strategy.index_plays import by_cell, hand_name, in_brief
from blackjack_tui.strategy.uncounted import BY_FLAG, check_counted


def _read_decision(cards: str, up: str | None, seen: str, rules: Rules) -> Decision:
    held, shown = read_question(cards, up)
    gone = pick_cards([shown, *held, *read_cards(seen)], rules)
    hand = Hand(gone[1 : 1 + len(held)])
    if hand.total >= 21:
        state = f"bust, at {hand.total}" if hand.bust else "finished: 21 stands by itself"
        raise BlackjackError(f"That hand is {state}. There is nothing to decide.")
    return Decision(rules, hand, gone[0], rules.plays(hand, gone[0].pips), unseen_counts(rules, gone), 100)


def advise(cards: str, up: str | None, seen: str, rules: Rules, as_json: bool) -> None:
    decision = _read_decision(cards, up, seen, rules)
    values = solver.action_values(
        rules, [card.pips for card in decision.hand], decision.up.pips, decision.unseen, decision.legal
    )
    best = max(values, key=values.__getitem__)
    if as_json:
        print(json.dumps({"best": best, "ev": values}))
        return
    table = table_of("Play", ">Value per unit bet", ">On $100")
    for action, value in sorted(values.items(), key=lambda pair: -pair[1]):
        on_100 = dollars(10_000 * value, signed=True, exact=True)
        table.add_row(action.capitalize(), gain(f"{value:+.5f}", value), on_100, style="bold" if action is best else "")
    reason = reason_for(
        decision, best, values, decision.unseen, solver.dealer_outcomes(rules, decision.up.pips, decision.unseen)
    )
    held = " ".join(card.rank for card in decision.hand)
    show(
        heading(f"{held} ({decision.hand.label}) against {decision.up.rank}, at {rules}"),
        f"{best.capitalize()}. {reason}\n",
        table,
    )


def strategy_chart(rules: Rules, html: Path | None, counted_by: CardIndices | None, as_json: bool) -> None:
    codes = {row: {up: cell.code for up, cell in cells.items()} for row, cells in solver.chart(rules).items()}
    if html and str(html).startswith("--"):
        raise BlackjackError(f"--html needs a file's name before {html}, such as card.html.")
    if html:
        try:
            html.write_text(chart_card(rules, codes, solver.house_edge(rules), counted_by), encoding="utf-8")
        except OSError as error:
            raise BlackjackError(f"Cannot write {html}: {error.strerror}.") from None
    if as_json:
        print(json.dumps({"chart": codes} | ({"indices": _described(counted_by.learned)} if counted_by else {})))
    elif html:
        also = f", with {counted_by.system.title} indices" if counted_by else ""
        print(f"Wrote {html}: basic strategy for {rules}{also}.")
    else:
        _show_chart(rules, codes, counted_by)


def _show_chart(rules: Rules, codes: dict[str, dict[str, str]], counted_by: CardIndices | None) -> None:
    marked = by_cell(counted_by.learned) if counted_by else {}
    lines = [heading(f"Basic strategy for {rules}")]
    for _, rows in groupby(codes, kind_of):
        lines.append(Text("\n" + " " * 8 + "".join(f" {up_name(up):<3}" for up in UPS), style="bold"))
        for row in rows:
            line = Text(f"{row_name(row):>7} ")
            for up, code in codes[row].items():
                star = "*" if Situation(row, up) in marked else ""
                line.append(f" {code + star:<3}", f"#111111 on {COLOURS[code[0]]}")
            lines.append(line)
    used = {code for cells in codes.values() for code in cells.values()}
    show(*lines, "", *(f"{code:<3}{meaning}" for code, meaning in LEGEND.items() if code in used))
    if counted_by:
        title = f"* {counted_by.system.title} indices. Take insurance from {signed(counted_by.learned.insurance)}."
        plays = (f"{play.situation.name:<14}{in_brief(play, rules)}" for play in in_chart_order(counted_by))
        show("", heading(title), *plays)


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


def _described(found: Indices) -> dict[str, object]:
    plays = [
        {"hand": play.row, "up": play.up, "index": play.index, "from": play.above, "below": play.below}
        for play in found.plays
    ]
    return {"insurance": found.insurance, "plays": plays}


def indices(rules: Rules, system: System, as_json: bool) -> None:
    check_counted("index plays", rules, BY_FLAG)
    if not system.balanced:
        raise BlackjackError(f"{system.title} is unbalanced, so it has no true count and no index plays. Try hi-lo.")
    found = solver.compute_indices(rules, system.tags)
    if as_json:
        print(json.dumps(_described(found)))
        return
    table = table_of("Hand", ">Index", "At or above", "Below", ">Bets gained in\n10,000 rounds")
    for play in found.plays:
        sides = (LETTERS[play.above], LETTERS[play.below])
        table.add_row(hand_name(play, rules), signed(play.index), *sides, f"{10_000 * play.worth:.2f}")
    show(heading(f"{system.title} index plays for {rules}"), f"Take insurance from {signed(found.insurance)}.\n", table)
