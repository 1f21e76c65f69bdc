"""`--plain`: any mode of the casino game, in lines of text."""

from collections.abc import Sequence

from blackjack_tui.cli import side_bet_words
from blackjack_tui.cli.dialogue import NO, YES, Dialogue, not_understood
from blackjack_tui.cli.narration import every_hand, name_of, narrate
from blackjack_tui.coaching.advice import Advice
from blackjack_tui.coaching.coached_decision import CoachedDecision
from blackjack_tui.engine.actions import PLAYS, Action
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.errors import BlackjackError
from blackjack_tui.engine.events import Event, ShoeShuffled
from blackjack_tui.engine.money import BUY_IN_CENTS, dollars
from blackjack_tui.engine.payouts import insurance_stake_cents
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.seats import Company
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.wording import counted
from blackjack_tui.keys import KEY_OF
from blackjack_tui.modes.free_play.seating import unseated_note
from blackjack_tui.profile.options import CountDisplay
from blackjack_tui.reading.amounts import parse_buy_in
from blackjack_tui.reading.side_bets import parse_wagers
from blackjack_tui.review.counting import is_counting
from blackjack_tui.session.mode import Mode
from blackjack_tui.session.notes import CountQuestion
from blackjack_tui.session.session import Session

PLAY_WORDS = {word: play for play in PLAYS for word in (KEY_OF[play], play.value)} | {"double down": Action.DOUBLE}
_HOW_TO_ADD = "Type a to add it to your indices."
_WATCH = ("w", "watch", "sit out")
_LEAVE_SHOE = ("l", "leave", "leave the shoe", "leave shoe", "new shoe")


def _name_of_play(decision: Decision, action: Action) -> str:
    """What a legal play is called here, which may also be typed."""
    if decision.doubled:
        return "rescue" if action is Action.SURRENDER else "keep"
    return f"free {action}" if decision.is_free(action) else action.value


def _choices(decision: Decision) -> str:
    named = [f"{_name_of_play(decision, action)} ({KEY_OF[action]})" for action in decision.legal]
    if not decision.doubled:
        return ", ".join(named).capitalize()
    keep, rescue = named
    loss = dollars(decision.rescue_cents) if decision.rescue_cents else "only the button"
    return f"Doubled: {keep} the hand, {rescue} it and lose {loss}"


