"""The panel's sections in which the coach speaks."""

from blackjack_tui.coaching.advice import Advice
from blackjack_tui.engine.actions import Action
from blackjack_tui.tui.art.bars import signed_bars
from blackjack_tui.tui.art.canvas import BOLD, Run
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.art.sections import PanelRow, Section, paragraph

_NAME_COLUMNS = 11


def at_rest(look: Look, width: int, words: str) -> Section:
    return Section("COACH", [paragraph(words, width, look.faint)])


def advice(look: Look, width: int, said: Advice, played: Action | None) -> Section:
    """The coach's advice, as a section. With `played`, it is about a play already made."""
    if not played:
        verdict = f"{said.name_of(said.best)}."
        colour = look.text
        reason = said.reason
    elif played in said.right:
        verdict = f"✓ {said.name_of(played)} was right."
        colour = look.good
        reason = said.reason
    else:
        verdict = said.correction(played)
        colour = look.text
        reason = said.reason_against(played)
    items = [
        paragraph(verdict, width, colour, BOLD),
        paragraph(reason, width, look.text),
        paragraph(" ".join(note for note in said.notes if note != reason), width, look.info),
        [PanelRow()],
        *([row] for row in _values(look, width, said)),
    ]
    standard = said.standard.label.replace("Basic strategy plus", "Basic +")
    return Section("LAST PLAY" if played else "COACH", items, aside=standard)


def _values(look: Look, width: int, said: Advice) -> list[PanelRow]:
    """A row for each play: its name, a bar, and what it is worth."""
    amounts = {action: said.in_dollars(action) for action in said.values}
    name_columns = max(_NAME_COLUMNS, *(len(said.name_of(action)) + 1 for action in said.values))
    room = max(0, width - name_columns - 1 - max(map(len, amounts.values())))
    rows = []
    for (action, value), (start, bar) in zip(said.values.items(), signed_bars(room, said.values.values()), strict=True):
        name = said.name_of(action).ljust(name_columns + start)
        label = Run(name, look.text, BOLD) if action is said.best else Run(name, look.faint)
        rows.append(PanelRow([label, Run(bar, look.gain(value))], [Run(amounts[action], look.gain(value))]))
    return rows


def dealer_ends_on(look: Look, width: int, said: Advice) -> Section | None:
    endings = {name: chance for name, chance in said.dealer.items() if chance or name != "blackjack"}
    if not endings:
        return None
    scale = (width - 11) / max(0.45, *endings.values())
    rows = [
        PanelRow(
            [
                Run(("BJ" if name == "blackjack" else name.title()).ljust(6), look.faint),
                Run("■" * round(chance * scale), look.good if name == "bust" else look.info),
            ],
            [Run(f"{chance:.0%}", look.text, BOLD)],
        )
        for name, chance in endings.items()
    ]
    return Section("DEALER ENDS ON", [rows])
