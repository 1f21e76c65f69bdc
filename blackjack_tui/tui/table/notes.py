"""What the casino table and the coach have to say under the felt."""

from collections.abc import Iterator

from textual.events import Key

from blackjack_tui.coaching.advice import Advice, verb
from blackjack_tui.coaching.coached_decision import CoachedDecision
from blackjack_tui.engine.actions import PLAYS, Action
from blackjack_tui.engine.decision import Decision
from blackjack_tui.engine.money import BUY_IN_CENTS, dollars
from blackjack_tui.engine.payouts import INSURANCE_PAYS, WIN_PAYS
from blackjack_tui.engine.round import Round
from blackjack_tui.engine.rules import USUAL_BLACKJACK_PAYS
from blackjack_tui.keys import KEY_OF
from blackjack_tui.review.counting import is_counting
from blackjack_tui.review.results import net_result
from blackjack_tui.session.notes import Note, Priority
from blackjack_tui.tui.art.scene import Scene
from blackjack_tui.tui.keyboard import is_foreign_letter
from blackjack_tui.tui.table.coaching import THINKING, Coaching
from blackjack_tui.tui.table.phase import TablePhase
from blackjack_tui.tui.table.state import TableState

_PLAYS_NOTHING = ("enter", "space", "tab", "shift+tab", "up", "down", "left", "right")
_NO_HURRY = Note(
    "No hurry.",
    "Train (t), Review (v) and the simple games (g) need no chips.",
    f"Space buys in for {dollars(BUY_IN_CENTS)}, and e for another amount.",
)


def stray_key(event: Key, keys: dict[Action, str], decision: Decision | None = None) -> Note | None:
    """A hint for a key that did nothing. `keys` are those that play now."""
    if is_foreign_letter(event):
        return Note("", "That letter is from another keyboard layout. Switch to a Latin one to play.")
    if keys and event.key in _PLAYS_NOTHING:
        return Note("Press", ", ".join(f"{key} to {verb(action, decision)}" for action, key in keys.items()) + ".")
    return None


def correction(advice: Advice, wrong: Action) -> Note:
    """The better play and the cost, and why if there is a second row."""
    return Note("Coach", advice.correction(wrong), advice.reason_against(wrong), Priority.CORRECTION)


def at_table(state: TableState, coaching: Coaching, typed: str, *, beside_panel: bool) -> Iterator[Note | None]:
    """Every note that could be shown now. `typed` is the answer so far, if the count is being asked for."""
    if state.declined_buy_in:
        yield from (_NO_HURRY, state.remark)
        return
    mode = state.mode
    phase = state.phase
    casino = state.session.casino
    guidance = None if phase in (TablePhase.DEALING, TablePhase.ASKING) else mode.guidance(state.decision)
    if state.question:
        yield Note("Count", f"{state.question.words}  {typed}_", priority=Priority.QUESTION)
    if coaching.coached:
        yield from _on_this_play(coaching.coached, beside_panel=beside_panel)
    if coaching.mistake and (coaching.advice or not beside_panel):
        yield correction(*coaching.mistake)
    if coaching.tip:
        advice, action = coaching.tip
        yield Note("Coach", advice.tip(action), "Press a to add it to your indices.", Priority.CORRECTION)
    if coaching.praise and phase is TablePhase.DECIDING:
        yield Note("Coach", coaching.praise.words, priority=Priority.PRAISE)
    yield state.remark
    yield state.ramp_note
    yield _no_count(state)
    if phase is TablePhase.DECIDING and casino.open_round:
        yield _in_play(casino.open_round, coach_speaks=bool(coaching.coached and coaching.coached.speaks))
    elif phase.takes_bets or phase is TablePhase.BROKE:
        good_news = "" if guidance else coaching.good_news(beside_panel=beside_panel)  # praised once, not twice
        may_ask_why = coaching.mistake and mode.is_home and not beside_panel
        yield _between_rounds(state, "Space deals again, and c says why." if may_ask_why else good_news)
    elif phase is TablePhase.FINISHED and not mode.report:
        ending = "You are out of chips." if casino.broke else "That was the last round."
        yield _result(state.scene, f"{ending} Press Space to finish.")
    yield guidance


def _no_count(state: TableState) -> Note | None:
    """Why a counter's aids are off: said before the first deal at this table, and whenever the count is asked for."""
    session = state.session
    reason = session.why_no_count
    just_seated = not session.casino.round and is_counting(session.options)
    if not (reason and (state.count_asked or just_seated)):
        return None
    return Note("", reason, priority=Priority.LESSON if state.count_asked else Priority.PROMPT)


