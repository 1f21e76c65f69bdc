"""Every option, page by page. A new one is one more line in `option_pages`."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from blackjack_tui.engine.counting import SYSTEMS, signed
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import DOLLAR_CENTS, HIGHEST_MAXIMUM_CENTS, dollars
from blackjack_tui.engine.rulebook import RULEBOOK
from blackjack_tui.engine.rules import STRIP, Rules
from blackjack_tui.engine.seats import Position
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.wording import counted, spelled_out, with_and
from blackjack_tui.lazy import lazy_function
from blackjack_tui.profile.options import CoachMode, OptionChanges, Options
from blackjack_tui.strategy.playable import why_unplayable
from blackjack_tui.strategy.ramp_calls import RampCall
from blackjack_tui.strategy.ramps import BELOW_ANY_COUNT, Ramp
from blackjack_tui.strategy.standard import Standard
from blackjack_tui.strategy.uncounted import why_no
from blackjack_tui.tui.options.kinds import About, OptionField, amount, choice, command, preset, prize, rule, typed_text
from blackjack_tui.tui.words import side_bet_cost

_read_ramp = lazy_function("blackjack_tui.reading.ramps", "read_ramp")  # its phrases are slow to import

_COACH_MODES = {
    CoachMode.OFF: "The coach says nothing. Your decisions are still graded for Review.",
    CoachMode.REQUEST: "Press c during a hand for the best play and what each play is worth.",
    CoachMode.MISTAKES: "A note after any mistake that costs 1% of the bet or more. It never holds up play.",
    CoachMode.STOP: "A wrong play is held back until you press its key a second time.",
    CoachMode.ALWAYS: "The best play and its reason show for every hand.",
}
_STANDARDS = {
    Standard.BASIC: "The chart's play is always right, and so is any play that does as well on the real shoe.",
    Standard.PERFECT: "The best play for the cards that are really left in the shoe.",
    Standard.INDICES: "The chart, or your index play at the count. The best play for the real shoe is right too.",
}
_POSITIONS = {
    Position.FIRST_BASE: "You are dealt to first, and play first.",
    Position.MIDDLE: "Half of the other players sit before you.",
    Position.THIRD_BASE: "You play last, so a counter has seen the most cards.",
}
_NO_COUNT = (
    "Useless at this table: a continuous shuffler takes every card back after each round, so each bet is made "
    "on a full shoe."
)


def _set_unit(options: Options, cents: int) -> OptionChanges:
    if not DOLLAR_CENTS <= cents <= HIGHEST_MAXIMUM_CENTS:
        raise BlackjackError(f"A unit is from $1 to {dollars(HIGHEST_MAXIMUM_CENTS)}.")
    return {"unit_cents": cents}


def _set_ramp(options: Options, text: str) -> OptionChanges:
    ramp = _read_ramp(text, options.unit_cents, options.counting.running_scale(options.rules.decks))
    if reason := _why_unplayable(ramp, options):
        raise BlackjackError(reason)
    return {"ramps": options.ramps_with(ramp)}


def _why_unplayable(ramp: Ramp, options: Options) -> str | None:
    others = options.rules.others_seated(options.others)
    return why_unplayable(ramp, options.rules, options.counting, others, add_others="Company")


def _about_ramp(options: Options) -> str:
    ramp = options.ramp(options.rules.decks)

    def bet_at(count: int) -> str:
        call = RampCall(options.bet_cents(ramp.units(count)), ramp.boxes(count))
        return call.in_brief if call.cents else "nothing"

    bets = ", ".join(f"{bet_at(step)} from {signed(step)}" for step, _ in ramp.changes)
    then = f", then {bets}" if bets else " at all counts"
    leaving = "" if ramp.leave_at is None else f" Leave at {signed(ramp.leave_at)}."
    return (
        f"Bet {bet_at(BELOW_ANY_COUNT)}{then}.{leaving} It goes by the {options.counting.count_name}. "
        "Enter changes it: type each step as count:units."
    )


def _about_aces(options: Options) -> str:
    system = options.counting
    if not system.ace_weight:
        takers = with_and(each.title for each in SYSTEMS.values() if each.ace_weight)
        return f"{system.title} counts the Aces already, so this does nothing. It is for {takers}."
    return f"For bets only, each spare Ace adds {system.ace_weight} to the running count. You are asked for them too."


def _if_countable(about: About, otherwise: str = "") -> Callable[[Options], str]:
    def explain(options: Options) -> str:
        if reason := why_no("counting", options.rules, "It is for ordinary tables, such as Strip, under Rules."):
            return reason
        if options.rules.continuous:
            return f"{_NO_COUNT} {otherwise}".strip()
        return about if isinstance(about, str) else about(options)

    return explain


def _about_standard(options: Options) -> str:
    no_indices = why_no("index plays", options.rules, "At this table you are graded by basic strategy.")
    return no_indices if no_indices and options.standard is Standard.INDICES else _STANDARDS[options.standard]


def _about_others(options: Options) -> str:
    rules = options.rules
    seats = f"With {counted(rules.decks, 'deck')} there are {rules.seats} seats, and each hand of yours takes one."
    if options.others >= rules.seats:
        return f"{seats} So only {rules.seats - 1} of your {options.others} can sit down."
    return f"{seats} Others do not change your odds, but you see more cards, and w sits a round out."


def _about_side_bets(options: Options) -> str:
    costs = with_and(f"{side_bet_cost(bet, options.rules)} of {bet.label}" for bet in SideBet)
    circles = spelled_out(len(SideBet)).capitalize()
    return (
        f"{circles} more circles by each bet. With {counted(options.rules.decks, 'deck')} the house keeps {costs}, "
        "so they are for fun, never for profit. Help has the pay tables."
    )


def option_pages(won: Callable[[], Collection[str]] = tuple) -> dict[str, Sequence[OptionField]]:
    """The fields of each page, by its title. `won` gives the keys of the tour's stops whose prizes may be chosen."""
    return {
        "Look": [
            choice("theme", "Theme", "The colours of the felt and of every page. Daylight is the light one."),
            choice("speed", "Speed", "How quickly cards and chips move. Any key finishes an animation."),
            choice(
                "classic_pips",
                "Card faces",
                "A large number card shows a bold number, or the pips of a real deck.",
                {False: "Bold", True: "Classic pips"},
            ),
            choice("four_colours", "Four-colour suits", "Blue diamonds and green clubs."),
            choice("totals", "Show totals", "What each hand adds up to. Turn them off to add up for yourself."),
            choice("ascii", "ASCII only", "For terminals and fonts that lack suits and block characters."),
            prize("felt", "Felt", "It comes with its rail and its dealer.", won),
            prize("card_back", "Card back", "Any back goes with any felt.", won),
        ],
        "Table": [
            amount(
                "minimum",
                "Minimum bet",
                "The least that you may bet on one hand.",
                read=lambda options: options.limits.minimum_cents,
                write=lambda options, cents: {"limits": replace(options.limits, minimum_cents=cents)},
            ),
            amount(
                "maximum",
                "Maximum bet",
                "The most that you may bet on one hand.",
                read=lambda options: options.limits.maximum_cents,
                write=lambda options, cents: {"limits": replace(options.limits, maximum_cents=cents)},
            ),
            command(
                "tables",
                "My tables",
                "Save these rules, limits, company, unit, ramp and indices under a name, or switch to a saved table.",
                button="My tables…",
                action="app.open('tables')",
            ),
            command(
                "new_bankroll",
                "New bankroll",
                "Begin with the bankroll that you choose, such as a trip's, and no history. Your training stays.",
                button="New bankroll…",
                action="app.reset(True)",
            ),
            command(
                "start_again",
                "Start again",
                "Begin with a new bankroll, and no history, duel score or training. A copy of the old file is kept.",
                button="Start again…",
                action="app.reset(False)",
            ),
        ],
        "Rules": [
            preset("preset", "Preset", "A well-known kind of table. It sets all the rules below at once."),
            typed_text(
                "typed_rules",
                "Type the rules",
                "Press Enter and type them as players write them, such as 6D H17 DAS LS, "
                "or a preset and changes to it, such as strip H17.",
                read=lambda options: options.rules,
                write=lambda _, text: {"rules": Rules.parse(text), "types_tokens": True},
            ),
            *(rule(each) for each in RULEBOOK.values() if not each.house_rule),
        ],
        "Coach": [
            choice("coach", "Coach", lambda options: _COACH_MODES[options.coach]),
            choice("standard", "Grade me by", _about_standard),
        ],
        "Counting": [
            choice(
                "system",
                "System",
                _if_countable(
                    "Used at the table and in Train. Hi-Lo is the one to start with.", "Train still uses it."
                ),
                {name: system.title for name, system in SYSTEMS.items()},
            ),
            choice("ace_side_count", "Ace side count", _if_countable(_about_aces)),
            choice("count", "Show the count", _if_countable("Under the shoe. On request, k shows it.")),
            choice(
                "shoe_percentage",
                "Show cards left",
                "The percentage over the shoe. Turn it off to judge the decks left from the tray.",
            ),
            choice(
                "count_questions",
                "Ask me the count",
                _if_countable("Now and then, between rounds, unless it is shown.", "You will not be asked."),
            ),
            choice(
                "check_bets",
                "Check my bets",
                _if_countable("A note whenever a bet does not follow your ramp.", "No bet will be checked."),
            ),
            amount(
                "unit",
                "Betting unit",
                _if_countable("One unit of the ramp."),
                read=lambda options: options.unit_cents,
                write=_set_unit,
            ),
            typed_text(
                "ramp",
                "Bet ramp",
                _if_countable(_about_ramp),
                read=lambda options: options.ramp(options.rules.decks),
                write=_set_ramp,
            ),
        ],
        "Company": [
            choice(
                "others", "Other players", _about_others, {count: str(count or "None") for count in range(STRIP.seats)}
            ),
            choice(
                "mixed_company",
                "How they play",
                "Steady players follow the chart. At a mixed table some play by fear or by hunch, and they come and go "
                "between shoes. Their mistakes help you as often as they hurt.",
                {False: "All steady", True: "A mixed table"},
            ),
            choice("position", "Your seat", lambda options: _POSITIONS[options.position]),
            choice("side_bets", "Side bets", _about_side_bets),
        ],
        "House": [rule(each) for each in RULEBOOK.values() if each.house_rule],
    }
