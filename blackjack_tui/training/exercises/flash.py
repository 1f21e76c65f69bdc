"""The flash drill: cards go by at a pace that rises with each right count, and eases with each wrong one."""

from blackjack_tui.engine.counting import signed
from blackjack_tui.engine.wording import counted
from blackjack_tui.training.drills import Extra
from blackjack_tui.training.exercises.exercise import (
    DrillStatus,
    Exercise,
    FlashPrompt,
    FlashSetUp,
    NumberPrompt,
    Verdict,
)
from blackjack_tui.training.flash import FlashChoice, FlashSection, cards_of, flash_sections, next_pace, seconds_a_deck
from blackjack_tui.training.trainer import Trainer

READY_SECONDS = 1.5  # before the first card, and after each checkpoint


class FlashExercise(Exercise):
    def __init__(self, trainer: Trainer) -> None:
        super().__init__(trainer, Extra.FLASH.label)
        self.system = trainer.profile.options.counting
        self.choice = trainer.flash_choice()
        self.pace = trainer.pace(self.choice.grouping)
        self.first_pace = self.pace
        self.sections: list[FlashSection] = []  # none until it starts
        self.flashed = 0  # in all
        self.place = -1  # of the flash that is showing, in its section
        self.count_was_right: bool | None = None  # while the Aces are asked for, after the count

    @property
    def status(self) -> DrillStatus:
        return DrillStatus(f"{self.pace} cards a minute", f" · {self.score}" if self.score.asked else "")

    @property
    def over(self) -> bool:
        return bool(self.sections) and self.score.asked == len(self.sections)

    def ask(self) -> FlashSetUp | FlashPrompt | NumberPrompt:
        if not self.sections:
            return FlashSetUp(
                self.choice, self.system.start(self.choice.decks), self._choose, self._start, self.system.counts_aces
            )
        flashes, question, aces = self.sections[self.score.asked]
        if aces and self.count_was_right is not None:
            return NumberPrompt(aces, self._judge_aces, signs=False)
        if self.place == len(flashes):
            return NumberPrompt(question, self._judge, halves=self.system.halves)
        hands = flashes[self.place] if self.place >= 0 else ()
        seconds = 60 * len(cards_of(hands)) / self.pace if hands else READY_SECONDS
        total = sum(len(section.flashes) for section in self.sections)
        return FlashPrompt(hands, self.choice.grouping, self.flashed, total, seconds, self._turn)

    def _choose(self, choice: FlashChoice) -> None:
        self.choice = choice
        self.pace = self.trainer.pace(choice.grouping)
        self.first_pace = self.pace
        self.trainer.choose_flash(choice)

    def _start(self) -> None:
        self.sections = flash_sections(self.choice, self.system, self.trainer.rng)

    def _turn(self) -> None:
        self.place += 1
        if self.place < len(self.sections[self.score.asked].flashes):
            self.flashed += 1

    def _judge(self, number: float) -> Verdict:
        _, question, aces = self.sections[self.score.asked]
        right = question.accepts(number)
        count = signed(question.answer)
        if aces:
            self.count_was_right = right
        else:
            self._pass_checkpoint(right)
        words = f"The count is {count}." if aces or self.over else f"Carry on from {count}."
        return Verdict(right, words, "" if right else question.working)

    def _judge_aces(self, number: float) -> Verdict:
        _, question, aces = self.sections[self.score.asked]
        assert aces
        right = aces.accepts(number)
        self._pass_checkpoint(right and bool(self.count_was_right))
        both = f"{signed(question.answer)}, with {counted(int(aces.answer), 'Ace')} seen"
        words = f"The count is {both}." if self.over else f"Carry on from {both}."
        return Verdict(right, words, "" if right else aces.working)

    def _pass_checkpoint(self, right: bool) -> None:
        self.score.mark(right)
        self.place = -1
        self.count_was_right = None
        self.pace = next_pace(self.pace, right)
        self.trainer.set_pace(self.choice.grouping, self.pace)

    def finish(self) -> list[str]:
        change = "up from" if self.pace > self.first_pace else "down from"
        since = "as before" if self.pace == self.first_pace else f"{change} {self.first_pace}"
        return [
            "Drill finished",
            f"{self.choice.grouping.label}, through {counted(self.choice.decks, 'deck')}: {self.score}.",
            f"Your pace is {self.pace} cards a minute, {since}.",
            f"That is a deck in {seconds_a_deck(self.pace)} s.",
        ]
