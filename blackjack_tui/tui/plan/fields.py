"""Each of Plan's fields: how it reads the draft, and what typing or stepping makes of it."""

import re

from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.money import dollars, to_cents
from blackjack_tui.engine.rules import PRESETS, Rules
from blackjack_tui.engine.wording import counted
from blackjack_tui.planning.draft import Draft, PlannedTable
from blackjack_tui.reading.amounts import parse_hours, parse_money
from blackjack_tui.reading.ramps import read_ramp_or_flat
from blackjack_tui.reading.spreads import parse_spread
from blackjack_tui.reading.text import plain_words, tidy, with_digits
from blackjack_tui.strategy.ramps import MOST_BOXES, MOST_UNITS, BoxedBet, Spread, in_units
from blackjack_tui.strategy.uncounted import check_counted
from blackjack_tui.tui.art.canvas import drawable
from blackjack_tui.tui.forms.field import Field, cycled, next_number
from blackjack_tui.tui.plan.bets import next_leaving_point, typed_leaving_point, with_bets, with_leaving_point

PlanField = Field[Draft, Draft]

_UNITS = tuple(map(to_cents, (1, 2, 3, 5, 10, 15, 20, 25, 50, 75, 100, 150, 200, 300, 500, 1000, 2000, 5000, 10_000)))
_BANKROLLS = tuple(tenths * 10**power for power in range(2, 10) for tenths in (10, 15, 20, 30, 40, 50, 75))
_HOURS = (1, 2, 3, 4, 6, 8, 10, 15, 20, 30, 40, 50, 75, 100, 200, 500, 1000, 2000)
_PACES = range(10, 1001, 10)
_TOP_BETS = (2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 30, 40, 50)
_WALKS = (*range(11), 12, 15, 20, 25, 30, 40, 50, 75, 100)
_RISKS = (0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.135, 0.2, 0.3, 0.5)
_NARROWEST_VALUE = 13  # columns
_ON_BOXES = (
    r"(?P<boxes>\d{1,3}) ?(?:x|(?:hands?|spots?|box(?:es)?)(?: of| at)?) ?(?P<each>[$\d.].*?)(?: each)?",
    r"(?P<each>\$.+?) ?x ?(?P<boxes>\d{1,3})",
)


def _number(text: str, suffixes: str, wanted: str) -> float:
    figures = r"-?(?:[1-9]\d{0,2}(?:,\d{3})+|\d{1,12}(?:[.,]\d{0,6})?|\.\d{1,6})"
    match = re.fullmatch(rf"({figures}) ?(?:{suffixes})?", with_digits(tidy(text).lower()).strip(), re.ASCII)
    if not match:
        raise BlackjackError(f"{quoted(text.strip())} is not {wanted}.")
    return float(re.sub(r",(?=\d{3}(?!\d))", "", match[1]).replace(",", "."))


def _with_hours(draft: Draft, hours: float) -> Draft:
    return draft.with_budget(draft.budget._replace(hours=hours))


def _with_pace(draft: Draft, rounds: float) -> Draft:
    return draft._replace(own=draft.own._replace(rounds_per_hour=round(rounds)))


def _with_spread(draft: Draft, spread: Spread) -> Draft:
    return draft._replace(own=draft.own._replace(spread=spread))


def _with_risk(draft: Draft, risk: float) -> Draft:
    return draft._replace(own=draft.own._replace(risk=risk))


def _with_walk(draft: Draft, rounds: float) -> Draft:
    return draft._replace(own=draft.own._replace(walk=round(rounds)))


def _typed_walk(draft: Draft, text: str) -> Draft:
    rounds = _number(text, "rounds?|hands?", "a number of rounds")
    if rounds % 1:
        raise BlackjackError(f"{quoted(text.strip())} is not a whole number of rounds.")
    return _with_walk(draft, rounds)


def _typed_hours(draft: Draft, text: str) -> Draft:
    with_a_point = re.sub(r"(?<=\d),(?=\d\d?(?!\d))", ".", text)  # 2,5 is two and a half
    return _with_hours(draft, parse_hours(with_a_point))


def _typed_pace(draft: Draft, text: str) -> Draft:
    if not text.strip():
        return draft._replace(own=draft.own._replace(rounds_per_hour=None))
    return _with_pace(draft, _number(text, r"(?:rounds|hands)? ?(?:(?:an|per|/) ?(?:hour|hr?))?", "a number of rounds"))


def _typed_ramp(draft: Draft, text: str) -> Draft:
    scale = draft.system.running_scale(draft.venue.rules.decks)
    return draft.with_ramp(read_ramp_or_flat(text, draft.unit_cents, scale))


