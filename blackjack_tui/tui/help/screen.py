"""`?`: how to play, this table's rules, and the keys."""

from blackjack_tui.sitting.sitting import Sitting
from blackjack_tui.tui.art.canvas import BOLD, Canvas
from blackjack_tui.tui.screens.page import Page
from blackjack_tui.tui.words import RULE_WORDS

# A line is a term and its explanation, a paragraph with no term, or a gap.
Lines = list[tuple[str, str]]
_GAP = ("", "")

_SIMPLE: dict[str, Lines] = {
    "duel": [
        ("", "Get nearer to 21 than the dealer without going over. There is no money, only a score."),
        _GAP,
        ("", "Number cards are worth their number; Jack, Queen and King are 10. An Ace is always 11."),
        _GAP,
        ("Space  Deal", "Two cards each. Only her first shows until the end."),
        ("h  Hit", "Take a card. She takes one too, unless she has 17 or more."),
        ("s  Stand", "End the round. She takes no more cards."),
        _GAP,
        ("", "If her first two cards make 21, you lose; if only yours do, you win. Over 21 you lose at once."),
        ("", "When you stand, you win if she is over 21 or has less than you. Equal totals push: nobody wins."),
    ],
    "solo": [
        ("", "Practice with no dealer and no money: take cards without going over 21."),
        _GAP,
        ("", "Number cards are worth their number; Jack, Queen and King are 10. An Ace is always 1."),
        _GAP,
        ("Space  Deal", "Start with two cards."),
        ("y  Hit", "Take another card, up to five."),
        ("n  Stand", "Stop, and keep what you have."),
        _GAP,
        ("", "Each card is drawn from a whole deck, so the same card can come twice."),
    ],
}
_BETTING_KEYS: Lines = [
    ("0-9", "Type a bet; Backspace corrects it, and x clears it"),
    ("↑ ↓", "Raise or lower the bet; a click on a chip adds it"),
    ("+ -", "Add or drop a box, to play up to three hands; ← → pick one"),
    ("h s d p r", "Hit, stand, double, split, surrender"),
    ("b", "The strategy chart for this table"),
    ("k", "Show the count, if you set it to come on request"),
]
_KEYS: Lines = [
    ("Space, Enter", "Deal"),
    ("y n", "Answer a question"),
    ("c", "Ask the coach"),
    ("t", "Train: strategy drills and a counting course"),
    ("v", "Review: was it the table, your play or luck?"),
    ("o", "Options: rules, speed, theme, coach and counting"),
    ("g", "Switch between the casino and the two simple games"),
    ("q", "Leave"),
    _GAP,
    ("", "Any key finishes an animation. Everything can also be clicked, the bar below included."),
]


class HelpScreen(Page):
    HEADING = "Help"
    OPENED_BY = "?"

    def __init__(self, sitting: Sitting, game: str) -> None:
        super().__init__(sitting)
        if game == "casino":
            self.pages = {"How to play": self._casino(), "This table": self._table(), "Keys": _BETTING_KEYS + _KEYS}
        else:
            self.pages = {"How to play": _SIMPLE[game], "Keys": [("h s", "Hit, stand"), *_KEYS]}
        self.tabs = list(self.pages)

    def _casino(self) -> Lines:
        rules = self.sitting.casino.rules
        wins, stakes = rules.blackjack_pays
        soft_17 = "and on a soft 17 too" if rules.hits_soft_17 else "and stands on every 17"
        surrender = (
            "Not offered at this table." if rules.surrender == "NS" else "Give up at once, and keep half your bet."
        )
        return [
            ("", "Get nearer to 21 than the dealer does. Over 21, you bust and lose."),
            (
                "",
                "Number cards are worth their number; Jack, Queen and King are 10. "
                "An Ace is 11 (a soft hand), or 1 if 11 would bust you.",
            ),
            _GAP,
            ("Space  Deal", "Bet, and get two cards. The dealer shows one of hers."),
            ("h  Hit", "Take another card."),
            ("s  Stand", "Keep what you have."),
            ("d  Double", "Double your bet and take exactly one more card."),
            ("p  Split", "Make a pair into two hands, with a second bet."),
            ("r  Surrender", surrender),
            ("y n  Insurance", "Under her Ace, a side bet that she has blackjack."),
            ("c  Coach", "Not sure? Ask for the best play."),
            _GAP,
            (
                "",
                f"Then the dealer draws until she has 17, {soft_17}. "
                "A win pays what you bet; a tie is a push, and your bet comes back.",
            ),
            ("", f"An Ace dealt with a ten-value card is a blackjack, and pays {wins} to {stakes}."),
        ]

    def _table(self) -> Lines:
        casino = self.sitting.casino
        return [
            ("", f"Players write these rules as {casino.rules}. Change them in the options (o)."),
            _GAP,
            *((words.label, words.of(casino.rules, field)) for field, words in RULE_WORDS.items()),
            ("Insurance", "half your bet; pays 2 to 1"),
            ("Bets", f"{casino.limits}, on up to {casino.rules.most_boxes} boxes"),
            _GAP,
            (
                "",
                "This is a practice game: nothing is saved."
                if self.sitting.practice
                else "Every decision is saved as you make it.",
            ),
        ]

    def other_key(self, key: str) -> None:
        self.show_tab(self.tab + {"left": -1, "right": 1, "space": 1}.get(key, 0))

    def paint(self, canvas: Canvas) -> None:
        look, lines = canvas.look, self.pages[self.tabs[self.tab]]
        width = min(canvas.width - 4, 96)
        x, y = (canvas.width - width) // 2, 1 + max(0, canvas.height - 22) // 3
        indent = max(len(term) for term, _ in lines) + 4
        for term, text in lines:
            canvas.write(x + 2, y, term, look.accent, BOLD)
            y = max(y + 1, canvas.paragraph(x + indent * bool(term), y, width - indent * bool(term), text, look.text))
