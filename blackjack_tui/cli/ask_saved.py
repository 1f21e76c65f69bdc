"""`history` and `stats`: questions about saved play. They work while another copy is playing."""

import csv
import json
import sys
from collections.abc import Iterable, Mapping
from contextlib import closing
from typing import Any

from rich.text import Text

from blackjack_tui.cli.views import gain, heading, show, show_figures, table_of
from blackjack_tui.coaching.coach import Coach
from blackjack_tui.engine.cards import to_codes
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.simple import DuelScore
from blackjack_tui.engine.wording import counted
from blackjack_tui.keys import KEY_OF
from blackjack_tui.profile.profile import Profile
from blackjack_tui.review.counting import SkillRecord, count_to_bet_by, missed_ramp_call
from blackjack_tui.review.report import report
from blackjack_tui.storage import history
from blackjack_tui.storage.codec import encode
from blackjack_tui.storage.database import Database
from blackjack_tui.storage.decisions import SavedDecision
from blackjack_tui.storage.history import PastRound
from blackjack_tui.storage.location import saved_file
from blackjack_tui.storage.records import PastSideBet

ROUNDS_IN_VIEW = 20
_CSV_COLUMNS = (
    "round",
    "time",
    "rules",
    "bets_cents",
    "cards",
    "dealer",
    "hands",
    "decisions",
    "net_cents",
    "bankroll_cents",
    "side_bets",
    "others",
    "system",
    "running_count",
    "true_count",
    "ramp_bet_cents",
    "bet_on_ramp",
    "count_answers",
    "table_id",
    "table",
)
_STARTS_A_FORMULA = ("=", "+", "-", "@")
_NO_ROUNDS = "No finished rounds yet. Run blackjack-tui and play a few."


def _open_to_read() -> Database:
    """Open the saved file, without creating it or changing its format."""
    return Database(saved_file(), to_read=True)


def rounds(last: int | None, as_csv: bool, as_json: bool) -> None:
    with closing(_open_to_read()) as database:
        if as_json:
            _write_json(history.oldest_first(database, last), _table_names(database))
        elif as_csv:
            _write_csv(history.oldest_first(database, last), _table_names(database))
        elif finished := history.last_finished(database):
            _show_rounds(list(history.oldest_first(database, ROUNDS_IN_VIEW if last is None else last)), finished)
        else:
            show(_NO_ROUNDS)


def _table_names(database: Database) -> dict[int, str]:
    return {table.id: table.name for table in Profile(database).options.tables}


def _describe(past: PastRound, table_names: Mapping[int, str]) -> dict[str, Any]:
    count = past.counted
    ramp = count.ramp
    return {
        "round": past.id,
        "time": past.time.isoformat(),
        "rules": str(past.rules),
        "bets_cents": past.bets_cents,
        "cards": [card.code for card in past.cards],
        "dealer": [card.code for card in past.dealer],
        "hands": [hand.stored for hand in past.hands],
        "decisions": [_describe_decision(made) for made in past.decisions],
        "net_cents": past.net_cents,
        "bankroll_cents": past.opening_cents + past.net_cents,
        "side_bets": encode(past.side_bets),
        "others": past.others,
        "system": count.system,
        "running_count": _int_if_whole(count.running),
        "true_count": count.true,
        "ramp_bet_cents": ramp.cents if ramp else None,
        "bet_on_ramp": ramp.fair if ramp and ramp.followed else None,
        "count_answers": [
            {"given": _int_if_whole(each.given), "running": _int_if_whole(each.running)} for each in past.answers
        ],
        "table_id": past.table_id or None,
        "table": table_names.get(past.table_id),
    }


def _int_if_whole(count: float) -> float:
    """A count for JSON: 3, and not 3.0."""
    return count if count % 1 else int(count)


def _describe_skill(skill: SkillRecord) -> dict[str, int]:
    return {"tries": skill.tries, "errors": skill.errors, "cost_cents": round(skill.cost_cents)}


def _describe_decision(made: SavedDecision) -> dict[str, Any]:
    verdict = None
    if grade := made.grade:
        verdict = {"best": grade.best, "right": grade.right, "cost_cents": round(grade.cost_cents), "ev": grade.values}
    hand = [card.code for card in made.decision.hand]
    return {
        "action": made.action,
        "hand": hand,
        "up": made.decision.up.code,
        "standard": made.standard,
        "grade": verdict,
    }


def _as_text(typed: str) -> str:
    """Quote a user's text if a spreadsheet would run it as a formula."""
    return f"'{typed}" if typed.startswith(_STARTS_A_FORMULA) else typed


def _write_json(past_rounds: Iterable[PastRound], table_names: Mapping[int, str]) -> None:
    """One array, written a round at a time, so that a long history is never held in memory."""
    separator = ""
    sys.stdout.write("[")
    for past in past_rounds:
        sys.stdout.write(separator + json.dumps(_describe(past, table_names)))
        separator = ", "
    sys.stdout.write("]\n")


