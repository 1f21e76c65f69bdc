"""What is said under the climb's felt. The first climb teaches itself here, a sentence at a time."""

from blackjack_tui.engine.wording import counted, with_and
from blackjack_tui.modes.climb.chips import chips_in_words, in_chips
from blackjack_tui.session.notes import Note
from blackjack_tui.tui.climb.try_state import TryPhase, TryState

# For the first climb, by the number of the hand in the first room, and then by the room.
_ON_BETTING = {
    1: "↑ and ↓ change your bet, and your chance moves with it. Space deals.",
    2: "Bet too little and the hands run out. Bet too much and the chips do.",
    3: "e bets enough to reach the goal in one win. Another bet may give more chance.",
}
_ON_ENTERING = {
    2: "Every room starts you on 10 chips. Favours that light up together multiply.",
    3: "From here each room has a twist against you. It is printed on the felt.",
    4: "The goals now outrun plain wins. Small bets give your favours more hands.",
}
_ON_PLAYING = {
    1: "Get nearer to 21 than she does, without going over. h takes a card, s stands.",
    2: "A favour can make an odd play the right one. c shows what each is worth.",
}


def notes_for(state: TryState) -> tuple[Note, ...]:
    if state.remark:
        return (state.remark,)
    match state.phase:
        case TryPhase.BETTING:
            return (_on_betting(state),)
        case TryPhase.DECIDING:
            return (_on_playing(state),)
        case TryPhase.OVER:
            return (_on_ending(state),)
    return ()


def _lesson(state: TryState, lessons: dict[int, str], hand_number: int) -> str:
    first_try = state.table.room.number == 1 and state.table.try_number == 1
    return lessons.get(hand_number, "") if state.climb.teaches and first_try else ""


def _on_betting(state: TryState) -> Note:
    table = state.table
    lesson = _lesson(state, _ON_BETTING, len(table.played) + 1)
    short = chips_in_words(table.room.goal_cents - table.bankroll_cents)
    hands_left = counted(table.hands_left, "hand")
    if not table.played:
        lesson = lesson or (_ON_ENTERING.get(table.room.number, "") if state.climb.teaches else "")
        aim = f"Turn {chips_in_words(table.bankroll_cents)} into {table.room.goal} in {hands_left}."
        return Note("Once more." if table.try_number > 1 else f"Room {table.room.number}.", aim, lesson)
    if table.hands_left == 1:
        return Note("Last hand.", f"You need {short}.", "Only the goal counts now. e bets just enough, a goes all in.")
    return Note(_result(state), f"{short} to go, in {hands_left}.", lesson)


def _result(state: TryState) -> str:
    """How the last hand went, as in `Won 6: 20 to her 18.` It is said because a plate may cover her cards."""
    played = state.table.round
    assert played
    verb = "Won" if played.net_cents > 0 else "Lost"
    amount = f"{verb} {in_chips(abs(played.net_cents))}" if played.net_cents else "No change"
    first = played.hands[0]
    if played.dealer.natural:
        return f"{amount}: she had blackjack."
    if len(played.hands) > 1 or not played.waits_on_total(first):
        return f"{amount}."
    if played.dealer.bust:
        return f"{amount}: she went over."
    return f"{amount}: {first.hand.total} to her {played.dealer.total}."


def _on_playing(state: TryState) -> Note:
    if state.values_asked:
        return Note("", "What each play wins or loses in chips, on average, with your favours:")
    lesson = _lesson(state, _ON_PLAYING, len(state.table.played))
    hand = state.hand_on_show
    if hand and (lit := state.lit_by(hand)):
        names = with_and(favour.name for favour in lit) if len(lit) < 4 else counted(len(lit), "favour")
        return Note("", f"{names} {'is' if len(lit) == 1 else 'are'} lit.", lesson)
    return Note("", "Your play.", lesson)


def _on_ending(state: TryState) -> Note:
    saved = state.climb.saved
    if saved.reached_top:
        return Note(_result(state), "That is the top! Space shows your climb.", state.slip_words)
    if state.table.made:
        return Note(_result(state), "Space goes up, to your next favour.", state.slip_words)
    if saved.ended:
        return Note("The climb ends here.", "Space shows how far you got.", state.slip_words)
    spare = "your last spare" if saved.spares_left == 0 else "a spare"
    return Note("Not this time.", f"Space takes {spare}: the same room and favours.", state.slip_words)
