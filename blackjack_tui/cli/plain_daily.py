"""`--plain`: the daily twenty in lines of text."""

from contextlib import suppress
from datetime import date, timedelta

from blackjack_tui.cli.dialogue import Dialogue, LeavingError
from blackjack_tui.cli.narration import every_hand
from blackjack_tui.cli.plain_casino import PlainCasino
from blackjack_tui.coaching.coached_decision import CoachedDecision
from blackjack_tui.coaching.table_words import rules_that_matter
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.wording import counted
from blackjack_tui.modes.daily.deal import BET_CENTS, ROUNDS
from blackjack_tui.modes.daily.diary import WHY_WITHHELD, Daily, DayStatus
from blackjack_tui.modes.daily.mode import DailyTwenty, open_daily, practise_daily
from blackjack_tui.modes.daily.review import Playthrough, RoundReview, verdict, winnings
from blackjack_tui.profile.profile import Profile
from blackjack_tui.session.session import Session


def play_daily(profile: Profile, day: date, dialogue: Dialogue) -> None:
    daily = Daily(profile)
    if daily.status(day) is DayStatus.WITHHELD:
        print(WHY_WITHHELD)
        if not _agrees(dialogue, "Play yesterday's, as practice (y or n)? "):
            return
        day -= timedelta(days=1)
    session = open_daily(daily, day)
    twenty = session.mode
    if twenty.finished:
        print(f"You have had your try at the daily twenty for {day}. Here is how it went.")
        _print_review(twenty)
        if not (daily.may_practise_again(day) and _agrees(dialogue, "Play this day again, as practice (y or n)? ")):
            print(twenty.result_line)
            return
        session = practise_daily(daily, day)
        twenty = session.mode
    try:
        PlainDaily(session, dialogue).play()
    except LeavingError:
        waits = "Nothing is saved." if profile.practice else f"To go on: blackjack-tui --game daily --date {day}"
        print(f"You have played {len(twenty.rounds)} of the {ROUNDS} rounds. {waits}")
    else:
        _print_review(twenty)
        print(twenty.result_line)


class PlainDaily(PlainCasino):
    way_to_the_coach = ""

    def __init__(self, session: Session[DailyTwenty], dialogue: Dialogue) -> None:
        super().__init__(session, dialogue)
        self.twenty = session.mode
        self._just_named = False  # the hand, by the line that opened its round

    def play(self) -> None:
        twenty = self.twenty
        self._welcome()
        while not twenty.finished:
            dealt = [] if self.casino.open_round else self.session.deal([BET_CENTS])
            assert self.casino.open_round
            self._open(self.casino.open_round)
            if dealt:
                self._narrate(dealt)
            while played := self.casino.open_round:
                self._decide(played)

    def _welcome(self) -> None:
        twenty = self.twenty
        print(f"The daily twenty for {twenty.day}{' (practice)' if twenty.practice else ''}. Type q to leave.")
        print(f"{twenty.table.name}. Rules: {twenty.table.rules}. Every bet is {dollars(BET_CENTS)}.")
        print(*(f"{rule}." for rule in rules_that_matter(twenty.table.rules)))
        print("You score each round that you play by basic strategy. The coach is silent until the end.")
        if others := twenty.daily.diary.reached.keys() - {twenty.day}:
            print(f"Your try for {max(others)} is unfinished. Add --date {max(others)} to go on with it.")
        if twenty.rounds or self.casino.open_round:
            print("Resuming where you left off.")

    def _open(self, played: Round) -> None:
        first, *others = played.hands
        cards = " ".join(every_hand(played)) if others else f"{first.hand} ({first.hand.label})."
        print(f"\nRound {self.twenty.round_number} of {ROUNDS}: {cards} The dealer shows {played.dealer}.")
        self._just_named = not others

    def _name_the_hand(self, played: Round) -> None:
        if not self._just_named:
            super()._name_the_hand(played)
        self._just_named = False

    def _advice_in_words(self, coached: CoachedDecision) -> str:
        return "The coach is silent until the end."


def _agrees(dialogue: Dialogue, question: str) -> bool:
    with suppress(LeavingError):
        return dialogue.confirm(question)
    return False


def _print_review(twenty: DailyTwenty) -> None:
    rounds = twenty.review()
    print("\nWhat the coach would have done:")
    for each in rounds:
        print(_in_words(each), *(f"    {miss.words} {miss.reason}" for miss in each.misses), sep="\n")
    print(f"\nYou played {twenty.score} of the {ROUNDS} rounds without a mistake. {verdict(twenty.score)}")
    print(winnings(rounds))
    if not twenty.practice:
        print(twenty.streak_words)


def _in_words(played: RoundReview) -> str:
    by_coach = "the same" if played.alike else _line_in_words(played.by_coach)
    mark = {0: "right", 1: "a mistake"}.get(len(played.misses), counted(len(played.misses), "mistake"))
    return f"{played.number:2}. {played.name}: {mark}. You: {_line_in_words(played.yours)}. Coach: {by_coach}."


def _line_in_words(line: Playthrough) -> str:
    return f"{line.plays} ({line.ending}), {line.result}"
