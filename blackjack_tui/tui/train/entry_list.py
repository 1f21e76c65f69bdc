"""The list of topics and steps, each with its progress."""

from textual import events
from textual.content import Content
from textual.reactive import var
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from blackjack_tui.training.course import STEPS, Step
from blackjack_tui.training.drills import DrillTopic, Extra
from blackjack_tui.training.trainer import TrainingChoice
from blackjack_tui.tui.art.bars import meter
from blackjack_tui.tui.train.entries import TrainEntry
from blackjack_tui.tui.widgets.pressable import Pressable

_HEADINGS: dict[TrainingChoice, str] = {DrillTopic.ALL: "STRATEGY DRILLS", STEPS[0]: "COUNTING COURSE"}
# The heights of the list from which a row has a second line, and then a rule under it.
_TWO_LINES = 30
_RULED = 43
_MARGIN = 2


def _id(choice: TrainingChoice) -> str:
    return choice.name.value if isinstance(choice, Step) else choice.value


class EntryList(Pressable, OptionList):
    """A click picks a row, and a click on the picked row selects it."""

    entries: var[tuple[TrainEntry, ...]] = var((), init=False)

    @property
    def picked(self) -> TrainEntry:
        option = self.highlighted_option
        return next((entry for entry in self.entries if option and _id(entry.choice) == option.id), self.entries[0])

    def pick(self, choice: TrainingChoice) -> None:
        self.highlighted = self.get_option_index(_id(choice))

    def watch_entries(self) -> None:
        picked = self.picked
        options: list[Option | None] = []
        for entry in self.entries:
            if heading := _HEADINGS.get(entry.choice):
                options.append(Option(Content(f"\n{heading}" if options else heading), disabled=True))
            elif self.size.height >= _RULED:
                options.append(None)
            options.append(Option(self._prompt(entry, entry == picked), _id(entry.choice)))
        with self.prevent(OptionList.OptionHighlighted):
            self.set_options(options)
            self.pick(picked.choice)

    def watch_highlighted(self, highlighted: int | None) -> None:
        """An arrow marks the row too, for a terminal with no colours."""
        super().watch_highlighted(highlighted)
        if highlighted is not None:
            picked = self.picked
            for entry in self.entries:
                self.replace_option_prompt(_id(entry.choice), self._prompt(entry, entry == picked))

    def _prompt(self, entry: TrainEntry, picked: bool) -> Content:
        width, height = self.size
        margin = Content.styled("▸ " if picked else "  ", "$accent")
        return margin + _row(entry, width - 2 * _MARGIN, tall=height >= _TWO_LINES)

    def on_resize(self) -> None:
        self.mutate_reactive(EntryList.entries)

    def looks_pressed(self, event: events.MouseDown) -> bool:
        return event.style.meta.get("option") == self.highlighted

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        index = event.style.meta.get("option")
        if not self.aimed or index is None or self.options[index].disabled:
            return
        if index == self.highlighted:
            self.action_select()
        else:
            self.highlighted = index


def _row(entry: TrainEntry, width: int, *, tall: bool) -> Content:
    margin = " " * _MARGIN
    status = Content.styled(entry.status, entry.tone)
    if entry.share_mastered is not None and not tall:
        status = _meter(entry.share_mastered, 8) + Content.styled(entry.status.rjust(8), entry.tone)
    row = Content.assemble(entry.label.ljust(width - len(status)), status)
    if not tall or isinstance(entry.choice, Extra):
        return row
    if entry.share_mastered is None:
        return Content.assemble(row, "\n", margin, (entry.aside, "$faint"))
    return Content.assemble(row, "\n", margin, _meter(entry.share_mastered, width))


def _meter(share: float, width: int) -> Content:
    return Content.assemble(*((run.text, run.colour) for run in meter(share, width, "$success", "$dead")))
