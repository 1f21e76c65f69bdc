"""`--plain`: the two simple games in lines of text, and the way in to all three."""

from contextlib import suppress

from blackjack_tui.cli.dialogue import Dialogue, LeavingError, not_understood
from blackjack_tui.cli.plain_casino import PlainCasino
from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import Rank
from blackjack_tui.engine.events import CardDealt
from blackjack_tui.engine.simple import Duel
from blackjack_tui.sitting.review import summary
from blackjack_tui.sitting.table import Sitting
from blackjack_tui.training.reasons import bust_sentence


def play_plain(sitting: Sitting, dialogue: Dialogue) -> None:
    game = sitting.start.game
    with suppress(LeavingError):
        if game == "casino":
            PlainCasino(sitting, dialogue).play()
        else:
            (_play_duel if game == "duel" else _play_solo)(sitting, dialogue)
    print(summary(sitting) if game == "casino" else "Thanks for playing!")


def _play_duel(sitting: Sitting, dialogue: Dialogue) -> None:
    duel = sitting.simple["duel"]
    assert isinstance(duel, Duel)
    print("Duel: an Ace is always 11, and the dealer draws only when you do.")
    while True:
        if duel.legal:
            print("Resuming your unfinished round.")
        else:
            sitting.play_simple("duel", None)
        while duel.legal:
            print(f"You have {duel.hand}: {duel.total}. The dealer shows {duel.dealer}.")
            while (answer := dialogue.ask("Hit or stand (h or s)? ")) not in ("h", "hit", "s", "stand"):
                print(bust_sentence(duel) if answer == "?" else not_understood(answer, "h or s"))
            if CardDealt(None, None) in sitting.play_simple("duel", Action.HIT if answer[0] == "h" else Action.STAND):
                print("The dealer takes a card too, face down.")
        print(f"You have {duel.hand}: {duel.total}.")
        print(f"The dealer has {duel.dealer}: {duel.dealer.before}.")
        print(duel.verdict)
        print(f"Score: {duel.score}")
        if not dialogue.confirm("Another round (y or n)? "):
            return


def _play_solo(sitting: Sitting, dialogue: Dialogue) -> None:
    solo = sitting.simple["solo"]

    def deal(action: Action | None) -> None:
        sitting.play_simple("solo", action)
        if action is not Action.STAND:
            names = ("1" if card.rank is Rank.ACE else card.rank.word for card in solo.hand)
            print(f"Your hand contains the cards {', '.join(names)}")

    print("Feeling lucky?")
    while True:
        deal(None)
        while solo.legal:
            another = dialogue.confirm("Do you want another card (y or n)? ", lambda: bust_sentence(solo))
            deal(Action.HIT if another else Action.STAND)
        print("Sorry, you busted!" if solo.outcome is Outcome.BUST else "Congratulations - you didn't bust!")
        if not dialogue.confirm("Would you like to play another hand (y or n)? "):
            return