class PlainCasino:
    way_to_the_coach = ", or ? for the coach"

    def __init__(self, session: Session[Mode], dialogue: Dialogue) -> None:
        self.session = session
        self.mode = session.mode
        self.casino = session.casino
        self.dialogue = dialogue
        self.offer: Advice | None = None  # its index can be added, until the next deal or play
        self._shuffled = False  # since the last deal
        self._company = Company()  # as it was last announced
        self._priced: side_bet_words.StakesByBox = []  # the side bets that the coach last spoke of

    def play(self) -> None:
        casino = self.casino
        print(f"Blackjack{' (practice: nothing is saved)' if self.session.profile.practice else ''}. Type q to leave.")
        self._announce_table()
        print(f"You have {dollars(casino.bankroll_cents, exact=True)}.")
        if resumed := casino.open_round:
            print("Resuming your unfinished round.")
            if len(resumed.own_hands) < len(resumed.hands):
                print(*every_hand(resumed), sep="\n")
        self._ask_count(self.mode.question)
        while casino.legal or (not self.mode.finished and self._bet()):
            while played := casino.open_round:
                self._decide(played)
            print(f"Bankroll: {dollars(casino.bankroll_cents, exact=True)}")
            self._guide(None)
            if not self.mode.is_home:  # there the questions are an option of the full-screen table
                self._ask_count(self.mode.round_shown(self._shuffled))
            if self.session.set_table():
                self._announce_table()

    def _guide(self, decision: Decision | None) -> None:
        """Pass on the mode's own words."""
        if note := self.mode.guidance(decision):
            print(note)

    def _ask_count(self, question: CountQuestion | None) -> None:
        while question:
            number = self.dialogue.ask_number(f"{question.words} ")
            self.session.answer_count(question, number)
            print(self.mode.word_on_count(question, number))
            question = question.follow_up

    def _announce_table(self) -> None:
        print(f"Rules: {self.casino.rules}. Bets: {self.casino.limits}.")
        if introduction := self.mode.introduction:
            game, *differences = introduction
            print(f"{game}.", *differences)
        if note := unseated_note(self.session.options):
            print(note)
        if self.session.why_no_count and is_counting(self.session.options):
            print(self.session.why_no_count)
        elif not self.session.countable and self.session.options.count is not CountDisplay.OFF:
            print("Counting is useless here: the continuous shuffler takes every card back after each round.")

    def _announce_company(self) -> None:
        """Say who is at the table, at first and whenever people have come or gone."""
        company = self.casino.company
        if company != self._company:
            self._company = company
            place = f"You play after player {company.before}" if company.before else "You play first"
            print(f"At the table: {counted(len(company.others), 'other player')}. {place}.")

    def _bet(self) -> bool:
        """Deal a round. False if the player is broke and will not buy in."""
        casino = self.casino
        session = self.session
        while casino.broke:
            if not (cents := self._ask_buy_in()):
                return False
            session.buy_in(cents)
            print(f"You have {dollars(casino.bankroll_cents, exact=True)}.")
        self._announce_company()
        if session.options.side_bets:
            print(side_bet_words.edges_line(self._side_bet_edges()))
        if self.mode.fixed_bet:
            self._deal(session.bets_cents, [])
            return True
        while True:
            answer = self._ask(self._bet_prompt())
            try:
                if answer == "?":
                    self._explain_bets()
                    continue
                if answer in _LEAVE_SHOE:
                    self._leave_shoe()
                    continue
                if answer in _WATCH:
                    self._narrate(session.watch())
                elif answer:
                    bets, side_cents = parse_wagers(answer, casino.limits)
                    self._deal(bets, [side_cents] * len(bets))
                else:
                    self._deal(session.bets_cents, session.side_bets)
            except BlackjackError as error:
                print(error)
            else:
                return True

    def _leave_shoe(self) -> None:
        off_ramp = self.session.off_ramp_to_leave()
        self.session.leave_shoe()
        self.offer = None
        print("You leave for a fresh shoe, newly shuffled.")
        if off_ramp:
            print(f"Coach: {off_ramp}")
        self._announce_company()
        if self.session.options.side_bets:
            print(side_bet_words.edges_line(self._side_bet_edges()))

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
        session = self.session
        choices = []
        if (session.bets_cents, session.side_bets) == (session.affordable_bets(), session.affordable_side_bets()):
            choices.append(f"Enter for {side_bet_words.wagers_in_words(session.bets_cents, session.side_bets)}")
        if self.casino.company.others:
            choices.append("w to watch")
        return f"Your bet ({', or '.join(choices)})? " if choices else "Your bet? "

    def _explain_bets(self) -> None:
        example = "25 for one box, or 25 10 for two" if self.casino.most_boxes > 1 else "25, for your one box"
        print(f"Type whole dollars, {self.casino.limits}: {example}.")
        if self.session.options.side_bets:
            print(*side_bet_words.explanation(), sep="\n")
        if self.casino.company.others:
            print("Type w to sit a round out and watch it.")
        if self.session.offers_leaving:
            print("Type l to leave this shoe for a fresh one.")

    def _side_bet_edges(self) -> side_bet_words.Edges:
        return {bet: self.session.side_bet_edge(bet) for bet in SideBet}

    def _deal(self, bets_cents: Sequence[int], side_bets: side_bet_words.StakesByBox) -> None:
        """Deal a round. The coach prices side bets when they are first made or changed, and does not nag."""
        notes = [self.session.off_ramp(bets_cents)]
        if any(side_bets) and side_bets != self._priced and self.session.coach.available:
            notes.append(side_bet_words.verdict(side_bets, self._side_bet_edges()))
        self._narrate(self.session.deal(bets_cents, side_bets))
        self._priced = side_bets
        for note in filter(None, notes):
            print(f"Coach: {note}")

    def _ask(self, prompt: str, coached: CoachedDecision | None = None) -> str:
        display = self.session.options.count
        if display is CountDisplay.SHOWN and not self.session.why_no_count:
            print(self._count_in_words())
        while True:
            answer = self.dialogue.ask(prompt)
            if answer in ("k", "count") and display is not CountDisplay.OFF:
                print(self.session.why_no_count or self._count_in_words())
            elif answer in ("a", "add", "add it") and self.offer and self.offer.unlearned:
                self.session.coach.learn(self.casino.rules, self.offer.unlearned)
                print(self.offer.added)
                self.offer = None
                if coached:
                    coached.advice = None
            else:
                return answer

    def _count_in_words(self) -> str:
        count = self.session.count
        aces = f" Aces seen: {count.aces.seen}." if count.aces else ""
        return f"Count: {count}.{aces}"

    def _name_the_hand(self, played: Round) -> None:
        decision = played.decision
        name = name_of(played, played.hands[played.active])
        button = ", with a button" if decision.button_cents else ""
        print(f"{name}: {decision.hand} ({decision.hand.label}{button}). The dealer shows {decision.up}.")

    def _decide(self, played: Round) -> None:
        coached = self.session.coach.attend(played.decision)
        self._name_the_hand(played)
        self._guide(played.decision)
        if coached.speaks:
            print(self._advice_in_words(coached))
        action = self._choose(played, coached)
        while not coached.lets_through(action):
            advice = self._advice(coached)
            if not coached.held:
                print(f"Coach: {advice.warning(action)} Give the same answer again to go ahead.")
                action = self._choose(played, coached)
        self._narrate(self.session.play(action))
        advice = self._advice(coached)
        if coached.corrects(action):
            print(f"Coach: {advice.correction(action)} {advice.reason_against(action)}{self._offering(advice)}")
        elif coached.suggests_index(action):
            print(f"Coach: {advice.tip(action)}{self._offering(advice)}")
        elif coached.vindicates(action):
            print(f"Coach: No mistake. {advice.vindication(action)} {advice.reason}")
        if self.mode.is_home:
            self.session.coach.grade_all()

    def _choose(self, played: Round, coached: CoachedDecision) -> Action:
        decision = played.decision
        if decision.offer:
            stake = dollars(insurance_stake_cents(decision.bet_cents))
            price = f" for {stake}" if decision.offer is Action.INSURANCE else ""
            taken = self.dialogue.confirm(
                f"Take {decision.offer}{price} (y or n)? ", lambda: self._advice_in_words(coached)
            )
            return decision.offer if taken else Action.DECLINE
        words = PLAY_WORDS | {_name_of_play(decision, action): action for action in decision.legal}
        while True:
            answer = self._ask(f"{_choices(decision)}{self.way_to_the_coach}: ", coached)
            if answer == "?":
                print(self._advice_in_words(coached))
            elif answer not in words:
                print(not_understood(answer, " or ".join(KEY_OF[action] for action in decision.legal)))
            elif reason := self.session.why_not_play(words[answer]):
                print(reason)
            else:
                return words[answer]

    def _advice(self, coached: CoachedDecision) -> Advice:
        """The advice for a decision. Unlike the full-screen table, plain text waits for the indices."""
        if not coached.advice:
            self.session.coach.prepare(coached.decision.rules)
            coached.advice = self.session.coach.advise(coached.decision)
        return coached.advice

    def _advice_in_words(self, coached: CoachedDecision) -> str:
        if not coached.available:
            return "The coach is off. Turn it on in the full-screen table's options."
        advice = self._advice(coached)
        sentence = " ".join([f"{advice.name_of(advice.best)}.", advice.reason, *advice.notes])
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
        self._shuffled = isinstance(events[-1], ShoeShuffled)
        for line in narrate(self.casino.round, events):
            print(line)