def _typed_risk(draft: Draft, text: str) -> Draft:
    if odds := re.fullmatch(r"(?:1|one) ?(?:in|/) ?([1-9]\d{0,6})", text.strip().lower().replace(",", ""), re.ASCII):
        return _with_risk(draft, 1 / int(odds[1]))
    return _with_risk(draft, _number(text, "%|per ?cent", "a risk, such as 5% or 1 in 20") / 100)


STYLE: PlanField = Field(
    "style",
    "Betting",
    "Flat bets by the chart, or a count with your ramp and index plays.",
    text=lambda draft: "I count" if draft.counts else "Flat bets",
    stepped=lambda draft, step: draft.counting(not draft.counts),
)
UNIT: PlanField = Field(
    "unit",
    "Unit",
    "The flat bet, or one unit of the ramp.",
    text=lambda draft: dollars(draft.unit_cents),
    typed=lambda draft, text: draft.with_unit(parse_money(text)),
    stepped=lambda draft, step: draft.with_unit(round(next_number(_UNITS, draft.unit_cents, step))),
)
BANKROLL: PlanField = Field(
    "bankroll",
    "Bankroll",
    "All the money that you are ready to lose.",
    text=lambda draft: dollars(draft.budget.bankroll_cents),
    typed=lambda draft, text: draft.with_bankroll(parse_money(text)),
    stepped=lambda draft, step: draft.with_bankroll(round(next_number(_BANKROLLS, draft.budget.bankroll_cents, step))),
)
HOURS: PlanField = Field(
    "hours",
    "Hours",
    "How long you will play, in all.",
    text=lambda draft: f"{draft.budget.hours:,g}",
    typed=_typed_hours,
    stepped=lambda draft, step: _with_hours(draft, next_number(_HOURS, draft.budget.hours, step)),
)
PACE: PlanField = Field(
    "pace",
    "Rounds/hour",
    "A full table deals about 50 rounds an hour, and one to yourself about 200. Leave it empty to go by your company.",
    text=lambda draft: f"{draft.stakes.rounds_per_hour:,}",
    typed=_typed_pace,
    stepped=lambda draft, step: _with_pace(draft, next_number(_PACES, draft.stakes.rounds_per_hour, step)),
)
RAMP: PlanField = Field(
    "steps",
    "Ramp",
    "Type each step as count:units, or 2:2x3 for two boxes. Start with leave -2 to leave the shoe there, "
    "or with out to sit out below the first step.",
    text=lambda draft: str(draft.stakes.ramp),
    typed=_typed_ramp,
    summary=lambda draft: draft.stakes.ramp.in_words,
)
SPREAD: PlanField = Field(
    "spread",
    "Spread",
    "The smallest and the largest bet of a suggested ramp, in units. From 0, it sits the bad counts out. "
    "1-2x6 ends on two boxes of 6.",
    text=lambda draft: str(draft.own.spread),
    typed=lambda draft, text: _with_spread(draft, parse_spread(text, draft.unit_cents)),
    stepped=lambda draft, step: _with_spread(
        draft, draft.own.spread._replace(high=next_number(_TOP_BETS, draft.own.spread.high, step))
    ),
)
LEAVE: PlanField = Field(
    "leave",
    "Leave at",
    "At this count or less before a deal, you go to a fresh shoe.",
    text=lambda draft: "never" if draft.stakes.ramp.leave_at is None else signed(draft.stakes.ramp.leave_at),
    typed=typed_leaving_point,
    stepped=next_leaving_point,
)
WALK: PlanField = Field(
    "walk",
    "Walk",
    "The rounds that go by while you find a fresh shoe.",
    text=lambda draft: counted(draft.own.walk, "round"),
    typed=_typed_walk,
    stepped=lambda draft, step: _with_walk(draft, next_number(_WALKS, draft.own.walk, step)),
)
ACES: PlanField = Field(
    "aces",
    "Ace count",
    "A side count of Aces, for the bets only.",
    text=lambda draft: "On" if draft.aces else "Off",
    stepped=lambda draft, step: draft._replace(aces=not draft.aces),
)
RISK: PlanField = Field(
    "risk",
    "Lifetime risk",
    "The chance that you will accept of ever losing the whole bankroll.",
    text=lambda draft: f"{100 * draft.own.risk:.3g}%",
    typed=_typed_risk,
    stepped=lambda draft, step: _with_risk(draft, next_number(_RISKS, draft.own.risk, step)),
)


