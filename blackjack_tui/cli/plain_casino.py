"""`--plain`: the casino game in lines of text."""

from collections.abc import Sequence

from blackjack_tui.cli.dialogue import Dialogue, not_understood
from blackjack_tui.engine import events as ev
from blackjack_tui.engine.actions import PLAYS, Action, Outcome
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.money import BUY_IN_CENTS, dollars, parse_bets
from blackjack_tui.engine.round import Round
from blackjack_tui.keys import KEY_OF
from blackjack_tui.sitting.options import CountDisplay
from blackjack_tui.sitting.records import right_plays_in_a_row
from blackjack_tui.sitting.results import net_result
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.sitting.turn import Turn
from blackjack_tui.training.advice import Advice, play_name
from blackjack_tui.training.praise import praise

_WORDS = {word: play for play in PLAYS for word in (KEY_OF[play], play.value)} | {"double down": Action.DOUBLE}
_HOW_TO_ADD = "Type a to add it to your indices."
_RESULTS = {
    Outcome.BLACKJACK: "Blackjack! You win {}.",
    Outcome.EVEN_MONEY: "Even money: you win {}.",
    Outcome.WIN: "You win {}.",
    Outcome.PUSH: "Push: your bet is returned.",
    Outcome.LOSE: "You lose {}.",
    Outcome.BUST: "Bust: you lose {}.",
    Outcome.SURRENDER: "Surrendered: you lose {}.",
}


