"""The first lesson: seven hands with stacked cards. Each word is explained before it is used."""

from typing import NamedTuple

from blackjack_tui.engine.actions import Action


class LessonPrompt(NamedTuple):
    play: Action
    words: str


class LessonHand(NamedTuple):
    words: dict[str, str]  # that it teaches, each with a reminder
    cards: str  # in dealing order
    prompts: tuple[LessonPrompt, ...]
    afterwards: str


WELCOME = (
    "Get nearer to 21 than the dealer, without going over. "
    "A card counts its number; Jack, Queen and King count 10. Press Space to deal."
)
HANDS = (
    LessonHand(
        {"Stand": "take no more"},
        "KS 9D QH 9C",
        (
            LessonPrompt(
                Action.STAND,
                "Your two cards make 20. The dealer shows a 9, and hides another card. "
                "To stand is to keep what you have: press s.",
            ),
        ),
        "Her hidden card made 18, and your 20 is more. A win pays as much as you bet. Space deals the next hand.",
    ),
    LessonHand(
        {"Hit": "take a card", "Bust": "go over 21"},
        "5H 8S 3C KD 4D 7S",
        (
            LessonPrompt(Action.HIT, "You have only 8. To hit is to take another card: press h."),
            LessonPrompt(
                Action.HIT,
                "Now 12. Going over 21 is called a bust, and loses at once. "
                "But 12 is too low against her 8, so hit again: h.",
            ),
            LessonPrompt(Action.STAND, "That makes 19. Nearly any card would bust you now, so stand: s."),
        ),
        "Your 19 beats her 18. You may hit as often as you like, until you stand or bust. Space deals.",
    ),
    LessonHand(
        {"Soft": "an Ace is 11", "Hard": "no Ace is 11", "Push": "a tie"},
        "AH 9S 4C 6D 9H 6S 5C",
        (
            LessonPrompt(
                Action.HIT,
                "An Ace counts 11, or 1 if 11 would bust you. While it is 11 your hand is called soft, "
                "and one card cannot bust it. Hit: h.",
            ),
            LessonPrompt(
                Action.HIT,
                "That would be 24, so your Ace has become 1. With no Ace as 11 a hand is called hard. "
                "14 is too low against a 9: press h.",
            ),
            LessonPrompt(Action.STAND, "The Ace saved you, and now you have 20. Stand: s."),
        ),
        "She made 20 too. A tie is called a push, and your bet comes back. Space deals.",
    ),
    LessonHand(
        {"The dealer": "hits to 17"},
        "10C 6H 3D QS KC",
        (
            LessonPrompt(
                Action.STAND,
                "The dealer has no choice: she must hit until she has 17 or more. "
                "With a 6 she often busts, so stand even on 13: s.",
            ),
        ),
        "She had 16, had to hit, and went bust. When she busts, any hand still standing wins. Space deals.",
    ),
    LessonHand(
        {"Double": "2x bet, one card"},
        "6S 6D 5H JC 9C 2H",
        (
            LessonPrompt(
                Action.DOUBLE,
                "11 is a fine start, and her 6 is weak. To double is to bet twice as much "
                "and take exactly one more card: press d.",
            ),
        ),
        "Twice the bet, so twice the win. Doubles lose too, but this one wins more often than not. Space deals.",
    ),
    LessonHand(
        {"Split": "part a pair"},
        "8S 7D 8H 10H KD AC",
        (
            LessonPrompt(
                Action.SPLIT,
                "Two cards of one value are a pair. To split is to play each as a hand of its own, "
                "with a second bet. 16 is poor, so split: p.",
            ),
            LessonPrompt(Action.STAND, "The first 8 drew a King: 18, which is better than 16. Stand: s."),
            LessonPrompt(Action.STAND, "Now the other hand. Its Ace makes a soft 19. Stand: s."),
        ),
        "Both beat her 17. One more word: an Ace dealt with a card worth 10 is called a blackjack. Space deals.",
    ),
    LessonHand(
        {"Blackjack": "Ace and a 10"},
        "AS 7C JH 9D",
        (),
        "A blackjack pays $3 for each $2 bet. That is the game! Space goes to your table; there, g finds the tour.",
    ),
)