def _on_this_play(coached: CoachedDecision, *, beside_panel: bool) -> Iterator[Note]:
    """Whatever the coach has to say that the panel is not showing."""
    advice = coached.advice
    if advice and coached.warned and not coached.asked:
        again = f"Press {KEY_OF[coached.warned]} again to go ahead, or c for why."
        yield Note("Wait!", advice.warning(coached.warned), priority=Priority.WARNING)
        yield Note("", again, priority=Priority.WARNING)
    elif coached.speaks and not beside_panel:
        words = f"{advice.name_of(advice.best)}. {advice.caveat or advice.reason}" if advice else THINKING
        yield Note("Coach", words, priority=Priority.ADVICE)


def _in_play(played: Round, *, coach_speaks: bool) -> Note | None:
    offer = played.decision.offer
    priority = Priority.FILLER if coach_speaks else Priority.PROMPT
    if offer is Action.INSURANCE:
        terms = f"Half your bet, and it pays {INSURANCE_PAYS} if she has blackjack."
        return Note("Insurance?", terms, priority=priority)
    if offer:
        terms = f"Win {WIN_PAYS} for certain, rather than {USUAL_BLACKJACK_PAYS} or a push."
        return Note("Even money?", terms, priority=priority)
    if played.decision.doubled:
        cost = played.decision.rescue_cents
        terms = f"r gives the hand up, and loses {dollars(cost) if cost else 'nothing'}. s keeps it."
        return Note("Rescue?", terms, priority=priority)
    if played.rules.peek and played.dealer.soft and not set(played.actions) & set(PLAYS):
        return Note("", "The dealer has checked: no blackjack.", priority=priority)
    return None


def _side_bet_verdict(percent: float) -> str:
    if percent < 0:
        return f"For once this shoe favours you, by {-percent:.1f}% of the stake."
    return f"From this shoe it loses {percent:.1f}% of every stake, on average."


def _between_rounds(state: TableState, news: str) -> Note:
    """`news` follows the round's result, which always leads."""
    mode = state.mode
    slip = state.slip
    scene = state.scene
    session = state.session
    casino = state.session.casino
    if casino.broke:
        least = casino.limits.minimum_cents
        way_on = "Buy in again?" if least <= BUY_IN_CENTS else "Buy in, or lower it (o)."
        return Note("Out of chips.", f"You cannot pay the {dollars(least)} minimum. {way_on}", priority=Priority.RESULT)
    if slip.problem:
        return Note("", slip.problem, priority=Priority.WARNING)
    if scene.net_cents is None and (side := slip.bets.chosen.side):
        return Note(side.label, _side_bet_verdict(session.side_bet_edge(side)), priority=Priority.PROMPT)
    if scene.net_cents is None and mode.fixed_bet:
        return Note("", f"Every bet is {dollars(slip.bet)}. Space deals.", priority=Priority.FILLER)
    if scene.net_cents is None:
        how = f"from {casino.limits}: type it, click chips or press ↑ ↓."
        extras = {
            "← → pick a hand.": slip.can_drop_box,
            "e picks a side bet.": slip.offered,
            "w sits a round out.": mode.may_sit_out and casino.company.others,
            "l leaves the shoe.": session.offers_leaving and casino.seen,
        }
        return Note("Place your bet", how, " ".join(words for words, on in extras.items() if on), Priority.FILLER)
    if not scene.own_places:
        return Note("You sat that one out.", "Space deals you in, and w watches another.", priority=Priority.RESULT)
    if state.introduction:
        return _result(scene, f"Space takes you to {state.introduction[0]}.")
    cut = list(slip.bets.cents) != list(session.bets_cents) and not slip.touched
    way_on = "Space deals again." if mode.fixed_bet else "Space deals again, or change your bet."
    if session.offers_leaving and session.options.ramp(casino.rules.decks).leave_at is not None:
        way_on = "Space deals again, and l leaves the shoe."
    return _result(scene, "Your next bet is cut to what you can pay." if cut else news or way_on)


def _result(scene: Scene, words: str) -> Note:
    insurance_cents = sum(hand.insurance_net_cents for hand in scene.hands)
    side_cents = sum(side.net_cents for hand in scene.hands for side in hand.side_results.values())
    lead = "" if scene.net_cents is None else net_result(scene.net_cents, insurance_cents, side_cents)
    return Note(lead, words, priority=Priority.RESULT)
