"""What the help says, and the hands that it shows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blackjack_tui.coaching.table_words import house_rules_on, labelled_rules
from blackjack_tui.engine.actions import SettleReason
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.payouts import BONUS_PAYS, INSURANCE_PAYS
from blackjack_tui.engine.rulebook import RULEBOOK, Surrender
from blackjack_tui.engine.rules import Rules
from blackjack_tui.engine.seats import Manner
from blackjack_tui.engine.side_bets import SideBet
from blackjack_tui.engine.wording import counted, spelled_out
from blackjack_tui.keys import CLIMB_KEY, DAILY_KEY, LESSON_KEY, TOUR_KEY
from blackjack_tui.profile.house_games import HouseGame
from blackjack_tui.session.mode import Mode
from blackjack_tui.session.session import Session
from blackjack_tui.tui.words import side_bet_cost


class Term(NamedTuple):
    name: str
    meaning: str


class Example(NamedTuple):
    cards: str
    name: str
    remark: str


Passage = str | Sequence[Term]  # a paragraph, or a list of terms


class Topic(NamedTuple):
    title: str
    passages: Sequence[Passage]
    examples: Sequence[Example]  # a small window shows only the first few


_CARD_VALUES = "Number cards are worth their number; Jack, Queen and King are 10."

_DUEL = Topic(
    "How to play",
    [
        "Get nearer to 21 than the dealer without going over. There is no money, only a score.",
        f"{_CARD_VALUES} An Ace is always 11.",
        [
            Term("Space  Deal", "Two cards each. Only her first shows until the end."),
            Term("h  Hit", "Take a card. She takes one too, unless she has 17 or more."),
            Term("s  Stand", "End the round. She takes no more cards."),
        ],
        "If her first two cards make 21, you lose; if only yours do, you win. Over 21 you lose at once.",
        "When you stand, you win if she is over 21 or has less than you. Equal totals push: nobody wins.",
    ],
    [
        Example("AS KH", "21", "the best there is"),
        Example("AD 6C", "17", "an Ace is 11"),
        Example("9C 5H AS", "25", "over 21: you lose"),
        Example("QD JS", "20", "each of them is 10"),
        Example("7H 4S 8D", "19", "after one hit"),
        Example("5C 3D", "8", "no card can hurt"),
    ],
)
_SOLO = Topic(
    "How to play",
    [
        "Practice with no dealer and no money: take cards without going over 21.",
        f"{_CARD_VALUES} An Ace is always 1.",
        [
            Term("Space  Deal", "Start with two cards."),
            Term("y  Hit", "Take another card, up to five."),
            Term("n  Stand", "Stop, and keep what you have."),
        ],
        "Each card is drawn from a whole deck, so the same card can come twice. Solo is never saved.",
    ],
    [
        Example("AS KH", "11", "an Ace is 1"),
        Example("QD JS AC", "21", "the best there is"),
        Example("9C 5H KS", "24", "over 21: you bust"),
        Example("7H 7H", "14", "the same card twice"),
        Example("7D 4S 8D", "19", "after one hit"),
        Example("5C 3D", "8", "no card can hurt"),
    ],
)
_HOUSE_EXAMPLES = {  # by the rule's field
    "free_double": [Example("6H 5C", "Hard 11", "doubles for free")],
    "free_split": [Example("9S 9D", "A pair", "splits for free")],
    "push_22": [Example("KC 6D 6S", "Her 22", "pushes your hand")],
    "twenty_one_wins": [Example("QH 4C 7D", "Your 21", "always wins")],
    "bonus": [
        Example("6S 7S 8S", "6-7-8 in spades", f"pays {BONUS_PAYS[SettleReason.SPADES_678]}"),
        Example("7H 7C 7D", "Mixed 7-7-7", f"pays {BONUS_PAYS[SettleReason.MIXED_777]}"),
    ],
}
_EVERYWHERE = [Term("Space, Enter", "Deal"), Term("y n", "Answer a question")]
_AWAY_KEYS = [Term("Esc", "Leave this table"), Term("q", "Leave the game")]
_KEYS = [
    Term("c", "Ask the coach"),
    Term("t", "Train: drills, a counting course and planning a trip"),
    Term("v", "Review: was it the table, your play or luck?"),
    Term("o", "Options: rules, speed, theme, coach, counting and company"),
    Term("g", "Games: the climb, the tour, the daily twenty and more"),
    Term("Ctrl+P", "Commands: find any screen, game or option"),
]
_LEAVE = Term("q", "Leave")
_SUSPEND = Term("Ctrl+Z", "Suspend the game; fg brings it back")
_CLICKING = "Any key finishes an animation. Everything can also be clicked, the bar below included."


def _home_keys(can_suspend: bool) -> list[Term]:
    return [*_KEYS, _SUSPEND, _LEAVE] if can_suspend else [*_KEYS, _LEAVE]


def simple_topics(game: Game, *, can_suspend: bool) -> list[Topic]:
    play = _DUEL if game is Game.DUEL else _SOLO
    keys = [Term("h s", "Hit, stand"), *_EVERYWHERE, *_home_keys(can_suspend)]
    return [play, Topic("Keys", [keys, _CLICKING], play.examples)]


def casino_topics(session: Session[Mode], *, can_suspend: bool) -> list[Topic]:
    """Nothing is offered that this mode's table does not have."""
    play = _casino(_rules_at(session), coached=session.mode.is_home)
    keys = [*_casino_keys(session), *_EVERYWHERE, *(_home_keys(can_suspend) if session.mode.is_home else _AWAY_KEYS)]
    topics = [play, _this_table(session), Topic("Keys", [keys, _CLICKING], play.examples)]
    rules = _rules_at(session)
    return [_differences(rules, play.examples), *topics] if house_rules_on(rules) else topics


