"""The twenty rounds, each with the player's play and result beside the coach's."""

from collections.abc import Sequence

from textual.content import Content
from textual.reactive import var
from textual.widgets import OptionList

from blackjack_tui.coaching.advice import play_name
from blackjack_tui.modes.daily.deal import ROUNDS
from blackjack_tui.modes.daily.review import Playthrough, RoundReview
from blackjack_tui.tui.art.canvas import shortened
from blackjack_tui.tui.art.look import by_sign

_MARK = 6  # columns
_HAND = 13
_PLAY = 14
HEADING = f"{'':{_MARK}}{'Hand':{_HAND}}{'You':{_PLAY}}  Coach"


class DailyRoundList(OptionList):
    """The rounds of a daily twenty. Where there is room, each has a second row."""

    rounds: var[Sequence[RoundReview]] = var((), init=False)
    roomy = var(False, init=False)

    def __init__(self) -> None:
        super().__init__(compact=True)

    def on_resize(self) -> None:
        self.roomy = self.size.height >= 2 * ROUNDS

    def watch_rounds(self) -> None:
        place = self.highlighted
        self.set_options(_row(each) + _second_row(each) if self.roomy else _row(each) for each in self.rounds)
        self.highlighted = place

    watch_roomy = watch_rounds


def _row(played: RoundReview) -> Content:
    by_player, by_coach = map(play_name, played.first_difference)
    return Content.assemble(
        (" ✗", "bold $error") if played.misses else (" ✓", "$success"),
        (f"{played.number:3} ", "$faint"),
        f"{played.name.removeprefix('hard '):{_HAND}}",
        *_cells(by_player, "", played.yours),
        "  ",
        *(_cells("the same", "$faint", played.by_coach) if played.alike else _cells(by_coach, "", played.by_coach)),
    )


def _cells(play: str, style: str, line: Playthrough) -> list[tuple[str, str]]:
    colour = by_sign(line.net_cents, gain="$success", loss="$error", zero="$faint")
    return [(play, style), (line.result.rjust(_PLAY - len(play)), colour)]


def _second_row(played: RoundReview) -> Content:
    first, second, up = (card.rank + card.suit.symbol for card in (*played.opening.hand, played.opening.up))
    cards = f"{first} {second} v {up}"
    by_player, by_coach = (shortened(f"ends {line.ending}", _PLAY) for line in (played.yours, played.by_coach))
    return Content.styled(
        f"\n{'':{_MARK}}{cards:{_HAND}}{by_player:{_PLAY}}  {'' if played.alike else by_coach}", "$faint"
    )
