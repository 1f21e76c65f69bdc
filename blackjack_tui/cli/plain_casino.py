"""`--plain`: the casino game in lines of text."""

from collections.abc import Sequence

from blackjack_tui.cli import side_bet_words
from blackjack_tui.cli.dialogue import NO, YES, Dialogue, not_understood
from blackjack_tui.cli.narration import every_hand, name_of, narrate
from blackjack_tui.engine.actions import PLAYS, Action
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.events import Event
from blackjack_tui.engine.money import BUY_IN_CENTS, dollars, parse_buy_in
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.seats import Company
from blackjack_tui.engine.side_bet_phrases import parse_wagers
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.wording import counted
from blackjack_tui.keys import KEY_OF
from blackjack_tui.sitting.options import CountDisplay
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.sitting.turn import Turn
from blackjack_tui.training.advice import Advice, play_name

_WORDS = {word: play for play in PLAYS for word in (KEY_OF[play], play.value)} | {"double down": Action.DOUBLE}
_HOW_TO_ADD = "Type a to add it to your indices."
_WATCH = ("w", "watch", "sit out")


class PlainCasino:
    way_to_the_coach = ", or ? for the coach"

    def __init__(self, sitting: Sitting, dialogue: Dialogue) -> None:
        self.sitting = sitting
        self.casino = sitting.casino
        self.dialogue = dialogue
        self.offer: Advice | None = None  # its index can be added, until the next deal or play
        self._company = Company()  # as it was last announced
        self._priced: side_bet_words.Stakes = []  # the side bets that the coach last spoke of

    def play(self) -> None:
        casino = self.casino
        print(f"Blackjack{' (practice: nothing is saved)' if self.sitting.practice else ''}. Type q to leave.")
        self._announce_table()
        print(f"You have {dollars(casino.bankroll_cents, exact=True)}.")
        if resumed := casino.open_round:
            print("Resuming your unfinished round.")
            if len(resumed.own_hands) < len(resumed.hands):
                print(*every_hand(resumed), sep="\n")
        while casino.legal or self._bet():
            while played := casino.open_round:
                self._decide(played)
            print(f"Bankroll: {dollars(casino.bankroll_cents, exact=True)}")
            if self.sitting.set_table():
                self._announce_table()

    def _announce_table(self) -> None:
        print(f"Rules: {self.casino.rules}. Bets: {self.casino.limits}.")
        if note := self.sitting.company_note:
            print(note)
        if not self.sitting.countable and self.sitting.options.count is not CountDisplay.OFF:
            print("Counting is useless here: the continuous shuffler takes every card back after each round.")

    def _announce_company(self) -> None:
        """When it is new, or people have come or gone."""
        company = self.casino.company
        if company != self._company:
            self._company = company
            place = f"You play after player {company.before}" if company.before else "You play first"
            print(f"At the table: {counted(len(company.others), 'other player')}. {place}.")

    def _bet(self) -> bool:
        """Deal a round. False if the player is broke and will not buy in."""
        casino, sitting = self.casino, self.sitting
        while casino.broke:
            if not (cents := self._ask_buy_in()):
                return False
            sitting.buy_in(cents)
            print(f"You have {dollars(casino.bankroll_cents, exact=True)}.")
        self._announce_company()
        if sitting.side_bets_offered:
            print(side_bet_words.edges_line(self._side_bet_edges()))
        while True:
            answer = self._ask(self._bet_prompt())
            try:
                if answer == "?":
                    self._explain_bets()
                    continue
                if answer in _WATCH:
                    self._narrate(sitting.watch())
                elif answer:
                    bets, side_cents = parse_wagers(answer, casino.limits)
                    self._deal(bets, [side_cents] * len(bets))
                else:
                    self._deal(sitting.bets_cents, sitting.side_bets)
            except BlackjackError as error:
                print(error)
            else:
                return True

    def _ask_buy_in(self) -> int | None:
        print("You are out of chips. To buy in for another amount, type it.")
        while True:
            answer = self.dialogue.ask(f"You cannot pay the minimum. Buy in for {dollars(BUY_IN_CENTS)} (y or n)? ")
            if answer in YES + NO:
                return BUY_IN_CENTS if answer in YES else None
            try:
                return parse_buy_in(answer, self.casino.limits)
            except BlackjackError as refusal:
                print(refusal if any(map(str.isdigit, answer)) else not_understood(answer, "y or n, or another amount"))

    def _bet_prompt(self) -> str:
        sitting, choices = self.sitting, []
        if (sitting.bets_cents, sitting.side_bets) == (sitting.affordable_bets(), sitting.affordable_side_bets()):
            choices.append(f"Enter for {side_bet_words.wagers_in_words(sitting.bets_cents, sitting.side_bets)}")
        if self.casino.company.others:
            choices.append("w to watch")
        return f"Your bet ({', or '.join(choices)})? " if choices else "Your bet? "

    def _explain_bets(self) -> None:
        example = "25 for one box, or 25 10 for two" if self.casino.most_boxes > 1 else "25, for your one box"
        print(f"Type whole dollars, {self.casino.limits}: {example}.")
        if self.sitting.side_bets_offered:
            print(*side_bet_words.explanation(), sep="\n")
        if self.casino.company.others:
            print("Type w to sit a round out and watch it.")

    def _side_bet_edges(self) -> side_bet_words.Edges:
        return {bet: self.sitting.side_bet_edge(bet) for bet in SideBet}

    def _deal(self, bets_cents: Sequence[int], side_bets: side_bet_words.Stakes) -> None:
        """The coach prices side bets when they are first made or changed, and does not nag."""
        notes = [self.sitting.off_ramp(bets_cents)]
        if any(side_bets) and side_bets != self._priced and self.sitting.coach.available:
            notes.append(side_bet_words.verdict(side_bets, self._side_bet_edges()))
        self._narrate(self.sitting.deal(bets_cents, side_bets))
        self._priced = side_bets
        for note in filter(None, notes):
            print(f"Coach: {note}")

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

    def _name_the_hand(self, played: Round) -> None:
        spot, name = played.spot, name_of(played, played.hands[played.active])
        print(f"{name}: {spot.hand} ({spot.hand.label}). The dealer shows {spot.up}.")

    def _decide(self, played: Round) -> None:
        turn = self.sitting.coach.turn(played.spot)
        self._name_the_hand(played)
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
        elif turn.vindicates(action):
            print(f"Coach: No mistake. {advice.vindication(action)} {advice.reason}")
        self.sitting.coach.grade_all()

    def _choose(self, played: Round, turn: Turn) -> Action:
        spot = played.spot
        if spot.offer:
            price = f" for {dollars(spot.bet_cents // 2)}" if spot.offer is Action.INSURANCE else ""
            taken = self.dialogue.confirm(f"Take {spot.offer}{price} (y or n)? ", lambda: self._advice_in_words(turn))
            return spot.offer if taken else Action.DECLINE
        choices = ", ".join(f"{action} ({KEY_OF[action]})" for action in spot.legal)
        while True:
            answer = self._ask(f"{choices.capitalize()}{self.way_to_the_coach}: ", turn)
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

    def _narrate(self, events: Sequence[Event]) -> None:
        assert self.casino.round
        self.offer = None
        for line in narrate(self.casino.round, events):
            print(line)