def _differences(rules: Rules, usual_examples: Sequence[Example]) -> Topic:
    """The house rules in force."""
    game = HouseGame.of(rules)
    differing = house_rules_on(rules)
    terms = [
        Term(rules.choice(rule.field).on_small_felt if rule.field == "charlie" else rule.label, rule.about)
        for rule in differing
    ]
    passages: list[Passage] = ["How this table differs from plain blackjack:", terms]
    if rules.free_double or rules.free_split:
        passages.append(
            "A free bet is the house's round button in place of your chips, and needs no funds. If its hand wins, "
            "you are paid its amount. If the hand loses or pushes, it costs you nothing."
        )
    if rules.bonus:
        passages.append([Term(bonus.label, f"pays {pays}") for bonus, pays in BONUS_PAYS.items()])
    examples = [example for rule in differing for example in _HOUSE_EXAMPLES.get(rule.field, ())]
    if rules.charlie:
        cards = " ".join(["2S", "3H", "4D", "2C", "3S", "AH", "2D"][: rules.charlie])
        examples.insert(0, Example(cards, "A Charlie", f"{rules.charlie} cards win"))
    return Topic(game.label if game else "House rules", passages, [*examples, *usual_examples])


def _follows_options(session: Session[Mode]) -> bool:
    """Between rounds of free play, the options hold even if the table beneath has yet to take them up."""
    return session.mode.is_home and not session.casino.legal


def _rules_at(session: Session[Mode]) -> Rules:
    return session.profile.rules if _follows_options(session) else session.casino.rules


def _casino(rules: Rules, *, coached: bool) -> Topic:
    pays = rules.words("blackjack_pays")
    soft_17 = "and on a soft 17 too" if rules.hits_soft_17 else "and stands on every 17"
    dealer_has = "shows one of hers" if rules.peek else "takes only one for now"
    double = "Double your bet and take exactly one more card."
    if rules.double_from:
        double += f" Only on {rules.words('double_from')}."
    surrender = {
        Surrender.NONE: "Not offered at this table.",
        Surrender.EARLY_BUT_FOR_ACE: "Give up at once, and keep half your bet. Not against an Ace.",
    }.get(rules.surrender, "Give up at once, and keep half your bet.")
    if rules.rescue:
        surrender += " After a double, r rescues the hand."
    passages: list[Passage] = [
        "Get nearer to 21 than the dealer does. Over 21, you bust and lose. "
        f"{_CARD_VALUES} An Ace is 11 (a soft hand), or 1 if 11 would bust you.",
        [
            Term("Space  Deal", f"Bet, and get two cards. The dealer {dealer_has}."),
            Term("h  Hit", "Take another card."),
            Term("s  Stand", "Keep what you have."),
            Term("d  Double", double),
            Term("p  Split", "Make a pair into two hands, with a second bet."),
            Term("r  Surrender", surrender),
            Term("y n  Insurance", "Under her Ace, a side bet that she has blackjack."),
            *([Term("c  Coach", "Not sure? Ask for the best play.")] if coached else []),
        ],
        f"Then the dealer draws until she has 17, {soft_17}. "
        "A win pays what you bet; a tie is a push, and your bet comes back. "
        f"An Ace dealt with a ten-value card is a blackjack, and pays {pays}.",
    ]
    examples = [
        Example("AS KH", "Blackjack", f"pays {pays}"),
        Example("AD 6C", "Soft 17", "the Ace is 11"),
        Example("8S 8H", "A pair", "you may split it"),
        Example("QC 6D 9S", "Bust", "25 is over 21"),
        Example("AH 6S JD", "Hard 17", "now the Ace is 1"),
        Example("6H 5C", "11", "a hand to double"),
        Example("KD QS", "20", "a hand to stand on"),
        Example("5S 3D", "8", "no card can bust it"),
        Example("7C 4H KS", "21", "but no blackjack"),
    ]
    return Topic("How to play", passages, examples)