def _write_csv(past_rounds: Iterable[PastRound], table_names: Mapping[int, str]) -> None:
    writer = csv.DictWriter(sys.stdout, _CSV_COLUMNS, lineterminator="\n")
    writer.writeheader()
    for past in past_rounds:
        flat = {
            "bets_cents": " ".join(str(bet) for bet in past.bets_cents),
            "cards": to_codes(past.cards),
            "dealer": to_codes(past.dealer),
            "hands": " | ".join(to_codes(hand.cards) for hand in past.hands),
            "decisions": " | ".join(made.action for made in past.decisions),
            "side_bets": " | ".join(" ".join(map(str, side)) for side in past.side_bets),
            "count_answers": " | ".join(f"gave {each.given:g} for {each.running:g}" for each in past.answers),
            "table": _as_text(table_names.get(past.table_id, "")),
        }
        writer.writerow(_describe(past, table_names) | flat)


def _play_key(made: SavedDecision, past: PastRound) -> str:
    key = KEY_OF[made.action]
    return f"{key}!" if made in past.mistakes else key


def _side_bet_line(side: PastSideBet) -> str:
    return f"{side.name} {dollars(side.net_cents, signed=True)}"


def _bet(past: PastRound) -> Text:
    bet = dollars(sum(past.bets_cents))
    return Text(bet) if missed_ramp_call(past) is None else gain(f"{bet}!", -1)


def _show_rounds(past_rounds: list[PastRound], finished: int) -> None:
    table = table_of(">Round", "When", ">Count", ">Bet", "You", "Dealer", "Plays", ">Result")
    for past in past_rounds:
        table.add_row(
            f"{past.id:,}",
            f"{past.time:%d %b %H:%M}",
            Text(count_to_bet_by(past), style="dim"),
            _bet(past),
            "\n".join([*past.held, *map(_side_bet_line, past.side_bets)]),
            " ".join(card.rank for card in past.dealer),
            " ".join(_play_key(made, past) for made in past.decisions),
            gain(dollars(past.net_cents, signed=True), past.net_cents),
        )
    legend = "h hit, s stand, d double, p split, r surrender, y/n insurance, ! a mistake."
    if any(past.rules.rescue for past in past_rounds):
        legend += "\nAn r after a d is a rescue."
    legend += "\nCount is the true count before the deal"
    if any(past.counted.true is None and not past.rules.house_rules for past in past_rounds):
        legend += " (running, in a system with none)"
    legend += "."
    if any(past.rules.house_rules for past in past_rounds):
        legend += " House rules have none."
    if any(missed_ramp_call(past) is not None for past in past_rounds):
        legend += "\nA bet with ! was off your ramp."
    show(table, f"\n{legend}\nThe last {len(past_rounds):,} of {counted(finished, 'round')}; --last N shows more.")


def stats(as_json: bool) -> None:
    with closing(_open_to_read()) as database:
        profile = Profile(database)
        found = report(Coach(profile), plots=False)
    split = found.split
    lifetime = found.lifetime
    if as_json:
        figures = {
            "rounds": split.rounds,
            "bankroll_cents": found.bankroll_cents,
            "bought_in_cents": found.bought_in_cents,
            "net_cents": split.net_cents,
            "table_cents": split.table_cents,
            "play_cents": split.play_cents,
            "luck_cents": split.luck_cents,
            "luck_percentile": split.percentile,
            "wins": lifetime.wins,
            "losses": lifetime.losses,
            "pushes": lifetime.pushes,
            "blackjacks": lifetime.blackjacks,
            "decisions": lifetime.decisions,
            "mistakes": lifetime.mistakes,
            "duel": found.duel._asdict(),
            "counting": {name: _describe_skill(skill) for name, skill in found.skills._asdict().items()},
        }
        print(json.dumps(figures))
        return
    if not split.rounds:
        show(_NO_ROUNDS)
        if found.duel != DuelScore():
            show(f"Duel: {found.duel}.")
        return
    parts = table_of("", ">", "")
    for name, cents, words in found.parts:
        parts.add_row(name, gain(dollars(cents, signed=True, exact=True), cents), words)
    show(heading(f"Result: {found.headline}"), parts, "")
    if found.leaks:
        leaks = table_of("Situation", ">Mistakes", ">Cost")
        for leak in found.leaks[:5]:
            leaks.add_row(leak.situation.name, f"{leak.mistakes:,}", dollars(leak.cost_cents, exact=True))
        show(heading("Leaks"), leaks, "")
    if marked := found.skills.marked:
        show_figures("Counting", {skill.name: f"{skill.score}; {skill.cost}" for skill in marked})
        show("")
    show_figures("Career", found.career_figures)
