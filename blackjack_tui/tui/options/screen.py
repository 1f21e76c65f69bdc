"""`o`: the options. Each change is saved at once; new rules reach the table between rounds."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from blackjack_tui.engine.cards import parse_cards
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.labelled import Labelled
from blackjack_tui.engine.money import HIGHEST_MAXIMUM_CENTS, Limits, parse_cents
from blackjack_tui.engine.rules import PRESETS, TOKENS, Rules
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.strategy.counting import SYSTEMS
from blackjack_tui.strategy.ramps import Ramp
from blackjack_tui.tui.art.canvas import BOLD, Canvas, Run
from blackjack_tui.tui.art.cards import MEDIUM
from blackjack_tui.tui.art.controls import Key
from blackjack_tui.tui.art.hands import draw_fan
from blackjack_tui.tui.art.layout import fan
from blackjack_tui.tui.screens.dialogs import Confirm, Notice, Prompt
from blackjack_tui.tui.screens.menu import Menu, Row
from blackjack_tui.tui.screens.page import Page
from blackjack_tui.tui.words import RULE_WORDS

T = TypeVar("T")
_AMOUNTS = (1, 2, 5, 10, 15, 25, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 100_000, HIGHEST_MAXIMUM_CENTS // 100)
_SAMPLE = [*parse_cards("AS QH 10D KC"), None]
_WIDTH = 74

_COACH_MODES = {
    "off": "The coach says nothing. Your decisions are still graded for Review.",
    "request": "Press c during a hand for the best play and what each play is worth.",
    "mistakes": "A note after any mistake that costs 1% of the bet or more. It never holds up play.",
    "stop": "A wrong play is held back until you press its key a second time.",
    "always": "The best play and its reason show for every hand.",
}
_STANDARDS = {
    "basic": "Full-shoe values, so a play always gets the same verdict. The chart's play is right, and so is the best "
    "play for the exact cards.",
    "perfect": "The best play for the cards that are really left in the shoe.",
    "indices": "The chart, except where one of your index plays applies at the true count. It needs a balanced system; "
    "with KO it is basic strategy.",
}


def _turned(values: Sequence[T], value: T, step: int) -> T:
    return values[(values.index(value) + step) % len(values)] if value in values else values[0]


class OptionsScreen(Page):
    HEADING = "Options"
    OPENED_BY = "o"
    tabs = ("Rules", "Table", "Look", "Coach", "Counting")

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        pages = (self._rules, self._table, self._look, self._coach, self._counting)
        self.menu = Menu(lambda: pages[self.tab]())
        self.first_rules = sitting.rules
        self.edges: dict[Rules, float] = {}

    def resumed(self) -> None:
        self._work_out_edge(self.first_rules)

    def show_tab(self, tab: int) -> None:
        super().show_tab(tab)
        self.menu.cursor = 0

    def keys(self) -> list[Key]:
        arrows = [
            Key("left", "Previous", partial(self.menu.press, "left")),
            Key("right", "Next", partial(self.menu.press, "right")),
        ]
        row = self.menu.row
        return [*arrows * bool(row.change), Key("enter", "Open", row.choose), *super().keys()]

    def other_key(self, key: str) -> None:
        self.menu.press(key)

    # The rows

    def _set(self, **changes: Any) -> None:
        self.host.choose(replace(self.sitting.options, **changes))

    def _choice(self, label: str, name: str, about: str) -> Row:
        value = getattr(self.sitting.options, name)
        choices: dict[Any, str] = {False: "Off", True: "On"}
        if isinstance(value, Labelled):
            choices = {each: each.label for each in type(value)}
        elif name == "system":
            choices = {key: system.title for key, system in SYSTEMS.items()}
        return Row(label, choices[value], about, lambda step: self._set(**{name: _turned(list(choices), value, step)}))

    def _typed(self, question: str, text: str, accept: Callable[[str], object]) -> Callable[[], object]:
        return lambda: self.app.push_screen(Prompt(question, text, accept))

    def _amount(self, label: str, amount: int, about: str, allowed: range, accept: Callable[[int], None]) -> Row:
        def change(step: int) -> None:
            beyond = [each for each in _AMOUNTS[::step] if (each - amount) * step > 0 and each in allowed]
            accept(beyond[0] if beyond else amount)

        ask = self._typed(f"{label}, in whole dollars:", str(amount), lambda text: accept(parse_cents(text) // 100))
        return Row(label, f"${amount:,}", f"{about} Enter types an amount.", change, ask)

    def _rules(self) -> list[Row]:
        rules = self.sitting.rules

        def preset(step: int) -> None:
            self._set_rules(Rules.parse(_turned(list(PRESETS), rules.preset or "", step)))

        question = "Type the rules, such as 6D H17 DAS LS, or a preset and changes to it, such as strip H17:"
        typed = self._typed(question, str(rules), lambda text: self._set_rules(Rules.parse(text)))
        return [
            Row("Preset", rules.title or "your own", "A well-known kind of table.", preset),
            Row(
                "Type the rules",
                str(rules),
                "Press Enter and type them as players write them: 6D H17 DAS.",
                choose=typed,
            ),
            *(
                Row(words.label, words.of(rules, field), words.about, partial(self._turn_rule, field))
                for field, words in RULE_WORDS.items()
            ),
        ]

    def _turn_rule(self, field: str, step: int) -> None:
        rules = self.sitting.rules
        values: list[Any] = list(TOKENS[field].values())
        if field == "surrender":
            values = ["NS", "LS"] if rules.peek else ["NS", "ES10", "ES"]
        elif field == "penetration":
            values = sorted({*values[::5], rules.penetration})
        changes: dict[str, Any] = {"surrender": "NS"} if field == "peek" else {}
        self._set_rules(replace(rules, **changes | {field: _turned(values, getattr(rules, field), step)}))

    def _set_rules(self, rules: Rules) -> None:
        self.sitting.choose_rules(rules)
        self._work_out_edge(rules)

    def _work_out_edge(self, rules: Rules) -> None:
        def work() -> dict[Rules, float]:
            wanted = rules in (self.first_rules, self.sitting.rules) and rules not in self.edges
            return {rules: self.sitting.calculator.house_edge(rules)} if wanted else {}

        self.think(work, self.edges.update, slow=True)

    def _table(self) -> list[Row]:
        low, high = self.sitting.options.limits.minimum_cents // 100, self.sitting.options.limits.maximum_cents // 100
        again = "Go back to $1,000 with no history or training. A copy of the old file is kept."
        return [
            self._amount(
                "Minimum bet",
                low,
                "The least on one box.",
                range(1, high + 1),
                lambda new: self._set(limits=Limits.of_dollars(new, high)),
            ),
            self._amount(
                "Maximum bet",
                high,
                "The most on one box.",
                range(low, HIGHEST_MAXIMUM_CENTS // 100 + 1),
                lambda new: self._set(limits=Limits.of_dollars(low, new)),
            ),
            self._choice("Speed", "speed", "How quickly cards and chips move. Any key finishes an animation."),
            self._choice("Show totals", "totals", "Turn them off to practise adding up, as in a casino."),
            Row("Start again", "…", again, choose=self._confirm_start_again),
        ]

    def _confirm_start_again(self) -> None:
        def start_again() -> None:
            copy = self.sitting.start_again()
            self.app.push_screen(
                Notice("You have started again." + (f" Your old game is kept as {copy}" if copy else ""))
            )

        question = "Start again? Your bankroll, history and training go back to the beginning. Your options stay."
        kept = "" if self.sitting.practice else " A copy of the old file is kept."
        self.app.push_screen(Confirm(question + kept, "Start again", "Keep playing", yes=start_again))

    def _look(self) -> list[Row]:
        return [
            self._choice("Theme", "theme", "Daylight is the light one."),
            self._choice("Four-colour suits", "four_colours", "Blue diamonds and green clubs."),
            self._choice("ASCII only", "ascii", "For terminals and fonts that lack suits and block characters."),
        ]

    def _coach(self) -> list[Row]:
        options = self.sitting.options
        return [
            self._choice("Coach", "coach", _COACH_MODES[options.coach]),
            self._choice("Grade me by", "standard", _STANDARDS[options.standard]),
        ]

    def _counting(self) -> list[Row]:
        options = self.sitting.options
        name, count = ("true_ramp", "true") if options.counting.balanced else ("running_ramp", "running")
        written = str(options.ramp(self.sitting.rules.decks))
        steps = f"Units to bet from each {count} count up, as count:units. Below the first step, bet one unit."
        ramp = self._typed(steps, written, lambda text: self._set(**{name: Ramp.parse(text)}))

        def set_unit(unit: int) -> None:
            if not 1 <= unit <= HIGHEST_MAXIMUM_CENTS // 100:
                raise BlackjackError("A unit is from $1 to $1,000,000.")
            self._set(unit_cents=100 * unit)

        return [
            self._choice("System", "system", "Used at the table and in Train. Hi-Lo is the one to start with."),
            self._choice("Show the count", "count", "Under the shoe. On request, k shows it."),
            self._choice("Ask me the count", "count_questions", "Now and then, between rounds, unless it is shown."),
            self._choice("Check my bets", "check_bets", "A note whenever a bet does not follow your ramp."),
            self._amount(
                "Betting unit",
                options.unit_cents // 100,
                "One unit of the ramp.",
                range(1, HIGHEST_MAXIMUM_CENTS // 100 + 1),
                set_unit,
            ),
            Row("Bet ramp", written, f"{steps} Enter changes it.", choose=ramp),
        ]

    # Drawing

    def paint(self, canvas: Canvas) -> None:
        look, x = canvas.look, (canvas.width - _WIDTH) // 2
        y = self.menu.draw(canvas, x, 1 + max(0, canvas.height - 22) // 4, _WIDTH, 13, 42) + 1
        canvas.paragraph(x + 2, y, _WIDTH - 4, self.menu.row.about, look.faint)
        if self.tabs[self.tab] == "Rules":
            canvas.runs(x + 2, y + 3, Run("House edge  ", look.accent, BOLD), *self._edge(canvas))
            if self.sitting.rules != self.sitting.casino.rules:
                when = "after the round that you are playing" if self.sitting.casino.legal else "when you go back"
                canvas.write(x + 2, y + 4, f"These rules start {when}, with a new shoe.", look.info)
        elif self.tabs[self.tab] == "Look":
            canvas.fill(x, y + 3, _WIDTH, 11, look.felt)
            draw_fan(canvas, fan(_SAMPLE, MEDIUM, _WIDTH, canvas.width // 2), y + 5, _SAMPLE)

    def _edge(self, canvas: Canvas) -> list[Run]:
        look = canvas.look
        edge, before = self.edges.get(self.sitting.rules), self.edges.get(self.first_rules)
        if edge is None:
            return [Run("working it out…", look.faint)]
        runs = [Run(f"{edge:.2f}%", look.text, BOLD)]
        if before is not None and abs(edge - before) >= 0.0005:
            verdict = f"  {edge - before:+.3f} from {before:.2f}%: {'worse' if edge > before else 'better'} for you"
            return [*runs, Run(verdict, look.gain(before - edge))]
        return [
            *runs,
            Run(f"  you {'lose' if edge >= 0 else 'win'} about ${abs(edge):.2f} of every $100 bet", look.faint),
        ]
