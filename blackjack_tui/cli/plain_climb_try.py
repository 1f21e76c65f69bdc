"""`--plain`: one try at a room of the climb."""

from collections.abc import Sequence
from math import prod

from blackjack_tui.cli.climb_narration import ClimbNarrator
from blackjack_tui.cli.dialogue import Dialogue, not_understood
from blackjack_tui.cli.narration import name_of
from blackjack_tui.cli.plain_casino import PLAY_WORDS
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.wording import counted, with_and
from blackjack_tui.keys import KEY_OF
from blackjack_tui.modes.climb.betting import just_enough
from blackjack_tui.modes.climb.chips import CHIP_CENTS, chips_in_words, in_chips, percent
from blackjack_tui.modes.climb.holding import Holding, Showdown
from blackjack_tui.modes.climb.mode import ClimbTry
from blackjack_tui.modes.climb.position import HandPosition
from blackjack_tui.modes.climb.reading import parse_chips
from blackjack_tui.modes.climb.round import ClimbRound
from blackjack_tui.modes.climb.solver import room_odds
from blackjack_tui.session.session import Session

_ALL_IN = ("a", "all", "all in", "all-in", "allin")
_ENOUGH = ("e", "enough", "just enough")
_VALUES = ("?", "c")
_FAVOURS = ("f", "favours", "favors")


class PlainClimbTry:
    def __init__(self, session: Session[ClimbTry], dialogue: Dialogue) -> None:
        self.session = session
        self.dialogue = dialogue
        self.table = session.mode.table
        self.odds = room_odds(self.table.terms, self.table.room.goal, self.table.hands_in_try)
        self._meter_waits = self.table.route.level.meter_waits_for_bet

    def play(self) -> None:
        table = self.table
        self._announce()
        while not table.over:
            if not table.legal:
                self._bet()
            while table.round and (position := table.position):
                self._describe(table.round, position)
                self._narrate(self.session.play(self._choose(table.round, position)))

    def _announce(self) -> None:
        table = self.table
        mode = self.session.mode
        goal = f"Reach {table.room.goal} chips in {counted(table.hands_in_try, 'hand')}."
        twists = [f"{twist.label}." for twist in table.terms.twists]
        print(f"\n{mode.about}. {goal}", *twists, f"Spare tries: {mode.climb.saved.spares_left}.")
        if table.played:
            self._list_favours()
        if position := table.position:
            bet = chips_in_words(position.wager.bet * CHIP_CENTS)
            held = in_chips(position.wager.held_cents)
            print(f"Hand {len(table.played)} of {table.hands_in_try} is unfinished. You bet {bet} of your {held}.")

    def _list_favours(self) -> None:
        print(*(f"  {favour.name}: {favour.words}" for favour in self.table.terms.favours), sep="\n")

    def _ask(self, prompt: str) -> str:
        while (answer := self.dialogue.ask(prompt)) in _FAVOURS:
            self._list_favours()
        return answer

    def _bet(self) -> None:
        table = self.table
        hand = "Last hand!" if table.hands_left == 1 else f"Hand {len(table.played) + 1} of {table.hands_in_try}."
        chance = percent(self.odds.chance(table.bankroll_cents, table.hands_left))
        meter = "" if self._meter_waits else f" Your chance is {chance} with the best bet."
        print(f"{hand} You have {chips_in_words(table.bankroll_cents)}, and need {table.room.goal}.{meter}")
        bet = self._ask_bet()
        print(f"You bet {self._with_its_chance(bet)}")
        self._narrate(self.session.deal([bet * CHIP_CENTS]))

    def _with_its_chance(self, bet: int) -> str:
        chance = self.odds.chance(self.table.bankroll_cents, self.table.hands_left, bet)
        return f"{chips_in_words(bet * CHIP_CENTS)}: your chance is {percent(chance)}."

    def _ask_bet(self) -> int:
        usual = min(self.session.bets_cents[0] // CHIP_CENTS, self.table.whole_chips)
        while answer := self._ask(f"Your bet in chips (Enter for {usual}, e for just enough, a for all, or ?): "):
            try:
                if answer == "?":
                    self._explain_bets()
                elif not answer.endswith("?"):
                    return self._read_bet(answer)
                elif self._meter_waits:
                    print("At this level the meter speaks only once the bet is down.")
                else:
                    print(f"If you bet {self._with_its_chance(self._read_bet(answer.rstrip('? ')))}")
            except BlackjackError as refusal:
                print(refusal)
        return usual

    def _read_bet(self, answer: str) -> int:
        if answer in _ALL_IN:
            return self.table.whole_chips
        if answer in _ENOUGH:
            enough = just_enough(self.table)
            print(enough.words)
            return enough.bet
        bet = parse_chips(answer)
        self.table.check_bets([bet * CHIP_CENTS])
        return bet

    def _explain_bets(self) -> None:
        enough = just_enough(self.table)
        print(f"Type whole chips, from 1 to {self.table.whole_chips}. Just enough is {enough.bet}. {enough.words}")
        if not self._meter_waits:
            print("To hear the chance with a bet before you make it, put ? after it, as in 1?")
        print("Type f for your favours.")

    def _describe(self, played: ClimbRound, position: HandPosition) -> None:
        hand = position.hand
        name = name_of(played, played.hands[played.active])
        print(f"{name}: {hand} ({hand.label}). The dealer shows {position.dealer}.")
        if position.glimpse:
            print(f"The next card is {position.glimpse}.")
        showdown = Showdown(hand.total, None, position.dealer.cards[0].pips, position.wager.hands_left)
        if lit := self.table.terms.set_off_by(Holding.of(hand, split=position.split), showdown):
            names = with_and(favour.name for favour in lit)
            print(f"A win as it stands pays x{prod(favour.times for favour in lit):,}, with {names}.")

    def _choose(self, played: ClimbRound, position: HandPosition) -> Action:
        free = {action for action in position.legal if played.is_free(played.hands[played.active], action)}
        names = {action: f"free {action}" if action in free else action.value for action in position.legal}
        words = PLAY_WORDS | {name: action for action, name in names.items()}
        choices = ", ".join(f"{name} ({KEY_OF[action]})" for action, name in names.items()).capitalize()
        while True:
            answer = self._ask(f"{choices}, or ? for their values: ")
            if answer in _VALUES:
                self._tell_values(position)
            elif answer not in words:
                print(not_understood(answer, " or ".join(KEY_OF[action] for action in position.legal)))
            elif reason := self.session.why_not_play(words[answer]):
                print(reason)
            else:
                return words[answer]

    def _tell_values(self, position: HandPosition) -> None:
        values = self.odds.values(position)
        each = (f"{play} {value * position.wager.bet:+,.2f}" for play, value in values.items())
        print(f"On average, in chips: {', '.join(each)}.")
        if not position.split:
            best = next(iter(values))
            print(f"If you {best}, your chance is {percent(self.odds.chance_after(position, best))}.")

    def _narrate(self, events: Sequence[Event]) -> None:
        assert self.table.round
        for line in ClimbNarrator(self.table.round).latest(events):
            print(line)
