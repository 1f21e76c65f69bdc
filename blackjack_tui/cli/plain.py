"""`--plain`: the two simple games in lines of text, and the way in to the others."""

from contextlib import suppress

from blackjack_tui.cli.dialogue import Dialogue, LeavingError, not_understood
from blackjack_tui.cli.plain_casino import PlainCasino
from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import Rank
from blackjack_tui.engine.events import CardDealt
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.simple import Duel
from blackjack_tui.sitting.review import summary
from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.training.reasons import bust_sentence


def play_plain(sitting: Sitting, dialogue: Dialogue) -> None:
    if sitting.setup.daily:
        from blackjack_tui.cli.plain_daily import play_daily

        play_daily(sitting, sitting.setup.daily, dialogue)
        return
    game = sitting.setup.game
    with suppress(LeavingError):
        match game:
            case Game.CASINO:
                PlainCasino(sitting, dialogue).play()
            case Game.DUEL:
                _play_duel(sitting, dialogue)
            case Game.SOLO:
                _play_solo(sitting, dialogue)
    if game is Game.CASINO:
        sitting.coach.grade_all()
        print(summary(sitting))
    else:
        print("Thanks for playing!")


def _play_duel(sitting: Sitting, dialogue: Dialogue) -> None:
    duel = sitting.simple[Game.DUEL]
    assert isinstance(duel, Duel)
    print("Duel: an Ace is always 11, and the dealer draws only when you do.")
    while True:
        if duel.legal:
            print("Resuming your unfinished round.")
        else:
            sitting.deal_simple(Game.DUEL)
        while duel.legal:
            print(f"You have {duel.hand}: {duel.total}. The dealer shows {duel.dealer}.")
            while (answer := dialogue.ask("Hit or stand (h or s)? ")) not in ("h", "hit", "s", "stand"):
                print(bust_sentence(duel) if answer == "?" else not_understood(answer, "h or s"))
            action = Action.HIT if answer in ("h", "hit") else Action.STAND
            if CardDealt(None, None) in sitting.play_simple(Game.DUEL, action):
                print("The dealer takes a card too, face down.")
        print(f"You have {duel.hand}: {duel.total}.")
        print(f"The dealer has {duel.dealer}: {duel.dealer.before}.")
        print(duel.verdict)
        print(f"Score: {duel.score}")
        if not dialogue.confirm("Another round (y or n)? "):
            return


def _play_solo(sitting: Sitting, dialogue: Dialogue) -> None:
    solo = sitting.simple[Game.SOLO]

    def show_hand() -> None:
        names = ("1" if card.rank is Rank.ACE else card.rank.word for card in solo.hand)
        print(f"Your hand contains the cards {', '.join(names)}")

    print("Feeling lucky?")
    while True:
        sitting.deal_simple(Game.SOLO)
        show_hand()
        while solo.legal:
            if dialogue.confirm("Do you want another card (y or n)? ", lambda: bust_sentence(solo)):
                sitting.play_simple(Game.SOLO, Action.HIT)
                show_hand()
            else:
                sitting.play_simple(Game.SOLO, Action.STAND)
        print("Sorry, you busted!" if solo.outcome is Outcome.BUST else "Congratulations - you didn't bust!")
        if not dialogue.confirm("Would you like to play another hand (y or n)? "):
            return
