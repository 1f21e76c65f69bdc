"""The panel's sections that explain the game. They seldom change, so each is kept once it is made."""

from functools import lru_cache

from blackjack_tui.coaching.advice import play_name
from blackjack_tui.coaching.table_words import unusual_terms
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.money import Limits, dollars
from blackjack_tui.engine.rulebook import Surrender
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.wording import counted
from blackjack_tui.keys import KEY_OF
from blackjack_tui.tui.art.canvas import BOLD, Run
from blackjack_tui.tui.art.look import Look
from blackjack_tui.tui.art.sections import Item, PanelRow, Section, figure, paragraph

_PLAYS = {
    Action.HIT: "take a card",
    Action.STAND: "take no more",
    Action.DOUBLE: "2x bet, one card",
    Action.SPLIT: "pair to 2 hands",
    Action.SURRENDER: "lose only half",
}
_CARD_VALUES = {"Ace": "1 or 11", "Jack, Queen, King": "10"}
_WORTH_KNOWING = (
    "Beat the dealer's total without going over 21.",
    "A blackjack is 21 with your first two cards.",
    "The dealer has no choices: she draws to 17 or more.",
    "A soft hand has an Ace as 11: one card cannot bust it.",
    "{tens} cards in every {cards} are worth ten.",
    "She busts most often with a 4, 5 or 6 showing.",
    "Insurance loses, unless over a third of the cards left are tens.",
    "In a tie, or push, you get your bet back.",
    "Other players do not change your odds.",
    "A right play can lose, and a wrong one can win.",
    "No run of losses makes a win due.",
)


@lru_cache(maxsize=8)
def this_table(look: Look, width: int, rules: Rules, limits: Limits | None) -> Section:
    """The decks and the bets in words, and a row for each rule that is unusual."""
    unusual = unusual_terms(rules)
    words = counted(rules.decks, "deck")
    if limits and limits.minimum_cents == limits.maximum_cents:
        words += f", {dollars(limits.minimum_cents)} a hand"
    elif limits:
        words += f", {limits} a hand"
    rows = [figure(Run(name, look.faint), Run(term, look.text), width) for name, term in unusual.items()]
    items = [paragraph(f"{words}.", width, look.text), *(rows or [paragraph("The usual rules.", width, look.faint)])]
    return Section("THIS TABLE", items, least=2, aside=rules.title if unusual and rules.title else "")


@lru_cache(maxsize=8)
def card_values(look: Look, width: int) -> Section:
    items = [figure(Run(cards, look.text), Run(worth, look.faint), width) for cards, worth in _CARD_VALUES.items()]
    return Section("THE CARDS", items, least=2)


@lru_cache(maxsize=8)
def plays(look: Look, rules: Rules) -> Section:
    rows = [
        PanelRow(
            [Run(f"{KEY_OF[play]} ", look.accent, BOLD), Run(play_name(play), look.text)], [Run(words, look.faint)]
        )
        for play, words in _PLAYS.items()
        if play is not Action.SURRENDER or rules.surrender is not Surrender.NONE
    ]
    if rules.rescue:
        key = Run(f"{KEY_OF[Action.SURRENDER]} ", look.accent, BOLD)
        rows.append(PanelRow([key, Run("Rescue", look.text)], [Run("give up a double", look.faint)]))
    return Section("THE PLAYS", [rows])


@lru_cache(maxsize=8)
def worth_knowing(look: Look, width: int, *, no_tens: bool = False) -> Section:
    tens, cards = ("Three", 12) if no_tens else ("Four", 13)
    items: list[Item] = [
        [
            PanelRow([Run("  " if place else "· ", look.accent), *row.left])
            for place, row in enumerate(paragraph(fact.format(tens=tens, cards=cards), width - 2, look.faint))
        ]
        for fact in _WORTH_KNOWING
    ]
    return Section("WORTH KNOWING", items)