class PlainCasino:
    def __init__(self, sitting: Sitting, dialogue: Dialogue) -> None:
        self.sitting = sitting
        self.casino = sitting.casino
        self.dialogue = dialogue
        self.offer: Advice | None = None  # its index can be added, until the next deal or play

    def play(self) -> None:
        casino = self.casino
        print(f"Blackjack{' (practice: nothing is saved)' if self.sitting.practice else ''}. Type q to leave.")
        self._announce_table()
        print(f"You have {dollars(casino.bankroll_cents, exact=True)}.")
        if casino.legal:
            print("Resuming your unfinished round.")
        while casino.legal or self._bet():
            while played := casino.open_round:
                self._decide(played)
            print(f"Bankroll: {dollars(casino.bankroll_cents, exact=True)}")
            if self.sitting.set_table():
                self._announce_table()

    def _announce_table(self) -> None:
        print(f"Rules: {self.casino.rules}. Bets: {self.casino.limits}.")

    def _bet(self) -> bool:
        """Deal a round. False if the player is broke and will not buy in."""
        casino, sitting = self.casino, self.sitting
        while casino.broke:
            if not self.dialogue.confirm(f"You cannot pay the minimum. Buy in for {dollars(BUY_IN_CENTS)} (y or n)? "):
                return False
            sitting.buy_in()
            print(f"You have {dollars(casino.bankroll_cents, exact=True)}.")
        while True:
            last = " ".join(dollars(bet) for bet in sitting.bets_cents)
            repeatable = sitting.bets_cents == sitting.affordable_bets()
            answer = self._ask(f"Your bet (Enter for {last})? " if repeatable else "Your bet? ")
            if answer == "?":
                print(f"Type whole dollars, {casino.limits}: 25 for one box, or 25 10 for two.")
                continue
            try:
                bets = parse_bets(answer, casino.limits) if answer else sitting.bets_cents
                note = sitting.off_ramp(bets)
                self._narrate(sitting.deal(bets))
            except BlackjackError as error:
                print(error)
                continue
            if note:
                print(f"Coach: {note}")
            return True

    def _ask(self, prompt: str, turn: Turn | None = None) -> str:
        display = self.sitting.options.count
        if display is CountDisplay.SHOWN:
            print(f"Count: {self.sitting.count}.")
        while True:
            answer = self.dialogue.ask(prompt)
            if answer in ("k", "count") and display is not CountDisplay.OFF:
                print(f"Count: {self.sitting.count}.")
            elif answer in ("a", "add", "add it") and self.offer and self.offer.unlearned:
                self.sitting.learn(self.offer.unlearned)
                print(self.offer.added)
                self.offer = None
                if turn:
                    turn.advice = None
            else:
                return answer

    def _decide(self, played: Round) -> None:
        spot = played.spot
        turn = self.sitting.coach.turn(spot)
        print(f"{_name(played, played.active)}: {spot.hand} ({spot.hand.label}). The dealer shows {spot.up}.")
        if turn.speaks:
            print(self._advice_in_words(turn))
        action = self._choose(played, turn)
        while not turn.lets_through(action):
            advice = self._advice(turn)
            if not turn.held:
                print(f"Coach: {advice.warning(action)} Give the same answer again to go ahead.")
                action = self._choose(played, turn)
        self._narrate(self.sitting.play(action))
        advice = self._advice(turn)
        if turn.corrects(action):
            print(f"Coach: {advice.correction(action)} {advice.reason_against(action)}{self._offering(advice)}")
        elif turn.suggests_index(action):
            print(f"Coach: {advice.tip(action)}{self._offering(advice)}")
        self.sitting.coach.grade_all()
        if turn.praises(action):
            print(f"Coach: {praise(advice, right_plays_in_a_row(self.sitting.database))}")

    def _choose(self, played: Round, turn: Turn) -> Action:
        spot = played.spot
        if spot.offer:
            price = f" for {dollars(spot.bet_cents // 2)}" if spot.offer is Action.INSURANCE else ""
            taken = self.dialogue.confirm(f"Take {spot.offer}{price} (y or n)? ", lambda: self._advice_in_words(turn))
            return spot.offer if taken else Action.DECLINE
        choices = ", ".join(f"{action} ({KEY_OF[action]})" for action in spot.legal)
        while True:
            answer = self._ask(f"{choices.capitalize()}, or ? for the coach: ", turn)
            if answer == "?":
                print(self._advice_in_words(turn))
            elif answer not in _WORDS:
                print(not_understood(answer, " or ".join(KEY_OF[action] for action in spot.legal)))
            elif reason := played.refusal(_WORDS[answer]):
                print(reason)
            else:
                return _WORDS[answer]

    def _advice(self, turn: Turn) -> Advice:
        """Plain text can wait for the indices."""
        if not turn.advice:
            self.sitting.coach.prepare(turn.spot.rules)
            turn.advice = self.sitting.coach.advise(turn.spot)
        return turn.advice

    def _advice_in_words(self, turn: Turn) -> str:
        if not turn.available:
            return "The coach is off. Turn it on in the full-screen table's options."
        advice = self._advice(turn)
        sentence = " ".join([f"{play_name(advice.best)}.", advice.reason, *advice.notes])
        return f"Coach: {sentence}\nExpected: {advice.values_line(', ')}.{self._offering(advice)}"

    def _offering(self, advice: Advice) -> str:
        """Put the advice's index on offer, if it has one, and return a further line that says so."""
        if not advice.unlearned:
            return ""
        self.offer = advice
        return f"\n{_HOW_TO_ADD}"

    def _narrate(self, events: Sequence[ev.Event]) -> None:
        played = self.casino.round
        assert played
        self.offer = None
        opening = isinstance(events[0], ev.RoundStarted)
        if opening and len(played.hands) > 1:
            print(" ".join(f"{_name(played, place)}: {each.hand}." for place, each in enumerate(played.hands)))
        dealers_turn = False
        for event in events:
            match event:
                case ev.TurnStarted(hand=None):
                    dealers_turn = True
                case ev.CardDealt(hand=None, card=card) if dealers_turn:
                    print(f"The dealer draws {card}.")
                case ev.CardDealt(hand=int(place), card=card) if not opening:
                    hand = played.hands[place].hand
                    print(f"{_name(played, place)} draws {card}: {hand.label}{', bust' if hand.bust else ''}.")
                case ev.HoleCardTurned(card=card):
                    print(f"The dealer turns over {card}.")
                case ev.DealerPeeked(blackjack=blackjack):
                    print(f"The dealer checks her hole card: {'blackjack' if blackjack else 'no blackjack'}.")
                case ev.InsuranceSettled(net_cents=net):
                    print(f"Insurance {'wins' if net > 0 else 'loses'} {dollars(abs(net))}.")
                case ev.HandSettled(hand=place, outcome=outcome, net_cents=net):
                    if place == 0:
                        print(
                            f"Dealer: {played.dealer} ({played.dealer.total}{', bust' if played.dealer.bust else ''})."
                        )
                    hand = played.hands[place].hand
                    print(
                        f"{_name(played, place)}: {hand} ({hand.total}). {_RESULTS[outcome].format(dollars(abs(net)))}"
                    )
                case ev.RoundEnded(net_cents=net):
                    if insured := [each.net_cents for each in played.events if isinstance(each, ev.InsuranceSettled)]:
                        print(net_result(net, sum(insured)))
                case ev.ShoeShuffled(ran_dry=ran_dry):
                    print("The shoe ran dry: the discards are shuffled." if ran_dry else "The shoe is shuffled.")


def _name(played: Round, place: int) -> str:
    return f"Hand {place + 1}" if len(played.hands) > 1 else "Your hand"
