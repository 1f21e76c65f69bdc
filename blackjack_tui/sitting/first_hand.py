"""Playing the first lesson."""

from blackjack_tui.engine.cards import parse_cards
from blackjack_tui.engine.casino import Casino
from blackjack_tui.engine.money import Limits
from blackjack_tui.engine.rules import Rules
from blackjack_tui.sitting.outing import Outing, Venue
from blackjack_tui.sitting.player import LESSON_TAKEN
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.storage.outings import GameSlot
from blackjack_tui.storage.slots import Lifetime
from blackjack_tui.training.first_hand import HANDS, LessonHand, Prompt

LESSON = GameSlot("first hand", Lifetime.FOREVER)
_VENUE = Venue(Rules.parse("6D S17 DAS"), Limits(10_00, 100_00), 100_00, len(HANDS), fixed_bet=True)


def _stack(casino: Casino, number: int, _boxes: int) -> None:
    casino.shoe.stack(parse_cards(HANDS[number - 1].cards))


class FirstHand(Outing):
    """It goes on from where it was left or, once it has been finished, begins again."""

    def __init__(self, home: Sitting) -> None:
        super().__init__(home, LESSON, _VENUE, seed=0, arrange=_stack)

    @property
    def hand(self) -> LessonHand:
        """The one that is open, or else the last one played."""
        return HANDS[len(self.rounds) if self.casino.legal else len(self.rounds) - 1]

    @property
    def prompt(self) -> Prompt:
        """For the decision that is open."""
        assert self.casino.round
        return self.hand.prompts[len(self.casino.round.actions)]

    def save(self) -> None:
        if self.finished:
            self.forget()
            LESSON_TAKEN.save(self.home.database, True)
        else:
            super().save()
