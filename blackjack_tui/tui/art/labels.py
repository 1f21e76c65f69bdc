"""The words beside a hand: its total, its stake and its result."""

from collections.abc import Sequence

from blackjack_tui.engine.actions import Action, Outcome
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import dollars
from blackjack_tui.tui.art.canvas import BOLD, MARK, Run
from blackjack_tui.tui.art.look import GOLD, INK, LOST, PAPER, WON, Look
from blackjack_tui.tui.art.props import chip_dots
from blackjack_tui.tui.art.scene import Scene, ShownHand


def badge(scene: Scene, cards: Sequence[Card | None], look: Look, *, active: bool = False) -> list[Run]:
    """With totals hidden, they appear only once the round is over."""
    if not any(cards) or not (look.totals or scene.net_cents is not None):
        return []
    text = f" {scene.label(cards)} "
    if scene.total(cards) > 21:
        return [Run(text, PAPER, BOLD, LOST)]
    return [Run(text, INK, BOLD | MARK, GOLD) if active else Run(text, look.shade_text, BOLD, look.shade)]


def stake(hand: ShownHand, look: Look, *, brief: bool = False) -> list[Run]:
    if not hand.bet_cents:
        return []
    amount = Run(dollars(hand.bet_cents), look.felt_text, BOLD)
    if brief:
        return [amount]
    runs = [*chip_dots(hand.bet_cents), Run(" ", look.felt_text), amount]
    if hand.last_action is Action.DOUBLE:
        runs.append(Run(" doubled", look.felt_faint))
    if hand.insurance_cents:
        runs.append(Run(" insured", look.felt_faint))
    if hand.insurance_net_cents:
        runs.append(Run(f" ins. {dollars(hand.insurance_net_cents, signed=True)}", look.felt_text, BOLD))
    return runs


def result(scene: Scene, hand: ShownHand, look: Look, *, brief: bool = False) -> list[Run]:
    """The outcome and payout, or what is already known of it."""
    outcome = hand.outcome or (Outcome.BUST if scene.total(hand.cards) > 21 else None)
    if not outcome:
        early = hand.last_action in (Action.SURRENDER, Action.EVEN_MONEY)
        return [Run(str(hand.last_action).upper(), look.felt_faint)] if early else []
    word = "SAFE" if scene.game is Game.SOLO and outcome is Outcome.WIN else outcome.upper()
    if brief:
        word = {Outcome.BLACKJACK: "BJ", Outcome.SURRENDER: "SUR", Outcome.EVEN_MONEY: "EVEN"}.get(outcome, word)
    text = f"{word} {dollars(hand.net_cents, signed=True)}" if hand.net_cents else word
    text = text if brief else f" {text} "
    made_good = hand.insurance_net_cents > 0 and hand.net_cents + hand.insurance_net_cents == 0
    if outcome is Outcome.PUSH or made_good:
        return [Run(text, look.shade_text, BOLD, look.shade)]
    if outcome in (Outcome.LOSE, Outcome.BUST, Outcome.SURRENDER):
        return [Run(text, PAPER, BOLD, LOST)]
    return [Run(text, INK, BOLD | MARK, GOLD if outcome is Outcome.BLACKJACK else WON)]
