"""The words beside one of the player's hands: its total, its stake, its side bets and its result."""

from collections.abc import Sequence

from blackjack_tui.engine.actions import Action, Outcome, SettleReason
from blackjack_tui.engine.cards import Card
from blackjack_tui.engine.game import Game
from blackjack_tui.engine.money import dollars
from blackjack_tui.engine.payouts import BONUS_PAYS
from blackjack_tui.tui.art import sixteen
from blackjack_tui.tui.art.canvas import BOLD, MARK, Run
from blackjack_tui.tui.art.chips import chip_on_edge
from blackjack_tui.tui.art.free_bets import free_bet_in_words
from blackjack_tui.tui.art.look import GOLD, INK, LOST, PAPER, WON, Colours, Look
from blackjack_tui.tui.art.scene import Scene, ShownHand

_BRIEFLY = {Outcome.BLACKJACK: "BJ", Outcome.SURRENDER: "SUR", Outcome.EVEN_MONEY: "EVEN"}
# What a hand's label says in place of its outcome: in full, and briefly.
_REASONS = {
    SettleReason.CHARLIE: ("CHARLIE", "CHARLIE"),
    SettleReason.DEALER_22: ("PUSH ON 22", "PUSH"),
    SettleReason.RESCUED: ("RESCUED", "RESC"),
    **{bonus: (bonus.label.upper(), "BONUS") for bonus in BONUS_PAYS},
}


def spaced(*parts: list[Run]) -> list[Run]:
    """Join the parts that are not empty, with a space between each two."""
    runs: list[Run] = []
    for part in filter(None, parts):
        runs += [Run(" ", INK), *part] if runs else part
    return runs


def dotted(look: Look, *parts: list[Run]) -> list[Run]:
    """Join the parts that are not empty, with a dot between each two, so that their amounts cannot run together."""
    runs: list[Run] = []
    for part in filter(None, parts):
        runs += [Run(" · ", look.felt_faint), *part] if runs else part
    return runs


def plate(text: str, look: Look, *, lit: bool) -> Run:
    """A total or an amount. That of the hand in play, or of the chosen bet, is lit."""
    return Run(text, INK, BOLD | MARK, GOLD) if lit else Run(text, look.shade_text, BOLD, look.shade)


def won(text: str, look: Look) -> Run:
    """The label of a win. With 16 colours it is on black, since the only green for a ground is too like a felt."""
    if look.colours is Colours.SIXTEEN:
        return Run(text, sixteen.BRIGHT_GREEN, BOLD, sixteen.BLACK)
    return Run(text, INK, BOLD | MARK, WON)


def lost(text: str, look: Look) -> Run:
    return Run(text, PAPER, BOLD, sixteen.BRIGHT_RED if look.felt == sixteen.RED else LOST)


def badge(
    scene: Scene, cards: Sequence[Card | None], look: Look, *, active: bool = False, busts: bool = True
) -> list[Run]:
    """A hand's total, on a plate. With totals hidden, it appears only once the round is over."""
    if not any(cards) or not (look.totals or scene.net_cents is not None):
        return [Run("▲", look.print, BOLD)] if active else []
    text = f" {scene.label(cards)} "
    if busts and scene.total(cards) > 21:
        return [lost(text, look)]
    return [plate(text, look, lit=active)]


def stake(hand: ShownHand, look: Look, *, brief: bool = False, chip: bool = False) -> list[Run]:
    """The player's own chips on a hand and, apart from them, the house's buttons."""
    if not (hand.bet_cents or hand.button_cents):
        return []
    amount = [Run(dollars(hand.bet_cents), look.felt_text, BOLD)] if hand.bet_cents else []
    free = "FREE" if brief else f"FREE {dollars(hand.button_cents)}"
    button = [free_bet_in_words(free, look)] if hand.button_cents else []
    if brief:
        return spaced(amount, button)
    parts = [chip_on_edge(hand.bet_cents, look) if chip and amount and not hand.lost else [], amount, button]
    if hand.double:
        parts.append([Run("doubled", look.felt_faint)])
    if hand.insurance_cents:
        parts.append([Run("insured", look.felt_faint)])
    if hand.insurance_net_cents:
        parts.append([Run(f"(ins. {dollars(hand.insurance_net_cents, signed=True)})", look.felt_text, BOLD)])
    return spaced(*parts)


def result_and_stake(scene: Scene, hand: ShownHand, look: Look) -> list[Run]:
    """Beside a result, the stake is named, or the two would read as one."""
    ending = result(scene, hand, look)
    staked = stake(hand, look)
    if not (ending and staked):
        return ending or staked
    return [*ending, Run("  bet ", look.felt_faint), *staked]


def side_bets(hand: ShownHand, look: Look, *, brief: bool = False) -> list[Run]:
    """A hand's side bets: each with its stake, until it has a result."""
    parts = []
    for bet, cents in hand.side_cents.items():
        settled = hand.side_results.get(bet)
        if not settled:
            parts.append([Run(f"{bet.upper()} {dollars(cents)}", look.felt_text)])
        elif settled.net_cents > 0:
            name = bet if brief else settled.line
            parts.append([won(f" {name.upper()} {dollars(settled.net_cents, signed=True)} ", look)])
        elif not brief:
            parts.append([Run(f"{bet.upper()} {dollars(settled.net_cents)}", look.felt_faint)])
    return spaced(*parts) if brief and hand.side_results else dotted(look, *parts)


def side_winnings(hand: ShownHand, look: Look) -> list[Run]:
    """What the settled side bets won, less what they lost, as one figure."""
    if not hand.side_results:
        return []
    cents = sum(settled.net_cents for settled in hand.side_results.values())
    text = f"SIDE {dollars(cents, signed=True)}" if cents else "SIDE EVEN"
    return [won(text, look) if cents > 0 else Run(text, look.felt_faint)]


def net(hand: ShownHand, look: Look) -> list[Run]:
    """The payout alone, once there is one."""
    return [_in_its_colours(dollars(hand.net_cents, signed=True), hand, hand.outcome, look)] if hand.outcome else []


def result(scene: Scene, hand: ShownHand, look: Look, *, brief: bool = False) -> list[Run]:
    """The outcome and payout, or what is already known of it."""
    outcome = hand.outcome or (Outcome.BUST if scene.total(hand.cards) > 21 else None)
    if not outcome:
        early = hand.last_action in (Action.SURRENDER, Action.EVEN_MONEY)
        word = "RESCUE" if hand.double else str(hand.last_action).upper()
        return [Run(word, look.felt_faint)] if early else []
    word = "SAFE" if scene.game is Game.SOLO and outcome is Outcome.WIN else outcome.upper()
    if brief:
        word = _BRIEFLY.get(outcome, word)
    if hand.reason and hand.reason in _REASONS:
        in_full, briefly = _REASONS[hand.reason]
        word = briefly if brief else in_full
    text = f"{word} {dollars(hand.net_cents, signed=True)}" if hand.net_cents else word
    return [_in_its_colours(text if brief else f" {text} ", hand, outcome, look)]


def _in_its_colours(text: str, hand: ShownHand, outcome: Outcome, look: Look) -> Run:
    made_good = hand.insurance_net_cents > 0 and hand.net_cents + hand.insurance_net_cents == 0
    if outcome is Outcome.PUSH or made_good:
        return Run(text, look.shade_text, BOLD, look.shade)
    if outcome in (Outcome.LOSE, Outcome.BUST, Outcome.SURRENDER):
        return lost(text, look)
    special = outcome is Outcome.BLACKJACK or hand.reason in _REASONS
    return Run(text, INK, BOLD | MARK, GOLD) if special else won(text, look)
