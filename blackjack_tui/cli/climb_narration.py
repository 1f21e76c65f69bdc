"""`--plain`: a hand of the climb in sentences, with its amounts in chips."""

from collections.abc import Iterator, Sequence
from math import prod

from blackjack_tui.cli.narration import Narrator, name_of
from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import Outcome
from blackjack_tui.modes.climb.chips import chips_in_words, in_chips
from blackjack_tui.modes.climb.favours import Favour
from blackjack_tui.modes.climb.round import ClimbRound


class ClimbNarrator(Narrator):
    def __init__(self, played: ClimbRound) -> None:
        super().__init__(played)
        self._round = played

    def sentences(self, event: ev.Event) -> Iterator[str]:
        if isinstance(event, ev.ActionTaken) and event.button_cents:
            yield f"Free {event.action}: the house puts up {chips_in_words(event.button_cents)}."
        elif isinstance(event, ev.HandSettled):
            yield from self.dealers_hand()
            yield from self._ending(event)
        else:
            yield from super().sentences(event)

    def _ending(self, settled: ev.HandSettled) -> Iterator[str]:
        played = self.table.hands[settled.hand]
        hand = f"{name_of(self.table, played)}: {played.hand} ({played.hand.total})."
        amount = chips_in_words(abs(settled.net_cents))
        if settled.net_cents > 0:
            favours = self._round.set_off_by(self._round.hands[settled.hand])
            cheer = " Blackjack!" if settled.outcome is Outcome.BLACKJACK else ""
            yield from _counted_up(f"{hand}{cheer}", settled.net_cents, favours)
        elif settled.net_cents < 0:
            yield f"{hand} {'Bust: you' if played.hand.bust else 'You'} lose {amount}."
        else:
            yield f"{hand} {'Bust, but' if played.hand.bust else 'Push:'} your bet is returned."


def _counted_up(lead: str, won_cents: int, favours: Sequence[Favour]) -> Iterator[str]:
    """A win, from what it would have paid without favours, with a line for each that multiplies it."""
    multiplier = prod(favour.times for favour in favours)
    so_far_cents = won_cents // multiplier
    yield f"{lead} You win {chips_in_words(so_far_cents)}{'...' if favours else '.'}"
    for favour in favours:
        so_far_cents *= favour.times
        yield f"  {favour.name} x{favour.times} makes it {in_chips(so_far_cents)}."
    if len(favours) > 1:
        yield f"That is x{multiplier:,}: you win {chips_in_words(won_cents)}!"