def _read_bet(text: str, unit_cents: int) -> BoxedBet:
    """`4`, `$40`, `out`, or with its boxes: `2x3`, `2 hands of $30` or `$30 x 2`."""
    words = plain_words(text)
    if re.fullmatch(r"(?:sit ?)?out", words):
        return BoxedBet(0)
    on_boxes = next(filter(None, (re.fullmatch(pattern, words, re.ASCII) for pattern in _ON_BOXES)), None)
    each = on_boxes["each"] if on_boxes else text
    boxes = int(on_boxes["boxes"]) if on_boxes else 1
    if re.search(r"\$|dollar", each, re.IGNORECASE):
        units = in_units(parse_money(each), unit_cents)
    else:
        units = _number(each, "u|units?|x", "a bet, such as 4, $40, 2x3 or out")
    if not 0 <= units <= MOST_UNITS:
        raise BlackjackError(f"A bet is from 0 to {MOST_UNITS} units.")
    if not 1 <= boxes <= MOST_BOXES:
        raise BlackjackError(f"A bet is on 1 to {MOST_BOXES} boxes. Put the boxes first, as in 2x6.")
    return BoxedBet(units, boxes)


def bet_field(count: int, listed: range) -> PlanField:
    def typed(draft: Draft, text: str) -> Draft:
        if plain_words(text) == "leave":
            return with_leaving_point(draft, count)
        bet = _read_bet(text, draft.unit_cents)
        if draft.stakes.ramp.leaves(count):
            draft = with_leaving_point(draft, count - 1)
        return with_bets(draft, {count: bet}, listed)

    def text(draft: Draft) -> str:
        ramp = draft.stakes.ramp
        return "leave" if ramp.leaves(count) else str(ramp.bet(count))

    label = f"Bet at {signed(count)}, in units or $"
    return Field("bet", label, "Type the bet: 4, 2x3 for two boxes, out or leave.", text=text, typed=typed)


def venue_fields(*, rival: bool) -> tuple[PlanField, PlanField]:
    """The rules and the company of one of the two tables."""

    def venue(draft: Draft) -> PlannedTable:
        return draft.rival if rival else draft.venue

    def moved(draft: Draft, rules: Rules, others: int) -> Draft:
        if rival:
            return draft._replace(own=draft.own._replace(rival=PlannedTable(rules, others), rival_id=None))
        return draft._replace(venue=PlannedTable(rules, others), own=draft.own._replace(rival=draft.rival))

    def with_rules(draft: Draft, rules: Rules) -> Draft:
        return moved(draft, rules, rules.others_seated(venue(draft).others))

    def typed_rules(draft: Draft, text: str) -> Draft:
        if not text.strip():
            raise BlackjackError("Type a preset's name, or rules such as 2D H17 DAS.")
        rules = Rules.parse(text)
        check_counted("plan", rules, "Type an ordinary table, such as strip.")
        return with_rules(draft, rules)

    def next_preset(draft: Draft, step: int) -> Draft:
        ordinary = (rules for rules in map(Rules.parse, PRESETS) if not rules.house_rules)
        return with_rules(draft, cycled(ordinary, venue(draft).rules, step))

    def next_others(draft: Draft, step: int) -> Draft:
        table = venue(draft)
        return moved(draft, table.rules, cycled(range(table.rules.seats), table.others, step))

    def typed_others(draft: Draft, text: str) -> Draft:
        others = 0 if text.strip().lower() == "none" else _number(text, "others?|players?", "a number of players")
        if others % 1:
            raise BlackjackError(f"{quoted(text.strip())} is not a whole number of players.")
        return moved(draft, venue(draft).rules, round(others))

    prefix = "rival" if rival else "own"
    rules: PlanField = Field(
        f"{prefix}-rules",
        "Rules",
        "Step through the presets, or type rules such as 2D H17 DAS.",
        text=lambda draft: venue(draft).rules.title or str(venue(draft).rules),
        typed=typed_rules,
        stepped=next_preset,
    )
    others: PlanField = Field(
        f"{prefix}-others",
        "Others",
        "How many others play. They slow the game down.",
        text=lambda draft: str(venue(draft).others or "None"),
        typed=typed_others,
        stepped=next_others,
    )
    return rules, others


def table_field(name: str) -> PlanField:
    """The field that puts one of the player's saved tables into the plan."""
    return Field(
        name,
        "Table",
        "Plan for one of your saved tables, with its own limits, bets and indices. You stay where you are playing.",
        text=lambda draft: drawable(draft.table.name, _NARROWEST_VALUE),
        stepped=lambda draft, step: draft.at(cycled(draft.tables, draft.table, step)),
    )


def _next_rival(draft: Draft, step: int) -> Draft:
    saved = [table for table in draft.tables if table.id]
    return draft.against(cycled(saved, draft.rival_table, step)) if saved else draft


RIVAL_TABLE: PlanField = Field(
    "rival-table",
    "Table",
    "One of your saved tables, with its own limits, bets and indices.",
    text=lambda draft: drawable(draft.rival_table.name, _NARROWEST_VALUE) if draft.rival_table else "These rules",
    stepped=_next_rival,
)
