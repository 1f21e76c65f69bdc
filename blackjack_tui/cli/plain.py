"""`--plain`: the two simple games in lines of text, and the way in to the others."""

from contextlib import suppress

from blackjack_tui.cli import late
from blackjack_tui.cli.dialogue import Dialogue, LeavingError, not_understood
from blackjack_tui.cli.plain_casino import PlainCasino
from blackjack_tui.cli.plain_daily import play_daily
from blackjack_tui.coaching.reasons import bust_sentence
from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import Rank
from blackjack_tui.engine.events import CardDealt
from blackjack_tui.engine.game import Game
from blackjack_tui.modes.free_play.farewell import farewell
from blackjack_tui.modes.free_play.mode import FreePlay
from blackjack_tui.modes.free_play.simple_games import SimpleGames
from blackjack_tui.session.session import Session


def play_plain(session: Session[FreePlay], dialogue: Dialogue) -> None:
    if session.mode.setup.climb:
        late.play_climb(session.profile, session.mode.setup, dialogue)
        return
    if session.mode.setup.daily:
        play_daily(session.profile, session.mode.setup.daily, dialogue)
        return
    game = session.mode.setup.game
    with suppress(LeavingError):
        match game:
            case Game.CASINO:
                PlainCasino(session, dialogue).play()
            case Game.DUEL:
                _play_duel(session.mode.simple_games, dialogue)
            case Game.SOLO:
                _play_solo(session.mode.simple_games, dialogue)
    if game is Game.CASINO:
        session.coach.grade_all()
        print(farewell(session))
    else:
        print("Thanks for playing!")


def _play_duel(games: SimpleGames, dialogue: Dialogue) -> None:
    duel = games.duel
    print("Duel: an Ace is always 11, and the dealer draws only when you do.")
    while True:
        if duel.legal:
            print("Resuming your unfinished round.")
        else:
            games.deal(Game.DUEL)
        while duel.legal:
            print(f"You have {duel.hand}: {duel.total}. The dealer shows {duel.dealer}.")
            while (answer := dialogue.ask("Hit or stand (h or s)? ")) not in ("h", "hit", "s", "stand"):
                print(bust_sentence(duel) if answer == "?" else not_understood(answer, "h or s"))
            action = Action.HIT if answer in ("h", "hit") else Action.STAND
            if CardDealt(None, None) in games.play(Game.DUEL, action):
                print("The dealer takes a card too, face down.")
        print(f"You have {duel.hand}: {duel.total}.")
        print(f"The dealer has {duel.dealer}: {duel.dealer.before}.")
        print(duel.verdict)
        print(f"Score: {duel.score}")
        if not dialogue.confirm("Another round (y or n)? "):
            return


def _play_solo(games: SimpleGames, dialogue: Dialogue) -> None:
    solo = games.solo

    def show_hand() -> None:
        names = ("1" if card.rank is Rank.ACE else card.rank.word for card in solo.hand)
        print(f"Your hand contains the cards {', '.join(names)}")

    print("Feeling lucky?")
    while True:
        games.deal(Game.SOLO)
        show_hand()
        while solo.legal:
            if dialogue.confirm("Do you want another card (y or n)? ", lambda: bust_sentence(solo)):
                games.play(Game.SOLO, Action.HIT)
                show_hand()
            else:
                games.play(Game.SOLO, Action.STAND)
        print("Sorry, you busted!" if solo.outcome is Outcome.BUST else "Congratulations - you didn't bust!")
        if not dialogue.confirm("Would you like to play another hand (y or n)? "):
            return
