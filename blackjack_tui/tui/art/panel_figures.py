"""The panel's sections of figures: a mode's, the side bets' and the player's own."""

from collections.abc import Sequence
from itertools import accumulate

from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.wording import counted
from blackjack_tui.review.records import SETTLING_IN_ROUNDS, Records
from blackjack_tui.review.results import right_plays
from blackjack_tui.review.today import LastRound, Today
from blackjack_tui.session.notes import ModeProgress
from blackjack_tui.tui.art.bars import meter
from blackjack_tui.tui.art.canvas import BOLD, Run, filled_to, shortened
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.art.sections import Item, PanelRow, Section, figure, paragraph


def _figure(look: Look, width: int, name: str, amount: str, colour: str | None = None) -> Item:
    return figure(Run(name, look.faint), Run(amount, colour or look.text, BOLD), width)


def progress(look: Look, width: int, reached: ModeProgress) -> Section:
    rows = [PanelRow(meter(reached.share, width, look.accent, look.hover))]
    for mark, words, amount in reached.aims:
        lost = mark == "✗"
        sign = "o" if look.ascii and mark == "☆" else mark
        name = Run(shortened(words, width - len(mark) - len(amount) - 2), look.faint if lost else look.text)
        colour = look.bad if lost else look.good
        rows.append(PanelRow([Run(f"{sign} ", look.bad if lost else look.accent), name], [Run(amount, colour, BOLD)]))
    return Section(reached.title.upper(), [rows], aside=reached.place)


def side_bets(look: Look, width: int, edges: Sequence[tuple[str, float]]) -> Section | None:
    if not edges:
        return None
    rows = [
        row
        for name, edge in edges
        for row in _figure(look, width, name, f"{'you' if edge < 0 else 'house'} +{abs(edge):.2%}", look.gain(-edge))
    ]
    if favoured := [name for name, edge in edges if edge < 0]:
        word = f"This shoe favours you on {' and '.join(favoured)}. That is rare, and most such bets still lose."
    else:
        least = min(edge for _, edge in edges)
        word = f"For fun only: each $100 loses {dollars(least * 10_000, exact=True)} or more, on average."
    return Section("SIDE BETS", [rows, paragraph(word, width, look.text)], aside="edge at the deal")


def last_rounds(look: Look, width: int, rounds: Sequence[LastRound]) -> Section | None:
    items = [_figure(look, width, past.words, _net_of(past), look.gain(past.net_cents)) for past in rounds]
    return Section("LAST ROUNDS", items, least=min(2, len(items))) if items else None


def _net_of(past: LastRound) -> str:
    if past.net_cents:
        return dollars(past.net_cents, signed=True)
    return "push" if past.pushed else "even"


def today(look: Look, width: int, day: Today) -> Section:
    tally = day.tally
    items = [
        _figure(look, width, "Result", dollars(tally.net_cents, signed=True), look.gain(tally.net_cents)),
        _figure(look, width, "Right plays", right_plays(tally)),
        _figure(look, width, "Mistakes cost", dollars(tally.cost_cents, exact=True)),
        _sparkline(look, width, day),
    ]
    return Section("TODAY", items if tally.rounds else items[:2], least=2, aside=counted(tally.rounds, "round"))


def _sparkline(look: Look, width: int, day: Today) -> Item:
    """The day's result after each of the latest rounds, stretched to the width."""
    results = day.results_cents[1 - width :]
    levels = list(accumulate(results, initial=day.tally.net_cents - sum(results)))
    low = min(levels)
    span = max(levels) - min(levels)
    upper: list[Run] = []
    lower: list[Run] = []
    for column in range(width):
        level = levels[column * len(levels) // width]
        eighths = 2 + round(12 * (level - low) / span) if span else 1
        colour = look.gain(level) if level else look.faint
        for runs, depth in ((upper, eighths - 8), (lower, eighths)):
            runs.append(Run(filled_to(depth), colour, on=colour if depth >= 8 and not look.ascii else None))
    return [PanelRow(upper), PanelRow(lower)]


def records(look: Look, width: int, kept: Records) -> Section | None:
    if kept.rounds < SETTLING_IN_ROUNDS:
        return None
    items = [
        _figure(look, width, "Biggest win", dollars(kept.biggest_win_cents)),
        _figure(look, width, "Bankroll's peak", dollars(kept.peak_cents)),
        _figure(look, width, "Wins in a row", f"{kept.wins.best:,}"),
        _figure(look, width, "Right plays in a row", f"{kept.right_plays.best:,}"),
    ]
    return Section("YOUR RECORDS", items, least=2)
