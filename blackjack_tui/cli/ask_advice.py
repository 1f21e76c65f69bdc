"""`advise`: the exact value of each play for one hand."""

import json
from collections.abc import Sequence

from blackjack_tui.cli.views import gain, heading, show, table_of
from blackjack_tui.coaching.advice import play_name
from blackjack_tui.coaching.reasons import reason_for
from blackjack_tui.engine.actions import Action
from blackjack_tui.engine.cards import Card, unseen_counts
from blackjack_tui.engine.decision import Decision, unseen_suits
from blackjack_tui.engine.errors import BlackjackError, quoted
from blackjack_tui.engine.hand import Hand
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.rules import Rules
from blackjack_tui.odds.decisions import decision_odds, suit_matters
from blackjack_tui.reading.cards import Wanted, or_any_ten_value, pick_cards, read_cards
from blackjack_tui.reading.hands import read_question

_BET_CENTS = 100_00


def advise(
    cards: str,
    up: str | None,
    seen: str,
    rules: Rules,
    *,
    after_split: bool,
    doubled: bool,
    on_button: bool,
    as_json: bool,
) -> None:
    held, shown = read_question(cards, up)
    if rules.no_tens:
        held = [or_any_ten_value(want) for want in held]
        shown = or_any_ten_value(shown)
    others = read_cards(seen)
    gone = pick_cards([shown, *held, *others], rules)
    hand = Hand(gone[1 : 1 + len(held)])
    decision = Decision(
        rules, hand, gone[0], (), unseen_counts(rules, gone), _BET_CENTS, unseen_suits=unseen_suits(rules, gone)
    )
    if on_button:
        decision = _after_a_free_split(decision)
    elif after_split:
        decision = _after_a_split(decision, "--after-split")
    if doubled:
        decision = _after_a_double(decision)
    decision = decision._replace(legal=decision.plays)
    _check_there_is_a_choice(decision)
    _check_suits(decision, held, [shown, *others], gone)
    odds = decision_odds(decision, decision.unseen)
    best = odds.best(decision.legal)
    if as_json:
        print(json.dumps({"best": best, "ev": odds.values}))
        return
    table = table_of("Play", ">Value per unit bet", f">On {dollars(_BET_CENTS)}")
    for action, value in sorted(odds.values.items(), key=lambda pair: -pair[1]):
        in_dollars = dollars(_BET_CENTS * value, signed=True, exact=True)
        style = "bold" if action is best else ""
        table.add_row(play_name(action, decision), gain(f"{value:+.5f}", value), in_dollars, style=style)
    reason = reason_for(decision, best, odds.values, decision.unseen, odds.dealer)
    ranks = " ".join(card.rank for card in hand)
    history = {"after a split": after_split and not on_button, "on a button": on_button, "doubled": doubled}
    state = ", ".join([hand.label, *(words for words, applies in history.items() if applies)])
    show(
        heading(f"{ranks} ({state}) against {decision.up.rank}, at {rules}"),
        f"{play_name(best, decision)}. {reason}\n",
        table,
    )


def _after_a_split(decision: Decision, flag: str) -> Decision:
    """The hand as one of two in its box. Its first card is the one that was split."""
    split = decision.hand.cards[0]
    if unseen_counts(decision.rules, [decision.up, *decision.hand])[split.pips - 1] < 1:
        raise BlackjackError(f"{flag}: the shoe has no other {split.rank} for the first card to have been split from.")
    return decision._replace(hands_in_box=2)


def _after_a_free_split(decision: Decision) -> Decision:
    """The hand as the second of its box. Its first card is the one that was split."""
    if not decision.rules.free_split:
        raise BlackjackError("--button needs a table with free splits (FS), such as --rules free-bet.")
    if not decision.rules.is_free(Action.SPLIT, Hand([decision.hand.cards[0]] * 2)):
        raise BlackjackError(
            "--button: name the split card first. It cannot be a ten-value, as that split is not free."
        )
    return _after_a_split(decision, "--button")._replace(bet_cents=0, button_cents=_BET_CENTS)


def _after_a_double(decision: Decision) -> Decision:
    """The hand with a second bet on it. Its last card is the one that the double drew."""
    rules = decision.rules
    before = Hand(decision.hand.cards[:-1])
    if not rules.rescue:
        raise BlackjackError("--doubled needs a table with RESCUE, such as --rules spanish. Elsewhere a double stands.")
    if len(before) < 2:
        raise BlackjackError("--doubled: name each card, with the one that the double drew last, as in 6 5 3 v T.")
    if Action.DOUBLE not in rules.plays(before, decision.up.pips, decision.hands_in_box):
        ranks = " ".join(card.rank for card in before)
        raise BlackjackError(f"--doubled: {ranks} cannot be doubled at this table. Name the double's card last.")
    if rules.is_free(Action.DOUBLE, before):
        return decision._replace(doubled=True, button_cents=decision.button_cents + _BET_CENTS)
    return decision._replace(doubled=True, bet_cents=decision.bet_cents + _BET_CENTS)


def _check_there_is_a_choice(decision: Decision) -> None:
    hand = decision.hand
    if len(decision.legal) > 1:
        return
    if hand.bust:
        state = f"bust, at {hand.total}"
    elif hand.total == 21:
        state = "finished: 21 stands by itself"
    elif decision.rules.is_charlie(hand):
        state = "finished: a Charlie stands by itself"
    else:
        state = "finished: a split Ace gets only one card, and the first card named is the one that was split"
    raise BlackjackError(f"That hand is {state}. There is nothing to decide.")


def _check_suits(decision: Decision, held: Sequence[Wanted], others: Sequence[Wanted], gone: Sequence[Card]) -> None:
    """Refuse a bare rank if the suit that it was given could change a value, so that no suit is guessed."""
    for cards, in_hand in ((held, True), (others, False)):
        for want in cards:
            example = want.choices[0]
            if len(want.choices) == 1 or not suit_matters(decision, example.pips, in_hand=in_hand):
                continue
            if in_hand or any(gone.count(card) < decision.rules.decks for card in want.choices):
                raise BlackjackError(
                    f"{quoted(want.text)} has no suit, and its suit could change the bonus for a 6-7-8 or a 7-7-7. "
                    f"Write it with its suit, like {example.code}."
                )