def _this_table(session: Session[Mode]) -> Topic:
    rules = _rules_at(session)
    limits = session.options.limits if _follows_options(session) else session.casino.limits
    boxes = session.casino.most_boxes
    bets = f"{limits}, on {'1 hand' if boxes == 1 else f'up to {boxes} hands'}"
    saving = (
        "This is a practice game: nothing is saved."
        if session.profile.practice
        else "Every decision is saved as you make it."
    )
    said = labelled_rules(rules)
    if session.mode.fresh_shoes:
        said[RULEBOOK["penetration"].label] = "every round"
    passages: list[Passage] = [
        f"Players write these rules as {rules}.{' Change them in the options (o).' if session.mode.is_home else ''}",
        [
            *(Term(label, words) for label, words in said.items()),
            Term("Insurance", f"half your bet; pays {INSURANCE_PAYS}"),
            Term("Bets", "the same in every round" if session.mode.fixed_bet else bets),
        ],
        *_company(session),
        *_side_bets(session, rules),
        saving if session.mode.is_home else "The chips are this table's own: your bankroll does not change.",
    ]
    examples = [
        Example("AC JH", "Blackjack", f"pays {rules.words('blackjack_pays')}"),
        Example("AH 6S", "Her soft 17", f"she {rules.words('hits_soft_17')}"),
        Example("AS AD", "Split Aces", f"get {rules.words('hit_split_aces')}"),
        Example("5D 4C", "Hard 9", "you may not double" if (rules.double_from or 0) > 9 else "you may double"),
        Example("AD 7C", "Soft 18", "you may not double" if rules.double_from else "you may double"),
        Example("9H 9S", "A pair", rules.words("most_hands")),
        Example("QS 6H", "Her 16", "she hits"),
        Example("KC 7D", "Her hard 17", "she stands"),
        Example("JS 6D", "Your 16", "no surrender here" if rules.surrender is Surrender.NONE else "you may surrender"),
    ]
    return Topic("This table", passages, examples)


def _company(session: Session[Mode]) -> list[Passage]:
    others = session.casino.company.others
    sitting_out = " Between rounds, w sits one out." if session.mode.may_sit_out else ""
    if not others:
        return (
            ["You have the table to yourself. Company, in the options, seats other players."]
            if session.mode.is_home
            else []
        )
    steady = all(seat.manner is Manner.STEADY for seat in others)
    manner = "Each follows the chart" if steady else "Not everyone follows the chart"
    passages: list[Passage] = [
        f"You share the table with {counted(len(others), 'other player')}. {manner}; how they play does not change "
        f"your odds, and their results are not yours.{sitting_out}"
    ]
    if _rules_at(session).pitch:
        passages.append(
            "Their first two cards stay face down, and uncounted, until that hand busts, doubles, splits, "
            "surrenders or shows a blackjack, or the round is settled."
        )
    return passages


def _side_bets(session: Session[Mode], rules: Rules) -> list[Passage]:
    if not session.options.side_bets:
        return []
    passages: list[Passage] = [
        "A side bet is from $1 up to the main bet, and is settled straight after the deal. Only its best line pays."
    ]
    for bet in SideBet:
        cost = side_bet_cost(bet, rules)
        wins_if = f"{bet.terms.decided_by} {bet.terms.wins_if}"
        passages.append(f"{bet.label} wins if {wins_if}. From a full shoe the house keeps {cost} of it.")
        passages.append([Term(line.name.capitalize(), f"{line.pays} to 1") for line in bet.terms.pay_table])
    return passages


def _casino_keys(session: Session[Mode]) -> Iterator[Term]:
    casino = session.casino
    if not session.mode.fixed_bet:
        yield Term("0-9", "Type a bet; Backspace corrects it, and x clears it")
        yield Term("↑ ↓", "Raise or lower the bet; a click on a chip adds it")
        yield Term("u", "Undo a change to the bet; a right-click takes a chip off")
        if (boxes := casino.most_boxes) > 1:
            yield Term("+ -", f"Play more hands or fewer, up to {spelled_out(boxes)} hands; ← → pick one")
        if session.options.side_bets:
            yield Term("e", "Move between the main bet and the side bets' circles")
    if casino.company.others and session.mode.may_sit_out:
        yield Term("w", "Sit a round out, and watch the others play")
    if session.offers_leaving:
        yield Term("l", "Leave this shoe for a fresh one, between rounds")
    yield Term("h s d p r", "Hit, stand, double, split, surrender")
    if session.mode.is_home:
        yield Term("m", "My tables: save this one, or go to another")
        yield Term(LESSON_KEY, "A first hand: a two-minute lesson for a new player")
        yield Term(f"{CLIMB_KEY} {DAILY_KEY} {TOUR_KEY}", "The climb, the daily twenty, the tour; between rounds")
        yield Term("b", "The strategy chart for this table")
        yield Term("a", "Learn the index play that the coach offers")
        yield Term("k", "Show the count, if you set it to come on request")
